"""Runs a Windows Python under Wine, with this checkout and its locked libraries.

    python -m tools.wine test [PYTEST ARGS]
    python -m tools.wine python ARGS           such as: python -m coverdisk --version
    python -m tools.wine run PROGRAM.exe ARGS

It needs Wine 8, micromamba and uv, and sets itself up on first use. Whatever works round a gap in
Wine belongs here, and not in the game or its tests.
"""

import argparse
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PYTHON_VERSION = "3.12"
# Later releases need icuuc.dll, which Windows has and Wine 8 lacks.
OLDER_QT = "pyside6-essentials==6.8.3\nshiboken6==6.8.3\n"
# Wine has no Segoe UI, so Liberation Sans stands in for it in the tests.
FONTS = Path("/usr/share/fonts/truetype/liberation")


class Wine:
    """A Windows Python and a Wine prefix, both in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._home = self._folder / "python"
        self._libraries = self._home / "Lib" / "site-packages"
        self._prefix = self._folder / "prefix"
        self._fonts = self._folder / "fonts"
        self.python = self._home / "python.exe"

    def set_up(self) -> None:
        """Each step is skipped if it is already done."""
        self._fonts.mkdir(parents=True, exist_ok=True)
        for font in FONTS.glob("LiberationSans-*.ttf"):
            shutil.copy(font, self._fonts)
        if not self.python.exists():
            self._install_python()
        self._install_libraries()
        shutil.copy(HERE / "sitecustomize.py", self._libraries)
        (self._libraries / "coverdisk.pth").write_text(_windows_paths(ROOT / "src"), "utf-8")
        if not self._prefix.exists():
            for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
                subprocess.run(["wine", *command], env=self._environment(), check=True)
            # As on Windows. A download would get Wine's own, which lacks what NumPy needs.
            shutil.copy(self._home / "ucrtbase.dll", self._prefix / "drive_c/windows/system32")

    def run(self, program: Path, arguments: list[str], *, alone: bool = False) -> int:
        """A program that runs `alone` has no Python on its path."""
        environment = self._environment()
        if not alone:
            environment["WINEPATH"] = _windows_paths(self._home, self._home / "Library" / "bin")
        command = ["wine", str(program), *arguments]
        if sys.stdout.isatty():
            return subprocess.call(command, env=environment)
        # Wine cannot hand a program a plain file as a standard stream, so pipes stand between.
        process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0
        )
        relay = threading.Thread(target=_relay, args=[process.stdout], daemon=True)
        relay.start()
        status = process.wait()
        relay.join(1)  # Wine's own services may hold the pipe open for much longer.
        return status

    def _environment(self) -> dict[str, str]:
        return os.environ | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Wine is slow at every read and write, so Python must keep its bytecode and buffers.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONUNBUFFERED": "",
            # Wine drops the variables that start with QT_, but strips WINE from these.
            "WINEQT_QPA_FONTDIR": _windows_paths(self._fonts),
            # No Mono, Gecko, debugger or menu entries, and the C library that came with Python.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        }

    def _install_python(self) -> None:
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(self._home)]
        create += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, f"python={PYTHON_VERSION}"], check=True)
        (self._home / "DLLs" / "_wmi.pyd").unlink()  # Wine aborts in it. Python can do without.

    def _install_libraries(self) -> None:
        uv = shutil.which("uv") or str(ROOT / ".setup" / "bin" / "uv")
        export = [uv, "export", "--frozen", "--all-groups", "--no-emit-project", "--no-hashes"]
        locked = subprocess.check_output(export, cwd=ROOT)
        installed, overrides = self._folder / "installed.txt", self._folder / "overrides.txt"
        if installed.exists() and installed.read_bytes() == locked:
            return
        overrides.write_text(OLDER_QT, encoding="ascii")
        install = [uv, "pip", "install", "--only-binary=:all:", "--target", str(self._libraries)]
        install += ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
        install += ["--overrides", str(overrides), "--requirements", "-"]
        subprocess.run(install, input=locked, cwd=ROOT, check=True)
        installed.write_bytes(locked)


def _relay(pipe: IO[bytes]) -> None:
    while output := pipe.read(4096):
        os.write(sys.stdout.fileno(), output)


def _windows_paths(*paths: Path) -> str:
    return ";".join("Z:" + str(path).replace("/", "\\") for path in paths)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "wine")
    parser.add_argument("command", choices=["test", "python", "run"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()

    wine = Wine(options.folder)
    try:
        wine.set_up()
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} was not found. This needs Wine, micromamba and uv.")
    if options.command == "run":
        return wine.run(Path(options.arguments[0]), options.arguments[1:], alone=True)
    if options.command == "python":
        return wine.run(wine.python, options.arguments)
    return wine.run(wine.python, ["-m", "pytest", *options.arguments])


if __name__ == "__main__":
    sys.exit(main())
