"""The options of clips and animators, as TypedDicts."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict

from tweenery._kernel.engine import Engine
from tweenery._kernel.runtime import Group
from tweenery._kernel.typed_options import Interpolator, LoopOptions, TimedOptions
from tweenery.ease import Spec


class AssignOptions(TimedOptions, total=False):
    """The options of `assign`."""

    replace: bool


class ClipOptions(LoopOptions, total=False):
    """The options of a clip."""

    fill: Literal["forwards", "none", "backwards", "both"]
    replace: bool


class PlayOptions(ClipOptions, total=False):
    """The options of `Clip.play` and `Clip.replace`."""

    duration: float


class FramesOptions(ClipOptions, total=False):
    """The options of `frames`."""

    events: Mapping[Any, str | Iterable[str]]
    on_event: Callable[[str], object] | None


class AnimatorOptions(TypedDict, total=False):
    """The options of `Animator`."""

    engine: Engine | None
    group: Group | str | None
    owner: object
    unscaled: bool
    managed: bool
    essential: bool
    time_scale: float
    ease: Spec
    mix: Interpolator | Mapping[Any, Interpolator]
    on_event: Callable[[str], object] | None
