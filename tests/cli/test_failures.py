import errno
import os
import sys
import tempfile
from pathlib import Path

import pytest

from coverdisk import __version__, paths
from coverdisk.storage import files
from tests.commands import call, spawn
from tests.playing import FIXTURES

LIST_MODULES = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"


def fail_with(monkeypatch, error):
    def load(*_):
        raise error

    monkeypatch.setattr(files, "load", load)
    return call("show", "game.json")


def test_help_loads_nothing_heavy():
    status, out, err = spawn("--help", prelude=LIST_MODULES)
    assert status == 0 and "hexx" in out and "coverdisk.cli.main" in err
    assert not {"PySide6", "numba", "numpy", "rich", "textual"} & set(err.split())


def test_a_worker_that_is_asked_nothing_loads_no_means_of_starting_a_process():
    prelude = f"{LIST_MODULES}; from coverdisk.engines.worker import Worker; Worker(print).close()"
    loaded = set(spawn("--version", prelude=prelude).err.split())
    assert "coverdisk.engines.worker.handle" in loaded and not {"subprocess", "pickle"} & loaded


def test_the_version():
    assert call("--version") == (0, f"coverdisk {__version__}\n", "")


def test_ctrl_c_is_quiet(monkeypatch):
    assert fail_with(monkeypatch, KeyboardInterrupt()) == (130, "", "")


def test_an_unexpected_error_goes_to_a_log(monkeypatch):
    status, _, err = fail_with(monkeypatch, ZeroDivisionError("the cause \udcff"))
    [log] = paths.log_folder().iterdir()
    assert status == 1 and str(log) in err and "Traceback" not in err
    assert "Traceback" in log.read_text() and "ZeroDivisionError: the cause" in log.read_text()


def test_the_log_goes_elsewhere_if_it_must(monkeypatch, tmp_path):
    paths.log_folder().write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    err = fail_with(monkeypatch, ZeroDivisionError()).err
    assert str(next(tmp_path.iterdir())) in err


def test_a_pipe_closed_as_on_windows_is_quiet(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert fail_with(monkeypatch, OSError(errno.EINVAL, "Invalid argument")) == (141, "", "")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    status, _, err = spawn("hexx", "boards", stdout=writer)
    os.close(writer)
    assert (status, err) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk():
    with Path("/dev/full").open("w") as full:
        status, _, err = spawn("hexx", "boards", stdout=full)
    assert (status, err) == (1, "coverdisk: The disk is full. Free some space, and try again.\n")


def test_output_in_an_encoding_that_lacks_a_letter(tmp_path):
    (tmp_path / "board").write_text("name: 棋\nP.B", encoding="utf-8")
    status, out, err = spawn("show", tmp_path / "board", PYTHONIOENCODING="ascii")
    assert (status, err) == (0, "") and "\\u68cb" in out


def test_a_pipe_gets_utf_8_on_windows(tmp_path):
    (tmp_path / "board").write_text("name: é棋\nP.B", encoding="utf-8")
    prelude = (
        "import coverdisk.cli.main, types; from coverdisk.terminal import console\n"
        "for stream in sys.stdout, sys.stderr: stream.reconfigure(encoding='cp1252')\n"
        "console.sys = types.SimpleNamespace(**vars(sys) | {'platform': 'win32'})"
    )
    _, out, err = spawn("show", tmp_path / "board", tmp_path / "é棋", prelude=prelude)
    assert "é棋" in out and "é棋" in err


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS allow no such names")
def test_a_file_name_is_never_a_control_code(tmp_path):
    (tmp_path / "\x1b[2J\udcff").write_text("P.B")
    _, out, err = call("show", tmp_path / "\x1b[2J\udcff", tmp_path / "\x1b[2J\n")
    assert "\\x1b[2J\\udcff" in out and "\\x1b[2J\\n" in err and "\x1b" not in out + err


def test_ctrl_c_during_the_first_imports_is_quiet():
    prelude = (
        "class Interrupter:\n"
        "    def find_spec(name, *_):\n"
        "        if name == 'coverdisk.cli.arguments': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupter)\n"
        "import runpy; runpy.run_module('coverdisk', run_name='__main__')"
    )
    assert spawn("--version", prelude=prelude) == (130, "", "")


@pytest.mark.skipif(os.name != "posix", reason="needs the database of users")
@pytest.mark.parametrize("command", ["games", "hexx --terminal", "cracker --seed 1 --terminal"])
@pytest.mark.parametrize("folder", ["~nobody-here/x", None])
def test_no_home_folder(command, folder):
    unset = dict.fromkeys(["HOME", *(name for name in os.environ if name.startswith("XDG_"))])
    prelude = "import pwd; pwd.getpwuid = {}.__getitem__"
    status, _, err = spawn(*command.split(), prelude=prelude, COVERDISK_HOME=folder, **unset)
    assert status == 1 and "Set COVERDISK_HOME" in err and "Traceback" not in err


def test_the_worker_needs_no_home_folder():
    game = FIXTURES / "version-1" / "cracker.json"
    status, _, err = spawn("review", game, COVERDISK_HOME="~nobody-here/x")
    assert status == 0 and "Traceback" not in err


@pytest.mark.skipif(os.name != "posix", reason="needs the POSIX locale")
def test_saving_under_a_name_that_the_locale_cannot_spell(tmp_path):
    (tmp_path / "lines").write_text(f"save {tmp_path}/ü.json", encoding="utf-8")
    prelude = f"import os; os.dup2(os.open({str(tmp_path / 'lines')!r}, os.O_RDONLY), 0)"
    locale = {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    # In that locale, `site` cannot read a .pth file that names a checkout with an accent.
    without_site = {"flags": ["-S"], "PYTHONPATH": os.pathsep.join(sys.path)}
    status, _, err = spawn("hexx", "--terminal", prelude=prelude, **locale, **without_site)
    assert (status, err) == (0, "")
    assert "ü.json".encode() in map(os.fsencode, (path.name for path in tmp_path.iterdir()))
