"""Choosing the way to play, and the size of a new game."""

from collections.abc import Callable
from dataclasses import replace

from textual.geometry import Region

from coverdisk.client.cracker.setup import Setup
from coverdisk.client.cracker.words import MODE_GISTS, MODE_NAMES
from coverdisk.cracker import ORIGINAL, Size
from coverdisk.cracker.code import COLOUR_RANGE, GUESS_RANGE, PEG_RANGE
from coverdisk.storage.cracker_games import Mode
from coverdisk.terminal.cracker.picture import draw_sample
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.form import Field, Form
from coverdisk.terminal.kit.palette import QUIET, STRONG


class SetupForm(Form):
    heading = "Cracker"

    def __init__(self, setup: Setup, start: Callable[[Setup], None]) -> None:
        self._setup, self._begin = setup, start
        self._mode = Field("Game", list(MODE_NAMES), setup.mode, MODE_NAMES.__getitem__)
        self._pegs = Field("Marbles", PEG_RANGE, setup.size.pegs)
        self._colours = Field("Colours", COLOUR_RANGE, setup.size.colours)
        self._guesses = Field("Guesses", GUESS_RANGE, setup.size.guesses)
        super().__init__([self._mode, self._pegs, self._colours, self._guesses])

    @property
    def _chosen_size(self) -> Size:
        return Size(pegs=self._pegs.value, colours=self._colours.value, guesses=self._guesses.value)

    def accept(self) -> None:
        self._begin(replace(self._setup, mode=self._mode.value, size=self._chosen_size))

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        daily = self._mode.value is Mode.DAILY
        size = ORIGINAL if daily else self._chosen_size
        picture, caption = box.split_horizontal(-4)
        draw_sample(canvas, picture, size)
        below = canvas.paragraph(caption.shrink((1, 1, 0, 1)), MODE_GISTS[self._mode.value], STRONG)
        note = (
            "It is always of the original size." if daily else f"{size.colours**size.pegs:,} codes"
        )
        canvas.put(caption.x + 1, below, note, QUIET)
