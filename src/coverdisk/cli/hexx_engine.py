"""`coverdisk hexx perft`, `engine` and `match`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING

from coverdisk.cli.arguments import Commands, whole_number

if TYPE_CHECKING:
    from coverdisk.arena.match import Result

_LONGEST_MOVETIME = 24 * 60 * 60 * 1000
_DEEPEST_PERFT = 100


def register(hexx_commands: Commands) -> None:
    def add(name: str, summary: str, details: str) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {details}"
        parser: argparse.ArgumentParser = hexx_commands.add_parser(
            name, help=summary, description=description
        )
        return parser

    perft = add("perft", "count the move sequences of a length", "Bonuses are left out.")
    perft.add_argument("depth", type=whole_number(0, _DEEPEST_PERFT), metavar="DEPTH")
    perft.set_defaults(run=_perft)

    engine = add("engine", "speak UGI on standard input and output", "Type ugi to begin.")
    engine.set_defaults(run=_engine)

    match = add(
        "match",
        "play two engines against each other",
        "Each opening is played twice, with the colours swapped. Results are counted for FIRST.",
    )
    for name in "first", "second":
        explanation = "a level from 1 to 8, or the command line of a UGI engine"
        match.add_argument(name, metavar=name.upper(), help=explanation)
    for parser in perft, match:
        parser.add_argument(
            "--board", default="classic", help="a board's name or file (default: classic)"
        )
    match.add_argument(
        "--bonuses", type=whole_number(0, 15), default=0, metavar="N", help="0 to 15 (default: 0)"
    )
    match.add_argument(
        "--games", type=whole_number(1), default=20, metavar="N", help="how many (default: 20)"
    )
    match.add_argument(
        "--movetime",
        type=whole_number(1, _LONGEST_MOVETIME),
        metavar="MS",
        help="milliseconds a move (default: 100 for an engine, and what it needs for a level)",
    )
    match.add_argument(
        "--seed", type=whole_number(), metavar="N", help="the same seed gives the same openings"
    )
    match.add_argument("--json", action="store_true", help="print the result as a line of JSON")
    match.set_defaults(run=_match)


def _perft(arguments: argparse.Namespace) -> None:
    from coverdisk.engines.hexx.counting import count_sequences
    from coverdisk.storage.boards import find_board

    print(count_sequences(find_board(arguments.board).position, arguments.depth))


def _engine(_arguments: argparse.Namespace) -> None:
    from coverdisk.arena.ugi import serve

    def say(line: str) -> None:
        sys.stdout.write(f"{line}\n")
        sys.stdout.flush()

    serve((line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer), say)


def _match(arguments: argparse.Namespace) -> None:
    import json
    import math
    from dataclasses import replace

    from coverdisk.arena.match import play_match
    from coverdisk.arena.players import player_from
    from coverdisk.arena.rating import rate
    from coverdisk.seeding import fresh_seed
    from coverdisk.storage.boards import find_board
    from coverdisk.storage.names import printable

    board = replace(find_board(arguments.board), bonuses=arguments.bonuses)
    first = player_from(arguments.first, arguments.movetime)
    second = player_from(arguments.second, arguments.movetime)
    seed = fresh_seed() if arguments.seed is None else arguments.seed

    points, forfeits = [], []
    for result in play_match(first, second, board, games=arguments.games, seed=seed):
        points.append(result.points)
        if result.forfeit:
            forfeits.append({"game": len(points), "reason": result.forfeit})
        progress = f"Game {len(points)} of {arguments.games}: {_told(result)}. {rate(points)}"
        print(printable(progress), file=sys.stderr)

    rating = rate(points)
    if arguments.json:
        elo = {"elo": rating.elo, "error": rating.error, "low": rating.low, "high": rating.high}
        summary = {"wins": rating.wins, "draws": rating.draws, "losses": rating.losses}
        finite = {key: round(value) if math.isfinite(value) else None for key, value in elo.items()}
        print(json.dumps(summary | finite | {"forfeits": forfeits, "seed": seed}))
    else:
        forfeited = f" ({len(forfeits)} by forfeit)" if forfeits else ""
        print(printable(f"{first.name} against {second.name} on {board.name}: {rating}{forfeited}"))


def _told(result: Result) -> str:
    side, game = result.first_side, result.game
    verdict = {1.0: "won", 0.5: "drew", 0.0: "lost"}[result.points]
    if game.outcome is None:
        return f"{verdict} as {side} by forfeit: {result.forfeit}"
    scores = f"{game.position.score(side)} to {game.position.score(side.other)}"
    return f"{verdict} as {side}, {scores}, {game.outcome.reason.value}"
