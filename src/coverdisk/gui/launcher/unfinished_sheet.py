"""The unfinished games of both kinds, to resume or delete."""

from datetime import date
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from coverdisk.client import destinations as to
from coverdisk.client import unfinished
from coverdisk.gui.host import Host
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.row_list import RowList
from coverdisk.gui.kit.sheets import Answer, Question, Sheet
from coverdisk.gui.kit.surfaces import draw_well
from coverdisk.gui.kit.text import RIGHT, SMALL, draw_text, text_width
from coverdisk.gui.kit.theme import look
from coverdisk.gui.launcher.pictures import draw_game, load_for_picture
from coverdisk.storage.autosave import StoredGame

_ROW_HEIGHT, _PICTURE_WIDTH, _MOST_ROWS = 72, 96, 6.5
_GAME_NAMES = {"hexx": "Hexx", "cracker": "Cracker"}


class UnfinishedSheet(Sheet):
    def __init__(self, host: Host, games: list[StoredGame]) -> None:
        super().__init__("Unfinished games", [Answer("Close"), Answer("Resume", self._resume)])
        self._host = host
        # Deleting a game leaves the size as it is, so that nothing moves under the pointer.
        self._rows = min(len(games), _MOST_ROWS)
        self._load = lru_cache(maxsize=16)(load_for_picture)
        self._list = RowList(self, "Games", _ROW_HEIGHT, _describe, self._draw_row)
        self._list.present(games)
        self._list.doubleClicked.connect(self.buttons[-1].click)
        self._delete = Button(self, "Delete…", self._ask_to_delete)

    def take_focus(self) -> None:
        self._list.setFocus()

    def _resume(self) -> None:
        if game := self._list.chosen:
            self._host.go(to.Resume(game.id))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._host.explaining("Not deleted"):
                unfinished.delete_unfinished(game, self._host.notify)
                self._list.present([each for each in self._list.items if each is not game], row)
                if not self._list.items:
                    self.dismiss()

        row = self._list.currentIndex().row()
        game = self._list.items[row]
        answers = Answer("Keep it"), Answer("Delete", delete, destroys=True)
        with self._host.explaining("Not deleted"):
            warning = unfinished.deletion_warning(game)
            self._host.open_sheet(Question("Delete this game?", warning, *answers))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._ask_to_delete()
        else:
            super().keyPressEvent(event)

    def body_size(self) -> tuple[float, float]:
        return 500, self._rows * _ROW_HEIGHT + 11

    def arrange_body(self, box: Box) -> None:
        self._well = box
        box.inset(4).place(self._list)
        self.foot_box().cut_left(88).place(self._delete)

    def draw(self, painter: QPainter, box: Box) -> None:
        super().draw(painter, box)
        draw_well(painter, self._well)

    def _draw_row(self, painter: QPainter, box: Box, game: StoredGame) -> None:
        entry, soft = unfinished.unfinished_entry(game, date.today()), look.theme.soft_ink
        picture = box.cut_left(_PICTURE_WIDTH, gap=12)
        if saved := self._load(game):
            draw_game(painter, picture.inset(0, 1), saved, thumbnail=True)
        upper, lower = box.centred(box.width - 8, 42).rows(2)
        when = upper.cut_right(text_width(entry.when, SMALL) + 1, gap=8)
        draw_text(painter, when, entry.when, SMALL, colour=soft, align=RIGHT)
        draw_text(painter, upper, entry.title, 14, bold=True)
        draw_text(painter, lower, f"{_GAME_NAMES[game.game]} · {entry.detail}", 12, colour=soft)


def _describe(game: StoredGame) -> str:
    return f"{_GAME_NAMES[game.game]}. {unfinished.unfinished_entry(game, date.today())}"
