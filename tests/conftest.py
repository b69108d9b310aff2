"""Keeps every test away from the player's own files, the screen and chance."""

import os
import shutil
import tempfile

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """One home for whatever outlives a test, and one cache, so that each engine compiles once.

    Set COVERDISK_COMPILED to keep the compiled code from one run to the next.
    """
    run = tempfile.mkdtemp(prefix="coverdisk-tests-")
    config.add_cleanup(lambda: shutil.rmtree(run, ignore_errors=True))
    os.environ["COVERDISK_HOME"] = f"{run}/home"
    os.environ.setdefault("COVERDISK_COMPILED", f"{run}/compiled")  # Workers inherit it.


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's own COVERDISK_HOME."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("COVERDISK_HOME", str(folder))
    return folder
