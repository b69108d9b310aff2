"""Choosing the board, the players, the rules and the bonuses of a new game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from textual.geometry import Region

from coverdisk.client.context import Context
from coverdisk.client.hexx.setup import Setup
from coverdisk.client.hexx.words import RULES_NAMES, describe_length, describe_player
from coverdisk.client.wording import counted
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.hexx import Board
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.storage.board_checks import board_faults
from coverdisk.storage.boards import presets, user_boards
from coverdisk.terminal.hexx.board import draw_thumbnail
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.form import Field, Form


class SetupForm(Form):
    heading = "Hexx"

    def __init__(self, context: Context, setup: Setup, start: Callable[[Setup], None]) -> None:
        self._setup, self._begin = setup, start
        mine = user_boards()
        for problem in mine.problems:
            context.notify(problem)
        boards = presets() + [board for board in mine.boards if not board_faults(board)]
        current = setup.board
        if not (known := [each for each in boards if _key(each) == _key(current)]):
            boards.append(current)
        self._board = Field("Board", boards, (known or [current])[0], _name_of, _describe_board)
        self._pink, self._blue = (
            Field(label, [None, *LEVELS], player.level, describe_player, _character_of)
            for label, player in (("Pink", setup.pink), ("Blue", setup.blue))
        )
        self._rules = Field("Rules", list(RULES_NAMES), current.rules, RULES_NAMES.__getitem__)
        self._bonuses = Field("Bonuses", range(MAX_BONUSES + 1), current.bonuses)
        super().__init__([self._board, self._pink, self._blue, self._rules, self._bonuses])

    def changed(self, field: Field[Any]) -> None:
        if field is self._board:
            self._rules.value, self._bonuses.value = field.value.rules, field.value.bonuses

    def accept(self) -> None:
        setup = Setup(
            replace(self._board.value, rules=self._rules.value, bonuses=self._bonuses.value),
            replace(self._setup.pink, level=self._pink.value),
            replace(self._setup.blue, level=self._blue.value),
        )
        self._begin(setup)

    def draw_picture(self, canvas: Canvas, box: Region) -> None:
        draw_thumbnail(canvas, box, self._board.value.position)


def _key(board: Board) -> object:
    return board.name, board.position


def _name_of(board: Board) -> str:
    return board.name or "This game's"


def _describe_board(board: Board) -> str:
    return f"{counted(len(board.position.cells), 'cell')}, {describe_length(board.position)}"


def _character_of(level: int | None) -> str:
    return LEVELS[level].character if level else ""
