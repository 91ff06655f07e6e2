"""One step of a path: how to get a part out of its holder, and how to put one back."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from tweenery._access.property import storage_key
from tweenery._errors import brief
from tweenery.registry._kinds import kind_of
from tweenery.registry._targets import rules_of
from tweenery.registry._values import ValueType


class Destroyed(ReferenceError, LookupError):
    """Ends a running tween quietly, and is a failed look-up to whoever makes a new one."""


def check_alive(holder: Any) -> None:
    """Explains a failed read or write, if its holder has been destroyed."""
    rules = rules_of(holder)
    if rules.destroyed is not None and not rules.starts_dead and rules.destroyed(holder):
        raise destruction_of(holder)


def destruction_of(holder: Any) -> Destroyed:
    return Destroyed(f"{brief(holder)} has been destroyed, or never existed")


class Link:
    def __init__(self, key: Any, settable: bool = True, computed: bool = False) -> None:
        # Two links with equal keys on one holder reach the same storage.
        self.key = key
        self.settable = settable
        # Code stands behind it, which may hand out copies or want to hear of changes.
        self.computed = computed
        # `put` gives a new holder, which the link before must store.
        self.rebuilds = False
        self.write_back = False
        # What the holder was when the path was worked out.
        self.holder_type: type | None = None
        self.holder_kind: ValueType | None = None
        # A holder with an attribute of this name has its own meaning for the step.
        self.hidden_by: Any = None

    def get(self, holder: Any) -> Any:
        raise NotImplementedError

    def put(self, holder: Any, value: Any) -> Any:
        """Stores the value. Returns the holder, or a new one if it `rebuilds`."""
        raise NotImplementedError

    def exists(self, holder: Any) -> bool:
        """False if `get` would make the part up."""
        return True


class Lookout:
    """Notices that an object along a path has been destroyed. A target has a `Watch` for that."""

    def __init__(self, depth: int, destroyed: Any, starts_dead: bool) -> None:
        # How many links lead to the object.
        self.depth = depth
        self.destroyed = destroyed
        self.starts_dead = starts_dead
        self._seen_alive: Any = None

    def check(self, holder: Any) -> None:
        if not self.destroyed(holder):
            if self.starts_dead:
                self._seen_alive = id(holder)
        elif not self.starts_dead or self._seen_alive == id(holder):
            self._seen_alive = None
            raise destruction_of(holder)


class Attribute(Link):
    def __init__(self, name: str, settable: bool = True, computed: bool = False) -> None:
        Link.__init__(self, sys.intern(str(name)), settable, computed)

    def get(self, holder: Any) -> Any:
        try:
            return getattr(holder, self.key)
        except Exception:
            check_alive(holder)
            raise

    def put(self, holder: Any, value: Any) -> Any:
        try:
            setattr(holder, self.key, value)
        except Exception:
            check_alive(holder)
            raise
        return holder


class Defaulted(Attribute):
    """An attribute that is changed in place, and may hold a default that all instances share."""

    def __init__(self, name: str, settable: bool, defaults: tuple[Any, ...]) -> None:
        Attribute.__init__(self, name, settable)
        # Those of the constructor. The class's own is looked up, since it may be rebound.
        self.defaults = defaults

    def exists(self, holder: Any) -> bool:
        """Gives the holder a copy of a shared default. False if it cannot take one."""
        value = self.get(holder)
        is_shared = value is getattr(holder.__class__, self.key, None)
        for default in self.defaults:
            if value is default:
                is_shared = True
        if not is_shared or not is_mutable_data(value):
            return True
        if self.settable:
            self.put(holder, _own_copy(value, {}))
        return self.settable


def is_mutable_data(value: Any) -> bool:
    """Any other object, such as a camera that a class holds, is shared on purpose."""
    kind = kind_of(value)
    return isinstance(value, (list, dict)) or (kind is not None and kind.keys is not None)


def _own_copy(value: Any, copies: dict[Any, Any]) -> Any:
    from copy import copy

    if not is_mutable_data(value):
        return value
    if id(value) not in copies:
        own = copies[id(value)] = copy(value)
        if isinstance(value, (list, dict)):
            for key in value if isinstance(value, dict) else range(len(value)):
                own[key] = _own_copy(value[key], copies)
    return copies[id(value)]


class Item(Link):
    def get(self, holder: Any) -> Any:
        return holder[self.key]

    def put(self, holder: Any, value: Any) -> Any:
        holder[self.key] = value
        return holder

    def with_key(self, key: Any) -> Item:
        other: Item = Key.__new__(Key) if type(self) is Key else Item.__new__(Item)
        other.key, other.settable, other.computed = key, self.settable, self.computed
        other.rebuilds, other.write_back, other.hidden_by = False, self.write_back, None
        other.holder_type, other.holder_kind = self.holder_type, self.holder_kind
        return other


class Key(Item):
    def exists(self, holder: Any) -> bool:
        return self.key in holder


class Methods(Link):
    """A getter and a setter method, such as `get_x` and `set_x`."""

    def __init__(self, key: str, getter: str, setter: str | None) -> None:
        Link.__init__(self, key, setter is not None, True)
        self.getter = sys.intern(getter)
        self.setter = sys.intern(setter or "")

    def get(self, holder: Any) -> Any:
        try:
            return getattr(holder, self.getter)()
        except Exception:
            check_alive(holder)
            raise

    def put(self, holder: Any, value: Any) -> Any:
        try:
            getattr(holder, self.setter)(value)
        except Exception:
            check_alive(holder)
            raise
        return holder


class Functions(Link):
    """A host's own `get(holder)` and `set(holder, value)`, or the usual link where one is None."""

    def __init__(
        self,
        key: Any,
        getter: Callable[[Any], Any] | None,
        setter: Callable[[Any, Any], object] | None,
        usual: Link,
    ) -> None:
        Link.__init__(self, key, setter is not None or usual.settable, True)
        self.getter = getter
        self.setter = setter
        self.usual = usual

    def get(self, holder: Any) -> Any:
        try:
            return self.usual.get(holder) if self.getter is None else self.getter(holder)
        except Exception:
            check_alive(holder)
            raise

    def put(self, holder: Any, value: Any) -> Any:
        if self.setter is None:
            return self.usual.put(holder, value)
        try:
            self.setter(holder, value)
        except Exception:
            check_alive(holder)
            raise
        return holder


