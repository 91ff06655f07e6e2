"""What new handles inherit from the code that makes them."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Any


class Scope:
    """Open in a `with group:` block, a spawned coroutine, and a callback of a group's handle."""

    __slots__ = ("engine", "group", "outer", "task", "unscaled")

    def __init__(
        self, engine: Any, group: Any, unscaled: bool, task: Any, outer: Scope | None
    ) -> None:
        self.engine = engine
        self.group = group
        self.unscaled = unscaled
        self.task = task
        self.outer = outer


# A context variable, so that a block left open across an `await` adopts nobody else's work.
SCOPE: ContextVar[Scope | None] = ContextVar("tweenery.scope", default=None)

# `(dt,)` during an update, a new tuple in each: physics hosts turn its writes into velocities.
FRAME: ContextVar[tuple[float] | None] = ContextVar("tweenery.frame", default=None)
# Setting it costs as much as several tweens do, so it is set only once this has a reader.
FRAME_READERS: list[str] = []
