import ast
import subprocess
import sys

import pytest

from bai_core import ALGORITHMS
from benchmarks.server import ROOT

# Each part may import only from the rows above its own.
LAYERS = (
    "bai_core.arrays bai_core.blas bai_core.console bai_core.fitting bai_core.words",
    "bai_core.messages",
    "bai_core.labels bai_core.model",
    "bai_core.algorithms",
    "bai_core.theory",
    "bai_core.scenarios",
    "bai_core.engine",
    "bai_core.live bai_core.studies",
    "bai_core.homework bai_core.tables",
    "bai_core.logs.messages bai_core.logs.rows bai_core.logs.example",
    "bai_core.logs.reading",
    "bai_core.logs.doubts",
    "bai_core.logs.targets",
    "bai_core.logs.estimates",
    "bai_core.logs.log",
    "bai_core.logs.read",
    "bai_core.story",
    "bai_core",
    "bai_ui.look bai_ui.web",
    "bai_ui.figures bai_ui.payloads",
    "bai_ui.lessons",
    "bai_ui.exports",
    "bai_ui.commands bai_ui.notebook bai_ui.server",
    "bai_ui.session",
    "bai_ui.elements",
    "bai_ui.classroom",
    "bai_ui.frame",
    "bai_ui.playground bai_ui.teaching bai_ui.experiments bai_ui.data bai_ui.homework "
    "bai_ui.course",
)
ROW = {part: row for row, parts in enumerate(LAYERS) for part in parts.split()}


def part_of(module):
    depth = 3 if module.startswith("bai_core.logs.") else 2
    return ".".join(module.split(".")[:depth]).removesuffix(".__init__")


def imports(folder):
    """(importing module, imported module) for every import under `folder`."""
    for path in (ROOT / folder).rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    yield module, inner if part_of(inner) in ROW else node.module


def loaded_by(statement):
    program = f"{statement}; import sys; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    return set(output.split())


@pytest.mark.parametrize("package", ["bai_core", "bai_ui"])
def test_every_folder_imports_only_from_those_above_it(package):
    pairs = {
        (part_of(importer), part_of(imported))
        for importer, imported in imports(package)
        if imported.startswith("bai_")
    }
    assert pairs
    assert [(a, b) for a, b in pairs if a != b and ROW[b] >= ROW[a]] == []


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("bai_core", ("streamlit", "plotly", "bai_ui", "pages")),
        ("bai_core/algorithms", ("bai_core.model.problem",)),
        ("bai_ui", ("pages", "app")),
        ("pages", ("numpy", "scipy", "pandas")),
    ],
)
def test_a_folder_keeps_clear_of_what_is_not_its_job(folder, forbidden):
    found = [imported for _, imported in imports(folder)]
    assert found
    assert [name for name in found if name.startswith(forbidden)] == []


def test_the_core_loads_its_file_readers_only_when_asked():
    readers = {"bai_core.logs", "bai_core.tables", "chardet", "python_calamine"}
    assert not readers & loaded_by("import bai_core")
    assert "bai_core.logs" in loaded_by("from bai_core import read_log")


def importing(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("[!_]*.py"))
    return "import " + ", ".join(".".join(p.relative_to(ROOT).with_suffix("").parts) for p in paths)


def test_pictures_load_no_streamlit():
    assert "streamlit" not in loaded_by(
        importing("bai_ui/payloads", "bai_ui/exports", "bai_ui/figures") + ", bai_ui.notebook"
    )


def test_importing_changes_nothing_for_the_whole_process():
    program = f"""
import os, sys, warnings, numpy, scipy.linalg, threadpoolctl
from starlette.formparsers import MultiPartParser
def settings():
    pools = [p["num_threads"] for p in threadpoolctl.threadpool_info() if p["user_api"] == "blas"]
    return sys.getswitchinterval(), pools, MultiPartParser.spool_max_size, numpy.geterr()
before = settings()
{importing("bai_core", "bai_ui")}
assert settings() == before, (before, settings())
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_only_an_algorithms_own_files_test_for_its_name():
    def names(node):
        return {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}

    found = [
        f"{path.name}:{node.lineno}"
        for folder in ("bai_core", "bai_ui", "pages")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare | ast.MatchValue) and names(node) & set(ALGORITHMS)
    ]
    assert found == []
