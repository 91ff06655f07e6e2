"""How the state of a class is described, so that one walk can record, restore and store it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

KINDS: dict[type, Kind] = {}
KINDS_BY_NAME: dict[str, Kind] = {}


class Kind:
    """The fields of a class and its base's kind. Each is stored under its name, less underscores.

    Args:
        name: What stored records call it.
        values: Fields that are replaced and never changed in place.
        parts: Fields that hold an object of some kind, or None.
        lists: Lists and dicts that are changed in place. They may hold parts and values.
        caches: Fields that are not stored, with what a restored object has in them.
        is_fixed: It never changes, so a snapshot need not record it.
        mend: Rebuilds what a loaded object derives from its other fields.
        family: Where it is listed. A record's walk follows only the parts in `KINDS`.
    """

    def __init__(
        self,
        name: str,
        cls: type,
        *,
        values: str = "",
        parts: str = "",
        lists: str = "",
        caches: Mapping[str, Any] | None = None,
        is_fixed: bool = False,
        mend: Callable[[Any], object] | None = None,
        family: dict[type, Kind] = KINDS,
    ) -> None:
        self.name, self.cls = name, cls
        base = next((family[each] for each in cls.__mro__[1:] if each in family), None)
        self.values: list[str] = (base.values if base else []) + values.split()
        self.parts: list[str] = (base.parts if base else []) + parts.split()
        self.lists: list[str] = (base.lists if base else []) + lists.split()
        self.caches: dict[str, Any] = {**(base.caches if base else {}), **(caches or {})}
        self.is_fixed: bool = is_fixed or bool(base and base.is_fixed)
        self.mends: list[Callable[[Any], object]] = [*(base.mends if base else ())]
        self.mends += [mend] if mend else []
        self.fields = self.values + self.parts + self.lists
        self.first_part = len(self.values)
        self.first_list = len(self.values) + len(self.parts)
        # Two names at the least, so that it gives a tuple.
        self._read = attrgetter(*self.fields, "__class__", "__class__")
        family[cls] = KINDS_BY_NAME[name] = self

    def read(self, part: Any) -> list[Any]:
        """Its fields, with copies of its lists."""
        try:
            state = list(self._read(part)[:-2])
        except AttributeError:  # Uncompiled, a field is missing until it is first set.
            state = [getattr(part, field, None) for field in self.fields]
        for index in range(self.first_list, len(state)):
            state[index] = _copy_of(state[index])
        return state

    def write(self, part: Any, state: list[Any]) -> None:
        for index, field in enumerate(self.fields):
            value = state[index]
            setattr(part, field, value if index < self.first_list else _copy_of(value))
        for field, blank in self.caches.items():
            setattr(part, field, _copy_of(blank))

    def parts_in(self, state: list[Any]) -> list[Any]:
        found = state[self.first_part : self.first_list]
        for each in state[self.first_list :]:
            if each:
                found += [*each, *each.values()] if type(each) is dict else each
        return [each for each in found if type(each) in KINDS]


def _copy_of(value: Any) -> Any:
    return value.copy() if type(value) is list or type(value) is dict else value
