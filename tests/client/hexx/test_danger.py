import random

from coverdisk import hexx
from coverdisk.client.hexx.danger import risky_moves
from coverdisk.hexx.grid import only, within


def risky_by_trying_every_reply(game):
    def surrounds(reply):
        return reply.outcome and reply.outcome.reason is hexx.Ending.SURROUNDED

    results = {move: game.play(move)[0] for move in game.legal_moves()}
    return {
        move
        for move, after in results.items()
        if any(surrounds(after.play(reply)[0]) for reply in after.legal_moves())
    }


def test_exactly_the_moves_that_allow_a_surrounding_are_marked():
    dice, marked = random.Random(1), 0
    for _ in range(250):
        position = hexx.Position()
        weights = [dice.uniform(0.3, 1.5), 5, 2, 4]
        for cell in within(3, only(hexx.Cell.parse("i7"))):
            (content,) = dice.choices(list(hexx.Content)[:4], weights)
            position = position.painted(only(cell), content)
        game = hexx.Game.from_position(position)
        assert risky_moves(game.view) == risky_by_trying_every_reply(game), position
        marked += len(risky_moves(game.view))
    assert marked > 50
