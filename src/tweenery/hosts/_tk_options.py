"""The options of Tk's widgets and canvas items, which come back as numbers, text or Tcl objects."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tweenery.hosts._common import BYTE
from tweenery.registry import Field, ValueType
from tweenery.registry._colors import HEX_RGB, is_css_only

tkinter = sys.modules["tkinter"]

SHORT_NAMES = {"bg": "background", "fg": "foreground", "bd": "borderwidth", "from_": "from"}

_COLOR_ENDINGS = ("ground", "color", "fill", "outline")
_REAL = frozenset(
    {"value", "maximum", "from", "to", "resolution", "angle", "start", "extent"}
    | {"increment", "bigincrement", "tickinterval", "closeenough"}
)


def _color_kind(widget: Any) -> ValueType:
    def channels(color: Any) -> Any:
        if not isinstance(color, str):
            return color
        color = color.strip()
        if color.startswith("#") and len(color) == 7:
            with suppress(ValueError):
                return tuple(bytes.fromhex(color[1:]))
        try:
            return tuple([round(channel / 257) for channel in root.winfo_rgb(color)])
        except tkinter.TclError:
            raise ValueError(f"{color!r} is not a Tk colour: a name or #rrggbb, no alpha") from None

    def parse(color: Any) -> Any:
        return color if isinstance(color, str) and is_css_only(color) else channels(color)

    root = widget._root()  # Not the widget, which an endless tween must not keep alive.
    return ValueType(
        "str",
        "r g b",
        split=channels,
        parse=parse,
        build=HEX_RGB.build,
        role="color",
        **BYTE,
    )


def _shown_color(widget: Any, name: str) -> str:
    color = str(widget.cget(name))
    if not color and "style" in widget.keys():  # noqa: SIM118 (a widget is no dict)
        style = str(widget.cget("style")) or widget.winfo_class()
        return str(widget.tk.call("ttk::style", "lookup", style, f"-{name}"))
    return color


def _number(holder: Any, name: str) -> float:
    value = holder.cget(name)
    # ttk gives a padding of one number back as a list.
    text = str(value[0] if type(value) is tuple and len(value) == 1 else value)
    try:
        return float(text or 0)
    except ValueError:  # A distance with a unit, such as "2c".
        return float(holder.winfo_fpixels(text))


def _setter(holder: Any, name: str) -> Callable[[Any, Any], object]:
    if type(holder).configure is not tkinter.Misc.configure:
        return lambda holder, value: holder.configure(**{name: value})
    flag = f"-{name}"  # Straight to Tcl, in less than half the time.
    return lambda widget, value: widget.tk.call(widget._w, "configure", flag, value)


def option_field(holder: Any, name: str, whole: bool = True) -> Field:
    """`holder` is a widget, or has the same methods. `whole` rounds its distances."""

    configure = _setter(holder, name)
    if name.endswith(_COLOR_ENDINGS):
        if not _shown_color(holder, name):
            return Field(refuse="it has no colour to start from; give it one first")
        return Field(
            lambda holder: _shown_color(holder, name), configure, value=_color_kind(holder)
        )
    if name != "text" and _is_number(holder, name):
        real = name in _REAL
        low = None if real else 0
        return Field(
            lambda holder: _number(holder, name), configure, integer=whole and not real, low=low
        )
    return Field(lambda holder: str(holder.cget(name)), configure)


def _is_number(holder: Any, name: str) -> bool:
    try:
        _number(holder, name)
    except tkinter.TclError:
        return False
    return str(holder.cget(name)) != "" or name in ("width", "height", "wraplength", "padding")
