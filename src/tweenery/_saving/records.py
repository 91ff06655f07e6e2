"""The record of one root: the state of all its parts, and its places in the engine."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from tweenery._flow.drives import Punctual
from tweenery._flow.tasks import Task
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.states import DEAD, FAILED, KILLED
from tweenery._mixing.channel import Claim
from tweenery._saving import arrays, vocabulary  # noqa: F401
from tweenery._saving.kinds import KINDS, Kind
from tweenery._saving.steady import is_steady
from tweenery._tween.chain import Chains
from tweenery._tween.recipe import snapshot
from tweenery._tween.track import Track

# A part, its kind and its fields.
Part = tuple[Any, Kind, list[Any]]


class Record:
    """It never changes once it is made, so that snapshots can share it."""

    def __init__(self, root: Handle) -> None:
        self.root = root
        self.parts: list[Part] = []
        # Whether it is running, and what the scheduler does with it.
        self.is_running = False
        self.place = ""
        # Whether its root's time alone says what it shows.
        self.is_steady = False
        # For each claim that is filed: it, its order in its channel, and what the mixer has.
        self.claims: list[tuple[Any, int, Any]] = []
        # Tracks, each with what its property holds.
        self.held: list[tuple[Any, Any]] = []
        # Watches and manual clocks: each with its memento, and an object that must stay alive.
        self.watched: list[tuple[Any, Any, Any]] = []

    def of_class(self, cls: type) -> list[Any]:
        return [part for part, _, _ in self.parts if isinstance(part, cls)]

    def bury(self, error: Exception | None) -> list[Any]:
        """Kills its handles, which are in no engine, with no event. Gives their waiters."""
        waiting: list[Any] = []
        handles = self.of_class(Handle)
        for handle in handles:
            waiting += handle._waiters or ()
            handle._reason = handle._reason or (KILLED if error is None else FAILED)
            handle._life, handle._error = DEAD, error or handle._error
            handle._waiters, handle._waiting, handle._holding = None, False, False
        for track in self.of_class(Track):
            track.cue = None
            if track.accessor is not None:
                track.release()
        for handle in handles:
            handle._forget()
            handle._slot = None
        return waiting


class Surveyor:
    """Records roots. It looks at each channel once."""

    def __init__(self) -> None:
        self._channels: dict[Any, Any] = {}

    def record(self, root: Handle) -> Record:
        record = Record(root)
        record.parts = parts_of(root)
        record.is_running = root._seat >= 0
        record.place = root._runtime.scheduler.place_of(root)
        record.is_steady = is_steady(root)
        if root._clock.stands_for is not None:
            record.watched.append((root._clock, root._clock.memento(), None))
        seen = set()
        for part, _, _ in record.parts:
            if isinstance(part, Handle):
                record.watched += _watches_of(part)
            elif isinstance(part, Claim):
                if part.key is not None:
                    record.claims.append((part, *self._place_in_channel(part)))
                if isinstance(part, Track) and _holds(part):
                    key = (part.address_key(), part.accessor.field, part.accessor.mask)
                    if key not in seen:
                        seen.add(key)
                        with suppress(Exception):  # Its next write reports a broken path.
                            record.held.append((part, held_by(part)))
        return record

    def _place_in_channel(self, claim: Claim) -> tuple[int, Any]:
        channel = claim.channel
        if channel is None:
            return 0, None
        if channel not in self._channels:
            self._channels[channel] = (
                {each: index for index, each in enumerate(channel.claims)},
                {each: index for index, each in enumerate(channel.mixer.on_show())},
                channel.mixer.memento(),
            )
        claims, layers, memento = self._channels[channel]
        shown = dict.fromkeys([claim, *claim.tracks_on_show()])
        return claims[claim], (memento, [(each, layers[each]) for each in shown if each in layers])


def check_saved(root: Handle) -> None:
    if isinstance(root, Task) and not root._is_dead():
        raise TypeError(
            f"{root!r} is a coroutine, which cannot be saved; let it end, or put the rest in a"
            " group and use snapshot(group=...)"
        )
    if type(root) not in KINDS:
        raise TypeError(f"{root!r} is of a kind that cannot be saved")


def parts_of(root: Handle) -> list[Part]:
    """All but those that never change. Each comes after one that leads to it."""
    check_saved(root)
    return _walk([root], {id(root)}, False)


def parts_of_fixed(parts: list[Part]) -> list[Part]:
    """The parts that never change, to which these lead."""
    found = [each for _, kind, state in parts for each in kind.parts_in(state)]
    fixed = {id(each): each for each in found if KINDS[type(each)].is_fixed}
    return _walk(list(fixed.values()), set(fixed), True)


def _walk(pending: list[Any], seen: set[int], are_fixed: bool) -> list[Part]:
    parts: list[Part] = []
    while pending:
        part = pending.pop()
        kind = KINDS[type(part)]
        state = kind.read(part)
        parts.append((part, kind, state))
        # A handle that is a target is no part of the tween that moves it.
        target = part._target if isinstance(part, Handle) else None
        for other in kind.parts_in(state):
            if id(other) not in seen and not (other is target and isinstance(other, Handle)):
                seen.add(id(other))
                if KINDS[type(other)].is_fixed == are_fixed:
                    pending.append(other)
    return parts


def _watches_of(handle: Handle) -> list[tuple[Any, Any, Any]]:
    found, watch = [], handle._watch
    while watch is not None:
        found.append((watch, watch.memento(), watch.subject()))
        watch = watch.next
    return found


def _holds(track: Track) -> bool:
    """Whether the property is the track's to put back, and can be read."""
    custom = track.accessor.custom
    if track.claim().key is None or not track.owned():
        return False
    if custom is not None and (custom.prepared is None or not custom.reads_back):
        return False
    return track.handle._restorable_subject() is not None


