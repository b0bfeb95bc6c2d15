"""Controls that show a value kept elsewhere. Every widget in the app is drawn through here.

Nothing is ever written into a widget. It is drawn with the true value as its default, so it
shows the truth however often the browser mounts it afresh, and a drag or typing under way is
never disturbed. When the value changes by another route, such as Undo or a refusal, a new widget
takes the old one's place. So any change that a widget reports was made by the user's hand.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bai_ui.session import state

Widget = Callable[..., Any]


@dataclass
class Shown:
    """What one widget holds in the browser."""

    key: str
    generation: int
    form: object  # all else that the widget cannot change without being replaced
    first: Any
    value: Any


def _shown(name: str, value: Any, form: object) -> Shown:
    widgets: dict[str, Shown] = st.session_state.setdefault("widgets", {})
    old = widgets.get(name)
    if old is None:
        widgets[name] = Shown(name, 0, form, value, value)
    elif (old.value, old.form) != (value, form):
        generation = old.generation + 1
        widgets[name] = Shown(f"{name}--{generation}", generation, form, value, value)
    return widgets[name]


def _wiring(shown: Shown, on_edit: Callable[[Any], object]) -> dict[str, Any]:
    def report() -> None:
        value = st.session_state.get(shown.key, shown.value)  # a change of page removes it
        if value != shown.value:
            shown.value = value
            on_edit(value)

    return {"key": shown.key, "on_change": report}


def control(
    widget: Widget,
    label: str,
    name: str,
    value: Any,
    on_edit: Callable[[Any], object],
    **options: Any,
) -> Any:
    """Draw a Streamlit `widget` at `value`, which is returned. `name` is unique on the page."""
    choices = list(options.get("options", ()))
    # A browser knows a choice by its text.
    shown = _shown(name, value, list(map(options.get("format_func", str), choices)))
    if widget.__name__ in ("selectbox", "radio"):
        options["index"] = None if value is None else choices.index(value)
    elif widget.__name__ in ("pills", "segmented_control", "multiselect"):
        options["default"] = value
    else:
        options["value"] = value
    widget(label, **_wiring(shown, on_edit), **options)
    return value


def choice(widget: Widget, label: str, name: str, default: Any, **options: Any) -> Any:
    """A control for one of this page's own choices, which the URL keeps under `name`."""
    value = _decode(state.place().get(name), default, options)
    return control(widget, label, name, value, _keeper(name, default), **options)


def _keeper(name: str, default: Any) -> Callable[[Any], None]:
    place = state.place()

    def keep(value: Any) -> None:
        if value == default:
            place.pop(name, None)
        else:
            place[name] = ",".join(map(str, value)) if isinstance(value, list) else str(value)

    return keep


def _decode(text: str | None, default: Any, options: Mapping[str, Any]) -> Any:
    """The choice that `text` names, or `default` if it names none."""
    if text is None:
        return default
    if "min_value" in options:
        try:
            number = type(default)(text)
        except ValueError:
            return default
        return number if options["min_value"] <= number <= options["max_value"] else default
    by_text = {str(option): option for option in options.get("options", (False, True))}
    if isinstance(default, list):
        return [by_text[part] for part in dict.fromkeys(text.split(",")) if part in by_text]
    return by_text.get(text, default)


def tabs(name: str, sections: Mapping[str, Callable[[], None]], once_first: str = "") -> None:
    """Tabs of which only the open one is computed. The URL keeps it under `name`.

    Older links do not name the tab that was `once_first`, so one with other choices opens that.
    """
    titles, place = list(sections), state.place()
    if once_first and place:
        place.setdefault(name, once_first)
    title = _decode(place.get(name), titles[0], {"options": titles})
    keep = _keeper(name, None if once_first else titles[0])
    # A new default would remount these and take the focus, so they keep their first.
    shown = _shown(name, title, state.visit().arrivals)
    handles = st.tabs(titles, default=shown.first, **_wiring(shown, keep))
    with handles[titles.index(title)]:
        sections[title]()


def fold(title: str) -> DeltaGenerator | None:
    """A section to fill if it is open. A folded one is not built, which keeps each rerun short."""
    visit = state.visit()

    def turn(opened: bool) -> None:
        (visit.unfolded.add if opened else visit.unfolded.discard)(title)

    shown = _shown(f"section-{title}", title in visit.unfolded, visit.arrivals)
    section = st.expander(title, expanded=shown.first, **_wiring(shown, turn))
    return section if shown.value else None
