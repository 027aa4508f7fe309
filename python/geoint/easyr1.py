"""A reward function for EasyR1, which loads this module by path.

A row's answer column is its whole record. `reward_function_kwargs` are the options of
`geoint.Scorer`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, overload

from geoint._run import run_of
from geoint._scorer import Scorer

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
    """The reward as `overall`, its parts and the errors, for a batch or for one input.

    EasyR1 needs a number for every rollout, so one with an error gets the mean of its group.
    """
    if isinstance(reward_inputs, Mapping):
        return compute_score([reward_inputs], **options)[0]
    scorer = Scorer(**options)
    scores = run_of("easyr1", scorer).scores(
        scorer,
        [row["ground_truth"] for row in reward_inputs],
        [row["response"] for row in reward_inputs],
    )
    return [
        {"overall": score.pop("reward"), "accuracy": score.pop("acc"), **score} for score in scores
    ]
