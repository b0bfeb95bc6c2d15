"""Numbers and sentences made small for the journey. web/stage/packing.js unpacks them."""

import base64
import re
from typing import NotRequired, TypedDict

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import qr, solve_triangular

from bai_core.arrays import Floats, Ints

Numbers = list[float | None]
_FIGURE = re.compile(r"(\d(?:[\d,.]*\d)?)")


def numbers(values: ArrayLike, decimals: int = 4) -> Numbers:
    """NaN and infinity, which JSON lacks, become None."""
    array = np.asarray(values, dtype=float).round(decimals)
    return np.where(np.isfinite(array), array, np.array(None)).tolist()


def table(rows: ArrayLike, decimals: int = 4) -> list[Numbers]:
    return [numbers(row, decimals) for row in np.asarray(rows, dtype=float)]


class Packed(TypedDict):
    """A list, or rows of `width`, in base 64: as whole `step`s, or as floats of either size."""

    i2: NotRequired[str]
    step: NotRequired[float]
    f4: NotRequired[str]
    f8: NotRequired[str]
    width: NotRequired[int]


def pack(values: Floats, error: float) -> Packed:
    """In as few bytes as keep each value within `error`."""
    largest = float(np.abs(values[np.isfinite(values)]).max(initial=0))
    step = float(f"{max(largest, 1e-30) / 31_000:.1e}")  # two digits, and still within 16 bits
    packed: Packed
    if step <= 2 * error and np.isfinite(values).all():
        packed = {"i2": _text(np.round(values / step), "i2"), "step": step}
    elif largest * 2.0**-24 <= error:
        packed = {"f4": _text(values, "f4")}
    else:
        packed = {"f8": _text(values, "f8")}
    if values.ndim == 2:
        packed["width"] = values.shape[1]
    return packed


def unpack(packed: Packed) -> Floats:
    kind = next(kind for kind in ("i2", "f4", "f8") if kind in packed)
    data = base64.b64decode(str(packed.get(kind)))
    values = np.frombuffer(data, f"<{kind}").astype(float) * packed.get("step", 1.0)
    return values.reshape(-1, packed["width"]) if "width" in packed else values


def _text(values: Floats, kind: str) -> str:
    return base64.b64encode(values.astype(f"<{kind}").tobytes()).decode()


def fold(rows: Floats, weights: Floats, error: float) -> tuple[Ints, Floats]:
    """A few cells, and shorter rows with `short @ g[cells]` ≈ `rows @ g` for each g of `weights`.

    A family's weights vary so smoothly that those in a dozen cells settle all the rest. This is
    the interpolative decomposition, with each cell counted by the most that any row has there.
    """
    sizes = np.abs(rows).max(axis=0)
    used = np.flatnonzero(sizes) if sizes.any() else np.zeros(1, np.int64)
    sizes = np.where(sizes > 0, sizes, 1.0)[used]
    triangle, order = qr(weights[:, used] * sizes, mode="r", pivoting=True, check_finite=False)
    # What is left out of any one cell is at most the next pivot.
    rank = max(int((np.abs(triangle.diagonal()) > error / np.sqrt(len(used))).sum()), 1)
    if not triangle[0, 0]:
        return used[:1], np.zeros((len(rows), 1))
    mixes = solve_triangular(triangle[:rank, :rank], triangle[:rank], check_finite=False)
    short = (rows[:, used] / sizes)[:, order] @ mixes.T * sizes[order[:rank]]
    return used[order[:rank]], short


class Phrases:
    """Round after round says the same with other figures, so each wording is sent once."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, ...], int] = {}

    def pack(self, sentence: str) -> str:
        """The place of its wording in `wordings`, and then its figures, with spaces between."""
        parts = _FIGURE.split(sentence)
        place = self._places.setdefault(tuple(parts[::2]), len(self._places))
        return " ".join([str(place), *parts[1::2]])

    @property
    def wordings(self) -> list[tuple[str, ...]]:
        return list(self._places)
