"""Programs that fork, take signals or die. Each runs in a process of its own."""

import contextlib
import itertools
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from pathlib import Path

from samples import RADIUS, RIGHT, solution

import geoint


def status(pid):
    """A process's name, state and parent."""
    try:
        name, rest = Path(f"/proc/{pid}/stat").read_text().split("(", 1)[1].rsplit(")", 1)
    except OSError:
        return "", "X", 0
    return name, rest.split()[0], int(rest.split()[1])


def alive(pid):
    return status(pid)[1] not in "XZ"


def workers():
    pids = (int(entry) for entry in os.listdir("/proc") if entry.isdigit())
    return {
        pid for pid in pids if status(pid)[::2] == ("geoint-worker", os.getpid()) and alive(pid)
    }


def until(condition):
    while not condition():
        time.sleep(0.01)


REMARKS = itertools.count()


def score(_=None):
    """Scores a text that no cache has seen."""
    return geoint.reward(RADIUS, solution(RADIUS, f"{os.getpid()} {next(REMARKS)}"))["reward"]


def fork(work):
    if pid := os.fork():
        return pid
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def succeeds(pid):
    return os.waitpid(pid, 0)[1] == 0


def scores_with_its_own_worker():
    assert workers() == set()
    assert score() == 1
    assert len(workers()) == 1


@contextlib.contextmanager
def stalled():
    """Any call that needs the kernel waits until this ends."""
    assert score() == 1
    (worker,) = workers()
    os.kill(worker, signal.SIGSTOP)
    until(lambda: status(worker)[1] == "T")
    try:
        yield
    finally:
        os.kill(worker, signal.SIGCONT)


def python_runs_during_a_call():
    results = []
    thread = threading.Thread(target=lambda: results.append(score()))
    with stalled():
        thread.start()
        thread.join(0.3)
        assert results == []
    thread.join()
    assert results == [1]


def ctrl_c_ends_a_batch():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    responses = [solution(RADIUS, f"batch {number}") for number in range(2000)]
    with stalled():
        threads = len(os.listdir("/proc/self/task"))
        threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
        with contextlib.suppress(KeyboardInterrupt):
            geoint.Scorer(jobs=1).rewards([RADIUS] * len(responses), responses)
            raise AssertionError("the batch ended")
        (worker,) = workers()
        before = writes(worker)
    until(lambda: len(os.listdir("/proc/self/task")) <= threads)
    assert writes(worker) - before < 100, "the batch went on"
    assert score() == 1


def writes(pid):
    return int(Path(f"/proc/{pid}/io").read_text().split("syscw:")[1].split()[0])


def a_child_leaves_the_workers_alone():
    assert score() == 1
    before = workers()
    pid = os.fork()
    if pid == 0:
        scores_with_its_own_worker()
        assert succeeds(fork(scores_with_its_own_worker))
        # An ordinary exit, with every destructor.
        sys.exit(0)
    assert succeeds(pid)
    assert score() == 1
    assert workers() == before


def forks_while_other_threads_score():
    done, results = threading.Event(), []

    def keep_scoring():
        while not done.is_set():
            results.append(score())

    threads = [threading.Thread(target=keep_scoring) for _ in range(2)]
    for thread in threads:
        thread.start()
    # The first fork meets the set-up, and the next ones the building of the engine's tables.
    children = [fork(scores_with_its_own_worker) for _ in range(4)]
    outcomes = list(map(succeeds, children))
    done.set()
    for thread in threads:
        thread.join()
    assert all(outcomes)
    assert set(results) == {1}


def a_fork_does_not_wait_for_a_batch():
    responses = [solution(RADIUS, f"batch {number}") for number in range(20_000)]
    batch = [[RADIUS] * len(responses), responses]
    thread = threading.Thread(target=geoint.Scorer(jobs=1).rewards, args=batch, daemon=True)
    thread.start()
    until(workers)
    assert succeeds(fork(scores_with_its_own_worker))
    assert thread.is_alive()


def pools_of_processes_score():
    assert score() == 1
    for method in ("fork", "spawn"):
        with multiprocessing.get_context(method).Pool(1) as pool:
            rewards = pool.starmap(geoint.Scorer().reward, [(RADIUS, RIGHT)] * 2)
        assert [reward["reward"] for reward in rewards] == [1, 1]


def workers_end_with_their_parent_though_its_child_lives():
    report, hold = os.pipe(), os.pipe()

    def linger():
        os.close(hold[1])
        os.read(hold[0], 1)

    def parent():
        assert score() == 1
        os.write(report[1], f"{fork(linger)} {workers().pop()}".encode())
        os.kill(os.getpid(), signal.SIGKILL)

    assert os.WIFSIGNALED(os.waitpid(fork(parent), 0)[1])
    child, worker = map(int, os.read(report[0], 100).split())
    until(lambda: not alive(worker))
    assert alive(child)


def a_killed_worker_is_replaced():
    assert score() == 1
    os.kill(workers().pop(), signal.SIGKILL)
    assert score() == 1


def a_failed_set_up_raises_and_can_be_tried_again():
    environment = dict(os.environ)
    os.environ["GEOINT_LEAN"] = str(Path(__file__).with_name("no-such-lean"))
    assert geoint.prompt(RADIUS)
    try:
        score()
    except geoint.MachineryError as error:
        message = str(error)
    assert "no-such-lean" in message
    os.environ.clear()
    os.environ.update(environment)
    assert score() == 1


if __name__ == "__main__":
    globals()[sys.argv[1]]()
