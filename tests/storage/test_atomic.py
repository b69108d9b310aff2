import errno
import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from coverdisk.errors import MachineError
from coverdisk.storage.atomic import remove, set_aside, write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits or links")

# The system lets this program write 100 bytes of a file. Then it kills it, or fails the write.
CRAMPED = """
import resource, signal, sys
from pathlib import Path
from coverdisk.storage.atomic import write_atomically
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[2]))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
write_atomically(Path(sys.argv[1]), "new" * 1000)
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game").write_text("old")
    return tmp_path / "game"


def save_cramped(file, handler):
    return subprocess.run([sys.executable, "-c", CRAMPED, file, handler], capture_output=True)


@posix_only
def test_killed_in_the_middle_of_a_save(file):
    assert save_cramped(file, "SIG_DFL").returncode < 0
    assert file.read_text() == "old"
    assert sorted(path.stat().st_size for path in file.parent.iterdir()) == [3, 100]


@posix_only
def test_out_of_room_in_the_middle_of_a_save(file):
    assert b"MachineError: Could not save" in save_cramped(file, "SIG_IGN").stderr
    assert file.read_text() == "old"
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("code", "message"),
    [(errno.ENOSPC, "disk is full. Free"), (errno.EROFS, "read-only"), (errno.EACCES, "allowed")],
)
def test_a_failure_comes_with_its_cure(file, monkeypatch, code, message):
    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(MachineError, match=message):
        write_atomically(file, "new")
    assert file.read_text() == "old"
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("name", ["gone/game", "game/game", "", "nul\0", "n" * 300])
def test_a_place_where_no_file_can_be(file, name):
    with pytest.raises(MachineError, match="Could not save"):
        write_atomically(file.parent / name, "new")


@posix_only
def test_a_link_and_the_mode_survive(file):
    file.chmod(0o600)
    link = file.with_name("link")
    link.symlink_to(file)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(tmp_path / "pipe", "new")
    assert os.read(reader, 9) == b"new"
    os.close(reader)


@pytest.fixture
def let_go(file, monkeypatch):
    """Holds the file open until it is called. Only Windows minds that, so others are made to."""
    with file.open() as held:

        def refusing(change):
            def change_if_free(*paths, **options):
                if not held.closed and file in paths:
                    refusal = PermissionError(errno.EACCES, "in use")
                    refusal.winerror = 32
                    raise refusal
                return change(*paths, **options)

            return change_if_free

        if sys.platform != "win32":
            for name in "replace", "rename", "unlink":
                monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
        yield held.close


CHANGES = [
    (lambda file: write_atomically(file, "new"), {"game": "new"}),
    (set_aside, {"game.damaged-1": "old"}),
    (remove, {}),
]


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize(("change", "after"), CHANGES)
def test_a_file_that_is_held_for_a_moment_is_waited_for(file, let_go, monkeypatch, change, after):
    pauses = count(1)
    monkeypatch.setattr(time, "sleep", lambda _: next(pauses) == 3 and let_go())
    change(file)
    assert (contents(file.parent), next(pauses)) == (after, 4)


@pytest.mark.parametrize("change", [change for change, _ in CHANGES])
def test_a_file_that_stays_held_is_blamed_on_the_other_program(file, let_go, monkeypatch, change):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(MachineError, match="another program has it open"):
        change(file)
    assert contents(file.parent) == {"game": "old"}


@posix_only
@pytest.mark.parametrize("is_supported", [True, False])
def test_on_macos_the_drive_is_flushed_before_the_older_file_goes(
    tmp_path, monkeypatch, is_supported
):
    path, flushed = tmp_path / "game.json", []
    path.write_text("old")

    def control(descriptor, request):
        flushed.append((request, os.fstat(descriptor).st_size, path.read_text()))
        if not is_supported:
            raise OSError(errno.ENOTSUP, "not on this drive")

    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr(sys, "platform", "darwin")
    write_atomically(path, "newer")
    assert (flushed, path.read_text()) == ([(51, 5, "old")], "newer")
