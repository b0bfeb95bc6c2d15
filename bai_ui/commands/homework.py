"""The `bai-homework` command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from bai_core.console import print_any_text
from bai_core.homework import key
from bai_core.homework.collecting import from_disk
from bai_core.homework.hand_in import HandIn, hand_ins
from bai_core.homework.kinds import KINDS
from bai_core.homework.marking import mark
from bai_core.homework.setting import DEFAULT_TITLE, Homework, set_homework
from bai_core.messages import counted
from bai_ui.exports.homework import NOT_PREVENTED, homework_html
from bai_ui.exports.solutions import OPENING, solutions
from bai_ui.exports.spreadsheet import csv_bytes

_GRADEBOOK = "student,total,out of,".encode("utf-8-sig")


def main(arguments: Sequence[str] | None = None) -> int:
    print_any_text()
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except ValueError as error:
        print(f"bai-homework: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"bai-homework: {error.filename or 'a file'}: {error.strerror}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bai-homework",
        description="Set homework, and mark it.",
        epilog=" ".join(NOT_PREVENTED),
    )
    commands = parser.add_subparsers(required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], output: str, purpose: str
    ) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        made.set_defaults(run=run)
        made.add_argument(
            "-o", "--output", type=Path, default=Path(output), metavar="FILE", help=f"({output})"
        )
        made.add_argument(
            "--force", action="store_true", help="replace files, but never a key or a hand-in"
        )
        return made

    setting = command("set", _set, "homework.html", "write a page for students, and its key")
    setting.add_argument(
        "--key", type=Path, default=Path("key.json"), metavar="FILE", help="to keep (key.json)"
    )
    setting.add_argument("--title", default=DEFAULT_TITLE, help="at the head of the page")
    setting.add_argument(
        "--questions",
        nargs="+",
        default=list(KINDS),
        metavar="KIND",
        help=f"in order, from {', '.join(KINDS)} (all)",
    )
    setting.add_argument("--seed", help="for the same numbers again. Keep it as secret as the key")

    marking = command("mark", _mark, "marks.csv", "write a gradebook, and worked solutions")
    marking.add_argument("key", type=Path, metavar="KEY")
    marking.add_argument(
        "hand_ins", type=Path, nargs="+", metavar="HAND-INS", help="files, folders or zips"
    )
    marking.add_argument(
        "--solutions", type=Path, metavar="FOLDER", help="(marks-solutions, beside marks.csv)"
    )

    page = command("page", _page, "homework.html", "write the page of a key again")
    page.add_argument("key", type=Path, metavar="KEY")
    return parser


def _set(options: argparse.Namespace) -> None:
    homework = set_homework(options.title, options.questions, options.seed)
    # Some file systems ignore case.
    if str(options.key.resolve()).casefold() == str(options.output.resolve()).casefold():
        raise ValueError("the page and the key need two different files")
    page = homework_html(homework).encode()
    _write({options.key: key.key_bytes(homework), options.output: page}, options.force)
    sizes = counted(len(homework.variants[0]), "question"), len(homework.variants)
    print(f"Homework {homework.code}: {sizes[0]}, in {sizes[1]} variants.")
    print(f"Give students {options.output}.")
    print(f"Keep {options.key} to yourself: it holds the answers, and marking needs it.")
    if options.seed is not None:
        print("Anyone who guesses the seed can make that key too.")


def _page(options: argparse.Namespace) -> None:
    homework = _open(options.key)
    _write({options.output: homework_html(homework).encode()}, options.force)
    print(f"Wrote {options.output}, the page of homework {homework.code}.")


def _mark(options: argparse.Namespace) -> None:
    homework, output = _open(options.key), options.output
    folder = options.solutions or output.parent / f"{output.stem}-solutions"
    inputs: set[Path] = set()

    def is_ours(name: str, content: object) -> bool:
        """The key and the results of an earlier marking may lie among the hand-ins."""
        path = Path(name).resolve()
        placed = path == output.resolve() or path.parent == folder.resolve()
        if placed and isinstance(content, bytes) and _is_result(content):
            return True
        inputs.add(path)
        return path == options.key.resolve()

    marking = mark(homework, (file for file in from_disk(options.hand_ins) if not is_ours(*file)))
    for notice in marking.notices:
        print(notice)
    if not marking.scripts:
        raise ValueError(f"there is no hand-in for homework {homework.code}. Nothing was written")
    files = {folder / name: page.encode() for name, page in solutions(marking)}
    files[output] = csv_bytes(marking.gradebook())
    if clash := next((path for path in files if path.resolve() in inputs), None):
        raise ValueError(f"{clash} is one of the files to mark. Choose another name")
    _write(files, options.force)
    print(f"Marked {counted(len(marking.scripts), 'student')} into {output}.")
    print(f"Their worked solutions are in {folder}.")


def _open(path: Path) -> Homework:
    try:
        return key.read_key(_opening(path))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(key.MAX_MEGABYTES * 2**20 + 1)


def _is_result(content: bytes) -> bool:
    return content.startswith((_GRADEBOOK, OPENING.encode()))


def _write(files: dict[Path, bytes], force: bool) -> None:
    """Nothing is written until it is clear that nothing will be lost."""
    for path, content in files.items():
        _check_free(path, content, force)
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        path.write_bytes(content)


def _check_free(path: Path, content: bytes, force: bool) -> None:
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Name a file")
    old = _opening(path) if path.is_file() else b""
    if not old or old == content or (_is_result(old) and _is_result(content)):
        return
    if key.is_key(old):
        raise ValueError(
            f"{path} is the key of a homework, which could not be marked without it. Choose "
            "another name, or delete it yourself"
        )
    if any(isinstance(found, HandIn) for found in hand_ins(old)):
        raise ValueError(f"{path} is a student's hand-in. Choose another name")
    if not force:
        raise ValueError(f"{path} exists already. Choose another name, or add --force")


if __name__ == "__main__":
    sys.exit(main())
