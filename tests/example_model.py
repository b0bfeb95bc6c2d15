"""What her example should hold after any edit, kept in dictionaries by name and nothing else."""

from itertools import count

import pytest


class Model:
    def __init__(self, scenario):
        self.arms, self.groups = list(scenario.names), list(scenario.groups)
        self.numbers = numbers_of(scenario)
        self.placed = bool(scenario.positions)
        self.listed = [f"candidate {n}" for n in range(len(scenario.candidates))]
        self.true = scenario.true_candidate
        self.serial = count(1)

    def edit(self, rng):
        """Make one random edit. Returns its verb, "arms" or "groups", a name, and what it needs."""
        axis = rng.choice(["arms", "groups"] if self.groups else ["arms"])
        names = getattr(self, axis)
        name, new = rng.choice(names), f"{axis[0].upper()}{next(self.serial)}"
        verbs = ["rename", "move", "swap names"] + ["remove"] * (len(names) > 2)
        verb = rng.choice(verbs + ["add"] * (len(names) < 5 and bool(self.groups)))
        other = rng.choice([each for each in names if each != name])
        if verb == "remove":
            names.remove(name)
            self.numbers = {key: n for key, n in self.numbers.items() if name not in key}
            return verb, axis, name, None
        if verb == "move":
            place = names.index(name)
            step = rng.choice([s for s in (-1, 1) if 0 <= place + s < len(names)])
            names.insert(place + step, names.pop(place))
            return verb, axis, name, step
        if verb == "add":
            rows = ["source", "target", *["position"] * self.placed, *self.arms, *self.listed]
            keys = [(new, g) for g in self.groups] if axis == "arms" else [(r, new) for r in rows]
            self.numbers |= {key: rng.randrange(1, 999) / 10 for key in keys}
            if axis == "groups" and self.true is not None:
                self.numbers[self.listed[self.true], new] = self.numbers["target", new]
            names.append(new)
            return verb, axis, new, [self.numbers[key] for key in keys]
        renamed = {name: new} if verb == "rename" else {name: other, other: name}
        names[:] = [renamed.get(each, each) for each in names]
        self.numbers = {
            tuple(renamed.get(part, part) for part in key): n for key, n in self.numbers.items()
        }
        return "rename", axis, name, renamed

    def check(self, scenario):
        assert (list(scenario.names), list(scenario.groups)) == (self.arms, self.groups)
        assert numbers_of(scenario) == pytest.approx(self.numbers, rel=1e-12, abs=1e-12)


def numbers_of(scenario):
    """In her units, by (row, subgroup). Over a range, each arm's outcome in some of the cells."""
    units, story = scenario.units, scenario.story
    rows = dict(zip(scenario.names, units.zero + units.scale * scenario.rewards(), strict=True))
    if not scenario.groups:
        return {(arm, cell): row[cell] for arm, row in rows.items() for cell in range(0, 200, 9)}
    rows |= {"source": scenario.source.values, "target": scenario.target.values}
    rows |= {f"candidate {n}": shares for n, shares in enumerate(scenario.candidates)}
    if scenario.positions:
        rows["position"] = [story.low + (story.high - story.low) * x for x in scenario.positions]
    return {
        (name, group): number
        for name, row in rows.items()
        for group, number in zip(scenario.groups, row, strict=True)
    }
