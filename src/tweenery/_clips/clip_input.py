"""Reads the keys, frames and events of a clip."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate, islice
from operator import itemgetter
from typing import Any

from tweenery._checks import finite, not_negative, positive
from tweenery._errors import brief
from tweenery._motion.keyframe_input import MOST_KEYFRAMES
from tweenery._tween.recipe import CURRENT, own_copy
from tweenery.registry._values import is_number

# The times at which it is crossed forward and backward, and its name.
Event = tuple[float, float, str]


def timed_keys(path: Any, given: Any) -> tuple[list[float], list[Any]]:
    """The times of a track in order, and the value at each."""
    name = brief(path)
    if not isinstance(given, Mapping):
        raise TypeError(
            f"the track of {name} must be {{seconds: value}}, not {brief(given)};"
            " for evenly spaced objects use Clip.frames"
        )
    if not 0 < len(given) <= MOST_KEYFRAMES:
        raise ValueError(f"{name} must have 1 to {MOST_KEYFRAMES:,} keys, not {len(given):,}")
    keys = {not_negative(f"the time of a key of {name}", time): given[time] for time in given}
    if len(keys) < len(given):
        raise ValueError(f"{name} has two keys at one time: {brief(list(given))}")
    if any([value is CURRENT for value in keys.values()]):
        raise ValueError(f"a clip has no target, so {name} cannot be CURRENT; use keyframes()")
    times = sorted(keys)
    try:
        return times, [own_copy(keys[time]) for time in times]
    except ValueError as error:
        raise ValueError(f"a key of {name} is wrong: {error}") from None


def frame_times(values: Any, fps: Any, durations: Any) -> tuple[list[Any], list[float]]:
    """The frames, and the time at which each begins, followed by the end."""
    if isinstance(values, Mapping | set | frozenset) or not isinstance(values, Iterable):
        raise TypeError(f"frames must be a list of what to show, in order, not {brief(values)}")
    shown = list(islice(values, MOST_KEYFRAMES + 1))
    if not 0 < len(shown) <= MOST_KEYFRAMES:
        raise ValueError(f"there must be 1 to {MOST_KEYFRAMES:,} frames, not {brief(shown)}")
    if (fps is None) == (durations is None):
        raise TypeError("give either fps, as in fps=12, or durations, the seconds of each frame")
    if fps is not None:
        rate = positive("fps", fps)
        return shown, [finite("a frame's time", index / rate) for index in range(len(shown) + 1)]
    if is_number(durations):
        durations = [durations] * len(shown)
    elif not isinstance(durations, Iterable):
        raise TypeError(f"durations must be a list of seconds, not {brief(durations)}")
    lengths = [positive("a frame's duration", each) for each in islice(durations, len(shown) + 1)]
    if len(lengths) != len(shown):
        raise ValueError(f"{len(shown)} frames need as many durations, not {brief(lengths)}")
    # Summed exactly, so that the last of many frames is on time.
    return shown, [0.0, *map(float, accumulate(map(Fraction, lengths)))]


def events_at(given: Any, duration: float | None) -> list[Event]:
    events = []
    for key, name in _named(given, "seconds"):
        time = not_negative(f"the time of the event {name!r}", key)
        if duration is not None and time > duration:
            raise ValueError(f"the event {name!r} at {time:g} s is past the end, at {duration:g} s")
        events.append((time, time, name))
    return sorted(events, key=itemgetter(0))


def frame_events(given: Any, edges: list[float]) -> list[Event]:
    """An event comes as its frame comes on show, from either side."""
    events = []
    for frame, name in _named(given, "frame number"):
        if not is_number(frame) or frame not in range(len(edges) - 1):
            raise ValueError(
                f"the event {name!r} is at {brief(frame)};"
                f" expected a frame number from 0 to {len(edges) - 2}"
            )
        events.append((edges[int(frame)], edges[int(frame) + 1], name))
    return sorted(events, key=itemgetter(0))


def _named(given: Any, key: str) -> list[tuple[Any, str]]:
    if given is None:
        return []
    expected = f"events must be a mapping of {key} to name, as in {{2: 'hit'}}, not {brief(given)}"
    if not isinstance(given, Mapping):
        raise TypeError(expected)
    pairs = [
        (when, name)
        for when, names in given.items()
        for name in (names if isinstance(names, tuple | list) else (names,))
    ]
    if not all([isinstance(name, str) for _, name in pairs]):
        raise TypeError(expected)
    return pairs
