"""`load_gltf`: a file's node animations as clips."""

from __future__ import annotations

import warnings
from typing import Any, Unpack

from tweenery._clips.clip import Binding, Clip
from tweenery._clips.options import ClipOptions
from tweenery._clips.playing import CLIP
from tweenery._errors import brief
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery.files._gltf.animations import NodeAnimation, read_animations
from tweenery.files._gltf.binding import Binder
from tweenery.files._gltf.data import Document
from tweenery.files._gltf.nodes import read_nodes
from tweenery.files._reading import AnyPath, as_path


def load_gltf(path: AnyPath, **options: Unpack[ClipOptions]) -> dict[str, Clip]:
    """The node animations of a `.gltf` or `.glb` file, by name and in the file's order.

    They play on a list of nodes, a mapping of name to node, or a Panda3D model. The options, such
    as `loops=-1`, go to every clip. A missing file raises FileNotFoundError, and a bad one
    ValueError, which names the cause.
    """
    source, given = as_path(path), dict(options)
    parse(given, CLIP, "load_gltf()", NO_OPTIONS)
    document = Document(source)
    animations = read_animations(document)
    binder = Binder(source, read_nodes(document.root))
    clips: dict[str, Clip] = {
        name: NodeClip(binder, animation, given) for name, animation in animations.items()
    }
    left_out = [target for animation in animations.values() for target in animation.left_out]
    if left_out:
        warnings.warn(
            f"{source}: only a node's translation, rotation, scale and weights are played, so"
            f" {len(left_out):,} of its channels were left out: {brief(left_out)}",
            stacklevel=2,
        )
    return clips


class NodeClip(Clip):
    """Its tracks are keyed by a node's index and a path."""

    __slots__ = ("_binder",)

    def __init__(self, binder: Binder, animation: NodeAnimation, options: dict[str, Any]) -> None:
        self._binder = binder
        self._set_keys(animation.tracks, animation.duration, None, options)

    def _bind(self, subject: Any) -> list[Binding]:
        return self._binder.bind(subject, self._tracks)
