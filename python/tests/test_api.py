import json
import pickle

import numpy as np
import pytest
from samples import IMPOSSIBLE, PROBLEMS, RADIUS, REPOSITORY, RIGHT, ROLLOUTS, WRONG, solution

import geoint

MIDLINE = """theorem half (A B C D E : Point) (abc : Triangle A B C) (bc : dist B C = 14)
    (hD : Midpoint D A B) (hE : Midpoint E A C) : line D E ∥ line B C := by
  geo
"""


def test_check_reports_each_theorem():
    wrong = (REPOSITORY / "examples/wrong/midline_misapplied.lean").read_text(encoding="utf-8")
    reports = geoint.check(wrong + "\n" + MIDLINE)
    assert [(report["name"], report["verdict"], report["at"]) for report in reports] == [
        ("midline_misapplied", "refuted", "bad"),
        ("half", "proved", None),
    ]
    assert reports[0].keys() == geoint.Report.__annotations__.keys()
    for step in reports[0]["steps"] + reports[1]["steps"]:
        assert step.keys() <= geoint.Step.__annotations__.keys()


def test_check_takes_the_bounds_of_a_step():
    isosceles = """theorem base (A B C : Point) (abc : Triangle A B C) (h : dist A B = dist A C) :
        ∠ A B C = ∠ A C B := by\n  geo"""
    assert geoint.check(isosceles)[0]["verdict"] == "proved"
    assert geoint.check(isosceles, steps="named")[0]["verdict"] == "unproved"
    assert geoint.check(isosceles, step_depth=0)[0]["verdict"] == "unproved"
    with pytest.raises(ValueError, match="named"):
        geoint.check(isosceles, steps="few")
    with pytest.raises(ValueError, match="step_depth"):
        geoint.check(isosceles, step_depth=99)


@pytest.mark.parametrize("source", ["axiom no : False", "\ud800", "\0"])
def test_other_text_is_invalid(source):
    assert geoint.check(source)[0]["verdict"] == "invalid"


def test_a_reward_has_its_parts():
    reward = geoint.reward(RADIUS, RIGHT)
    assert (reward["id"], reward["reward"], reward["verdict"]) == ("radius", 1, "proved")
    assert geoint.Reward.__required_keys__ <= reward.keys() <= geoint.Reward.__annotations__.keys()
    assert geoint.reward(RADIUS, WRONG)["reward"] == pytest.approx(0.1)


def test_a_batch_keeps_its_order():
    problems = [PROBLEMS[rollout["id"]] for rollout in ROLLOUTS]
    responses = [rollout["response"] for rollout in ROLLOUTS]
    one_by_one = list(map(geoint.reward, problems, responses))
    assert geoint.Scorer(jobs=3).rewards(problems, responses) == one_by_one
    assert geoint.Scorer().rewards([], []) == []
    with pytest.raises(ValueError, match="2 problems and 1 responses"):
        geoint.Scorer().rewards([RADIUS, RADIUS], [RIGHT])


def test_options_reach_the_reward():
    guess = "<think>A guess.</think><answer>5</answer>"
    assert geoint.reward(RADIUS, guess)["acc"] == 0.25
    assert geoint.reward(RADIUS, guess, preset="paper")["acc"] == 1
    weights = {"alpha": 0.5, "beta": 0.25, "gamma": np.float32(0.25)}
    assert geoint.reward(RADIUS, WRONG, **weights)["reward"] == 0.25
    assert geoint.reward(RADIUS, guess, lambda_=0)["correctness"] == 0.25


@pytest.mark.parametrize(
    "options", [{"alhpa": 1}, {"preset": "kind"}, {"alpha": -1}, {"alpha": np.nan}, {"jobs": 0}]
)
def test_bad_options_are_refused_at_once(options):
    with pytest.raises(ValueError, match=r"alhpa|kind|alpha|JSON|jobs"):
        geoint.Scorer(**options)


@pytest.mark.parametrize(
    "response", ["", "\0", "\ud83d", "<think>\n```lean\n\udc00", "ab " * 400_000], ids=len
)
def test_any_text_gets_a_reward(response):
    assert geoint.reward(RADIUS, response)["reward"] == 0


def test_a_lone_surrogate_spoils_nothing_else():
    problem = {**RADIUS, "text": "\udfff"}
    assert geoint.reward(problem, solution(RADIUS, "\ud83d"))["reward"] == 1
    assert geoint.reward(json.dumps(problem), RIGHT)["reward"] == 1


def test_a_response_must_be_text():
    with pytest.raises(TypeError):
        geoint.reward(RADIUS, None)
    with pytest.raises(TypeError, match="not one"):
        geoint.Scorer().rewards([RADIUS, RADIUS], "ab")


def test_a_record_may_have_been_through_arrow_numpy_or_pandas():
    rays = PROBLEMS["rays"]
    loaded = {
        **rays,
        "id": np.str_("rays"),
        "figure": {"Z": None, **{name: np.array(at) for name, at in rays["figure"].items()}},
        "segments": np.array(rays["segments"], dtype=object),
        "choices": None,
        "solution": np.nan,
        "image": object(),
        "embedding": object(),
    }
    assert geoint.reward(loaded, solution(rays)) == geoint.reward(rays, solution(rays))
    assert geoint.reward(loaded, solution(rays))["acc"] == 1


@pytest.mark.parametrize(
    "problem",
    [
        IMPOSSIBLE,
        {**RADIUS, "statement": "(A : Point) : nonsense"},
        {**RADIUS, "kind": "riddle"},
        {**RADIUS, "figure": {1, 2}},
        {"id": "bare", "kind": "answer"},
        {"id": "prose", "kind": "proof", "text": "This needs a judge."},
        "5",
        "75°",
        None,
    ],
)
def test_a_bad_problem_raises(problem):
    with pytest.raises(geoint.ProblemError) as caught:
        geoint.Scorer().rewards([RADIUS, problem], [RIGHT, RIGHT])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy)) == (geoint.ProblemError, str(caught.value))


def test_an_error_names_the_problem():
    with pytest.raises(geoint.ProblemError, match="impossible"):
        geoint.Scorer().rewards([RADIUS, IMPOSSIBLE], [RIGHT, RIGHT])


def test_a_prompt_asks_the_question_and_keeps_the_solution_back():
    system, user = geoint.prompt(RADIUS)
    assert system == {"role": "system", "content": geoint.instructions()}
    assert user == {"role": "user", "content": geoint.question(json.dumps(RADIUS))}
    assert "pythagoras" in system["content"]
    assert RADIUS["text"] in user["content"]
    assert "pythagoras" not in user["content"]


def test_a_used_scorer_can_be_pickled():
    scorer = geoint.Scorer(preset="paper", think_opened=True, jobs=2)
    response = "A guess.</think><answer>5</answer>"
    before = scorer.reward(RADIUS, response)
    assert (before["acc"], before["format"]) == (1, 1)
    assert pickle.loads(pickle.dumps(scorer)).reward(RADIUS, response) == before
