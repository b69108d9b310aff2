"""Makes a copy of the package that has the toy engine in it."""

import shutil
from pathlib import Path

from coverdisk import paths


def install_with_toy(folder):
    """Returns the toy engine's folder. `folder` is the one to put on the import path."""
    skipped = shutil.ignore_patterns("__pycache__", "gui", "data")
    shutil.copytree(paths.PACKAGE, folder / "coverdisk", ignore=skipped)
    toy = folder / "coverdisk" / "engines" / "toy"
    return shutil.copytree(Path(__file__).with_name("toy"), toy, ignore=skipped)
