import random

import pytest

from coverdisk import hexx
from coverdisk.hexx import Move
from coverdisk.learning.hexx.tree import Tree
from tests.playing import played


def line(text):
    return tuple(map(Move.parse, text.split()))


def tree_of(game, *lines):
    games = [hexx.Game.from_position(hexx.CLASSIC.position)]
    for move in line(game):
        games.append(games[-1].play(move)[0])
    return Tree(games, list(map(line, lines)))


def listed(tree):
    return [" " * row.depth + " ".join(str(n.move) for n in row.nodes) for row in tree.rows()]


def test_a_variation_is_listed_under_the_move_that_it_replaces():
    tree = tree_of("b7 p7 c7 o7 d7", "b7 p7 a8 q6 a9", "b7 p7 a8 q8", "b7 p8")
    assert listed(tree) == ["b7 p7", " p8", "c7", " a8 q6", "  q8", " a9", "o7", "d7"]


def test_a_variation_can_be_put_before_the_game_which_is_never_deleted():
    tree = tree_of("b7 p7 c7", "b7 p8 a8")
    tree.promote(tree.played[1].children[1].line_end())
    assert listed(tree) == ["b7 p8", " p7", " c7", "a8"]
    tree.delete(tree.played[2])
    assert tree.lines() == [line("b7 p8 a8"), line("b7 p7 c7")]
    tree.delete(tree.played[1].children[0])
    assert (listed(tree), tree.lines()) == (["b7 p7", "c7"], [])


def test_a_line_is_followed_as_far_as_it_is_legal():
    assert tree_of("b7", "b7 p7 i7 o7").lines() == [line("b7 p7")]


@pytest.mark.parametrize("seed", range(12))
def test_any_tree_comes_back_from_its_lines_in_the_same_order(seed):
    chance, games = random.Random(seed), played(moves=seed % 4 * 3, seed=seed).history()
    tree = Tree(games)
    for _ in range(40):
        node = chance.choice(list(tree.root.descent()))
        node.after(chance.choice(node.game.legal_moves()))
        chance.choice([tree.promote, tree.promote, tree.promote, tree.delete])(node)
        assert listed(Tree(games, tree.lines())) == listed(tree)
    assert sum(len(row.nodes) for row in tree.rows()) == len(list(tree.root.descent())) - 1
