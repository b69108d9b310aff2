"""Decides when the whole heap is searched for cycles.

With 1,000 games that stops the server for a second. Python would do it every few seconds, because
it counts each move's new objects and not the old ones that they replace.
"""

import asyncio
import gc
import sys

_GROWTH, _CHECK_SECONDS, _NEVER = 1.5, 1, 2**31 - 1


async def collect_on_growth() -> None:
    """Until cancelled. It affects the whole process. Young objects are collected as usual."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        least = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            least = min(least, blocks := sys.getallocatedblocks())
            if blocks > _GROWTH * least:
                gc.collect()
                least = sys.getallocatedblocks()
    finally:
        gc.set_threshold(young, middle, old)
