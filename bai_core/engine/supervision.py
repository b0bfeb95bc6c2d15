"""Playing an algorithm that may be anyone's: its draws are counted, and its reports checked."""

import inspect
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bai_core.algorithms.failures import AlgorithmError, described
from bai_core.algorithms.interface import STATUSES, Algorithm, Batch, Options, Round, Spent, View
from bai_core.arrays import Floats, Ints, as_whole, check_choice
from bai_core.engine.sampler import AggregateSampler, BudgetSpentError
from bai_core.engine.sealing import SealedBulkSampler, SealedSampler


class _Endless(BaseException):
    """Not an Exception, so that an algorithm's own `except Exception` cannot swallow it."""


@contextmanager
def _blamed(algorithm: Algorithm, play: Callable[..., object]) -> Iterator[None]:
    """Turn whatever goes wrong inside into an AlgorithmError."""
    try:
        yield
    except _Endless as endless:
        raise AlgorithmError(f"the algorithm “{algorithm.title}” {endless}") from None
    except (Exception, SystemExit) as error:
        play = inspect.unwrap(play)
        play = play.func if isinstance(play, partial) else play
        file = getattr(getattr(play, "__code__", None), "co_filename", None)
        cause = described(error, file)
        raise AlgorithmError(f"the algorithm “{algorithm.title}” failed with {cause}") from error


def supervised(
    algorithm: Algorithm, view: View, sampler: AggregateSampler, options: Options
) -> Iterator[Round]:
    """The algorithm's rounds, each with what the sampler says that it cost."""
    ledger = _Ledger(sampler, view.arm_count, algorithm.max_draws)
    with _blamed(algorithm, algorithm.play):
        try:
            rounds = algorithm.play(view, SealedSampler(ledger), options)
            for number, snapshot in enumerate(rounds, 1):
                if number > algorithm.max_rounds:
                    raise _Endless(_overrun(algorithm.max_rounds, "rounds"))
                _check(snapshot, view)
                yield replace(snapshot, spent=ledger.close_round(), **_plain_numbers(snapshot))
                if snapshot.status is not None:
                    return
        except BudgetSpentError:
            return


def supervised_many(
    algorithm: Algorithm, view: View, sampler: AggregateSampler, options: Options, runs: int
) -> Ints:
    """The algorithm's `play_many` table, once every entry is known to be possible."""
    assert algorithm.play_many is not None
    sealed = SealedBulkSampler(_BulkLedger(sampler, algorithm.max_draws * runs))
    with _blamed(algorithm, algorithm.play_many):
        played = algorithm.play_many(view, sealed, options, runs)
        return _checked_table(played, runs, view.arm_count, sampler.budget)


def _overrun(limit: int, unit: str) -> str:
    return (
        f"had not stopped after {limit:,} {unit}. Let its batches grow as it goes, "
        f"or give it a larger max_{unit}"
    )


class _Ledger:
    """The draws of one run."""

    def __init__(self, sampler: AggregateSampler, arm_count: int, max_draws: int) -> None:
        self._sampler, self._max_draws, self._draws = sampler, max_draws, 0
        self._pulls, self._contexts = np.zeros(arm_count, dtype=np.int64), 0

    @property
    def remaining(self) -> int:
        return self._sampler.remaining

    @cached_property
    def rng(self) -> np.random.Generator:
        return self._sampler.separate_stream()

    def draw(self, pulls: ArrayLike, contexts: float = 0) -> Batch:
        sizes = self._request("pulls", pulls, "contexts", contexts)
        return self._note(self._sampler.draw(sizes, contexts))

    def draw_randomised(self, units: float, chances: ArrayLike) -> Batch:
        shares = self._request("chances", chances, "units", units)
        if not 0 < shares.sum() < np.inf:
            raise ValueError(f"chances must add up to 1, got {shares.sum():g}")
        return self._note(self._sampler.draw_randomised(units, shares))

    def _request(self, name: str, per_arm: ArrayLike, other: str, size: float) -> Floats:
        self._draws += 1
        if self._draws > self._max_draws:
            raise _Endless(_overrun(self._max_draws, "draws"))
        values = np.asarray(per_arm)
        if values.shape != self._pulls.shape or not (values >= 0).all():
            raise ValueError(
                f"{name} must hold a number, 0 or more, for each of the {len(self._pulls)} arms, "
                f"got {values.tolist()!r:.60}"
            )
        if not size >= 0:
            raise ValueError(f"{other} must be 0 or more, got {size}")
        return values

    def _note(self, batch: Batch) -> Batch:
        self._pulls = self._pulls + batch.spent.pulls
        self._contexts += batch.spent.contexts
        return batch

    def close_round(self) -> Spent:
        spent = Spent(self._pulls, self._contexts, self._sampler.budget - self.remaining)
        self._pulls, self._contexts = np.zeros_like(self._pulls), 0
        return spent


