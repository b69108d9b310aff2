"""A whole game: a set-up, its hidden bonuses and the moves so far."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from coverdisk.hexx.boards import Board
from coverdisk.hexx.bonuses import MAX_BONUSES, Bonus, hide, hiding_places, set_off
from coverdisk.hexx.errors import IllegalMoveError, SetupError
from coverdisk.hexx.events import BonusFound, Converted, Ended, Event, Landed
from coverdisk.hexx.grid import NO_CELLS, Cell, Cells, only
from coverdisk.hexx.moves import Move, after, captures, check, moves_in
from coverdisk.hexx.outcome import Outcome, Rules, outcome_of
from coverdisk.hexx.position import Position
from coverdisk.seeding import fresh_seed


@dataclass(frozen=True, slots=True)
class View:
    """All that a player knows. Engines, hints and grades get this, and never the game.

    `bonuses_left` have not gone off yet, and a new game can have hidden them only on `unexplored`.
    """

    position: Position
    rules: Rules
    bonuses_left: int = 0
    unexplored: Cells = NO_CELLS


@dataclass(frozen=True, slots=True, eq=False, repr=False, kw_only=True)
class Game:
    """An immutable game, made by `start` or `from_position`.

    `events` are those of the last move, and `previous` is the game before it.
    """

    position: Position
    rules: Rules
    outcome: Outcome | None
    hidden_bonuses: Mapping[Cell, Bonus]
    previous: Game | None = None
    events: tuple[Event, ...] = ()
    _unexplored: Cells

    @staticmethod
    def start(
        board: Board,
        *,
        seed: int | None = None,
        rules: Rules | None = None,
        bonuses: int | None = None,
    ) -> Game:
        """A new game. The same seed always hides the same bonuses."""
        if bonuses is not None:
            board = replace(board, bonuses=bonuses)
        hidden = hide(board.position, board.bonuses, fresh_seed() if seed is None else seed)
        return Game.from_position(board.position, rules=rules or board.rules, bonuses=hidden)

    @staticmethod
    def from_position(
        position: Position,
        *,
        rules: Rules = Rules.WB_HEXX,
        bonuses: Mapping[Cell, Bonus] | None = None,
    ) -> Game:
        """A game from any position, with bonuses on exactly the cells given."""
        hidden = dict(bonuses or {})
        if len(hidden) > MAX_BONUSES:
            raise SetupError(f"a game has at most {MAX_BONUSES} bonuses, not {len(hidden)}")
        for cell in hidden:
            if cell not in position.empty:
                raise SetupError(f"the bonus on {cell} is not on an empty cell")
        return Game(
            position=position,
            rules=rules,
            outcome=outcome_of(position, rules),
            hidden_bonuses=MappingProxyType(hidden),
            _unexplored=hiding_places(position),
        )

    @property
    def view(self) -> View:
        unexplored = self._unexplored - self.position.black_holes
        return View(self.position, self.rules, len(self.hidden_bonuses), unexplored)

    @property
    def last_move(self) -> Move | None:
        return next((event.move for event in self.events if isinstance(event, Landed)), None)

    def history(self) -> list[Game]:
        """The game at its start and after each move, ending with this one."""
        games = [self]
        while earlier := games[-1].previous:
            games.append(earlier)
        return games[::-1]

    def moves(self) -> list[Move]:
        return [move for game in self.history() if (move := game.last_move)]

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else moves_in(self.position)

    def play(self, move: Move) -> tuple[Game, tuple[Event, ...]]:
        """The game after `move`, and what happened: landed, converted, bonus, ended."""
        if self.outcome:
            raise IllegalMoveError("the game is already over")
        check(self.position, move)
        side, target = self.position.turn, move.target
        origin = move.source or move.parent or next(iter(target.near & self.position.pieces(side)))
        events: list[Event] = [Landed(side, move, origin)]
        if taken := captures(self.position, target):
            events.append(Converted(side, taken))

        position, hidden = after(self.position, move), self.hidden_bonuses
        if bonus := hidden.get(target):
            landed = position
            position, reached = set_off(bonus, landed, move, side)
            events.append(BonusFound(side, bonus, target, reached, landed, position))
            hidden = MappingProxyType({cell: hidden[cell] for cell in hidden if cell != target})
        if outcome := outcome_of(position, self.rules):
            events.append(Ended(outcome))

        game = Game(
            position=position,
            rules=self.rules,
            outcome=outcome,
            hidden_bonuses=hidden,
            previous=self,
            events=tuple(events),
            _unexplored=self._unexplored - only(target),
        )
        return game, game.events

    def __repr__(self) -> str:
        return f"<Game {self.rules.value} {self.position}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Copied as its set-up and its moves, since `previous` leads too deep to follow."""
        start = self.history()[0]
        return _replayed, (start.position, start.rules, dict(start.hidden_bonuses), self.moves())


def _replayed(start: Position, rules: Rules, bonuses: dict[Cell, Bonus], moves: list[Move]) -> Game:
    game = Game.from_position(start, rules=rules, bonuses=bonuses)
    for move in moves:
        game, _ = game.play(move)
    return game
