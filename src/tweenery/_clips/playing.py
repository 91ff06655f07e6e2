"""A clip as a tween: a track for each of its own, and its events as further stops."""

from __future__ import annotations

from typing import Any

from tweenery._access.lent import LENT, own_value
from tweenery._clips.reel import ROUNDING, Reel
from tweenery._clips.sampler import (
    ASSIGNED,
    VERBATIM,
    Moment,
    Sampler,
    accessor_taking,
    new_sampler,
)
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import LOOPING, Settings
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    GAP,
    LEG,
    ON_EVENT,
    ON_LOOP,
    ON_UPDATE,
    PAUSED,
    PLAY,
)
from tweenery._kernel.timing import Timing
from tweenery._motion.keys import Keys
from tweenery._tween.calls import launch, new_track, prepare
from tweenery._tween.chain import Chain
from tweenery._tween.per_property import by_path
from tweenery._tween.recipe import CURRENT, Recipe
from tweenery._tween.roles import NOTHING, SETS
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween
from tweenery.registry._values import Form

CLIP = LOOPING | {"fill", "replace", "duration", "on_event"}
BOUNDED_CLIP = CLIP | {"bounds"}
_NO_EVENTS: list[Any] = []


class Sampled(Shape):
    def _init_sampled(self, reel: Reel, keys: Keys, how: int) -> None:
        self.reel = reel
        self.keys = keys
        self.how = how
        self.sampler: Sampler = None  # type: ignore[assignment]
        self.moment: Moment = Moment.__new__(Moment)
        self.moment._init_moment()

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        unfitted, mix = track.unfitted(value), track.given().mix
        track.accessor = accessor_taking(self.keys, self.how, unfitted, mix, value)

    def settled(self, track: Track, current: Form) -> Shape:
        sampler = self.sampler = new_sampler(self.keys, self.how, track.accessor, current)
        track.accessor = sampler.accessor
        track.start = current if self.how == ASSIGNED else sampler.forms[0]
        track.end = sampler.forms[len(sampler.forms) - 1]
        return self

    def double(self) -> Shape:
        double = Sampled.__new__(Sampled)
        double._init_sampled(self.reel, self.keys, self.how)
        double.sampler = self.sampler
        return double

    def given(self, end: Any) -> Any:
        return self.keys.values[0]

    def sample(self, track: Track, position: float, weight: float) -> Form:
        handle = track.handle
        timing, leg = handle._timing, handle._leg
        elapsed = timing.mirror(leg, position) if leg else position
        if handle._phase == GAP and elapsed >= timing.duration:
            elapsed = max(handle._time - timing.start_of(leg), elapsed)
        self.reel.locate(self.moment, timing, leg, elapsed)
        return self.sampler.at(self.moment, None)


class ClipTrack(Track):
    """It writes a value only when that is another: setting a picture can cost much."""

    __slots__ = ("_shown",)

    _shown: Form

    def show(self, target: Any, position: float, weight: float) -> None:
        if not self._is_direct:
            Track.show(self, target, position, weight)
            self._protect()
            return
        self.position, self.weight = position, weight
        own = self.sample(position, weight)
        form = self.shifted(own)
        if form is self._shown:
            return
        self._shown = form
        sampled = self._sampled()
        if form is own and not sampled.sampler.blends:
            sampled.sampler.write(target, sampled.moment, form)
            self._protect()
        else:
            self.accessor.write(target, form)

    def _protect(self) -> None:
        sampled = self._sampled()
        if sampled.how == VERBATIM and sampled.keys.lend():
            protect_frame(self)

    def _sampled(self) -> Sampled:
        shape: Any = self.shape
        sampled: Sampled = shape
        return sampled

    def keep_object(self) -> None:
        if self._sampled().how != VERBATIM:  # Or it would write each frame into another.
            Track.keep_object(self)

    def go_direct(self, alone: bool) -> None:
        self._shown = NOTHING
        Track.go_direct(self, alone)


def protect_frame(track: Track) -> None:
    """After a write: what would change the very frame in place gets a copy of it."""
    channel = track.claim().channel if LENT else None
    if channel is None:
        return
    for claim in channel.claims:
        target = claim.subject()
        if target is None:
            continue
        own_value(claim.accessor, target)
        if isinstance(claim, Chain):
            chain: Chain = claim
            for cue in chain._firsts.values():
                own_value(cue.track.accessor, target)


