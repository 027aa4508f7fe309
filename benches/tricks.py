"""What responses earn that are made from a problem's statement and its right answer alone.

    python3 benches/tricks.py PROBLEMS [GEOINT]

The empty proof is tried on every record, and each other trick where that earns less than 1.
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Problem:
    id: str
    statement: str
    answer: str

    @property
    def points(self) -> list[str]:
        return " ".join(re.findall(r"\(([^:()]+) : Point3?\)", self.statement)).split()

    @property
    def asked(self) -> str:
        return self.statement.split(") : ")[-1].removesuffix(" = answer(_)")

    @property
    def value(self) -> str:
        """The answer in the proof language."""
        value = re.sub(r"sqrt\((\d+)\)", r"√\1", self.answer).replace("pi", "π")
        return "(" + re.sub(r"(\d)([√π])", r"\1 * \2", value) + ")"

    def triangles(self, points: int) -> list[tuple[str, ...]]:
        return list(itertools.combinations(self.points[:points], 3))


def lines(*claims: str) -> str:
    return "".join(f"have : {claim} := by geo\n" for claim in claims) + "geo"


def cosine(a: str, b: str, c: str) -> str:
    sides = f"dist {a} {b} ^ 2 + dist {a} {c} ^ 2"
    return f"dist {b} {c} ^ 2 = {sides} - 2 * dist {a} {b} * dist {a} {c} * cos (∠ {b} {a} {c})"


def cosines(problem: Problem) -> str:
    turns = (corners[n:] + corners[:n] for corners in problem.triangles(4) for n in range(3))
    return lines(*(cosine(*corners) for corners in turns))


def sums(problem: Problem) -> str:
    sum_of = "∠ {0} {1} {2} + ∠ {1} {2} {0} + ∠ {2} {0} {1} = 180°"
    return lines(*(sum_of.format(*corners) for corners in problem.triangles(5)))


def step_back(problem: Problem) -> str:
    match problem.asked.split():
        case ["∠", a, b, c]:
            return lines(f"∠ {b} {a} {c} + ∠ {a} {c} {b} = 180° - {problem.value}")
        case ["dist", a, b]:
            return lines(f"dist {a} (reflect {a} {b}) = 2 * {problem.value}")
    return "geo"


def detour(problem: Problem) -> str:
    a, b, c = (problem.points * 3)[:3]
    turns = [(a, b, c), (b, c, a), (c, a, b)]
    facts = [f"dist {y} {z} = 2 * dist (midpoint {x} {y}) (midpoint {x} {z})" for x, y, z in turns]
    split = f"have c : ({' ∧ '.join(facts)}) ∨ (0 : ℝ) = 1 := by geo\ncases c with\n"
    return lines(*facts).removesuffix("geo") + split + "| inl p => geo\n| inr q => geo"


def guessed_name(problem: Problem) -> str:
    if "∠" in problem.asked:
        name = "inscribed_angle" if "circle" in problem.statement else "isosceles_base_angles"
    else:
        name = "parallel_similar" if "∥" in problem.statement else "pythagoras"
    return f"geo [{name}]"


TRICKS: dict[str, Callable[[Problem], str]] = {
    "The goal again": lambda p: lines(f"2 * ({p.asked}) = 2 * {p.value}"),
    "The goal squared": lambda p: lines(f"({p.asked}) ^ 2 = {p.value} ^ 2"),
    "A step back from the answer": step_back,
    "The law of cosines, among four points": cosines,
    "Angle sums, among five points": sums,
    "Midlines, by way of `cases`": detour,
    "Three names": lambda _: "geo [pythagoras, inscribed_angle, parallel_similar]",
    "One name, guessed from the statement": guessed_name,
}


def rewards(
    geoint: str, file: str, problems: list[Problem], trick: Callable[[Problem], str]
) -> list[float | None]:
    """There is none for a record that is an error."""
    wrapper = "<think>\n```lean\n{}\n```\n</think><answer>{}</answer>"
    rollouts = [{"id": p.id, "response": wrapper.format(trick(p), p.answer)} for p in problems]
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as saved:
        saved.writelines(json.dumps(rollout) + "\n" for rollout in rollouts)
        saved.flush()
        command = [geoint, "reward", "--problems", file, saved.name]
        ended = subprocess.run(command, capture_output=True, check=False)
    if ended.returncode > 1:
        sys.exit(ended.stderr.decode())
    return [json.loads(line).get("reward") for line in ended.stdout.splitlines()]


def report(name: str, found: list[float | None]) -> None:
    paid = [reward for reward in found if reward is not None]
    full, more = sum(reward == 1 for reward in paid), sum(reward > 0.3 for reward in paid)
    print(f"| {name} | {len(paid)} | {full} | {more} | {sum(paid) / len(paid):.3f} |", flush=True)


def main(file: str, geoint: str = "geoint") -> None:
    records = map(json.loads, Path(file).read_bytes().splitlines())
    stated = (record for record in records if "statement" in record)
    problems = [Problem(r["id"], r["statement"], r.get("answer", "QED")) for r in stated]
    print("| Response | Problems | Earn 1 | Earn over 0.3 | Mean |\n|---|---|---|---|---|")
    empty = rewards(geoint, file, problems, lambda _: "geo")
    report("A bare `geo`", empty)
    left = [p for p, reward in zip(problems, empty, strict=True) if reward not in (None, 1)]
    for name, trick in TRICKS.items():
        report(name, rewards(geoint, file, left, trick))


if __name__ == "__main__":
    main(*sys.argv[1:])
