"""The program's entry point."""

import sys


def main() -> int:
    try:
        from coverdisk.cli.main import main as run_command

        return run_command()
    except KeyboardInterrupt:  # During the imports, before the command line can catch it.
        return 130


if __name__ == "__main__":
    sys.exit(main())
