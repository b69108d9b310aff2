"""What the server says, besides the sentences of each game."""

HEXX_TITLE = "Hexx on {board}"
DUEL_TITLE = "A Cracker duel"
CRACKER_TITLE = "Cracker"
DAILY_TITLE = "Cracker's daily code"

JOINED = "{name} has joined."
ASKS = {"takeback": "{name} asks to take back a move.", "rematch": "{name} asks for a rematch."}
DECLINED = {"takeback": "{name} declined the take-back.", "rematch": "{name} declined a rematch."}
TAKEN_BACK = "A move was taken back."

NO_SUCH_GAME = "There is no such game. Check the link: a game is kept {days} days after a move."
NO_SUCH_ROUND = "This game has had no such round."
NO_SUCH_PAGE = "There is nothing at this address."
NO_FREE_SEAT = "This game has no free seat. You can still watch it."
NOT_OVER = "This game is not over, and its file would give its secrets away."
DAMAGED = "This game is stored in a form that the server cannot read."
DISK_FULL = "The server's disk is full, so nothing has changed. Try again later."
DISK_FAULT = "The server cannot use its disk, so nothing has changed. Try again later."
FAULT = "The server met a fault, which is noted in its log."
SERVER_FULL = "This server holds as many games as it can. Try again another day."
TOO_MANY_GAMES = "One address may start {games} an hour. Try again in {wait}."
TOO_MANY_REQUESTS = "This address is making too many requests. Try again in a moment."
TOO_MANY_SOCKETS = "The server has as many connections as it can take. Try again later."
TOO_MANY_OF_YOURS = "One address may hold {sockets} connections. Close some, and try again."
TOO_MANY_WATCHERS = "This game already has {watchers} watchers, which is the most."
TOO_LARGE = "The body of a request may be 64 KiB at most."
TOO_SLOW = "The body of the request did not arrive in time."
NOT_A_SOCKET = "This address is for a WebSocket."
WRONG_METHOD = "This address does not take that method."
WRONG_HOST = (
    "This server does not answer to the name {host}. "
    "Behind a tunnel or a proxy, start it with --public-url."
)
WRONG_ORIGIN = (
    "A page from {origin} may not use this server. "
    "If that is its public address, start it with --public-url."
)

HELLO_FIRST = 'Send {"do": "hello"} first.'
BAD_TOKEN = "That token has no seat in this game."
BAD_MESSAGE = "That message cannot be understood: {cause}."
ONLY_WATCHING = "A watcher cannot do that."
NOT_YOUR_TURN = "It is not your turn."
GAME_IS_OVER = "The game is over."
TOO_LONG = "A move or a code may have {most} characters at most."
TOO_MANY_MOVES = "No game has that number of moves."
