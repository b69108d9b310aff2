"""The engine's side of UGI, the game-neutral form of chess's UCI."""

import re
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from coverdisk import __version__
from coverdisk.engines.hexx import service
from coverdisk.engines.hexx.levels import LEVELS
from coverdisk.engines.hexx.limits import Limits, SearchResult
from coverdisk.engines.hexx.scores import moves_to_the_end
from coverdisk.engines.jobs import StopFlag
from coverdisk.errors import BadInputError, quoted
from coverdisk.hexx import CLASSIC, Cells, Game, Move, Position, Rules, Side
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.hexx.game import View
from coverdisk.hexx.outcome import outcome_of
from coverdisk.seeding import fresh_seed

NO_MOVE = "0000"

# The largest value of each option that is a number. All of them start at 0, which for Level means
# full strength, and for Seed a new one each game.
_SPINS = {"Level": max(LEVELS), "Bonuses": MAX_BONUSES, "Seed": 2**31 - 1}
_CLOCKS = {Side.PINK: ("p1time", "p1inc"), Side.BLUE: ("p2time", "p2inc")}
_LIMITS = {"movetime", "depth", "nodes", "movestogo", *_CLOCKS[Side.PINK], *_CLOCKS[Side.BLUE]}
# For a `go` that names limits, none of which can be used.
_FALLBACK = Limits(seconds=0.1)
_LARGEST = 10**15
_SECONDS_TO_FINISH = 1.0


def serve(lines: Iterable[str], say: Callable[[str], None]) -> None:
    """Answer `lines` until `quit` or their end. `say` is called from two threads, one at a time."""
    with ThreadPoolExecutor(max_workers=1) as executor:
        session = _Session(say, executor)
        try:
            for line in lines:
                if (words := line.split())[:1] == ["quit"]:
                    break
                session.handle(words)
            else:
                session.let_finish()
        finally:
            session.stop()


@dataclass
class _Search:
    """An `endless` search holds back its move until it is stopped, as the protocol asks."""

    view: View
    level: int | None
    seed: int
    limits: Limits
    flag: StopFlag = field(default_factory=StopFlag)
    stopped: threading.Event = field(default_factory=threading.Event)

    @property
    def endless(self) -> bool:
        return self.level is None and self.limits == Limits()


class _Session:
    def __init__(self, say: Callable[[str], None], executor: ThreadPoolExecutor) -> None:
        self._write, self._output_lock = say, threading.Lock()
        self._executor = executor
        self._searches: dict[Future[None], _Search] = {}
        self._spins = dict.fromkeys(_SPINS, 0)
        self._rules = Rules.WB_HEXX
        self._new_game()

    def handle(self, words: list[str]) -> None:
        self._forget_finished_searches()
        try:
            match words:
                case []:
                    pass
                case ["ugi"]:
                    self._introduce()
                case ["isready"]:
                    service.load()
                    self._say("readyok")
                case ["uginewgame"]:
                    self._new_game()
                case ["setoption", "name", name, "value", value]:
                    self._set_option(name, value)
                case ["setoption", *_]:
                    raise BadInputError("write setoption name NAME value VALUE")
                case ["position", *rest]:
                    self._position, self._landed_on = _read_position(rest)
                case ["go", *rest]:
                    limits, faults = _read_limits(rest, self._position)
                    if faults:
                        self._say(f"info string error: {faults[0]}")
                    self._go(limits)
                case ["stop"]:
                    self.stop()
                case ["query", question]:
                    self._say(f"response {self._answer(question)}")
                case _:
                    raise BadInputError(f"{quoted(' '.join(words))} is not a command")
        except BadInputError as error:
            self._say(f"info string error: {error}")

    def let_finish(self) -> None:
        """Wait briefly for searches with a limit, so that a script may end with `go`."""
        finite = [future for future, search in self._searches.items() if not search.endless]
        wait(finite, _SECONDS_TO_FINISH)

    def stop(self) -> None:
        for search in self._searches.values():
            search.flag.set()
            search.stopped.set()
        wait(self._searches)
        self._forget_finished_searches()

    def _forget_finished_searches(self) -> None:
        for future in [future for future in self._searches if future.done()]:
            del self._searches[future]
            future.result()  # Whatever went wrong on the other thread goes wrong here.

    def _say(self, line: str) -> None:
        with self._output_lock:
            self._write(line)

    def _introduce(self) -> None:
        self._say(f"id name Coverdisk {__version__}")
        self._say("id author Coverdisk")
        choices = " ".join(f"var {rules.value}" for rules in Rules)
        self._say(f"option name Rules type combo default {Rules.WB_HEXX.value} {choices}")
        for name, most in _SPINS.items():
            self._say(f"option name {name} type spin default 0 min 0 max {most}")
        self._say("ugiok")

    def _new_game(self) -> None:
        self._position, self._landed_on = CLASSIC.position, Cells()
        self._seed = fresh_seed()

    def _set_option(self, name: str, value: str) -> None:
        name = name.capitalize()
        if name in _SPINS:
            self._spins[name] = _read_number(name, value, 0, _SPINS[name])
        elif name != "Rules":
            raise BadInputError(f"there is no option {quoted(name)}")
        elif value.lower() in [rules.value for rules in Rules]:
            self._rules = Rules(value.lower())
        else:
            raise BadInputError(f"the rules are wb-hexx or hexxagon, not {quoted(value)}")

    def _answer(self, question: str) -> str:
        outcome = outcome_of(self._position, self._rules)
        results = {Side.PINK: "p1win", Side.BLUE: "p2win", None: "draw"}
        match question:
            case "p1turn":
                return str(self._position.turn is Side.PINK).lower()
            case "gameover":
                return str(outcome is not None).lower()
            case "result":
                return results[outcome.winner] if outcome else "none"
        raise BadInputError(f"the queries are p1turn, gameover and result, not {quoted(question)}")

    def _go(self, limits: Limits) -> None:
        # The protocol does not say where a bonus may still lie, so any empty cell might hold one.
        unexplored = self._position.empty - self._landed_on
        view = View(self._position, self._rules, self._spins["Bonuses"], unexplored)
        level, seed = self._spins["Level"] or None, self._spins["Seed"] or self._seed
        search = _Search(view, level, seed, limits)
        if service.searches_at(level) and not outcome_of(view.position, view.rules):
            service.load()
        self._searches[self._executor.submit(self._think, search)] = search

    def _think(self, search: _Search) -> None:
        if outcome_of(search.view.position, search.view.rules):
            self._say("info string the game is over")
            self._say(f"bestmove {NO_MOVE}")
            return
        began = time.perf_counter()

        def report(found: SearchResult) -> None:
            self._say(_info(found, time.perf_counter() - began))

        found = service.think(
            search.view, search.level, search.seed, search.limits, search.flag, on_depth=report
        )
        report(found)
        if search.endless:
            search.stopped.wait()
        self._say(f"bestmove {found.move}")


