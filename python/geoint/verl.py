"""Reward functions for verl, which may load this module by name or by path.

A row's `reward_model.ground_truth` is its whole record. `reward_kwargs` are the options of
`geoint.Scorer`.
"""

from collections.abc import Iterable
from typing import Any

from geoint._scorer import Scorer, parts
from geoint._types import Problem

__all__ = ["compute_score", "compute_score_batch"]

# verl adds these to the options when a reward model runs beside the function.
_NOT_OPTIONS = ("reward_router_address", "reward_model_tokenizer")


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: Problem,
    extra_info: object = None,
    **options: Any,
) -> dict[str, float]:
    """The reward as `score`, and its parts."""
    return compute_score_batch([data_source], [solution_str], [ground_truth], **options)[0]


def compute_score_batch(
    data_sources: object,
    solution_strs: Iterable[str],
    ground_truths: Iterable[Problem],
    extra_infos: object = None,
    **options: Any,
) -> list[dict[str, float]]:
    """`compute_score` for the `batch` reward manager, on every core."""
    scorer = Scorer(**{name: value for name, value in options.items() if name not in _NOT_OPTIONS})
    rewards = scorer.rewards(ground_truths, solution_strs)
    return [{"score": reward["reward"], **parts(reward)} for reward in rewards]
