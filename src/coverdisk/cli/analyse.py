"""`coverdisk analyse`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from coverdisk.cli.arguments import Commands, whole_number
from coverdisk.cli.engines import start_engines
from coverdisk.errors import BadInputError, MachineError

if TYPE_CHECKING:
    from coverdisk.engines.hexx.requests import BestLines, FindBestLines
    from coverdisk.hexx.game import View

_MOST_LINES = 10_000
_MOST_NODES = 10**15


def add_analyse(commands: Commands) -> None:
    parser = commands.add_parser(
        "analyse",
        aliases=["analyze"],
        help="find the best lines in a Hexx game or board",
        description="Find the best lines for the side to move in a saved game of Hexx, or on a "
        "board. It sees no hidden bonus. Ctrl-C stops it.",
    )
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--lines",
        type=whole_number(1, _MOST_LINES),
        default=3,
        metavar="N",
        help="how many, each with another first move (default: 3)",
    )
    parser.add_argument(
        "--nodes",
        type=whole_number(1, _MOST_NODES),
        default=1_000_000,
        metavar="N",
        help="how many positions to search (default: 1000000, about a second)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.set_defaults(run=_analyse)


def _analyse(arguments: argparse.Namespace) -> None:
    import json

    from coverdisk.engines.hexx.requests import BestLines, FindBestLines
    from coverdisk.hexx import Side

    view = _load(arguments.file)
    found = BestLines((), depth=0, final=True)
    if view:
        found = _ask(FindBestLines(view, arguments.lines, arguments.nodes))
    if arguments.json:
        pink_to_move = view and view.position.turn is Side.PINK
        lines = [
            {
                "move": str(line.move),
                "pink_chance": round(line.chance if pink_to_move else 1 - line.chance, 4),
                "moves": list(map(str, line.moves)),
            }
            for line in found.lines
        ]
        print(json.dumps({"lines": lines, "depth": found.depth}))
    elif view:
        side = view.position.turn
        print(f"The best lines for {side} at depth {found.depth}, each with {side}'s chance:")
        for line in found.lines:
            print(f"{line.chance:4.0%}  {' '.join(map(str, line.moves))}")
    else:
        print("The game is over, so there is nothing to analyse.")


def _load(file: str) -> View | None:
    """What the side to move can see, or None if the game is over."""
    from coverdisk.hexx import Board, Game
    from coverdisk.saved.hexx import SavedHexx
    from coverdisk.storage import files
    from coverdisk.storage.errors import at
    from coverdisk.storage.names import printable

    loaded = files.load(file)
    if isinstance(loaded, Board):
        loaded = SavedHexx(game=Game.start(loaded))
    if not isinstance(loaded, SavedHexx):
        with at(printable(file)):
            raise BadInputError("this is a game of Cracker: use `coverdisk review` for that")
    return None if loaded.finished else loaded.game.view


def _ask(request: FindBestLines) -> BestLines:
    answers: list[BestLines] = []
    failures: list[str] = []
    with start_engines() as engines:
        engines.ask(request, answers.append, failures.append)
        engines.wait()
    if failures:
        raise MachineError(f"The analysis stopped: {failures[0]}.")
    return answers[0]
