import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import scenes

import geoint

# It only keeps a hang from lasting for ever.
PATIENCE = 300


@pytest.mark.skipif(sys.platform != "linux", reason="the scenes read /proc")
@pytest.mark.parametrize(
    "scene",
    [
        scenes.python_runs_during_a_call,
        scenes.ctrl_c_ends_a_batch,
        scenes.a_child_leaves_the_workers_alone,
        scenes.forks_while_other_threads_score,
        scenes.a_fork_does_not_wait_for_a_batch,
        scenes.pools_of_processes_score,
        scenes.workers_end_with_their_parent_though_its_child_lives,
        scenes.a_killed_worker_is_replaced,
        scenes.a_failed_set_up_raises_and_can_be_tried_again,
    ],
)
def test_scene(scene):
    geoint.setup()
    environment = {**os.environ, "PYTHONPATH": str(Path(geoint.__file__).parents[1])}
    command = [sys.executable, scenes.__file__, scene.__name__]
    process = subprocess.Popen(command, env=environment, start_new_session=True)
    try:
        assert process.wait(PATIENCE) == 0
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
