"""Takes a root out of its engine, and puts a record in. Neither writes or fires anything."""

from __future__ import annotations

from operator import itemgetter
from typing import Any

from tweenery._flow.drives import Punctual
from tweenery._kernel.handle import Handle
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.states import DEAD, FAILED, KILLED
from tweenery._mixing.claim import Claim
from tweenery._saving.copiers import copy_fields
from tweenery._saving.parts import Part
from tweenery._saving.records import Record, Surveyor, kept_property, releases
from tweenery._tween.chain import Chains
from tweenery._tween.track import Track

_by_order: Any = itemgetter(1)


def take_out(record: Record) -> None:
    """`record` has the parts that its root has now."""
    root = record.root
    runtime = root._runtime
    runtime.withdraw(root)
    if isinstance(root, Punctual):
        root._dismiss_usher()
    part: Part | None = record
    while part is not None:
        if isinstance(part.live, Handle):
            handle: Handle = part.live
            runtime.roster.unfile(handle)
            handle._epoch += 1
        elif isinstance(part.live, Claim):
            claim: Claim = part.live
            if claim.key is not None:
                if claim.channel is not None:
                    claim.channel.mixer.drop([claim, *claim.tracks_on_show()])
                runtime.channels.unfile(claim)
        part = part.next


def bury(handles: list[Handle], tracks: list[Track], error: Any) -> list[Any]:
    """Kills handles that are in no engine, with no event. Gives their waiters."""
    waiting: list[Any] = []
    for handle in handles:
        if handle._waiters:
            waiting += handle._waiters
        if handle._reason is None:
            handle._reason = KILLED if error is None else FAILED
        if error is not None:
            handle._error = error
        handle._life = DEAD
        handle._waiters, handle._waiting, handle._holding = None, False, False
    for track in tracks:
        track.cue = None
        if track.accessor is not None:
            track.release()
    for handle in handles:
        handle._forget()
        handle._slot = None
    return waiting


def end_silently(roots: list[Handle], surveyor: Surveyor) -> list[Any]:
    """Gives those who wait for them."""
    waiting: list[Any] = []
    for root in roots:
        record = surveyor.outline(root)
        take_out(record)
        waiting += bury(record.of_class(Handle), record.of_class(Track), None)
    return waiting


def unhook(records: list[Record], runtime: Runtime, surveyor: Surveyor) -> list[Any]:
    """Takes their handles out of whatever they are in now, and ends the steps added since.

    Gives those who wait for such steps.
    """
    recorded: dict[Handle, None] = {}
    handle: Handle
    for record in records:
        for handle in record.of_class(Handle):
            recorded[handle] = None
    # Its own is one too: a handle that has had a rival since must not go on taking turns.
    homes: dict[Runtime, None] = {runtime: None}
    handles: list[Handle] = []
    tracks: list[Track] = []
    for handle in recorded:
        handle._runtime.take_arrivals(is_last_chance=True)
        homes[handle._runtime] = None
        if handle._slot is None:
            now = surveyor.outline(handle)
            take_out(now)
            _note_newer(now, recorded, handles, tracks)
    for home in homes:
        home.scheduler.unlist_leavers()
    return bury(handles, tracks, None)


def _note_newer(
    now: Record, recorded: dict[Handle, None], handles: list[Handle], tracks: list[Track]
) -> None:
    part = now.next
    while part is not None:
        if isinstance(part.live, Handle) and part.live not in recorded:
            handles.append(part.live)
        elif isinstance(part.live, Track):
            track: Track = part.live
            if track.handle not in recorded:
                tracks.append(track)
        part = part.next


def set_fields(record: Record, runtime: Runtime) -> None:
    for watch, memento, _ in record.watched:
        watch.recall(memento)
    part: Part | None = record
    while part is not None:
        copy_fields(part.twin, part.live, None)
        part.kind.clear_caches(part.live)
        if isinstance(part.live, Handle):
            handle: Handle = part.live
            handle._runtime = runtime
        part = part.next


def _numbers(records: list[Record]) -> list[tuple[int, int, Any, str]]:
    """Each id and age, with the place of its record, and the field that has it."""
    return [
        (getattr(part.live, field), order, part.live, field)
        for order, record in enumerate(records)
        for part in record.parts()
        for field in ("id", "_age", "_made_by")
        if field in part.kind.fields and getattr(part.live, field) > 0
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
    for old, order, holder, field in sorted(_numbers(records), key=itemgetter(0, 1)):
        if (old, order) not in new:
            runtime.serial += 1
            new[old, order] = runtime.serial
        setattr(holder, field, new[old, order])


def put_in(records: list[Record], runtime: Runtime) -> None:
    """Their fields are set already."""
    filed: list[Any] = []
    contested: list[Handle] = []
    for record in records:
        _mend(record)
        if record.is_steady:
            filed += [(track, 0, None) for track in record.of_class(Track) if record.is_running]
        else:
            filed += record.claims
        if record.root._contested:
            contested.append(record.root)
    filed.sort(key=_by_order)
    _file_claims(filed)
    for root in contested:
        root._contested = True
    for record in records:
        if record.is_running:
            runtime.enrol(record.root)
            runtime.scheduler.put_back(record.root, record.place)
        elif not record.root._is_dead():
            runtime.roster.file(record.root)


def _mend(record: Record) -> None:
    track: Track
    for track, prepared in record.prepared:
        if not releases(prepared) and track.accessor.custom is not None:
            track.accessor.custom.prepared = kept_property(prepared)
    part: Part | None = record
    while part is not None:
        for mend in part.kind.mends:
            mend(part.live)
        part = part.next
    part = record
    while part is not None:
        if type(part.live) is Chains:
            chains: Chains = part.live
            chains.refile()
        elif isinstance(part.live, Handle):
            handle: Handle = part.live
            if handle._never_ends():
                handle._loosen_callbacks()
        part = part.next


def _file_claims(filed: list[Any]) -> None:
    mixing: dict[Any, tuple[Any, list[Any]]] = {}
    lone: list[Track] = []
    claim: Claim
    for claim, _, mixed in filed:
        subject = claim.subject()
        if subject is not None:
            claim.refile(subject, mixed is not None)
            if mixed is None:
                lone.append(_as_track(claim))
    for claim, _, mixed in filed:
        if claim.channel is not None:
            memento, layers = mixed or (None, [(each, -1) for each in claim.tracks_on_show()])
            known = mixing.get(claim.channel, (None, []))
            mixing[claim.channel] = (known[0] or memento, known[1] + layers)
    for channel, (memento, layers) in mixing.items():
        layers.sort(key=_by_order)
        channel.mixer.reinstate([layer for layer, _ in layers], memento)
    for track in lone:
        if track.channel is None:
            track.review()


def _as_track(claim: Any) -> Track:
    """A container's claim always has a channel."""
    track: Track = claim
    return track
