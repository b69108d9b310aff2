"""Sees each key and click before any widget does, so that all screens treat them alike."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from coverdisk.gui.kit.keys import RepeatDetector, latin_key, may_repeat
from coverdisk.gui.kit.theme import look

_CONTROL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
_ANSWERING = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape
_DOUBLE_TAP_PIXELS = 20


class InputWatcher(QObject):
    """Drops key repeat, gives screens Latin keys, and keeps a double click to one widget.

    It also keeps `look.keyboard_in_use` and `look.finger_in_use`. `run_shortcut` returns whether
    the keys had a command.
    """

    used = Signal()

    def __init__(self, window: QWidget, run_shortcut: Callable[[QKeyCombination], bool]) -> None:
        super().__init__(window)
        self._window, self._run_shortcut = window, run_shortcut
        self._repeats = RepeatDetector()
        self._screen_changed = self._press_has_strayed = self._press_is_far = False
        self._last_pressed: QWidget | None = None
        self._last_point = QPoint()

    def note_new_screen(self) -> None:
        self._screen_changed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.KeyPress if isinstance(event, QKeyEvent):
                self._note_use(keyboard=True)
                return self._is_unwanted_repeat(event) or self._resend_as_latin(watched, event)
            case QEvent.Type.ShortcutOverride if isinstance(event, QKeyEvent):
                if self._is_unwanted_repeat(event):
                    event.accept()  # No shortcut runs, and the key comes back as a press.
                    return True
            case QEvent.Type.KeyRelease if isinstance(event, QKeyEvent):
                self._repeats.note_release(event)
            case QEvent.Type.MouseButtonPress if isinstance(event, QMouseEvent):
                self._note_press(event.position().toPoint())
                touched = event.deviceType() == QInputDevice.DeviceType.TouchScreen
                self._note_use(keyboard=False, finger=touched)
            case QEvent.Type.MouseButtonDblClick if isinstance(event, QMouseEvent):
                # Widgets get this in place of the second press.
                return (
                    _resend_as_press(watched, event)
                    if self._press_is_far
                    else self._press_has_strayed
                )
        return False

    def _note_press(self, point: QPoint) -> None:
        pressed = self._window.childAt(point)
        self._press_has_strayed = self._screen_changed or pressed is not self._last_pressed
        self._press_is_far = (point - self._last_point).manhattanLength() > _DOUBLE_TAP_PIXELS
        self._last_pressed, self._last_point, self._screen_changed = pressed, point, False

    def _is_typing(self, event: QKeyEvent) -> bool:
        """Whether the key is for a text field. Windows reports AltGr as Ctrl+Alt."""
        shortcut = event.modifiers() & _CONTROL and not event.modifiers() & _ALT
        in_a_field = (self._window.focusWidget() or self._window).inherits("QLineEdit")
        return in_a_field and not shortcut and event.key() not in _ANSWERING

    def _is_unwanted_repeat(self, event: QKeyEvent) -> bool:
        return self._repeats.is_repeat(event) and not (may_repeat(event) or self._is_typing(event))

    def _resend_as_latin(self, watched: QObject, event: QKeyEvent) -> bool:
        """Send on the key that was meant, if it is not the one typed, and return whether it was."""
        letter, held = latin_key(event), event.modifiers()
        if not letter or ord(letter) == event.key() or self._is_typing(event):
            return False
        text = "" if held & _CONTROL else letter.lower()
        # The order is Qt's own: the focused widget's claim, then the shortcuts, then the widget.
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, ord(letter), held, text)
        claim.ignore()
        QApplication.sendEvent(self._window.focusWidget() or self._window, claim)
        if claim.isAccepted() or not self._run_shortcut(claim.keyCombination()):
            QApplication.sendEvent(
                watched, QKeyEvent(QEvent.Type.KeyPress, ord(letter), held, text)
            )
        return True

    def _note_use(self, *, keyboard: bool, finger: bool = False) -> None:
        self.used.emit()
        look.finger_in_use = finger
        if keyboard != look.keyboard_in_use:
            look.keyboard_in_use = keyboard
            self._window.update()


def _resend_as_press(watched: QObject, event: QMouseEvent) -> bool:
    """Qt calls any two quick taps of a finger a double click, however far apart they are."""
    places, buttons = (event.position(), event.globalPosition()), (event.button(), event.buttons())
    kind, device = QEvent.Type.MouseButtonPress, event.pointingDevice()
    QApplication.sendEvent(watched, QMouseEvent(kind, *places, *buttons, event.modifiers(), device))
    return True
