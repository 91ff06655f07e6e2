"""Tweens, timers, timelines, coroutines and springs for games and user interfaces."""

import typing as _typing

from tweenery import ease, hosts, mix, registry
from tweenery._access.property import Property
from tweenery._build import warn_of_fallback as _warn_of_fallback
from tweenery._kernel.engine import Engine, default_engine, kill, update
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import Group
from tweenery._kernel.schedule import COMPILED as _COMPILED
from tweenery._kernel.states import Phase, Reason, State
from tweenery._tween.calls import by, from_, to
from tweenery._tween.recipe import CURRENT
from tweenery._tween.tween import Tween
from tweenery.hosts import attach
from tweenery.hosts._auto import AUTO

if _typing.TYPE_CHECKING:
    from tweenery import files, routes, saves, stats
    from tweenery._animator import Animator
    from tweenery._clips.clip import Clip, assign, frames
    from tweenery._flow.sampling import sample
    from tweenery._flow.signal import Signal, next_frame
    from tweenery._flow.timeline import Timeline, parallel, sequence, timeline
    from tweenery._flow.timers import Cooldown, Timer, after, cooldown, every, wait
    from tweenery._flow.until import until
    from tweenery._kernel.typed_options import Options
    from tweenery._motion.along import along
    from tweenery._motion.arrays.call import array
    from tweenery._motion.follow import Follower, follow
    from tweenery._motion.inertia import inertia
    from tweenery._motion.keyframes import keyframes
    from tweenery._motion.spring import Spring, spring
    from tweenery._motion.stagger import stagger
    from tweenery._motion.velocity_tracker import VelocityTracker
    from tweenery._motion.wobble import punch, shake
    from tweenery._results import Task, ValueTween, spawn, value
    from tweenery._saving.snapshots import Snapshot
    from tweenery._tween.definition import Definition
else:
    from tweenery._lazy import load as __getattr__  # noqa: F401
    from tweenery._tween.calls import value
    from tweenery._tween.tween import ValueTween

    def __dir__():
        return sorted({*globals(), *__all__})


__version__ = "0.2.0"

COMPILED: bool = _COMPILED
"""Whether the core runs as compiled code."""

_warn_of_fallback()

__all__ = [
    "AUTO",
    "COMPILED",
    "CURRENT",
    "Animator",
    "Clip",
    "Cooldown",
    "Definition",
    "Engine",
    "Follower",
    "Group",
    "Handle",
    "Options",
    "Phase",
    "Property",
    "Reason",
    "Signal",
    "Snapshot",
    "Spring",
    "State",
    "Task",
    "Timeline",
    "Timer",
    "Tween",
    "ValueTween",
    "VelocityTracker",
    "after",
    "along",
    "array",
    "assign",
    "attach",
    "by",
    "cooldown",
    "default_engine",
    "ease",
    "every",
    "files",
    "follow",
    "frames",
    "from_",
    "hosts",
    "inertia",
    "keyframes",
    "kill",
    "mix",
    "next_frame",
    "parallel",
    "punch",
    "registry",
    "routes",
    "sample",
    "saves",
    "sequence",
    "shake",
    "spawn",
    "spring",
    "stagger",
    "stats",
    "timeline",
    "to",
    "until",
    "update",
    "value",
    "wait",
]
