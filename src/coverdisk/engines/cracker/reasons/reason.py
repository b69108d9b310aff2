"""What the player is told."""

from dataclasses import dataclass

from coverdisk.cracker import Code
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.codesets import CodeSet, space_of
from coverdisk.engines.cracker.reasons import phrases
from coverdisk.engines.cracker.reasons.arguments import Argument, guesses_of, proved_by
from coverdisk.engines.cracker.reasons.effort import Difficulty, difficulty_of
from coverdisk.engines.cracker.reasons.facts import NOTHING, Facts
from coverdisk.engines.cracker.reasons.sentences import sentences_of
from coverdisk.engines.cracker.reasons.steps import Rule

MOST_CODES_SHOWN = 12
_ALL_THAT_FIT = {1: "the only code that fits", 2: "both codes that fit"}


@dataclass(frozen=True, slots=True)
class Reason:
    """Why `facts` are true of the code, from the marks of `guesses`, which count from 1.

    An argument has a step for each sentence. Where no short one exists there are no steps, the
    difficulty is `SEARCH`, and `codes` has the first few codes that fit.
    """

    sentences: tuple[str, ...]
    facts: Facts = NOTHING
    guesses: tuple[int, ...] = ()
    difficulty: Difficulty = Difficulty.EASY
    steps: Argument = ()
    codes: tuple[Code, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def argued(argument: Argument, view: View, earlier: Facts = NOTHING) -> Reason:
    facts = proved_by(argument)
    for step in argument:
        if step.rule is Rule.SUPPOSE:
            break
        facts |= step.conclusions
    sentences = sentences_of(argument, view, earlier)
    return Reason(sentences, facts, guesses_of(argument), difficulty_of(argument), argument)


def by_trying_codes(facts: Facts, codes: CodeSet, view: View) -> Reason:
    """For `facts` that are true of all of `codes`, but have no short argument."""
    left, statement = codes.bit_count(), phrases.statement(facts, view.size)
    fit = _ALL_THAT_FIT.get(left, f"all {left:,} codes that fit")
    sentences = (
        "No short argument was found here, so it comes down to trying codes.",
        f"In {fit} every mark, {statement}.",
    )
    guesses = tuple(range(1, len(view.clues) + 1))
    shown = space_of(view.size).first(codes, MOST_CODES_SHOWN)
    return Reason(sentences, facts, guesses, Difficulty.SEARCH, codes=shown)
