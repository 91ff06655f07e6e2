"""Shows a handle as a matplotlib animation."""

from __future__ import annotations

from typing import Any

from tweenery._errors import brief
from tweenery._kernel.handle import Handle


def func_animation(
    figure: Any, handle: Handle, fps: float = 30, duration: float | None = None, **options: Any
) -> Any:
    """A `FuncAnimation` of the frames that `tweenery.sample(handle, fps, duration)` gives.

    Args:
        options: For `FuncAnimation`, such as `repeat=False`.
    """
    if not hasattr(figure, "canvas"):
        raise TypeError(f"func_animation takes a figure and then a timeline, not {brief(figure)}")
    if options.get("blit"):
        raise ValueError("blit=True needs the artists that changed, which a seek does not list")
    # By name, so that a frozen program that has no use for matplotlib does not bundle it.
    from importlib import import_module

    from tweenery._flow.sampling import frames_of

    samples = frames_of(handle, fps, duration)
    animation = import_module("matplotlib.animation").FuncAnimation(
        figure, samples._show, len(samples), interval=1000 / fps, **options
    )
    handle.pause()
    return animation
