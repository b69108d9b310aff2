"""How many guesses perfect play needs. `tools/cracker_perfect_play.py` computes the file."""

import json
from functools import cache

from coverdisk import paths
from coverdisk.errors import MachineError

FILE = paths.DATA / "cracker-perfect-play.json"
VERSION = 1


def perfect_counts(pegs: int, colours: int) -> dict[int, int]:
    """Codes by the guesses that they take, or nothing for a size that is not in the file."""
    return dict(enumerate(_read().get(f"{pegs}x{colours}", []), start=1))


@cache
def _read() -> dict[str, list[int]]:
    try:
        return dict(json.loads(FILE.read_bytes())["sizes"])
    except (OSError, ValueError) as error:
        raise MachineError(f"{FILE} is missing or damaged: install Coverdisk again.") from error
