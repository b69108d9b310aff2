"""A game of Cracker on the full screen."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from textual.geometry import Region

from coverdisk.client.actions import Action, Change, Place
from coverdisk.client.cracker import words
from coverdisk.client.cracker.challenge import Challenge
from coverdisk.client.cracker.client import CrackerClient
from coverdisk.client.cracker.habit import cracker_records, describe_day, first_of_each_day
from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.rules import RULES
from coverdisk.client.cracker.setup import Setup, daily_setup, today
from coverdisk.cracker.code import Colour, Size
from coverdisk.errors import BadInputError
from coverdisk.terminal.cracker.board import BoardPainter, Hole
from coverdisk.terminal.cracker.layout import SCALES, Layout
from coverdisk.terminal.cracker.review_page import ReviewPage
from coverdisk.terminal.cracker.rival import draw_rival
from coverdisk.terminal.cracker.setup_form import SetupForm
from coverdisk.terminal.cracker.tray import draw_reminder, draw_tray
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.dialogs import Menu, TextPrompt
from coverdisk.terminal.kit.message import draw_message, lines_for
from coverdisk.terminal.kit.page import Command
from coverdisk.terminal.kit.palette import ACCENT

_REVIEW, _DAYS_LISTED = "review", 60
_BOARD_KEYS = {
    "Digits, R G B Y M": "Play a marble. The last one submits the guess",
    "Backspace": "Take a marble back",
    "Up, Down": "Choose the hole for the next marble",
    "Enter": "Submit the guess, or play the hint",
    "C": "Copy the last guess",
    "F": "Fill the empty holes with the last colour",
    "Shift+Left, Shift+Right": "Choose a guess. Enter corrects one that you marked",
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
        self._controls, self._editor = client.controls, client.editor
        self._chosen = ""

    def show_change(self, change: Change) -> None:
        self._chosen = ""
        super().show_change(change)

    def show_setup(self) -> None:
        self.app.push_screen(SetupForm(self.client.setup, self.client.start_game))

    def back_out(self) -> bool:
        return self.client.cancel()

    def subheading(self) -> str:
        panels = self.client.panels
        return f"{panels.heading} · {panels.facts}"

    def commands(self) -> list[Command]:
        client, commands = self.client, super().commands()
        if client.action("hint"):  # The bottom line has no room for its longer labels.
            first = commands[0]
            commands[:1] = replace(first, name="Hint", in_menu=False), replace(first, in_bar=False)
        return [
            *commands,
            Command("Review", self._show_review, ("ctrl+r",), in_menu=client.can_review),
            Command("Past days", self._show_days),
            Command("Play a challenge", self._ask_for_challenge),
        ]

    def _show_review(self) -> None:
        def open_review() -> None:
            if not self.client.can_review:
                raise BadInputError(words.REVIEW_LATER)
            self.app.push_screen(ReviewPage(self.host, self.client.saved()))

        self.client.attempt(open_review)

    def _show_days(self) -> None:
        client = self.client
        games = first_of_each_day(cracker_records(client.context.notify))
        days = [
            Command(
                f"{words.day(day)}: {describe_day(games.get(day.isoformat()))}",
                partial(client.start_game, daily_setup(client.setup, day)),
            )
            for day in (today() - timedelta(ago) for ago in range(1, _DAYS_LISTED + 1))
        ]
        self.app.push_screen(Menu("Past days", days, words.LATE_DAILY, width=60))

    def _ask_for_challenge(self) -> None:
        def read(text: str) -> Callable[[], None]:
            return partial(self.client.start_game, Setup(challenge=Challenge.parse(text)))

        self.app.push_screen(TextPrompt(words.CHALLENGE_NAME, "Paste what your friend sent.", read))

    def _perform(self, action_id: str) -> None:
        if action_id == _REVIEW:
            self._show_review()
        else:
            self.client.perform(action_id)

    @property
    def _answers(self) -> list[Action]:
        """The buttons beside the marbles, or in place of them."""
        client = self.client
        answers = [a for a in client.actions() if a.due or a.letter or a.place is Place.ENDING]
        if client.panels.ending and client.can_review:
            answers.insert(2, Action(_REVIEW, "Review", self._show_review))
        return answers

    @property
    def _focus(self) -> str:
        """The answer that Enter gives. One typed from habit must not sweep an ending away."""
        return self._chosen or next((each.id for each in self._answers if each.due), "")

    def press(self, key: str, character: str) -> None:
        client, editor = self.client, self._editor
        if key == "enter" and editor.picked is not None and client.board.can_correct:
            client.attempt(self._controls.enter)
        elif key in ("enter", "space") and self._focus:
            self._perform(self._focus)
        elif key in ("shift+left", "shift+right"):
            client.attempt(editor.step_pick, 1 if key == "shift+right" else -1)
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
        scene, panels = client.scene, client.panels
        message = " ".join(filter(None, [client.message, client.advice, client.in_words]))
        draw_message(canvas, box, message, momentous=bool(panels.ending))
        room = draw_rival(canvas, box.shrink((0, 1, lines_for(message, box), 1)), client.rival)
        if score := client.model.score_line:
            canvas.centre(room, room.y, score, ACCENT)
            room = room.shrink((1, 0, 0, 0))
        layout, reminder = arrangement(scene.size, room, together=scene.marks_together)
        spare = room.height - layout.height - 1 - reminder
        gap = 2 if spare > 8 else min(1, max(0, spare))
        second_gap = min(gap, spare - gap)
        board = layout.centred_at(room, room.y + (spare - gap - second_gap + 1) // 2)
        BoardPainter(canvas, layout, board).draw(scene)
        tray = Region(room.x, board.bottom + gap, room.width, 1)
        draw_tray(canvas, tray, scene.size, panels, self._answers, self._focus, self._perform)
        draw_reminder(canvas, Region(room.x, tray.bottom + second_gap, room.width, reminder))


def arrangement(size: Size, room: Region, *, together: bool = False) -> tuple[Layout, int]:
    """The largest board that fits, and how many lines it leaves for the reminder."""
    for scale in SCALES:
        for lines, below in _ROOM_BELOW.items():
            if (layout := Layout(size, scale, together)).fits(room.shrink((0, 0, below, 0))):
                return layout, lines
    return Layout(size, SCALES[-1], together), 1
