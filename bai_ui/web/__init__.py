"""Styles and JavaScript modules. `scripts/bundle` builds the modules into built/."""

from functools import cache
from pathlib import Path


@cache
def web_file(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def built_names() -> list[str]:
    return [path.stem for path in Path(__file__).with_name("built").glob("*.js")]
