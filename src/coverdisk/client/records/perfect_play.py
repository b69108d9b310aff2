"""How many guesses perfect play needs. `tools/cracker_perfect_play.py` computes the file."""

from dataclasses import dataclass
from functools import cache

from coverdisk import paths
from coverdisk.engines.cracker.sizes import size_name
from coverdisk.storage.errors import at, reading_data_file
from coverdisk.storage.json_text import convert, parse_object
from coverdisk.storage.names import printable
from coverdisk.storage.reading import read_text

FILE = paths.DATA / "cracker-perfect-play.json"
VERSION = 1


@dataclass(frozen=True, slots=True)
class _File:
    sizes: dict[str, list[int]]


def perfect_counts(pegs: int, colours: int, repeats: bool = True) -> dict[int, int]:
    """Codes by the guesses that they take, or nothing for a size that is not in the file."""
    return dict(enumerate(_read().get(size_name(pegs, colours, repeats), []), start=1))


@cache
def _read() -> dict[str, list[int]]:
    with reading_data_file(), at(printable(FILE)):
        return convert(parse_object(read_text(FILE)), _File).sizes
