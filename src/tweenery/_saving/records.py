"""The record of one root: the state of all its parts, and its places in the engine."""

from __future__ import annotations

from copy import copy
from typing import Any

from tweenery._access.property import Property
from tweenery._flow.tasks import Task
from tweenery._flow.timers import Cooldown, Timer
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import LEG, PAUSED, RUNNING
from tweenery._mixing.claim import Claim
from tweenery._saving import arrays, vocabulary  # noqa: F401
from tweenery._saving.copiers import copy_fields
from tweenery._saving.kinds import KINDS, Kind
from tweenery._saving.parts import Part, Walk, new_part
from tweenery._tween.recipe import own_copy
from tweenery._tween.track import Track
from tweenery._tween.tween import Tween, ValueTween


class Record(Part):
    """The part that is a root. Each of the rest comes after one that leads to it.

    It never changes once it is made, so that snapshots can share it.
    """

    def _init_record(self, kind: Kind, root: Handle, twin: Any) -> None:
        self.kind, self.live, self.twin, self.next = kind, root, twin, None
        self.root = root
        # Whether it is running, and what the scheduler does with it.
        self.is_running: bool = False
        self.place: Any = ""
        # Whether its root's time alone says what it shows. Its tracks are then filed, and alone.
        self.is_steady: bool = False
        # For one that is not: its pose as it was recorded, or None if it cannot be shared.
        self.pose: Any = None
        # For each claim, all those of its channel or None, and the other roots of those.
        self.company: tuple[Any, ...] = ()
        self.rivals: tuple[Any, ...] = ()
        # The root's epoch when it was last as this says, or -1.
        self.epoch: int = -1
        # For each claim that is filed: it, its order in its channel, and what the mixer has.
        self.claims: tuple[Any, ...] = ()
        # Tracks, each with what its property holds.
        self.held: tuple[Any, ...] = ()
        # Tracks, each with its prepared Property.
        self.prepared: tuple[Any, ...] = ()
        # Watches and manual clocks: each with its memento, and an object that must stay alive.
        self.watched: tuple[Any, ...] = ()

    def parts(self) -> list[Part]:
        return _chain_from(self)

    def of_class(self, cls: Any) -> list[Any]:
        found = []
        part: Part | None = self
        while part is not None:
            if isinstance(part.live, cls):
                found.append(part.live)
            part = part.next
        return found

    def is_still_steady(self) -> bool:
        """Whether nothing but its root's time has changed since."""
        root = self.root
        then: Handle = self.twin
        return (
            self.is_steady
            and root._epoch == self.epoch
            and root._since == then._since
            and root._since_residue == then._since_residue
            and root._base == then._base
            and root._leg == then._leg
            and root._phase == then._phase
            and root._life == then._life
            and root._age == then._age
            and root._fresh == then._fresh
            and root._settings is then._settings
            and root._timing is then._timing
            and root._alarm is then._alarm
            and _is_steady(root)
        )


def new_record(kind: Kind, root: Handle, twin: Any) -> Record:
    record = Record.__new__(Record)
    record._init_record(kind, root, twin)
    return record


def _is_steady(root: Handle) -> bool:
    """Whether all of it that can change with no control being used follows from its time."""
    if root._contested or root._replay or root._travelling or root._clock.stands_for is not None:
        return False
    if root._watch is not None and not root._is_armed():
        return False
    if type(root) is Timer or type(root) is Cooldown:
        return root._waiting or root._life > PAUSED
    if not isinstance(root, Tween) or type(root) is ValueTween:
        return False
    if root._life != RUNNING or root._clock.frozen or not root._rate:
        return False  # What the game writes under it stays.
    tween: Tween = root
    track = tween._track
    while track is not None:
        is_alone = track._is_direct and track.channel is None and track.shift is None
        if not is_alone or track.shape is not None or track.accessor.custom is not None:
            return False
        track = track.next
    return tween._track is not None and root._phase == LEG and root._announced and not root._fresh


