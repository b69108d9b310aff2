"""Makes a library of an object file. Zig's linkers come in a wheel, and link for any system."""

import subprocess
import sys
import tempfile
from pathlib import Path

from coverdisk.engines.compiler.backend import IMPORTS
from coverdisk.engines.loading.calls import EXPORT
from tools.engines.targets import Target


class LinkError(Exception):
    """The message is the linker's."""


def link(code: bytes, name: str, target: Target) -> bytes:
    """An undefined symbol is an error, unless it is one of `IMPORTS`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        source = folder / ("kernels.obj" if target.system == "win32" else "kernels.o")
        source.write_bytes(code)
        if target.system == "emscripten":
            # A side module, which shares Pyodide's memory and uses its C library.
            (folder / "imports").write_text("\n".join(IMPORTS), encoding="ascii")
            command = ["wasm-ld", "--shared", "--experimental-pic", f"--export={EXPORT}"]
            command += ["--allow-undefined-file=imports", "--strip-all", "-o", name]
        else:
            # Zig's run-time library has the imports, so the result needs no C library.
            command = ["build-lib", "-dynamic", "-fcompiler-rt", "-OReleaseFast", "-fstrip"]
            command += [
                "-target",
                target.zig_triple,
                "-z",
                "defs",
                "-fno-entry",
                f"-femit-bin={name}",
            ]
        linker = subprocess.run(
            [sys.executable, "-m", "ziglang", *command, source.name],
            cwd=folder,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        if linker.returncode:
            raise LinkError(linker.stderr.strip())
        return (folder / name).read_bytes()
