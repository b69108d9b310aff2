"""A whole game of each kind against a bot. At each screen it yields the screen's name."""

from collections.abc import Iterator
from contextlib import closing

from tests.page.moves import fitting_guess, greedy_move
from tests.page.network import Bot, Server
from tools.other_browsers.visitor import Visitor

# Every cell that can hide a bonus does, so one is sure to be found.
_MINEFIELD = "name: Minefield\nbonuses: 15\nP........\n.........\n........B"
_LONGEST_GAME = 60


def tour(visitor: Visitor, server: Server) -> Iterator[str]:
    for leg in _inviting, _hexx, _duel:
        yield from leg(visitor, server)
    visitor.go(server.url)
    visitor.find("Your games")
    visitor.read("Kept until")
    yield "front-with-games"


def _inviting(visitor: Visitor, server: Server) -> Iterator[str]:
    visitor.go(server.url)
    visitor.find("Daily code")
    yield "front"
    visitor.press("Invite a friend")
    visitor.give_name("Bo")
    yield "set-up"
    visitor.press("Start")
    visitor.find("Copy")
    yield "share"
    visitor.press("Close")
    visitor.play("b7")
    visitor.find("b7, pink")
    yield "hexx-waiting"

    visitor.go(server.url)
    visitor.press("Play alone", "Start")
    visitor.await_turn()
    visitor.guess("1123", 1)
    yield "cracker"


def _hexx(visitor: Visitor, server: Server) -> Iterator[str]:
    wanted = {"game": "hexx", "name": "Ada", "seat": "blue", "board_text": _MINEFIELD}
    seated = server.ask("games", wanted)
    with closing(Bot(server, seated["id"], seated["token"])) as ada:
        visitor.go(ada.link)
        visitor.find("Join")
        yield "invitation"
        visitor.press("Join")
        visitor.await_turn()
        yield "hexx"
        while not (state := ada.refresh())["over"] and state["moves"] < _LONGEST_GAME:
            move = greedy_move(state["shown"]["position"])
            if state["moves"] % 2:
                ada.play(move)
            else:
                visitor.await_turn()
                visitor.play(move)
            _await_line(visitor, ada, [*state["line"], move])
            if not state["found"] and ada.refresh()["found"]:
                visitor.read("BONUS HEXAGON!")
                yield "hexx-bonus"
        assert state["found"], "No bonus was found."
        if not state["over"]:
            ada.send("resign")
        visitor.find("Rematch")
        yield "hexx-over"


def _await_line(visitor: Visitor, bot: Bot, line: list[str]) -> None:
    visitor.until(lambda: bot.refresh()["line"] == line, f"The move {line[-1]}")


def _duel(visitor: Visitor, server: Server) -> Iterator[str]:
    visitor.go(server.url)
    visitor.press("Duel a friend", "Start")
    visitor.find("Copy")
    seated = server.ask(f"games/{visitor.game_id}/join", {"name": "Ada"})
    with closing(Bot(server, seated["id"], seated["token"])) as ada:
        visitor.choose_marbles("2251")
        yield "duel-hiding"
        visitor.press("Hide this code")
        ada.send("code", code="3514")
        visitor.until(lambda: "guess" in ada.refresh()["actions"], "The visitor's code")
        for number, guess in enumerate(("1123", "4425", "3514"), start=1):
            ada.guess(fitting_guess(ada.state["shown"]))
            visitor.await_turn()
            visitor.guess(guess, number)
            if number == 2:
                yield "duel"
        while not ada.refresh()["over"]:
            ada.guess(fitting_guess(ada.state["shown"]))
        assert ada.state["duel"]["players"]["first"]["guesses"] == ["1123", "4425", "3514"]
        visitor.read("You win!")
        yield "duel-over"
