"""The tween: from the playhead to a weight, and from the weight to its tracks."""

from __future__ import annotations

from collections.abc import Mapping
from types import GenericAlias
from typing import Any, Self

from tweenery._checks import seconds
from tweenery._errors import brief
from tweenery._kernel.handle import Handle, takes_time
from tweenery._kernel.options import TWEEN, Settings
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    DEAD,
    GAP,
    INCREMENTAL,
    LEG,
    ON_LOOP,
    ON_UPDATE,
    PAUSED,
    PLAY,
    REPLACED,
    RESET,
    SEEK,
    YOYO,
)
from tweenery._kernel.watch import LooseEase
from tweenery._mixing.claim import Taking
from tweenery._tween.bounds import Bounds
from tweenery._tween.course import (
    Course,
    course_of,
    eased_at,
    pace_of,
    rates_of,
    root_pace_of,
    slopes_of,
    weight_at,
)
from tweenery._tween.per_property import by_path, check_names, mapping_of
from tweenery._tween.recipe import CURRENT, own_copy, reading
from tweenery._tween.roles import SETS
from tweenery._tween.speed import time_for, ways_of
from tweenery._tween.track import Track, described
from tweenery.ease._curve import Curve, Function
from tweenery.mix._base import whole_form
from tweenery.mix._spaces import Mask, space_for
from tweenery.registry._kinds import is_function, kind_of
from tweenery.registry._values import Form

INFINITY = float("inf")
NEVER = float("nan")
_FEW_TRACKS = 4
_CHANGEABLE = (TWEEN - {"mix"}) | {"duration"}


class Goal:
    """A new end that has been checked against its track."""

    def _init_goal(self, track: Track, target: Any, given: Any) -> None:
        self.track = track
        self.live: Any = given if is_function(given) else None
        self.given: Any = (
            reading(track.accessor.path, given) if is_function(given) else own_copy(given)
        )
        # None for a Property that is not prepared yet, which checks it when it starts.
        self.form: Form = None
        if track.end is None:
            return
        try:
            if given is CURRENT and track.role == SETS and not track.given().adds:
                self.given = track.accessor.kind.pack(track.present(target))
            self.form = track.end_for(self.given)
        except (TypeError, ValueError) as error:
            raise track.refusal(target, track.accessor.get(target), self.given, error) from None

    def take_effect(self) -> None:
        track = self.track
        if track.recipe is not None:
            track.recipe.end = self.given
        track.ends_home = False
        track.end = self.form
        shift = track.displacement() if track.is_moving and track.role == SETS else None
        if shift is not None and self.live is None:
            # What a `by` has left under it would carry it past the goal.
            track.end = track.accessor.space.subtract(self.form, shift)
        track.review()


