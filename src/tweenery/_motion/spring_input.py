"""Checks what `spring` and `inertia` are given."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Literal

from tweenery._access.accessor import Accessor
from tweenery._checks import finite, positive, seconds
from tweenery._errors import brief
from tweenery._kernel.typed_options import Interpolator, LoopOptions, TimedOptions
from tweenery._tween.bounds import lanes_in

_DURATION = 0.5
_BOUNCE = 0.2
_MOST_SECONDS = 3600.0
# A shorter duration is within the tolerance of the leg's own ends.
_LEAST_SECONDS = 1e-9


class InertiaOptions(TimedOptions, total=False):
    """The options of `inertia`."""

    mix: Interpolator | Mapping[Any, Interpolator]
    replace: bool
    essential: bool


class SpringOptions(InertiaOptions, LoopOptions, total=False):
    """The options of `spring`."""

    start: Mapping[Any, Any]
    bounds: Any
    capture: Literal["start", "play"]
    fill: Literal["forwards", "none", "backwards", "both"]


def settling(name: str, value: object) -> float:
    return positive(name, value, ", or the motion never settles")


def frequency_for(duration: float) -> float:
    """A spring's `duration` is the period that it would have without damping."""
    return math.tau / duration if duration > _LEAST_SECONDS else math.inf


def frequency_and_ratio(
    duration: Any, bounce: Any, stiffness: Any, damping: Any, mass: Any
) -> tuple[float, float]:
    if duration is not None and stiffness is not None:
        raise TypeError("duration and stiffness both say how fast a spring is; give one of them")
    if bounce is not None and damping is not None:
        raise TypeError("bounce and damping both say how much a spring swings; give one of them")
    if mass is not None and stiffness is None and damping is None:
        raise TypeError("mass changes nothing without stiffness or damping; give one of them too")
    mass = 1.0 if mass is None else settling("mass", mass)
    if stiffness is None:
        frequency = frequency_for(_DURATION if duration is None else seconds("duration", duration))
    else:
        frequency = math.sqrt(settling("stiffness", stiffness)) / math.sqrt(mass)
    if damping is not None:
        ratio = settling("damping", damping) / mass / (2.0 * frequency)
        return frequency, 1.0 if math.isinf(frequency) else ratio
    bounce = _BOUNCE if bounce is None else finite("bounce", bounce)
    if not -1.0 < bounce < 1.0:
        raise ValueError(
            f"bounce must lie between -1 and 1, or the spring never settles; it is {bounce:g}."
            " 0 does not overshoot, and 0.5 is lively"
        )
    return frequency, 1.0 - bounce if bounce >= 0.0 else 1.0 / (1.0 + bounce)


def check_settles(length: float) -> None:
    if not length <= _MOST_SECONDS:
        raise ValueError(
            f"this motion would take {length:.3g} s to settle, and the limit is an hour; make it"
            " faster, or damp it nearer to a bounce of 0. Durations are in seconds"
        )


def velocity_lanes(accessor: Accessor, given: Any) -> list[float]:
    kind = accessor.kind
    what = f"the velocity of {brief(accessor.path)}"
    if kind.opaque:
        raise TypeError(f"{what} has no meaning, as its value is not made of numbers")
    zeros = accessor.space.still()
    lanes = lanes_in(what, given, len(zeros), min(kind.required, len(zeros)))
    return lanes + zeros[len(lanes) :]
