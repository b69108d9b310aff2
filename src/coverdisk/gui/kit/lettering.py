"""Coverdisk's own capitals and icons: strokes on a small grid, with corners cut like a gem's."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QGradient, QPainter, QPainterPath

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.surfaces import pen, placed
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import look

# A point is two digits, across and down; a bar lifts the pen. Capitals are 6 tall.
_CAPITALS = {
    "A": "06 01 10 30 41 46 | 03 43",
    "B": "03 33 44 45 36 06 00 30 41 42 33",
    "C": "41 30 10 01 05 16 36 45",
    "D": "00 30 41 45 36 06 00",
    "E": "40 00 06 46 | 03 33",
    "F": "40 00 06 | 03 33",
    "G": "41 30 10 01 05 16 36 45 43 23",
    "H": "00 06 | 40 46 | 03 43",
    "I": "00 06",
    "J": "40 45 36 16 05",
    "K": "00 06 | 40 13 46 | 03 13",
    "L": "00 06 46",
    "M": "06 00 34 60 66",
    "N": "06 00 46 40",
    "O": "10 30 41 45 36 16 05 01 10",
    "P": "06 00 30 41 42 33 03",
    "Q": "10 30 41 44 26 16 05 01 10 | 24 46",
    "R": "06 00 30 41 42 33 03 | 23 46",
    "S": "41 30 10 01 02 13 33 44 45 36 16 05",
    "T": "00 40 | 20 26",
    "U": "00 05 16 36 45 40",
    "V": "00 02 26 42 40",
    "W": "00 16 32 56 60",
    "X": "00 46 | 40 06",
    "Y": "00 23 40 | 23 26",
    "Z": "00 40 06 46",
    "0": "10 30 41 45 36 16 05 01 10",
    "1": "01 20 26",
    "2": "01 10 30 41 42 05 06 46",
    "3": "01 10 30 41 42 33 23 | 33 44 45 36 16 05",
    "4": "36 30 04 44",
    "5": "40 00 03 33 44 45 36 16 05",
    "6": "30 10 01 05 16 36 45 44 33 03",
    "7": "00 40 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    "9": "43 13 02 01 10 30 41 45 36 16",
    "!": "00 04 | 06",
    "?": "01 10 30 41 42 24 | 26",
    "-": "03 23",
    ".": "06",
    ",": "16 07",
    ":": "02 | 05",
    "%": "06 40 | 01 | 45",
    " ": "",
}
_SPACING = 2.1

# Icons fill a square 8 wide.
_ICONS = {
    "first": "11 17 | 61 34 67",
    "back": "51 24 57",
    "forward": "31 64 37",
    "last": "71 77 | 21 54 27",
    "undo": "20 02 24 | 02 62 84 86 68 28",
    "redo": "60 82 64 | 82 22 04 06 28 68",
    "plus": "41 47 | 14 74",
    "minus": "14 74",
    "close": "11 77 | 71 17",
    "tick": "14 36 71",
    "hint": "35 13 11 30 50 71 73 55 35 | 37 57",
    "sliders": "02 82 | 06 86 | 20 24 | 64 68",
    "up": "15 42 75",
}


def _strokes(points: str) -> QPainterPath:
    path = QPainterPath()
    for stroke in filter(None, (stroke.split() for stroke in points.split("|"))):
        first, *rest = (QPointF(int(x), int(y)) for x, y in map(tuple, stroke))
        path.moveTo(first)
        for point in rest or [first + QPointF(0, 0.01)]:
            path.lineTo(point)
    return path


@lru_cache(maxsize=256)
def _word(text: str) -> QPainterPath:
    path, x = QPainterPath(), 0.0
    for letter in text:
        glyph = _strokes(_CAPITALS[letter])
        path.addPath(glyph.translated(x, 0))
        x += (1 if letter == " " else glyph.boundingRect().right()) + _SPACING
    return path


def draw_lettering(
    painter: QPainter,
    box: Box,
    text: str,
    height: float,
    *,
    colour: QColor | QGradient | None = None,
    align: Qt.AlignmentFlag = CENTRE,
    weight: float = 1.05,
) -> None:
    """Capitals `height` tall, or as tall as fits. A gradient runs from 0 to 6 down them."""
    colour = colour or look.theme.ink
    if not text.strip() or not set(text.upper()) <= _CAPITALS.keys():
        ink = colour if isinstance(colour, QColor) else None
        draw_text(painter, box, text, round(height * 1.3), colour=ink, bold=True, align=align)
        return
    path = _word(text.upper())
    width = path.boundingRect().right() + weight
    scale = min(height / (6 + weight), box.width / width)
    spare = box.width - width * scale
    share = 0.0 if align & Qt.AlignmentFlag.AlignLeft else 0.5
    x = box.x + spare * (1 if align & Qt.AlignmentFlag.AlignRight else share)
    with placed(painter, QPointF(x + weight * scale / 2, box.centre.y() - 3 * scale), scale):
        painter.strokePath(path, pen(colour, weight))


@cache
def _icon(name: str) -> QPainterPath:
    return _strokes(_ICONS[name]).translated(-4, -4)


def draw_icon(painter: QPainter, centre: QPointF, name: str, size: float, colour: QColor) -> None:
    with placed(painter, centre, size / 8):
        painter.strokePath(_icon(name), pen(colour, 1.15))
