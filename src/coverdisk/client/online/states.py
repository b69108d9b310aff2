"""Checks a server's state once, where it arrives. Whatever gets it from here can trust it."""

from typing import Any

from msgspec.structs import replace

from coverdisk.client.online import words
from coverdisk.client.online.messages import read_as
from coverdisk.cracker import Code, Game, Marks, Size
from coverdisk.cracker.game import View
from coverdisk.cracker.marks import check_marks
from coverdisk.errors import BadInputError
from coverdisk.hexx import Side
from coverdisk.hexx.bonuses import MAX_BONUSES
from coverdisk.hexx.clock import TimeControl
from coverdisk.protocol import commands, hexx
from coverdisk.protocol.cracker import CrackerUpdate, Duel, Phase, Seat
from coverdisk.protocol.hexx import HexxUpdate
from coverdisk.protocol.replay import Replayer
from coverdisk.protocol.room import Room
from coverdisk.saved import Saved
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.saved.hexx import LEVEL_RANGE, Player, SavedHexx
from coverdisk.storage import files
from coverdisk.storage.names import MAX_NAME_LENGTH, plain_name

State = HexxUpdate | CrackerUpdate

# What a date, a QR code and a clock's face can hold, with room to spare.
_LATEST_EXPIRY, _LONGEST_LINK, _MOST_SECONDS = 1 << 33, 300, 1 << 36
# Two players of one name have their sides put after it.
_LONGEST_LABEL = MAX_NAME_LENGTH + len(" (pink)")
_EVENTS = "landed", "converted", "bonus", "marked", "ended"
_IN_ANY_GAME: tuple[type[commands.Command], ...] = (
    commands.Resign,
    commands.Rematch,
    commands.Accept,
    commands.Decline,
    commands.Withdraw,
    commands.Cancel,
)
_IN_PHASE: dict[Phase, list[type[commands.Command]]] = {
    Phase.CODE: [commands.HideCode],
    Phase.GUESS: [commands.Guess],
}


class StateReader:
    """Follows the states of one seat. Its methods raise `BadInputError`.

    What a later server may add, such as an event or an action, is left out.
    """

    def __init__(self) -> None:
        self._last: State | None = None
        self._replayer = Replayer()

    def read(self, values: dict[str, Any]) -> State:
        try:
            self._last = state = self._read(values)
        except BadInputError:
            self._replayer = Replayer()  # It may have stopped half-way.
            raise BadInputError(words.UNREADABLE) from None
        return state

    def _read(self, values: dict[str, Any]) -> State:
        events, shown = values.get("events"), values.get("shown")
        if not (isinstance(events, list) and isinstance(shown, dict)):
            raise BadInputError(words.UNREADABLE)
        known = [each for each in events if isinstance(each, dict) and each.get("type") in _EVENTS]
        values = {key: values[key] for key in values.keys() - {"guide"}} | {"events": known}
        state: State
        if shown.get("game") == "hexx":
            state = read_as(values, HexxUpdate)
        else:
            state = read_as(values, CrackerUpdate)
        room = checked_room(state.room, state)
        _require(state.online and state.seat and state.seat.value in room.players)
        _require(state.over or not state.file)
        if (last := self._last) and last.room and last.room.round == room.round:
            _require(_constants_of(last) == _constants_of(state))
        else:
            _require(not last or type(last) is type(state))
            self._replayer = Replayer()
        file = files.to_json(checked_file(state.file, state)) if state.file else None
        state = replace(state, room=room, file=file, at_stake=False, counts=False)
        if isinstance(state, HexxUpdate):
            return _checked_hexx(state, self._replayer)
        return _checked_cracker(state)


def checked_room(room: Room | None, state: State) -> Room:
    alone = isinstance(state, CrackerUpdate) and not state.duel
    seats = Side if isinstance(state, HexxUpdate) else [Seat.FIRST] if alone else Seat
    if not room or room.players.keys() != {seat.value for seat in seats}:
        raise BadInputError(words.UNREADABLE)
    _require(0 < room.expires < _LATEST_EXPIRY)
    _require(not room.request or room.request.seat in room.players)
    players = {s: replace(p, name=p.name[:_LONGEST_LABEL]) for s, p in room.players.items()}
    return replace(room, players=players, link=room.link * (len(room.link) <= _LONGEST_LINK))


def checked_file(values: dict[str, Any], state: State) -> Saved:
    """A finished game of the kind that `state` is of. A server keeps no other lines with one."""
    _require(values.keys().isdisjoint({"variations", "study", "earlier_boards", "later_boards"}))
    saved = files.from_json(values)
    if isinstance(state, HexxUpdate):
        _require(isinstance(saved, SavedHexx))
    else:
        _require(isinstance(saved, SavedCracker) and saved.mode is state.shown.mode)
    _require(saved.finished)
    return saved


