"""An animator's states, fitted to its target: a track for each property, and samplers for those."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._access.lent import LENT
from tweenery._access.resolve import typed_accessor
from tweenery._clips.playing import duration_of, protect_frame
from tweenery._clips.reel import Reel
from tweenery._clips.sampler import (
    BLENDED,
    Moment,
    Sampler,
    accessor_taking,
    are_colors,
    is_verbatim,
    new_sampler,
)
from tweenery._errors import brief
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import Settings
from tweenery._kernel.states import YOYO
from tweenery._kernel.timing import Timing, timing_of
from tweenery._mixing.mixer import converted
from tweenery._motion.keys import Keys
from tweenery._tween.per_property import mixes_of
from tweenery._tween.roles import NOTHING
from tweenery._tween.standing import StandingTrack
from tweenery.mix import color
from tweenery.mix._spaces import Mask
from tweenery.registry._values import Form

# Many hosts store a float in 32 bits.
_SINGLE_PRECISION = 2.0**-23


class AnimatedTrack(StandingTrack):
    """One property of an animator."""

    __slots__ = ("_written_lanes", "blends", "index", "is_fresh", "is_left", "unread", "voices")

    def _init_animated(self, handle: Handle, accessor: Accessor, index: int, blends: bool) -> None:
        self._init_standing(handle, accessor)
        self.index = index
        self.blends = blends
        # How many voices have it.
        self.voices: int = 0
        # What it found, and the lanes of that which it has yet to see uncovered.
        self.home = NOTHING
        self.unread: Mask = 0
        # A kill has left it in a pose, from which it has yet to come home.
        self.is_left: bool = False
        # Whether the property is known to hold what it last gave.
        self.is_fresh: bool = False
        # Those that were open at its last write among rivals.
        self._written_lanes: Mask = None

    def take_up(self, target: Any) -> None:
        self.is_fresh = self.is_left = False
        if not self.is_as_left(target):
            self.home, self.unread, self.shift = NOTHING, -1, None
        self.come_on_show(target)

    def is_as_left(self, target: Any) -> bool:
        """Whether the property still holds what it last gave, which need not be its home."""
        if self.shown is NOTHING:
            return False
        kind, form = self.accessor.kind, self.beneath(target)
        if kind.opaque:
            return form is self.shown
        held = kind.lanes_of(kind.limit(form))
        given = kind.lanes_of(kind.limit(self.shifted(self.shown)))
        for lane in range(len(held)):
            if held[lane] != given[lane]:
                is_near = abs(held[lane] - given[lane]) <= abs(given[lane]) * _SINGLE_PRECISION
                if not is_near or kind.integer[lane]:
                    return False
        return True

    def read_base(self, target: Any) -> None:
        """A tween that is under way decides where the property rests."""
        found = self.beneath(target)
        is_first = self.home is NOTHING or self.accessor.kind.opaque
        self.home = found if is_first else self._merged(self.home, found, self.unread)
        self.unread &= self.owned() & ~self.open_lanes()

    def show_if_changed(self, target: Any, form: Form) -> None:
        is_alone = not self.is_contested()
        if form is not self.shown or not (self.is_fresh and is_alone):
            self.put(target, form)
            if not is_alone:
                self._written_lanes = self.open_lanes()
                protect_frame(self)
        self.is_fresh = is_alone

    def show_frame(self, target: Any, sampler: Sampler, moment: Moment, form: Form) -> None:
        """As `show_if_changed`, but it writes the very object if `form` is just that frame's."""
        may_swap = (
            self.writes_alone() and self.accessor.swaps_object == sampler.accessor.swaps_object
        )
        if not may_swap or sampler.at(moment, None) is not form:
            self.show_if_changed(target, form)
        elif form is not self.shown or not self.is_fresh:
            self.shown, self.is_fresh = form, True
            sampler.keys.lend()
            sampler.write(target, moment, form)

    def writes_alone(self) -> bool:
        """Whether a form goes to its accessor as it is. A rival that comes wakes the animator."""
        return self._is_direct and self.shift is None and not self.is_contested()

    def is_settled(self) -> bool:
        """Whether no rival has come or gone in its lanes since it wrote."""
        return self.is_fresh or not self.is_on_show() or self._written_lanes == self.open_lanes()

    def keep_object(self) -> None:
        """Not a frame, or it would write each later value into that."""
        target = self.subject() if LENT else None
        if target is None or id(self.accessor.get(target)) not in LENT:
            StandingTrack.keep_object(self)


