"""Rewards under one set of options."""

import json
import operator
from collections.abc import Iterable
from typing import Any, Final

from geoint import _native
from geoint._plain import encode, record
from geoint._types import Problem, Reward

THINK = "<think>"

PARTS: Final = ("acc", "correctness", "aux", "format", "checked")


class Scorer:
    """Gives responses their rewards.

    `options` are the keys of the reward's TOML file, such as `preset`, `alpha` and `judge`, with
    `lambda_` as another spelling of `lambda`.
    `jobs` is the most responses of a batch to score at once: by default, one for each core.
    `think_opened` says that the prompt ends in `<think>`, so that responses begin after that tag.

    A scorer holds only its options. The Lean workers and the caches belong to the process, so
    scorers are cheap to make and to pickle, and any thread may use one.
    """

    def __init__(
        self, *, jobs: int | None = None, think_opened: bool = False, **options: Any
    ) -> None:
        self.jobs = checked_jobs(jobs)
        if think_opened not in (False, True):
            raise ValueError(f"think_opened is True or False, not {think_opened!r}")
        self.think_opened = think_opened
        if "lambda_" in options:
            options["lambda"] = options.pop("lambda_")
        self._options = encode(options)
        _native.validate(self._options)

    def replace(self, **changes: Any) -> "Scorer":
        """A scorer that differs from this one in the options given."""
        own = {"jobs": self.jobs, "think_opened": self.think_opened}
        return Scorer(**{**json.loads(self._options), **own, **changes})

    def reward(self, problem: Problem, response: str) -> Reward:
        """The reward of one response. Any text has one."""
        return self.rewards([problem], [response])[0]

    def rewards(self, problems: Iterable[Problem], responses: Iterable[str]) -> list[Reward]:
        """The reward of each response to the problem in the same place."""
        if isinstance(responses, str):
            raise TypeError("`rewards` takes several responses, not one")
        opening = THINK if self.think_opened else ""
        records = [record(problem) for problem in problems]
        texts = [opening + response for response in responses]
        if len(records) != len(texts):
            raise ValueError(f"there are {len(records)} problems and {len(texts)} responses")
        rollouts = list(zip(records, texts, strict=True))
        rewards = _native.rewards(self._options, rollouts, self.jobs)
        return [json.loads(reward) for reward in rewards]


def checked_jobs(jobs: int | None) -> int | None:
    if jobs is not None and not 1 <= operator.index(jobs) <= 1024:
        raise ValueError(f"jobs is from 1 to 1024, not {jobs}")
    return jobs


def parts(reward: Reward) -> dict[str, float]:
    """The same numbers for every reward, so that a trainer can average them."""
    return {part: float(reward[part]) for part in PARTS}
