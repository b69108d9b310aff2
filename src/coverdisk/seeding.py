"""Random draws that are the same on every machine and in every release.

The standard library's generators may change between versions; SHA-256 will not.
"""

import os
from hashlib import sha256
from itertools import count


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


def fresh_id() -> str:
    """What tells one game from another in the records."""
    return os.urandom(8).hex()


class Dice:
    """A stream of draws, named by what they are for and by a seed."""

    def __init__(self, purpose: str, seed: int) -> None:
        self._name = f"{purpose}:{seed}"
        self._counter = count()

    def below(self, limit: int) -> int:
        # With 256 bits to divide, the bias of the remainder is far too small to matter.
        digest = sha256(f"{self._name}:{next(self._counter)}".encode()).digest()
        return int.from_bytes(digest) % limit

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)
