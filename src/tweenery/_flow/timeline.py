"""The container: the stops of its steps become its own, in order of time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from tweenery._checks import callback, seconds
from tweenery._errors import brief
from tweenery._flow.layout import Entry, Layout, new_entry
from tweenery._flow.positions import END, START, check_label, parse_position
from tweenery._flow.timers import plain_step
from tweenery._kernel.handle import FEW_LEGS, Handle, Slot, check_length, takes_time
from tweenery._kernel.options import LOOPING, NO_OPTIONS, Settings, parse
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.schedule import Clock
from tweenery._kernel.scope import SCOPE
from tweenery._kernel.states import (
    AFTER,
    BEFORE,
    DEAD,
    FAILED,
    INCREMENTAL,
    KILLED,
    LEG,
    ON_UPDATE,
    OPEN,
    PAUSED,
    RESET,
    RESUME,
    SEEK,
    YOYO,
)
from tweenery._kernel.timing import Timing
from tweenery._lazy import tool
from tweenery._tween.chain import Chains
from tweenery.registry._values import is_number

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import LoopOptions

Step = Handle | float | Callable[[], object]

INFINITY = float("inf")
NEVER = float("nan")
MOST_NESTING = 64
_AT_THE_END = (END, "", 0.0)
_AT_THE_START = (START, "", 0.0)


class Timeline(Handle):
    """Steps at positions in time. Made by `timeline`, `sequence`, `parallel` and `stagger`."""

    __slots__ = (
        "_chains",
        "_crossing",
        "_height",
        "_involved",
        "_is_checked",
        "_is_resetting",
        "_layout",
        "_leaves",
        "_lone_leaf",
        "_lost_a_step",
        "_under_way",
    )

    def _init_timeline(self) -> None:
        self._layout: Layout = Layout.__new__(Layout)
        self._layout._init_layout()
        # Only a root has them.
        self._chains: Chains | None = None
        self._under_way: dict[Entry, None] = {}
        # All steps but those that had finished when it last completed, and have not moved since.
        self._involved: dict[Entry, None] = {}
        # What a calm frame moves, at any depth.
        self._leaves: list[Handle] = []
        # The same if there is only one and nobody listens, as in most sequences.
        self._lone_leaf: Handle | None = None
        self._crossing: Entry | None = None
        self._height: int = 1
        self._is_checked: bool = False
        self._is_resetting: bool = False
        self._lost_a_step: bool = False

    # Building.

    def add(self, step: Step, at: float | str | None = None) -> Self:
        """Adds a handle, a number of seconds or a function. By default it goes at the end.

        Args:
            at: Seconds; `"+=0.2"` or `"-=0.2"` from the end; `"<"` or `">"` for the previous
                step's start or end; or a label. The last three also take `+=` and `-=`.
        """
        self._check_open()
        position = _AT_THE_END if at is None else parse_position(at, self._layout.labels)
        self._adopt(self._as_step(step), position)
        return self

    def label(self, name: str, at: float | str | None = None) -> Self:
        """Names a position, for `add` and `seek`. By default it is the current end."""
        self._check_open()
        labels = self._layout.labels
        label = check_label(name, labels)
        entry = new_entry(self, None, parse_position(at, labels))
        self._refresh()
        labels[label] = entry
        self._layout.append(entry)
        return self

    def _check_open(self) -> None:
        if not self._accepts(""):
            raise RuntimeError(
                "this timeline has ended for good; add its steps before the next update,"
                " or make it with autoplay=False"
            )

    def _as_step(self, given: Any) -> Handle:
        if isinstance(given, Handle):
            step: Handle = given
            self._check_step(step)
            return step
        if is_number(given):
            return plain_step(self._runtime, seconds("a step's seconds", given), None)
        if callable(given):
            return plain_step(self._runtime, 0.0, callback("a step", given, 0))
        hint = "; unpack it with *" if isinstance(given, Iterable) else ""
        hint = "; call its play(target)" if hasattr(given, "play") else hint
        hint = "; use lambda: animator.play(name)" if hasattr(given, "blend") else hint
        raise TypeError(
            f"a step is a handle, a number of seconds or a function, not {brief(given)}{hint}"
        )

    def _check_step(self, step: Handle) -> None:
        if step is self._root():
            raise ValueError("a timeline cannot be a step of itself, or of one of its own steps")
        if step._root()._is_standing():
            step._root()._check_as_step()
        if step._slot is not None:
            raise ValueError(f"{step!r} is a step already; make another, as with a Definition")
        step._check_as_step()
        step._refresh()
        if step._timing.total == INFINITY:
            self._check_first_leg()
        if step._rate <= 0.0:
            raise ValueError("a step needs a time_scale above 0; reverse the container instead")
        depth = 1 + _height_of(step)
        slot = self._slot
        while slot is not None:
            depth += 1
            slot = slot.parent._slot
        if depth > MOST_NESTING:
            raise ValueError(f"containers nest at most {MOST_NESTING} deep")

    def _adopt(self, step: Handle, position: tuple[Any, str, float]) -> None:
        root = _container(self._root())
        self._wake()
        if self._phase == AFTER:
            self._cross(False, SEEK)  # There is more to play now.
        self._refresh()
        was_endless = self._never_ends()
        step._runtime.withdraw(step)
        step._runtime.roster.unfile(step)
        step._let_go(parking=True)
        entry = new_entry(self, step, position)
        step._slot = entry
        if not step._become(OPEN):
            step._become(RESUME)
        step._fresh = step._contested = step._waiting = False
        if step._timing.delay != step._settings.delay:
            step._timing = step._timing.delayed(step._settings.delay)
        step._rehouse(self._runtime, self._clock)
        self._involved[entry] = None
        self._grow(_height_of(step) + 1)
        self._layout.append(entry)
        self._take_length()
        self._tell_parent()
        if step._timing.total == INFINITY and not was_endless:
            root._refresh()
            root._review_grip(True)
        elif was_endless:
            step._review_grip(True)
        if root._chains is None:
            root._chains = Chains.__new__(Chains)
            root._chains._init_chains(root)
        step._link(root._chains)
        if self._filed and step._is_listed():
            self._runtime.roster.file(step)
        if root._holding:
            step._hold()
            if not root._fresh and step._survives():
                step._first_update()

    def _grow(self, height: int) -> None:
        if height > self._height:
            self._height = height
            if self._slot is not None:
                _container(self._slot.parent)._grow(height + 1)

    # Readings.

    @property
    def labels(self) -> dict[str, float]:
        """The position of each label, in seconds from the start of a leg."""
        self._refresh()
        labels = {}
        for name, entry in self._layout.labels.items():
            labels[name] = entry.start
        return labels

    @property
    def steps(self) -> tuple[Handle, ...]:
        """Its steps, in the order in which they were added."""
        return tuple(self._steps())

    def _steps(self) -> list[Handle]:
        steps = []
        for entry in self._layout.entries:
            if entry.step is not None:
                steps.append(entry.step)
        return steps

    def _involved_steps(self) -> list[Handle]:
        steps = []
        for entry in self._involved:
            steps.append(entry.step)
        return steps

    def _listed_steps(self) -> list[Any]:
        steps = []
        for step in self._steps():
            if step._life != DEAD and step._is_listed():
                steps.append(step)
        return steps

    def span(self, step: Handle) -> tuple[float, float]:
        """Where a step starts, with its own delay, and where it ends."""
        self._refresh()
        if isinstance(step, Handle) and step._slot is not None and step._slot.parent is self:
            return (step._slot.start, step._slot.end)
        for entry in self._layout.entries:  # A killed step has forgotten its slot.
            if entry.step is step and step is not None:
                return (entry.start, entry.end)
        raise ValueError(f"{brief(step)} is not a step of this timeline")

    def chart(self, file: Any = None) -> Any:
        """A matplotlib Figure of its steps and values, which is also saved to `file`, if given.

        It writes no property and fires no event. Jupyter shows a timeline as this chart.
        """
        return tool("chart")(self, file)

    def _repr_png_(self) -> Any:
        return tool("as_png")(self)

    def _seek_named(self, time: Any) -> None:
        if not isinstance(time, str):
            Handle._seek_named(self, time)
            return
        # Steps with a speed learn their lengths on the way, which moves the label.
        sought = NEVER
        for _ in range(len(self._layout.entries) + 1):
            if self._life == DEAD or self._time_named(time) == sought:
                return
            sought = self._time_named(time)
            self._seek(sought)

    def _time_named(self, time: str) -> float:
        anchor, label, offset = parse_position(time, self._layout.labels)
        if anchor is not None:
            raise ValueError(f"seek() takes seconds or a label, not {brief(time)}")
        self._refresh()
        entry = self._layout.labels[label]
        if entry.start == INFINITY:
            raise ValueError(f"the label {label!r} lies behind a step that has no end yet")
        return self._timing.delay + entry.start + offset

    def _describe(self) -> str:
        count = len(self._steps())
        return "" if self._life == DEAD else f"of {count} step{'' if count == 1 else 's'}"

    # Its length.

    def _refresh(self) -> None:
        is_reduced = self._runtime.reduced and self._is_reduced()
        if not self._layout.is_current(is_reduced):
            self._layout.refresh(is_reduced)
            self._take_length()

    def _take_length(self) -> None:
        timing, length = self._timing, self._layout.length
        if length != timing.duration:
            self._retime(timing.lasting(length))
            if self._phase == LEG and timing.is_mirrored(self._leg):
                self._shift(length - timing.duration)  # A return leg is measured from the end.
        if timing.legs < 0 and self._phase != BEFORE:
            is_spent = self._lost_a_step and not self._layout.working
            if is_spent or not takes_time(length + timing.gap):
                Handle._wind_up(self)
                self._tell_parent()

    def _full_timing(self) -> Timing:
        layout = self._layout
        is_same = layout.full_length == self._timing.duration
        return self._timing if is_same else self._timing.lasting(layout.full_length)

    def _tell_parent(self) -> None:
        if self._slot is not None:
            self._slot.parent._step_changed(self._slot)

    def _step_changed(self, slot: Slot) -> None:
        if self._life == DEAD:
            return
        entry = _entry(slot)
        self._wake()
        self._layout.note_change(entry)
        if entry.step._life == DEAD:
            self._layout.cut_short(entry, self._position())
            container: Timeline | None = self
            while container is not None:
                container._lost_a_step = True
                container = None if container._slot is None else _container(container._slot.parent)
        self._note(entry)
        self._tell_parent()

    def _position(self) -> float:
        return self._timing.position_at(self._phase, self._leg, self._present())

    def _is_motion(self) -> bool:
        self._refresh()
        return self._layout.moving > 0 and not (self._layout.waiting or self._settings.essential)

    def _does_work(self) -> bool:
        return self._layout.working > 0

    def _motion_changed(self) -> None:
        if self._slot is None:
            Handle._motion_changed(self)
        position = self._position()
        spans = {}
        for entry in self._under_way:
            spans[entry] = (entry.start, entry.end)
            if isinstance(entry.step, Timeline):
                entry.step._motion_changed()
        self._refresh()
        for entry in self._under_way:
            if self._layout.collapses(entry):  # It ends here, and not where it began.
                self._layout.keep_until(entry, position - spans[entry][0])
        self._layout.note_changes()

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        _refuse_incremental(settings)
        Handle._check_change(self, settings, options, duration)

    def _take_settings(self, options: dict[str, Any]) -> None:
        if "loops" in options or "loop_type" in options:
            self._read_options()

    def _read_options(self) -> None:
        for step in self._steps():
            step._read_options()

    # The steps' stops.

    def _next_entry(self, forward: bool) -> Entry | None:
        self._refresh()
        if self._phase != LEG:
            return None
        if self._crossing is not None:  # A callback is asking.
            self._note(self._crossing)
            self._layout.queue(self._crossing)
        return self._layout.first(forward != self._timing.is_mirrored(self._leg))

    def _time_of(self, position: float) -> float:
        return self._timing.start_of(self._leg) + self._timing.mirror(self._leg, position)

    def _next_stop(self, forward: bool) -> float:
        entry = self._next_entry(forward)
        if entry is None:
            return self._timing.next_stop(self._phase, self._leg, forward)
        return self._time_of(entry.stop)

    def _cross(self, forward: bool, how: int) -> None:
        entry = self._next_entry(forward)
        if entry is None:
            Handle._cross(self, forward, how)
        elif self._watch is None or self._survives():
            self._time = self._time_of(entry.stop)
            self._cross_step(entry, forward != self._timing.is_mirrored(self._leg), how)

    def _cross_step(self, entry: Entry, forward: bool, how: int) -> None:
        outer, self._crossing = self._crossing, entry
        self._involved[entry] = None
        try:
            entry.step._cross(forward, how)
        finally:
            self._crossing = outer
            if self._life != DEAD:
                self._note(entry)
                if entry.skew and entry.step._phase == BEFORE:
                    entry.skew = 0.0
                    self._step_changed(entry)
                self._layout.queue(entry)

    def _note(self, entry: Entry) -> None:
        step = entry.step
        if step._life == DEAD:
            self._involved.pop(entry, None)
        elif step._phase != AFTER:
            self._involved[entry] = None
        if BEFORE < step._phase < AFTER and step._life != DEAD:
            self._under_way[entry] = None
        else:
            self._under_way.pop(entry, None)

    def _arrive(self, forward: bool, how: int) -> None:
        if self._timing.legs < 0:  # It may have shrunk before its turn.
            self._refresh()
            self._take_length()

    def _change_leg(self, forward: bool) -> None:
        if self._timing.loop_type != YOYO:
            self._reset_steps(not forward)
        if self._life != DEAD and self._layout.forget_cuts():
            self._tell_parent()

    def _reset_steps(self, forward: bool) -> None:
        """Puts all steps at their starts, or their ends, for another leg."""
        self._is_resetting = True
        try:
            while self._life != DEAD:
                self._refresh()
                entry = self._layout.first(forward)
                if entry is None:
                    break
                self._cross_step(entry, forward, RESET)
        finally:
            self._is_resetting = False

    def _may_skip(self, forward: bool) -> bool:
        """A yoyo skips legs only while its steps are at their starts, with no end on record."""
        return self._timing.loop_type != YOYO or self._timing.is_mirrored(self._leg) == forward

    def _reach_of(self, slot: Slot, forward: bool, how: int) -> float:
        if self._is_resetting:
            return INFINITY if forward else -INFINITY
        entry, timing = _entry(slot), self._timing
        step = entry.step
        reach = self._reach(forward != timing.is_mirrored(self._leg), how)
        position = timing.position_at(LEG, self._leg, reach)
        period = step._timing.duration + step._timing.gap
        if abs(entry.time_at(position) - step._time) > FEW_LEGS * period:
            for other in self._layout.queued():
                sibling = other.step
                loops = sibling._phase != BEFORE and sibling._timing.legs != 1
                if other is not entry and not (loops and sibling._is_unheard()):
                    position = min(position, other.stop) if forward else max(position, other.stop)
        return entry.time_at(position)

    def _is_unheard(self) -> bool:
        for step in self._steps():
            if step._life != DEAD and not step._is_silent():
                return False
        return Handle._is_unheard(self)

    def _is_idle(self) -> bool:
        if self._phase == BEFORE:
            return True
        if self._settings.heard & ON_UPDATE:
            return False
        for entry in self._under_way:
            if not entry.step._is_idle():
                return False
        return True

    # Between stops.

    def _glide(self, time: float, loud: bool) -> None:
        if not self._survives():
            return
        self._time = time
        if self._phase == LEG:
            self._refresh()
            if self._crossing is not None:
                self._note(self._crossing)
            position = self._timing.position_at(LEG, self._leg, self._time)
            root = self._root()
            epoch = root._epoch
            entry: Entry
            for entry in list(self._under_way):
                if entry.step._life != DEAD:
                    entry.step._glide(entry.time_at(position), loud)
                if root._epoch != epoch:
                    return
        if loud and BEFORE < self._phase < AFTER:
            self._emit_update()

    def _calm_down(self) -> None:
        if self._slot is None:
            self._leaves = []
            self._gather(self._leaves, 1.0, 0.0)
            is_plain = self._watch is None and not self._settings.heard & ON_UPDATE
            self._lone_leaf = self._leaves[0] if is_plain and len(self._leaves) == 1 else None

    def _gather(self, leaves: list[Handle], pace: float, base: float) -> None:
        """Lists the steps that move. Its own time is the root's times `pace`, plus `base`."""
        timing = self._timing
        base -= timing.start_of(self._leg)
        if timing.is_mirrored(self._leg):
            pace, base = -pace, timing.duration - base
        for entry in self._under_way:
            step = entry.step
            step._pace, step._base = pace * step._rate, entry.time_at(base)
            is_plain = step._watch is None and not step._settings.heard & ON_UPDATE
            if is_plain and isinstance(step, Timeline):
                _container(step)._gather(leaves, step._pace, step._base)
            elif not (is_plain and step._is_idle()):
                step._calm_down()
                leaves.append(step)

    def _coast(self, time: float) -> None:
        lone = self._lone_leaf
        if lone is not None:
            self._time = time
            try:
                lone._coast(time * lone._pace + lone._base)
            except Exception as error:
                lone._fail(error)
            return
        if self._slot is not None or self._watch is not None:
            self._glide(time, True)
            return
        self._time = time
        epoch = self._epoch
        for leaf in self._leaves:
            try:
                if self._calm_until == self._calm_until:
                    leaf._coast(time * leaf._pace + leaf._base)
                elif self._epoch != epoch:
                    return
                elif leaf._life != DEAD:  # A callback has changed something.
                    leaf._glide(leaf._present(), True)
            except Exception as error:
                leaf._fail(error)
        if self._settings.heard & ON_UPDATE and self._epoch == epoch:
            self._emit_update()

    # What holds for the container holds for its steps.

    def _open(self) -> None:
        self._reopen_steps()
        Handle._open(self)

    def _reopen_steps(self) -> None:
        for step in self._involved_steps():
            if step._phase != AFTER and step._become(OPEN):
                step._reason = None
                step._rearm()
            if isinstance(step, Timeline):
                _container(step)._reopen_steps()

    def _first_update(self) -> None:
        self._refresh()
        timing = self._timing
        if not self._is_checked and not self._lost_a_step:
            try:
                check_length(timing.legs, timing.duration + timing.gap)
            except ValueError as error:
                self._fail(error)
                return
        self._is_checked = True
        for step in self._involved_steps():
            if step._life != DEAD and step._survives():
                step._first_update()
        if self._life != DEAD:
            Handle._first_update(self)

    def _hold(self) -> None:
        self._holding = self._slot is None
        for step in self._involved_steps():
            if step._life != DEAD:
                step._hold()

    def _let_go(self, parking: bool) -> None:
        # They are taken up again first to last, and only the last put down is exact.
        steps = self._involved_steps()
        if self._root()._holding:
            steps.reverse()
        for step in steps:
            step._let_go(parking)
        self._holding = False
        self._leaves, self._lone_leaf = [], None
        if self._chains is not None:
            try:
                self._chains.leave(parking)
            except ReferenceError:
                return
            except Exception as error:
                self._runtime.report(error)

    def _link(self, chains: Any) -> None:
        if self._chains is not None:
            self._chains.clear()
            self._chains = None
        for step in self._steps():
            step._link(chains)

    def _regain(self, restarting: bool) -> None:
        if restarting and self._chains is not None:
            self._chains.regain()
        if restarting or self._root()._backward:
            for entry in self._layout.entries:
                if entry.step is not None and entry.step._life != DEAD:
                    self._involved[entry] = None
                    if restarting or isinstance(entry.step, Timeline):
                        entry.step._regain(restarting)

    def _restore(self) -> None:
        for step in reversed(self._steps()):
            if step._life != DEAD:
                step._restore()

    def _release(self) -> None:
        entry: Entry
        for entry in list(self._involved):
            entry.step._release()
            if self._phase == AFTER and entry.step._phase == AFTER:
                self._involved.pop(entry, None)

    def _review_grip(self, within_endless: bool) -> None:
        self._loosen_callbacks()
        for step in self._steps():
            step._review_grip(within_endless or self._timing.total == INFINITY)

    def _rehouse(self, runtime: Runtime, clock: Clock) -> None:
        Handle._rehouse(self, runtime, clock)
        for step in self._steps():
            step._rehouse(runtime, clock)

    def _wind_up(self) -> None:
        Handle._wind_up(self)
        for step in self._steps():
            step._wind_up()
        self._layout.note_changes()
        self._tell_parent()

    def _unwind(self) -> None:
        Handle._unwind(self)
        for entry in self._layout.entries:
            step = entry.step
            if step is not None and step._life != DEAD:
                if step._phase != BEFORE:  # It was completed before its turn.
                    step._jump(-INFINITY, RESET)
                    self._note(entry)
                entry.skew = 0.0
                step._unwind()
        if self._chains is not None:
            self._chains.unwind()
        self._layout.forget_cuts()
        self._layout.note_changes()

    def _end_steps(self, reason: Any, fatal: bool, loud: bool) -> None:
        if fatal and self._chains is not None:
            self._chains.clear()
        for step in self._involved_steps():
            if step._life <= PAUSED and self._life > PAUSED:
                # A kept container's queued steps have no playback to report yet.
                is_heard = loud and (fatal or step._phase != BEFORE)
                step._end(KILLED if reason is FAILED else reason, fatal, is_heard)

    def _kill_steps(self) -> None:
        if self._chains is not None:
            self._chains.clear()
        for step in self._steps():
            step._kill()

    def _forget(self) -> None:
        Handle._forget(self)
        self._layout.clear()
        self._chains = self._crossing = self._lone_leaf = None
        self._under_way, self._involved, self._leaves = {}, {}, []


