"""The review of a game of Hexx."""

from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coverdisk.client import destinations as to
from coverdisk.client.hexx.scene import Highlights
from coverdisk.engines.client import Ticket
from coverdisk.gui.hexx.board_view import BoardView
from coverdisk.gui.hexx.layout import areas_of
from coverdisk.gui.hexx.learning.graph import ChanceGraph
from coverdisk.gui.hexx.learning.key_moves import KeyMoves
from coverdisk.gui.hexx.learning.summary import SUMMARY_HEIGHT, Summary
from coverdisk.gui.hexx.sounds import sound_move
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.learning.coach import NARROWEST
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.gui.preferences import COORDINATES
from coverdisk.gui.screen import GAP, Screen
from coverdisk.hexx import Cell
from coverdisk.hexx.events import found_bonus
from coverdisk.learning.hexx.commentary import comment_at, describe_unfound
from coverdisk.learning.hexx.moments import Moment, moments_of
from coverdisk.learning.hexx.review import Review
from coverdisk.storage.hexx_games import SavedHexx

_REFRESH_SECONDS = 0.1


class HexxReview(Screen):
    """Shows the position after `shown` moves, with the move that came next and a better one."""

    title = "Hexx review"
    keys: ClassVar[dict[str, str]] = {
        "Left, Right": "On the graph: a move back or on",
        "Home, End": "The start or the end of the game",
        "1 to 5, T": "A key move, or the turning point",
    }

    def __init__(self, host: Host, saved: SavedHexx) -> None:
        super().__init__(host)
        self.review = review = Review(self.context.engines, saved, self._refresh_soon)
        self.shown = review.last
        self._moments: list[Moment] = []
        self._refreshing: Ticket | None = None
        self.graph = ChanceGraph(self, review, self._go_to)
        self._summary = Summary(self, review)
        self._list = KeyMoves(self, review, self._go_to)
        self._steps = [
            Button(self, step.text, step.run, icon=icon, icon_only=True)
            for icon, step in self._step_commands().items()
        ]
        self._main = Button(self, "", lambda: self._best_offer().run(), style=Style.PRIMARY)
        self.board = BoardView(self)
        self._message = MessageBox(self)
        self.board.cell_pointed_at.connect(self._point_at)
        host.compiling_changed.connect(self._refresh)
        review.analysis.start()
        self._refresh()

    def _step_commands(self) -> dict[str, Command]:
        return {
            "first": Command("The start", partial(self._go_to, 0), "Ctrl+Up"),
            "back": Command("A move back", partial(self._step, -1), "Ctrl+Left"),
            "forward": Command("A move on", partial(self._step, 1), "Ctrl+Right"),
            "last": Command("The end", partial(self._go_to, self.review.last), "Ctrl+Down"),
        }

    def menus(self) -> Menus:
        review = self.review
        return {
            MenuId.REVIEW: [
                *self._step_commands().values(),
                Command("Next bonus", self._go_to_bonus, "B", lambda: bool(review.bonus_moves)),
                None,
                self._play_on,
                self._summary.verdict.stop_or_go_on,
            ]
        }

    @property
    def _play_on(self) -> Command:
        def is_open() -> bool:
            return not self.review.games[self.shown].outcome

        return Command("Play on from here", self._go_on, "Ctrl+Return", is_open)

    def _best_offer(self) -> Command:
        if self._play_on.available():
            return self._play_on
        if self._moments:
            return Command("See what mattered", partial(self._go_to, self._moments[0].shown))
        return Command("Go to the start", partial(self._go_to, 0))

    def enter(self) -> None:
        self.graph.setFocus()

    def leave(self) -> None:
        self.review.analysis.stop()
        if self._refreshing:
            self._refreshing.cancel()

    def _refresh_soon(self) -> None:
        """Grades can come faster than they are worth drawing, and drawing takes their time."""
        if not self._refreshing:
            pause = _REFRESH_SECONDS if self.review.analysis.running else 0
            self._refreshing = self.context.later(pause, self._refresh)

    def _refresh(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        self._refreshing, self._moments = None, moments_of(self.review)
        self._summary.refresh(compiling=self.context.engines.compiling)
        self._go_to(self.shown)
        if failure := self.review.analysis.failure:
            self._message.say(f"The review has stopped: {failure}.")

    def _step(self, moves: int) -> None:
        self._go_to(self.shown + moves)

    def _go_to_bonus(self) -> None:
        numbers = self.review.bonus_moves
        self._go_to(next((number for number in numbers if number > self.shown), numbers[0]))

    def _go_to(self, number: int) -> None:
        review, before = self.review, self.shown
        self.shown = min(max(0, number), review.last)
        game = review.games[self.shown]
        events = game.events if self.shown == before + 1 else ()
        self.board.set_position(game.position, events)
        self.board.set_highlights(self._highlights())
        sound_move(self.host.speaker, events, ())
        self.graph.present(self.shown, self._moments)
        self._list.present(self._moments, self.shown)
        self._message.say(self._comment())
        self._main.relabel(self._best_offer().text)
        self._summary.show_position(game.position)

    def _comment(self) -> str:
        turns = (m.spoken for m in self._moments if m.shown == self.shown and not m.better)
        return next(turns, "") or comment_at(self.review, self.shown)

    def _point_at(self, cell: Cell | None) -> None:
        """By pointer or by cursor, a bonus that nobody found gives its name."""
        unfound = describe_unfound([pair for pair in self.review.unfound if pair[0] == cell])
        self._message.say(unfound or self._comment())

    def _highlights(self) -> Highlights:
        review, game = self.review, self.review.games[self.shown]
        if self.shown == review.last:
            return Highlights(last_events=game.events, bonuses=review.unfound)
        judged, bonus = review.judged(self.shown + 1), found_bonus(game.events)
        return Highlights(
            last_events=(bonus,) if bonus else (),
            played=review.moves[self.shown],
            arrow=judged.best if judged and review.is_faulty(judged) else None,
            bonuses=review.unfound,
        )

    def _go_on(self) -> None:
        self.host.go(to.OpenSaved(self.review.continued_from(self.shown)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places: dict[int, int] = {
            Qt.Key.Key_Left: self.shown - 1,
            Qt.Key.Key_Right: self.shown + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self.review.last,
        }
        # The key of a digit or a capital has that character's number.
        places |= {ord(moment.badge): moment.shown for moment in self._moments}
        if event.key() in places:
            self._go_to(places[event.key()])
        else:
            event.ignore()

    def arrange(self, box: Box) -> None:
        self.board.set_coordinates(self.context.settings[COORDINATES])
        graph_height = 76 + (box.height - 480) / 10
        areas = areas_of(box, narrowest=NARROWEST)
        areas.message.place(self._message)
        areas.board.cut_bottom(graph_height, gap=GAP).place(self.graph)
        areas.board.place(self.board)
        right = areas.right
        (areas.left or right.cut_top(SUMMARY_HEIGHT, gap=6)).place(self._summary)
        right.cut_bottom(32, gap=6).place(self._main)
        right.cut_bottom(26, gap=6).place_across(*self._steps)
        right.place(self._list)
