"""The puzzles that come with the game. Each carries its answer to every move that can be made."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from coverdisk import paths
from coverdisk.errors import BadInputError
from coverdisk.hexx import Game, Move, Position, Rules
from coverdisk.storage.errors import at, check_version, reading_data_file
from coverdisk.storage.fields import Fields, of_kind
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


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """From the easiest to the hardest. Raises `MachineError` if their file cannot be used."""
    path = paths.DATA / "hexx-puzzles.json"
    with reading_data_file(), at(printable(path)):
        fields = Fields.parse(read_text(path))
        check_version(fields.get("version", int), VERSION)
        puzzles = tuple(_read_puzzle(Fields(each)) for each in fields.get("puzzles", list))
        if {puzzle.moves for puzzle in puzzles} != set(GRADES):
            raise BadInputError("it does not have the three grades of puzzle")
        return puzzles


def _read_puzzle(fields: Fields) -> Puzzle:
    position, rules = fields.parsed("position", Position.parse), fields.choice("rules", Rules)
    start = Game.from_position(position, rules=rules)
    return Puzzle(fields.name("board"), start, fields.get("moves", int), _read_turn(fields, start))


def _read_turn(fields: Fields, game: Game) -> Turn:
    right = {}
    for written, values in fields.section("right").values.items():
        move, branch = Move.parse(written), Fields(values)
        reply, (reached, _) = _read_reply(branch.get("reply", str, "")), game.play(move)
        right[move] = reply, _read_turn(branch, reached.play(reply)[0] if reply else reached)
    wrong = {
        Move.parse(written): _read_reply(of_kind(str, reply))
        for written, reply in fields.section("wrong").values.items()
    }
    if {*right, *wrong} != set(game.legal_moves()) or not (right or game.outcome):
        raise BadInputError(f"the moves listed for {game.position} are not the legal ones")
    return Turn(right, wrong)


def _read_reply(written: str) -> Move | None:
    return Move.parse(written) if written else None
