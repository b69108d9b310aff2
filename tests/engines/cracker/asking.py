"""Ways to set the Cracker engine a question."""

from coverdisk.cracker import Clue, Code, Marks, mark
from coverdisk.cracker.game import View
from coverdisk.engines.cracker import service
from coverdisk.engines.jobs import StopFlag


def ask(request, *, compiled=True):
    if compiled:
        service.load()
    return service.answer(request, StopFlag(), compiled=compiled)


def clue(guess, red, white):
    return Clue(Code.parse(guess), Marks(red, white))


def random_code(size, chance):
    draw = chance.choices if size.repeats else chance.sample
    return Code(tuple(draw(size.palette, k=size.pegs)))


def random_view(size, guesses, chance):
    """An unfinished game after some aimless guesses."""
    code, clues = random_code(size, chance), []
    while len(clues) < guesses:
        if (guess := random_code(size, chance)) != code:
            clues.append(Clue(guess, mark(guess, code)))
    return View(size, tuple(clues))
