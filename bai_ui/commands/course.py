"""The `bai-course` command."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from bai_core import PRESETS, Scenario, from_json, from_token
from bai_core.console import print_any_text
from bai_core.studies.knobs import KNOBS
from bai_ui.exports.course import DEFAULT_KNOB, LESSON_NAMES, Chapter, Course, course_html
from bai_ui.exports.lessons import DEFAULT_TITLE


def main(arguments: Sequence[str] | None = None) -> None:
    print_any_text()
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if not (options.entries or options.add or options.lessons or options.only):
        parser.error("give --lessons, or at least one scenario")
    try:
        course = Course(_lessons(options.lessons, options.only), (), options.title)
        for entry, title, paragraph in [*((e, "", "") for e in options.entries), *options.add]:
            chapter = _chapter(entry, options.output)
            course = course.adding(replace(chapter, title=title, paragraph=paragraph))
        if not options.output.parent.is_dir():
            raise ValueError(f"there is no folder {options.output.parent}")
        print("Working out every step and every stop of each slider…", flush=True)
        size = options.output.write_bytes(course_html(course).encode())
    except (ValueError, OSError) as error:
        parser.exit(1, f"bai-course: {error}\n")
    print(f"Wrote {options.output}, {size / 1e6:.1f} MB")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bai-course",
        description="Write one HTML file that plays lessons and scenarios with no server.",
        epilog=f"Lessons: {', '.join(LESSON_NAMES)}. Presets: {', '.join(PRESETS)}. "
        f"Knobs: {', '.join(KNOBS)}.",
    )
    parser.add_argument(
        "entries",
        nargs="*",
        metavar="SCENARIO[:KNOB]",
        help="a preset, a scenario file or a link, and the knob for its slider "
        f"({DEFAULT_KNOB} unless given, or none)",
    )
    parser.add_argument("--lessons", action="store_true", help="put all the lessons first")
    parser.add_argument(
        "--only", metavar="LESSON,…", help="just these lessons, by name or number, in this order"
    )
    parser.add_argument(
        "--add",
        nargs=3,
        action="append",
        default=[],
        metavar=("SCENARIO[:KNOB]", "TITLE", "PARAGRAPH"),
        help="a scenario with words of your own. Give it once for each",
    )
    parser.add_argument("-o", "--output", type=Path, default=Path("course.html"), metavar="FILE")
    parser.add_argument("--title", default=DEFAULT_TITLE, help="of the whole course")
    return parser


def _lessons(every: bool, only: str | None) -> tuple[str, ...]:
    if only is None:
        return LESSON_NAMES if every else ()
    numbered = {str(number): name for number, name in enumerate(LESSON_NAMES, 1)}
    return tuple(numbered.get(word, word) for word in only.lower().replace(",", " ").split())


def _chapter(entry: str, output: Path) -> Chapter:
    source, _, knob = entry.rpartition(":")
    # Links and Windows paths have colons of their own.
    if not (source and knob.isalpha()):
        source, knob = entry, DEFAULT_KNOB
    try:
        return Chapter(_scenario(source, output), None if knob == "none" else knob)
    except ValueError as error:
        raise ValueError(f"{source:.60}: {error}") from None


def _scenario(source: str, output: Path) -> Scenario:
    if source.lower() in PRESETS:
        return PRESETS[source.lower()].scenario
    if tokens := parse_qs(urlsplit(source).query).get("s"):
        return from_token(tokens[0])
    if source.lower() in LESSON_NAMES and not Path(source).exists():
        raise ValueError(f"that is a lesson. Choose lessons with --only {source}")
    if not Path(source).is_file():
        raise ValueError(f"not a file, a link or a preset. The presets are {', '.join(PRESETS)}")
    if output.exists() and output.samefile(source):
        raise ValueError("the page would overwrite this scenario. Give -o another name")
    return from_json(Path(source).read_bytes())


if __name__ == "__main__":
    main()
