"""`coverdisk cracker hint` and `solve`."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from coverdisk.cli.arguments import Commands, whole_number
from coverdisk.cli.console import complain
from coverdisk.errors import BadInputError, quoted

if TYPE_CHECKING:
    from coverdisk.cracker import Clue, Size
    from coverdisk.engines.cracker.question import Question
    from coverdisk.engines.cracker.requests import Appraisal
    from coverdisk.engines.jobs import StopFlag

Result = TypeVar("Result")

_CLUE = r"([^=]*)=\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*"
_MOST_CLUES = 30


def register(cracker_commands: Commands) -> None:
    hint = cracker_commands.add_parser(
        "hint",
        help="find the best next guess",
        description="Find the guess that needs the fewest guesses on average, itself included.",
        epilog="Example: coverdisk cracker hint 1123=1,1 1415=0,2",
    )
    hint.add_argument(
        "clues", nargs="*", metavar="GUESS=RED,WHITE", help="each guess so far, with its marks"
    )
    hint.set_defaults(run=_hint)

    solve = cracker_commands.add_parser(
        "solve",
        help="find the best strategy for a whole game",
        description="Find the strategy with the fewest guesses summed over all codes. "
        "Beyond 4,096 codes it is a fast one, which is not proven the best.",
    )
    solve.set_defaults(run=_solve)

    for parser in hint, solve:
        parser.add_argument(
            "--pegs", type=whole_number(2, 6), default=4, metavar="N", help="2 to 6 (default: 4)"
        )
        parser.add_argument(
            "--colours",
            "--colors",
            type=whole_number(2, 10),
            default=5,
            metavar="N",
            help="2 to 10 (default: 5)",
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON")
    hint.add_argument(
        "--guesses",
        type=whole_number(1, 20),
        metavar="N",
        help="how many the game allows in all, 1 to 20 (default: no limit)",
    )
    solve.add_argument("--tree", action="store_true", help="print every guess of the strategy")


def _hint(arguments: argparse.Namespace) -> None:
    from coverdisk.cli import cracker_reports
    from coverdisk.cracker import Size
    from coverdisk.engines.cracker.costs import NO_LIMIT
    from coverdisk.engines.cracker.question import Question
    from coverdisk.engines.cracker.requests import Appraisal

    size = Size(pegs=arguments.pegs, colours=arguments.colours)
    if len(arguments.clues) > _MOST_CLUES:
        raise BadInputError(f"{len(arguments.clues)} guesses are too many: {_MOST_CLUES} at most")
    clues = [_read_clue(number, text, size) for number, text in enumerate(arguments.clues, 1)]
    guesses_left = arguments.guesses - len(clues) if arguments.guesses else NO_LIMIT
    question = Question.after(size, clues, guesses_left)
    found = next((clue.guess for clue in clues if clue.marks == question.space.win), None)
    if guesses_left < (0 if found else 1):
        raise BadInputError(f"the game is over: it allows only {arguments.guesses} guesses")
    hint = Appraisal(found, 1, {}, expected=0, exact=True) if found else _best_guess(question)
    print(cracker_reports.hint_json(hint) if arguments.json else cracker_reports.hint_text(hint))


def _read_clue(number: int, text: str, size: Size) -> Clue:
    from coverdisk.cracker import Clue, Code, Marks
    from coverdisk.cracker.game import View

    try:
        if not (written := re.fullmatch(_CLUE, text)):
            raise BadInputError("write a guess and its marks as GUESS=RED,WHITE, like 1123=1,2")
        guess, marks = Code.parse(written[1]), Marks(int(written[2]), int(written[3]))
        View(size).told(guess, marks)
    except BadInputError as error:
        raise BadInputError(f"guess {number}, {quoted(text)}: {error}") from None
    return Clue(guess, marks)


def _best_guess(question: Question) -> Appraisal:
    from coverdisk.engines.cracker import hints, plain_search
    from coverdisk.engines.jobs import StopFlag

    # Plain Python proves a small game in less time than it takes to load the compiled code.
    if hints.known_best(question) or question.space.count <= plain_search.LARGEST_SPACE:
        plain = hints.best_guess(question, StopFlag(), compiled=False)
        if plain.exact:
            return plain
    _load()
    return hints.best_guess(question, StopFlag(), compiled=True)


def _solve(arguments: argparse.Namespace) -> None:
    from coverdisk.cli import cracker_reports
    from coverdisk.engines.cracker.codesets import CodeSpace
    from coverdisk.engines.jobs import StopFlag

    _load()
    from coverdisk.engines.cracker.strategy import MOST_CODES_FOR_EXACT, Planner

    space, stop = CodeSpace(arguments.pegs, arguments.colours, True), StopFlag()
    planner = Planner(space, stop)
    exact = space.count <= MOST_CODES_FOR_EXACT
    plan = _with_progress(planner.exact if exact else planner.fast, planner.progress, stop)
    report = cracker_reports.plan_json if arguments.json else cracker_reports.plan_text
    sys.stdout.writelines(report(plan, space, exact=exact, tree=arguments.tree))


def _load() -> None:
    from coverdisk.engines import compiling
    from coverdisk.engines.cracker import service

    if not compiling.is_cached("cracker"):
        from coverdisk.engines.worker.compiler import compile_in_child

        complain("compiling the solver, which takes some seconds and happens only once")
        compile_in_child("cracker")
    service.load()


def _with_progress(
    work: Callable[[], Result], progress: Callable[[], float], stop: StopFlag
) -> Result:
    """Runs `work` on a second thread, since Ctrl-C cannot reach one that is in compiled code."""
    from concurrent.futures import ThreadPoolExecutor, wait
    from time import monotonic

    watched, start, shown = sys.stderr.isatty(), monotonic(), ""
    with ThreadPoolExecutor(1) as thread:
        try:
            result = thread.submit(work)
            while wait([result], timeout=1).not_done:
                shown = f"solving: about {progress():.0%} done after {monotonic() - start:.0f} s"
                print(shown, end="\r" if watched else "\n", file=sys.stderr, flush=True)
        finally:
            stop.set()
            if watched and shown:
                print("\r", " " * len(shown), end="\r", file=sys.stderr, flush=True)
    return result.result()
