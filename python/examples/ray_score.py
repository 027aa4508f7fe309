"""Scores a file of rollouts on the nodes of a Ray cluster, and prints the rewards in order.

Every node needs the package `geoint`. A node sets up Lean on its first task.
"""

import argparse
import json
import os
import secrets
import sys
import tempfile
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import geoint


def score(scorer: geoint.Scorer, problems: list[dict], responses: list[str]):
    """One task. A Ray worker keeps its Lean process and its figures from one task to the next."""
    import ray

    return ray.get_runtime_context().get_node_id(), scorer.rewards(problems, responses)


def results(problems: dict[str, dict], rollouts: Iterator[dict], chunk: int):
    """Each chunk's node and rewards, in order, with a bounded number of chunks under way."""
    import ray

    task = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(score)
    scorer = geoint.Scorer(jobs=1)
    most = 4 * max(1, int(ray.cluster_resources().get("CPU", 0)))
    pending = deque()
    while batch := list(islice(rollouts, chunk)):
        records = [problems[rollout["id"]] for rollout in batch]
        pending.append(task.remote(scorer, records, [rollout["response"] for rollout in batch]))
        if len(pending) == most:
            yield ray.get(pending.popleft())
    yield from map(ray.get, pending)


@contextmanager
def local_cluster(nodes: int) -> Iterator[str]:
    """The address of a head and this many one-core nodes, which talk over loopback only."""
    # Despite its name, this selects loopback on any system. Ray reads it on import.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex()
    # With an address to report to, Ray reports that reporting is off.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    os.environ["RAY_USAGE_STATS_REPORT_URL"] = ""
    from ray.cluster_utils import Cluster

    cluster, own_home = Cluster(), str(Path.home())
    with tempfile.TemporaryDirectory() as home:
        # A head that finds no provider in this file asks the clouds' metadata services for one.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        try:
            os.environ["HOME"] = home
            cluster.add_node(num_cpus=0, node_ip_address="127.0.0.1", include_dashboard=False)
            os.environ["HOME"] = own_home
            for _ in range(nodes):
                cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1")
            yield cluster.address
        finally:
            # The nodes are idle, and draining each would take half a minute.
            for node in list(cluster.worker_nodes):
                cluster.remove_node(node, allow_graceful=False)
            cluster.shutdown()


def read(path: Path) -> Iterator[dict]:
    with path.open(encoding="utf-8") as lines:
        yield from (json.loads(line) for line in lines if line.strip())


def run(address: str, arguments: argparse.Namespace) -> None:
    import ray

    problems = {problem["id"]: problem for problem in read(arguments.problems)}
    bad = {found["id"]: found["error"] for found in geoint.vet(problems.values()) if found["error"]}
    for error in bad.values():
        print(f"its rollouts are left out: {error}", file=sys.stderr)
    rollouts = (rollout for rollout in read(arguments.rollouts) if rollout["id"] not in bad)
    counts = Counter()
    with ray.init(address=address, log_to_driver=False):
        for node, rewards in results(problems, rollouts, arguments.chunk):
            counts[node] += len(rewards)
            for reward in rewards:
                print(json.dumps(reward, ensure_ascii=False))
    for node, count in counts.items():
        print(f"node {node[:8]} scored {count} rollouts", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path)
    parser.add_argument("rollouts", type=Path)
    parser.add_argument("--address", help="a running cluster [default: start a local one]")
    parser.add_argument("--nodes", type=int, default=2, help="the size of the local cluster")
    parser.add_argument("--chunk", type=int, default=64, help="rollouts in a task")
    arguments = parser.parse_args()
    if min(arguments.nodes, arguments.chunk) < 1:
        parser.error("--nodes and --chunk are at least 1")
    if arguments.address:
        run(arguments.address, arguments)
    else:
        with local_cluster(arguments.nodes) as address:
            run(address, arguments)


if __name__ == "__main__":
    main()
