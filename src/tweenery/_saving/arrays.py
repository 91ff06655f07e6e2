"""The state of an array tween."""

from __future__ import annotations

from tweenery._access.identity import identity_of
from tweenery._motion.arrays.given import Limits, Plane
from tweenery._motion.arrays.memory import bases_of
from tweenery._motion.arrays.rows import rows_of
from tweenery._motion.arrays.tween import ArrayTrack, ArrayTween
from tweenery._saving import vocabulary  # noqa: F401
from tweenery._saving.format import loads
from tweenery._saving.kinds import Kind


def _find_bases(tween: ArrayTween) -> None:
    tween._bases = [identity_of(base) for base in bases_of(tween._subject())]


def _find_memory(track: ArrayTrack) -> None:
    track.mend()


Kind("array", ArrayTween, values="_may_be_collected", caches={"_bases": []}, mend=_find_bases)
Kind(
    "array track",
    ArrayTrack,
    values="rows given_start given_end limits _applied_loss",
    caches={"memory": None, "_blend": None, "_planes": []},
    mend=_find_memory,
)
loads("plane")(Plane)
loads("limits")(Limits)
loads("rows")(rows_of)
