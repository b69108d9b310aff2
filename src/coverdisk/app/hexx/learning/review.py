"""Grades every move of a game, and separates what the players did from what the bonuses did."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from coverdisk.app.analysis import Analysis
from coverdisk.app.hexx.line import found_bonus
from coverdisk.app.hexx.words import names_of
from coverdisk.engines.client import Engines
from coverdisk.engines.hexx.requests import GradeMove
from coverdisk.hexx import Bonus, Cell, Move, Side
from coverdisk.storage.hexx_games import SavedHexx

KEY_MOVES = 5
DECIDED = 0.9
"""With a chance this high, a game is as good as won."""
_KEY_MOVES_OF_A_PERSON = 2
_LEAST_KEY_LOSS = 0.01
_SAME_EPISODE = 8  # Moves within which one chance, missed again and again, is listed only once.


class Quality(Enum):
    """The value is the least loss that earns the name."""

    BLUNDER = 0.2
    MISTAKE = 0.1
    SLIP = 0.04
    GOOD = 0.0


@dataclass(frozen=True, slots=True)
class Judged:
    """Move `number`, counting from 1. The chances are the mover's, before any hidden bonus."""

    number: int
    side: Side
    move: Move
    best: Move
    best_chance: float
    played_chance: float

    @property
    def loss(self) -> float:
        return max(0.0, self.best_chance - self.played_chance)

    @property
    def quality(self) -> Quality:
        return next(quality for quality in Quality if self.loss >= quality.value)

    @property
    def counted(self) -> bool:
        """Whether it could matter. Once a game is decided, any move looks as good as the best."""
        return self.best_chance > 1 - DECIDED and self.played_chance < DECIDED


@dataclass(frozen=True, slots=True)
class Tally:
    """One side's game. `lost` and `luck` are sums of changes in its own chance."""

    counted: int
    good: int
    mistakes: int
    blunders: int
    lost: float
    bonuses: int
    luck: float


class Review:
    """`games[n]` is the game after n moves. Whatever is not graded yet is None, or left out."""

    def __init__(
        self, engines: Engines, saved: SavedHexx, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.saved, self.games, self.moves = saved, saved.game.history(), saved.game.moves()
        self.names = names_of(saved)
        self.bonus_moves = [n for n, game in enumerate(self.games) if found_bonus(game)]
        # A game that stops short needs its last position weighed too, and any move will do.
        weighed = self.moves + saved.game.legal_moves()[:1]
        requests = [GradeMove(self.games[n].view, move) for n, move in enumerate(weighed)]
        self.analysis = Analysis(engines, requests, on_change)

    @property
    def last(self) -> int:
        return len(self.moves)

    @property
    def winner(self) -> Side | None:
        if self.saved.resigned:
            return self.saved.resigned.other
        return self.saved.game.outcome.winner if self.saved.game.outcome else None

    @property
    def unfound(self) -> tuple[tuple[Cell, Bonus], ...]:
        return tuple(sorted(self.saved.game.hidden_bonuses.items()))

    def judged(self, number: int) -> Judged | None:
        if not 1 <= number <= self.last or not (grade := self.analysis.answers[number - 1]):
            return None
        side, move = self.games[number - 1].position.turn, self.moves[number - 1]
        return Judged(number, side, move, grade.best, grade.best_chance, grade.played_chance)

    def all_judged(self) -> list[Judged]:
        return [judged for n in range(1, self.last + 1) if (judged := self.judged(n))]

    def chance(self, side: Side, number: int) -> float | None:
        """A side's expected share of the point after `number` moves, and any bonus they set off."""
        game = self.games[number]
        if outcome := game.outcome:
            return float(outcome.winner is side) if outcome.winner else 0.5
        if not (grade := self.analysis.answers[number]):
            return None
        return grade.best_chance if game.position.turn is side else 1 - grade.best_chance

    def luck(self, number: int) -> float | None:
        """What the bonus that a move set off did to the mover's chance."""
        judged = self.judged(number)
        chance = self.chance(judged.side, number) if judged else None
        return chance - judged.played_chance if judged and chance is not None else None

    def tally(self, side: Side) -> Tally:
        own = [judged for judged in self.all_judged() if judged.side is side]
        qualities = [judged.quality for judged in own if judged.counted]
        swings = [(self.games[n].position.turn.other, self.luck(n) or 0) for n in self.bonus_moves]
        return Tally(
            counted=len(qualities),
            good=qualities.count(Quality.GOOD),
            mistakes=qualities.count(Quality.MISTAKE),
            blunders=qualities.count(Quality.BLUNDER),
            lost=sum(judged.loss for judged in own),
            bonuses=sum(finder is side for finder, _ in swings),
            luck=sum(swing if finder is side else -swing for finder, swing in swings),
        )

    def key_moves(self) -> list[Judged]:
        """The costliest first. A person's own are never crowded out by the computer's."""
        ranked: list[Judged] = []
        for judged in sorted(self.all_judged(), key=lambda judged: -judged.loss):
            if judged.loss >= _LEAST_KEY_LOSS and not any(_repeats(judged, j) for j in ranked):
                ranked.append(judged)
        players = {Side.PINK: self.saved.pink, Side.BLUE: self.saved.blue}
        reserved = [
            judged
            for side, player in players.items()
            if player.level is None
            for judged in [j for j in ranked if j.side is side][:_KEY_MOVES_OF_A_PERSON]
        ]
        chosen = list(dict.fromkeys(reserved + ranked))[:KEY_MOVES]
        return sorted(chosen, key=ranked.index)

    def is_faulty(self, judged: Judged) -> bool:
        """Whether the better move is worth showing."""
        if judged.quality is not Quality.GOOD:
            return True
        return judged.loss >= _LEAST_KEY_LOSS and judged in self.key_moves()

    def decided_from(self) -> int | None:
        """The move after which the winner's chance never again fell below `DECIDED`."""
        number = None
        for earlier in reversed(range(1, self.last + 1)):
            if not self.winner or (self.chance(self.winner, earlier) or 0) < DECIDED:
                break
            number = earlier
        return number

    def continued_from(self, number: int) -> SavedHexx:
        """Another game, which goes on from this one. Its players have seen too much to count."""
        game = self.games[number]
        return replace(self.saved, game=game, redo=(), resigned=None, assisted=True, id="")


def _repeats(one: Judged, other: Judged) -> bool:
    return one.best.target == other.best.target and abs(one.number - other.number) <= _SAME_EPISODE
