"""Rewards under one set of options."""

import json
import operator
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from geoint import _native
from geoint._errors import ProblemError
from geoint._plain import encode, record
from geoint._types import Finding, Problem, Reward

_T = TypeVar("_T")


class Scorer:
    """Gives responses their rewards.

    `options` are the keys of the reward's TOML file, such as `preset`, `alpha` and `judge`, with
    `lambda_` as another spelling of `lambda`.
    `jobs` is the most responses of a batch to score at once: by default, one for each core.
    `think_opened` says whether the prompt ends in `<think>`. Where it is not said, a response may
    begin on either side of that tag.

    A scorer holds only its options. The Lean workers and the caches belong to the process, so
    scorers are cheap to make and to pickle, and any thread may use one.
    """

    def __init__(
        self, *, jobs: int | None = None, think_opened: bool | None = None, **options: Any
    ) -> None:
        self.jobs = checked_jobs(jobs)
        if think_opened not in (None, False, True):
            raise ValueError(f"think_opened is True, False or None, not {think_opened!r}")
        self.think_opened = None if think_opened is None else bool(think_opened)
        if "lambda_" in options:
            options["lambda"] = options.pop("lambda_")
        self._options = encode({**options, "think_opened": self.think_opened})
        _native.validate(self._options)

    def replace(self, **changes: Any) -> "Scorer":
        """A scorer that differs from this one in the options given."""
        return Scorer(**{**json.loads(self._options), "jobs": self.jobs, **changes})

    def reward(self, problem: Problem, response: str) -> Reward:
        """The reward of one response. Any text has one."""
        return self.rewards([problem], [response])[0]

    def rewards(self, problems: Iterable[Problem], responses: Iterable[str]) -> list[Reward]:
        """The reward of each response to the problem in the same place."""
        rollouts = paired(map(record, problems), responses)
        rewards = _native.rewards(self._options, rollouts, self.jobs)
        return [json.loads(reward) for reward in rewards]

    def vet(self, problems: Iterable[Problem]) -> list[Finding]:
        """The problems that cannot be scored or are in doubt, in order. It asks no judge."""
        if isinstance(problems, str | bytes | Mapping):
            raise TypeError("`vet` takes several problems, not one")
        records: dict[int, str] = {}
        findings: list[Finding] = []
        for index, problem in enumerate(problems):
            try:
                records[index] = record(problem)
            except ProblemError as error:
                findings.append({"index": index, "id": None, "error": str(error), "notes": []})
        results = _native.vet(self._options, list(records.values()), self.jobs)
        for (index, text), result in zip(records.items(), map(json.loads, results), strict=True):
            name, why, notes = json.loads(text).get("id"), result["error"], result["notes"]
            if why or notes:
                findings.append({"index": index, "id": name, "error": why, "notes": notes})
        return sorted(findings, key=operator.itemgetter("index"))


def paired(problems: Iterable[_T], responses: Iterable[str]) -> list[tuple[_T, str]]:
    if isinstance(responses, str):
        raise TypeError("a batch has several responses, not one")
    problems, responses = list(problems), list(responses)
    if len(problems) != len(responses):
        raise ValueError(f"there are {len(problems)} problems and {len(responses)} responses")
    return list(zip(problems, responses, strict=True))


def checked_jobs(jobs: int | None) -> int | None:
    if jobs is not None and not 1 <= operator.index(jobs) <= 1024:
        raise ValueError(f"jobs is from 1 to 1024, not {jobs}")
    return jobs
