"""NumPy's scalars, and its small arrays as values."""

import sys
from functools import lru_cache
from typing import Any

from tweenery.hosts._buffers import item_limits
from tweenery.hosts._glue import array_builder
from tweenery.registry import Field, ValueType, register_target, register_values
from tweenery.registry._kinds import MOST_LANES

numpy = sys.modules["numpy"]

_READ_ONLY = Field(refuse="the array is read-only; animate a copy of it")
_WRITABLE = Field()


@lru_cache
def _scalar_kind(dtype: Any) -> ValueType | None:
    if dtype.kind not in "fiu":
        return None
    return ValueType(dtype.name, 1, role="number", build=dtype.type, **item_limits(dtype.char))


@lru_cache
def array_kind(dtype: Any, shape: tuple[int, ...], writable: bool) -> ValueType:
    def flatten(given: Any) -> Any:
        if not isinstance(given, (numpy.ndarray, list, tuple)):
            return given
        array = numpy.asarray(given, object)
        if array.shape != shape and array.ndim > 1:
            raise ValueError(f"expected the shape {shape}, not {array.shape}")
        return array.ravel().tolist()

    keys = list(numpy.ndindex(shape) if len(shape) > 1 else range(shape[0]))
    return ValueType(
        "ndarray",
        len(keys),
        split=lambda array: array.ravel().tolist(),
        build=array_builder(numpy, dtype, shape),
        keys=keys if writable or len(shape) > 1 else None,  # A grid is known by its keys.
        parse=flatten,
        **item_limits(dtype.char),
    )


def _choose_array(array: Any) -> ValueType | None:
    if array.dtype.kind not in "fiu" or not array.ndim or not 0 < array.size <= MOST_LANES:
        return None
    return array_kind(array.dtype, array.shape, array.flags.writeable)


def _find_item(array: Any, name: Any) -> Field:
    # Always a Field, so that what was found for one array is not reused for another.
    return _WRITABLE if array.flags.writeable else _READ_ONLY


def _memory_of(array: Any) -> object:
    return (array.__array_interface__["data"][0], array.shape, array.strides)


register_values(numpy.generic, lambda scalar: _scalar_kind(scalar.dtype))
register_values(numpy.ndarray, _choose_array)
register_target(
    numpy.ndarray,
    find_field=_find_item,
    identity=_memory_of,
    is_view=lambda array: array.base is not None,
)
