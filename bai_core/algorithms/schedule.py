"""TACTIC's sample sizes and tolerances: as printed, and as docs/proofs/tactic.md needs them."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq

from bai_core.algorithms.interface import Options, View
from bai_core.arrays import Floats, Ints


class Plan(NamedTuple):
    """One round's numbers. Arrays hold one entry per run, or have no axis for a single run."""

    pulls: Floats  # per live arm
    contexts: Floats
    arm_tolerance: float
    moment_tolerance: Floats
    centre: float  # taken off each reward before it is weighted
    peak: Floats | None = None  # G, which the printed sizes do not use


def epsilon(t: int) -> float:
    return 2 ** (-t / 2)


def arm_risk(t: int, arm_count: int, delta: float) -> float:
    """log((K − 1)/δ_t), where δ_t = δ/(2t(t + 1))."""
    return math.log(arm_count - 1) + _round_risk(t, delta)


def _round_risk(t: int, delta: float) -> float:
    return math.log(2 * t * (t + 1)) - math.log(delta)


def plan_round(
    view: View, options: Options, t: int, live_arms: int | Ints, peak: float | Floats
) -> Plan:
    """The plan for round t, with |A_t| = `live_arms` and G = `peak`."""
    eps = epsilon(t)
    relative = eps / np.sqrt(np.asarray(live_arms))
    if options.constants == "printed":
        dimension = view.alphas.shape[1]
        log_term = math.log(t / options.delta) - dimension / options.beta * math.log(eps)
        pulls = np.full(relative.shape, np.ceil(2.0**t * log_term))
        return Plan(pulls, pulls * live_arms, eps, relative, 0.0)

    arm_logs = arm_risk(t, view.arm_count, options.delta)
    moment_logs = math.log(2 * len(view.moments)) + _round_risk(t, options.delta)
    # The true weights average 1, so a smaller G only arises once α* is lost.
    peak = np.maximum(peak, 1.0)
    return Plan(
        pulls=np.ceil(peak * arm_logs / arm_rate(eps, view.sigma / view.half_range)),
        contexts=np.ceil(peak * moment_logs / bennett(relative)),
        arm_tolerance=2 * view.half_range * eps,
        moment_tolerance=view.moment_bound * relative,
        centre=view.midpoint,
        peak=peak,
    )


def bennett(x: Floats) -> Floats:
    """h(x) = (1 + x)·log(1 + x) − x, or where that cancels, its lower bound x²/(2 + 2x/3)."""
    return np.where(x > 1e-4, (1 + x) * np.log1p(x) - x, x * x / (2 + 2 * x / 3))


@lru_cache(maxsize=4096)
def arm_rate(eps: float, noise: float) -> float:
    """I = sup_u [2εu − 2ψ(u)] with ψ(u) = exp(u + u²σ²/2) − 1 − u, in units where B = 1."""
    scale = eps / (1 + noise**2)  # ψ′(u) ≥ u·(1 + σ²), so the best u is below this

    def slope(fraction: float) -> float:
        u = fraction * scale
        z = u + (u * noise) ** 2 / 2
        return (math.expm1(z) + u * noise**2 * math.exp(z)) / eps - 1

    u = scale * brentq(slope, 0, 2)
    spread = (u * noise) ** 2 / 2
    z = u + spread
    curvature = math.expm1(z) - z if z > 1e-5 else z * z / 2 * (1 + z)
    return 2 * (u * eps - curvature - spread)