class Assembled(Sampler):
    """For a state that has only parts of a property, or sees it as another type."""

    def _init_assembled(self, accessor: Accessor, parts: list[Sampler]) -> None:
        self.accessor = accessor
        self.parts = parts

    def at(self, moment: Moment, below: Form) -> Form:
        for part in self.parts:
            below = self._with(below, part.accessor, part.at(moment, None))
        return below

    def first(self, below: Form) -> Form:
        for part in self.parts:
            below = self._with(below, part.accessor, part.first(None))
        return below

    def is_frames(self) -> bool:
        for part in self.parts:
            if part.is_frames():
                return True
        return False

    def has_objects(self) -> bool:
        return False

    def _with(self, below: Form, part: Accessor, form: Form) -> Form:
        whole = self.accessor
        if part.lanes is not None:
            return whole.space.merge(below, part.widen(form, below), part.mask)
        return whole.space.merge(below, converted(form, part.kind, whole.kind), part.mask)


class State:
    def _init_state(self, name: Any, order: int, reel: Reel, settings: Settings) -> None:
        self.name = name
        # Rotations are folded in this order.
        self.order = order
        self.reel = reel
        self.settings = settings
        duration = duration_of(reel, settings)
        self.timing: Timing = timing_of(
            settings.delay, duration, settings.loop_delay, settings.legs(), settings.loop_type
        )
        # By a track's index, or None.
        self.samplers: list[Sampler | None] = []
        # The keys of its tracks if all of them step, so that it is still between those.
        self.steps: list[Keys] | None = []

    def has_frames(self) -> bool:
        for sampler in self.samplers:
            if sampler is not None and sampler.is_frames() and not is_verbatim(sampler.accessor):
                return True
        return False

    def one_pass(self) -> Timing:
        """Its timing, with an end."""
        timing = self.timing
        if timing.legs > 0 or timing.loop_type != YOYO:
            return timing if timing.legs > 0 else timing.with_legs(1)
        endless = self.reel.leg_length(-1, YOYO)
        stretch = self.reel.leg_length(2, YOYO) / endless if endless else 1.0
        return timing.with_legs(2).lasting(timing.duration * stretch)

    def cycle(self) -> float:
        """The seconds of one pass, by which a blend keeps its states in phase."""
        timing = self.timing
        if timing.legs > 0:
            return timing.total
        return (timing.duration + timing.gap) * (2 if timing.loop_type == YOYO else 1)


def fit_states(
    handle: Handle, subject: Any, clips: dict[Any, Any], mix: Any
) -> tuple[dict[Any, State], list[AnimatedTrack]]:
    """Raises if a clip does not suit the target. `mix` is the animator's option."""
    bound = {name: _bound(name, clip, subject) for name, clip in clips.items()}
    mixes = _mixes(subject, mix, [binding for bindings in bound.values() for binding in bindings])
    states: dict[Any, State] = {}
    # For each storage, the samplers on it with their states.
    by_field: dict[Any, list[Any]] = {}
    typed: dict[Any, Accessor] = {}
    for name, clip in clips.items():
        state = states[name] = State.__new__(State)
        state._init_state(name, len(states), clip._reel, handle._loosened(clip._settings))
        if state.settings.time_scale <= 0.0:
            raise ValueError(f"the state {name!r} needs a time_scale above 0")
        for accessor, keys, how, _ in bound[name]:
            if accessor.custom is not None:  # All states share one prepared Property.
                accessor = typed.setdefault(accessor.path, accessor)
            sampler = _sampler(name, subject, accessor, keys, how, mixes.get(accessor.path))
            by_field.setdefault(accessor.field, []).append((sampler, state))
            if not sampler.steps:
                state.steps = None
            elif state.steps is not None and len(sampler.forms) > 1:
                state.steps.append(keys)
    tracks: list[AnimatedTrack] = []
    for users in by_field.values():
        for sharers in _overlapping(users):
            tracks.append(_track_for(handle, sharers, states, len(tracks)))
    return states, tracks


