"""What a board has besides its cells: a name, rules, bonuses and a first player."""

from PySide6.QtWidgets import QWidget

from coverdisk.client.editor.model import BoardEditor
from coverdisk.client.hexx.words import COLOUR_NAMES, RULES_NAMES
from coverdisk.client.wording import counted
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.inputs import Choice, Stepper, TextField
from coverdisk.gui.kit.panel import Panel
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.storage.names import MAX_NAME_LENGTH, plain_name


class BoardProperties(Panel):
    ROWS = 4

    def __init__(self, parent: QWidget, editor: BoardEditor) -> None:
        super().__init__(parent)
        self._editor, board = editor, editor.board
        self.name = TextField(self, "Name", placeholder="Name", limit=MAX_NAME_LENGTH)
        self.name.textEdited.connect(editor.set_name)
        self._rules = Choice(self, "Rules", RULES_NAMES, board.rules, editor.set_rules)
        self._bonuses = Stepper(
            self,
            "Bonuses",
            range(MAX_BONUSES + 1),
            board.bonuses,
            editor.set_bonuses,
            describe=lambda number: counted(number, "bonus", "bonuses"),
        )
        firsts = {side: f"{name} first" for side, name in COLOUR_NAMES.items()}
        self._first = Choice(self, "First player", firsts, board.position.turn, editor.set_first)

    def present(self) -> None:
        board = self._editor.board
        if plain_name(self.name.text()) != board.name:  # A space just typed must stay.
            self.name.setText(board.name)
            self.name.setCursorPosition(0)
        self._rules.set_value(board.rules)
        self._bonuses.set_value(board.bonuses)
        self._first.set_value(board.position.turn)

    def arrange(self, box: Box) -> None:
        box.place_down(self.name, self._rules, self._bonuses, self._first, gap=4)
