"""The tweener, a stat whose value is the playhead of an engine handle, and that handle."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tweenery._flow.timers import Drive, Driven, is_driving, new_drive, start_drive, stop_drive
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import KILLED, REPLACED
from tweenery.ease._curve import Curve
from tweenery.mix import number
from tweenery.registry._values import Form
from tweenery.stats._cascade import CASCADE
from tweenery.stats._stat import Observed, Stat

if TYPE_CHECKING:
    from tweenery.stats._actor import Actor
    from tweenery.stats._effects import ValueEffect

_LONGEST = 1e15


class Tweener(Stat):
    """Moves another stat through effects. Its own value is the time that it has run.

    Made by `actor.tweener`.
    """

    def _init_tweener(
        self,
        effect: ValueEffect,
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
        self._unrounded = target._kind.variant(None, False)
        pairs = self.target._is_pair and self.start._is_pair and self.end._is_pair
        self._flat = pairs and adapter is None
        self._run: Drive | None = None
        self._runs = 0
        self._source: weakref.ref[Actor] | None = None
        self._modifier: Any = None
        self._finished = False
        # Set until it is first launched, and when its handle has been killed from outside.
        self._halted = True
        self._was_on = False
        # Conditions on `running` and `finished` are not asked again in every frame.
        self._status = Observed()
        self._status._init_observed()
        self._measure()
        self._forget_distance()

    def _arm(self, toggle: Stat | None, runs_on_zero: bool, waits: bool) -> None:
        self.toggle = toggle
        self._runs_on_zero = runs_on_zero
        self._halted = waits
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
        self._note_read()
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
        self._length = min(max(self.duration._value, 0.0), _LONGEST)

    def _react(self) -> None:
        """Its toggle, duration, limit or modifiers have changed."""
        self._measure()
        self._is_modified = bool(self._modifiers)
        on = self._is_on()
        if on and not self._was_on and self.toggle is not None:
            self._halted = False
        self._was_on = on
        with CASCADE.one_step():
            self._settle_at(self._raw)
            if not self._is_running():
                self._begin()
            elif not on:
                self._stop(KILLED)
            elif self._run is not None and self._run.duration != self._length:
                self._run.set(duration=self._length)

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

    def _relaunch(self, source: Actor) -> None:
        self._source = weakref.ref(source)
        self._finished = False
        self._write(0.0, False)

    def _begin(self) -> None:
        if self._was_on and not (self._finished or self._halted or self._is_running()):
            self._runs += 1
            owners = (self.actor.subject, self.actor)
            self._run = new_drive(Run(self), self._clock, owners, self._length, self._raw)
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
        # The way so far, as it is and after the adapter.
        self._covered = self._adapted = self.target._zero
        self._covered_x = self._covered_y = 0.0

    def _advance(self, time: float, last: bool) -> None:
        if self._watchers is None and self._finished == last and not self._lasts:
            self._tick(time, last)
            return
        with CASCADE.one_step():  # A trigger on its progress sees the target moved as well.
            if self._finished != last:
                self._status._announce()
            self._tick(time, last)

    def _tick(self, time: float, last: bool) -> None:
        self._finished = last
        self._settle_at(time)
        form = self._step(self._weight()) if self._adds else self._point(self._weight())
        if self._lasts or self.target._processors:
            self._deliver(form)
        else:
            self.target._write(form, self._adds)

    def _point(self, weight: float) -> Form:
        start, end = self.start._current(), self.end._current()
        return self.target._adopt(self._adapt(number.between(self._unrounded, start, end, weight)))

    def _step(self, weight: float) -> Form:
        """The change since the last step."""
        start, end = self.start, self.end
        start._catch_up()
        end._catch_up()
        if self._flat:
            x, y = self._covered_x, self._covered_y
            self._covered_x = (end._x - start._x) * weight
            self._covered_y = (end._y - start._y) * weight
            return (self._covered_x - x, self._covered_y - y)
        kind = self.target._kind
        covered = kind.add(self.target._zero, kind.add(end._value, start._value, -1), weight)
        before = self._adapted
        if self._adapter is None:
            self._adapted = covered
        else:
            self._adapted = kind.add(before, self._adapt(kind.add(covered, self._covered, -1.0)), 1)
        self._covered = covered
        if kind.limited:  # The totals are rounded, not the steps, so that nothing is lost.
            return kind.add(kind.limit(self._adapted), kind.limit(before), -1)
        return kind.add(self._adapted, before, -1)

    def _adapt(self, form: Form) -> Form:
        if self._adapter is None:
            return form
        return self.target._exact_form(self._adapter(self._unrounded.pack(form)))

    def _deliver(self, form: Form) -> None:
        source = None if self._source is None else self._source()
        source = self.effect.source or source or self.actor
        made: list[Any] = []
        self.effect._deliver(self.target, form, source, made)
        if made and not self._adds:  # Each value takes the place of the one before.
            earlier, self._modifier = self._modifier, made[0]
            if earlier is not None:
                earlier.remove()


class Run(Driven):
    """One stretch of a tweener's time. It does not keep the tweener alive."""

    def __init__(self, tweener: Tweener) -> None:
        self._reference: Any = weakref.ref(tweener)
        self._number: int = tweener._runs

    def _tweener(self) -> Tweener | None:
        tweener: Tweener | None = self._reference()
        return tweener if tweener is not None and tweener._runs == self._number else None

    def advance(self, time: float, is_last: bool) -> None:
        tweener = self._tweener()
        if tweener is not None:
            tweener._advance(time, is_last)

    def note_change(self) -> None:
        tweener = self._tweener()
        if tweener is not None:
            tweener._run_changed()

    def describe(self) -> str:
        tweener = self._tweener()
        return "" if tweener is None else f"of {tweener._label}"
