"""Finds a glTF file's nodes in a Panda3D model, laid out as panda3d-gltf lays it out."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tweenery._motion.keys import Keys
from tweenery.files._gltf.nodes import Node

# Not imported, so that a frozen program bundles only the frameworks that it uses.
core = sys.modules["panda3d.core"]
# Actor gives some of these methods other meanings.
NodePath = core.NodePath

PROPERTIES = {"translation": "pos", "rotation": "quat", "scale": "scale"}
# What a node holds may have the node's name.
_CONTENTS = (core.GeomNode, core.AnimBundleNode, core.LensNode, core.LightNode)


def is_z_up() -> bool:
    system = core.get_default_coordinate_system()
    if system not in (core.CS_zup_right, core.CS_yup_right):
        raise ValueError("glTF needs Panda3D's coordinate-system to be zup-right or yup-right")
    return bool(system == core.CS_zup_right)


def z_up(path: str, value: tuple[float, ...]) -> tuple[float, ...]:
    *real, x, y, z = value
    return (x, z, y) if path == "scale" else (*real, x, -z, y)


def z_up_keys(path: str, keys: Keys) -> Keys:
    slopes = keys.slopes and [(z_up(path, into), z_up(path, out)) for into, out in keys.slopes]
    return Keys(keys.times, [z_up(path, value) for value in keys.values], keys.curves, slopes)


class _Morphs:
    """Takes control of a mesh's sliders."""

    def __init__(self, sliders: list[Any]) -> None:
        self._sliders = sliders
        weights = self.weights
        for slider in sliders:  # Every time, since a copy of a model shares the original's.
            slider.apply_control(core.PandaNode(""))
        self.weights = weights

    @property
    def weights(self) -> tuple[float, ...]:
        # A slider's own value lags until the character is next drawn.
        return tuple(
            [
                getattr(each.get_forced_channel(), "value", each.get_value())
                for each in self._sliders
            ]
        )

    @weights.setter
    def weights(self, weights: Sequence[float]) -> None:
        for slider, weight in zip(self._sliders, weights, strict=True):
            slider.get_forced_channel().set_value(weight)


class _Branch:
    """A node of the model, or a joint of the character at `path`."""

    def __init__(self, path: Any, joint: Any = None) -> None:
        self.path, self.joint = path, joint
        self.name: str = NodePath.get_name(path) if joint is None else joint.name
        self.children: list[_Branch] = []

    def preference(self) -> int:
        if self.joint is not None:
            return 0
        node = NodePath.node(self.path)
        if isinstance(node, _CONTENTS):
            return 3
        return 2 if isinstance(node, (core.Character, core.ModelRoot)) else 1


