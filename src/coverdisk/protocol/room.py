"""What a server adds to a game: who is there, the tally, and any request that awaits an answer."""

from typing import Literal

from msgspec import Struct


class Occupant(Struct, frozen=True):
    """Whoever has a seat, or is invited to it. `name` is always fit to show."""

    name: str
    level: int | None
    joined: bool
    connected: bool
    wins: int
    offered_again: bool = False
    """Whether the host has given this seat a new token during this round."""


class Request(Struct, frozen=True):
    seat: str
    kind: Literal["takeback", "rematch"]


class Room(Struct, frozen=True):
    """One link's games. The first is round 1, and each rematch starts another round."""

    id: str
    link: str
    round: int
    expires: int
    """In seconds since 1970."""
    players: dict[str, Occupant]
    """By seat."""
    draws: int
    watchers: int
    request: Request | None
    hosted: bool = False
    """Whether the server is the host's own. It then keeps the game, and `expires` never comes."""
    all_told: bool = False
    """Of a hosted game: whether the result of this round has reached everybody who played it."""
