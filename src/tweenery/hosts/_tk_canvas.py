"""The items of a Tk canvas, which Tk knows only by number."""

import sys
from functools import lru_cache, partial
from typing import Any

from tweenery._errors import brief
from tweenery.hosts._tk_options import Option, option_field
from tweenery.hosts._tk_widgets import root_of
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._kinds import MOST_LANES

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
        # As the check before a write found them, which spares a move a second look.
        self._points: Any = None
        if not isinstance(item, (int, str)) or not self._send("type", item):
            raise ValueError(f"the canvas has no item with the id or tag {brief(item)}")

    def __repr__(self) -> str:
        return f"<item {self.item!r} of canvas {self.canvas}>"


def _is_deleted(item: CanvasItem) -> bool:
    try:
        item._points = item._send("coords", item.item)
        return not item._points and not item._send("type", item.item)  # A polygon may have none.
    except tkinter.TclError:
        return True


def _coords(item: CanvasItem) -> tuple[float, ...]:
    item._points = None
    points = item.canvas.tk.splitlist(item._send("coords", item.item))
    if not points:
        raise ReferenceError("the canvas item has been deleted")
    return tuple(map(float, points))


def _reshape(item: CanvasItem, coords: tuple[float, ...]) -> None:
    item._points = None
    item._send("coords", item.item, *coords)


def _move(item: CanvasItem, pos: tuple[float, ...]) -> None:
    points, item._points = item._points, None
    if type(points) is not tuple:
        points = _coords(item)
    item._send("move", item.item, pos[0] - points[0], pos[1] - points[1])


def _carry(item: CanvasItem, coords: tuple[float, ...]) -> None:
    """A move also takes the other items of a tag, and any points that have been added since."""
    count = len(_coords(item))
    _move(item, coords)
    if count == len(coords):
        _reshape(item, coords)


@lru_cache(maxsize=MOST_LANES)
def _pos_field(count: int) -> Field:
    """For an item whose `coords` are so many numbers."""
    field = Field(lambda item: _coords(item)[:2], _move)
    if count <= MOST_LANES:  # Or else `coords` is no value.
        kind = ValueType("tuple", count, split=lambda coords: (coords + coords[:2] * count)[:count])
        field.shares, field.exact = ("coords", (0, 1)), True
        field.leads = Field(_coords, _carry, value=kind)
    return field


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


def _find_field(item: CanvasItem, name: Any) -> Field:
    if name == "pos":
        return _pos_field(len(_coords(item)))
    if name not in _options(item):
        return Field()
    is_whole = item._send("type", item.item) in ("text", "window")
    return option_field(root_of(item.canvas), item, name, _option(name), is_whole)


register_target(
    CanvasItem,
    fields={
        "coords": Field(_coords, _reshape),
        "x": Field(alias="pos[0]"),
        "y": Field(alias="pos[1]"),
    },
    find_field=_find_field,
    names=_options,
    destroyed=_is_deleted,
    identity=lambda item: (id(item.canvas), item.item),
    is_view=lambda item: True,
    skip_unchanged=True,
)
