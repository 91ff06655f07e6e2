"""The items of a Tk canvas, which Tk knows only by number."""

import sys
from functools import partial
from typing import Any

from tweenery._errors import brief
from tweenery.hosts._tk_options import Option, option_field
from tweenery.hosts._tk_widgets import root_of
from tweenery.registry import Field, register_target

tkinter = sys.modules["tkinter"]

# Tk takes a whole turn for none.
_FULL_ARC = 359.999


class CanvasItem:
    """An item, or all with one tag."""

    def __init__(self, canvas: Any, item: int | str) -> None:
        self.canvas = canvas
        self.item = item
        # Not by the canvas's methods: a program's own may well have a `move` or a `type`.
        self._send = partial(canvas.tk.call, canvas._w)
        if not isinstance(item, (int, str)) or not self._send("type", item):
            raise ValueError(f"the canvas has no item with the id or tag {brief(item)}")

    def __repr__(self) -> str:
        return f"<item {self.item!r} of canvas {self.canvas}>"


def _is_deleted(item: CanvasItem) -> bool:
    try:
        return not item._send("type", item.item)
    except tkinter.TclError:
        return True


def _points(item: CanvasItem) -> Any:
    points = item.canvas.tk.splitlist(item._send("coords", item.item))
    if not points:
        raise ReferenceError("the canvas item has been deleted")
    return points


def _coords(item: CanvasItem) -> tuple[float, ...]:
    return tuple(map(float, _points(item)))


def _move(item: CanvasItem, pos: tuple[float, float]) -> None:
    points = _points(item)
    item._send("move", item.item, pos[0] - float(points[0]), pos[1] - float(points[1]))


def _options(item: CanvasItem) -> list[str]:
    split = item.canvas.tk.splitlist
    return [str(split(entry)[0])[1:] for entry in split(item._send("itemconfigure", item.item))]


def _option(name: str) -> Option:
    flag = f"-{name}"

    def shown(item: CanvasItem) -> Any:
        if _is_deleted(item):
            raise ReferenceError("the canvas item has been deleted")
        return item._send("itemcget", item.item, flag)

    def stored(item: CanvasItem) -> Any:
        """By id, if the items of a tag differ."""
        ids = item.canvas.tk.splitlist(item._send("find", "withtag", item.item))
        values = {each: str(item._send("itemcget", each, flag)) for each in ids}
        return values if len(set(values.values())) > 1 else shown(item)

    def write(item: CanvasItem, value: Any) -> None:
        if type(value) is dict:
            for each, own in value.items():
                item._send("itemconfigure", each, flag, own)
            return
        if name == "extent" and not isinstance(value, str):
            value = max(-_FULL_ARC, min(value, _FULL_ARC))
        item._send("itemconfigure", item.item, flag, value)

    return Option(shown, stored, write)


def _find_option(item: CanvasItem, name: Any) -> Field:
    if name not in _options(item):
        return Field()
    is_whole = item._send("type", item.item) in ("text", "window")
    return option_field(root_of(item.canvas), item, name, _option(name), is_whole)


register_target(
    CanvasItem,
    fields={
        "coords": Field(_coords, lambda item, coords: item._send("coords", item.item, *coords)),
        "pos": Field(lambda item: _coords(item)[:2], _move),
        "x": Field(alias="pos[0]"),
        "y": Field(alias="pos[1]"),
    },
    find_field=_find_option,
    names=_options,
    destroyed=_is_deleted,
    identity=lambda item: (id(item.canvas), item.item),
    is_view=lambda item: True,
    skip_unchanged=True,
)
