"""The array tween: one track whose value is a whole buffer, and whose lanes are its memory."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor, Storage
from tweenery._access.identity import identity_of
from tweenery._access.links import Link
from tweenery._kernel.handle import Handle, check_length
from tweenery._kernel.options import LOOPING, Settings
from tweenery._kernel.states import AFTER, BEFORE, INCREMENTAL, PAUSED, YOYO
from tweenery._mixing.claim import Taking
from tweenery._motion.arrays.blend import Blend, blend_of
from tweenery._motion.arrays.bulk import zeros
from tweenery._motion.arrays.given import (
    Plane,
    detached,
    limits_of,
    moved_plane,
    plane_of,
    times_of,
)
from tweenery._motion.arrays.memory import Pin, bases_of, owns_its_memory
from tweenery._motion.arrays.region import Region, region_of
from tweenery._motion.arrays.rows import Rows, rows_of
from tweenery._motion.arrays.store import Store, store_for
from tweenery._motion.arrays.table import FOUND, START
from tweenery._tween.calls import launch, new_track, prepare
from tweenery._tween.recipe import CURRENT
from tweenery._tween.roles import SETS
from tweenery._tween.track import Track
from tweenery._tween.tween import Tween
from tweenery.mix._spaces import Mask, Opaque
from tweenery.registry._targets import rules_of
from tweenery.registry._values import OPAQUE, Form

INFINITY = float("inf")
NEVER = float("nan")
_CHANGEABLE = LOOPING | {"capture", "fill", "replace", "ease", "start", "duration", "bounds"}


class Planes(Opaque):
    """Offsets of single items move a Plane. They are pairs of an item and an amount."""

    def __init__(self) -> None:
        Opaque.__init__(self, OPAQUE)
        self.zero = ()
        self.takes_offsets = True

    def add(self, form: Form, offset: Form) -> Form:
        if type(form) is tuple:
            return form + offset
        return moved_plane(form, offset) if offset else form

    def negate(self, offset: Form) -> Form:
        return tuple([(item, -amount) for item, amount in offset])

    def fitted(self, offset: Form) -> Form:
        return offset


_PLANES = Planes()


class Memory(Link):
    """A buffer's numbers, read and written as a Plane."""

    def __init__(self, region: Region) -> None:
        Link.__init__(self, None)
        self.store: Store = store_for(region)
        # Held while the tween runs, unless that must not keep the buffer alive.
        self.pin: Any = None
        # An ease may use the handle's controls, or kill it, in the middle of a write.
        self.is_writing = False

    def pinned(self, buffer: Any) -> Any:
        """What must be held while the memory is touched."""
        if self.pin is not None:
            return self.pin
        pin = Pin(buffer)
        region = self.store.region
        if pin.shape != region.shape or pin.code != region.code:
            raise BufferError(
                f"the buffer has changed from {region.shape} of {region.code!r} to {pin.shape}"
                f" of {pin.code!r}; kill its tween before resizing it, and make a new one"
            )
        if (pin.address, pin.shape, pin.strides) != region.whereabouts:
            self.store.move_to(region_of(pin))
        return pin

    def get(self, holder: Any) -> Any:
        return _plane_for("the buffer", self.pinned(holder).view, self.store.region)

    def put(self, holder: Any, value: Any) -> Any:
        rows = _one_row()
        rows.put(0, 0.0, False)
        self.paint(holder, blend_of([value] * 6, None), rows, -1)
        return holder

    def paint(self, buffer: Any, blend: Blend, rows: Rows, waiting: int) -> None:
        """Shows each row at its own time, or with no role for the `waiting` ones, all alike."""
        if self.is_writing:
            return
        pin = self.pinned(buffer)
        self.is_writing = True
        try:
            if waiting < 0:
                blend.show_all(rows, self.store)
            else:
                blend.show_rows(rows, self.store, waiting)
        finally:
            self.is_writing = False
            del pin  # A traceback keeps this frame, which must not lock the buffer.