class Tween(Handle):
    """Moves properties over time. Made by `to`, `from_`, `by` and `Definition.play`."""

    __slots__ = ("_ease", "_keeper", "_origin", "_span", "_track")

    _ease: Curve
    _track: Track | None
    # No track before this one has any lane left.
    _keeper: Track | None
    # In a calm frame, the progress is `(time - _origin) / _span`, plus 1 on a return leg.
    _origin: float
    _span: float

    def _tracks(self) -> list[Track]:
        tracks = []
        track = self._track
        while track is not None:
            tracks.append(track)
            track = track.next
        return tracks

    # Frames.

    def _calm_down(self) -> None:
        timing = self._timing
        self._origin = timing.start_of(self._leg) if self._leg else timing.delay
        self._span = timing.duration
        if self._phase != LEG or timing.loop_type == INCREMENTAL or not timing.duration:
            self._span = NEVER
        elif timing.loop_type and timing.is_mirrored(self._leg):
            self._span = -timing.duration
        is_heard = self._settings.heard & ON_UPDATE
        self._is_plain = self._span > 0.0 and self._watch is None and not is_heard

    def _coast(self, time: float) -> None:
        progress = (time - self._origin) / self._span
        target = self._target
        if not self._is_plain:
            if self._span < 0.0:
                progress += 1.0
            if self._watch is not None:
                target = self._surviving_subject()
                if target is None:
                    return
        if not (progress > 0.0 and progress < 1.0):
            self._glide(time, True)
            return
        self._time = time
        weight = self._ease.at(progress)
        track = self._track
        while track is not None:
            if not track.is_line or weight == 1.0 or weight == 0.0:
                track.show(target, progress * abs(self._span), weight)
            else:
                track.weight = weight
                if track.attribute is None:
                    track.accessor.write(target, track.low + track.span * weight)
                else:
                    setattr(target, track.attribute, track.low + track.span * weight)
            track = track.next
        if not self._is_plain:
            self._tell_update()

    def _tell_update(self) -> None:
        if self._settings.heard:
            self._emit_update()

    def _write(self, target: Any, position: float, weight: float) -> None:
        track = self._track
        while track is not None:
            track.show(target, position, weight)
            track = track.next

    def _glide(self, time: float, loud: bool) -> None:
        if self._watch is None or self._survives():
            self._time = time
            if BEFORE < self._phase < AFTER:
                self._show(self._timing.elapsed_at(self._phase, self._leg, time))
                if loud and self._settings.heard:
                    self._emit_update()

    def _show(self, elapsed: float) -> None:
        timing = self._timing
        try:
            if self._runtime.reduced and self._is_at_rest():
                self._show_at_rest()
                return
            is_mirrored = self._leg > 0 and timing.is_mirrored(self._leg)
            if elapsed >= timing.duration:
                weight = 0.0 if is_mirrored else 1.0
            else:
                progress = elapsed / timing.duration
                weight = self._ease.at(1.0 - progress if is_mirrored else progress)
            if timing.loop_type == INCREMENTAL:
                weight += self._leg
            self._write(self._subject(), timing.mirror(self._leg, elapsed), weight)
        except Exception as error:
            self._fail(error)

    def _show_again(self) -> None:
        """Writes what its time gives, and tells nobody."""
        if self._watch is None or self._restorable_subject() is not None:
            self._show(self._timing.elapsed_at(self._phase, self._leg, self._time))

    def _show_weight(self, position: float, weight: float) -> None:
        try:
            self._write(self._subject(), position, weight)
        except Exception as error:
            self._fail(error)

    def _is_at_rest(self) -> bool:
        return self._is_reduced() and (self._timing.legs < 0 or self._is_endless_within())

    def _show_at_rest(self) -> None:
        """Under reduced motion, what is endless shows where it sets out from."""
        if self._timing.legs < 0:
            is_from = self._track is not None and self._track.ends_home
            weight = 1.0 if is_from else 0.0
            self._write(self._subject(), self._timing.duration * weight, weight)

    def _end_leg(self, last: bool, how: int) -> None:
        if last and how != RESET and (self._contested or self._slot is not None):
            self._sync_rivals(anchors_only=True)
        if last or self._settings.heard & ON_LOOP:
            self._show(self._timing.duration)
        Handle._end_leg(self, last, how)

    def _is_motion(self) -> bool:
        return not self._settings.essential

    def _rates_of(self, track: Any, pace: float) -> list[float] | None:
        return rates_of(track, self._ease, pace_of(self) * pace)

    def _tracks_at_rest(self) -> list[Any]:
        return [track for track in self._tracks() if track.shows_start_at_rest()]

    def _starts_idle(self) -> bool:
        if self._phase != BEFORE or self._timing.delay <= self._time or self._backward:
            return False
        track = self._track
        while track is not None and not track.shows_early:
            track = track.next
        return track is None and self._is_armed() and not self._is_reduced()

    def _rest(self) -> None:
        if self._phase == BEFORE:
            self._cross(True, PLAY)
        self._show(0.0)

    # Holding its properties.

    def _hold(self) -> None:
        try:
            self._take_place()
        except Exception as error:
            self._fail(error)

    def _take_place(self) -> None:
        target = self._subject() if self._target is None else self._target
        if target is not None:
            self._holding = self._slot is None
            track = self._track
            while track is not None:
                track.hold(target)
                track = track.next

    def _let_go(self, parking: bool) -> None:
        was_holding = self._holding if self._slot is None else self._root()._holding
        self._holding = False
        track = self._track
        if track is not None and track.next is not None and was_holding and self._phase != AFTER:
            # They are taken up again first to last, and only the last put down is exact.
            for track in reversed(self._tracks()):
                self._put_down(track, parking)
            return
        while track is not None:
            self._put_down(track, parking)
            track = track.next

    def _writable_subject(self) -> Any:
        """The target, or None if it is collected or destroyed."""
        watch = None if self._watch is None else self._watch_of(False)
        return self._target if watch is None else None if watch.is_gone() else watch.subject()

    def _put_down(self, track: Track, parking: bool) -> None:
        try:
            target = self._writable_subject()
        except Exception:  # It fails, or has, where it is asked before a write.
            target = None
        try:
            track.let_go(target, parking)
        except ReferenceError:
            return
        except Exception as error:
            if self._error is None:
                self._runtime.report(error)

    def _link(self, chains: Any) -> None:
        try:
            for track in self._tracks():
                track.link(chains, self._subject())
            if self._settings.speed:
                self._keep_speed()
        except Exception as error:
            self._fail(error)

    def _regain(self, restarting: bool) -> None:
        self._keeper = track = self._track
        while track is not None:
            track.regain()
            track = track.next

    def _release(self) -> None:
        track = self._track
        while track is not None:
            track.release()
            track = track.next

    def _loosen_callbacks(self) -> None:
        Handle._loosen_callbacks(self)
        track = self._track
        while track is not None:
            course = course_of(track)
            if course is not None:
                course.read_start = self._loosely(course.read_start)
                course.read_end = self._loosely(course.read_end)
            if track.is_tuned:
                track.given().ease = self._loose_ease(track.given().ease)
            track = track.next
        self._loosen_eases()
        starts = self._settings.other("start", None)
        if type(starts) is dict and any([self._loosely(at) is not at for at in starts.values()]):
            self._settings = self._settings.copy()
            self._settings.keep_other("start", {at: self._loosely(starts[at]) for at in starts})

    def _loosen_eases(self) -> None:
        ease, eases = self._loose_ease(self._ease), self._settings.other("eases", None)
        if ease is not self._ease or eases:
            self._settings = settings = self._settings.copy()
            self._ease, settings.ease = ease, self._loose_ease(settings.ease)
            if eases:
                settings.keep_other("eases", {at: self._loose_ease(eases[at]) for at in eases})

    def _loose_ease(self, ease: Any) -> Any:
        if type(ease) is not Function:
            return ease
        given: Function = ease
        if self._loosely(given._function) is given._function:
            return ease
        return Function(LooseEase(given._function), given._label)

    def _forget(self) -> None:
        track = self._track
        self._track = self._keeper = None
        while track is not None:
            if track.cue is not None:
                track.forget()
            track = track.next
        if self._ease._kinks is None:  # A user's function may hold the target.
            self._ease = self._runtime.default_ease
        Handle._forget(self)

    # Coming and going.

    def _may_take(self) -> bool:
        return self._settings.replace and self._root()._life <= PAUSED

    def _first_update(self) -> None:
        Handle._first_update(self)
        track = self._track
        while track is not None and not track.is_on_show():
            track = track.next
        if track is not None and not self._root()._replay and self._may_take():
            self._take_what_shows()

    def _take_what_shows(self) -> None:
        """It has been played again in mid-leg, or shows its start ahead of its turn."""
        taking: Taking | None = None
        if self._clock.thawed_ago != INFINITY:  # Otherwise its rivals are at this instant.
            self._sync_rivals(anchors_only=False)
        try:
            for track in self._tracks():
                if track.is_on_show():
                    taking = track.take(taking)
                    if taking is not None and not track.is_moving:
                        track.show_again()
        except Exception as error:
            self._fail(error)
        _dismiss(taking)

    def _approach(self, how: int) -> None:
        if how != RESET:
            self._sync_rivals(anchors_only=False)

    def _is_wide(self) -> bool:
        track, count = self._track, 0
        while track is not None and count < _FEW_TRACKS:
            track, count = track.next, count + 1
        return track is not None

    def _sync_rivals(self, anchors_only: bool) -> None:
        """Brings the other writers of its properties to this instant."""
        track = self._track
        while track is not None:
            if track.role == SETS and (track.accessor.is_anchor or not anchors_only):
                other: Track
                for other in track.neighbours():
                    if other.handle is not self and other.is_moving:
                        other.handle._sync(self._root())
            track = track.next

    def _arrive(self, forward: bool, how: int) -> None:
        target = self._subject() if self._target is None else self._target
        root: Handle = self if self._slot is None else self._root()
        if target is None or not root._holding:
            return
        takes = how != RESET and root._contested and self._may_take()
        taking: Taking | None = None
        track = self._track
        try:
            while track is not None and self._life != DEAD:
                taking = track.enter(target, forward, takes, taking)
                track = track.next
            if forward and self._settings.speed and self._life != DEAD:
                self._keep_speed()
        except Exception as error:
            self._fail(error)
        if taking is not None:
            _dismiss(taking)
        if self._slot is not None and how != RESET:
            self._keeper = self._track
            self._end_if_replaced()

    def _time_at_speed(self) -> float:
        return time_for(ways_of(self._tracks(), self._subject()), self._settings.speed)

    def _keep_speed(self) -> None:
        """Lasts as long as its way takes, as far as that is known."""
        duration = self._time_at_speed()
        if self._timing.legs < 0 and not takes_time(duration + self._timing.gap):
            if self._phase == BEFORE:
                return
            self._wind_up()  # It has nowhere to go.
            self._settings = self._settings.copy()
            self._settings.loops = self._timing.legs
        if duration != self._timing.duration:
            self._resize(duration)

    def _restore(self) -> None:
        target = self._restorable_subject()
        if target is not None:
            for track in reversed(self._tracks()):
                track.put_back(target, -1)

    def _end_if_replaced(self) -> None:
        keeper = self._keeper
        while keeper is not None and not keeper.owned():
            keeper = keeper.next
        self._keeper = keeper
        if keeper is None and self._life <= PAUSED:
            self._end(REPLACED, fatal=self._slot is None and not self._keep, loud=True)

    def _depart(self, forward: bool, how: int) -> None:
        rest = None if forward else self._rest_on_start(how)
        target = self._subject()
        track = self._track
        try:
            while track is not None:
                if forward:
                    track.finish(target)
                else:
                    track.rewind(target, rest)
                track = track.next
        except Exception as error:
            self._fail(error)

    def _rest_on_start(self, how: int) -> Any:
        """The instant from which going back out leaves its start, and not what it found, or None.

        It does where there is no time before it: at the start of a root that plays backward, and
        where a yoyo container turns there.
        """
        if self._slot is not None and not self._timing.duration:
            return None
        handle: Handle = self
        while handle._slot is not None:
            if handle._slot.full_start or handle._timing.delay:
                return None
            handle = handle._slot.parent
            timing = handle._full_timing()
            if handle._leg and timing.loop_type == YOYO:
                return_leg = handle._leg - 1 + handle._leg % 2
                turn = timing.start_of(return_leg) + timing.duration
                return INFINITY if handle._slot is None else handle._tick_at(turn)
        is_at_start = how == PLAY or (how == SEEK and self._runtime.goal >= handle._timing.delay)
        return -INFINITY if is_at_start else None

    def _turn_stop(self) -> float:
        track = self._track
        while track is not None and not self._runtime.channels.has_rivals(track):
            track = track.next
        if track is None:
            self._contested = False
            return INFINITY
        if self._phase == (AFTER if self._backward else BEFORE):
            return self._next_stop(not self._backward)
        return self._timing.delay if self._backward else self._timing.total

    def _take_turn(self, lag: float) -> bool:
        if self._fresh or self._backward or (self._phase != BEFORE and not self._replay):
            return Handle._take_turn(self, lag)
        # Only the start comes early. Its event keeps its place in creation order.
        self._waiting = False
        if self._replay:
            self._undo_preview(True)
        if self._life <= PAUSED and self._phase == BEFORE:
            self._runtime.lag = lag
            self._cross(True, SEEK)
        return True

    def _give_up(self, lanes: list[tuple[Any, Any]], complete: bool) -> None:
        """Takes lanes of some tracks away from it, and kills it if those were its last."""
        taken: dict[Track, Any] = dict(lanes)
        keeper = self._keeper
        while keeper is not None and not keeper.owned():
            self._keeper = keeper = keeper.next
        while keeper is not None and not keeper.owned() & ~taken.get(keeper, 0):
            keeper = keeper.next
        if keeper is None:
            self._stop(complete)
            return
        try:
            for track in taken:
                if complete and self._phase != AFTER:
                    self._complete_lanes(track, taken[track])
                track.given_up |= taken[track]
                track.lose(taken[track], stays_on_show=True)
        except Exception as error:
            self._fail(error)

    def _complete_lanes(self, track: Track, lanes: Mask) -> None:
        target, timing = self._subject(), self._timing
        leg, was_moving = self._leg, track.is_moving
        if not was_moving:
            track.enter(target, forward=True, takes=False, taking=None)
        self._leg = leg if timing.legs < 0 else timing.legs - 1
        try:
            goes_back = timing.is_mirrored(self._leg) or self._settings.restores
            position = 0.0 if goes_back else timing.duration
            track.show_lanes(target, position, 0.0 if goes_back else 1.0 + track.laps(), lanes)
        finally:
            self._leg = leg
            if not was_moving:
                track.put_by(target)

    # Changes.

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        Handle._check_change(self, settings, options, duration)
        if options.get("start") is not None:
            self._check_starts(options["start"])
        if not _TUNING.isdisjoint(options):
            tracks = self._tracks_by_path()
            check_names("ease", settings.other("eases", ()), tracks)
            for path, bounds in by_path("bounds", options.get("bounds"), tracks).items():
                if tracks[path].accessor.kind is not None:
                    Bounds(tracks[path].accessor, bounds)

    def _check_starts(self, given: Any) -> None:
        tracks, starts = self._tracks_by_path(), mapping_of("start", given)
        check_names("start", starts, tracks)
        for path in starts:
            self._start_form(tracks[path], starts[path])

    def _tracks_by_path(self) -> dict[Any, Track]:
        tracks = {}
        track = self._track
        while track is not None:
            tracks[track.accessor.path] = track
            track = track.next
        return tracks

    def _change(self, settings: Settings, options: dict[str, Any]) -> None:
        Handle._change(self, settings, options)
        if options.get("duration") is not None:
            for track in self._tracks():
                course = course_of(track)
                if course is not None:
                    course.usual_duration = -1.0

    def _take_settings(self, options: dict[str, Any]) -> None:
        if options.get("ease") is not None and self._settings.ease is not None:
            self._ease = self._settings.ease
        if options.get("start") is not None:
            self._take_starts(options["start"])
        if not _TUNING.isdisjoint(options):
            self._tune(options)
        if options.get("duration") is not None:
            self._settings.speed = 0.0
        if not _BORROWING.isdisjoint(options):
            self._read_options()

    def _tune(self, options: dict[str, Any]) -> None:
        if "bounds" in options:
            self._settings.keep_other("bounds", options["bounds"] or {})
        eases = self._settings.other("eases", {})
        bounds = by_path("bounds", self._settings.other("bounds", {}), self._tracks_by_path())
        for track in self._tracks():
            path = track.accessor.path
            if track.is_tuned or path in eases or path in bounds:
                track.tune(eases.get(path), bounds.get(path))
        self._read_options()

    def _take_starts(self, starts: Any) -> None:
        for track in self._tracks():
            if track.accessor.path in starts:
                self._pin(track, starts[track.accessor.path])

    def _read_options(self) -> None:
        """Its tracks may have come to borrow their properties, or ceased to."""
        try:
            for track in self._tracks():
                track.reread_options(self._subject())
        except Exception as error:
            self._fail(error)

    def _start_form(self, track: Track, given: Any) -> Form:
        if track.role != SETS or track.end is None:
            path = brief(track.accessor.path)
            raise TypeError(f"the start of {path} can only be given at the call")
        if is_function(given):
            given = reading(track.accessor.path, given)
        if given is CURRENT:
            return track.present(self._subject())
        return whole_form(track.accessor.kind, given, track.end)

    def _pin(self, track: Track, given: Any) -> None:
        track.start = self._start_form(track, given)
        is_yet_to_read = given is CURRENT and not track.captured
        track.given().start = given if is_yet_to_read else track.accessor.kind.pack(track.start)
        if is_function(given) or track.shape is not None:
            self._course_for(track).read_start = given if is_function(given) else None

    # Steering.

    def _new_course(self) -> Course:
        return Course()

    def _course_for(self, track: Track) -> Course:
        course = course_of(track)
        if course is None:
            track.shape = course = self._new_course()
            track.review()
        return course

    def retarget(self, values: Any, duration: float | None = None) -> Self:
        """Heads for other end values, with no jump in value or velocity.

        A kept tween that has ended sets out again from where its properties are.

        Args:
            values: New ends for some or all of its properties. For `by`, new offsets.
            duration: The seconds from now until it arrives. By default it keeps its deadline.
        """
        self._retarget(values, -1.0 if duration is None else seconds("duration", duration))
        return self._done()

    def _retarget(self, values: Any, left: float) -> None:
        ends = values if type(values) is dict else mapping_of("values", values)
        if not self._accepts("") or not self._survives():
            return
        goals = self._goals(ends)
        if self._life == DEAD:
            return
        if self._settings.speed and left >= 0.0:
            self._settings = self._settings.copy()
            self._settings.speed = 0.0
        elif self._settings.speed and BEFORE < self._phase < AFTER:
            # The way back leads to the start, which has not moved.
            left = -1.0 if self._timing.is_mirrored(self._leg) else self._time_to(goals)
        if self._reason is not None and self._slot is None:
            self._set_out_again(goals, left)
        elif BEFORE < self._phase < AFTER:
            self._change_course(goals, left)
        else:
            self._last_for(0.0, left)
            self._take_goals(goals)

    def _time_to(self, goals: list[Goal]) -> float:
        """The seconds that it takes from here, at its speed."""
        ends = {goal.track: goal.form for goal in goals}
        position = self._timing.position_at(self._phase, self._leg, self._present())
        ways = []
        for track in self._tracks():
            here = track.sample(position, weight_at(track, self._ease, position))
            ways.append((track, here, ends.get(track, track.end)))
        return time_for(ways, self._settings.speed)

    def _goals(self, ends: dict[Any, Any]) -> list[Goal]:
        tracks = self._tracks_by_path()
        for track in tracks.values():
            if not track.has_goal():
                raise TypeError(
                    f"the motion of {brief(track.accessor.path)} has a shape and no single goal;"
                    " retarget() is for to(), from_(), by(), value(), spring() and inertia()"
                )
        goals = []
        for path in ends:
            if path not in tracks:
                check_names("retarget()", ends, tracks)
            goal = Goal.__new__(Goal)
            goal._init_goal(tracks[path], self._subject(), ends[path])
            goals.append(goal)
        return goals

    def _take_goals(self, goals: list[Goal]) -> None:
        for goal in goals:
            goal.take_effect()
            if goal.live is not None or goal.track.shape is not None:
                self._course_for(goal.track).read_end = self._loosely(goal.live)

    def _keeps_deadline(self, left: float) -> bool:
        return left < 0.0

    def _last_for(self, elapsed: float, left: float) -> None:
        """Has the leg end `left` seconds after `elapsed`. A negative `left` changes nothing."""
        if left >= 0.0:
            self._resize(elapsed + left)

    def _change_course(self, goals: list[Goal], left: float) -> None:
        timing = self._timing
        elapsed = timing.elapsed_at(self._phase, self._leg, self._present())
        position = timing.mirror(self._leg, elapsed)
        is_at_end = self._phase == LEG and timing.duration - elapsed < 1e-9
        tracks = [goal.track for goal in goals]
        weight = eased_at(self, self._ease, position)
        if self._keeps_deadline(left) and self._phase == LEG and not self._has_lanes_back(tracks):
            for track in tracks:
                self._swerve(track, position, track.eased(position, weight))
        else:
            tracks = self._start_afresh(goals, elapsed, position, left)
        self._take_goals(goals)
        for track in tracks:
            self._course_for(track).aim(track, track.eased(position, weight))
            if self._settings.speed and left > 0.0 and self._is_linear(track):
                self._course_for(track).straighten()
        if is_at_end and self._timing.duration - elapsed > 1e-9:
            self._epoch += 1  # The last update's listener is calling: there is more to play now.
        elif is_at_end:
            self._show(self._timing.duration)

    def _is_linear(self, track: Track) -> bool:
        duration = self._timing.duration
        return abs(weight_at(track, self._ease, duration / 4) - track.laps() - 0.25) < 1e-9

    def _has_lanes_back(self, tracks: list[Track]) -> bool:
        for track in tracks:
            if track.lost and track.freed_lanes():
                return True
        return False

    def _swerve(self, track: Track, position: float, weight: float) -> None:
        course = self._course_for(track)
        if track.accessor.kind.opaque or course.winding is not None:
            slopes = slopes_of(track, self._ease, position, True)
            course.set_out(track, position, track.sample(position, weight), slopes, 0.0)
            return
        course.swerve(track, position, self._last_slope(track, self._timing.duration))

    def _last_slope(self, track: Track, seconds: float) -> float:
        """That of its ease, spread over that many seconds, short of any jump or steep wall."""
        duration = self._timing.duration
        rise = weight_at(track, self._ease, duration - 1e-6 * duration)
        rise -= weight_at(track, self._ease, duration - 2e-6 * duration)
        return min(max(rise, 0.0), 4e-6) / (1e-6 * seconds) if seconds > 1e-9 else 0.0

    def _start_afresh(
        self, goals: list[Goal], elapsed: float, position: float, left: float
    ) -> list[Track]:
        """Has every track go on from its value and velocity alone. Gives those tracks."""
        in_gap = self._phase == GAP
        # For each track that has set out: it, its value and its slopes.
        states: list[tuple[Track, Form, list[float]]] = []
        regaining = [goal.track for goal in goals if goal.track.lost]
        track = self._track
        while track is not None:
            if track.captured:
                self._course_for(track)
                form = track.sample(position, weight_at(track, self._ease, position))
                slopes = (
                    track.space().still()
                    if in_gap
                    else slopes_of(track, self._ease, position, True)
                )
                if track.lost and track in regaining:
                    self._keeper = self._track
                    form = track.take_back(self._subject(), form, slopes)
                states.append((track, form, slopes))
            track = track.next
        usual = self._usual_duration()
        self._last_for(0.0 if in_gap else elapsed, left)
        position = self._timing.mirror(self._leg, self._timing.duration if in_gap else elapsed)
        tracks = []
        for track, form, slopes in states:
            course = self._course_for(track)
            arrival = self._last_slope(track, left) if self._settings.speed else 0.0
            course.set_out(track, position, form, slopes, arrival)
            course.usual_duration = usual
            tracks.append(track)
        return tracks

    def _set_out_again(self, goals: list[Goal], left: float) -> None:
        self._runtime.check_room()
        self._last_for(0.0, left)
        self._take_goals(goals)
        for track in self._tracks():
            if track.captured:
                self._unpin(track)
        self._epoch += 1
        self._phase, self._leg, self._replay = BEFORE, 0, False
        if self._settings.time_scale < 0.0:
            self._settings = self._settings.copy()
            self._settings.time_scale = -self._settings.time_scale
        self._face(False, abs(self._rate))
        self._unwind()
        self._time = self._timing.delay
        lost = {track: track.lost for track in self._tracks() if track.owned()}
        self._renew(restarting=True)
        for track in lost:  # A lane stays with the tween that took it, for as long as that runs.
            track.lost |= lost[track] & track.lanes_of_rivals()

    def _unpin(self, track: Track) -> None:
        """Has the track read its start anew."""
        track.set_out_again()
        course = course_of(track)
        if course is not None and track.role == SETS:
            course.read_start = None

    def _usual_duration(self) -> float:
        """The length of a leg before `retarget` changed it."""
        track = self._track
        while track is not None:
            course = course_of(track)
            if course is not None and course.usual_duration >= 0.0:
                return course.usual_duration
            track = track.next
        return self._timing.duration

    def _unwind(self) -> None:
        Handle._unwind(self)
        for track in self._tracks():
            track.unwind()
        usual, timing = self._usual_duration(), self._timing
        if self._phase == BEFORE and (timing.legs >= 0 or takes_time(usual + timing.gap)):
            self._timing = timing.lasting(usual)

    # Doubles, which a chart plays in its place.

    def _double(self, places: dict[str, Any], target: Any) -> Tween:
        return self._copy_to(Tween.__new__(Tween), places, target)

    def _copy_to(self, double: Tween, places: dict[str, Any], stand_ins: Any) -> Tween:
        """`stand_ins.accessor_for(track)` reaches a property of `stand_ins`, or is None."""
        settings = self._settings.bare().copy()
        settings.autoplay = settings.managed = True
        double._prepare(places, settings, self._timing.duration)
        double._timing, double._ease, double._target = self._timing, self._ease, stand_ins
        double._track = None
        for track in reversed(self._tracks()):
            accessor = stand_ins.accessor_for(track)
            if accessor is not None:
                copy = track.double(double, accessor)
                copy.next, double._track = double._track, copy
                copy.read_options()
        double._keeper = double._track
        double._launch()
        return double

    # Readings.

    @property
    def velocity(self) -> Any:
        """How fast it moves each property, by path, in units for each second of `dt`.

        A quaternion has a rotation vector, and what is not made of numbers has None.
        It is zero while the tween waits or is paused, and empty once it is killed.
        """
        return self._velocity()

    def _velocity(self) -> Any:
        self._runtime.stir()
        pace = pace_of(self) * root_pace_of(self)
        velocities: dict[Any, Any] = {}
        for track in self._tracks():
            accessor = track.accessor
            velocities[accessor.path] = None
            if accessor.kind is not None and not accessor.kind.opaque:
                move = rates_of(track, self._ease, pace)
                velocities[accessor.path] = accessor.space.as_velocity(move)
        return velocities

    @property
    def ease(self) -> Any:
        return self._given_ease()

    def _given_ease(self) -> Any:
        return self._settings.other("eases", None) or self._ease

    @property
    def speed(self) -> float | None:
        return self._settings.speed or None

    @property
    def bounds(self) -> Any:
        return self._settings.other("bounds", None) or None

    @property
    def fill(self) -> str:
        if self._settings.shows_start:
            return "backwards" if self._settings.restores else "both"
        return "none" if self._settings.restores else "forwards"

    @property
    def capture(self) -> str:
        return "play" if self._settings.captures_early else "start"

    @property
    def outside(self) -> str:
        return str(self._settings.other("outside", "move"))

    @property
    def replace(self) -> bool:
        return self._settings.replace

    @property
    def start(self) -> Any:
        return self._settings.other("start", None)

    @property
    def mix(self) -> Any:
        return self._settings.other("mix", None)

    @property
    def factor(self) -> Any:
        return self._settings.other("factor", None)

    @property
    def delta(self) -> Any:
        return self._settings.other("delta", None)

    def _describe(self) -> str:
        return described(self._given_target(), self._tracks())


