"""Turns what data loaders and configuration libraries hand over into plain JSON."""

import json
import math
import os
from collections.abc import Mapping, Sequence
from typing import Any

from geoint._errors import ProblemError
from geoint._types import Problem, Record

# An image bears on no reward, and a data set may have decoded it.
FIELDS = tuple(name for name in Record.__annotations__ if name != "image")


def plain(value: Any) -> Any:
    """The value without NumPy's types, and without the keys that Arrow and pandas fill in."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return [plain(item) for item in value]
    return value


def encode(value: Any) -> str:
    # A lone surrogate is replaced on its way to Rust, where its escape would be refused.
    return json.dumps(plain(value), ensure_ascii=False, allow_nan=False)


def record(problem: Problem) -> str:
    """The problem as a line of a problems file."""
    fields: object = problem
    try:
        if isinstance(problem, str | bytes):
            fields = json.loads(problem)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, Mapping):
        raise ProblemError(
            f"a problem is a whole record, as a mapping or in JSON, but this is {problem!r:.80}"
        )
    try:
        return encode({name: fields[name] for name in FIELDS if not _absent(fields.get(name))})
    except (TypeError, ValueError, RecursionError) as error:
        raise ProblemError(f"problem {fields.get('id')!r} is not plain data: {error}") from None


def _absent(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))