class ArrayTrack(Track):
    """Its forms are Planes. It works one out only where another layer shares its buffer."""

    def _init_array(self, memory: Memory, rows: Rows, start: Any, end: Any) -> None:
        """A start or an end that is None is the buffer's own values."""
        self.memory = memory
        self.rows = rows
        self.given_start = self.start = start
        self.given_end = self.end = end
        self.limits: Any = None
        self.ends_home = end is None and start is not None
        self._blend: Blend | None = None
        self._planes: list[Any] = []
        self._applied_loss: Mask = 0

    def address_key(self) -> Any:
        """The field is the memory's address, whichever object leads there."""
        return 0

    def is_pinned(self) -> bool:
        return self.given_start is not None

    def owned(self) -> Mask:
        lost = self.lost
        return 0 if lost and (lost < 0 or lost.bit_count() == self.memory.store.region.size) else -1

    def lose(self, mask: Mask, stays_on_show: bool) -> None:
        lost = self.lost | mask
        if lost < 0 or lost.bit_count() == self.memory.store.region.size:
            Track.lose(self, -1, stays_on_show)
        else:  # The store leaves those items out.
            self.lost = lost

    def hold(self, target: Any) -> None:
        memory = self.memory
        if self.handle._phase != AFTER:
            pin = memory.pinned(target)
            if (
                self.cue is None
                and self.key is None
                and self.accessor.region is not memory.store.region
            ):
                self.accessor = _accessor_for(memory)
            self._keep(pin)
        Track.hold(self, target)

    def _keep(self, pin: Any) -> None:
        watch = self.handle._watch_of(False)
        is_borrowed = pin is not None and rules_of(pin.view.obj).lends_memory
        self.memory.pin = None if is_borrowed or (watch is not None and watch.is_loose()) else pin

    def enter(
        self, target: Any, forward: bool, takes: bool, taking: Taking | None
    ) -> Taking | None:
        self._keep(self.memory.pinned(target))
        if self.covers and self.captured and not (forward or self.is_on_show()):
            # Its mixer does not see steps on other views, so it goes by the home that it had.
            channel = self.claim().channel
            if self.claim().has_sharers and (channel is None or not channel.mixer.keeps_base()):
                self._is_parked = True
        return Track.enter(self, target, forward, takes, taking)

    def finish(self, target: Any) -> None:
        Track.finish(self, target)
        self.memory.pin = None

    def let_go(self, target: Any, parking: bool) -> None:
        try:
            Track.let_go(self, target, parking)
        finally:
            self.memory.pin = None

    def release(self) -> None:
        if self.memory is not None:
            self.memory.pin = None

    def mend(self) -> None:
        """After a restore: finds its memory, which may have moved since, and holds it if it did."""
        link, handle, target = self.accessor.links[0], self.handle, self.subject()
        if not isinstance(link, Memory):  # Its buffer had been collected.
            link = Memory(region_of(Pin(zeros(0))))
        memory: Memory = link
        self.memory = memory
        memory.store.set_lost(self._applied_loss)
        memory.pin = None
        if target is None or handle._phase == AFTER or handle._life > PAUSED:
            return
        try:
            self._keep(memory.pinned(target))
        except BufferError:  # Its next write reports that.
            return
        if self.cue is None and self.accessor.region is not memory.store.region:
            self.accessor = _accessor_for(memory)

    def capture(self, target: Any) -> None:
        channel = self.claim().channel
        if self.claim().has_sharers:
            self.handle._runtime.channels.overlaps.set_offsets_aside(self.claim())
        current = self._beneath(
            target, self.memory.get(target), None if channel is None else channel.mixer
        )
        if self.covers or self.ends_home:
            self._inherit_home(target)
        self.start = self.given_start or current
        self.end = self.given_end or self.home
        self.captured = True

    def _inherit_home(self, target: Any) -> None:
        """Looks under what is on its way back in other views of its memory."""
        sharers = self.handle._runtime.channels.overlaps.sharers_of(self.claim())
        lenders: list[Track] = [each for claim in sharers for each in claim.tracks_on_show()]
        lenders = [each for each in lenders if each.covers and each.subject() is not None]
        if lenders:
            for lender in reversed(lenders):
                lender.write_base(lender.subject(), lender.home, lender.owned())
            self.home = self.memory.get(target)
            for lender in lenders:
                lender.show_again()

    def go_direct(self, alone: bool) -> None:
        self._is_direct = alone and self.is_moving

    def stop_writing_directly(self) -> None:
        """It tells its sharers either way."""

    def tell_sharers(self, written: Mask) -> None:
        if self.claim().has_sharers:
            Track.tell_sharers(self, written & ~self.lost)

    def show(self, target: Any, position: float, weight: float) -> None:
        self.position, self.weight = position, weight
        if self._is_direct:
            self._apply_loss()
            self._paint(self.memory, target)
            self.tell_sharers(-1)
        elif self.is_moving:
            self._write(target)

    def write_base(self, target: Any, form: Form, mask: Mask) -> None:
        self._apply_loss()
        Track.write_base(self, target, form, mask)

    def form(self) -> Form:
        if self.is_on_show() and not self.is_moving:
            return self.shifted(self.start)
        scratch = zeros(self.memory.store.region.size)
        memory = Memory(region_of(Pin(scratch)))
        self._paint(memory, scratch)
        return memory.get(scratch)

    def _apply_loss(self) -> None:
        if self.lost is not self._applied_loss:
            self._applied_loss = self.lost
            self.memory.store.set_lost(self.lost)

    def _paint(self, memory: Memory, target: Any) -> None:
        handle: Any = self.handle
        tween: Tween = handle
        rows, timing, settings = self.rows, tween._timing, tween._settings
        is_at_rest = timing.legs < 0 and tween._is_reduced()
        if rows.count == 1 or is_at_rest:
            rows.put(0, self.weight, False)
            memory.paint(target, self._blended(self.origin()), rows, -1)
            return
        is_mirrored = timing.is_mirrored(tween._leg)
        is_over = tween._leg + 1 == timing.legs and self.position == (
            0.0 if is_mirrored else timing.duration
        )
        rows.set_ease(tween._ease)
        rows.set_loops(
            timing.legs, timing.gap, timing.loop_type == YOYO, timing.loop_type == INCREMENTAL
        )
        rows.set_time(
            INFINITY if is_over else tween._time - (timing.delay - rows.first_delay),
            settings.restores,
        )
        # Rows turn one by one, so each picks its own start.
        start = self.start if timing.returns() else self.origin()
        on_start = settings.shows_start or (tween._backward and tween._slot is None)
        memory.paint(target, self._blended(start), rows, START if on_start else FOUND)

    def limit_to(self, bounds: Any) -> None:
        self.limits = limits_of(bounds, self.memory.store.region.shape)
        self._blend = None

    def _blended(self, start: Any) -> Blend:
        home = self.home
        found = self.start if self.given_start is None else home
        done = home if self.handle._settings.restores else self.end
        # In the order of the roles: WAITING, START, RETURN, END, DONE and FOUND.
        planes = [found, start, self.given_start or home, self.end, done, found]
        if self._blend is None or [*planes, self.shift] != self._planes:
            if self.shift is not None:
                self.shift = _summed(self.shift)
            moved = {plane: self.shifted(plane) for plane in dict.fromkeys(planes)}
            self._blend = blend_of([moved[plane] for plane in planes], self.limits)
            self._planes = [*planes, self.shift]
        return self._blend


