"""Values that are made of other values: a dict of numbers, a list of points.

`kind_of` does not know them, so that a path into one reaches an item, and not a lane.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from tweenery._errors import brief, suggest
from tweenery.registry._given import given_form
from tweenery.registry._kinds import kind_of
from tweenery.registry._loading import new_cache, remember
from tweenery.registry._values import Form, ValueType, is_number

MOST_NUMBERS = 10_000
_DEEPEST = 16


class Branch(NamedTuple):
    """The shape of a dict, a list or a tuple."""

    cls: Any
    keys: Any
    parts: tuple[Branch | ValueType, ...]
    # How many numbers it holds.
    size: int


_kinds: dict[Branch, ValueType] = new_cache()


def nested_kind(value: Any) -> ValueType | None:
    """None unless all that it holds is made of numbers."""
    shape = _shape_of(value, MOST_NUMBERS, _DEEPEST)
    if not isinstance(shape, Branch):
        return None
    return _kinds.get(shape) or remember(_kinds, shape, _describe(shape))


def _shape_of(value: Any, room: int, depth: int) -> Branch | ValueType | None:
    kind = kind_of(value)
    if kind is not None:
        return kind if kind.size <= room and kind.role != "quaternion" else None
    if not isinstance(value, (dict, list, tuple)) or not depth or not 0 < len(value) <= room:
        return None
    keys = tuple(value) if isinstance(value, dict) else range(len(value))
    parts, size = [], 0
    for key in keys:
        part = _shape_of(value[key], room - size, depth - 1)
        if part is None:
            return None
        parts.append(part)
        size += part.size
    return Branch(dict if isinstance(value, dict) else type(value), keys, tuple(parts), size)


def _leaves(shape: Branch) -> Iterator[ValueType]:
    for part in shape.parts:
        yield from _leaves(part) if isinstance(part, Branch) else (part,)


def _describe(shape: Branch) -> ValueType:
    leaves = list(_leaves(shape))
    kind = ValueType(
        shape.cls.__name__,
        shape.size,
        split=partial(_split, shape),
        build=lambda *lanes: _build(shape, iter(lanes)),
        integer=[each for leaf in leaves for each in leaf.integer],
        low=[each for leaf in leaves for each in leaf.low],
        high=[each for leaf in leaves for each in leaf.high],
    )
    kind.reader = partial(_read_whole, shape)
    kind.shape = shape
    return kind


def _split(shape: Branch, value: Any) -> list[Any]:
    if shape.cls is not dict and len(value) != len(shape.parts):
        raise ValueError(f"expected {len(shape.parts)} items, not {len(value)}: {brief(value)}")
    lanes: list[Any] = []
    for key, part in zip(shape.keys, shape.parts, strict=True):
        if isinstance(part, Branch):
            lanes += _split(part, value[key])
        else:
            lanes += part.lanes_of(part.unpack(value[key]))
    return lanes


def _build(shape: Branch, lanes: Iterator[Any]) -> Any:
    items = [
        _build(part, lanes)
        if isinstance(part, Branch)
        else part.build_from(part.form_of(tuple(islice(lanes, part.size))))
        for part in shape.parts
    ]
    if shape.cls is dict:
        return dict(zip(shape.keys, items, strict=True))
    return getattr(shape.cls, "_make", shape.cls)(items)


def _read_whole(shape: Branch, given: Any, like: Form) -> Form:
    """As for any value, an end can be a plain tuple of all its numbers."""
    is_flat = type(given) is tuple and len(given) == shape.size and all(map(is_number, given))
    return _read(shape, _nest(shape, iter(given)) if is_flat else given, like)


def _nest(shape: Branch | ValueType, lanes: Iterator[Any]) -> Any:
    if not isinstance(shape, Branch):
        return shape.form_of(tuple(islice(lanes, shape.size)))
    items = [_nest(part, lanes) for part in shape.parts]
    return dict(zip(shape.keys, items, strict=True)) if shape.cls is dict else items


def _read(shape: Branch, given: Any, like: Form) -> Form:
    """The form of an end. What it leaves out is as in `like`."""
    _check(shape, given)
    lanes: list[Any] = []
    for key, part in zip(shape.keys, shape.parts, strict=True):
        own = like[len(lanes) : len(lanes) + part.size]
        if shape.cls is dict and key not in given:
            lanes += own
        elif isinstance(part, Branch):
            lanes += _read(part, given[key], own)
        else:
            form = part.lanes_of(given_form(part, given[key], part.form_of(own)))
            lanes += form + own[len(form) :]
    return tuple(lanes)


def _check(shape: Branch, given: Any) -> None:
    if shape.cls is not dict:
        if isinstance(given, (str, Mapping)) or not hasattr(given, "__len__"):
            raise TypeError(f"expected a list of {len(shape.parts)} items, not {brief(given)}")
        if len(given) != len(shape.parts):
            raise ValueError(f"expected {len(shape.parts)} items, not {len(given)}: {brief(given)}")
        return
    if not isinstance(given, Mapping):
        raise TypeError(f"expected a mapping of its keys to numbers, not {brief(given)}")
    if not given:
        raise ValueError("the mapping is empty; name at least one of its keys")
    known = set(shape.keys)
    for key in given:
        if key not in known:
            hint = suggest(key, [each for each in shape.keys if isinstance(each, str)])
            raise ValueError(f"it has no key {brief(key)}{hint}")


def named_lanes(shape: Branch | ValueType, given: Any) -> Any:
    """A mask of the lanes that `given` has a number for."""
    if not (isinstance(shape, Branch) and shape.cls is dict and isinstance(given, Mapping)):
        return (1 << shape.size) - 1
    mask = lane = 0
    for key, part in zip(shape.keys, shape.parts, strict=True):
        if key in given:
            mask |= named_lanes(part, given[key]) << lane
        lane += part.size
    return mask


def merged(present: Any, value: Any) -> Any:
    """`value`, but a dict keeps its class, and the keys that it has gained since the call."""
    if type(value) is not dict or not isinstance(present, dict):
        return value
    own = copy(present)
    for key, item in value.items():
        own[key] = merged(present.get(key), item)
    return own


def refilled(present: Any, value: Any) -> Any:
    """`value`, in the very dicts and lists that `present` is made of."""
    if type(present) is not type(value) or not isinstance(value, (dict, list)):
        return value
    if isinstance(value, list) and len(value) != len(present):
        return value
    for key in value if isinstance(value, dict) else range(len(value)):
        present[key] = refilled(present[key], value[key])
    return present


def containers_in(shape: Any, value: Any, lane: int) -> list[tuple[Any, dict[Any, Any]]]:
    """Each container of a value, with the first lane and the count of each of its items."""
    places: dict[Any, Any] = {}
    found = [(value, places)]
    for key, part in zip(shape.keys, shape.parts, strict=True):
        places[key] = (lane, part.size)
        if isinstance(part, Branch):
            found += containers_in(part, value[key], lane)
        lane += part.size
    return found
