"""Every puzzle at a glance, by grade."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import SMALL, draw_text
from coverdisk.gui.kit.theme import look
from coverdisk.learning.hexx.puzzles import GRADES, Puzzle
from coverdisk.learning.hexx.solving import title_of

_ACROSS, _GAP, _HEADING_HEIGHT = 8, 5, 20


class PuzzleSheet(Sheet):
    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        solved: Sequence[bool],
        current: int,
        on_pick: Callable[[int], None],
    ) -> None:
        super().__init__(f"Puzzles: {sum(solved)} of {len(puzzles)} solved", [Answer("Close")])
        self._on_pick = on_pick
        tiles = [
            _Thumbnail(self, n + 1, puzzle, partial(self._pick, n), solved[n], n == current)
            for n, puzzle in enumerate(puzzles)
        ]
        self._current = tiles[current]
        self._grades: dict[Label, list[list[_Thumbnail]]] = {}
        for moves, grade in GRADES.items():
            own = [tile for tile in tiles if tile.puzzle.moves == moves]
            heading = Label(self, f"{grade}: {title_of(own[0].puzzle).lower()}", bold=True)
            self._grades[heading] = [own[n : n + _ACROSS] for n in range(0, len(own), _ACROSS)]

    def _pick(self, number: int) -> None:
        self.dismiss()
        self._on_pick(number)

    def take_focus(self) -> None:
        self._current.setFocus()

    def body_size(self) -> tuple[float, float]:
        return 780, 560

    def arrange_body(self, box: Box) -> None:
        row_count = sum(map(len, self._grades.values()))
        row_height = (box.height - len(self._grades) * _HEADING_HEIGHT) / row_count - _GAP
        for heading, rows in self._grades.items():
            box.cut_top(_HEADING_HEIGHT).place(heading)
            for row in rows:
                places = box.cut_top(row_height, gap=_GAP).columns(_ACROSS, _GAP)
                for tile, place in zip(row, places, strict=False):
                    place.place(tile)


class _Thumbnail(Pressable):
    def __init__(
        self,
        parent: QWidget,
        number: int,
        puzzle: Puzzle,
        on_click: Callable[[], None],
        solved: bool,
        current: bool,
    ) -> None:
        state = "solved" if solved else "not solved"
        super().__init__(parent, f"Puzzle {number}, {title_of(puzzle).lower()}, {state}", on_click)
        self.puzzle, self._number, self._solved, self._current = puzzle, number, solved, current

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        if self._current or self.hovered:
            draw_card(painter, box, theme.accent if self._current else theme.control, radius=7)
        else:
            draw_well(painter, box, radius=7)
        ink, box = theme.on_accent if self._current else theme.ink, box.inset(4, 3)
        foot = box.cut_bottom(13).inset(2, 0)
        draw_text(painter, foot, str(self._number), SMALL, colour=ink, bold=True)
        if self._solved:
            tick = ink if self._current else theme.accent_ink
            draw_icon(painter, foot.cut_right(12).centre, "tick", 12, tick)
        draw_position(painter, box, self.puzzle.start.position)
