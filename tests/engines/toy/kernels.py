import os
import time
from pathlib import Path

from coverdisk.engines.arrays import NumberTable
from coverdisk.engines.compiler.jit import entry

from .constants import ANSWER

# Compiling leaves a mark, and then lasts until the test writes how it went.
_VERDICT = Path(os.environ["COVERDISK_HOME"], "compiled")
with _VERDICT.with_name("compiling").open("a") as _marks:
    _marks.write("x")
while not (_VERDICT.exists() and _VERDICT.read_text()):
    time.sleep(0.01)
if _VERDICT.read_text() != "well":
    raise ValueError(_VERDICT.read_text())


@entry
def answer() -> int:
    return ANSWER


@entry
def corner(table: NumberTable, last: bool) -> int:
    return table[-1, -1] if last else table[0, 0]
