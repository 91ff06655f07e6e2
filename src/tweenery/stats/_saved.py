"""The base of the plain classes that `_saving` pickles and copies."""

from __future__ import annotations

from typing import Any, Self

from tweenery._lazy import saving


class Saved:
    def __reduce__(self) -> Any:
        return saving("members").reduce(self)

    def __setstate__(self, state: Any) -> None:
        saving("members").load(self, state)

    def __copy__(self) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        return copy
