"""The middle-game puzzles. Each has one best move, and carries the refutation of every other."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from coverdisk.errors import BadInputError
from coverdisk.hexx import Game, Move, Position, Rules
from coverdisk.hexx.moves import after, captures, check
from coverdisk.learning.hexx.motifs import Motif, Reason, reason_for
from coverdisk.learning.hexx.puzzles import Puzzle, read_puzzles


@dataclass(frozen=True, slots=True)
class Refutation:
    """The best reply to a wrong move, and the percentage chance that the player is left with."""

    reply: Move
    chance: int


@dataclass(frozen=True, slots=True)
class MiddleGamePuzzle(Puzzle):
    """`chance` is the percentage after the `answer`. The `wrong` moves run from the best down."""

    answer: Move
    chance: int
    reasons: Mapping[Motif, Reason]
    """One or two, the main one first."""
    wrong: Mapping[Move, Refutation]

    @property
    def motif(self) -> Motif:
        return next(iter(self.reasons))

    @property
    def runner_up(self) -> Move:
        return next(iter(self.wrong))

    @property
    def tempting(self) -> Move:
        """The best of the moves that take the most pieces."""
        return max(self.wrong, key=lambda move: len(captures(self.start.position, move.target)))


@dataclass(frozen=True, slots=True)
class _Keys:
    board: str
    rules: Rules
    grade: int
    position: str
    answer: str
    chance: int
    motifs: tuple[Motif, ...]
    wrong: dict[str, tuple[str, int]]


@cache
def middle_game_puzzles() -> tuple[MiddleGamePuzzle, ...]:
    return read_puzzles("hexx-middle-game.json", _Keys, _read_puzzle)


def _read_puzzle(keys: _Keys) -> MiddleGamePuzzle:
    position, answer = Position.parse(keys.position), Move.parse(keys.answer)
    start = Game.from_position(position, rules=keys.rules)
    wrong = {
        Move.parse(move): Refutation(Move.parse(reply), chance)
        for move, (reply, chance) in keys.wrong.items()
    }
    if not wrong or {answer, *wrong} != set(start.legal_moves()):
        raise BadInputError(f"the moves listed for {position} are not the legal ones")
    for move, refutation in wrong.items():
        check(after(position, move), refutation.reply)
    reasons = {m: reason for m in keys.motifs if (reason := reason_for(m, position, answer))}
    if not reasons or tuple(reasons) != keys.motifs:
        raise BadInputError(f"the reasons given for {position} do not fit its answer")
    return MiddleGamePuzzle(keys.board, start, keys.grade, answer, keys.chance, reasons, wrong)
