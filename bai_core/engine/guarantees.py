"""Whether a proof covers an algorithm on a problem and, if not, why not."""

from bai_core.algorithms.interface import Algorithm, Status
from bai_core.model.problem import Problem

GUESSES: dict[Status, str] = {
    "budget": "it ran out of budget and guessed",
    "no_fit": "no α matched the moments, so it guessed",
}
FALSE_MOMENT = "it trusted a moment that is not the target's"
FALSE_INTERVAL = "it trusted an interval that misses the target's true moment"


def on_continuum(algorithm: Algorithm, problem: Problem) -> bool:
    """Whether the algorithm searches all of [0, 1]^d, rather than the rows of a table."""
    searchable = problem.continuous and problem.family is not None and problem.family.bounded
    return algorithm.needs_continuum or (algorithm.plays_continuum and searchable)


def helped(algorithm: Algorithm, problem: Problem) -> bool:
    """Whether it searches a grid to which α* was added. No real learner could build that grid."""
    searches = not (algorithm.told_alpha or algorithm.ignores_alpha)
    has_added = problem.continuous and problem.true_index is not None
    return searches and has_added and not on_continuum(algorithm, problem)


def caveat(algorithm: Algorithm, problem: Problem, constants: str = "guaranteed") -> str | None:
    """Why even a run that stops by itself has no guarantee, as a clause. None if it has one."""
    if algorithm.proof is None:
        return "nothing is proved about this algorithm"
    if not algorithm.guaranteed(constants):
        return "the printed sample sizes are too small for the proof"
    if problem.noise_kind not in algorithm.noises:
        rewards = "yes/no rewards" if problem.bernoulli else "Gaussian noise"
        return f"its proof does not cover {rewards}"
    if problem.true_index is None:
        return "no α in the family gives the target"
    if not algorithm.ignores_moments:
        if not problem.promise_holds:
            return FALSE_INTERVAL if problem.has_width else FALSE_MOMENT
        if problem.has_width and not algorithm.heeds_widths:
            return "its proof needs exact moments, and these are known only to within a width"
    if helped(algorithm, problem):
        return "it was helped by a grid with the true α added"
    return None
