"""Games that differ only in their secrets look the same to every seat, until one is revealed."""

import random
from dataclasses import replace

import msgspec
from hypothesis import given, settings

from coverdisk import cracker, hexx
from coverdisk.protocol import commands
from coverdisk.protocol.commands import Guess, HideCode, Play, RefusedError
from coverdisk.protocol.cracker import CrackerUpdate, Seat
from coverdisk.protocol.hexx import BonusFound, HexxUpdate
from coverdisk.referee.cracker.referee import CrackerReferee
from coverdisk.referee.hexx.computer import HexxComputer
from coverdisk.referee.hexx.referee import HexxReferee
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.saved.hexx import Player, SavedHexx
from tests.client.fakes import FrontEnd
from tests.playing import seeds

OTHER_COMMANDS = [commands.TakeBack(), commands.Redo(), commands.Assist(), commands.SwitchLine()]


def over_the_wire(message):
    written = msgspec.json.encode(message)
    assert msgspec.json.decode(written, type=type(message)) == message
    return written


def outcome_of(referee, seat, command):
    try:
        return referee.submit(seat, msgspec.json.decode(over_the_wire(command), type=type(command)))
    except RefusedError as error:
        return error.reason, str(error)


def engine_requests(referee, update):
    front = FrontEnd()
    computer = HexxComputer(front, front.context.later, referee.computer_seed)
    computer.on_failure = print
    computer.follow(update)
    return front.requests


@settings(max_examples=25)
@given(seeds)
def test_hexx(seed):
    chance = random.Random(seed)
    board = replace(chance.choice([hexx.CLASSIC, hexx.HEXXAGON]), bonuses=3)
    saved = SavedHexx(game=hexx.Game.start(board), blue=Player(level=4), seed=seed, id="one")
    referees = [
        HexxReferee(
            replace(saved, game=hexx.Game.start(board, seed=seed + n)), online=seed % 2 == 1
        )
        for n in range(2)
    ]
    for _ in range(60):
        seat, update = referees[0].waiting_for, referees[0].update_for(None)
        moves = [Play(move, update.moves) for move in update.shown.legal]
        command = chance.choice(moves if moves and chance.random() < 0.8 else OTHER_COMMANDS)
        first, second = (outcome_of(referee, seat, command) for referee in referees)
        if isinstance(first, dict):
            assert all(isinstance(each, HexxUpdate) for each in first.values())
            if any(
                isinstance(e, BonusFound) for each in (first, second) for e in each[None].events
            ):
                return
            assert list(map(over_the_wire, first.values())) == list(
                map(over_the_wire, second.values())
            )
            blue = hexx.Side.BLUE
            asked = engine_requests(referees[0], first[blue])
            assert asked == engine_requests(referees[1], second[blue])
            assert len(asked) == first[blue].allows(Play)
        assert first == second


@settings(max_examples=60)
@given(seeds)
def test_cracker(seed):
    chance = random.Random(seed)
    mode = chance.choice([Mode.ORIGINAL, Mode.TWO_PLAYERS, Mode.WATCH])
    codes = chance.sample(list(cracker.ORIGINAL.codes()), 2)
    if mode is Mode.ORIGINAL:
        referees = [CrackerReferee(SavedCracker(game=cracker.Game.from_code(c))) for c in codes]
    else:
        referees = [
            CrackerReferee(SavedCracker(game=cracker.game.View(), mode=mode)) for _ in codes
        ]
        for referee, code in zip(referees, codes, strict=True):
            referee.submit(Seat.FIRST, HideCode(str(code)))
    alike = [g for g in cracker.ORIGINAL.codes() if len({cracker.mark(g, c) for c in codes}) == 1]
    breaker = referees[0].waiting_for
    for moves in range(9):
        command = Guess(str(chance.choice(alike)), moves)
        first, second = (outcome_of(referee, breaker, command) for referee in referees)
        # The computer's requests are made from the breaker's update alone.
        for seat in (breaker, None) if mode is Mode.WATCH else (*Seat, None):
            assert isinstance(first[seat], CrackerUpdate)
            assert over_the_wire(first[seat]) == over_the_wire(second[seat])
    ends = [referee.submit(breaker, Guess(str(alike[0]), 9))[None] for referee in referees]
    assert [end.shown.code for end in ends] == list(map(str, codes))
