"""A track that adds to its property, on top of whatever else moves it."""

from __future__ import annotations

import weakref
from functools import partial
from typing import Any

from tweenery._binding.binding import Binding
from tweenery._binding.channel import IDENTITY, Channel, Rotations, Share
from tweenery._binding.recipe import CURRENT, Recipe, adjusted
from tweenery._binding.site import Site, target_key
from tweenery._binding.track import Track
from tweenery._core.handle import Handle
from tweenery.mix._base import whole_form
from tweenery.mix._special import fraction_of, multiply, normalized
from tweenery.registry._given import offset_lanes
from tweenery.registry._values import Form, ValueType


def offset_form(kind: ValueType, given: Any, adjustment: Any) -> Form:
    if kind.opaque:
        raise TypeError("an offset needs a value that is made of numbers")
    if given is CURRENT:
        raise TypeError("CURRENT is a start or an end, not an offset")
    form = adjusted(kind, offset_lanes(kind, given, 0), adjustment)
    return normalized(form) if kind.role == "quaternion" else form


class PinnedOffset(Track):
    """An offset from a pinned start, which makes both of its ends absolute."""

    def set_ends(self, current: Form, home: Form) -> None:
        recipe: Recipe = self.recipe  # type: ignore[assignment]
        kind = self.binding.kind
        start = current if recipe.start is CURRENT else whole_form(kind, recipe.start, current)
        offset = offset_form(kind, recipe.end, recipe.end_adjustment)
        self.start = adjusted(kind, start, recipe.start_adjustment)
        if kind.role == "quaternion":
            self.end = multiply(self.start, offset)
        else:
            self.end = kind.add(self.start, offset, 1)
        self.home = home


