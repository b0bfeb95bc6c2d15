"""An experiment as JSON. Raise VERSION with any change to what a stored number means."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

import numpy as np

from bai_core.algorithms.pooled.wealth import Ladder, Wealth
from bai_core.algorithms.tally import Tally
from bai_core.live.design import Design
from bai_core.live.learner import Learner
from bai_core.live.observations import Ledger

FORMAT = "bai-lab experiment"
# Version 2 adds widths, and numbers as names. An experiment with neither is still written as 1.
VERSION = 2


def to_json(learner: Learner, ledger: Ledger) -> str:
    hypotheses = learner.hypotheses
    design = asdict(learner.design)
    if not learner.design.within.any():
        del design["within"]
    state = {
        "design": design,
        "ledger": asdict(ledger),
        "status": learner.status,
        "arm": learner.arm,
        "chances": learner.chances,
        "past": asdict(learner.past),
        "fresh": asdict(learner.fresh),
        "boxes": learner.region.boxes,
        "evidence": hypotheses.evidence,
        "moment_wealth": asdict(hypotheses.moment_wealth),
        "arm_wealth": asdict(hypotheses.arm_wealth),
        "slack_wealth": [[arm, asdict(each)] for arm, each in hypotheses.slack_wealth.items()],
    }
    heading = {"format": FORMAT, "version": _version(design), "checksum": _checksum(state)}
    return _text(heading | state)


def _version(design: dict[str, Any]) -> int:
    named = all(isinstance(arm, str) for arm in design["arms"])
    return 1 if named and "within" not in design else VERSION


def from_json(text: str | bytes) -> tuple[Learner, Ledger]:
    try:
        state = json.loads(text)
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"this is not a saved experiment: {error}") from None
    if not isinstance(state, dict) or state.pop("format", None) != FORMAT:
        raise ValueError("this is not a saved experiment: it was not written by to_json")
    if (version := state.pop("version", None)) not in range(1, VERSION + 1):
        raise ValueError(
            f"this experiment was saved in format {version!r:.20}, and this version of bai-lab "
            f"reads up to format {VERSION}"
        )
    # Wealth won under one δ, range or moment says nothing under another.
    if state.pop("checksum", None) != _checksum(state) or version != _version(state["design"]):
        raise ValueError(
            f"this experiment, in format {version}, has been changed or damaged since it was saved"
        )
    ledger = state["ledger"]
    return _learner(state), Ledger(**ledger | {"waiting": np.array(ledger["waiting"])})


def _learner(state: dict[str, Any]) -> Learner:
    learner = Learner(Design.checked(**state["design"]))
    learner.status, learner.arm = state["status"], state["arm"]
    learner.chances = np.array(state["chances"], float)
    learner.past, learner.fresh = Tally(**_arrays(state["past"])), Tally(**_arrays(state["fresh"]))
    learner.place(np.array(state["boxes"], float))
    hypotheses = learner.hypotheses
    hypotheses.evidence = np.array(state["evidence"], float)
    hypotheses.moment_wealth = Wealth(**_arrays(state["moment_wealth"]))
    hypotheses.arm_wealth = Ladder(**_arrays(state["arm_wealth"]))
    hypotheses.slack_wealth = {arm: Ladder(**_arrays(each)) for arm, each in state["slack_wealth"]}
    return learner


def _arrays(fields: dict[str, Any]) -> dict[str, Any]:
    return {k: np.array(v, float) if isinstance(v, list) else v for k, v in fields.items()}


def _text(value: object) -> str:
    return json.dumps(value, default=np.ndarray.tolist, separators=(",", ":"), allow_nan=False)


def _checksum(state: dict[str, Any]) -> str:
    """The same after a database or formatter has reordered the keys, or written 1.0 as 1."""
    plain = json.loads(_text(state), parse_int=float, parse_float=lambda text: float(text) + 0.0)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:16]
