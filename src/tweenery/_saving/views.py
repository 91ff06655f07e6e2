"""A view of a buffer is stored as a place in that buffer. Pickle alone would part the two."""

from __future__ import annotations

import math
import sys
from array import array
from importlib import import_module
from struct import calcsize
from typing import Any

from tweenery._motion.arrays.memory import address_of, bases_of
from tweenery._saving.format import call, loads
from tweenery._saving.portable import Unstorable


class View:
    """It is loaded, or copied, as a view of the base's copy."""

    def __init__(self, *reduced: Any) -> None:
        self._reduced = reduced

    def __reduce__(self) -> Any:
        return call(*self._reduced)


def portable_target(target: Any) -> Any:
    """The target itself, or a `View` in its place."""
    numpy: Any = sys.modules.get("numpy")
    if isinstance(target, memoryview):
        base = _base_of(target, numpy)
        if not (target.c_contiguous or target.ndim == 1):
            raise Unstorable("its target is a memoryview with gaps; animate the NumPy view itself")
        return View("memory view", base, target.format, *_place(target, base))
    if numpy is None or not isinstance(target, numpy.ndarray | numpy.void):
        return target
    if target.base is None or type(target.base) is bytes:
        return target
    # Nothing but the view has its base, so the view is what the game holds.
    if isinstance(target.base, numpy.ndarray) and target.base.base is None:
        if sys.getrefcount(target.base) == 2:
            return target
    base = _base_of(target, numpy)
    if target.dtype.hasobject:
        raise Unstorable("its target is a view of an array of objects; animate that array itself")
    if isinstance(target, numpy.ndarray) and target.flags.forc and not isinstance(base, array):
        whole = memoryview(base)
        if whole.ndim == 1 and whole.nbytes == target.nbytes:  # As reshape() and linspace() give.
            return target
    cls = None if type(target) is numpy.ndarray else type(target)
    return View("numpy view", base, cls, target.dtype, *_place(memoryview(target), base))


def _base_of(view: Any, numpy: Any) -> Any:
    """The object that a game would hold."""
    bases = bases_of(view)
    arrays = [each for each in bases if numpy and isinstance(each, numpy.ndarray)]
    base = arrays[0] if arrays and not isinstance(bases[-1], array) else bases[-1]
    if not arrays and not isinstance(base, array | bytearray):
        raise Unstorable(
            f"its target is a view of a {type(base).__name__}, and a copy of it would not be;"
            " animate an array of your own"
        )
    if not memoryview(base).contiguous:
        raise Unstorable(
            "its target is a view of an array that a copy would lay out differently;"
            " make that with numpy.ascontiguousarray()"
        )
    return base


def _place(view: memoryview, base: Any) -> tuple[Any, ...]:
    return address_of(view) - address_of(memoryview(base)), view.shape, view.strides


@loads("numpy view")
def _numpy_view(base: Any, cls: Any, dtype: Any, offset: int, shape: Any, strides: Any) -> Any:
    numpy = import_module("numpy")
    if cls is not None and issubclass(cls, numpy.void):  # One record.
        return numpy.ndarray((), dtype, base, offset)[()]
    view = numpy.ndarray(shape, dtype, base, offset, strides)
    return view if cls is None else view.view(cls)


@loads("memory view")
def _memory_view(base: Any, code: Any, offset: int, shape: Any, strides: Any) -> Any:
    items = memoryview(base.ravel("K").view("B") if hasattr(base, "ravel") else base).cast("B")
    width = calcsize(code)
    if len(shape) != 1:
        return items[offset : offset + width * math.prod(shape)].cast(code, shape)
    skip = offset % width
    aligned = items[skip : skip + (len(items) - skip) // width * width].cast(code)
    return aligned[offset // width :: strides[0] // width][: shape[0]]
