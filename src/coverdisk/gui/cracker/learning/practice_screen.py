"""What the tutorial and the puzzles share: the real board and icons, and a coach beside them."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtGui import QKeyEvent

from coverdisk.cracker import Event
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.controls import KEYS, Controls
from coverdisk.gui.cracker.reminder import REMINDER_HEIGHT, Reminder
from coverdisk.gui.cracker.scene import Scene
from coverdisk.gui.cracker.sounds import sound_cues
from coverdisk.gui.cracker.standing import scene_of
from coverdisk.gui.cracker.trays import ColourTray
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import MessageBox
from coverdisk.gui.learning.coach import NARROWEST, Coach
from coverdisk.gui.menus import Command
from coverdisk.gui.screen import GAP, MARGIN, Screen
from coverdisk.gui.sound.effects import Effect
from coverdisk.learning.cracker.practice import PracticeTable

_KEYS_OF_WHOLE_GAMES = ("P, then a colour", "R, W, X")


class PracticeScreen(Screen):
    """Subclasses call `seat`, and keep the coach up to date in `coach_along`."""

    keys: ClassVar[dict[str, str]] = {
        key: use for key, use in KEYS.items() if key not in _KEYS_OF_WHOLE_GAMES
    }
    table: PracticeTable

    def __init__(self, host: Host, other_aid: Command) -> None:
        super().__init__(host)
        self.board = Board(self)
        self._controls = controls = Controls(host.speaker)
        controls.listen_to(self.board)
        take_back = controls.doing(controls.take_back)
        self._take_back = Button(self, "Take back", take_back)
        self._tray = ColourTray(self, controls.doing(controls.place))
        submit = controls.doing(controls.submit)
        self._submit = Button(self, "Submit", submit, style=Style.PRIMARY)
        self._message, self._reminder = MessageBox(self), Reminder(self)
        self.hint = Command("Hint", lambda: self.table.ask_for_hint(), "Ctrl+T")
        self.coach = Coach(self, self.pick, [self.hint, other_aid])
        self._buttons = Box(0, 0, 0, 0)

    def pick(self, rung: int) -> None:
        raise NotImplementedError

    def coach_along(self) -> None:
        raise NotImplementedError

    def seat(self, table: PracticeTable) -> None:
        self.table, table.listener = table, self._show
        self._controls.seat(table)
        self._tray.set_colours(table.view.size.colours)
        self._cheered, self._rejected = False, table.rejected
        self.board.present(self._scene(), animated=False)
        self.board.setFocus()
        self._show(())

    def enter(self) -> None:
        self.board.setFocus()
        self.coach_along()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._controls.press(event):
            super().keyPressEvent(event)

    def _scene(self) -> Scene:
        """A wrong answer stays as a ghost, beside the clues it breaks, until the next begins."""
        table = self.table
        scene = scene_of(table, self._controls.picked)
        if not table.rejected or table.draft.touched:
            return scene
        broken = [n for n, clue in enumerate(scene.clues) if not clue.allows(table.rejected)]
        return replace(scene, ghost=table.rejected, flagged=broken)

    def _show(self, events: tuple[Event, ...]) -> None:
        table = self.table
        cues = self.board.present(self._scene())
        ending = Effect.WIN if table.won and not self._cheered else None
        if table.rejected and table.rejected is not self._rejected:
            ending = Effect.REFUSE
        sound_cues(self.host.speaker, cues, ending)
        self._cheered, self._rejected = table.solved, table.rejected
        self._submit.setVisible(bool(table.draft.code) and not table.solved)
        self._place_buttons()
        self._message.say(self._controls.hand.message, result=table.solved)
        self.coach_along()

    def _place_buttons(self) -> None:
        """Submit shows only while a full guess is held back."""
        shown = [button for button in (self._take_back, self._submit) if not button.isHidden()]
        self._buttons.place_down(*shown, gap=4)

    def arrange(self, box: Box) -> None:
        box = box.inset(MARGIN, GAP).centred(1.75 * box.height, box.height)
        box.cut_bottom(REMINDER_HEIGHT, gap=4).place(self._reminder)
        box.cut_right(max(NARROWEST, 0.26 * box.width), gap=GAP).place(self.coach)
        box.cut_bottom(46, gap=GAP).place(self._message)
        deck = box.cut_bottom(max(66, 0.15 * box.height), gap=GAP)
        deck = deck.centred(self._tray.natural_width + 84 + GAP, deck.height)
        self._buttons = deck.cut_left(84, gap=GAP)
        self._place_buttons()
        deck.place(self._tray)
        box.place(self.board)
