"""Makes the README's picture of the page and those of a link's preview or, with --tour, the tour's.

.venv/bin/python -m tools.page_screenshots
.venv/bin/python -m tools.page_screenshots --tour FOLDER
"""

import argparse
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from tests.page.browser import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Club, chromium
from tests.page.network import Server
from tests.page.tour import duel, play_on, preview, tour

README_PICTURE = Path(__file__).parents[1] / "docs" / "images" / "page.jpg"
PREVIEWS = Path(__file__).parents[1] / "src" / "coverdisk" / "server" / "previews"
_PREVIEW_SIZE = 1200, 630
_ONE_CARD = """
.front > header, .game-card > :is(button, .ways) { display: none }
.game-card:not([aria-label="%s"]) { display: none }
.front, .game-cards { display: block; max-width: none; padding: 0 }
.game-card { display: block; height: 100vh; border: 0; border-radius: 0; text-align: center }
.game-card .poster { height: 430px; margin-bottom: 36px }
.game-card h2 { display: grid; justify-content: center; color: var(--accent-ink); font-size: 72px }
.game-card p { margin-top: 20px; font-size: 28px }
"""
_LAPTOP = 1160, PHONE[1]
_MOUNT = """<style>
body { display: flex; gap: 16px; width: max-content; margin: 0; padding: 16px; background: #05060f }
img { border: 4px solid #39426f; border-radius: 20px }
</style>"""


def photograph_tour(club: Club, sizes: list[tuple[int, int]], folder: Path) -> None:
    visitor = club.visitor(sizes[0])
    for stop in tour(club, visitor):
        for width, height in reversed(sizes):
            visitor.resize((width, height))
            visitor.page.screenshot(path=folder / f"{stop}-{width}x{height}.png")


def photograph_for_readme(club: Club) -> None:
    desktop, phone = club.visitor(DESKTOP), club.visitor(PHONE)
    bo = club.host(game="hexx", name="Bo", seat="blue", bonuses=0)
    desktop.resize(_LAPTOP)
    desktop.join(bo.link, "Ada")
    ada = club.stand_in(desktop)
    desktop.press("Front page")
    play_on(ada, bo, 200)
    desktop.page.go_back()
    preview(desktop, ada)
    pictures = [desktop.page.screenshot()]

    phone.page.goto(club.host(game="hexx", name="Ada").link)
    phone.button("Join").wait_for()
    pictures.append(phone.page.screenshot())
    next(stop for stop in duel(club, phone) if stop == "duel")
    pictures.append(phone.page.screenshot())

    mount = club.browser.new_page(viewport={"width": 2000, "height": 800})
    images = (f'<img src="data:image/png;base64,{b64encode(each).decode()}">' for each in pictures)
    mount.set_content(f"<!doctype html>{_MOUNT}{''.join(images)}")
    mount.locator("body").screenshot(path=README_PICTURE, quality=90)


def photograph_previews(club: Club) -> None:
    """Each game's card on the front page, alone."""
    for game in "Hexx", "Cracker":
        visitor = club.visitor(DESKTOP, bypass_csp=True)
        visitor.resize(_PREVIEW_SIZE)
        visitor.page.goto(club.url)
        visitor.page.add_style_tag(content=_ONE_CARD % game)
        visitor.page.screenshot(path=PREVIEWS / f"{game.lower()}.jpg", quality=80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", type=Path, metavar="FOLDER")
    folder = parser.parse_args().tour
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        server = Server(home)
        try:
            with closing(Club(browser, server)) as club:
                if folder:
                    photograph_tour(club, [PHONE, PHONE_ON_ITS_SIDE], folder)
                    photograph_tour(club, [DESKTOP], folder)
                else:
                    photograph_for_readme(club)
                    photograph_previews(club)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
