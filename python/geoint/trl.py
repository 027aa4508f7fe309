"""A reward function for TRL's `GRPOTrainer`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from geoint._errors import Error, ProblemError
from geoint._plain import FIELDS
from geoint._run import Outcome, Run, Unscored, means
from geoint._scorer import Scorer, paired
from geoint._types import Problem

__all__ = ["RewardFunction", "reward"]

THINK = "<think>"

# The keys under which a message may have its thinking.
_THOUGHTS = ("reasoning_content", "reasoning", "thinking")

Turns = str | Sequence[Mapping[str, Any]]


class RewardFunction:
    """Scores completions, and logs the parts of their rewards and the errors under `name`.

    Each problem comes from `column` of the data set. Without that column, the data set's columns
    are the record's fields. The options are those of `geoint.Scorer`.

    A trainer's first call checks its whole data set, unless `vet` is false. A completion that
    cannot be scored gets `None`, which TRL leaves out of its group. Frequent errors are raised.
    """

    def __init__(
        self, *, name: str = "geoint", column: str = "record", vet: bool = True, **options: Any
    ) -> None:
        self.__name__ = name
        self.column = column
        self.vet = vet
        self.scorer = Scorer(**options)
        self._run = Run()
        self._dataset_id: int | None = None

    def __call__(
        self,
        prompts: Sequence[Turns] | None = None,
        completions: Sequence[Turns] | None = None,
        *,
        log_metric: Callable[[str, float], None] | None = None,
        log_extra: Callable[[str, list[Any]], None] | None = None,
        **columns: Any,
    ) -> list[float | None]:
        if completions is None:
            raise TypeError("the argument `completions` is missing")
        problems = self._problems(columns)
        # `log_metric` is a method of the trainer, and a reward function's only way to the data set.
        self._meet(getattr(getattr(log_metric, "__self__", None), "train_dataset", None))
        prompts = [""] * len(completions) if prompts is None else prompts
        try:
            outcomes = self._outcomes(problems, prompts, completions)
        except Error:
            # That ends the training, so a further call belongs to another run.
            self._run, self._dataset_id = Run(), None
            raise
        rewards = [None if isinstance(outcome, Unscored) else outcome for outcome in outcomes]
        if log_metric and rewards:
            metrics = means(outcomes)
            metrics.pop("reward", None)
            metrics.update(error=rewards.count(None) / len(rewards), error_count=self._run.errors)
            for part, value in metrics.items():
                log_metric(f"rewards/{self.__name__}/{part}", float(value))
        if log_extra:
            verdicts = [result["verdict"] if result else "error" for result in rewards]
            log_extra(f"{self.__name__}_verdict", verdicts)
        return [result["reward"] if result else None for result in rewards]

    def _meet(self, dataset: Any) -> None:
        """Begins a new run where the trainer's data set is new."""
        if dataset is None or id(dataset) == self._dataset_id:
            return
        self._run = Run()
        if self.vet and _is_stored(dataset):
            names = {self.column, *FIELDS}.intersection(dataset.column_names)
            self._run.vet(self.scorer, self._problems({name: dataset[name] for name in names}))
        self._dataset_id = id(dataset)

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

    def _outcomes(
        self, problems: Sequence[Problem], prompts: Sequence[Turns], completions: Sequence[Turns]
    ) -> list[Outcome]:
        """Scores apart the completions whose prompts are seen to end in `<think>`."""
        settings = [_opens_thinking(prompt) or self.scorer.think_opened for prompt in prompts]
        responses = [_response(*pair) for pair in zip(completions, settings, strict=True)]
        rollouts = paired(problems, responses)
        found = {}
        for setting in dict.fromkeys(settings):
            alike = [pair for pair, own in zip(rollouts, settings, strict=True) if own is setting]
            scorer = self.scorer.replace(think_opened=setting)
            found[setting] = iter(self._run.outcomes(scorer, *zip(*alike, strict=True)))
        return [next(found[setting]) for setting in settings]


def _is_stored(dataset: Any) -> bool:
    """A stream may have no end, and the columns that a transform gives are not those stored."""
    is_table = hasattr(dataset, "__len__") and hasattr(dataset, "column_names")
    return is_table and getattr(dataset, "format", {}).get("type") != "custom"


def _response(completion: Turns, think_opened: bool | None) -> str:
    """The text as the model wrote it."""
    if isinstance(completion, str):
        return completion
    response = ""
    for message in completion:
        if message.get("role", "assistant") != "assistant":
            continue
        # A tokenizer that parses responses takes the thinking out, with both its tags.
        if thought := next(filter(None, map(message.get, _THOUGHTS)), None):
            opening = "" if think_opened and not response else THINK
            response += f"{opening}{thought}</think>"
        response += _text(message)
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
