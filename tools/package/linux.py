"""The two downloads for Linux: an archive, and a Debian package."""

import lzma
import platform
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path

from coverdisk import __version__, system_packages
from coverdisk.cli.desktop import menu_entries
from tools.package import icons
from tools.package.places import ARCHIVE, DIST, LICENCES, UNPACKED, WORK, BuildError

_LARGEST_ARCHIVE = 50_000_000
_GLIBC = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|resolv))\.so\.\d+")
# The package for each library that is left to the system.
_PACKAGES = {
    **{name: package.apt for name, package in system_packages.QT_LIBRARIES.items()},
    **{
        name: package.apt
        for libraries in system_packages.PLATFORM_LIBRARIES.values()
        for name, package in libraries.items()
    },
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
}
_CONTROL = """\
Package: coverdisk
Version: {version}
Architecture: {architecture}
Maintainer: Coverdisk <coverdisk@localhost>
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: ca-certificates, libpulse0 | libasound2
Section: games
Priority: optional
Description: Hexx and Cracker, two Amiga games remade
 Hexx is a fight for a board of hexagons, and Cracker is a code-breaking game.
 Play the computer or a friend, in a window, a terminal or a browser.
"""


def strip_symbols(folder: Path) -> None:
    """Qt is passed on unchanged, and the engines must match their checksums."""
    spared = {"PySide6", "shiboken6", "engines"}
    libraries = [
        file
        for file in folder.rglob("*.so*")
        if spared.isdisjoint(file.relative_to(folder).parts) and not file.is_symlink()
    ]
    subprocess.run(["strip", "--strip-unneeded", *filter(_is_elf, libraries)], check=True)


def linked_libraries(files: Iterable[Path]) -> set[str]:
    return set(re.findall(r"NEEDED +(\S+)", _headers(files)))


def system_requirements(folder: Path) -> list[str]:
    """The Debian packages that have what the programs in `folder` link to and do not bundle."""
    files = [file for file in folder.rglob("*") if file.is_file()]
    needed = linked_libraries(files) - {file.name for file in files}
    needed = {library for library in needed if not _GLIBC.fullmatch(library)}
    if unknown := ", ".join(sorted(needed - _PACKAGES.keys())):
        raise BuildError(f"No package is known to have {unknown}. Add it to {__file__}.")
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", _headers(files))))
    packages = {system_packages.FONT.apt, *(_PACKAGES[library] for library in needed)}
    return [f"libc6 (>= 2.{glibc})", *sorted(packages)]


def make_archive() -> Path:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6}]
    if platform.machine() == "x86_64":
        filters.insert(0, {"id": lzma.FILTER_X86})
    unfinished = WORK / ARCHIVE.name
    with (
        lzma.open(unfinished, "wb", filters=filters) as stream,
        tarfile.open(fileobj=stream, mode="w") as archive,
    ):
        archive.add(UNPACKED, UNPACKED.name, filter=owned_by_root)
    if (size := unfinished.stat().st_size) > _LARGEST_ARCHIVE:
        raise BuildError(f"{unfinished} has {size:,} bytes, and may have {_LARGEST_ARCHIVE:,}.")
    return Path(shutil.move(unfinished, ARCHIVE))


def make_deb(depends: list[str]) -> Path:
    root = WORK / "deb"
    shutil.rmtree(root, ignore_errors=True)
    # The archive's README tells of unpacking, and the licences go where Debian keeps them.
    ignored = shutil.ignore_patterns("README.txt", LICENCES.name)
    shutil.copytree(UNPACKED, root / "usr/lib/coverdisk", symlinks=True, ignore=ignored)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/coverdisk").symlink_to("../lib/coverdisk/coverdisk")

    shared = {
        "doc/coverdisk/copyright": LICENCES.read_bytes(),
        "icons/hicolor/256x256/apps/coverdisk.png": icons.SOURCE.read_bytes(),
    }
    for stem, entry in menu_entries(["/usr/bin/coverdisk"], "coverdisk").items():
        shared[f"applications/{stem}.desktop"] = entry
    for name, content in shared.items():
        _write(root / "usr/share" / name, content)

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        kibibytes=sum(file.lstat().st_size for file in root.rglob("*")) >> 10,
        depends=", ".join(depends),
    )
    _write(root / "DEBIAN/control", control.encode())
    unfinished = WORK / f"coverdisk_{__version__}_{architecture}.deb"
    build = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, unfinished]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(root)
    return Path(shutil.move(unfinished, DIST / unfinished.name))


def _headers(files: Iterable[Path]) -> str:
    return subprocess.check_output(["objdump", "-p", *filter(_is_elf, files)], text=True)


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
