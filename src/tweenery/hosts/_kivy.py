"""Kivy. Its classes go by name, because a program imports only some of its modules."""

import sys
from collections.abc import Callable
from colorsys import hsv_to_rgb
from functools import cache
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import lanes_of, text_kind
from tweenery.hosts._glue import is_none, listed
from tweenery.hosts._hues import Hues
from tweenery.hosts._timer import FRAME, Cancel
from tweenery.registry import Field, ValueType, on_first_use, register_target, register_values
from tweenery.registry._kinds import MOST_LANES, kind_of

_UNIT = Field(low=0, high=1)
_COLOR = Field(role="color", low=0, high=1, fresh=True, per_class=True)
# An ObjectProperty does not see a change in place, and all instances share its default.
_FRESH = Field(fresh=True)


@cache
def _list_kind(size: int) -> ValueType:
    """A property's list is live and cannot be rebuilt, so a plain one is assigned."""
    return ValueType("list", size, build=listed, css=True)


def _choose_list(value: Any) -> ValueType | None:
    numbers = [lane for lane in value if isinstance(lane, (int, float)) and type(lane) is not bool]
    return _list_kind(len(value)) if 0 < len(numbers) == len(value) <= MOST_LANES else None


def _find_field(target: Any, name: Any) -> Field | None:
    declared: Any = target.property(name, quiet=True) if isinstance(name, str) else None
    kinds = {base.__name__ for base in type(declared).__mro__}
    if "ColorProperty" in kinds or ("ListProperty" in kinds and name.endswith(("color", "rgba"))):
        return _COLOR
    if name == "text" and "StringProperty" in kinds and hasattr(target, "markup"):
        return Field(value=text_kind("kivy" if target.markup else "plain"))
    if "BoundedNumericProperty" in kinds:
        return Field(low=declared.get_min(target), high=declared.get_max(target))
    if "ObjectProperty" in kinds:
        value = getattr(target, name)
        return _FRESH if isinstance(value, list) or kind_of(value) is not None else None
    if name in ("size_hint_x", "size_hint_y") and declared is not None:
        shares = None if None in target.size_hint else ("size_hint", int(name == "size_hint_y"))
        return Field(shares=shares, exact=True)
    return None


def _paint(color: Any, rgb: Any) -> None:
    color.rgba = [*rgb, color.a]  # The setters of `rgb` and `hsv` make it opaque.


_HSV = Hues(
    lambda color: tuple(color.rgb),
    _paint,
    lambda color: tuple(color.hsv),
    lambda color, hsv: _paint(color, hsv_to_rgb(*hsv)),
)


def _start_timer(seconds: float, fn: Callable[[], None]) -> Cancel:
    # Kivy has frames of its own, and 0 asks for the next.
    wait = 0 if seconds <= FRAME else seconds
    cancel: Cancel = sys.modules["kivy.clock"].Clock.schedule_once(lambda dt: fn(), wait).cancel
    return cancel


def _connect_app(app: Any, attachment: Attachment) -> None:
    uid = app.fbind("on_stop", lambda app: attachment.detach())
    attachment.on_detach(lambda: app.unbind_uid("on_stop", uid))
    attachment.use_timer(_start_timer)


on_first_use(
    "kivy.properties",
    lambda: register_values(sys.modules["kivy.properties"].ObservableList, _choose_list),
)
register_target("kivy._event.EventDispatcher", find_field=_find_field)
register_target(
    "kivy.uix.widget.Widget",
    fields={
        **lanes_of("pos", "x y"),
        **lanes_of("size", "width height"),
        **dict.fromkeys(("center_x", "right"), Field(shares=("pos", 0))),
        **dict.fromkeys(("center_y", "top"), Field(shares=("pos", 1))),
        "center": Field(shares=("pos", None)),
        "opacity": _UNIT,
        # A copy, because a layout hears only of a new dict, and widgets often share one.
        "pos_hint": Field(lambda widget: dict(widget.pos_hint)),
    },
    destroyed=is_none("parent"),
    starts_dead=True,
)
# At 0 its matrix has no inverse, and it raises.
register_target("kivy.uix.scatter.Scatter", fields={"scale": Field(low=1e-3)})
register_target(
    "kivy.graphics.context_instructions.Color",
    fields={
        "rgba": Field(role="color", low=0, high=1, fresh=True, value=_list_kind(4)),
        "rgb": Field(
            role="color", low=0, high=1, fresh=True, shares=("rgba", (0, 1, 2)), exact=True
        ),
        "hsv": Field(_HSV.read, _HSV.write, low=0, high=1, fresh=True),
        **{name: Field(alias=f"rgba[{lane}]") for lane, name in enumerate("rgba")},
        **{name: Field(alias=f"hsv[{lane}]") for lane, name in enumerate("hsv")},
    },
)
register_target(
    "kivy.weakproxy.WeakProxy",
    stand_in=lambda proxy: proxy.__ref__(),
    identity=lambda proxy: id(proxy.__ref__()),
)
register_loop("kivy.app.App", _connect_app)
register_loop("kivy._clock.CyClockBase", lambda _, attachment: attachment.use_timer(_start_timer))
