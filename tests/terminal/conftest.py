import io
import sys

import pytest

from coverdisk.engines.worker import Worker
from coverdisk.referee.cracker import computer as cracker_computer
from coverdisk.referee.hexx import computer as hexx_computer
from tests.commands import call


@pytest.fixture(autouse=True)
def _quick_and_apart(monkeypatch, tmp_path):
    """No pauses, no compiling ahead of need, and a folder of the test's own."""
    monkeypatch.setattr(Worker, "prepare", lambda *_: None)
    monkeypatch.setattr(hexx_computer, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(cracker_computer, "PAUSE_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def pipe(monkeypatch):
    """Runs a command with these lines, or these bytes, as its input."""

    def run(command, lines):
        data = lines if isinstance(lines, bytes) else "\n".join(lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return call(*command.split(), "--terminal")

    return run


@pytest.fixture
def full_screen():
    from tests.terminal.driver import Driver

    drivers = []

    def open_(launch=None, size=(80, 24)):
        drivers.append(Driver(launch, size))
        return drivers[-1]

    yield open_
    for driver in drivers:
        driver.close()
