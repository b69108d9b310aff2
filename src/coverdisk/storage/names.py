"""Makes names and paths from people and files safe to show."""

import os
import unicodedata

MAX_NAME_LENGTH = 40

# Controls, lone surrogates, and the invisible format characters that can reverse a line.
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
# These two are format characters as well, but Persian words and some emoji are spelt with them.
_JOINERS = "\u200c\u200d"


def _is_safe(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in _UNSAFE_CATEGORIES


def plain_name(text: str) -> str:
    """One short line with no control codes. It may be empty, and may still look like markup."""
    visible = "".join(filter(_is_safe, " ".join(text.split())))
    # Normalising takes time quadratic in a run of combining marks, so the text is cut first.
    name = unicodedata.normalize("NFC", " ".join(visible.split())[: 10 * MAX_NAME_LENGTH])
    return name[:MAX_NAME_LENGTH].strip(" " + _JOINERS)


def printable(text: str | os.PathLike[str]) -> str:
    """Text or a path in full, with anything that a terminal might obey written as an escape."""
    return "".join(c if _is_safe(c) else ascii(c)[1:-1] for c in os.fspath(text))
