"""What playing on a server adds to the client of either game: requests, and who is there."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from coverdisk.client import wording
from coverdisk.client.actions import (
    Action,
    Answer,
    Change,
    FrontEnd,
    Place,
    Question,
    Share,
    unless,
)
from coverdisk.client.online import words
from coverdisk.client.online.addresses import Reach, reach_of
from coverdisk.client.online.hosting import PORTS, port_of
from coverdisk.client.online.presence import Presence, Tone
from coverdisk.client.online.remote import RemoteGame, Status
from coverdisk.protocol.commands import (
    Accept,
    Decline,
    Guess,
    HideCode,
    Play,
    Rematch,
    Resign,
    TakeBack,
)
from coverdisk.protocol.room import Occupant
from coverdisk.protocol.updates import Connection

# The actions that start another game like this one. On a server, that is a rematch.
_PLAY_AGAIN = "new", "yes", "rematch"
_REACHES = {
    Reach.MACHINE: words.REACH_MACHINE,
    Reach.NETWORK: words.REACH_NETWORK,
    Reach.INTERNET: words.REACH_INTERNET,
}


class OnlinePlay:
    """`front_end` gives the one that is attached to the client, if there is one yet."""

    def __init__(self, game: Connection[Any], front_end: Callable[[], FrontEnd | None]) -> None:
        assert isinstance(game, RemoteGame)
        self._game: RemoteGame[Any] = game
        self._front_end = front_end
        self._room, self._moves, self._news = game.room, game.update.moves, ""
        self._link_offered = False
        game.on_presence = self._follow_presence

    @property
    def friend(self) -> Occupant | None:
        """Whoever has the other seat, if there is one."""
        players = self._game.room.players
        return next((each for seat, each in players.items() if seat != self._game.seat), None)

    @property
    def has_free_seat(self) -> bool:
        return bool(self.friend and not self.friend.joined)

    @property
    def is_sending(self) -> bool:
        """Whether the server is about to answer a command."""
        return bool(self._game.unanswered) and self._game.status is Status.CONNECTED

    @property
    def is_connecting(self) -> bool:
        """Whether the first try to connect is under way."""
        return self._game.status is Status.CONNECTING

    @property
    def has_unanswered(self) -> bool:
        return self._game.unanswered is not None

    @property
    def failure(self) -> str:
        """Why the game cannot go on, if it cannot."""
        game = self._game
        return game.trouble if game.status is Status.FAILED and not game.update.over else ""

    @property
    def waits_for_friend(self) -> bool:
        update = self._game.update
        return not (update.over or any(map(update.allows, (Play, Guess, HideCode))))

    @property
    def shares(self) -> list[Share]:
        after = [words.FIRST_TO_JOIN] * self.has_free_seat + [words.WHILE_OPEN] * self._game.hosted
        return [Share(link, (_REACHES[reach_of(link)], *after)) for link in self._game.links]

    @property
    def presence(self) -> Presence:
        return Presence(*self._status(), self._facts())

    def adapt(self, actions: list[Action]) -> list[Action]:
        """A game's own actions as they are on a server, and those that only it has."""
        update, send = self._game.update, self._game.send
        adapted = list(map(self._adapted, actions))
        if update.allows(Accept):
            adapted += [
                Action("accept", "Accept", partial(send, Accept()), Place.PRESENCE, "F2"),
                Action("decline", "Decline", partial(send, Decline()), Place.PRESENCE, "F3"),
            ]
        elif update.over and not any(each.id == "rematch" for each in adapted):
            adapted.append(
                self._adapted(Action("rematch", "Rematch", lambda: None, Place.PRESENCE))
            )
        place = Place.PRESENCE if self.has_free_seat else Place.GAME
        no_link = unless(self._game.links, self._status()[0])
        return [*adapted, Action("link", "Show the link", self._show_link, place, "F4", no_link)]

    def before_leaving(self, leave: Callable[[], object]) -> Question | None:
        game = self._game
        if game.update.over or self.failure:
            return None
        is_timed = getattr(game.update, "clock", None) and not game.hosted
        costs = {
            words.MOVE_IS_UNSENT: game.unanswered,
            words.WILL_STOP_HOSTING: game.hosted,
            words.CLOCK_WILL_RUN: is_timed and game.update.in_progress,
        }
        text = " ".join(cost for cost, applies in costs.items() if applies)
        answers = Answer(wording.KEEP_PLAYING), Answer("Leave", leave, destroys=True)
        return Question("Leave this game?", text, answers) if text else None

    def take_update(self) -> bool:
        """Note what a new state has changed in the room. Returns whether it starts a new game."""
        game, before, moves = self._game, self._room, self._moves
        self._room, self._moves, self._news = game.room, game.update.moves, ""
        if before.round != game.room.round:
            return True
        if not all(each.joined for each in before.players.values()) and not self.has_free_seat:
            self._news = words.HAS_JOINED.format(name=self._name)
        elif (asked := before.request) and asked.seat == game.seat and not game.room.request:
            # A move, or the end of the game, also puts an end to a request.
            unchanged = moves == game.update.moves and game.update.over == (asked.kind == "rematch")
            if unchanged:
                self._news = words.DECLINED[asked.kind].format(name=self._name)
        return False

    def offer_link(self) -> None:
        """Show it as soon as it works, and put it away when somebody has joined."""
        offered, self._link_offered = self._link_offered, self.has_free_seat
        if self.has_free_seat and not offered:
            self._show_link()
        elif offered and not self.has_free_seat and (front_end := self._front_end()):
            front_end.hide_link()

    @property
    def _name(self) -> str:
        return self.friend.name if self.friend and self.friend.joined else "Your friend"

    def _follow_presence(self) -> None:
        if self._game.status is not Status.CONNECTED or not (self.friend and self.friend.connected):
            self._news = ""
        if front_end := self._front_end():
            front_end.show_change(Change.PRESENCE)

    def _show_link(self) -> None:
        if front_end := self._front_end():
            front_end.show_link(self.shares)

    def _adapted(self, action: Action) -> Action:
        update, request = self._game.update, self._game.room.request
        if action.id in _PLAY_AGAIN:
            wanted = Accept if update.over and update.allows(Accept) else Rematch
            refusal = self._status()[0] if update.over else words.REMATCH_WHEN_OVER
            return replace(
                action,
                label="Rematch" if action.id == "new" else action.label,
                run=partial(self._game.send, wanted()),
                refusal=unless(update.allows(wanted), refusal),
                question=None,
            )
        if action.id == "resign":
            resign = partial(self._game.send, Resign())
            answers = Answer(wording.KEEP_PLAYING), Answer("Resign", resign, destroys=True)
            question = Question("Resign?", words.FRIEND_WINS.format(name=self._name), answers)
            refusal = unless(update.allows(Resign), wording.NOT_NOW)
            return Action("resign", "Resign…", resign, refusal=refusal, question=question)
        if action.id == "undo" and update.allows(TakeBack):
            answers = Answer(wording.KEEP_PLAYING), Answer("Ask", action.run)
            text = words.FRIEND_DECIDES.format(name=self._name)
            return replace(action, question=Question("Take back your last move?", text, answers))
        if action.id == "undo" and request and action.refusal:
            return replace(action, refusal=self._status()[0])
        return action

    def _status(self) -> tuple[str, Tone]:
        game, friend, name = self._game, self.friend, self._name
        match game.status:
            case Status.CONNECTING:
                return words.CONNECTING, Tone.ALONE
            case Status.LOST | Status.FAILED if game.update.over and self._is_friends_server:
                return words.HAS_LEFT.format(name=name), Tone.ALONE
            case Status.FAILED:
                return game.trouble, Tone.TROUBLE
            case Status.LOST if game.unanswered:
                return words.MOVE_WILL_BE_SENT, Tone.TROUBLE
            case Status.LOST if self._is_friends_server:
                return words.NO_CONNECTION_TO_HOST.format(name=name), Tone.TROUBLE
            case Status.LOST:
                return words.NO_CONNECTION.format(reason=game.trouble), Tone.TROUBLE
        if self.has_free_seat:
            return words.NOT_JOINED, Tone.ALONE
        if (request := game.room.request) and request.seat != game.seat:
            return words.THEY_ASK[request.kind].format(name=name), Tone.ASKED
        tone = Tone.TOGETHER if friend and friend.connected else Tone.ALONE
        if request:
            return words.YOU_ASKED[request.kind].format(name=name), tone
        usual = words.IS_CONNECTED if tone is Tone.TOGETHER else words.IS_AWAY
        return self._news or usual.format(name=name), tone

    @property
    def _is_friends_server(self) -> bool:
        """Whether the server is likely to be the friend's own, as that of an invitation is."""
        game = self._game
        return not game.hosted and port_of(game.room.link) in PORTS

    def _facts(self) -> tuple[str, ...]:
        room, friend, facts = self._game.room, self.friend, []
        ours = room.players[self._game.seat].wins
        if friend and (ours or friend.wins or room.draws):
            facts.append(words.TALLY.format(ours=ours, name=friend.name, theirs=friend.wins))
        if room.draws:
            facts.append(words.DRAWS.format(draws=room.draws))
        if side := words.SIDES.get(self._game.seat):
            facts.append(side)
        if room.watchers:
            facts.append(words.WATCHERS.format(watchers=room.watchers))
        return (*facts, words.EXPIRES.format(date=date.fromtimestamp(room.expires)))
