"""Finds the patterns that Cracker's hard puzzles are made from. It takes a few minutes.

.venv/bin/python tools/cracker_puzzles.py
"""

import json

from coverdisk.learning.cracker.puzzles import GRADES, HARD_PATTERNS, find_puzzle
from coverdisk.seeding import Dice

COUNT = 40


def main() -> None:
    puzzles = (find_puzzle(GRADES[-1], Dice("cracker-pattern", n)) for n in range(COUNT))
    patterns = [
        " ".join(map(str, [puzzle.code, *(clue.guess for clue in puzzle.clues)]))
        for puzzle in puzzles
    ]
    text = json.dumps({"version": 1, "patterns": patterns}, indent=0)
    HARD_PATTERNS.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
