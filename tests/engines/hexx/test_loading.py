"""The compiled engine in a new process, and its weights."""

import os
import shutil
import stat
import zlib

import pytest

from coverdisk import paths
from coverdisk.engines.hexx import weights
from coverdisk.errors import MachineError
from tests.commands import spawn

MATCH = "hexx", "match", 4, 1, "--board", "hexxagon", "--games", 1, "--seed", 1


def test_the_cached_engine_loads_in_two_processes_in_a_row(searcher):
    first, second = (spawn(*MATCH, NUMBA_DEBUG_CACHE="1") for _ in range(2))
    assert first == second
    assert first.status == 0
    assert "data loaded" in first.out
    assert "data saved" not in first.out


def test_compiled_code_runs_from_a_read_only_install(tmp_path):
    package = shutil.copytree(
        paths.PACKAGE, tmp_path / "coverdisk", ignore=shutil.ignore_patterns("__pycache__")
    )
    files = {package, *package.rglob("*")}
    for file in files:
        file.chmod(file.stat().st_mode & ~stat.S_IWUSR)
    try:
        result = spawn(
            *("hexx", "perft", 4),
            prelude="import coverdisk; print(coverdisk.__file__)",
            PYTHONPATH=os.fspath(tmp_path),
            PYTHONDONTWRITEBYTECODE="1",
            COVERDISK_COMPILED=None,
        )
    finally:
        for file in files:
            file.chmod(file.stat().st_mode | stat.S_IWUSR)
    assert result.out.splitlines() == [str(package / "__init__.py"), "35344"]
    assert {package, *package.rglob("*")} == files


@pytest.mark.parametrize("kept", [0, 10, 5_000])
def test_damaged_weights_are_the_machines_fault(tmp_path, kept):
    damaged = tmp_path / "weights.npz"
    damaged.write_bytes(weights.SHIPPED.read_bytes()[:kept])
    with pytest.raises(MachineError, match="install Coverdisk again"):
        weights.read(damaged)


def test_a_changed_byte_anywhere_in_the_weights_is_reported_or_harmless(tmp_path):
    whole, damaged = weights.SHIPPED.read_bytes(), tmp_path / "weights.npz"
    expected, refusals = weights.read().tobytes(), set()
    for at in [*range(0, 400, 3), *range(len(whole) - 120, len(whole))]:
        damaged.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert weights.read(damaged).tobytes() == expected
        except MachineError as error:
            refusals.add(type(error.__cause__))
    assert zlib.error in refusals
