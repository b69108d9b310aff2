"""Inviting a friend to Hexx."""

from dataclasses import replace

from coverdisk.client import friends
from coverdisk.client.hexx.choices import boards_to_offer
from coverdisk.client.hexx.setup import TIME_CONTROLS, last_setup
from coverdisk.client.hexx.words import RULES_NAMES, describe_control
from coverdisk.gui.friends.seat_sheets import LABEL_WIDTH, InviteSheet
from coverdisk.gui.hexx.board_grid import BoardGrid
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice, Stepper
from coverdisk.gui.kit.sheets import Form
from coverdisk.hexx import Board
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.protocol.online import NewHexx


class HexxInviteSheet(InviteSheet):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        last = last_setup(host.context.settings).board
        boards, first = boards_to_offer(last, host.notify)
        self._grid = BoardGrid(self, boards, self._choose_board)
        self._side = Choice(self, "You play", friends.SEATS, "pink")
        self._clock = Stepper(
            self,
            "Clock",
            range(len(TIME_CONTROLS)),
            0,
            describe=lambda index: describe_control(TIME_CONTROLS[index]),
        )
        self._rules = Choice(self, "Rules", RULES_NAMES, last.rules)
        self._bonuses = Stepper(self, "Bonuses", range(MAX_BONUSES + 1), last.bonuses)
        self._forms = Form(self, label_width=LABEL_WIDTH), Form(self, label_width=LABEL_WIDTH)
        self._forms[0].add(self._rules, "Rules")
        self._forms[1].add(self._bonuses, "Bonuses")
        self._forms[0].add(self._side, "You play")
        self._forms[1].add(self._clock, "Clock")
        self._board = first
        self._grid.mark(first)

    def game(self) -> NewHexx:
        board = replace(self._board, rules=self._rules.value, bonuses=self._bonuses.value)
        return friends.hexx_game(board, self._side.value, TIME_CONTROLS[self._clock.value])

    def _choose_board(self, board: Board) -> None:
        self._board = board
        self._grid.mark(board)
        self._rules.set_value(board.rules)
        self._bonuses.set_value(board.bonuses)

    def body_size(self) -> tuple[float, float]:
        return 700, 460

    def arrange_choices(self, box: Box) -> None:
        columns = box.cut_bottom(self._forms[0].height, gap=10).columns(2, gap=20)
        for form, column in zip(self._forms, columns, strict=True):
            form.arrange(column)
        box.place(self._grid)
