"""Things other than handles that a coroutine can wait for."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

from tweenery._errors import brief
from tweenery._flow.timers import wait
from tweenery._kernel.handle import Waiter
from tweenery._kernel.waiting import awaited, running_task


class Signal:
    """Something to await that your own code wakes. Waiting for it costs nothing."""

    def __init__(self) -> None:
        self._waiters: dict[Waiter, None] = {}
        self._outcome: tuple[Any, BaseException | None] | None = None

    @property
    def done(self) -> bool:
        """Whether it has been woken, and not reset since."""
        return self._outcome is not None

    def wake(self, value: Any = None) -> None:
        """Gives `value` to all who wait for it, now and until `reset()`."""
        self._settle(value, None)

    def fail(self, error: Exception) -> None:
        """Raises `error` in all who wait for it, now and until `reset()`."""
        if not isinstance(error, Exception):
            raise TypeError(f"fail() takes an exception, not {brief(error)}")
        self._settle(None, error)

    def reset(self) -> None:
        """Makes the next `await` wait for the next `wake`."""
        self._outcome = None

    def __await__(self) -> Generator[Any, Any, Any]:
        return awaited(self)

    def __repr__(self) -> str:
        return f"<Signal {'woken' if self.done else f'with {len(self._waiters)} waiting'}>"

    def _settle(self, value: Any, error: Exception | None) -> None:
        self._outcome = (value, error)
        waiters, self._waiters = self._waiters, {}
        for waiter in waiters:
            waiter(value, error)

    def _subscribe(self, waiter: Waiter) -> bool:
        if self._outcome is None:
            self._waiters[waiter] = None
        return self._outcome is None

    def _unsubscribe(self, waiter: Waiter) -> None:
        self._waiters.pop(waiter, None)

    def _result(self) -> tuple[Any, BaseException | None] | None:
        return self._outcome

    def _skip_wait(self) -> bool:
        """It waits for the outside."""
        return False

    def _abandoned_by(self, mark: int) -> None:
        """One waiter's cancellation is no reason to end it for the others."""


class NextFrame:
    def __init__(self, engine: Any) -> None:
        self._engine = engine

    def __await__(self) -> Generator[Any, Any, None]:
        if running_task() is not None:
            yield None
        else:
            yield from wait(0, engine=self._engine).__await__()


def next_frame(*, engine: Any = None) -> NextFrame:
    """Await or yield it to go on in the next frame. `engine` matters only under asyncio."""
    return NextFrame(engine)
