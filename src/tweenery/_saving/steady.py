"""Most handles only move on between two snapshots, so those share one record of each.

To a *steady* record a snapshot adds the root's time. To another it adds a *pose*: all that frames
change between two stops, and what the properties hold.
"""

from __future__ import annotations

from typing import Any

from tweenery._kernel.handle import Handle
from tweenery._kernel.states import AFTER, BEFORE, PAUSED
from tweenery._mixing.claim import Claim
from tweenery._saving.copiers import copy_fields, has_same_fields
from tweenery._saving.parts import Part, new_part
from tweenery._saving.records import Record, Surveyor, copy_for, held_by, new_record
from tweenery._tween.track import Track
from tweenery._tween.tween import Tween, ValueTween

NEVER = float("nan")
# Past these, the check for what can be shared would grow faster than the recording.
_MOST_RIVALS: int = 16
_MOST_ROUNDS: int = 8


class Records:
    """A record for each root of a snapshot, and its time or its pose."""

    def __init__(self) -> None:
        self._by_root: dict[Handle, Record] = {}
        # In the same order. A pose is a list.
        self._additions: list[Any] = []
        # During a restore, the roots that are put in anew, each with its record in that pose.
        self._reloaded: dict[Handle, Record] = {}

    def take(self, roots: list[Handle], earlier: Records | None, surveyor: Surveyor) -> None:
        changed = {} if earlier is None else earlier._changed()
        for root in roots:
            record = None if earlier is None else earlier._by_root.get(root)
            pose = None
            if changed and root in changed:
                record = None
            elif record is not None and not record.is_steady:
                pose = _pose_of(record)
                record = None if pose is None else record
            if record is None:
                record = surveyor.record(root)
                pose = None if record.is_steady else _first_pose_of(record)
            self.add(record, root._time if pose is None else pose)

    def _changed(self) -> dict[Handle, None]:
        """The roots that have done more than move on, and all that share a storage with one."""
        changed: dict[Handle, None] = {}
        contested: list[Record] = []
        for record in self._by_root.values():
            if not record.is_still_steady():
                if record.pose is None or not _has_only_moved(record):
                    changed[record.root] = None
                elif record.rivals:
                    contested.append(record)
        for _ in range(_MOST_ROUNDS):
            count = len(changed)
            for record in contested:
                if record.root not in changed and not self._are_unchanged(record.rivals, changed):
                    changed[record.root] = None
            if len(changed) == count:
                return changed
        for record in contested:
            changed[record.root] = None
        return changed

    def _are_unchanged(self, rivals: tuple[Any, ...], changed: dict[Handle, None]) -> bool:
        for root in rivals:
            if root in changed or root not in self._by_root:
                return False
        return True

    def add(self, record: Record, addition: Any) -> None:
        self._by_root[record.root] = record
        self._additions.append(addition)

    def steady_record(self, root: Handle) -> Record | None:
        """One that is true of it now, but for its time."""
        record = self._by_root.get(root)
        return record if record is not None and record.is_still_steady() else None

    def all(self) -> list[Any]:
        """Each record in its pose, with its root's time."""
        found = []
        for index, record in enumerate(self._by_root.values()):
            addition = self._additions[index]
            time = addition[0] if type(addition) is list else addition
            found.append((_in_pose(record, addition), time))
        return found

    def missing(self, roots: list[Handle]) -> list[Handle]:
        found = []
        for root in roots:
            if root not in self._by_root:
                found.append(root)
        return found

    def outdated(self) -> list[Record]:
        """The records of the roots that have done more than move on, and must be put in anew."""
        changed, self._reloaded = self._changed(), {}
        if changed:
            index = 0
            for record in self._by_root.values():
                if record.root in changed:
                    self._reloaded[record.root] = _in_pose(record, self._additions[index])
                index += 1  # noqa: SIM113
        return list(self._reloaded.values())

    def wind_back(self, are_as_recorded: bool) -> None:
        """Gives each root its time or its pose, and writes."""
        reloaded, self._reloaded = self._reloaded, {}
        if are_as_recorded:
            for root in reloaded:
                record = self._by_root[root]
                record.epoch = root._epoch
        index = 0
        for record in self._by_root.values():
            root, addition = record.root, self._additions[index]
            index += 1  # noqa: SIM113
            if type(addition) is not list:
                root._time = addition
                if not record.is_steady:
                    _show(record)
                elif isinstance(root, Tween):
                    tween: Tween = root
                    tween._show_again()
            elif root in reloaded:
                _show(reloaded[root])
            else:
                _return_to_pose(record, addition)


def _has_only_moved(record: Record) -> bool:
    """Whether all but its pose is as recorded, and its channels have the same claims."""
    root = record.root
    if root._epoch != record.epoch or root._clock.stands_for is not None:
        return False
    if (root._seat >= 0) != record.is_running or record.prepared:
        return False
    filed = 0
    part: Part | None = record
    while part is not None:
        if not has_same_fields(part.live, part.twin):
            return False
        if isinstance(part.live, Handle):
            handle: Handle = part.live
            if handle._travelling or not handle._is_armed():
                return False
        elif isinstance(part.live, Claim):
            claim: Claim = part.live
            if claim.accessor is None or claim.accessor.custom is not None:
                return False
            if claim.key is not None:
                if filed == len(record.claims) or not _is_filed_as_it_was(claim, record, filed):
                    return False
                filed += 1
        part = part.next
    return filed == len(record.claims) and root._runtime.scheduler.place_of(root) == record.place


