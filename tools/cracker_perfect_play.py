"""Computes again how many guesses perfect play needs, for the chart in the records.

python tools/cracker_perfect_play.py
"""

import json
import sys
from itertools import product, zip_longest

from coverdisk.client.records import perfect_play
from coverdisk.cracker.code import COLOUR_RANGE, PEG_RANGE
from coverdisk.engines.cracker import service
from coverdisk.engines.cracker.codesets import CodeSpace
from coverdisk.engines.cracker.plan import Plan
from coverdisk.engines.jobs import StopFlag

MOST_CODES = 1296
SIZES = [size for size in product(PEG_RANGE, COLOUR_RANGE) if size[1] ** size[0] <= MOST_CODES]


def codes_by_guesses(plan: Plan) -> list[int]:
    """How many codes a plan finds with its first guess, with its second, and so on."""
    later = [
        sum(counts)
        for counts in zip_longest(*map(codes_by_guesses, plan.replies.values()), fillvalue=0)
    ]
    # The total holds every guess at a code found later, and one more if this guess can win.
    return [plan.total - sum(guesses * n for guesses, n in enumerate(later, start=2)), *later]


def solve(pegs: int, colours: int) -> list[int]:
    service.load()
    from coverdisk.engines.cracker.strategy import Planner

    counts = codes_by_guesses(Planner(CodeSpace(pegs, colours, True), StopFlag()).exact())
    print(f"{pegs}x{colours}: {counts}", file=sys.stderr)
    return counts


def main() -> None:
    sizes = {f"{pegs}x{colours}": solve(pegs, colours) for pegs, colours in SIZES}
    text = json.dumps({"version": perfect_play.VERSION, "sizes": sizes})
    perfect_play.FILE.write_text(text.replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
