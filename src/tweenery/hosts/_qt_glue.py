"""What Qt's rules call in every frame. It lives here to be compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def pair_writer(
    setter: Callable[[Any, Any, Any], object],
    exceptions: dict[int, Any],
    otherwise: Callable[[Any, Any], object],
) -> Callable[[Any, Any], object]:
    """`setter(target, a, b)` for `(a, b)`, or `otherwise` for a target whose id is an exception."""

    def write(target: Any, pair: Any) -> object:
        if exceptions and id(target) in exceptions:
            return otherwise(target, pair)
        return setter(target, pair[0], pair[1])

    return write
