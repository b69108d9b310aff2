"""How the player is getting on: the figures, a chart for each game, and what to play next."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.records.duels import DuelTally
from coverdisk.client.records.entries import describe_shape
from coverdisk.client.records.figures import Figure
from coverdisk.client.records.guesses import Shape, shapes_to_chart, spread_of
from coverdisk.client.records.ladder import Suggestion, results_by_level
from coverdisk.client.records.pairs import tallies_of
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import Heading, Label, announce
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import look
from coverdisk.gui.records.charts import GuessChart, LadderChart, draw_shares
from coverdisk.gui.records.hexx_views import PairList, RatingChart
from coverdisk.gui.records.history import PADDING, TITLE_HEIGHT
from coverdisk.gui.screen import GAP
from coverdisk.storage.record_facts import Record

_ADVICE_HEIGHT = 58


class Figures(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._figures: Sequence[Figure] = ()

    def present(self, figures: Sequence[Figure]) -> None:
        self._figures = figures
        self.setAccessibleName(", ".join(f"{each.value} {each.caption}" for each in figures))
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        for figure, tile in zip(self._figures, box.columns(len(self._figures), GAP), strict=True):
            draw_card(painter, tile)
            tile = tile.inset(8, 0.1 * tile.height)
            caption = tile.cut_bottom(16)
            draw_text(painter, caption, figure.caption, 12, colour=theme.soft_ink, align=CENTRE)
            ink = theme.soft_ink if figure.value == "0" else theme.accent_ink
            draw_lettering(painter, tile, figure.value, 0.72 * tile.height, colour=ink)


class Duels(Panel):
    """It is hidden until there has been one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._tally: DuelTally | None = None

    def present(self, tally: DuelTally | None) -> None:
        self._tally = tally
        self.setAccessibleName(str(tally or ""))
        self.setHidden(not tally)
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        if self._tally:
            draw_card(painter, box)
            box = box.inset(PADDING, 8)
            draw_shares(painter, box.cut_bottom(10, gap=4), self._tally.results)
            draw_text(painter, box, str(self._tally), 13, bold=True)


class _Progress(Panel):
    """A titled chart, over a sentence and the button that acts on it."""

    chart: Panel

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self._title = Heading(self, title, size=11)
        self._advice = Label(self, size=12)

    def _add_button(self, play: Callable[[], object]) -> None:
        self.play = Button(self, "Play", play, style=Style.PRIMARY)

    def arrange(self, box: Box) -> None:
        advice = box.cut_bottom(_ADVICE_HEIGHT, GAP).inset(PADDING, 5)
        width = self.play.natural_width() - 6
        advice.cut_right(width, GAP).centred(width, 32).place(self.play)
        advice.place(self._advice)
        box = box.inset(PADDING)
        box.cut_top(TITLE_HEIGHT, gap=4).place(self._title)
        box.place(self.chart)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box.cut_bottom(_ADVICE_HEIGHT, GAP))
        draw_card(painter, box)


class HexxProgress(_Progress):
    """One of three views stands where the other game has its title and its chart."""

    chart: LadderChart

    def __init__(self, parent: QWidget, play: Callable[[int], object]) -> None:
        super().__init__(parent, "")
        self._title.hide()
        self.chart, self._rating, self._pairs = LadderChart(self), RatingChart(self), PairList(self)
        self._views: dict[QWidget, str] = {
            self.chart: "Levels",
            self._rating: "Rating",
            self._pairs: "Two players",
        }
        self._view = Choice[QWidget](self, "View", self._views, self.chart, self._show)
        self._level = 0
        self._add_button(lambda: play(self._level))
        self._show(self.chart)

    def present(
        self, games: Sequence[Record], suggestion: Suggestion, ratings: Sequence[int]
    ) -> None:
        self._level = suggestion.level
        self.chart.present(results_by_level(games), suggestion.level)
        self._rating.present(ratings)
        self._pairs.present(tallies_of(games))
        self._advice.setText(suggestion.advice)
        self.play.relabel(f"Play {LEVELS[suggestion.level].name}")
        self.rearrange()

    def _show(self, chosen: QWidget) -> None:
        for view in self._views:
            view.setVisible(view is chosen)

    def arrange(self, box: Box) -> None:
        box.inset(PADDING).cut_top(TITLE_HEIGHT).place(self._view)
        super().arrange(box)
        for view in self._views:
            view.setGeometry(self.chart.geometry())


class CrackerProgress(_Progress):
    chart: GuessChart

    def __init__(self, parent: QWidget, play: Callable[[], object]) -> None:
        super().__init__(parent, "Guesses needed")
        self.chart = GuessChart(self)
        self._games: Sequence[Record] = ()
        self._shapes: list[Shape] = []
        self._next_shape = Button(self, "", self._show_next_shape)
        self._add_button(play)
        self.play.relabel("Play Cracker")

    def present(self, games: Sequence[Record]) -> None:
        self._games, self._shapes = games, shapes_to_chart(games)
        self._show_shape()

    def _show_next_shape(self) -> None:
        self._shapes.append(self._shapes.pop(0))
        self._show_shape()
        announce(self, f"{describe_shape(*self._shapes[0])}. {self._advice.text()}")

    def _show_shape(self) -> None:
        spread, shape = spread_of(self._games, self._shapes[0]), describe_shape(*self._shapes[0])
        self.chart.present(spread)
        self._advice.setText(spread.verdict())
        pegs, colours, repeats = self._shapes[0]
        self._next_shape.setText(f"{shape if repeats else f'{pegs} of {colours}, no repeats'}  ›")
        self._next_shape.setAccessibleName(f"Next size: now {shape}")

    def arrange(self, box: Box) -> None:
        box.inset(PADDING).cut_top(TITLE_HEIGHT).cut_right(176).place(self._next_shape)
        super().arrange(box)
