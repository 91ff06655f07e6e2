"""Running sums that lose nothing: of a stat's modifiers, and of steps on whole numbers."""

from __future__ import annotations

import math
from collections import OrderedDict
from typing import Any

from tweenery.registry._values import Form, ValueType, nearest_integer

# Every float is a whole multiple of one over this.
_SCALE = 1 << 1074
_HAIR = 1e-9


def _scaled(number: Any) -> int:
    numerator, denominator = number.as_integer_ratio()
    return int(numerator << (_SCALE.bit_length() - denominator.bit_length()))


class Stack:
    """What a stat's modifiers come to. One comes or goes in constant time, and leaves no trace."""

    def __init__(self, kind: ValueType) -> None:
        self._kind = kind
        self._exact = [0] * kind.size
        self._sums: list[Any] = [0] * kind.size
        # For each lane, the values that `Set` modifiers hold it at, oldest first.
        self._held: list[OrderedDict[object, Any]] = [OrderedDict() for _ in range(kind.size)]

    def add(self, form: Form, sign: int) -> None:
        for index, lane in enumerate(self._kind.lanes_of(form)):
            exact = self._exact[index] = self._exact[index] + sign * _scaled(lane)
            try:
                self._sums[index] = exact // _SCALE if self._kind.integer[index] else exact / _SCALE
            except OverflowError:
                self._sums[index] = math.inf if exact > 0 else -math.inf

    def hold(self, key: object, form: Form, only: int) -> None:
        """Holds one lane, or all of them if `only` is -1."""
        for index, lane in enumerate(self._kind.lanes_of(form)):
            if only in (-1, index):
                self._held[index][key] = lane

    def release(self, key: object) -> None:
        for held in self._held:
            held.pop(key, None)

    def memento(self) -> Any:
        return self._exact[:], self._sums[:], [list(held.items()) for held in self._held]

    def recall(self, memento: Any) -> Stack:
        exact, sums, held = memento
        self._exact, self._sums, self._held = exact[:], sums[:], list(map(OrderedDict, held))
        return self

    def over(self, raw: Form) -> Form:
        lanes = zip(self._kind.lanes_of(raw), self._sums, self._held, strict=True)
        return self._kind.form_of(
            [held[next(reversed(held))] if held else lane + total for lane, total, held in lanes]
        )


def rounded(kind: ValueType, form: Form) -> Form:
    """As `kind.limit`, but a half that a sum of frames has missed by a few bits is a half."""
    lanes = list(kind.lanes_of(form))
    for index in range(kind.size):
        if kind.integer[index]:
            lanes[index] = nearest_integer(lanes[index] + math.copysign(_HAIR, lanes[index]))
    return kind.form_of(lanes)


class Tally:
    """Rounds the total of the steps that processors have passed, so that their fractions add up."""

    def __init__(self, kind: ValueType) -> None:
        self._kind = kind
        self._exact = self._paid = kind.form_of([0] * kind.size)

    def memento(self) -> Any:
        return self._exact, self._paid

    def recall(self, memento: Any) -> Tally:
        self._exact, self._paid = memento
        return self

    def landing(self, step: Form) -> Form:
        """What this step would move the stat by. A whole one lands as it is."""
        kind = self._kind
        owed = kind.add(rounded(kind, kind.add(self._exact, step, 1)), self._paid, -1)
        lanes = zip(kind.lanes_of(step), kind.lanes_of(owed), kind.integer, strict=True)
        return kind.limit(
            kind.form_of([due if whole and lane % 1 else lane for lane, due, whole in lanes])
        )

    def take(self, step: Form) -> Form:
        landing = self.landing(step)
        self._exact = self._kind.add(self._exact, step, 1)
        self._paid = self._kind.add(self._paid, landing, 1)
        return landing
