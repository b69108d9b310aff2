"""A game that tries out the board in the editor."""

from coverdisk.client.hexx.local import trial_client
from coverdisk.client.hexx.setup import Setup
from coverdisk.gui.hexx.screen import HexxScreen
from coverdisk.gui.hexx.setup_sheet import SetupSheet
from coverdisk.gui.host import Host
from coverdisk.gui.kit.buttons import Style


class TrialScreen(HexxScreen):
    """Its Set-up has only the one board, and its EDITOR gadget leads back."""

    title = "Trial"

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, trial_client(host.context, setup))
        self._editor.kind = Style.PRIMARY
        self._editor.relabel("Back to the editor")
        self.client.say(f"This trial is not recorded. {self.client.message}")

    def show_setup(self) -> None:
        self.host.open_sheet(SetupSheet(self.client.setup, [], self.client.start_game))

    def _open_editor(self) -> None:
        self.host.go_back()
