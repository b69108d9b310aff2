import json
import random

import pytest

from coverdisk.cli import states
from coverdisk.errors import BadInputError
from coverdisk.storage import files
from tests.playing import FIXTURES

MODES = {
    path.stem.removeprefix("cracker-"): json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((FIXTURES / "version-1").glob("cracker-*.json"))
}
NAMES = ["daily", "devious", "in-the-head", "two-players", "watch"]


def load(name, **changes):
    return files.loads(json.dumps(MODES[name] | changes))


@pytest.mark.parametrize("name", NAMES)
def test_each_mode_of_version_1_reads_back_and_shows_no_code(name):
    saved = load(name)
    assert json.loads(files.dumps(saved)) == MODES[name]
    shown = json.loads(json.dumps(states.as_json(saved)))
    assert (shown["mode"], shown["marks"], shown["outcome"]) == (name, [[0, 2]], None)
    assert name.replace("two-", "two ") in states.as_text(saved)
    assert "2251" not in json.dumps(shown) + states.as_text(saved)


def test_a_code_kept_in_the_head_is_shown_only_if_it_was_found():
    found = load("in-the-head", guesses=["1123", "2251"], marks=[[0, 2], [4, 0]], redo=[])
    assert states.as_json(found)["code"] == "2251"
    lost = load("in-the-head", max_guesses=1, marks=[[0, 2]], redo=[])
    assert "code" not in states.as_json(lost)
    assert states.as_text(lost).endswith("The codemaker wins.")


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("watch", {"mode": "blitz"}, "'blitz' is not original, daily"),
        ("watch", {"code": None}, "missing required field `code`"),
        ("daily", {"date": "yesterday"}, "\"date\": 'yesterday' is not a date"),
        ("daily", {"ruled_out": ["1"]}, '"ruled_out": a code here has 4 places, not 1'),
        ("daily", {"ruled_in": ["", "", "", "9"]}, "violet is not a colour of this game"),
        ("in-the-head", {"marks": [[0, 2]]}, '"marks" needs one entry for each'),
        ("in-the-head", {"marks": [[3, 1], [0, 0]]}, "guess 1: 3 red and 1 white is impossible"),
        ("in-the-head", {"marks": [[0, 2], [1]]}, "length 2, got 1 - at `$.marks[1]`"),
        ("in-the-head", {"marks": [[4, 0], [0, 0]]}, "guess 2: the game is already over"),
        ("two-players", {"rounds": 3}, '"rounds" is an even number'),
        ("two-players", {"players": ["Ada"]}, "length 2, got 1 - at `$.players`"),
        ("two-players", {"earlier": [{"code": "1111", "guesses": []}]}, "round 1: it is not fin"),
        ("two-players", {"earlier": [{"code": "1111", "guesses": ["1111"]}] * 2}, "round 2: no"),
    ],
)
def test_a_wrong_value_is_refused_with_its_place(name, change, message):
    with pytest.raises(BadInputError) as caught:
        load(name, **change)
    assert message in str(caught.value)


@pytest.mark.parametrize("name", NAMES)
def test_any_value_under_any_key_loads_or_is_refused(name):
    chance, refused = random.Random(name), 0
    values = [value for game in MODES.values() for value in game.values()]
    values += [None, -1, 2.0, "", [None], [[None, 1]], [{}], {}]
    keys = sorted({key for game in MODES.values() for key in game})
    for _ in range(600):
        try:
            saved = load(name, **{chance.choice(keys): chance.choice(values)})
        except BadInputError:
            refused += 1
        else:
            assert files.loads(files.dumps(saved)) == saved
    assert 100 < refused < 590
