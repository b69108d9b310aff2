"""Chooses who plays one side: a person with a name, Match me, or a level of the computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.setup import OPPONENTS, PERSON, opponent_of
from coverdisk.client.hexx.words import COLOUR_NAMES, character_of, describe_player, name_of
from coverdisk.gui.hexx import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.inputs import TextField
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, placed
from coverdisk.gui.kit.text import CENTRE, draw_text
from coverdisk.gui.kit.theme import look
from coverdisk.hexx import Side
from coverdisk.saved.hexx import Player
from coverdisk.storage.names import plain_name

CHOOSER_HEIGHT = 64


class _Tile(Pressable):
    def __init__(
        self, parent: QWidget, side: Side, player: Player, choose: Callable[[], None]
    ) -> None:
        super().__init__(parent, f"{COLOUR_NAMES[side]}: {describe_player(player)}", choose)
        self.setAccessibleDescription(character_of(player))
        self.setToolTip(character_of(player))
        self.setCheckable(True)
        self._level = None if player.rating else player.level
        self._name = name_of(player, side) if self._level else describe_player(player)

    def draw(self, painter: QPainter, box: Box) -> None:
        theme, ink = look.theme, look.theme.ink
        if self.isChecked():
            draw_card(painter, box, theme.accent, radius=7)
            ink = theme.on_accent
        else:
            draw_well(painter, box, theme.control if self.hovered else None, radius=7)
        box = box.inset(1 if self._level else 4, 3)
        if self._level:
            draw_lettering(painter, box.cut_top(16), str(self._level), 11, colour=ink)
        size = 10 if self._level else 11
        draw_text(
            painter,
            box,
            self._name,
            size,
            colour=ink,
            bold=not self._level,
            align=CENTRE,
            wrap=not self._level,
        )


class PlayerChooser(Panel):
    def __init__(
        self, parent: QWidget, side: Side, player: Player, on_change: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._side, self._on_change = side, on_change
        self._tiles = {
            each: _Tile(self, side, each, partial(self._choose, each)) for each in OPPONENTS
        }
        name = f"{COLOUR_NAMES[side]}'s name"
        self._name = TextField(self, name, player.name, placeholder="Name (optional)")
        self._character = Label(self, size=12, soft=True)
        self._show(opponent_of(player))

    @property
    def player(self) -> Player:
        return replace(self._chosen, name=plain_name(self._name.text()))

    def _choose(self, opponent: Player) -> None:
        self._show(opponent)
        self._on_change()

    def _show(self, opponent: Player) -> None:
        self._chosen = opponent
        for each, tile in self._tiles.items():
            tile.setChecked(each == opponent)
        self._name.setVisible(opponent == PERSON)
        self._character.setText(character_of(opponent))
        self._character.setVisible(opponent != PERSON)

    def arrange(self, box: Box) -> None:
        box.cut_left(38)
        box.cut_top(36, gap=3).place_across(*self._tiles.values(), gap=2)
        box.inset(4, 0).place(self._character)
        box.cut_left(220).place(self._name)

    def draw(self, painter: QPainter, box: Box) -> None:
        with placed(painter, box.cut_top(36).cut_left(32).centre, 20):
            art.gem(painter, self._side)
