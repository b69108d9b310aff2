"""Reads the command line, runs a command, and turns its failures into messages."""

import argparse
import errno
import sys
from collections.abc import Sequence

from coverdisk import __version__
from coverdisk.cli import (
    analyse,
    cracker_solver,
    desktop,
    games,
    hexx_engine,
    play,
    review,
    serve,
    show,
)
from coverdisk.cli.arguments import Parser
from coverdisk.cli.console import complain, drop_unwritten_output, prepare_streams
from coverdisk.errors import BadInputError, MachineError

# What a shell reports for a program that these signals ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def build_parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = Parser(
        prog="coverdisk",
        description="Hexx and Cracker, remade from two Amiga games. "
        "With no command, opens the launcher.",
        epilog="Each command has its own --help.",
    )
    parser.add_argument("--version", action="version", version=f"coverdisk {__version__}")
    play.set_up_launcher(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    hexx = commands.add_parser("hexx", help="play Hexx, or use its engine")
    play.set_up_hexx(hexx)
    hexx_commands = hexx.add_subparsers(title="commands", metavar="COMMAND")
    show.add_boards(hexx_commands)
    hexx_engine.register(hexx_commands)

    cracker = commands.add_parser("cracker", help="play Cracker, or use its solver")
    play.set_up_cracker(cracker)
    cracker_commands = cracker.add_subparsers(title="commands", metavar="COMMAND")
    cracker_solver.register(cracker_commands)

    play.add_open(commands)
    play.add_resume(commands)
    play.add_join(commands)
    games.add_games(commands)
    show.add_show(commands)
    review.add_review(commands)
    analyse.add_analyse(commands)
    serve.add_serve(commands)
    desktop.add_desktop(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BadInputError as error:
        complain(error)
        status = 2
    except Exception as error:
        status = _status_of(error)
        if status == 1:
            complain(_explain(error))
    drop_unwritten_output()
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
    except SystemExit:  # Only --help and --version end this way.
        return 0
    play.refuse_stray_options(arguments)
    return int(arguments.run(arguments) or 0)


def _status_of(error: Exception) -> int:
    match error:
        case BrokenPipeError():
            return PIPE_CLOSED
        case OSError(errno=errno.EINVAL, filename=None) if sys.platform == "win32":
            return PIPE_CLOSED
    # An import that is interrupted may raise an error of its own in place of the interruption.
    return INTERRUPTED if isinstance(error.__context__, KeyboardInterrupt) else 1


def _explain(error: Exception) -> str:
    match error:
        case MachineError():
            return str(error)
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return "The disk is full. Free some space, and try again."
        case ModuleNotFoundError(name=str(name)):
            return f"The library {name} is missing. Install Coverdisk again, with its dependencies."
    from coverdisk.storage.crash_log import report_crash

    return report_crash(error)
