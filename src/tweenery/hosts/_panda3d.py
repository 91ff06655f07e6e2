"""Panda3D."""

import sys
from collections.abc import Hashable
from functools import partial
from typing import Any

from tweenery._access.members import find_member
from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import INT32, refuse_bytes, uniform
from tweenery.registry import Field, ValueType, register_target, register_value
from tweenery.registry._colors import parse_color

core = sys.modules["panda3d.core"]
NodePath = core.NodePath

# Where Panda runs its own intervals: after the game's tasks, before collisions and drawing.
_TASK_SORT = 20
_COLOR = ValueType(
    "LColor", "r g b a", build=core.LColor, role="color", low=0, high=1, parse=refuse_bytes
)


def _text_color(given: Any) -> Any:
    return [each / 255 for each in parse_color(given)] if isinstance(given, str) else given


def _color_of(node: Any) -> Any:
    return node.get_color() if node.has_color() else core.LColor(1)  # Or Panda logs a warning.


def _field(name: str, **rules: Any) -> Field:
    """Through NodePath's own methods, since OnscreenText gives some of these names to others."""
    return Field(getattr(NodePath, f"get_{name}"), getattr(NodePath, f"set_{name}"), **rules)


def _with_lanes(name: str, lanes: str, **rules: Any) -> dict[str, Field]:
    value = ValueType("LVecBase3", "x y z", build=core.LVecBase3, **rules)
    parts = {lane: _field(lane, shares=(name, at)) for at, lane in enumerate(lanes.split())}
    return {name: _field(name, value=value), **parts}


def _color_scale_fields() -> dict[str, Field]:
    # Above 1 it brightens, so only the alpha has a ceiling.
    value = ValueType(
        "LColor",
        "r g b a",
        build=core.LColor,
        low=0,
        high=(None, None, None, 1),
        required=3,
        parse=_text_color,
    )
    fields = {
        name: _field(name, low=0, high=value.high[lane], shares=("color_scale", lane))
        for lane, name in enumerate(("sr", "sg", "sb", "sa"))
    }
    return {
        **fields,
        "color_scale": _field("color_scale", value=value),
        "colorScale": _field("color_scale", value=value, shares=("color_scale", None)),
        **dict.fromkeys(("alpha_scale", "alphaScale"), fields["sa"]),
    }


def _identity(node: Any) -> Hashable:
    key = NodePath.get_key(node)
    return (NodePath, key) if key else id(node)  # All empty paths have the key 0.


def _read_option(name: str, widget: Any) -> Any:
    try:
        return widget[name]
    except AttributeError:  # `text_fg` can be set, but only a state's own text can be asked.
        part, _, option = name.partition("_")
        return getattr(widget.component(part if widget.hascomponent(part) else f"{part}0"), option)


def _gui_option(widget: Any, name: Any) -> Field | None:
    if not isinstance(name, str) or hasattr(widget, name):
        return None
    try:
        _read_option(name, widget)
    except (KeyError, AttributeError):
        return None
    if name in widget._optionInfo and widget.isinitoption(name):
        return Field(refuse="DirectGui reads this option only when the widget is made")
    is_color = name.endswith(("Color", "_color", "_fg", "_bg", "_shadow"))
    return Field(
        partial(_read_option, name),
        lambda widget, value: widget.configure(**{name: value}),
        value=_COLOR if is_color else None,
    )


def _getter_field(target: Any, name: Any) -> Field | None:
    """A light or a lens hands out a constant vector, whose lanes cannot be assigned."""
    link = find_member(target, name) if isinstance(name, str) else None
    if link is None or not link.settable:
        return None
    return Field(fresh=True) if getattr(link.get(target), "this_const", False) else None


def _connect_tasks(manager: Any, attachment: Attachment) -> None:
    def run(task: Any) -> Any:
        attachment.frame(manager.globalClock.dt)  # `task.dt` is how long the task took.
        return task.cont

    def on_death(task: Any) -> None:
        living.clear()  # Removing a task that is being removed crashes Panda.
        attachment.detach()

    living = [manager.add(run, "tweenery", sort=_TASK_SORT, uponDeath=on_death)]
    attachment.on_detach(lambda: living and living.pop().remove())


for _size in (2, 3, 4):
    for _code in "fdi":
        register_value(
            getattr(core, f"LVecBase{_size}{_code}"),
            list("xyzw"[:_size]),
            mutable=True,
            **(INT32 if _code == "i" else {}),
        )

for _quaternion in (core.LQuaternionf, core.LQuaterniond):
    register_value(_quaternion, "r i j k", role="quaternion", mutable=True)
    _misleading = Field(refuse="Panda's x is the real part and its w is k; write r, i, j or k")
    register_target(_quaternion, fields=dict.fromkeys("xyzw", _misleading))

register_target(
    NodePath,
    fields={
        **_with_lanes("pos", "x y z"),
        **_with_lanes("hpr", "h p r"),
        **_with_lanes("scale", "sx sy sz", parse=uniform(3)),
        **_with_lanes("shear", "shxy shxz shyz"),
        **_color_scale_fields(),
        "color": Field(_color_of, NodePath.set_color, value=_COLOR),
        "mat": Field(refuse="a blend of matrices would skew it; animate pos, quat and scale"),
    },
    destroyed=NodePath.is_empty,
    identity=_identity,
)
for _base in (core.ReferenceCount, core.TextProperties):
    register_target(_base, find_field=_getter_field)
register_target(core.Fog, fields={"exp_density": Field(low=0, high=1)})
register_target("direct.gui.DirectGuiBase.DirectGuiBase", find_field=_gui_option)

register_loop("direct.task.Task.TaskManager", _connect_tasks)
register_loop(
    "direct.showbase.ShowBase.ShowBase",
    lambda base, attachment: _connect_tasks(base.taskMgr, attachment),
)
