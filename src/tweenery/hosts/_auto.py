"""The size that a widget takes when it is left alone."""

from typing import Final

from tweenery._lazy import saving


class Auto:
    """The type of `AUTO`. It is callable, like any live end, so it is measured in each frame."""

    def __call__(self) -> "Auto":
        return self

    def __repr__(self) -> str:
        return "AUTO"

    def __reduce__(self) -> tuple[object, ...]:
        return (*saving("format").call("auto"),)


AUTO: Final = Auto()
"""As a Qt widget's `height` or `width`: its natural size, at which it is free to resize again."""
