"""The files of the numbered presets, which can be checked without parsing them."""

from pathlib import Path

from coverdisk import paths
from coverdisk.errors import BadInputError
from coverdisk.storage.errors import at, reading_data_file
from coverdisk.storage.names import printable
from coverdisk.storage.reading import read_text

NUMBERED_PRESETS = ("Skirmish", "Atoll", "Islands", "Corridors", "Butterfly", "Snowflake")


def preset_number(name: str) -> int | None:
    return NUMBERED_PRESETS.index(name) + 1 if name in NUMBERED_PRESETS else None


def preset_file(name: str) -> Path:
    return paths.DATA / "boards" / f"{preset_number(name)}-{name.lower()}.txt"


def preset_text(name: str) -> str:
    with reading_data_file(), at(printable(preset_file(name))):
        text = read_text(preset_file(name))
        # A preset's name is its last line, so that a file cut short cannot pass for a board.
        if not text.rstrip().endswith(f"name: {name}"):
            raise BadInputError("it is cut short")
    return text


def check_presets() -> None:
    """Raise `MachineError` for a preset that is missing or cut short."""
    for name in NUMBERED_PRESETS:
        preset_text(name)
