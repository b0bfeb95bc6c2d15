"""Colours that share a chart stay apart under simulated colour blindness (Machado's model)."""

import math
from itertools import combinations

import numpy as np
import pytest
from colorspacious import cspace_convert

from bai_ui.look import theme

# In CAM02-UCS, where about 1 is just noticeable side by side.
APART = 10
TOGETHER = {
    "arms": [*theme.ARMS, theme.ELIMINATED],
    "algorithms": [*theme.ALGORITHMS.values(), *theme.PRINTED.values()],
    "populations": [theme.SOURCE, theme.TARGET, theme.CONTEXTS, theme.ARM_PULLS],
}


def seen(colour, deficiency):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    if deficiency:
        eye = {"name": "sRGB1+CVD", "cvd_type": deficiency, "severity": 100}
        rgb = cspace_convert(rgb, eye, "sRGB1").clip(0, 1)
    return cspace_convert(rgb, "sRGB1", "CAM02-UCS")


def confused(colours, deficiency):
    pairs = combinations(colours, 2)
    return [(a, b) for a, b in pairs if math.dist(seen(a, deficiency), seen(b, deficiency)) < APART]


@pytest.mark.parametrize("deficiency", [None, "protanomaly", "deuteranomaly", "tritanomaly"])
@pytest.mark.parametrize("group", TOGETHER)
def test_no_two_are_confused(group, deficiency):
    assert confused(TOGETHER[group], deficiency) == []


def test_the_simulation_confuses_a_red_and_a_green():
    pair = ["#d62728", "#2c8a2c"]
    assert confused(pair, "deuteranomaly")
    assert not confused(pair, None)
