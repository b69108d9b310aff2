"""A finished game as a list shows it."""

from dataclasses import dataclass
from datetime import date, datetime

from coverdisk.cracker import ORIGINAL
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.storage.cracker_games import Mode
from coverdisk.storage.names import printable
from coverdisk.storage.records import Record, Result

_MODES = {
    Mode.DAILY.value: "Daily code",
    Mode.DEVIOUS.value: "Devious maker",
    Mode.WATCH.value: "By the computer",
    Mode.IN_THE_HEAD.value: "By the computer",
}
_VERBS = {Result.WON: "Beat", Result.DRAWN: "Drew with", Result.LOST: "Lost to"}


@dataclass(frozen=True, slots=True)
class Entry:
    result: Result | None
    title: str
    detail: str
    when: str

    def __str__(self) -> str:
        return f"{self.title}. {self.detail}. {self.when}"


def entry_of(record: Record, today: date) -> Entry:
    result = Result(record.result) if record.result else None
    if record.game == "hexx":
        title = "Two players"
        if result and record.level:
            title = f"{_VERBS[result]} {LEVELS[record.level].name}"
        details = [record.summary, record.variant]
    else:
        title = record.summary.capitalize()
        details = [_MODES.get(record.variant, ""), describe_shape(record.pegs, record.colours)]
        if details[0] and (record.pegs, record.colours) == (ORIGINAL.pegs, ORIGINAL.colours):
            details.pop()
    detail = " · ".join(filter(None, details))
    return Entry(result, printable(title), printable(detail), _when(record.finished, today))


def describe_shape(pegs: int | None, colours: int | None) -> str:
    return f"{pegs} marbles, {colours} colours"


def _when(seconds: int, today: date) -> str:
    moment = datetime.fromtimestamp(seconds)
    if moment.date() == today:
        return f"{moment:%H:%M}"
    return f"{moment.day} {moment:%b}" if moment.year == today.year else f"{moment:%b %Y}"
