import pytest

from coverdisk import cracker, hexx
from coverdisk.cracker.game import View
from coverdisk.errors import MachineError
from coverdisk.hexx import Side
from coverdisk.hexx.bonuses import hiding_places
from coverdisk.protocol.commands import (
    Accept,
    Assist,
    CheckMarks,
    Decline,
    GiveMarks,
    Guess,
    HideCode,
    Pencil,
    Play,
    Reason,
    Redo,
    RefusedError,
    Resign,
    TakeBack,
)
from coverdisk.protocol.cracker import Seat
from coverdisk.protocol.replay import Replayer
from coverdisk.referee.base import Status
from coverdisk.referee.cracker.referee import CrackerReferee
from coverdisk.referee.hexx.referee import HexxReferee
from coverdisk.saved.cracker import Mode, SavedCracker
from coverdisk.saved.hexx import Player, SavedHexx
from tests.playing import played


def hexx_referee(moves="", blue=None, **options):
    saved = SavedHexx(game=hexx.Game.start(hexx.CLASSIC, seed=1), blue=Player(level=blue))
    referee = HexxReferee(saved, **options)
    for number, move in enumerate(moves.split()):
        referee.submit(referee.waiting_for, Play(move, number))
    return referee


def cracker_referee(mode=Mode.ORIGINAL, **options):
    game = cracker.Game.from_code(cracker.Code.parse("2251"))
    return CrackerReferee(SavedCracker(game=game, mode=mode), **options)


def reason_for(referee, seat, command):
    before = referee.update_for(seat)
    with pytest.raises(RefusedError) as refusal:
        referee.submit(seat, command)
    assert referee.update_for(seat) == before
    return refusal.value.reason


@pytest.mark.parametrize(
    ("seat", "command", "reason"),
    [
        (Side.BLUE, Play("p8", 2), Reason.NOT_ALLOWED),
        (None, Play("b8", 2), Reason.NOT_ALLOWED),
        (None, TakeBack(), Reason.NOT_ALLOWED),
        (Side.PINK, Assist(), Reason.NOT_ALLOWED),
        (Side.PINK, Accept(), Reason.NOT_ALLOWED),
        (Side.PINK, Play("b8", 0), Reason.STALE),
        (Side.PINK, Play("b8", 3), Reason.STALE),
        (Side.PINK, Play("i7", 2), Reason.ILLEGAL),
        (Side.PINK, Play("<b>", 2), Reason.ILLEGAL),
    ],
)
def test_a_refused_command_has_its_reason_and_changes_nothing(seat, command, reason):
    assert reason_for(hexx_referee("b7 p7", online=True), seat, command) is reason


@pytest.mark.parametrize("command", [TakeBack(-1), TakeBack(2), Redo(0), Redo(1), Redo(9)])
def test_a_move_that_the_game_does_not_have_is_refused(command):
    referee = hexx_referee("b7 p7")
    referee.submit(Side.PINK, TakeBack())
    assert reason_for(referee, Side.BLUE, command) is Reason.ILLEGAL


def test_a_friend_may_refuse_a_take_back_which_goes_to_the_askers_own_turn():
    referee = hexx_referee("b7 p7 c7 o7", online=True)
    updates = referee.submit(Side.PINK, TakeBack(to=0))
    assert (updates[Side.PINK].moves, updates[Side.PINK].allows(Accept)) == (4, False)
    assert referee.submit(Side.BLUE, Decline())[None].moves == 4
    assert reason_for(referee, Side.BLUE, Accept()) is Reason.NOT_ALLOWED
    referee.submit(Side.PINK, TakeBack(to=0))
    assert referee.submit(Side.BLUE, Accept())[None].moves == 2


def test_a_move_withdraws_a_request():
    referee = hexx_referee("b7", online=True)
    referee.submit(Side.PINK, TakeBack())
    assert referee.submit(Side.BLUE, Play("p7", 1))[None].asking is None


def test_the_computer_grants_a_take_back_but_a_result_on_a_server_stands():
    referee = hexx_referee("b7 p7 c7", blue=3, online=True)
    update = referee.submit(Side.PINK, TakeBack())[Side.PINK]
    assert (update.moves, update.assisted) == (2, True)
    assert referee.submit(Side.PINK, Resign())[Side.PINK].actions == ()


