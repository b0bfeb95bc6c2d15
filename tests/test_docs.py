"""The docs' examples and links, checked against the product."""

import re

import pytest

from bai_core import ALGORITHMS, complexity, from_json
from benchmarks.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)


@pytest.mark.parametrize(
    "name",
    ["README.md", "docs/api.md", "docs/complexity.md", "docs/experiment.md", "docs/your-data.md"],
)
def test_python_examples_run(name):
    examples, scope = blocks(name, "python"), {}
    assert examples
    for example in examples:
        exec(example, scope)


def test_the_example_scenario_opens():
    assert complexity(from_json(blocks("docs/sharing.md", "json")[0]).problem()).obstacle is None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_guarantee_has_its_proof():
    proofs = [algorithm.proof for algorithm in ALGORITHMS.values() if algorithm.guaranteed()]
    assert proofs
    assert all((ROOT / "docs" / proof).is_file() for proof in proofs)
