"""Hexx's study board, which is also the review of a game."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from coverdisk.client import destinations as to
from coverdisk.client.hexx.study_source import StudySource
from coverdisk.gui.hexx.layout import areas_of
from coverdisk.gui.hexx.learning.best_lines import BestLines
from coverdisk.gui.hexx.learning.drill_card import DrillCard
from coverdisk.gui.hexx.learning.graph import ChanceGraph
from coverdisk.gui.hexx.learning.key_moves import KeyMoves
from coverdisk.gui.hexx.learning.move_tree import MoveTree
from coverdisk.gui.hexx.learning.study_files import StudyFiles
from coverdisk.gui.hexx.learning.summary import SUMMARY_HEIGHT, Summary
from coverdisk.gui.hexx.play_board import BOARD_KEYS, PlayBoard
from coverdisk.gui.hexx.scoreboard import COMPACT_HEIGHT, Scoreboard
from coverdisk.gui.hexx.sounds import sound_move
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.kit.sheets import Question
from coverdisk.gui.kit.theme import look
from coverdisk.gui.learning.coach import NARROWEST
from coverdisk.gui.menus import Command, Keys, Menu, MenuId, Menus
from coverdisk.gui.screen import GAP, Screen
from coverdisk.learning.hexx.study import Study
from coverdisk.learning.hexx.study_actions import actions_of, drill_actions

_ICONS = {name: name for name in ("first", "back", "forward", "last")}
_ICONS |= {"promote": "up", "delete": "close"}
_ARROW_ACTIONS: dict[int, str] = {
    Qt.Key.Key_Left: "back",
    Qt.Key.Key_Right: "forward",
    Qt.Key.Key_Up: "last-line",
    Qt.Key.Key_Down: "next-line",
    Qt.Key.Key_Home: "first",
    Qt.Key.Key_End: "last",
}
_WHEEL_NOTCH = 120


class HexxStudy(Screen):
    """Where there is room for only one column, the review and the moves share it as two tabs."""

    title = "Hexx study"
    game = "hexx"
    keys: ClassVar[dict[str, str]] = {
        "Left, Right": "Off the board: a move back or on",
        "Up, Down": "Off the board: another variation",
        "Home, End": "The start, or the end of the line",
        "1 to 5, T": "A key move, or the turning point",
    } | BOARD_KEYS

    def __init__(self, host: Host, source: StudySource, at: int | None) -> None:
        super().__init__(host)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.study = study = Study(self.context, source, at, self._present)
        review, self._actions = study.review, actions_of(study)
        self._files = StudyFiles(host, study)
        self.board = PlayBoard(self, study.picker, self.context.settings)
        self._message = MessageBox(self)
        self.graph = ChanceGraph(self, review, study.go_to_move)
        tabs = {True: "Review", False: "Moves"}
        self._tabs = Choice(self, "Show", tabs, review.saved.finished, lambda _: self.rearrange())
        self._summary = Summary(self, review)
        self._scores = Scoreboard(self)
        self._key_moves = KeyMoves(self, review, study.go_to_move)
        self._learn = self._button("learn", style=Style.PRIMARY)
        self._lines = BestLines(self, study)
        self._moves = MoveTree(self, study)
        self._steps = {
            name: self._button(name, icon=icon, icon_only=True) for name, icon in _ICONS.items()
        }
        self._play_on = Button(self, "Play on from here", self._start_playing)
        self._drill = DrillCard(self, self._perform)
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self._parts = [each for each in children if each not in (self.board, self._message)]
        edits = (self._command(name)._replace(shortcut="") for name in ("promote", "delete"))
        self._move_menu = Menu(self, "", list(edits))

        self._game, self._rows, self._moments = study.game, study.rows, study.moments
        self._arranged_for: object = None
        self._wheel = 0
        self.board.cell_pointed_at.connect(study.point_at)
        self._lines.move_pointed_at.connect(self.board.light_move)
        self._moves.move_pointed_at.connect(self.board.light_move)
        self._moves.menu_wanted.connect(self._show_move_menu)
        host.compiling_changed.connect(self._present_review)
        self._present_review()
        self._present()

    def menus(self) -> Menus:
        files, command = self._files, self._command
        return {
            MenuId.GAME: [
                Command("Play on from here", self._start_playing, "Ctrl+Return", explains=True),
                Command("Open in the editor", self._open_editor, "Ctrl+E"),
                None,
                Command("Save", files.save, Keys.Save),
                Command("Save as…", files.save_as, "Ctrl+Shift+S"),
                Command("Save a picture…", files.save_picture),
            ],
            MenuId.MOVE: [
                *map(command, ("first", "back", "forward", "last")),
                None,
                *map(command, ("next-line", "last-line", "bonus")),
            ],
            MenuId.EDIT: [
                Command("Copy the position", files.copy_position, Keys.Copy),
                Command("Copy the game", files.copy_game, "Ctrl+Shift+C"),
                Command("Paste", files.paste, Keys.Paste),
                None,
                *map(command, ("promote", "delete")),
            ],
            MenuId.STUDY: [
                *map(command, ("lines", "best")),
                None,
                command("learn"),
                self._summary.verdict.stop_or_go_on,
            ],
        }

    def enter(self) -> None:
        self.study.start()
        self.setFocus()

    def cover(self) -> None:
        self.study.pause()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self._files.confirm_leaving(leave)

    def leave(self) -> None:
        self.study.close()

    def _button(
        self, name: str, *, style: Style = Style.PLAIN, icon: str = "", icon_only: bool = False
    ) -> Button:
        label, run = self._actions[name].label, partial(self._perform, name)
        return Button(self, label, run, style=style, icon=icon or None, icon_only=icon_only)

    def _command(self, name: str) -> Command:
        action, run = self._actions[name], partial(self._perform, name)
        return Command(
            action.label, run, action.keys, lambda: self._actions[name].enabled, explains=True
        )

    def _perform(self, name: str) -> None:
        action = self._actions[name]
        if action.refusal:
            self.study.say(action.refusal)
        elif asked := action.question:
            self.host.open_sheet(Question(asked.title, asked.text, *asked.answers))
        else:
            action.run()

    def _show_move_menu(self, point: QPoint) -> None:
        self._move_menu.popup(point)

    def _start_playing(self) -> None:
        if refusal := self.study.why_no_move:
            self.study.say(refusal)
        else:
            self.host.go(to.OpenSaved(self.study.review.continued_from(self.study.game)))

    def _open_editor(self) -> None:
        self.host.go(to.Editor(self.study.as_setup()))

    def _present(self) -> None:
        study = self.study
        self._actions = actions_of(study)
        events = study.game.events if study.game.previous is self._game else ()
        if study.game is not self._game and not look.keyboard_in_use:
            self.setFocus()  # After a click on the board, the arrow keys still step through moves.
        self._game = study.game
        self.board.present(study.game.position, study.highlights, events)
        sound_move(self.host.speaker, events, ())
        self._message.say(study.message)
        if study.moments is not self._moments:
            self._present_review()
        self.graph.present(study.reviewed_number, study.moments)
        self._key_moves.present(study.moments, study.reviewed_number)
        self._summary.show_position(study.game.position)
        self._scores.present(study.game.position, study.cards)
        self._lines.present()
        self._moves.present()
        for name, button in (*self._steps.items(), ("learn", self._learn)):
            button.set_dimmed(not self._actions[name].enabled)
        self._play_on.set_dimmed(bool(study.why_no_move))
        if study.drill:
            self._drill.present(study.drill, drill_actions(study))
        if study.rows is not self._rows:
            self._rows = study.rows
            self._tabs.set_value(False)
        if self._arranged_for != self._arrangement:
            self.rearrange()

    def _present_review(self) -> None:
        self._moments = self.study.moments
        self._summary.refresh(compiling=self.context.engines.compiling)
        self._lines.present()

    @property
    def _arrangement(self) -> object:
        tab = self._tabs.value if self._tabs.isVisibleTo(self) else None
        return bool(self.study.drill), tab, self._lines.wanted_height

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The key of a digit or a capital has that character's number.
        moments = {ord(moment.badge): moment.shown for moment in self.study.moments}
        if event.key() in _ARROW_ACTIONS:
            self._perform(_ARROW_ACTIONS[event.key()])
        elif event.key() in moments:
            self.study.go_to_move(moments[event.key()])
        elif not self.board.isAncestorOf(self.focusWidget()) and _is_for_the_board(event):
            self.board.put_cursor()
            self.board.keyPressEvent(event)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.study.drill or self._moves.underMouse():
            return
        self._wheel += event.angleDelta().y()
        if abs(self._wheel) >= _WHEEL_NOTCH:
            (self.study.step_back if self._wheel > 0 else self.study.step_on)()
            self._wheel = 0

    def arrange(self, box: Box) -> None:
        reviewed, drilling = self.study.review.last > 0, bool(self.study.drill)
        areas = areas_of(box, narrowest=NARROWEST)
        areas.message.place(self._message)
        if reviewed:
            areas.board.cut_bottom(min(96, 70 + (box.height - 480) / 10), gap=GAP).place(self.graph)
        areas.board.place(self.board)
        left, right = areas.left, areas.right
        shown: list[QWidget] = [self.graph] if reviewed else []
        if left:
            shown += (
                self._arrange_review(left) if reviewed and not drilling else self._put_scores(left)
            )
        if drilling:
            right.place(self._drill)
            shown.append(self._drill)
        elif left:
            shown += self._arrange_moves(right)
        elif reviewed:
            right.cut_top(26, gap=6).place(self._tabs)
            arrange = self._arrange_review if self._tabs.value else self._arrange_moves
            shown += [self._tabs, *arrange(right)]
        else:
            shown += self._put_scores(right.cut_top(COMPACT_HEIGHT, gap=6))
            shown += self._arrange_moves(right)
        for part in self._parts:
            part.setVisible(part in shown)
        self._arranged_for = self._arrangement

    def _put_scores(self, box: Box) -> list[QWidget]:
        box.place(self._scores)
        return [self._scores]

    def _arrange_review(self, box: Box) -> list[QWidget]:
        box.cut_top(max(SUMMARY_HEIGHT, 0.36 * box.height), gap=6).place(self._summary)
        box.cut_bottom(32, gap=6).place(self._learn)
        box.place(self._key_moves)
        return [self._summary, self._key_moves, self._learn]

    def _arrange_moves(self, box: Box) -> list[QWidget]:
        box.cut_top(self._lines.wanted_height, gap=6).place(self._lines)
        box.cut_bottom(32, gap=6).place(self._play_on)
        box.cut_bottom(26, gap=6).place_across(*self._steps.values(), gap=4)
        box.place(self._moves)
        return [self._lines, self._moves, *self._steps.values(), self._play_on]


def _is_for_the_board(event: QKeyEvent) -> bool:
    """A letter starts a typed move, and Escape drops a selection."""
    return event.text().isalpha() or event.key() == Qt.Key.Key_Escape
