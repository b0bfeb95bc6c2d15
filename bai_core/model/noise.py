"""How a reward scatters round its mean: by Gaussian noise of a given σ, or as a yes or a no."""

from typing import Final, Literal

from bai_core.arrays import as_number

BERNOULLI: Final = "bernoulli"
GAUSSIAN: Final = "gaussian"
NOISES = (GAUSSIAN, BERNOULLI)

Noise = float | Literal["bernoulli"]


class Noisy:
    """The questions that a problem, a view of it and a scenario all answer about `noise`."""

    noise: Noise

    @property
    def bernoulli(self) -> bool:
        """Whether each reward is one end of the reward range or the other."""
        return self.noise == BERNOULLI

    @property
    def noise_kind(self) -> str:
        """One of NOISES."""
        return BERNOULLI if self.bernoulli else GAUSSIAN

    @property
    def sigma(self) -> float:
        """The sd of the Gaussian noise added to a value in the reward range. Yes/no adds none."""
        return 0.0 if isinstance(self.noise, str) else self.noise


def as_noise(value: object, largest: float) -> Noise:
    if not isinstance(value, str):
        return as_number("noise", value, 0, largest)
    if value != BERNOULLI:
        raise ValueError(f'noise must be a number or "{BERNOULLI}", got {value!r:.40}')
    return BERNOULLI
