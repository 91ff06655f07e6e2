"""A view of a buffer is stored as a place in that buffer. Pickle alone would part the two."""

from __future__ import annotations

import gc
import math
import sys
import weakref
from array import array
from importlib import import_module
from struct import calcsize
from typing import Any

from tweenery._motion.arrays.memory import address_of, bases_of
from tweenery._saving.format import call, loads
from tweenery._saving.holders import held_buffers
from tweenery._saving.portable import Unstorable

# The views that were made by loading. They are their tweens', and not the game's.
_LOADED: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()


class View:
    """It is loaded, or copied, as a view of the base's copy."""

    def __init__(self, *reduced: Any) -> None:
        self._reduced = reduced

    def __reduce__(self) -> Any:
        return call(*self._reduced)


def portable_target(target: Any, shared: dict[Any, Any]) -> Any:
    """The target itself, or a `View` in its place. `shared` is the sitting's."""
    numpy: Any = sys.modules.get("numpy")
    if isinstance(target, memoryview):
        if not (target.c_contiguous or target.ndim == 1):
            raise Unstorable("its target is a memoryview with gaps; animate the NumPy view itself")
        base = _base_of(target, numpy, shared)
        return View("memory view", base, target.format, *_place(target, base))
    if numpy is None or not isinstance(target, numpy.ndarray | numpy.void):
        return target
    if target.base is None or type(target.base) is bytes:
        return target
    # Nothing but the view has its base, so the view is what the game holds.
    if isinstance(target.base, numpy.ndarray) and target.base.base is None:
        if sys.getrefcount(target.base) == 2:
            return target
    if target.dtype.hasobject:
        raise Unstorable("its target is a view of an array of objects; animate that array itself")
    base = _base_of(target, numpy, shared)
    if base is target:
        return target
    cls = None if type(target) is numpy.ndarray else type(target)
    return View("numpy view", base, cls, target.dtype, *_place(memoryview(target), base))


def _base_of(view: Any, numpy: Any, shared: dict[Any, Any]) -> Any:
    """The object whose copy is to move: the one that the game holds, or else the owner."""
    owner = _owner_of(view, numpy)
    sharers = _sharers_of(view, numpy, shared)
    if len(sharers) > 1:  # Some may be held by garbage alone.
        del sharers, shared[held_buffers]
        gc.collect()
        sharers = _sharers_of(view, numpy, shared)
    if len(sharers) > 1:
        shapes = " and ".join(sorted([str(memoryview(each).shape) for each in sharers])[:3])
        raise Unstorable(
            f"its target shares memory with arrays of the shapes {shapes}, whose copies would each"
            " have their own; keep one of them, and make views where they are needed"
        )
    if not sharers and gc.get_freeze_count():
        raise Unstorable("its target is a view, and gc.freeze() hides of what; gc.unfreeze() first")
    base = sharers[0] if sharers else owner
    (low, high), (first, last) = _extent(base), _extent(view)
    if base is not view and not (memoryview(base).contiguous and low <= first and last <= high):
        raise Unstorable(
            "its target is a view of an array that a copy would lay out differently;"
            " make that with numpy.ascontiguousarray()"
        )
    return base


def _owner_of(view: Any, numpy: Any) -> Any:
    bases = bases_of(view)
    arrays = [each for each in bases if numpy and isinstance(each, numpy.ndarray)]
    owner = arrays[-1] if arrays and not isinstance(bases[-1], array | bytearray) else bases[-1]
    if not arrays and not isinstance(owner, array | bytearray):
        raise Unstorable(
            f"its target is a view of a {type(owner).__name__}, and a copy of it would not be;"
            " animate an array of your own"
        )
    return owner


def _sharers_of(view: Any, numpy: Any, shared: dict[Any, Any]) -> list[Any]:
    """The buffers that the game holds, and that have some of its memory."""
    if held_buffers not in shared:
        shared[held_buffers] = held_buffers((array, bytearray, *([numpy.ndarray] if numpy else [])))
    relatives = shared[held_buffers].get(id(bases_of(view)[-1]), ())
    return [each for each in relatives if id(each) not in _LOADED and _overlap(each, view, numpy)]


def _overlap(buffer: Any, view: Any, numpy: Any) -> bool:
    if numpy is not None and not isinstance(view, numpy.void):
        return bool(numpy.shares_memory(buffer, view))
    (low, high), (first, last) = _extent(buffer), _extent(view)
    return low < last and first < high


def _extent(buffer: Any) -> tuple[int, int]:
    """Its lowest address, and the first past its highest item."""
    view = memoryview(buffer)
    axes = zip(view.shape or (), view.strides or (), strict=True)
    reaches = [(count - 1) * stride for count, stride in axes]
    low = address_of(view) + sum([each for each in reaches if each < 0])
    return low, low + sum(map(abs, reaches)) + view.itemsize


def _place(view: memoryview, base: Any) -> tuple[Any, ...]:
    return address_of(view) - address_of(memoryview(base)), view.shape, view.strides


@loads("numpy view")
def _numpy_view(base: Any, cls: Any, dtype: Any, offset: int, shape: Any, strides: Any) -> Any:
    numpy = import_module("numpy")
    if cls is not None and issubclass(cls, numpy.void):  # One record.
        return numpy.ndarray((), dtype, base, offset)[()]
    view = numpy.ndarray(shape, dtype, base, offset, strides)
    view = view if cls is None else view.view(cls)
    _LOADED[id(view)] = view
    return view


@loads("memory view")
def _memory_view(base: Any, code: Any, offset: int, shape: Any, strides: Any) -> Any:
    items = memoryview(base.ravel("K").view("B") if hasattr(base, "ravel") else base).cast("B")
    width = calcsize(code)
    if len(shape) != 1:
        return items[offset : offset + width * math.prod(shape)].cast(code, shape)
    skip = offset % width
    aligned = items[skip : skip + (len(items) - skip) // width * width].cast(code)
    return aligned[offset // width :: strides[0] // width][: shape[0]]
