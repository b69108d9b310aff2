"""Seeded games in which the players' messages are mutated, repeated, delayed and sent by others."""

import json
import random

import msgspec
import pytest

from coverdisk.protocol.cracker import CrackerUpdate
from coverdisk.protocol.hexx import HexxUpdate
from coverdisk.protocol.replay import Replayer

STEPS = 300
ODD_VALUES = [None, True, -1, 0, 1, 2**70, 1.5, "", " ", "\0", "\ud800", "é" * 999, "a1", [], {}]
REASONS = {"bad-message", "bad-token", "not-allowed", "stale", "illegal"}


def honest_message(chance, state):
    actions = state["actions"] or ["accept"]
    rare = {"resign": 1, "takeback": 5, "rematch": 5}
    action = chance.choices(actions, [rare.get(each, 40) for each in actions])[0]
    code = "".join(chance.choices("12", k=3))
    legal = state["shown"].get("legal") or [""]
    keys = {"move": chance.choice(legal), "code": code, "guess": code}
    return {"do": action, "moves": state["moves"]} | (
        {action: keys[action]} if action in keys else {}
    )


def mutated(chance, message):
    text, key = json.dumps(message), chance.choice([*message, "to", "split", "token"])
    cut = chance.randrange(len(text))
    return chance.choice(
        [
            json.dumps(message | {key: chance.choice(ODD_VALUES)}),
            json.dumps({name: value for name, value in message.items() if name != key}),
            json.dumps(
                message | {"do": chance.choice(["look", "redo", "assist", "guess", "move"])}
            ),
            json.dumps(chance.choice([[message], *ODD_VALUES])),
            text[:cut],
            text[:cut] + chance.choice('{}[]",:\\0a') + text[cut + 1 :],
        ]
    )


def check_hexx(heard):
    update = msgspec.json.decode(heard, type=HexxUpdate)
    assert str(Replayer().plies_of(update)[-1].position) == update.shown.position
    assert update.moves == len(update.line)


def check_duel(heard):
    update = msgspec.json.decode(heard, type=CrackerUpdate)
    if not update.over:
        others = [player for seat, player in update.duel.players.items() if seat is not update.seat]
        assert not any(player.code or player.guesses for player in others)
        assert not update.shown.code or (update.seat and update.view.outcome)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("wanted", "check"),
    [
        ({"game": "hexx", "board_text": "P......\n.......\n......B"}, check_hexx),
        ({"game": "cracker", "pegs": 3, "colours": 2, "guesses": 4}, check_duel),
    ],
    ids=["hexx", "duel"],
)
def test_a_message_changes_the_game_for_everybody_or_for_nobody(
    server, monkeypatch, wanted, check, seed
):
    monkeypatch.setattr("coverdisk.server.sockets.MESSAGES_PER_SECOND", 100_000)
    chance, (ada, bo) = random.Random(seed), server.pair(**wanted)
    everybody, earlier, outcomes = [ada, bo, server.watch(ada.id)], [], set()
    for _ in range(STEPS):
        sender = chance.choice([ada, bo])
        earlier.append(message := honest_message(chance, sender.state))
        match chance.randrange(6):
            case 0 | 1:
                message = mutated(chance, message)
            case 2:
                sender, message = chance.choice(everybody), chance.choice(earlier[-8:])
        before = sender.state
        sender.send(message)
        reply, others = sender.hear(), [player for player in everybody if player is not sender]
        outcomes.add(reply.get("reason", reply["type"]))
        told = [player.catch_up() for player in others]
        if reply["type"] != "state":
            assert told == [[], []]
            continue
        sent = json.loads(message) if isinstance(message, str) else message
        assert sent["do"] in before["actions"]
        assert sent["do"] not in ("move", "guess") or sent["moves"] == before["moves"]
        assert [[state["room"] for state in each] for each in told] == [[reply["room"]]] * 2
        for player in everybody:
            check(json.dumps(player.state))
    assert {"state", "bad-message", "not-allowed"} < outcomes <= {"state", "position", *REASONS}
    heard = "".join(text for player in everybody for text in player.heard)
    assert not [
        word for word in (ada.seated["token"], bo.seated["token"], '"seed"') if word in heard
    ]
    server.start()
    for player in ada, bo:
        again = server.sit(player.seated).state
        assert all(again[key] == player.state[key] for key in ("seat", "shown", "actions", "moves"))


@pytest.mark.parametrize("seed", range(3))
def test_moves_sent_all_at_once_and_in_any_order_only_ever_make_the_same_game(
    server, monkeypatch, seed
):
    monkeypatch.setattr("coverdisk.server.sockets.MESSAGES_PER_SECOND", 100_000)
    chance, (ada, bo) = random.Random(seed), server.pair(bonuses=0)
    line = ["b7", "p7", "b7d7", "p7n7", "e7", "m7"]
    sockets = [ada, bo, server.sit(ada.seated), server.sit(bo.seated)]
    messages = [{"do": "move", "move": move, "moves": number} for number, move in enumerate(line)]
    sends = [(socket, message) for socket in sockets for message in messages]
    for _ in line:
        for socket, message in chance.sample(sends, len(sends)):
            socket.send(message)
        for socket in sockets:
            socket.catch_up()
    for socket in sockets:
        socket.catch_up()
        states = [m for m in map(json.loads, socket.heard) if m["type"] == "state"]
        assert [state["line"] for state in states] == [line[:n] for n in range(len(line) + 1)]


def test_games_that_differ_only_in_their_bonuses_or_code_send_the_same(server):
    def heard(**wanted):
        seated = server.start_game(**wanted)
        player = server.sit(seated, guide=True, file=True)
        player.do("look", moves=0)
        told = json.dumps([seated["state"], server.get(player.path).body, player.heard])
        return told.replace(seated["id"], "").replace(str(player.room["expires"]), "")

    for wanted in {"game": "hexx"}, {"game": "cracker", "opponent": "computer"}:
        assert heard(**wanted, seed=1) == heard(**wanted, seed=1)
    ended = [server.sit(server.start_game(seed=1)) for _ in range(2)]
    assert all(player.do("resign")["over"] for player in ended)
    first, second = (server.get(f"{player.path}/file").body["bonuses"] for player in ended)
    assert first != second
