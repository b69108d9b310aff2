import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from coverdisk.gui.kit.text import BODY, fit_text
from tests.gui.tour import POSES


def is_scrolled(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QScrollArea):
            return True
    return False


@pytest.mark.parametrize("stop", POSES)
def test_everything_fits_and_every_control_has_a_name(open_window, stop):
    player = open_window()
    POSES[stop](player)
    for size in (640, 512), (1920, 1080), (640, 1000), (1500, 512):
        player.resize(*size)
        assert player.cut_short() == [], size
        for widget in player.widgets():
            if isinstance(widget, QAbstractButton | QLabel) and not is_scrolled(widget):
                assert widget.parentWidget().rect().contains(widget.geometry()), (
                    size,
                    widget.text(),
                )
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                assert widget.accessibleName(), widget


def test_no_text_stays_none_however_little_room_it_has(qapp):
    assert fit_text("", 0, 0, BODY, False, True).text == ""
