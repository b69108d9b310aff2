"""Answers the requests of `requests`. Fits `jobs.Service`."""

from typing import Any

from coverdisk.engines.hexx import instinct
from coverdisk.engines.hexx.levels import LEVELS, Instinct
from coverdisk.engines.hexx.requests import Advice, Advise, ChooseMove, Grade, GradeMove
from coverdisk.engines.jobs import Request, StopFlag
from coverdisk.seeding import Dice


def load() -> None:
    pass


def needs_compiled_code(request: Request[Any]) -> bool:
    if isinstance(request, ChooseMove):
        return not isinstance(LEVELS[request.level].style, Instinct)
    return not isinstance(request, Advise)


def answer(request: Request[Any], stop: StopFlag, *, compiled: bool) -> Any:
    match request:
        case ChooseMove(view, level, seed):
            style = LEVELS[level].style
            dice = Dice(f"hexx-move:{view.position}", seed)
            gentle = style if isinstance(style, Instinct) else instinct.SHARPEST
            return instinct.choose(view, gentle, dice)
        case Advise(view):
            return Advice(instinct.choose(view, instinct.SHARPEST, Dice("hexx-advice", 0)), None)
        case GradeMove(view):
            return Grade(instinct.choose(view, instinct.SHARPEST, Dice("hexx-advice", 0)), 0.5, 0.5)
    raise TypeError(f"the Hexx engine cannot answer {request!r}")
