"""Shares one worker among the computer's games, by self-clocked fair queueing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from coverdisk.engines.client import Engines, Ticket
from coverdisk.engines.hexx.levels import LEVELS, SearchLevel
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.engines.jobs import Answer, Request

# What it costs to pass any request to the worker and back, in positions searched.
_OVERHEAD = 2_000


@dataclass(eq=False)
class _Job:
    queue: FairQueue
    owner: str
    cost: int
    due: float
    request: Request[Any]
    on_answer: Callable[[Any], None]
    on_failure: Callable[[str], None]

    def cancel(self) -> None:
        self.queue.remove(self)


@dataclass
class _Owner:
    """`served` is its virtual time among the owners, and `time` that among its own jobs."""

    served: float
    time: float = 0
    jobs: list[_Job] = field(default_factory=list)

    @property
    def next_job(self) -> _Job:
        return min(self.jobs, key=lambda job: job.due)


class FairQueue:
    """Hands the worker one search at a time: the one that would end first if all shared it.

    So a weak level's move waits for one strong move at most, and no move waits for ever. The worker
    is shared first among owners and then among their games, so many games earn no greater share.
    """

    def __init__(self, worker: Engines) -> None:
        self.worker = worker
        self._waiting: dict[str, _Owner] = {}
        self._running: tuple[_Job, Ticket] | None = None
        self._virtual_time = 0.0

    def add(
        self,
        owner: str,
        request: Request[Answer],
        on_answer: Callable[[Answer], None],
        on_failure: Callable[[str], None],
    ) -> Ticket:
        style = LEVELS[round(request.level)].style if isinstance(request, ChooseMove) else None
        if not isinstance(style, SearchLevel):
            # It takes no time, and need not wait with the searches for their code to compile.
            return self.worker.ask(request, on_answer, on_failure)
        own = self._waiting.setdefault(owner, _Owner(self._virtual_time))
        cost = style.nodes + _OVERHEAD
        job = _Job(self, owner, cost, own.time + cost, request, on_answer, on_failure)
        own.jobs.append(job)
        self._run_next()
        return job

    def remove(self, job: _Job) -> None:
        if (owner := self._waiting.get(job.owner)) and job in owner.jobs:
            owner.jobs.remove(job)
            if not owner.jobs:
                del self._waiting[job.owner]
        elif self._running and self._running[0] is job:
            self._running[1].cancel()
            self._running = None
            self._run_next()

    def _run_next(self) -> None:
        if self._running or not self._waiting:
            return
        owner = min(self._waiting.values(), key=lambda each: each.served + each.next_job.cost)
        self.remove(job := owner.next_job)
        owner.served, owner.time = owner.served + job.cost, job.due
        self._virtual_time = max(self._virtual_time, owner.served)

        def then(callback: Callable[[Any], None]) -> Callable[[Any], None]:
            def finish(outcome: object) -> None:
                self._running = None
                callback(outcome)
                self._run_next()

            return finish

        self._running = job, self.worker.ask(job.request, then(job.on_answer), then(job.on_failure))


@dataclass
class Share:
    """One game's `Engines`. `owner` is the address of the person who is playing it."""

    queue: FairQueue
    owner: str = ""

    @property
    def compiling(self) -> bool:
        return self.queue.worker.compiling

    def prepare(self, engine: str) -> None:
        self.queue.worker.prepare(engine)

    def ask(
        self,
        request: Request[Answer],
        on_answer: Callable[[Answer], None],
        on_failure: Callable[[str], None],
        *,
        background: bool = False,
    ) -> Ticket:
        return self.queue.add(self.owner, request, on_answer, on_failure)