def _bound(name: Any, clip: Any, subject: Any) -> Any:
    try:
        return clip._bind(subject)
    except Exception as error:
        error.add_note(f"in the state {name!r}")
        raise


def _mixes(subject: Any, given: Any, bindings: list[Any]) -> dict[Any, Any]:
    """A fade needs one interpolator for a property, so one clip's holds for all."""
    texts: dict[Any, list[Any]] = {}
    for accessor, keys, how, _ in bindings:
        if how == BLENDED and accessor.kind is None and accessor.custom is None:
            texts.setdefault(accessor.path, [accessor.get(subject)]).extend(keys.values)
    mixes = {path: color for path in texts if are_colors(texts[path])}
    mixes.update({accessor.path: mix for accessor, _, _, mix in bindings if mix is not None})
    if given is not None:
        mixes.update(mixes_of(given, dict.fromkeys([binding[0].path for binding in bindings])))
    return mixes


def _sampler(
    name: Any, subject: Any, accessor: Accessor, keys: Keys, how: int, mix: Any
) -> Sampler:
    held = accessor.get(subject)
    if accessor.custom is not None:
        accessor = typed_accessor(accessor, held)
    try:
        accessor = accessor_taking(keys, how, accessor, mix, held)
        return new_sampler(keys, how, accessor, accessor.kind.unpack(held))
    except (TypeError, ValueError) as error:
        message = (
            f"the state {name!r} cannot animate {brief(accessor.path)} of"
            f" {type(subject).__name__}, which holds {type(held).__name__}: {error}"
        )
        raise (TypeError if isinstance(error, TypeError) else ValueError)(message) from None


def _overlapping(users: list[Any]) -> list[list[Any]]:
    """The users of one storage, in sets that share lanes."""
    sets: list[Any] = []
    sampler: Sampler
    for user in users:
        sampler = user[0]
        mask, sharers = sampler.accessor.mask, [user]
        for other in list(sets):
            if other[0] & mask:
                sets.remove(other)
                other[1].extend(sharers)
                mask, sharers = mask | other[0], other[1]
        sets.append((mask, sharers))
    return [sharers for _, sharers in sets]


def _track_for(
    handle: Handle, sharers: list[Any], states: dict[Any, State], index: int
) -> AnimatedTrack:
    sampler: Sampler = sharers[0][0]
    whole = sampler.accessor
    parts: dict[Any, list[Sampler]] = {}
    for sampler, user in sharers:
        parts.setdefault(user, []).append(sampler)
        if _breadth(sampler.accessor) > _breadth(whole):
            whole = sampler.accessor
    for sampler, _ in sharers:
        if whole.lanes is None and sampler.accessor.mask & ~whole.mask:
            whole = whole.variant(whole.mix, whole.kind, -1)
    for state in states.values():
        own = parts.get(state)
        state.samplers.append(None if own is None else _joined(whole, own))
    track = AnimatedTrack.__new__(AnimatedTrack)
    track._init_animated(handle, whole, index, not is_verbatim(whole))
    return track


def _breadth(accessor: Accessor) -> tuple[Any, ...]:
    return (accessor.lanes is None, is_verbatim(accessor), accessor.kind.size, accessor.kind.high)


def _joined(whole: Accessor, parts: list[Sampler]) -> Sampler:
    is_alike = True
    for part in parts:
        own = part.accessor
        same_view = own.path == whole.path or not (own.is_view or whole.is_view)
        same_lanes = own.lanes == whole.lanes
        if not (same_view and (same_lanes or (whole.lanes is None and not whole.kind.opaque))):
            raise ValueError(
                f"the states move {brief(own.path)} and {brief(whole.path)}, which overlap and"
                " cannot be blended; use one of the two in all states"
            )
        is_alike = is_alike and own.mask == whole.mask and _breadth(own)[:3] == _breadth(whole)[:3]
    if is_alike:
        return parts[len(parts) - 1]
    assembled = Assembled.__new__(Assembled)
    assembled._init_assembled(whole, parts)
    return assembled
