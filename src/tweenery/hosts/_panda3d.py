"""Panda3D."""

import sys
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from tweenery._access.members import find_member
from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import INT32, deciding, refuse_bytes, uniform
from tweenery.hosts._glue import takes_triple
from tweenery.hosts._panda3d_unseen import hides_color, unless_flat
from tweenery.registry import Field, ValueType, register_target, register_value
from tweenery.registry._colors import parse_color
from tweenery.registry._targets import register_inner

core = sys.modules["panda3d.core"]
NodePath = core.NodePath

# Where Panda runs its own intervals: after the game's tasks, before collisions and drawing.
_TASK_SORT = 20
_TRANSPARENCY = core.TransparencyAttrib
# A priority under the program's own settings, which also tells ours from them.
_BELOW_ALL = -1
_COLOR = ValueType(
    "LColor", "r g b a", build=core.LColor, role="color", low=0, high=1, parse=refuse_bytes
)


def _text_color(given: Any) -> Any:
    return [each / 255 for each in parse_color(given)] if isinstance(given, str) else given


def _color_of(node: Any) -> Any:
    # Panda logs a warning if there is none.
    return NodePath.get_color(node) if NodePath.has_color(node) else core.LColor(1)


def _fading(setter: Callable[[Any, Any], object]) -> Callable[[Any, Any], None]:
    """Panda ignores an alpha without transparency, so that is on while the node needs it."""

    def write(node: Any, value: Any) -> None:
        setter(node, value)
        if NodePath.get_sa(node) < 1 or _color_of(node)[3] < 1:
            if not NodePath.has_transparency(node):
                NodePath.set_transparency(node, _TRANSPARENCY.M_alpha, _BELOW_ALL)
        elif NodePath.get_state(node).get_override(_TRANSPARENCY) == _BELOW_ALL:
            NodePath.clear_transparency(node)

    return write


def _field(name: str, **rules: Any) -> Field:
    """Through NodePath's own methods, since OnscreenText gives some of these names to others."""
    setter = getattr(NodePath, f"set_{name}")
    fades = name in ("sa", "color_scale")
    return Field(getattr(NodePath, f"get_{name}"), _fading(setter) if fades else setter, **rules)


def _with_lanes(name: str, lanes: str, **rules: Any) -> dict[str, Field]:
    """Its setter takes three numbers more quickly than a vector can be built."""
    getter, setter = getattr(NodePath, f"get_{name}"), getattr(NodePath, f"set_{name}")
    whole = Field(getter, takes_triple(setter), value=ValueType("LVecBase3", "x y z", **rules))
    parts = {lane: _field(lane, shares=(name, at)) for at, lane in enumerate(lanes.split())}
    for lane in parts.keys() & {"y", "sy"}:
        parts[lane].get = unless_flat(lane)
    return {name: whole, **parts}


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


_NODE_COLOR = Field(_color_of, _fading(NodePath.set_color), value=_COLOR)


def _node_field(node: Any, name: Any) -> Field | None:
    if name != "color":
        return None
    if not hides_color(node):
        return _NODE_COLOR
    own = "'fg'" if hasattr(node, "fg") else "'color_scale'"
    own = "'frameColor' or 'text_fg'" if hasattr(node, "guiItem") else own
    return Field(refuse=f"all that it draws has a colour of its own, which wins; animate {own}")


def _identity(node: Any) -> Hashable:
    key = NodePath.get_key(node)
    return (NodePath, key) if key else id(node)  # All empty paths have the key 0.


class Ancestry:
    """Notices that a node, or an ancestor, has been cut out of the graph.

    Only the wrapper that removes a node is emptied. To all others, it has been detached.
    """

    def __init__(self, node: Any) -> None:
        self._note(node)

    def _note(self, node: Any) -> None:
        # From the node itself to the top.
        self.keys = [each.get_key() for each in NodePath.get_ancestors(node)]

    def __call__(self, node: Any) -> bool:
        if NodePath.is_empty(node):
            return True
        top, parent = NodePath.get_top(node).get_key(), NodePath.get_parent(node).get_key()
        if top in self.keys[:-1]:
            return True
        if top != self.keys[-1] or parent not in self.keys:
            self._note(node)
        return False


