"""Decides whether a request may be served: by the name it used, its page and its address."""

import math
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web

from coverdisk.client.wording import counted
from coverdisk.errors import quoted
from coverdisk.server import words
from coverdisk.server.errors import ForbiddenError, TooManyError
from coverdisk.server.options import REQUESTS_PER_SECOND, Options
from coverdisk.server.rates import SlidingWindow, TokenBucket

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
# No site can own a name under one of these.
_HOME_DOMAINS = "", ".local", ".lan", ".home.arpa"


@dataclass(slots=True)
class _Usage:
    requests: TokenBucket
    messages: TokenBucket
    games: SlidingWindow
    sockets: int = 0


class Guard:
    def __init__(self, options: Options) -> None:
        self._options, self._sockets = options, 0
        self._usage: dict[str, _Usage] = {}
        self._proxies = set(map(_parse_address, options.proxies)) - {None}
        machine = socket.gethostname().lower()
        at_home = (machine.partition(".")[0] + domain for domain in _HOME_DOMAINS)
        self._names = {"localhost", machine, *at_home, options.host.lower()}
        self._public_name = options.public_url and _name_in(options.public_url.partition("://")[2])

    def check(self, request: web.Request) -> None:
        """Refuse another site's page, whether it calls us by our name or has made its own ours.

        A site can point its own name at this machine, but it cannot own a numeric address.
        """
        host, origin = request.host.lower(), request.headers.get("Origin")
        name = _name_in(host)
        if name not in {*self._names, self._public_name} and not _parse_address(name):
            raise ForbiddenError(words.WRONG_HOST.format(host=quoted(host)))
        own = self._options.public_url if name == self._public_name else f"http://{host}"
        if origin is not None and origin.lower() not in (own, self._options.public_url):
            raise ForbiddenError(words.WRONG_ORIGIN.format(origin=quoted(origin, limit=100)))
        # The page is many small files, which cost next to nothing to send.
        if request.path.startswith("/api/"):
            self.count(request)

    def count(self, request: web.Request) -> None:
        """Count a request against its address. Raises `TooManyError`."""
        if wait := self._usage_of(request).requests.take():
            raise TooManyError(words.TOO_MANY_REQUESTS, wait)

    def url_for(self, request: web.Request) -> str:
        """The server's, for a link that whoever made this request can pass on."""
        host, options = request.host.lower(), self._options
        address = _parse_address(name := _name_in(host))
        if options.network_address and (name == "localhost" or (address and address.is_loopback)):
            host = host.replace(f"[{name}]", name).replace(name, options.network_address)
        return options.public_url or f"http://{host}"

    def address_of(self, request: web.Request) -> str:
        """What the limits count as one client. A household has a whole /64 of IPv6."""
        address = _parse_address(request.remote or "")
        # Each proxy appends the address that it saw. Any further left are the client's own claims.
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while address in self._proxies and hops and (earlier := _parse_address(hops.pop())):
            address = earlier
        if isinstance(address, IPv6Address) and int(address) >> 64:
            return str(ip_network((int(address), 64), strict=False))
        return str(address)

    @contextmanager
    def starting_game(self, request: web.Request) -> Iterator[None]:
        """Count a game against its address, unless it then fails to start."""
        games = self._usage_of(request).games
        if wait := games.take():
            allowed = counted(self._options.games_per_hour, "game")
            minutes = counted(math.ceil(wait / 60), "minute")
            raise TooManyError(words.TOO_MANY_GAMES.format(games=allowed, wait=minutes), wait)
        try:
            yield
        except Exception:
            games.give_back()
            raise

    @contextmanager
    def holding_socket(self, request: web.Request) -> Iterator[TokenBucket]:
        """Count a socket against its address, and give that address's allowance of messages."""
        usage, share = self._usage_of(request), self._options.share_per_address
        if usage.sockets >= share:
            raise TooManyError(words.TOO_MANY_OF_YOURS.format(sockets=share))
        if self._sockets >= self._options.max_sockets:
            raise TooManyError(words.TOO_MANY_SOCKETS)
        usage.sockets += 1
        self._sockets += 1
        try:
            yield usage.messages
        finally:
            usage.sockets -= 1
            self._sockets -= 1

    def forget_quiet_addresses(self) -> None:
        self._usage = {
            address: usage
            for address, usage in self._usage.items()
            if usage.sockets or usage.games.count or not usage.requests.full
        }

    def _usage_of(self, request: web.Request) -> _Usage:
        if (address := self.address_of(request)) not in self._usage:
            self._usage[address] = _Usage(
                TokenBucket(REQUESTS_PER_SECOND, self._options.share_per_address),
                TokenBucket(self._options.messages_per_address, self._options.messages_per_address),
                SlidingWindow(self._options.games_per_hour, 3600),
            )
        return self._usage[address]


def _name_in(host: str) -> str:
    """Without its port or brackets, or empty if it is not well formed."""
    return parts[1] or parts[2] if (parts := _HOST.fullmatch(host)) else ""


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
