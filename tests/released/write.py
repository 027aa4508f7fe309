"""Has a released `geoint` write the files that later versions must read.

Usage: python write.py GEOINT EXAMPLES FOLDER, where EXAMPLES is that release's `examples` folder.
"""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

GEOINT, EXAMPLES, FOLDER = (Path(argument).resolve() for argument in sys.argv[1:])

# These use the plane, space, directed steps and cases. The last is refuted.
SOLUTIONS = [
    "plane/chord",
    "plane/median_inequality",
    "solid/pyramid",
    "exam/either_side",
    "directed/transversal_ratio",
    "wrong/midline_misapplied",
]
# Lines of `rewards/rollouts.jsonl`, from a worked proof down to an empty response.
ROLLOUTS = [1, 5, 9, 17, 18, 22, 23, 26, 30, 31]
PROSE = "In triangle ABC, ∠A = 40° and ∠B = 65°. Find ∠C."
GIVEN = "(A B C : Point) (t : Triangle A B C) (a : ∠ B A C = 40°) (b : ∠ A B C = 65°)"


class Endpoint(BaseHTTPRequestHandler):
    """A scripted model. It formalizes PROSE at the second try, and answers 75° to all else."""

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        reply = "<think>\n```lean\ngeo\n```\n</think><answer>75°</answer>"
        if PROSE in str(messages[1]):
            answer = 70 if len(messages) == 2 else 75
            reply = f"```lean\ntheorem t {GIVEN} : ∠ A C B = answer({answer}°) := by\n  geo\n```"
        choice = {"message": {"content": reply}, "finish_reason": "stop"}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice]}).encode())


def geoint(arguments, output=None, status=0):
    done = subprocess.run([GEOINT, *arguments.split()], stdout=subprocess.PIPE)
    assert done.returncode == status, arguments
    if output:
        Path(output).write_bytes(done.stdout)


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def write_lines(name, values):
    Path(name).write_text("".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values))


os.chdir(FOLDER)
server = HTTPServer(("127.0.0.1", 0), Endpoint)
threading.Thread(target=server.serve_forever, daemon=True).start()
model = f"--url http://127.0.0.1:{server.server_port} --model scripted --concurrency 1"

problems = read_lines(EXAMPLES / "rewards/problems.jsonl")[:5]
problems[1] |= {"image": "zigzag.png", "page": 12}
write_lines("problems.jsonl", problems)
rollouts = read_lines(EXAMPLES / "rewards/rollouts.jsonl")
chosen = (rollouts[line - 1] for line in ROLLOUTS)
write_lines("rollouts.jsonl", ({"id": one["id"], "response": one["response"]} for one in chosen))
write_lines("prose.jsonl", [{"id": "prose", "kind": "answer", "text": PROSE, "answer": "75"}])
texts = ((EXAMPLES / f"{name}.lean").read_text() for name in SOLUTIONS)
Path("solutions.lean").write_text("\n".join(texts))

geoint("draw problems.jsonl --id zigzag --lines 0 --size 96 -o zigzag.png")
geoint("check --json solutions.lean", "checked.jsonl", status=1)
geoint("export solutions.lean", "Exported.lean", status=1)
geoint("graph solutions.lean --theorem pyramid -o graph.json")
geoint("solve --json problems.jsonl", "solved.jsonl")
geoint("reward --problems problems.jsonl rollouts.jsonl", "rewards.jsonl")
geoint("audit --problems problems.jsonl rollouts.jsonl --out audit")
geoint(f"eval --problems problems.jsonl {model} --out evaluation")
geoint(f"data formalize prose.jsonl {model} --out formal.jsonl")
geoint("data generate --seed 1 --count 1 --out generated")
geoint("data split problems.jsonl --test 0.4 --seed 1 --out splits")
for layout in ["datasets", "verl", "easyr1"]:
    geoint(f"data export problems.jsonl --layout {layout} --out {layout}")
