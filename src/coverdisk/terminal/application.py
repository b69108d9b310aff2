"""Takes over the screen, lends the games what they need, and always gives the screen back."""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import closing
from typing import ClassVar

from rich.console import RenderableType
from textual.app import App
from textual.binding import Binding, BindingType

from coverdisk.client import destinations as to
from coverdisk.client.context import Context
from coverdisk.client.opening import destination_of, open_client
from coverdisk.client.wording import sentence
from coverdisk.engines.client import Ticket
from coverdisk.engines.worker import Worker
from coverdisk.errors import BadInputError, MachineError
from coverdisk.network.threaded import ThreadedNetwork
from coverdisk.storage.names import printable
from coverdisk.storage.settings import Settings
from coverdisk.terminal.cracker.page import CrackerPage
from coverdisk.terminal.game_page import GamePage
from coverdisk.terminal.hexx.page import HexxPage
from coverdisk.terminal.kit.dialogs import Dialog, FilePrompt, Menu
from coverdisk.terminal.kit.page import Page
from coverdisk.terminal.kit.palette import BACKDROP, CARD, GOLD, WHITE
from coverdisk.terminal.launcher import Launcher

# A shell reports a program that a signal ended as this plus the signal's number.
_SIGNALLED = 128


def run_full_screen(start: to.Start) -> int:
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Empty means unset, but not to Textual.
    with closing(Coverdisk(start)) as application:
        application.run()
    if application.failure:
        raise application.failure
    return application.return_code or 0


class _Alarm:
    """Fits `Ticket`. The callback joins the application's queue, where errors are caught."""

    def __init__(
        self, application: App[None], seconds: float, callback: Callable[[], None]
    ) -> None:
        self._callback: Callable[[], None] | None = callback
        asyncio.get_running_loop().call_later(seconds, application.call_later, self._ring)

    def cancel(self) -> None:
        self._callback = None

    def _ring(self) -> None:
        if self._callback:
            self._callback()


class Coverdisk(App[None], inherit_bindings=False):
    """A `Host`. `failure` is the unexpected error that ended it, to be reported afterwards."""

    TITLE = "Coverdisk"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "quit", priority=True),
        Binding("ctrl+c", f"end_by_signal({signal.SIGINT:d})", priority=True),
    ]
    CSS = f"""
    Page {{ background: {BACKDROP}; }}
    Toast {{ background: {CARD}; color: {WHITE}; padding: 0 1; width: auto; max-width: 70; }}
    Toast.-information {{ border: round {GOLD}; }}
    """

    def __init__(self, start: to.Start) -> None:
        # Under NO_COLOR, Textual would otherwise paint in greys instead of leaving colour alone.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.animation_level = "none"
        self.failure: Exception | None = None
        self._start, self._from_launcher = start, False
        self._worker = Worker(self.call_later, self._redraw)
        self._page: Page | None = None
        network = ThreadedNetwork(self.call_later)
        self.context = Context(Settings.load(), self._worker, self._later, self.tell, network)

    def on_load(self) -> None:
        loop = asyncio.get_running_loop()

        def end(number: int, _frame: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(self.action_end_by_signal, number)

        if not self.is_headless:
            signal.signal(signal.SIGINT, end)
            signal.signal(signal.SIGTERM, end)

    def on_mount(self) -> None:
        self.go(self._start)
        for notice in self.context.settings.notices:
            self.tell(notice)

    async def action_quit(self) -> None:
        if isinstance(self._page, GamePage) and not isinstance(self.screen, Menu):
            self._page.client.confirm_leaving(self.exit)
        else:
            self.exit()

    def action_end_by_signal(self, number: int) -> None:
        self.exit(return_code=_SIGNALLED + number)

    def close(self) -> None:
        self._leave_page()
        self._worker.close()

    def tell(self, message: str) -> None:
        self.notify(printable(message), markup=False, timeout=2 + len(message) / 15)

    def go(self, destination: to.Start) -> None:
        try:
            page = self._page_for(destination)
        except (BadInputError, MachineError) as error:
            if not self._page:
                raise  # Nothing is open yet, so the command reports it.
            self.tell(sentence(str(error)))
            return
        self._leave_page()
        self._page = page
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(page)

    def go_back(self) -> None:
        if self._from_launcher:
            self.go(to.Launcher())
        else:
            self.exit()

    def open_dialog(self, dialog: Dialog) -> None:
        self.push_screen(dialog)

    def ask_for_file(self) -> None:
        files = self.context.recent_files()
        self.push_screen(
            FilePrompt("Open", lambda path: self.go(destination_of(path)), files=files)
        )

    def _page_for(self, destination: to.Start) -> Page:
        if isinstance(destination, to.Launcher):
            self._from_launcher = True
            self._leave_page()  # So that its game is among the unfinished ones.
            return Launcher(self)
        for notice in destination.notices if isinstance(destination, to.NewHexx) else ():
            self.tell(notice)
        client = open_client(self.context, destination)
        return HexxPage(self, client) if client.game == "hexx" else CrackerPage(self, client)

    def _later(self, seconds: float, callback: Callable[[], None]) -> Ticket:
        return _Alarm(self, seconds, callback)

    def _redraw(self) -> None:
        if self._page:
            self._page.redraw()

    def _leave_page(self) -> None:
        if self._page:
            self._page.leave()
        self._page = None

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public way to keep a traceback from the player."""
        self.failure = self.failure or error
        self.exit(return_code=1)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual calls this when it can no longer read the keyboard."""
        self._handle_exception(
            MachineError(
                "The terminal has closed, or sent something that is not UTF-8. "
                "Any game in progress is autosaved."
            )
        )
