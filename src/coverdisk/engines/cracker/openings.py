"""The proven costs of first guesses, kept so that the longest searches need not be run again.

`tools/cracker_openings.py` computes the file.
"""

import json
from collections import Counter
from functools import cache

from coverdisk import paths
from coverdisk.cracker import Code, Colour
from coverdisk.engines.cracker.costs import Verdict
from coverdisk.engines.cracker.question import Question
from coverdisk.engines.cracker.sizes import size_name
from coverdisk.errors import MachineError

FILE = paths.DATA / "cracker-openings.json"
VERSION = 1

# For each kind of opening: the least total after it, and the most guesses that this takes.
Openings = dict[str, list[int]]


def best(question: Question) -> Verdict | None:
    if not (openings := _openings(question)):
        return None
    opening = min(openings, key=lambda opening: (openings[opening][0], opening))
    return look_up(question, Code.parse(opening))


def look_up(question: Question, guess: Code) -> Verdict | None:
    if entry := _openings(question).get(str(kind_of(guess))):
        total, worst = entry
        if worst <= question.guesses_left:
            return Verdict(question.space.number(guess), total, exact=True)
    return None


def kind_of(opening: Code) -> Code:
    """The first code that is as good an opening by symmetry: 1123 for 4252."""
    repeats = sorted(Counter(opening).values(), reverse=True)
    return Code(tuple(c for c, times in zip(Colour, repeats, strict=False) for _ in range(times)))


def _openings(question: Question) -> Openings:
    if question.played:
        return {}
    space = question.space
    return _read().get(size_name(space.pegs, space.colours, space.repeats), {})


@cache
def _read() -> dict[str, Openings]:
    try:
        return dict(json.loads(FILE.read_bytes())["sizes"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise MachineError(f"{FILE} is missing or damaged: install Coverdisk again") from error
