"""Checks and rewards geometry solutions, with Lean's kernel as the judge.

The trainers' reward functions are in `geoint.trl`, `geoint.verl` and `geoint.easyr1`.
"""

import json
import os
from typing import Any, Literal

from geoint import _native
from geoint._errors import Error, MachineryError, ProblemError
from geoint._plain import encode, record
from geoint._scorer import Scorer, checked_jobs
from geoint._sets import screen, vet
from geoint._types import Finding, Message, Problem, Record, Report, Reward, Step, Verdict

__all__ = [
    "Error",
    "Finding",
    "MachineryError",
    "Message",
    "Problem",
    "ProblemError",
    "Record",
    "Report",
    "Reward",
    "Scorer",
    "Step",
    "Verdict",
    "check",
    "instructions",
    "prompt",
    "question",
    "reward",
    "screen",
    "setup",
    "vet",
]

__version__ = _native.VERSION

os.register_at_fork(
    before=_native.before_fork,
    after_in_parent=_native.after_fork_in_parent,
    after_in_child=_native.after_fork_in_child,
)


def check(
    source: str,
    *,
    steps: Literal["any", "named"] = "any",
    step_depth: int = 1,
    jobs: int | None = None,
) -> list[Report]:
    """A report for each theorem in the text of a Lean file, as `geoint check --json` gives."""
    options = encode({"steps": steps, "step_depth": step_depth})
    reports = _native.check(source, options, checked_jobs(jobs))
    return [json.loads(report) for report in reports]


def reward(problem: Problem, response: str, **options: Any) -> Reward:
    """The reward of a response, with its parts. The options are those of `Scorer`."""
    return Scorer(**options).reward(problem, response)


def prompt(problem: Problem) -> list[Message]:
    """The conversation that asks a chat model to solve a problem."""
    return [
        {"role": "system", "content": instructions()},
        {"role": "user", "content": question(problem)},
    ]


def instructions() -> str:
    """The system message, which teaches the proof language and the form of a response."""
    return _native.instructions()


def question(problem: Problem) -> str:
    """The user's message. It has nothing of the reference solution."""
    return _native.question(record(problem))


def setup() -> str:
    """Installs Lean and builds the library now instead of on first use. Returns Lean's version."""
    return _native.setup()
