"""Reward functions for verl, which may load this module by name or by path.

A row's `reward_model.ground_truth` is its whole record. `reward_kwargs` are the options of
`geoint.Scorer`.
"""

from collections.abc import Iterable
from typing import Any

from geoint._errors import MachineryError
from geoint._run import Unscored, run_of
from geoint._scorer import Scorer
from geoint._types import Problem

__all__ = ["compute_score", "compute_score_batch"]

# verl adds these to the options when a reward model runs beside the function.
_NOT_OPTIONS = ("reward_router_address", "reward_model_tokenizer")


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: Problem,
    extra_info: object = None,
    *,
    drop_errors: bool = True,
    **options: Any,
) -> dict[str, float]:
    """The reward as `score`, its parts and the errors.

    A bad record's rollouts all get 0 with `error` set, so none has an advantage. An error of one
    rollout alone is raised, upon which verl drops that rollout. Where an exception would end the
    run, `drop_errors=False` gives that rollout 0 with `error` set too.
    """
    scorer = _scorer(options)
    run = run_of("verl", scorer)
    [outcome] = run.outcomes(scorer, [ground_truth], [solution_str])
    if drop_errors and isinstance(outcome, Unscored) and not outcome.is_of_problem:
        raise MachineryError(outcome.error)
    return _named(run.score(outcome, {}))


def compute_score_batch(
    data_sources: object,
    solution_strs: Iterable[str],
    ground_truths: Iterable[Problem],
    extra_infos: object = None,
    **options: Any,
) -> list[dict[str, float]]:
    """For the `batch` reward manager. A rollout with an error gets the mean of its group."""
    scorer = _scorer(options)
    return list(map(_named, run_of("verl", scorer).scores(scorer, ground_truths, solution_strs)))


def _scorer(options: dict[str, Any]) -> Scorer:
    return Scorer(**{name: value for name, value in options.items() if name not in _NOT_OPTIONS})


def _named(score: dict[str, float]) -> dict[str, float]:
    return {"score": score.pop("reward"), **score}
