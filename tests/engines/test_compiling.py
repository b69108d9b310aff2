import os
import shutil
import subprocess
import sys

import pytest

from tests.engines.installing import install_with_toy

PROGRAM = """
from coverdisk.engines import compiling
known = compiling.is_cached("toy")
kernel = compiling.import_compiled("toy", "kernel", partial={partial}).answer
print(kernel(), "loaded" if kernel.stats.cache_hits else "compiled", known)
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.delenv("COVERDISK_COMPILED")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    return install_with_toy(tmp_path / "installed")


def start(*, partial=False, prelude=""):
    program = prelude + PROGRAM.format(partial=partial)
    return subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True)


def finish(process):
    return process.communicate(timeout=60)[0].split()


def test_the_life_of_a_cache(toy, home):
    together = sorted(finish(process)[:2] for process in [start(), start()])
    assert together == [["42", "compiled"], ["42", "loaded"]]

    # Damage that leaves a file its length, which Numba would hand to the processor.
    (code,) = home.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:500].ljust(code.stat().st_size, b"\0"))
    assert finish(start(partial=True)) == ["42", "compiled", "False"]
    assert finish(start()) == ["42", "loaded", "False"]
    assert finish(start()) == ["42", "loaded", "True"]

    root = home / "cache" / "compiled"
    for age in range(3):
        (root / f"toy-{age:016}").mkdir()
        os.utime(root / f"toy-{age:016}", (1000 - age, 1000 - age))
    (toy / "constants.py").write_text("ANSWER = 43\n")
    assert finish(start()) == ["43", "compiled", "False"]
    assert [folder.name for folder in root.glob("toy-000000*")] == [f"toy-{0:016}"]
    assert not list(toy.rglob("*.nb?")), "nothing may be written to the installation"


def test_a_copy_in_another_folder_with_other_dates_compiles_nothing(toy, tmp_path, monkeypatch):
    finish(start())
    copy = shutil.copytree(tmp_path / "installed", tmp_path / "déjà vu", copy_function=shutil.copy)
    monkeypatch.setenv("PYTHONPATH", str(copy))
    assert finish(start()) == ["42", "loaded", "True"]


def test_a_cache_that_cannot_be_written_leaves_nothing_behind(toy, home, tmp_path, monkeypatch):
    (home / "cache").write_text("a file in the way")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    assert finish(start()) == ["42", "compiled", "False"]
    assert not list(temporary.iterdir())
    assert not list(toy.rglob("*.nb?"))


NO_ROOM = "import shutil, types; shutil.disk_usage = lambda _: types.SimpleNamespace(free=0)"
FILLS_UP = """
import errno, numba.core.caching as caching
save = caching.IndexDataCacheFile.save
def save_unless_at_home(self, key, data):
    if "coverdisk-" not in self._cache_path:
        raise OSError(errno.ENOSPC, "No space left on device")
    save(self, key, data)
caching.IndexDataCacheFile.save = save_unless_at_home
"""


@pytest.mark.parametrize("disk", [NO_ROOM, FILLS_UP], ids=["full", "fills up"])
def test_a_full_disk_does_not_stop_the_compiler(toy, home, tmp_path, monkeypatch, disk):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    assert finish(start(prelude=disk)) == ["42", "compiled", "False"]
    assert not list(home.rglob("*.nb?"))
    assert not list(temporary.iterdir())


def test_code_is_kept_for_one_processor_and_loads_from_a_full_disk(toy):
    finish(start())
    assert finish(start(prelude=NO_ROOM)) == ["42", "loaded", "True"]
    other = "from llvmlite import binding; binding.get_host_cpu_name = lambda: 'generic'"
    assert finish(start(prelude=other)) == ["42", "compiled", "False"]
