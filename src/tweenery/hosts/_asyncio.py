"""asyncio's event loop."""

import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop

asyncio = sys.modules["asyncio"]


def _detach_at_shutdown(loop: Any, attachment: Attachment) -> None:
    """A loop announces its end only by closing its asynchronous generators.

    A task would hear of it too, but would hang a program that waits for `all_tasks()`.
    """

    async def sentinel() -> AsyncGenerator[None, None]:
        try:
            yield
        finally:
            attachment.detach()

    def step(awaitable: Any) -> None:
        with suppress(StopIteration):
            awaitable.send(None)

    def close(generator: Any) -> None:
        if not generator.ag_running:
            step(generator.aclose())

    def begin() -> None:
        if attachment.attached:
            generator: Any = sentinel()
            step(generator.asend(None))  # The running loop takes note of it now.
            attachment.on_detach(lambda: close(generator))

    if loop is asyncio._get_running_loop():
        begin()
    else:
        loop.call_soon(begin)


def _connect(host: Any, attachment: Attachment) -> None:
    try:
        loop = asyncio.get_running_loop() if host is asyncio else host
    except RuntimeError:
        raise RuntimeError(
            "no asyncio loop is running; call attach(asyncio) in a coroutine, or pass the loop"
        ) from None
    attachment.use_timer(lambda seconds, fn: loop.call_later(seconds, fn).cancel, loop.is_closed)
    _detach_at_shutdown(loop, attachment)


register_loop("asyncio", _connect)
register_loop(asyncio.AbstractEventLoop, _connect)