class Model:
    """Looking changes nothing. Only `take` and `rest_joints` do."""

    def __init__(self, root: Any, nodes: Sequence[Node]) -> None:
        if NodePath.is_empty(root):
            raise ValueError("the NodePath is empty: it was removed, or find() found nothing")
        self._nodes = nodes
        self._characters: list[Any] = []
        parts: list[tuple[_Branch | None, _Branch]] = [(None, _Branch(root))]
        for _, part in parts:  # It grows, so the shallowest come first.
            self._expand(part)
            parts += [(part, child) for child in part.children]
        # By name, under each parent and under None for the whole model. The likeliest are first.
        self._named: defaultdict[tuple[_Branch | None, str], list[_Branch]] = defaultdict(list)
        for parent, part in sorted(parts, key=lambda pair: pair[1].preference()):
            for scope in {parent, None}:
                self._named[scope, part.name].append(part)

    def _expand(self, part: _Branch) -> None:
        groups = [] if part.joint is None else [part.joint]
        if part.joint is None:
            node = NodePath.node(part.path)
            if isinstance(node, core.ModelRoot) and node.name.endswith((".gltf", ".glb")):
                raise ValueError(
                    f"{node.name} was loaded by Panda3D's Assimp plug-in, which does not keep"
                    " glTF's skins or turn its axes; pip install panda3d-gltf"
                )
            part.children += [_Branch(child) for child in NodePath.get_children(part.path)]
            if isinstance(node, core.Character):
                self._characters.append(part.path)
                groups = [group for bundle in node.bundles for group in bundle.children]
        joints = [child for group in groups for child in group.children]
        part.children += [_Branch(part.path, each) for each in joints if each.is_character_joint()]

    def lacks(self, node: Node, path: str, keys: Keys) -> str | None:
        """What the model would need for a channel to play."""
        if path == "weights":
            count = len(keys.values[0])
            return None if len(self._sliders(node)) == count else f"{count} morph targets of {node}"
        return None if self._find(node) else str(node)

    def take(self, node: Node, path: str) -> Any:
        """The object that a track writes to."""
        if path == "weights":
            return _Morphs(self._sliders(node))
        part = self._find(node)
        assert part is not None
        if part.joint is not None:
            return _control(part, node)
        # Panda may split a mirrored matrix differently, and a channel replaces only one part.
        now, rest = NodePath.get_transform(part.path), _rest_of(node)
        if not now.components_given() and now.get_mat().almost_equal(rest.get_mat()):
            NodePath.set_transform(part.path, rest)
        return part.path

    def rest_joints(self) -> None:
        """Panda leaves a joint that nothing moves as it was bound, where glTF has it at rest."""
        for node in self._nodes if self._characters else ():
            part = self._find(node)
            if part is not None and part.joint is not None and not part.joint.get_forced_channel():
                if not part.joint.get_default_value().almost_equal(_rest_of(node).get_mat(), 1e-3):
                    _control(part, node)

    def _find(self, node: Node) -> _Branch | None:
        # A name that is repeated is looked for among the children of its parent.
        line = [node]
        while line[-1].name and not line[-1].is_unique and line[-1].parent is not None:
            if len(line) > len(self._nodes):  # The file's parents go round in a circle.
                return None
            line.append(self._nodes[line[-1].parent])
        part: _Branch | None = None
        for each in reversed(line):
            name = each.name or f"bone{each.position}"
            if not each.name and (part, name) not in self._named:
                name = f"node{each.position}"
            found = self._named.get((part, name), ())
            rank = each.rank if each.name else 0
            if rank >= len(found):
                return None
            part = found[rank]
        return part

    def _sliders(self, node: Node) -> list[Any]:
        """A mesh with no skin has a character of its own. One with a skin has a group in it."""
        part = self._find(node)
        own = [child.path for child in part.children if child.joint is None] if part else []
        homes = [(each, "morph") for each in own if isinstance(each.node(), core.Character)]
        for character, name in homes + [(each, f"mesh{node.mesh}") for each in self._characters]:
            group = NodePath.node(character).get_bundle(0).find_child(name)
            parts = [] if group is None else list(group.children)
            if parts and isinstance(parts[0], core.CharacterSlider):
                return parts
        return []


def _control(part: _Branch, node: Node) -> Any:
    """The node that a joint obeys. It is made once, so that all clips write to the same one."""
    name = f"tweenery joint {node.position}"
    control = NodePath.find(part.path, name)
    if control.is_empty():
        control = NodePath.attach_new_node(part.path, core.ModelNode(name))
        control.set_transform(_rest_of(node))
    # Every time, since a copy of a model still obeys the original's controls.
    part.joint.apply_control(control.node())
    return control


def _rest_of(node: Node) -> Any:
    if node.matrix:
        inward = core.LMatrix4.convert_mat(core.CS_default, core.CS_yup_right)
        outward = core.LMatrix4.convert_mat(core.CS_yup_right, core.CS_default)
        return core.TransformState.make_mat(inward * core.LMatrix4(*node.matrix) * outward)
    pos, quat, scale = (
        z_up(path, getattr(node, path)) if is_z_up() else getattr(node, path) for path in PROPERTIES
    )
    return core.TransformState.make_pos_quat_scale(pos, core.LQuaternion(*quat), scale)
