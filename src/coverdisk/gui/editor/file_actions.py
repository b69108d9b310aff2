"""Saving, opening, importing and exporting the board in the editor, asking first where needed."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from coverdisk.client.editor.model import BoardEditor
from coverdisk.gui.host import Host
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.hexx import Board
from coverdisk.storage import boards
from coverdisk.storage.board_text import format_board
from coverdisk.storage.names import printable


class FileActions:
    def __init__(self, host: Host, editor: BoardEditor) -> None:
        self._host, self._editor = host, editor

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called only if the board was saved."""

        def write() -> None:
            with self._host.explaining("Not saved"):
                self._editor.save()
                then()

        if self._editor.would_replace():
            text = f"You already have a board named “{self._editor.board.name}”."
            answers = Answer("Replace", write), Answer("Cancel")
            self._host.open_sheet(Question("Replace that board?", text, *answers))
        else:
            write()

    def confirm_discarding(self, then: Callable[[], object]) -> None:
        """Call `then` once any unsaved work has been saved or given up."""
        if not self._editor.unsaved:
            then()
            return
        text = "This board has changes that are not saved. An unfinished one is kept as a draft."
        answers = (
            Answer("Discard", then),
            Answer("Keep editing"),
            Answer("Save", lambda: self.save(then)),
        )
        self._host.open_sheet(Question("Save this board?", text, *answers))

    def open(self, board: Board) -> None:
        self.confirm_discarding(lambda: self._editor.open(board))

    def open_blank(self) -> None:
        self.confirm_discarding(self._editor.open_blank)

    def import_file(self) -> None:
        def bring_in(path: Path) -> None:
            with self._host.explaining("Not imported"):
                self._editor.open(boards.import_board(path, self._host.notify))
                self._editor.say(
                    f"Imported “{self._editor.board.name}”, and saved it under Boards."
                )

        def check(path: Path) -> None:
            boards.read_board(path)
            self.confirm_discarding(lambda: bring_in(path))

        self._host.choose_file("Import a board", check)

    def export_file(self, board: Board) -> None:
        def write(path: Path) -> None:
            boards.export_board(path, board)
            self._host.notify(f"Exported as {printable(path.name)}.")

        name = "-".join([*re.findall(r"\w+", board.name.lower()), "board"]) + boards.BOARD_SUFFIX
        self._host.choose_file("Export the board", write, save_as=name)

    def copy(self) -> None:
        QApplication.clipboard().setText(format_board(self._editor.board))
        self._editor.say("Copied as text, to paste into a message or a file.")

    def paste(self) -> None:
        with self._host.explaining("Not pasted"):
            self._editor.paste(QApplication.clipboard().text(), self._host.notify)
