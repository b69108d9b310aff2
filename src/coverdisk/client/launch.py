"""What a front end is asked to open. The command line and the launcher both speak this."""

from dataclasses import dataclass
from pathlib import Path

from coverdisk import cracker
from coverdisk.client.hexx.setup import Setup
from coverdisk.storage.cracker_games import SavedCracker
from coverdisk.storage.hexx_games import SavedHexx


@dataclass(frozen=True, slots=True)
class NewHexx:
    """With no set-up, the last one is used."""

    setup: Setup | None = None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class NewCracker:
    """With no size, the last set-up is used."""

    size: cracker.Size | None = None
    computer_breaks: bool = False
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class OpenSaved:
    saved: SavedHexx | SavedCracker
    path: Path | None = None


Launch = NewHexx | NewCracker | OpenSaved | None
"""None is the launcher."""
