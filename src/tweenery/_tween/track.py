"""One property of one tween: its ends, its shape between them, and how a value gets written."""

from __future__ import annotations

import math
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.property import Property
from tweenery._access.resolve import accessor_for, typed_accessor
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.schedule import COMPILED
from tweenery._kernel.states import AFTER, BEFORE, CREATED, INCREMENTAL, PLAY, RUNNING
from tweenery._kernel.waiting import running_task
from tweenery._mixing.claim import Channel, Claim, Taking
from tweenery._mixing.mixer import Fold, Layer, Mixer
from tweenery._tween.bounds import Bounds
from tweenery._tween.chain import Chains, Cue
from tweenery._tween.recipe import CURRENT, Recipe, model_for
from tweenery._tween.roles import ADDS, SETS, WOBBLES
from tweenery.ease._curve import Curve
from tweenery.mix._base import needs_integers, whole_form
from tweenery.mix._spaces import Mask, Space
from tweenery.registry._given import given_form, offset_lanes
from tweenery.registry._kinds import kind_of
from tweenery.registry._values import Form, plain_number

# A track shows nothing, its start ahead of its turn, or its motion.
_OFF, _WAITING, _MOVING = range(3)


class Shape:
    """How a track gets from its start to its end, where that is not a line. It never writes."""

    def settled(self, track: Track, current: Form) -> Shape:
        """Sets `track.start` and `track.end`, given what the property holds, or raises.

        It is called at the call, and again when the tween starts. It returns the shape to sample,
        which is a new one if it has worked anything out.
        """
        track.settle_line(current)
        return self

    def sample(self, track: Track, position: float, weight: float) -> Form:
        """The value at `position` seconds into the leg, where the ease gives `weight`."""
        return track.line(weight)

    def fit(self, track: Track, value: Any, start: Any, end: Any) -> None:
        """Has the track choose its value type from these values."""
        track.fit(value, start, end)

    def has_goal(self) -> bool:
        """Whether `retarget` can give it another."""
        return False

    def ends_home(self) -> bool:
        """Whether a leg ends on `track.home`."""
        return False

    def given(self, end: Any) -> Any:
        """What to name in place of the end, when the property refuses it."""
        return end

    def refresh(self, track: Track, target: Any, position: float, weight: float) -> None:
        """Reads whatever is live, before a write."""

    def reset(self) -> None:
        """Forgets what happened in one playback."""

    def double(self) -> Shape:
        """One for a copy of its track."""
        return self


