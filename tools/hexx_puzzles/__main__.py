"""Plays games on every preset, chooses the best puzzles in them, and writes the data file."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coverdisk import paths
from coverdisk.engines.hexx import service
from coverdisk.hexx import CLASSIC
from coverdisk.storage.boards import presets
from tools.hexx_puzzles.book import UnclearError, book_of
from tools.hexx_puzzles.finder import Candidate, candidates_in_game

WANTED = {1: 8, 2: 16, 3: 12}


def choose(pool: list[Candidate], count: int) -> Iterator[tuple[Candidate, dict[str, Any]]]:
    """The most charming, spread over the boards and over the ways to win."""
    boards: Counter[str] = Counter()
    kinds: Counter[tuple[bool, bool]] = Counter()
    while pool and boards.total() < count:
        best = max(pool, key=lambda c: c.charm - boards[c.board.name] - kinds[c.kind] / 5)
        pool = [other for other in pool if not other.resembles(best)]
        try:
            book = book_of(best.position, best.board.rules, best.moves)
        except UnclearError:
            continue
        boards[best.board.name] += 1
        kinds[best.kind] += 1
        yield best, book


def write(found: list[Candidate], path: Path) -> None:
    lines = []
    for moves, count in WANTED.items():
        pool = [candidate for candidate in found if candidate.moves == moves]
        chosen = sorted(choose(pool, count), key=lambda pair: pair[0].difficulty)
        print(f"win in {moves}: {len(chosen)} chosen of {len(pool)}")
        if len(chosen) < count:
            raise SystemExit(f"{count} are wanted, so nothing is written: play more --games")
        for candidate, book in chosen:
            board = candidate.board
            heading = {"board": board.name, "rules": board.rules.value, "moves": moves}
            puzzle = heading | {"position": str(candidate.position)} | book
            lines.append(json.dumps(puzzle, separators=(",", ":")))
        # The end of a longer puzzle must not turn up again as a shorter one, nor the reverse.
        found = [other for other in found if not any(other.resembles(c) for c, _ in chosen)]
    body = ",\n".join(lines)
    path.write_text(f'{{"version":1,"puzzles":[\n{body}\n]}}\n', encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.hexx_puzzles", description=__doc__)
    parser.add_argument("--games", type=int, default=180, help="on each board")
    parser.add_argument("--output", type=Path, default=paths.DATA / "hexx-puzzles.json")
    arguments = parser.parse_args()
    service.load()
    # Classic's cells are too small for a puzzle to be read at a glance.
    boards = [board for board in presets() if board is not CLASSIC]
    games = ((board, seed) for seed in range(arguments.games) for board in boards)
    write([found for game in games for found in candidates_in_game(*game)], arguments.output)


if __name__ == "__main__":
    main()
