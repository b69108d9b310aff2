import os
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


def start(*, partial=False):
    program = PROGRAM.format(partial=partial)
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


def test_a_cache_that_cannot_be_written_leaves_nothing_behind(toy, home, tmp_path, monkeypatch):
    (home / "cache").write_text("a file in the way")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    assert finish(start()) == ["42", "compiled", "False"]
    assert not list(temporary.iterdir())
    assert not list(toy.rglob("*.nb?"))
