import sys

import pytest

from coverdisk import system_packages
from tests.commands import spawn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these faults are Linux's")

# Not the address of any display, so nothing is ever connected to.
NO_ANSWER = {"QT_QPA_PLATFORM": None, "WAYLAND_DISPLAY": None, "DISPLAY": "nowhere"}


def refusal(result):
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert "--terminal" in result.err
    return result.err


def test_no_toolkit():
    err = refusal(spawn("hexx", prelude="sys.modules['PySide6'] = None"))
    assert "pip install PySide6-Essentials" in err


def test_a_display_that_does_not_answer():
    assert "DISPLAY='nowhere'" in refusal(spawn("cracker", **NO_ANSWER))


@pytest.mark.parametrize(
    ("library", "package"), [("libxcb-cursor.so.0", "cursor"), ("libEGL.so.1", "egl")]
)
def test_a_system_library_that_does_not_load(tmp_path, library, package):
    (tmp_path / library).write_text("not a library")
    (tmp_path / "apt-get").touch(0o755)
    err = refusal(spawn(LD_LIBRARY_PATH=str(tmp_path), PATH=str(tmp_path), **NO_ANSWER))
    assert library in err
    assert package in err.partition("apt-get install")[2]


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("dnf", "dnf install -y dejavu-sans-fonts"),
        ("pacman", "--noconfirm ttf-dejavu"),
        ("other", "Debian calls: fonts-dejavu-core"),
    ],
)
def test_the_advice_suits_the_system(tmp_path, monkeypatch, manager, advice):
    (tmp_path / manager).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert system_packages.how_to_install([system_packages.FONT]).endswith(advice)