def test_a_move_is_stored_before_anyone_is_told_and_a_failure_refuses_it():
    kept = []

    def store(saved, status):
        if len(kept) == 1:
            raise MachineError("The disk is full.")
        kept.append((len(saved.game.moves()), status))

    referee = hexx_referee("b7", store=store)
    with pytest.raises(MachineError):
        referee.submit(Side.BLUE, Play("p7", 1))
    assert (kept, referee.update_for(None).moves) == ([(1, Status.IN_PROGRESS)], 1)


def test_a_seat_can_replay_the_whole_game_as_each_position_was_known():
    game = played(moves=250)
    referee, replayer = HexxReferee(SavedHexx(game=game.history()[0])), Replayer()
    for number, move in enumerate(game.moves()):
        update = referee.submit(referee.waiting_for, Play(str(move), number))[None]
        plies = replayer.plies_of(update)
    assert update.found
    assert [(p.view, p.outcome) for p in plies] == [(g.view, g.outcome) for g in game.history()]


def test_a_cell_that_has_been_landed_on_is_no_longer_unexplored():
    update = hexx_referee("a7c7 p7 d7").update_for(None)
    unexplored = Replayer().plies_of(update)[-1].view.unexplored
    assert list(map(str, hiding_places(hexx.CLASSIC.position) - unexplored)) == ["d7"]


@pytest.mark.parametrize(
    ("seat", "command", "reason"),
    [
        (Seat.SECOND, Guess("1111", 0), Reason.NOT_ALLOWED),
        (Seat.FIRST, HideCode("1111"), Reason.NOT_ALLOWED),
        (Seat.SECOND, HideCode("1111"), Reason.NOT_ALLOWED),
        (Seat.FIRST, GiveMarks(((4, 0),)), Reason.NOT_ALLOWED),
        (Seat.FIRST, Guess("1111", 1), Reason.STALE),
        (Seat.FIRST, Guess("111", 0), Reason.ILLEGAL),
        (Seat.FIRST, Pencil(4, "1", True), Reason.ILLEGAL),
        (Seat.FIRST, Pencil(0, "6", True), Reason.ILLEGAL),
    ],
)
def test_cracker_refuses(seat, command, reason):
    assert reason_for(cracker_referee(), seat, command) is reason


def test_on_a_server_a_guess_stands_and_there_are_no_aids():
    updates = cracker_referee(online=True).submit(Seat.FIRST, Guess("1111", 0))
    assert (updates[Seat.FIRST].actions, updates[None].actions) == (("guess", "resign"), ())


def test_the_devious_maker_cannot_lie():
    referee = cracker_referee(Mode.DEVIOUS)
    referee.submit(Seat.FIRST, Guess("1111", 0))
    referee.submit(Seat.SECOND, HideCode("2222"))
    referee.submit(Seat.FIRST, Guess("2222", 1))
    assert reason_for(referee, Seat.SECOND, HideCode("1333")) is Reason.ILLEGAL
    assert referee.submit(Seat.SECOND, HideCode("3333"))[None].shown.marks == ((0, 0), (0, 0))


def test_pencil_marks_are_the_breakers_own():
    updates = cracker_referee().submit(Seat.FIRST, Pencil(0, "1", True))
    assert [bool(update.pencil) for update in updates.values()] == [True, False, False]


def test_taking_back_a_giving_up_is_assistance():
    referee = cracker_referee()
    referee.submit(Seat.FIRST, Resign())
    assert referee.submit(Seat.FIRST, TakeBack())[None].assisted


def test_marks_given_by_hand_end_nothing_until_they_are_checked():
    referee = CrackerReferee(SavedCracker(game=View(), mode=Mode.IN_THE_HEAD))
    referee.submit(Seat.SECOND, Guess("1111", 0))
    update = referee.submit(Seat.FIRST, GiveMarks(((4, 0),)))[None]
    assert (update.shown.outcome, update.shown.code, len(update.events)) == (None, None, 1)
    assert referee.submit(Seat.SECOND, CheckMarks())[None].shown.code == "1111"
