"""Runs the compiled search, one depth after another. Importing this compiles the engine."""

import time
from collections.abc import Callable
from dataclasses import replace

from coverdisk.engines.hexx import weights as learned
from coverdisk.engines.hexx.compiled import root
from coverdisk.engines.hexx.compiled.board import decoded, encoded, packed
from coverdisk.engines.hexx.compiled.cellset import words_of
from coverdisk.engines.hexx.compiled.limits import CLOCK_ADDRESS, NO_DEADLINE, address_of
from coverdisk.engines.hexx.compiled.luck import learn_effects
from coverdisk.engines.hexx.compiled.workspace import MAX_PLY, TABLE_ENTRIES, new_workspace
from coverdisk.engines.hexx.limits import Finding, Limits
from coverdisk.engines.hexx.odds import bonus_odds
from coverdisk.engines.hexx.scores import WIN, piece_worth
from coverdisk.engines.jobs import StopFlag
from coverdisk.hexx import Move, Rules
from coverdisk.hexx.game import View

_NO_NODE_LIMIT = 1 << 62
_NODES_A_SECOND = 4_000_000  # Roughly; it only sizes the table.
KNOBS = [32, 3, 12, 120, 45, 30, 4, 3, 4, 0, 400, 2, 32, 4, 8, 0]


class Searcher:
    """One search at a time. Nothing that one search leaves behind changes the next."""

    def __init__(self, weights: learned.Weights | None = None) -> None:
        self.weights = learned.read() if weights is None else weights
        self._work = work = new_workspace()
        work["weights"] = self.weights
        work["clock_address"] = CLOCK_ADDRESS
        work["knobs"] = KNOBS
        learn_effects(work)

    def search(
        self,
        view: View,
        limits: Limits,
        stop: StopFlag,
        *,
        seed: int = 0,
        whim: float = 0.0,
        on_depth: Callable[[Finding], None] | None = None,
    ) -> Finding:
        """The game must not be over. `seed` sways the score of each move by up to `whim` pieces."""
        work = self._work
        self._set_up(view, limits, stop)
        root.list_candidates(
            work, seed, round(whim * piece_worth(view.position)), work["knobs"][15]
        )
        depth, deepest = 1, min(limits.depth or MAX_PLY, MAX_PLY - 1)
        while depth < deepest and not work["stopped"] and not self._is_settled(depth):
            if on_depth:
                on_depth(self._finding(depth))
            root.deepen(work, depth + 1)
            depth += not work["stopped"]
        return self._finding(depth)

    def compare(
        self, view: View, move: Move, limits: Limits, stop: StopFlag
    ) -> tuple[Finding, Finding]:
        """The best move, and `move` judged to the same depth."""
        work, best = self._work, self.search(view, limits, stop)
        if move == best.move or stop:
            return best, replace(best, move=move)
        moves = work["candidates"]["move"][: work["candidate_count"]].tolist()
        work["node_limit"], work["stopped"] = _NO_NODE_LIMIT, False
        score = root.score_exactly(work, moves.index(encoded(move)), best.depth)
        return best, replace(best, move=move, score=score)

    def _set_up(self, view: View, limits: Limits, stop: StopFlag) -> None:
        work = self._work
        work["deadline"] = (
            NO_DEADLINE if limits.seconds is None else time.perf_counter() + limits.seconds
        )
        work["node_limit"] = nodes = min(limits.nodes or _NO_NODE_LIMIT, _NO_NODE_LIMIT)
        work["stop_address"] = address_of(stop)
        work["nodes"] = work["next_check"] = work["stopped"] = 0
        work["position"] = packed(view.position)
        work["hexxagon_rules"] = view.rules is Rules.HEXXAGON
        work["unexplored"] = words_of(view.unexplored)
        work["bonus_odds"] = bonus_odds(view)
        work["history"] = 0
        work["table_salt"] += 1
        # A short search is quicker in a part of the table that fits the processor's cache.
        if limits.seconds is not None:
            nodes = min(nodes, int(limits.seconds * _NODES_A_SECOND))
        work["table_mask"] = min(1 << nodes.bit_length(), TABLE_ENTRIES) - 1

    def _is_settled(self, depth: int) -> bool:
        """Whether the end is proven, and near enough that a deeper look will find no quicker."""
        return WIN - abs(int(self._work["candidates"][0]["score"])) <= depth

    def _finding(self, depth: int) -> Finding:
        move, _, score = self._work["candidates"][0].item()
        return Finding(decoded(move), score, depth, int(self._work["nodes"]))
