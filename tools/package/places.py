"""Where the build works, and what its results are called."""

import platform
import sys
from pathlib import Path

from coverdisk import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower().replace("amd64", "x86_64")
STEM = f"coverdisk-{__version__}-{SYSTEM}-{_MACHINE}"
ARCHIVE = DIST / f"{STEM}.{'tar.xz' if SYSTEM == 'linux' else 'zip'}"

WORK = ROOT / "build" / STEM
# What the archive unpacks to.
UNPACKED = WORK / {"windows": "Coverdisk", "macos": "Coverdisk.app"}.get(SYSTEM, "coverdisk")
ENGINES = WORK / "engines"
LICENCES = WORK / "LICENCES.txt"


class BuildError(Exception):
    """The message says what went wrong, and what to do about it."""
