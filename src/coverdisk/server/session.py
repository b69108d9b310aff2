"""All that is stored about one link: its people, its present game, its tally and any request.

A session is a value. Each change gives a new one, which counts only once it has been stored.
"""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from hashlib import sha256
from time import time
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from coverdisk.client import wording
from coverdisk.protocol.commands import (
    Accept,
    Cancel,
    Command,
    Decline,
    Guess,
    HideCode,
    Play,
    Reason,
    RefusedError,
    Rematch,
    TakeBack,
    Withdraw,
    name_of,
)
from coverdisk.protocol.online import ID_LENGTH, NewCracker, NewHexx
from coverdisk.protocol.room import Request
from coverdisk.saved.hexx import SavedHexx
from coverdisk.server import words
from coverdisk.server.database import Row
from coverdisk.server.errors import ConflictError
from coverdisk.server.games.base import HostedGame, Now
from coverdisk.server.games.cracker import HostedCracker
from coverdisk.server.games.hexx import HostedHexx
from coverdisk.server.options import KEEP_SECONDS
from coverdisk.storage import files

# No letter or digit here is easily mistaken for another.
_ID_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_TURNS = frozenset({name_of(Play), name_of(HideCode), name_of(Guess)})
_ANSWERS = Accept, Decline, Withdraw


class Member(Struct, frozen=True):
    """A person or a level. A member keeps their token and their wins when the sides are swapped."""

    seat: str
    name: str = ""
    token_digest: str | None = None
    wins: int = 0
    """In the rounds before this one."""
    has_result: bool = False
    offered_again: bool = False
    """These two are of the present round."""


class Facts(Struct, frozen=True):
    """The part of a session that is not in its saved game. The first member is the host."""

    id: str
    members: tuple[Member, ...]
    round: int = 1
    draws: int = 0
    request: Request | None = None
    clock_read_at: float | None = None


