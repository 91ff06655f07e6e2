"""Mutable vectors that `frames` shows as the very objects, and that no tween may change."""

from __future__ import annotations

from sys import getrefcount
from typing import Any

from tweenery._access.accessor import Accessor, fetch, store
from tweenery.registry._kinds import kind_of

# By their ids. Vectors take no weak references, so those that are only here are swept out.
LENT: dict[int, Any] = {}
_sweep_at = 64


def lend(values: list[Any]) -> bool:
    """Notes the mutable vectors among these. False if there is none."""
    if len(LENT) > _sweep_at:
        _sweep()
    has_any = False
    for value in values:
        kind = kind_of(value)
        if kind is not None and kind.keys is not None:
            LENT[id(value)] = value
            has_any = True
    return has_any


def _sweep() -> None:
    global _sweep_at
    LENT[0] = object()  # Its count is that of what nothing else holds.
    counts = {key: getrefcount(LENT[key]) for key in LENT}
    for key, count in counts.items():
        if count == counts[0]:
            del LENT[key]
    _sweep_at = 2 * len(LENT) + 64


def own_value(accessor: Accessor, target: Any) -> None:
    """Gives the property a copy of a lent vector that `accessor` would change in place."""
    storage = accessor.storage
    if storage.is_shared_object and not accessor.swaps_object:
        links = storage.links[: storage.depth + 1]
        value = fetch(links, target, len(links))
        kind = kind_of(value) if id(value) in LENT else None
        if kind is not None and accessor.links[storage.depth].settable:
            store(links, 0, target, kind.pack(kind.unpack(value)))
