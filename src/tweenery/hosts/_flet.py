"""Flet's colours, which are text with the alpha first, and the ranges that it checks."""

import math
from enum import Enum
from inspect import getclosurevars
from typing import Any, get_args

from tweenery.hosts._common import BYTE
from tweenery.hosts._glue import argb_text
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._colors import is_css_only, parse_color
from tweenery.registry._values import is_number

# Any other name is Material's or the theme's, and only Flet's client knows its value.
_NAMES = ("white", "black", "transparent")
# Controls, and the parts of their styles, which have no base class.
_HOLDERS = """
    base_control.BaseControl control.Control border.BorderSide box.BoxDecoration box.BoxShadow
    buttons.ButtonStyle painting.Paint text_style.TextStyle
"""


def _channels(color: Any) -> Any:
    if not isinstance(color, str):
        return color
    text = (color.value if isinstance(color, Enum) else color).strip().lower()
    if text not in _NAMES and is_css_only(text):
        return (*parse_color(text), 255)[:4]
    text, _, opacity = text.partition(",")  # As `Colors.with_opacity` writes it.
    digits = text.removeprefix("#").removeprefix("0x")
    if digits != text and len(digits) in (6, 8):
        text = f"#{digits[-6:]}{digits[:-6]}"
    elif text not in _NAMES:
        raise ValueError(f"only Flet's client knows the colour {text!r}; give #rrggbb or #aarrggbb")
    lanes = (*parse_color(text), 255)
    return (*lanes[:3], 255 * float(opacity) if opacity else lanes[3])


_COLOR = ValueType(
    "str",
    "r g b a",
    split=_channels,
    parse=_channels,
    build=argb_text,
    role="color",
    css=True,
    **BYTE,
)


def _range_field(holder: Any, annotation: Any) -> Field | None:
    """An overshoot would make the page's next `update()` raise. Only a rule's closure tells why."""
    lows, highs = [], []
    for rule in get_args(annotation):
        check = getattr(rule, "_check", None)
        if check is None:
            continue
        test, given = check.__qualname__.split(".")[1], getclosurevars(check).nonlocals
        bound = getattr(holder, given["other_field"]) if "other_field" in given else None
        bound = given.get("bound", bound)
        if test.startswith("length"):
            continue
        if test == "between":
            lows.append(given["minimum"])
            highs.append(given["maximum"])
        elif is_number(bound) and test[:2] in ("ge", "gt"):
            lows.append(bound if test[1] == "e" else math.nextafter(bound, math.inf))
        elif is_number(bound) and test[:2] in ("le", "lt"):
            highs.append(bound if test[1] == "e" else math.nextafter(bound, -math.inf))
    if not lows and not highs:
        return None
    return Field(low=max(lows, default=None), high=min(highs, default=None))


def _find_field(holder: Any, name: Any) -> Field | None:
    fields = getattr(holder, "__dataclass_fields__", None)
    if fields is None:  # A control of Flet 0.28.
        if not (str(name).endswith("color") and hasattr(holder, name)):
            return None
    elif name not in fields:
        return None
    elif "Color" not in str(fields[name].type) or not name.endswith("color"):
        return _range_field(holder, fields[name].type)
    if not isinstance(getattr(holder, name), str):
        return Field(refuse="it has no single colour to start from; give it one first")
    return Field(value=_COLOR)


for _holder in _HOLDERS.split():
    for _package in ("flet.controls", "flet.core"):  # The second is that of Flet 0.28.
        register_target(f"{_package}.{_holder}", find_field=_find_field)
