"""The part of a snapshot that is no handle's: clocks, holds, freezes and counters."""

from __future__ import annotations

from typing import Any

from tweenery._kernel.runtime import Group, Runtime
from tweenery._mixing import remainders


class EngineTime:
    """With a `group`, only what is that group's."""

    def __init__(self, runtime: Runtime, group: Group | None) -> None:
        self.group = group
        groups = runtime.groups() if group is None else [group]
        self.groups = {each: each._memento() for each in groups}
        self.engine: Any = runtime.memento() if group is None else None
        self.freezes = {
            holder: left
            for holder, left in runtime.freezes.memento().items()
            if group is None or holder is group
        }
        self.remainders = runtime.channels.remainders.memento()
        self.was_reduced = runtime.reduced
        self.shakes = runtime.shakes.copy()

    def _group_name(self) -> str | None:
        return None if self.group is None else self.group.name

    def stored(self) -> dict[str, Any]:
        return {
            "group": self._group_name(),
            "groups": {group.name: memento for group, memento in self.groups.items()},
            "engine": self.engine,
            "freezes": {group and group.name: left for group, left in self.freezes.items()},
            "remainders": remainders.stored(self.remainders, self._group_name()),
            "shakes": self.shakes,
            "reduced": self.was_reduced,
        }

    def recall(self, runtime: Runtime) -> None:
        if self.group is None:
            runtime.recall(self.engine)
            runtime.freezes.recall(self.freezes)
            runtime.shakes = self.shakes.copy()
            for group in runtime.groups():
                if group not in self.groups:
                    group._recall(None)
        else:
            others = runtime.freezes.memento()
            others.pop(self.group, None)
            runtime.freezes.recall(others | self.freezes)
            runtime.shakes[self.group.name] = self.shakes.get(self.group.name, 0)
        runtime.channels.remainders.recall(self.remainders, self._group_name())
        for group, memento in self.groups.items():
            group._recall(memento)
        runtime.set_rates()

    def recall_modes(self, runtime: Runtime, roots: list[Any]) -> None:
        """Reduced motion is the player's choice, and stays as it is now."""
        if runtime.reduced != self.was_reduced:
            for root in roots:
                if root._seat >= 0:
                    root._motion_changed()


def loaded_time(stored: dict[str, Any], runtime: Runtime) -> EngineTime:
    def group_named(name: str | None) -> Any:
        return None if name is None else runtime.group(name)

    time = EngineTime.__new__(EngineTime)
    time.group, time.engine = group_named(stored["group"]), stored["engine"]
    time.groups = {group_named(name): memento for name, memento in stored["groups"].items()}
    time.freezes = {group_named(name): left for name, left in stored["freezes"].items()}
    time.remainders = remainders.loaded(stored["remainders"])
    time.was_reduced, time.shakes = stored["reduced"], stored["shakes"]
    return time
