"""The rules of Cracker, for reading without pictures."""

from coverdisk.client.cracker.words import Peg
from coverdisk.client.wording import CRACKER_CREDIT, INDEPENDENCE

RULES = (
    (
        "The aim",
        "The codemaker hides a stack of marbles, in which any colour may repeat. The codebreaker "
        "wins by guessing it before the guesses run out. The original has 4 marbles, 5 colours "
        "and 10 guesses. Ruling: the computer makes the code, unless you choose otherwise.",
    ),
    (
        "The marks",
        f"A guess earns a mark for each marble. Red: {Peg.RED.value.lower()}. "
        f"White: {Peg.WHITE.value.lower()}. Cross: {Peg.CROSS.value.lower()}. Where a mark stands "
        "says nothing about which marble earned it. Ruling: a colour guessed more often than the "
        "code has it earns crosses for the surplus.",
    ),
    ("Credit", f"{CRACKER_CREDIT} {INDEPENDENCE}"),
)
