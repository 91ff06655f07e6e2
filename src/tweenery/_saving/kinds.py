"""How the state of a class is described, so that one walk can record, restore and store it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

KINDS: dict[type, Kind] = {}
KINDS_BY_NAME: dict[str, Kind] = {}


class Kind:
    """The fields of a class and its base's kind. `spellings.py` says how each is stored.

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
        self.name: str = name
        self.cls: Any = cls
        self.base: Any = next((family[each] for each in cls.__mro__[1:] if each in family), None)
        base = self.base
        self.values: list[str] = (base.values if base else []) + values.split()
        self.parts: list[str] = (base.parts if base else []) + parts.split()
        self.lists: list[str] = (base.lists if base else []) + lists.split()
        self.fields: list[str] = self.values + self.parts + self.lists
        self.caches: dict[str, Any] = {**(base.caches if base else {}), **(caches or {})}
        self.is_fixed: bool = is_fixed or bool(base and base.is_fixed)
        self.mends: list[Any] = (base.mends if base else []) + ([mend] if mend else [])
        family[cls] = KINDS_BY_NAME[name] = self

    def read(self, holder: Any) -> dict[str, Any]:
        """Its fields, with copies of its lists. Uncompiled, one is missing until it is set."""
        fields = {field: getattr(holder, field, None) for field in self.fields}
        for field in self.lists:
            fields[field] = copy_of(fields[field])
        return fields

    def write(self, holder: Any, fields: dict[str, Any]) -> None:
        for field, value in fields.items():
            setattr(holder, field, copy_of(value) if field in self.lists else value)
        self.clear_caches(holder)

    def clear_caches(self, holder: Any) -> None:
        for field, blank in self.caches.items():
            setattr(holder, field, copy_of(blank))


def copy_of(value: Any) -> Any:
    if type(value) is list:
        items: list[Any] = value
        return items[:]
    if type(value) is dict:
        pairs: dict[Any, Any] = value
        return pairs.copy()
    return value


def has_same_items(live: Any, kept: Any) -> bool:
    """Whether a list or a dict has the very objects that its copy has."""
    if type(live) is list and type(kept) is list:
        return _are_same(live, kept)
    if type(live) is dict and type(kept) is dict:
        return _have_same_values(live, kept)
    return live is kept


def _are_same(items: list[Any], others: list[Any]) -> bool:
    if len(items) != len(others):
        return False
    for index in range(len(items)):
        if items[index] is not others[index]:
            return False
    return True


def _have_same_values(pairs: dict[Any, Any], others: dict[Any, Any]) -> bool:
    if len(pairs) != len(others):
        return False
    if pairs:
        for key, value in pairs.items():
            if others.get(key, others) is not value:
                return False
    return True
