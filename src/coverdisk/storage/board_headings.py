"""The headings in a board file, such as `bonuses: 3`."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import TypeVar

from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import Rules, Side
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.storage.board_rows import Line, is_mostly_marks
from coverdisk.storage.errors import at, check_version, one_of
from coverdisk.storage.names import plain_name

T = TypeVar("T")

VERSION = 1
_WORDS = ("name", "rules", "bonuses", "turn", "version")
_STARTS_WITH_WORD = re.compile(rf"\s*({'|'.join(_WORDS)})(?![^\W\d])", re.IGNORECASE)
# In a name only a # that stands alone starts a comment, so "Ring #2" is read whole.
_COMMENT_IN_NAME = re.compile(r"(?<!\S)#(?!\S)")


class Headings:
    def __init__(self, lines: list[Line]) -> None:
        # The version comes first: a later format may have headings that this one would refuse.
        for line in lines:
            if _word(line) == "version":
                _value(line, lambda text: check_version(_number(text), VERSION))
        self._lines: dict[str, Line] = {}
        for line in lines:
            with at(line.place()):
                self._add(line)

        named = self._lines.get("name")
        self.name = read_name(named.text.partition(":")[2]) if named else ""
        self.rules = self._get("rules", lambda text: one_of(Rules, text))
        self.turn = self._get("turn", lambda text: one_of(Side, text))
        self.bonuses = self._get("bonuses", _bonuses) or 0

    def _add(self, line: Line) -> None:
        word = _word(line)
        if word not in _WORDS:
            if started := _STARTS_WITH_WORD.match(line.text):
                raise BadInputError(f"the heading {started[1].lower()} needs a colon after it")
            raise BadInputError(
                f"{quoted(word)} is not a heading: the headings are {', '.join(_WORDS)}"
            )
        if earlier := self._lines.get(word):
            raise BadInputError(f"the heading {word} is repeated from line {earlier.number}")
        self._lines[word] = line

    def _get(self, word: str, read: Callable[[str], T]) -> T | None:
        return _value(self._lines[word], read) if word in self._lines else None


def is_heading(line: Line) -> bool:
    """Whether a line that is not the title is meant as a heading, rightly spelt or not."""
    named = _STARTS_WITH_WORD.match(line.text)
    return bool(named) or (":" in line.content and not is_mostly_marks(line))


def looks_like_heading(first: Line) -> bool:
    """Whether the first line is a heading, even a misspelt one like `bonus: 3`, and no title."""
    if _STARTS_WITH_WORD.match(first.text):
        return True
    if ":" not in first.content:
        return False

    return bool(get_close_matches(_word(first), _WORDS, cutoff=0.8))


def read_name(text: str) -> str:
    return plain_name(_COMMENT_IN_NAME.split(text)[0].replace("\\#", "#"))


def escape_name(name: str) -> str:
    return _COMMENT_IN_NAME.sub(r"\\#", plain_name(name).replace("\\#", "\\\\#"))


def _word(line: Line) -> str:
    word, colon, _ = line.content.partition(":")
    return word.strip().lower() if colon else ""


def _value(line: Line, read: Callable[[str], T]) -> T:
    value = line.content.partition(":")[2].lstrip()
    with at(line.place(len(line.content) - len(value))):
        return read(value.rstrip())


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise BadInputError(f"{quoted(text)} is not a whole number")
    return int(text)


def _bonuses(text: str) -> int:
    if (count := _number(text)) > MAX_BONUSES:
        raise BadInputError(f"a board has 0 to {MAX_BONUSES} bonuses, not {count}")
    return count
