"""Shows a handle as a matplotlib animation."""

from __future__ import annotations

import math
from typing import Any

from tweenery._checks import finite
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import State

_MOST_FRAMES = 1_000_000


def func_animation(
    figure: Any, handle: Handle, fps: float = 30, duration: float | None = None, **options: Any
) -> Any:
    """A `FuncAnimation` whose frames seek `handle`, from its start to its very end.

    The handle is paused, and fires no events or function steps.

    Args:
        duration: The seconds to show. By default all of them, so an endless handle needs it.
        options: For `FuncAnimation`, such as `repeat=False`.
    """
    if not isinstance(handle, Handle):
        raise TypeError(f"func_animation takes a figure and then a timeline, not {brief(handle)}")
    if handle.state is State.KILLED:
        raise ValueError(f"{handle!r} has been killed; make it with keep=True to show it again")
    if duration is None and handle.total_duration == math.inf:
        raise ValueError(f"{handle!r} is endless; give duration=, the seconds to show")
    seconds = handle.total_duration if duration is None else finite("duration", duration)
    if finite("fps", fps) <= 0 or seconds < 0:
        raise ValueError(f"fps must be above 0 and duration at least 0, not {fps} and {seconds}")
    if seconds * fps > _MOST_FRAMES:
        raise ValueError(f"{seconds:g} s at {fps:g} fps is over {_MOST_FRAMES:,} frames")
    if options.get("blit"):
        raise ValueError("blit=True needs the artists that changed, which a seek does not list")
    # By name, so that a frozen program that has no use for matplotlib does not bundle it.
    from importlib import import_module

    def show(frame: int) -> None:
        handle.seek(min(frame / fps, seconds))

    frames = math.ceil(round(seconds * fps, 6)) + 1
    animation = import_module("matplotlib.animation").FuncAnimation(
        figure, show, frames, interval=1000 / fps, **options
    )
    handle.pause()
    return animation
