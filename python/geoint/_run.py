"""Scoring for a training run, where an error is a result unless errors are frequent."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Final

from geoint import _native
from geoint._errors import ProblemError
from geoint._plain import record
from geoint._scorer import Scorer, paired
from geoint._sets import log, unscorable
from geoint._types import Problem, Reward

PARTS: Final = ("acc", "correctness", "aux", "format", "checked", "shown")

# An empty proof may be checked too, so the rate of that name counts those that wrote their proofs.
_FIELDS: Final = {"checked": "worked"}


@dataclass(frozen=True)
class Unscored:
    """Why a rollout has no reward."""

    error: str
    is_of_problem: bool
    """Whether every response to its problem gets the same error."""


Outcome = Reward | Unscored


class Run:
    """Counts the errors of one run in one process, and raises when they are frequent."""

    def __init__(self) -> None:
        self.errors = 0
        self._watch = _native.Watch()
        self._has_scored = False
        self._known: dict[str, str] = {}

    def __reduce__(self) -> tuple[type["Run"], tuple[()]]:
        return Run, ()

    def vet(self, scorer: Scorer, problems: Sequence[Problem]) -> None:
        """Checks the whole set. The errors that this finds are expected, and never stop the run."""
        for index, error in unscorable(scorer, problems).items():
            self._known[_read(problems[index])[0]] = error

    def outcomes(
        self, scorer: Scorer, problems: Iterable[Problem], responses: Iterable[str]
    ) -> list[Outcome]:
        """The outcome of each response to the problem in the same place."""
        rollouts = [
            (text, response, fault)
            for (text, fault), response in paired(map(_read, problems), responses)
        ]
        fresh = [rollout for rollout in rollouts if rollout[0] not in self._known]
        if fresh and not self._has_scored and all(fault for _, _, fault in fresh):
            raise ProblemError(f"the trainer gives no problems; check its column: {fresh[0][2]}")
        found = map(_outcome, self._watch.outcomes(scorer._options, fresh, scorer.jobs))
        outcomes = [
            Unscored(self._known[text], is_of_problem=True) if text in self._known else next(found)
            for text, _, _ in rollouts
        ]
        errors = [outcome.error for outcome in outcomes if isinstance(outcome, Unscored)]
        count = len(errors)
        self.errors += count
        if count < len(outcomes):
            self._has_scored = True
        for error in dict.fromkeys(errors):
            log.warning("geoint: a rollout has no reward (%d so far): %s", self.errors, error)
        return outcomes

    def scores(
        self, scorer: Scorer, problems: Iterable[Problem], responses: Iterable[str]
    ) -> list[dict[str, float]]:
        """`reward`, its parts and the errors, for a trainer that needs numbers for every rollout.

        A rollout with an error gets the means of its problem's other rollouts, so that it has no
        advantage. Where there are none, it gets those of the batch, or else zeros.
        """
        problems = list(problems)
        outcomes = self.outcomes(scorer, problems, responses)
        keys = [_read(problem)[0] for problem in problems]
        groups: dict[str, list[Outcome]] = defaultdict(list)
        for key, outcome in zip(keys, outcomes, strict=True):
            groups[key].append(outcome)
        overall = means(outcomes)
        stand_ins = {key: means(group) or overall for key, group in groups.items()}
        return [self.score(one, stand_ins[key]) for key, one in zip(keys, outcomes, strict=True)]

    def score(self, outcome: Outcome, stand_in: dict[str, float]) -> dict[str, float]:
        """The numbers of one rollout. They have the same keys with an error as without."""
        numbers = means([outcome]) or stand_in or dict.fromkeys(("reward", *PARTS), 0.0)
        is_error = isinstance(outcome, Unscored)
        return {**numbers, "error": float(is_error), "error_count": float(self.errors)}


def means(outcomes: Iterable[Outcome]) -> dict[str, float]:
    """The mean reward and its parts. It is empty where no rollout has a reward."""
    rewards: list[Any] = [outcome for outcome in outcomes if not isinstance(outcome, Unscored)]
    names = ("reward", *PARTS) if rewards else ()
    return {name: fmean(reward[_FIELDS.get(name, name)] for reward in rewards) for name in names}


_RUNS: dict[tuple[str, str], Run] = {}


def run_of(trainer: str, scorer: Scorer) -> Run:
    """The run of a trainer whose reward function can keep no state of its own."""
    return _RUNS.setdefault((trainer, scorer._options), Run())


def _read(problem: Problem) -> tuple[str, str | None]:
    """The problem's JSON, or else some text that stands for it, and its fault."""
    try:
        return record(problem), None
    except ProblemError as error:
        return str(error), str(error)


def _outcome(text: str) -> Outcome:
    fields = json.loads(text)
    return fields if "reward" in fields else Unscored(**fields)
