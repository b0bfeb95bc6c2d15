"""The docs' exercises, examples and links, checked against the product."""

import re

import pytest

from bai_core import ALGORITHMS, Curve, complexity, from_json, from_token
from bai_core.story.demonstrations import matching_guesses
from bai_core.studies.study import Study
from bai_core.words import amount, listing, percent, significant
from benchmarks.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)


def hardness(scenario, **changes):
    return Study(scenario.changed(**changes)).hardness


def winners(scenario):
    problem = scenario.problem()
    return (
        f"{scenario.names[problem.source_means.argmax()]}, then {scenario.names[problem.best_arm]}"
    )


def in_china(scenario):
    means = scenario.changed(target=Curve("table", (0.384, 0.616))).problem().target_means
    return f"{scenario.names[means.argmax()]}, by {100 * abs(means[0] - means[1]):.1f} points"


def first_pulls(scenario):
    runs = (Study(scenario.changed(constants=form)).result for form in ("printed", "guaranteed"))
    return " against ".join(amount(result.rounds[0].spent.pulls[0]) for result in runs)


def with_double_noise(scenario):
    before, after = hardness(scenario), hardness(scenario, noise=2 * scenario.noise)
    ratios = after.H / before.H, after.oracle_bound / before.oracle_bound
    return " and ".join(f"×{significant(ratio)}" for ratio in ratios)


def with_the_spread(scenario):
    cured = hardness(scenario, moments=("mean", "spread"))
    return f"{amount(hardness(scenario).H)}, then {percent(cured.classic / cured.H)}"


SOLUTIONS = (
    winners,
    in_china,
    lambda s: f"{percent(hardness(s).effective_fraction)}, with H_ν = {amount(hardness(s).H)}",
    lambda s: f"{amount(hardness(s).classic)}, against H_ν = {amount(hardness(s).H)}",
    lambda s: amount(hardness(s.with_arm(2, Curve("linear", (0.31, 0.61)))).H),
    lambda s: listing(
        [f"s = {significant(x)} ({s.names[arm]})" for x, arm in matching_guesses(Study(s))]
    ),
    lambda s: amount(hardness(s, slack=0.05).H_slack),
    first_pulls,
    with_double_noise,
    with_the_spread,
)


@pytest.mark.parametrize("number", range(10))
def test_each_exercise_has_the_answer_that_its_link_gives(number):
    tokens = re.findall(r"\?s=([\w-]+)", text_of("docs/exercises.md"))
    answers = re.findall(r"^\d+\. \*\*(.*?)\*\*", text_of("docs/answers.md"), re.MULTILINE)
    assert len(tokens) == len(answers) == len(SOLUTIONS)
    assert SOLUTIONS[number](from_token(tokens[number])) == answers[number]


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
