"""Probabilities: that a cell hides a bonus, and that the side to move will win."""

import math
from collections.abc import Sequence

from coverdisk.engines.hexx.scores import PROVEN, UNIT
from coverdisk.hexx.game import View

# While a bonus can still go off, a proof is only as good as this estimate.
_ALL_BUT_PROVEN = 4 * UNIT


def bonus_odds(view: View) -> float:
    """The chance that any one unexplored cell hides a bonus."""
    return min(view.bonuses_left / len(view.unexplored), 1.0) if view.unexplored else 0.0


def scale_terms(view: View) -> tuple[float, ...]:
    """The terms that scale a score into a chance: a constant, emptiness, size and bonuses."""
    position = view.position
    empties, pieces = len(position.empty), len(position.pink | position.blue)
    to_be_found = bonus_odds(view) * len(view.unexplored & position.empty)
    return 1.0, empties / (empties + pieces), math.log(empties + pieces) - 5, math.sqrt(to_be_found)


def chance_of(view: View, score: int, coefficients: Sequence[float]) -> float:
    """The mover's expected share of the point. It never falls as the score rises."""
    if abs(score) > PROVEN and not (view.bonuses_left and view.unexplored & view.position.empty):
        return float(score > 0)
    terms = zip(coefficients, scale_terms(view), strict=True)
    scale = math.exp(sum(coefficient * term for coefficient, term in terms))
    logit = scale * min(max(score, -_ALL_BUT_PROVEN), _ALL_BUT_PROVEN) / UNIT
    return 1 / (1 + math.exp(-logit))
