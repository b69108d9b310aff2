"""Saving, opening, importing and exporting the board in the editor, asking first where needed."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from coverdisk.client.hexx.draft import Draft
from coverdisk.gui.host import Host
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.hexx import Board
from coverdisk.storage import boards
from coverdisk.storage.board_text import format_board
from coverdisk.storage.names import printable


class Filing:
    def __init__(self, host: Host, draft: Draft) -> None:
        self._host, self._draft = host, draft

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called only if the board was saved."""

        def write() -> None:
            with self._host.explaining("Not saved"):
                self._draft.save()
                then()

        if self._draft.would_replace():
            text = f"You already have a board named “{self._draft.board.name}”."
            answers = Answer("Replace", write), Answer("Cancel")
            self._host.open_sheet(Question("Replace that board?", text, *answers))
        else:
            write()

    def settle(self, then: Callable[[], object]) -> None:
        """Call `then` once any unsaved work has been saved or given up."""
        if not self._draft.unsaved:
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
        self.settle(lambda: self._draft.open(board))

    def open_blank(self) -> None:
        self.settle(self._draft.open_blank)

    def import_file(self) -> None:
        def bring_in(path: Path) -> None:
            with self._host.explaining("Not imported"):
                self._draft.open(boards.import_board(path))
                self._draft.say(f"Imported “{self._draft.board.name}”, and saved it under Boards.")

        def check(path: Path) -> None:
            boards.read_board(path)
            self.settle(lambda: bring_in(path))

        self._host.choose_file("Import a board", check)

    def export_file(self, board: Board) -> None:
        def write(path: Path) -> None:
            boards.export_board(path, board)
            self._host.notify(f"Exported as {printable(path.name)}.")

        name = "-".join([*re.findall(r"\w+", board.name.lower()), "board"]) + boards.BOARD_SUFFIX
        self._host.choose_file("Export the board", write, save_as=name)

    def copy(self) -> None:
        QApplication.clipboard().setText(format_board(self._draft.board))
        self._draft.say("Copied as text, to paste into a message or a file.")

    def paste(self) -> None:
        with self._host.explaining("Not pasted"):
            self._draft.paste(QApplication.clipboard().text())
