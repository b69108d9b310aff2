"""The worker process: one thread listens, one answers, and one for each engine loads its code.

Given a second core, one more thread helps with the background requests that are `parallel`.
"""

import os
import sys
import threading
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import IO

from coverdisk.engines import children, loading
from coverdisk.engines.jobs import StopFlag, service_of
from coverdisk.engines.worker import wire
from coverdisk.engines.worker.messages import (
    Answered,
    Ask,
    Cancel,
    Compiling,
    Failed,
    Order,
    Prepare,
    Report,
    Started,
)
from coverdisk.errors import BadInputError, MachineError


class Stage(Enum):
    """How far an engine's compiled code has got."""

    LOADING = auto()
    COMPILING = auto()
    LOADED = auto()
    BROKEN = auto()


@dataclass(slots=True, eq=False)
class Job:
    ask: Ask
    needs_compiled_code: bool
    stop: StopFlag = field(default_factory=StopFlag)


class Scheduler:
    """Answers the oldest request that is ready, and background ones last."""

    def __init__(self, to_parent: IO[bytes]) -> None:
        self._to_parent = to_parent
        # Guards everything below, and the pipe.
        self._changed = threading.Condition()
        self._jobs: dict[int, Job] = {}
        self._running: dict[bool, Job] = {}  # By whether the helping thread has it.
        self._stages: dict[str, Stage] = {}

    def handle(self, order: Order) -> None:
        with self._changed:
            match order:
                case Prepare(engine):
                    self._start_loading(engine)
                case Ask(number, request):
                    needs = service_of(request.engine).needs_compiled_code(request)
                    self._jobs[number] = Job(order, needs)
                    if needs or (request.rough_at_first and request.engine not in self._stages):
                        self._start_loading(request.engine)
                case Cancel(number):
                    if job := self._jobs.pop(number, None):
                        job.stop.set()
            self._reschedule()

    def answer_for_ever(self, *, helping: bool) -> None:
        while True:
            with self._changed:
                while not (job := self._next_job(helping=helping)):
                    self._changed.wait()
                self._running[helping], job.stop = job, StopFlag()
                compiled = self._stages.get(job.ask.request.engine) is Stage.LOADED
                self._report(Started(job.ask.id))
            result = _work_on(job, compiled=compiled)
            with self._changed:
                del self._running[helping]
                # A stopped job was either cancelled, and is gone, or interrupted, and still queues.
                if not job.stop:
                    del self._jobs[job.ask.id]
                    self._report(result)
                self._changed.notify_all()

    def _next_job(self, *, helping: bool) -> Job | None:
        ready = [
            job
            for job in self._jobs.values()
            if job not in self._running.values() and self._is_ready(job)
        ]
        if helping:
            ready = [job for job in ready if job.ask.background and job.ask.request.parallel]
        return min(ready, key=lambda job: job.ask.background, default=None)

    def _is_ready(self, job: Job) -> bool:
        stage = self._stages.get(job.ask.request.engine)
        if job.needs_compiled_code:
            return stage is Stage.LOADED
        if not job.ask.request.rough_at_first:
            return True
        # Wait for the better answer while loading, and in the background while compiling too.
        return stage is not Stage.LOADING and not (stage is Stage.COMPILING and job.ask.background)

    def _reschedule(self) -> None:
        running, wanted = self._running.get(False), self._next_job(helping=False)
        if running and running.ask.background and wanted and not wanted.ask.background:
            running.stop.set()
        self._changed.notify_all()

    def _start_loading(self, engine: str) -> None:
        if self._stages.get(engine) in (None, Stage.BROKEN):
            self._stages[engine] = Stage.LOADING
            threading.Thread(target=self._load, args=[engine], daemon=True).start()

    def _load(self, engine: str) -> None:
        try:
            if not loading.is_ready(engine):
                self._set_stage(engine, Stage.COMPILING)
            service_of(engine).load()
        except Exception as error:
            self._fail_loading(engine, _explain(error))
        else:
            self._set_stage(engine, Stage.LOADED)

    def _set_stage(self, engine: str, stage: Stage) -> None:
        with self._changed:
            self._stages[engine] = stage
            self._report(Compiling(Stage.COMPILING in self._stages.values()))
            self._reschedule()

    def _fail_loading(self, engine: str, reason: str) -> None:
        with self._changed:
            self._set_stage(engine, Stage.BROKEN)
            for number, job in list(self._jobs.items()):
                if job.needs_compiled_code and job.ask.request.engine == engine:
                    del self._jobs[number]
                    self._report(Failed(number, reason))

    def _report(self, report: Report) -> None:
        with suppress(OSError):  # The parent has gone, as the listener is about to find.
            wire.send(self._to_parent, report)


def _work_on(job: Job, *, compiled: bool) -> Report:
    request = job.ask.request
    try:
        answer = service_of(request.engine).answer(request, job.stop, compiled=compiled)
    except Exception as error:
        return Failed(job.ask.id, _explain(error))
    return Answered(job.ask.id, answer)


def _explain(error: Exception) -> str:
    if isinstance(error, BadInputError | MachineError):
        return str(error)
    if isinstance(error, MemoryError):
        return "the computer player ran out of memory: close another program and try again"
    traceback.print_exception(error)  # Standard error is the log.
    return f"the computer player met a fault ({type(error).__name__}), which is noted in its log"


def _answer_or_exit(scheduler: Scheduler, helping: bool) -> None:
    """End the process if this thread fails, so that the front end starts another."""
    try:
        scheduler.answer_for_ever(helping=helping)
    finally:
        traceback.print_exc()
        os._exit(1)


def main() -> None:
    from_parent, to_parent = children.take_pipes()
    if sys.platform != "win32":
        os.nice(10)  # The screen, and the server's games between people, come first.
    scheduler = Scheduler(to_parent)
    for helping in (False, True)[: os.cpu_count() or 1]:
        threading.Thread(target=_answer_or_exit, args=[scheduler, helping], daemon=True).start()
    for order in wire.receive(from_parent):
        scheduler.handle(order)
    # An orderly exit would pull the interpreter from under threads that are in machine code.
    os._exit(0)


if __name__ == "__main__":
    main()
