"""Writes out a puzzle's answer to every move, so that playing it needs no search."""

from typing import Any

from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.limits import Limits, SearchResult
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx import Move, Position, Rules
from coverdisk.hexx.game import View
from coverdisk.hexx.moves import after, moves_in
from coverdisk.hexx.outcome import outcome_of
from tools.hexx_puzzles.proof import can_win, escapes, greediest_first, winning_moves


class UnclearError(Exception):
    """A wrong move wins all the same, on the reply. No player would accept that as wrong."""


def look(position: Position, rules: Rules, nodes: int) -> SearchResult:
    return service.searcher().search(View(position, rules), Limits(nodes=nodes), StopFlag())


def book_of(position: Position, rules: Rules, within: int) -> dict[str, Any]:
    right = winning_moves(position, rules, within)
    wrong = [move for move in moves_in(position) if move not in right]
    return {
        "right": {str(move): _defence(after(position, move), rules, within - 1) for move in right},
        "wrong": {
            str(move): _refutation(after(position, move), rules, within - 1) for move in wrong
        },
    }


def toughest_reply(position: Position, rules: Rules, within: int) -> Move:
    """The reply that lasts longest, and then leaves the fewest ways to go on winning."""

    def length(reply: Move) -> int:
        reached = after(position, reply)
        if outcome_of(reached, rules):
            return 0
        return next(moves for moves in range(1, within + 1) if can_win(reached, rules, moves))

    lengths = {reply: length(reply) for reply in greediest_first(position)}
    longest = max(lengths.values())
    return min(
        (reply for reply in lengths if lengths[reply] == longest),
        key=lambda reply: longest and len(winning_moves(after(position, reply), rules, longest)),
    )


def _defence(position: Position, rules: Rules, within: int) -> dict[str, Any]:
    if outcome_of(position, rules):
        return {}
    reply = toughest_reply(position, rules, within)
    reached = after(position, reply)
    rest = {} if outcome_of(reached, rules) else book_of(reached, rules, within)
    return {"reply": str(reply)} | rest


def _refutation(position: Position, rules: Rules, within: int) -> str:
    if outcome_of(position, rules):
        return ""
    for reply in look(position, rules, 10_000).move, *greediest_first(position):
        if escapes(position, rules, reply, within):
            return str(reply)
    raise UnclearError
