"""What a glTF file says of its nodes."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from tweenery._errors import brief
from tweenery.files._reading import JsonValue

MOST_NODES = 200_000
_LARGEST_FLOAT32 = 3.5e38


class Node(NamedTuple):
    position: int
    name: str
    # Whether no other node has that name.
    is_unique: bool
    parent: int | None
    # How many of its siblings have that name and come before it.
    rank: int
    mesh: int | None
    # Its transform when nothing animates it: the matrix if there is one, or else the three parts.
    matrix: tuple[float, ...]
    translation: tuple[float, ...]
    rotation: tuple[float, ...]
    scale: tuple[float, ...]

    def __str__(self) -> str:
        return f"node {self.position}" + (f" ({brief(self.name)})" if self.name else "")


def read_nodes(root: JsonValue) -> tuple[Node, ...]:
    entries = root["nodes"].elements(MOST_NODES)
    names = [entry["name"].text("") for entry in entries]
    counts = Counter(names)
    parents = _parents(entries)
    siblings: Counter[tuple[int | None, str]] = Counter()
    ranks = {}
    for index in [*parents, *(index for index in range(len(entries)) if index not in parents)]:
        ranks[index] = siblings[parents.get(index), names[index]]
        siblings[parents.get(index), names[index]] += 1
    nodes = []
    for index, (entry, name) in enumerate(zip(entries, names, strict=True)):
        x, y, z, w = _vector(entry["rotation"], 4) or (0.0, 0.0, 0.0, 1.0)
        node = Node(
            position=index,
            name=name,
            is_unique=counts[name] == 1,
            parent=parents.get(index),
            rank=ranks[index],
            mesh=entry["mesh"].whole() if entry["mesh"].present else None,
            matrix=_vector(entry["matrix"], 16),
            translation=_vector(entry["translation"], 3) or (0.0, 0.0, 0.0),
            rotation=(w, x, y, z),
            scale=_vector(entry["scale"], 3) or (1.0, 1.0, 1.0),
        )
        nodes.append(node)
    return tuple(nodes)


def _parents(entries: list[JsonValue]) -> dict[int, int]:
    """Each child's parent, with siblings in their order."""
    return {
        child.whole(most=len(entries) - 1): index
        for index, entry in enumerate(entries)
        for child in entry["children"].elements(MOST_NODES)
    }


def _vector(field: JsonValue, size: int) -> tuple[float, ...]:
    lanes = field.elements(size)
    if field.present and len(lanes) != size:
        field.expected(f"{size} numbers")
    return tuple([lane.number(least=-_LARGEST_FLOAT32, most=_LARGEST_FLOAT32) for lane in lanes])
