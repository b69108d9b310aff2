"""Takes a study in and out of the window: files, pictures and the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from coverdisk.client import destinations as to
from coverdisk.client.wording import SAVED
from coverdisk.gui.hexx.pictures import as_png
from coverdisk.gui.host import Host
from coverdisk.gui.kit.sheets import Answer, Question
from coverdisk.learning.hexx.sharing import position_text
from coverdisk.learning.hexx.study import Study
from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.names import printable


class StudyFiles:
    def __init__(self, host: Host, study: Study) -> None:
        self._host, self._study = host, study

    def save(self, then: Callable[[], None] = lambda: None) -> None:
        if not self._study.path:
            self.save_as(then)
            return
        with self._host.explaining("Not saved"):
            self._host.notify(self._study.save(self._study.path))
            then()

    def save_as(self, then: Callable[[], None] = lambda: None) -> None:
        def write(path: Path) -> None:
            self._host.notify(self._study.save(path))
            then()

        name = self._study.path.name if self._study.path else "hexx-study.json"
        self._host.choose_file("Save the game", write, save_as=name)

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        if not self._study.unsaved:
            leave()
            return
        answers = (
            Answer("Stay"),
            Answer("Leave", leave, destroys=True),
            Answer("Save", lambda: self.save(leave)),
        )
        path = self._study.path
        text = f"They are not yet in {printable(path.name) if path else 'any file'}."
        self._host.open_sheet(Question("Save your variations?", text, *answers))

    def save_picture(self) -> None:
        picture = as_png(self._study.game.position, self._study.highlights)

        def write(path: Path) -> None:
            write_atomically(path, picture)
            self._host.notify(SAVED.format(file=printable(path)))

        name = f"hexx-move-{self._study.node.number}.png"
        self._host.choose_file("Save a picture", write, save_as=name)

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(position_text(self._study.game))
        self._host.notify("The position is copied, as text.")

    def copy_game(self) -> None:
        with self._host.explaining("Not copied"):
            QGuiApplication.clipboard().setText(self._study.game_text())
            self._host.notify("The game is copied with its variations, as text.")

    def paste(self) -> None:
        with self._host.explaining("Not pasted"):
            if source := self._study.paste(QGuiApplication.clipboard().text()):
                self._host.go(to.Study(source))
