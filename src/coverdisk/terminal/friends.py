"""The dialogs of a game with a friend: taking a seat, and the link."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from coverdisk.client import friends
from coverdisk.client.actions import Question, Share
from coverdisk.client.online import words
from coverdisk.client.online.presence import qr_code
from coverdisk.client.wording import sentence
from coverdisk.protocol.online import NewCracker, NewHexx
from coverdisk.terminal.host import Host
from coverdisk.terminal.kit.dialogs import Dialog, Menu, Note, text_field
from coverdisk.terminal.kit.page import Command
from coverdisk.terminal.kit.palette import BLACK, GOLD, WHITE

# By whether the upper and the lower module are dark. The ink is light, as on most terminals.
_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


class _SeatDialog(Dialog):
    """It stays open while the server is asked, and says why if that fails."""

    def __init__(self, host: Host, title: str, verb: str, note: str) -> None:
        super().__init__(title, 76, f"Tab moves on · Enter {verb} · Esc closes")
        self._taker = friends.SeatTaker(host.context, host.go, self._refuse, self._ask_first)
        self._name_field = text_field(host.context.settings[friends.NAME], "Optional", "Your name")
        self._note = Note(note)

    def take_seat(self) -> None:
        raise NotImplementedError

    def on_input_submitted(self) -> None:
        self._note.advise(words.CONNECTING)
        self.take_seat()

    def on_unmount(self) -> None:
        self._taker.cancel()

    def _ask_first(self, question: Question) -> None:
        self._note.advise(words.NO_LINK)
        answers = [Command(answer.text, answer.run) for answer in question.answers]
        self.app.push_screen(Menu(question.title, answers, question.text))

    def _refuse(self, error: Exception) -> None:
        self._note.refuse(sentence(str(error)))


class JoinDialog(_SeatDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, words.JOIN, "joins", words.NO_LINK)
        self._link = text_field("", "http://…", "Link")

    def contents(self) -> ComposeResult:
        yield from (self._link, self._name_field, self._note)

    def take_seat(self) -> None:
        self._taker.join(self._link.value, self._name_field.value)


class InviteDialog(_SeatDialog):
    def __init__(self, host: Host, game: NewHexx | NewCracker) -> None:
        super().__init__(host, words.INVITE, "invites", words.SERVER_IS_OPTIONAL)
        last, self._game = friends.Inviter.last(host.context), game
        self._server = text_field(last.server * last.use_server, "None: this network", "Server")

    def contents(self) -> ComposeResult:
        yield from (self._name_field, self._server, self._note)

    def take_seat(self) -> None:
        server = self._server.value.strip()
        self._taker.invite(
            self._game, friends.Inviter(self._name_field.value, bool(server), server)
        )


class LinkDialog(Dialog):
    """A machine on several networks has a link for each."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *Dialog.BINDINGS,
        Binding("enter", "close"),
        Binding("c", "copy"),
        Binding("n", "next"),
    ]
    DEFAULT_CSS = """
    LinkDialog Horizontal { height: auto; }
    LinkDialog #code { width: auto; }
    LinkDialog #notes { width: 1fr; }
    """

    def __init__(self, shares: Sequence[Share], copy: Callable[[str], None]) -> None:
        others = " · N for the next address" * (len(shares) > 1)
        super().__init__(shares[0].title, 80, f"C copies{others} · Esc closes")
        self._shares, self._copy = list(shares), copy
        self._code, self._notes, self._link = Static(id="code"), Static(id="notes"), Static()

    def contents(self) -> ComposeResult:
        yield Horizontal(self._code, self._notes)
        yield self._link

    def on_mount(self) -> None:
        self._show()

    def action_copy(self) -> None:
        self._copy(self._shares[0].link)
        self._show(words.COPY_WAS_ASKED)

    def action_next(self) -> None:
        self._shares.append(self._shares.pop(0))
        self._show()

    def _show(self, news: str = "") -> None:
        share = self._shares[0]
        self._code.update(Text("\n".join(qr_lines(share.link)), f"{WHITE} on {BLACK}"))
        self._notes.update(
            Text.assemble((news or share.lead, "bold"), "\n\n", "\n\n".join(share.notes))
        )
        self._link.update(Text(share.link, f"bold {GOLD}"))


def qr_lines(link: str) -> list[str]:
    """Two rows of modules to a line, since half a character is about square."""
    rows = qr_code(link, margin=2)
    rows.append(rows[-1])
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return ["".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs]
