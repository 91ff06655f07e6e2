"""The options of Tk's widgets and canvas items, which come back as numbers, text or Tcl objects."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from tweenery._errors import brief
from tweenery.hosts._common import BYTE
from tweenery.hosts._restoring import Setter, found, home_of, restoring
from tweenery.registry import Field, ValueType
from tweenery.registry._colors import is_css_only
from tweenery.registry._found import Found
from tweenery.registry._values import is_number

tkinter = sys.modules["tkinter"]

# X11 counts sizes in 16 bits, and ends the process that asks for more.
MOST_PIXELS = 32_000
# Several of these can add up to a size.
MOST_MARGIN = 4_000

_COLOR_ENDINGS = ("ground", "color", "fill", "outline")
_REAL = frozenset(
    {"value", "maximum", "from", "to", "resolution", "angle", "start", "extent"}
    | {"increment", "bigincrement", "tickinterval", "closeenough"}
)
_SIGNED = frozenset({"dashoffset", "underline", "phase"})
_LENGTHS = frozenset({"width", "height", "length", "wraplength"})
_MARGIN_ENDINGS = ("width", "thickness", "pad", "padx", "pady")


class Option(NamedTuple):
    """One option of a widget or a canvas item."""

    # What is drawn, also where the option is empty.
    shown: Callable[[Any], Any]
    stored: Callable[[Any], Any]
    write: Setter


class _FoundColor(Found, str):
    lanes: tuple[Any, ...]


def channels_of(root: Any, color: str) -> tuple[int, ...]:
    color = color.strip()
    if color.startswith("#") and len(color) == 7:
        with suppress(ValueError):
            return tuple(bytes.fromhex(color[1:]))
    try:
        return tuple([round(channel / 257) for channel in tkinter.Misc.winfo_rgb(root, color)])
    except tkinter.TclError:
        raise ValueError(f"{color!r} is not a Tk colour: a name or #rrggbb, no alpha") from None


def _color_text(*lanes: Any) -> str:
    text = "#" + bytes(lanes).hex()
    home = home_of(lanes)
    if home is None:
        return text
    color = _FoundColor(text)
    color.stored, color.numbers, color.lanes = home.stored, home.numbers, lanes
    return color


def _color_field(root: Any, option: Option) -> Field:
    def split(color: Any) -> Any:
        return color.lanes if type(color) is _FoundColor else channels_of(root, color)

    def parse(color: Any) -> Any:
        return split(color) if isinstance(color, str) and not is_css_only(color) else color

    def read(holder: Any) -> str:
        lanes, stored = channels_of(root, str(option.shown(holder))), option.stored(holder)
        text = _color_text(*lanes)
        return text if str(stored) == text else _color_text(*found(lanes, stored))

    kind = ValueType(
        "str", "r g b", split=split, parse=parse, build=_color_text, role="color", **BYTE
    )
    return Field(read, restoring(option.write), value=kind)


def size_kind(lanes: int, low: float, high: float, integer: bool = True) -> ValueType:
    """For sizes that Tk cannot survive above `high`. An end there is refused."""

    def parse(given: Any) -> Any:
        for number in given if isinstance(given, (tuple, list)) else (given,):
            if is_number(number) and abs(number) > high:
                raise ValueError(f"{brief(number)} is too large for Tk; the limit here is {high:g}")
        return given

    role: Any = "number" if lanes == 1 else "vector"
    return ValueType("size", lanes, role=role, integer=integer, low=low, high=high, parse=parse)


def _numbers(root: Any, value: Any) -> list[float]:
    """Raises TclError if a word of it is no number."""
    numbers = []
    for word in root.tk.splitlist(value if isinstance(value, tuple) else str(value)):
        try:
            numbers.append(float(str(word)))
        except ValueError:  # A distance with a unit, such as "2c".
            numbers.append(tkinter.Misc.winfo_fpixels(root, word))
    return numbers


def number_field(root: Any, option: Option, kind: ValueType) -> Field:
    def read(holder: Any) -> Any:
        (number,), stored = _numbers(root, option.shown(holder)) or [0.0], option.stored(holder)
        number = kind.limit(number)  # Such as -1, for the default.
        is_plain = str(stored).removesuffix(".0") == str(number).removesuffix(".0")
        return number if is_plain else found(number, stored)

    return Field(read, restoring(option.write), value=kind)


def _padding_field(root: Any, option: Option) -> Field:
    def sides(given: Any) -> Any:
        """As ttk reads one to four numbers: left, top, right and bottom."""
        lanes = [given] if is_number(given) else given
        if not isinstance(lanes, (tuple, list)) or not 0 < len(lanes) < 4:
            return given
        left, top = lanes[0], lanes[len(lanes) > 1]
        return (left, top, lanes[2] if len(lanes) > 2 else left, top)

    def read(widget: Any) -> Any:
        numbers = [round(number) for number in _numbers(root, option.shown(widget))]
        lanes, stored = tuple(sides(numbers or [0])), option.stored(widget)
        return lanes if len(numbers) == 4 and stored else found(lanes, stored)

    def write(widget: Any, lanes: Any) -> None:
        is_even = isinstance(lanes, tuple) and len(set(map(str, lanes))) == 1
        option.write(widget, lanes[0] if is_even else lanes)

    checked: Any = size_kind(4, 0, MOST_MARGIN).parse
    kind = ValueType(
        "padding",
        "left top right bottom",
        integer=True,
        low=0,
        high=MOST_MARGIN,
        parse=lambda given: checked(sides(given)),
    )
    return Field(read, restoring(write, option.write), value=kind)


def number_kind(name: str, whole: bool) -> ValueType:
    if name in _REAL or name in _SIGNED:
        return ValueType("number", 1, role="number", integer=name in _SIGNED)
    if name in _LENGTHS or name.endswith(_MARGIN_ENDINGS):
        return size_kind(1, 0, MOST_PIXELS if name in _LENGTHS else MOST_MARGIN, whole)
    return ValueType("number", 1, role="number", integer=True, low=0)


def option_field(root: Any, holder: Any, name: str, option: Option, whole: bool = True) -> Field:
    """`whole` rounds distances. No function of the field keeps `holder` alive."""
    shown = option.shown(holder)
    if name.endswith(_COLOR_ENDINGS):
        if not str(shown):
            return Field(refuse="it has no colour to start from; give it one first")
        return _color_field(root, option)
    if name == "padding":
        return _padding_field(root, option)
    count = 0
    if name != "text":
        with suppress(tkinter.TclError):
            count = len(_numbers(root, shown))
    if count == 1 or (name in _LENGTHS and not str(shown)):
        return number_field(root, option, number_kind(name, whole))
    if name == "arrowshape":
        kind = ValueType("tuple", 3, low=0)
        return Field(
            lambda item: tuple(_numbers(root, option.shown(item))), option.write, value=kind
        )
    return Field(lambda holder: str(option.shown(holder)), option.write)