class Track(Claim):
    __slots__ = (
        "_fold",
        "_in_taking",
        "_is_direct",
        "_is_parked",
        "_stage",
        "_written",
        "attribute",
        "captured",
        "cue",
        "end",
        "ends_home",
        "given_up",
        "handle",
        "home",
        "is_line",
        "is_tuned",
        "low",
        "next",
        "position",
        "recipe",
        "returns",
        "role",
        "shape",
        "shift",
        "shows_early",
        "span",
        "start",
        "weight",
    )

    # While it `is_line`, its value is `low + span * weight`.
    low: float
    span: float
    # Where it was last shown.
    position: float
    weight: float

    def _init_track(self, handle: Handle, accessor: Accessor, role: int) -> None:
        self.handle = handle
        self.accessor = accessor
        self.role = role
        self.lost = 0
        # The lost lanes that `kill` took, which it never regains.
        self.given_up: Mask = 0
        if COMPILED:  # The object begins with None, 0 and False.
            return
        self.covers = self.is_moving = self.has_sharers = False
        self.channel = self.key = self.aliases = None
        self.next: Track | None = None
        self.cue: Cue | None = None
        self.recipe: Recipe | None = None
        self.shape: Shape | None = None
        self.start: Form = None
        # For an offset, all of it.
        self.end: Form = None
        # What lies under it. A cover's follows what moves there.
        self.home: Form = None
        # What `by` tweens from outside its container have left under it.
        self.shift: Form = None
        self.captured: bool = False
        # It comes back by itself, or is a `from_`, or shows its start before its turn.
        self.returns: bool = False
        self.ends_home: bool = False
        self.shows_early: bool = False
        # It is a float that nothing else concerns, which the tween itself assigns, by name if the
        # target has it as an attribute.
        self.is_line: bool = False
        self.attribute: Any = None
        # It has an ease of its own, or bounds.
        self.is_tuned: bool = False
        self.position = self.weight = 0.0
        self._stage: int = _OFF
        self._is_direct: bool = False
        # It is taking lanes, or giving way.
        self._in_taking: bool = False
        # It has let go, but the property still holds what it showed.
        self._is_parked: bool = False
        self._fold: Fold | None = None
        self._written: Form = None

    # Its ends.

    def aim_at(self, target: Any, value: Any, end: Any) -> None:
        """Checks a plain end against the property's value."""
        try:
            if type(value) is float and self.accessor.is_number and math.isfinite(value):
                self.end = float(plain_number(end))
            else:
                self.end = self.form_of(end, self.accessor.kind.unpack(value))
        except (TypeError, ValueError) as error:
            raise self.refusal(target, value, end, error) from None

    def follow(self, target: Any, recipe: Recipe) -> None:
        """Checks a recipe against the property, unless that would take a `prepare`."""
        self.recipe = recipe
        self.ends_home = recipe.end is CURRENT and recipe.start is not CURRENT and self.has_goal()
        custom = self.accessor.custom
        if custom is None or not _has_life_cycle(type(custom.original)):
            self._settle(target, recipe, None)

    def capture(self, target: Any) -> None:
        """Fixes its ends from what the property holds."""
        channel = self.channel if self.cue is None else self.cue.chain.channel
        mixer = None if channel is None or self.role != SETS else channel.mixer
        if self.role == SETS and self._has_sharers():
            self.handle._runtime.channels.overlaps.set_offsets_aside(self.claim())
        if self.recipe is not None:
            self._settle(target, self.recipe, mixer)
        else:
            accessor = self.accessor
            value = accessor.get(target)
            try:
                is_float = type(value) is float and accessor.is_number and math.isfinite(value)
                if is_float and mixer is None:
                    self.start = self.home = value
                else:
                    if accessor.lanes is None and kind_of(value) is not accessor.found_kind:
                        self._retype(target, value)
                    self.start = self._beneath(target, value, mixer)
            except (TypeError, ValueError) as error:
                raise self.refusal(target, value, accessor.kind.pack(self.end), error) from None
        self.captured = True

    def _retype(self, target: Any, value: Any) -> None:
        """The property holds another type than it did at the call."""
        old = self.accessor
        self.accessor = accessor_for(target, old.path)
        if self.accessor.needs_fitting:
            self.accessor = self.accessor.fitted(None, value, old.kind.pack(self.end))
        self.end = self.form_of(self.end, self.accessor.kind.unpack(value))

    def _beneath(self, target: Any, value: Any, mixer: Mixer | None) -> Form:
        """What shows, but for offsets. Also sets `home`."""
        if mixer is not None and mixer.keeps_base():
            current = mixer.under(self, target)
            self.home = current if self.covers else mixer.base_of(self, target)
        else:
            current = self.home = self.accessor.kind.unpack(value)
            if mixer is not None and self.accessor.kind.limited:
                current = self._unrounded(current)
        if (self.ends_home or self.shows_early) and mixer is not None and mixer.layers:
            self.home = mixer.home_of(self, target)
        elif self.ends_home and self.shows_early:
            self.home = self._home_under_unplayed(current)
        loan = None if mixer is None else self._loans_under(with_own=True)
        if loan is not None:
            self.home = self.accessor.space.subtract(self.home, loan)
            current = self.accessor.space.subtract(current, loan)
        return current

    def _home_under_unplayed(self, shown: Form) -> Form:
        """An entrance that has yet to be played shows its start, and is no claim."""
        handle: Handle
        for handle in self.handle._runtime.roster.latest_filed(self.address_key()):
            if handle._root()._life == CREATED:
                other: Track
                for other in handle._tracks_at_rest():
                    accessor = other.accessor
                    is_alike = accessor.path == self.accessor.path and other is not self
                    if is_alike and accessor.kind is self.accessor.kind:
                        if accessor.kind.opaque or accessor.kind.limit(other.start) != shown:
                            return shown
                        return other.home
        return shown

    def shows_start_at_rest(self) -> bool:
        return self._is_parked and self.shows_early and self.captured

    def _loans_under(self, with_own: bool) -> Form:
        """What containers will take out of the base again, or None. It rides on top, as a shift."""
        if self.role != SETS or self.covers or self.shows_early:
            return None
        return self._loans(with_own)

    def _loans(self, with_own: bool) -> Form:
        own, accessor, total = self.claim(), self.accessor, None
        if own.channel is not None and own.channel.has_loans and not accessor.kind.opaque:
            for claim in own.channel.claims:
                loan = claim.loan() if with_own or claim is not own else None
                if loan is not None:
                    loan = accessor.narrow(accessor.storage_space.fitted(loan))
                    total = loan if total is None else accessor.space.add(total, loan)
        return total

    def _settle(self, target: Any, recipe: Recipe, mixer: Mixer | None) -> None:
        value = self.accessor.get(target)
        start = value if recipe.start is CURRENT else recipe.start
        end = value if recipe.end is CURRENT else recipe.end
        shape = self.shape
        try:
            if shape is None:
                self.fit(value, start, end)
                self.settle_line(self._beneath(target, value, mixer))
            else:
                shape.fit(self, value, start, end)
                self.shape = shape.settled(self, self._beneath(target, value, mixer))
                if self.end is None and not self.accessor.kind.opaque:
                    raise RuntimeError(f"{type(shape).__name__}.settled() must set track.end")
        except (TypeError, ValueError) as error:
            given = start if end is value else end
            given = given if shape is None else shape.given(given)
            raise self.refusal(target, value, given, error) from None
        if recipe.ease is not None or recipe.bounds is not None:
            self.tune(recipe.ease, recipe.bounds)

    def tune(self, ease: Any, bounds: Any) -> None:
        recipe = self.given()
        recipe.ease, recipe.bounds = ease, bounds
        is_known = bounds is not None and self.accessor.kind is not None
        recipe.limits = Bounds(self.accessor, bounds) if is_known else None
        self.is_tuned = ease is not None or bounds is not None

    def unfitted(self, value: Any) -> Accessor:
        """Its accessor before any interpolator was fitted to it. The property holds `value`."""
        recipe = self.given()
        if recipe.accessor is None:
            is_custom = self.accessor.custom is not None
            recipe.accessor = typed_accessor(self.accessor, value) if is_custom else self.accessor
        unfitted: Accessor = recipe.accessor
        return unfitted

    def fit(self, value: Any, start: Any, end: Any) -> None:
        like = model_for(value, start)
        self.accessor = self.unfitted(value).fitted(self.given().mix, like, end)

    def given(self) -> Recipe:
        """Its recipe, which one with a plain end gets only when asked."""
        if self.recipe is None:
            self.recipe = Recipe(CURRENT, self.accessor.kind.pack(self.end), None)
        return self.recipe

    def settle_line(self, current: Form) -> None:
        recipe = self.given()
        if self.role != SETS:
            self.end = self.offset_of(recipe.end)
            return
        if recipe.adds:
            pinned = recipe.start is not CURRENT
            start = whole_form(self.accessor.kind, recipe.start, current) if pinned else current
            self.start = self.adjusted(start, recipe.start_adjustment)
            self.end = self.end_for(recipe.end)
            return
        start = current if recipe.start is CURRENT else self.form_of(recipe.start, current)
        end = self.home if self.ends_home else current
        if recipe.end is not CURRENT:
            end = self.form_of(recipe.end, current)
        self.start = self.adjusted(start, recipe.start_adjustment)
        self.end = self.adjusted(end, recipe.end_adjustment)

    def form_of(self, given: Any, current: Form) -> Form:
        """The form of a value that the caller gave. What it leaves out is as in `current`."""
        accessor = self.accessor
        kind = accessor.kind
        form = given_form(kind, given, current)
        if kind.scalar or kind.opaque or (len(form) == kind.size and accessor.used < 0):
            return form
        # The lanes that no end names, such as an alpha, are left to other writers.
        recipe = self.recipe
        both_given = recipe is not None and recipe.start is not CURRENT and given is recipe.end
        short = len(form) < kind.size and not (both_given and accessor.used < 0)
        self.accessor = accessor.variant(accessor.mix, kind, len(form) if short else -1)
        return form + current[len(form) :]

    def offset_of(self, given: Any) -> Form:
        accessor = self.accessor
        if accessor.kind.opaque:
            raise TypeError("an offset needs a value that is made of numbers")
        if given is CURRENT:
            raise TypeError("CURRENT is a start or an end, not an offset")
        if (
            self.role != SETS
            and accessor.lanes is not None
            and not accessor.storage_space.has_lanes
        ):
            raise TypeError("a quaternion's offset is a whole rotation, not one of its lanes")
        form = self.adjusted(offset_lanes(accessor.kind, given, 0), self.given().end_adjustment)
        return accessor.space.as_offset(form)

    def end_for(self, given: Any) -> Form:
        """Its end, had the call been given this."""
        recipe = self.recipe
        if self.role != SETS:
            return self.offset_of(given)
        if recipe is not None and recipe.adds:
            return self.accessor.space.add(self.start, self.offset_of(given))
        form = whole_form(self.accessor.kind, given, self.end)
        return form if recipe is None else self.adjusted(form, recipe.end_adjustment)

    def adjusted(self, form: Form, adjustment: Any) -> Form:
        if adjustment is None:
            return form
        return self.accessor.space.adjusted(form, adjustment[0], adjustment[1])

    def refusal(self, target: Any, value: Any, given: Any, error: Exception) -> Exception:
        message = (
            f"cannot tween {brief(self.accessor.path)} of {type(target).__name__}"
            f" from {type(value).__name__} to {type(given).__name__}: {error}"
        )
        return TypeError(message) if isinstance(error, TypeError) else ValueError(message)

    def is_pinned(self) -> bool:
        recipe = self.recipe
        return recipe is not None and (
            recipe.start is not CURRENT or recipe.start_adjustment is not None
        )

    def is_wobble(self) -> bool:
        return self.role == WOBBLES

    def has_goal(self) -> bool:
        return self.shape is None or self.shape.has_goal()

    def read_options(self) -> None:
        """Works out whether it borrows its property, after any change of its tween or its tree."""
        if self.role != SETS:
            return
        handle = self.handle
        timing = handle._timing
        is_in_yoyo = handle._slot is not None and handle._container_returns()
        if timing.returns():
            self.returns = handle._settings.restores or not self.is_pinned()
        elif self.shape is not None and timing.loop_type != INCREMENTAL and self.shape.ends_home():
            self.returns = handle._settings.restores or not (is_in_yoyo and self.is_pinned())
        else:
            self.returns = handle._settings.restores
        self.covers = self.returns or is_in_yoyo
        if self.cue is None and handle._settings.shows_start:
            self.shows_early = True

    def reread_options(self, target: Any) -> None:
        """As `read_options`, for a track that may be on show."""
        covered = self.covers
        if not self._stage or target is None:
            self.read_options()
            if self.covers and not covered and self.captured and self.cue is None:
                self._is_parked = self._is_parked or self.handle._phase != BEFORE
            return
        self.read_options()
        if self.role != SETS or self.covers != covered:
            stage, covers, self.covers = self._stage, self.covers, covered
            self._suspend(target, parking=True)
            self.covers = covers
            self._show_as(target, stage)
        self.review()

    def set_out_again(self) -> None:
        """Has it read its start anew, and add its offset once more."""
        self._fold = None
        self._is_parked = self.shows_early = False
        recipe = self.recipe
        if self.role == SETS:
            self.captured = self.ends_home = False
            if recipe is not None:
                if recipe.end is CURRENT:
                    recipe.end, recipe.end_adjustment = self.accessor.kind.pack(self.end), None
                recipe.start, recipe.start_adjustment = CURRENT, None
            self.read_options()

    # Its values.

    def space(self) -> Space:
        return self.accessor.space if self.role == SETS else self.accessor.space.for_offsets()

    def laps(self) -> int:
        """How many incremental legs a weight includes."""
        return self.handle._timing.laps(self.handle._leg)

    def origin(self) -> Form:
        """Where a leg starts. Once what borrows has turned, that is its home."""
        if not self.covers or self.home is self.start or self.is_pinned():
            return self.start
        handle = self.handle
        if handle._leg > 0 and handle._timing.returns():
            return self.home
        slot = handle._slot if self.cue is not None and self.cue.leads_home else None
        while slot is not None and not (slot.parent._leg > 0 and slot.parent._timing.returns()):
            slot = slot.parent._slot
        return self.start if slot is None else self.home

    def line(self, weight: float) -> Form:
        """The value at a weight, on the straight way from start to end."""
        accessor = self.accessor
        if self.role != SETS:
            return self.end if weight == 1.0 else accessor.space.scale(self.end, weight)
        start = self.origin() if self.covers else self.start
        return accessor.mix.between(accessor.kind, start, self.end, weight)

    def sample(self, position: float, weight: float) -> Form:
        shape = self.shape
        form = self.line(weight) if shape is None else shape.sample(self, position, weight)
        if self.is_tuned and self.role == SETS and self.given().limits is not None:
            return self.given().limits.limit(form)
        return form

    def eased(self, position: float, weight: float) -> float:
        """Its own weight, where its tween has `weight`."""
        duration = self.handle._timing.duration
        if not self.is_tuned or self.given().ease is None or not 0.0 < position < duration:
            return weight
        ease: Curve = self.given().ease
        return ease.at(position / duration) + self.laps()

    def has_bounds(self) -> bool:
        return self.is_tuned and self.given().limits is not None

    def bounded(self, mixer: Mixer, stored: Form) -> Form:
        form = self.given().limits.limit(mixer.part(stored, self))
        return mixer.merged(stored, self, form, self.owned())

    def displacement(self) -> Form:
        """All that `by` tweens have left under it, or None."""
        cue = self.cue
        inner = None if cue is None or not cue.begun else cue.chain.shift_for(cue)
        if inner is None or self.shift is None:
            return self.shift if inner is None else inner
        return self.accessor.space.add(inner, self.shift)

    def shifted(self, form: Form) -> Form:
        if self.shift is None and self.cue is None:
            return form
        shift = self.displacement()
        return form if shift is None else self.accessor.space.add(form, shift)

    def form(self) -> Form:
        waits = self._stage == _WAITING
        form = self.shifted(self.start if waits else self.sample(self.position, self.weight))
        return self.given().limits.limit(form) if not waits and self.has_bounds() else form

    def present(self, target: Any) -> Form:
        """What shows, but for offsets."""
        channel = self.claim().channel
        if channel is None or not channel.mixer.keeps_base():
            return self.accessor.read(target)
        return self.form() if self.covers and self._stage else channel.mixer.under(self, target)

    # Writing.

    def show(self, target: Any, position: float, weight: float) -> None:
        if self.is_tuned:
            weight = self.eased(position, weight)
        self.position = position
        self.weight = weight
        if self._stage != _MOVING:
            return
        if self.shape is not None:
            self.shape.refresh(self, target, position, weight)
        if self._is_direct:
            shape = self.shape
            is_shifted = self.shift is not None or self.cue is not None
            if shape is None and not (is_shifted or self.covers):
                self.accessor.write_between(target, self.start, self.end, weight)
                return
            form = self.line(weight) if shape is None else shape.sample(self, position, weight)
            self.accessor.write(target, self.shifted(form) if is_shifted else form)
        elif self._stage == _MOVING:
            self._write(target)

    def _write(self, target: Any) -> None:
        if self.accessor.notice is not None:
            self.accessor.notice(self)
        channel = self.channel if self.cue is None else self.cue.chain.channel
        if channel is None or not (self.covers or self.role != SETS):
            self.write_base(target, self.form(), self.owned())
        elif self.covers:
            channel.mixer.show(self, target)
            self.tell_sharers(self.owned())
            channel.mixer.keep_anchors(self)
        else:
            form = self.sample(self.position, self.weight)
            if self._stage:  # A user's interpolator may have ended the tween.
                channel.mixer.show_offset(self, target, form)

    def show_lanes(self, target: Any, position: float, weight: float, mask: Mask) -> None:
        """Shows some lanes at another place than the rest."""
        if self.shape is not None:
            self.shape.refresh(self, target, position, weight)
        channel = self.claim().channel
        form = self.sample(position, weight)
        if self.role == SETS:
            form = self.shifted(self.home if self.returns else form)
            self.lose(mask, stays_on_show=False)
            self.write_base(target, form, mask)
        elif channel is not None and self._stage:
            channel.mixer.show_offset(self, target, self._merged(self._own_amount(), form, mask))

    def put_back(self, target: Any, mask: Mask) -> None:
        """Takes back what it, or its container, has done to these lanes, and leaves them."""
        owned = mask & self.owned()
        if self._fold is not None and self.cue is not None and owned == self.accessor.mask:
            if self.cue.chain.is_untouched():
                self._add_offset(target)  # What it has shifted must shift back.
        channel, was_on_show = self.claim().channel, self._stage != _OFF
        if self.role != SETS and was_on_show and channel is not None:
            zero = self.accessor.space.zero
            channel.mixer.show_offset(self, target, self._merged(self._own_amount(), zero, owned))
        elif was_on_show and self.cue is None and not (self.covers and channel is not None):
            self.write_base(target, self.shifted(self.home), owned)
        if self.covers and owned == self.owned():
            self._hide(target, uncover=channel is not None)
        self.lose(owned, stays_on_show=False)
        if self.cue is not None:
            self.cue.chain.put_back(target, mask & self.accessor.mask)
        elif self.covers:
            self.show_again()

    def _own_amount(self) -> Form:
        return self.accessor.narrow(self.amount)

    def put_by(self, target: Any) -> None:
        """Takes it off show until its turn comes."""
        if self._stage:
            self._suspend(target, parking=False)
        self.captured = self.shows_early

    def show_again(self) -> None:
        target = self.subject()
        if self._stage and target is not None:
            self._write(target)

    def write_base(self, target: Any, form: Form, mask: Mask) -> None:
        accessor = self.accessor
        channel = self.claim().channel
        if channel is not None:
            mask = channel.mixer.uncovered(self, mask)
        if not mask:
            return
        if accessor.notice is not None:
            accessor.notice(self)
        if channel is not None and channel.mixer.keeps_base():
            channel.mixer.set_base(self, target, form, mask)
        else:
            if mask != accessor.full_mask and not accessor.kind.opaque:
                form = self._merged(accessor.read(target), form, mask)
            if accessor.skip_unchanged and accessor.kind.limited:
                self._written = accessor.write_if_changed(target, form, self._written)
            else:
                accessor.write(target, form)
        self.tell_sharers(mask)
        if channel is not None:
            channel.mixer.keep_anchors(self)

    def tell_sharers(self, written: Mask) -> None:
        if self._has_sharers():
            self.handle._runtime.channels.overlaps.put_offsets_back(self.claim(), written)

    def _has_sharers(self) -> bool:
        return self.has_sharers if self.cue is None else self.cue.chain.has_sharers

    def _merged(self, form: Form, other: Form, mask: Mask) -> Form:
        """`mask` names lanes of the storage."""
        lanes = self.accessor.lanes
        if lanes is not None:
            mask = sum([1 << index for index in range(len(lanes)) if mask >> lanes[index] & 1])
        return self.accessor.space.merge(form, other, mask)

    def go_direct(self, alone: bool) -> None:
        accessor = self.accessor
        is_bare = not (self.lost or self.is_tuned) and accessor.writes_blind
        self._is_direct = alone and self.is_moving and is_bare and not self._has_sharers()
        self.is_line, self.attribute = False, None
        if self._is_direct and accessor.is_number and self.shape is None:
            start = self.start
            if self.covers and start != self.home and not self.is_pinned():
                return
            if self.shift is not None or (self.cue is not None and self.displacement() is not None):
                return
            if type(start) is float or not needs_integers(start, self.end):
                self.is_line, self.attribute = True, accessor.attribute
                self.low = start
                high: float = self.end
                self.span = high - self.low

    def review(self) -> None:
        """Its ends, its lanes or its shape have changed."""
        channel = self.claim().channel
        if self._stage and self.role == SETS:
            if channel is None:
                self.go_direct(True)
            else:
                channel.mixer.review()

    # As a layer and a claim.

    def claim(self) -> Claim:
        if self.cue is None:
            return self
        return self.cue.chain

    def subject(self) -> Any:
        return self.handle._subject()

    def address_key(self) -> Any:
        return self.handle._target_key()

    def root(self) -> Any:
        return self.handle

    def age(self) -> int:
        return self.handle._age

    def rank(self) -> tuple[Any, ...]:
        cue = self.cue
        if cue is None:
            return (self.handle._age, ())
        if self._stage == _WAITING or self.handle._phase == BEFORE:
            return (cue.chain.age(), (-1.0, self.handle.id))
        step = cue.step  # One that is coming in has yet to note when it began.
        return (cue.chain.age(), cue.begun if self._stage else step._order_at(step._timing.delay))

    def is_halted(self) -> bool:
        root = self.handle._root()
        return self.cue is None and (root._life != RUNNING or root._clock.frozen or not root._rate)

    def resets_base(self) -> bool:
        return bool(self.handle._settings.other("outside", None) == "set")

    def is_on_show(self) -> bool:
        return self._stage != _OFF

    def held_lanes(self) -> Mask:
        return self.owned() if self._stage and self.role == SETS and not self.covers else 0

    def waits_on_show(self) -> bool:
        return self.shows_early

    def tracks_on_show(self) -> list[Any]:
        return [self] if self._stage else []

    def contest(self) -> None:
        self.handle._runtime.scheduler.contest(self.handle)

    def refile(self, target: Any, needs_channel: bool) -> None:
        channels, stage = self.handle._runtime.channels, self._stage
        self._stage = _OFF
        channels.file(self, target, self.address_key())
        if needs_channel:
            channels.channel_of(self)
        self._stage = stage

    def is_offset(self) -> bool:
        return self.role != SETS

    def enter_channel(self, channel: Channel) -> None:
        self.channel = channel
        if self._stage:
            channel.mixer.adopt(self, self.subject(), self.shifted(self.home))

    def keep_object(self) -> None:
        self.accessor = self.accessor.in_place()
        if self.recipe is not None and self.recipe.accessor is not None:
            self.recipe.accessor = self.recipe.accessor.in_place()

    def over(self, mixer: Mixer, below: Form) -> Form:
        self._rest_on(mixer.part(below, self))
        return mixer.merged(below, self, self.form(), self.owned())

    def _rest_on(self, form: Form) -> None:
        shift = self.displacement()
        self.home = form if shift is None else self.accessor.space.subtract(form, shift)
        self.is_line = False  # Its way back may no longer be its way out.

    def promise(self) -> Form:
        if self._stage == _WAITING and not (self.covers or self.ends_home):
            return self.shifted(self.home)
        if self.covers or not (self.ends_home or self.handle._timing.returns()):
            return None
        return self.shifted(self.start if self.handle._timing.returns() else self.end)

    def shift_by(self, offset: Form, source: Layer) -> None:
        accessor = self.accessor
        cue = self.cue
        is_sibling = cue is not None and source in cue.chain._on_show
        if is_sibling or not accessor.space.takes_offsets or source.is_cut_off_from_home():
            return
        own = accessor.narrow(accessor.storage_space.fitted(offset))
        if not (self._in_taking and self.ends_home):
            self.shift = own if self.shift is None else accessor.space.add(self.shift, own)
        else:  # A `from_` keeps its start, and ends where it cut the `by` off.
            self.end = accessor.space.add(self.end, own)
            self.home = accessor.space.add(self.home, own)

    def loan(self) -> Form:
        return None if self._fold is None or self.cue is None else self._fold.moved

    def takes_itself_back(self) -> bool:
        handle = self.handle
        returns = handle._settings.restores or handle._timing.returns()
        return returns or self.role == WOBBLES or handle._container_returns()

    def is_cut_off_from_home(self) -> bool:
        return self._in_taking and self.takes_itself_back()

    # The newest wins.

    def take(self, taking: Taking | None) -> Taking | None:
        """Takes its lanes from its rivals. `taking` is made if it is None and is needed."""
        claim = self.claim()
        channels = self.handle._runtime.channels
        if self.role == SETS and channels.has_rivals(claim) and self.owned():
            if taking is None:
                taking = Taking.__new__(Taking)
                taking._init_taking(self.handle._root()._made_by)
            taking.borrows = self.covers
            from_newer = claim is not self and self.handle._phase != BEFORE
            self._in_taking = True
            try:
                channels.take(claim, self.owned(), from_newer, taking)
            finally:
                self._in_taking = False
        return taking

    def neighbours(self) -> list[Any]:
        """The other tracks that are moving in its storage."""
        claim = self.claim()
        layers: list[Any] = [] if claim.channel is None else claim.channel.mixer.on_show()
        if claim.has_sharers:
            for sharer in self.handle._runtime.channels.overlaps.sharers_of(claim):
                layers += sharer.tracks_on_show()
        found = []
        layer: Layer
        for layer in layers:
            if layer.is_moving and layer is not self:
                found.append(layer)
        return found

    def give_way(self, taking: Taking, mask: Mask, is_older: bool) -> None:
        if self.role != WOBBLES and self.owned() & mask:
            if is_older if self.covers else not taking.borrows:
                if self.accessor.kind is not None and self.accessor.kind.limited:
                    self._leave_unrounded()
                self._in_taking = True
                try:
                    self.lose(mask, stays_on_show=not taking.borrows)
                finally:
                    self._in_taking = False
                taking.losers.append(self.handle)

    def _leave_unrounded(self) -> None:
        """So that a tween of an integer that is made anew in every frame gets somewhere."""
        channel = self.claim().channel
        if channel is not None and self._stage == _MOVING and self.role == SETS:
            if not self.covers and not self.lost:
                channel.unrounded = (self.accessor, self.form())

    def _unrounded(self, shown: Form) -> Form:
        channel, kind = self.claim().channel, self.accessor.kind
        if channel is None or channel.unrounded is None:
            return shown
        theirs, form = channel.unrounded
        if theirs.kind is not kind or theirs.path != self.accessor.path:
            return shown
        for lane, held in zip(kind.lanes_of(form), kind.lanes_of(shown), strict=True):
            if abs(lane - held) > 0.5:
                return shown
        return form

    def lose(self, mask: Mask, stays_on_show: bool) -> None:
        if self.role != SETS and not self.accessor.space.has_lanes:
            mask = -1
        mask &= self.owned()
        channel = self.claim().channel
        target = self.subject() if self._stage else None
        if self.role != SETS and mask == self.owned():
            self._drop_offset(target, self.role == ADDS)
        elif channel is not None and target is not None:
            if self.role == ADDS:
                self._leave_offset(channel.mixer, target, mask)
            elif self.covers and stays_on_show:
                channel.mixer.commit(self, target, mask)
        self.lost |= mask
        if self.role == SETS and not self.owned():
            self._hide(None, uncover=False)
        elif self.role == WOBBLES:
            self.show_again()
        else:
            self.review()

    def freed_lanes(self) -> Mask:
        """Those that it lost to tweens that have ended since."""
        if self.cue is not None or self.role != SETS or self.key is None:
            return 0
        return self.lost & ~self.given_up & ~self.lanes_of_rivals()

    def lanes_of_rivals(self) -> Mask:
        lanes = 0
        if self.channel is not None:
            for claim in self.channel.claims:
                other: Track
                for other in () if claim is self else claim.tracks():
                    if other.role == SETS and not other.handle._is_standing():
                        lanes |= other.owned()
        return lanes

    def take_back(self, target: Any, form: Form, slopes: list[float]) -> Form:
        """Regains its freed lanes. Gives `form` with those as they are, and stills their slopes."""
        freed = self.freed_lanes()
        if not freed:
            return form
        present, shift = self.present(target), self.displacement()
        present = present if shift is None else self.accessor.space.subtract(present, shift)
        for index in range(len(slopes)):
            if freed >> self.accessor.lane_at(index) & 1:
                slopes[index] = 0.0
        self.lost &= ~freed
        if not self._stage:
            self._show_as(target, _MOVING)
        self.review()
        return self._merged(form, present, freed)

    def regain(self) -> None:
        self.lost = self.given_up

    def unwind(self) -> None:
        """A step that began where a rival had left its property reads its start anew."""
        if self.cue is not None and self.cue.was_displaced and not self.shows_early:
            self.captured = self.cue.was_displaced = False

    # Its life.

    def link(self, chains: Chains, target: Any) -> None:
        """Makes it a step's. A start is shown early only if no earlier step moves the property."""
        chain = chains.chain_for(self.accessor, self.address_key())
        self.cue = chain.link(self, self.handle)
        self.read_options()
        if self.shows_early and self.captured:
            chain.note_found(self, self.home)
        if self.role != WOBBLES:
            for later_cue, earlier_cue in chains.precede(self.cue):
                later: Track = _track_of(later_cue)
                if later.shows_early:
                    later._give_place(target, _track_of(earlier_cue))

    def retract(self, target: Any) -> None:
        """Takes back the start that it has shown early."""
        if not (self.covers and self._stage):
            self.write_base(target, self.home, self.owned())
        self._hide(target, uncover=True)
        self._show_waiting()

    def _show_waiting(self) -> None:
        channel = self.claim().channel
        if channel is not None:
            channel.mixer.show_waiting(self.owned())

    def _give_place(self, target: Any, earlier: Track) -> None:
        cue = self.cue
        was_shown = self._stage == _WAITING or self._is_parked
        self.shows_early = self._is_parked = False
        if cue is None or not was_shown or target is None:
            return
        was_joined = cue.chain.channel is not None
        cue.chain.join(target)
        try:
            self.retract(target)
            if earlier._stage:
                earlier.show_again()
            elif earlier._is_parked and earlier.shows_early:
                earlier.write_base(target, earlier.start, earlier.owned())
        finally:
            if not was_joined:
                cue.chain.leave(target, parking=True)

    def hold(self, target: Any) -> None:
        """Takes its place among the claims, and shows what its tween's playhead asks for."""
        handle = self.handle
        if self.cue is not None:
            self.cue.chain.join(target)
        elif self.key is None:
            handle._runtime.channels.file(self, target, self.address_key())
        if handle._phase != BEFORE:
            if handle._phase != AFTER and not self._stage:
                self.enter(target, forward=False, takes=False, taking=None)
        elif self.shows_early and not self._stage and self._may_wait():
            is_shown = self._is_parked
            if self.cue is not None:
                self.cue.chain.begin()
            if not self.captured:
                if handle._runtime.lag > 0.0 and running_task() is not None:
                    handle._approach(PLAY)  # A script dates it from an instant of the last frame.
                self.capture(target)
            if self.cue is not None:
                self.cue.chain.note_found(self, self.home)
            self._show_as(target, _WAITING)
            if not is_shown:
                self.show_again()
        elif not self.captured and (
            handle._settings.shows_start or handle._settings.captures_early
        ):
            self.capture(target)

    def _may_wait(self) -> bool:
        """A start is shown early only before the first leg of each container inside the root."""
        slot = self.handle._slot
        while slot is not None and slot.parent._slot is not None:
            if slot.parent._leg:
                return False
            slot = slot.parent._slot
        return True

    def let_go(self, target: Any, parking: bool) -> None:
        """`target` is None if it can no longer be written."""
        try:
            if self._is_parked and self.role == WOBBLES and not parking and target is not None:
                self.hold(target)  # A seek left its offset on show, and that must not stay.
            if self._stage:
                self._suspend(target, parking)
        finally:
            if self.key is not None:
                self.handle._runtime.channels.unfile(self)
            elif self.cue is not None and not self.handle._root()._holding:
                self.cue.chain.leave(target, parking)

    def _suspend(self, target: Any, parking: bool) -> None:
        channel = self.claim().channel
        try:
            if self.role != SETS:
                self._drop_offset(target, parking or self.role == ADDS)
            elif self.covers and channel is not None and target is not None:
                self._rest_on(channel.mixer.base_of(self, target))
                channel.mixer.commit(self, target, self.owned())
        finally:
            self._is_parked = parking or self._stage == _WAITING
            self._hide(None, uncover=False)

    def enter(
        self, target: Any, forward: bool, takes: bool, taking: Taking | None
    ) -> Taking | None:
        """The playhead has come in. If it `takes`, its rivals give way."""
        cue = self.cue
        if cue is not None:
            cue.chain.join(target)
            cue.chain.begin()
            self.lost = self.given_up | (0 if self.role == WOBBLES else cue.chain.lost_for(self))
        sets_out = forward and not self._stage
        if sets_out:
            self.shift = None
        if forward and self.shape is not None:
            self.shape.reset()
        # A setter starts from what its rivals leave. What returns needs them still in place.
        takes_first = takes and not (self.covers or self.ends_home)
        if takes_first:
            taking = self.take(taking)
        if sets_out:
            self.shift = self._loans_under(with_own=False)
        if not self.captured:
            self.capture(target)
            if cue is not None:
                cue.was_displaced = bool(self.lost)
        elif self.covers and self.channel is None and cue is None:
            if not (self._stage or self._is_parked):
                self._rest_on(self.accessor.read(target))
        if cue is not None:
            if self.role != WOBBLES and cue.chain.has_yet_to_find(self):
                mixer = cue.chain.join(target).mixer
                cue.chain.note_found(
                    self, self.home if self.role == SETS else mixer.base_of(self, target)
                )
            cue.chain.note_begun(
                cue, target, self.role == SETS, not self.covers or self.is_pinned()
            )
        self._show_as(target, _MOVING)
        if cue is not None:
            cue.chain.undo_end(cue, target)
        if takes and not takes_first:
            taking = self.take(taking)
        channel = self.claim().channel if takes else None
        if channel is not None:
            channel.unrounded = None
        return taking

    def come_on_show(self, target: Any) -> None:
        self._show_as(target, _MOVING)

    def _show_as(self, target: Any, stage: int) -> None:
        was_parked, self._is_parked = self._is_parked, False
        if self.lost and not self.owned():
            return
        if self.role != SETS:
            self._add_offset(target)
            return
        was_on_show = self._stage != _OFF
        self.is_moving = stage == _MOVING
        channel = self.channel if self.cue is None else self.cue.chain.channel
        self._stage = stage
        if channel is None:
            self.go_direct(True)
        elif was_on_show:
            channel.mixer.reorder(self)
        else:
            if self.cue is not None:
                self.cue.chain.note_show(self, True)
            if was_parked:
                channel.mixer.adopt(self, target, self.shifted(self.home))
            else:
                channel.mixer.add(self, target)

    def _hide(self, target: Any, uncover: bool) -> None:
        if self._stage:
            self._stage = _OFF
            self.is_moving = self._is_direct = self.is_line = False
            self.attribute = None
            channel = self.channel
            if self.cue is not None:
                self.cue.chain.note_show(self, False)
                channel = self.cue.chain.channel
            if channel is not None and self.role == SETS:
                channel.mixer.remove(self, target, uncover)
                if uncover and self.covers and target is not None:
                    self.tell_sharers(self.owned())
            elif channel is not None:
                channel.mixer.remove_offset(self)
            elif uncover and self.covers:
                self.write_base(target, self.shifted(self.home), self.owned())

    def finish(self, target: Any) -> None:
        """The playhead has gone out at the end."""
        cue = self.cue
        restores = self.handle._settings.restores
        was_on_show = self._stage != _OFF
        if cue is not None and cue.ended is None and cue.begun:
            cue.chain.note_end(cue, self.handle._tick_at(self.handle._timing.total))
        if self.role != SETS:
            self._drop_offset(target, self.role == ADDS and not restores)
            if cue is not None and was_on_show and self._fold and self.handle._container_returns():
                cue.chain.lend_offset(cue)
        elif self.returns:
            self._return(target, restores)
            return
        elif cue is not None and self.covers and was_on_show:
            is_latest = cue.chain.add_lent(cue, target)
            self._hide(target, uncover=not is_latest)
        self._hide(None, uncover=False)
        custom = self.accessor.custom
        if self.role != SETS and was_on_show and restores and custom is not None:
            if self._is_last_writer():
                custom.ready(target).restore(target, custom.get(target))
        elif self.role == SETS and cue is not None and was_on_show and not self.covers:
            cue.chain.add_setter(cue, target)
        if cue is not None and was_on_show and self.handle._runtime.reduced:
            cue.chain.restore_order(cue, target)

    def _return(self, target: Any, restores: bool) -> None:
        custom = self.accessor.custom
        if custom is not None and restores and self._stage and self._is_last_writer():
            self._hide(None, uncover=False)
            custom.ready(target).restore(target, self.accessor.kind.pack(self.shifted(self.home)))
        else:  # Alone, a yoyo's last write has put it home already.
            self._hide(target, uncover=restores or self.claim().channel is not None)

    def _is_last_writer(self) -> bool:
        channel = self.claim().channel
        return channel is None or channel.mixer.on_show() in ([], [self])

    def rewind(self, target: Any, rest: Any) -> None:
        """The playhead has gone back out at the start. A pinned start stays from `rest` on."""
        if self.role != SETS:
            self._drop_offset(target, False)
            if self.handle._runtime.reduced:  # It may have begun ahead of a step that waits.
                self._show_waiting()
            return
        if not self._stage:
            return
        if self.shows_early and self._may_wait():
            self.shift = None
            self._show_as(target, _WAITING)
            self.show_again()
            return
        self._hide(target, uncover=True)
        self.shift = None
        if rest is not None and self.is_pinned() and not self.returns:
            loan = self._loans(with_own=True)
            start = self.start if loan is None else self.accessor.space.add(self.start, loan)
            self.write_base(target, start, self.owned())
            if self.cue is not None and math.isfinite(rest):
                self.position = self.weight = 0.0
                self.cue.chain.note_end(self.cue, rest)
                self.cue.chain.add_setter(self.cue, target)
                if self.handle._runtime.reduced:
                    self.cue.chain.restore_order(self.cue, target)
        elif self.cue is not None and not self.covers:
            self.cue.chain.settle(self, target)
        elif not self.covers:
            self.write_base(target, self.home, self.owned())
        self._show_waiting()

    def double(self, handle: Handle, accessor: Accessor) -> Track:
        """A copy at its start, with no live values, whose property is behind `accessor`."""
        double = Track.__new__(Track)
        double._init_track(handle, accessor, self.role)
        double.start, double.end, double.home = self.start, self.end, self.home
        double.captured, double.ends_home = self.captured, self.ends_home
        double.shows_early, double.is_tuned = self.shows_early, self.is_tuned
        double.shape = None if self.shape is None else self.shape.double()
        if self.recipe is not None:
            double.recipe = self.recipe.through(accessor)
        return double

    def release(self) -> None:
        """Frees what a Property has prepared."""
        if self.accessor.custom is not None:
            self.handle._runtime.call(self.accessor.custom.release, (), 0)

    def forget(self) -> None:
        cue, self.cue = self.cue, None
        if cue is not None and cue in cue.chain._cues:
            self.cue = cue if cue.opened else None  # Its chain may still write through it.
            cue.chain.unlink(cue)

    def leave_chain(self) -> None:
        self.cue = None

    # Offsets.

    def _add_offset(self, target: Any) -> None:
        if self._stage:
            return
        channels = self.handle._runtime.channels
        mixer = channels.channel_of(self.claim()).mixer
        remainder = None
        if self.accessor.storage_kind.limited and not mixer.offsets:
            remainder = channels.remainders.take(
                self.accessor, self.address_key(), target, self._group_name()
            )
        mixer.add_offset(self, target, remainder)
        self._stage, self.is_moving = _MOVING, True
        cue, fold = self.cue, self._fold
        if cue is not None:
            cue.chain.note_show(self, True)
        if fold is not None:
            self._fold = None
            if cue is not None:
                cue.chain.take_offset_back(cue, fold.moved)
            self._shift_sharers(mixer.unfold(self, fold))

    def _group_name(self) -> str | None:
        group = self.handle._root()._clock.group
        return None if group is None else group.name

    def _leave_offset(self, mixer: Mixer, target: Any, mask: Mask) -> Fold:
        fold = mixer.fold(self, target, mask)
        if self.cue is not None:
            self.cue.chain.leave_offset(self.cue, fold.moved)
        if target is not None:
            self._shift_sharers(fold.moved)
        return fold

    def _shift_sharers(self, moved: Form) -> None:
        claim = self.claim()
        if claim.has_sharers and claim.channel is not None:
            self.handle._runtime.channels.overlaps.shift_sharers(claim, claim.channel, moved, self)

    def _drop_offset(self, target: Any, stays: bool) -> None:
        channel = self.claim().channel
        if not self._stage or channel is None:
            return
        mixer = channel.mixer
        if stays:
            self._fold = self._leave_offset(mixer, target, -1)
        elif target is not None and self.amount != self.accessor.storage_space.zero:
            mixer.show_offset(self, target, self.accessor.space.zero)
        if target is not None and self.accessor.storage_kind.limited and mixer.is_only_offset(self):
            self.handle._runtime.channels.remainders.keep(
                self.accessor, self.address_key(), target, mixer.remainder(), self._group_name()
            )
        self._hide(None, uncover=False)


def described(target: Any, tracks: list[Any]) -> str:
    paths = [str(track.accessor.path) for track in tracks]
    return f"{type(target).__name__}({', '.join(paths)})" if paths else ""


def _track_of(cue: Cue) -> Track:
    track: Any = cue.track
    checked: Track = track
    return checked


def _has_life_cycle(cls: type[Property]) -> bool:
    return cls.prepare is not Property.prepare or cls.release is not Property.release
