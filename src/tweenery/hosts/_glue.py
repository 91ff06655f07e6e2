"""Small functions that hosts' rules call in every frame.

They live here to be compiled, which spares each call a Python frame.
"""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any

Check = Callable[[Any], bool]

_HEX = [f"{byte:02x}" for byte in range(256)]


def is_none(attribute: str) -> Check:
    return lambda target: getattr(target, attribute) is None


def is_false(attribute: str) -> Check:
    return lambda target: not getattr(target, attribute)


def negated(function: Callable[[Any], object]) -> Check:
    return lambda target: not function(target)


def takes_pair(setter: Callable[[Any, Any, Any], object]) -> Callable[[Any, Any], object]:
    """`setter(target, a, b)` as a function of the target and `(a, b)`."""
    return lambda target, pair: setter(target, pair[0], pair[1])


def takes_triple(setter: Callable[[Any, Any, Any, Any], object]) -> Callable[[Any, Any], object]:
    return lambda target, triple: setter(target, triple[0], triple[1], triple[2])


def listed(*lanes: float) -> list[float]:
    return list(lanes)


def w_last(w: float, x: float, y: float, z: float) -> tuple[float, float, float, float]:
    return x, y, z, w


def argb_text(red: int, green: int, blue: int, alpha: int) -> str:
    """Hex digits, with the alpha first unless it is opaque."""
    if alpha == 255:
        return f"#{_HEX[red]}{_HEX[green]}{_HEX[blue]}"
    return f"#{_HEX[alpha]}{_HEX[red]}{_HEX[green]}{_HEX[blue]}"


def array_builder(numpy: Any, dtype: Any, shape: tuple[int, ...]) -> Callable[..., Any]:
    gather, count = numpy.fromiter, prod(shape)  # Unlike `array`, it takes only one look at each.
    if len(shape) == 1:
        return lambda *lanes: gather(lanes, dtype, count)
    return lambda *lanes: gather(lanes, dtype, count).reshape(shape)


def artist_painter(setter: Callable[[Any, Any], object]) -> Callable[[Any, Any], None]:
    """For matplotlib, where an artist's own alpha would take the place of a colour's 0."""

    def paint(artist: Any, color: Any) -> None:
        is_clear = type(color) is tuple and len(color) == 4 and not color[3]
        setter(artist, "none" if is_clear and artist._alpha is not None else color)

    return paint
