"""The proven costs of first guesses, kept so that the longest searches need not be run again.

`tools/cracker_openings.py` computes the file.
"""

import json
from collections import Counter
from functools import cache

from coverdisk import paths
from coverdisk.cracker import Code, Colour
from coverdisk.engines.cracker.costs import ScoredGuess
from coverdisk.engines.cracker.sizes import size_name
from coverdisk.engines.cracker.state import State
from coverdisk.errors import MachineError

FILE = paths.DATA / "cracker-openings.json"
VERSION = 1

# For each canonical opening: the least total after it, and the most guesses that this takes.
Openings = dict[str, list[int]]


def best(state: State) -> ScoredGuess | None:
    if not (openings := _openings(state)):
        return None
    opening = min(openings, key=lambda opening: (openings[opening][0], opening))
    return look_up(state, Code.parse(opening))


def look_up(state: State, guess: Code) -> ScoredGuess | None:
    if entry := _openings(state).get(str(canonical(guess))):
        total, worst = entry
        if worst <= state.guesses_left:
            return ScoredGuess(state.space.number(guess), total, exact=True)
    return None


def canonical(opening: Code) -> Code:
    """The first code that is as good an opening by symmetry: 1123 for 4252."""
    repeats = sorted(Counter(opening).values(), reverse=True)
    return Code(tuple(c for c, times in zip(Colour, repeats, strict=False) for _ in range(times)))


def _openings(state: State) -> Openings:
    if state.played:
        return {}
    space = state.space
    return _read().get(size_name(space.pegs, space.colours, space.repeats), {})


@cache
def _read() -> dict[str, Openings]:
    try:
        return dict(json.loads(FILE.read_bytes())["sizes"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise MachineError(f"{FILE} is missing or damaged: install Coverdisk again") from error
