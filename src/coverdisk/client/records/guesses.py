"""How many guesses the player has needed in Cracker, beside perfect play."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coverdisk.client.cracker.setup import PRESETS
from coverdisk.client.cracker.words import guesses
from coverdisk.client.records.perfect_play import perfect_counts
from coverdisk.client.wording import counted
from coverdisk.cracker import ORIGINAL
from coverdisk.saved.cracker import Mode
from coverdisk.storage.record_facts import LATE_DAILY, Record, Result

Shape = tuple[int, int, bool]
"""Marbles, colours, and whether colours may repeat."""

_FEWEST_COLUMNS = 4


@dataclass(frozen=True, slots=True)
class Column:
    """The shares, from 0 to 1, of the player's games and of all codes under perfect play."""

    label: str
    games: int
    yours: float
    perfect: float


@dataclass(frozen=True, slots=True)
class Spread:
    """Games won, and codes found by perfect play, by the number of guesses that they took."""

    yours: Mapping[int, int]
    lost: int
    perfect: Mapping[int, int]

    def columns(self) -> list[Column]:
        games, codes = sum(self.yours.values()) + self.lost or 1, sum(self.perfect.values()) or 1
        columns = [
            Column(str(n), won := self.yours.get(n, 0), won / games, self.perfect.get(n, 0) / codes)
            for n in range(1, max([_FEWEST_COLUMNS, *self.yours, *self.perfect]) + 1)
        ]
        return [*columns, Column("lost", self.lost, self.lost / games, 0)]

    def verdict(self) -> str:
        perfect = f"Perfect play needs {_mean(self.perfect):.2f}" if self.perfect else ""
        if not self.yours:
            return f"{perfect} guesses on average. Can you match it?" if perfect else ""
        yours = f"Your wins take {_mean(self.yours):.2f} guesses on average."
        if len(self.yours) == 1:
            ((taken, wins),) = self.yours.items()
            yours = f"{'Your one win' if wins == 1 else 'Each of your wins'} took {guesses(taken)}."
        return f"{yours} {perfect}." if perfect else yours

    def describe(self) -> str:
        """The chart in words."""
        parts = [
            f"{column.label}: {counted(column.games, 'game')}"
            + (f", perfect play {column.perfect:.1%}" if column.perfect else "")
            for column in self.columns()
            if column.games or column.perfect
        ]
        return f"Chart of guesses needed: {'; '.join(parts)}"


def shapes_to_chart(games: Sequence[Record]) -> list[Shape]:
    """The sizes played, the most played first, then the presets whose perfect play is known."""
    counts = Counter(shape for game in _comparable(games) if (shape := _shape_of(game)))
    presets = [(size.pegs, size.colours, size.repeats) for size in (ORIGINAL, *PRESETS.values())]
    known = [shape for shape in presets if perfect_counts(*shape)]
    return list(dict.fromkeys([*(shape for shape, _ in counts.most_common()), *known]))


def spread_of(games: Sequence[Record], shape: Shape) -> Spread:
    games = [game for game in _comparable(games) if _shape_of(game) == shape]
    yours = Counter(game.moves for game in games if game.result == Result.WON)
    return Spread(yours, len(games) - yours.total(), perfect_counts(*shape))


def _comparable(games: Sequence[Record]) -> list[Record]:
    """The games that perfect play is known for: those with a random code."""
    variants = Mode.ORIGINAL.value, Mode.DAILY.value, LATE_DAILY
    return [game for game in games if game.variant in variants]


def _shape_of(game: Record) -> Shape | None:
    return (game.pegs, game.colours, game.repeats != 0) if game.pegs and game.colours else None


def _mean(counts: Mapping[int, int]) -> float:
    return sum(taken * times for taken, times in counts.items()) / sum(counts.values())