class Surveyor:
    """Records roots. It looks at each channel once."""

    def __init__(self) -> None:
        self._walk: Walk = Walk(are_fixed=False)
        self._channels: dict[Any, Any] = {}

    def outline(self, root: Handle) -> Record:
        """A record of its parts alone."""
        kind = KINDS.get(type(root))
        if kind is None:
            raise _unknown_kind(root)
        record = new_record(kind, root, None)
        self._walk.begin(record)
        _make_twins(record, self._walk)
        return record

    def record(self, root: Handle) -> Record:
        _check_no_coroutine(root)
        record = self.outline(root)
        record.is_running = root._seat >= 0
        record.place = root._runtime.scheduler.place_of(root)
        record.is_steady = _is_steady(root)
        record.epoch = root._epoch
        if not record.is_steady:
            self._survey(record)
        elif root._watch is not None:
            record.watched = tuple(_watches_of(root))
        return record

    def _survey(self, record: Record) -> None:
        clock = record.root._clock
        watched: list[Any] = [] if clock.stands_for is None else [(clock, clock.memento(), None)]
        claims: list[Any] = []
        tracks: list[Track] = []
        part: Part | None = record
        while part is not None:
            live = part.live
            if isinstance(live, Handle):
                watched += _watches_of(live)
            elif isinstance(live, Claim):
                claim: Claim = live
                if claim.key is not None:
                    claims.append(self._place_in_channel(claim))
                if isinstance(live, Track):
                    tracks.append(live)
            part = part.next
        record.watched, record.claims = tuple(watched), tuple(claims)
        record.prepared = _prepared_by_each(tracks)
        _note_held(record, tracks)

    def _place_in_channel(self, claim: Claim) -> tuple[Any, int, Any]:
        channel = claim.channel
        if channel is None:
            return claim, 0, None
        known = self._channels.get(channel)
        if known is None:
            orders = _orders_of(channel.claims), _orders_of(channel.mixer.on_show())
            known = self._channels[channel] = (orders[0], orders[1], channel.mixer.memento())
        claims, layers, memento = known
        shown = [(claim, layers[claim])] if claim in layers else []
        for each in claim.tracks_on_show():
            if each is not claim and each in layers:
                shown.append((each, layers[each]))
        return claim, claims[claim], (memento, shown)


def _orders_of(items: Any) -> dict[Any, int]:
    orders: dict[Any, int] = {}
    for each in items:
        orders[each] = len(orders)
    return orders


def check_saved(root: Handle) -> None:
    _check_no_coroutine(root)
    if type(root) not in KINDS:
        raise _unknown_kind(root)


def _unknown_kind(root: Handle) -> Exception:
    return TypeError(f"{root!r} is of a kind that cannot be saved")


def _check_no_coroutine(root: Handle) -> None:
    if isinstance(root, Task) and not root._is_dead():
        raise TypeError(
            f"{root!r} is a coroutine, which cannot be saved; let it end, or put the rest in a"
            " group and use snapshot(group=...)"
        )


def _chain_from(part: Part | None) -> list[Part]:
    parts = []
    while part is not None:
        parts.append(part)
        part = part.next
    return parts


def _make_twins(part: Part | None, walk: Walk) -> None:
    while part is not None:
        walk.visit(part.live)
        try:
            part.twin = copy_fields(part.live, None, walk)
        except AttributeError:  # Uncompiled, a field is missing until it is first set.
            for field in part.kind.fields:
                setattr(part.live, field, getattr(part.live, field, None))
            part.twin = copy_fields(part.live, None, walk)
        part = part.next


def fixed_parts_of(record: Record) -> list[Part]:
    """The parts that never change, to which its own lead."""
    walk = Walk(are_fixed=True)
    anchor = new_part(record.kind, record.root, None)
    walk.begin(anchor)
    part: Part | None = record
    while part is not None:
        if not part.kind.is_fixed:
            copy_fields(part.twin, None, walk)
        part = part.next
    _make_twins(anchor.next, walk)
    return _chain_from(anchor.next)


def _watches_of(handle: Handle) -> list[tuple[Any, Any, Any]]:
    found, watch = [], handle._watch
    while watch is not None:
        found.append((watch, watch.memento(), watch.subject()))
        watch = watch.next
    return found


def _note_held(record: Record, tracks: list[Track]) -> None:
    """What each property holds, for one of its tracks."""
    held: list[Any] = []
    seen: Any = set() if len(tracks) > 1 else None
    for track in tracks:
        if not _holds(track):
            continue
        if seen is not None:
            key = (track.address_key(), track.accessor.field, track.accessor.mask)
            if key in seen:
                continue
            seen.add(key)
        try:
            held.append((track, held_by(track)))
        except Exception:  # Its next write reports a broken path.
            record.epoch = -1
    record.held = tuple(held)


def held_by(track: Track) -> Any:
    return copy_for(track, track.accessor.get(track.subject()))


def _holds(track: Track) -> bool:
    """Whether the property is the track's to put back, and can be read."""
    if track.claim().key is None or not track.owned():
        return False
    custom = track.accessor.custom
    if custom is not None and (custom.prepared is None or not custom.reads_back):
        return False
    return track.handle._restorable_subject() is not None


def copy_for(track: Track, value: Any) -> Any:
    kind = track.accessor.kind
    return value if kind is None or kind.opaque else own_copy(value)


def _prepared_by_each(tracks: list[Track]) -> tuple[Any, ...]:
    found: tuple[Any, ...] = ()
    for track in tracks:
        custom = None if track.accessor is None else track.accessor.custom
        if custom is not None and custom.prepared is not None:
            found += ((track, kept_property(custom.prepared)),)
    return found


def releases(prepared: Any) -> bool:
    return type(prepared).release is not Property.release


def kept_property(prepared: Any) -> Any:
    """A copy, unless it has something to release, which must be released only once."""
    return prepared if releases(prepared) else copy(prepared)