def _read_option(name: str, widget: Any) -> Any:
    try:
        return widget[name]
    except AttributeError:  # `text_fg` can be set, but only a state's own text can be asked.
        part, _, option = name.partition("_")
        return getattr(widget.component(part if widget.hascomponent(part) else f"{part}0"), option)


def _write_option(name: str, widget: Any, value: Any) -> None:
    widget.configure(**{name: value})
    entry = widget.guiItem
    if isinstance(entry, core.PGEntry):  # It lays its text out again only when that is set.
        entry.set_wtext(entry.get_wtext())


def _gui_option(widget: Any, name: Any) -> Field | None:
    if not isinstance(name, str) or name == "color" or hasattr(widget, name):
        return _node_field(widget, name)
    try:
        _read_option(name, widget)
    except (KeyError, AttributeError):
        return None
    if name in widget._optionInfo and widget.isinitoption(name):
        return Field(refuse="DirectGui reads this option only when the widget is made")
    is_color = name.endswith(("Color", "_color", "_fg", "_bg", "_shadow"))
    if is_color and name.startswith("text_") and isinstance(widget.guiItem, core.PGEntry):
        return Field(refuse="an entry's letters keep the colour that they were typed in")
    kind = _COLOR if is_color else None
    return Field(partial(_read_option, name), partial(_write_option, name), value=kind)


def _getter_field(target: Any, name: Any) -> Field | None:
    """A light or a lens hands out a constant vector, whose lanes cannot be assigned."""
    link = find_member(target, name) if isinstance(name, str) else None
    if link is None or not link.settable:
        return None
    getter = getattr(type(target), f"get_{name}", None)
    if getter is not None and hasattr(target, f"has_{name}"):
        # The property is None until it is set, and the getter gives the default.
        return Field(getter, fresh=True, per_class=True)
    return Field(fresh=True) if getattr(link.get(target), "this_const", False) else None


def connect_tasks(
    manager: Any, attachment: Attachment, dt: Callable[[], float] | None = None
) -> None:
    def run(task: Any) -> Any:
        # `task.dt` is how long the task took.
        attachment.frame(manager.globalClock.dt if dt is None else dt())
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

_ANGLES = _with_lanes("hpr", "h p r")
deciding(_ANGLES["hpr"], 1, 2, 4)

register_target(
    NodePath,
    fields={
        **_with_lanes("pos", "x y z"),
        **_ANGLES,
        "quat": deciding(_field("quat"), 7, 7, 7, 7),
        **_with_lanes("scale", "sx sy sz", parse=uniform(3)),
        **_with_lanes("shear", "shxy shxz shyz"),
        **_color_scale_fields(),
        "depth_offset": Field(integer=True),
        "mat": Field(refuse="a blend of matrices would skew it; animate pos, quat and scale"),
    },
    find_field=_node_field,
    destroyed=NodePath.is_empty,
    identity=_identity,
)
register_inner(NodePath, abandoned=Ancestry)
for _base in (core.ReferenceCount, core.TextProperties):
    register_target(_base, find_field=_getter_field)
register_target(  # Its getter gives 0 for a scale that is unset.
    core.TextProperties,
    fields={"text_scale": Field(lambda text: text.text_scale if text.has_text_scale() else 1.0)},
)
register_target(core.Fog, fields={"exp_density": Field(low=0, high=1)})
register_target("direct.gui.DirectGuiBase.DirectGuiWidget", find_field=_gui_option)

register_loop("direct.task.Task.TaskManager", connect_tasks)
register_loop(
    "direct.showbase.ShowBase.ShowBase",
    lambda base, attachment: connect_tasks(base.taskMgr, attachment),
)
