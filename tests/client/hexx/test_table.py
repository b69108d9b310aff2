import pytest

from coverdisk import hexx
from coverdisk.client.hexx.table import Table
from coverdisk.client.keeper import Keeper
from coverdisk.engines.hexx.requests import Advice
from coverdisk.hexx import Bonus, Cell, Move, Side
from coverdisk.storage.autosave import stored_games
from coverdisk.storage.hexx_games import Player, SavedHexx
from tests.client.fakes import FrontEnd

COMPUTER = Player(level=2)


@pytest.fixture
def front():
    return FrontEnd()


@pytest.fixture
def keeper(front):
    keeper = Keeper(front.context, "hexx")
    yield keeper
    keeper.close()


@pytest.fixture
def seat(front, keeper):
    def seat(bonuses=None, **saved):
        game = hexx.Game.from_position(hexx.CLASSIC.position, bonuses=bonuses)
        table = Table(front.context, SavedHexx(game=game, **saved), keeper, lambda events: None)
        table.start()
        return table

    return seat


def play(table, moves):
    for move in moves.split():
        table.play(Move.parse(move))


def reply(front, move):
    front.answer(Move.parse(move))
    front.wait()


def written(moves):
    return " ".join(map(str, moves))


def test_undo_and_redo_between_people_go_one_move_at_a_time(seat):
    table = seat()
    play(table, "b7 p7 c7")
    table.undo()
    table.undo()
    assert (written(table.game.moves()), written(table.saved.redo)) == ("b7", "p7 c7")
    table.redo()
    assert written(table.game.moves()) == "b7 p7"
    assert not table.saved.assisted


def test_a_new_move_replaces_those_undone(seat):
    table = seat()
    play(table, "b7 p7")
    table.undo()
    play(table, "p8")
    assert (written(table.game.moves()), table.can_redo) == ("b7 p8", False)


@pytest.mark.parametrize("way_back", [Table.undo, lambda table: table.show(0)])
def test_taking_back_a_bonus_is_assisted_for_good(seat, way_back):
    table = seat({Cell.parse("c7"): Bonus.LINE_FILL})
    play(table, "a7c7")
    way_back(table)
    play(table, "b7")
    table.undo()
    assert table.saved.assisted


def test_only_looking_back_over_a_bonus_is_not(seat):
    table = seat({Cell.parse("c7"): Bonus.IMPLODE})
    play(table, "a7c7")
    table.show(0)
    assert written(table.saved.game.moves()) == "a7c7"
    table.show(1)
    assert not table.saved.assisted


def test_the_computer_replies_after_a_beat(seat, front):
    table = seat(blue=COMPUTER)
    play(table, "b7")
    with pytest.raises(hexx.IllegalMoveError, match="Quartz's turn"):
        play(table, "p7")
    front.answer(Move.parse("p7"))
    assert written(table.game.moves()) == "b7"
    front.wait()
    assert table.message == "Quartz duplicates to p7. Pink to move."


def test_undo_against_the_computer_returns_to_your_turn(seat, front):
    table = seat(blue=COMPUTER)
    play(table, "b7")
    reply(front, "p7")
    table.undo()
    assert (table.game.moves(), table.saved.assisted, front.requests) == ([], True, [])
    table.redo()
    assert written(table.game.moves()) == "b7 p7"


@pytest.mark.parametrize("interrupt", [Table.undo, Table.abandon, Table.pause, Table.resign])
@pytest.mark.parametrize("answered", [False, True])
def test_a_reply_on_its_way_is_dropped(seat, front, interrupt, answered):
    table = seat(blue=COMPUTER)
    play(table, "b7")
    if answered:
        front.answer(Move.parse("p7"))
    interrupt(table)
    assert front.requests == front.delays == []


def test_the_computer_waits_while_you_browse(seat, front):
    table = seat(blue=COMPUTER)
    play(table, "b7")
    reply(front, "p7")
    play(table, "c7")
    table.show(1)
    assert front.requests == []
    table.show(3)
    assert len(front.requests) == 1


def test_playing_on_from_the_computers_turn_lets_it_move(seat, front):
    table = seat(blue=COMPUTER)
    play(table, "b7")
    reply(front, "p7")
    table.show(1)
    table.play_on()
    reply(front, "p8")
    assert (written(table.game.moves()), table.saved.assisted) == ("b7 p8", True)


def test_a_seed_fixes_what_the_computer_is_asked(seat, front):
    def first_request(seed):
        table = seat(pink=COMPUTER, seed=seed)
        (request,) = front.requests
        table.pause()
        return request

    assert first_request(5) == first_request(5) != first_request(None)


def test_a_hint_says_why_and_marks_the_game(seat, front):
    table = seat(blue=COMPUTER)
    table.ask_for_hint()
    front.answer(Advice(Move.parse("b7"), 0.5))
    assert (str(table.hint), table.saved.assisted) == ("b7", True)
    assert "adds a piece, and leaves nothing open" in table.message


@pytest.mark.parametrize(("chance", "assisted"), [(0.99, False), (0.01, False), (0.6, True)])
def test_playing_out_is_assisted_unless_the_game_was_decided(seat, front, chance, assisted):
    table = seat()
    table.play_out()
    front.answer(Advice(Move.parse("b7"), chance))
    front.wait()
    assert (written(table.game.moves()), table.saved.assisted) == ("b7", assisted)
    assert len(front.requests) == 1


def test_resigning_loses_and_can_be_undone(seat):
    table = seat()
    play(table, "b7")
    table.resign()
    assert (table.winner, table.message) == (Side.PINK, "Pink wins: Blue resigned.")
    table.undo()
    assert (table.live, written(table.game.moves())) == (True, "b7")


@pytest.mark.parametrize(("last_act", "offered"), [(Table.pause, True), (Table.abandon, False)])
def test_every_move_is_autosaved_until_quit(seat, keeper, last_act, offered):
    table = seat()
    play(table, "b7 p7")
    last_act(table)
    keeper.close()
    saved = next((game.load() for game in stored_games()), None)
    assert (saved and written(saved.game.moves())) == ("b7 p7" if offered else None)


def test_play_goes_on_when_the_autosave_fails_and_says_so_once(seat, front, home):
    (home / "autosaves").write_text("a file where the folder should be")
    table = seat()
    play(table, "b7 p7 c7")
    (notice,) = front.notices
    assert "Play goes on" in notice
    assert len(table.game.moves()) == 3
