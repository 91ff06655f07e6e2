"""Makes one `await` work both in a spawned coroutine and under asyncio."""

import sys
import weakref
from collections.abc import Callable, Generator
from contextvars import ContextVar
from functools import cache
from itertools import count
from typing import Any

from tweenery._kernel.scope import SCOPE

# The asyncio task that last made a handle in this context, and its mark.
_MAKER: ContextVar[tuple[Callable[[], Any], int]] = ContextVar("tweenery.maker")
# Below 0, so that none is the id of a handle.
_marks = count(-1, -1)
# The handles that asyncio has put in a task, until that has its first turn.
_wrapped: weakref.WeakSet[Any] = weakref.WeakSet()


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


def mark_of_asyncio_task(loop: Any) -> int:
    """A number for the asyncio task that is running, or 0."""
    task = sys.modules["asyncio"].current_task(loop)
    if task is None:
        return 0
    maker = _MAKER.get(None)
    if maker is None or maker[0]() is not task:
        maker = (weakref.ref(task), next(_marks))
        _MAKER.set(maker)
    return maker[1]


def _mark_of_waiter(asyncio: Any) -> int:
    """`gather` and `wait_for` wait in tasks of their own, on behalf of the one that called."""
    maker, task = _MAKER.get(None), asyncio.current_task()
    is_go_between = getattr(task.get_coro(), "__name__", "") == "_wrap_awaitable"
    return maker[1] if maker is not None and (is_go_between or maker[0]() is task) else 0


@cache
def _wait_class(future_class: Any) -> Any:
    def cancel(future: Any, msg: Any = None) -> bool:
        """It acts within `task.cancel()`, so that no frame can come between."""
        is_cancelled: bool = future_class.cancel(future, msg)
        if is_cancelled:
            future.abandon()
        return is_cancelled

    return type("Wait", (future_class,), {"cancel": cancel})


def _under_asyncio(source: Any) -> Generator[Any, Any, Any]:
    asyncio = sys.modules.get("asyncio")
    if asyncio is None:
        raise RuntimeError("nothing runs this coroutine; start it with tweenery.spawn()")
    future = _wait_class(asyncio.Future)(loop=asyncio.get_running_loop())
    mark = _mark_of_waiter(asyncio)
    if _wrapped:
        _wrapped.discard(source)

    def wake(outcome: object, error: BaseException | None) -> None:
        if not future.done() and not future.get_loop().is_closed():
            future.set_result((outcome, error))

    def abandon() -> None:
        source._unsubscribe(wake)
        source._abandoned_by(mark)

    future.abandon = abandon
    if not source._subscribe(wake):
        # Even so, let other tasks run: a loop over an ended handle must not starve them.
        future.get_loop().call_soon(wake, *source._result())
    try:
        outcome, error = yield from future.__await__()
    finally:
        future.abandon = bool  # It refers to the future.
    if error is not None:
        raise error
    return outcome


class NoFuture:
    """Tells asyncio that a handle is no future, and so learns that it will be put in a task.

    If that task is cancelled before its first turn, nothing else would reach the handle.
    """

    def __get__(self, handle: Any, cls: Any = None) -> None:
        asker: Any = sys._getframe(1).f_back
        if handle is not None and asker and asker.f_code.co_name.endswith("ensure_future"):
            asyncio = sys.modules["asyncio"]
            loop = asyncio._get_running_loop()
            if loop is not None and asyncio.current_task() is not None:
                _wrapped.add(handle)
                # The task is yet to be made, so it has its turn between these two.
                loop.call_soon(loop.call_soon, _check_wrapped, handle, _mark_of_waiter(asyncio))


def _check_wrapped(handle: Any, mark: int) -> None:
    if handle in _wrapped:
        _wrapped.remove(handle)
        handle._abandoned_by(mark)


# For `asyncio.wait`, which takes futures alone.


class Done(int):
    """The `done` of a handle that `asyncio.wait` has had: a truth value that can be called."""

    def __call__(self) -> bool:
        return bool(self)

    def __repr__(self) -> str:
        return repr(bool(self))


class DoneCallback:
    """A waiter that calls `fn(handle)` on asyncio's loop, once the handle has ended."""

    def __init__(self, handle: Any, fn: Any) -> None:
        self._handle, self._fn = handle, fn
        self._loop = sys.modules["asyncio"].get_running_loop()

    def __call__(self, outcome: object, error: object) -> None:
        # A repeating timer also wakes its waiters at each fire.
        if not self._handle._subscribe(self) and not self._loop.is_closed():
            self._loop.call_soon(self._fn, self._handle)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DoneCallback) and other._fn == self._fn

    def __hash__(self) -> int:
        return hash(self._fn)


def add_done_callback(handle: Any, fn: Any) -> None:
    handle._is_future = True
    DoneCallback(handle, fn)(None, None)
