"""How a game in play gets into the records. Nothing here raises: trouble is told to the player.

Importing this loads SQLite, so a game does it only when it ends.
"""

from dataclasses import replace
from datetime import date
from time import time

from coverdisk import cracker, hexx
from coverdisk.client.context import Context
from coverdisk.client.hexx.line import has_capture
from coverdisk.client.hexx.words import names_of
from coverdisk.client.wording import counted
from coverdisk.errors import MachineError
from coverdisk.storage.cracker_games import Mode, SavedCracker
from coverdisk.storage.files import Saved
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.storage.records import Record, Records, Result

_ENDINGS = {
    hexx.Ending.BOARD_FULL: "board full",
    hexx.Ending.SURROUNDED: "by surrounding",
    hexx.Ending.DEADLOCK: "deadlock",
    hexx.Ending.NO_PROGRESS: "no progress",
}


def record_hexx(context: Context, saved: SavedHexx) -> None:
    """A game that has ended, or else is being abandoned."""
    players = {hexx.Side.PINK: saved.pink, hexx.Side.BLUE: saved.blue}
    people = [side for side, player in players.items() if player.level is None]
    you = people[0] if len(people) == 1 else None
    if outcome := saved.game.outcome:
        winner, ending = outcome.winner, _ENDINGS[outcome.reason]
    elif saved.resigned:
        winner, ending = saved.resigned.other, "resigned"
    elif you and has_capture(saved.game):
        winner, ending, saved = you.other, "abandoned", replace(saved, resigned=you)
    else:
        return
    if not people:
        return
    first = you or winner or hexx.Side.PINK
    score = "\N{EN DASH}".join(str(saved.game.position.score(s)) for s in (first, first.other))
    summary, result = f"{score}, {ending}", None
    if you:
        result = Result.DRAWN if winner is None else Result.WON if winner is you else Result.LOST
    else:
        names = [names_of(saved)[side] for side in (first, first.other)]
        summary = f"{names[0]} {'beat' if winner else 'drew with'} {names[1]} {summary}"
    record = Record(
        id=saved.id,
        game="hexx",
        finished=int(time()),
        variant=saved.board_name,
        result=result,
        assisted=saved.assisted,
        moves=len(saved.game.moves()),
        summary=summary,
        level=players[you.other].level if you else None,
    )
    _add(context, record, saved)


def record_cracker(context: Context, saved: SavedCracker) -> None:
    """A game that has ended, or else is being abandoned: after a guess, that is a loss."""
    view, mode = saved.view, saved.mode
    if mode is Mode.TWO_PLAYERS or not view.clues or (mode.computer_breaks and not view.outcome):
        return
    cracked = view.outcome == cracker.Outcome(cracker.Role.BREAKER)
    ending = "cracked in" if cracked else "lost after" if view.outcome else "given up after"
    record = Record(
        id=saved.id,
        game="cracker",
        finished=int(time()),
        variant=mode.value,
        result=None if mode.computer_breaks else Result.WON if cracked else Result.LOST,
        assisted=saved.assisted,
        moves=len(view.clues),
        summary=f"{ending} {counted(len(view.clues), 'guess', 'guesses')}",
        pegs=view.size.pegs,
        colours=view.size.colours,
        day=saved.date.isoformat() if saved.date else None,
    )
    _add(context, record, saved)


def daily_record(context: Context, day: date) -> Record | None:
    """How that day's code went, if it has been played."""
    try:
        return Records(context.notify).of_day(day.isoformat())
    except MachineError as error:
        context.notify(str(error))
        return None


def _add(context: Context, record: Record, saved: Saved) -> None:
    try:
        Records(context.notify).add(record, saved)
    except MachineError as error:
        context.notify(f"{error} This game is not in the records.")
