"""Bad records and a failing judge: found before a run, passed over in it, or frequent."""

import importlib
import json
import sys
import threading
import types
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import datasets
import pytest
from omegaconf import OmegaConf
from samples import IMPOSSIBLE, RADIUS, RIGHT, WRONG

import geoint
from geoint import _run, easyr1, trl, verl

GOOD, BAD = json.dumps(RADIUS), json.dumps(IMPOSSIBLE)
PROSE = {"id": "prose", "kind": "proof", "text": "Prove it."}
MARKS = ("logical_validity", "completeness", "correctness", "auxiliary_construction", "clarity")


@pytest.fixture(autouse=True)
def _new_runs():
    _run._RUNS.clear()


class Judge(BaseHTTPRequestHandler):
    """Refuses `Overlong`, is down for `Outage`, and gives anything else full marks."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        question = request["messages"][-1]["content"]
        seal = question.split("BEGIN RESPONSE ")[1].split()[0]
        verdict = json.dumps({"reasons": "Sound.", **dict.fromkeys(MARKS, 10), "seal": seal})
        self.send_response(400 if "Overlong" in question else 503 if "Outage" in question else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": verdict}}]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def judge():
    with ThreadingHTTPServer(("127.0.0.1", 0), Judge) as server:
        threading.Thread(target=server.serve_forever).start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield {"url": url, "model": "j", "retries": 0, "cache": False}
        server.shutdown()


class Trainer:
    """As much of `GRPOTrainer` as a reward function sees."""

    def __init__(self, records=None, **options):
        self.train_dataset = records and datasets.Dataset.from_dict({"record": records})
        self.function, self.metrics = trl.RewardFunction(**options), {}

    def _log_metric(self, name, value):
        self.metrics[name.removeprefix("rewards/geoint/")] = value

    def step(self, records, responses):
        return self.function(completions=responses, record=records, log_metric=self._log_metric)


def numbered(problem, count):
    return [json.dumps({**problem, "id": f"{problem['id']}{number}"}) for number in range(count)]


def inputs(*pairs):
    return [{"ground_truth": truth, "response": response} for truth, response in pairs]


def test_vet_lists_each_bad_problem_with_its_reason(judge):
    problems = [RADIUS, BAD, "5", PROSE, {"id": 7}]
    found = geoint.vet(problems, jobs=2)
    places = [(finding["index"], finding["id"]) for finding in found]
    assert places == [(1, "impossible"), (2, None), (3, "prose"), (4, 7)]
    with pytest.raises(geoint.ProblemError) as caught:
        geoint.reward(BAD, RIGHT)
    assert found[0] == {"index": 1, "id": "impossible", "error": str(caught.value), "notes": []}
    assert geoint.vet([PROSE], judge=judge) == []
    with pytest.raises(TypeError, match="not one"):
        geoint.vet(RADIUS)


def test_screen_keeps_the_rows_that_can_be_scored(caplog):
    assert geoint.screen(iter([GOOD, BAD, RADIUS])) == [GOOD, RADIUS]
    assert "1 of 3 problems" in caplog.text
    assert 'row 1: problem "impossible"' in caplog.text
    rows = [{"row": row, "model": {"truth": truth}} for row, truth in enumerate([BAD, GOOD, GOOD])]
    assert geoint.screen(rows, "model.truth") == rows[1:]
    assert geoint.screen(datasets.Dataset.from_list(rows), "model.truth").to_list() == rows[1:]
    for column in ("row", "absent", None):
        with pytest.raises(geoint.ProblemError, match="3 of 3 problems"):
            geoint.screen(rows, column)


def test_trl_gets_none_for_an_error_and_logs_the_count(judge):
    trainer = Trainer(judge=judge)
    assert trainer.step([BAD] * 64, [RIGHT] * 64) == [None] * 64
    assert trainer.metrics == {"error": 1, "error_count": 64}
    responses = [RIGHT, "Overlong", "<think>Sound.</think><answer>QED</answer>", RIGHT]
    rewards = trainer.step([GOOD, PROSE, PROSE, "{"], responses)
    assert [reward is None for reward in rewards] == [False, True, False, True]
    assert [trainer.metrics[name] for name in ("acc", "error", "error_count")] == [1, 0.5, 66]


def test_trl_checks_the_whole_set_at_its_first_call(caplog):
    with pytest.raises(geoint.ProblemError, match="2 of 3 problems"):
        Trainer([GOOD, BAD, BAD]).step([GOOD], [RIGHT])
    assert Trainer([GOOD, BAD, BAD], vet=False).step([GOOD], [RIGHT]) == [1]

    bad = numbered(IMPOSSIBLE, 20)
    trainer = Trainer([GOOD] * 20 + bad)
    assert trainer.step([GOOD], [RIGHT]) == [1]
    assert "impossible19" in caplog.text
    assert trainer.step(bad, [RIGHT] * 20) == [None] * 20
    assert caplog.text.count("20 of 40 problems") == 1


def test_a_run_of_bad_records_stops_at_the_seventeenth():
    trainer, (*first, last) = Trainer(), numbered(IMPOSSIBLE, 17)
    for record in first:
        assert trainer.step([record] * 8, [RIGHT] * 8) == [None] * 8
    with pytest.raises(geoint.ProblemError, match=r"17 of the last 17 problems.*impossible16"):
        trainer.step([last], [RIGHT])


def test_a_wrong_column_stops_the_first_step():
    with pytest.raises(geoint.ProblemError, match="check its column"):
        Trainer().step(["5"] * 8, [RIGHT] * 8)
    with pytest.raises(geoint.ProblemError, match="check its column"):
        verl.compute_score("geometry", RIGHT, "5")
    with pytest.raises(geoint.ProblemError, match="check its column"):
        easyr1.compute_score(inputs(("5", RIGHT), ("B", RIGHT)))


def test_a_dead_judge_stops_a_run_at_the_eighth_problem(judge):
    trainer, (*first, last) = Trainer(judge=judge), numbered(PROSE, 8)
    for record in first:
        assert trainer.step([GOOD, record], [RIGHT, "Outage"]) == [1, None]
    with pytest.raises(geoint.MachineryError, match="the judge has failed on 8 rollouts"):
        trainer.step([GOOD, last], [RIGHT, "Outage"])


def test_verl_flags_a_bad_record_and_drops_a_refused_rollout(judge):
    good = verl.compute_score("geometry", RIGHT, GOOD, judge=judge)
    bad = verl.compute_score("geometry", RIGHT, BAD, judge=judge)
    assert list(bad) == list(good)
    assert [(one["score"], one["error"]) for one in (good, bad)] == [(1, 0), (0, 1)]
    with pytest.raises(geoint.MachineryError, match="HTTP 400"):
        verl.compute_score("geometry", "Overlong", PROSE, judge=judge)
    kept = verl.compute_score("geometry", "Overlong", PROSE, judge=judge, drop_errors=False)
    assert (kept["score"], kept["error"], kept["error_count"]) == (0, 1, 3)


def test_verl_loses_every_rollout_while_the_judge_is_down(judge):
    for record in numbered(PROSE, 8):
        with pytest.raises(geoint.MachineryError, match="HTTP 503"):
            verl.compute_score("geometry", "Outage", record, judge=judge)
    with pytest.raises(geoint.MachineryError, match="too frequent"):
        verl.compute_score("geometry", RIGHT, GOOD, judge=judge)
    assert verl.compute_score("geometry", "Sound.", PROSE, judge=judge)["acc"] == 1
    assert verl.compute_score("geometry", RIGHT, GOOD, judge=judge)["score"] == 1


def test_in_a_batch_an_error_gets_the_mean_of_its_group(judge):
    pairs = [(PROSE, "Sound."), (PROSE, ""), (PROSE, "Overlong"), (GOOD, WRONG), (BAD, RIGHT)]
    scores = easyr1.compute_score(inputs(*pairs), judge=judge)
    sound, blank, refused, wrong, bad = (score["overall"] for score in scores)
    assert sound > blank
    assert [refused, bad] == pytest.approx([(sound + blank) / 2, (sound + blank + wrong) / 3])
    assert [score["error"] for score in scores] == [0, 0, 1, 0, 1]
    truths, responses = zip(*pairs, strict=True)
    batch = verl.compute_score_batch(None, responses, truths, judge=judge)
    assert [score["score"] for score in batch] == [sound, blank, refused, wrong, bad]


def test_the_data_set_for_verl_is_screened_with_the_options_of_the_reward(monkeypatch, judge):
    class RLHFDataset:
        def __init__(self, truths, config):
            self.truths, self.config = truths, config
            self._read_files_and_tokenize()

        def _read_files_and_tokenize(self):
            rows = [{"reward_model": {"ground_truth": truth}} for truth in self.truths]
            self.dataframe = datasets.Dataset.from_list(rows)

    module = types.SimpleNamespace(RLHFDataset=RLHFDataset)
    monkeypatch.setitem(sys.modules, "verl.utils.dataset.rl_dataset", module)
    screened = importlib.import_module("geoint.verl_dataset").Dataset
    for function, kept in [({}, 2), ({"reward_kwargs": {"judge": judge, "drop_errors": False}}, 3)]:
        config = OmegaConf.create({"data": {}, "reward": {"custom_reward_function": function}})
        assert len(screened([GOOD, BAD, json.dumps(PROSE), GOOD], config.data).dataframe) == kept
