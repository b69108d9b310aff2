"""A game of Hexx in the window."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer

from coverdisk.client import destinations as to
from coverdisk.client.actions import Change
from coverdisk.client.hexx.client import HexxClient
from coverdisk.client.hexx.scene import Ending
from coverdisk.errors import BadInputError
from coverdisk.gui.game_screen import GameScreen
from coverdisk.gui.hexx.layout import areas_of, upright_areas_of
from coverdisk.gui.hexx.move_list import MoveList
from coverdisk.gui.hexx.play_board import BOARD_KEYS, PlayBoard
from coverdisk.gui.hexx.result_card import TALLEST, ResultCard
from coverdisk.gui.hexx.scoreboard import COMPACT_HEIGHT, Scoreboard
from coverdisk.gui.hexx.sounds import sound_move
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Label, MessageBox
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.gui.menus import Command, Items
from coverdisk.gui.screen import GAP
from coverdisk.learning.hexx.decisive import decisive_move, describe_decisive, review_of
from coverdisk.learning.hexx.review import Review

# These actions have a button each, with the icon of the same name.
_STEPS = "undo", "back", "forward", "redo"
_TICK_MILLISECONDS = 200
_LEAST_MOVE_LIST = 90


class HexxScreen(GameScreen[HexxClient]):
    game = "hexx"
    keys = BOARD_KEYS

    def __init__(self, host: Host, client: HexxClient, *, trial: bool = False) -> None:
        """A `trial` of the editor's board offers no other board, and leads back to the editor."""
        self.title, self._trial = "Trial" if trial else "Hexx", trial
        super().__init__(host, client)
        client.open_study = lambda source, at: host.go(to.Study(source, at))
        self.review = self.review._replace(run=partial(client.attempt, client.study))
        self.board = PlayBoard(self, client.picker, self.context.settings)
        self._message = MessageBox(self)
        self._scores = Scoreboard(self)
        self._facts = Label(self, size=SMALL, soft=True, align=CENTRE)
        self._moves = MoveList(self, client.look_at)
        labels = {action.id: action.label for action in client.actions()}
        self._steps = {
            name: Button(self, labels[name], self.performing(name), icon=name, icon_only=True)
            for name in _STEPS
        }
        self._offer = Button(self, "", lambda: self._suggested.run())
        self._offer.changes_when_pressed = True
        self._set_up = Button(self, "Set-up", self.show_setup, icon="sliders")
        self._new = Button(self, "NEW!", self.performing("new"), style=Style.GADGET)
        self._quit = Button(self, "QUIT", self._give_up, style=Style.GADGET)
        self._editor = Button(self, "EDITOR", self._open_editor, style=Style.GADGET)
        self._result = ResultCard(self, client.perform, self.review, self._study_turning_point)
        self._grades: Review | None = None
        self._turning_point: int | None = None
        self._ticker = QTimer(self, interval=_TICK_MILLISECONDS)
        self._ticker.timeout.connect(self._show_clocks)
        if trial:
            self._editor.kind = Style.PRIMARY
            self._editor.relabel("Back to the editor")
        host.compiling_changed.connect(self._show_facts)
        self.show_change(Change.NEW_GAME)

    def own_commands(self) -> Items:
        return [Command("Board editor", self._open_editor, "Ctrl+E")]

    def enter(self) -> None:
        super().enter()
        self.board.put_cursor()
        if self._grades:
            self._grades.analysis.start()

    def cover(self) -> None:
        super().cover()
        if self._grades:  # A study board on top would have to share the engine with it.
            self._grades.analysis.stop()

    def present(self, change: Change) -> None:
        scene, suggested = self.client.scene, self.client.suggested
        events = scene.ply.events if change is Change.MOVE else ()
        self.board.present(scene.position, scene.highlights, events)
        self._moves.present(scene.plies, scene.shown)
        self._message.say(self.client.message, result=bool(scene.ending))
        self._show_ending(scene.ending)
        self._show_clocks()
        self._suggested = self.command_for(suggested) if suggested else self.review
        self._offer.kind = Style.PLAIN if suggested else Style.PRIMARY
        self._offer.relabel(self._suggested.text)
        for name, button in self._steps.items():
            button.set_dimmed(not self.is_enabled(name))
        self._show_facts()
        if not scene.silent:
            sound_move(self.host.speaker, events, scene.people)
        if change is Change.NEW_GAME:
            self.rearrange()
            self.board.put_cursor()

    def show_setup(self) -> None:
        from coverdisk.gui.hexx.setup_sheet import show_setup

        show_setup(self.host, self.client.setup, self.client.start_game, one_board=self._trial)

    def show_rules(self) -> None:
        from coverdisk.gui.hexx.help import rules_sheet

        self.host.open_sheet(rules_sheet())

    def leave(self) -> None:
        self._stop_grading()
        super().leave()

    def _show_clocks(self) -> None:
        scene = self.client.scene
        self._scores.present(scene.position, scene.cards)
        (self._ticker.start if scene.ticking else self._ticker.stop)()

    def _show_ending(self, ending: Ending | None) -> None:
        if not self.client.can_review:
            self._stop_grading()
        elif not self._grades:
            with suppress(BadInputError):  # A server may not have sent the game yet.
                saved = self.client.saved()
                self._grades = review_of(self.context, saved, self._show_turning_point)
                self._grades.analysis.start()
        if ending:
            self._result.present(ending, list(self.offered.values()))
        if self._result.isHidden() == bool(ending):
            self._result.setVisible(bool(ending))
            self.rearrange()

    def _show_turning_point(self) -> None:
        self._turning_point = number = decisive_move(self._grades) if self._grades else None
        self._result.present_turning_point(
            describe_decisive(self._grades, number), found=bool(number)
        )

    def _study_turning_point(self) -> None:
        if self._grades and self._turning_point:
            self.client.attempt(self.client.study, self._turning_point - 1)

    def _stop_grading(self) -> None:
        if self._grades:
            self._grades.analysis.stop()
        self._grades = None

    def _show_facts(self) -> None:
        self._facts.setText("\n".join(self.client.scene.facts))

    def _give_up(self) -> None:
        """A game on a server cannot be abandoned."""
        ways = (way for way in ("abandon", "cancel-invitation") if way in self.offered)
        self.client.perform(next(ways, "resign"))

    def _open_editor(self) -> None:
        if self._trial:
            self.host.go_back()
        else:
            self.host.go(to.Editor(self.client.setup))

    def arrange(self, box: Box) -> None:
        box, cells = self.below_bar(box), self.board.position.cells
        areas = upright_areas_of(box, cells) or areas_of(box, cells)
        areas.board.place(self.board)
        areas.message.place(self._message)
        right = areas.right
        ended = not self._result.isHidden()
        self._facts.setVisible(bool(areas.left) or not ended)
        facts = 0 if self._facts.isHidden() else 36
        scores = areas.left or right.cut_top(COMPACT_HEIGHT + facts, gap=2 if facts else 6)
        scores.cut_bottom(facts).inset(0, 2).place(self._facts)
        scores.place(self._scores)
        right.cut_bottom(32, gap=6).place(self._editor)
        right.cut_bottom(32, gap=GAP + 2).place_across(self._new, self._quit)
        self._offer.setVisible(not ended)
        right.cut_bottom(28, gap=6).place_across(*[self._offer] * (not ended), self._set_up)
        right.cut_bottom(26, gap=6).place_across(*self._steps.values())
        self._moves.setVisible(not ended or right.height > TALLEST + _LEAST_MOVE_LIST)
        if ended:
            (right if self._moves.isHidden() else right.cut_top(TALLEST, gap=6)).place(self._result)
        right.place(self._moves)
