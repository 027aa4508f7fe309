"""The examples' problems, and responses to them."""

import json
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"
REPOSITORY = Path(__file__).parents[2]


def _read(name):
    with (EXAMPLES / name).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


PROBLEMS = {problem["id"]: problem for problem in _read("problems.jsonl")}
ROLLOUTS = _read("rollouts.jsonl")
RADIUS = PROBLEMS["radius"]
IMPOSSIBLE = {
    "id": "impossible",
    "kind": "answer",
    "statement": "(A B : Point) (one : dist A B = 1) (two : dist A B = 2) : dist B A = answer(_)",
    "answer": "1",
}


def solution(problem, remark=""):
    """The reference solution as a response. A remark makes it a different text."""
    lines = f"{problem.get('constructions', '')}\n{problem.get('steps', '')}\n-- {remark}"
    return f"<think>\n```lean\n{lines}\n```\n</think>\n<answer>{problem['answer']}</answer>"


RIGHT = solution(RADIUS)
WRONG = "<think>A guess.</think><answer>6</answer>"
