"""Hands the board's clicks and the keys to a client."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from coverdisk.client.cracker.client import CrackerClient
from coverdisk.cracker.code import Colour
from coverdisk.gui.cracker import art
from coverdisk.gui.cracker.board import Board
from coverdisk.gui.cracker.trays import ColourTray
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.theme import look
from coverdisk.learning.cracker.practice import Practice

PENCIL_KEYS = {
    "P, then a colour": "Pencil it out of the chosen hole, or in",
    "X, then a colour": "Strike it out of every hole",
}
KEYS = {
    "1 to 9, 0": "Play a marble of that colour",
    "R, G, B, Y, M": "Red, green, blue, yellow, magenta",
    "Backspace": "Take a marble back",
    "Return": "Submit, or play the hint",
    "Up, Down": "Choose the hole for the next marble",
    "Shift+Up, Shift+Down": "Move the chosen marble",
    "Left, Right": "Choose an earlier guess, and hear it",
    "C": "Copy the chosen guess, or the last",
    "F": "Fill the empty holes with the last colour",
    "K": "Keep the chosen marble for the next guess",
}


class _CarriedMarble(Panel):
    """Follows the pointer from the icons to the board."""

    def __init__(self, board: Board) -> None:
        super().__init__(board.parentWidget())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board, self._colour = board, Colour.RED
        self.hide()

    def move_to(self, colour: Colour | None, point: QPoint) -> None:
        self.setVisible(colour is not None)
        if colour:
            self._colour, reach = colour, round(1.6 * self._board.plan.radius * look.scale)
            centre = self._board.mapToParent(self._board.mapFromGlobal(point))
            self.setGeometry(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
            self.raise_()

    def draw(self, painter: QPainter, box: Box) -> None:
        art.stamp(painter, box.centre, box.width / 2.8, art.marble, self._colour)


class BoardInput:
    """Call `follow` before anything is clicked, and again for any other client."""

    def __init__(self, board: Board) -> None:
        for signal, gesture in (
            (board.guess_clicked, lambda index: self._controls.click_guess(index)),
            (board.hole_clicked, lambda place: self._client.editor.click_hole(place)),
            (board.hole_right_clicked, lambda place: self._client.editor.toggle_keep(place)),
            (board.marble_dragged, lambda place, other: self._client.editor.swap(place, other)),
            (board.cover_clicked, lambda: self._controls.click_cover()),
            (board.slab_clicked, lambda: self._controls.click_elsewhere()),
        ):
            signal.connect(self._attempting(gesture))
        self.place = self._attempting(lambda thing: self._client.editor.place(thing))
        self.keep = self._attempting(lambda place: self._client.editor.toggle_keep(place))
        self.pencil = self._attempting(lambda place, colour: self._client.pencil(place, colour))
        self.strike_out = self._attempting(lambda colour: self._client.strike_out(colour))
        self._board = board

    def listen_to(self, tray: ColourTray) -> None:
        carried = _CarriedMarble(self._board)
        tray.carried.connect(carried.move_to)
        tray.dropped.connect(self._attempting(self._drop))
        tray.right_clicked.connect(self.strike_out)
        tray.shift_clicked.connect(
            self._attempting(lambda colour: self._client.editor.fill(colour))
        )

    def _drop(self, colour: Colour, point: QPoint) -> None:
        if (place := self._board.place_under(point)) is not None:
            self._client.editor.place_at(colour, place)

    def follow(self, client: CrackerClient | Practice) -> None:
        self._client, self._controls = client, client.controls

    def _attempting(self, gesture: Callable[..., object]) -> Callable[..., None]:
        return partial(self._attempt, gesture)

    def _attempt(self, gesture: Callable[..., object], *details: object) -> None:
        self._client.editor.by_touch = look.finger_in_use
        self._client.attempt(gesture, *details)

    def press(self, event: QKeyEvent) -> bool:
        """Return whether the key is one of the game's."""
        held, editor = event.modifiers(), self._client.editor
        if held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        vertical = editor.shift if held & Qt.KeyboardModifier.ShiftModifier else editor.step_aim
        gestures: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Backspace: editor.take_back,
            Qt.Key.Key_Delete: editor.take_back,
            Qt.Key.Key_Return: self._controls.enter,
            Qt.Key.Key_Enter: self._controls.enter,
            Qt.Key.Key_Up: partial(vertical, -1),
            Qt.Key.Key_Down: partial(vertical, 1),
            Qt.Key.Key_Left: partial(editor.step_pick, -1),
            Qt.Key.Key_Right: partial(editor.step_pick, 1),
        }
        if event.key() in gestures:
            self._attempt(gestures[event.key()])
        elif event.text().isalnum():
            self._attempt(self._controls.type, event.text())
        else:
            return False
        return True
