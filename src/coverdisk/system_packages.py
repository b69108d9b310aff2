"""What Qt and the tests need of a Linux system, and the command that installs it.

`run.py` uses this before anything is installed, so it imports the standard library alone.
"""

import ctypes
import os
import shlex
import shutil
from collections.abc import Iterable
from typing import NamedTuple


class Package(NamedTuple):
    """One thing's name for each package manager."""

    apt: str
    dnf: str
    pacman: str


_XCB_PARTS = {"randr": 0, "render": 0, "shape": 0, "shm": 0, "sync": 1, "xfixes": 0, "xkb": 1}

QT_LIBRARIES = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
        "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-render-util.so.0": Package(
            "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
        ),
        "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
        "libxkbcommon-x11.so.0": Package(
            "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"
        ),
        **{
            f"libxcb-{part}.so.{abi}": Package(f"libxcb-{part}{abi}", "libxcb", "libxcb")
            for part, abi in _XCB_PARTS.items()
        },
    },
    "wayland": {
        "libwayland-client.so.0": Package("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": Package("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}
FONT = Package("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
CHROMIUM = Package("chromium-headless-shell", "chromium", "chromium")

_INSTALLERS = {
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}


def missing_libraries(platforms: Iterable[str]) -> dict[str, Package]:
    wanted = dict(QT_LIBRARIES)
    for platform in platforms:
        wanted |= PLATFORM_LIBRARIES.get(platform, {})
    return {library: package for library, package in wanted.items() if not _loads(library)}


def find_chromium() -> str | None:
    """The browser in which the page is tested. The headless shell is much the quickest."""
    chosen = os.environ.get("COVERDISK_CHROMIUM", "")
    names = chosen, "chromium-headless-shell", "chromium", "chromium-browser"
    return next(filter(None, map(shutil.which, names)), None)


def install_command(packages: Iterable[Package]) -> list[str] | None:
    """The command for this system's package manager, or None if it has some other."""
    for manager, command in _INSTALLERS.items():
        if shutil.which(command[0]):
            return command + sorted({getattr(package, manager) for package in packages})
    return None


def how_to_install(packages: Iterable[Package]) -> str:
    if command := install_command(packages := list(packages)):
        return f"Run: {shlex.join(command if os.geteuid() == 0 else ['sudo', *command])}"
    names = " ".join(sorted({package.apt for package in packages}))
    return f"Install the packages that Debian calls: {names}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
