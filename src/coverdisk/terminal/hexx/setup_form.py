"""Choosing the board, the players, the rules and the bonuses of a new game."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from typing import Any

from textual.geometry import Region

from coverdisk.client.context import Context
from coverdisk.client.hexx import words
from coverdisk.client.hexx.choices import applicable, boards_to_offer
from coverdisk.client.hexx.setup import OPPONENTS, TIME_CONTROLS, Setup, opponent_of
from coverdisk.client.hexx.words import describe_length
from coverdisk.client.wording import counted
from coverdisk.hexx import Board, Bonus
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.hexx.head_start import has_room
from coverdisk.terminal.hexx.board import draw_thumbnail
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.form import Field, Form


class SetupForm(Form):
    heading = "Hexx"

    def __init__(self, context: Context, setup: Setup, start: Callable[[Setup], None]) -> None:
        self._setup, self._begin = setup, start
        current = setup.board
        boards, first = boards_to_offer(current, context.notify)
        self._board = Field("Board", boards, first, _name_of, _describe_board)
        self._pink, self._blue = (
            Field(label, OPPONENTS, opponent_of(player), words.describe_player, words.character_of)
            for label, player in (("Pink", setup.pink), ("Blue", setup.blue))
        )
        names, gists = words.RULES_NAMES, words.RULES_GISTS
        self._rules = Field(
            "Rules", list(names), current.rules, names.__getitem__, gists.__getitem__
        )
        self._bonuses = Field("Bonuses", range(MAX_BONUSES + 1), current.bonuses)
        kinds = [each for n in (4, 3, 2, 1) for each in combinations(Bonus, n)]
        self._kinds = Field("Kinds", kinds, setup.kinds, _count_kinds, _name_kinds)
        openings = words.OPENING_NAMES
        self._opening = Field(
            "Opening", list(openings), setup.head_start, openings.__getitem__, self._explain_opening
        )
        controls = list(dict.fromkeys((*TIME_CONTROLS, setup.clock)))
        self._clock = Field(
            "Clock", controls, setup.clock, words.describe_control, self._explain_clock
        )
        options = self._rules, self._bonuses, self._kinds, self._opening, self._clock
        super().__init__([self._board, self._pink, self._blue, *options])

    def changed(self, field: Field[Any]) -> None:
        if field is self._board:
            self._rules.value, self._bonuses.value = field.value.rules, field.value.bonuses
            self._kinds.value = self._kinds.options[0]

    def _explain_opening(self, head_start: bool) -> str:
        return words.explain_opening(head_start, room=has_room(self._board.value.position))

    def _explain_clock(self, _: object) -> str:
        return words.explain_clock(computer=bool(self._pink.value.level or self._blue.value.level))

    def accept(self) -> None:
        setup = Setup(
            replace(self._board.value, rules=self._rules.value, bonuses=self._bonuses.value),
            replace(self._pink.value, name=self._setup.pink.name),
            replace(self._blue.value, name=self._setup.blue.name),
            self._kinds.value,
            self._opening.value,
            self._clock.value,
        )
        self._begin(applicable(setup))

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        draw_thumbnail(canvas, box, self._board.value.position)


def _name_of(board: Board) -> str:
    return board.name or "This game's"


def _describe_board(board: Board) -> str:
    return f"{counted(len(board.position.cells), 'cell')}, {describe_length(board.position)}"


def _count_kinds(kinds: tuple[Bonus, ...]) -> str:
    return "All four" if len(kinds) == len(Bonus) else counted(len(kinds), "kind")


def _name_kinds(kinds: tuple[Bonus, ...]) -> str:
    return ", ".join(words.BONUS_NAMES[kind] for kind in kinds)
