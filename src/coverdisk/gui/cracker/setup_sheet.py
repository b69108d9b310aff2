"""Choosing the way to play, the size, and for two people their names and the rounds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker import words
from coverdisk.client.cracker.setup import PRESETS, Setup
from coverdisk.client.wording import counted
from coverdisk.cracker import ORIGINAL, Colour, Size
from coverdisk.cracker.code import COLOUR_RANGE, GUESS_RANGE, PEG_RANGE
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.inputs import Choice, Stepper, TextField
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL, TOP_LEFT, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed
from coverdisk.storage.cracker_games import ROUNDS, Match, Mode
from coverdisk.storage.names import plain_name

_EMBLEMS = {
    Mode.ORIGINAL: Colour.RED,
    Mode.DAILY: Colour.YELLOW,
    Mode.DEVIOUS: Colour.VIOLET,
    Mode.TWO_PLAYERS: Colour.GREEN,
    Mode.WATCH: Colour.ORANGE,
    Mode.IN_THE_HEAD: Colour.CYAN,
}


class _ModeTile(Pressable):
    def __init__(self, parent: QWidget, mode: Mode, on_click: Callable[[], object]) -> None:
        super().__init__(parent, f"Way to play: {words.MODE_NAMES[mode]}", on_click)
        self.setAccessibleDescription(words.MODE_GISTS[mode])
        self.setCheckable(True)
        self._mode = mode

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        if not self.isChecked():
            draw_card(painter, box, mixed(theme.control, WHITE, 0.08 if self.hovered else 0))
        elif theme.bevelled:
            draw_well(painter, box, WHITE)
        else:
            draw_card(painter, box, mixed(theme.card, theme.accent, 0.16), edge=theme.accent)
        box = box.inset(10, 8)
        title = box.cut_top(26, gap=4)
        art.stamp(painter, title.cut_left(24, gap=8).centre, 11.5, art.marble, _EMBLEMS[self._mode])
        draw_text(painter, title, words.MODE_NAMES[self._mode], bold=True)
        gist = words.MODE_GISTS[self._mode]
        draw_text(painter, box, gist, SMALL, colour=theme.soft_ink, align=TOP_LEFT, wrap=True)


class SetupSheet(Sheet):
    def __init__(self, setup: Setup, start: Callable[[Setup], None]) -> None:
        super().__init__("Set-up", [Answer("Cancel"), Answer("Start", lambda: start(self.setup))])
        self._mode, size = setup.mode, setup.size
        self._tiles = {
            mode: _ModeTile(self, mode, partial(self._choose, mode)) for mode in words.MODE_NAMES
        }
        names = {preset: name for name, preset in PRESETS.items()}
        self._presets = Choice(self, "Size", names, size, self._set_size)
        self._pegs = self._stepper("Marbles", PEG_RANGE, size.pegs, "marble")
        self._colours = self._stepper("Colours", COLOUR_RANGE, size.colours, "colour")
        self._guesses = self._stepper("Guesses", GUESS_RANGE, size.guesses, "guess", "guesses")
        self._names = [
            TextField(
                self, f"Player {number}'s name", name, placeholder=f"Player {number}", limit=16
            )
            for number, name in enumerate(setup.match.names, start=1)
        ]
        self._rounds = self._stepper("Rounds", ROUNDS, setup.match.rounds, "round")
        self._palette = Picture(self, self._draw_palette, "The colours in play")
        self._count = Label(self, soft=True, align=CENTRE)
        self._follow()

    def _stepper(self, name: str, allowed: range, value: int, *nouns: str) -> Stepper:
        return Stepper(
            self, name, allowed, value, self._resize, describe=lambda n: counted(n, *nouns)
        )

    @property
    def _size(self) -> Size:
        return Size(pegs=self._pegs.value, colours=self._colours.value, guesses=self._guesses.value)

    @property
    def setup(self) -> Setup:
        first, second = (plain_name(field.text()) for field in self._names)
        return Setup(self._mode, self._size, Match((first, second), self._rounds.value))

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self._set_size(ORIGINAL if mode is Mode.DAILY else self._size)

    def _set_size(self, size: Size) -> None:
        self._pegs.set_value(size.pegs)
        self._colours.set_value(size.colours)
        self._guesses.set_value(size.guesses)
        self._follow()

    def _resize(self, _: int) -> None:
        self._follow()

    def _follow(self) -> None:
        size = self._size
        if self._mode is Mode.DAILY and size != ORIGINAL:
            self._mode = Mode.ORIGINAL
        for mode, tile in self._tiles.items():
            tile.setChecked(mode is self._mode)
        self._presets.set_value(size)
        for field in *self._names, self._rounds:
            field.setVisible(self._mode is Mode.TWO_PLAYERS)
        self._count.setText(f"{size.colours**size.pegs:,} possible codes")
        self.rearrange()

    def _draw_palette(self, painter: QPainter, box: Box) -> None:
        palette = self._size.palette
        pitch = min(box.height, box.width / len(Colour))
        cells = box.centred(pitch * len(palette), pitch).columns(len(palette))
        for colour, cell in zip(palette, cells, strict=True):
            art.stamp(painter, cell.centre, 0.38 * pitch, art.marble, colour)

    def body_size(self) -> tuple[float, float]:
        return 640, 356

    def arrange_body(self, box: Box) -> None:
        tiles = list(self._tiles.values())
        upper, lower = box.cut_top(164, gap=14).rows(2, Form.GAP)
        upper.place_across(*tiles[:3])
        lower.place_across(*tiles[3:])
        box.cut_top(Form.ROW_HEIGHT, gap=Form.GAP).place(self._presets)
        sizes = box.cut_top(Form.ROW_HEIGHT, gap=Form.GAP)
        sizes.place_across(self._pegs, self._colours, self._guesses)
        if self._mode is Mode.TWO_PLAYERS:
            box.cut_top(Form.ROW_HEIGHT, gap=Form.GAP).place_across(*self._names, self._rounds)
        box = box.centred(box.width, 76)
        box.cut_bottom(20).place(self._count)
        box.place(self._palette)
