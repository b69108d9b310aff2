"""Choosing the board, the players, the rules and the bonuses of a new game."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.setup import Setup
from coverdisk.client.hexx.words import COLOUR_NAMES, RULES_NAMES, describe_player
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.gui.hexx import art
from coverdisk.gui.hexx.board_grid import BoardGrid
from coverdisk.gui.hexx.keep_board import offer_to_keep
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice, Stepper, TextField
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.sheets import Answer, Form, Sheet
from coverdisk.gui.kit.surfaces import placed
from coverdisk.gui.kit.text import CENTRE, SMALL
from coverdisk.hexx import Board, Side
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.storage.board_checks import board_faults
from coverdisk.storage.boards import presets, user_boards
from coverdisk.storage.hexx_games import Player
from coverdisk.storage.names import plain_name

_PERSON = 0


class _PlayerChooser(Panel):
    """Chooses one side's player: a person with a name, or a level of the computer."""

    def __init__(self, parent: QWidget, side: Side, player: Player) -> None:
        super().__init__(parent)
        self._side, colour = side, COLOUR_NAMES[side]
        self._level = Stepper(
            self,
            f"{colour}'s level",
            range(len(LEVELS) + 1),
            player.level or _PERSON,
            self._follow,
            describe=describe_player,
        )
        self._name = TextField(self, f"{colour}'s name", player.name, placeholder="Name (optional)")
        self._character = Label(self, size=SMALL, soft=True, align=CENTRE)
        self._follow(self._level.value)

    @property
    def player(self) -> Player:
        return Player(plain_name(self._name.text()), self._level.value or None)

    def _follow(self, level: int) -> None:
        self._name.setVisible(level == _PERSON)
        self._character.setText(LEVELS[level].character if level else "")
        self._character.setVisible(level != _PERSON)

    def arrange(self, box: Box) -> None:
        box.cut_left(70)
        upper, lower = box.rows(2, Form.GAP)
        upper.place(self._level)
        lower.place(self._name)
        lower.place(self._character)

    def draw(self, painter: QPainter, box: Box) -> None:
        with placed(painter, box.cut_left(62).centre, 31):
            art.gem(painter, self._side)


class SetupSheet(Sheet):
    def __init__(self, setup: Setup, boards: list[Board], start: Callable[[Setup], None]) -> None:
        super().__init__("Set-up", [Answer("Cancel"), Answer("Start", lambda: start(self.setup))])
        self._board = setup.board
        known = [each for each in boards if _key(each) == _key(setup.board)]
        boards = boards if known else [setup.board, *boards]
        self._grid = BoardGrid(self, boards, self._choose_board)
        self._grid.mark(known[0] if known else setup.board)
        self._players = [
            _PlayerChooser(self, Side.PINK, setup.pink),
            _PlayerChooser(self, Side.BLUE, setup.blue),
        ]
        self._rules = Choice(self, "Rules", RULES_NAMES, self._board.rules)
        self._bonuses = Stepper(self, "Bonuses", range(MAX_BONUSES + 1), self._board.bonuses)
        self._forms = Form(self, label_width=70), Form(self, label_width=70)
        self._forms[0].add(self._rules, "Rules")
        self._forms[1].add(self._bonuses, "Bonuses")

    @property
    def setup(self) -> Setup:
        board = replace(self._board, rules=self._rules.value, bonuses=self._bonuses.value)
        return Setup(board, *(each.player for each in self._players))

    def _choose_board(self, board: Board) -> None:
        self._board = board
        self._grid.mark(board)
        self._rules.set_value(board.rules)
        self._bonuses.set_value(board.bonuses)

    def body_size(self) -> tuple[float, float]:
        return 700, 430

    def arrange_body(self, box: Box) -> None:
        options = box.cut_bottom(Form.ROW_HEIGHT, gap=10).columns(2, gap=20)
        for form, column in zip(self._forms, options, strict=True):
            form.arrange(column)
        box.cut_bottom(2 * Form.ROW_HEIGHT + Form.GAP, gap=12).place_across(*self._players, gap=20)
        box.place(self._grid)


def show_setup(host: Host, setup: Setup, start: Callable[[Setup], None]) -> None:
    """Open the sheet with every board that can be played, the player's own first."""

    def confirm(chosen: Setup) -> None:
        if chosen.board.position == setup.board.position:
            start(chosen)
        else:
            offer_to_keep(host, setup.board, lambda: start(chosen))

    with host.explaining("Cannot list the boards"):
        mine = user_boards()
        boards = [board for board in mine.boards if not board_faults(board)] + presets()
        host.open_sheet(SetupSheet(setup, boards, confirm))
        for problem in mine.problems:
            host.notify(problem)


def _key(board: Board) -> object:
    return board.name, board.position