def _summed(pairs: Any) -> Any:
    amounts: dict[int, Any] = {}
    for item, amount in pairs:
        amounts[item] = amounts.get(item, 0) + amount
    return tuple(amounts.items())


class ArrayTween(Tween):
    """Moves the numbers of a buffer. Made by `array`."""

    __slots__ = ("_bases", "_may_be_collected")

    _bases: list[Any]
    _may_be_collected: bool

    def _array_track(self) -> ArrayTrack:
        track: Any = self._track
        checked: ArrayTrack = track
        return checked

    def _calm_down(self) -> None:
        self._origin = self._span = NEVER
        self._is_plain = True

    def _show(self, elapsed: float) -> None:
        timing = self._timing
        is_at_rest = self._runtime.reduced and self._is_at_rest()
        if self._track is None or self._array_track().rows.count == 1 or is_at_rest:
            Tween._show(self, elapsed)
        else:  # Each row has a weight of its own.
            self._show_weight(timing.mirror(self._leg, elapsed), 0.0)

    def _index_keys(self) -> list[Any]:
        return Tween._index_keys(self) + self._bases

    def _review_grip(self, within_endless: bool) -> None:
        # A view is often made in the call, and nobody else keeps it alive.
        if self._may_be_collected and self._track is not None:
            Tween._review_grip(self, within_endless)
            track = self._array_track()
            track._keep(track.memory.pin)
        elif within_endless or self._timing.total == INFINITY:
            self._loosen_callbacks()

    def _loosen_callbacks(self) -> None:
        Tween._loosen_callbacks(self)
        if self._track is not None:
            self._array_track().rows.set_ease(self._ease)

    def _retarget(self, values: Any, left: float) -> None:
        raise TypeError("an array tween has fixed ends; call array() again, and that takes over")

    def _velocity(self) -> Any:
        return None

    def _known_options(self) -> frozenset[str]:
        return _CHANGEABLE

    def _check_change(self, settings: Settings, options: dict[str, Any], duration: float) -> None:
        _check_one_ease(settings)
        Tween._check_change(self, settings, {**options, "bounds": {}}, duration)
        limits_of(options.get("bounds"), self._array_track().memory.store.region.shape)
        _detach_buffers(settings)
        rows = self._array_track().rows
        if rows.count > 1 and options.get("duration") is None:
            check_length(settings.legs(), rows.shortest + settings.loop_delay)

    def _tune(self, options: dict[str, Any]) -> None:
        if "bounds" in options:
            self._settings.keep_other("bounds", detached(options["bounds"]))
            self._array_track().limit_to(options["bounds"])

    def _check_starts(self, given: Any) -> None:
        _plane_for("start", given, self._array_track().memory.store.region)

    def _take_starts(self, starts: Any) -> None:
        track = self._array_track()
        start = _plane_for("start", starts, track.memory.store.region)
        track.start = track.given_start = start or track.memory.get(self._subject())

    def _change_timing(self, options: dict[str, Any], duration: float, new_legs: bool) -> None:
        rows = self._array_track().rows
        time, period = self._time, rows.longest + self._timing.gap
        Handle._change_timing(self, options, duration, new_legs)
        if rows.count == 1:
            return
        if options.get("duration") is not None:
            rows = self._array_track().rows = rows.lasting(duration)
        self._retime(self._timing.lasting(rows.leg_length(self._timing.legs)))
        if BEFORE < self._phase < AFTER:
            # It is the rows that keep their place, whatever becomes of the handle's own legs.
            self._shift(time + self._leg * (rows.longest + self._timing.gap - period) - self._time)

    def _describe(self) -> str:
        if self._track is None:
            return ""
        memory = self._array_track().memory
        shape = () if memory is None else memory.store.region.shape
        return f"{type(self._given_target()).__name__}{list(shape)}"


