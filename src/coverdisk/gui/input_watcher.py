"""Sees each key and click before any widget does."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.theme import look


class InputWatcher(QObject):
    """Keeps `look.keyboard_in_use`, and stops a double click from landing on two screens."""

    used = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._screen_changed = self._changed_before_this_press = False

    def note_new_screen(self) -> None:
        self._screen_changed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.KeyPress:
                self._note_use(keyboard=True)
            case QEvent.Type.MouseButtonPress:
                self._changed_before_this_press, self._screen_changed = self._screen_changed, False
                self._note_use(keyboard=False)
            case QEvent.Type.MouseButtonDblClick:
                # Widgets get this in place of the second press.
                return self._changed_before_this_press
        return False

    def _note_use(self, *, keyboard: bool) -> None:
        self.used.emit()
        if keyboard != look.keyboard_in_use:
            look.keyboard_in_use = keyboard
            self._window.update()
