"""The colours. Each is a near grey or one of the standard 256, so it looks the same everywhere."""

from typing import NamedTuple

BACKDROP = "#14161a"
CARD = "#23262d"
BAR = "#353944"
EDGE = "#555a68"
WHITE = "#eeeeee"
SOFT = "#a9adb8"
BLACK = "#000000"
GOLD = "#ffd75f"
PINK = "#ff5faf"
BLUE = "#5fafff"


class Ink(NamedTuple):
    """With no `back`, what is already there shows through."""

    fore: str = WHITE
    back: str | None = None
    bold: bool = False
    reverse: bool = False
    dim: bool = False


def filled(colour: str) -> Ink:
    """Dark on `colour`. It is done by reverse video, so it still stands out with no colours."""
    return Ink(colour, BACKDROP, bold=True, reverse=True)


PLAIN = Ink()
STRONG = Ink(bold=True)
QUIET = Ink(SOFT)
FAINT = Ink(EDGE)
ACCENT = Ink(GOLD, bold=True)
