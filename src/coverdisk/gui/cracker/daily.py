"""The figures that end a daily code: the streak, the spread of results, and perfect play."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.panels import DailyReport
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_well
from coverdisk.gui.kit.text import CENTRE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import faded, look

_FEWEST_BARS = 6


class DailyFigures(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._report = DailyReport(0, {}, 0, None)

    def present(self, report: DailyReport) -> None:
        self._report = report
        self.setAccessibleName(str(report))
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, report = look.theme, self._report
        draw_well(painter, box)
        box = box.inset(8)
        figure = box.cut_top(0.13 * box.height)
        draw_lettering(
            painter, figure, str(report.streak), 0.8 * figure.height, colour=theme.accent_ink
        )
        caption = f"{'day' if report.streak == 1 else 'days'} in a row"
        draw_text(painter, box.cut_top(18, gap=8), caption, colour=theme.soft_ink, align=CENTRE)
        foot = box.cut_bottom(34, gap=6)
        draw_text(painter, foot, report.perfect_play, 12, bold=True, align=CENTRE, wrap=True)
        draw_text(
            painter,
            box.cut_top(16, gap=2),
            "Your daily results",
            SMALL,
            colour=theme.soft_ink,
            align=CENTRE,
        )
        self._draw_spread(painter, box)

    def _draw_spread(self, painter: QPainter, box: Box) -> None:
        """A bar for each number of guesses. This game's is the bright one."""
        theme, report = look.theme, self._report
        longest = max([_FEWEST_BARS, report.taken or 0, *report.spread])
        bars: dict[int | None, int] = {n: report.spread.get(n, 0) for n in range(1, longest + 1)}
        bars[None] = report.lost
        most = max(1, *bars.values())
        for (taken, times), row in zip(bars.items(), box.rows(len(bars), gap=2), strict=True):
            mine = taken == report.taken
            draw_text(
                painter,
                row.cut_left(22, gap=5),
                str(taken or "lost"),
                SMALL,
                bold=mine,
                align=RIGHT,
            )
            bar = row.cut_left(max(2, (row.width - 26) * times / most), gap=4)
            painter.fillRect(
                bar.centred(bar.width, 16).rect, theme.accent if mine else faded(theme.ink, 0.3)
            )
            draw_text(painter, row, str(times or ""), SMALL, bold=mine)
