import ast

import pytest

from benchmarks.server import ROOT


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("bai_core", ("streamlit", "plotly", "bai_ui", "pages")),
        (
            "bai_core/algorithms",
            ("bai_core.model.problem", "bai_core.theory", "bai_core.experiments"),
        ),
        ("bai_ui", ("pages", "app")),
        ("pages", ("numpy", "scipy", "pandas")),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    found = list(imports(folder))
    assert found
    assert [name for name in found if name.startswith(forbidden)] == []
