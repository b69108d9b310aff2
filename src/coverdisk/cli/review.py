"""`coverdisk review`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING, Any

from coverdisk.cli.arguments import Commands
from coverdisk.cli.engines import start_engines
from coverdisk.errors import BadInputError, MachineError

if TYPE_CHECKING:
    from coverdisk.engines.worker import BlockingEngines
    from coverdisk.learning.analysis import Analysis
    from coverdisk.saved import Saved


def add_review(commands: Commands) -> None:
    parser = commands.add_parser(
        "review",
        help="grade every move of a saved game",
        description="Grade every move or guess of a saved game, each on what its player could "
        "have known, and tell skill from luck. Ctrl-C stops it.",
    )
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.set_defaults(run=_review)


def _review(arguments: argparse.Namespace) -> None:
    import json

    from coverdisk.cli import review_reports as reports
    from coverdisk.learning.cracker.review import Review as CrackerReview
    from coverdisk.learning.hexx.review import Review as HexxReview
    from coverdisk.saved.hexx import SavedHexx

    def show_progress() -> None:
        if sys.stderr.isatty():
            line = f"reviewing: {review.analysis.progress:4.0%}"
            print(line if review.analysis.running else " " * len(line), end="\r", file=sys.stderr)

    saved = _load(arguments.file)
    review: HexxReview | CrackerReview
    with start_engines() as engines:
        if isinstance(saved, SavedHexx):
            review = HexxReview(engines, saved, show_progress)
        else:
            review = CrackerReview(engines, saved, show_progress)
        _complete(review.analysis, engines)
    print(json.dumps(reports.as_json(review)) if arguments.json else reports.as_text(review))


def _load(file: str) -> Saved:
    from coverdisk.engines.cracker.state import State
    from coverdisk.hexx import Board
    from coverdisk.saved.cracker import SavedCracker
    from coverdisk.storage import files
    from coverdisk.storage.errors import at
    from coverdisk.storage.names import printable

    loaded = files.load(file)
    with at(printable(file)):
        if isinstance(loaded, Board):
            raise BadInputError("this is a board, not a saved game, so it has no moves to review")
        if isinstance(loaded, SavedCracker) and loaded.mode.marked_by_hand:
            # Marks that a person gave may clash, and then this names them.
            State.after(loaded.view.size, loaded.view.clues, loaded.view.guesses_left)
    return loaded


def _complete(analysis: Analysis[Any], engines: BlockingEngines) -> None:
    analysis.start()
    engines.wait()
    if analysis.failure:
        raise MachineError(f"The review stopped: {analysis.failure}.")
