"""Checks a whole set of problems before a run."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from geoint._errors import ProblemError
from geoint._scorer import Scorer
from geoint._types import Finding, Problem

log = logging.getLogger("geoint")


def vet(problems: Iterable[Problem], **options: Any) -> list[Finding]:
    """The problems that cannot be scored or are in doubt. The options are those of `Scorer`."""
    return Scorer(**options).vet(problems)


def screen(rows: Iterable[Any], column: str | None = None, **options: Any) -> Any:
    """The rows whose problems can be scored. It logs the others, and raises if they are most.

    A row is a problem, or has one in `column`, which may be a path: `reward_model.ground_truth`.
    A Hugging Face `Dataset` gives a `Dataset`, and anything else a list. The options are those of
    `Scorer`.
    """
    table: Any = rows if hasattr(rows, "select") else list(rows)
    bad = unscorable(Scorer(**options), list(table) if column is None else _values(table, column))
    kept = [index for index in range(len(table)) if index not in bad]
    return [table[index] for index in kept] if isinstance(table, list) else table.select(kept)


def unscorable(scorer: Scorer, problems: Sequence[Problem]) -> dict[int, str]:
    """The error of each bad problem, by its index. It logs them, and raises if they are most."""
    bad = {found["index"]: found["error"] for found in scorer.vet(problems) if found["error"]}
    count = f"{len(bad)} of {len(problems)} problems cannot be scored"
    if 2 * len(bad) > len(problems):
        raise ProblemError(
            f"{count}; check the column and the options, or list them with `geoint.vet`. "
            f"The first: {next(iter(bad.values()))}"
        )
    if bad:
        reasons = "".join(f"\n  row {index}: {error}" for index, error in bad.items())
        log.warning("geoint: %s, and will not be trained on:%s", count, reasons)
    return bad


def _values(table: Any, column: str) -> list[Any]:
    keys = column.split(".")
    if keys[0] in getattr(table, "column_names", ()):
        # Whole rows would have their images decoded.
        table = table.select_columns(keys[0])
    values = list(table)
    for key in keys:
        values = [value.get(key) if isinstance(value, Mapping) else None for value in values]
    return values
