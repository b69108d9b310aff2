"""A game that tries out the board in the editor."""

from collections.abc import Callable

from coverdisk.client.hexx.setup import Setup
from coverdisk.gui.hexx.screen import HexxScreen
from coverdisk.gui.hexx.setup_sheet import SetupSheet
from coverdisk.gui.host import Host
from coverdisk.gui.kit.buttons import Style


class TrialScreen(HexxScreen):
    """Nothing here is kept, so nothing is asked, and the EDITOR gadget leads back."""

    title = "Trial"
    practice = True

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup.new_game())
        self._editor.kind = Style.PRIMARY
        self._editor.relabel("Back to the editor")
        self._message.say(f"This trial is not recorded. {self.table.message}")

    def _confirm(self, title: str, text: str, answer: str, run: Callable[[], None]) -> None:
        run()

    def _show_setup(self) -> None:
        self.host.open_sheet(SetupSheet(Setup.of(self.table.saved), [], self._ask_for_new_game))

    def _open_editor(self) -> None:
        self.host.go_back()
