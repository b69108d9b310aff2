"""Reads off a table what a scoreboard should say about it."""

from dataclasses import dataclass

from coverdisk.client.hexx.table import Table
from coverdisk.client.hexx.words import COMPILING_NOTE, NO_PROGRESS_WARNING, RULES_NAMES
from coverdisk.client.wording import counted
from coverdisk.hexx import Ending, Side
from coverdisk.hexx.outcome import NO_PROGRESS_LIMIT


@dataclass(frozen=True, slots=True)
class Seat:
    """`lit` is the player to move, or the winner."""

    name: str
    status: str = ""
    lit: bool = False
    crowned: bool = False


def seats_at(table: Table) -> dict[Side, Seat]:
    def seat(side: Side) -> Seat:
        name, level = table.names[side], table.player(side).level
        if table.winner is side:
            return Seat(name, "Winner!", lit=True, crowned=True)
        if table.live and table.game.position.turn is side:
            status = "Thinking…" if level else "To move"
            if table.playing_out or table.line.browsing:
                status = "Playing out" if table.playing_out else "Was to move"
            return Seat(name, status, lit=True)
        if surrounded(table) is side:
            return Seat(name, "Surrounded")
        return Seat(name, f"Level {level}" if level else "")

    return {side: seat(side) for side in Side}


def facts_of(table: Table, *, compiling: bool) -> str:
    """Two short lines about the game, or about whatever is more pressing."""
    game, saved = table.game, table.saved
    jumps_left = NO_PROGRESS_LIMIT - game.position.quiet_moves
    if table.live and jumps_left <= NO_PROGRESS_WARNING:
        return f"No progress: the game ends in {counted(jumps_left, 'more jump')}"
    if table.line.browsing:
        return f"Looking back: move {table.line.shown} of {table.line.last}"
    if compiling:
        return COMPILING_NOTE
    board = dict.fromkeys([saved.board_name, f"{RULES_NAMES[game.rules]} rules"])
    hidden = len(game.hidden_bonuses)
    bonuses = f"{counted(hidden, 'bonus', 'bonuses')} hidden" if hidden else "No bonuses left"
    state = [bonuses if table.line.games[0].hidden_bonuses else "No bonuses"]
    lines = board, [*state, "assisted" * saved.assisted]
    return "\n".join(" · ".join(filter(None, line)) for line in lines)


def surrounded(table: Table) -> Side | None:
    outcome = table.game.outcome
    return table.game.position.turn if outcome and outcome.reason is Ending.SURROUNDED else None
