"""The arithmetic of values: the one place that tells rotations and angles from plain numbers.

An *offset* is a form that is added to another. A *move* is a small change as one float a lane,
which is what velocities are made of. A *mask* has a bit for each lane.
"""

from __future__ import annotations

import math
from typing import Any

from tweenery.mix._base import Mix, whole_form
from tweenery.mix._lanes import Angle
from tweenery.mix._quaternions import fraction_of, inverse, multiply, normalized
from tweenery.registry._given import offset_lanes
from tweenery.registry._values import Form, ValueType, is_number, plain_number

# An int, but one that may be too wide for C.
Mask = Any

IDENTITY = (1.0, 0.0, 0.0, 0.0)


class Space:
    """Numbers and vectors, whose lanes add one by one."""

    def __init__(self, kind: ValueType) -> None:
        self.kind = kind
        self.zero: Form = kind.form_of([0] * kind.size)
        # False where lanes mean nothing alone, and the order of offsets matters.
        self.has_lanes = True
        self.takes_offsets = True

    def for_offsets(self) -> Space:
        """An offset goes all of its way, also where an angle takes the shorter one."""
        return self

    def add(self, form: Form, offset: Form) -> Form:
        """A lane with nothing to add keeps its very number, and so its type."""
        if self.kind.scalar:
            return form + offset if offset else form
        if self.kind.size == 2:  # The commonest vector is spared the list.
            x, y = offset
            return (form[0] + x if x else form[0], form[1] + y if y else form[1])
        lanes = list(form)
        for lane in range(self.kind.size):
            if offset[lane]:
                lanes[lane] += offset[lane]
        return tuple(lanes)

    def negate(self, offset: Form) -> Form:
        return self.kind.add(self.zero, offset, -1)

    def subtract(self, form: Form, offset: Form) -> Form:
        return self.add(form, self.negate(offset))

    def scale(self, offset: Form, weight: float) -> Form:
        if self.kind.scalar:
            return offset * weight
        if self.kind.size == 2:
            return (offset[0] * weight, offset[1] * weight)
        return tuple([lane * weight for lane in offset])

    def as_offset(self, form: Form) -> Form:
        return form

    def fitted(self, offset: Form) -> Form:
        """An offset with as many lanes as this has. Text can be a colour of three or of four."""
        if self.kind.scalar or len(offset) == self.kind.size:
            return offset
        return (offset + self.zero)[: self.kind.size]

    def moved_under(self, others: Form, offset: Form) -> Form:
        """The offset that, added before `others`, does what `offset` does after them."""
        return offset

    def merge(self, form: Form, other: Form, mask: Mask) -> Form:
        """`form`, with the lanes in `mask` taken from `other`."""
        if self.kind.scalar:
            return other if mask & 1 else form
        lanes = list(form)
        for lane in range(self.kind.size):
            if mask >> lane & 1:
                lanes[lane] = other[lane]
        return tuple(lanes)

    def follow(self, base: Form, seen: Form, found: Form, offset: Form, resets: bool) -> Form:
        """The base, once the game has written `found` over `seen`, which was base plus `offset`."""
        kind = self.kind
        lanes = list(kind.lanes_of(base))
        before, after = kind.lanes_of(seen), kind.lanes_of(found)
        for lane in range(kind.size):
            if after[lane] != before[lane]:
                is_bare = resets or lanes[lane] == before[lane]
                lanes[lane] = after[lane] if is_bare else lanes[lane] + (after[lane] - before[lane])
        return kind.form_of(lanes)

    def lapped(self, form: Form, start: Form, end: Form, laps: int) -> Form:
        """`form`, after going from `start` to `end` that many times."""
        return self.kind.add(form, self.kind.add(end, start, -1), laps)

    def adjusted(self, form: Form, factor: Any, delta: Any) -> Form:
        """factor * form + delta, where either may be None."""
        factors = self._per_lane(1 if factor is None else factor, 1)
        deltas = self._per_lane(0 if delta is None else delta, 0)
        lanes = zip(factors, self.kind.lanes_of(form), deltas, strict=True)
        return self.kind.form_of([plain_number(times * lane + plus) for times, lane, plus in lanes])

    def _per_lane(self, given: Any, neutral: int) -> tuple[Any, ...]:
        kind = self.kind
        if is_number(given):
            return (plain_number(given),) * kind.size
        return kind.lanes_of(offset_lanes(kind, given, neutral))

    def still(self) -> list[float]:
        return [0.0] if self.kind.scalar else [0.0] * self.kind.size

    def difference(self, start: Form, end: Form) -> list[float]:
        """The move from `start` to `end`, the shorter way round where there are two."""
        if self.kind.scalar:
            return [float(end - start)]
        starts, ends = self.kind.lanes_of(start), self.kind.lanes_of(end)
        return [float(ends[lane] - starts[lane]) for lane in range(self.kind.size)]

    def moved(self, form: Form, move: list[float], times: float) -> Form:
        if self.kind.scalar:
            return form + move[0] * times
        return self.kind.add(form, move, times)

    def as_velocity(self, move: list[float]) -> Any:
        """What a user sees: a vector of the property's own type, if that can hold any numbers."""
        if self.kind.role == "vector" and not self.kind.limited:
            return self.kind.pack(tuple(move))
        return self.kind.form_of(move)


