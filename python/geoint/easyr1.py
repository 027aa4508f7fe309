"""A reward function for EasyR1, which loads this module by path.

A row's answer column is its whole record. `reward_function_kwargs` are the options of
`geoint.Scorer`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, overload

from geoint._scorer import Scorer, parts

__all__ = ["REWARD_NAME", "REWARD_TYPE", "compute_score"]

REWARD_NAME = "geoint"
REWARD_TYPE = "batch"

_Input = Mapping[str, Any]
_Score = dict[str, float]


@overload
def compute_score(reward_inputs: _Input, **options: Any) -> _Score: ...
@overload
def compute_score(reward_inputs: Sequence[_Input], **options: Any) -> list[_Score]: ...
def compute_score(
    reward_inputs: _Input | Sequence[_Input], **options: Any
) -> _Score | list[_Score]:
    """The reward as `overall`, and its parts, for a batch or for one input."""
    if isinstance(reward_inputs, Mapping):
        return compute_score([reward_inputs], **options)[0]
    rewards = Scorer(**options).rewards(
        [row["ground_truth"] for row in reward_inputs], [row["response"] for row in reward_inputs]
    )
    scores = [{"overall": reward["reward"], **parts(reward)} for reward in rewards]
    for score in scores:
        score["accuracy"] = score.pop("acc")
    return scores
