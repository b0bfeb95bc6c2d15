"""The commands and scripts, on machines and with files that are less kind than ours."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from bai_core import PRESETS, Algorithm, AlgorithmError, simulate
from bai_ui.playground.sharing import python_snippet
from benchmarks.server import ROOT

STEPS = PRESETS["two steps"].scenario
WINDOWS = {"PYTHONIOENCODING": "cp1252"}
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SOUND = """
from dataclasses import replace
import helper
from bai_core import ALGORITHMS
tactic = ALGORITHMS["tactic"]
print("loading α")
def play_many(*arguments):
    print("τ ≤ 三")
    return tactic.play_many(*arguments)
ALGORITHM = replace(tactic, name="sound", title=helper.TITLE, play_many=play_many)
"""
UNSOUND = {
    "arm": (
        "import helper, numpy, bai_core\n"
        "many = lambda view, sampler, options, runs: numpy.tile([99, 9, 1, 1], (runs, 1))\n"
        "ALGORITHM = bai_core.Algorithm('arm', 'Arm', '', print, play_many=many)",
        "arm must be a whole number from 0 to 1, got 99",
    ),
    "vandal": (
        "import sys, numpy\nsys.stdout.close()\nnumpy.zeros = None\nraise KeyboardInterrupt",
        "KeyboardInterrupt (line 4 of vandal.py)",
    ),
    "crash": ("import os\nos._exit(0)", "ended Python itself"),
}


def python(*arguments, output, folder):
    environment = os.environ | output | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="cp1252",
    )


def hand_in(folder, name, text):
    (folder / name).mkdir()
    (folder / name / "helper.py").write_text(f"TITLE = '{name} β'", encoding="utf-8")
    (folder / name / f"{name}.py").write_text(text, encoding="utf-8")
    return os.path.join(name, f"{name}.py")


def test_a_correct_algorithm_passes_whatever_the_output_can_hold(tmp_path):
    arguments = hand_in(tmp_path, "sound", SOUND + "print('1–2')"), "--runs", "80"
    done = python("-m", "bai_ui.commands.grade", *arguments, output=WINDOWS, folder=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("loading alpha\n1–2\ntau <= \\u4e09")
    table, summary = done.stdout.splitlines()[-9:-2], done.stdout.splitlines()[-2]
    assert len(set(map(len, table))) == 1
    assert summary == "Within delta = 5% on 6 of 6 problems."


def test_no_file_keeps_a_later_one_from_its_grade(tmp_path):
    files = [hand_in(tmp_path, name, text) for name, (text, _) in UNSOUND.items()]
    arguments = *files, hand_in(tmp_path, "sound", SOUND), "--runs", "2"
    done = python("-m", "bai_ui.commands.grade", *arguments, output=C_LOCALE, folder=tmp_path)
    assert done.returncode == 1
    complaints = done.stderr.strip().split("\n\n")
    for file, (_, cause), complaint in zip(files, UNSOUND.values(), complaints, strict=True):
        assert complaint.startswith(f"{file} was not graded")
        assert cause in complaint
    assert "sound beta (" in done.stdout  # with its own helper.py, not an earlier file's


def test_a_file_that_loops_is_given_up_on(tmp_path):
    arguments = hand_in(tmp_path, "loop", "while True: pass"), "--patience", "0.1"
    done = python("-m", "bai_ui.commands.grade", *arguments, output={}, folder=tmp_path)
    assert done.returncode == 1
    assert "spent 0.1 s on one run" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        (["bai_ui.commands.course", "two steps:delta", "-o", "δ.html"], 0, "Wrote delta.html"),
        (["bai_ui.commands.lab", "--algorithm", "α.py"], 1, "no file alpha.py"),
        (["benchmarks", "τ"], 2, "no section called tau"),
    ],
)
def test_every_command_spells_what_the_output_lacks(tmp_path, arguments, status, printed):
    done = python("-m", *arguments, output=WINDOWS, folder=tmp_path)
    assert done.returncode == status
    assert printed in done.stdout + done.stderr


def test_the_saved_snippet_does_too(tmp_path):
    snippet = python_snippet(STEPS.changed(arm_names=("α", "Ω")))
    (tmp_path / "run.py").write_text(snippet, encoding="utf-8")
    assert python("run.py", output=WINDOWS, folder=tmp_path).stdout.startswith("Omega, ")


def returning(table):
    return lambda view, sampler, options, runs: table


def draws_for_ever(view, sampler, options, runs):
    while True:
        sampler.contexts(np.ones(runs, dtype=int))


@pytest.mark.parametrize(
    ("play_many", "cause"),
    [
        (returning([[99, 9, 1, 1]] * 2), "arm .* 0 to 1, got 99"),
        (returning([[0, 9, 1, 1], [-1, 9, 1, 1]]), "arm .* got -1"),
        (returning([[0.5, 9, 1, 1]] * 2), "arm .* got 0.5"),
        (returning([[0, np.nan, 1, 1]] * 2), "samples .* got nan"),
        (returning([[0, 101, 1, 1]] * 2), "samples .* 0 to 100, got 101"),
        (returning([[0, 9, -1, 1]] * 2), "rounds"),
        (returning([[0, 9, 1, 4]] * 2), "status"),
        (returning([[0, 9, 1, 1, -1, 1]] * 2), "pulls .* got -1"),
        (returning([[0, 9, 1, 1, 5, 5]] * 2), "pulls must add up"),
        (returning([[0, 9, 1, 1]]), r"got shape \(1, 4\)"),
        (returning([[0, 9, 1, 1, 9]] * 2), r"got shape \(2, 5\)"),
        (returning([[0, 9, 1, 1], [0]]), "unequal length"),
        (returning([[0, 9, 1, "identified"]] * 2), "must return numbers"),
        (returning(None), "got None"),
        (draws_for_ever, "not stopped after 20 draws"),
        (lambda *_: 1 / 0, r"ZeroDivisionError.*of test_commands.py"),
    ],
)
def test_a_malformed_table_of_runs_is_the_algorithms_fault(play_many, cause):
    faulty = Algorithm("mine", "Mine", "", print, play_many=play_many, max_draws=10)
    with pytest.raises(AlgorithmError, match=f"“Mine” .*{cause}"):
        simulate(STEPS.problem(), faulty, runs=2, budget=100)


def test_a_table_of_runs_may_be_lists_of_whole_floats():
    plain = Algorithm("mine", "Mine", "", print, play_many=returning([[1.0, 9.0, 1, 1]]))
    row = simulate(STEPS.problem(), plain, runs=1).iloc[0]
    assert (row.arm, row.samples, row.status) == (1, 9, "identified")


@pytest.mark.skipif(os.name != "posix", reason="the scripts need a POSIX shell")
@pytest.mark.parametrize("script", ["run", "test", "test-floors"])
@pytest.mark.parametrize("version", ["3.9.18", "3.10.12"])
def test_the_scripts_name_a_python_that_is_too_old(tmp_path, script, version):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "python3").write_text(f"#!/bin/sh\necho Python {version}\n")
    (tmp_path / "python3").chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = subprocess.run(
        [tmp_path / "scripts" / script], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert f"needs Python 3.11 or later, but python3 is Python {version}." in done.stderr
