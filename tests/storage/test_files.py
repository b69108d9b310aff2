import json
import os
import random
import threading
from contextlib import suppress

import pytest

from coverdisk import cracker, hexx
from coverdisk.errors import BadInputError
from coverdisk.saved.cracker import SavedCracker
from coverdisk.saved.hexx import Player, SavedHexx
from coverdisk.storage import files
from coverdisk.storage.reading import MAX_BYTES
from tests.playing import FIXTURES, played

VERSION_1 = FIXTURES / "version-1"
HEXX = json.loads((VERSION_1 / "hexx.json").read_text())
CRACKER = json.loads((VERSION_1 / "cracker.json").read_text())


def refusal(path, content=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(BadInputError) as caught:
        files.load(path)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


def test_a_hexx_game_of_version_1():
    saved = files.load(VERSION_1 / "hexx.json")
    assert [str(move) for move in saved.game.moves()] == ["b7", "p7", "a7c7"]
    assert saved.redo == (hexx.Move.parse("o7"),)
    assert (saved.pink, saved.blue) == (Player("Zoë"), Player(level=3))
    assert (saved.board_name, saved.assisted, saved.seed, saved.id) == ("Classic", True, 7, "5f3a")
    assert saved.game.position.score(hexx.Side.PINK) == 17
    assert json.loads(files.dumps(saved)) == HEXX


def test_a_cracker_game_of_version_1():
    saved = files.load(VERSION_1 / "cracker.json")
    assert [clue.marks for clue in saved.game.clues] == [(0, 2), (1, 2)]
    assert [clue.guess for clue in saved.redo] == [cracker.Code.parse("2251")]
    assert (saved.assisted, saved.id) == (True, "77c0")


def test_a_board_of_version_1():
    board = files.load(VERSION_1 / "board.txt")
    assert (board.name, board.rules, board.bonuses) == ("Crossing", hexx.Rules.HEXXAGON, 3)
    assert str(board.position).startswith("P....------------/..@..------------/....B---")
    assert board.position.turn is hexx.Side.BLUE


def test_a_saved_game_comes_back_whole(tmp_path):
    game = played(moves=200)
    files.save(tmp_path / "a.txt", SavedHexx(game=game, resigned=hexx.Side.BLUE, seed=0))
    loaded = files.load(tmp_path / "a.txt")
    assert (loaded.resigned, loaded.seed) == (hexx.Side.BLUE, 0)
    assert loaded.game.position == game.position
    assert loaded.game.hidden_bonuses == game.hidden_bonuses
    assert len(game.hidden_bonuses) < 15

    small = cracker.Game.start(cracker.Size(pegs=2, colours=10, guesses=1))
    assert files.loads(files.dumps(SavedCracker(game=small))).game == small


def test_variations_come_back_and_each_move_is_stored_once():
    chance, games = random.Random(1), [played(moves=60)]
    for _ in range(40):
        game = chance.choice(chance.choice(games).history())
        for _ in range(0 if game.outcome else chance.randrange(4)):
            game = game if game.outcome else game.play(chance.choice(game.legal_moves()[:2]))[0]
        games.append(game)
    main, *others = (tuple(game.moves()) for game in games)
    saved = SavedHexx(
        game=games[0].history()[30], redo=main[30:], variations=tuple(others), settled=True
    )
    written, loaded = json.loads(files.dumps(saved)), files.loads(files.dumps(saved))
    assert (loaded.variations, loaded.settled, written["version"]) == (saved.variations, True, 1)
    nodes = {line[: n + 1] for line in (main, *others) for n in range(len(line))}
    assert sum(len(each["moves"]) for each in written["variations"]) == len(nodes) - len(main)


def test_only_a_game_that_needs_it_is_version_2():
    plain = cracker.Game.start(seed=1)
    no_repeats = cracker.Game.start(cracker.Size(repeats=False), seed=1)
    for saved, keys in [
        (SavedCracker(game=plain, settled=True), {"version": 1, "settled": True}),
        (SavedCracker(game=plain, given_up=True), {"version": 2, "given_up": True}),
        (SavedCracker(game=no_repeats), {"version": 2, "repeats": False}),
    ]:
        assert json.loads(files.dumps(saved)).items() >= keys.items()
        assert files.loads(files.dumps(saved)) == saved
    assert SavedCracker(game=plain, given_up=True).revealed_code == plain.code


@pytest.mark.parametrize(
    ("base", "extra"),
    [
        (
            HEXX,
            {"resigned": None, "\ud800": 1, "pink": {"name": "Zoë", "level": None, "\ud800": 1}},
        ),
        (HEXX, {"rules": " WB-Hexx"}),
        (CRACKER, {"date": 5, "players": "nobody", "marks": {}, "mode": None}),
        (CRACKER, {"repeats": False, "given_up": "never"}),
    ],
)
def test_what_version_1_passed_over_is_still_passed_over(base, extra):
    assert json.loads(files.dumps(files.loads(json.dumps(base | extra)))) == base


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    text = mark + "\n " + json.dumps(HEXX, indent=1, ensure_ascii=False)
    (tmp_path / "game").write_bytes(text.replace("\n", ending).encode(encoding))
    assert json.loads(files.dumps(files.load(tmp_path / "game"))) == HEXX


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ("name: €5\nP.B".encode(), "€5"),
        ("name: …\nP.B".encode("cp1252"), "…"),
        ("# coding: cp1252\nname: é\nP.B".encode(), "é"),
        ("name: Ring\nP.B # Å".encode("cp437"), "Ring"),
    ],
)
def test_an_encoding_that_is_easily_mistaken(tmp_path, data, name):
    (tmp_path / "board").write_bytes(data)
    assert files.load(tmp_path / "board").name == name


