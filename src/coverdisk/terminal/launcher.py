"""Both games side by side, each with its ways to start."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from textual.geometry import Region

from coverdisk.client import destinations as to
from coverdisk.client.cracker import setup as cracker_setup
from coverdisk.client.cracker.words import MODE_NAMES
from coverdisk.client.hexx.setup import Setup, last_setup, remember_setup, setup_for
from coverdisk.client.online.words import INVITE, JOIN
from coverdisk.client.unfinished import progress_of, unfinished_games
from coverdisk.client.wording import INDEPENDENCE
from coverdisk.cracker import ORIGINAL
from coverdisk.saved.cracker import Mode
from coverdisk.storage.daily import is_daily_done
from coverdisk.terminal.cracker.picture import draw_sample
from coverdisk.terminal.cracker.setup_form import SetupForm as CrackerForm
from coverdisk.terminal.friends import JoinDialog
from coverdisk.terminal.hexx.picture import draw_cover
from coverdisk.terminal.hexx.setup_form import SetupForm as HexxForm
from coverdisk.terminal.host import Host
from coverdisk.terminal.invite_forms import CrackerInviteForm, HexxInviteForm
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.page import Button, Command, Page
from coverdisk.terminal.kit.palette import ACCENT, FAINT, GOLD, PLAIN, QUIET, STRONG, filled
from coverdisk.terminal.unfinished import unfinished_menu

_LARGEST = 124, 34
_MOST_OFFERS = 6


@dataclass(frozen=True, slots=True)
class _Card:
    title: str
    credit: str
    draw_picture: Callable[[Canvas, Region], None]
    offers: list[Button]


class Launcher(Page):
    heading = "Coverdisk"

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._unfinished = unfinished_games(host.context.notify)
        self._cards = [self._hexx_card(), self._cracker_card()]
        self._column = self._row = 0

    def subheading(self) -> str:
        return "Two games from the Amiga"

    def commands(self) -> list[Command]:
        chosen = self._cards[self._column].offers[self._row]
        return [
            Command("Play", chosen.run, ("enter", "space"), in_bar=True),
            Command("Unfinished", self._list_unfinished, ("u",), in_bar=bool(self._unfinished)),
            Command(JOIN, self._join, ("j",), in_bar=True),
            Command("Open a file", self._host.ask_for_file, ("ctrl+o", "o"), in_bar=True),
            Command("Quit", self.app.exit, ("ctrl+q", "q"), in_bar=True),
        ]

    def press(self, key: str, character: str) -> None:
        if key in ("left", "right", "tab", "shift+tab"):
            self._column, self._row = 1 - self._column, 0
        elif step := {"down": 1, "up": -1}.get(key):
            self._row = (self._row + step) % len(self._cards[self._column].offers)

    def point_at(self, target: object) -> None:
        for column, card in enumerate(self._cards):
            for row, offer in enumerate(card.offers):
                if offer is target:
                    self._column, self._row = column, row

    def draw(self, canvas: Canvas, box: Region) -> None:
        width, height = min(box.width, _LARGEST[0]), min(box.height - 1, _LARGEST[1])
        x, y = (box.width - width) // 2, box.y + (box.height - height) // 2
        for column, half in enumerate(Region(x, y, width, height).split_vertical(width // 2)):
            self._draw_card(canvas, half.shrink((0, 1, 0, 1)), column)
        canvas.centre(box, y + height, INDEPENDENCE, QUIET)

    def _draw_card(self, canvas: Canvas, box: Region, column: int) -> None:
        card, chosen = self._cards[column], column == self._column
        canvas.frame(box, ACCENT if chosen else FAINT)
        canvas.centre(box, box.y, f" {card.title} ", ACCENT if chosen else STRONG)
        canvas.centre(box, box.bottom - 1, f" {card.credit} ", QUIET)
        picture, offers = box.shrink((1, 2, 1, 2)).split_horizontal(-_MOST_OFFERS)
        card.draw_picture(canvas, picture)
        for row, offer in enumerate(card.offers):
            ink = filled(GOLD) if chosen and row == self._row else PLAIN
            y = offers.bottom - len(card.offers) + row
            canvas.put(offers.x, y, " " * offers.width, ink, target=offer)
            canvas.centre(offers, y, str(offer.name), ink)

    def _hexx_card(self) -> _Card:
        context, settings = self._host.context, self._host.context.settings

        def play(setup: Setup) -> None:
            remember_setup(context, setup)
            self._host.go(to.NewHexx(setup))

        last = last_setup(settings)
        offers = [
            *self._resume("hexx"),
            Button("Quick game", lambda: play(setup_for("quick", settings))),
            Button("Classic vs computer", lambda: play(setup_for("classic", settings))),
            Button("Two players", lambda: play(setup_for("two-players", settings))),
            Button(INVITE, lambda: self.app.push_screen(HexxInviteForm(self._host))),
            Button("Set-up…", lambda: self.app.push_screen(HexxForm(context, last, play))),
        ]
        return _Card("H E X X", "after Chris Haynes, 1997", draw_cover, offers)

    def _cracker_card(self) -> _Card:
        def play(setup: cracker_setup.Setup) -> None:
            cracker_setup.remember_setup(self._host.context, setup)
            self._host.go(to.NewCracker(setup))

        def offer(mode: Mode) -> Button:
            done = mode is Mode.DAILY and is_daily_done(
                cracker_setup.today(), self._host.context.notify
            )
            return Button(
                MODE_NAMES[mode] + " ✓ done" * done, lambda: play(replace(last, mode=mode))
            )

        last = cracker_setup.last_setup(self._host.context.settings)
        offers = [
            *self._resume("cracker"),
            *map(offer, (Mode.ORIGINAL, Mode.DAILY, Mode.IN_THE_HEAD)),
            Button(INVITE, lambda: self.app.push_screen(CrackerInviteForm(self._host))),
            Button("Set-up…", lambda: self.app.push_screen(CrackerForm(last, play))),
        ]
        draw = partial(draw_sample, size=ORIGINAL)
        return _Card("C R A C K E R", "after Gary Mayhew, 1991", draw, offers)

    def _resume(self, name: to.GameName) -> list[Button]:
        """The newest unfinished game of that kind, if there is one."""
        return [
            Button(f"Resume: {progress_of(game)}", partial(self._host.go, to.Resume(game.id)))
            for game in [each for each in self._unfinished if each.game == name][:1]
        ]

    def _join(self) -> None:
        self.app.push_screen(JoinDialog(self._host))

    def _list_unfinished(self) -> None:
        if self._unfinished:
            self.app.push_screen(unfinished_menu(self._host, self._unfinished))
