"""pymunk. A kinematic body travels by velocity, so that it carries and pushes other bodies."""

from __future__ import annotations

import math
import sys
import weakref
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from tweenery._kernel.scope import FRAME, FRAME_READERS
from tweenery._lazy import saving
from tweenery.hosts._glue import is_none
from tweenery.registry import Field, register_target

pymunk = sys.modules["pymunk"]
Body = pymunk.Body
KINEMATIC = Body.KINEMATIC

# A body's lanes are x, y and its angle.
_ANGLE = 2
_LANES = {"position": (0, 1), "angle": (_ANGLE,)}
_INSTANT = 1e-9
# A jump within this many radians of a whole turn is an angle that has wrapped.
_MOST_TURN = 1.0

FRAME_READERS.append("pymunk")
# The track that is writing.
_writer: deque[Any] = deque(maxlen=1)
# For each handle that may jump, the leg in which it last wrote each body's position or angle.
_legs: weakref.WeakKeyDictionary[Any, dict[object, int]] = weakref.WeakKeyDictionary()


def _pose_of(body: Any) -> list[float]:
    return [*body.position, body.angle]


def _speeds_of(body: Any) -> list[float]:
    return [*body.velocity, body.angular_velocity]


def _way(lane: int, start: float, goal: float) -> float:
    way = goal - start
    has_wrapped = lane == _ANGLE and abs(abs(way) - math.tau) < _MOST_TURN
    return math.remainder(way, math.tau) if has_wrapped else way


class Budget:
    """How much more time the space will simulate for the frames so far.

    Under a group's time scale, a game may step by the group's time or by the engine's.
    """

    def __init__(self) -> None:
        self.left = 0.0
        self._frame: object = None
        self._scale = 1.0
        # Since the scale last changed: the engine's time, and how much has been simulated.
        self._given = self._spent = 0.0
        # Until this has been simulated, the last frame's steps may not be over.
        self.lingers = 0.0

    def allow(self, frame: tuple[float], scale: float, step: float) -> None:
        if frame is self._frame:
            return
        if scale != self._scale:
            self._scale, self._given, self._spent = scale, 0.0, 0.0
        follows_group = abs(self._spent - self._given * scale) <= abs(self._spent - self._given)
        self._frame = frame
        self._given += frame[0]
        self.lingers = frame[0] + step
        # A fixed-step loop owes less than one step. Any more would be lag for good.
        self.left = min(self.left, step or self.left) + frame[0] * (scale if follows_group else 1)

    def spend(self, dt: float) -> None:
        self._spent += dt
        self.lingers -= dt
        self.left = max(self.left - dt, 0.0)


class Drive:
    """A body's position function while tweens move it.

    It spreads each frame's move over the steps that simulate that frame. A step that finds
    nothing left to do in a lane stops that lane, so a pause, a kill and an end need no notice.
    """

    def __init__(self, body: Any) -> None:
        self.own_function = body._position_func
        self.budget = Budget()
        # For each lane that it drives: its goal, its speed, and where the last step left it.
        self.goals: dict[int, float] = {}
        self.speeds: dict[int, float] = {}
        self.left_at: dict[int, float] = {}
        body.position_func = self

    def __reduce__(self) -> Any:
        return saving("bodies").reduce_drive(self)

    def aims(self, pose: list[float]) -> list[float]:
        """A lane that is not where the last step left it has been put there by the game."""
        return [
            self.goals[lane] if self.left_at.get(lane) == present else present
            for lane, present in enumerate(pose)
        ]

    def aim(self, body: Any, goals: dict[int, float]) -> None:
        """A lane that is written as it was read is left to the body's own velocity."""
        pose = _pose_of(body)
        for lane, goal in goals.items():
            if lane in self.goals or goal != pose[lane]:
                self.goals[lane], self.left_at[lane] = goal, pose[lane]

    def can_reach(self, body: Any, goals: dict[int, float]) -> bool:
        """Whether it would get there at about its present speed, as on a closed route."""
        pose = _pose_of(body)
        way = math.hypot(*[_way(lane, pose[lane], goal) for lane, goal in goals.items()])
        speed = math.hypot(*[self.speeds.get(lane, 0.0) for lane in goals])
        return way <= 1.5 * speed * self.budget.left

    def __call__(self, body: Any, dt: float) -> None:
        pose, speeds = _pose_of(body), _speeds_of(body)
        aims = self.aims(pose)
        for lane in list(self.goals):
            if aims[lane] != pose[lane]:
                way = _way(lane, pose[lane], aims[lane])
                speeds[lane] = self.speeds[lane] = way / max(self.budget.left, dt)
                continue
            del self.goals[lane], self.left_at[lane]
            if self.speeds.pop(lane, None) == speeds[lane]:  # Or else the game has set its own.
                speeds[lane] = 0.0
        body.velocity, body.angular_velocity = speeds[:_ANGLE], speeds[_ANGLE]
        (self.own_function or Body.update_position)(body, dt)
        self.budget.spend(dt)
        if not self.goals and self.budget.lingers < 0.0:
            body.position_func = self.own_function or Body.update_position
            body._position_func = self.own_function  # pymunk 6 would keep this drive there.
        elif self.goals and self.budget.left < _INSTANT:
            self._land(body, aims)
        pose = _pose_of(body)
        self.left_at = {lane: pose[lane] for lane in self.goals}

    def _land(self, body: Any, aims: list[float]) -> None:
        pose = [aims[lane] if lane in self.goals else at for lane, at in enumerate(_pose_of(body))]
        if _ANGLE in self.goals:
            body.angle = pose[_ANGLE]
        if self.goals.keys() != {_ANGLE}:
            body.position = pose[:_ANGLE]


