"""The files in web/, and its modules joined into one script with no build step."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\S+)";\n', re.MULTILINE)


@cache
def web_file(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


@cache
def script(*entries: str) -> str:
    """The entry modules and all that they import, in one scope. Top-level names must differ."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            for dependency in _IMPORT.findall(web_file(name)):
                add(dependency)
            sources[name] = _IMPORT.sub("", web_file(name))

    for entry in entries:
        add(entry)
    return re.sub(r"^export ", "", "\n".join(sources.values()), flags=re.MULTILINE)


def mount(name: str, data: dict[str, Any], *, styled: bool = True, **callbacks: Any) -> None:
    """Show the component whose `mountName` function is in web/name.js. `name` is also its key."""
    component = st.components.v2.component(
        name,
        js=f"{script(f'{name}.js')}\nexport default mount{name.title()};\n",
        css=web_file("base.css") + web_file(f"{name}.css") if styled else None,
    )
    component(key=name, data=data, **callbacks)
