"""The help that stands beside the board: the codes that still fit, and the player's own notes."""

import math
from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker import words
from coverdisk.client.cracker.scene import Pencil
from coverdisk.cracker.code import ORIGINAL, Colour, Size
from coverdisk.engines.cracker.requests import Survey
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_BRUSH, draw_card, draw_well, pen
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import look

_PADDING, _TITLE_HEIGHT, _CAPTION_HEIGHT = 7, 20, 30
_CAPTION = "Notes: a row for each place", "Click to rule out, then in"


class CodesLeft(Panel):
    """A dial that empties as the codes are narrowed down, and then the codes themselves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._size, self._survey = ORIGINAL, Survey(0, ())

    def present(self, size: Size, survey: Survey | None) -> None:
        """With no survey yet, the last one stays rather than flicker."""
        if survey or size != self._size:
            self._size, self._survey = size, survey or Survey(0, ())
            listed = "; ".join(map(words.colours, self._survey.examples)) if self._is_short else ""
            self.setAccessibleName(f"{words.codes_left(self._survey.left)}: {listed}".strip(": "))
            self.update()

    @property
    def _is_short(self) -> bool:
        return self._survey.left == len(self._survey.examples)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box)
        box, left = box.inset(_PADDING), self._survey.left
        if not left:
            draw_text(painter, box, "Counting…", colour=look.theme.soft_ink, align=CENTRE)
        elif self._is_short:
            title = box.cut_top(_TITLE_HEIGHT, gap=2)
            draw_text(painter, title, words.codes_left(left), bold=True, align=CENTRE)
            self._draw_codes(painter, box)
        else:
            box = box.centred(box.width, box.width + _TITLE_HEIGHT)
            draw_text(painter, box.cut_bottom(_TITLE_HEIGHT), "codes still fit", align=CENTRE)
            self._draw_dial(painter, box)

    def _draw_dial(self, painter: QPainter, box: Box) -> None:
        """Its scale is logarithmic, so that a guess as good as another turns it as far."""
        theme, radius = look.theme, 0.43 * min(box.width, box.height)
        share = math.log(self._survey.left) / (self._size.pegs * math.log(self._size.colours))
        dial = QRectF(box.centre - QPointF(radius, radius), box.centre + QPointF(radius, radius))
        for ink, part in ((theme.well, 1), (theme.accent, share)):
            painter.setPen(pen(ink, 0.13 * radius))
            painter.drawArc(dial, 16 * 225, round(-16 * 270 * part))
        figure = box.centred(1.45 * radius, radius)
        draw_lettering(painter, figure, f"{self._survey.left:,}", 0.55 * radius)

    def _draw_codes(self, painter: QPainter, box: Box) -> None:
        """Upright, like the guesses, in as many banks as makes them largest."""
        codes, height = self._survey.examples, self._size.pegs + 0.4

        def pitch_in(banks: int) -> float:
            return min(
                box.width / math.ceil(len(codes) / banks) / 1.15, box.height / banks / height
            )

        banks = max(range(1, 4), key=pitch_in)
        pitch, across = min(pitch_in(banks), 44), math.ceil(len(codes) / banks)
        box = box.centred(1.15 * pitch * across, pitch * height * banks)
        lanes = [lane for bank in box.rows(banks) for lane in bank.columns(across)]
        for code, lane in zip(codes, lanes, strict=False):
            groove = lane.centred(1.05 * pitch, pitch * (len(code) + 0.1))
            draw_well(painter, groove, radius=pitch / 2)
            for colour, hole in zip(
                code, groove.inset(0, 0.05 * pitch).rows(len(code)), strict=True
            ):
                art.stamp(painter, hole.centre, 0.43 * pitch, art.marble, colour)


class _Note(Pressable):
    """A colour in a place, or with no colour that place's padlock."""

    def __init__(
        self, parent: QWidget, colour: Colour | None, on_click: Callable[[], object]
    ) -> None:
        super().__init__(parent, "", on_click)
        # Sixty stops would swamp the Tab key; the board's own keys reach every one of these.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._colour = colour
        self.state: bool | None = None

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, radius = look.theme, 0.42 * min(box.width, box.height)
        if self.hovered:
            draw_well(painter, box, theme.control, radius=4)
        if not self._colour:
            art.stamp(painter, box.centre, radius, art.padlock, bool(self.state))
            return
        painter.setOpacity(0.25 if self.state is False else 1)
        art.stamp(painter, box.centre, 0.86 * radius, art.marble, self._colour)
        painter.setOpacity(1)
        painter.setPen(pen(theme.ink, max(1.3, 0.17 * radius)))
        painter.setBrush(NO_BRUSH)
        if self.state:
            painter.drawEllipse(box.centre, 1.08 * radius, 1.08 * radius)
        elif self.state is False:
            slant = QPointF(0.7, -0.7) * radius
            painter.drawLine(box.centre - slant, box.centre + slant)


class Notes(Panel):
    """A row for each place: its padlock, and a pencil mark for each colour."""

    def __init__(
        self,
        parent: QWidget,
        on_keep: Callable[[int], object],
        on_pencil: Callable[[int, Colour], object],
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName("Notes")
        self._on_keep, self._on_pencil = on_keep, on_pencil
        self._size = ORIGINAL
        self._notes: dict[tuple[int, Colour | None], _Note] = {}

    def height_at(self, width: float) -> float:
        row = max(17, (width - 2 * _PADDING) / (self._size.colours + 1))
        return min(row, 34) * self._size.pegs + _CAPTION_HEIGHT + 2 * _PADDING

    def present(self, size: Size, pencil: Pencil, kept: Collection[int]) -> None:
        if size != self._size or not self._notes:
            self._build(size)
        for (place, colour), note in self._notes.items():
            if colour:
                note.state = pencil.get((place, colour))
                state = words.pencilled(note.state)
                note.setAccessibleName(f"Place {place + 1} {colour}, {state}")
            else:
                note.state = place in kept
                note.setAccessibleName(f"Keep marble {place + 1}, {'on' if note.state else 'off'}")
        self.update()

    def _build(self, size: Size) -> None:
        while self._notes:
            self._notes.popitem()[1].deleteLater()
        self._size = size
        for place in range(size.pegs):
            self._notes[place, None] = _Note(self, None, partial(self._on_keep, place))
            for colour in size.palette:
                self._notes[place, colour] = _Note(
                    self, colour, partial(self._on_pencil, place, colour)
                )
        for note in self._notes.values():
            note.show()
        self.rearrange()

    def _grid(self, box: Box) -> Box:
        box = box.inset(_PADDING)
        box.cut_top(_CAPTION_HEIGHT)
        return box.centred(box.width, 48 * self._size.pegs)

    def arrange(self, box: Box) -> None:
        rows = self._grid(box).rows(self._size.pegs)
        cells = (cell for row in rows for cell in row.columns(self._size.colours + 1))
        for note, cell in zip(self._notes.values(), cells, strict=False):
            cell.place(note)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box)
        lines = box.inset(_PADDING).cut_top(_CAPTION_HEIGHT - 3).rows(len(_CAPTION))
        for line, text in zip(lines, _CAPTION, strict=True):
            draw_text(painter, line, text, SMALL, colour=look.theme.soft_ink, align=CENTRE)
