"""Buttons that stand for whichever of a client's actions suit the moment."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from coverdisk.client.actions import Action
from coverdisk.gui.kit.buttons import Button, Style


class ActionButton(Button):
    """One for a disabled action is dimmed, and says why when it is pressed."""

    def __init__(
        self, parent: QWidget, perform: Callable[[str], object], style: Style = Style.PLAIN
    ) -> None:
        super().__init__(parent, "", lambda: perform(self._id))
        self._id, self._usual = "", style

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.changes_when_pressed = False
        super().mousePressEvent(event)

    def present(self, action: Action | None) -> None:
        self.setVisible(action is not None)
        if action:
            self.changes_when_pressed |= action.label != self.text()
            self._id, self.kind = action.id, Style.PRIMARY if action.due else self._usual
            self.relabel(action.label)
            self.set_dimmed(not action.enabled)
            self.update()


def show_actions(buttons: Sequence[ActionButton], actions: Sequence[Action]) -> None:
    for button, action in zip_longest(buttons, actions[: len(buttons)]):
        button.present(action)
