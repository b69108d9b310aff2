"""Each request, command and answer of a game is lost in turn, and nothing is lost or doubled."""

import json
from itertools import count

import pytest

from coverdisk.network.threaded import ThreadedNetwork
from tests.friends import classic, duel, games_of

# Who does what. A rematch is accepted last, so that the first game's result has to survive it.
SCRIPTS = {
    "hexx": (classic, "A b7, B p7, A undo, B accept, A b8, B resign, B rematch, A accept"),
    "duel": (duel, "A 1234, B 5555, A 5555, B 1111, B 1234, A rematch, B accept"),
}


class Loss:
    """Counts all that passes, and loses one message with the connection that carried it."""

    def __init__(self, number):
        self._left, self.happened = number, False

    def strikes(self):
        self._left -= 1
        self.happened |= self._left == -1
        return self._left == -1

    def network(self, deliver):
        return LossyNetwork(deliver, self)


class LossyNetwork(ThreadedNetwork):
    def __init__(self, deliver, loss):
        super().__init__(deliver)
        self.loss = loss

    def fetch(self, url, body, on_reply, on_failure):
        def reply(*answer):
            on_failure("it was lost") if self.loss.strikes() else on_reply(*answer)

        if self.loss.strikes():
            return super().fetch(
                url.partition("/api")[0], None, lambda *_: on_failure("lost"), print
            )
        return super().fetch(url, body, reply, on_failure)

    def connect(self, url, listener):
        return LossySocket(self, url, listener)


class LossySocket:
    def __init__(self, network, url, listener):
        self._network, self._url, self._listener = network, url, listener
        self.on_open, self.on_lost = listener.on_open, listener.on_lost
        self.on_missing = listener.on_missing
        self._socket = ThreadedNetwork.connect(network, url, self)

    def send(self, text):
        self._pass(self._socket.send, text)

    def on_message(self, text):
        if json.loads(text)["type"] == "state":  # News of who is there comes in no fixed order.
            self._pass(self._listener.on_message, text)
        else:
            self._listener.on_message(text)

    def cancel(self):
        self._socket.cancel()

    def _pass(self, deliver, text):
        if not self._network.loss.strikes():
            return deliver(text)
        self._socket.cancel()
        self._socket = ThreadedNetwork.connect(self._network, self._url, self)
        return self._listener.on_lost("it was lost")


def seen_by(player):
    update = player.update
    marks = getattr(update, "duel", None) and [each.marks for each in update.duel.players.values()]
    return update.room.round, update.over, marks or update.moves


def play_through(ada, bo, server, game, script):
    """A person tries again after an error, and never repeats what the game has taken."""
    while ada.invite(game(), server.url) is None and not ada.client:
        assert "lost" in str(ada.error)
    ada.until(lambda: ada.link)
    link = ada.link
    while bo.join(link) or not bo.client:
        assert "lost" in str(bo.error)
    for step in script.split(", "):
        player, what = {"A": ada, "B": bo}[step[0]], step[2:]
        wanted = {"undo": "takeback"}.get(what, what)
        if any(map(str.isdigit, what)):
            player.until(lambda: {"move", "code", "guess"} & set(player.update.actions), ada, bo)  # noqa: B023
            player.play(what)
        else:
            player.until(lambda: wanted in player.update.actions, ada, bo)  # noqa: B023
            player.do(what)
        player.settle()
        player.until(lambda: seen_by(ada) == seen_by(bo), ada, bo)
    ada.until(lambda: ada.update.room.round == bo.update.room.round == 2, bo)


def outcome_for(player):
    games, room = games_of(player), player.update.room
    results = [(game["moves"], game["result"], game["winner"]) for game in games["finished"]]
    wins = {each.name: each.wins for each in room.players.values()}
    return len(games["unfinished"]), results, wins, player.update.moves, player.notices


@pytest.mark.parametrize("loser", ["Ada", "Bo"])
@pytest.mark.parametrize("kind", SCRIPTS)
def test_whichever_message_is_lost_the_games_come_out_the_same(friend, server, kind, loser):
    outcomes = []
    for number in count():
        loss = Loss(number)
        ada, bo = (
            friend(name, network=loss.network if name == loser else ThreadedNetwork)
            for name in ("Ada", "Bo")
        )
        play_through(ada, bo, server, *SCRIPTS[kind])
        outcomes.append([outcome_for(ada), outcome_for(bo)])
        for player in ada, bo:
            player.close()
        if not loss.happened:
            break
    unfinished, results, wins, *_ = outcomes[-1][0]
    assert (unfinished, len(results), wins) == (1, 1, {"Ada": 1, "Bo": 0})
    assert len(outcomes) > 12
    assert outcomes == [outcomes[-1]] * len(outcomes)
    assert server.games == len(outcomes)
