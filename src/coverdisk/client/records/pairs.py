"""How each two people have done against each other at Hexx."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from coverdisk.storage.record_facts import Record


@dataclass(frozen=True, slots=True)
class Tally:
    """`wins` are by name. None counts the draws."""

    names: tuple[str, str]
    wins: Counter[str | None] = field(default_factory=Counter)

    @property
    def ranked(self) -> list[str]:
        """The leader first."""
        return sorted(self.names, key=lambda name: -self.wins[name])

    def __str__(self) -> str:
        score = ", ".join(f"{name}: {self.wins[name]}" for name in self.ranked)
        return f"{score}, drawn: {self.wins[None]}" if self.wins[None] else score


def told_apart(pink: str, blue: str) -> tuple[str, str]:
    """Two different names, which will still do when the sides have been swapped."""
    if pink == blue:
        return f"{pink or 'Player'} 1", f"{blue or 'Player'} 2"
    return pink or "Player 1", blue or "Player 2"


def tallies_of(games: Sequence[Record]) -> list[Tally]:
    """One for each pair, whichever sides they took, and the last to have played first."""
    tallies: dict[frozenset[str], Tally] = {}
    for game in reversed(games):
        if game.game != "hexx" or game.level or game.rating or game.pink_total is None:
            continue
        pink, blue = told_apart(game.pink_name or "", game.blue_name or "")
        tally = tallies.setdefault(frozenset((pink, blue)), Tally((pink, blue)))
        tally.wins[{"pink": pink, "blue": blue}.get(game.winner or "")] += 1
    return list(tallies.values())
