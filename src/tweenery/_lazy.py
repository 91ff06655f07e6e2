"""Loads the features beyond plain tweens on first use, so that importing the package is quick."""

import sys
from typing import Any

_MODULES = ("files", "routes", "saves", "stats")
_NAMES_IN = {
    "_animator": "Animator",
    "_clips.clip": "Clip assign frames",
    "_flow.sampling": "sample",
    "_flow.signal": "Signal next_frame",
    "_flow.tasks": "Task spawn",
    "_flow.timeline": "Timeline parallel sequence timeline",
    "_flow.timers": "Cooldown Timer after cooldown every wait",
    "_flow.until": "until",
    "_motion.follow": "Follower follow",
    "_saving.snapshots": "Snapshot",
    "_motion.along": "along",
    "_motion.arrays.call": "array",
    "_motion.inertia": "inertia",
    "_motion.keyframes": "keyframes",
    "_motion.spring": "Spring spring",
    "_kernel.typed_options": "Options",
    "_motion.stagger": "stagger",
    "_motion.velocity_tracker": "VelocityTracker",
    "_motion.wobble": "punch shake",
    "_tween.definition": "Definition",
}
_HOME_OF = {name: module for module, names in _NAMES_IN.items() for name in names.split()}


def tool(name: str) -> Any:
    """One of the chart's functions. By name, or PyInstaller would bundle matplotlib with a game."""
    from importlib import import_module

    return getattr(import_module("tweenery._tools.chart"), name)


def saving(module: str) -> Any:
    """A module of `_saving`, which lies above the handles and engines that call it."""
    name = f"tweenery._saving.{module}"
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def load(name: str) -> Any:
    """The package's `__getattr__`."""
    if name not in _MODULES and name not in _HOME_OF:
        raise AttributeError(f"module 'tweenery' has no attribute {name!r}")
    path = "tweenery." + _HOME_OF.get(name, name)
    __import__(path)
    found = sys.modules[path] if name in _MODULES else getattr(sys.modules[path], name)
    setattr(sys.modules["tweenery"], name, found)
    return found
