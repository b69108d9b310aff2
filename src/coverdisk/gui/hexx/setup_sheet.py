"""Choosing the board, the players, the rules and the bonuses of a new game."""

from collections.abc import Callable

from coverdisk.client.hexx.choices import applicable, boards_to_offer
from coverdisk.client.hexx.setup import Setup
from coverdisk.client.hexx.words import describe_options
from coverdisk.gui.hexx.board_grid import BoardGrid
from coverdisk.gui.hexx.keep_board import offer_to_keep
from coverdisk.gui.hexx.player_chooser import CHOOSER_HEIGHT, PlayerChooser
from coverdisk.gui.hexx.rules_chooser import RulesChooser
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.sheets import Answer, Sheet
from coverdisk.gui.kit.text import RIGHT, SMALL
from coverdisk.hexx import Board


class SetupSheet(Sheet):
    """Two pages: the board and the players, and then everything that most games leave alone."""

    def __init__(
        self, setup: Setup, boards: list[Board], first: Board, start: Callable[[Setup], None]
    ) -> None:
        super().__init__("Set-up", [Answer("Cancel"), Answer("Start", lambda: start(self.setup))])
        self._board = setup.board
        pages = {True: "Board and players", False: "Rules and options"}
        self._page = Choice(self, "Page", pages, True, lambda _: self._follow())
        self._summary = Label(self, size=SMALL, soft=True, align=RIGHT)
        self._grid = BoardGrid(self, boards, self._choose_board)
        self._grid.mark(first)
        self._players = [PlayerChooser(self, *each, self._follow) for each in setup.players.items()]
        self._rules = RulesChooser(self, setup, self._follow)
        self._follow()

    @property
    def setup(self) -> Setup:
        pink, blue = (each.player for each in self._players)
        return applicable(self._rules.applied_to(Setup(self._board, pink, blue)))

    def _choose_board(self, board: Board) -> None:
        self._board = board
        self._grid.mark(board)
        self._rules.take_from(board)
        self._follow()

    def _follow(self) -> None:
        setup, first_page = self.setup, self._page.value
        for part in self._grid, *self._players:
            part.setVisible(first_page)
        self._rules.setVisible(not first_page)
        self._rules.explain(setup)
        board, head_start = setup.board, setup.head_start
        self._summary.setText(
            describe_options(board.rules, board.bonuses, head_start=head_start, clock=setup.clock)
        )

    def body_size(self) -> tuple[float, float]:
        return 700, 450

    def arrange_body(self, box: Box) -> None:
        top = box.cut_top(28, gap=8)
        top.cut_left(310, gap=8).place(self._page)
        top.place(self._summary)
        box.place(self._rules)
        for chooser in reversed(self._players):
            box.cut_bottom(CHOOSER_HEIGHT, gap=7).place(chooser)
        box.place(self._grid)


def show_setup(
    host: Host, setup: Setup, start: Callable[[Setup], None], *, one_board: bool = False
) -> None:
    def confirm(chosen: Setup) -> None:
        if chosen.board.position == setup.board.position:
            start(chosen)
        else:
            offer_to_keep(host, setup.board, lambda: start(chosen))

    with host.explaining("Cannot list the boards"):
        board = setup.board
        boards, first = ([board], board) if one_board else boards_to_offer(board, host.notify)
        host.open_sheet(SetupSheet(setup, boards, first, confirm))
