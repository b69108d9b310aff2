"""A checkout's compiler and its cache, with the toy engine."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.engines.installing import install_with_toy

PROGRAM = """
from coverdisk.engines import loading
ready = loading.is_ready("toy")
kernels = loading.kernels_of("toy")
print(kernels.answer(), ready)
"""


@pytest.fixture
def toy(tmp_path, monkeypatch, home):
    monkeypatch.delenv("COVERDISK_COMPILED")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    (home / "compiled").write_text("well")
    return install_with_toy(tmp_path / "installed")


def start(*, before="", after=""):
    command = [sys.executable, "-c", before + PROGRAM + after]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def finish(process):
    return process.communicate(timeout=120)[0].strip()


def compilations(home):
    return len((home / "compiling").read_text())


def test_the_life_of_a_cache(toy, home):
    installed = set(toy.parents[1].rglob("*"))
    assert [finish(process).split()[0] for process in [start(), start()]] == ["42", "42"]
    assert (finish(start()), compilations(home)) == ("42 True", 1)

    # Damage that leaves a file its length, which LLVM would hand to the processor.
    (code,) = home.rglob("*.o")
    code.write_bytes(code.read_bytes()[:200].ljust(code.stat().st_size, b"\0"))
    assert finish(start()) == "42 False"
    assert (finish(start()), compilations(home)) == ("42 True", 2)

    root = home / "cache" / "compiled"
    for age in range(3):
        (root / f"toy-{age:016}").mkdir()
        os.utime(root / f"toy-{age:016}", (1000 - age, 1000 - age))
    (toy / "constants.py").write_text("ANSWER = 43\n")
    assert finish(start()) == "43 False"
    assert [folder.name for folder in root.glob("toy-000000*")] == [f"toy-{0:016}"]
    assert set(toy.parents[1].rglob("*")) == installed, "the installation may be read-only"


def test_code_outlasts_a_move_but_is_kept_for_one_processor(toy, tmp_path, monkeypatch):
    finish(start())
    copy = shutil.copytree(tmp_path / "installed", tmp_path / "déjà vu", copy_function=shutil.copy)
    monkeypatch.setenv("PYTHONPATH", str(copy))
    without_numpy = "import sys; sys.modules['numpy'] = None"
    assert finish(start(before=without_numpy)) == "42 True"
    other = "from llvmlite import binding; binding.get_host_cpu_name = lambda: 'generic'"
    assert finish(start(before=other)) == "42 False"


def test_a_cache_that_cannot_be_written_does_not_stop_the_engine(toy, home):
    (home / "cache").write_text("a file in the way")
    assert finish(start()) == "42 False"


def test_a_call_passes_arrays_and_refuses_the_wrong_arguments(toy):
    calls = """
from coverdisk.engines.arrays import ByteTable, NumberTable, zeros
table = zeros(NumberTable, 2, 3)
table[0, 0], table[1, 2] = 5, -7
print(kernels.corner(table, False), kernels.corner.bind(table)(True), flush=True)
kernels.corner(zeros(ByteTable, 2, 3), True)
"""
    lines = finish(start(after=calls)).splitlines()
    assert lines[1] == "5 -7"
    assert lines[-1] == "TypeError: corner takes (q[][], int), not (B[][], int)"


def test_a_kernel_that_needs_an_unexpected_symbol_is_not_built(toy):
    with (toy / "kernels.py").open("a") as source:
        source.write("import math\n@entry\ndef odd(x: int) -> int: return int(math.erf(x))\n")
    assert "a kernel needs erf" in finish(start())
