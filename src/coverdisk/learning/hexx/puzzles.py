"""The puzzles that come with the game. Each carries its answer to every move that can be made."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from coverdisk import paths
from coverdisk.errors import BadInputError
from coverdisk.hexx import Game, Move, Position, Rules
from coverdisk.storage.errors import at, check_version, reading_data_file
from coverdisk.storage.json_text import convert, parse_object
from coverdisk.storage.names import printable
from coverdisk.storage.reading import read_text
from coverdisk.storage.settings import Setting

VERSION = 1
GRADES = {1: "Easy", 2: "Tricky", 3: "Hard"}
"""By the number of the player's own moves that the win takes."""


@dataclass(frozen=True, slots=True)
class Turn:
    """Every legal move is `right` or `wrong`. A reply is None if the move ends the game.

    A right move leads to the toughest reply and the next turn; a wrong one, to its refutation.
    """

    right: Mapping[Move, tuple[Move | None, Turn]]
    wrong: Mapping[Move, Move | None]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The side to move in `start` wins, against any defence, in `moves` of its own."""

    board_name: str
    start: Game
    moves: int
    first_turn: Turn

    @property
    def solved(self) -> Setting[bool]:
        """A key each, so that two running copies cannot lose each other's progress."""
        digest = hashlib.sha256(str(self.start.position).encode()).hexdigest()
        return Setting(f"hexx.puzzle_solved.{digest[:10]}", False)

    def solution(self) -> Game:
        """The end of the game, by the first of the right moves at every turn."""
        game, turn = self.start, self.first_turn
        while turn.right:
            move, (reply, turn) = next(iter(turn.right.items()))
            for each in filter(None, (move, reply)):
                game, _ = game.play(each)
        return game


@dataclass(frozen=True, slots=True, kw_only=True)
class _TurnKeys:
    reply: str = ""
    right: dict[str, _TurnKeys] = field(default_factory=dict)
    wrong: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class _PuzzleKeys(_TurnKeys):
    board: str
    rules: Rules
    position: str
    moves: int


@dataclass(frozen=True, slots=True)
class _File:
    version: int
    puzzles: list[_PuzzleKeys]


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """From the easiest to the hardest. Raises `MachineError` if their file cannot be used."""
    path = paths.DATA / "hexx-puzzles.json"
    with reading_data_file(), at(printable(path)):
        file = convert(parse_object(read_text(path)), _File)
        check_version(file.version, VERSION)
        puzzles = tuple(map(_read_puzzle, file.puzzles))
        if {puzzle.moves for puzzle in puzzles} != set(GRADES):
            raise BadInputError("it does not have the three grades of puzzle")
        return puzzles


def _read_puzzle(keys: _PuzzleKeys) -> Puzzle:
    start = Game.from_position(Position.parse(keys.position), rules=keys.rules)
    return Puzzle(keys.board, start, keys.moves, _read_turn(keys, start))


def _read_turn(keys: _TurnKeys, game: Game) -> Turn:
    right = {}
    for written, branch in keys.right.items():
        move, reply = Move.parse(written), _read_reply(branch.reply)
        reached, _ = game.play(move)
        right[move] = reply, _read_turn(branch, reached.play(reply)[0] if reply else reached)
    wrong = {Move.parse(written): _read_reply(reply) for written, reply in keys.wrong.items()}
    if {*right, *wrong} != set(game.legal_moves()) or not (right or game.outcome):
        raise BadInputError(f"the moves listed for {game.position} are not the legal ones")
    return Turn(right, wrong)


def _read_reply(written: str) -> Move | None:
    return Move.parse(written) if written else None
