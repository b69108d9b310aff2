"""Commands, and the menus that hold them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

Keys = QKeySequence.StandardKey


class Command(NamedTuple):
    """`available` is asked whenever the menu opens or the shortcut is pressed."""

    text: str
    run: Callable[[], object]
    shortcut: str | Keys = ""
    available: Callable[[], bool] = lambda: True
    explains: bool = False
    """Whether its shortcut runs it even when it is not available, so that it can say why."""

    def trigger(self) -> None:
        if self.explains or self.available():
            self.run()

    @property
    def keys(self) -> list[QKeySequence]:
        if isinstance(self.shortcut, Keys):
            return QKeySequence.keyBindings(self.shortcut)
        return QKeySequence.listFromString(self.shortcut) if self.shortcut else []


Items = Sequence[Command | None]
"""None is a separator."""


class MenuId(Enum):
    """The menus, in their order on the bar."""

    GAME = auto()
    MOVE = auto()
    EDIT = auto()
    BRUSH = auto()
    LESSON = auto()
    PUZZLE = auto()
    REVIEW = auto()
    STUDY = auto()
    VIEW = auto()
    HELP = auto()


Menus = dict[MenuId, Items]


class Menu(QMenu):
    def __init__(self, parent: QWidget, title: str, items: Items = ()) -> None:
        super().__init__(title, parent)
        self._commands: dict[QAction, Command] = {}
        self.set_items(items)

    def set_items(self, items: Items) -> None:
        self.clear()
        self._commands.clear()
        for item in items:
            if item is None:
                self.addSeparator()
                continue
            action = QAction(item.text.replace("&", "&&"), self)
            action.setShortcuts(item.keys)
            action.triggered.connect(lambda _=False, command=item: command.trigger())
            self.addAction(action)
            self._commands[action] = item

    def showEvent(self, event: QShowEvent) -> None:
        for action, command in self._commands.items():
            action.setEnabled(command.available())

    def hideEvent(self, event: QHideEvent) -> None:
        # Actions are grey only while they show: a disabled one would never hear its shortcut.
        super().hideEvent(event)
        for action in self._commands:
            action.setEnabled(True)
