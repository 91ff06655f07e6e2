"""Checks a motion's paths on a target. A path is walked once for targets of one class and shape."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.identity import stand_in_for
from tweenery._access.links import Link
from tweenery._access.paths import MISFIT
from tweenery._access.resolve import accessor_for, known_about
from tweenery.files._motions.reach import GuardedWalk, check_object
from tweenery.registry._loading import new_cache, remember

# The accessors that have passed, and whether their types leave anything open: one dict may be
# data and the next a module's variables, and a value that is not numbers may be anything.
_PASSED: dict[Accessor, bool] = new_cache()


def check_path(target: Any, path: Any) -> None:
    """Raises what a call would for a path that leads nowhere, or if a file may not follow it."""
    known = known_about(type(target))
    if known.needs_watch:
        target = stand_in_for(target)
        known = known_about(type(target))
    accessor = known.accessors.get(path)
    needs_look = _PASSED.get(accessor)  # type: ignore[arg-type]
    if accessor is None or needs_look is None or accessor.peek(target) is MISFIT:
        _walk(target, path)
    elif needs_look:
        link: Link
        for link in accessor.links:
            target = link.get(target)
            check_object(path, target)


def _walk(target: Any, path: Any) -> None:
    walk = GuardedWalk(target, path)
    is_open = walk.accessor().found_kind is None
    if walk.reusable:
        is_open = is_open or any([isinstance(each, dict) for each in walk.objects[1:]])
        remember(_PASSED, accessor_for(target, path), is_open)
