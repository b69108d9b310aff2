"""The tally of Cracker duels, which count in none of the figures of a game alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from coverdisk.saved.cracker import Mode
from coverdisk.storage.record_facts import Record, Result

_TALLY = "Duels: {won} won, {drawn} drawn, {lost} lost"


@dataclass(frozen=True, slots=True)
class DuelTally:
    results: Counter[str]

    def __str__(self) -> str:
        return _TALLY.format_map({result.value: self.results[result] for result in Result})


def is_duel(game: Record) -> bool:
    return game.game == "cracker" and game.variant == Mode.DUEL.value


def duel_tally(games: Sequence[Record]) -> DuelTally | None:
    """None until a duel has been played."""
    results = Counter(game.result for game in games if game.result and is_duel(game))
    return DuelTally(results) if results else None
