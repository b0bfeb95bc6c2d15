from dataclasses import replace

import pytest

from bai_core import PRESETS, Scenario, run, to_json, to_token
from bai_core.studies.knobs import KNOBS
from bai_ui.commands.course import main
from bai_ui.exports import course
from bai_ui.exports.course import LESSON_NAMES, Chapter, Course, draft_text, read_draft
from tests.course_file import course_in, stops_in

STEPS = PRESETS["two steps"].scenario


def written(tmp_path, *arguments):
    main([*map(str, arguments), "-o", str(tmp_path / "course.html")])
    return course_in((tmp_path / "course.html").read_text("utf-8"))


def test_each_stop_is_the_run_at_that_setting(tmp_path):
    mine = STEPS.changed(delta=0.03, arm_names=("</script>", "b"))
    (tmp_path / "mine.json").write_text(to_json(mine), encoding="utf-8")
    link = f"http://localhost:8501/?s={to_token(STEPS)}"
    page = written(tmp_path, tmp_path / "mine.json", f"{link}:noise")
    stops, deltas = dict(stops_in(page, 0)), sorted([*KNOBS["delta"].values, 0.03])
    assert [data["stage"]["frames"][-1]["samples"] for data in stops.values()] == [
        run(mine.problem(), seed=mine.seed, delta=delta).samples for delta in deltas
    ]
    assert [label for label in stops if "changed" not in label] == ["3% (as set)"]
    second = page["lessons"][1]
    knob = second["steps"][0]["control"]["label"]
    assert (second["title"], knob) == ("Two steps", "Noise σ")


def test_chosen_lessons_come_first_and_then_scenarios_in_her_own_words(tmp_path):
    own = ["--add", "two steps:none", "Week **7**", "Look at <b>this</b>.\nThen that."]
    page = written(tmp_path, "--only", f"2,{LESSON_NAMES[0]}", *own, "--title", "Bandits")
    assert [lesson["name"] for lesson in page["lessons"]] == [*LESSON_NAMES[1::-1], "own"]
    (step,) = page["lessons"][2]["steps"]
    assert (step["title"], step["control"], page["title"]) == ("Week **7**", None, "Bandits")
    assert step["words"] == ["Look at <b>this</b>.", "Then that."]


def test_no_two_chapters_are_given_one_name():
    draft = Course()
    for seed in range(1, 4):
        draft = draft.adding(Chapter(Scenario(seed=seed)))
    assert [each.title for each in draft.chapters] == ["5 arms", "5 arms (2)", "5 arms (3)"]
    first, second, third = draft.chapters
    assert draft.moving(third.key, 0).without(first.key).chapters == (third, second)
    for typed, given in (("5 arms (3)", "5 arms (3) (2)"), (" ", "5 arms (2)"), ("Mine", "Mine")):
        assert draft.editing(second.key, title=typed).chapters[1].title == given
    twin = Chapter(STEPS, title="x" * 200)
    assert len({each.title for each in Course().adding(twin).adding(twin).chapters}) == 2


def test_a_browser_is_given_all_of_a_draft_but_what_came_from_her_data():
    own = Chapter(STEPS, "noise", "Mine", "Words")
    draft = Course(LESSON_NAMES[1:], (own, Chapter(STEPS.changed(fitted=True))), "Bandits")
    assert read_draft(draft_text(draft)) == replace(draft, chapters=(own,))
    for damaged in ("[]", "{", '{"chapters": [{}]}'):
        with pytest.raises(ValueError):  # noqa: PT011
            read_draft(damaged)


@pytest.mark.parametrize("output", ["mine.json", "./folder/../mine.json", "link.html"])
def test_the_command_never_overwrites_its_input(output, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()
    (tmp_path / "mine.json").write_text(to_json(STEPS), encoding="utf-8")
    (tmp_path / "link.html").hardlink_to("mine.json")
    with pytest.raises(SystemExit):
        main(["mine.json:noise", "-o", output])
    assert "would overwrite" in capsys.readouterr().err
    assert (tmp_path / "mine.json").read_text(encoding="utf-8") == to_json(STEPS)


@pytest.mark.parametrize("knob", KNOBS)
def test_a_knob_at_its_reading_leaves_the_problem_as_it_was(knob):
    scenario = Scenario(strength=0.4, delta=0.02, noise=0.3)
    turned = KNOBS[knob].turn(scenario, KNOBS[knob].reading(scenario))
    assert turned.problem().target_means == pytest.approx(scenario.problem().target_means)
    assert (turned.strength, turned.delta, turned.noise) == (0.4, 0.02, 0.3)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["drug"], "not a file, a link or a preset"),
        (["drugs:noise"], "no knob 'noise'"),
        (["drugs"] * 13, "1 to 12 scenarios"),
        (["two steps:none"], "0.1 MB at most"),
        (["--only", "99"], "a lesson must be one of"),
        (["--lessons", "moments"], "Choose lessons with --only moments"),
        ([], "give --lessons, or at least one scenario"),
    ],
)
def test_the_command_says_why_it_wrote_nothing(entries, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(course, "MAX_MEGABYTES_OF_SCENARIOS", 0.1)
    with pytest.raises(SystemExit):
        main([*entries, "-o", str(tmp_path / "course.html")])
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
