"""Which clock an actor's work runs on."""

from __future__ import annotations

from typing import Any, TypedDict

from tweenery._flow.timers import wait
from tweenery._kernel.engine import Engine
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._kernel.runtime import Group


class ClockOptions(TypedDict, total=False):
    """The options that choose a clock."""

    engine: Engine | None
    group: Group | str | None
    unscaled: bool


_CLOCK = frozenset(ClockOptions.__annotations__)


def clock_options(given: Any, caller: str, inherited: Any) -> dict[str, Any]:
    """All three options, settled as they would be for a handle that is made now."""
    parse(given, _CLOCK, caller, NO_OPTIONS)
    options = dict(inherited or {})
    if options.get("group") is not None:  # By name, so that it means something on any engine.
        options["group"] = options["group"].name
    if hasattr(given.get("group"), "engine"):
        options.pop("engine", None)
    options.update({name: value for name, value in given.items() if value is not None})
    probe = wait(0, autoplay=False, **options).kill()
    return {"engine": probe.engine, "group": probe.group, "unscaled": probe.unscaled}