def _constants_of(state: State) -> tuple[object, ...]:
    if isinstance(state, HexxUpdate):
        return state.seat, state.start, state.shown.rules, state.bonuses
    return state.seat, state.size, state.shown.mode


def _checked_hexx(state: HexxUpdate, replayer: Replayer) -> HexxUpdate:
    _require(state.players.keys() == set(Side) and state.moves == len(state.line))
    _require(all(each.level in (None, *LEVEL_RANGE) for each in state.players.values()))
    _require(len(state.found) <= state.bonuses <= MAX_BONUSES)
    ply, result = replayer.plies_of(state)[-1], state.shown.outcome
    if ply.outcome:
        _require(result == hexx.Result(ply.outcome.winner, ply.outcome.reason.value))
    elif result:
        _require(result.winner and result.reason in (hexx.RESIGNED, hexx.TIME))
    _require(state.over == bool(result) and state.shown.position == str(ply.position))
    _require(not state.asking or hexx.moves_taken_back(state, state.asking))
    if clock := state.clock:
        TimeControl(clock.seconds, clock.increment)
        _require(clock.left.keys() == set(Side))
        _require(all(0 <= left < _MOST_SECONDS for left in clock.left.values()))
    own: dict[type[commands.Command], object] = {
        commands.Play: ply.position.turn is state.seat,
        commands.TakeBack: state.moves,
    }
    return replace(
        state,
        actions=_known(state.actions, [each for each in own if own[each] and not result]),
        shown=replace(state.shown, legal=()),
        events=state.events[: len(_EVENTS)],
        players={side: Player(plain_name(p.name), p.level) for side, p in state.players.items()},
        board=plain_name(state.board),
        kinds=tuple(dict.fromkeys(state.kinds)),
        base=None,
        playing_out=False,
        abandoned=False,
    )


def _checked_cracker(state: CrackerUpdate) -> CrackerUpdate:
    shown, duel, phase = state.shown, state.duel, state.phase
    _require(shown.mode in ((Mode.DUEL,) if duel else (Mode.ORIGINAL, Mode.DAILY)))
    _require(state.breaker is state.seat and state.moves == len(shown.guesses))
    _require(not (state.standings or state.pending or state.clash or state.pencil or shown.duel))
    view = _view_of(state.size, shown.guesses, shown.marks)
    if shown.code is not None:
        Game.from_code(Code.parse(shown.code), size=state.size)
    phases = {
        Phase.CODE: duel and not view.clues,
        Phase.GUESS: not (view.outcome or shown.code),
        Phase.RIVAL: duel and view.outcome and shown.code,
        Phase.OVER: duel or shown.code,
    }
    _require(phases.get(phase) and state.over == (phase is Phase.OVER))
    _require(phase is not Phase.CODE or shown.code is None)
    _require(not (duel and duel.winner) or view.clues or state.over)
    return replace(
        state,
        actions=_known(state.actions, _IN_PHASE.get(phase, [])),
        events=state.events[: len(_EVENTS)],
        duel=_checked_duel(duel, state.size) if duel else None,
        duel_id=plain_name(state.duel_id),
        hard=False,
    )


def _checked_duel(duel: Duel, size: Size) -> Duel:
    _require(duel.players.keys() == set(Seat))
    for player in duel.players.values():
        _require(len(player.marks) <= size.guesses)
        _require(player.score in (None, *range(1, size.guesses + 2)))
        for pair in player.marks:
            check_marks(Marks(*pair), size.pegs)
        if player.guesses is not None:
            _view_of(size, player.guesses, player.marks)
        if player.code is not None:
            Game.from_code(Code.parse(player.code), size=size)
    named = {seat: replace(each, name=plain_name(each.name)) for seat, each in duel.players.items()}
    return replace(duel, players=named)


def _view_of(size: Size, guesses: tuple[str, ...], marks: tuple[tuple[int, int], ...]) -> View:
    _require(len(guesses) == len(marks))
    view = View(size)
    for guess, pair in zip(guesses, marks, strict=True):
        view, _ = view.told(Code.parse(guess), Marks(*pair))
    return view


def _known(actions: tuple[str, ...], own: list[type[commands.Command]]) -> tuple[str, ...]:
    """Those of `actions` that any game on a server has, or that are among its `own`."""
    names = set(map(commands.name_of, (*_IN_ANY_GAME, *own)))
    return tuple(dict.fromkeys(action for action in actions if action in names))


def _require(condition: object) -> None:
    if not condition:
        raise BadInputError(words.UNREADABLE)
