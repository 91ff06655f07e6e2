"""pymunk. A kinematic body travels by velocity, so that it carries and pushes other bodies."""

from __future__ import annotations

import math
import sys
from functools import partial
from typing import Any

from tweenery._kernel.scope import FRAME, FRAME_READERS
from tweenery.hosts._glue import is_none
from tweenery.registry import Field, register_target

pymunk = sys.modules["pymunk"]
Body = pymunk.Body

_SPEEDS = {"position": "velocity", "angle": "angular_velocity"}
_INSTANT = 1e-9
# A jump within this many radians of a whole turn is an angle that has wrapped.
_MOST_TURN = 1.0

FRAME_READERS.append("pymunk")


class Drive:
    """A body's position function while tweens move it.

    It spreads each frame's move over the steps that simulate that frame. A step that finds
    nothing left to do stops the body, so a pause, a kill and an end all need no notice.
    """

    def __init__(self, body: Any) -> None:
        self.own_function = body._position_func
        self.goals: dict[str, Any] = {}
        # Where the last step left the body. If it is elsewhere, the game has put it there.
        self.left_at: dict[str, Any] = {}
        self.speeds: dict[str, Any] = {}
        self.time_left = 0.0
        self.frame: object = None
        body.position_func = self

    def goal(self, body: Any, name: str) -> Any:
        present = getattr(body, name)
        return self.goals[name] if self.left_at.get(name) == present else present

    def set_goal(self, body: Any, name: str, goal: Any) -> None:
        self.goals[name], self.left_at[name] = goal, getattr(body, name)

    def allow_time(self, frame: tuple[float], step: float) -> None:
        if frame is not self.frame:
            self.frame = frame
            # A fixed-step loop owes less than one step. Any more would be lag for good.
            self.time_left = min(self.time_left, step or self.time_left) + frame[0]

    def __call__(self, body: Any, dt: float) -> None:
        integrate = self.own_function or Body.update_position
        goals = {name: self.goal(body, name) for name in self.goals}
        if all([goal == getattr(body, name) for name, goal in goals.items()]):
            self.stop(body)
            goals = {}
        for name, goal in goals.items():
            way = goal - getattr(body, name)
            if name == "angle" and abs(abs(way) - math.tau) < _MOST_TURN:
                way = math.remainder(way, math.tau)
            self.speeds[name] = way / max(self.time_left, dt)
            setattr(body, _SPEEDS[name], self.speeds[name])
        integrate(body, dt)
        self.time_left = max(self.time_left - dt, 0.0)
        for name, goal in goals.items():
            if self.time_left < _INSTANT:
                setattr(body, name, goal)
            self.set_goal(body, name, goal)

    def stop(self, body: Any) -> None:
        for name, speed in self.speeds.items():
            if getattr(body, _SPEEDS[name]) == speed:  # Or else the game has set its own.
                setattr(body, _SPEEDS[name], speed * 0)
        body.position_func = self.own_function or Body.update_position
        body._position_func = self.own_function  # pymunk 6 would keep this drive there.


def _drive_of(body: Any) -> Drive | None:
    function = body._position_func
    return function if isinstance(function, Drive) else None


def _read(name: str, body: Any) -> Any:
    drive = _drive_of(body)
    return getattr(body, name) if drive is None else drive.goal(body, name)


def _write(name: str, body: Any, value: Any) -> None:
    space, frame, drive = body.space, FRAME.get(), _drive_of(body)
    if space is not None and frame is not None and frame[0] and body.body_type == Body.KINEMATIC:
        drive = drive or Drive(body)
        drive.allow_time(frame, space.current_time_step)
        drive.set_goal(body, name, value)
        return
    setattr(body, name, value)
    if drive is not None and name in drive.goals:
        drive.set_goal(body, name, value)
    if space is not None and not space._locked:  # During a step, it would abort the process.
        space.reindex_shapes_for_body(body)


# Chipmunk aborts the process for values outside these ranges.
_POSITIVE = Field(low=1e-9)
_NOT_NEGATIVE = Field(low=0)

register_target(
    Body,
    fields={
        **{name: Field(partial(_read, name), partial(_write, name)) for name in _SPEEDS},
        **dict.fromkeys(("mass", "moment"), _POSITIVE),
    },
    destroyed=is_none("space"),
    starts_dead=True,
)
register_target(
    pymunk.Shape,
    fields={
        **dict.fromkeys(("friction", "elasticity"), _NOT_NEGATIVE),
        **dict.fromkeys(("mass", "density"), _POSITIVE),
    },
    destroyed=is_none("space"),
    starts_dead=True,
)
register_target(
    pymunk.Constraint, fields=dict.fromkeys(("max_force", "max_bias", "error_bias"), _NOT_NEGATIVE)
)
