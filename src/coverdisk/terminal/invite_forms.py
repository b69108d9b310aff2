"""Choosing the game that a friend is invited to."""

from dataclasses import replace
from typing import Any

from textual.geometry import Region

from coverdisk.client import friends
from coverdisk.client.cracker import words as cracker_words
from coverdisk.client.cracker.setup import PRESETS
from coverdisk.client.hexx.choices import boards_to_offer
from coverdisk.client.hexx.setup import TIME_CONTROLS, last_setup
from coverdisk.client.hexx.words import RULES_NAMES, describe_control, describe_length
from coverdisk.client.online import words
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.terminal.cracker.picture import draw_sample
from coverdisk.terminal.friends import InviteDialog
from coverdisk.terminal.hexx.board import draw_thumbnail
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.form import Field, Form
from coverdisk.terminal.kit.palette import STRONG


class HexxInviteForm(Form):
    heading = "Hexx"

    def __init__(self, host: Host) -> None:
        self._host, last = host, last_setup(host.context.settings).board
        boards, first = boards_to_offer(last, host.context.notify)
        self._board = Field(
            "Board", boards, first, lambda b: b.name, lambda b: describe_length(b.position)
        )
        self._side: Field[friends.SeatChoice] = Field(
            "You play", list(friends.SEATS), "pink", friends.SEATS.__getitem__
        )
        self._clock = Field("Clock", TIME_CONTROLS, None, describe_control)
        self._rules = Field("Rules", list(RULES_NAMES), last.rules, RULES_NAMES.__getitem__)
        self._bonuses = Field("Bonuses", range(MAX_BONUSES + 1), last.bonuses)
        super().__init__([self._board, self._side, self._clock, self._rules, self._bonuses])

    def subheading(self) -> str:
        return words.INVITE

    def changed(self, field: Field[Any]) -> None:
        if field is self._board:
            self._rules.value, self._bonuses.value = field.value.rules, field.value.bonuses

    def accept(self) -> None:
        board = replace(self._board.value, rules=self._rules.value, bonuses=self._bonuses.value)
        game = friends.hexx_game(board, self._side.value, self._clock.value)
        self._host.open_dialog(InviteDialog(self._host, game))

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        draw_thumbnail(canvas, box, self._board.value.position)


class CrackerInviteForm(Form):
    heading = "Cracker"

    def __init__(self, host: Host) -> None:
        self._host = host
        self._preset = Field(
            "Size", list(PRESETS), "Original", explain=lambda n: cracker_words.size(PRESETS[n])
        )
        super().__init__([self._preset])

    def subheading(self) -> str:
        return words.INVITE

    def accept(self) -> None:
        game = friends.cracker_duel(PRESETS[self._preset.value])
        self._host.open_dialog(InviteDialog(self._host, game))

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        picture, caption = box.split_horizontal(-5)
        draw_sample(canvas, picture, PRESETS[self._preset.value])
        canvas.paragraph(caption.shrink((1, 1, 0, 1)), words.DUEL_GIST, STRONG)
