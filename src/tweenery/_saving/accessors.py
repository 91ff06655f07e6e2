"""An accessor is stored as its path, and worked out again from the target that was loaded."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.resolve import accessor_for, typed_accessor
from tweenery.mix import number
from tweenery.registry._values import OPAQUE

# For a track whose target had been collected. Its handle ends before it is used.
ORPHAN = accessor_for([0.0], 0)


def describe(accessor: Accessor) -> dict[str, Any]:
    kind = accessor.kind
    stored: dict[str, Any] = {"path": accessor.path, "is_typed": kind is not None}
    if kind is not None:
        stored |= {"mix": _mix_of(accessor), "used": accessor.used, "is_opaque": kind is OPAQUE}
        stored |= {"size": kind.size, "high": kind.high, "integer": kind.integer}
        # Text is one type or another according to the ends, and not to what the property holds.
        is_text = accessor.found_kind is None and not kind.opaque and kind.build is not None
        example = kind.pack(kind.form_of([1] * kind.size)) if is_text else None
        stored["text"] = example if isinstance(example, str) else None
    return stored


def _mix_of(accessor: Accessor) -> Any:
    """None for a Property's own `interpolate`."""
    is_own = getattr(getattr(accessor.mix, "function", None), "__self__", None) is accessor.custom
    return None if accessor.custom is not None and is_own else accessor.mix


def rebuild(stored: dict[str, Any], subject: Any, customs: dict[Any, Accessor]) -> Accessor:
    """`customs` has the accessor of each Property so far: a tween prepares it once."""
    accessor = accessor_for(subject, stored["path"])
    if accessor.custom is not None:
        accessor = customs.setdefault((id(subject), id(accessor.path)), accessor)
    if not stored["is_typed"]:
        return accessor
    held = accessor.get(subject)
    if accessor.custom is not None:
        accessor = typed_accessor(accessor, held)
    mix = stored["mix"] or accessor.mix
    if stored["is_opaque"] and mix is number:
        return accessor.variant(number, OPAQUE, -1)
    like = stored["text"] or held
    kind = mix.fit(accessor.kind, like, like)
    if kind.size != stored["size"]:
        raise TypeError(f"{stored['path']!r} holds another type of value than when it was saved")
    if kind.high != stored["high"] or kind.integer != stored["integer"]:
        kind = kind.variant(None, stored["integer"], None, stored["high"])
    return accessor.variant(mix, kind, stored["used"])
