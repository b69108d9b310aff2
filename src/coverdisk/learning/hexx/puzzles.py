"""What endgame and middle-game puzzles have in common, and how their data files are read."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from coverdisk import paths
from coverdisk.errors import BadInputError
from coverdisk.hexx import Board, Game
from coverdisk.storage.errors import at, check_version, reading_data_file
from coverdisk.storage.json_text import convert, parse_object
from coverdisk.storage.names import printable
from coverdisk.storage.reading import read_text
from coverdisk.storage.settings import Setting

VERSION = 1
GRADES = {1: "Easy", 2: "Tricky", 3: "Hard"}


@dataclass(frozen=True, slots=True)
class Puzzle:
    board_name: str
    start: Game
    grade: int

    @property
    def board(self) -> Board:
        return Board(self.board_name, self.start.position, rules=self.start.rules)

    @property
    def solved(self) -> Setting[bool]:
        """A key each, so that two running copies cannot lose each other's progress."""
        digest = hashlib.sha256(str(self.start.position).encode()).hexdigest()
        return Setting(f"hexx.puzzle_solved.{digest[:10]}", False)


Keys = TypeVar("Keys")
Kind = TypeVar("Kind", bound=Puzzle)


@dataclass(frozen=True)
class _File(Generic[Keys]):
    version: int
    puzzles: list[Keys]


def read_puzzles(name: str, keys: type[Keys], build: Callable[[Keys], Kind]) -> tuple[Kind, ...]:
    """From the easiest to the hardest. Raises `MachineError` if their file cannot be used."""
    path = paths.DATA / name
    with reading_data_file(), at(printable(path)):
        file = convert(parse_object(read_text(path)), _File[keys])  # type: ignore[valid-type]
        check_version(file.version, VERSION)
        puzzles = tuple(map(build, file.puzzles))
        if {puzzle.grade for puzzle in puzzles} != set(GRADES):
            raise BadInputError("it does not have the three grades of puzzle")
        return puzzles