class Frozen(Link):
    """A part of a tuple or a frozen dataclass that is not made of numbers alone."""

    def __init__(self, key: str | int) -> None:
        Link.__init__(self, key)
        self.rebuilds = True

    def get(self, holder: Any) -> Any:
        return holder[self.key] if isinstance(holder, tuple) else getattr(holder, self.key)

    def put(self, holder: Any, value: Any) -> Any:
        if isinstance(holder, tuple):
            parts = list(holder)
            parts[self.key] = value
            return getattr(holder, "_make", type(holder))(parts)
        from dataclasses import replace

        return replace(holder, **{self.key: value})


class Lanes(Link):
    """A lane or a view of a value that is changed by building a new one."""

    def __init__(self, key: str | int, kind: ValueType, lanes: int | tuple[int, ...]) -> None:
        Link.__init__(self, key)
        self.rebuilds = True
        self.kind = kind
        self.lanes = lanes

    def get(self, holder: Any) -> Any:
        if type(self.key) is int:
            return self.kind.unpack(holder)[self.key]
        view = getattr(holder, self.key)
        if callable(view):
            view = view()
        kind = None if isinstance(self.lanes, int) else kind_of(view)
        return view if kind is None else kind.unpack(view)

    def put(self, holder: Any, value: Any) -> Any:
        lanes = list(self.kind.unpack(holder))
        if type(self.key) is int:
            lanes[self.key] = value
        elif isinstance(self.lanes, int):
            lanes[self.lanes] += value - self.get(holder)
        else:
            for lane, new, old in zip(self.lanes, value, self.get(holder), strict=True):
                lanes[lane] += new - old
        return self.kind.pack(tuple(lanes))


class Itself(Link):
    """The whole of a value, changed in place if it can be."""

    def __init__(self, kind: ValueType, in_place: bool) -> None:
        Link.__init__(self, None)
        self.rebuilds = not in_place
        self.kind = kind

    def get(self, holder: Any) -> Any:
        return holder

    def put(self, holder: Any, value: Any) -> Any:
        if self.rebuilds:
            return value
        old = self.kind.unpack(holder)
        new = self.kind.unpack(value)
        for index in range(self.kind.size):
            if new[index] != old[index]:
                self.kind.assign(holder, index, new[index])
        return holder


class Custom(Link):
    """A `Property`, through the copy that the current playback has prepared."""

    def __init__(self, original: Any) -> None:
        from copy import copy

        Link.__init__(self, (Custom, storage_key(original)), True, True)
        self.original = original
        self.snapshot = copy(original)
        self.reads_back: bool = bool(self.snapshot.reads_written_value)
        self.prepared: Any = None

    def ready(self, holder: Any) -> Any:
        if self.prepared is None:
            from copy import copy

            self.prepared = copy(self.snapshot)
            self.prepared.prepare(holder)
        return self.prepared

    def release(self) -> None:
        prepared, self.prepared = self.prepared, None
        if prepared is not None:
            prepared.release()

    def interpolate(self, a: Any, b: Any, weight: float) -> Any:
        return self.prepared.interpolate(a, b, weight)

    def get(self, holder: Any) -> Any:
        return self.ready(holder).read(holder)

    def put(self, holder: Any, value: Any) -> Any:
        self.ready(holder).write(holder, value)
        return holder
