"""A game of Cracker in the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from coverdisk.client import destinations as to
from coverdisk.client.cracker import words
from coverdisk.client.cracker.daily import DailyTable
from coverdisk.client.cracker.seating import chosen_table, new_table
from coverdisk.client.cracker.setup import Setup
from coverdisk.client.cracker.table import Table, Turn
from coverdisk.cracker import Ended, Event, Marked
from coverdisk.gui.cracker.aids import CodesLeft, Notes
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.controls import KEYS, Controls
from coverdisk.gui.cracker.deck import Deck
from coverdisk.gui.cracker.header import Header
from coverdisk.gui.cracker.offers import icons_are_live, offers_at
from coverdisk.gui.cracker.reminder import REMINDER_HEIGHT, Reminder
from coverdisk.gui.cracker.requester import Requester
from coverdisk.gui.cracker.sidebar import Sidebar
from coverdisk.gui.cracker.sounds import sound_cues
from coverdisk.gui.cracker.standing import scene_of
from coverdisk.gui.file_dialogs import GameFile
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import MessageBox, announce
from coverdisk.gui.kit.panel import Motion, eased
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.gui.learning.commands import help_commands
from coverdisk.gui.menus import Command, Keys, MenuId, Menus
from coverdisk.gui.screen import GAP, MARGIN, Screen
from coverdisk.gui.sound.effects import Effect
from coverdisk.storage.cracker_games import Mode

_GLIDE_SECONDS = 0.25


class CrackerScreen(Screen):
    title = "Cracker"
    game = "cracker"
    keys = KEYS | {"P": "Peek at the code that you are making"}

    def __init__(self, host: Host, table: Table, path: Path | None = None) -> None:
        super().__init__(host)
        self.board = Board(self)
        self._controls = controls = Controls(host.speaker)
        controls.listen_to(self.board)
        self._sidebar = Sidebar(
            Requester(self, self._play_again, host.go_back_or_exit, self._after_the_game()),
            CodesLeft(self),
            Notes(self, controls.doing(controls.keep), controls.doing(controls.pencil)),
        )
        self._deck = Deck(self, controls.doing(controls.place))
        self._message, self._reminder = MessageBox(self), Reminder(self)
        self._header = Header(
            self,
            undo=controls.doing(controls.undo),
            redo=lambda: self.table.redo(),
            aids=self._show_aids,
            set_up=self._show_setup,
            new=self._ask_for_new_game,
        )
        self._glide, self._beside = Motion(self, self.rearrange), False
        self._seat(table, path)

    def _seat(self, table: Table, path: Path | None = None) -> None:
        self.table, table.listener = table, self._show
        self._controls.seat(table)
        self._file = GameFile(self.host, "cracker", lambda: self.table.saved, path)
        self.board.present(scene_of(table), animated=False)
        self._show(())

    def menus(self) -> Menus:
        return {
            MenuId.GAME: [
                Command("New game", self._ask_for_new_game, Keys.New),
                Command("Set-up…", self._show_setup, "Ctrl+Shift+N"),
                Command("Daily code", partial(self._ask_for_new_game, Setup(Mode.DAILY)), "Ctrl+D"),
                *self._after_the_game(),
                None,
                Command("Save", lambda: self._file.save(), Keys.Save),
                Command("Save as…", lambda: self._file.save_as(), "Ctrl+Shift+S"),
            ],
            MenuId.MOVE: [
                Command("Undo", self._controls.doing(self._controls.undo), Keys.Undo),
                Command("Redo", lambda: self.table.redo(), "Ctrl+Shift+Z; Ctrl+Y"),
                None,
                Command("Hint", lambda: self.table.ask_for_hint(), "Ctrl+T"),
                Command("Aids…", self._show_aids, "Ctrl+Shift+T"),
            ],
            MenuId.HELP: [
                Command("How to play Cracker", self._show_rules, "F1"),
                *help_commands(self.host, "cracker"),
            ],
        }

    def _after_the_game(self) -> list[Command]:
        """In the Game menu, and on the requester."""

        def has_result() -> bool:
            return isinstance(self.table, DailyTable) and self.table.over

        def review() -> None:
            self.host.go(to.Review(self.table.saved))

        return [
            Command("Review", review, "Ctrl+R", lambda: self.table.round_is_over),
            Command("Copy the result", self._copy_result, Keys.Copy, has_result),
        ]

    def enter(self) -> None:
        self.board.setFocus()
        self.table.start()
        self._show(())

    def cover(self) -> None:
        self.table.pause()

    def leave(self) -> None:
        self.table.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.table.round_is_over:
            # Not YES itself: a Return typed from habit after the last marble would wipe the board.
            self._sidebar.requester.yes.setFocus()
        elif not self._controls.press(event):
            super().keyPressEvent(event)

    def _show(self, events: tuple[Event, ...]) -> None:
        table, controls = self.table, self._controls
        ending = Effect.WIN if table.won else Effect.LOSE
        ended = any(isinstance(event, Ended) for event in events)
        if ended:
            self.context.engines.prepare("cracker")  # A review may well be next.
        cues = self.board.present(scene_of(table, controls.picked))
        sound_cues(self.host.speaker, cues, ending if ended else None)
        marking = table.saved.mode is Mode.IN_THE_HEAD and table.turn is not Turn.CODE
        colours = None if marking else table.view.size.colours
        had_focus = self.focusWidget()
        self._deck.present(colours, *offers_at(table, controls, self._keep_in_the_head))
        self._deck.dim_icons(not icons_are_live(table))
        self._sidebar.present(table)
        if had_focus and not had_focus.isVisible():
            self.board.setFocus()
        for event in events:
            # The message of an ending, or of the computer's next guess, leaves the marks out.
            if (
                isinstance(event, Marked)
                and (told := words.clue(event.number, event.clue)) not in table.message
            ):
                announce(self, told)
        self._message.say(controls.hand.message, result=table.round_is_over)
        self._header.present(table)
        if self._beside != (beside := self._sidebar.in_use):
            self._beside = beside
            self._glide.run(_GLIDE_SECONDS if beside and self.isVisible() else 0)
        self.arrange(Box.of(self))

    def _play_again(self) -> None:
        if self.table.over:
            self._replace(partial(new_table, self.context, Setup.after(self.table.saved)))
        else:
            self.table.go_on()

    def _replace(self, next_table: Callable[[], Table]) -> None:
        self.table.abandon()
        self._seat(next_table())
        self.enter()

    def _keep_in_the_head(self) -> None:
        self._ask_for_new_game(replace(Setup.after(self.table.saved), mode=Mode.IN_THE_HEAD))

    def _ask_for_new_game(self, setup: Setup | None = None) -> None:
        again = partial(new_table, self.context, Setup.after(self.table.saved))
        start = partial(
            self._replace, partial(chosen_table, self.context, setup) if setup else again
        )
        if warning := self.table.cost_of_dropping:
            answers = Answer("Keep playing"), Answer("New game", start, destroys=True)
            self.host.open_sheet(Question("Start a new game?", warning, *answers))
        else:
            start()

    def _copy_result(self) -> None:
        if isinstance(self.table, DailyTable):
            QGuiApplication.clipboard().setText(self.table.result)
            self.host.notify("Your result is copied. It shows the marks, and none of the marbles.")

    def _show_setup(self) -> None:
        from coverdisk.gui.cracker.setup_sheet import SetupSheet

        self.host.open_sheet(SetupSheet(Setup.after(self.table.saved), self._ask_for_new_game))

    def _show_aids(self) -> None:
        from coverdisk.gui.cracker.aids_sheet import AidsSheet

        self.host.open_sheet(AidsSheet(self.context))

    def _show_rules(self) -> None:
        from coverdisk.gui.cracker.help import rules_sheet

        self.host.open_sheet(rules_sheet())

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN, GAP)
        box.cut_top(32, gap=GAP).place(self._header)
        box.cut_bottom(REMINDER_HEIGHT, gap=4).place(self._reminder)
        box.cut_bottom(52, gap=GAP).place(self._message)
        box.cut_bottom(min(84, max(56, 0.135 * box.height)), gap=GAP).place(self._deck)
        ceded = 0.0
        if width := self._sidebar.width_in(box):
            self._sidebar.arrange(Box(box.x + box.width - width, box.y, width, box.height))
            ceded = (width + GAP) * eased(self._glide.progress)
        if self._sidebar.aided:
            box.cut_right(ceded)
            ceded = 0
        self.board.stand_in(box, ceding=ceded)
