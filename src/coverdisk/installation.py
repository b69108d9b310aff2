"""How this copy of Coverdisk is started: by a Python, or as a download's own program."""

import sys

IS_DOWNLOAD: bool = getattr(sys, "frozen", False)

# A download has no `python -m`, so its program takes this, and then a module's name.
CHILD_OPTION = "--child-process"


def main_command() -> list[str]:
    """What stands for `coverdisk` where there is no shell's PATH, as in a menu."""
    return [sys.executable] if IS_DOWNLOAD else [sys.executable, "-P", "-m", "coverdisk"]


def child_command(module: str) -> list[str]:
    """Runs a module's `main`, and reports a crash in machine code on standard error."""
    if not IS_DOWNLOAD:
        # -P keeps whatever is in the player's current folder from being imported.
        return [sys.executable, "-P", "-X", "faulthandler", "-m", module]
    program = sys.executable
    if sys.platform == "win32":
        # The console's program, since starting the window's would show the busy pointer.
        program = f"{program.rpartition('.')[0]}.com"
    return [program, CHILD_OPTION, module]
