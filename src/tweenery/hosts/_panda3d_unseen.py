"""The properties of a Panda3D node that cannot change what it draws."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

core = sys.modules["panda3d.core"]
NodePath = core.NodePath

_FLAT_SCENES = ("render2d", "render2dp")


def unless_flat(name: str) -> Callable[[Any], float]:
    """The getter of `y` or `sy`, which refuses where that axis points into a 2D screen."""
    get, get_top = getattr(NodePath, f"get_{name}"), NodePath.get_top

    def read(node: Any) -> float:
        if get_top(node).name in _FLAT_SCENES:
            frame = NodePath.get_parent(node) if name == "y" else node
            x, y, z = NodePath.get_net_transform(frame).get_mat().get_row3(1)
            if abs(x) + abs(z) < 1e-6 * abs(y):
                raise TypeError(
                    f"{type(node).__name__}.{name} cannot be animated: in a 2D scene y points into"
                    f" the screen; animate {name.replace('y', 'z')!r} for up and down"
                )
        number: float = get(node)
        return number

    return read


def hides_color(node: Any) -> bool:
    """Whether it draws something, and a colour further down wins over its own in all of that."""
    parts = _take_color(NodePath.node(node), False)
    return next(parts, True) is False and not any(parts)


def _take_color(node: Any, is_hidden: bool) -> Iterator[bool]:
    """For each thing that the node draws, whether it takes a colour from above."""
    children = list(node.children)
    if isinstance(node, core.GeomNode):
        for state in node.get_geom_states():
            yield not (is_hidden or _has_color(state))
    elif isinstance(node, core.TextNode) and node.text:
        yield not (is_hidden or node.has_text_color())
    elif isinstance(node, core.PGItem):
        for state in range(node.get_num_state_defs()):
            children.append(node.get_state_def(state).node())
    for child in children:
        yield from _take_color(child, is_hidden or _has_color(child.state))


def _has_color(state: Any) -> bool:
    """A flat frame's has a priority below that of any colour from above."""
    return bool(state.has_attrib(core.ColorAttrib) and state.get_override(core.ColorAttrib) >= 0)
