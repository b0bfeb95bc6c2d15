import ast
import subprocess
import sys

import pytest

from benchmarks.server import ROOT

# Each part may import only from the rows above its own.
LAYERS = (
    "bai_core.arrays bai_core.words",
    "bai_core.model",
    "bai_core.algorithms bai_core.theory",
    "bai_core.scenarios",
    "bai_core.experiments",
    "bai_core.tables",
    "bai_core.logs",
    "bai_core.story",
    "bai_core",
)
ROW = {part: row for row, parts in enumerate(LAYERS) for part in parts.split()}


def part_of(module):
    return ".".join(module.split(".")[:2]).removesuffix(".__init__")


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


@pytest.mark.parametrize("package", ["bai_core"])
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
