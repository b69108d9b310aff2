"""Reads the command line, runs a command, and turns its failures into messages."""

import argparse
import sys
from collections.abc import Sequence

from coverdisk import __version__
from coverdisk.errors import BadInputError, MachineError


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="coverdisk")
    parser.add_argument("--version", action="version", version=f"coverdisk {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    hexx = commands.add_parser("hexx", help="play Hexx")
    hexx_commands = hexx.add_subparsers(title="commands", metavar="COMMAND")  # noqa: F841
    cracker = commands.add_parser("cracker", help="play Cracker")
    cracker_commands = cracker.add_subparsers(title="commands", metavar="COMMAND")  # noqa: F841
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except (BadInputError, MachineError) as error:
        print(f"coverdisk: {error}", file=sys.stderr)
        return 2 if isinstance(error, BadInputError) else 1
