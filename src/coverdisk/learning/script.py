"""The words of a lesson, in the tutorial of either game."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Script:
    """The player reads the `rule` and the `task`, and then the `moral` or the `miss`."""

    title: str
    rule: str
    task: str
    moral: str
    miss: str
