"""The shapes of what goes in and comes out. Results are plain dictionaries, as in JSON."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

Verdict = Literal["invalid", "no_figure", "refuted", "unproved", "conditional", "proved"]


class _RecordKeys(TypedDict):
    id: str | int
    kind: Literal["answer", "proof"]


class Record(_RecordKeys, total=False):
    """A line of a problems file. It has `text` or `statement`, or both."""

    version: int
    category: str
    text: str
    statement: str
    image: str
    figure: Mapping[str, Sequence[float]]
    segments: Sequence[Sequence[str]]
    constructions: str
    steps: str
    solution: str
    answer: str
    answer_form: str
    choices: Sequence[str]


Problem = Record | Mapping[str, Any] | str | bytes
"""A record, or its JSON."""


class Finding(TypedDict):
    """What is wrong with one problem of a set. With no `error`, it can be scored."""

    index: int
    id: str | int | None
    error: str | None
    notes: list[str]


class Message(TypedDict):
    role: str
    content: str


class _StepKeys(TypedDict):
    at: str
    line: int
    verdict: Verdict


class Step(_StepKeys, total=False):
    """The verdict of one line. A key with nothing to say is left out."""

    theorems: list[str]
    conditions: list[str]
    message: str
    notes: list[str]
    hints: list[str]


class Report(TypedDict):
    """The verdict of a theorem."""

    name: str
    verdict: Verdict
    at: str | None
    steps: list[Step]
    conditions: list[str]
    lean: str


class Progress(TypedDict):
    established: list[str]
    of: int


class Fault(TypedDict):
    at: str
    line: int | None
    verdict: Verdict
    message: str


class Line(TypedDict):
    """A proof line of a response. `response[span[0] : span[1]]` is its text."""

    at: str
    span: list[int]
    verdict: Verdict
    needed: bool
    credit: float


class _RewardKeys(TypedDict):
    id: str
    reward: float
    acc: float
    correctness: float
    aux: float
    format: float
    aux_match: Literal["exact", "equivalent", "sufficient", "different", "unknown"]
    verdict: Verdict | None
    at: str | None
    checked: bool
    worked: bool
    shown: float
    reward_version: str
    blemishes: int
    lines: list[Line]
    filled: list[str]


class Reward(_RewardKeys, total=False):
    """A reward with its parts and reasons. A key with nothing to say is left out."""

    right_answer: bool
    progress: Progress
    judge: dict[str, Any]
    fault: Fault
    conditions: list[str]
    missing: list[str]
    extra: list[str]
    notes: list[str]
