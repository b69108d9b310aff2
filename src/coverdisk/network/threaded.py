"""The `Network` of a front end. Until it is used it has no thread, and has loaded no library."""

from collections.abc import Callable, Sequence
from pathlib import Path

from coverdisk.client.network import Listener, Server, ServerListener, Socket
from coverdisk.engines.client import Ticket


class ThreadedNetwork:
    """`deliver` runs a callback on the front end's thread, and may be called from any other.

    aiohttp is slow to import, so each job imports it on its own thread.
    """

    def __init__(self, deliver: Callable[[Callable[[], None]], object]) -> None:
        self._deliver = deliver

    def fetch(
        self,
        url: str,
        body: bytes | None,
        on_reply: Callable[[int, bytes], None],
        on_failure: Callable[[str], None],
    ) -> Ticket:
        from coverdisk.network.job import Job

        async def work(job: Job) -> None:
            from coverdisk.network.web import fetch

            await fetch(job, url, body, on_reply, on_failure)

        return Job(work, self._deliver)

    def connect(self, url: str, listener: Listener) -> Socket:
        from coverdisk.network.job import Job

        async def work(job: Job) -> None:
            from coverdisk.network.web import keep_connected

            await keep_connected(job, url, listener)

        return Job(work, self._deliver)

    def serve(self, folder: Path, ports: Sequence[int], listener: ServerListener) -> Server:
        from coverdisk.network.job import Job

        async def work(job: Job) -> None:
            from coverdisk.network.hosting import serve

            await serve(job, folder, ports, listener)

        job = Job(work, self._deliver, wait_for_stop=True)
        return Server(stop=job.cancel, offer_seat=job.send)

    @property
    def own_address(self) -> str:
        from coverdisk.network import interfaces

        listening = interfaces.listening_address()
        return interfaces.LOOPBACK if listening == interfaces.EVERYWHERE else listening

    def addresses(self) -> list[str]:
        from coverdisk.network import interfaces

        return interfaces.addresses_of(interfaces.listening_address())
