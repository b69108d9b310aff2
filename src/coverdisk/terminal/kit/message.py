"""The message at the foot of a game's page."""

from textual.geometry import Region

from coverdisk.terminal.kit.canvas import Canvas, wrapped
from coverdisk.terminal.kit.palette import ACCENT, BACKDROP, QUIET, STRONG, Ink

MESSAGE_LINES = 3
_LONGEST_LINE = 100


def lines_for(message: str, page: Region) -> int:
    """How many lines `draw_message` takes."""
    return max(MESSAGE_LINES, len(list(wrapped(message, min(page.width - 2, _LONGEST_LINE)))))


def draw_message(
    canvas: Canvas, page: Region, message: str, footnote: str = "", *, momentous: bool
) -> None:
    """Only a long message takes the first line, and only a short one leaves room for a footnote."""
    width = min(page.width - 2, _LONGEST_LINE)
    lines = lines_for(message, page)
    box = Region((page.width - width) // 2, page.bottom - lines, width, lines)
    if len(list(wrapped(message, width))) < MESSAGE_LINES:
        box = box.shrink((1, 0, 0, 0))
    canvas.put(0, box.y, " " * page.width, Ink(back=BACKDROP))
    below = canvas.paragraph(box, message, ACCENT if momentous else STRONG)
    if below < box.bottom:
        canvas.put(box.x, below, footnote, QUIET, room=width)
