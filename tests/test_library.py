import doctest
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from coverdisk import cracker, hexx, paths

PAGE = Path(__file__).parents[1] / "docs/reference/library.md"


def test_the_examples_in_the_manual():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted > 20 and not failed


@pytest.mark.parametrize(
    ("library", "heading", "private"),
    [(hexx, "Hexx", {"Game.view", "Move.parent"}), (cracker, "Cracker", {"Game.view"})],
    ids=["hexx", "cracker"],
)
def test_the_manual_lists_exactly_what_is_public(library, heading, private):
    def names_in(text):
        return re.findall(r"`(\w+)[^`]*`", text)

    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    listed = set(private)
    for names, attributes in re.findall(r"^\| (`.*?) \|.*\|(.*)\|$", section, re.MULTILINE):
        listed |= {*names_in(names), *(f"{names_in(names)[0]}.{a}" for a in names_in(attributes))}
    offered = {name for name in library.__all__ if not name.endswith("Error")}
    for name in list(offered):
        if isinstance(kind := getattr(library, name), type):
            offered |= {f"{name}.{a}" for a in vars(kind) if not a.startswith("_")}
    assert listed == offered


def test_a_long_game_can_be_pickled():
    random = Random(1)
    game = hexx.Game.start(hexx.CLASSIC, seed=7, bonuses=2)
    while not game.outcome:
        game, _ = game.play(random.choice(game.legal_moves()))
    copy = pickle.loads(pickle.dumps(game))
    assert len(copy.moves()) > 100
    assert (copy.moves(), copy.view, copy.events) == (game.moves(), game.view, game.events)
    assert copy.hidden_bonuses == game.hidden_bonuses


def test_a_colour_is_marked_as_its_number_is():
    assert cracker.mark(cracker.Code((1, 2, 4, 3)), cracker.Code.parse("1234")) == (2, 2)


@pytest.mark.parametrize("library", [hexx, cracker], ids=["hexx", "cracker"])
def test_the_rules_need_only_the_standard_library(library):
    without_site_packages = [sys.executable, "-S", "-c", f"from {library.__name__} import *"]
    assert subprocess.run(without_site_packages, cwd=paths.PACKAGE.parent).returncode == 0


@pytest.mark.parametrize("package", ["coverdisk.hexx", "coverdisk.cracker"])
def test_a_fresh_program_sees_every_public_name_and_no_made_up_one(package):
    program = f"""
import {package} as library
assert set(library.__all__) <= set(dir(library))
assert not hasattr(library, "Nothing") and not hasattr(library, "dataclass")
from {package} import *
print(sorted(set(library.__all__) - set(globals())), Game.__module__)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == f"[] {package}.game\n"
