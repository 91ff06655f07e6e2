"""Notices what the game writes to the attributes behind bound stats."""

from __future__ import annotations

from typing import Any

from tweenery._kernel.runtime import TWEEN_PRIORITY, FrameHook, runtime_of
from tweenery.stats._roll import Roll


class _LastingHook(FrameHook):
    def kill(self) -> None:
        """Actors outlive `engine.reset()`, and so must their limits and triggers."""


class Poller:
    """One for each engine, and only while some bound stat has a limit or is depended on."""

    def __init__(self, engine: Any) -> None:
        self.engine = engine
        self.stats = Roll()
        runtime = runtime_of(engine)
        runtime.admit()
        # Game logic writes before the tweens, and tweens of the attribute write in between.
        self.hooks = [
            runtime.list_hook(_LastingHook(runtime, self, TWEEN_PRIORITY + side, unscaled=True))
            for side in (-0.5, 0.0)
        ]

    def __call__(self, dt: float) -> None:
        for stat in self.stats.members():
            needed = False
            try:
                needed = stat._poll()
            except Exception as error:
                runtime_of(self.engine).report(error)
            if not needed:
                self.stats.discard(stat)
        if self.stats.is_empty():
            for hook in self.hooks:
                FrameHook.kill(hook)


def poller_of(engine: Any) -> Poller | None:
    # Found through its hooks, so that it goes with them when the engine is dropped.
    return next((fn for fn in runtime_of(engine).hook_functions() if isinstance(fn, Poller)), None)


def polled_by(engine: Any) -> Roll:
    return (poller_of(engine) or Poller(engine)).stats
