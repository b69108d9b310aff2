"""Requests and WebSockets. Neither follows a redirect: it would lead to a host nobody named."""

import asyncio
import errno
import ssl
from collections.abc import Callable
from http import HTTPStatus
from itertools import chain, repeat
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore

from coverdisk.client.network import Listener
from coverdisk.client.online.addresses import Reach, reach_of
from coverdisk.network.job import Job

LARGEST_REPLY = 4 << 20
_SECONDS_TO_ANSWER = 10
# A peer that vanishes closes nothing, so silence for this long is met with a ping.
_HEARTBEAT_SECONDS = 10
_FIRST_RETRY_SECONDS, _RETRY_SECONDS = (0.2, 0.5, 1, 2), 3
_FAILURES = aiohttp.ClientError, OSError, UnicodeError
# Python gives each of these the errno EINVAL.
_WINDOWS_ERRORS = {1225: errno.ECONNREFUSED, 1231: errno.ENETUNREACH, 1232: errno.EHOSTUNREACH}


async def fetch(
    job: Job,
    url: str,
    body: bytes | None,
    on_reply: Callable[[int, bytes], None],
    on_failure: Callable[[str], None],
) -> None:
    method, headers = "POST" if body else "GET", {"Content-Type": "application/json"}
    try:
        async with (
            _session(url) as session,
            session.request(method, url, data=body, headers=headers) as response,
        ):
            content = bytearray()
            async for piece in response.content.iter_any():
                content += piece
                if len(content) > LARGEST_REPLY:
                    job.tell(on_failure, "its answer is too long to be a game")
                    return
    except _FAILURES as error:
        job.tell(on_failure, _cause_of(error))
    else:
        job.tell(on_reply, response.status, bytes(content))


async def keep_connected(job: Job, url: str, listener: Listener) -> None:
    pauses = chain(_FIRST_RETRY_SECONDS, repeat(_RETRY_SECONDS))
    while True:
        try:
            if await _converse(job, url, listener):
                pauses = chain(_FIRST_RETRY_SECONDS, repeat(_RETRY_SECONDS))
            job.tell(listener.on_lost, "the connection was closed")
        except _FAILURES as error:
            if isinstance(error, aiohttp.WSServerHandshakeError) and (
                error.status == HTTPStatus.NOT_FOUND
            ):
                job.tell(listener.on_missing)
            else:
                job.tell(listener.on_lost, _cause_of(error))
        await asyncio.sleep(next(pauses))


async def _converse(job: Job, url: str, listener: Listener) -> bool:
    """Until the socket closes. Returns whether it lasted, so that one that does not is let be."""
    async with (
        _session(url) as session,
        session.ws_connect(url, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LARGEST_REPLY) as socket,
    ):
        opened = asyncio.get_running_loop().time()
        while not job.outbox.empty():
            job.outbox.get_nowait()
        job.tell(listener.on_open)
        sender = asyncio.create_task(_send_outbox(job, socket))
        try:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    job.tell(listener.on_message, message.data)
        finally:
            sender.cancel()
    return asyncio.get_running_loop().time() - opened > _RETRY_SECONDS


async def _send_outbox(job: Job, socket: aiohttp.ClientWebSocketResponse) -> None:
    try:
        while True:
            await socket.send_str(await job.outbox.get())
    except _FAILURES:
        await socket.close()


def _session(url: str) -> aiohttp.ClientSession:
    # The system's own certificates, since python.org's Python for macOS comes with none.
    connector = aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    return aiohttp.ClientSession(
        connector=connector,
        proxy=_proxy_for(url),
        timeout=aiohttp.ClientTimeout(total=_SECONDS_TO_ANSWER),
        middlewares=[_refuse_redirect],
    )


def _proxy_for(url: str) -> str | None:
    """aiohttp's `trust_env` would also send a server the passwords in `.netrc`."""
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or reach_of(url) is not Reach.INTERNET or proxy_bypass(parts.netloc):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    return proxy if proxy.startswith(("http://", "https://")) else None


async def _refuse_redirect(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    response = await send(request)
    if 300 <= response.status < 400:
        response.close()
        raise aiohttp.TooManyRedirects(response.request_info, ())
    return response


def _cause_of(error: Exception) -> str:
    match error:
        case TimeoutError():
            return f"there was no answer in {_SECONDS_TO_ANSWER} seconds"
        case aiohttp.ClientProxyConnectionError():
            return "this machine's proxy cannot be reached"
        case aiohttp.ClientHttpProxyError(status=status):
            return f"this machine's proxy answers with error {status}"
        case aiohttp.ClientConnectorDNSError():
            return "no machine of that name was found"
        case aiohttp.ClientConnectorCertificateError():
            return "its certificate cannot be trusted"
        case aiohttp.ClientSSLError():
            return "it does not answer to https"
        case aiohttp.TooManyRedirects():
            return "it sends visitors on to another address"
        case aiohttp.ClientResponseError(status=status):
            return f"it answers with error {status}"
        case aiohttp.InvalidURL() | UnicodeError():
            return "that is not an address"
        case aiohttp.ClientConnectorError(os_error=cause):
            return _cause_of_no_connection(cause)
    return "the connection failed"


def _cause_of_no_connection(error: OSError) -> str:
    number = _WINDOWS_ERRORS.get(getattr(error, "winerror", 0), error.errno)
    if number == errno.ECONNREFUSED:
        return "no server is running there"
    if number in (errno.ENETUNREACH, errno.EHOSTUNREACH):
        return "this network does not lead there"
    return "the connection failed"
