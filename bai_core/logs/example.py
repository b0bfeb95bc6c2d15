"""A simulated experiment, so that there is something to read without an upload."""

import numpy as np
import pandas as pd

ARMS = ("Video", "Checklist", "Phone call")
# The trial drew mostly phone users; the launch is for an office, where desktops rule.
LOGGED_MIX = {"Phone": 0.65, "Tablet": 0.2, "Desktop": 0.15}
TARGET = {"Phone": 0.15, "Tablet": 0.15, "Desktop": 0.7}
_RATES = np.array([[0.56, 0.45, 0.28], [0.36, 0.47, 0.64], [0.38, 0.35, 0.30]])
_TYPICAL_AGES = np.array([29, 41, 50])


def example_csv(rows: int = 3000, seed: int = 1) -> bytes:
    """Three ways to welcome a new user, assigned at random, and whether the user signed up."""
    random = np.random.default_rng(seed)
    device = random.choice(len(LOGGED_MIX), rows, p=list(LOGGED_MIX.values()))
    arm = random.integers(len(ARMS), size=rows)
    table = {
        "user": np.arange(1, rows + 1),
        "variant": np.array(ARMS)[arm],
        "device": np.array(list(LOGGED_MIX))[device],
        "age": random.normal(_TYPICAL_AGES[device], 8).round().clip(18, 80).astype(int),
        "signed up": np.where(random.random(rows) < _RATES[arm, device], "yes", "no"),
    }
    return pd.DataFrame(table).to_csv(index=False, lineterminator="\n").encode()
