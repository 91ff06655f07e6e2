"""Finds what each track of a glTF clip writes to."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tweenery import mix
from tweenery._access.accessor import Accessor
from tweenery._access.links import Item, Link
from tweenery._access.resolve import accessor_for
from tweenery._clips.clip import Binding
from tweenery._clips.sampler import BLENDED
from tweenery._errors import brief, suggest
from tweenery._lazy import saving
from tweenery._motion.keys import Keys
from tweenery.files._gltf.animations import Tracks
from tweenery.files._gltf.nodes import Node
from tweenery.registry._loading import new_cache, remember

# Characters of one shape share their accessors.
_ACCESSORS: dict[Any, Accessor] = new_cache()


class ModelPart(Link):
    """A part of a model, which was looked for once, for one channel of a node."""

    def __init__(self, binder: Binder, node: Node, channel: str, part: Any) -> None:
        Link.__init__(self, (node.name, node.position), False)
        self.binder, self.channel, self.part = binder, channel, part

    def get(self, holder: Any) -> Any:
        return self.part


class Binder:
    """Shared by the clips of one file."""

    def __init__(self, source: Path, nodes: tuple[Node, ...]) -> None:
        self._source, self._nodes = source, nodes
        self._panda_keys: dict[Keys, Keys] = {}

    def __reduce__(self) -> Any:
        return saving("format").call("gltf nodes", str(self._source), list(map(tuple, self._nodes)))

    def __deepcopy__(self, memo: object) -> Binder:
        return self

    def bind(self, subject: Any, tracks: Tracks) -> list[Binding]:
        if _is_node_path(subject):
            return self._bind_model(subject, tracks)
        indices = dict.fromkeys([index for index, _ in tracks])
        keys_of_nodes = self._keys_in(subject, [self._nodes[index] for index in indices])
        bindings = []
        for (index, path), keys in tracks.items():
            key = keys_of_nodes[index]
            node = subject[key]
            if node is not None:
                name, keys = self._for_panda(path, keys) if _is_node_path(node) else (path, keys)
                accessor = behind_key(key, self._accessor(node, index, name))
                bindings.append(_binding(accessor, path, keys))
        return bindings

    def _keys_in(self, subject: Any, nodes: list[Node]) -> dict[int, int | str]:
        if isinstance(subject, Mapping):
            return self._names_in(subject, nodes)
        if not isinstance(subject, Sequence) or isinstance(subject, str | bytes):
            raise TypeError(
                f"a clip of {self._source} plays on a list of nodes, a mapping of name to node or"
                f" a Panda3D model, not {brief(subject)}"
            )
        for node in nodes:
            if node.position >= len(subject):
                raise IndexError(
                    f"{self._source} moves {node}, but the list has only {len(subject)} nodes;"
                    " give them all in the file's order, with None for any to leave out"
                )
        return {node.position: node.position for node in nodes}

    def _names_in(self, subject: Mapping[Any, Any], nodes: list[Node]) -> dict[int, int | str]:
        takers: dict[int | str, Node] = {}
        for node in nodes:
            key = node.name if node.name and node.position not in subject else node.position
            if key not in subject:
                hint = suggest(key, [name for name in subject if isinstance(name, str)])
                raise LookupError(
                    f"{self._source} moves {node}, but the mapping has no key {brief(key)}"
                    + (hint or "; give it None to leave it out")
                )
            if takers.setdefault(key, node) is not node:
                raise ValueError(
                    f"{self._source} moves both {takers[key]} and {node}; give each by its index"
                )
        return {node.position: key for key, node in takers.items()}

    def _bind_model(self, root: Any, tracks: Tracks) -> list[Binding]:
        model = self.model_of(root)
        for (index, path), keys in tracks.items():
            lack = model.lacks(self._nodes[index], path, keys)
            if lack is not None:
                raise LookupError(
                    f"{self._source} moves {lack}, which {brief(root)} does not have;"
                    " load the model from the same file, and do not flatten it"
                )
        bindings = []
        for (index, path), keys in tracks.items():
            accessor = self.accessor_in(model, index, path)
            bindings.append(_binding(accessor, path, self._for_panda(path, keys)[1]))
        model.rest_joints()
        return bindings

    def model_of(self, root: Any) -> Any:
        from tweenery.files._gltf.panda3d import Model

        return Model(root, self._nodes)

    def accessor_in(self, model: Any, index: int, path: str) -> Accessor:
        """Takes control of one channel of a Panda3D model."""
        from tweenery.files._gltf.panda3d import PROPERTIES

        node, name = self._nodes[index], PROPERTIES.get(path, path)
        part = model.take(node, path)
        own = self._accessor(part, index, name)
        return own.behind(ModelPart(self, node, path, part), f"{node}.{name}")

    def _for_panda(self, path: str, keys: Keys) -> tuple[str, Keys]:
        from tweenery.files._gltf.panda3d import PROPERTIES, is_z_up, z_up_keys

        if path == "weights" or not is_z_up():
            return PROPERTIES.get(path, path), keys
        if keys not in self._panda_keys:
            self._panda_keys[keys] = z_up_keys(path, keys)
        return PROPERTIES[path], self._panda_keys[keys]

    def _accessor(self, node: Any, index: int, name: str) -> Accessor:
        try:
            return accessor_for(node, name)
        except Exception as error:
            error.add_note(f"for {self._nodes[index]} of {self._source}")
            raise


def behind_key(key: int | str, own: Accessor) -> Accessor:
    """A node's accessor, for the list or mapping that has the node under `key`."""
    return _ACCESSORS.get((key, own)) or remember(
        _ACCESSORS, (key, own), own.behind(Item(key), f"[{key!r}].{own.path}")
    )


def is_behind_key(accessor: Accessor) -> bool:
    """No path that was walked has a first link that does not know its holder's type."""
    first = accessor.links[0]
    return type(first) is Item and first.holder_type is None


def _binding(accessor: Accessor, path: str, keys: Keys) -> Binding:
    return accessor, keys, BLENDED, mix.quaternion if path == "rotation" else None


def _is_node_path(value: Any) -> bool:
    core = sys.modules.get("panda3d.core")
    return core is not None and isinstance(value, core.NodePath)
