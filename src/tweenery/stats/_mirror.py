"""The attribute behind a bound stat: it shows the value, and the game may write to it too."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery._access.accessor import Accessor, store
from tweenery._access.identity import stand_in_for
from tweenery._access.resolve import accessor_for, typed_accessor
from tweenery._flow.sway import Sway, sway_of
from tweenery.registry._values import Form, nearest_integer

INFINITY = float("inf")


def bound_accessor(subject: Any, path: Any) -> Accessor:
    accessor = accessor_for(subject, path)
    return accessor if accessor.custom is None else typed_accessor(accessor, accessor.get(subject))


class Mirror:
    def __init__(self, actor: Any, path: Any) -> None:
        self.actor = actor
        self.path = path
        self.is_reached: bool = False
        # What the attribute held after our last write or read, without any shake or punch.
        self.seen: Form = None
        # Those, while there are any, and what we last left in the attribute with them.
        self.sway: Sway | None = None
        self.left: Form = None
        self.is_swaying: bool = False

    def reach(self) -> None:
        """Works the path out. One that is loaded waits until needed, as its subject comes later."""
        if not self.is_reached:
            subject = stand_in_for(self.actor.subject)
            self.attach(bound_accessor(subject, self.path), subject)

    def attach(self, accessor: Accessor, subject: Any) -> None:
        kind = accessor.kind
        self.accessor = accessor
        self.subject = subject
        # How it rounds, and the range in which that is all that it does.
        self.grid = kind.variant(None, None, -INFINITY, INFINITY)
        self.least = max(kind.low)
        self.most = min(kind.high)
        # Positions in a plane are most of what moves, and get shorter ways below.
        self.whole_pair = kind.integer == (True, True)
        self.indexed_pair = kind.keys == (0, 1) and kind.split is None
        self.is_reached = True

    def held(self) -> Form:
        self.reach()
        return self.accessor.read(self.subject)

    def put_back(self, form: Form) -> None:
        if self.held() != form:
            self.accessor.write(self.subject, form)

    def memento(self) -> tuple[Any, ...]:
        return self.seen, self.left, self.is_swaying

    def recall(self, memento: Any) -> None:
        self.seen, self.left, self.is_swaying = memento
        self.sway = None

    def moved(self, raw: Form) -> Form:
        """`raw`, moved as the game has moved the attribute. None if it has not."""
        self.reach()
        kind = self.accessor.kind
        value = self.accessor.get(self.subject)
        if not self.is_swaying:
            if type(value) is tuple and kind.split is None:
                if value == self.seen:
                    return None
            elif self.indexed_pair and value[0] == self.seen[0] and value[1] == self.seen[1]:
                return None
        shown = kind.unpack(value)
        if not self.is_swaying and shown == self.seen:
            return None
        self.sway = sway_of(self.actor.engine, self.subject, self.accessor)
        self.is_swaying = self.sway is not None
        if self.sway is not None:
            steady = self.sway.read()[0]
            if steady == self.seen and shown == self.left:
                return None
            shown = steady
        elif shown == self.seen:
            return None
        lanes = list(kind.lanes_of(raw))
        seen = kind.lanes_of(self.seen)
        for index, lane in enumerate(kind.lanes_of(shown)):
            exact = lanes[index] == seen[index]
            lanes[index] = lane if exact else lanes[index] + (lane - seen[index])
        self.seen = shown
        return kind.form_of(lanes)

    def show(self, form: Form, modified: bool) -> None:
        kind = self.accessor.kind
        fits = not kind.limited
        if self.whole_pair:
            x: float = form[0]
            y: float = form[1]
            fits = self.least <= min(x, y) and max(x, y) <= self.most
            form = (nearest_integer(x), nearest_integer(y))
        elif self.grid.limited:
            form = self.grid.limit(form)
        if form == self.seen:
            return
        store(
            self.accessor.links, 0, self.subject, kind.build_from(form) if fits else kind.pack(form)
        )
        # A setter that holds the value back moves the raw value at the next read, unless a
        # modifier is the cause, which must come off without a trace.
        self.seen = self.accessor.read(self.subject) if modified else form

    def show_swaying(self, sway: Sway, form: Form, clamp: Callable[[Form], Form] | None) -> None:
        """A limit holds the swing back without taking anything from the value under it."""
        kind = self.accessor.kind
        form = kind.limit(form)
        shown = kind.add(form, sway.read()[1], 1)
        sway.write(form, shown if clamp is None else clamp(shown))
        self.seen = sway.read()[0]
        self.left = self.accessor.read(self.subject)
