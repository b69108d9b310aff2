"""The sentences of Cracker."""

from collections.abc import Iterable, Sequence
from enum import Enum

from coverdisk.client.wording import counted, listed
from coverdisk.cracker import Clue, Code, Colour, Marks, Role, Size, mark
from coverdisk.cracker.game import View
from coverdisk.engines.cracker.requests import Appraisal
from coverdisk.storage.cracker_games import Mode


class Peg(Enum):
    """One mark. The value says what it means, and is true of repeated colours too."""

    RED = "Right colour, right place"
    WHITE = "Right colour, wrong place"
    CROSS = "Not in the code, or one too many"


PEG_NAMES = {Peg.RED: "Red peg", Peg.WHITE: "White peg", Peg.CROSS: "Cross"}
PEG_KEYS = {Peg.RED: "R", Peg.WHITE: "W", Peg.CROSS: "X"}
MODE_NAMES = {
    Mode.ORIGINAL: "Break a code",
    Mode.DAILY: "Daily code",
    Mode.DEVIOUS: "Devious maker",
    Mode.TWO_PLAYERS: "Two players",
    Mode.WATCH: "Computer breaks",
    Mode.IN_THE_HEAD: "In your head",
}
MODE_GISTS = {
    Mode.ORIGINAL: "The original: the computer hides a code, and you break it.",
    Mode.DAILY: "One code a day, the same for everyone. It counts once.",
    Mode.DEVIOUS: "It keeps as many codes open as it can, and never lies.",
    Mode.TWO_PLAYERS: "Take turns to make and to break. Fewer guesses win.",
    Mode.WATCH: "Enter a code, and watch the computer break it.",
    Mode.IN_THE_HEAD: "Think of a code, and mark the computer's guesses.",
}
NOW_ASSISTED = "This game now counts as assisted."
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def pegs_of(marks: Marks, pegs: int) -> tuple[Peg, ...]:
    """In the order in which they stand on the board."""
    crosses = pegs - marks.red - marks.white
    return (Peg.RED,) * marks.red + (Peg.WHITE,) * marks.white + (Peg.CROSS,) * crosses


def sentence(reason: str) -> str:
    """One of the library's reasons, which start in lower case, made to stand alone."""
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "!", "?", "…")) else ".")


def ordinal(place: int) -> str:
    return _ORDINALS[place]


def colours(marbles: Iterable[Colour]) -> str:
    return ", ".join(map(str, marbles))


def marks(earned: Marks) -> str:
    return f"{earned.red} red, {earned.white} white"


def clue(number: int, told: Clue) -> str:
    return f"Guess {number}: {colours(told.guess)}. {marks(told.marks)}"


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def size(of: Size) -> str:
    return f"{of.pegs} marbles, {of.colours} colours, {guesses(of.guesses)}"


def think_of_a_code(of: Size) -> str:
    return f"Think of a code from {listed(list(map(str, of.palette)))}"


def codes_left(number: int) -> str:
    return f"{counted(number, 'code')} still {'fits' if number == 1 else 'fit'}"


def invitation(of: Size) -> str:
    return f"Choose {of.pegs} marbles. Colours may repeat."


def progress(view: View) -> str:
    """The last guess of an unfinished game, and what remains."""
    return f"{clue(len(view.clues), view.clues[-1])}. {guesses(view.guesses_left)} left."


def is_broken(view: View) -> bool:
    return bool(view.outcome and view.outcome.winner is Role.BREAKER)


def verdict(view: View, code: Code) -> str:
    """How a person did against the computer's code."""
    used = len(view.clues)
    if not is_broken(view):
        close = view.clues[-1].marks.red == view.size.pegs - 1
        return f"{'One marble away!' if close else 'Out of guesses.'} The code was {colours(code)}."
    if used == 1:
        return "In one! You cracked the code with a single guess."
    if not view.guesses_left:
        return f"Just in time! You cracked the code with the last of your {used} guesses."
    praise = "Brilliant" if used <= view.size.pegs else "Well done"
    return f"{praise}! You cracked the code in {used} guesses."


def misfit(view: View, guess: Code) -> str | None:
    """Why `guess` cannot be the code, or None if it can."""
    for number, told in enumerate(view.clues, start=1):
        if not told.allows(guess):
            return (
                f"This cannot be the code: guess {number} would have earned "
                f"{marks(mark(told.guess, guess))}, not {marks(told.marks)}."
            )
    return None


def hint(view: View, best: Appraisal) -> str:
    advice = f"Try {colours(best.guess)} ({best.guess})."
    if best.left == 1:
        return f"{advice} It is the only code that fits."
    if view.guesses_left == 1:
        return f"{advice} It is one of the {best.left:,} codes that fit, and all are as likely."
    reasons = [
        advice,
        f"It splits the {best.left:,} codes left into {counted(len(best.split), 'group')}, "
        f"the largest of {max(best.split.values()):,}.",
    ]
    if not view.allows(best.guess):
        merit = "better than any that can" if best.exact else "well"
        reasons.append(f"It cannot be the code, but tells them apart {merit}.")
    if best.chance < 1:
        reasons.append(f"Your chance of finishing in time is {_share(best.chance)}.")
    else:
        reasons.append(f"Expect {best.expected:.2f} guesses, with this one.")
    if not best.exact:
        reasons.append("This is an estimate, not proven best.")
    return " ".join(reasons)


def _share(chance: float) -> str:
    return "under 1%" if chance < 0.01 else f"{int(100 * chance)}%"


def clash(indexes: Sequence[int]) -> str:
    numbers = listed([str(index + 1) for index in indexes])
    if len(indexes) == 1:
        return f"No code can give guess {numbers} those marks."
    both = "both" if len(indexes) == 2 else "all"
    return f"No code fits: the marks of guesses {numbers} cannot {both} be right."


def pencilled(ruled_in: bool | None) -> str:
    return "not marked" if ruled_in is None else "ruled in" if ruled_in else "ruled out"
