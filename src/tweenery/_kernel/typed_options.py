"""The options as TypedDicts, so that they complete in an editor."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypedDict

from tweenery._kernel.engine import Engine
from tweenery._kernel.runtime import Group
from tweenery._kernel.states import Reason
from tweenery.ease import Spec

Listener = Callable[[], object] | None
Interpolator = Callable[[Any, Any, float], Any]


class TaskOptions(TypedDict, total=False):
    """The options of every handle."""

    engine: Engine | None
    group: Group | str | None
    owner: object
    unscaled: bool
    on_pause: Listener
    on_resume: Listener
    on_complete: Listener
    on_end: Callable[[Reason], object] | None
    on_finally: Listener


class TimedOptions(TaskOptions, total=False):
    delay: float
    time_scale: float
    autoplay: bool
    managed: bool
    keep: bool
    on_start: Listener
    on_update: Listener


class TimerOptions(TimedOptions, total=False):
    """The options of timers."""

    on_fire: Callable[[int], object] | None


class LoopOptions(TimedOptions, total=False):
    """The options of containers."""

    loops: int
    loop_type: Literal["restart", "yoyo", "incremental"]
    loop_delay: float
    on_loop: Callable[[int], object] | None
    essential: bool


class ValueOptions(LoopOptions, total=False):
    """The options of `from_` and `value`, which take their start as an argument."""

    ease: Spec
    capture: Literal["start", "play"]
    fill: Literal["forwards", "none", "backwards", "both"]
    outside: Literal["move", "set"]
    mix: Interpolator | Mapping[Any, Interpolator]
    replace: bool
    factor: Mapping[str, Any]
    delta: Mapping[str, Any]


class Options(ValueOptions, total=False):
    """The options of tweens."""

    start: Mapping[Any, Any]
