"""Putting text on the page: symbols get their meaning on hover, and users' text stays text."""

import html
import re
from typing import Literal

import streamlit as st

from bai_ui.look.glossary import GLOSSARY

_SYMBOLS = re.compile("|".join(map(re.escape, GLOSSARY)))


def rich(text: str) -> str:
    """HTML for plain `text`, with true subscripts and each symbol explained on hover."""

    def explain(match: re.Match[str]) -> str:
        base, _, subscript = match[0].partition("_")
        symbol = f"{base}<sub>{subscript}</sub>" if subscript else base
        return f'<abbr title="{html.escape(GLOSSARY[match[0]])}">{symbol}</abbr>'

    return _SYMBOLS.sub(explain, html.escape(text))


def say(text: str, style: str = "plain", width: Literal["stretch", "content"] = "stretch") -> None:
    """A paragraph of plain text, safe for users' labels. Styles are defined in web/page.css.

    They are headline, heading, subheading, lead, plain, note, and the boxes good, warning and
    problem.
    """
    tag = {"headline": "h1", "heading": "h2"}.get(style, "p")
    role = ' role="alert"' if style == "problem" else ""
    st.html(f'<{tag} class="say {style}"{role}>{rich(text)}</{tag}>', width=width)


def markdown_text(text: str) -> str:
    """`text` made literal for a Streamlit label or message, which would read it as Markdown."""
    # The word joiner stops Streamlit from turning addresses and :names: into links and icons.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", lambda m: f"\\{m[0]}", " ".join(text.split()))
    return re.sub(r"(?<=[:@])|(?<=www)", "\u2060", escaped)
