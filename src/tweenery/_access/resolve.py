"""Gives the Accessor for a target and a path, from a cache where the shape allows."""

from __future__ import annotations

import weakref
from collections.abc import Mapping
from typing import Any

from tweenery._access.accessor import Accessor, Storage
from tweenery._access.links import Custom
from tweenery._access.paths import MISFIT, last_item
from tweenery._access.property import Property
from tweenery._access.walk import Walk
from tweenery.mix._base import Custom as CustomMix
from tweenery.registry._kinds import kind_of
from tweenery.registry._loading import new_cache, remember
from tweenery.registry._targets import rules_for

# The keys of small mappings are the ones that recur, and are worth keeping.
_FEW_ITEMS = 256


class Known:
    """What has been worked out about one class of targets."""

    def __init__(self, cls: type) -> None:
        self.cls = cls
        rules = rules_for(cls)
        self.rules: Any = rules
        has_life = any((rules.destroyed, rules.identity, rules.stand_in))
        self.needs_watch: bool = cls in weakref.ProxyTypes or has_life
        self.is_mapping: bool = issubclass(cls, Mapping)
        self.accessors: dict[Any, Accessor] = {}
        # Those that each tween takes a copy of.
        self.originals: dict[Any, Accessor] = {}
        # For paths that differ only in one index or key: an accessor, and the depth of that link.
        self.patterns: dict[Any, tuple[Accessor, int]] = {}


_known: dict[type, Known] = new_cache()
# A call asks several times. It is out of date if the cache has been emptied.
_latest: Known | None = None


def known_about(cls: type) -> Known:
    global _latest
    known = _latest
    if known is None or known.cls is not cls or not _known:
        known = _known.get(cls)
        if known is None:
            known = remember(_known, cls, Known(cls))
        _latest = known
    return known


def accessor_for(target: Any, path: Any) -> Accessor:
    if type(path) is not str and isinstance(path, Property):
        return _custom_accessor(path)
    if type(path) is not str and type(path) is not int and hasattr(path, "__index__"):
        path = path.__index__()
    known = known_about(type(target))
    accessor = known.accessors.get(path)
    if accessor is not None and accessor.peek(target) is not MISFIT:
        return accessor
    accessor = known.originals.get(path)
    if accessor is None or accessor.peek(target) is MISFIT:
        accessor = _work_out(known, target, path)
    return accessor.for_one_tween(target) if accessor.remembers() else accessor


def _work_out(known: Known, target: Any, path: Any) -> Accessor:
    """A list or a mapping can have more paths than any cache holds, so they share one walk."""
    pattern: Any = None
    key = path
    if type(path) is str and not known.is_mapping:
        pattern, key = last_item(path)
    found = known.patterns.get(pattern)
    if found is not None and not (type(key) is int and key < 0):
        like: Accessor = found[0]
        if type(key) is type(like.links[found[1]].key):
            accessor = like.with_key(path, found[1], key)
            if accessor.peek(target) is not MISFIT:
                if len(known.accessors) < _FEW_ITEMS and not accessor.remembers():
                    known.accessors[path] = accessor
                return accessor
    walk = Walk(target, path)
    accessor = walk.accessor()
    if walk.reusable:
        remember(known.originals if accessor.remembers() else known.accessors, path, accessor)
        depth = walk.depth_of_item(key)
        if depth >= 0 and (pattern is not None or len(accessor.links) == 1):
            remember(known.patterns, pattern, (accessor, depth))
    return accessor


def _custom_accessor(original: Property) -> Accessor:
    link = Custom(original)
    accessor = Accessor(original, (link,), Storage((link,), (link.key,), 0))
    accessor.custom = link
    return accessor.seal()


def typed_accessor(accessor: Accessor, value: Any) -> Accessor:
    """A Property's accessor, now that a value has been read through it."""
    typed = Accessor(accessor.path, accessor.links, accessor.storage)
    typed.custom = accessor.custom
    typed.set_kind(kind_of(value))
    typed.note_contents(value)
    if accessor.custom is not None and type(accessor.path).interpolate is not Property.interpolate:
        typed.mix = CustomMix(accessor.custom.interpolate)
    return typed.seal()
