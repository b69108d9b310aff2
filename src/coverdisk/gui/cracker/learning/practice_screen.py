"""What the tutorial and the puzzles share: the real board and icons, and a coach beside them."""

from PySide6.QtGui import QKeyEvent

from coverdisk.client.actions import Change
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.controls import KEYS, BoardInput
from coverdisk.gui.cracker.message import GrowingMessage
from coverdisk.gui.cracker.notes import Notes
from coverdisk.gui.cracker.reminder import REMINDER_HEIGHT, Reminder
from coverdisk.gui.cracker.sounds import sound_change
from coverdisk.gui.cracker.trays import ColourTray
from coverdisk.gui.game_screen import ClientScreen
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.learning.coach import NARROWEST, Coach
from coverdisk.gui.menus import Command
from coverdisk.gui.screen import GAP, MARGIN
from coverdisk.learning.cracker.practice import Practice


class PracticeScreen(ClientScreen):
    """Subclasses call `begin`, and keep the coach up to date in `update_coach`."""

    keys = KEYS
    client: Practice

    def __init__(self, host: Host, other_aid: Command) -> None:
        super().__init__(host)
        self.board = Board(self)
        self._input = BoardInput(self.board)
        self._take_back = Button(self, "Take back", lambda: self.client.perform("take-back"))
        self._tray = ColourTray(self, self._input.place)
        self._submit = Button(
            self, "Submit", lambda: self.client.perform("submit"), style=Style.PRIMARY
        )
        self._message, self._reminder = GrowingMessage(self, 46), Reminder(self)
        self._input.listen_to(self._tray)
        self._notes = Notes(self, self.board, self._input, padlocks=False)
        self.hint = Command("Hint", lambda: self.client.perform("hint"), "Ctrl+T")
        self.coach = Coach(self, self.pick, [self.hint, other_aid])
        self._buttons = Box(0, 0, 0, 0)

    def pick(self, index: int) -> None:
        raise NotImplementedError

    def update_coach(self) -> None:
        raise NotImplementedError

    def begin(self, client: Practice) -> None:
        self.client = client
        client.attach(self)
        self._input.follow(client)
        self._message.shrink()
        self.board.setFocus()
        self.show_change(Change.NEW_GAME)

    def enter(self) -> None:
        self.board.setFocus()
        self.update_coach()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._input.press(event):
            super().keyPressEvent(event)

    def show_change(self, change: Change) -> None:
        client = self.client
        scene, panels = client.scene, client.panels
        self._tray.present(scene.size, panels)
        self._notes.setVisible(panels.pencil is not None)
        self._notes.present(scene.size, panels, ())
        cues = self.board.present(scene, animated=change is not Change.NEW_GAME)
        sound_change(self.host.speaker, change, cues, client.won or None)
        self._take_back.set_dimmed(client.over)
        self._submit.setVisible(bool(client.editor.code) and not client.over)
        self._message.say(f"{client.message} {client.advice}".strip(), result=client.won)
        self.update_coach()
        self.arrange(Box.of(self))

    def _place_buttons(self) -> None:
        """Submit shows only while a full guess is held back."""
        shown = [button for button in (self._take_back, self._submit) if not button.isHidden()]
        self._buttons.place_down(*shown, gap=4)

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN, GAP).centred(1.75 * box.height, box.height)
        box.cut_bottom(REMINDER_HEIGHT, gap=4).place(self._reminder)
        box.cut_right(max(NARROWEST, 0.26 * box.width), gap=GAP).place(self.coach)
        box.cut_bottom(self._message.height_at(box.width), gap=GAP).place(self._message)
        deck = box.cut_bottom(max(66, 0.15 * box.height), gap=GAP)
        deck = deck.centred(self._tray.natural_width + 84 + GAP, deck.height)
        self._buttons = deck.cut_left(84, gap=GAP)
        self._place_buttons()
        deck.place(self._tray)
        if self._notes.isHidden():
            box.place(self.board)
            return
        beside = box.cut_right(self._notes.fit_to(box), gap=4)
        box.place(self.board)
        self._notes.stand_in(beside)
