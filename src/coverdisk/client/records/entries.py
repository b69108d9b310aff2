"""A finished game, as a list shows it."""

from dataclasses import dataclass
from datetime import date, datetime

from coverdisk.client.wording import counted
from coverdisk.cracker import ORIGINAL
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.storage.cracker_games import Mode
from coverdisk.storage.names import printable
from coverdisk.storage.record_facts import GameEnding, Record, Result

MODE_TITLES = {
    Mode.DAILY.value: "Daily code",
    Mode.DEVIOUS.value: "Devious maker",
    Mode.WATCH.value: "By the computer",
    Mode.IN_THE_HEAD.value: "By the computer",
}
_VERBS = {Result.WON: "Beat", Result.DRAWN: "Drew with", Result.LOST: "Lost to"}
_HEXX_ENDINGS: dict[str | None, str] = {
    GameEnding.BOARD_FULL: "board full",
    GameEnding.SURROUNDED: "by surrounding",
    GameEnding.DEADLOCK: "deadlock",
    GameEnding.NO_PROGRESS: "no progress",
    GameEnding.RESIGNED: "resigned",
    GameEnding.ABANDONED: "abandoned",
}
_CRACKER_SUMMARIES: dict[str | None, str] = {
    GameEnding.CRACKED: "cracked in {guesses}",
    GameEnding.OUT_OF_GUESSES: "lost after {guesses}",
    GameEnding.GIVEN_UP: "given up after {guesses}",
}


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
        details = [summary_of(record), record.variant]
    else:
        title = summary_of(record).capitalize()
        details = [MODE_TITLES.get(record.variant, ""), describe_shape(record.pegs, record.colours)]
        if details[0] and (record.pegs, record.colours) == (ORIGINAL.pegs, ORIGINAL.colours):
            details.pop()
        if record.repeats == 0:
            details.append("no repeats")
    detail = " · ".join(filter(None, details))
    return Entry(result, printable(title), printable(detail), describe_time(record.finished, today))


def summary_of(record: Record) -> str:
    """How a game ended. The player's score comes first or, between two people, the winner's."""
    if record.game != "hexx":
        guesses = counted(record.moves, "guess", "guesses")
        return _CRACKER_SUMMARIES.get(record.ending, "{guesses}").format(guesses=guesses)
    ending = _HEXX_ENDINGS.get(record.ending, "")
    if record.pink_total is None:
        return ending
    names = [record.pink_name or "Pink", record.blue_name or "Blue"]
    if names[0] == names[1]:
        names = [f"{names[0]} (pink)", f"{names[1]} (blue)"]
    pieces, totals = (
        [record.pink_pieces, record.blue_pieces],
        [record.pink_total, record.blue_total],
    )
    if (record.side or record.winner) == "blue":
        names, pieces, totals = names[::-1], pieces[::-1], totals[::-1]
    score = f"{pieces[0]}–{pieces[1]}"
    if totals != pieces:
        score += f" ({totals[0]}–{totals[1]} with the empty cells)"
    summary = ", ".join(filter(None, [score, ending]))
    if record.result:
        return summary
    return f"{names[0]} {'beat' if record.winner else 'drew with'} {names[1]} {summary}"


def describe_shape(pegs: int | None, colours: int | None) -> str:
    return f"{pegs} marbles, {colours} colours"


def describe_time(seconds: float, today: date) -> str:
    moment = datetime.fromtimestamp(seconds)
    if moment.date() == today:
        return f"{moment:%H:%M}"
    return f"{moment.day} {moment:%b}" if moment.year == today.year else f"{moment:%b %Y}"
