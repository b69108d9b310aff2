"""Seeded games, and the example files, for any test that needs some."""

import random
from pathlib import Path

from hypothesis import strategies as st

from coverdisk import hexx
from coverdisk.hexx.grid import FRAME

FIXTURES = Path(__file__).parent / "fixtures"


def played(board=hexx.CLASSIC, *, moves, seed=1):
    """A game of random moves, which is shorter than asked only if it ends."""
    chance, game = random.Random(seed), hexx.Game.start(board, seed=seed)
    for _ in range(moves):
        if game.outcome:
            break
        game, _ = game.play(chance.choice(game.legal_moves()))
    return game


def random_board(seed):
    """Any mix of pieces, holes and gaps. It may well be unplayable."""
    chance = random.Random(seed)
    weights = [chance.uniform(0.01, 0.3), chance.uniform(0.01, 0.3), 1, 0.1, chance.uniform(0, 2)]
    position = hexx.Position(turn=chance.choice(list(hexx.Side)))
    drawn = dict(zip(FRAME, chance.choices(list(hexx.Content), weights, k=len(FRAME)), strict=True))
    for content in hexx.Content:
        position = position.painted(hexx.Cells(c for c in FRAME if drawn[c] is content), content)
    rules = chance.choice(list(hexx.Rules))
    return hexx.Board(f"Random {seed}", position, rules=rules, bonuses=chance.randint(0, 15))


seeds = st.integers(0, 1 << 32)
boards = seeds.map(random_board)
