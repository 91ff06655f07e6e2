"""Qt's value types, which have methods where others have fields, and cannot be iterated."""

import sys
from collections.abc import Callable
from functools import cache
from operator import methodcaller
from typing import Any

from tweenery.hosts._common import BYTE, INT32
from tweenery.registry import Field, ValueType, register_target, register_values
from tweenery.registry._colors import is_css_only


def _calls(*names: str) -> Callable[[Any], list[Any]]:
    return lambda value: [getattr(value, name)() for name in names]


_CHANNELS = ("red", "green", "blue", "alpha")
_RECT = {
    "split": methodcaller("getRect"),
    "role": "rect",
    "views": {
        **dict.fromkeys(("left", "right"), 0),
        **dict.fromkeys(("top", "bottom"), 1),
        **dict.fromkeys(("topLeft", "topRight", "bottomLeft", "bottomRight", "center"), (0, 1)),
        "size": (2, 3),
    },
}
_TYPES: dict[str, tuple[str, dict[str, Any]]] = {
    "QPoint": ("x y", INT32),
    "QPointF": ("x y", {}),
    "QSize": ("width height", INT32),
    "QSizeF": ("width height", {}),
    "QRect": ("x y width height", {**_RECT, **INT32}),
    "QRectF": ("x y width height", _RECT),
    "QMargins": ("left top right bottom", INT32),
    "QMarginsF": ("left top right bottom", {}),
    "QLine": ("x1 y1 x2 y2", INT32),
    "QLineF": ("x1 y1 x2 y2", {}),
    "QVector2D": ("x y", {}),
    "QVector3D": ("x y z", {}),
    "QVector4D": ("x y z w", {}),
    "QQuaternion": (
        "w x y z",
        {"split": _calls("scalar", "x", "y", "z"), "role": "quaternion", "views": {"scalar": 0}},
    ),
    "QColor": (
        "r g b a",
        {
            "split": methodcaller("getRgb"),
            "role": "color",
            "css": True,
            **BYTE,
            "views": {name: lane for lane, name in enumerate(_CHANNELS)},
        },
    ),
}


def parse_qt_color(package: str, given: Any) -> Any:
    """Text means what it means to Qt, where eight hex digits begin with the alpha."""
    if isinstance(given, str):
        given = given.strip()
        if is_css_only(given):
            return given
    elif type(given).__name__ != "GlobalColor":
        return given
    color = sys.modules[f"{package}.QtGui"].QColor(given)
    if not color.isValid():
        raise ValueError(
            f"{given!r} is not a Qt colour: a name, #rrggbb, #aarrggbb or a CSS function"
        )
    return color


def register_qt_values(package: str, wrapper: type) -> None:
    @cache
    def describe(cls: type) -> ValueType | None:
        for base in cls.__mro__:
            if base.__name__ in _TYPES and base.__module__.startswith(package):
                lanes, rules = _TYPES[base.__name__]
                rules = {"split": _calls(*lanes.split()), **rules}
                if base.__name__ == "QColor":
                    rules["parse"] = lambda given: parse_qt_color(package, given)
                return ValueType(base.__name__, lanes, build=base, **rules)
        return None

    register_values(wrapper, lambda value: describe(type(value)))  # type: ignore[arg-type]
    # For a value that is itself the target. A rectangle's `setX` would change its width.
    register_target(
        f"{package}.QtGui.QColor", fields={name[0]: Field(alias=name) for name in _CHANNELS}
    )
    for name, whole in (("QRect", True), ("QRectF", False)):
        fields = {
            "x": Field(set=lambda rect, x: rect.moveLeft(x), integer=whole),
            "y": Field(set=lambda rect, y: rect.moveTop(y), integer=whole),
        }
        register_target(f"{package}.QtCore.{name}", fields=fields)
