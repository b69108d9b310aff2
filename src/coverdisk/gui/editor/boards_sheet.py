"""Every board there is, to open in the editor, rename, delete or export."""

from collections.abc import Callable

from coverdisk.client.editor.model import BoardEditor
from coverdisk.gui.editor.file_actions import FileActions
from coverdisk.gui.hexx.board_grid import BoardGrid
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.inputs import TextField
from coverdisk.gui.kit.sheets import Answer, Form, Question, Sheet
from coverdisk.hexx import Board
from coverdisk.storage.boards import is_preset, presets, user_boards
from coverdisk.storage.names import MAX_NAME_LENGTH


class BoardsSheet(Sheet):
    """The player's own boards come first."""

    def __init__(
        self, host: Host, editor: BoardEditor, files: FileActions, chosen: str = ""
    ) -> None:
        answers = [
            Answer("New board", files.open_blank),
            Answer("Import…", files.import_file),
            Answer("Close"),
            Answer("Open", lambda: files.open(self._board)),
        ]
        super().__init__("Boards", answers)
        self._host, self._editor, self._files = host, editor, files
        mine = user_boards()
        boards = mine.boards + presets()
        self._grid = BoardGrid(self, boards, self._choose)
        self._rename = Button(self, "Rename…", self._ask_for_name)
        self._delete = Button(self, "Delete…", self._ask_to_delete)
        self._export = Button(self, "Export…", lambda: files.export_file(self._board))
        wanted = chosen or editor.saved_as
        self._choose(next((board for board in boards if board.name == wanted), boards[0]))
        for problem in mine.problems:
            host.notify(problem)

    def _choose(self, board: Board) -> None:
        self._board, own = board, not is_preset(board.name)
        self._grid.mark(board)
        self._rename.setEnabled(own)
        self._delete.setEnabled(own)
        self.buttons[-1].relabel("Open" if own else "Open a copy")
        self.rearrange()

    def _ask_for_name(self) -> None:
        def rename(name: str) -> None:
            with self._host.explaining("Not renamed"):
                self._refresh(self._editor.rename_saved(self._board.name, name).name)

        self._host.open_sheet(_NameSheet(self._board.name, rename))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._host.explaining("Not deleted"):
                self._editor.delete_saved(self._board.name)
                self._refresh()

        text = f"“{self._board.name}” will be gone for good. Games played on it are not affected."
        answers = Answer("Delete", delete), Answer("Keep it")
        self._host.open_sheet(Question("Delete this board?", text, *answers))

    def _refresh(self, chosen: str = "") -> None:
        self.dismiss()
        self._host.open_sheet(BoardsSheet(self._host, self._editor, self._files, chosen))

    def body_size(self) -> tuple[float, float]:
        return 700, 400

    def arrange_body(self, box: Box) -> None:
        actions = box.cut_bottom(Form.ROW_HEIGHT, gap=10)
        actions.place_across(self._rename, self._delete, self._export)
        box.place(self._grid)


class _NameSheet(Sheet):
    def __init__(self, name: str, rename: Callable[[str], None]) -> None:
        answers = [Answer("Cancel"), Answer("Rename", lambda: rename(self._name.text()))]
        super().__init__("Rename the board", answers)
        self._name = TextField(self, "New name", name, limit=MAX_NAME_LENGTH)

    def take_focus(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def body_size(self) -> tuple[float, float]:
        return 380, Form.ROW_HEIGHT

    def arrange_body(self, box: Box) -> None:
        box.place(self._name)
