"""A challenge: a code and its rules as a short text, from which a glance learns nothing.

It is scrambled, not encrypted. docs/reference/formats.md gives the layout.
"""

import re
from dataclasses import dataclass
from hashlib import sha256

from coverdisk.cracker import Code, Game, Size
from coverdisk.errors import BadInputError

VERSION = 1
_PREFIX = "CRACK"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = r"[\W_]{0,3}([0-9A-Z]{4})"
_WRITTEN = re.compile(rf"(?:\b{_PREFIX}|^){_GROUP * 3}(?![0-9A-Z])")
LONGEST_TEXT = 2000
# The bits of the version, pegs, colours, guesses, repeats, hard mode and the code's digits.
_WIDTHS = 2, 3, 4, 5, 1, 1, 20
_BODY_BITS, _CHECK_BITS = sum(_WIDTHS), 24


@dataclass(frozen=True, slots=True)
class Challenge:
    game: Game
    hard: bool = False

    def __str__(self) -> str:
        size, body = self.game.size, 0
        digits = int(str(self.game.code))
        fields = VERSION, size.pegs, size.colours, size.guesses, size.repeats, self.hard, digits
        for value, width in zip(fields, _WIDTHS, strict=True):
            body = body << width | value
        check = _digest(body, _CHECK_BITS)
        number = check << _BODY_BITS | body ^ _digest(check, _BODY_BITS)
        text = "".join(_ALPHABET[number >> shift & 31] for shift in range(55, -1, -5))
        return "-".join([_PREFIX, text[:4], text[4:8], text[8:]])

    @staticmethod
    def parse(text: str) -> "Challenge":
        """Find one in `text`, which may be the whole message that it came in."""
        if len(text) > LONGEST_TEXT:
            raise BadInputError(
                f"that is over {LONGEST_TEXT:,} characters: give the challenge alone"
            )
        found = ["".join(groups) for groups in _WRITTEN.findall(text.strip().upper())]
        if not found:
            raise BadInputError(f"that is not a challenge: one looks like {_PREFIX}-7K2M-Q9XD-4TBA")
        for letters in found:
            if (body := _unscramble(letters.translate(_LOOKALIKES))) is not None:
                return _unpack(body)
        raise BadInputError("that challenge has a wrong letter or digit: copy it again")


def _digest(number: int, bits: int) -> int:
    return int.from_bytes(sha256(f"cracker-challenge:{number}".encode()).digest()) % (1 << bits)


def _unscramble(letters: str) -> int | None:
    if not set(letters) <= set(_ALPHABET):
        return None
    number = sum(_ALPHABET.index(letter) << 5 * n for n, letter in enumerate(reversed(letters)))
    check, scrambled = divmod(number, 1 << _BODY_BITS)
    body = scrambled ^ _digest(check, _BODY_BITS)
    return body if _digest(body, _CHECK_BITS) == check else None


def _unpack(body: int) -> Challenge:
    fields = []
    for width in reversed(_WIDTHS):
        body, value = divmod(body, 1 << width)
        fields.append(value)
    digits, hard, repeats, guesses, colours, pegs, version = fields
    if version != VERSION:
        raise BadInputError("that challenge comes from a newer version of Coverdisk")
    size = Size(pegs=pegs, colours=colours, guesses=guesses, repeats=bool(repeats))
    return Challenge(Game.from_code(Code.parse(f"{digits:0{pegs}}"), size=size), bool(hard))
