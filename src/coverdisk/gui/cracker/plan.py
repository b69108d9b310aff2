"""Where everything stands on a board of any size, in a box of any shape."""

import math

from PySide6.QtCore import QPointF

from coverdisk.cracker import Size
from coverdisk.gui.kit.box import Box

# Lengths are in pitches: the room that one marble needs.
_BORDER, _NUMBERS, _CODE_WIDTH, _STACKED_PEG, _PEG_ROW, _PEG_GAP = 0.2, 0.42, 1.35, 0.46, 0.52, 0.1
_WIDEST, _TALLEST = 1.85, 1.6
_PEG_PITCH = 0.4
_GIVE = 0.1  # The share of its width that an unused column can lose unnoticed.
_CRAMPED_PITCH, _LARGEST_PITCH = 26, 84
_FEWEST_OPEN, _OPENED_AT_ONCE = 8, 4


class Plan:
    """Half of a guess's marks are above it and half below, stacked if there is room to spare.

    They are all above it, two abreast, if they are wanted `together` or are too many for a line.
    The last of the columns that are not `used` are left out on a cramped board, and when a strip
    on the right of `box` is `ceded`. Ceding never rearranges the marks.
    """

    def __init__(
        self,
        box: Box,
        size: Size,
        *,
        used: int | None = None,
        ceded: float = 0,
        together: bool = False,
    ) -> None:
        used = size.guesses if used is None else used
        self.size = size
        self._above = (size.pegs + 1) // 2
        across = size.guesses + _CODE_WIDTH + 2 * _BORDER
        fixed = size.pegs + _NUMBERS + 2 * (_BORDER + _PEG_GAP)
        flat, stacked = fixed + 2 * _PEG_ROW, fixed + 2 * self._above * _STACKED_PEG
        flat_pitch = min(box.width / across, box.height / flat, _LARGEST_PITCH)
        self._stacked = self._above > 1 and stacked * flat_pitch <= box.height * 1.06
        down = stacked if self._stacked else flat
        self.together = together or (self._above > 2 and not self._stacked)
        if self.together:
            down = fixed + self._above * _STACKED_PEG
        opened = size.guesses
        if box.width / across < _CRAMPED_PITCH:
            wanted = _OPENED_AT_ONCE * math.ceil(used / _OPENED_AT_ONCE)
            opened = min(size.guesses, max(_FEWEST_OPEN, wanted))
            across -= size.guesses - opened
        self.pitch = max(1, min(box.width / across, box.height / down, _LARGEST_PITCH))
        self.slab = box.centred(across * self.pitch * _WIDEST, down * self.pitch * _TALLEST)
        self._wide, self._tall = self.slab.width / across, self.slab.height / down
        self._widths = [self._wide * (index < opened) for index in range(size.guesses)]
        self._before_code = 0.0
        self.shrunk = 1.0
        """The share of their width that the columns in use have kept through ceding."""
        if ceded:
            self._squeeze(Box(box.x, box.y, box.width - ceded, box.height), used)
        self._field = self.slab.inset(_BORDER * self._wide, _BORDER * self._tall)
        self._peg_band = (down - fixed) / (1 if self.together else 2) * self._tall
        self._top = self._field.y + (_NUMBERS + _PEG_GAP) * self._tall + self._peg_band
        self.radius = 0.41 * self.pitch
        self._peg_step = min(0.4 * self.pitch, 0.86 * self._wide / self._above)
        self.peg_radius = 0.19 * self.pitch if self._stacked else 0.43 * self._peg_step
        if self.together:
            self.peg_radius = 0.46 * _PEG_PITCH * self.pitch

    def _squeeze(self, box: Box, used: int) -> None:
        """Unused columns go first. Only then do the guesses move, and last of all shrink."""
        slab, excess = self.slab, self.slab.rect.right() - box.rect.right()
        for index in reversed(range(used, self.size.guesses)):
            if excess <= 0:
                break
            if excess < _GIVE * sum(unused := self._widths[used : index + 1]):
                self._widths[used : index + 1] = [
                    width * (1 - excess / sum(unused)) for width in unused
                ]
                slab.width -= excess
                break
            closed, self._widths[index] = self._widths[index], 0
            self._before_code = max(0.0, closed - excess)
            slab.width -= closed - self._before_code
            excess -= closed
        self.shrunk = shrunk = min(1.0, max(1, box.width) / slab.width)
        slab.width *= shrunk
        slab.x = min(slab.x, box.rect.right() - slab.width)
        self._wide *= shrunk
        self._widths = [width * shrunk for width in self._widths]
        self.pitch = min(self.pitch, self._wide)

    @property
    def code_column(self) -> int:
        return self.size.guesses

    @property
    def guess_columns(self) -> list[int]:
        """Those that are not left out."""
        return [index for index, width in enumerate(self._widths) if width]

    def column(self, index: int) -> Box:
        """A guess with its number and its marks, or the code with its label."""
        x = self._field.x + sum(self._widths[:index])
        if index < self.code_column:
            return Box(x, self._field.y, self._widths[index], self._field.height)
        x += (_CODE_WIDTH - 1) * self._wide * 0.8 + self._before_code
        return Box(x, self._field.y, self._wide, self._field.height)

    def girth(self, index: int) -> float:
        """1, or less for an unused column that has given up some of its room."""
        return min(1.0, self.column(index).width / self.pitch)

    def number(self, index: int) -> Box:
        return self.column(index).cut_top(_NUMBERS * self._tall)

    def lane(self, index: int) -> Box:
        """The groove that holds a column's marbles."""
        width = 0.95 * self.pitch * self.girth(index)
        length = (self.size.pegs - 1) * self._tall + width
        first = self.hole(index, 0)
        return Box(first.x() - width / 2, first.y() - width / 2, width, length)

    def cover(self) -> Box:
        return self.lane(self.code_column).inset(-0.07 * self.pitch)

    def hole(self, index: int, place: int) -> QPointF:
        return QPointF(self.column(index).centre.x(), self._top + (place + 0.5) * self._tall)

    def hole_box(self, index: int, place: int) -> Box:
        return Box(self.column(index).x, self._top + place * self._tall, self._wide, self._tall)

    def place_at(self, y: float) -> int:
        return min(max(0, int((y - self._top) // self._tall)), self.size.pegs - 1)

    def plate(self, index: int) -> Box:
        """What a guess's marks stand on, when they are together."""
        step, middle = _PEG_PITCH * self.pitch, self.column(index).centre.x()
        width, height = 2 * step * self.girth(index), self._above * step
        return Box(middle - width / 2, self._top - _PEG_GAP * self._tall - height, width, height)

    def peg(self, index: int, number: int) -> QPointF:
        if self.together:
            row = self.plate(index).rows(self._above)[number // 2]
            alone = number == self.size.pegs - 1 and number % 2 == 0
            return row.centre if alone else row.columns(2)[number % 2].centre
        above = number < self._above
        count = self._above if above else self.size.pegs - self._above
        order = number if above else number - self._above
        gap = _PEG_GAP * self._tall
        top = self._top - gap - self._peg_band
        if not above:
            top = self._top + self.size.pegs * self._tall + gap
        x = self.column(index).centre.x()
        if self._stacked:
            return QPointF(x, top + (order + 0.5) * self._peg_band / self._above)
        step = self._peg_step * self.girth(index)
        return QPointF(x + (order - (count - 1) / 2) * step, top + self._peg_band / 2)
