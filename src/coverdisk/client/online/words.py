"""The sentences of a game with a friend on another machine."""

INVITE = "Invite a friend"
JOIN = "Join a friend"

DUEL_GIST = (
    "A duel: each of you hides a code, and then breaks the other's at your own pace. "
    "Fewer guesses win."
)
SERVER_IS_OPTIONAL = (
    "With no server, this machine serves the game to your local network, while the game is open."
)

CONNECTING = "Connecting…"
NO_CONNECTION = "No connection: {reason}. Trying again…"
NO_CONNECTION_TO_HOST = "No connection to {name}'s game, which may be closed. Trying again…"
MOVE_WILL_BE_SENT = "No connection. Your move will be sent as soon as there is one."
GAME_IS_GONE = "The server no longer has this game: it has expired, or was deleted."
SEAT_IS_UNKNOWN = "The server does not know your seat in this game."
UNREADABLE = "The server sent something that this version of Coverdisk cannot read."
CANNOT_HOST = "Your server did not start. {reason}"
LINK_HAS_MOVED = "Another program has this game's port, so its link is different for now: {link}"

NOT_JOINED = "Waiting for a friend to join."
HAS_JOINED = "{name} has joined."
IS_CONNECTED = "{name} is connected."
IS_AWAY = "{name} is not connected."
HAS_LEFT = "The game is over, and {name} has left."
THEY_ASK = {
    "takeback": "{name} asks to take back a move.",
    "rematch": "{name} asks for a rematch.",
}
YOU_ASKED = {
    "takeback": "You have asked {name} for a take-back.",
    "rematch": "You have asked {name} for a rematch.",
}
DECLINED = {
    "takeback": "{name} declined the take-back.",
    "rematch": "{name} declined the rematch.",
}
TALLY = "You {ours}, {name} {theirs}"
SIDES = {"pink": "You play pink", "blue": "You play blue"}
DRAWS = "{draws} drawn"
WATCHERS = "{watchers} watching"
EXPIRES = "Kept until {date.day} {date:%b}"

STILL_SENDING = "Wait a moment: the server has not answered your last move yet."
SAVED_WHEN_OVER = "A game on a server can be saved once it is over."
REMATCH_WHEN_OVER = "This game is not over. A rematch can follow it."
FRIEND_WINS = "{name} will win."
FRIEND_DECIDES = "{name} will be asked to agree."
WILL_STOP_HOSTING = (
    "This game is served from here, so its link stops working when you leave. Nothing is lost: "
    "resume it from your unfinished games, and your friend can go on at the same link."
)
CLOCK_WILL_RUN = "The clock runs on while you are away."
MOVE_IS_UNSENT = "Your last move has not reached the server, and will be lost."

REACH_MACHINE = "Only this machine can open this link."
REACH_NETWORK = "Anyone on the same network, such as your Wi-Fi, can open this link."
REACH_INTERNET = "Anyone on the internet who has this link can open it."
FIRST_TO_JOIN = "The first to join plays, and any others watch. A browser is all that they need."
WHILE_OPEN = "It works while the game is open here."
SEND_OR_SCAN = "Send this link to your friend, or let them scan the code."
COPY_WAS_ASKED = "The link is copied, if this terminal allows that."
COPIED = "The link is copied."

UNREACHABLE = "Could not reach {server}: {reason}."
NOT_A_SERVER = "{server} answers, but not as a Coverdisk server does."
NOT_AN_ADDRESS = "{text} is not a server's address. One looks like https://games.example.org."
NO_ADDRESS = "Give the server's address, such as https://games.example.org."
AN_ADDRESS = "https://games.example.org"
NO_LINK = "Paste the link that your friend sent."

DELETING_HOSTED = "It is served from here, so it ends for your friend too."
DELETING_SEAT = "You will lose your seat, and your friend is not told."