class _BulkLedger:
    """The draws of many runs at once."""

    def __init__(self, sampler: AggregateSampler, max_draws: int) -> None:
        self._sampler, self._max_draws, self._draws = sampler, max_draws, 0
        self.budget = sampler.budget

    def pull(self, arms: Ints, pulls: Ints) -> tuple[Ints, Floats]:
        self._count()
        return self._sampler.pull(arms, pulls)

    def contexts(self, counts: Ints) -> Ints:
        self._count()
        return self._sampler.contexts(counts)

    def _count(self) -> None:
        self._draws += 1
        if self._draws > self._max_draws:
            raise _Endless(_overrun(self._max_draws, "draws"))


def _checked_table(played: Any, runs: int, arms: int, budget: int) -> Ints:
    shapes = (runs, 4), (runs, 4 + arms)
    wanted = f"play_many must return numbers of shape {shapes[0]} or {shapes[1]}"
    try:
        table = np.asarray(played)
    except ValueError:
        raise ValueError(f"{wanted}, got rows of unequal length") from None
    if table.dtype.kind not in "iuf":
        raise ValueError(f"{wanted}, got {' '.join(repr(played).split()):.40}")
    if table.shape not in shapes:
        raise ValueError(f"{wanted}, got shape {table.shape}")
    highest = [("arm", arms - 1), ("samples", budget), ("rounds", np.iinfo(np.int32).max)]
    highest += [("status", len(STATUSES) - 1), *[("pulls", budget)] * arms]
    for column, (name, high) in zip(table.T, highest, strict=False):
        fractions = column[column != np.floor(column)] if table.dtype.kind == "f" else ()
        for value in (column.min(), column.max(), *fractions[:1]):
            as_whole(f"play_many's {name}", value.item(), 0, high)
    # In floats, which cannot overflow, with room for their rounding.
    if (table[:, 4:].sum(axis=1, dtype=float) > table[:, 1] * (1 + 1e-12)).any():
        raise ValueError("play_many's pulls must add up to no more than the run's samples")
    return table.astype(np.int64)


def _plain_numbers(snapshot: Round) -> dict[str, Any]:
    """As Python's own, which index a list and go into JSON."""
    kinds = {"t": int, "guess": int, "arm_tolerance": float, "moment_tolerance": float}
    values = {name: getattr(snapshot, name) for name in kinds}
    # An infinite tolerance is as good as none.
    return {
        name: kinds[name](value) if value is not None and math.isfinite(value) else None
        for name, value in values.items()
    }


def _check(snapshot: Round, view: View) -> None:
    """Everything that reads a Round relies on these shapes."""
    if not isinstance(snapshot, Round):
        raise ValueError(f"play must yield a Round each time, got {snapshot!r:.40}")
    arms, d = view.arm_count, view.alphas.shape[1]
    as_whole("Round.guess", snapshot.guess, 0, arms - 1)
    if snapshot.status is not None:
        check_choice("Round.status", snapshot.status, STATUSES)
    columns = max(snapshot.estimates.shape[-1], 1) if np.ndim(snapshot.estimates) else 1
    shapes = {
        "arms_alive": (arms,),
        "estimates": (arms, columns),
        "alphas": (columns, d),
        "kept": (columns,),
        "alphas_alive": (len(view.alphas),),
        "gaps": (arms,),
        "misfit": (columns,),
        "intervals": (arms, 2),
        "evidence": (arms, columns),
        "alpha_evidence": (columns,),
    }
    for name, shape in shapes.items():
        value = getattr(snapshot, name)
        if (value is not None or name in ("arms_alive", "estimates")) and np.shape(value) != shape:
            raise ValueError(f"Round.{name} must have shape {shape}, got {np.shape(value)}")
    for name in ("boxes", "boxes_dropped"):
        value = getattr(snapshot, name)
        if value is not None and value.shape[1:] != (2, d):
            raise ValueError(f"Round.{name} must have shape (count, 2, {d}), got {value.shape}")
