"""`Clip`, and the calls that play one without naming it: `frames` and `assign`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Any, NoReturn, Self, Unpack

from tweenery._access.accessor import Accessor
from tweenery._access.resolve import accessor_for
from tweenery._checks import not_negative
from tweenery._clips.clip_input import events_at, frame_events, frame_times, timed_keys
from tweenery._clips.options import AssignOptions, ClipOptions, FramesOptions, PlayOptions
from tweenery._clips.playing import BOUNDED_CLIP, CLIP, duration_of, play_tracks
from tweenery._clips.reel import Reel
from tweenery._clips.sampler import ASSIGNED, BLENDED, VERBATIM
from tweenery._errors import brief
from tweenery._kernel.handle import check_length
from tweenery._kernel.options import NO_OPTIONS, PLACES, TIMED, Settings, parse
from tweenery._lazy import saving
from tweenery._motion.keyframe_input import curves_for
from tweenery._motion.keys import Keys
from tweenery._tween.calls import properties
from tweenery._tween.per_property import mapping_of, mixes_of
from tweenery._tween.tween import Tween
from tweenery.mix._base import Mix

# An accessor, the keys for it, how it takes them, and their interpolator.
Binding = tuple[Accessor, Keys, int, Mix | None]
Events = Mapping[Any, str | Iterable[str]]

_ASSIGN = TIMED | {"replace"}


class Clip:
    """Keys for some properties, with no target. It never changes.

    Args:
        tracks: For each path, `{seconds: value}`. What cannot blend steps.
        duration: By default, the time of the last key or event.
        ease: One ease for every segment, a list with one for each, or a mapping of path to either.
        events: `{seconds: name}`, or several names for one time.
    """

    __slots__ = (
        "__weakref__",
        "_how",
        "_mixes",
        "_options",
        "_places",
        "_reel",
        "_settings",
        "_tracks",
    )

    _tracks: dict[Any, Keys]
    _how: int
    _mixes: dict[Any, Mix]
    _reel: Reel
    _settings: Settings
    # As they were given, and those of them that say where it runs.
    _options: dict[str, Any]
    _places: dict[str, Any]

    def __init__(
        self,
        tracks: Mapping[Any, Mapping[float, Any]],
        duration: float | None = None,
        *,
        ease: Any = "linear",
        events: Events | None = None,
        mix: Any = None,
        **options: Unpack[ClipOptions],
    ) -> None:
        rows = {path: timed_keys(path, row) for path, row in mapping_of("tracks", tracks).items()}
        curves = curves_for(ease, {path: len(times) - 1 for path, (times, _) in rows.items()})
        keys = {path: Keys(times, values, curves[path]) for path, (times, values) in rows.items()}
        self._set_keys(keys, duration, events, dict(options))
        self._mixes = {} if mix is None else mixes_of(mix, keys)

    def _set_keys(
        self, tracks: dict[Any, Keys], duration: Any, events: Any, options: dict[str, Any]
    ) -> None:
        """Sets up a new clip whose keys are ready."""
        limit = None if duration is None else not_negative("duration", duration)
        timed = events_at(events, limit)
        ends = [keys.last for keys in tracks.values()] + [time for time, _, _ in timed]
        length = max(ends, default=0.0) if limit is None else limit
        self._set_up(tracks, BLENDED, Reel(length, timed, 0.0, 0.0), options)

    def _set_up(self, tracks: dict[Any, Keys], how: int, reel: Reel, options: Any) -> None:
        self._tracks, self._how, self._mixes, self._reel = tracks, how, {}, reel
        self._settings, self._options = NO_OPTIONS, {}
        self._take_options(options, "Clip()")

    def _take_options(self, options: dict[str, Any], caller: str) -> None:
        settings = self._settings = parse(options, CLIP, caller, self._settings)
        check_length(settings.legs(), duration_of(self._reel, settings) + settings.loop_delay)
        self._options = self._options | {
            name: each for name, each in options.items() if each is not None or name in PLACES
        }
        self._places = {name: each for name, each in self._options.items() if name in PLACES}

    @classmethod
    def frames(
        cls,
        path: Any,
        values: Iterable[Any],
        fps: float | None = None,
        durations: Iterable[float] | float | None = None,
        *,
        events: Events | None = None,
        **options: Unpack[ClipOptions],
    ) -> Self:
        """The clip of a `frames`. Its `events` are keyed by frame number, from 0."""
        shown, edges = frame_times(values, fps, durations)
        turns = (edges[1], edges[-1] - edges[-2]) if len(shown) > 1 else (0.0, 0.0)
        reel = Reel(edges[-1], frame_events(events, edges), *turns)
        clip = cls.__new__(cls)
        clip._set_up({path: Keys(edges[:-1], shown, None)}, VERBATIM, reel, options)
        return clip

    def play(
        self,
        target: Any,
        on_event: Callable[[str], object] | None = None,
        *,
        bounds: Any = None,
        **options: Unpack[PlayOptions],
    ) -> Tween:
        """Starts it on `target`. `on_event` gets the name of each event that is crossed.

        `bounds` is a pair (low, high) that limits an overshoot, or a mapping of path to one.
        """
        given: dict[str, Any] = {**options, "on_event": on_event}
        if bounds is not None:
            given["bounds"] = bounds
        settings = parse(given, BOUNDED_CLIP, "Clip.play()", self._settings)
        return play_tracks(self._reel, self._bind, target, self._places | given, settings)

    def replace(self, *, events: Events | None = None, **options: Unpack[PlayOptions]) -> Self:
        """A copy with other options, such as `loops=-1`, or with other events."""
        clip = copy(self)
        if events is not None:
            if self._how == VERBATIM:
                (keys,) = self._tracks.values()
                timed = frame_events(events, [*keys.times, self._reel.duration])
            else:
                timed = events_at(events, self._reel.duration)
            clip._reel = self._reel.with_events(timed)
        clip._take_options(dict(options), "Clip.replace()")
        return clip

    def _bind(self, subject: Any) -> list[Binding]:
        return [
            (accessor_for(subject, path), keys, self._how, self._mixes.get(path))
            for path, keys in self._tracks.items()
        ]

    @property
    def duration(self) -> float:
        """The seconds from its start to its end."""
        return self._reel.duration if self._settings.duration < 0.0 else self._settings.duration

    @property
    def loops(self) -> int:
        """How many legs it plays, or -1."""
        return self._settings.legs()

    @property
    def events(self) -> tuple[tuple[float, str], ...]:
        """The time and the name of each event, in order."""
        stretch = self.duration / self._reel.duration if self._reel.duration else 1.0
        return tuple([(time * stretch, name) for time, _, name in self._reel.events])

    def __reduce__(self) -> Any:
        return saving("values").reduce_clip(self)

    def __copy__(self) -> Self:
        clip = type(self).__new__(type(self))
        state: Any = object.__getstate__(self)
        for name, value in {**(state[0] or {}), **state[1]}.items():
            setattr(clip, name, value)
        return clip

    def __await__(self) -> NoReturn:
        raise TypeError("a Clip has no target; await clip.play(target)")

    def __repr__(self) -> str:
        return f"<Clip of {brief(list(self._tracks))}, {self.duration:g} s>"


def frames(
    target: Any,
    path: Any,
    values: Iterable[Any],
    fps: float | None = None,
    durations: Iterable[float] | float | None = None,
    **options: Unpack[FramesOptions],
) -> Tween:
    """Shows each of `values` in turn, the very objects. The last one stays.

    Args:
        fps: Frames a second.
        durations: In place of `fps`: the seconds of each frame, or one number for all.
    """
    given: Any = options
    clip = Clip.frames(path, values, fps, durations, events=given.pop("events", None))
    settings = parse(given, CLIP, "frames()", NO_OPTIONS)
    return play_tracks(clip._reel, clip._bind, target, given, settings)


_INSTANT = Reel(0.0, [], 0.0, 0.0)


def assign(target: Any, values: Mapping[Any, Any] = {}, **options: Unpack[AssignOptions]) -> Tween:
    """Sets values of any type, and takes no time. As a step it seeks and reverses."""
    given: Any = options
    settings = parse(given, _ASSIGN, "assign()", NO_OPTIONS)
    ends = properties("values", values)

    def bind(subject: Any) -> list[Binding]:
        return [
            (accessor_for(subject, path), Keys([0.0], [value], None), ASSIGNED, None)
            for path, value in ends.items()
        ]

    return play_tracks(_INSTANT, bind, target, given, settings)
