"""The other player of a duel, in two lines above the board."""

from textual.geometry import Region

from coverdisk.client.cracker.rival import RivalBoard
from coverdisk.terminal.cracker.marbles import COLOURS, PEGS
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.palette import QUIET, STRONG, Ink, filled

_WIDEST = 110


def draw_rival(canvas: Canvas, room: Region, rival: RivalBoard | None) -> Region:
    """Return the room that is left. If not all of their guesses fit, the latest are shown."""
    if not rival:
        return room
    width = min(room.width, _WIDEST)
    left = room.x + (room.width - width) // 2
    x = canvas.put(left, room.y, rival.name, STRONG, room=width // 3)
    canvas.put(x, room.y, f" · {rival.status}", QUIET)
    if code := rival.code:
        x = canvas.put(left + width - 3 * rival.size.pegs - 10, room.y, "Your code ", QUIET)
        for marble in code:
            x = canvas.put(x, room.y, f" {marble.digit} ", filled(COLOURS[marble]))
    x, pegs = left, rival.size.pegs
    fitting = width // (2 * pegs + 3 if any(each.marbles for each in rival.guesses) else pegs + 2)
    for guess in rival.guesses[-fitting:]:
        for marble in guess.marbles or ():
            x = canvas.put(x, room.y + 1, marble.digit, Ink(COLOURS[marble], bold=True))
        x += bool(guess.marbles)
        for peg in guess.pegs:
            x = canvas.put(x, room.y + 1, *PEGS[peg])
        x += 2
    return room.shrink((2, 0, 0, 0))
