import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import psutil
from streamlit.testing.v1 import AppTest

from bai_core import PRESETS
from bai_core.studies import race
from bai_ui.server.workers.pool import EXPERIMENTS
from benchmarks.server import ROOT

LONG = 60  # seconds that a test waits for what must happen


def test_a_step_is_done_elsewhere_and_gives_way_to_the_pages():
    worker = psutil.Process(EXPERIMENTS.start(os.getpid).result(LONG))
    assert worker.pid != os.getpid()
    assert worker.nice() != psutil.Process().nice()


def test_a_worker_runs_what_this_process_would():
    job = PRESETS["two steps"].scenario, race.Entrant("pooled"), 0, 3
    there = EXPERIMENTS.start(race.laps, *job).result(LONG)
    assert race.runs_table(there).equals(race.runs_table(race.laps(*job)))


def test_workers_that_die_are_replaced():
    assert isinstance(EXPERIMENTS.start(os._exit, 1).exception(LONG), BrokenExecutor)
    assert EXPERIMENTS.start(abs, -2).result(LONG) == 2


def streaming(step, jobs):
    import streamlit as st

    from bai_ui.elements.progress import stream

    st.session_state["results"] = stream(step, jobs, lambda results, stage: None)


def test_results_keep_the_order_of_their_jobs():
    app = AppTest.from_function(streaming, args=(abs, [(-n,) for n in range(40)]))
    assert app.run(timeout=LONG).session_state["results"] == list(range(40))


def test_an_experiment_whose_worker_dies_says_so_and_can_be_tried_again(tmp_path, words):
    def die_once(marker):
        if not marker.exists():
            marker.touch()
            os._exit(1)
        return "done"

    app = AppTest.from_function(streaming, args=(die_once, [(tmp_path / "died",)]))
    assert "was cut off" in words(app.run(timeout=LONG))
    assert app.run(timeout=LONG).session_state["results"] == ["done"]


def test_workers_end_with_a_server_that_is_killed():
    program = (
        "import os; from bai_ui.server.workers.pool import EXPERIMENTS; "
        "print(EXPERIMENTS.start(os.getpid).result(), flush=True); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, **pipes) as server:
        assert int(server.stdout.readline()) != server.pid
        server.kill()
        server.wait()
        server.communicate(timeout=LONG)  # ends when no process holds the pipes
