"""Small pieces of English, and the credits."""

from collections.abc import Sequence

HEXX_CREDIT = "Hexx is after WB-Hexx by Chris Haynes (1997)."
CRACKER_CREDIT = "Cracker is after Gary Mayhew's Cracker (1991)."
INDEPENDENCE = "An independent remake of two Amiga games, not affiliated with their authors."


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Only a certainty is called 0% or 100%."""
    rounded = round(100 * share)
    return f"{min(max(1, rounded), 99) if 0 < share < 1 else rounded}%"


def listed(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