class Offset(Track):
    """Its `end` is the whole offset. One that is not `replaceable` leaves none behind."""

    def _init_track(self, handle: Handle, binding: Binding) -> None:
        Track._init_track(self, handle, binding)
        self.share: Share = None  # type: ignore[assignment]
        # Its site's channel, while it is active.
        self.channel: Channel = None  # type: ignore[assignment]
        self.sets_base = False

    def set_ends(self, current: Form, home: Form) -> None:
        recipe: Recipe = self.recipe  # type: ignore[assignment]
        if self.binding.storage_kind.role == "quaternion" and self.binding.lanes is not None:
            raise TypeError("a quaternion's offset is a whole rotation, not one of its lanes")
        self.end = offset_form(self.binding.kind, recipe.end, recipe.end_adjustment)

    def is_absolute(self) -> bool:
        return False

    def resting_value(self) -> Form:
        return None

    def sample(self, weight: float) -> Form:
        """The offset at a weight."""
        kind = self.binding.kind
        if weight == 1.0:
            return self.end
        if kind.scalar:
            return self.end * weight
        if kind.role == "quaternion":
            return fraction_of(self.end, weight)
        if kind.size == 2:  # The commonest vector is spared the list.
            x, y = self.end[0] * weight, self.end[1] * weight
            return x, y
        lanes = []
        for lane in self.end:
            lanes.append(lane * weight)
        return tuple(lanes)

    def number_at(self, weight: float) -> float:
        """`sample`, for a track that is quick."""
        return self.high * weight

    def review(self) -> None:
        binding = self.binding
        self.quick = (
            self.active
            and binding.attribute is not None
            and binding.lanes is None
            and not (self.lost or binding.skip_unchanged)
        )
        if self.quick:
            self.high = self.end

    def show(self, target: Any, weight: float) -> None:
        if self.quick and weight != 1.0 and weight != 0.0:
            self.channel.offset_attribute(self.share, self.binding, target, self.number_at(weight))
        elif self.active:
            self.put(target, self.sample(weight))

    def put(self, target: Any, form: Form) -> None:
        self.channel.offset(self.share, self.binding, target, form, self.lost)

    def _channel(self) -> Channel:
        return self.site.channel  # type: ignore[union-attr, return-value]

    def needs_site(self) -> bool:
        return True

    def sign_in(self, site: Site) -> None:
        """It is in the site's channel, not among its writers."""

    def enter(self, target: Any, forward: bool, inherited: list[Any] | None) -> None:
        if not self.captured:
            self.found = self.capture(target, None)
        if forward:
            self.share = None  # type: ignore[assignment]
        self.activate(target)

    def activate(self, target: Any) -> None:
        if self.active or not self.owned():
            return
        if self.site is None:
            self.join(target)
        site: Site = self.site  # type: ignore[assignment]
        if site.channel is None:
            site.use_channel(self._new_channel(target))
        channel = self.channel = self._channel()
        channel.absorb(self.binding, target)
        if self.share is None:
            self.share = Share(self, channel.nothing())
            self.share.age = self.handle._age
        self.share.sets_base = self.sets_base
        self.active = True
        self.review()
        channel.add(self.share)
        if self.share.after or self.binding.kind.role == "quaternion":
            self._shift_writers(channel.unfold(self.binding, self.share, self.owned()))

    def lose(self, mask: int) -> None:
        if self.binding.kind is not None and self.binding.kind.role == "quaternion":
            mask = -1
        if self.active:
            self._channel().absorb(self.binding, self.handle._subject())
            self._fold(mask)
        self.lost |= mask
        self.review()
        if not self.owned():
            self.deactivate(self.handle._subject(), False)

    def _fold(self, mask: int) -> None:
        self._shift_writers(self._channel().fold(self.binding, self.share, mask & self.owned()))

    def _shift_writers(self, moved: list[Any]) -> None:
        site: Site = self.site  # type: ignore[assignment]
        if tuple(moved) != IDENTITY or self.binding.kind.role != "quaternion":
            for writer in site.writers:
                writer.shift_by(moved)

    def deactivate(self, target: Any, parking: bool) -> None:
        self._drop(target, bool(parking or self.replaceable))

    def finish(self, target: Any) -> None:
        was_active = self.active
        self._drop(target, self.replaceable and not self.restores)
        custom = self.binding.custom
        if was_active and self.restores and custom is not None and self._channel() is None:
            custom.ready(target).restore(target, custom.get(target))

    def undo(self, target: Any, show_start: bool) -> None:
        self._drop(target, False)

    def _drop(self, target: Any, leave_offset: bool) -> None:
        if not self.active:
            return
        site: Site = self.site  # type: ignore[assignment]
        channel = self._channel()
        self.active = self.quick = False
        self.channel = None  # type: ignore[assignment]
        channel.catch_up()
        try:
            if target is not None:
                channel.absorb(self.binding, target)
        finally:
            shown = self.share.amount != channel.nothing()
            if leave_offset and self.owned():
                self._fold(-1)
            channel.remove(self.share)
            if not channel.shares:
                site.use_channel(None)
                if leave_offset and not self.replaceable:
                    self.share.after = channel.seen  # The sum on show was rounded otherwise.
        if target is not None and shown and not leave_offset:
            channel.write(self.binding, target)
        if target is not None and not channel.shares and self.binding.storage_kind.limited:
            self._save_remainder(channel, target)

    # An integer field cannot hold a part of a step, so the engine keeps that for the next offset.

    def _new_channel(self, target: Any) -> Channel:
        if self.binding.storage_kind.role == "quaternion":
            return Rotations(self.binding, target)
        channel = Channel(self.binding, target)
        remainders = self.handle._engine._remainders
        if remainders:
            _, seen, parts = remainders.pop(self._remainder_key(), (None, (), ()))
            for lane in range(len(parts) if len(parts) == len(channel.base) else 0):
                # Exactly a half would round the other way if the game has changed the sign.
                if abs(parts[lane]) < 0.5 or seen[lane] == channel.seen[lane]:
                    channel.base[lane] += parts[lane]
        return channel

    def _remainder_key(self) -> tuple[object, object]:
        return (target_key(self.handle), self.binding.storage.field)

    def _save_remainder(self, channel: Channel, target: Any) -> None:
        parts = []
        for lane in range(len(channel.base)):
            part = channel.base[lane] - channel.seen[lane]
            integer = self.binding.storage_kind.integer[lane]
            parts.append(part if integer and 1e-9 < abs(part) <= 0.5 else 0)
        if any(parts) and type(target).__weakrefoffset__:
            remainders, key = self.handle._engine._remainders, self._remainder_key()
            reference = weakref.ref(target, partial(remainders.pop, key))
            remainders[key] = (reference, channel.seen, parts)
