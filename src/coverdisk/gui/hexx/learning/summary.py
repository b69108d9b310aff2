"""The two players' skill and luck side by side, and the verdict or the wait for it."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.app.hexx.learning.commentary import tally_rows, verdict
from coverdisk.app.hexx.learning.review import Review
from coverdisk.gui.hexx import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, placed
from coverdisk.gui.kit.text import BODY, CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import faded, look
from coverdisk.gui.learning.progress import PROGRESS_HEIGHT, Progress
from coverdisk.hexx import Side

SUMMARY_HEIGHT = 190
_PADDING = 8


class Summary(Panel):
    def __init__(self, parent: QWidget, review: Review) -> None:
        super().__init__(parent)
        self._review = review
        self._rows: list[tuple[str, str, str]] = []
        self.progress = Progress(self, review.analysis)
        self._verdict = Label(self, bold=True, align=CENTRE)

    def refresh(self, *, compiling: bool) -> None:
        review = self._review
        self._rows = tally_rows(review)
        pink, blue = (review.names[side] for side in Side)
        figures = (f"{heading}: {pink} {one}, {blue} {other}" for heading, one, other in self._rows)
        self.setAccessibleName(f"Summary: {'. '.join(figures)}")
        self.progress.refresh(compiling=compiling)
        self._verdict.setVisible(review.analysis.complete)
        if review.analysis.complete and not self._verdict.text():
            self._verdict.setText(verdict(review))
            announce(self, self._verdict.text())
        self.update()

    def _cut_foot(self, box: Box) -> Box:
        return box.cut_bottom(min(96, max(PROGRESS_HEIGHT, box.height * 0.3)), gap=4)

    def arrange(self, box: Box) -> None:
        foot = self._cut_foot(box.inset(_PADDING))
        foot.place(self._verdict)
        foot.centred(foot.width, PROGRESS_HEIGHT).place(self.progress)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box)
        theme, box = look.theme, box.inset(_PADDING)
        self._cut_foot(box)
        size = BODY if box.height > 150 else SMALL
        heads = box.cut_top(min(box.height * 0.27, 70), gap=2)
        for side, head in zip(Side, heads.columns(2, gap=6), strict=True):
            self._draw_player(painter, head, side)
        for (heading, pink, blue), row in zip(self._rows, box.rows(len(self._rows)), strict=True):
            painter.fillRect(row.inset(0).cut_top(0.6).rect, faded(theme.ink, 0.14))
            for figure, cut in (pink, row.cut_left), (blue, row.cut_right):
                draw_text(painter, cut(48), figure, size + 1, bold=True, align=CENTRE)
            draw_text(painter, row, heading, size, colour=theme.soft_ink, align=CENTRE)

    def _draw_player(self, painter: QPainter, box: Box, side: Side) -> None:
        if box.height > 50:
            portrait = box.cut_top(box.height - 22)
        else:
            portrait = (box.cut_left if side is Side.PINK else box.cut_right)(20).centred(20, 20)
        with placed(painter, portrait.centre, portrait.height * 0.58):
            art.gem(painter, side)
        draw_text(painter, box, self._review.names[side], bold=True, align=CENTRE)
