"""The front page and a game's link, each with the title and the picture that a chat shows."""

from contextlib import suppress
from html import escape

from aiohttp import web

from coverdisk.protocol.online import ID_LENGTH, Invitation
from coverdisk.server import words
from coverdisk.server.errors import RequestError
from coverdisk.server.guard import Guard
from coverdisk.server.lobby import Lobby
from coverdisk.server.page_files import PageFiles


class Previews:
    def __init__(self, page: PageFiles, lobby: Lobby, guard: Guard) -> None:
        self._page, self._lobby, self._guard = page, lobby, guard

    async def front_page(self, request: web.Request) -> web.Response:
        return self._respond(request, "Coverdisk", words.PREVIEW_OF_FRONT, "hexx")

    async def link(self, request: web.Request) -> web.Response:
        """If the game cannot be read, the page itself goes on to say why."""
        with suppress(RequestError):
            self._guard.count(request)
            async with self._lobby.room(request.match_info["id"][:ID_LENGTH].lower()) as room:
                invitation = room.invitation("")
                return self._respond(request, *_describe(invitation), invitation.game)
        return await self.front_page(request)

    def _respond(self, request: web.Request, title: str, text: str, game: str) -> web.Response:
        picture = f"{self._guard.url_for(request)}/page/previews/{game}.jpg"
        blanks = {"title": title, "description": text, "picture": picture}
        index = self._page.index.format_map({key: escape(value) for key, value in blanks.items()})
        return web.Response(text=index, content_type="text/html")


def _describe(invitation: Invitation) -> tuple[str, str]:
    if invitation.free:
        title = words.INVITES_YOU.format(host=invitation.host)
        return title, words.PREVIEW.format(title=invitation.title)
    players = " v ".join(player.name for player in invitation.room.players.values())
    return invitation.title, words.PREVIEW_TO_WATCH.format(players=players)