def _info(found: SearchResult, seconds: float) -> str:
    if not found.depth:
        return f"info pv {found.move}"
    moves = moves_to_the_end(found.score)
    score = f"cp {round(found.score / 10)}" if moves is None else f"mate {moves}"
    speed = round(found.nodes / max(seconds, 1e-6))
    return (
        f"info depth {found.depth} score {score} nodes {found.nodes} "
        f"time {round(1000 * seconds)} nps {speed} pv {found.move}"
    )


def _read_number(name: str, text: str, least: int, most: int = _LARGEST) -> int:
    if not (re.fullmatch(r"-?[0-9]{1,20}", text) and least <= int(text) <= most):
        span = f" from {least} to {most}" if most < _LARGEST else f", {least} or more"
        span = span if least >= 0 else ""
        raise BadInputError(f"{name} is a whole number{span}, not {quoted(text)}")
    return int(text)


def _read_position(words: list[str]) -> tuple[Position, Cells]:
    """The position, and the cells that its moves landed on."""
    end = words.index("moves") if "moves" in words else len(words)
    match words[:end]:
        case ["startpos"]:
            start = CLASSIC.position
        case ["fen", *parts]:
            start = Position.parse(" ".join(parts))
        case _:
            raise BadInputError("write position startpos or position fen POSITION, then any moves")
    game = Game.from_position(start)
    for number, text in enumerate(words[end + 1 :], 1):
        try:
            game, _ = game.play(Move.parse(text))
        except BadInputError as error:
            raise BadInputError(f"move {number}: {error}") from error
    return game.position, Cells(move.target for move in game.moves())


def _read_limits(words: list[str], position: Position) -> tuple[Limits, list[str]]:
    """The limits that can be read, and what is wrong with the rest. `go` always gets a move."""
    given, faults = {}, []
    for at, word in enumerate(words):
        if word in _LIMITS:
            try:
                # A clock that has run out is negative.
                given[word] = _read_number(word, "".join(words[at + 1 : at + 2]), -_LARGEST)
            except BadInputError as error:
                faults.append(str(error))
        elif word != "infinite" and (at == 0 or words[at - 1] not in _LIMITS):
            faults.append(f"go has no limit called {quoted(word)}")
    limits = Limits(
        nodes=max(given["nodes"], 1) if "nodes" in given else None,
        depth=max(given["depth"], 1) if "depth" in given else None,
        seconds=max(given["movetime"], 0) / 1000 if "movetime" in given else None,
    )
    clock, increment = _CLOCKS[position.turn]
    if clock in given:
        turns_left = max(given.get("movestogo", 0), 0) or len(position.empty) * 2 // 3 + 12
        share = min(given[clock] / turns_left + 0.8 * given.get(increment, 0), given[clock] / 2)
        limits = limits.within(Limits(seconds=max(share, 0) / 1000))
    if limits == Limits() and words and "infinite" not in words:
        return _FALLBACK, faults or [f"{position.turn} is to move, so go needs {clock}"]
    return limits, faults
