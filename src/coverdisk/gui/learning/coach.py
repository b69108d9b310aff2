"""The column beside an exercise: what it is about, a way to the others, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label, announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import BODY, LARGE, SMALL, TOP_LEFT
from coverdisk.gui.learning.exercise_list import ExerciseList
from coverdisk.gui.menus import Command
from coverdisk.gui.screen import GAP

NARROWEST = 196
_PADDING, _ABOVE_THE_TEXT = 11, 42
_TEXT_AREA = 31_000  # Enough for the longest lesson.
_MAIN_HEIGHT, _AID_HEIGHT = 32, 28


class Coach(Panel):
    """`aids` are always on offer, above one main button. `on_pick` gets an exercise's index."""

    def __init__(
        self, parent: QWidget, on_pick: Callable[[int], None], aids: Sequence[Command]
    ) -> None:
        super().__init__(parent)
        self._caption = Label(self, size=SMALL, soft=True)
        self._title = Heading(self, size=15)
        self._text = Label(self, align=TOP_LEFT)
        self._task = Label(self, bold=True, align=TOP_LEFT)
        self.exercises = ExerciseList(self, on_pick)
        self._aid_commands = aids
        self._aids = [Button(self, aid.text, partial(self._aid, n)) for n, aid in enumerate(aids)]
        self._next = Command("", lambda: None)
        self._main = Button(self, "", lambda: self._next.run())
        self._main.changes_when_pressed = True
        self._card = Box(0, 0, 0, 0)

    def teach(self, caption: str, title: str, text: str, task: str) -> None:
        self._caption.setText(caption)
        self._title.setText(title)
        self._text.setText(text)
        self._task.setText(task)
        announce(self, f"{caption}. {title}. {text} {task}")
        self.rearrange()

    def set_aids(self, aids: Sequence[Command]) -> None:
        """There must be as many as before."""
        self._aid_commands = aids
        for button, aid in zip(self._aids, aids, strict=True):
            button.relabel(aid.text)

    def _aid(self, index: int) -> None:
        self._aid_commands[index].run()

    def offer(self, command: Command, *, due: bool) -> None:
        """When it is `due`, the main button lights up and takes the keyboard."""
        self._next = command
        self._main.relabel(command.text)
        self._main.kind = Style.PRIMARY if due else Style.PLAIN
        self._main.update()
        if due:
            self._main.setFocus()

    def arrange(self, box: Box) -> None:
        box.cut_bottom(_MAIN_HEIGHT, gap=6).place(self._main)
        box.cut_bottom(_AID_HEIGHT, gap=GAP).place_across(*self._aids)
        # Not by the length of the text, so that the list stays still from one lesson to the next.
        spare = box.height - GAP - _TEXT_AREA / box.width - _ABOVE_THE_TEXT - 2 * _PADDING
        box.cut_bottom(self.exercises.height_within(spare), gap=GAP).place(self.exercises)
        self._card, box = box, box.inset(_PADDING)
        box.cut_top(14, gap=3).place(self._caption)
        box.cut_top(18, gap=7).place(self._title)
        for label in self._text, self._task:
            label.set_size(LARGE if box.width * box.height > 1.7 * _TEXT_AREA else BODY)
        text, task = (label.height_at(box.width - 1) + 2 for label in (self._text, self._task))
        box.cut_top(text * min(1, (box.height - 7) / (text + task)), gap=7).place(self._text)
        box.place(self._task)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, self._card)