class ClipTween(Tween):
    """Made by `Clip.play`, `frames` and `assign`."""

    __slots__ = ("_crossed", "_leg_events", "_passed", "_reel")

    def _init_clip(self, reel: Reel) -> None:
        self._reel = reel
        # The events of the leg, of which so many lie behind the playhead.
        self._leg_events: list[Any] = _NO_EVENTS
        self._passed: int = 0
        # The names of those that wait for the frame's writes.
        self._crossed: list[Any] | None = None

    def _known_options(self) -> frozenset[str]:
        return CLIP

    def _end_if_replaced(self) -> None:
        if self._track is not None:  # A clip may have nothing but events.
            self._tell_events()
            Tween._end_if_replaced(self)

    def _change_timing(self, options: dict[str, Any], duration: float, new_legs: bool) -> None:
        old, is_event_due = self._timing, self._is_event_due()
        Tween._change_timing(self, options, old.duration, new_legs)
        new = self._timing
        if new.legs != old.legs or new.loop_type != old.loop_type or new.gap != old.gap:
            self._keep_frame_rate(old)
            self._find_place_in_events(is_event_due)
        if options.get("duration") is not None:
            self._retime(self._timing.lasting(duration))

    def _keep_frame_rate(self, old: Timing) -> None:
        """How much of a clip of frames a leg has depends on the loops."""
        new = self._timing
        before = self._reel.leg_length(old.legs, old.loop_type)
        after = self._reel.leg_length(new.legs, new.loop_type)
        if before == after or not before:
            return
        new = new.lasting(new.duration / before * after)
        if not BEFORE < self._phase < AFTER or (self._leg and new.loop_type != old.loop_type):
            self._retime(new)
            return
        # Every frame keeps its instant, and the borders of the legs move.
        self._timing, self._leg = new, new.leg_of(self._time)
        is_past = self._time > new.start_of(self._leg) + new.duration
        self._phase = GAP if is_past and new.gap and self._leg + 1 != new.legs else LEG

    # Its events.

    def _time_of_event(self, index: int) -> float:
        progress: float = self._leg_events[index][0]
        return self._timing.start_of(self._leg) + progress * self._timing.duration

    def _is_event_due(self) -> bool:
        """Whether one at this very instant counts as lying ahead."""
        if self._passed >= len(self._leg_events):
            return False
        return self._time_of_event(self._passed) <= self._time + ROUNDING

    def _find_place_in_events(self, is_event_due: bool) -> None:
        self._list_events(forward=True)
        now = self._time - ROUNDING if is_event_due else self._time + ROUNDING
        while self._passed < len(self._leg_events) and self._time_of_event(self._passed) < now:
            self._passed += 1

    def _list_events(self, forward: bool) -> None:
        if self._reel.events:
            self._leg_events = self._reel.events_in(self._timing, self._leg)
            self._passed = 0 if forward else len(self._leg_events)

    def _arrive(self, forward: bool, how: int) -> None:
        self._list_events(forward)
        Tween._arrive(self, forward, how)

    def _change_leg(self, forward: bool) -> None:
        self._list_events(forward)

    def _has_event_ahead(self, forward: bool) -> bool:
        """Whether one comes before the end of the leg, or of the gap that it is in."""
        index = self._passed if forward else self._passed - 1
        if not 0 <= index < len(self._leg_events):
            return False
        progress: float = self._leg_events[index][0]
        return self._phase == (GAP if progress > 1.0 else LEG)

    def _next_stop(self, forward: bool) -> float:
        if not self._has_event_ahead(forward):
            return self._timing.next_stop(self._phase, self._leg, forward)
        return self._time_of_event(self._passed if forward else self._passed - 1)

    def _cross(self, forward: bool, how: int) -> None:
        if not self._has_event_ahead(forward):
            if not forward and self._crossed is not None and how == PLAY and not self._leg:
                stamp = self._stamp()
                self._glide(self._timing.delay, loud=True)  # It is about to go out at its start.
                if self._stamp() != stamp:
                    return
            Handle._cross(self, forward, how)
            return
        self._time = self._next_stop(forward)
        name = self._leg_events[self._passed if forward else self._passed - 1][1]
        self._passed += 1 if forward else -1
        if how == PLAY and self._is_listened_to():
            if self._crossed is None:
                self._crossed = []
            self._crossed.append(name)

    def _is_listened_to(self) -> bool:
        return bool(self._settings.heard & ON_EVENT)

    def _is_unheard(self) -> bool:
        return Handle._is_unheard(self) and not (self._reel.events and self._is_listened_to())

    def _tell_events(self) -> None:
        crossed, self._crossed = self._crossed, None
        if crossed is not None:
            for name in crossed:
                if self._life <= PAUSED:
                    self._tell(name)

    def _tell(self, name: Any) -> None:
        self._emit(ON_EVENT, (name,))

    def _end_leg(self, last: bool, how: int) -> None:
        Tween._end_leg(self, last, how)
        if last:
            self._tell_events()

    def _emit_update(self) -> None:
        self._tell_events()
        if self._settings.heard & ON_UPDATE:
            Handle._emit_update(self)

    def _emit_loop(self) -> None:
        if self._settings.heard & ON_LOOP:
            self._tell_events()
            Handle._emit_loop(self)

    def _calm_down(self) -> None:
        Tween._calm_down(self)
        self._is_plain = self._is_plain and self._crossed is None

    def _release(self) -> None:
        self._crossed = None
        Tween._release(self)


def play_tracks(
    reel: Reel, bind: Any, target: Any, places: dict[str, Any], settings: Settings
) -> Tween:
    """`bind(subject)` gives each track's accessor, keys, way of taking them, and interpolator."""
    tween = ClipTween.__new__(ClipTween)
    tween._init_clip(reel)
    subject = prepare(tween, target, duration_of(reel, settings), places, settings)
    bindings = bind(subject)
    limits = settings.other("bounds", None)
    if limits is not None:
        limits = by_path("bounds", limits, [binding[0].path for binding in bindings])
    for accessor, keys, how, mix in bindings:
        track = ClipTrack.__new__(ClipTrack)
        track._shown = NOTHING
        new_track(tween, track, accessor, SETS)
        shape = Sampled.__new__(Sampled)
        shape._init_sampled(reel, keys, how)
        track.shape = shape
        # All that counts of these ends is whether the start is pinned.
        recipe = Recipe(CURRENT if how == ASSIGNED else None, None, mix)
        recipe.bounds = None if limits is None else limits.get(accessor.path)
        track.follow(subject, recipe)
    return launch(tween)


def duration_of(reel: Reel, settings: Settings) -> float:
    """The seconds of a leg. A `duration` option is what the whole clip is stretched to."""
    length = reel.leg_length(settings.legs(), settings.loop_type)
    if settings.duration < 0.0:
        return length
    return settings.duration * (length / reel.duration if reel.duration else 1.0)
