"""Putting text on the page: symbols get their meaning on hover, and users' text stays text."""

import html
import re

import streamlit as st

GLOSSARY = {
    "H_ν": "Difficulty: roughly the samples needed to find α and tell the arms apart",
    "P_S": "Source population: where the samples come from",
    "P_T": "Target population: where the chosen arm must be best",
    "μ_S": "Mean context in the source population",
    "μ_T": "Mean context in the target population",
    "A_t": "The arms still in play in round t",
    "R_t": "The guesses α still in play in round t",
    "ε_t": "Tolerance of round t, which shrinks by √2 each round",
    "moments": "Known averages over the target, such as its mean age",
    "bare contexts": "Contexts drawn with no arm pulled, used to test each α against the moments",
    "α*": "The true α: the one whose weights turn the source into the target",
    "g*": "The true weight: a context's share of the target over its share of the source",
    "∇̂": "Estimated misfit: how far an α misses the known moments on this round's samples",
    "Δ̂": "Estimated gap: how far an arm trails the leader, at the α kindest to it",
    "α": "A guess at how to reweight source samples so that they look like the target",
    "∇": "Misfit: how far an α misses the known moments",
    "Δ": "Gap: how far an arm's mean trails the best arm's",
    "δ": "Risk: the largest chance of a wrong answer that we accept",
    "ε": "Precision: how closely an α must match the moments to stay plausible",
    "τ": "Sampling time: every arm pull and bare context that a run used",
    "ξ": "Slack: any arm this close to the best counts as right",
    "σ": "Noise: the standard deviation of a reward round its mean",
    "β": "The paper's smoothness exponent for the weights",
}
_SYMBOLS = re.compile("|".join(map(re.escape, GLOSSARY)))


def rich(text: str) -> str:
    """HTML for plain `text`, with true subscripts and each symbol explained on hover."""

    def explain(match: re.Match[str]) -> str:
        base, _, subscript = match[0].partition("_")
        symbol = f"{base}<sub>{subscript}</sub>" if subscript else base
        return f'<abbr title="{html.escape(GLOSSARY[match[0]])}">{symbol}</abbr>'

    return _SYMBOLS.sub(explain, html.escape(text))


def say(text: str, style: str = "plain") -> None:
    """A paragraph of plain text, safe for users' labels. Styles are defined in web/page.css.

    They are headline, heading, lead, plain, note, and the boxes good, warning and problem.
    """
    tag = {"headline": "h1", "heading": "h2"}.get(style, "p")
    role = ' role="alert"' if style == "problem" else ""
    st.html(f'<{tag} class="say {style}"{role}>{rich(text)}</{tag}>')


def markdown_text(text: str) -> str:
    """`text` made literal for a Streamlit label or message, which would read it as Markdown."""
    # The word joiner stops Streamlit from turning addresses and :names: into links and icons.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", lambda m: f"\\{m[0]}", " ".join(text.split()))
    return re.sub(r"(?<=[:@])|(?<=www)", "\u2060", escaped)


def chart_text(text: str) -> str:
    """`text` made literal for Plotly, which would read tags and %{templates} in it."""
    return html.escape(text, quote=False).replace("%{", "%&#123;").replace("$", "&#36;")
