"""The call that makes an array tween. What it needs is loaded on first use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, Unpack

from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._kernel.typed_options import Listener, TaskOptions
from tweenery._tween.tween import Tween
from tweenery.ease import Spec


class ArrayOptions(TaskOptions, total=False):
    """The options of `array`. Its `delay`, `start` and two `bounds` may be arrays."""

    delay: Any
    start: Any
    bounds: tuple[Any, Any] | None
    ease: Spec
    capture: Literal["start", "play"]
    fill: Literal["forwards", "none", "backwards", "both"]
    replace: bool
    loops: int
    loop_type: Literal["restart", "yoyo", "incremental"]
    loop_delay: float
    time_scale: float
    autoplay: bool
    managed: bool
    keep: bool
    essential: bool
    on_start: Listener
    on_update: Listener
    on_loop: Callable[[int], object] | None


OPTIONS = frozenset(ArrayOptions.__annotations__)


def array(buffer: Any, end: Any, duration: Any = None, **options: Unpack[ArrayOptions]) -> Tween:
    """Moves every number of a buffer to `end`, in place, under one handle.

    Args:
        buffer: A NumPy array or a view of one, an `array.array`, a `bytearray`, a `memoryview`,
            or any other writable buffer of floats or integers.
        end: One number, one row, one number per row, or the buffer's whole shape. So is `start`.
        duration: The seconds of one leg, for all rows or for each. So is `delay`.
    """
    from tweenery._motion.arrays.tween import make_array

    given: Any = options
    delay = given.pop("delay", None)
    settings = parse(given, OPTIONS, "array()", NO_OPTIONS)
    return make_array(buffer, end, duration, delay, given, settings)
