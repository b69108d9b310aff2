"""Answers the requests of `requests`, and plays for the arena. Fits `jobs.Service`."""

from collections.abc import Callable
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any

from coverdisk.engines.hexx import heuristic
from coverdisk.engines.hexx.levels import LEVELS, HeuristicLevel, SearchLevel, style_at
from coverdisk.engines.hexx.limits import Limits, SearchResult
from coverdisk.engines.hexx.odds import chance_of
from coverdisk.engines.hexx.requests import (
    Advice,
    Advise,
    BestLines,
    ChooseMove,
    FindBestLines,
    Grade,
    GradeMove,
    Line,
)
from coverdisk.engines.hexx.searcher import Searcher
from coverdisk.engines.jobs import Request, StopFlag
from coverdisk.hexx import Move
from coverdisk.hexx.game import View
from coverdisk.hexx.outcome import outcome_of
from coverdisk.seeding import Dice

_HINT = Limits(nodes=300_000)
_HURRY = Limits(nodes=4_000)
_NODES_IF_EASY = 150_000  # So that nobody waits two seconds a move for a game that is over.
# A grade may be wanted on any thread, so each borrows a searcher for itself.
_idle_graders: SimpleQueue[Searcher] = SimpleQueue()


def load() -> None:
    searcher()


@cache
def searcher() -> Searcher:
    return Searcher()


def searches_at(level: float | None) -> bool:
    """Whether any of its moves may need the compiled code."""
    searching = (one for one in LEVELS.values() if isinstance(one.style, SearchLevel))
    return level is None or level > next(searching).number - 1


def needs_compiled_code(request: Request[Any]) -> bool:
    if isinstance(request, ChooseMove):
        return searches_at(request.level)
    return not isinstance(request, Advise)


def answer(request: Request[Any], stop: StopFlag, *, compiled: bool) -> Any:
    match request:
        case ChooseMove(view, level, seed):
            return think(view, level, seed, Limits(), stop).move
        case Advise(view) if not compiled:
            return Advice(heuristic.choose(view, heuristic.FLAWLESS, _dice(view, 0)), None)
        case Advise(view, hurry):
            found = searcher().search(view, _HURRY if hurry else _HINT, stop)
            return Advice(found.move, _chance(view, found.score))
        case GradeMove(view, move, nodes):
            return _grade(view, move, nodes, stop)
        case FindBestLines(view, count, nodes):
            return _best_lines(view, count, nodes, stop)
    raise TypeError(f"the Hexx engine cannot answer {request!r}")


def think(
    view: View,
    level: float | None,
    seed: int,
    limits: Limits,
    stop: StopFlag,
    *,
    on_depth: Callable[[SearchResult], None] | None = None,
) -> SearchResult:
    """The move of a level, or with no level, the best that `limits` allow."""
    if level is None:
        return searcher().search(view, limits, stop, on_depth=on_depth)
    style = style_at(level, Dice(f"hexx-style:{view.position}", seed).fraction())
    dice = _dice(view, seed)
    if isinstance(style, HeuristicLevel):
        return SearchResult(heuristic.choose(view, style, dice), score=0, depth=0, nodes=0)
    limits = limits.within(Limits(nodes=style.nodes, nodes_if_easy=_NODES_IF_EASY))
    return searcher().search(
        view, limits, stop, seed=dice.below(1 << 63), noise=style.noise.on(view), on_depth=on_depth
    )


def _dice(view: View, seed: int) -> Dice:
    return Dice(f"hexx-move:{view.position}", seed)


def _chance(view: View, score: int) -> float:
    return chance_of(view, score, searcher().weights.chances)


def _grade(view: View, move: Move, nodes: int, stop: StopFlag) -> Grade:
    try:
        grader = _idle_graders.get_nowait()
    except Empty:
        grader = Searcher(searcher().weights)
    best, played = grader.compare(view, move, Limits(nodes=nodes), stop)
    _idle_graders.put(grader)
    if played.score >= best.score:
        best = played
    return Grade(best.move, _chance(view, best.score), _chance(view, played.score))


def _best_lines(view: View, count: int, nodes: int, stop: StopFlag) -> BestLines:
    if count < 1 or outcome_of(view.position, view.rules):
        return BestLines((), depth=0, final=True)
    found, final = searcher().best_lines(view, count, Limits(nodes=max(nodes, 1)), stop)
    lines = (Line((one.move, *one.replies), _chance(view, one.score)) for one in found)
    return BestLines(tuple(lines), found[0].depth, final)
