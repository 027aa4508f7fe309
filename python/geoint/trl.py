"""A reward function for TRL's `GRPOTrainer`."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any

from geoint._errors import ProblemError
from geoint._plain import FIELDS
from geoint._scorer import PARTS, THINK, Scorer, parts
from geoint._types import Problem

__all__ = ["RewardFunction", "reward"]

Turns = str | Sequence[Mapping[str, Any]]


class RewardFunction:
    """Scores completions, and logs the parts of their rewards under `name`.

    Each problem comes from `column` of the data set. Without that column, the data set's columns
    are the record's fields. The options are those of `geoint.Scorer`.
    """

    def __init__(self, *, name: str = "geoint", column: str = "record", **options: Any) -> None:
        self.__name__ = name
        self.column = column
        self.scorer = Scorer(**options)

    def __call__(
        self,
        prompts: Sequence[Turns] | None = None,
        completions: Sequence[Turns] | None = None,
        *,
        log_metric: Callable[[str, float], None] | None = None,
        log_extra: Callable[[str, list[Any]], None] | None = None,
        **columns: Any,
    ) -> list[float]:
        if completions is None:
            raise TypeError("the argument `completions` is missing")
        responses = [
            self._response(prompt, completion)
            for prompt, completion in zip(
                [""] * len(completions) if prompts is None else prompts, completions, strict=True
            )
        ]
        # Each response has its opening tag by now.
        scorer = self.scorer.replace(think_opened=False)
        rewards = scorer.rewards(self._problems(columns), responses)
        if log_metric and rewards:
            for part in PARTS:
                mean = fmean(parts(result)[part] for result in rewards)
                log_metric(f"rewards/{self.__name__}/{part}", mean)
        if log_extra:
            log_extra(f"{self.__name__}_verdict", [result["verdict"] for result in rewards])
        return [result["reward"] for result in rewards]

    def _problems(self, columns: Mapping[str, Any]) -> list[Problem]:
        if self.column in columns:
            return list(columns[self.column])
        if "id" not in columns:
            raise ProblemError(
                f"the data set needs a column `{self.column}` of problems, or their fields as "
                "columns; `remove_unused_columns` must be off"
            )
        names = [name for name in FIELDS if name in columns]
        rows = zip(*(columns[name] for name in names), strict=True)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def _response(self, prompt: Turns, completion: Turns) -> str:
        """The text as the model wrote it, from the tag that opens its thinking."""
        opening = THINK if self.scorer.think_opened or _opens_thinking(prompt) else ""
        if isinstance(completion, str):
            return opening + completion
        response = ""
        for message in completion:
            if message.get("role", "assistant") != "assistant":
                continue
            # A tokenizer that parses responses takes the thinking out, with both its tags.
            thought = message.get("reasoning_content") or message.get("thinking")
            response += f"{THINK}{thought}</think>" if thought else opening
            response += _text(message)
            opening = ""
        return response


def _opens_thinking(prompt: Turns) -> bool:
    if not isinstance(prompt, str):
        prefilled = len(prompt) > 0 and prompt[-1].get("role") == "assistant"
        prompt = _text(prompt[-1]) if prefilled else ""
    return prompt.rstrip().endswith(THINK)


def _text(message: Mapping[str, Any]) -> str:
    content = message.get("content")
    if content is None or isinstance(content, str):
        return content or ""
    return "".join(block.get("text") or "" for block in content)


reward = RewardFunction()
"""The reward function with the default options."""
