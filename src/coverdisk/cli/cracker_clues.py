"""Reads the guesses and marks given to `coverdisk cracker hint`."""

import re
from collections.abc import Iterator, Sequence

from coverdisk.cracker import Clue, Code, Marks, NotationError, Size
from coverdisk.cracker.code import COLOUR_RANGE, PEG_RANGE, misfit
from coverdisk.cracker.marks import check_marks
from coverdisk.errors import BadInputError, quoted

_CLUE = r"([^=]*)=\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*"
_MOST_CLUES = 30


def read_clues(arguments: Sequence[str], size: Size) -> tuple[Clue, ...]:
    texts = list(_joined(arguments, size))
    if len(texts) > _MOST_CLUES:
        raise BadInputError(f"{len(texts)} guesses are too many: {_MOST_CLUES} at most")
    clues = []
    for number, text in enumerate(texts, 1):
        try:
            clues.append(_read_clue(text, size))
        except BadInputError as error:
            raise BadInputError(f"guess {number}, {quoted(text)}: {error}") from None
    return tuple(clues)


def _joined(arguments: Sequence[str], size: Size) -> Iterator[str]:
    """One text for each guess. Without quotes, `red red green blue=1,1` is four arguments."""
    words: list[str] = []
    for argument in arguments:
        words.append(argument)
        if "=" in argument or _is_whole_guess(argument, size):
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)


def _is_whole_guess(text: str, size: Size) -> bool:
    try:
        return len(Code.parse(text)) >= size.pegs
    except NotationError:
        return False


def _read_clue(text: str, size: Size) -> Clue:
    if not (written := re.fullmatch(_CLUE, text)):
        raise BadInputError("write a guess and its marks as GUESS=RED,WHITE, like 1123=1,2")
    guess, marks = Code.parse(written[1]), Marks(int(written[2]), int(written[3]))
    if reason := misfit(guess, size):
        raise BadInputError(reason + _options_needed(guess, size))
    check_marks(marks, size.pegs)
    return Clue(guess, marks)


def _options_needed(guess: Code, size: Size) -> str:
    if len(guess) not in PEG_RANGE:
        return ""
    options = [f"--pegs {len(guess)}"] if len(guess) != size.pegs else []
    if (highest := max(guess).value) > size.colours:
        options.append(f"--colours {highest}{'' if highest == COLOUR_RANGE[-1] else ' or more'}")
    return f"; if the guess is right, give {' and '.join(options)}" if options else ""
