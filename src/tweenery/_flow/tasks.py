"""Coroutines on engine time."""

from __future__ import annotations

from collections.abc import Coroutine, Generator
from contextvars import copy_context
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Self, Unpack
from weakref import WeakSet

from tweenery._errors import brief
from tweenery._flow.signal import NextFrame, Signal
from tweenery._flow.timers import Timer
from tweenery._flow.until import Until
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, TASK, parse
from tweenery._kernel.runtime import Group, Runtime
from tweenery._kernel.schedule import Clock, by_id
from tweenery._kernel.scope import SCOPE, Scope
from tweenery._kernel.states import COMPLETED, DEAD, PAUSED, RUNNING
from tweenery._kernel.timing import earliest
from tweenery._kernel.waiting import running_task

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import TaskOptions

# A script that has this many waits over in one frame gives up the time that it is still behind.
_MOST_WAITS_AT_ONCE = 100_000
# A skip puts stops in order as a frame does, so it need not take shorter steps than one.
_SHORTEST_STEP = 1 / 60
INFINITY = float("inf")


class Task(Handle):
    """A running coroutine. Awaiting it gives its return value. Made by `spawn`."""

    __slots__ = (
        "_awaited",
        "_awaiting",
        "_context",
        "_coroutine",
        "_inherited",
        "_is_held",
        "_is_urgent",
        "_late",
        "_made",
        "_name",
        "_played",
        "_running",
        "_started",
        "_thrown",
        "_value",
    )

    def _init_task(self, options: dict[str, Any], coroutine: Any) -> None:
        parent = running_task()
        self._prepare(options, parse(options, TASK, "spawn()", NO_OPTIONS), 0.0)
        self._keep = False
        self._advanced = True
        self._coroutine: Any = coroutine
        self._name: str = str(getattr(coroutine, "__qualname__", "a coroutine"))
        self._context: Any = copy_context()
        self._made: Any = None
        # What else a skip takes along: kept handles that it played, and what callbacks made.
        self._played: Any = None
        self._awaiting: Any = None
        self._value: Any = None
        self._thrown: Any = None
        self._running: bool = False
        # It is due to resume, but was paused when its turn came.
        self._is_held: bool = False
        # It waits in real time, so the game's pause does not hold it.
        self._is_urgent: bool = False
        # It awaits a handle, whose error has been reported there.
        self._inherited: bool = False
        # The wait whose end dates what it does next, and how many real seconds ago that was.
        self._awaited: Handle | None = None
        self._late: float = 0.0 if parent is None else parent._late
        self._started: list[Handle] = []

    @property
    def result(self) -> Any:
        """What the coroutine returned. None until then."""
        return self._value if self._reason is COMPLETED else None

    def skip(self) -> Self:
        """Runs it on at once, completing what it awaits, to its end or a wait for the outside."""
        if self._accepts(""):
            if self._running:
                raise RuntimeError("a coroutine cannot skip itself; return from it instead")
            self._runtime.skipping += 1
            try:
                self._skip_wait()
            finally:
                self._runtime.skipping -= 1
        return self._done()

    def __class_getitem__(cls, result: Any) -> Any:
        return GenericAlias(cls, result)

    def _outcome(self) -> Any:
        return self._value if self._reason is COMPLETED else self._reason

    def _is_running(self) -> bool:
        return bool(self._running)

    def _note_made(self, handle: Handle) -> None:
        if self._made is None:
            self._made = WeakSet()
        self._made.add(handle)
        if self._running and self._late:
            self._started.append(handle)

    def _note_start(self, handle: Handle) -> None:
        self._take_along(handle)
        if self._running and self._late:
            self._started.append(handle)

    def _take_along(self, handle: Handle) -> None:
        if self._played is None:
            self._played = WeakSet()
        self._played.add(handle)

    def _enter_scope(self) -> None:
        scope = Scope(self._runtime.engine, self._clock.group, self._clock.unscaled, self, None)
        self._context.run(SCOPE.set, scope)

    def _rehouse(self, runtime: Runtime, clock: Clock) -> None:
        """What it makes from now on follows it."""
        Handle._rehouse(self, runtime, clock)
        scope: Scope = self._context[SCOPE]
        while scope.outer is not None:
            scope = scope.outer
        scope.group, scope.unscaled = clock.group, clock.unscaled

    # Running.

    def _wake_up(self, value: Any, error: BaseException | None) -> None:
        if self._life <= PAUSED:
            if isinstance(self._awaiting, Group):
                self._awaited = self._awaiting._last_out
            self._value, self._thrown, self._awaiting = value, error, None
            self._runtime.stir()
            self._runtime.ready[self] = None

    def _resume(self) -> None:
        clock = self._runtime.clock_for(self._clock.group, True) if self._is_urgent else self._clock
        self._is_held = self._life == PAUSED or clock.frozen
        if self._is_held:
            awaited = self._awaited
            if awaited is not None and (awaited._is_standing() or not awaited._clock.frozen):
                self._awaited = None  # Time that it is held for is not made up.
            if self._life == RUNNING:
                self._runtime.scheduler.park(self)
        elif self._survives():
            self._late = 0.0 if self._awaited is None else self._awaited._ended_ago()
            self._step()

    def _advance(self) -> None:
        """It is visited only in its first frame, and when a pause is lifted."""
        self._runtime.scheduler.remove(self)
        if self._is_held:
            self._resume()
        else:
            self._survives()

    def _backdate(self, lag: float) -> None:
        """It has dated itself."""

    def _make_up_time(self) -> None:
        """It has done so itself."""

    def _takes_time(self) -> bool:
        return True

    def _step(self) -> None:
        runtime, coroutine = self._runtime, self._coroutine
        caller, lag = runtime.caller, runtime.lag
        runtime.enter_call()
        runtime.caller = self.id
        try:
            self._run(coroutine)
        finally:
            runtime.leave_call()
            runtime.caller, runtime.lag = caller, lag
        if self._life == DEAD:  # It may have killed itself, when it could not be closed.
            runtime.call(self._context.run, (coroutine.close,), 0)
            self._context = copy_context()

    def _run(self, coroutine: Any) -> None:
        thrown = None
        try:
            waits = 0
            # The ended waits that it has gone through, with how late it was after each. None if no
            # wait dates what it does.
            passed: dict[Any, float] | None = None if self._awaited is None else {}
            while True:
                if passed is not None and self._awaited is not None and self._inherited:
                    passed[self._awaited] = self._late
                value, thrown = self._value, self._thrown
                self._value = self._thrown = self._awaited = None
                self._runtime.lag, serial = self._late, self._runtime.serial
                self._running = True
                try:
                    if thrown is None:
                        wanted = self._context.run(coroutine.send, value)
                    else:
                        wanted = self._context.run(coroutine.throw, thrown)
                finally:
                    self._running = False
                    self._date_its_starts()
                waits += 1
                may_go_on = waits < _MOST_WAITS_AT_ONCE
                if self._life > PAUSED:
                    return
                if may_go_on and passed is not None and not _is_stillborn(wanted, serial):
                    if self._goes_through(wanted, passed):
                        continue
                if self._life > PAUSED or self._wait_for(wanted, may_go_on):
                    return
        except StopIteration as stop:
            self._value = stop.value
            self._end(COMPLETED, fatal=False, loud=True)
        except Exception as error:
            if not (error is thrown and self._inherited):
                self._runtime.report(error)
            self._end_failed(error)
        except BaseException:
            self._kill()
            raise

    def _date_its_starts(self) -> None:
        if self._started:
            handle: Handle
            for handle in dict.fromkeys(self._started):
                handle._backdate(self._late)
            self._started = []

    def _goes_through(self, wanted: Any, passed: dict[Any, float]) -> bool:
        """Whether a wait was over already. To pass again it must take time, so that loops end."""
        if not isinstance(wanted, (Handle, Group)) or self._life != RUNNING:
            return False
        wait: Any = wanted
        if self._late and isinstance(wanted, Group):
            wait._make_up_time()
        self._awaiting = wanted  # Or it would keep its own group busy.
        late: float = min(self._late, wait._over_for())
        self._awaiting = None
        if late < 0.0 or late >= passed.get(wanted, INFINITY) - 1e-9 or self._life != RUNNING:
            return False
        passed[wanted] = self._late = late
        self._value, self._thrown = wait._result()
        self._inherited = True
        return True

    def _wait_for(self, wanted: Any, may_go_on: bool) -> bool:
        """Parks it. False if it goes on at once, with a value or an error."""
        self._is_urgent = self._inherited = False
        if wanted is None or isinstance(wanted, NextFrame):
            self._wake_up(None, None)
            return True
        self._thrown = self._refusal(wanted)
        if self._thrown is not None:
            return False
        self._is_urgent = isinstance(wanted, (Timer, Until)) and wanted.unscaled
        self._inherited = isinstance(wanted, Handle)
        has_ended = not wanted._subscribe(self._wake_up)
        if has_ended:
            self._wake_up(*wanted._result())
        else:
            self._awaiting = wanted
        return not self._inherited or not self._is_over(wanted, has_ended, may_go_on)

    def _is_over(self, wanted: Handle, has_ended: bool, may_go_on: bool) -> bool:
        """Whether a wait that has a length has ended since the instant that the script is at."""
        wanted._refresh()
        if has_ended or not wanted._takes_time():
            return False
        self._awaited = wanted
        if not (self._late and may_go_on):
            return False
        wanted._make_up_time()
        if self not in self._runtime.ready or self._life != RUNNING or wanted._life <= PAUSED:
            return False
        late = wanted._ended_ago()
        if abs(late - self._late) <= 1e-9:  # It took no time, so a loop on it would never end.
            return False
        del self._runtime.ready[self]
        self._late = min(self._late, late)
        return True

    def _refusal(self, wanted: Any) -> Exception | None:
        if not isinstance(wanted, (Handle, Signal, Group)):
            return TypeError(
                f"a spawned coroutine waits for a handle, a group, a Signal or next_frame(), not"
                f" {brief(wanted)}; use wait(seconds) for time and spawn() for another coroutine"
            )
        blocker: Any = wanted
        while isinstance(blocker, Task) and blocker is not self:
            other: Task = blocker
            blocker = other._awaiting
        if blocker is self:
            return RuntimeError("a coroutine cannot wait for itself, directly or through others")
        return None

    # Skipping.

    def _skip_wait(self) -> bool:
        # Each awaits the next. A list, because states that each await the next outgrow the stack.
        tasks, steps = [self], _MOST_WAITS_AT_ONCE
        for _ in range(_MOST_WAITS_AT_ONCE):
            task = tasks[len(tasks) - 1]
            if task._life > PAUSED:
                tasks.pop()
                if not tasks:
                    return True
            elif task._running:
                return False
            elif isinstance(task._awaiting, Task):
                tasks.append(task._awaiting)
            else:
                steps = _hurry(tasks, task._awaiting, steps)
                if task._life <= PAUSED and not task._go_on():
                    return False
        raise RuntimeError(
            f"{self._name} has not ended after {_MOST_WAITS_AT_ONCE:,} waits, so it cannot be"
            " skipped; have it wait for the outside with until() or a Signal, or kill it"
        )

    def _go_on(self) -> bool:
        """Ends its wait, or resumes it from one that is over. False if it waits for the outside."""
        if self._awaiting is not None:
            return bool(self._awaiting._skip_wait())
        self._runtime.ready.pop(self, None)
        self._is_held, self._late = False, 0.0
        if self._survives():
            self._step()
        return True

    def _time_left(self) -> float:
        return INFINITY

    def _keeps_busy(self, group: Any) -> bool:
        return self._last_awaited() is not group

    def _last_awaited(self) -> Any:
        """What it waits for, through other coroutines."""
        task = self
        while isinstance(task._awaiting, Task):
            task = task._awaiting
        return task._awaiting

    # Ending.

    def _restore(self) -> None:
        if self._made_what_it_awaits():
            self._dependants()[0]._put_back()

    def _disown(self) -> None:
        """Has nothing end with it."""
        self._made = None

    def _made_what_it_awaits(self) -> bool:
        return (
            self._made is not None and self._awaiting is not None and self._awaiting in self._made
        )

    def _dependants(self) -> list[Any]:
        """What ends with it, innermost first: what it made and awaits, and so on.

        A list, because states that each await the next outgrow the stack.
        """
        chain = []
        task: Task | None = self
        while task is not None and task._made_what_it_awaits():
            awaiting = task._awaiting
            chain.append(awaiting)
            task = awaiting if isinstance(awaiting, Task) else None
        chain.reverse()
        return chain

    def _stand_down(self) -> None:
        Handle._stand_down(self)
        self._runtime.ready.pop(self, None)
        if self._awaiting is not None:
            dependants = self._dependants()
            self._awaiting._unsubscribe(self._wake_up)
            self._awaiting = None
            for handle in dependants:
                handle._sweep_away(False)
        if not self._running:
            self._runtime.call(self._context.run, (self._coroutine.close,), 0)

    def _forget(self) -> None:
        Handle._forget(self)
        self._coroutine = self._made = self._played = self._thrown = self._awaited = None
        if self._reason is not COMPLETED:
            self._value = None
        if not self._running:
            self._context = copy_context()

    def _stop(self, complete: bool) -> None:
        if complete and self._made_what_it_awaits():
            self._dependants()[0]._stop(True)
        self._kill()

    # Controls that need a playhead.

    def _complete(self) -> None:
        self._accepts("complete")

    def _accepts(self, steering: str) -> bool:
        if steering and self._life <= PAUSED:
            raise RuntimeError(
                f"a coroutine cannot {steering}; it can be paused, resumed and killed"
            )
        return not steering and Handle._accepts(self, "")

    def _check_as_step(self) -> None:
        raise TypeError("a coroutine cannot be a step; have it await the container instead")

    def _head(self, backward: bool) -> None:
        self._unpause()

    def _known_options(self) -> frozenset[str]:
        return TASK

    def _describe(self) -> str:
        waiting = "" if self._awaiting is None else f" awaiting {type(self._awaiting).__name__}"
        number = f" #{self._awaiting.id}" if isinstance(self._awaiting, Handle) else ""
        return f"{self._name}{waiting}{number}"