@pytest.mark.parametrize(
    ("base", "change", "message"),
    [
        (HEXX, {"format": "other"}, "not a saved game"),
        (HEXX, {"version": 3, "moves": 5}, "newer version"),
        (HEXX, {"version": 0}, "no format version 0"),
        (HEXX, {"version": True}, "expected `int`, got `bool` - at `$.version`"),
        (HEXX, {"game": "chess"}, "'chess' is not hexx or cracker"),
        (HEXX, {"rules": "ataxx"}, "\"rules\": 'ataxx' is not wb-hexx or hexxagon"),
        (HEXX, {"start": "P.B P 0"}, '"start": a position has 14 rows'),
        (HEXX, {"moves": "b7"}, "expected `array`, got `str` - at `$.moves`"),
        (HEXX, {"moves": None}, "missing required field `moves`"),
        (HEXX, {"moves": ["b7", 7]}, "expected `str`, got `int` - at `$.moves[1]`"),
        (HEXX, {"moves": ["b7", "b8"]}, "move 2 ('b8'): no blue piece touches b8"),
        (HEXX, {"redo": ["o7", "i7"]}, "\"redo\" move 2 ('i7'): i7 is a black hole"),
        (HEXX, {"bonuses": {"c7": "boom"}}, "\"bonuses\": c7: 'boom' is not explode"),
        (HEXX, {"bonuses": {"c7": "explode", "C7": "implode"}}, "c7 is given two bonuses"),
        (HEXX, {"bonuses": {f"{c}1": "explode" for c in "abcdefghijklmnop"}}, "at most 15"),
        (HEXX, {"blue": {"level": 9}}, '"blue": a level is 1 to 8, not 9'),
        (HEXX, {"variations": [{"line": 1, "after": 0, "moves": []}]}, "no earlier line 1"),
        (HEXX, {"variations": [{"line": 0, "after": 5, "moves": []}]}, "line 0 has 5 moves"),
        (HEXX, {"variations": [{"line": 0, "after": 10**9, "moves": []}]}, "over 2,000,000"),
        (HEXX, {"variations": [{"line": 0, "after": 2, "moves": ["i7"]}]}, "1: move 3 ('i7')"),
        (CRACKER, {"version": 2, "repeats": False}, '"code": 2251 repeats green'),
        (CRACKER, {"pegs": "\ud800"}, "is not a value that its key takes"),
        (CRACKER, {"pegs": 4.0}, "expected `int`, got `float` - at `$.pegs`"),
        (CRACKER, {"max_guesses": 21}, "1 to 20 guesses, not 21"),
        (CRACKER, {"code": 2251}, "expected `str`, got `int` - at `$.code`"),
        (CRACKER, {"guesses": ["1123", "12"]}, "guess 2: '12' has the wrong length"),
    ],
)
def test_a_wrong_value_is_refused_with_its_place(tmp_path, base, change, message):
    assert message in refusal(tmp_path / "game.json", json.dumps(base | change))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ("Dear Sam,", "no board here"),
        ('```json\n{"format": "coverdisk"}\n```', "line 2: a saved game starts here"),
        ('{"format": "coverdisk", "version": 1, "game": "hexx"}', "missing required field `rules`"),
        ('{"a": 1, "a": 2}', "'a' appears twice"),
        ('{"a": 1,\n "b" 2}', "line 2, column 6: this is not valid JSON"),
        ('{"a": [1, 2', "cut short"),
        ("{} {}", "more text after the end"),
        ('{"a": ' + "[" * 100_000, "nested too deeply"),
        ('{"a": ' + "9" * 5000 + "}", "too many digits"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"PK\3\4\0\0", "not text"),
        ("{}".encode("utf-16")[:-1], "not text"),
        (" " * (MAX_BYTES + 1), "larger than 1 MiB"),
        ("P..\n...", "There is no blue piece"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, message):
    assert message in refusal(tmp_path / "game.json", content)


