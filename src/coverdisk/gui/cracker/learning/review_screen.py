"""The review of a game of Cracker."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt

from coverdisk.client.cracker.scene import Scene
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.learning.guess_rows import GuessRows
from coverdisk.gui.cracker.learning.summary import Summary
from coverdisk.gui.cracker.plan import Plan
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.gui.screen import GAP, MARGIN, Screen
from coverdisk.learning.cracker.commentary import comment_on
from coverdisk.learning.cracker.review import Review
from coverdisk.storage.cracker_games import SavedCracker

_LOWEST_BAND = 176
_FEWEST_COLUMNS = 5


class CrackerReview(Screen):
    title = "Cracker review"
    keys: ClassVar[dict[str, str]] = {"Up, Down": "The previous or the next guess"}

    def __init__(self, host: Host, saved: SavedCracker) -> None:
        super().__init__(host)
        self.review = review = Review(self.context.engines, saved, self._refresh)
        self.picked = 0
        size = saved.view.size
        shown = replace(size, guesses=min(size.guesses, max(_FEWEST_COLUMNS, len(review.clues))))
        self._scene = Scene(size=shown, clues=review.clues, code=saved.revealed_code)
        self.board = Board(self)
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.guess_clicked.connect(self._pick)
        self._summary = Summary(self, review)
        self._table = GuessRows(self, review, self._pick)
        self._message = MessageBox(self)
        self._done = Button(self, "Done", host.go_back, style=Style.PRIMARY)
        host.compiling_changed.connect(self._refresh)
        review.analysis.start()

    def menus(self) -> Menus:
        return {
            MenuId.REVIEW: [
                Command("Previous guess", partial(self._step, -1), "Ctrl+Left"),
                Command("Next guess", partial(self._step, 1), "Ctrl+Right"),
                self._summary.verdict.stop_or_go_on,
            ]
        }

    def enter(self) -> None:
        (self._table.rows[self.picked] if self.review.clues else self._done).setFocus()

    def leave(self) -> None:
        self.review.analysis.stop()

    def _step(self, guesses: int) -> None:
        if 0 <= self.picked + guesses < len(self.review.clues):
            self._pick(self.picked + guesses)

    def _pick(self, index: int) -> None:
        self.picked = index
        self._table.rows[index].setFocus()
        self._table.reveal(index)
        self._refresh()

    def _refresh(self) -> None:
        self._summary.refresh(compiling=self.context.engines.compiling)
        self._table.present(self.picked)
        self.board.present(replace(self._scene, picked=self.picked), animated=False)
        if failure := self.review.analysis.failure:
            self._message.say(f"The review has stopped: {failure}.")
        elif self.review.clues:
            self._message.say(comment_on(self.review, self.picked + 1))

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN).centred(1.6 * box.height, box.height)
        foot = box.cut_bottom(46, gap=GAP)
        foot.cut_right(76, gap=GAP).place(self._done)
        foot.place(self._message)
        table_height = self._table.height_within(box.height - _LOWEST_BAND - 4)
        box.cut_bottom(table_height, gap=4).place(self._table)
        slab = Plan(box.inset(0).cut_left(box.width * 0.52), self._scene.size).slab
        box.cut_left(slab.width, gap=GAP).place(self.board)
        box.place(self._summary)
