"""Two runs in one sentence: what was changed, and what that cost."""

from dataclasses import fields

from bai_core.algorithms import ALGORITHMS
from bai_core.scenarios.scenario import Scenario
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant

_WORDS_ONLY = ("story", "units", "arm_names", "fitted")
_SIZES = {"delta": "δ", "noise": "Noise", "slack": "A slack", "budget": "A budget"}
_CHANGES = {
    "source": "Changing {story.source}",
    "target": "Changing {story.target}",
    "arms": "Changing the options",
    "moments": "Changing what is known",
    "flags": "Changing the flag",
    "survey": "Changing the survey",
    "strength": "Changing the strength of what is known",
    "family": "Changing the family of weights",
    "constants": "Changing the constants",
    "noise": "Changing the noise",
    "slack": "Changing the slack",
    "seed": "Another seed",
}
_NUMBERS = {"2": "two", "3": "three", "4": "four", "5": "five", "10": "ten", "100": "a hundred"}


def comparison(pinned: Study, now: Study) -> str:
    change = _change(pinned.scenario, now.scenario)
    if change is None:
        return "This run is pinned. Change anything, and see the two side by side."
    old, new = pinned.result, now.result
    if "budget" in (old.status, new.status) or not (old.samples and new.samples):
        how = {"budget": "ran out of budget"}
        ends = [f"{how.get(r.status, 'stopped')} after {amount(r.samples)}" for r in (new, old)]
        return f"This run {ends[0]} samples, and the pinned one {ends[1]}."
    answer = now.scenario.names[new.arm]
    differs = answer != pinned.scenario.names[old.arm]
    return f"{change} {_cost(new.samples / old.samples)}{f', and chose {answer}' * differs}."


def _change(old: Scenario, new: Scenario) -> str | None:
    names = [field.name for field in fields(old) if field.name not in _WORDS_ONLY]
    changed = [name for name in names if getattr(old, name) != getattr(new, name)]
    if changed == ["flags", "survey"]:  # one width takes the other's place
        changed = ["survey" if new.survey else "flags"]
    if len(changed) != 1:
        return "These changes" if changed else None
    name = changed[0]
    before, after = getattr(old, name), getattr(new, name)
    if name == "algorithm":
        return f"{ALGORITHMS[after].title} in place of {ALGORITHMS[before].title}"
    if name in _SIZES and all(not isinstance(v, str) and v > 0 for v in (before, after)):
        factor = significant(max(after / before, before / after))
        way = "larger" if after > before else "smaller"
        return f"{_SIZES[name]} {_NUMBERS.get(factor, factor)} times {way}"
    return _CHANGES.get(name, "This change").format(story=new.story)


def _cost(ratio: float) -> str:
    if ratio == 1:
        return "took the same number of samples"
    if ratio >= 2:
        return f"cost {significant(ratio, 2)} times as many samples"
    if ratio <= 0.5:
        return f"took {significant(1 / ratio, 2)} times fewer samples"
    if ratio > 1:
        return f"cost {percent(ratio - 1)} more samples"
    return f"saved {percent(1 - ratio)} of the samples"
