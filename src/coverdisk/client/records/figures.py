"""The headline figures of the records. Every function here takes games oldest first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from coverdisk.client.records.duels import is_duel
from coverdisk.client.wording import percent
from coverdisk.storage.record_facts import Record, Result


@dataclass(frozen=True, slots=True)
class Figure:
    value: str
    caption: str


def games_of(records: Sequence[Record], game: str, *, assisted: bool) -> list[Record]:
    """Either the assisted games or the unaided ones, so neither affects the other's streaks."""
    return [each for each in records if each.game == game and each.assisted == assisted]


def figures_of(games: Sequence[Record], game: str) -> list[Figure]:
    """Games played, games won and streaks, where one person faced the computer."""
    results = [each.result for each in games if each.result and not is_duel(each)]
    won = Counter(results)[Result.WON]
    runs = [len(list(run)) if result == Result.WON else 0 for result, run in groupby(results)]
    tried = "code tried" if len(results) == 1 else "codes tried"
    return [
        Figure(str(len(results)), "played" if game == "hexx" else tried),
        Figure(str(won), f"won · {percent(won / len(results))}" if results else "won"),
        Figure(str(runs[-1] if runs else 0), "streak"),
        Figure(str(max(runs, default=0)), "best streak"),
    ]
