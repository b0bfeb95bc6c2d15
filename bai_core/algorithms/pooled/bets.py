"""All the bets of one round of `pooled`, fixed before its batch is drawn."""

from collections.abc import Callable
from dataclasses import dataclass

from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.allocation import Forecast
from bai_core.algorithms.pooled.bounded_bets import bounded_gains
from bai_core.algorithms.pooled.duels import Duels
from bai_core.algorithms.pooled.gaussian_bets import gaussian_gains
from bai_core.algorithms.pooled.hedges import choose_hedges
from bai_core.algorithms.pooled.moment_bets import (
    ROUNDING,
    ContextBets,
    centred_moments,
    plan_moment_bets,
    scaled_widths,
)
from bai_core.algorithms.pooled.wealth import choose_reserve
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats


@dataclass(frozen=True, eq=False)
class Bets:
    arms: Bools
    champion: int
    on_moments: ContextBets
    reserve: Floats  # (P,): for the gamblers on moments
    duels: Duels
    slack_duels: Duels | None
    hedge: ContextBets | None  # placed with every duel, whose weights are damped to match
    payout: Callable[[Duels, Tally], Floats]

    @classmethod
    def plan(
        cls,
        view: View,
        forecast: Forecast,
        shares: Floats,
        effects: Floats,
        normalised: bool = True,
    ) -> "Bets":
        """`shares`, (K,), are each arm's exact part of the batch, or for yes/no its chance.

        Unless the weights are `normalised` under the true source, no bet relies on their mean.
        """
        candidates, past, arms = forecast.candidates, forecast.past, forecast.arms
        hedges, hedge, damped = choose_hedges(forecast), None, candidates
        if normalised and hedges.any():
            hedge = ContextBets(candidates, hedges[:, None], hedges, ROUNDING * hedges)
            damped = candidates.damped(hedges)
        terms = view, damped, forecast.model, forecast.row, shares[arms], effects
        return cls(
            arms,
            forecast.champion,
            plan_moment_bets(
                candidates, centred_moments(view), past, normalised, scaled_widths(view)
            ),
            choose_reserve(past.size, candidates.peaks),
            Duels.plan(*terms),
            Duels.plan(*terms, forecast.slack) if forecast.slack > 0 else None,
            hedge,
            bounded_gains if view.bernoulli else gaussian_gains,
        )

    def gains(self, duels: Duels, fresh: Tally) -> Floats:
        """The log of what each of `duels` pays together with its hedge: (rungs, live arms, P)."""
        gains = self.payout(duels, fresh.only(self.arms))
        if self.hedge is not None:
            gains += self.hedge.gains(fresh.contexts)
            gains[:, duels.champion] = 0
        return gains
