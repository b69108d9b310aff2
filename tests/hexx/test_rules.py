import random
from collections import Counter

import pytest
from hypothesis import given, settings

from coverdisk import hexx
from coverdisk.hexx import Bonus, Cell, Cells, Content, Game, Move, Position, Side
from coverdisk.hexx.bonuses import shape_of
from coverdisk.hexx.grid import FRAME, within
from coverdisk.hexx.moves import after, moves_in
from tests.playing import boards, played, seeds


def cells(names):
    return Cells(map(Cell.parse, names.split()))


def perft(position, depth):
    moves = moves_in(position)
    return len(moves) if depth == 1 else sum(perft(after(position, m), depth - 1) for m in moves)


@pytest.mark.parametrize(
    ("board", "counts"),
    [(hexx.CLASSIC, [11, 121, 2_068, 35_344]), (hexx.HEXXAGON, [24, 570, 16_548, 476_406])],
    ids=["classic", "hexxagon"],
)
def test_move_counts(board, counts):
    assert [perft(board.position, depth) for depth in (1, 2, 3, 4)] == counts


def test_the_frame_and_its_rings():
    centre = Cell.parse("i7")
    assert len(FRAME) == 229
    assert Cell.parse("a1").near == cells("b1 b2 a2")
    assert Cell.parse("b2").near == cells("b1 b3 a1 a2 c1 c2")
    assert centre.near == cells("i6 j7 j8 i8 h8 h7")
    assert centre.far == cells("i5 j6 k6 k7 k8 j9 i9 h9 g8 g7 g6 h6")
    assert shape_of(Bonus.COLLAPSING_STAR, centre) - centre.near == cells("j6 k7 j9 h9 g7 h6")
    assert all(cell in other.near for cell in FRAME for other in cell.near)
    assert all(cell in other.far for cell in FRAME for other in cell.far)


def replayed(position, events):
    """What an animation does: it follows the events, and knows no rule."""
    for event in events:
        match event:
            case hexx.Landed(side, move):
                position = position.painted(Cells([move.target]), side.piece)
                if move.source:
                    position = position.painted(Cells([move.source]), Content.EMPTY)
            case hexx.Converted(side, converted):
                position = position.painted(converted, side.piece)
            case hexx.BonusFound():
                assert marks(event.before) == marks(position)
                changed = Cells(c for c in FRAME if event.before[c] is not event.after[c])
                assert not changed - event.cells - Cells([event.cell]) - event.cell.far
                position = event.after
    return position


def marks(position):
    return str(position).split()[0]


@settings(max_examples=40)
@given(boards, seeds)
def test_every_move_keeps_the_holes_and_is_told_in_full_by_its_events(board, seed):
    chance = random.Random(seed)
    start = board.position
    reachable = list(start.targets(Side.PINK) | start.targets(Side.BLUE))[:15]
    hidden = {cell: chance.choice(list(Bonus)) for cell in reachable}
    game = Game.from_position(start, rules=board.rules, bonuses=hidden)
    for _ in range(30):
        if game.outcome:
            break
        before = game.position
        game, events = game.play(chance.choice(game.legal_moves()))
        assert not before.black_holes - game.position.black_holes
        assert game.position.cells == start.cells
        assert marks(replayed(before, events)) == marks(game.position)
        order = [hexx.Landed, hexx.Converted, hexx.BonusFound, hexx.Ended]
        kinds = [type(event) for event in events]
        assert kinds == [kind for kind in order if kind in kinds]
        assert (hexx.Ended in kinds) == (game.outcome is not None)


@settings(max_examples=25)
@given(boards, seeds)
def test_exactly_the_listed_moves_can_be_played(board, seed):
    game, chance = Game.start(board, seed=seed), random.Random(seed)
    legal = game.legal_moves()
    assert len(set(legal)) == len(legal)
    for target in chance.sample(list(FRAME), 20):
        for move in [Move(target), *(Move(target, source=cell) for cell in within(3, target.near))]:
            try:
                game.play(move)
            except hexx.IllegalMoveError:
                assert move not in legal
            else:
                assert move in legal


@settings(max_examples=25)
@given(boards, seeds)
def test_notation_reads_back_as_written(board, seed):
    game = played(board, moves=5, seed=seed)
    assert Position.parse(str(game.position)) == game.position
    assert all(Move.parse(str(move)) == move for move in game.legal_moves())


@pytest.mark.parametrize(
    ("typed", "written"),
    [("B7", "b7"), ("a7-c7", "a7c7"), (" A7 C7 ", "a7c7"), ("a7b7", "b7"), ("i11i13", "i11i13")],
)
def test_other_spellings_of_a_move(typed, written):
    assert str(Move.parse(typed)) == written


@pytest.mark.parametrize("typed", ["", "7b", "a14", "r1", "a0", "a7c7e7", "a٧", "b7-"])
def test_text_that_is_no_move(typed):
    with pytest.raises(hexx.NotationError):
        Move.parse(typed)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("i7", "i7 is a black hole"),
        ("q7", "already holds a blue piece"),
        ("d7", "no pink piece touches d7"),
        ("a7d7", "out of reach"),
        ("q7o7", "pink is to move"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(hexx.IllegalMoveError, match=reason):
        Game.start(hexx.CLASSIC).play(Move.parse(move))


def test_a_seed_hides_the_same_bonuses_in_every_release():
    hidden = Game.start(hexx.CLASSIC, seed=7).hidden_bonuses
    assert " ".join(f"{cell}:{bonus.value}" for cell, bonus in hidden.items()) == (
        "a11:implode a12:implode i2:line-fill h8:line-fill h5:line-fill n12:implode "
        "p10:line-fill l12:explode f1:collapsing-star j2:implode g5:implode j12:collapsing-star "
        "g10:explode j6:implode p13:line-fill"
    )


def test_bonuses_are_spread_evenly_and_beyond_any_first_move():
    games = [Game.start(hexx.CLASSIC, seed=seed) for seed in range(400)]
    places = Counter(cell for game in games for cell in game.hidden_bonuses)
    kinds = Counter(kind for game in games for kind in game.hidden_bonuses.values())
    assert Cells(places) == hexx.CLASSIC.position.empty - within(2, cells("a7 q7"))
    assert places.total() == 15 * 400
    assert all(1350 < kinds[kind] < 1650 for kind in Bonus)


def test_a_board_with_few_hiding_places_gets_fewer_bonuses():
    position = Position(pink=cells("a1"), blue=cells("a9"), empty=cells("a2 a5 a8"))
    game = Game.start(hexx.Board("Tiny", position, bonuses=15))
    assert Cells(game.hidden_bonuses) == cells("a5")


def test_the_view_does_not_depend_on_where_the_bonuses_are():
    assert Game.start(hexx.CLASSIC, seed=1).view == Game.start(hexx.CLASSIC, seed=2).view
