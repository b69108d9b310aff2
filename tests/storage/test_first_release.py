"""A home folder that the first release wrote in play. Every later release must open all of it.

Beside it are that release's own `show --json` of each file, and its export of the records.
Never rewrite these files.
"""

import csv
import json
import shutil

import pytest

from coverdisk.client.records.export import export_records
from coverdisk.storage import boards, files
from coverdisk.storage.autosave import Autosave
from coverdisk.storage.cracker_games import Mode
from coverdisk.storage.records import Records
from coverdisk.storage.settings import Setting, Settings
from tests.commands import call
from tests.playing import FIXTURES

RELEASE = FIXTURES / "first-release"


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    yield
    assert not list(home.rglob("*.damaged-*"))


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_setting_is_read_and_survives_a_change(home):
    written = json.loads((home / "settings.json").read_text())
    Settings.load()[Setting("new", 0)] = 1
    settings = Settings.load()
    assert {key: settings[Setting(key, None)] for key in written} == written
    assert not settings.notices


def test_the_boards_are_listed():
    status, out, err = call("hexx", "boards", "--json")
    listed = json.loads(out)
    assert (status, err, listed["drafts"]) == (0, "", ["Draft"])
    assert listed["boards"][-1]["name"] == "Zoë's crossing"
    assert boards.find_board("zoë's crossing").bonuses == 2


def test_every_file_shows_as_it_did(home):
    for line in (RELEASE / "shown.jsonl").read_text().splitlines():
        expected = json.loads(line)
        status, out, err = call("show", "--json", home / expected.pop("file"))
        assert (status, err) == (0, "")
        assert json.loads(out).items() >= expected.items()


def test_every_autosave_resumes_and_is_written_back_the_same(home):
    written = {path.read_text() for path in home.glob("autosaves/*/*.json")}
    copies = [Autosave(path.parent.name) for path in home.glob("autosaves/*/*.json")]
    games = [copy.resume() for copy in copies]
    assert set(map(files.dumps, games)) == written
    assert {getattr(saved, "mode", "hexx") for saved in games} == {"hexx", *Mode}


def test_every_record_exports_as_it_did_and_its_game_opens(tmp_path):
    records, expected = Records(pytest.fail), rows(RELEASE / "export.csv")
    assert export_records(records, tmp_path / "export.csv") == len(expected) == 17
    assert rows(tmp_path / "export.csv") == expected
    for row in expected:
        assert files.dumps(records.saved(row["id"])).strip() == row["file"]
