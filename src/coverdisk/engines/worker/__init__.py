"""Runs the engines in another process, so that a front end never waits for one.

`handle` is the front end's side and `process` the worker's; they talk in `messages`.
"""

from coverdisk.engines.worker.handle import BlockingEngines, Worker

__all__ = ["BlockingEngines", "Worker"]
