"""Every puzzle at a glance, a grade at a time."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import SMALL, draw_text
from coverdisk.gui.kit.theme import look
from coverdisk.learning.hexx.puzzle_book import COLLECTION_NAMES, Collection, PuzzleBook
from coverdisk.learning.hexx.puzzles import GRADES, Puzzle

_GAP, _TABS_HEIGHT = 5, 28
_COLLECTIONS = {each: COLLECTION_NAMES[each] for each in Collection if each is not Collection.DAILY}


class PuzzleSheet(Sheet):
    def __init__(self, book: PuzzleBook, on_pick: Callable[[Collection, int], None]) -> None:
        solved = {collection: book.solved(collection) for collection in _COLLECTIONS}
        done, total = sum(map(sum, solved.values())), sum(map(len, solved.values()))
        super().__init__(f"Puzzles: {done} of {total} solved", [Answer("Close")])
        self._on_pick = on_pick
        shown = book.collection if book.collection in _COLLECTIONS else Collection.MIDDLE_GAME
        self._collection = Choice(self, "Puzzles", _COLLECTIONS, shown, lambda _: self._turn_page())
        self._grade = Choice(self, "Grade", GRADES, book.puzzle.grade, lambda _: self._turn_page())
        self._pages: dict[tuple[Collection, int], list[_Thumbnail]] = {}
        for collection in _COLLECTIONS:
            for n, puzzle in enumerate(book.puzzles(collection)):
                pick, current = partial(self._pick, collection, n), puzzle is book.puzzle
                tile = _Thumbnail(self, n + 1, puzzle, pick, solved[collection][n], current)
                self._pages.setdefault((collection, puzzle.grade), []).append(tile)
                if current:
                    self._current = tile
        self._turn_page()

    @property
    def _page(self) -> list["_Thumbnail"]:
        return self._pages[self._collection.value, self._grade.value]

    def _turn_page(self) -> None:
        for page in self._pages.values():
            for tile in page:
                tile.setVisible(page is self._page)
        self.rearrange()

    def _pick(self, collection: Collection, number: int) -> None:
        self.dismiss()
        self._on_pick(collection, number)

    def take_focus(self) -> None:
        self._current.setFocus()

    def body_size(self) -> tuple[float, float]:
        return 780, 560

    def arrange_body(self, box: Box) -> None:
        tabs = box.cut_top(_TABS_HEIGHT, gap=10)
        tabs.cut_left(0.42 * tabs.width, gap=24).place(self._collection)
        tabs.place(self._grade)
        rows = max(1, round(math.sqrt(len(self._page) * box.height / box.width)))
        across = math.ceil(len(self._page) / rows)
        places = (place for row in box.rows(rows, _GAP) for place in row.columns(across, _GAP))
        for tile, place in zip(self._page, places, strict=False):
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
        super().__init__(parent, f"Puzzle {number}, {puzzle.board_name}, {state}", on_click)
        self._puzzle, self._number, self._solved, self._current = puzzle, number, solved, current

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
        draw_position(painter, box, self._puzzle.start.position)
