"""Computes again how many guesses perfect play needs, for the chart in the records.

python tools/cracker_perfect_play.py
"""

import json
import sys
from itertools import zip_longest

from coverdisk.client.records import perfect_play
from coverdisk.engines.cracker.codesets import space_of
from coverdisk.engines.cracker.sizes import names_up_to, parse_size
from coverdisk.engines.cracker.solver import Solver
from coverdisk.engines.cracker.strategy import Strategy
from coverdisk.engines.jobs import StopFlag

SIZES = [*names_up_to(1296, repeats=True), *names_up_to(1680, repeats=False), "4x9n", "4x10n"]


def codes_by_guesses(strategy: Strategy) -> list[int]:
    """How many codes a strategy finds with its first guess, with its second, and so on."""
    later = [
        sum(counts)
        for counts in zip_longest(*map(codes_by_guesses, strategy.replies.values()), fillvalue=0)
    ]
    # The total holds every guess at a code found later, and one more if this guess can win.
    return [strategy.total - sum(guesses * n for guesses, n in enumerate(later, start=2)), *later]


def solve(name: str) -> list[int]:
    counts = codes_by_guesses(Solver(space_of(parse_size(name)), StopFlag()).exact())
    print(f"{name}: {counts}", file=sys.stderr)
    return counts


def main() -> None:
    sizes = {name: solve(name) for name in SIZES}
    text = json.dumps({"version": perfect_play.VERSION, "sizes": sizes})
    perfect_play.FILE.write_text(text.replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