@dataclass(frozen=True, slots=True)
class Session:
    facts: Facts
    game: HostedGame
    expires: int
    notice: str = ""
    """What has just happened, if the game's own message will not say."""

    @staticmethod
    def start(wanted: NewHexx | NewCracker, token: str, now: Now) -> Session:
        """Raises `BadInputError`."""
        game: HostedGame
        if isinstance(wanted, NewHexx):
            game, seat = HostedHexx.start(wanted, now)
        else:
            game, seat = HostedCracker.start(wanted)
        others = (Member(other) for other in game.seats if other != seat)
        room_id = "".join(secrets.choice(_ID_ALPHABET) for _ in range(ID_LENGTH))
        return _fresh(Facts(room_id, (Member(seat, wanted.name, digest_of(token)), *others)), game)

    @staticmethod
    def from_row(row: Row, now: Now) -> Session:
        """Raises `ValueError` if the row is damaged."""
        facts = msgspec.json.decode(row.room, type=Facts)
        saved = files.from_json(msgspec.json.decode(row.game, type=dict))
        game: HostedGame
        if isinstance(saved, SavedHexx):
            game = HostedHexx(saved, now, facts.clock_read_at)
        else:
            game = HostedCracker(saved, facts.members[0].name)
        if facts.request and facts.request.kind == "takeback":
            game = game.after(facts.request.seat, TakeBack())
        return Session(facts, game, row.expires)

    def to_row(self, now: Now) -> Row:
        facts, left = self.facts, self.game.seconds_to_flag
        flag_falls = None if left is None else now() + left
        return Row(facts.id, self.expires, flag_falls, msgspec.json.encode(facts), self.game.file())

    def member_with(self, token: str) -> int | None:
        digest, members = digest_of(token), enumerate(self.facts.members)
        return next((number for number, each in members if each.token_digest == digest), None)

    def seat_of(self, member: int | None) -> str | None:
        return None if member is None else self.facts.members[member].seat

    def has_joined(self, member: Member) -> bool:
        return bool(member.token_digest or self.game.level_of(member.seat))

    @property
    def free_seat(self) -> str | None:
        guest = self.facts.members[-1]
        return None if self.has_joined(guest) or self.game.over else guest.seat

    @property
    def all_told(self) -> bool:
        """Whether the game is over, and every person who played it has been given the result."""
        people = (member for member in self.facts.members if member.token_digest)
        return self.game.over and all(member.has_result for member in people)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.game.seats if _TURNS & set(self.game.actions_of(seat)))

    def wins_of(self, member: Member) -> int:
        return member.wins + (self.result_for(member.seat) == "won")

    @property
    def draws(self) -> int:
        return self.facts.draws + (self.game.over and self.game.winner is None)

    def result_for(self, seat: str | None) -> Literal["won", "lost", "drawn"] | None:
        if not (seat and self.game.decided):
            return None
        return "won" if self.game.winner == seat else "lost" if self.game.winner else "drawn"

    def actions_of(self, seat: str | None) -> tuple[str, ...]:
        if not seat:
            return ()
        actions, request = self.game.actions_of(seat), self.facts.request
        if not self.has_joined(self.facts.members[-1]):
            return (*(action for action in actions if action != name_of(TakeBack)), name_of(Cancel))
        if not self.game.offers_rematch:
            return actions
        others: tuple[type[Command], ...] = (Rematch,)
        if request:
            others = (Withdraw,) if request.seat == seat else (Rematch, Accept, Decline)
        return (*actions, *map(name_of, others))

    def require(self, seat: str | None, command: Command) -> str:
        """The seat, if it may send this command. Raises `RefusedError`."""
        if not seat or name_of(type(command)) not in self.actions_of(seat):
            raise RefusedError(Reason.NOT_ALLOWED, self._why_not(seat, command))
        return seat

    def joined_by(self, name: str, token: str) -> Session:
        if not (seat := self.free_seat):
            raise ConflictError(words.NO_FREE_SEAT)
        game = self.game.joined_by(seat, name)
        facts = self._with_member(1, Member(seat, name, digest_of(token)))
        return _fresh(facts, game, words.JOINED.format(name=game.names[seat]))

    def offered_again(self, token: str) -> Session:
        """With `token` for the guest's seat, in place of the one that it had."""
        (host, guest), names = self.facts.members, self.game.names
        guest = replace(guest, token_digest=digest_of(token), offered_again=True)
        notice = words.OFFERED_AGAIN.format(host=names[host.seat], guest=names[guest.seat])
        return _fresh(self._with_member(1, guest), self.game, notice)

    def with_result_told(self, member: int) -> Session:
        facts = self._with_member(member, replace(self.facts.members[member], has_result=True))
        return self if facts == self.facts else Session(facts, self.game, self.expires)

    def after(self, seat: str | None, command: Command) -> Session:
        """Raises `RefusedError`."""
        seat = self.require(seat, command)
        facts, game, request, notice = self.facts, self.game, self.facts.request, ""
        if request and isinstance(command, Decline | Withdraw):
            told = words.DECLINED if isinstance(command, Decline) else words.WITHDRAWN
            notice = told[request.kind].format(name=game.names[seat])
        if not (game.decided and isinstance(command, (Rematch, *_ANSWERS))):
            return self._with_game(game.after(seat, command), notice)
        if notice:
            return _fresh(replace(facts, request=None), game, notice)
        alone = len(game.seats) == 1 or not all(member.token_digest for member in facts.members)
        if request or alone:
            return self._next_round()
        return _fresh(replace(facts, request=Request(seat, "rematch")), game)

    def after_waiting(self) -> Session:
        return self._with_game(self.game.after_waiting())

    def _with_member(self, number: int, member: Member) -> Facts:
        members = self.facts.members
        return replace(self.facts, members=(*members[:number], member, *members[number + 1 :]))

    def _with_game(self, game: HostedGame, notice: str = "") -> Session:
        undone = self.game.moves - game.moves
        request = Request(game.asking, "takeback") if game.asking else None
        if self.game.decided:  # The loser of a duel may guess on while a rematch awaits its answer.
            request = self.facts.request
        notice = words.TAKEN_BACK.get(undone, notice)
        return _fresh(replace(self.facts, request=request), game, notice)

    def _next_round(self) -> Session:
        facts, (game, seats) = self.facts, self.game.rematch()
        members = (
            Member(seats[m.seat], m.name, m.token_digest, self.wins_of(m)) for m in facts.members
        )
        return _fresh(Facts(facts.id, tuple(members), facts.round + 1, self.draws), game)

    def _why_not(self, seat: str | None, command: Command) -> str:
        if not seat:
            return words.ONLY_WATCHING
        if self.game.over and not isinstance(command, (Rematch, *_ANSWERS)):
            return words.GAME_IS_OVER
        early = isinstance(command, Play) and isinstance(self.game, HostedHexx)
        return words.NOT_YOUR_TURN if early else wording.NOT_NOW


def digest_of(token: str) -> str:
    """Only this is stored or compared, so neither the disk nor a timing gives a token away."""
    return sha256(token.encode()).hexdigest()


def _fresh(facts: Facts, game: HostedGame, notice: str = "") -> Session:
    """Any change puts off the expiry."""
    facts = replace(facts, clock_read_at=game.clock_read_at)
    return Session(facts, game, int(time()) + KEEP_SECONDS, notice)
