"""The careless scripts on the page."""

from playwright.sync_api import expect

from tests.page.browser import DESKTOP, PHONE, Visitor
from tests.page.careless import follow, for_each_script


class Page:
    lacks, client, size = ("tap",), None, DESKTOP

    def __init__(self, link, browser):
        self.visitor = Visitor(browser, self.size)
        self.close, self.keyboard = self.visitor.close, self.visitor.page.keyboard
        self.keys = self.keyboard.type
        self.visitor.page.goto(link)
        self.visitor.await_turn()

    def wait(self):
        self.visitor.page.wait_for_timeout(20)

    def text(self):
        return self.visitor.page.locator("main").inner_text()

    def press(self, key):
        self.keyboard.press({"enter": "Enter", "erase": "Backspace"}[key])

    def hold(self, key):
        for _ in range(45):
            self.keyboard.down(key.title())
        self.keyboard.up(key.title())

    def click(self, name):
        self.visitor.press(name)

    tap = click

    def double(self, name):
        target = self.visitor.button(name) if name.istitle() else self.visitor.cell(name)
        expect(target).to_be_visible()
        point, page = self.visitor.point_in(target), self.visitor.page
        if self.visitor.touch:
            for _ in range(2):
                page.touchscreen.tap(*point)
        else:
            page.mouse.dblclick(*point)

    def take(self, place):
        self.visitor.press(f"Take back marble {place}")


class Phone(Page):
    lacks, size = (), PHONE


@for_each_script(Page, Phone)
def test_what_is_played_is_what_was_meant(club, line, kind, script):
    assert follow(script, kind, club, line) == script.played
