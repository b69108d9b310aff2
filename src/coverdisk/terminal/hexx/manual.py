"""The rules of Hexx, for reading without pictures."""

from coverdisk.client.wording import HEXX_CREDIT, INDEPENDENCE

RULES = (
    (
        "The aim",
        "Pink and blue take turns. Your score is the number of your pieces. Hold more when the "
        "board is full, or leave your opponent with no move. Nothing ever lands on a black hole, "
        "and you cannot pass.",
    ),
    (
        "A move",
        "Duplicate to an empty cell that touches one of your pieces, or jump a piece to an empty "
        "cell two steps away. Every opposing piece that touches the landing cell becomes yours. "
        "Ruling: what lies between the ends of a jump does not matter.",
    ),
    (
        "The cells",
        "Columns run from a to q, and rows count from 1. Columns a, c, e and so on sit half a "
        "cell lower than the rest, so b2 touches b1, b3, a1, a2, c1 and c2. "
        "In a terminal too low for the board it is turned, and its columns run across. "
        "Ruling: the outline of the Classic board and its starting cells are ours.",
    ),
    (
        "Bonuses",
        "Up to 15 cells hide a bonus, which goes off when you land there. Explode makes both "
        "rings around you yours, and empties the landing cell. Implode empties both rings. Line "
        "fill gives you that row in every second column. Collapsing star turns the six cells "
        "around you, and six beyond them, into black holes. Ruling: the shapes of the line and "
        "the star are ours; conversions come first; a bonus goes off once, and sets off no other.",
    ),
    (
        "Surrounded",
        "If you have no move and your opponent has one, you lose, whatever the scores. Under "
        "Hexxagon rules the empty cells count for your opponent, and the higher total wins.",
    ),
    (
        "Other endings",
        "When the board is full the higher score wins, and equal scores are a stalemate. Ruling: "
        "the scores also decide when neither player can move, and after 50 jumps with no bonus.",
    ),
    ("Credit", f"{HEXX_CREDIT} {INDEPENDENCE}"),
)