def _is_filed_as_it_was(claim: Claim, record: Record, index: int) -> bool:
    company: list[Claim] | None = record.company[index]
    if claim is not record.claims[index][0]:
        return False
    if claim.channel is None or company is None:
        return claim.channel is None and company is None
    if len(claim.channel.claims) != len(company):
        return False
    order = 0
    for other in claim.channel.claims:
        if other is not company[order]:
            return False
        order += 1  # noqa: SIM113
    return True


def _first_pose_of(record: Record) -> list[Any] | None:
    """Makes a new record one that later snapshots can share, if it is fit for that."""
    company: list[Any] = []
    rivals: list[Any] = []
    claim: Claim
    for claim, _, _ in record.claims:
        if claim.channel is None:
            company.append(None)
        elif len(claim.channel.claims) > _MOST_RIVALS:
            return None
        else:
            company.append(list(claim.channel.claims))
            for other in claim.channel.claims:
                if other.root() is not record.root:
                    rivals.append(other.root())
    record.company = tuple(company)
    if _has_only_moved(record) and _keeps_its_type(record):
        record.pose, record.rivals = _pose_of(record), tuple(rivals)
    pose: list[Any] | None = record.pose
    return pose


def _keeps_its_type(record: Record) -> bool:
    """A rival that has come and gone may have left a mixer of text with more lanes."""
    for _, _, mixed in record.claims:
        if mixed is not None and mixed[0] is not None:
            return not any([isinstance(value, str) for _, value in record.held])
    return True


# A pose has the time of each handle and three fields of each track, in the order of the parts,
# then the memento of each claim's mixer, and then what each property holds.


def _pose_of(record: Record) -> list[Any] | None:
    """None if a property cannot be read."""
    pose: list[Any] = []
    part: Part | None = record
    while part is not None:
        if isinstance(part.live, Handle):
            handle: Handle = part.live
            pose.append(handle._time)
        elif isinstance(part.live, Track):
            moved: Track = part.live
            pose.append(moved.position)
            pose.append(moved.weight)
            pose.append(moved.amount)
        part = part.next
    claim: Claim
    for claim, _, _ in record.claims:
        pose.append(None if claim.channel is None else claim.channel.mixer.memento())
    track: Track
    try:
        for track, _ in record.held:
            if track.handle._restorable_subject() is None:
                return None
            pose.append(held_by(track))
    except Exception:
        return None
    return pose


def _take_pose(holder: Any, pose: list[Any], index: int) -> int:
    """Sets the fields of one part from that place on, and gives the next place."""
    if isinstance(holder, Handle):
        handle: Handle = holder
        handle._time = pose[index]
        return index + 1
    if isinstance(holder, Track):
        track: Track = holder
        track.position, track.weight, track.amount = pose[index], pose[index + 1], pose[index + 2]
        track._written = None
        return index + 3
    return index


def _return_to_pose(record: Record, pose: list[Any]) -> None:
    """Takes a root that has only moved back to a pose, and writes."""
    index = 0
    part: Part | None = record
    while part is not None:
        index = _take_pose(part.live, pose, index)
        part = part.next
    record.root._calm_until = NEVER
    claim: Claim
    for claim, _, _ in record.claims:
        if pose[index] is not None and claim.channel is not None:
            claim.channel.mixer.reinstate([], pose[index])
        index += 1
    for track, _ in record.held:
        _put(track, pose[index])
        index += 1


def _in_pose(shared: Record, pose: Any) -> Record:
    """A record of its own, as if it had been made when that pose was."""
    if type(pose) is not list or pose is shared.pose:
        return shared
    record = new_record(shared.kind, shared.root, copy_fields(shared.twin, None, None))
    record.is_running, record.place = shared.is_running, shared.place
    record.watched = shared.watched
    index = _take_pose(record.twin, pose, 0)
    last: Part = record
    part = shared.next
    while part is not None:
        copy = last.next = new_part(part.kind, part.live, copy_fields(part.twin, None, None))
        index = _take_pose(copy.twin, pose, index)
        last, part = copy, part.next
    claims, held = [], []
    for claim, order, mixed in shared.claims:
        claims.append((claim, order, mixed and (pose[index], mixed[1])))
        index += 1
    for track, _ in shared.held:
        held.append((track, pose[index]))
        index += 1
    record.claims, record.held = tuple(claims), tuple(held)
    return record


def _show(record: Record) -> None:
    """Writes what its properties held."""
    for track, value in record.held:
        _put(track, value)


def _put(track: Track, value: Any) -> None:
    try:
        subject = track.handle._restorable_subject()
        if subject is not None:
            track.accessor.put(subject, copy_for(track, value))
    except Exception as error:
        track.handle._runtime.report(error)


def pass_values_on(records: list[Record]) -> None:
    """`on_value` is how a `value` tween writes."""
    for record in records:
        track: Track
        for track, _ in record.held:
            if isinstance(track.handle, ValueTween):
                tween: ValueTween = track.handle
                if tween._life <= PAUSED and BEFORE < tween._phase < AFTER:
                    tween._pass_on()