def _is_stillborn(wanted: Any, serial: int) -> bool:
    """Whether it was played after `serial`, and has ended already. That is a wait of no length."""
    if not isinstance(wanted, Handle) or isinstance(wanted, Task):
        return False
    handle: Handle = wanted
    return handle._age > serial and handle._reason is not None


def _hurry(tasks: list[Task], awaited: Any, steps: int) -> int:
    """What scripts have started, and do not await, goes on for as long as a skipped wait.

    All go from stop to stop together, so that they meet each other as they do in frames.
    Some renew themselves for good, so it takes at most so many `steps`. Gives those that are left.
    """
    script = tasks[len(tasks) - 1]
    runtime = script._runtime
    waits = _finite(runtime.handles_under(awaited) if isinstance(awaited, Group) else [awaited])
    left = max([handle._time_to_wake() for handle in waits], default=0.0)
    while steps and left > 0.0 and script._life <= PAUSED and script._awaiting is awaited:
        others, children = _background_of(tasks)
        if not children and set(waits).issuperset(others):
            break
        handles = _finite(dict.fromkeys([*others, *waits]))
        stops = sorted([(handle._time_to_stop(), handle._age, handle) for handle in handles])
        step = min(max(stops[0][0], _SHORTEST_STEP), left) if stops else left
        serial = runtime.serial
        # What only moves comes first, for a callback to find it at this instant.
        for is_stopping in (False, True):
            for seconds, _, handle in stops:
                if (earliest(seconds) <= step) == is_stopping and handle._life == RUNNING:
                    handle._run_for(step)
        for child in children:
            if child in runtime.ready:
                child._go_on()
        for number in range(serial + 1, runtime.serial + 1):
            made = runtime.roster.get(number)
            if made is not None:
                script._take_along(made)
        left, steps = left - step, steps - 1
    return steps


