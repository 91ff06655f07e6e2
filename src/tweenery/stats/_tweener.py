"""The tweener, a stat whose value is the playhead of an engine handle, and that handle."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tweenery._flow.drives import (
    Drive,
    Driven,
    Place,
    catch_up,
    catch_up_tweens,
    finish_drive,
    is_driving,
    is_mid_frame,
    new_drive,
    places_of,
    start_drive,
    stop_drive,
)
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import KILLED, REPLACED
from tweenery.ease._curve import Curve
from tweenery.mix import number
from tweenery.registry._values import Form
from tweenery.stats._cascade import CASCADE
from tweenery.stats._roll import Roll
from tweenery.stats._stat import Observed, Stat
from tweenery.stats._sums import Tally, rounded

if TYPE_CHECKING:
    from tweenery.stats._stat import ActorLike, Template

_LONGEST = 1e15
# The ticks that wait in mid-frame for other tweeners: their time, and whether they are the last.
_WAITING: dict[Any, tuple[float, bool]] = {}


def _part_of(way: float, weight: float) -> float:
    """Rounded to 36 bits short of the end, so that the steps add up to exactly the way."""
    if weight == 1.0:
        return way
    rounder = 65536.0 * way
    return way * weight + rounder - rounder


class Tweener(Stat):
    """Moves another stat through effects. Its own value is the time that it has run.

    Made by `actor.tweener`.
    """

    def _init_tweener(
        self,
        effect: Template,
        target: Stat,
        start: Stat,
        end: Stat,
        duration: Stat,
        curve: Curve,
        adapter: Callable[[Any], Any] | None,
        clock: dict[str, Any],
    ) -> None:
        self.effect = effect
        self.target = target
        self.start = start
        self.end = end
        self.duration = duration
        self.toggle: Stat | None = None
        self._runs_on_zero = False
        self._curve = curve
        self._adapter = adapter
        self._clock = clock
        self._adds = effect._adds
        self._lasts = effect.lasts is not None
        # The one lane of the target that it moves, or -1, and a stat of the type that it moves.
        self._only = effect._lane_of(target)
        self._moved = target._part(self._only)
        self._unrounded = self._moved._kind.variant(None, False)
        pairs = self._moved._is_pair and self.start._is_pair and self.end._is_pair
        self._flat = pairs and adapter is None
        # The lanes that a kill by path has taken, and whether a tick is more than a write.
        self._lost: Any = 0
        self._is_indirect = False
        # Whether something else may move its start or end in the same frame.
        self._is_tied = False
        # With no start of its own, it sets out from the target or from zero.
        self._finds_start = False
        self._starts_at_target = not self._adds
        self._is_launching = False
        # The dash, knockback or hook that it belongs to, and what hears of a run's completion.
        self._move: Any = None
        self._listeners: tuple[Any, ...] = ()
        # A length for this launch alone, or -1. It holds until the duration changes from `_stated`.
        self._own_length = -1.0
        self._stated: Form = None
        self._length = 0.0
        self._run: Drive | None = None
        self._runs = 0
        self._source: weakref.ref[ActorLike] | None = None
        self._modifier: Any = None
        self._finished = False
        # Set until it is first launched, and when its handle has been killed from outside.
        self._halted = True
        self._was_on = False
        # Conditions on `running` and `finished` are not asked again in every frame.
        self._status = Observed()
        self._status._init_observed()
        # The way so far, as it is and after the adapter.
        self._covered: Form = None
        self._adapted: Form = None
        self._covered_x = self._covered_y = 0.0
        self._tally: Tally | None = None
        self._measure()
        self._forget_distance()

    def _arm(self, toggle: Stat | None, runs_on_zero: bool, waits: bool) -> None:
        self.toggle = toggle
        self._runs_on_zero = runs_on_zero
        self._halted = waits
        if self.target._movers is None:
            self.target._movers = Roll()
        self.target._movers.add(self)
        for stat in (self, self.target, self.start, self.end):
            stat.actor._tweeners.add(self)
        self.duration._watch(self)
        if toggle is not None:
            toggle._catch_up()
            toggle._watch(self)
        self._react()

    @property
    def mode(self) -> str:
        """`"set"` writes each value, and `"add"` adds the change since the last tick."""
        return "add" if self._adds else "set"

    @property
    def progress(self) -> float:
        """How far along it is, from 0 to 1, before easing."""
        self._begin_read()
        return 1.0 if self._finished else self._fraction()

    @property
    def running(self) -> bool:
        """Whether it is on and has further to go."""
        self._status._note_read()
        return self._is_running()

    @property
    def finished(self) -> bool:
        """Whether it has applied its last value, since its progress was last set."""
        self._status._note_read()
        return self._finished

    @property
    def handle(self) -> Handle | None:
        """The handle of its latest run, to await or control. None before the first."""
        return self._run

    # Starting and stopping.

    def _is_running(self) -> bool:
        return self._run is not None and is_driving(self._run)

    def _inputs(self) -> tuple[Stat | None, ...]:
        return (self._low, self.duration, self.toggle)

    def _is_on(self) -> bool:
        if self.toggle is None:
            return True
        return bool(self.toggle._value == 0 if self._runs_on_zero else self.toggle._value > 0)

    def _measure(self) -> None:
        if self.duration._value != self._stated:
            self._stated, self._own_length = self.duration._value, -1.0
        length: float = self._stated if self._own_length < 0.0 else self._own_length
        self._length = min(max(length, 0.0), _LONGEST)

    def _keep_time(self) -> None:
        """Comes up to the instant that the frame has reached."""
        if self._run is None:
            return
        if self in _WAITING:
            time, last = _WAITING[self]
            self._run._show(time, last)
        else:
            catch_up(self._run)

    def _react(self) -> None:
        """Its toggle, duration, limit or modifiers have changed."""
        if self._is_launching:
            return
        if is_mid_frame():
            self._keep_time()
        had_set_out = self._raw > 0.0
        self._measure()
        self._is_modified = bool(self._modifiers)
        on = self._is_on()
        if on and not self._was_on and self.toggle is not None:
            self._halted = False
            if self._finds_start and self._starts_at_target and self._is_unused():
                self._find_start()
        self._was_on = on
        with CASCADE.one_step():
            self._settle_at(self._raw)
            if not self._is_running():
                self._begin()
            elif not on:
                self._stop(KILLED)
            elif self._run is not None and self._run.duration != self._length:
                self._run.set(duration=self._length)
            if had_set_out or self._length > 0.0:
                self._apply_end()

    def _apply_end(self) -> None:
        """Whoever sees its progress at 1 must find the target at the end."""
        if self._run is not None and self._is_running():
            if self._raw >= self._length:
                finish_drive(self._run)
            elif self._value >= self._length:
                self._tick(self._raw, False)

    def _resize(self, duration: float) -> None:
        if duration != self._length:
            self._own_length = duration
            self._react()

    def _write(self, form: Form, adds: bool) -> None:
        """An effect has set its progress."""
        before = self._raw
        self._measure()
        with CASCADE.one_step():
            self._settle_at(before + form if adds else form)
            if self._raw < before or self._raw < self._length or not self._raw:
                self._finished = False
            # Going back moves nothing. Going ahead leaves the next tick more to cover.
            if self._raw <= (0.0 if self._low is None else self._low._value):
                self._forget_distance()
            elif self._raw < before and self._adds:
                self._step(self._weight())
            self._halted = False
            self._was_on = self._is_on()
            self._stop(REPLACED)
            self._begin()
            self._status._announce()
            if self._length > 0.0:
                self._apply_end()

    def _origin(self) -> Form:
        """Where it sets out from, if it is given no start."""
        if not self._starts_at_target:
            return self._moved._zero
        value = self.target._current()
        # What it writes lies under the modifiers, which would otherwise count twice.
        form = value if self._adds or self._lasts else self.target._raw
        return form if self._only < 0 else form[self._only]

    def _is_unused(self) -> bool:
        return not self._runs and self._source is None

    def _find_start(self) -> None:
        if self.start._leader is None:
            self.start._write(self.start._adopt(self._origin()), False)

    def _launch(
        self, source: ActorLike, writes: list[tuple[Stat, Form]], own_length: float, switches: bool
    ) -> None:
        """Writes its stats, and starts afresh. `switches` holds the toggle on with a modifier."""
        with CASCADE.one_step():
            self._is_launching = True
            try:
                for stat, form in writes:
                    stat._write(form, False)
                if switches:
                    self._move._switch_on(source)
            finally:
                self._is_launching = False
            self._source = weakref.ref(source)
            self._finished = False
            self._is_modified = bool(self._modifiers)
            self._measure()
            self._own_length = own_length
            self._write(0.0, False)

    def _begin(self) -> None:
        if self._was_on and not (self._finished or self._halted or self._is_running()):
            self._runs += 1
            owners = (self.actor.subject, self.actor)
            self._run = new_drive(Run(self), self._clock, owners, self._length, self._raw)
            for listener in self._listeners:
                self._run.on("complete", listener)
            start_drive(self._run)

    def _stop(self, reason: Any) -> None:
        run = self._run
        if run is not None and self._is_running():
            stop_drive(run, reason)
            self._status._announce()

    def _run_changed(self) -> None:
        """Its handle has started, or ended by itself or at someone else's call."""
        self._halted = not self._is_running()
        self._status._announce()

    # Calls by path.

    def _places(self) -> list[Place]:
        target = self.target
        lanes = list(range(target._kind.size)) if self._only < 0 else [self._only]
        places = places_of(target.actor, target.name, lanes)
        if target._mirror is not None:
            target._mirror.reach()
            places += places_of(target._mirror.subject, target._mirror.accessor, lanes)
        return places

    def _give_up(self, lanes: Any, complete: bool) -> None:
        if complete:
            covered = (self._covered, self._adapted, self._covered_x, self._covered_y)
            form = self._step(1.0) if self._adds else self._point(1.0)
            self._covered, self._adapted, self._covered_x, self._covered_y = covered
            self._deliver(self._without(form, ~lanes))
        self._lost |= lanes
        self._is_indirect = True

    def _without(self, form: Form, lost: Any) -> Form:
        """With these lanes left as they are."""
        rest = self.target._zero if self._adds else self._origin()
        return tuple([rest[lane] if lost >> lane & 1 else form[lane] for lane in range(len(form))])

    # Ticks.

    def _settle_at(self, time: float) -> None:
        self._raw = min(max(time, 0.0), self._length)
        self._refresh()

    def _modified(self) -> Form:
        time = max(Stat._modified(self), 0.0)
        return time if self._modifiers_exceed else min(time, self._length)

    def _fraction(self) -> float:
        time: float = self._value
        return min(time / self._length, 1.0) if self._length else 0.0

    def _weight(self) -> float:
        return 1.0 if self._finished else self._curve.at(self._fraction())

    def _forget_distance(self) -> None:
        self._covered = self._adapted = self._moved._zero
        self._covered_x = self._covered_y = 0.0
        kind = self.target._kind
        self._tally = Tally(kind) if self._adds and kind.limited else None
        self._lost = 0
        self._is_indirect = self._lasts or self._only >= 0

    def _advance(self, time: float, last: bool) -> None:
        if last or self._is_tied:
            run = self._run
            if run is not None and not self._await_others(run, time, last):
                return
        if self._watchers is None and self._finished == last and not self._lasts:
            self._tick(time, last)
            return
        with CASCADE.one_step():  # A trigger on its progress sees the target moved as well.
            if self._finished != last:
                self._status._announce()
            self._tick(time, last)

    def _await_others(self, run: Drive, time: float, last: bool) -> bool:
        """Lets whatever moves its start or end go first, and at its end its actor's tweeners.

        False if what they set off has taken this tick already, or has ended the run.
        """
        waits = is_mid_frame() and _WAITING.pop(self, None) is None
        if waits:
            _WAITING[self] = (time, last)
        try:
            self._await_movers(run, self.start)
            self._await_movers(run, self.end)
            if waits and last:
                self._await_fellows(run)
        finally:
            is_taken = waits and _WAITING.pop(self, None) is None
        return not is_taken and run is self._run and not run.done

    def _await_fellows(self, run: Drive) -> None:
        """Of those that end at one instant, the oldest goes first, however their times round."""
        for each in self.actor._tweeners.members():
            fellow: Tweener = each
            if fellow._run is not None and (fellow not in _WAITING or fellow._run.id < run.id):
                fellow._keep_time()

    def _await_movers(self, run: Drive, stat: Stat) -> None:
        while stat._leader is not None:
            stat = stat._leader
        if stat._movers is not None:
            for each in stat._movers.members():
                mover: Tweener = each
                if mover is not self:
                    mover._keep_time()
        catch_up_tweens(run, stat.actor, stat.name)
        if stat._mirror is not None:
            stat._mirror.reach()
            catch_up_tweens(run, stat._mirror.subject, stat._mirror.accessor)

    def _tick(self, time: float, last: bool) -> None:
        self._finished = last
        self._settle_at(time)
        form = self._step(self._weight()) if self._adds else self._point(self._weight())
        if self._is_indirect or self.target._processors:
            self._deliver(self._without(form, self._lost) if self._lost else form)
        else:
            self.target._write(form, self._adds)

    def _point(self, weight: float) -> Form:
        start, end = self.start._current(), self.end._current()
        form = self._adapt(number.between(self._unrounded, start, end, weight))
        kind = self._moved._kind
        return rounded(kind, form) if kind.limited else self._moved._adopt(form)

    def _step(self, weight: float) -> Form:
        """The change since the last step."""
        start, end = self.start, self.end
        start._catch_up()
        end._catch_up()
        if self._flat:
            x, y = self._covered_x, self._covered_y
            self._covered_x = _part_of(end._x - start._x, weight)
            self._covered_y = _part_of(end._y - start._y, weight)
            return (self._covered_x - x, self._covered_y - y)
        kind = self._moved._kind
        way = kind.add(end._value, start._value, -1)
        if kind.limited:
            covered = kind.add(self._moved._zero, way, weight)
        else:
            covered = kind.form_of([_part_of(lane, weight) for lane in kind.lanes_of(way)])
        before = self._adapted
        if self._adapter is None:
            self._adapted = covered
        else:
            self._adapted = kind.add(before, self._adapt(kind.add(covered, self._covered, -1.0)), 1)
        self._covered = covered
        if kind.limited:  # The totals are rounded, not the steps, so that nothing is lost.
            return kind.add(rounded(kind, self._adapted), rounded(kind, before), -1)
        return kind.add(self._adapted, before, -1)

    def _adapt(self, form: Form) -> Form:
        if self._adapter is None:
            return form
        return self._moved._exact_form(self._adapter(self._unrounded.pack(form)))

    def _deliver(self, form: Form) -> None:
        source = None if self._source is None else self._source()
        source = self.effect._source_for(self.actor if source is None else source)
        made: list[Any] = []
        self.effect._deliver(self.target, form, source, made, self._tally)
        if made and not self._adds:  # Each value takes the place of the one before.
            earlier, self._modifier = self._modifier, made[0]
            if earlier is not None:
                earlier.remove()


class Run(Driven):
    """One stretch of a tweener's time. It keeps the tweener alive, as a tween does its target."""

    def __init__(self, tweener: Tweener) -> None:
        self._tweener: Tweener = tweener
        self._number: int = tweener._runs

    def _is_latest(self) -> bool:
        return self._tweener._runs == self._number

    def advance(self, time: float, is_last: bool) -> None:
        if self._tweener._runs == self._number:
            self._tweener._advance(time, is_last)

    def note_change(self) -> None:
        if self._is_latest():
            self._tweener._run_changed()

    def resize(self, duration: float) -> None:
        if self._is_latest():
            self._tweener._resize(duration)

    def places(self) -> list[Place]:
        return self._tweener._places()

    def lanes(self) -> Any:
        return ((1 << self._tweener._moved._kind.size) - 1) & ~self._tweener._lost

    def give_up(self, lanes: Any, complete: bool) -> None:
        self._tweener._give_up(lanes, complete)

    def describe(self) -> str:
        return f"of {self._tweener._label}"
