"""What a search is allowed, and what it reports."""

from dataclasses import dataclass, fields, replace
from typing import Self

from coverdisk.hexx import Move


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The first to be reached ends the search. With none, it goes on until it is stopped.

    `nodes_if_easy` applies when there is only one move, or the game is as good as over.
    """

    nodes: int | None = None
    nodes_if_easy: int | None = None
    depth: int | None = None
    seconds: float | None = None

    def within(self, other: Self) -> Self:
        """The tighter of the two in each respect."""
        tightest = {}
        for limit in fields(self):
            both = getattr(self, limit.name), getattr(other, limit.name)
            tightest[limit.name] = min((one for one in both if one is not None), default=None)
        return replace(self, **tightest)


@dataclass(frozen=True, slots=True)
class SearchResult:
    """The best move so far, with its score as `scores` explains it.

    A level that does not search reports a depth of 0. `replies` are the moves expected next, if
    lines were asked for.
    """

    move: Move
    score: int
    depth: int
    nodes: int
    replies: tuple[Move, ...] = ()
