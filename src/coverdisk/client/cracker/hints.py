"""The steps of a hint that come before the best guess."""

from dataclasses import dataclass

from coverdisk.client.cracker import reasons, words
from coverdisk.client.cracker.panels import Possible
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.requests import Survey


@dataclass(frozen=True, slots=True)
class Hint:
    """What is said, and what is shown with it."""

    text: str = ""
    lit: tuple[int, ...] = ()
    """The indexes of the guesses that it rests on."""
    possible: Possible | None = None
    codes: Survey | None = None
    """The codes that fit, where no short argument was found."""


def explained(reason: reasons.Reason, view: View) -> Hint:
    codes = Survey(reasons.fitting(view).bit_count(), reason.codes) if reason.codes else None
    return Hint(reason.text, tuple(number - 1 for number in reason.guesses), codes=codes)


def deduction(view: View) -> Hint:
    return explained(reasons.next_reason(view), view)


def places(view: View) -> Hint:
    possible = reasons.possible(view)
    return Hint(words.places(possible, view.size), possible=possible)
