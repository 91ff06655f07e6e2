"""Checks a motion's paths on a target. A path is walked once for targets of one class and shape."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.identity import stand_in_for
from tweenery._access.links import Link
from tweenery._access.paths import MISFIT
from tweenery._access.resolve import Known, accessor_for, known_about
from tweenery.files._motions.reach import GuardedWalk, check_object
from tweenery.files._motions.steps import Step, locate
from tweenery.registry._loading import new_cache, remember

# The accessors that have passed, and whether their types leave anything open: one dict may be
# data and the next a module's variables, and a value that is not numbers may be anything.
_PASSED: dict[Accessor, bool] = new_cache()


class Guard:
    """Of the paths of one step, at any depth."""

    def __init__(self, step: Step) -> None:
        self._steps_by_path: dict[Any, Step] = {}
        step.note_paths(self._steps_by_path)
        # The latest class on which the types along each path settled it, and those accessors.
        self._known: Known | None = None
        self._accessors: list[Accessor] = []

    def check(self, target: Any) -> None:
        """Raises what a call would for a path that leads nowhere, or where no file may go."""
        known = known_about(type(target))
        if known.needs_watch:
            target = stand_in_for(target)
            known = known_about(type(target))
        if known is not self._known or not self._fit(target):
            self._check_each(known, target)

    def _fit(self, target: Any) -> bool:
        for accessor in self._accessors:
            if accessor.peek(target) is MISFIT:
                return False
        return True

    def _check_each(self, known: Known, target: Any) -> None:
        settled: list[Accessor] = []
        for path, step in self._steps_by_path.items():
            try:
                accessor = _check_path(known, target, path)
            except Exception as error:
                locate(error, step.place)
                raise
            if accessor is not None:
                settled.append(accessor)
        if len(settled) == len(self._steps_by_path):
            self._known, self._accessors = known, settled


def _check_path(known: Known, target: Any, path: Any) -> Accessor | None:
    """Gives its accessor, if every target that fits that would pass."""
    accessor = known.accessors.get(path)
    needs_look = _PASSED.get(accessor)  # type: ignore[arg-type]
    if accessor is None or needs_look is None or accessor.peek(target) is MISFIT:
        _walk(target, path)
        return None
    if not needs_look:
        return accessor
    link: Link
    for link in accessor.links:
        target = link.get(target)
        check_object(path, target)
    return None


def _walk(target: Any, path: Any) -> None:
    walk = GuardedWalk(target, path)
    is_open = walk.accessor().found_kind is None
    if walk.reusable:
        is_open = is_open or any([isinstance(each, dict) for each in walk.objects[1:]])
        remember(_PASSED, accessor_for(target, path), is_open)
