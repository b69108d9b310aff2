"""Answers a hint from a formula, the stored openings, a cache or a search, in that order."""

import math
from dataclasses import replace

from coverdisk.cracker import Code
from coverdisk.engines.cracker import openings, plain_search
from coverdisk.engines.cracker.codesets import member
from coverdisk.engines.cracker.costs import ScoredGuess, SearchAbortedError, least_cost
from coverdisk.engines.cracker.hint_search import HintSearch
from coverdisk.engines.cracker.requests import Appraisal
from coverdisk.engines.cracker.state import State
from coverdisk.engines.jobs import StopFlag

_CACHE_SIZE = 32
_FITTING_GUESSES_TRIED = 64
# A review asks for the best guess and then appraises another, often the same, at each turn.
_searched: dict[State, ScoredGuess] = {}


def known_best(state: State) -> ScoredGuess | None:
    """The best guess if it is known without a search, or else None."""
    if state.left <= 2 or state.guesses_left == 1:
        cost = least_cost(state.left, state.guesses_left, replies=1)
        return ScoredGuess(member(state.codes, 0), cost, exact=True)
    return openings.best(state) or _searched.get(state)


def best_guess(state: State, stop: StopFlag, *, compiled: bool) -> Appraisal:
    search = _search if compiled else plain_search.best_guess
    return state.appraisal(known_best(state) or search(state, stop))


def best_fitting_guess(state: State, stop: StopFlag, *, compiled: bool) -> Appraisal:
    """The best guess if that could be the code, and otherwise the most promising one that could."""
    best = best_guess(state, stop, compiled=compiled)
    if not state.codes >> state.space.number(best.guess) & 1:
        ranks = range(0, state.left, math.ceil(state.left / _FITTING_GUESSES_TRIED))
        best = state.appraisal(state.best_estimated([member(state.codes, rank) for rank in ranks]))
        if compiled:
            best = appraise(state, best.guess, stop)
    return replace(best, exact=state.left <= 2)


def appraise(state: State, guess: Code, stop: StopFlag) -> Appraisal:
    """The cost of any guess, with the best play after it. This needs the compiled code."""
    number = state.space.number(guess)
    scored = openings.look_up(state, guess) or known_best(state) or _search(state, stop)
    if scored.guess != number:
        scored = HintSearch(state, stop).appraise(number)
    return state.appraisal(scored)


def _search(state: State, stop: StopFlag) -> ScoredGuess:
    try:
        scored = HintSearch(state, stop).best_guess()
    except SearchAbortedError:
        return state.best_estimated([member(state.codes, 0)])
    if not stop:
        if len(_searched) == _CACHE_SIZE:
            del _searched[next(iter(_searched))]
        _searched[state] = scored
    return scored
