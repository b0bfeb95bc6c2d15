"""The nearest source, and the nearest rewards, that meet linear constraints. Many at once."""

from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats

_MAX_STEPS = 60


def nearest_sources(
    source: Floats, rows: Floats, required: Floats, ceiling: float, give: Floats | float = 0.0
) -> Floats:
    """For each stack of `rows` (J, m, n), the q of least KL(source‖q) with rows·q = `required`.

    The first row is all ones. The last may miss by e at a price of e²/(2·`give`). This is
    empirical likelihood, by primal-dual Newton steps. It gives NaN where the cost is shown to
    pass `ceiling`, and can give a q that misses where none exists, so the caller must check.
    """
    count, size, _ = rows.shape
    found = np.full((count, len(source)), np.nan)
    going, give = np.arange(count), np.broadcast_to(give, count)
    required = np.broadcast_to(required, (count, size))
    multipliers = np.tile(np.eye(size)[0], (count, 1))
    # At the optimum, source/q is multipliers·rows. Here that is `ratio`.
    q, ratio = np.tile(source, (count, 1)), np.ones_like(found)
    for _ in range(_MAX_STEPS):
        aim, metric = source / ratio, q / ratio
        errors = (rows @ aim[:, :, None])[:, :, 0] - required
        errors[:, -1] -= give * multipliers[:, -1]
        curvature = (rows * metric[:, None]) @ rows.transpose(0, 2, 1)
        curvature[:, -1, -1] += give
        step = solve(curvature, errors[:, :, None])[:, :, 0]
        ratio_step = (step[:, None] @ rows)[:, 0]
        q_step = aim - q - metric * ratio_step
        change = q_step / q
        q = q + _stride(change) * q_step
        stride = _stride(ratio_step / ratio)
        ratio, multipliers = ratio + stride * ratio_step, multipliers + stride * step

        found[going] = q
        least = np.log(ratio) @ source + 1 - (multipliers * required).sum(axis=1)
        hopeful = least - give * multipliers[:, -1] ** 2 / 2 <= ceiling + 1e-12
        found[going[~hopeful]] = np.nan
        more = hopeful & (np.abs(change).max(axis=1) > 1e-3)
        if not more.any():
            break
        if not more.all():
            going, rows, required, give, multipliers, q, ratio = (
                array[more] for array in (going, rows, required, give, multipliers, q, ratio)
            )
    return found


def _stride(change: Floats) -> Floats:
    """The share of a step, given as relative changes, that keeps every entry positive."""
    return 1 / np.maximum(-change.min(axis=1, keepdims=True) / 0.99, 1.0)


def solve(grams: Floats, sides: Floats) -> Floats:
    """grams⁻¹·sides for Gram matrices (J, m, m) whose rows may repeat one another or vanish."""
    scale = np.sqrt(np.einsum("jii->ji", grams))[:, :, None] + 1e-150
    balanced = np.nan_to_num(grams / scale / scale.transpose(0, 2, 1), posinf=0.0, neginf=0.0)
    return np.linalg.solve(balanced + 1e-13 * np.eye(grams.shape[1]), sides / scale) / scale


class Pushed(NamedTuple):
    rewards: Floats  # (2, J, n)
    force: Floats  # (J,): the price of closing the gap a little more
    give: Floats  # (J,): how fast the gap closes as the force grows


def nearest_rewards(
    rewards: Floats, sigma: float | None, target: Floats, pulls: Floats, margin: Floats
) -> Pushed:
    """Lower `rewards[0]` and raise `rewards[1]` until the second leads under `target` (J, n).

    The change is the one of least Σ pulls·KL, with `pulls` (2, J, n) the chance of seeing each arm
    in each cell. The lead ends between `margin` and three times that, or at what it was if more.
    """
    # The best arm's shortfall from 1 rises as the rival's reward does.
    start, leverage = np.stack([1 - rewards[0], rewards[1]]), target / pulls
    force, low, high = np.zeros(len(target)), np.zeros(len(target)), np.full(len(target), np.inf)
    behind = (target * (rewards[0] - rewards[1])).sum(axis=1) + 2 * margin
    for _ in range(_MAX_STEPS):
        rise, slope = _rise(start, force[:, None] * leverage, sigma)
        left = behind - (target * rise).sum(axis=(0, 2))
        give = (target * slope * leverage).sum(axis=(0, 2))
        going = (np.abs(left) > margin) & (behind > margin)
        if sigma == 0 or not going.any():
            break
        low, high = np.where(left > 0, force, low), np.where(left > 0, high, force)
        newton = force + left / give
        wide = np.maximum(16 * force, 1 / leverage.max(axis=(0, 2)))
        halfway = np.where(low > 0, np.sqrt(low * high), high / 16)
        fallback = np.where(np.isinf(high), wide, halfway)
        force = np.where(going, np.where((low < newton) & (newton < high), newton, fallback), force)
    return Pushed((rewards + rise * [[[-1]], [[1]]]).clip(0, 1), force, give)


def _rise(means: Floats, push: Floats, sigma: float | None) -> tuple[Floats, Floats]:
    """How far each mean rises before the slope of its KL reaches `push`, and the rate of that."""
    if sigma is not None:
        free, room = sigma**2 * push, 1 - means
        return np.minimum(free, room), np.where(free < room, sigma**2, 0.0)
    # The new chance r solves r − mean = push·r·(1 − r).
    root = np.sqrt((1 - push) ** 2 + 4 * push * means) + 1e-300
    new = np.where(push > 1, (push - 1 + root) / (2 * push), 2 * means / (1 - push + root))
    return new - means, new * (1 - new) / root
