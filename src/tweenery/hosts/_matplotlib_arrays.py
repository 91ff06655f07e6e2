"""The arrays of matplotlib's artists: data, images, and what a collection has for each item."""

import sys
from collections.abc import Callable
from typing import Any

from tweenery.hosts._numpy import array_kind
from tweenery.hosts._restoring import Setter
from tweenery.registry import Field, ValueType

numpy = sys.modules["numpy"]

_MOST_NUMBERS = 10_000


def array_field(
    artist: Any,
    get: Callable[[Any], Any],
    setter: Setter,
    *,
    dtype: Any = float,
    spread: Callable[[Any], Any] | None = None,
    **limits: Any,
) -> Field:
    """Floats by default, since plotting integers does not make a line integral.

    `spread` turns an end that is meant for every item, such as a colour's name, into numbers.
    """
    sample = numpy.asanyarray(get(artist))
    if sample.dtype.kind not in "fiu":
        return Field(refuse="it does not hold plain numbers")
    if numpy.ma.is_masked(sample):
        return Field(refuse="some of its numbers are masked or missing; fill them in first")
    if not 0 < sample.size <= _MOST_NUMBERS:
        return Field(
            refuse=f"it has {sample.size} numbers, and the limit is 1 to {_MOST_NUMBERS}; animate"
            " an array of your own with tweenery.array, and give it to the artist in each frame"
        )
    # Never changed in place, which an artist would not notice.
    kind = array_kind(numpy.dtype(dtype), sample.shape, False)
    if spread is not None:
        kind = _spreading(kind, sample.shape, spread)
    return Field(lambda artist: numpy.array(get(artist), dtype), setter, value=kind, **limits)


def _spreading(kind: ValueType, shape: tuple[int, ...], spread: Callable[[Any], Any]) -> ValueType:
    flatten: Any = kind.parse

    def parse(given: Any) -> Any:
        given = spread(given)
        if numpy.shape(given) in (shape[1:], (1, *shape[1:])):
            given = numpy.broadcast_to(given, shape)
        return flatten(given)

    return ValueType(
        kind.name, kind.size, split=kind.split, build=kind.build, keys=kind.keys, parse=parse
    )


def image_field(image: Any, setter: Setter) -> Field:
    get = type(image).get_array
    pixels = numpy.asanyarray(get(image))
    if pixels.ndim < 3:  # Numbers for a colour map.
        return array_field(image, get, setter)
    # The type says whether white is 255 or 1.
    if pixels.dtype.kind == "f":
        return array_field(image, get, setter, low=0, high=1)
    return array_field(image, get, setter, dtype=numpy.uint8)
