"""Choosing the way to play, the size, the rules, and whatever else that way needs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker import words
from coverdisk.client.cracker.challenge import LONGEST_TEXT, Challenge
from coverdisk.client.cracker.setup import PRESETS, Setup, daily_setup, fitted_size
from coverdisk.client.wording import counted, sentence
from coverdisk.cracker import ORIGINAL, Colour, Size
from coverdisk.cracker.code import COLOUR_RANGE, GUESS_RANGE, PEG_RANGE
from coverdisk.errors import BadInputError
from coverdisk.gui.cracker import art
from coverdisk.gui.cracker.days_sheet import DaysSheet
from coverdisk.gui.cracker.pictures import draw_cover_picture
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Pressable, Switch
from coverdisk.gui.kit.inputs import Choice, Stepper, TextField
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Picture
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import WHITE, look, mixed
from coverdisk.saved.cracker import ROUNDS, Match, Mode
from coverdisk.storage.names import plain_name

_TO_SEND_ONE = "To send one, choose Make a challenge in a game's Game menu."
_EMBLEMS = {
    Mode.ORIGINAL: Colour.RED,
    Mode.DAILY: Colour.YELLOW,
    Mode.DEVIOUS: Colour.VIOLET,
    Mode.TWO_PLAYERS: Colour.GREEN,
    Mode.WATCH: Colour.ORANGE,
    Mode.IN_THE_HEAD: Colour.CYAN,
    Mode.REAL_BOARD: Colour.BLUE,
}


class _ModeTile(Pressable):
    """With no mode, it stands for a challenge."""

    def __init__(self, parent: QWidget, mode: Mode | None, on_click: Callable[[], object]) -> None:
        self._title = words.MODE_NAMES[mode] if mode else words.CHALLENGE_NAME
        super().__init__(parent, f"Way to play: {self._title}", on_click)
        self.gist = words.MODE_GISTS[mode] if mode else words.CHALLENGE_GIST
        self.setAccessibleDescription(self.gist)
        self.setToolTip(self.gist)
        self.setCheckable(True)
        self._emblem = _EMBLEMS[mode] if mode else Colour.MAGENTA

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        if not self.isChecked():
            draw_card(painter, box, mixed(theme.control, WHITE, 0.08 if self.hovered else 0))
        elif theme.bevelled:
            draw_well(painter, box, WHITE)
        else:
            draw_card(painter, box, mixed(theme.card, theme.accent, 0.16), edge=theme.accent)
        box = box.inset(7, 4)
        art.stamp(painter, box.cut_left(22, gap=6).centre, 11, art.marble, self._emblem)
        draw_text(painter, box, self._title, bold=True, wrap=True)


class SetupSheet(Sheet):
    def __init__(self, host: Host, setup: Setup, start: Callable[[Setup], None]) -> None:
        super().__init__("Set-up", [Answer("Cancel"), Answer("Start", lambda: start(self.setup))])
        self._host, self._start, size = host, start, setup.size
        self._mode: Mode | None = setup.mode
        self._tiles = {
            mode: _ModeTile(self, mode, partial(self._choose, mode))
            for mode in (*words.MODE_NAMES, None)
        }
        self._gist = Label(self, align=CENTRE)
        names = {preset: name for name, preset in PRESETS.items()}
        self._presets = Choice(self, "Size", names, size, self._set_size)
        self._pegs = self._stepper("Marbles", PEG_RANGE, size.pegs, "marble")
        self._colours = self._stepper("Colours", COLOUR_RANGE, size.colours, "colour")
        self._guesses = self._stepper("Guesses", GUESS_RANGE, size.guesses, "guess", "guesses")
        self._no_repeats = Switch(self, "No repeats", not size.repeats, self._resize)
        self._hard = Switch(self, "Hard mode: guesses must fit the marks", setup.hard, self._resize)
        self._past_days = Button(self, "Past days…", self._show_days)
        self._challenge = TextField(
            self, "Challenge", placeholder="Paste it here", limit=LONGEST_TEXT
        )
        self._challenge.textChanged.connect(self._follow)
        self._names = [
            TextField(
                self, f"Player {number}'s name", name, placeholder=f"Player {number}", limit=16
            )
            for number, name in enumerate(setup.match.names, start=1)
        ]
        self._rounds = self._stepper("Rounds", ROUNDS, setup.match.rounds, "round")
        self._shown: tuple[Colour, ...] = ()
        self._palette = Picture(self, self._draw_palette, "The colours in play")
        self._count = Label(self, soft=True, align=CENTRE)
        self._follow()

    def _stepper(self, name: str, allowed: range, value: int, *nouns: str) -> Stepper:
        return Stepper(
            self, name, allowed, value, self._resize, describe=lambda n: counted(n, *nouns)
        )

    @property
    def _size(self) -> Size:
        repeats = not self._no_repeats.isChecked()
        return fitted_size(
            self._pegs.value, self._colours.value, self._guesses.value, repeats=repeats
        )

    @property
    def setup(self) -> Setup:
        """Raises `BadInputError` while there is no good challenge to play."""
        if not self._mode:
            return Setup(challenge=Challenge.parse(self._challenge.text()))
        first, second = (plain_name(field.text()) for field in self._names)
        match = Match((first, second), self._rounds.value)
        return Setup(self._mode, self._size, match, self._hard.isChecked())

    def _choose(self, mode: Mode | None) -> None:
        size, self._mode = ORIGINAL if mode is Mode.DAILY else self._size, None
        self._set_size(size)
        self._mode = mode
        self._follow()
        if not mode:
            self._challenge.setFocus()

    def _set_size(self, size: Size) -> None:
        self._pegs.set_value(size.pegs)
        self._colours.set_value(size.colours)
        self._guesses.set_value(size.guesses)
        self._no_repeats.setChecked(not size.repeats)
        self._follow()

    def _resize(self, _: object) -> None:
        self._colours.set_value(self._size.colours)
        self._follow()

    def _show_days(self) -> None:
        like, start = self.setup, self._start
        self.dismiss()
        self._host.open_sheet(
            DaysSheet(self._host.context, lambda day: start(daily_setup(like, day)))
        )

    def _follow(self) -> None:
        size = self._size
        if self._mode is Mode.DAILY and size != ORIGINAL:
            self._mode = Mode.ORIGINAL
        mode = self._mode
        for each, tile in self._tiles.items():
            tile.setChecked(each is mode)
        self._gist.setText(self._tiles[mode].gist)
        self._presets.set_value(size)
        for field in self._presets, self._pegs, self._colours, self._guesses, self._no_repeats:
            field.setVisible(bool(mode))
        for player_field in *self._names, self._rounds:
            player_field.setVisible(mode is Mode.TWO_PLAYERS)
        self._hard.setVisible(bool(mode and mode.can_be_hard))
        self._past_days.setVisible(mode is Mode.DAILY)
        self._challenge.setVisible(not mode)
        self._describe()
        self.rearrange()

    def _describe(self) -> None:
        try:
            challenge = self.setup.challenge
        except BadInputError as error:
            self._shown = ()
            self._count.setText(sentence(str(error)) if self._challenge.text() else _TO_SEND_ONE)
        else:
            size = challenge.game.size if challenge else self._size
            rules = f"{words.size(size)}{', hard mode' * challenge.hard}: " if challenge else ""
            self._shown = size.palette
            self._count.setText(f"{rules}{size.code_count:,} possible codes")
        self.buttons[-1].setEnabled(bool(self._shown))

    def _draw_palette(self, painter: QPainter, box: Box) -> None:
        if self._shown:
            row = box.centred(box.width, box.width / len(Colour))
            art.draw_marbles(painter, row, self._shown, 0.38)
        else:
            draw_cover_picture(painter, box.centred(2.2 * box.height, box.height))

    def body_size(self) -> tuple[float, float]:
        return 640, 356

    def arrange_body(self, box: Box) -> None:
        tiles = list(self._tiles.values())
        upper, lower = box.cut_top(88, gap=4).rows(2, Form.GAP)
        upper.place_across(*tiles[:4])
        lower.place_across(*tiles[4:])
        box.cut_top(26, gap=8).place(self._gist)

        def next_row() -> Box:
            return box.cut_top(Form.ROW_HEIGHT, gap=Form.GAP)

        if self._mode:
            next_row().place(self._presets)
            next_row().place_across(self._pegs, self._colours, self._guesses)
            rules = next_row()
            rules.cut_left(0.325 * rules.width, gap=0.2 * rules.width - 40).place(self._no_repeats)
            rules.place(self._hard)
        else:
            next_row().centred(420, Form.ROW_HEIGHT).place(self._challenge)
        if self._mode is Mode.TWO_PLAYERS:
            next_row().place_across(*self._names, self._rounds)
        elif self._mode is Mode.DAILY:
            next_row().centred(200, Form.ROW_HEIGHT).place(self._past_days)
        box = box.centred(box.width, 76 if self._shown else 176)
        box.cut_bottom(20, gap=2).place(self._count)
        box.place(self._palette)
