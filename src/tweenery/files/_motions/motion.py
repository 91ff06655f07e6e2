"""`Motion`: one named motion of a file."""

from __future__ import annotations

from collections.abc import Callable
from operator import getitem
from typing import Any

from tweenery._checks import callback
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import LOOPING
from tweenery._kernel.runtime import runtime_of
from tweenery.files._motions.guard import Guard
from tweenery.files._motions.steps import Step, locate
from tweenery.files._motions.watching import Watcher

_OF_ANY_HANDLE: frozenset[str] = LOOPING


class Motion:
    """A motion from `load_motions`. Its playbacks share no state."""

    def __init__(self, file: Any, name: str, step: Step, watcher: Watcher | None) -> None:
        self._file = file
        self._name = name
        self._watcher = watcher
        self._version: Version = Version(step)
        # While watching: the latest version that has played, or else the first.
        self._proven: Version = self._version

    def play(
        self, target: Any, on_event: Callable[[str], object] | None = None, **overrides: Any
    ) -> Handle:
        """Starts it on `target`. If any step is refused, nothing runs and nothing has changed.

        Args:
            on_event: Gets the name of each event.
            overrides: Options in place of the file's, for this play. None takes one away.
        """
        if on_event is not None:
            callback("on_event", on_event, 1)
        if self._watcher is None:
            return self._version.play(target, on_event, overrides)
        return self._play_latest(self._watcher, target, on_event, overrides)

    def _play_latest(
        self, watcher: Watcher, target: Any, on_event: Any, overrides: dict[str, Any]
    ) -> Handle:
        if watcher.is_due():
            self._file._reload(_engine_in(overrides))
        version = self._version
        try:
            handle = version.play(target, on_event, overrides)
            self._proven = version
        except Exception as error:
            # A slip that only a target can show, such as a misspelt path, must not end the game.
            if self._proven is version:
                raise
            try:
                handle = self._proven.play(target, on_event, overrides)
            except Exception:
                raise error from None
            if not version.is_reported:
                version.is_reported = True
                runtime_of(_engine_in(overrides)).report(error)
        watcher.leave()
        return handle

    def _take(self, step: Step) -> None:
        self._version = Version(step)

    def __reduce__(self) -> Any:
        return getitem, (self._file, self._name)

    def __copy__(self) -> Motion:
        return self

    def __deepcopy__(self, memo: object) -> Motion:
        return self

    def __repr__(self) -> str:
        return f"<Motion {self._name!r} of {self._file._path}>"


class MotionLookup:
    """The look-up of `Motions`, which as a Mapping cannot itself be compiled."""

    _motions: dict[str, Motion]

    def __getitem__(self, name: str) -> Motion:
        motion = self._motions.get(name)
        return self._missing(name) if motion is None else motion

    def _missing(self, name: Any) -> Motion:
        raise KeyError(name)


class Version:
    """A motion as one text of its file has it."""

    def __init__(self, step: Step) -> None:
        self._step = step
        # Found at the first play, since most motions of a large file may only be included.
        self._guard: Guard | None = None
        self.is_reported: bool = False

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        step, guard = self._step, self._guard
        if guard is None:
            guard = self._guard = Guard(step)
        try:
            if overrides and not _suit_any_handle(overrides):
                step = step.changed(overrides, step.place)
                if step.kind in overrides or "face" in overrides:
                    guard = Guard(step)
                overrides = {}
            if target is not None:  # The call refuses that, if it needs one.
                guard.check(target)
            return step.play(target, on_event, overrides)
        except Exception as error:
            locate(error, step.place)
            raise


def _suit_any_handle(overrides: dict[str, Any]) -> bool:
    for name, value in overrides.items():
        if value is None or name not in _OF_ANY_HANDLE:
            return False
    return True


def _engine_in(overrides: dict[str, Any]) -> Any:
    if not overrides:
        return None
    engine = overrides.get("engine")
    return getattr(overrides.get("group"), "engine", None) if engine is None else engine
