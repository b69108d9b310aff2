"""One reason at a time: for a hint, and for each guess of a review."""

from dataclasses import replace
from functools import lru_cache

from coverdisk.cracker import Code, Colour, mark
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.clash import fitting_or_refuse
from coverdisk.engines.cracker.codesets import CodeSet, space_of
from coverdisk.engines.cracker.reasons import phrases
from coverdisk.engines.cracker.reasons.arguments import Argument, proved_by, trimmed
from coverdisk.engines.cracker.reasons.effort import Difficulty, effort_of
from coverdisk.engines.cracker.reasons.facts import (
    NOTHING,
    Facts,
    places_of,
    strongest,
    true_of_all,
    with_implied,
    worth_telling,
)
from coverdisk.engines.cracker.reasons.reason import Reason, argued, by_trying_codes
from coverdisk.engines.cracker.reasons.search import Prover

_SHORT = 3
_LONGEST = 5
_BUDGET = 8000


@lru_cache(maxsize=32)
def fitting(view: View) -> CodeSet:
    """Remembered, since a hint or a review asks about each earlier state of its game too."""
    space = space_of(view.size)
    if not view.clues:
        return space.everything
    last = view.clues[-1]
    codes = space.split(fitting(_before(view)), last.guess).get(last.marks)
    return codes or fitting_or_refuse(view.size, view.clues)


def _before(view: View) -> View:
    return View(view.size, view.clues[:-1])


def certain(view: View) -> Facts:
    """Every fact that is true of all the codes that fit."""
    return true_of_all(fitting(view), view.size)


def possible(view: View) -> tuple[tuple[Colour, ...], ...]:
    """By place, the colours that some code that fits has there."""
    return space_of(view.size).possible(fitting(view))


def first_codes(view: View, most: int) -> tuple[Code, ...]:
    """Of those that fit, in order."""
    return space_of(view.size).first(fitting(view), most)


def new_facts(view: View) -> Facts:
    """Those that are certain after the last guess, and were not before it."""
    return worth_telling(certain(view)) - certain(_before(view))


def next_reason(view: View) -> Reason:
    """The simplest deduction that the last guess made possible, or else the last that made one."""
    if not view.clues:
        return Reason(("No guess has been marked yet, so any code is possible.",))
    for number in range(len(view.clues), 0, -1):
        if (reason := told_by(view, number)).facts:
            return reason
    return told_by(view, len(view.clues))


def told_by(view: View, number: int) -> Reason:
    """The simplest deduction that guess `number` made possible. With none, it has no facts."""
    view = View(view.size, view.clues[:number])
    if view.clues[-1].marks.red == view.size.pegs and fitting(view):
        sentence = f"Every marble of guess {number} earned a red peg, so it is the code."
        return Reason((sentence,), places_of(view.clues[-1].guess), (number,))
    if not (goals := new_facts(view)):
        return Reason(_nothing_new(view), guesses=(number,))
    prover = Prover(view, _BUDGET)
    if not (argument := _argument(prover, goals)):
        fact = max(sorted(strongest(goals, view.size)), key=lambda fact: fact.true)
        return by_trying_codes(frozenset({fact}), fitting(view), view)
    if len(argument) == 1:
        argument += _follow_on(prover, argument, goals, view)
    return argued(tuple(trimmed(argument, NOTHING, goals, view.size)), view)


def why_not(view: View, guess: Code) -> Reason | None:
    """Why `guess` cannot be the code, or None if it can. It is what a player overlooked."""
    if not (number := view.ruled_out_by(guess)):
        return None
    # Of the upper limits, only "at most one" is plain enough.
    plain = (fact for fact in certain(view) if fact.true or fact.marbles <= 2)
    goals = frozenset(fact for fact in plain if not fact.holds_for(guess))
    # Beyond a short and easy argument, it is simpler to mark the earlier guess again.
    if argument := Prover(view, _BUDGET).easiest(goals, _SHORT):
        reason = argued(tuple(trimmed(argument, NOTHING, goals, view.size)), view)
        if reason.difficulty is Difficulty.EASY:
            return reason
    clue = view.clues[number - 1]
    sentences = (
        f"Suppose the code is {phrases.code(guess)}.",
        f"Then guess {number} would have earned {phrases.marks(mark(clue.guess, guess))}, "
        f"but it earned {phrases.marks(clue.marks)}.",
    )
    return Reason(sentences, guesses=(number,))


def overlooked(view: View, number: int) -> Reason | None:
    """Why guess `number` could not be the code, as could be known before it; None if it could."""
    reason = why_not(View(view.size, view.clues[: number - 1]), view.clues[number - 1].guess)
    if not reason:
        return None
    lead = f"Guess {number} goes against that, so it" if reason.facts else f"So guess {number}"
    return replace(reason, sentences=(*reason.sentences, f"{lead} could not have been the code."))


def _argument(prover: Prover, goals: Facts) -> Argument | None:
    return prover.easiest(goals, _SHORT) or prover.easiest(goals, _LONGEST)


def _follow_on(prover: Prover, argument: Argument, goals: Facts, view: View) -> Argument:
    """An easy step that the argument leads straight to, if there is one."""
    known = with_implied(proved_by(argument), view.size)
    steps = [
        step
        for step in prover.next_steps(known)
        if step.premises
        and len(step.guesses) <= 1
        and any(fact.true for fact in with_implied(step.conclusions, view.size) & goals - known)
    ]
    return (min(steps, key=lambda step: effort_of([step])),) if steps else ()


def _nothing_new(view: View) -> tuple[str, ...]:
    number, (red, white) = len(view.clues), view.clues[-1].marks
    before, left = fitting(_before(view)).bit_count(), fitting(view).bit_count()
    if left == before:
        return (f"The marks of guess {number} were already certain, so they tell nothing new.",)
    meaning = f"{phrases.some(red, 'marble')} in the right place"
    if white:
        meaning += f", and {phrases.number(white)} of a right colour in the wrong place"
    return (
        f"Guess {number} has {meaning}.",
        f"That cuts {before:,} codes down to {left:,}, but settles nothing new about "
        "any one colour or place.",
    )
