"""The options of shakes, punches, routes, keyframes and followers, as TypedDicts."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from tweenery._kernel.options import LOOPING
from tweenery._kernel.typed_options import Interpolator, Listener, LoopOptions, TaskOptions
from tweenery.ease import Spec


class WobbleOptions(LoopOptions, total=False):
    """The options of `shake` and `punch`."""

    ease: Spec | Mapping[Any, Spec]
    bounds: Any
    outside: Literal["move", "set"]
    mix: Interpolator | Mapping[Any, Interpolator]


class _WritingOptions(LoopOptions, total=False):
    capture: Literal["start", "play"]
    fill: Literal["forwards", "none", "backwards", "both"]
    mix: Interpolator | Mapping[Any, Interpolator]
    replace: bool
    bounds: Any


class AlongOptions(_WritingOptions, total=False):
    """The options of `along`."""

    ease: Spec | Mapping[Any, Spec]
    speed: float


class KeyframeOptions(_WritingOptions, total=False):
    """The options of `keyframes`."""

    ease: Spec | Sequence[Spec] | Mapping[Any, Spec | Sequence[Spec]]


class FollowOptions(TaskOptions, total=False):
    """The options of `follow`."""

    time_scale: float
    managed: bool
    essential: bool
    on_start: Listener
    on_update: Listener
    mix: Interpolator | Mapping[Any, Interpolator]


WOBBLE = frozenset(WobbleOptions.__annotations__)
ALONG = frozenset(AlongOptions.__annotations__)
KEYFRAMES = frozenset(KeyframeOptions.__annotations__)

# With the names of each call's own arguments, so that a misspelt one gets a suggestion.
SHAKE_NAMES = WOBBLE | {"duration", "frequency", "decay", "seed"}
PUNCH_NAMES = WOBBLE | {"duration", "swings", "decay"}
ALONG_NAMES = ALONG | {"duration", "closed", "relative", "face", "angles", "forward", "up"}
STAGGER_NAMES = LOOPING | {"origin", "columns", "axis", "spread", "seed"}