def _check_one_ease(settings: Settings) -> None:
    if settings.other("eases", None) is not None:
        raise TypeError("an array tween has one ease; for another, give a view a tween of its own")


def _detach_buffers(settings: Settings) -> None:
    for name in ("start", "bounds"):
        if settings.other(name, None) is not None:
            settings.keep_other(name, detached(settings.other(name, None)))


def _plane_for(name: str, given: Any, region: Region) -> Plane | None:
    if given is CURRENT or (given is None and name == "start"):
        return None
    return plane_of(name, given, region.shape, region.code)


def _one_row() -> Rows:
    return rows_of(1, zeros(1), zeros(1))


def _accessor_for(memory: Memory) -> Accessor:
    region = memory.store.region
    links: tuple[Link, ...] = (memory,)
    accessor = Accessor(
        "the buffer", links, Storage(links, ((Memory, region.whereabouts, region.code),), 0)
    )
    accessor.kind = accessor.storage_kind = OPAQUE
    accessor.region = region
    accessor.seal()
    accessor.space = accessor.storage_space = _PLANES
    return accessor


def accessor_of(buffer: Any) -> Accessor:
    return _accessor_for(Memory(region_of(Pin(buffer))))


def make_array(
    buffer: Any, end: Any, duration: Any, delay: Any, places: dict[str, Any], settings: Settings
) -> Tween:
    pin = Pin(buffer)
    region = region_of(pin)
    if region.code in "fd":
        _plane_for("the buffer", pin.view, region)
    start = _plane_for("start", settings.other("start", None), region)
    end = _plane_for("end", end, region)
    limits = limits_of(settings.other("bounds", None), region.shape)
    _check_one_ease(settings)
    count, (delays, durations) = times_of(
        region.shape,
        delay=0.0 if delay is None else delay,
        duration=0.0 if duration is None else duration,
    )
    tween = ArrayTween.__new__(ArrayTween)
    tween._bases = [identity_of(base) for base in bases_of(buffer)]
    tween._may_be_collected = bool(owns_its_memory(buffer))
    prepare(tween, buffer, None, places, settings.copy())
    _detach_buffers(tween._settings)
    if duration is None:
        durations[0] = tween._timing.duration
    rows = rows_of(max(count, 1), delays, durations)
    timing = tween._timing
    tween._settings.delay = rows.first_delay
    tween._timing = timing.delayed(rows.first_delay).lasting(rows.leg_length(timing.legs))
    check_length(timing.legs, rows.shortest + timing.gap)
    memory = Memory(region)
    track = ArrayTrack.__new__(ArrayTrack)
    new_track(tween, track, _accessor_for(memory), SETS)
    track._init_array(memory, rows, start, end)
    track.limits = limits
    return launch(tween)
