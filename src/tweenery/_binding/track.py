"""One property of one tween: where it goes from and to, and how a value gets written."""

from __future__ import annotations

from typing import Any

from tweenery._binding.binding import Binding
from tweenery._binding.property import Property
from tweenery._binding.recipe import CURRENT, Recipe, adjusted
from tweenery._binding.resolve import binding_for, typed_binding
from tweenery._binding.site import Site, Writer, site_for, target_key
from tweenery._core.handle import Handle
from tweenery._core.schedule import COMPILED
from tweenery._errors import brief
from tweenery.mix._base import lerp, needs_integers
from tweenery.mix._special import multiply
from tweenery.registry._given import given_form
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import Form

_BORN_BLANK = COMPILED


class Track(Writer):
    def _init_track(self, handle: Handle, binding: Binding) -> None:
        self._init_writer(handle, binding)
        if not _BORN_BLANK:
            self._blank()

    def _blank(self) -> None:
        self.next: Track | None = None
        self.site: Site | None = None
        self.recipe: Recipe | None = None
        self.start: Form = None
        self.end: Form = None
        # What the property held when the playhead came in, and before this tween touched it.
        self.found: Form = None
        self.home: Form = None
        # What `by` tweens have left under it.
        self.shift: Form = None
        self.written: Form = None
        self.captured = False
        # How it comes back to `home`, if it does.
        self.restores = False
        self.returns = False
        self.ends_home = False
        # Nobody else is involved, so that it writes its whole value from `start` to `end`.
        self.alone = False
        # The same for a plain float, from `low` to `high`.
        self.quick = False
        self.low = 0.0
        self.high = 0.0

    # Settling the ends.

    def aim_at(self, target: Any, end: Any) -> None:
        """Checks a plain end against the property."""
        value = self.binding.get(target)
        try:
            self.end = self.form_of(end, self.binding.kind.unpack(value))
        except (TypeError, ValueError) as error:
            raise self.refusal(target, value, end, error) from None

    def follow(self, target: Any, recipe: Recipe) -> None:
        """Checks a recipe against the property, unless that would take a `prepare`."""
        self.recipe = recipe
        custom = self.binding.custom
        if custom is None or not _has_life_cycle(type(custom.original)):
            self.settle(target, None)

    def settle(self, target: Any, inherited: list[Any] | None) -> Form:
        """Works both ends out from the recipe and the property's present value."""
        recipe: Recipe = self.recipe  # type: ignore[assignment]
        value = self.binding.get(target)
        start = value if recipe.start is CURRENT else recipe.start
        end = value if recipe.end is CURRENT else recipe.end
        try:
            self.fit(value, start, end)
            current = self.base_of(target, value)
            home = current if inherited is None else self.inherit(current, inherited)
            self.set_ends(current, home)
        except (TypeError, ValueError) as error:
            raise self.refusal(target, value, start if end is value else end, error) from None
        return current

    def fit(self, value: Any, start: Any, end: Any) -> None:
        recipe: Recipe = self.recipe  # type: ignore[assignment]
        if recipe.binding is None:
            custom = self.binding.custom
            recipe.binding = self.binding if custom is None else typed_binding(self.binding, value)
        unfitted: Binding = recipe.binding
        # A pinned start of another type leaves it to the property to say what it holds.
        self.binding = unfitted.fitted(
            recipe.mix, start if type(start) is type(value) else value, end
        )

    def set_ends(self, current: Form, home: Form) -> None:
        recipe: Recipe = self.recipe  # type: ignore[assignment]
        kind = self.binding.kind
        end = (home if self.ends_home else current) if recipe.end is CURRENT else None
        start = current
        if recipe.start is not CURRENT:
            start = self.form_of(recipe.start, current)
        if end is None:
            end = self.form_of(recipe.end, current)
        self.start = adjusted(kind, start, recipe.start_adjustment)
        self.end = adjusted(kind, end, recipe.end_adjustment)
        self.home = home

    def form_of(self, given: Any, current: Form) -> Form:
        binding = self.binding
        kind = binding.kind
        form = given_form(kind, given, current)
        if kind.scalar or kind.opaque:
            return form
        # The lanes that no end names, such as an alpha, are left to other writers.
        recipe = self.recipe
        both_given = recipe is not None and recipe.start is not CURRENT and given is recipe.end
        short = len(form) < kind.size and not (both_given and binding.used < 0)
        self.binding = binding.variant(binding.mix, kind, len(form) if short else -1)
        return form + current[len(form) :]

    def refusal(self, target: Any, value: Any, given: Any, error: Exception) -> Exception:
        message = (
            f"cannot tween {brief(self.binding.path)} of {type(target).__name__}"
            f" from {type(value).__name__} to {type(given).__name__}: {error}"
        )
        return TypeError(message) if isinstance(error, TypeError) else ValueError(message)

    def capture(self, target: Any, inherited: list[Any] | None) -> Form:
        """Fixes the ends, and gives the value that it found.

        `inherited` holds a (binding, home) for each track it replaces that was going home.
        """
        if self.recipe is not None:
            current = self.settle(target, inherited)
        else:
            current = self.start = self.found_value(target)
            self.home = current if inherited is None else self.inherit(current, inherited)
        self.captured = True
        return current

    def found_value(self, target: Any) -> Form:
        """The present value, which may be of another type than it was at the call."""
        binding = self.binding
        value = binding.get(target)
        try:
            if binding.lanes is None and kind_of(value) is not binding.found_kind:
                self.binding = binding_for(target, binding.path)
                if self.binding.needs_fitting:
                    self.binding = self.binding.fitted(None, value, binding.kind.pack(self.end))
                self.end = self.form_of(self.end, self.binding.kind.unpack(value))
            return self.base_of(target, value)
        except (TypeError, ValueError) as error:
            raise self.refusal(target, value, binding.kind.pack(self.end), error) from None

    def inherit(self, current: Form, homes: list[Any]) -> Form:
        kind = self.binding.kind
        for other, home in homes:
            theirs: Binding = other
            if theirs.lanes == self.binding.lanes and theirs.is_view == self.binding.is_view:
                if not theirs.is_view or theirs.path == self.binding.path:
                    current = home
            elif not (theirs.is_view or self.binding.is_view or kind.opaque or theirs.kind.opaque):
                by_lane = {}
                for index, lane in enumerate(theirs.kind.lanes_of(home)):
                    by_lane[theirs.lane_at(index)] = lane
                lanes = list(kind.lanes_of(current))
                for index in range(kind.size):
                    lanes[index] = by_lane.get(self.binding.lane_at(index), lanes[index])
                current = kind.form_of(lanes)
        return current

    def is_absolute(self) -> bool:
        return True

    def is_pinned(self) -> bool:
        recipe = self.recipe
        return recipe is not None and (
            recipe.start is not CURRENT or recipe.start_adjustment is not None
        )

    def resting_value(self) -> Form:
        if not self.captured:
            return None
        if self.restores or (self.returns and not self.is_pinned()):
            return self.shifted(self.home)
        if self.returns or self.ends_home:
            return self.shifted(self.start if self.returns else self.end)
        return None

    # Values.

    def present(self, target: Any) -> Form:
        """The property's value without any offsets."""
        return self.base_of(target, self.binding.get(target))

    def base_of(self, target: Any, value: Any) -> Form:
        if self.site is not None and self.site.channel is not None and not self.binding.kind.opaque:
            return self.site.channel.read_base(self.binding, target)
        return self.binding.kind.unpack(value)

    def sample(self, weight: float) -> Form:
        start = self.start
        if self.returns and self.handle._leg > 0 and not self.is_pinned():
            start = self.home
        return self.binding.mix.between(self.binding.kind, start, self.end, weight)

    def show(self, target: Any, weight: float) -> None:
        if self.quick and weight != 1.0 and weight != 0.0:
            self.binding.put_number(target, lerp(self.low, self.high, weight))
        elif self.alone:
            binding = self.binding
            binding.write(target, binding.mix.between(binding.kind, self.start, self.end, weight))
        elif self.active:
            self.put(target, self.shifted(self.sample(weight)))

    def review(self) -> None:
        binding = self.binding
        undisturbed = (
            self.active
            and not self.lost
            and not self.overlapped
            and self.shift is None
            and (self.site is None or self.site.channel is None)
            and (not self.returns or self.home is self.start or self.is_pinned())
        )
        self.alone = undisturbed and binding.used < 0 and not binding.skip_unchanged
        self.quick = undisturbed and (binding.attribute is not None or binding.item is not None)
        if self.quick and needs_integers(self.start, self.end):
            self.quick = False
        if self.quick:
            self.low = self.start
            self.high = self.end

    def shifted(self, form: Form) -> Form:
        if self.shift is None:
            return form
        if self.binding.kind.role == "quaternion":
            return multiply(form, self.shift)
        return self.binding.kind.add(form, self.shift, 1)

    def shift_by(self, moved: list[Any]) -> None:
        kind = self.binding.kind
        if not kind.opaque:
            lanes = []
            for index in range(kind.size):
                lanes.append(moved[self.binding.lane_at(index)])
            form = kind.form_of(lanes)
            if self.shift is not None and kind.role == "quaternion":
                self.shift = multiply(self.shift, form)
            else:
                self.shift = self.shifted(form)
            self.review()

    def put(self, target: Any, form: Form) -> None:
        """Writes the lanes that are this track's to write."""
        binding = self.binding
        site = self.site
        mask = self.owned()
        if site is not None and self.overlapped:
            mask &= ~site.covering(self)
        if not mask:
            return
        if binding.kind.opaque:
            binding.write(target, form)
        elif site is not None and site.channel is not None:
            site.channel.write_base(binding, target, form, mask)
        else:
            if mask != binding.full_mask:
                form = self.merged(target, form, mask)
            if binding.skip_unchanged and binding.kind.limited:
                self.written = binding.write_if_changed(target, form, self.written)
            else:
                binding.write(target, form)

    def merged(self, target: Any, form: Form, mask: int) -> Form:
        """The property's value, with the lanes in `mask` taken from `form`."""
        lanes = list(self.binding.read(target))
        for index in range(len(lanes)):
            if mask >> self.binding.lane_at(index) & 1:
                lanes[index] = form[index]
        return tuple(lanes)

    def restore(self, target: Any) -> None:
        """Undoes the tween, at a natural end that does not keep its value."""
        custom = self.binding.custom
        if custom is None or (self.site is not None and self.site.channel is not None):
            self.put(target, self.shifted(self.home))
        elif self.owned():
            custom.ready(target).restore(target, self.binding.kind.pack(self.shifted(self.home)))

    # Its place among the writers.

    def needs_site(self) -> bool:
        # Nothing tells the steps of a container that is not running about each other.
        if not self.binding.direct or (self.handle._slot is not None and not self.handle._enrolled):
            return True
        key = target_key(self.handle)
        engine = self.handle._engine
        if engine._swapping and self.binding.storage.field is None:
            return True
        filed = engine._roster.entries.get(key)
        return (filed is not None and filed is not self.handle) or key in engine._sites

    def join(self, target: Any) -> None:
        """Takes its place as the newest at its site."""
        site = self.site
        if site is None:
            site = self.site = site_for(self, target)
        elif self in site.free:
            del site.free[self]
            if self in site.writers:
                site.writers.remove(self)
        else:
            return
        site.join(self)
        if self.active:
            self.sign_in(site)

    def keep_object(self) -> None:
        Writer.keep_object(self)
        if self.recipe is not None and self.recipe.binding is not None:
            self.recipe.binding = self.recipe.binding.in_place()

    def sign_in(self, site: Site) -> None:
        site.activate(self)
        self.review()

    def leave(self) -> None:
        site, self.site = self.site, None
        if site is not None:
            site.leave(self)

    def enter(self, target: Any, forward: bool, inherited: list[Any] | None) -> None:
        """The playhead has come in."""
        if forward:
            self.shift = None
            if self.captured and self.found is None:
                self.found = self.present(target)
            elif not self.captured:
                self.found = self.capture(target, inherited)
        self.activate(target)

    def activate(self, target: Any) -> None:
        if not self.active:
            self.active = True
            if self.site is None:
                self.review()
            else:
                self.sign_in(self.site)

    def deactivate(self, target: Any, parking: bool) -> None:
        """Stops writing. `target` is None if it can no longer be written."""
        if self.active:
            self.active = self.alone = self.quick = False
            if self.site is not None:
                self.site.deactivate(self)

    def finish(self, target: Any) -> None:
        """The playhead has gone out at the end."""
        if self.restores and self.active:
            self.restore(target)
        self.deactivate(target, False)

    def undo(self, target: Any, show_start: bool) -> None:
        """The playhead has gone back out at the start."""
        if self.active:
            self.shift = None
            self.put(target, self.start if show_start else self.found)
        self.deactivate(target, False)


def _has_life_cycle(cls: type[Property]) -> bool:
    return cls.prepare is not Property.prepare or cls.release is not Property.release
