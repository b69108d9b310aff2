"""A game of Cracker in the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coverdisk.client.actions import Change
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.cracker.setup import daily_setup
from coverdisk.gui.cracker.aids import CodesLeft
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.controls import KEYS, PENCIL_KEYS, BoardInput
from coverdisk.gui.cracker.deck import Deck
from coverdisk.gui.cracker.header import Header
from coverdisk.gui.cracker.message import GrowingMessage
from coverdisk.gui.cracker.notes import Notes
from coverdisk.gui.cracker.reminder import REMINDER_HEIGHT, Reminder
from coverdisk.gui.cracker.requester import Requester
from coverdisk.gui.cracker.rival import RivalPanel
from coverdisk.gui.cracker.scoreboard import SCOREBOARD_HEIGHT, Scoreboard
from coverdisk.gui.cracker.sidebar import Sidebar
from coverdisk.gui.cracker.sounds import sound_change
from coverdisk.gui.game_screen import GameScreen
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.panel import Motion, eased
from coverdisk.gui.menus import Command, Items
from coverdisk.gui.screen import GAP, MARGIN

_GLIDE_SECONDS = 0.25


class CrackerScreen(GameScreen[CrackerClient]):
    title = "Cracker"
    game = "cracker"
    keys = (
        KEYS
        | PENCIL_KEYS
        | {
            "M, D": "On a real board: fix the chosen guess's marbles, or remove it",
            "R, W, X": "Give a red peg, a white peg or a cross",
            "P": "Peek at the code that you are making",
            "Y, N": "Answer “Play again?”",
        }
    )

    def __init__(self, host: Host, client: CrackerClient) -> None:
        super().__init__(host, client)
        self.board = Board(self)
        self._input = BoardInput(self.board)
        self._input.follow(client)
        self._sidebar = Sidebar(
            Requester(self, client.perform, self.review),
            CodesLeft(self),
            Notes(self, self.board, self._input, padlocks=True),
        )
        self._rival = RivalPanel(self)
        self._deck = Deck(self, self._input.place, client.perform)
        self._input.listen_to(self._deck.colours)
        self._message, self._reminder = GrowingMessage(self, 52), Reminder(self)
        self._scoreboard = Scoreboard(self)
        self._header = Header(self, client.perform, aids=self._show_aids, set_up=self.show_setup)
        self._glide, self._beside = Motion(self, self.rearrange), False
        self.show_change(Change.NEW_GAME)

    def own_commands(self) -> Items:
        return [
            Command("Past days…", self._show_days, "Ctrl+Shift+D"),
            Command("Aids…", self._show_aids, "Ctrl+Shift+T"),
        ]

    def enter(self) -> None:
        super().enter()
        self.board.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.client.panels.ending:
            # Not YES itself: a Return typed from habit after the last marble would wipe the board.
            self._sidebar.requester.take_focus()
        elif not self._input.press(event):
            super().keyPressEvent(event)

    def present(self, change: Change) -> None:
        client, had_focus = self.client, self.focusWidget()
        scene, panels, actions = client.scene, client.panels, list(self.offered.values())
        if change is Change.NEW_GAME or scene.clues != self.board.scene.clues:
            self._message.shrink()
        self._scoreboard.present(panels.scores)
        cues = self.board.present(scene, animated=change is not Change.NEW_GAME)
        sound_change(
            self.host.speaker, change, cues, panels.ending.happy if panels.ending else None
        )
        self._rival.present(client.rival, ended=bool(panels.ending))
        self._deck.present(scene.size, panels, actions)
        self._sidebar.present(scene, panels, actions)
        # An answer can arrive while another screen is in front, and that one keeps the keys.
        lost_focus = had_focus and not had_focus.isVisible() and self.isVisible()
        if change is Change.NEW_GAME or lost_focus:
            self.board.setFocus()
        if change is Change.MOVE and client.move_description:
            announce(self, client.move_description)
        self._message.say(f"{client.message} {client.advice}".strip(), result=bool(panels.ending))
        self._header.present(scene.size, panels, self.offered, online=client.update.online)
        if self._beside != (beside := self._sidebar.in_use):
            self._beside = beside
            self._glide.run(_GLIDE_SECONDS if beside and self.isVisible() else 0)
        self.arrange(Box.of(self))

    def show_setup(self) -> None:
        from coverdisk.gui.cracker.setup_sheet import SetupSheet

        self.host.open_sheet(SetupSheet(self.host, self.client.setup, self.client.start_game))

    def show_rules(self) -> None:
        from coverdisk.gui.cracker.help import rules_sheet

        self.host.open_sheet(rules_sheet())

    def _show_days(self) -> None:
        from coverdisk.gui.cracker.days_sheet import DaysSheet

        client = self.client
        self.host.open_sheet(
            DaysSheet(self.context, lambda day: client.start_game(daily_setup(client.setup, day)))
        )

    def _show_aids(self) -> None:
        from coverdisk.gui.cracker.aids_sheet import AidsSheet

        self.host.open_sheet(AidsSheet(self.context))

    def arrange(self, box: Box) -> None:
        box = self.below_bar(box).inset(MARGIN, GAP)
        box.cut_top(32, gap=GAP).place(self._header)
        box.cut_bottom(REMINDER_HEIGHT, gap=4).place(self._reminder)
        box.cut_bottom(self._message.height_at(box.width), gap=GAP).place(self._message)
        box.cut_bottom(min(84, max(56, 0.135 * box.height)), gap=GAP).place(self._deck)
        self._rival.stand_in(box)
        if not self._scoreboard.isHidden():
            box.cut_top(SCOREBOARD_HEIGHT, gap=6).place(self._scoreboard)
        kept, width = self._sidebar.fit_to(box)
        beside = box.inset(0).cut_right(width)
        ceded = (width - kept if kept else width + GAP) * eased(self._glide.progress) * bool(width)
        box.cut_right(kept, gap=GAP * bool(kept))
        self.board.stand_in(box, ceding=ceded)
        self._sidebar.arrange(beside)
