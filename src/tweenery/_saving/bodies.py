"""pymunk pickles a body with its position function, which is ours while a tween moves it."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from tweenery._saving.format import call, loads

_OF_DRIVE = ("own_function", "goals", "speeds", "left_at")
_OF_BUDGET = ("left", "lingers", "_scale", "_given", "_spent")


def reduce_drive(drive: Any) -> Any:
    budget = {name.lstrip("_"): getattr(drive.budget, name) for name in _OF_BUDGET}
    return *call("body drive", budget), {name: getattr(drive, name) for name in _OF_DRIVE}


@loads("body drive")
def _blank_drive(budget: dict[str, float]) -> Any:
    host = import_module("tweenery.hosts._pymunk")  # The body has imported pymunk.
    drive = host.Drive.__new__(host.Drive)
    drive.budget = host.Budget()
    for name in _OF_BUDGET:
        setattr(drive.budget, name, budget[name.lstrip("_")])
    return drive
