"""Where every folder is. Nothing here creates one: whoever writes does."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"


def _folder(kind: str) -> Path:
    if home := os.environ.get("COVERDISK_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs  # Slow enough to matter to a command that stores nothing.

    return Path(getattr(platformdirs, f"user_{kind}_dir")("coverdisk", appauthor=False))


def settings_file() -> Path:
    return _folder("config") / "settings.json"


def boards_folder() -> Path:
    return _folder("data") / "boards"


def autosave_folder() -> Path:
    return _folder("data") / "autosaves"


def records_file() -> Path:
    return _folder("data") / "records.sqlite"


def log_folder() -> Path:
    return _folder("state") / "logs"


def cache_folder() -> Path:
    return _folder("cache") / "cache"
