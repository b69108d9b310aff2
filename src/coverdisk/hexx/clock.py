"""A chess clock, as a value. Whoever holds one measures the time."""

from __future__ import annotations

from dataclasses import dataclass, replace

from coverdisk.hexx.errors import SetupError
from coverdisk.hexx.position import Side

SECONDS_RANGE = range(1, 30 * 24 * 3600 + 1)
INCREMENT_RANGE = range(7 * 24 * 3600 + 1)


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each side starts with `seconds`, and gains `increment` seconds with each timed move."""

    seconds: int
    increment: int = 0

    def __post_init__(self) -> None:
        limits = (
            ("a side's time", self.seconds, SECONDS_RANGE),
            ("an increment", self.increment, INCREMENT_RANGE),
        )
        for name, value, allowed in limits:
            if value not in allowed:
                raise SetupError(f"{name} is {allowed[0]} to {allowed[-1]:,} seconds, not {value}")


@dataclass(frozen=True, slots=True)
class Clock:
    """`pink` and `blue` are the seconds that each has left."""

    control: TimeControl
    pink: float
    blue: float

    @staticmethod
    def start(control: TimeControl) -> Clock:
        return Clock(control, control.seconds, control.seconds)

    def left(self, side: Side) -> float:
        return self.pink if side is Side.PINK else self.blue

    @property
    def flagged(self) -> Side | None:
        """The side whose time has run out."""
        return next((side for side in Side if self.left(side) <= 0), None)

    def charged(self, side: Side, seconds: float) -> Clock:
        return self._with(side, self.left(side) - max(0.0, seconds))

    def incremented(self, side: Side) -> Clock:
        return self._with(side, self.left(side) + self.control.increment)

    def _with(self, side: Side, seconds: float) -> Clock:
        left = max(0.0, round(seconds, 3))
        return replace(self, pink=left) if side is Side.PINK else replace(self, blue=left)
