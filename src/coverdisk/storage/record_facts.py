"""A row of the records, and how its facts are taken from a finished game."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from coverdisk.cracker import Role
from coverdisk.hexx import Side
from coverdisk.hexx.outcome import final_totals
from coverdisk.saved.cracker import SavedCracker
from coverdisk.saved.hexx import SavedHexx

# The variants of Cracker that are not modes.
LATE_DAILY, CHALLENGE = "late-daily", "challenge"


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class GameEnding(StrEnum):
    BOARD_FULL = "board-full"
    SURROUNDED = "surrounded"
    DEADLOCK = "deadlock"
    NO_PROGRESS = "no-progress"
    RESIGNED = "resigned"
    TIME = "time"
    ABANDONED = "abandoned"
    CRACKED = "cracked"
    OUT_OF_GUESSES = "out-of-guesses"
    GIVEN_UP = "given-up"
    OVERTAKEN = "overtaken"
    """A duel was lost before the player had finished their board."""


class Record(NamedTuple):
    """One game. docs/reference/records-file.md describes each column."""

    id: str
    game: str
    finished: int
    variant: str
    result: str | None
    assisted: bool
    moves: int
    level: int | None = None
    pegs: int | None = None
    colours: int | None = None
    day: str | None = None
    ending: str | None = None
    winner: str | None = None
    side: str | None = None
    pink_name: str | None = None
    blue_name: str | None = None
    pink_pieces: int | None = None
    blue_pieces: int | None = None
    pink_total: int | None = None
    blue_total: int | None = None
    repeats: bool | None = None
    hard: bool | None = None
    rating: int | None = None


def hexx_record(saved: SavedHexx, finished: int) -> Record:
    game, people = saved.game, saved.people
    if game.outcome:
        winner, ending = game.outcome.winner, GameEnding(game.outcome.reason.value)
    else:
        winner = saved.forfeited and saved.forfeited.other
        ending = GameEnding.RESIGNED if saved.resigned else GameEnding.TIME
    side = people[0] if len(people) == 1 else None
    result = Result.DRAWN if winner is None else Result.WON if winner is side else Result.LOST
    rating = saved.pink.rating or saved.blue.rating
    totals = final_totals(game.position, game.rules)
    return Record(
        id=saved.id,
        game="hexx",
        finished=finished,
        variant=saved.board_name,
        result=result if side else None,
        assisted=saved.assisted,
        moves=len(game.moves()),
        level=None if rating else saved.pink.level or saved.blue.level,
        rating=rating,
        ending=ending,
        winner=winner.value if winner else None,
        side=side.value if side else None,
        pink_name="" if saved.pink.level else saved.pink.name,
        blue_name="" if saved.blue.level else saved.blue.name,
        pink_pieces=game.position.score(Side.PINK),
        blue_pieces=game.position.score(Side.BLUE),
        pink_total=totals[Side.PINK],
        blue_total=totals[Side.BLUE],
    )


def cracker_record(saved: SavedCracker, finished: int) -> Record:
    size, outcome = saved.game.size, saved.game.outcome
    cracked = outcome is not None and outcome.winner is Role.BREAKER
    lost_by = GameEnding.OUT_OF_GUESSES if outcome else GameEnding.GIVEN_UP
    if saved.rival and saved.rival.given_up and not outcome:
        lost_by = GameEnding.RESIGNED
    elif saved.rival and not outcome and replace(saved, given_up=False).swapped().wins_duel:
        lost_by = GameEnding.OVERTAKEN
    result = None if saved.mode.computer_breaks else Result.WON if cracked else Result.LOST
    return Record(
        id=saved.id,
        game="cracker",
        finished=finished,
        variant=LATE_DAILY if saved.late else CHALLENGE if saved.challenge else saved.mode.value,
        result=_duel_result(saved) if saved.rival else result,
        assisted=saved.assisted,
        moves=len(saved.game.clues),
        pegs=size.pegs,
        colours=size.colours,
        day=saved.date.isoformat() if saved.date else None,
        ending=GameEnding.CRACKED if cracked else lost_by,
        winner=(Role.BREAKER if cracked else Role.MAKER).value,
        repeats=size.repeats,
        hard=saved.hard or None,
    )


def _duel_result(saved: SavedCracker) -> Result:
    if saved.wins_duel:
        return Result.WON
    return Result.LOST if saved.swapped().wins_duel else Result.DRAWN
