"""A data set for verl that leaves out the problems that cannot be scored.

It is apart from `geoint.verl`, which does not import verl.
"""

from typing import Any

from omegaconf import OmegaConf
from verl.utils.dataset.rl_dataset import RLHFDataset

from geoint._sets import screen

__all__ = ["Dataset"]

# From the section `data` of verl's configuration, which is all that a data set is given.
_OPTIONS = "..reward.custom_reward_function.reward_kwargs"


class Dataset(RLHFDataset):  # type: ignore[misc]
    """For `data.custom_cls`. It checks each problem with the options of the reward function."""

    def _read_files_and_tokenize(self) -> None:
        super()._read_files_and_tokenize()
        options = dict(OmegaConf.select(self.config, _OPTIONS) or {})
        options.pop("drop_errors", None)
        self.dataframe: Any = screen(self.dataframe, "reward_model.ground_truth", **options)
