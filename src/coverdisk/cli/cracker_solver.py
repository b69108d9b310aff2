"""`coverdisk cracker hint` and `solve`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from coverdisk.cli.arguments import Commands, whole_number
from coverdisk.client.wording import counted
from coverdisk.errors import BadInputError
from coverdisk.terminal.console import complain

if TYPE_CHECKING:
    from coverdisk.cracker import Size
    from coverdisk.engines.cracker.requests import Appraisal
    from coverdisk.engines.cracker.state import State
    from coverdisk.engines.jobs import StopFlag

Result = TypeVar("Result")


def add_solver_commands(cracker_commands: Commands) -> None:
    hint = cracker_commands.add_parser(
        "hint",
        help="find the best next guess",
        description="Find the guess that needs the fewest guesses on average, itself included.",
        epilog="A colour is a digit, a name, or one of the letters R G B Y M O C N V S. "
        "Example: coverdisk cracker hint 1123=1,1 red,yellow,red,magenta=0,2",
    )
    hint.add_argument(
        "clues", nargs="*", metavar="GUESS=RED,WHITE", help="each guess so far, with its marks"
    )
    hint.set_defaults(run=_hint)

    solve = cracker_commands.add_parser(
        "solve",
        help="find the best strategy for a whole game",
        description="Find the strategy with the fewest guesses summed over all codes. "
        "Beyond 4,096 codes, other than at Bulls and Cows, it is a fast one that is not proven "
        "the best.",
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
        parser.add_argument(
            "--no-repeats", action="store_true", help="no code or guess has a colour twice"
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON")
    hint.add_argument(
        "--guesses",
        type=whole_number(1, 20),
        metavar="N",
        help="how many the game allows in all, 1 to 20 (default: no limit)",
    )
    solve.add_argument("--tree", action="store_true", help="print every guess of the strategy")


def _size(arguments: argparse.Namespace) -> Size:
    from coverdisk.cracker import Size

    repeats = not arguments.no_repeats
    return Size(pegs=arguments.pegs, colours=arguments.colours, repeats=repeats)


def _hint(arguments: argparse.Namespace) -> None:
    from coverdisk.cli import cracker_reports
    from coverdisk.cli.cracker_clues import read_clues
    from coverdisk.cracker.game import View
    from coverdisk.engines.cracker.costs import NO_LIMIT
    from coverdisk.engines.cracker.requests import Appraisal
    from coverdisk.engines.cracker.state import State

    size = _size(arguments)
    clues = read_clues(arguments.clues, size)
    guesses_left = arguments.guesses - len(clues) if arguments.guesses else NO_LIMIT
    state = State.after(size, clues, guesses_left)
    found = next((clue.guess for clue in clues if clue.marks == state.space.win), None)
    if guesses_left < (0 if found else 1):
        allowed = counted(arguments.guesses, "guess", "guesses")
        raise BadInputError(f"the game is over: it allows only {allowed}")
    hint = Appraisal(found, 1, {}, expected=0, exact=True) if found else _best_guess(state)
    report = cracker_reports.hint_json if arguments.json else cracker_reports.hint_text
    print(report(hint, View(size, clues)))


def _best_guess(state: State) -> Appraisal:
    from coverdisk.engines.cracker import hints, plain_search
    from coverdisk.engines.jobs import StopFlag

    # Plain Python proves a small game in less time than it takes to load the compiled code.
    if hints.known_best(state) or state.space.count <= plain_search.LARGEST_SPACE:
        plain = hints.best_guess(state, StopFlag(), compiled=False)
        if plain.exact:
            return plain
    _load()
    return hints.best_guess(state, StopFlag(), compiled=True)


def _solve(arguments: argparse.Namespace) -> None:
    from coverdisk.cli import cracker_reports
    from coverdisk.engines.cracker.codesets import space_of
    from coverdisk.engines.cracker.solver import Solver, can_prove
    from coverdisk.engines.jobs import StopFlag

    space, stop = space_of(_size(arguments)), StopFlag()
    _load()
    solver, exact = Solver(space, stop), can_prove(space)
    strategy = _with_progress(solver.exact if exact else solver.fast, solver.progress, stop)
    report = cracker_reports.strategy_json if arguments.json else cracker_reports.strategy_text
    sys.stdout.writelines(report(strategy, space, exact=exact, tree=arguments.tree))


def _load() -> None:
    from coverdisk.engines import loading
    from coverdisk.engines.cracker import service

    if not loading.is_ready("cracker"):
        complain("compiling the solver, which takes some seconds and happens only once")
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