def _container(handle: Any) -> Timeline:
    container: Timeline = handle
    return container


def _entry(slot: Any) -> Entry:
    entry: Entry = slot
    return entry


def _height_of(step: Handle) -> int:
    return _container(step)._height if isinstance(step, Timeline) else 0


def _refuse_incremental(settings: Settings) -> None:
    if settings.loop_type == INCREMENTAL:
        raise ValueError("a container loops as 'restart' or 'yoyo'; make its steps incremental")


def _engine_of(steps: Any) -> Any:
    """The engine that all the handles among the steps are on, if there is one."""
    found: Runtime | None = None
    for given in steps:
        if isinstance(given, Handle):
            step: Handle = given
            if found is not None and step._runtime is not found:
                return None
            found = step._runtime
    return None if found is None or SCOPE.get() is not None else found.engine


def _has_repeats(steps: list[Handle]) -> bool:
    """Steps mostly come in the order in which they were made, which rules that out."""
    latest = 0
    for step in steps:
        if step.id <= latest:
            return len(set(steps)) < len(steps)
        latest = step.id
    return False


def assemble(
    given: Any, positions: list[Any], places: dict[str, Any], settings: Settings
) -> Timeline:
    """A timeline of steps at positions. If any is refused, none is taken."""
    _refuse_incremental(settings)
    if places.get("engine") is None and places.get("group") is None:
        places["engine"] = _engine_of(given)
    line = Timeline.__new__(Timeline)
    line._prepare(places, settings, 0.0)
    line._init_timeline()
    steps: list[Handle] = []
    length = settings.loop_delay
    for index in range(len(given)):
        step = line._as_step(given[index])
        length += step._timing.total + max(positions[index][2], 0.0)
        steps.append(step)
    if _has_repeats(steps):
        raise ValueError("a handle can be a step only once; make another, as with a Definition")
    if steps and not length:
        check_length(line._timing.legs, 0.0)
    line._check_launch()
    for index in range(len(steps)):
        line._adopt(steps[index], positions[index])
    line._launch()
    return line


def timeline(**options: Unpack[LoopOptions]) -> Timeline:
    """An empty timeline. Add its steps before the next update, or pass `autoplay=False`."""
    given: Any = options
    return assemble((), [], given, parse(given, LOOPING, "timeline()", NO_OPTIONS))


def sequence(*steps: Step, **options: Unpack[LoopOptions]) -> Timeline:
    """Plays steps one after another."""
    given: Any = options
    settings = parse(given, LOOPING, "sequence()", NO_OPTIONS)
    return assemble(steps, [_AT_THE_END] * len(steps), given, settings)


def parallel(*steps: Step, **options: Unpack[LoopOptions]) -> Timeline:
    """Plays steps together, and ends with the longest."""
    given: Any = options
    settings = parse(given, LOOPING, "parallel()", NO_OPTIONS)
    return assemble(steps, [_AT_THE_START] * len(steps), given, settings)
