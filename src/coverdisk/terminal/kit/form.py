"""A page of choices, each stepped through with the arrow keys, beside a picture of the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from textual.geometry import Region

from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.page import Button, Command, Page
from coverdisk.terminal.kit.palette import ACCENT, GOLD, QUIET, STRONG, filled

Value = TypeVar("Value")

_WIDTH, _LABEL_WIDTH, _VALUE_WIDTH = 38, 10, 22
_FIELD_HEIGHT, _TALLEST = 3, 40


@dataclass
class Field(Generic[Value]):
    label: str
    options: Sequence[Value]
    value: Value
    describe: Callable[[Value], str] = str
    explain: Callable[[Value], str] = lambda _: ""


class Form(Page):
    def __init__(self, fields: Sequence[Field[Any]]) -> None:
        super().__init__()
        self._fields, self._row = fields, 0

    def accept(self) -> None:
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        raise NotImplementedError

    def changed(self, field: Field[Any]) -> None: ...

    def subheading(self) -> str:
        return "Set up a new game"

    def commands(self) -> list[Command]:
        return [
            Command("Start", self._start, ("enter",), in_bar=True),
            Command("Cancel", self.dismiss, ("escape",), in_bar=True),
        ]

    def press(self, key: str, character: str) -> None:
        if down := {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}.get(key):
            self._row = (self._row + down) % len(self._fields)
        elif step := {"right": 1, "space": 1, "left": -1}.get(key):
            self._step(self._row, step)

    def draw(self, canvas: Canvas, box: Region) -> None:
        width, spare = min(box.width - 2, 130), max(0, box.height - _TALLEST) // 2
        box = box.shrink((spare, 0, spare, 0))  # The explanation stays near the choices.
        left, picture = Region((box.width - width) // 2, box.y, width, box.height).split_vertical(
            _WIDTH
        )
        step = min(_FIELD_HEIGHT, (box.height - 3) // len(self._fields))
        top = box.y + (box.height - step * len(self._fields) - 3) // 2
        for row in range(len(self._fields)):
            self._draw_field(canvas, left.x + 1, top + step * row, row)
        x, y = left.x + 1 + _LABEL_WIDTH, top + step * len(self._fields)
        start = Button("Start", self._start)
        canvas.put(x + 2, y, f"{'[ Start ]':^{_VALUE_WIDTH}}", ACCENT, target=start)
        canvas.centre(Region(x, y, _VALUE_WIDTH + 4, 1), y + 2, "↑↓ choose   ←→ change", QUIET)
        chosen = self._fields[self._row]
        picture, caption = picture.shrink((1, 0, 0, 1)).split_horizontal(-3)
        self.draw_picture(canvas, picture)
        canvas.paragraph(caption.shrink((0, 1, 0, 1)), chosen.explain(chosen.value), STRONG)

    def _draw_field(self, canvas: Canvas, x: int, y: int, row: int) -> None:
        field = self._fields[row]
        back, on = (Button((row, step), partial(self._step, row, step)) for step in (-1, 1))
        canvas.put(x, y, field.label, STRONG)
        x = canvas.put(x + _LABEL_WIDTH, y, "◂ ", ACCENT, target=back)
        ink = filled(GOLD) if row == self._row else STRONG
        canvas.put(x, y, " " * _VALUE_WIDTH, ink, target=on)
        canvas.centre(Region(x, y, _VALUE_WIDTH, 1), y, field.describe(field.value), ink)
        canvas.put(x + _VALUE_WIDTH, y, " ▸", ACCENT, target=on)

    def _step(self, row: int, step: int) -> None:
        self._row, field = row, self._fields[row]
        field.value = field.options[(field.options.index(field.value) + step) % len(field.options)]
        self.changed(field)

    def _start(self) -> None:
        self.dismiss()
        self.app.screen.call_later(self.accept)
