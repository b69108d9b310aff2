"""The lessons or puzzles on offer, with those that are done ticked off."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed

_GAP, _GRID_ROWS, _ALWAYS_LISTED = 4, 2, 3
_LOWEST, _TALLEST = 24, 38


@dataclass(frozen=True, slots=True)
class ExerciseEntry:
    """`label` is short enough for a small tile, and `title` shows where there is room."""

    name: str
    label: str
    title: str
    note: str = ""
    done: bool = False


class ExerciseList(Panel):
    """A list if there is room for one, and otherwise a grid of tiles."""

    def __init__(self, parent: QWidget, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._on_pick = on_pick
        self._tiles: list[_Tile] = []

    def present(self, entries: Sequence[ExerciseEntry], current: int | None) -> None:
        """There must be as many entries every time."""
        if not self._tiles:
            self._tiles = [_Tile(self, partial(self._on_pick, n)) for n in range(len(entries))]
        for number, (tile, entry) in enumerate(zip(self._tiles, entries, strict=True)):
            tile.present(entry, current=number == current)

    def height_within(self, room: float) -> float:
        rows = self._rows_within(room)
        return min(max(room, _height_of(rows, _LOWEST)), _height_of(rows, _TALLEST))

    def _rows_within(self, room: float) -> int:
        count = len(self._tiles)
        fits = count <= _ALWAYS_LISTED or _height_of(count, _LOWEST) <= room + 1
        return count if fits else _GRID_ROWS

    def arrange(self, box: Box) -> None:
        rows = self._rows_within(box.height) or 1
        across = math.ceil(len(self._tiles) / rows)
        places = (place for row in box.rows(rows, _GAP) for place in row.columns(across, _GAP))
        for tile, place in zip(self._tiles, places, strict=False):
            place.place(tile)


def _height_of(rows: int, row_height: float) -> float:
    return rows * (row_height + _GAP) - _GAP


class _Tile(Pressable):
    def __init__(self, parent: QWidget, on_click: Callable[[], None]) -> None:
        super().__init__(parent, "", on_click)
        self.entry, self._current = ExerciseEntry("", "", ""), False

    def present(self, entry: ExerciseEntry, *, current: bool) -> None:
        self.entry, self._current = entry, current
        states = entry.name, entry.note, "done" * entry.done, "current" * current
        self.setAccessibleName(", ".join(filter(None, states)))
        self.setToolTip(entry.title)
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, entry = look.theme, self.entry
        if self._current:
            draw_card(painter, box, theme.accent, radius=7)
        elif self.hovered:
            draw_card(painter, box, mixed(theme.control, WHITE, 0.1), radius=7)
        else:
            (draw_well if entry.done else draw_card)(painter, box, radius=7)
        ink = theme.on_accent if self._current else theme.ink
        wide = box.width > 100
        box = box.inset(9 if wide else 4, 0)
        if entry.done:
            tick = theme.on_accent if self._current else theme.accent_ink
            draw_icon(painter, box.cut_right(13).centre, "tick", 11, tick)
        if not wide:
            draw_text(painter, box, entry.label, colour=ink, bold=self._current, align=CENTRE)
            return
        draw_text(painter, box, entry.note, SMALL, colour=ink, align=RIGHT)
        draw_text(painter, box.cut_left(18 if entry.label else 0), entry.label, SMALL, colour=ink)
        draw_text(painter, box, entry.title, colour=ink, bold=self._current)
