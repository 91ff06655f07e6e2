"""An accessor is stored as its path and its type's rules, and is worked out again on loading."""

from __future__ import annotations

from typing import Any

from tweenery import mix
from tweenery._access.accessor import Accessor, InPlace, Storage
from tweenery._access.links import Link
from tweenery._access.resolve import accessor_for, typed_accessor
from tweenery._errors import brief
from tweenery._kernel.states import AFTER, BEFORE, PAUSED
from tweenery._motion.arrays.tween import accessor_of
from tweenery._saving.portable import Unstorable
from tweenery.files._gltf.binding import ModelPart, behind_key, is_behind_key
from tweenery.mix._numerals import Format, numbered_kind
from tweenery.registry._colors import HEX_RGB, HEX_RGBA
from tweenery.registry._kinds import kind_of
from tweenery.registry._nested import nested_kind
from tweenery.registry._values import OPAQUE, ValueType

# For a track whose target had been collected. Its handle ends before it is used.
ORPHAN = accessor_for([0.0], 0)
_RULES = ("role", "integer", "low", "high")


class Late(Link):
    """A path that led nowhere when it was saved. It is followed anew at each use."""

    def get(self, holder: Any) -> Any:
        return accessor_for(holder, self.key).get(holder)

    def put(self, holder: Any, value: Any) -> Any:
        accessor_for(holder, self.key).put(holder, value)
        return holder


def describe(accessor: Accessor, subject: Any, shared: dict[Any, Any]) -> dict[str, Any]:
    """Raises if it could not be worked out again from a copy of `subject`.

    `shared` is the sitting's.
    """
    if subject is None:
        return {}
    if accessor.region is not None and accessor.facts is None:
        return {"way": "buffer"}
    stored, is_same_type = _way_of(accessor, subject)
    if is_same_type and accessor in shared:
        known: dict[str, Any] = shared[accessor]
        return known
    kind = accessor.kind
    stored["mix"] = _mix_of(accessor)
    stored["type"] = kind and _type_of(accessor, is_same_type)
    if kind is not None:
        stored["rules"] = {name: getattr(kind, name) for name in _RULES}
        stored["used"], stored["named"] = accessor.used, accessor.named
    stored["in_place"] = isinstance(accessor.links[-1], InPlace)
    is_plain = stored["way"] == "path" and stored["type"] == ("own", None)
    if is_same_type and is_plain and getattr(stored["mix"], "is_builtin", False):
        # Nothing in it leads to a handle, which would find it half loaded.
        shared[accessor] = stored
    return stored


def rebuild(stored: dict[str, Any], subject: Any, shared: dict[Any, Any]) -> Accessor:
    """`shared` has what the accessors of one table have in common."""
    if stored["way"] == "buffer":
        return accessor_of(subject)
    accessor = _follow(stored, subject, shared)
    source, example = stored["type"] or (None, None)
    if accessor.custom is not None and (source or stored["mix"] is None):
        accessor = typed_accessor(accessor, example if source == "like" else None)
    if source is None:
        return accessor
    blend = stored["mix"] or accessor.mix
    kind = _kind_from(source, example, accessor, blend)
    rules = stored["rules"]
    if kind is None or kind.size != len(rules["integer"]):
        raise TypeError(f"{brief(accessor.path)} holds another type than when it was saved")
    changes = [None if getattr(kind, name) == rules[name] else rules[name] for name in _RULES]
    accessor = accessor.variant(
        blend, kind.variant(*changes) if any(changes) else kind, stored["used"]
    )
    if stored["named"] != -1:
        accessor = accessor.fitted(blend, example, example)  # One that is not shared.
        accessor.named = stored["named"]
        accessor.seal()
    return accessor.in_place() if stored["in_place"] else accessor


# The way to the value.


