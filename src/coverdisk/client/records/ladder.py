"""Results against each level of Hexx, and the level to try next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from coverdisk.client.records.rating import rating_history
from coverdisk.engines.hexx.levels import DEFAULT_LEVEL, LEVELS, strength_for
from coverdisk.storage.record_facts import Record, Result

RECENT_GAMES = 3


@dataclass(frozen=True, slots=True)
class Suggestion:
    level: int
    advice: str


def results_by_level(games: Sequence[Record]) -> dict[int, list[str]]:
    results: dict[int, list[str]] = {level: [] for level in LEVELS}
    for game in games:
        if game.level and game.result:
            results[game.level].append(game.result)
    return results


def describe_results(results: Sequence[str]) -> str:
    counts = Counter(results)
    return ", ".join(f"{counts[each]} {each}" for each in Result if counts[each]) or "not played"


def suggest_level(games: Sequence[Record]) -> Suggestion:
    """Suggest the level above the highest beaten lately, or one lower after a run of losses."""
    played = [game for game in games if game.level]
    if not played and len(ratings := rating_history(games)) > 1:
        return _suggest("Try", round(strength_for(ratings[-1])), "it is nearest to your rating")
    if not played:
        return _suggest("Begin with", DEFAULT_LEVEL, "a gentle opponent")
    results = results_by_level(games)
    beaten = max((level for level in LEVELS if _leads(results[level])), default=0)
    last = played[-1].level or DEFAULT_LEVEL
    level = min(beaten + 1, max(LEVELS)) if beaten else min(last, DEFAULT_LEVEL)
    name = LEVELS[level].name
    latest = [(game.level, game.result) for game in played[-RECENT_GAMES:]]
    if level > min(LEVELS) and latest == [(level, Result.LOST)] * RECENT_GAMES:
        return _suggest("Ease off with", level - 1, f"{name} has won {RECENT_GAMES} in a row")
    if level == beaten:
        return _suggest("Stay with", level, "you lead the strongest of all")
    if level != last:
        reason = f"you lead {LEVELS[beaten].name} lately" if beaten else "work up from there"
        return _suggest("Try", level, reason)
    if level == max(LEVELS):
        return _suggest("Stay with", level, "it is the last one to beat")
    return _suggest("Stay with", level, "win more than you lose to move up")


def _suggest(verb: str, level: int, reason: str) -> Suggestion:
    return Suggestion(level, f"{verb} {LEVELS[level].name} (level {level}): {reason}.")


def _leads(results: Sequence[str]) -> bool:
    recent = results[-RECENT_GAMES:]
    return recent.count(Result.WON) > recent.count(Result.LOST)
