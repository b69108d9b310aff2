"""What a key means, whatever the keyboard's layout, and which keys may repeat."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_Key = Qt.Key
_CONTROL = Qt.KeyboardModifier.ControlModifier
_SHIFT = Qt.KeyboardModifier.ShiftModifier

# The scan code of the first key in each row of a PC keyboard, and what a US one has in that row.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {code: key for first, row in _PC_ROWS.items() for code, key in enumerate(row, first)}
_X11_OFFSET = 8  # Wayland's too.
# By virtual key code, from 0. A space stands for a key that is neither a letter nor a digit.
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))

_REPEATING = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
    _Key.Key_Backspace,
}
_UNDO_AND_REDO = {"Z", "Y"}


def latin_key(event: QKeyEvent) -> str:
    """The capital Latin letter or the digit that a key means, or "" if it means neither.

    A key in the number row, or a letter of another alphabet, means what a US keyboard has in its
    place. Punctuation elsewhere is left alone, since layouts differ in where they put it.
    """
    typed = chr(event.key()) if event.key() <= sys.maxunicode else ""
    if typed.isascii() and typed.isalnum():
        return typed
    physical = _physical_key(event)
    if physical.isdigit():
        return "" if event.modifiers() & _SHIFT else physical
    return physical if typed.isalpha() else ""


def _physical_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    offset = 0 if sys.platform == "win32" else _X11_OFFSET
    return _PC_KEYS.get(event.nativeScanCode() - offset, "")


def may_repeat(event: QKeyEvent) -> bool:
    """Whether this key acts again while it is held. None that plays or answers does."""
    if event.modifiers() & _CONTROL and latin_key(event) in _UNDO_AND_REDO:
        return True
    return event.key() in _REPEATING


class RepeatDetector:
    """Tells a held key from one that is pressed again.

    X11 sends each repeat as a release and a press with one timestamp. Qt marks the pair as a repeat
    only if it happens to read both at once.
    """

    def __init__(self) -> None:
        self._released: tuple[int, int] | None = None

    def note_release(self, event: QKeyEvent) -> None:
        code = event.nativeScanCode()
        self._released = (code, event.timestamp()) if code else None

    def is_repeat(self, press: QKeyEvent) -> bool:
        return press.isAutoRepeat() or self._released == (press.nativeScanCode(), press.timestamp())