def _starts_elsewhere(track: Any, name: str) -> bool:
    """Whether its given start is further from the body than from its own present value."""
    lanes_of, lane = track.accessor.kind.lanes_of, _LANES[name][0]

    def distance(a: Any, b: Any) -> float:
        return math.hypot(*map(partial(_way, lane), lanes_of(a), lanes_of(b)))

    start = track.sample(0.0, 0.0)
    return distance(start, track.accessor.read(track.subject())) > distance(start, track.form())


def _sets_out_afresh(track: Any, body: Any, name: str) -> bool:
    """Whether its value may not follow from the last one, as when a loop restarts."""
    handle = tween = track.handle
    key = (id(body), name)
    is_afresh = not tween.duration or not tween.time
    if track.is_pinned() and key not in _legs.setdefault(tween, {}):
        _legs[tween][key] = tween._leg
        is_afresh = is_afresh or _starts_elsewhere(track, name)
    while handle is not None:
        if handle.loops != 1 and handle.loop_type == "restart":
            legs = _legs.setdefault(handle, {})
            is_afresh = is_afresh or legs.get(key, handle._leg) != handle._leg
            legs[key] = handle._leg
        handle = None if handle._slot is None else handle._slot.parent
    return is_afresh


def _steer(body: Any, name: str, value: Any, space: Any) -> bool:
    """Hands a kinematic body's move to its drive. False if it is a jump."""
    frame, track = FRAME.get(), _writer.pop() if _writer else None
    is_afresh = track is not None and _sets_out_afresh(track, body, name)
    if frame is None or not frame[0]:
        return False
    drive = body._position_func
    drive = drive if isinstance(drive, Drive) else Drive(body)
    group = None if track is None else track.handle.group
    drive.budget.allow(frame, 1.0 if group is None else group.time_scale, space.current_time_step)
    goals = _by_lane(name, value)
    if is_afresh and not drive.can_reach(body, goals):
        return False
    drive.aim(body, goals)
    return True


def _by_lane(name: str, value: Any) -> dict[int, float]:
    return dict(zip(_LANES[name], (value,) if name == "angle" else value, strict=True))


def _pose_field(name: str) -> Field:
    declared = getattr(Body, name)
    put: Callable[[Any, Any], None] = declared.fset

    def read(body: Any) -> Any:
        drive = body._position_func
        if not isinstance(drive, Drive):
            return declared.fget(body)
        x, y, angle = drive.aims(_pose_of(body))
        return angle if name == "angle" else pymunk.Vec2d(x, y)

    def write(body: Any, value: Any) -> None:
        space = body._space  # The property costs a tenth of a write.
        if type(space) is weakref.ref:  # pymunk 6 has a proxy.
            space = space()
        if space is None:
            put(body, value)
        elif body.body_type != KINEMATIC or not _steer(body, name, value, space):
            put(body, value)
            if type(body._position_func) is Drive:
                body._position_func.aim(body, _by_lane(name, declared.fget(body)))
            if not space._locked:  # During a step, it would abort the process.
                space.reindex_shapes_for_body(body)
        _writer.clear()

    field = Field(read, write)
    field.notice = _writer.append
    return field


# Chipmunk aborts the process for values outside these ranges.
_POSITIVE = Field(low=1e-9)
_NOT_NEGATIVE = Field(low=0)

register_target(
    Body,
    fields={
        **{name: _pose_field(name) for name in _LANES},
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
