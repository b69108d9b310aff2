"""The menu bar: the commands of the screen in front, among those that every screen has."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenuBar

from coverdisk.gui import routes
from coverdisk.gui.file_dialogs import choose_file
from coverdisk.gui.menus import Command, Items, Keys, Menu
from coverdisk.gui.preferences import MUTED
from coverdisk.gui.screen import Screen
from coverdisk.storage.names import printable

if TYPE_CHECKING:
    from coverdisk.gui.window import Window


class MenuBar(QMenuBar):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setAccessibleName("Menus")
        self.setNativeMenuBar(False)
        self._window = window
        self._screen: Screen | None = None
        self._menus: list[Menu] = []

    def follow(self, screen: Screen) -> None:
        if screen is self._screen:
            return
        self._screen = screen
        self.clear()
        while self._menus:
            self._menus.pop().deleteLater()
        if way_back := self._window.way_back:
            self.addAction(f"‹  {way_back}", self._window.go_back)
        for title, items in self.commands().items():
            menu = Menu(self, f"&{title}", items)
            self.addMenu(menu)
            self._menus.append(menu)
        game_menu = self._menus[0]
        recent = Menu(game_menu, "Open recent")
        recent.aboutToShow.connect(partial(self._list_recent_files, recent))
        game_menu.insertMenu(game_menu.actions()[-3], recent)

    def commands(self) -> dict[str, Items]:
        window = self._window
        own = window.screen_in_front.menus()
        game, view, help_ = (own.pop(title, []) for title in ("Game", "View", "Help"))
        return {
            "Game": [
                *game,
                Command("Open…", self.open_file, Keys.Open),
                None,
                Command("Back", window.go_back, "Ctrl+W", lambda: bool(window.way_back)),
                Command("Exit", window.close, "Ctrl+Q"),
            ],
            **own,
            "View": [
                *view,
                Command("Records", partial(routes.open_records, window), "Ctrl+Shift+R"),
                Command("Full screen", window.toggle_full_screen, "F11"),
                Command("Sound on or off", self._toggle_sound, "Ctrl+M"),
                Command("Settings…", self.show_settings, "Ctrl+,"),
            ],
            "Help": [
                *help_,
                Command("Keyboard shortcuts", self._show_shortcuts, "?; Ctrl+/"),
                Command("About Coverdisk", self._show_about),
            ],
        }

    def open_file(self) -> None:
        choose_file(self._window, "Open a game or a board", partial(routes.open_file, self._window))

    def show_settings(self) -> None:
        from coverdisk.gui.settings_sheet import SettingsSheet

        self._window.open_sheet(SettingsSheet(self._window))

    def _show_shortcuts(self) -> None:
        from coverdisk.gui.shortcuts_sheet import ShortcutsSheet

        self._window.open_sheet(ShortcutsSheet(self._window.screen_in_front.keys, self.commands()))

    def _show_about(self) -> None:
        from coverdisk.gui.about import about_coverdisk

        self._window.open_sheet(about_coverdisk())

    def _toggle_sound(self) -> None:
        context = self._window.context
        context.remember(MUTED, not context.settings[MUTED])
        context.notify("Sound is off." if context.settings[MUTED] else "Sound is on.")

    def _list_recent_files(self, menu: Menu) -> None:
        commands = [
            Command(printable(path), partial(routes.open_file, self._window, path))
            for path in self._window.context.recent_files()
        ]
        menu.set_items(
            commands or [Command("No recent files", lambda: None, available=lambda: False)]
        )