def test_a_file_of_exactly_the_limit_loads(tmp_path):
    (tmp_path / "full").write_bytes(json.dumps(HEXX).ljust(MAX_BYTES).encode())
    assert files.load(tmp_path / "full").id == "5f3a"


def test_a_folder_or_no_file(tmp_path):
    assert "a folder" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "gone")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_an_endless_stream_is_refused(tmp_path):
    def pour():
        with suppress(BrokenPipeError), (tmp_path / "pipe").open("wb") as pipe:
            while True:
                pipe.write(b"." * 65536)

    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=pour, daemon=True).start()
    assert "larger than 1 MiB" in refusal(tmp_path / "pipe")


def test_a_name_in_a_file_loses_its_control_codes():
    name = "\x1b[31m<b>x</b>\u202e\ud800\n" + "y" * 99
    saved = files.loads(json.dumps(HEXX | {"board": name, "pink": {"name": name}}))
    assert saved.board_name == saved.pink.name == ("[31m<b>x</b> " + "y" * 99)[:40]


def damaged_bytes(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 1, 8, len(data)])
    other = chance.randrange(len(data))
    return data[:start] + chance.choice([b"", chance.randbytes(1), data[other:][:9]]) + data[end:]


def with_a_wrong_value(data, chance):
    wrong = [None, True, -1, 1 << 70, 1.5, float("nan"), "", "\x1b", [], [[]], {}, {"level": []}]
    values = json.loads(data)
    return json.dumps(values | {chance.choice(list(values)): chance.choice(wrong)}).encode()


@pytest.mark.parametrize(
    ("name", "mutate"),
    [
        ("hexx.json", damaged_bytes),
        ("hexx.json", with_a_wrong_value),
        ("cracker.json", damaged_bytes),
        ("cracker.json", with_a_wrong_value),
        ("board.txt", damaged_bytes),
    ],
)
def test_a_mutated_file_is_loaded_or_clearly_refused(tmp_path, name, mutate):
    chance, path, refused = random.Random(name), tmp_path / name, 0
    for _ in range(400):
        path.write_bytes(mutate((VERSION_1 / name).read_bytes(), chance))
        try:
            loaded = files.load(path)
        except BadInputError as error:
            refused += 1
            cause = str(error).removeprefix(f"{path}: ")
            assert cause.isprintable() and 10 < len(cause) < 250
        else:
            if not isinstance(loaded, hexx.Board):
                assert files.dumps(files.loads(files.dumps(loaded))) == files.dumps(loaded)
    assert 0 < refused < 400
