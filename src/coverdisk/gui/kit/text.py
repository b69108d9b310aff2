"""Text that fits its box: it shrinks a little if it must, and is cut short only after that."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.theme import look

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

SMALL, BODY, LARGE = 11, 13, 16
_SMALLEST = 9
_WRAP = Qt.TextFlag.TextWordWrap.value


@cache
def font(size: int, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(size)
    result.setBold(bold)
    # Hinted widths do not scale evenly, so a line that fits at one size would not at another.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(text: str, size: int = BODY, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def text_height(text: str, width: float, size: int = BODY, *, bold: bool = False) -> float:
    """How tall `text` is when wrapped to `width`."""
    return _wrapped(text, width, size, bold).height()


def _wrapped(text: str, width: float, size: int, bold: bool) -> QRectF:
    return QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 1e5), _WRAP, text)


class Fitted(NamedTuple):
    text: str
    size: int


@lru_cache(maxsize=512)
def fit_text(text: str, width: float, height: float, size: int, bold: bool, wrap: bool) -> Fitted:
    def fits(words: str, size: int) -> bool:
        if not wrap:
            return text_width(words, size, bold=bold) <= width
        needed = _wrapped(words, width, size, bold)
        return needed.height() <= height + 1 and needed.width() <= width + 1

    smallest = min(size, max(_SMALLEST, size * 3 // 4))
    for smaller in range(size, smallest - 1, -1):
        if not text or fits(text, smaller):
            return Fitted(text, smaller)
    while text and not fits(text + "…", smallest):
        text = text[: len(text) * 19 // 20]
    return Fitted(text + "…", smallest)


def draw_text(
    painter: QPainter,
    box: Box,
    text: str,
    size: int = BODY,
    *,
    colour: QColor | None = None,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
    wrap: bool = False,
) -> None:
    fitted = fit_text(text, box.width, box.height, size, bold, wrap)
    painter.setFont(font(fitted.size, bold))
    painter.setPen(colour or look.theme.ink)
    flags = align.value | Qt.TextFlag.TextDontClip.value | (_WRAP if wrap else 0)
    painter.drawText(box.rect, flags, fitted.text)
