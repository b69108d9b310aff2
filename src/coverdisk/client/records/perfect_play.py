"""How many guesses perfect play needs. `tools/cracker_perfect_play.py` computes the file."""

from functools import cache

from coverdisk import paths
from coverdisk.storage.errors import at, reading_data_file
from coverdisk.storage.fields import Fields
from coverdisk.storage.names import printable
from coverdisk.storage.reading import read_text

FILE = paths.DATA / "cracker-perfect-play.json"
VERSION = 1


def perfect_counts(pegs: int, colours: int) -> dict[int, int]:
    """Codes by the guesses that they take, or nothing for a size that is not in the file."""
    return dict(enumerate(_read().get(f"{pegs}x{colours}", []), start=1))


@cache
def _read() -> dict[str, list[int]]:
    with reading_data_file(), at(printable(FILE)):
        return Fields.parse(read_text(FILE)).get("sizes", dict)
