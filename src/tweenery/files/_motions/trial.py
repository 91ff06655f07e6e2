"""Makes each step's call with no target, for the call's own checks and for what a play costs."""

from __future__ import annotations

import math
from contextvars import Context
from typing import Any, NamedTuple

from tweenery._access.property import Property
from tweenery._checks import flag
from tweenery._flow.timeline import MOST_NESTING
from tweenery._kernel.engine import Engine
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import DURATION
from tweenery._motion.arrays.call import array
from tweenery.files._motions.steps import Container, Step, TweenStep, Wait

MOST_STEPS = 10_000
MOST_VALUES = 250_000
MOST_STEPS_A_SECOND = 100_000
_NEARLY_ENDLESS = 1e15


class Cost(NamedTuple):
    """Of one step, with all that is in it."""

    seconds: float
    steps: int
    values: int
    height: int
    # In any t seconds it starts at most `at_once + t * a_second` steps and events.
    at_once: float
    a_second: float


class _Unbound(str, Property):
    """Stands for a path. A call puts off reading a Property that has a `prepare` of its own."""

    def __init__(self, path: str) -> None:
        pass

    def prepare(self, target: Any) -> None:
        raise NotImplementedError


class Trial:
    def __init__(self) -> None:
        self._engine = Engine(on_error="raise")
        self.costs: dict[Step, Cost] = {}

    def check(self, step: Step, values: int) -> None:
        """Raises what its call would. `values` counts its own, and its steps have passed."""
        if step.kind == "event":
            self.costs[step] = Cost(0.0, 1, values, 0, 1.0, 0.0)
            return
        flag("autoplay", step.options.get("autoplay", True))
        inner = [self.costs[each] for each, _ in step.first] if isinstance(step, Container) else []
        steps = 1 + sum(cost.steps for cost in inner)
        values += sum(cost.values for cost in inner)
        height = max((cost.height + 1 for cost in inner), default=0)
        check_height(height)
        for count, most, what in ((steps, MOST_STEPS, "steps"), (values, MOST_VALUES, "values")):
            if count > most:
                raise ValueError(
                    f"with the motions that it includes, it has {count:,} {what}, and the limit is"
                    f" {most:,}; repeat with loops in place of copies"
                )
        # Apart from the caller's group or coroutine, which would adopt the handle.
        handle = Context().run(self._make, step)
        seconds = handle.total_duration / (abs(handle.time_scale) or 1.0)
        if "speed" in step.options and not handle.duration:
            seconds += DURATION  # Only a target can tell.
        if any(math.isinf(cost.seconds) for cost in inner):
            seconds = math.inf
        self.costs[step] = Cost(seconds, steps, values, height, *_pace_of(step, handle, inner))
        handle.kill()

    def _make(self, step: Step) -> Handle:
        first: Any = step.first
        options: dict[str, Any] = step.options | {"engine": self._engine, "autoplay": False}
        if isinstance(step, Container):
            lengths = [min(self.costs[each].seconds, _NEARLY_ENDLESS) for each, _ in first]
            first = [
                (Wait("", "wait", length, {}), at)
                for length, (_, at) in zip(lengths, first, strict=True)
            ]
        elif step.kind == "array":
            return _try_array(options)
        elif isinstance(first, dict):
            first = {_Unbound(path): value for path, value in first.items()}
        elif not isinstance(step, Wait):
            first = _Unbound(first) if isinstance(first, str) else tuple(map(_Unbound, first))
        if "face" in options:
            options["face"] = _Unbound(options["face"])
        # A `from` would write at once, and all that it checks, a `to` does.
        kind = "to" if isinstance(step, TweenStep) and step.kind == "from" else step.kind
        return type(step)(step.place, kind, first, options).play(self, None, {})


def _try_array(options: dict[str, Any]) -> Handle:
    """On one number, with the longest of its times. Only a target can tell whether shapes fit."""
    times = {name: _longest(options[name]) for name in ("delay", "duration") if name in options}
    given: Any = options | times | {"start": None}
    if any(isinstance(side, tuple) for side in options.get("bounds", ())):
        given["bounds"] = None
    return array(bytearray(1), 0, **given)


def _longest(times: Any) -> Any:
    return max(map(_longest, times), default=0.0) if isinstance(times, tuple) else times


def check_height(height: int) -> None:
    if height > MOST_NESTING:
        raise ValueError(
            f"lists of steps, and motions in motions, nest at most {MOST_NESTING} deep"
        )


def _pace_of(step: Step, handle: Handle, inner: list[Cost]) -> tuple[float, float]:
    """Loops in loops multiply, and a few lines could ask for more than any frame can do."""
    events = step.options.get("events", {}).values()
    at_once = sum(cost.at_once for cost in inner)
    at_once += sum(len(names) if isinstance(names, tuple) else 1 for names in events)
    a_second = sum(cost.a_second for cost in inner)
    if handle.loops != 1 and at_once:  # The legs of a plain tween are skipped, however many.
        period = (handle.duration + handle.loop_delay) / (abs(handle.time_scale) or 1.0)
        if handle.loops < 0 or handle.loops * period > 1.0:
            a_second += at_once / (handle.duration + handle.loop_delay)
        else:
            at_once *= handle.loops
    at_once, a_second = at_once + 1.0, a_second * abs(handle.time_scale)
    if at_once + a_second > MOST_STEPS_A_SECOND:
        raise ValueError(
            f"its loops could start {at_once + a_second:.3g} steps and events in one second, and"
            f" the limit is {MOST_STEPS_A_SECOND:,}; make them fewer or longer"
        )
    return at_once, a_second
