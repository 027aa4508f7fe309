"""Calls the reward functions as each trainer does."""

import importlib.util
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from samples import PROBLEMS, RADIUS, RIGHT, WRONG, solution

import geoint
from geoint import easyr1, trl, verl

RECORD = json.dumps(RADIUS)
OPENED = RIGHT.removeprefix("<think>")
PARTS = ("acc", "correctness", "aux", "format", "checked")
ASKED = [{"role": "user", "content": "Find the radius."}]


def said(content, **more):
    return [{"role": "assistant", "content": content, **more}]


def by_path(module):
    spec = importlib.util.spec_from_file_location("custom_reward_fn", module.__file__)
    loaded = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def call_trl(function, prompts, completions, **columns):
    ids = [[0]] * len(prompts)
    return function(
        prompts=prompts, completions=completions, completion_ids=ids, trainer_state=None, **columns
    )


@pytest.mark.parametrize(
    ("prompt", "completion"),
    [
        ("Find it.", RIGHT),
        ("Find it.\n<think>\n", OPENED),
        (ASKED, said(RIGHT)),
        (ASKED + said("<think>"), said(OPENED)),
        (ASKED, said([{"type": "text", "text": RIGHT}, {"type": "image", "text": None}])),
        (ASKED, said("<answer>5</answer>", reasoning_content=OPENED.split("</think>")[0].strip())),
        (ASKED, [*said(None), {"role": "tool", "content": "<answer>6</answer>"}, *said(RIGHT)]),
    ],
    ids=["plain", "opened", "chat", "prefilled", "blocks", "parsed", "tools"],
)
def test_trl_reads_each_form_of_completion(prompt, completion):
    assert call_trl(trl.reward, [prompt], [completion], record=[RECORD]) == [1]


@pytest.mark.parametrize(
    ("think_opened", "marks"), [(None, [1, 1]), (True, [0, 1]), (False, [1, 0])]
)
def test_think_opened_means_the_same_everywhere(think_opened, marks):
    options, responses = {"think_opened": think_opened}, [RIGHT, OPENED]
    rewards = [geoint.reward(RECORD, response, **options) for response in responses]
    inputs = [{"response": response, "ground_truth": RECORD} for response in responses]
    by_verl = [verl.compute_score("", response, RECORD, **options) for response in responses]
    for scores in (rewards, by_verl, easyr1.compute_score(inputs, **options)):
        assert [score["format"] for score in scores] == marks
    function = trl.RewardFunction(**options)
    by_trl = call_trl(function, [ASKED] * 2, list(map(said, responses)), record=[RECORD] * 2)
    assert by_trl == [reward["reward"] for reward in rewards]
    parsed = said("<answer>5</answer>", reasoning_content=OPENED.split("</think>")[0])
    assert call_trl(function, [ASKED], [parsed], record=[RECORD]) == [1]


def test_trl_sees_which_prompts_open_the_thinking():
    prompts, completions = ["<think>", "", "<think>", ""], [OPENED, RIGHT, RIGHT, OPENED]
    function = trl.RewardFunction(think_opened=False)
    rewards = call_trl(function, prompts, completions, record=[RECORD] * 4)
    assert rewards == pytest.approx([1, 1, 0.9, 0.9])


def test_tags_that_a_tokenizer_strips_cost_only_the_format():
    score = verl.compute_score("", OPENED.replace("</think>", ""), RECORD)
    assert (score["acc"], score["checked"], score["format"]) == (1, 1, 0)


def test_trl_reads_records_spread_over_columns():
    problems = list(PROBLEMS.values())
    responses = list(map(solution, problems))
    names = {name for problem in problems for name in problem}
    columns = {name: [problem.get(name) for problem in problems] for name in names}
    expected = [reward["reward"] for reward in geoint.Scorer().rewards(problems, responses)]
    assert call_trl(trl.reward, [""] * len(problems), responses, **columns) == expected


def test_trl_is_told_of_a_missing_column():
    with pytest.raises(geoint.ProblemError, match="column `record`"):
        call_trl(trl.reward, [""], [RIGHT], answer=["5"])


def test_trl_logs_under_the_name_of_a_pickled_function():
    function = pickle.loads(pickle.dumps(trl.RewardFunction(name="geo", column="task")))
    log = {}
    logs = {"log_metric": log.__setitem__, "log_extra": log.__setitem__}
    rewards = call_trl(function, ["", ""], [RIGHT, WRONG], task=[RADIUS] * 2, **logs)
    assert rewards == pytest.approx([1, 0.1])
    assert (function.__name__, trl.reward.__name__) == ("geo", "geoint")
    assert (log["rewards/geo/acc"], log["rewards/geo/format"]) == (0.5, 1)
    assert log["geo_verdict"][0] == "proved"


def test_verl_gets_the_same_numbers_from_many_threads():
    compute_score = by_path(verl).compute_score

    def call(response):
        return compute_score(
            data_source="geometry",
            solution_str=response,
            ground_truth=np.str_(RECORD),
            extra_info={"num_turns": None},
            reward_router_address="unused",
            reward_model_tokenizer=object(),
        )

    with ThreadPoolExecutor(4) as threads:
        scores = list(threads.map(call, [RIGHT, WRONG, ""] * 4))
    assert [score["score"] for score in scores] == pytest.approx([1, 0.1, 0] * 4)
    for score in scores:
        assert list(score) == ["score", *PARTS, "shown", "error", "error_count"]
        assert {type(value) for value in score.values()} == {float}


def test_verl_scores_a_batch_with_options():
    scores = pickle.loads(pickle.dumps(verl.compute_score_batch))(
        data_sources=np.array(["geometry"] * 2, dtype=object),
        solution_strs=[OPENED, ""],
        ground_truths=[RADIUS, RECORD],
        extra_infos=np.array([{}, {}]),
        think_opened=True,
    )
    assert [(score["score"], score["checked"]) for score in scores] == [(1, 1), (0, 0)]


def test_easyr1_scores_a_batch_or_one_input():
    module = by_path(easyr1)
    inputs = [
        {"response": response, "response_length": 9, "ground_truth": RECORD}
        for response in (RIGHT, WRONG)
    ]
    scores = module.compute_score(inputs)
    assert module.REWARD_TYPE == "batch"
    assert [(score["overall"], score["accuracy"]) for score in scores] == [(1, 1), (0.1, 0)]
    assert {type(value) for score in scores for value in score.values()} == {float}
    assert module.compute_score(inputs[0]) == scores[0]
