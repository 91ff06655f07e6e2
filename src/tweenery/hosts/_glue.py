"""Small functions that hosts' rules call in every frame.

They live here to be compiled, which spares each call a Python frame.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Check = Callable[[Any], bool]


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
