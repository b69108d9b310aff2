"""Both games side by side, each with its ways to start."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from textual.geometry import Region

from coverdisk.client import destinations as to
from coverdisk.client.cracker import setup as cracker_setup
from coverdisk.client.cracker.seating import chosen_table, resumed_table
from coverdisk.client.cracker.unfinished import find_unfinished
from coverdisk.client.cracker.words import MODE_NAMES, guesses
from coverdisk.client.destinations import NewHexx
from coverdisk.client.hexx.setup import Setup, last_setup, quick_game, remember_setup
from coverdisk.client.keeper import Keeper
from coverdisk.client.wording import INDEPENDENCE
from coverdisk.cracker import ORIGINAL
from coverdisk.hexx import CLASSIC, Side
from coverdisk.storage.cracker_games import Mode
from coverdisk.storage.hexx_games import SavedHexx
from coverdisk.terminal.cracker.page import CrackerPage
from coverdisk.terminal.cracker.picture import draw_sample
from coverdisk.terminal.cracker.setup_form import SetupForm as CrackerForm
from coverdisk.terminal.hexx.page import HexxPage
from coverdisk.terminal.hexx.picture import draw_cover
from coverdisk.terminal.hexx.setup_form import SetupForm as HexxForm
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.page import Action, Command, Page
from coverdisk.terminal.kit.palette import ACCENT, FAINT, GOLD, PLAIN, QUIET, STRONG, filled

if TYPE_CHECKING:
    from coverdisk.terminal.application import Coverdisk

_LARGEST = 124, 34
_MOST_OFFERS = 5


@dataclass(frozen=True, slots=True)
class _Card:
    title: str
    credit: str
    draw_picture: Callable[[Canvas, Region], None]
    offers: list[Action]


class Launcher(Page):
    heading = "Coverdisk"

    def __init__(self, host: Coverdisk) -> None:
        super().__init__()
        self._host = host
        self._cards = [self._hexx_card(), self._cracker_card()]
        self._column = self._row = 0

    def subheading(self) -> str:
        return "Two games from the Amiga"

    def commands(self) -> list[Command]:
        chosen = self._cards[self._column].offers[self._row]
        return [
            Command("Play", chosen.run, ("enter", "space"), in_bar=True),
            Command("Open a file", self._host.ask_for_file, ("ctrl+o", "o"), in_bar=True),
            Command("Quit", self._host.exit, ("ctrl+q", "q"), in_bar=True),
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
        def play(setup: Setup) -> None:
            remember_setup(self._host.context, setup)
            self._host.open(NewHexx(setup))

        settings = self._host.context.settings
        last = last_setup(settings)
        offers = [
            Action("Quick game", lambda: play(quick_game(settings))),
            Action("Classic vs computer", lambda: play(last.against_computer(CLASSIC, settings))),
            Action("Two players", lambda: play(last.between_people())),
            Action(
                "Set-up…", lambda: self._host.push_screen(HexxForm(self._host.context, last, play))
            ),
        ]
        with closing(Keeper(self._host.context, "hexx")) as keeper:
            if isinstance(saved := keeper.peek(), SavedHexx):
                score = "–".join(str(saved.game.position.score(side)) for side in Side)
                name = ", ".join(filter(None, [saved.board_name, score]))
                offers.insert(0, Action(f"Resume: {name}", self._resume_hexx))
        return _Card("H E X X", "after Chris Haynes, 1997", draw_cover, offers)

    def _cracker_card(self) -> _Card:
        def play(setup: cracker_setup.Setup) -> None:
            self._host.show(CrackerPage(self._host, chosen_table(self._host.context, setup)))

        def offer(mode: Mode) -> Action:
            return Action(MODE_NAMES[mode], lambda: play(replace(last, mode=mode)))

        last = cracker_setup.Setup.from_setting(
            self._host.context.settings[cracker_setup.LAST_SETUP]
        )
        offers = [
            *map(offer, (Mode.ORIGINAL, Mode.DAILY, Mode.IN_THE_HEAD)),
            Action("Set-up…", lambda: self._host.push_screen(CrackerForm(last, play))),
        ]
        if found := find_unfinished(self._host.context):
            _, saved = found
            name = f"{MODE_NAMES[saved.mode]}, {guesses(len(saved.view.clues))}"
            offers.insert(0, Action(f"Resume: {name}", self._resume_cracker))
        return _Card(
            "C R A C K E R",
            "after Gary Mayhew, 1991",
            lambda canvas, box: draw_sample(canvas, box, ORIGINAL),
            offers,
        )

    def _resume_hexx(self) -> None:
        keeper = Keeper(self._host.context, "hexx")
        if isinstance(saved := keeper.resume(), SavedHexx):
            self._host.show(HexxPage(self._host, saved, keeper=keeper))
        else:
            keeper.close()
            self._report_taken()

    def _resume_cracker(self) -> None:
        if table := resumed_table(self._host.context):
            self._host.show(CrackerPage(self._host, table))
        else:
            self._report_taken()

    def _report_taken(self) -> None:
        self._host.tell("That game is now open somewhere else.")
        self._host.open(to.Launcher())
