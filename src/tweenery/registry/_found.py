"""Numbers that remember what a property really held when they were read from it.

A host can hold more than numbers say: nothing at all, so that the value is inherited, or "auto",
another unit, or a colour's name. Any arithmetic gives a plain number, so a form still has these
only when motion has come home, and then the host's rule puts back what was there.
"""

from typing import Any

from tweenery._lazy import saving


class Found:
    """It equals no plain number, or the write that comes home would be skipped as unchanged."""

    # What the property held, and all the numbers that this was read as.
    stored: Any
    numbers: tuple[Any, ...]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Found) or self.numbers != other.numbers:
            return False
        # What is stored may be an array, or a new Tcl object at each read.
        return self.stored is other.stored or repr(self.stored) == repr(other.stored)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.numbers)

    def __reduce__(self) -> Any:
        return saving("values").reduce(self)


class FoundInt(Found, int):
    pass


class FoundFloat(Found, float):
    pass