def _way_of(accessor: Accessor, subject: Any) -> tuple[dict[str, Any], bool]:
    """Also whether that way still leads to the type of value that it found."""
    first, custom = accessor.links[0], accessor.custom
    stored: dict[str, Any] = {"way": "path", "path": accessor.path}
    if custom is not None:
        stored |= {"way": "property", "copy": custom.snapshot, "prepared": custom.prepared}
        return stored, False
    if isinstance(first, ModelPart):
        place = {"nodes": first.binder, "node": first.key[1], "channel": first.channel}
        return {"way": "model", **place}, True
    if is_behind_key(accessor):
        stored = {"way": "node", "key": first.key, "path": accessor.path.rpartition(".")[2]}
    try:
        return stored, _follow(stored, subject, {}).found_kind is accessor.found_kind
    except Exception as error:
        if not _is_broken(accessor, subject):
            raise Unstorable(f"{brief(accessor.path)} cannot be found again: {error}") from None
    return {"way": "late", "path": accessor.path}, False


def _is_broken(accessor: Accessor, subject: Any) -> bool:
    try:
        accessor.get(subject)
    except Exception:
        return True
    return isinstance(accessor.links[0], Late)


def _follow(stored: dict[str, Any], subject: Any, shared: dict[Any, Any]) -> Accessor:
    way = stored["way"]
    if way == "node":
        return behind_key(stored["key"], accessor_for(subject[stored["key"]], stored["path"]))
    if way == "model":
        binder, key = stored["nodes"], (id(subject), id(stored["nodes"]))
        if key not in shared:
            shared[key] = binder.model_of(subject)
        found: Accessor = binder.accessor_in(shared[key], stored["node"], stored["channel"])
        return found
    if way == "late":
        links: tuple[Link, ...] = (Late(stored["path"]),)
        return Accessor(stored["path"], links, Storage(links, (stored["path"],), 0)).seal()
    accessor = accessor_for(subject, stored["path"])
    if accessor.custom is not None:  # A playback prepares a Property once.
        accessor.custom.snapshot, accessor.custom.prepared = stored["copy"], stored["prepared"]
        accessor = shared.setdefault((id(subject), id(stored["copy"])), accessor)
    return accessor


def mend_property(track: Any) -> None:
    """After a restore, a Property is prepared if its playback was under way, and not before."""
    handle, custom = track.handle, track.accessor and track.accessor.custom
    if custom is None or track.subject() is None:
        return
    if handle._phase == BEFORE and not track.captured:
        track.release()
    elif track.captured and handle._phase != AFTER and handle._life <= PAUSED:
        handle._runtime.call(custom.ready, (track.subject(),), 0)


# The type of the value.


def _mix_of(accessor: Accessor) -> Any:
    """None for a Property's own `interpolate`."""
    is_own = getattr(getattr(accessor.mix, "function", None), "__self__", None) is accessor.custom
    return None if accessor.custom is not None and is_own else accessor.mix


def _type_of(accessor: Accessor, is_same_type: bool) -> tuple[str, Any]:
    """Where its type comes from, and an example if the property itself is none."""
    kind = accessor.kind
    if kind is OPAQUE:
        return "object", None
    if isinstance(accessor.mix, Format):
        return "format", None
    if accessor.mix is mix._numbered and kind.reader is not None:
        return "numbered text", kind.reader.args[0]
    if kind.build is HEX_RGB.build:
        return "color text", kind.size == 4
    if kind.opaque or (is_same_type and kind.shape is None):
        return "own", None
    return "like", kind.pack(kind.form_of([1] * kind.size))


def _kind_from(source: str, example: Any, accessor: Accessor, blend: Any) -> ValueType | None:
    if source == "object":
        return OPAQUE
    if source == "format":
        kind: ValueType = blend.kind
        return kind
    if source == "numbered text":
        return numbered_kind(example)
    if source == "color text":
        return HEX_RGBA if example else HEX_RGB
    return accessor.kind if source == "own" else kind_of(example) or nested_kind(example)
