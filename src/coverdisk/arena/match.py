"""Plays pairs of games from the same opening, with colours swapped, and checks every move."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass

from coverdisk.arena.players import ForfeitError, Player
from coverdisk.hexx import Board, Game, IllegalMoveError, Move, Position, Side
from coverdisk.hexx.grid import within
from coverdisk.hexx.moves import after, captures
from coverdisk.seeding import Dice

_OPENING_MOVES = 4
_TRIES_FOR_A_NEW_OPENING = 20


@dataclass(frozen=True, slots=True)
class Result:
    """`first_side` is the colour that the first player had. `forfeit` says who lost so, and why."""

    game: Game
    first_side: Side
    winner: Side | None
    forfeit: str | None = None

    @property
    def points(self) -> float:
        """For the first player."""
        return 0.5 if self.winner is None else float(self.winner is self.first_side)


@dataclass(frozen=True, slots=True)
class Fixture:
    """One game to play. `seeds` are for the two players."""

    start: Game
    first_side: Side
    seeds: dict[Side, int]


def play_match(
    first: Player, second: Player, board: Board, *, games: int, seed: int
) -> Generator[Result, None, None]:
    with closing(first), closing(second):
        for fixture in fixtures(board, games, seed):
            yield play_game(first, second, fixture)


def fixtures(board: Board, games: int, seed: int) -> Iterator[Fixture]:
    dice = Dice("hexx-match", seed)
    starts = openings(board, dice)
    for number in range(games):
        if number % 2 == 0:
            start = next(starts)
        seeds = {side: dice.below(1 << 63) for side in Side}
        yield Fixture(start, Side.BLUE if number % 2 else Side.PINK, seeds)


def openings(board: Board, dice: Dice) -> Iterator[Game]:
    """Games a few quiet moves old, each unlike the others for as long as the board allows."""
    seen: set[Position] = set()
    while True:
        for _ in range(_TRIES_FOR_A_NEW_OPENING):
            game = _opening(board, dice)
            if game.position not in seen:
                break
        seen.add(game.position)
        yield game


def _opening(board: Board, dice: Dice) -> Game:
    game = Game.start(board, seed=dice.below(1 << 63))
    for _ in range(_OPENING_MOVES):
        moves = [move for move in game.legal_moves() if move.target not in game.hidden_bonuses]
        moves = [move for move in moves if _is_quiet(game.position, move)] or moves
        if not moves:
            break
        later, _ = game.play(moves[dice.below(len(moves))])
        if later.outcome:
            break
        game = later
    return game


def _is_quiet(position: Position, move: Move) -> bool:
    """Whether it neither takes a piece nor offers one, either of which could decide the pair."""
    later = after(position, move)
    offered = within(1, later.targets(later.turn)) & later.pieces(position.turn)
    return not offered and not captures(position, move.target)


def play_game(first: Player, second: Player, fixture: Fixture) -> Result:
    game, first_side = fixture.start, fixture.first_side
    players = {first_side: first, first_side.other: second}
    try:
        for side in Side:
            players[side].start_game(game.rules, fixture.seeds[side])
        while not game.outcome:
            side = game.position.turn
            move = players[side].choose(game.view)
            try:
                game, _ = game.play(move)
            except IllegalMoveError as error:
                raise ForfeitError(f"played {move}, which is illegal: {error}") from error
    except ForfeitError as error:
        players[side].close()
        return Result(game, first_side, side.other, f"{players[side].name} {error}")
    return Result(game, first_side, game.outcome.winner)
