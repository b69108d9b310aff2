import pytest

from coverdisk import hexx
from coverdisk.engines.hexx.requests import ChooseMove
from coverdisk.server.fair_queue import FairQueue
from tests.client.fakes import FrontEnd

VIEW = hexx.Game.start(hexx.CLASSIC).view


class Games:
    def __init__(self):
        self.worker, self.served = FrontEnd(), []
        self.queue = FairQueue(self.worker)

    def ask(self, owner, level, *, again=False):
        def done(_):
            self.served.append(owner)
            if again:
                self.ask(owner, level, again=True)

        return self.queue.add(owner, ChooseMove(VIEW, level, 0), done, done)

    def serve(self, moves):
        for _ in range(moves):
            self.worker.answer(None)
        return "".join(self.served)


@pytest.fixture
def games():
    return Games()


def test_an_owners_own_weaker_game_goes_ahead_too(games):
    for level in 8, 8, 5:
        games.ask("A", level)
    games.serve(1)
    assert [request.level for request in games.worker.requests] == [5]


def test_a_weaker_level_waits_for_one_strong_move_at_most(games):
    for owner in "ABC":
        games.ask(owner, 8)
    games.ask("w", 5)
    assert games.serve(4) == "AwBC"


def test_a_level_that_does_not_search_skips_the_queue(games):
    for level in 8, 8, 2:
        games.ask("A", level)
    assert [request.level for request in games.worker.requests] == [8, 2]


def test_many_games_earn_their_owner_no_greater_share(games):
    for owner in "AAAAAAAAb":
        games.ask(owner, 8, again=True)
    assert games.serve(40).count("b") >= 15


def test_a_stream_of_quick_moves_cannot_keep_a_strong_one_waiting_for_ever(games):
    for owner in "ab":
        games.ask(owner, 7, again=True)
    games.ask("S", 8)
    assert "S" in games.serve(130)


def test_a_cancelled_or_failed_move_makes_way(games):
    running, waiting, _, _ = (games.ask(owner, 8) for owner in "ABCD")
    waiting.cancel()
    running.cancel()
    games.worker.fail("it stopped")
    assert (games.serve(1), games.worker.requests) == ("CD", [])
