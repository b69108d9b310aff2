"""Runs the `coverdisk` command, in this process or in another."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from coverdisk.cli.main import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


def call(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main(list(map(str, arguments)))
    return Result(status, out.getvalue(), err.getvalue())


def spawn(*arguments, prelude="", flags=(), stdout=subprocess.PIPE, **environment):
    """`prelude` is Python to run first, with its `flags`. A variable that is None is left out."""
    program = f"import sys\n{prelude}\nfrom coverdisk.cli.main import main\nsys.exit(main())"
    done = subprocess.run(
        [sys.executable, *flags, "-c", program, *map(str, arguments)],
        env={key: value for key, value in (os.environ | environment).items() if value is not None},
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=60,
    )
    return Result(done.returncode, done.stdout, done.stderr)
