"""Whole games as plain data, secrets and all. `storage` reads and writes them."""

from coverdisk.saved.cracker import SavedCracker
from coverdisk.saved.hexx import SavedHexx

Saved = SavedHexx | SavedCracker
