"""Writes each fuzz target's first inputs, from the examples and tests, into a folder."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[2]


def texts(pattern: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob(pattern))]


def rows(pattern: str) -> list[str]:
    lines = (line for text in texts(pattern) for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def problems() -> Iterator[str]:
    for name, length, angle, goal in [
        ("formalgeo", "LengthOfLine(", ("∠(", "MeasureOfAngle("), "Value"),
        ("geometry3k", "LengthOf(", ("M(", "MeasureOf("), "Find"),
    ]:
        for row in rows(f"data/import/tests/import/{name}.txt"):
            givens, _, asked = row.replace("L(", length).replace(*angle).rpartition("| ")
            yield f"{givens}| {goal}({asked})"
    yield from rows("data/import/tests/import/conic10k.txt")
    yield from (f"name\n{row}" for row in rows("data/import/tests/import/jgex.txt") if "=" in row)


def nested_responses() -> Iterator[str]:
    """The proofs in Lean's habits, each as a response to the problem `chord`."""
    for text in texts("examples/habits/*.lean"):
        yield f"chord\n<think>\n```lean\n{text}```\n</think><answer>√13</answer>"


def seeds() -> dict[str, list[str]]:
    rollouts = [json.loads(row) for row in rows("examples/rewards/rollouts.jsonl")]
    pictures = texts("data/tikz/tests/tikz/pictures/*.tex")
    return {
        "answer": rows("verifier/tests/answer/pairs/*.txt"),
        "importers": list(problems()),
        "response": [f"{rollout['id']}\n{rollout['response']}" for rollout in rollouts]
        + list(nested_responses()),
        "solution": texts("examples/*/*.lean") + texts("engine/tests/syntax/cases/habits.lean"),
        "tikz": [picture for text in pictures for picture in text.split("%% ")],
        "worker": [f"{choice}edit" for choice in range(8)],
    }


if __name__ == "__main__":
    for target, inputs in seeds().items():
        folder = Path(sys.argv[1], target)
        folder.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(inputs):
            (folder / f"seed-{number}").write_text(text, encoding="utf-8")
