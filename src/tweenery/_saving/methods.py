"""`deepcopy` takes a method of a compiled class for a constant, so it would stay the original's."""

from __future__ import annotations

from types import BuiltinMethodType
from typing import Any


class Method:
    """It is copied and loaded as that method of its object's copy."""

    def __init__(self, method: Any) -> None:
        self._method = method

    def __reduce__(self) -> Any:
        return getattr, (self._method.__self__, self._method.__name__)


def copyable(fn: Any) -> Any:
    is_ours = type(fn) is BuiltinMethodType and type(fn.__self__).__module__.startswith("tweenery.")
    return Method(fn) if is_ours else fn
