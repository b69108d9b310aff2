import shutil
import subprocess
import sys

import pytest

from tests.commands import call

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="menu entries are for Linux")


@pytest.fixture(autouse=True)
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


def test_install_then_uninstall(shared):
    assert call("desktop", "install").status == call("desktop", "install").status == 0
    entry = (shared / "applications" / "coverdisk-hexx.desktop").read_text()
    [icon] = shared.rglob("*.png")
    assert f'Exec="{sys.executable}" -P -m coverdisk hexx\nIcon={icon}\n' in entry
    assert icon.read_bytes().startswith(b"\x89PNG")
    assert call("desktop", "uninstall").out.count("Removed") == 4
    assert not [path for path in shared.rglob("*") if path.is_file()]
    assert call("desktop", "uninstall").status == 0


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_entries_are_valid_wherever_python_is(shared, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/home/Zoë's 100% $games\\here/python")
    call("desktop", "install")
    entries = list(shared.rglob("*.desktop"))
    checked = subprocess.run(["desktop-file-validate", *entries], capture_output=True, text=True)
    assert (len(entries), checked.returncode, checked.stdout) == (3, 0, "")
