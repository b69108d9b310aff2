"""Choosing the way to play, and the size of a new game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from textual.geometry import Region

from coverdisk.client.cracker.setup import PRESETS, Setup, fitted_size
from coverdisk.client.cracker.words import MODE_GISTS, MODE_NAMES
from coverdisk.cracker import ORIGINAL, Size
from coverdisk.cracker.code import COLOUR_RANGE, GUESS_RANGE, PEG_RANGE
from coverdisk.saved.cracker import Mode
from coverdisk.terminal.cracker.picture import draw_sample
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.form import Field, Form
from coverdisk.terminal.kit.palette import QUIET, STRONG

# By whether colours may repeat, and whether it is hard mode.
_RULES = {
    (True, False): "Colours may repeat",
    (False, False): "No repeats",
    (True, True): "Hard mode",
    (False, True): "No repeats, hard mode",
}


class SetupForm(Form):
    heading = "Cracker"

    def __init__(self, setup: Setup, start: Callable[[Setup], None]) -> None:
        self._setup, self._begin = setup, start
        self._mode = Field("Game", list(MODE_NAMES), setup.mode, MODE_NAMES.__getitem__)
        self._pegs = Field("Marbles", PEG_RANGE, setup.size.pegs)
        self._colours = Field("Colours", COLOUR_RANGE, setup.size.colours)
        self._guesses = Field("Guesses", GUESS_RANGE, setup.size.guesses)
        self._preset = Field("Size", list(PRESETS), "", lambda name: name or "Your own")
        self._rules = Field(
            "Rules", list(_RULES), (setup.size.repeats, setup.hard), _RULES.__getitem__
        )
        super().__init__(
            [self._mode, self._preset, self._pegs, self._colours, self._guesses, self._rules]
        )
        self.changed(self._mode)

    @property
    def _chosen_size(self) -> Size:
        repeats, _ = self._rules.value
        return fitted_size(
            self._pegs.value, self._colours.value, self._guesses.value, repeats=repeats
        )

    def changed(self, field: Field[Any]) -> None:
        size = PRESETS.get(field.value) if field is self._preset else None
        size = size or self._chosen_size
        self._pegs.value, self._colours.value = size.pegs, size.colours
        self._guesses.value, self._rules.value = size.guesses, (size.repeats, self._rules.value[1])
        name = next((name for name, preset in PRESETS.items() if preset == size), "")
        self._preset.value, self._preset.options = name, list(PRESETS) if name else ["", *PRESETS]

    def accept(self) -> None:
        _, hard = self._rules.value
        self._begin(replace(self._setup, mode=self._mode.value, size=self._chosen_size, hard=hard))

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        daily = self._mode.value is Mode.DAILY
        size = ORIGINAL if daily else self._chosen_size
        picture, caption = box.split_horizontal(-4)
        draw_sample(canvas, picture, size)
        below = canvas.paragraph(caption.shrink((1, 1, 0, 1)), MODE_GISTS[self._mode.value], STRONG)
        note = "It is always of the original size." if daily else f"{size.code_count:,} codes"
        canvas.put(caption.x + 1, below, note, QUIET)