_TUNING = frozenset({"ease", "bounds"})
_BORROWING = frozenset({"loops", "loop_type", "fill", "start", "outside"})


def _dismiss(taking: Taking | None) -> None:
    if taking is not None:
        loser: Tween
        for loser in taking.losers:
            loser._end_if_replaced()


class ValueTween(Tween):
    """A tween with no target. Made by `value`."""

    __slots__ = ("_cell", "_is_passing", "_on_value")

    # Its target, which holds the value.
    _cell: Any
    _on_value: Any
    _is_passing: bool

    @property
    def value(self) -> Any:
        """The latest value."""
        return self._cell.value

    def __class_getitem__(cls, value: Any) -> Any:
        return GenericAlias(cls, value)

    def _given_target(self) -> Any:
        return None

    def _review_grip(self, within_endless: bool) -> None:
        """Nobody else holds its cell."""
        self._loosen_callbacks()

    def _loosen_callbacks(self) -> None:
        Tween._loosen_callbacks(self)
        self._on_value = self._loosely(self._on_value)

    def _calm_down(self) -> None:
        Tween._calm_down(self)
        self._is_plain = False

    def _tell_update(self) -> None:
        self._pass_on()
        Tween._tell_update(self)

    def _write(self, target: Any, position: float, weight: float) -> None:
        Tween._write(self, target, position, weight)
        self._pass_on()

    def _depart(self, forward: bool, how: int) -> None:
        Tween._depart(self, forward, how)
        if self._settings.restores or not forward:
            self._pass_on()

    def _restore(self) -> None:
        Tween._restore(self)
        self._pass_on()

    def _pass_on(self) -> None:
        if self._on_value is not None and self._life != DEAD and not self._is_passing:
            self._is_passing = True  # It may call a control that writes again.
            try:
                self._call(self._on_value, (self._cell.value,))
            finally:
                self._is_passing = False

    def _velocity(self) -> Any:
        if self._track is not None:
            return Tween._velocity(self)["value"]
        kind = kind_of(self._cell.value)
        if kind is None:
            return None
        space = space_for(kind, None)
        return space.as_velocity(space.still())

    def _retarget(self, values: Any, left: float) -> None:
        by_path = isinstance(values, Mapping) and not isinstance(self._cell.value, Mapping)
        Tween._retarget(self, values if by_path else {"value": values}, left)

    def _describe(self) -> str:
        return f"value {brief(self._cell.value)}"

    def _forget(self) -> None:
        Tween._forget(self)
        self._on_value = None
