"""Watches the computer play itself, and picks out the positions that make good puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.limits import Limits
from coverdisk.engines.hexx.scores import moves_to_the_end
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx import Board, Ending, Game, Move, Position, Rules, Side
from coverdisk.hexx.moves import after, captures, moves_in
from coverdisk.hexx.outcome import outcome_of
from tools.hexx_puzzles.book import look, toughest_reply
from tools.hexx_puzzles.proof import can_win, winning_moves

LONGEST = 3
_LEVELS = 2, 3  # They make the mistakes that people make.
_REPLAYS, _LONGEST_REPLAY = 24, 12
# Few enough to take in at a glance, and enough that the answer is not found by trying them all.
_TARGETS = range(3, 11)
_MOST_MOVES = 45
_MOST_ESCAPES = 7
_MOST_SOLUTIONS = 2


@dataclass(frozen=True, slots=True)
class Candidate:
    """`line` is the solution against the toughest defence, and `end` is where it leads."""

    board: Board
    seed: int
    position: Position
    line: tuple[Move, ...]
    end: Position
    other_ways: int
    """How many other moves would do as well, over the whole line."""
    safe_share: float
    """The share of the wrong first moves after which the engine still expects to win."""

    def resembles(self, other: "Candidate") -> bool:
        """Whether it comes from the same game, or has the same first move on the same board."""
        alike = self.seed == other.seed or self.line[0] == other.line[0]
        return alike and self.board.name == other.board.name

    @property
    def moves(self) -> int:
        return (len(self.line) + 1) // 2

    @property
    def kind(self) -> tuple[bool, bool]:
        """Whether it starts with a jump, and whether it ends by surrounding."""
        outcome = outcome_of(self.end, self.board.rules)
        return self.line[0].is_jump, bool(outcome and outcome.reason is Ending.SURROUNDED)

    @property
    def charm(self) -> float:
        """Higher when it is the only way to win at all, from behind, with something to see."""
        side = self.position.turn
        behind = self.position.score(side) < self.position.score(side.other)
        targets = len(self.position.targets(side))
        return behind - 4 * self.safe_share - 0.4 * self.other_ways + 0.25 * min(targets, 6)

    @property
    def difficulty(self) -> float:
        """The choices to weigh at the first move; a jump is harder to see than a duplicate."""
        return len(moves_in(self.position)) + 8 * self.line[0].is_jump


def candidates_in_game(board: Board, seed: int) -> Iterator[Candidate]:
    """Puzzles come at the end, so the end is played again and again, a little differently."""
    games = _played_out(Game.start(board, bonuses=0), seed).history()
    seen = set()
    for replay in range(_REPLAYS):
        fork = max(0, len(games) - 4 - replay % _LONGEST_REPLAY)
        for game in _played_out(games[fork], seed * _REPLAYS + replay).history()[fork:-1]:
            position = with_pink_to_move(game.position)
            if position not in seen:
                seen.add(position)
                moves = _win_in(position, board.rules)
                if moves and (candidate := _examined(board, seed, position, moves)):
                    yield candidate


def with_pink_to_move(position: Position) -> Position:
    pink, blue = position.pieces(position.turn), position.pieces(position.turn.other)
    return replace(position, pink=pink, blue=blue, turn=Side.PINK, quiet_moves=0)


def _played_out(game: Game, seed: int) -> Game:
    level = _LEVELS[seed % len(_LEVELS)]
    while not game.outcome:
        game, _ = game.play(service.think(game.view, level, seed, Limits(), StopFlag()).move)
    return game


def _win_in(position: Position, rules: Rules) -> int | None:
    """What the engine makes of a readable position. It prunes, so this is not yet a proof."""
    if len(position.targets(position.turn)) not in _TARGETS:
        return None
    escapes = position.targets(position.turn.other)
    if len(escapes) > _MOST_ESCAPES or len(moves_in(position)) > _MOST_MOVES:
        return None
    moves = moves_to_the_end(look(position, rules, 3_000).score)
    return moves if moves and 0 < moves <= LONGEST else None


def _examined(board: Board, seed: int, position: Position, moves: int) -> Candidate | None:
    """Few moves may win in time, and the greediest must throw the game away.

    A last move is nearly always among the greediest, so there it is enough that one of them fails.
    """
    rules, legal = board.rules, moves_in(position)
    most = max(len(captures(position, move.target)) for move in legal)
    greedy = [move for move in legal if len(captures(position, move.target)) == most]
    if moves > 1 and any(_looks_won(position, rules, move) for move in greedy):
        return None
    if moves > 1 and can_win(position, rules, moves - 1):
        return None
    solutions = winning_moves(position, rules, moves)
    tempting = set(greedy) - set(solutions)
    if not 1 <= len(solutions) <= _MOST_SOLUTIONS:
        return None
    if not tempting or (moves > 1 and len(tempting) < len(greedy)):
        return None

    line, end, other_ways = [], position, 0
    for left in range(moves, 0, -1):
        if outcome_of(end, rules):
            return None  # The defence has to end the game itself, which is no way to win.
        first, *others = winning_moves(end, rules, left)
        line.append(first)
        end, other_ways = after(end, first), other_ways + len(others)
        if left > 1:
            line.append(toughest_reply(end, rules, left - 1))
            end = after(end, line[-1])
    wrong = [move for move in legal if move not in solutions]
    safe = sum(_looks_won(position, rules, move) for move in wrong)
    return Candidate(board, seed, position, tuple(line), end, other_ways, safe / len(wrong))


def _looks_won(position: Position, rules: Rules, move: Move) -> bool:
    reached = after(position, move)
    if outcome := outcome_of(reached, rules):
        return outcome.winner is position.turn
    return look(reached, rules, 10_000).score < 0