def held_by(track: Track) -> Any:
    return _copy_for(track, track.accessor.get(track.subject()))


def _copy_for(track: Track, value: Any) -> Any:
    kind = track.accessor.kind
    return value if kind is None or kind.opaque else snapshot(value)


# Taking a root out of its engine, and putting a record in. Neither writes or fires anything.


def take_out(root: Handle, parts: list[Part]) -> None:
    runtime = root._runtime
    runtime.withdraw(root)
    if isinstance(root, Punctual):
        root._dismiss_usher()
    for part, _, _ in parts:
        if isinstance(part, Handle):
            runtime.roster.unfile(part)
            part._epoch += 1
        elif isinstance(part, Claim) and part.key is not None:
            if part.channel is not None:
                part.channel.mixer.drop([part, *part.tracks_on_show()])
            runtime.channels.unfile(part)


def set_fields(record: Record, runtime: Runtime) -> None:
    for watch, memento, _ in record.watched:
        watch.recall(memento)
    for part, kind, state in record.parts:
        kind.write(part, state)
        if isinstance(part, Handle):
            part._runtime = runtime


def _numbers(records: list[Record]) -> list[tuple[int, int, Any, str]]:
    """Each id and age, with the place of its record, and the field that has it."""
    return [
        (getattr(part, field), order, part, field)
        for order, record in enumerate(records)
        for part, kind, _ in record.parts
        for field in ("id", "_age", "_made_by")
        if field in kind.fields and getattr(part, field) > 0
    ]


def have_their_own_numbers(records: list[Record], runtime: Runtime) -> bool:
    """False if the engine has given some of their ids to others, or may yet do so."""
    for number, _, _, field in _numbers(records):
        if number > runtime.serial or (field == "id" and runtime.roster.get(number) is not None):
            return False
    return True


def renumber(records: list[Record], runtime: Runtime) -> None:
    """Gives them new ids and ages, in the order of the old ones."""
    new: dict[tuple[int, int], int] = {}
    for old, order, part, field in sorted(_numbers(records), key=lambda each: each[:2]):
        if (old, order) not in new:
            runtime.serial += 1
            new[old, order] = runtime.serial
        setattr(part, field, new[old, order])


def put_in(records: list[Record], runtime: Runtime) -> None:
    """Their fields are set already."""
    for record in records:
        for part, kind, _ in record.parts:
            for mend in kind.mends:
                mend(part)
        for chains in record.of_class(Chains):
            chains.refile()
        for handle in record.of_class(Handle):
            if handle._watch is not None:
                handle._loosen_callbacks()
    contested = [record.root._contested for record in records]
    _file_claims(sorted([each for record in records for each in record.claims], key=_order))
    for record, is_contested in zip(records, contested, strict=True):
        root = record.root
        root._contested = is_contested or root._contested
        if record.is_running:
            runtime.enrol(root)
            runtime.scheduler.put_back(root, record.place)
        elif not root._is_dead():
            runtime.roster.file(root)


def _order(filed: tuple[Any, int, Any]) -> int:
    return filed[1]


def _file_claims(filed: list[tuple[Any, int, Any]]) -> None:
    mixing: dict[Any, tuple[Any, list[Any]]] = {}
    lone = []
    for claim, _, mixed in filed:
        subject = claim.subject()
        if subject is not None:
            claim.refile(subject, needs_channel=mixed is not None)
            lone += [] if mixed else [claim]
    for claim, _, mixed in filed:
        if claim.channel is not None:
            memento, layers = mixed or (None, [(each, -1) for each in claim.tracks_on_show()])
            known = mixing.get(claim.channel, (None, []))
            mixing[claim.channel] = (known[0] or memento, known[1] + layers)
    for channel, (memento, layers) in mixing.items():
        layers.sort(key=lambda each: each[1])
        channel.mixer.reinstate([layer for layer, _ in layers], memento)
    for claim in lone:
        if claim.channel is None:
            claim.review()


def show(record: Record) -> None:
    """Writes what its properties held."""
    for track, value in record.held:
        try:
            subject = track.handle._restorable_subject()
            if subject is not None:
                track.accessor.put(subject, _copy_for(track, value))
        except Exception as error:
            track.handle._runtime.report(error)
