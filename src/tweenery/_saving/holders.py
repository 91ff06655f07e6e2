"""Finds the arrays that the game holds.

A view knows only the array that owns its memory, and not the view that it was cut from, as when
that came from `reshape`. Nothing but a search can tell which of them the game will copy.
"""

from __future__ import annotations

import gc
import types
from collections import defaultdict
from typing import Any

from tweenery._motion.arrays.memory import bases_of
from tweenery._saving.records import Record

# No pickle or deep copy takes what these hold.
_NEVER_COPIED = {
    *[type, memoryview, types.ModuleType, types.FunctionType, types.CellType],
    *[types.FrameType, types.GeneratorType, types.CoroutineType],
}


def held_buffers(classes: tuple[type, ...]) -> dict[int, list[Any]]:
    """Those of these classes that are an item or an attribute, by the id of their last base."""
    holders, ours = _possible_holders()
    found: dict[int, Any] = {}
    while holders:
        held = gc.get_referents(*[each for each in holders if id(each) not in ours])
        wanted = {cls for cls in set(map(type, held)) if issubclass(cls, classes)}
        found |= {id(each): each for each in held if type(each) in wanted}
        # The collector lists no dict or tuple that has only arrays, numbers and text.
        holders = [each for each in held if type(each) in (dict, tuple) and not gc.is_tracked(each)]
    by_base = defaultdict(list)
    for buffer in found.values():
        by_base[id([buffer, *bases_of(buffer)][-1])].append(buffer)
    return by_base


def _possible_holders() -> tuple[list[Any], set[int]]:
    """Also the ids of the tuples in which snapshots keep their targets."""
    objects = gc.get_objects()
    classes = set(filter(_may_hold, set(map(type, objects))))
    watched = [entry for each in objects if type(each) is Record for entry in each.watched]
    holders = [
        each
        for each in objects
        if type(each) in classes and not (type(each) is dict and "__builtins__" in each)
    ]
    return holders, {id(each) for entry in watched for each in (entry, entry[1])}


def _may_hold(cls: type) -> bool:
    is_ours = str(cls.__module__).partition(".")[0] == "tweenery"
    return not (is_ours or cls in _NEVER_COPIED or cls.__name__ == "managedbuffer")
