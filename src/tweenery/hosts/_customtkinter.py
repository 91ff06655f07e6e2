"""CustomTkinter, whose widgets keep options of their own and scale every distance."""

import sys
import weakref
from contextlib import suppress
from typing import Any

from tweenery._errors import brief
from tweenery.hosts._common import BYTE
from tweenery.hosts._restoring import Setter, found, restoring
from tweenery.hosts._tk import ALPHA_REFUSAL, MOST_FONT_SIZE, is_own
from tweenery.hosts._tk_geometry import (
    PLACES,
    WINDOW,
    place,
    placed,
    placed_field,
    size_fields,
    sized_field,
    unplaced_refusal,
    window_size,
)
from tweenery.hosts._tk_options import MOST_MARGIN, MOST_PIXELS, channels_of, size_kind
from tweenery.hosts._tk_widgets import fitted_refusal, method, root_of, variable_setter
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._colors import is_css_only, is_transparent, parse_color
from tweenery.registry._found import Found
from tweenery.registry._values import is_number, nearest_integer

ctk = sys.modules["customtkinter"]
tkinter = sys.modules["tkinter"]

_REAL = ("from_", "to", "determinate_speed", "indeterminate_speed", "scroll_step")
_COMMON = "fg_color bg_color text_color border_color corner_radius border_width text value"


def _cget(widget: Any, name: str) -> Any:
    for part in ("segmented_button", "label"):  # Not all of a part's colours can be read back.
        if name.startswith(f"{part}_") and name.endswith("_color") and hasattr(widget, f"_{part}"):
            return getattr(widget, f"_{part}").cget(name.removeprefix(f"{part}_"))
    return method(widget, "cget")(widget, name)


def _setter(name: str) -> Setter:
    return lambda widget, value: type(widget).configure(widget, **{name: value})


def _outer(widget: Any) -> Any:
    """What a geometry manager shows."""
    return widget._parent_frame if isinstance(widget, ctk.CTkScrollableFrame) else widget


def _pair(widget: Any, name: str, color: Any) -> tuple[int, ...]:
    """The channels of its light colour, and then of its dark one."""
    if isinstance(color, str) and is_transparent(color):
        if isinstance(widget, tkinter.Wm):
            raise ValueError("a window has no colour behind it; fade its alpha instead")
        if name == "bg_color":
            return _pair(widget, name, _outer(widget)._detect_color_of_master())
        return _pair(widget, "bg_color", _cget(widget, "bg_color"))
    is_pair = isinstance(color, (tuple, list)) and len(color) == 2
    lanes: list[int] = []
    for one in color if is_pair else (color, color):
        if isinstance(one, str):
            one = parse_color(one) if is_css_only(one) else channels_of(root_of(widget), one)
        if not isinstance(one, (tuple, list)) or len(one) != 3 or not all(map(is_number, one)):
            raise ValueError(f"expected a colour with no alpha, or two, not {brief(color)}")
        lanes += map(nearest_integer, one)
    return tuple(lanes)


def _spelling(lanes: tuple[int, ...]) -> Any:
    light, dark = "#" + bytes(lanes[:3]).hex(), "#" + bytes(lanes[3:]).hex()
    return light if light == dark else (light, dark)


def _color_field(widget: Any, name: str) -> Field:
    configure, reference = _setter(name), weakref.ref(widget)

    def read(widget: Any) -> Any:
        stored = _cget(widget, name)
        lanes = _pair(widget, name, stored)
        return lanes if stored == _spelling(lanes) else found(lanes, stored)

    def parse(given: Any) -> Any:
        if type(given) is tuple and len(given) == 6:
            return given
        lanes = _pair(reference(), name, given)
        is_clear = isinstance(given, str) and is_transparent(given)
        return found(lanes, "transparent") if is_clear else lanes

    def write(widget: Any, color: Any) -> None:
        configure(widget, _spelling(color) if type(color) is tuple and len(color) == 6 else color)

    def restore(widget: Any, stored: Any) -> None:
        try:
            configure(widget, stored)
        except ValueError:  # Few options can be "transparent". The others get what is behind.
            write(widget, _pair(widget, name, stored))

    kind = ValueType("colors", 6, role="color", required=6, parse=parse, **BYTE)
    return Field(read, restoring(write, restore), value=kind)


