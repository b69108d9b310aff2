"""Replaces PyInstaller's hook, whose plugins would bring in QML, a PDF reader and GTK."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

PLUGINS = (
    *("*qwindows.*", "*qcocoa.*", "*qxcb.*", "*qwayland*", "*qoffscreen.*"),
    *("*xdg-shell.*", "*qt-plugin-wayland-egl.*", "wayland-decoration-client/*"),
    *("*composeplatforminput*", "*ibusplatforminput*", "*qxdgdesktopportal.*"),
)

hiddenimports, plugins, _translations = add_qt6_dependencies(__file__)
binaries = [plugin for plugin in plugins if any(map(Path(plugin[0]).match, PLUGINS))]