def _finite(candidates: Any) -> list[Handle]:
    """The handles among them that run, and will end by themselves."""
    handles = [each for each in candidates if isinstance(each, Handle)]
    return [each for each in handles if each._life == RUNNING and each._time_left() < INFINITY]


def _background_of(tasks: list[Task]) -> tuple[list[Handle], list[Task]]:
    """The finite handles and the coroutines that these have started, at any depth."""
    found: dict[Any, None] = dict.fromkeys(tasks)
    scripts = tasks[:]
    for task in scripts:
        for handle in sorted([*(task._made or ()), *(task._played or ())], key=by_id):
            if handle not in found and isinstance(handle, Task) and handle._life == RUNNING:
                scripts.append(handle)
            found[handle] = None
    return _finite(found), scripts[len(tasks) :]


def _start(coroutine: Any, options: Any) -> Task:
    task = Task.__new__(Task)
    try:
        task._init_task(options, coroutine)
        task._check_launch()
        task._runtime.check_depth()
    except Exception:
        coroutine.close()  # Or Python would add a warning that it was never awaited.
        raise
    task._launch()
    task._enter_scope()
    task._step()
    task._done()
    return task


def spawn(
    coroutine: Coroutine[Any, Any, Any] | Generator[Any, Any, Any], **options: Unpack[TaskOptions]
) -> Task:
    """Runs an `async def` or a generator at once to its first wait, and then on engine time."""
    if not isinstance(coroutine, (Coroutine, Generator)):
        hint = "; call the function first, as in spawn(fn())" if callable(coroutine) else ""
        raise TypeError(f"spawn() takes a coroutine or a generator, not {brief(coroutine)}{hint}")
    for prefix in ("cr", "gi"):
        if (
            getattr(coroutine, f"{prefix}_suspended", False)
            or getattr(coroutine, f"{prefix}_running", False)
            or getattr(coroutine, f"{prefix}_frame", True) is None
        ):
            raise ValueError("this coroutine has been started already; call its function again")
    return _start(coroutine, options)
