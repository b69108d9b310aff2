"""Sentences that the page needs before it has a state, or when it has no connection.

It loads them as `sentences.js`, and fills in their blanks by name.
"""

from coverdisk.client.cracker import words as cracker
from coverdisk.client.hexx import rules as hexx_rules
from coverdisk.client.online import words as online
from coverdisk.hexx import Bonus, Rules
from coverdisk.server.options import MAX_BOARD_FILE_BYTES

_HOW_TO_WIN = {
    Rules.WB_HEXX: "Win with more gems on a full board, or by leaving your rival no move.",
    Rules.HEXXAGON: "Win with more gems. When one has no move, the other gets the empty cells.",
}
_TEXTS = {rule.id: rule.text for rule in hexx_rules.RULES}

SENTENCES = {
    # The connection
    "LOST": "Connection lost. Reconnecting…",
    "DISPLACED": "Open in too many tabs. Reload to play.",
    "UNREACHABLE": "The server cannot be reached. Check your connection, and try again.",
    "HOST_IS_UNREACHABLE": (
        "{name}'s game cannot be reached. They may have closed it or cancelled the invitation, "
        "or you may be on another network."
    ),
    "WILL_BE_SENT": "That is kept, and will be sent when the connection is back.",
    "WILL_BE_SENT_UNSTORED": "That will be sent when the connection is back, if this tab is open.",
    "WAS_NOT_PLAYED": "{move} was not played: the game had moved on by the time that it was sent.",
    "NO_LOOKING": "Earlier moves can be seen once the connection is back.",
    # Seats
    "CONTINUE_ELSEWHERE": online.CONTINUE_ELSEWHERE,
    "SEAT_LINK_WARNING": online.SEAT_LINK_WARNING,
    "OPEN_OR_SCAN": online.OPEN_OR_SCAN,
    "COPIED": online.COPIED,
    "CANNOT_STORE": "This browser can store nothing, so it forgets your seat with this tab.",
    "KEEP_THE_LINK": "Keep this link, to come back by.",
    "SEAT_IS_UNSTORED": "Your seat is not stored",
    "SEAT_LINK_IS_DEAD": "This seat link is cut short, or its seat has a newer one.",
    "SEAT_IS_GONE": "Your seat was offered again, so you are watching. Ask for its new seat link.",
    "REPLACE_SEAT": online.REPLACE_SEAT,
    "HAS_ANOTHER_SEAT": online.HAS_ANOTHER_SEAT,
    "KEPT_UNTIL": "Kept until {day}",
    "KEPT_BY_HOST": online.KEPT_BY_HOST,
    "WAS_OFFERED_AGAIN": online.WAS_OFFERED_AGAIN,
    # Actions
    "CANCEL": online.CANCEL,
    "WILL_CANCEL": online.WILL_CANCEL,
    "FRIEND_WINS": online.FRIEND_WINS,
    "FRIEND_HAS_WON": online.FRIEND_HAS_WON,
    "WILL_BE_GIVEN_UP": online.WILL_BE_GIVEN_UP,
    # Your games
    "LIST_IS_OLD": "The server cannot be reached, so these games may have moved on.",
    "UNKNOWN_GAME": "A game",
    "NOT_ON_SERVER": "This server does not have it now",
    "NO_LONGER_SEATED": "Your seat was offered again",
    "WILL_FORGET": "This browser will forget the game and its seat.",
    # Hexx
    "FILE_IS_TOO_LARGE": (
        f"{{file}} is too large for a board: the limit here is {MAX_BOARD_FILE_BYTES // 1024} KiB."
    ),
    "FILE_IS_UNREADABLE": "{file} could not be read.",
    "CHECK_THE_BOARD": "The board may not be as you meant it. Look at it, and then press Start.",
    "NO_BONUSES": "No bonus will be hidden.",
    "SOME_HIDE_A_BONUS": "Some cells may hide a bonus.",
    **{f"WIN_{rules.value}": text for rules, text in _HOW_TO_WIN.items()},
    **{f"BONUS_{bonus.value}": _TEXTS[bonus.value] for bonus in Bonus},
    # Cracker
    "ALL_FULL": cracker.ALL_FULL,
    "ALREADY_USED": cracker.ALREADY_USED,
    "NO_SUCH_COLOUR": cracker.NO_SUCH_COLOUR,
    "REPEATS_A_GUESS": cracker.CAN_STILL_SUBMIT.format(objection=cracker.REPEATS_A_GUESS),
    "HELD_GUESS": cracker.HELD_GUESS,
}