def _point_field(name: str) -> Field:
    """In the units of its own `place`, which it calls again when the scaling changes."""
    axes = "xy" if name == "place_pos" else name

    def coordinate(widget: Any, axis: str) -> Any:
        pixels, call = placed(widget, axis), widget._last_geometry_manager_call
        given = call["kwargs"].get(axis) if call else None
        if is_number(given) and abs(widget._apply_widget_scaling(given) - pixels) < 1:
            return given
        return round(pixels / widget._get_widget_scaling())

    def read(widget: Any) -> Any:
        lanes = tuple([coordinate(_outer(widget), axis) for axis in axes])
        return lanes if name == "place_pos" else lanes[0]

    def write(widget: Any, value: Any) -> None:
        _place(
            _outer(widget), dict(zip(axes, value if name == "place_pos" else (value,), strict=True))
        )

    shares = None if name == "place_pos" else ("place_pos", "xy".index(name))
    return Field(read, write, integer=True, shares=shares, exact=True)


def _place(widget: Any, options: dict[str, Any]) -> None:
    for name, value in widget._apply_argument_scaling(options).items():
        place(widget, f"-{name}", value)
    if call := widget._last_geometry_manager_call:
        call["kwargs"] = {**call["kwargs"], **options}


def _placed_field(widget: Any, name: str) -> Field:
    if refusal := unplaced_refusal(_outer(widget)):
        return refusal
    if name == "pos":
        return Field(alias="place_pos")
    if not name.startswith("rel"):
        return _point_field(name)
    return Field(
        lambda widget: placed(_outer(widget), name),
        restoring(lambda widget, value: _place(_outer(widget), {name: value})),
        value=placed_field(_outer(widget), name).value,
    )


def _window_size(window: Any) -> Any:
    size = window_size(window)
    lanes = tuple([round(lane / window._get_window_scaling()) for lane in size])
    return found(lanes, "") if isinstance(size[0], Found) else lanes


def _resize(window: Any, size: Any) -> None:
    type(window).geometry(window, "{}x{}".format(*size))


def _number_field(widget: Any, name: str, scaling: float) -> Field:
    if name in ("width", "height"):
        refusal = sized_field(_outer(widget), name)
        if isinstance(widget, ctk.CTkFrame):
            refusal = refusal or fitted_refusal(widget)
        if refusal:
            return refusal
    try:
        _setter(name)(widget, _cget(widget, name))
    except ValueError:
        return Field(refuse="CustomTkinter takes it only when the widget is made")
    most = MOST_PIXELS if name in ("width", "height", "wraplength") else MOST_MARGIN
    kind = None if name in _REAL else size_kind(1, 0, most // scaling)
    return Field(lambda widget: _cget(widget, name), _setter(name), value=kind)


def _text_field(widget: Any, name: str) -> Field:
    with suppress(ValueError):
        if name == "text" and (variable := str(_cget(widget, "textvariable") or "")):
            return Field(
                lambda widget: str(widget.tk.globalgetvar(variable)), variable_setter(variable)
            )
    return Field(lambda widget: _cget(widget, name), _setter(name))


def _find_field(widget: Any, name: Any) -> Field:
    if is_own(widget, name):
        return Field()
    if isinstance(widget, tkinter.Wm):
        sizes = size_fields(_window_size, _resize, MOST_PIXELS // widget._get_window_scaling())
        if name != "fg_color":
            return {**WINDOW, **sizes}.get(name, Field())
    if name in PLACES:
        return _placed_field(widget, name)
    if name == "alpha":
        return ALPHA_REFUSAL
    if name == "value" and isinstance(widget, (ctk.CTkSlider, ctk.CTkProgressBar)):
        cls = type(widget)
        return Field(cls.get, cls.set)
    try:
        value = _cget(widget, name)
    except (ValueError, tkinter.TclError):
        return Field()
    if "_color" in name and name != "background_corner_colors":
        return _color_field(widget, name)
    if is_number(value) and not name.endswith("text"):
        return _number_field(widget, name, widget._get_widget_scaling())
    return _text_field(widget, name)


for _class in (ctk.CTkBaseClass, ctk.CTkScrollableFrame, ctk.CTk, ctk.CTkToplevel):
    register_target(
        _class, find_field=_find_field, names=lambda widget: [*_COMMON.split(), *WINDOW, *PLACES]
    )
register_target(
    ctk.CTkFont,
    fields={
        "size": Field(
            lambda font: ctk.CTkFont.cget(font, "size"),
            _setter("size"),
            value=size_kind(1, 1, MOST_FONT_SIZE // 2),  # It is scaled before it is drawn.
        )
    },
)
register_target(
    ctk.CTkImage,
    fields={
        "size": Field(
            lambda image: ctk.CTkImage.cget(image, "size"),
            _setter("size"),
            value=size_kind(2, 1, MOST_MARGIN),
        )
    },
    skip_unchanged=True,
)
