"""The menu bar: the commands of the screen in front, among those that every screen has."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from coverdisk.client import destinations as to
from coverdisk.gui.host import Host
from coverdisk.gui.menus import Command, Keys, Menu, MenuId, Menus
from coverdisk.gui.opening_files import ask_to_open, open_file
from coverdisk.gui.preferences import MUTED
from coverdisk.gui.screen import Screen
from coverdisk.storage.names import printable

_TITLES = {
    MenuId.GAME: "&Game",
    MenuId.MOVE: "&Move",
    MenuId.EDIT: "&Edit",
    MenuId.BRUSH: "&Brush",
    MenuId.LESSON: "&Lesson",
    MenuId.PUZZLE: "&Puzzle",
    MenuId.REVIEW: "&Review",
    MenuId.STUDY: "&Study",
    MenuId.VIEW: "&View",
    MenuId.HELP: "&Help",
}
# A Mac shows the desktop on F11, and minimises on Cmd+M. Qt calls Cmd "Ctrl", and Control "Meta".
_FULL_SCREEN_KEYS, _MUTE_KEYS = (
    ("Ctrl+Meta+F", "Ctrl+Shift+M") if sys.platform == "darwin" else ("F11", "Ctrl+M")
)


class MenuBar(QMenuBar):
    def __init__(self, parent: QWidget, host: Host, toggle_full_screen: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Menus")
        self.setNativeMenuBar(False)
        self._host, self._toggle_full_screen = host, toggle_full_screen
        self._screen: Screen | None = None
        self._menus: list[Menu] = []
        self.commands: Menus = {}

    def follow(self, screen: Screen, way_back: str) -> None:
        """Show the commands of `screen`. `way_back` names the screen behind it, if there is one."""
        if screen is not self._screen:
            self._screen, self._way_back = screen, way_back
            self.rebuild()

    def rebuild(self) -> None:
        if not self._screen:
            return
        screen, way_back = self._screen, self._way_back
        self.clear()
        while self._menus:
            self._menus.pop().deleteLater()
        if way_back:
            self.addAction(f"‹  {way_back}", self._host.go_back)
        own, common = screen.menus(), self._common_commands(screen, way_back)
        self.commands = {
            menu: items for menu in MenuId if (items := [*own.get(menu, ()), *common.get(menu, ())])
        }
        for menu_id, commands in self.commands.items():
            menu = Menu(self, _TITLES[menu_id], commands)
            self.addMenu(menu)
            self._menus.append(menu)
        game_menu = self._menus[0]
        recent = Menu(game_menu, "Open recent")
        recent.aboutToShow.connect(partial(self._list_recent_files, recent))
        game_menu.insertMenu(game_menu.actions()[-3], recent)

    def run_shortcut(self, keys: QKeyCombination) -> bool:
        """Run the command with this shortcut, and return whether there is one."""
        for items in self.commands.values() if self.isEnabled() else ():
            for command in items:
                if command and QKeySequence(keys) in command.keys:
                    command.trigger()
                    return True
        return False

    def _common_commands(self, screen: Screen, way_back: str) -> Menus:
        host = self._host
        return {
            MenuId.GAME: [
                Command("Open…", partial(ask_to_open, host), Keys.Open),
                None,
                Command("Back", host.go_back, "Ctrl+W", lambda: bool(way_back)),
                Command("Exit", self.window().close, "Ctrl+Q"),
            ],
            MenuId.VIEW: [
                Command(
                    "Records",
                    partial(host.go, to.Records(screen.game)),
                    "Ctrl+Shift+R",
                    lambda: not isinstance(screen.destination, to.Records),
                ),
                Command("Full screen", self._toggle_full_screen, _FULL_SCREEN_KEYS),
                Command("Sound on or off", self._toggle_sound, _MUTE_KEYS),
                Command("Settings…", self._show_settings, "Ctrl+,"),
            ],
            MenuId.HELP: [
                Command("Keyboard shortcuts", partial(self._show_shortcuts, screen), "?; Ctrl+/"),
                Command("About Coverdisk", self._show_about),
            ],
        }

    def _show_settings(self) -> None:
        from coverdisk.gui.settings_sheet import SettingsSheet

        self._host.open_sheet(SettingsSheet(self._host))

    def _show_shortcuts(self, screen: Screen) -> None:
        from coverdisk.gui.shortcuts_sheet import ShortcutsSheet

        self._host.open_sheet(ShortcutsSheet(screen.keys, self.commands))

    def _show_about(self) -> None:
        from coverdisk.gui.about import about_coverdisk

        self._host.open_sheet(about_coverdisk())

    def _toggle_sound(self) -> None:
        context = self._host.context
        context.remember(MUTED, not context.settings[MUTED])
        context.notify("Sound is off." if context.settings[MUTED] else "Sound is on.")

    def _list_recent_files(self, menu: Menu) -> None:
        commands = [
            Command(printable(path), partial(open_file, self._host, path))
            for path in self._host.context.recent_files()
        ]
        menu.set_items(
            commands or [Command("No recent files", lambda: None, available=lambda: False)]
        )
