"""Makes one `await` work both in a spawned coroutine and under asyncio."""

import sys
from collections.abc import Generator
from typing import Any

from tweenery._kernel.scope import SCOPE


def running_task() -> Any:
    """The spawned coroutine whose own code is running now, if any."""
    scope = SCOPE.get()
    # An asyncio task that a coroutine started has a copy of its scope.
    if scope is not None and scope.task is not None and scope.task._is_running():
        return scope.task
    return None


def awaited(source: Any) -> Generator[Any, Any, Any]:
    """Waits for a handle or a signal."""
    if running_task() is not None:
        return (yield source)
    return (yield from _under_asyncio(source))


def _under_asyncio(source: Any) -> Generator[Any, Any, Any]:
    asyncio = sys.modules.get("asyncio")
    if asyncio is None:
        raise RuntimeError("nothing runs this coroutine; start it with tweenery.spawn()")
    future = asyncio.get_running_loop().create_future()

    def wake(outcome: object, error: BaseException | None) -> None:
        if not future.done() and not future.get_loop().is_closed():
            future.set_result((outcome, error))

    if not source._subscribe(wake):
        # Even so, let other tasks run: a loop over an ended handle must not starve them.
        future.get_loop().call_soon(wake, *source._result())
    try:
        outcome, error = yield from future.__await__()
    except asyncio.CancelledError:
        if future.cancelled():
            source._unsubscribe(wake)
            source._kill()
        raise
    if error is not None:
        raise error
    return outcome
