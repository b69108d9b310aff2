import asyncio
import gc
import weakref

from coverdisk.server import garbage


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_cycles_go_once_memory_has_grown_by_half(monkeypatch):
    async def still_there_at(*sizes):
        nonlocal blocks
        collector = asyncio.create_task(garbage.collect_on_growth())
        await asyncio.sleep(0)
        cycle = Cycle()
        gc.collect()  # Now it is old.
        alive, found = weakref.ref(cycle), []
        del cycle
        for size in sizes:
            blocks = size
            for _ in range(3):
                await asyncio.sleep(0)
            found.append(alive() is not None)
        collector.cancel()
        return found

    blocks, thresholds = 100, gc.get_threshold()
    monkeypatch.setattr(garbage, "_CHECK_SECONDS", 0)
    monkeypatch.setattr(garbage.sys, "getallocatedblocks", lambda: blocks)
    assert asyncio.run(still_there_at(140, 160)) == [True, False]
    assert gc.get_threshold() == thresholds
