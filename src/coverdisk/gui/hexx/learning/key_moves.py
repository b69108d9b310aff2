"""The list of the moves that mattered most."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.app.hexx.learning.commentary import describe_key_move, quality_of, signed
from coverdisk.app.hexx.learning.review import KEY_MOVES, Judged, Review
from coverdisk.gui.hexx import art
from coverdisk.gui.hexx.highlights import Highlights
from coverdisk.gui.hexx.learning.graph import draw_rank
from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, placed
from coverdisk.gui.kit.text import CENTRE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed

_PICTURED_HEIGHT = 64


class KeyMoves(Panel):
    """A click calls `on_pick` with the number of moves before the one clicked."""

    def __init__(self, parent: QWidget, review: Review, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Key moves")
        self._review = review
        self._heading = Heading(self, "Key moves", size=10, soft=True)
        self._none = Label(self, size=SMALL, soft=True, align=CENTRE)
        self._rows = [_Row(self, review, rank + 1, on_pick) for rank in range(KEY_MOVES)]

    def present(self, key_moves: list[Judged], shown: int) -> None:
        for number, row in enumerate(self._rows):
            row.setVisible(number < len(key_moves))
        for row, judged in zip(self._rows, key_moves, strict=False):
            row.present(judged, current=judged.number == shown + 1)
        complete = self._review.analysis.complete
        self._none.setText("No move gave anything away." if complete else "None so far.")
        self._none.setVisible(not key_moves)

    def arrange(self, box: Box) -> None:
        box = box.inset(5)
        box.cut_top(18, gap=2).inset(4, 0).place(self._heading)
        box.place(self._none)
        box.place_down(*self._rows, gap=3)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)


class _Row(Pressable):
    judged: Judged

    def __init__(
        self, parent: QWidget, review: Review, rank: int, on_pick: Callable[[int], None]
    ) -> None:
        super().__init__(parent, "", lambda: on_pick(self.judged.number - 1))
        self._review, self._rank, self._current = review, rank, False

    def present(self, judged: Judged, *, current: bool) -> None:
        name = f"Key move {self._rank}: {describe_key_move(self._review, judged)}"
        if (name, current) != (self.accessibleName(), self._current):
            self.judged, self._current = judged, current
            self.setAccessibleName(name)
            self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, judged = look.theme, self.judged
        fill = theme.accent if self._current else mixed(theme.card, WHITE, 0.08 * self.hovered)
        draw_card(painter, box, fill, radius=7)
        ink = theme.on_accent if self._current else theme.ink
        pictured, box = box.height >= _PICTURED_HEIGHT, box.inset(6, 2)
        if pictured:
            position = self._review.games[judged.number - 1].position
            picture = box.cut_right(min(box.height * 1.05, 78), gap=3).inset(0, 2)
            draw_position(painter, picture, position, Highlights(arrow=judged.best))
        lines = box.centred(box.width, 51 if pictured else 30).rows(3 if pictured else 2)
        loss = f"{signed(-round(100 * judged.loss))}%"
        draw_rank(painter, lines[0].cut_left(13, gap=6).centre, self._rank)
        with placed(painter, lines[1].cut_left(13, gap=6).centre, 8.5):
            art.gem(painter, judged.side)
        title = quality_of(judged).capitalize()
        draw_text(painter, lines[0], title, 12, colour=ink, bold=True)
        draw_text(painter, lines[0], loss, 12, colour=ink, bold=True, align=RIGHT)
        played, better = f"{judged.number}. {judged.move}", f"better {judged.best}"
        if pictured:
            draw_text(painter, lines[1], played, SMALL, colour=ink)
            lines[2].cut_left(19)
            draw_text(painter, lines[2], better, SMALL, colour=ink)
        else:
            draw_text(painter, lines[1], f"{played}, {better}", SMALL, colour=ink)
