"""A game of Cracker on the full screen."""

from textual.geometry import Region

from coverdisk.client.actions import Action, Change, Place
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.cracker.controls import Controls
from coverdisk.client.cracker.rules import RULES
from coverdisk.client.cracker.words import Peg
from coverdisk.cracker.code import Colour, Size
from coverdisk.terminal.cracker.board import BoardPainter, Hole
from coverdisk.terminal.cracker.layout import SCALES, Layout
from coverdisk.terminal.cracker.rival import draw_rival
from coverdisk.terminal.cracker.setup_form import SetupForm
from coverdisk.terminal.cracker.tray import draw_reminder, draw_tray
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.message import MESSAGE_LINES, draw_message

_BOARD_KEYS = {
    "Digits, R G B Y M": "Play a marble. The last one submits the guess",
    "Backspace": "Take a marble back",
    "Up, Down": "Choose the hole for the next marble",
    "Enter": "Submit the guess, or play the hint",
    "C": "Copy the last guess",
    "K": "Keep the chosen marble for the next guess",
    "R W X": "Give a red peg, a white peg or a cross",
    "Left, Right, Enter": "Choose an answer",
}
# The reminder's lines, in full or in brief, and all that must then be free below the board.
_ROOM_BELOW = {len(Peg): 6, 1: 3}


class CrackerPage(GamePage[CrackerClient]):
    heading = "Cracker"
    rules = RULES
    board_keys = _BOARD_KEYS

    def __init__(self, host: Host, client: CrackerClient) -> None:
        super().__init__(host, client)
        self._controls, self._editor = Controls(client), client.editor
        self._chosen = ""

    def show_change(self, change: Change) -> None:
        self._chosen = ""
        super().show_change(change)

    def show_setup(self) -> None:
        self.app.push_screen(SetupForm(self.client.setup, self.client.start_game))

    def back_out(self) -> bool:
        return self.client.cancel_correction()

    def subheading(self) -> str:
        panels = self.client.panels
        return f"{panels.heading} · {panels.facts}"

    @property
    def _answers(self) -> list[Action]:
        """The buttons beside the marbles, or in place of them."""
        return [each for each in self.client.actions() if each.due or each.place is Place.ENDING]

    @property
    def _focus(self) -> str:
        """The answer that Enter gives. One typed from habit must not sweep an ending away."""
        return self._chosen or next((each.id for each in self._answers if each.due), "")

    def press(self, key: str, character: str) -> None:
        client, editor = self.client, self._editor
        if key in ("enter", "space") and self._focus:
            client.perform(self._focus)
        elif step := {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}.get(key):
            if ids := [answer.id for answer in self._answers]:
                self._chosen = ids[(ids.index(self._focus) + step) % len(ids) if self._focus else 0]
        elif key in ("backspace", "delete"):
            client.attempt(editor.take_back)
        elif key in ("up", "down"):
            client.attempt(editor.step_aim, 1 if key == "down" else -1)
        elif character.isalnum():
            client.attempt(self._controls.type, character)

    def click(self, target: object) -> None:
        attempt, scene = self.client.attempt, self.client.scene
        match target:
            case Colour() | Peg():
                attempt(self._editor.place, target)
            case Hole(column, place) if column == scene.active:
                attempt(self._editor.click_hole, place)
            case Hole(column) if column < len(scene.clues):
                attempt(self._controls.use_guess, column)
            case Hole():
                attempt(self._controls.click_elsewhere)

    def drag(self, origin: object, target: object) -> None:
        active = self.client.scene.active
        match origin, target:
            case Colour() as marble, Hole(column, place) if column == active:
                self.client.attempt(self._editor.place_at, marble, place)
            case Hole(start, first), Hole(column, second) if start == column == active:
                self.client.attempt(self._editor.swap, first, second)

    def draw(self, canvas: Canvas, box: Region) -> None:
        client = self.client
        scene, panels, message = client.scene, client.panels, f"{client.message} {client.advice}"
        draw_message(canvas, box, message.strip(), momentous=bool(panels.ending))
        room = draw_rival(canvas, box.shrink((0, 1, MESSAGE_LINES, 1)), client.rival)
        layout, reminder = arrangement(scene.size, room)
        spare = room.height - layout.height - 1 - reminder
        gap = 2 if spare > 8 else min(1, spare)
        second_gap = min(gap, spare - gap)
        board = layout.centred_at(room, room.y + (spare - gap - second_gap + 1) // 2)
        BoardPainter(canvas, layout, board).draw(scene)
        tray = Region(room.x, board.bottom + gap, room.width, 1)
        draw_tray(canvas, tray, scene.size, panels, self._answers, self._focus, client.perform)
        draw_reminder(canvas, Region(room.x, tray.bottom + second_gap, room.width, reminder))


def arrangement(size: Size, room: Region) -> tuple[Layout, int]:
    """The largest board that fits, and how many lines it leaves for the reminder."""
    for scale in SCALES:
        for lines, below in _ROOM_BELOW.items():
            if Layout(size, scale).fits(room.shrink((0, 0, below, 0))):
                return Layout(size, scale), lines
    return Layout(size, SCALES[-1]), 1
