"""The `speed` option: a tween's duration from the distance that it has to go."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

from tweenery._checks import seconds
from tweenery._errors import brief
from tweenery._tween.roles import SETS
from tweenery._tween.track import Track
from tweenery.mix._typewriter import Typewriter
from tweenery.registry._values import Form


def time_for(ways: list[tuple[Track, Form, Form]], speed: float) -> float:
    """The seconds in which tracks go from these starts to these ends, along one straight line."""
    lanes: list[float] = []
    for track, start, end in ways:
        accessor = track.accessor
        if isinstance(accessor.mix, Typewriter):
            lanes.append(accessor.mix.strokes(accessor.kind, start, end))
        elif accessor.kind.opaque:
            raise TypeError(
                f"{brief(accessor.path)} is neither numbers nor typed text, so it has no distance;"
                " give a duration in place of speed"
            )
        else:
            lanes += track.space().difference(start, end)
    return seconds("the duration at that speed", math.hypot(*lanes) / speed)


def ways_of(tracks: list[Track], target: Any) -> list[tuple[Track, Form, Form]]:
    """Each track with its start and its end. A start that is yet to be read is foreseen."""
    ways = []
    for track in tracks:
        if track.end is None:  # It is a Property that has yet to be prepared.
            continue
        start = track.start
        if track.role != SETS:
            start = track.accessor.space.zero
        elif not (track.captured or track.is_pinned()):
            before = _step_before(track)
            start = track.accessor.read(target) if before is None else before.end
        elif track.covers and not track.is_pinned() and track.handle._timing.returns():
            start = max(start, track.home, key=partial(_distance, track))  # Both legs are as long.
        ways.append((track, start, track.end))
    return ways


def _distance(track: Track, start: Form) -> float:
    return 0.0 if track.accessor.kind.opaque else time_for([(track, start, track.end)], 1.0)


def _step_before(track: Track) -> Track | None:
    """The step that will most likely have left the property where this one finds it."""
    claim: Any = None if track.cue is None else track.cue.chain.linked_before(track.cue)
    before: Track | None = claim
    if before is None or before.role != SETS or before.end is None or before.covers:
        return None
    is_alike = before.accessor.path == track.accessor.path
    return before if is_alike and before.accessor.kind is track.accessor.kind else None
