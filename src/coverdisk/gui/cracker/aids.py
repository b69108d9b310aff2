"""The codes that still fit: how many, and which when they are few."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker import words
from coverdisk.cracker.code import ORIGINAL, Size
from coverdisk.engines.cracker.requests import Survey
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, pen
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import look

_PADDING, _TITLE_HEIGHT = 7, 20
_ACROSS = 1.4  # In marbles. The gaps show that a code is read downwards.


class CodesLeft(Panel):
    """A dial that empties as the codes are narrowed down, and then the codes themselves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._size, self._survey = ORIGINAL, Survey(0, ())
        self._listing = False

    def present(self, size: Size, survey: Survey | None, *, listing: bool = False) -> None:
        """With no survey yet, the last one stays rather than flicker."""
        self._listing = listing
        if survey or size != self._size:
            self._size, self._survey = size, survey or Survey(0, ())
            listed = "; ".join(map(words.colours, self._survey.examples)) if self._is_short else ""
            self.setAccessibleName(f"{words.codes_left(self._survey.left)}: {listed}".strip(": "))
            self.update()

    @property
    def _is_short(self) -> bool:
        return self._listing or self._survey.left == len(self._survey.examples)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box)
        box, left = box.inset(_PADDING), self._survey.left
        if not left:
            draw_text(painter, box, "Counting…", colour=look.theme.soft_ink, align=CENTRE)
        elif self._is_short:
            title = box.cut_top(_TITLE_HEIGHT, gap=2)
            shown = len(self._survey.examples)
            caption = words.codes_left(left) if shown == left else f"{shown} of {left:,} codes"
            draw_text(painter, title, caption, bold=True, align=CENTRE)
            self._draw_codes(painter, box)
        else:
            box = box.centred(box.width, box.width + _TITLE_HEIGHT)
            draw_text(painter, box.cut_bottom(_TITLE_HEIGHT), "codes still fit", align=CENTRE)
            self._draw_dial(painter, box)

    def _draw_dial(self, painter: QPainter, box: Box) -> None:
        """Its scale is logarithmic, so that a guess as good as another turns it as far."""
        theme, radius = look.theme, 0.43 * min(box.width, box.height)
        share = math.log(self._survey.left) / math.log(self._size.code_count)
        dial = QRectF(box.centre - QPointF(radius, radius), box.centre + QPointF(radius, radius))
        for ink, part in ((theme.well, 1), (theme.accent, share)):
            painter.setPen(pen(ink, 0.13 * radius))
            painter.drawArc(dial, 16 * 225, round(-16 * 270 * part))
        figure = box.centred(1.45 * radius, radius)
        draw_lettering(painter, figure, f"{self._survey.left:,}", 0.55 * radius)

    def _draw_codes(self, painter: QPainter, box: Box) -> None:
        """Upright, like the guesses, in as many banks as makes them largest."""
        codes, height = self._survey.examples, self._size.pegs + 0.7

        def pitch_in(banks: int) -> float:
            return min(
                box.width / math.ceil(len(codes) / banks) / _ACROSS, box.height / banks / height
            )

        banks = max(range(1, 4), key=pitch_in)
        pitch, across = min(pitch_in(banks), 44), math.ceil(len(codes) / banks)
        box = box.centred(_ACROSS * pitch * across, pitch * height * banks)
        lanes = [lane for bank in box.rows(banks) for lane in bank.columns(across)]
        for code, lane in zip(codes, lanes, strict=False):
            groove = lane.centred(1.16 * pitch, pitch * (len(code) + 0.2))
            draw_card(painter, groove, look.theme.control, radius=0.58 * pitch)
            for colour, hole in zip(
                code, groove.inset(0, 0.1 * pitch).rows(len(code)), strict=True
            ):
                art.stamp(painter, hole.centre, 0.47 * pitch, art.marble, colour)
