"""The main window: it opens screens, provides their `Host`, and applies the settings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.engines.worker import Worker
from coverdisk.errors import BadInputError, MachineError
from coverdisk.gui import preferences, routes
from coverdisk.gui.input_watcher import InputWatcher
from coverdisk.gui.kit import qt_style
from coverdisk.gui.kit.sheets import Question, Sheet
from coverdisk.gui.kit.theme import THEMES, look
from coverdisk.gui.menu_bar import MenuBar
from coverdisk.gui.opening_files import open_file
from coverdisk.gui.placement import SMALLEST, Placement
from coverdisk.gui.scheduler import Scheduler
from coverdisk.gui.screen import Screen
from coverdisk.gui.screen_stack import ScreenStack
from coverdisk.network.threaded import ThreadedNetwork
from coverdisk.storage.settings import Settings

if TYPE_CHECKING:
    from coverdisk.gui.sound.speaker import Speaker

_SCALE_STEPS = 16


def scale_for(size: QSize) -> float:
    """Controls grow more slowly than the window does, so a large one has room for more."""
    fit = min(size.width() / SMALLEST.width(), size.height() / SMALLEST.height())
    damped = fit if fit < 1 else 1 + 0.65 * (fit - 1)
    return max(1, int(damped * _SCALE_STEPS)) / _SCALE_STEPS


def _replaces(new: to.Destination, old: to.Destination) -> bool:
    if isinstance(old, to.Launcher):
        return isinstance(new, to.Launcher)
    return isinstance(new, to.Start)


class Window(QMainWindow):
    """Implements `Host`."""

    compiling_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings = settings = Settings.load()
        self._worker: Worker | None = None
        self._speaker: Speaker | None = None
        self._may_close = False
        # By default, Tab on a Mac skips buttons, which are nearly all of the controls here.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

        wanted = QSize(settings[preferences.WINDOW_WIDTH], settings[preferences.WINDOW_HEIGHT])
        self._placement = Placement(self, wanted)
        self._restyle()
        self.menus, self.stack = MenuBar(self, self, self.toggle_full_screen), ScreenStack(self)
        self.setMenuBar(self.menus)
        self.setCentralWidget(self.stack)
        self.setAcceptDrops(True)
        self.stack.changed.connect(self._follow_stack)
        self._input_watcher = InputWatcher(self, self.menus.run_shortcut)
        self._input_watcher.used.connect(self.stack.toast.hide_if_read)

    @cached_property
    def context(self) -> Context:
        scheduler = Scheduler(self)
        self._worker = Worker(scheduler.deliver, self.compiling_changed.emit)
        network = ThreadedNetwork(scheduler.deliver)
        return Context(self.settings, self._worker, scheduler.later, self.notify, network)

    @property
    def speaker(self) -> Speaker:
        from coverdisk.gui.sound.speaker import Speaker

        self._speaker = self._speaker or Speaker(self.settings)
        return self._speaker

    @property
    def screen_in_front(self) -> Screen:
        return self.stack.screens[-1]

    @property
    def way_back(self) -> str:
        """The name of where `go_back` leads, or nothing on the launcher."""
        if len(self.stack.screens) > 1:
            return self.stack.screens[-2].title or "Coverdisk"
        return "" if isinstance(self.screen_in_front.destination, to.Launcher) else "Coverdisk"

    def go(self, destination: to.Destination) -> None:
        if isinstance(destination, to.Back):
            self.go_back()
        elif isinstance(destination, to.Visit):
            self._open(destination)
        else:
            self._confirm_leaving(partial(self._open, destination))

    def go_back(self) -> None:
        self.screen_in_front.confirm_leaving(self._drop_screen)

    def go_back_or_exit(self) -> None:
        if len(self.stack.screens) > 1:
            self.go_back()
        else:
            self.close()

    def _confirm_leaving(self, leave: Callable[[], None]) -> None:
        """Call `leave` once every open screen agrees to be left."""
        for screen in self.stack.screens:
            leave = partial(screen.confirm_leaving, leave)
        leave()

    def _open(self, destination: to.Start | to.Visit) -> None:
        with self.explaining("Not opened"):
            # Made first, so that a failure leaves the open screens as they were.
            screen = routes.screen_for(self, destination)
            screen.destination, at_start = destination, not self.stack.screens
            screen.menus_changed.connect(self.menus.rebuild)
            while self.stack.screens and _replaces(destination, self.screen_in_front.destination):
                self.stack.drop_top_screen()
            self.stack.push(screen)
            if sheet := routes.opening_sheet(self, destination, at_start=at_start):
                self.open_sheet(sheet)
            for notice in destination.notices if isinstance(destination, to.NewHexx) else ():
                self.notify(notice)

    def _drop_screen(self) -> None:
        self.stack.drop_top_screen()
        if self.stack.screens:
            self.stack.show_top()
        else:
            self.go(to.Launcher())

    def open_sheet(self, sheet: Sheet) -> None:
        self.stack.open_sheet(sheet)

    def notify(self, text: str) -> None:
        self.stack.notify(text)

    @contextmanager
    def explaining(self, title: str) -> Iterator[None]:
        try:
            yield
        except (BadInputError, MachineError) as error:
            if not self.stack.screens:
                raise  # The window is not open yet, so the command reports it.
            self.tell(title, str(error))

    def tell(self, title: str, text: str) -> None:
        self.open_sheet(Question(title, text))

    def choose_file(self, title: str, use: Callable[[Path], object], *, save_as: str = "") -> None:
        from coverdisk.gui.file_dialogs import show_file_dialog

        show_file_dialog(self, self, title, use, save_as)

    def apply_settings(self) -> None:
        self._restyle()
        look.changed.emit()
        self.update()

    def toggle_full_screen(self) -> None:
        self.context.remember(preferences.FULL_SCREEN, not self.isFullScreen())
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()

    def _restyle(self) -> None:
        look.theme = THEMES[self.settings[preferences.THEME]]
        look.tempo = preferences.TEMPOS[self.settings[preferences.ANIMATION]]
        look.scale = scale_for(self.size())
        QApplication.setPalette(qt_style.palette(look.theme))
        self.setStyleSheet(qt_style.style_sheet(look.theme, look.scale))

    def _follow_stack(self) -> None:
        title = self.screen_in_front.title
        self.setWindowTitle(f"{title} – Coverdisk" if title else "Coverdisk")
        self._input_watcher.note_new_screen()
        self.menus.follow(self.screen_in_front, self.way_back)
        self.menus.setEnabled(not self.stack.sheets)
        while self.settings.notices:
            self.notify(self.settings.notices.pop(0))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            look.changed.emit()  # Every panel drops its cached pictures as it is rearranged.
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.windowHandle().installEventFilter(self._input_watcher)
            self._placement.watch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if scale_for(self.size()) != look.scale:
            self.apply_settings()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                open_file(self, Path(url.toLocalFile()))
                return

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.stack.screens and not self._may_close:
            self._confirm_leaving(self._allow_closing)
            if not self._may_close:
                event.ignore()
                return
        while self.stack.screens:
            self.stack.drop_top_screen()
        if not (self.isFullScreen() or self.isMaximized()):
            self.context.remember(preferences.WINDOW_WIDTH, self.width())
            self.context.remember(preferences.WINDOW_HEIGHT, self.height())
        if self._worker:
            self._worker.close()
        if self._speaker:
            self._speaker.close()

    def _allow_closing(self) -> None:
        self._may_close = True
        self.close()
