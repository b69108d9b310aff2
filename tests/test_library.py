import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from coverdisk import cracker, hexx, paths

PAGE = Path(__file__).parents[1] / "docs" / "library.md"


def test_the_examples_in_the_manual():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted > 20 and not failed


@pytest.mark.parametrize("library", [hexx, cracker], ids=["hexx", "cracker"])
def test_the_rules_need_only_the_standard_library(library):
    without_site_packages = [sys.executable, "-S", "-c", f"from {library.__name__} import *"]
    assert subprocess.run(without_site_packages, cwd=paths.PACKAGE.parent).returncode == 0
