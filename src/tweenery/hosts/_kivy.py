"""Kivy. Its classes go by name, because a program imports only some of its modules."""

import sys
from collections.abc import Callable
from colorsys import hsv_to_rgb
from functools import cache
from operator import attrgetter
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import BOX, box_field, lanes_of, refuse_bytes, text_kind
from tweenery.hosts._glue import is_none, listed
from tweenery.hosts._hues import Hues
from tweenery.hosts._stalls import FRAME
from tweenery.hosts._timer import Cancel
from tweenery.registry import Field, ValueType, on_first_use, register_target, register_values
from tweenery.registry._kinds import MOST_LANES, kind_of

_UNIT = Field(low=0, high=1)
# An ObjectProperty does not see a change in place, and all instances share its default.
_FRESH = Field(fresh=True)


@cache
def _list_kind(size: int) -> ValueType:
    """A property's list is live and cannot be rebuilt, so a plain one is assigned."""
    return ValueType("list", size, build=listed, css=True)


@cache
def _unit_color(size: int) -> Field:
    kind = ValueType("list", size, build=listed, parse=refuse_bytes, css=True)
    return Field(role="color", low=0, high=1, fresh=True, value=kind, per_class=True)


@cache
def _listed_color(size: int, holds_bytes: bool) -> Field:
    """For a program's own list. Unless it is known to hold bytes, each end decides its range."""
    if holds_bytes:
        return Field(role="color", low=0, high=255, fresh=True)
    kind = ValueType("list", size, split=lambda it: map(float, it), build=listed, css=True)
    return Field(role="color", fresh=True, value=kind)


def _choose_list(value: Any) -> ValueType | None:
    numbers = [lane for lane in value if isinstance(lane, (int, float)) and type(lane) is not bool]
    return _list_kind(len(value)) if 0 < len(numbers) == len(value) <= MOST_LANES else None


def _find_field(target: Any, name: Any) -> Field | None:
    declared: Any = target.property(name, quiet=True) if isinstance(name, str) else None
    kinds = {base.__name__ for base in type(declared).__mro__}
    if "ColorProperty" in kinds:
        return _unit_color(4)
    if "ListProperty" in kinds and name.endswith(("color", "rgba")):
        held = getattr(target, name)
        if len(held) in (3, 4) and _choose_list(held) is not None:
            return _listed_color(len(held), max([*held, *declared.defaultvalue]) > 2)
    if name == "text" and "StringProperty" in kinds and hasattr(target, "markup"):
        return Field(value=text_kind("kivy" if target.markup else "plain"))
    if "BoundedNumericProperty" in kinds:
        return Field(low=declared.get_min(target), high=declared.get_max(target))
    if "ObjectProperty" in kinds:
        value = getattr(target, name)
        return _FRESH if isinstance(value, list) or kind_of(value) is not None else None
    return None


_GEOMETRY = {
    "pos": Field(shares=(BOX, (0, 1)), exact=True),
    "size": Field(shares=(BOX, (2, 3)), exact=True),
    "center": Field(shares=(BOX, (0, 1))),
    **lanes_of(BOX, "x y width height"),
    **lanes_of(BOX, "center_x center_y", exact=False),
    **lanes_of(BOX, "right top", exact=False),
}
# Some widgets declare it anew.
_SIZE = property(attrgetter("size"), lambda widget, size: setattr(widget, "size", size))
_HINTED_AXES = ({"x", "center_x", "right"}, {"y", "center_y", "top"})
# A copy, because a layout hears only of a new dict, and widgets often share one.
_POS_HINT = Field(lambda widget: dict(widget.pos_hint))


def _is_a(widget: Any, *names: str) -> bool:
    return any([base.__name__ in names for base in type(widget).__mro__])


def _reads_hints(parent: Any) -> bool:
    return _is_a(parent, "Layout", "WindowBase", "ScrollView")


def _geometry_field(widget: Any, name: str) -> Field:
    """A parent that follows a hint undoes a change before it is drawn."""
    field, parent = _GEOMETRY[name], widget.parent
    lanes: Any = field.shares and field.shares[1]
    lanes = (lanes,) if isinstance(lanes, int) else lanes
    is_size, axes = lanes[0] >= 2, [lane % 2 for lane in lanes]
    if is_size:
        is_undone = _reads_hints(parent) and None not in [widget.size_hint[n] for n in axes]
    else:
        is_hinted = all([not _HINTED_AXES[n].isdisjoint(widget.pos_hint) for n in axes])
        is_undone = is_hinted and _is_a(parent, "FloatLayout", "WindowBase")
    if is_undone:
        hint, nothing = ("size_hint", "None") if is_size else ("pos_hint", "{}")
        return Field(
            refuse=f"its parent follows its {hint}, and would undo the change; animate the hint,"
            f" or set that to {nothing} first"
        )
    return field


def _widget_field(widget: Any, name: Any) -> Field | None:
    if name in _GEOMETRY:
        return _geometry_field(widget, name)
    if name not in ("pos_hint", "size_hint", "size_hint_x", "size_hint_y"):
        return _find_field(widget, name)
    if widget.parent is not None and not _reads_hints(widget.parent):
        return Field(refuse="only a layout follows hints, and its parent is none; use pos and size")
    if name == "pos_hint":
        return _POS_HINT
    is_lane = name != "size_hint" and None not in widget.size_hint
    return Field(shares=("size_hint", int(name == "size_hint_y")) if is_lane else None, exact=True)


def _slide(slider: Any, value: float) -> None:
    slider.value = min(max(value, slider.min), slider.max)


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
    fields={"opacity": _UNIT, BOX: box_field("pos", _SIZE)},
    find_field=_widget_field,
    destroyed=is_none("parent"),
    starts_dead=True,
)
# At 0 its matrix has no inverse, and it raises.
register_target("kivy.uix.scatter.Scatter", fields={"scale": Field(low=1e-3)})
register_target("kivy.uix.slider.Slider", fields={"value": Field(set=_slide)})
# An instruction hands out its own list, and redraws only for one that differs from it.
register_target("kivy.graphics.instructions.VertexInstruction", fields={"points": _FRESH})
register_target(
    "kivy.graphics.vertex_instructions.Line",
    fields={
        "width": Field(low=1e-3),  # It refuses 0.
        "circle": Field(value=ValueType("tuple", 6, required=3)),
    },
)
register_target(
    "kivy.graphics.context_instructions.Rotate",
    fields={"origin": Field(value=ValueType("tuple", 3, required=2))},
)
register_target(
    "kivy.graphics.context_instructions.Color",
    fields={
        "rgba": _unit_color(4),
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
