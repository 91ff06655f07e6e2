"""Where a placed Tk widget or a window is, and how large."""

import re
import sys
from collections.abc import Callable
from typing import Any

from tweenery.hosts._restoring import Setter, found, restoring
from tweenery.hosts._tk_options import MOST_PIXELS, size_kind
from tweenery.hosts._tk_widgets import sized_by, winfo
from tweenery.registry import Field

tkinter = sys.modules["tkinter"]

# Fields share storage under names such as "place_pos", which no attribute of the program hides.
PLACES = ("x", "y", "pos", "place_pos", "relx", "rely", "relwidth", "relheight")


def place_info(widget: Any) -> dict[str, str]:
    words = list(map(str, widget.tk.splitlist(widget.tk.call("place", "info", widget._w))))
    return {flag[1:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}


def place(widget: Any, *options: object) -> None:
    # Placing it again would undo a `place_forget()`.
    if widget.tk.call("winfo", "manager", widget._w) != "place":
        raise ReferenceError("the widget is no longer placed")
    widget.tk.call("place", widget._w, *options)


def placed(widget: Any, name: str) -> Any:
    info = place_info(widget)
    text = info.get(name, "")
    if not name.startswith("rel"):
        return tkinter.Misc.winfo_pixels(widget, text or 0)
    if text or not info:
        return float(text or 0)
    # With neither a size nor a fraction, it is as large as it asks to be.
    side = name.removeprefix("rel")
    tkinter.Misc.update_idletasks(widget)
    room = widget.tk.call("winfo", side, info["in"])
    return found(0.0 if info[side] else winfo(widget, f"req{side}") / room, "")


def unplaced_refusal(widget: Any) -> Field | None:
    manager = winfo(widget, "manager") or "no geometry manager"
    if manager == "place":
        return None
    return Field(refuse=f"{manager} decides where it is; show it with place() to move it")


def placed_field(widget: Any, name: str) -> Field:
    if refusal := unplaced_refusal(widget):
        return refusal
    if name == "pos":
        return Field(alias="place_pos")
    if name == "place_pos":
        return Field(
            lambda widget: (placed(widget, "x"), placed(widget, "y")),
            lambda widget, pos: place(widget, "-x", pos[0], "-y", pos[1]),
            integer=True,
        )
    flag = f"-{name}"

    def read(widget: Any) -> Any:
        return placed(widget, name)

    def write(widget: Any, value: Any) -> None:
        place(widget, flag, value)

    if name in ("x", "y"):
        return Field(read, write, integer=True, shares=("place_pos", "xy".index(name)), exact=True)
    if name in ("relx", "rely"):
        return Field(read, write)
    # A size and a fraction add up, so beside the other either may be negative.
    is_fraction = name.startswith("rel")
    has_both = place_info(widget)[name.removeprefix("rel") if is_fraction else f"rel{name}"]
    most = MOST_PIXELS // winfo(widget, "screenwidth") if is_fraction else MOST_PIXELS
    kind = size_kind(1, -most if has_both else 0, most, not is_fraction)
    return Field(read, restoring(write), value=kind)


def sized_field(widget: Any, name: str) -> Field | None:
    """For a `width` or a `height` that `place` decides."""
    info = place_info(widget)
    if info.get(name):
        return placed_field(widget, name)
    if info.get(f"rel{name}"):
        return Field(refuse=f"place() sizes it by rel{name}; animate that, or give place a {name}")
    return None


def wm(window: Any, what: str, *values: object) -> Any:
    return window.tk.call("wm", what, window._w, *values)


def _geometry(window: Any) -> tuple[int, ...]:
    """Width, height, x and y."""
    tkinter.Misc.update_idletasks(window)  # Until then, Tk reports an older size.
    if wm(window, "geometry").startswith("1x1"):
        # One that was withdrawn from the start takes its size only once a limit is set.
        wm(window, "minsize", *window.tk.splitlist(wm(window, "minsize")))
        tkinter.Misc.update_idletasks(window)
    # An offset may be negative, as in "+-5", or count from the far edge, as in "-5".
    width, height, *offsets = re.findall(r"[+-]?-?\d+", wm(window, "geometry"))
    room = (winfo(window, "screenwidth") - int(width), winfo(window, "screenheight") - int(height))
    pos = [
        int(text[1:]) if text[0] == "+" else free - int(text[1:])
        for text, free in zip(offsets, room, strict=True)
    ]
    return (int(width), int(height), *pos)


def window_size(window: Any) -> Any:
    size = _geometry(window)[:2]
    fits = size == (winfo(window, "reqwidth"), winfo(window, "reqheight")) and sized_by(window)
    # An empty geometry has it follow its children again.
    return found(size, "") if fits else size


def set_geometry(window: Any, geometry: str) -> None:
    wm(window, "geometry", geometry)


def size_fields(read: Callable[[Any], Any], resize: Setter, most: float) -> dict[str, Field]:
    """A window's `size`, `width` and `height`."""
    write = restoring(resize, set_geometry)

    def side(lane: int) -> Field:
        def write_side(window: Any, value: int) -> None:
            width, height = read(window)
            write(window, (width, value) if lane else (value, height))

        return Field(
            lambda window: read(window)[lane],
            write_side,
            value=size_kind(1, 1, most),
            shares=("wm_size", lane),
            exact=True,
        )

    return {
        "wm_size": Field(read, write, value=size_kind(2, 1, most)),
        "size": Field(alias="wm_size"),
        "width": side(0),
        "height": side(1),
    }


WINDOW = {
    "alpha": Field(
        lambda window: float(wm(window, "attributes", "-alpha")),
        lambda window, alpha: wm(window, "attributes", "-alpha", alpha),
        low=0,
        high=1,
    ),
    "wm_pos": Field(
        lambda window: _geometry(window)[2:],
        lambda window, pos: set_geometry(window, "+{}+{}".format(*pos)),
        integer=True,
    ),
    "pos": Field(alias="wm_pos"),
    "x": Field(alias="wm_pos[0]"),
    "y": Field(alias="wm_pos[1]"),
    **size_fields(
        window_size, lambda window, size: set_geometry(window, "{}x{}".format(*size)), MOST_PIXELS
    ),
}
