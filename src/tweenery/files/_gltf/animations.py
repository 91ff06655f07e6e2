"""Reads the animations of a glTF document into checked keys."""

from __future__ import annotations

import math
import re
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tweenery._motion.keys import Keys
from tweenery.ease import get as get_ease
from tweenery.files._gltf.data import WIDTHS, Document, element
from tweenery.files._reading import JsonValue

MOST_NUMBERS = 16_000_000
MOST_CHANNELS = 200_000
MOST_WEIGHTS = 256
_MOST_SECONDS = 1e9

_KINDS = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3", "weights": "SCALAR"}
_INTERPOLATIONS = ("STEP", "LINEAR", "CUBICSPLINE")
_NODE_POINTER = re.compile(rf"/nodes/([0-9]{{1,9}})/({'|'.join(_KINDS)})")

# By a node's index and a path. Rotations have w first.
Tracks: TypeAlias = dict[tuple[int, str], Keys]


class NodeAnimation(NamedTuple):
    duration: float
    tracks: Tracks
    # What the other channels animate.
    left_out: list[str]


def read_animations(document: Document) -> dict[str, NodeAnimation]:
    entries = document.root["animations"].elements(MOST_CHANNELS)
    reader = _Reader(document)
    return dict(zip(_names(entries), map(reader.animation, entries), strict=True))


def _names(entries: list[JsonValue]) -> list[str]:
    """One that is missing or repeated gets the animation's index."""
    given = [entry["name"].text("") for entry in entries]
    taken, names = set(given), {}
    for index, name in enumerate(given):
        if not name or name in names:
            name = f"{name or 'animation'}_{index}"
            while name in taken:
                name += "_"
            taken.add(name)
        names[name] = index
    return list(names)


class _Reader:
    """Channels share accessors, so each is read once, and counts once towards the limit."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._numbers_left, self._channels_left = MOST_NUMBERS, MOST_CHANNELS
        self._times: dict[str, list[float]] = {}
        self._known_keys: dict[tuple[str, ...], Keys] = {}

    def animation(self, entry: JsonValue) -> NodeAnimation:
        duration, tracks, left_out = 0.0, {}, []
        channels = entry["channels"].elements(MOST_CHANNELS)
        self._channels_left -= len(channels)
        if self._channels_left < 0:
            entry.refuse(f"takes the file past the limit of {MOST_CHANNELS:,} channels")
        for channel in channels:
            sampler = element(entry["samplers"], channel["sampler"])
            duration = max(duration, self._key_times(sampler)[-1])
            target = self._target(channel["target"])
            if isinstance(target, str):
                left_out.append(target)
            elif target in tracks:
                channel.refuse(f"is a second channel for the {target[1]} of node {target[0]}")
            else:
                tracks[target] = self._keys(sampler, target[1])
        return NodeAnimation(duration, tracks, left_out)

    def _target(self, target: JsonValue) -> tuple[int, str] | str:
        """A node and its path, or else the name of what is animated."""
        node, path = target["node"], target["path"].text()
        if path == "pointer":
            pointer = target["extensions"]["KHR_animation_pointer"]["pointer"]
            match = _NODE_POINTER.fullmatch(pointer.text())
            if match is None:
                return pointer.text()
            node, path = (
                JsonValue(int(match[1]), pointer.path, f"the node of {pointer.place}"),
                match[2],
            )
        elif not node.present:
            return f"the {path} of no node"
        if path not in _KINDS:
            target["path"].expected(f"one of {', '.join(_KINDS)}")
        element(self._document.root["nodes"], node)
        return node.whole(), path

    def _key_times(self, sampler: JsonValue) -> list[float]:
        accessor = self._document.accessor(sampler["input"])
        if accessor.place not in self._times:
            times = self._numbers(accessor, "SCALAR")
            for earlier, later in pairwise(times):
                if later < earlier:
                    accessor.refuse(f"has times that go back, from {earlier:g} to {later:g}")
            if max(-times[0], times[-1]) > _MOST_SECONDS:
                accessor.refuse(f"has a time beyond the limit of {_MOST_SECONDS:g} seconds")
            self._times[accessor.place] = times
        return self._times[accessor.place]

    def _numbers(self, accessor: JsonValue, kind: str) -> list[float]:
        self._numbers_left -= accessor["count"].whole() * WIDTHS[kind]
        if self._numbers_left < 0:
            accessor.refuse(f"takes the file past the limit of {MOST_NUMBERS:,} animated numbers")
        return self._document.numbers(accessor, kind)

    def _keys(self, sampler: JsonValue, path: str) -> Keys:
        interpolation = sampler["interpolation"].text("LINEAR")
        if interpolation not in _INTERPOLATIONS:
            sampler["interpolation"].expected(f"one of {', '.join(_INTERPOLATIONS)}")
        source, output = (self._document.accessor(sampler[end]) for end in ("input", "output"))
        key = (source.place, output.place, interpolation, path)
        if key not in self._known_keys:
            self._known_keys[key] = self._new_keys(
                self._key_times(sampler), output, interpolation, path
            )
        return self._known_keys[key]

    def _new_keys(
        self, times: list[float], output: JsonValue, interpolation: str, path: str
    ) -> Keys:
        is_cubic = interpolation == "CUBICSPLINE"
        count, needed = output["count"].whole(least=1), len(times) * (3 if is_cubic else 1)
        if count % needed if path == "weights" else count != needed:
            each = " for each morph target" if path == "weights" else ""
            output.refuse(
                f"has {count:,} values, but {len(times):,} {interpolation} keys"
                f" need {needed:,}{each}"
            )
        if count // needed > MOST_WEIGHTS:
            output.refuse(f"has {count // needed:,} weights a key, and the limit is {MOST_WEIGHTS}")
        numbers = self._numbers(output, _KINDS[path])
        width = len(numbers) // needed
        order = (3, 0, 1, 2) if path == "rotation" else range(width)
        vectors = list(zip(*[numbers[lane::width] for lane in order], strict=True))
        values = vectors[1::3] if is_cubic else vectors
        if path == "rotation" and not all(map(any, values)):
            output.refuse("holds a rotation of four zeros, where no turn would be (0, 0, 0, 1)")
        curves = None if interpolation == "STEP" else [get_ease("linear")] * (len(times) - 1)
        if is_cubic:
            return Keys(times, values, curves, list(zip(vectors[::3], vectors[2::3], strict=True)))
        if path == "rotation":  # Quantised ones are a little off.
            values = list(map(_unit, values))
        return Keys(times, values, curves)


def _unit(rotation: tuple[float, ...]) -> tuple[float, ...]:
    length = math.hypot(*rotation)
    return tuple([lane / length for lane in rotation])
