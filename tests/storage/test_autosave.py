import os
import subprocess
import sys

import pytest

from coverdisk import paths
from coverdisk.errors import MachineError
from coverdisk.storage.autosave import SLOTS_KEPT, Autosave
from coverdisk.storage.hexx_games import SavedHexx
from tests.playing import played

GAME = played(moves=3)

SAVES_FOR_EVER = """
from itertools import count
from coverdisk import hexx
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.hexx_games import SavedHexx
autosave, game = Autosave("hexx"), hexx.Game.start(hexx.CLASSIC)
for number in count():
    autosave.write(SavedHexx(game=game, seed=number))
    print(number, flush=True)
"""


def slots(pattern="*.json"):
    return sorted((paths.autosave_folder() / "hexx").glob(pattern))


def playing(name):
    """A running copy, whose game is newer than all before it however coarse the clock."""
    for slot in slots():
        os.utime(slot, (0, slot.stat().st_mtime - 10))
    copy = Autosave("hexx")
    copy.write(SavedHexx(game=GAME, id=name))
    return copy


def test_looking_creates_nothing(home):
    assert Autosave("hexx").peek() is None
    assert Autosave("hexx").resume() is None
    assert not list(home.iterdir())


def test_a_closed_game_is_offered_and_a_discarded_one_is_not():
    playing("a").close()
    assert Autosave("cracker").peek() is None
    copy = Autosave("hexx")
    assert copy.resume().game.position == GAME.position
    copy.discard()
    copy.close()
    assert Autosave("hexx").peek() is None


def test_two_copies_never_share_a_game():
    first, second = playing("a"), playing("b")
    assert (first.peek().id, second.peek().id, Autosave("hexx").peek()) == ("a", "b", None)
    first.close()
    second.close()
    assert first.peek().id == second.peek().id == "b"
    assert (first.resume().id, second.resume().id) == ("b", "a")
    first.write(SavedHexx(game=GAME, id="b, later"))
    assert (first.peek().id, second.peek().id, len(slots())) == ("b, later", "a", 2)


def test_a_killed_copy_releases_its_last_save():
    with subprocess.Popen([sys.executable, "-c", SAVES_FOR_EVER], stdout=subprocess.PIPE) as copy:
        try:
            saves = [int(copy.stdout.readline()) for _ in range(20)]
            assert Autosave("hexx").peek() is None
        finally:
            copy.kill()
    survivor = Autosave("hexx")
    assert survivor.resume().seed >= saves[-1]
    assert not survivor.notices


@pytest.mark.parametrize(
    ("content", "kept_as"),
    [
        ('{"format": "cover', "*.damaged-1"),
        ("P.B", "*.damaged-1"),
        ('{"format": "coverdisk", "version": 3}', "bad.json"),
    ],
)
def test_a_slot_that_cannot_be_used_is_kept_with_a_notice(content, kept_as):
    playing("good").close()
    os.utime(slots()[0], (0, 1e9))
    slots()[0].with_name("bad.json").write_text(content)
    copy = Autosave("hexx")
    assert copy.peek().id == copy.resume().id == "good"
    [kept], [notice] = slots(kept_as), copy.notices
    assert kept.read_text() == content
    assert kept.name in notice


def test_old_slots_do_not_pile_up_and_one_in_play_is_never_dropped():
    oldest = playing("held")
    for number in range(SLOTS_KEPT + 5):
        playing(str(number)).close()
    assert len(slots()) == len(slots("*.lock")) == SLOTS_KEPT + 1
    copies = [Autosave("hexx") for _ in range(SLOTS_KEPT)]
    assert [int(copy.resume().id) for copy in copies] == list(range(SLOTS_KEPT + 4, 4, -1))
    assert oldest.peek().id == "held"


def test_saving_goes_on_once_the_folder_can_be_written():
    paths.autosave_folder().write_text("in the way")
    copy = Autosave("hexx")
    assert copy.peek() is None
    with pytest.raises(MachineError):
        copy.write(SavedHexx(game=GAME))
    paths.autosave_folder().unlink()
    copy.write(SavedHexx(game=GAME, id="later"))
    assert copy.peek().id == "later"
