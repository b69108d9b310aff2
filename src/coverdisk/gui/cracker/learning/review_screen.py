"""The review of a game of Cracker."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt

from coverdisk.client import destinations as to
from coverdisk.client.cracker.scene import Scene
from coverdisk.client.cracker.setup import MARKS_TOGETHER
from coverdisk.gui.cracker.aids import CodesLeft
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.learning.findings import FindingsPanel
from coverdisk.gui.cracker.learning.guess_rows import GuessRows
from coverdisk.gui.cracker.learning.summary import SUMMARY_HEIGHT, Summary
from coverdisk.gui.cracker.plan import Plan
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.menus import Command, MenuId, Menus
from coverdisk.gui.screen import GAP, MARGIN, Screen
from coverdisk.learning.cracker.commentary import comment_on, reasons_on
from coverdisk.learning.cracker.review import Review
from coverdisk.saved.cracker import SavedCracker

_LOWEST_BAND = 164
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
        self._scene = Scene(
            size=shown,
            clues=review.clues,
            code=saved.revealed_code,
            marks_together=self.context.settings[MARKS_TOGETHER],
        )
        self.board = Board(self)
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.guess_clicked.connect(self._pick)
        self._summary = Summary(self, review)
        self._table = GuessRows(self, review, self._pick)
        self._findings, self._codes = FindingsPanel(self), CodesLeft(self)
        self._codes.hide()
        self._message = MessageBox(self)
        self._play_on = Command(
            "Play on from here", self._play_from_picked, "Ctrl+P", lambda: review.can_play_on
        )
        self._play = Button(self, "Play on", self._play_on.run, name=self._play_on.text)
        self._play.setToolTip("Go back to just before this guess, in a game that is not recorded")
        self._play.setVisible(review.can_play_on)
        self._done = Button(self, "Done", host.go_back, style=Style.PRIMARY)
        host.compiling_changed.connect(self._refresh)
        review.analysis.start()

    def menus(self) -> Menus:
        return {
            MenuId.REVIEW: [
                Command("Previous guess", partial(self._step, -1), "Ctrl+Left"),
                Command("Next guess", partial(self._step, 1), "Ctrl+Right"),
                self._play_on,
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

    def _play_from_picked(self) -> None:
        self.host.go(to.OpenSaved(self.review.game_before(self.picked + 1)))

    def _pick(self, index: int) -> None:
        self.picked = index
        self._table.rows[index].setFocus()
        self._table.reveal(index)
        self._refresh()

    def _refresh(self) -> None:
        self._summary.refresh(compiling=self.context.engines.compiling)
        self._table.present(self.picked)
        scene = self._scene
        if self.review.clues:
            findings = self.review.findings(self.picked + 1)
            codes = findings.codes if findings else None
            scene = replace(scene, picked=self.picked, lit=findings.lit if findings else ())
            self._findings.present(reasons_on(self.review, self.picked + 1))
            self._codes.setVisible(bool(codes))
            self._codes.present(scene.size, codes, listing=True)
        self.board.present(scene, animated=False)
        self.rearrange()
        if failure := self.review.analysis.failure:
            self._message.say(f"The review has stopped: {failure}.")
        elif self.review.clues:
            self._message.say(comment_on(self.review, self.picked + 1))

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN, GAP).centred(1.75 * box.height, box.height)
        foot = box.cut_bottom(46, gap=6)
        for button in self._done, self._play:
            if not button.isHidden():
                foot.cut_right(66, gap=6).place(button)
        foot.place(self._message)
        box.cut_top(SUMMARY_HEIGHT, gap=2).place(self._summary)
        box.cut_top(self._table.height_within(box.height - _LOWEST_BAND - 6), gap=6).place(
            self._table
        )
        room = box.inset(0).cut_left(0.33 * box.width)
        slab = Plan(room, self._scene.size, together=self._scene.marks_together).slab
        box.cut_left(slab.width, gap=6).place(self.board)
        if not self._codes.isHidden():
            box.cut_right(0.3 * box.width, gap=6).place(self._codes)
        box.place(self._findings)
