"""The parts of a download's build that need no build. `tools/smoke_test.py` plays the result."""

import sys

import pytest
from PySide6.QtGui import QImageReader

from coverdisk import installation
from tools.package import icons, libraries, licences
from tools.package.places import BuildError


@pytest.mark.parametrize(("kind", "smallest"), [("ico", 16), ("icns", 32)])
def test_qt_can_read_the_icon_at_every_size(tmp_path, kind, smallest):
    (file := tmp_path / f"icon.{kind}").write_bytes(getattr(icons, kind)())
    reader, sides = QImageReader(str(file)), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        sides.append(reader.read().width())
    assert (min(sides), max(sides)) == (smallest, 256)


def test_a_download_takes_the_games_libraries_and_no_test_tool_or_compiler():
    assert {"shiboken6", "linkify-it-py"} <= libraries.dependencies().keys()
    left_out = libraries.other_modules()
    assert {"pytest", "numba", "llvmlite", "numpy"} <= set(left_out)
    assert {"coverdisk", "PySide6", "rich"}.isdisjoint(left_out)


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(BuildError, match=r"No licence is known for /lib/libreadline\.so\.8"):
        licences.write(["/lib/libssl.so.3", "/lib/libreadline.so.8"])


def test_on_windows_a_child_is_started_from_the_program_for_consoles(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(installation, "IS_DOWNLOAD", True)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "executable", r"C:\v1.0\Coverdisk.exe")
        command = installation.child_command("worker")
    assert command == [r"C:\v1.0\Coverdisk.com", "--child-process", "worker"]