class Angles(Space):
    """Numbers that come round after a `turn`."""

    def __init__(self, kind: ValueType, turn: float) -> None:
        Space.__init__(self, kind)
        self.turn = turn
        self._line = Space(kind)

    def for_offsets(self) -> Space:
        return self._line

    def difference(self, start: Form, end: Form) -> list[float]:
        return [math.remainder(lane, self.turn) for lane in Space.difference(self, start, end)]


class Rotations(Space):
    """Quaternions. An offset turns about the value's own axes, and a move is a rotation vector."""

    def __init__(self, kind: ValueType) -> None:
        Space.__init__(self, kind)
        self.zero = IDENTITY
        self.has_lanes = False

    def add(self, form: Form, offset: Form) -> Form:
        return form if offset == IDENTITY else multiply(form, offset)

    def negate(self, offset: Form) -> Form:
        return inverse(offset)

    def scale(self, offset: Form, weight: float) -> Form:
        """Also past a half turn, where a blend would go the other way round."""
        sine = math.sqrt(offset[1] * offset[1] + offset[2] * offset[2] + offset[3] * offset[3])
        angle = 2.0 * math.atan2(sine, offset[0]) * weight
        return self.moved(IDENTITY, list(offset[1:]), angle / sine) if sine else IDENTITY

    def as_offset(self, form: Form) -> Form:
        return normalized(form)

    def moved_under(self, others: Form, offset: Form) -> Form:
        if others == IDENTITY:
            return offset
        return normalized(multiply(multiply(others, offset), inverse(others)))

    def follow(self, base: Form, seen: Form, found: Form, offset: Form, resets: bool) -> Form:
        return found if resets else self.subtract(found, offset)

    def lapped(self, form: Form, start: Form, end: Form, laps: int) -> Form:
        lap = multiply(normalized(end), inverse(normalized(start)))
        return multiply(fraction_of(lap, laps), form)

    def adjusted(self, form: Form, factor: Any, delta: Any) -> Form:
        """The factor scales its turn, and the delta adds one."""
        if factor is not None:
            form = fraction_of(normalized(form), plain_number(factor))
        if delta is not None:
            form = multiply(form, normalized(whole_form(self.kind, delta, form)))
        return form

    def still(self) -> list[float]:
        return [0.0] * 3

    def difference(self, start: Form, end: Form) -> list[float]:
        w, x, y, z = multiply(inverse(normalized(start)), normalized(end))
        sine = math.sqrt(x * x + y * y + z * z)
        scale = 2.0 * math.atan2(sine, abs(w)) / (-sine if w < 0.0 else sine) if sine else 0.0
        return [x * scale, y * scale, z * scale]

    def moved(self, form: Form, move: list[float], times: float) -> Form:
        x, y, z = move
        length = math.sqrt(x * x + y * y + z * z)
        scale = math.sin(length * times / 2.0) / length if length else 0.0
        return multiply(form, (math.cos(length * times / 2.0), x * scale, y * scale, z * scale))


class Opaque(Space):
    """What is not made of numbers. It is taken whole, and no offset moves it."""

    def __init__(self, kind: ValueType) -> None:
        Space.__init__(self, kind)
        self.has_lanes = self.takes_offsets = False

    def add(self, form: Form, offset: Form) -> Form:
        return form

    def merge(self, form: Form, other: Form, mask: Mask) -> Form:
        return other if mask else form

    def follow(self, base: Form, seen: Form, found: Form, offset: Form, resets: bool) -> Form:
        return found

    def lapped(self, form: Form, start: Form, end: Form, laps: int) -> Form:
        return form

    def adjusted(self, form: Form, factor: Any, delta: Any) -> Form:
        raise TypeError("factor and delta need a value that is made of numbers")


def space_for(kind: ValueType, mix: Mix | None) -> Space:
    if kind.opaque:
        return Opaque(kind)
    if kind.role == "quaternion":
        return Rotations(kind)
    if isinstance(mix, Angle):
        angle: Angle = mix
        return Angles(kind, angle.turn)
    return Space(kind)


def combined(move: list[float], other: list[float], times: float) -> list[float]:
    """`move + times * other`."""
    return [move[lane] + times * other[lane] for lane in range(len(move))]
