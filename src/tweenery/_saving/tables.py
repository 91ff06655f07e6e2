"""A record as plain data: a table of entries that refer to each other by their places in it.

A reference is `(place,)`. A value that is used twice has an entry too, since the kernel tells some
apart by identity, which pickle does not keep for a float. What is not plain data is listed beside
the entries: the handles, which the game may hold, and the other objects.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._clips.rig import Rig
from tweenery._flow import positions
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, Settings
from tweenery._kernel.runtime import Runtime
from tweenery._kernel.schedule import Clock
from tweenery._kernel.states import EVENTS, LOOP_TYPES, Reason
from tweenery._kernel.timing import Timing, timing_of
from tweenery._kernel.watch import LooseMethod, Notice, Watch, new_watch
from tweenery._mixing.claim import Claim
from tweenery._motion.spring import Oscillator
from tweenery._saving import accessors
from tweenery._saving.kinds import KINDS_BY_NAME, Kind
from tweenery._saving.methods import copyable
from tweenery._saving.parts import Part, new_part
from tweenery._saving.portable import portable
from tweenery._saving.records import Record, fixed_parts_of, new_record
from tweenery._saving.spellings import StoredForm, form_of
from tweenery._saving.views import portable_target
from tweenery._tween.calls import Cell
from tweenery._tween.roles import NOTHING
from tweenery._tween.track import Track
from tweenery.routes._route import Cursor, cursor_on

OPTIONS = Kind(
    "options",
    Settings,
    values="""
        duration delay loop_delay time_scale speed loops loop_type autoplay managed replace
        essential restores shows_start captures_early keep unscaled ease others
    """,
    family={},
)
_AS_THEY_ARE = frozenset({type(None), bool, int, str})
# Strings that are compared by identity.
_CONSTANTS = {each: each for each in (positions.START, positions.END)}


class Entries(list[Any]):
    """Plain data that nobody changes, which a deep copy need not look into."""

    def __reduce__(self) -> Any:
        return list, (self[:],)

    def __deepcopy__(self, memo: object) -> Entries:
        return self


class Packer:
    """Makes the table of one record. `shared` is the sitting's."""

    def __init__(self, record: Record, shared: dict[Any, Any]) -> None:
        self._record = record
        self._shared = shared
        self._parts = {id(each.live): each for each in record.parts() + fixed_parts_of(record)}
        self._entries = Entries([None] * len(self._parts))
        self._objects: list[Any] = []
        self._places: dict[Any, Any] = {key: (place,) for place, key in enumerate(self._parts)}
        # For each float that has been met once, the row that has it, and where.
        self._floats: dict[int, tuple[list[Any], int]] = {}
        # What has a place must stay alive, or its id could pass to another.
        self._alive: list[Any] = []
        self._watches = {id(entry[0]): entry for entry in record.watched}
        # The targets and the owners, as they are stored.
        self.subjects: list[Any] = []

    def table(self) -> dict[str, Any]:
        record, parts = self._record, list(self._parts.values())
        handles = {place: each for place, each in enumerate(parts) if isinstance(each.live, Handle)}
        for part in handles.values():
            self._add_subject(self._target_of(part.twin))
        for _, _, subject in record.watched:
            self._add_subject(subject)
        subjects = self._subjects_of_parts()
        for place, part in enumerate(parts):
            form = form_of(part.kind)
            row = self._row(form, part.twin, subjects.get(id(part.live)))
            self._entries[place] = (part.kind.name, form.names, row)
        claims = [
            (self._reference(claim), order, mixed and self._mixed(*mixed))
            for claim, order, mixed in record.claims
        ]
        return {
            "handles": {place: part.live for place, part in handles.items()},
            "running": record.is_running,
            "place": record.place,
            "steady": record.is_steady,
            "claims": claims,
            "prepared": [(self._reference(track), each) for track, each in record.prepared],
            "entries": self._entries,
            "objects": self._objects,
        }

    def held(self) -> list[Any]:
        return [(self._reference(track), portable(value)) for track, value in self._record.held]

    def _add_subject(self, subject: Any) -> None:
        if subject is not None and id(subject) not in self._places:
            stored = portable_target(subject, self._shared)
            self.subjects.append(stored)
            self._places[id(subject)] = self._add(self._object(stored))

    def _mixed(self, memento: Any, layers: list[Any]) -> Any:
        return portable(memento), [(self._reference(layer), order) for layer, order in layers]

    def _twin(self, live: Any) -> Any:
        return self._parts[id(live)].twin

    def _target_of(self, handle: Any) -> Any:
        """That of a twin, as it was when recorded."""
        subject, watch = handle._target, handle._watch
        while watch is not None and subject is None:
            _, memento, watched = self._watches[id(watch)]
            subject, watch = None if watch.is_owner else watched, memento[3]
        return subject

    def _subject_of(self, claim: Any) -> Any:
        twin = self._twin(claim)
        if not isinstance(claim, Track):
            step = next((self._twin(cue).step for cue in twin._cues), None)
            return None if step is None else self._target_of(self._twin(step))
        subject = self._target_of(self._twin(twin.handle))
        if subject is None and twin.cue is not None:
            return self._subject_of(self._twin(twin.cue).chain)
        return subject

    def _subjects_of_parts(self) -> dict[int, Any]:
        """For each part, the object from which its accessor starts."""
        subjects: dict[int, Any] = {}
        for key, part in self._parts.items():  # A part comes after the one that leads to it.
            if isinstance(part.live, Claim):
                subjects[key] = self._subject_of(part.live)
            elif isinstance(part.live, Rig):
                subjects[key] = self._target_of(part.twin)
            for other in _fields_with_parts(part) if key in subjects else ():
                if id(other) in self._parts and not isinstance(other, Handle):
                    subjects.setdefault(id(other), subjects[key])
        return subjects

    def _row(self, form: StoredForm, holder: Any, subject: Any) -> list[Any]:
        row = form.read(holder)
        for index, value in enumerate(row):
            cls = type(value)
            if cls in _AS_THEY_ARE:
                continue
            if cls is float and id(value) not in self._floats and id(value) not in self._places:
                self._floats[id(value)] = (row, index)
            elif (cls is list or cls is dict) and form.names[index] in form.lists:
                row[index] = self._list(value)
            else:
                row[index] = self._reference(value, subject)
        return row

    def _list(self, items: Any) -> Any:
        if type(items) is dict:
            return {"pairs": [(self._reference(key), self._reference(items[key])) for key in items]}
        return [self._reference(each) for each in items]

    def _add(self, entry: Any) -> tuple[int]:
        self._entries.append(entry)
        return (len(self._entries) - 1,)

    def _object(self, value: Any) -> tuple[str, int]:
        self._objects.append(value)
        return "object", len(self._objects) - 1

    def _reference(self, value: Any, subject: Any = None) -> Any:
        if type(value) in _AS_THEY_ARE:
            return value
        # Targets share an accessor, and each must find its own again: another may be gone.
        key = (id(value), id(subject)) if isinstance(value, Accessor) else id(value)
        place = self._places.get(key)
        if place is None:
            place = self._places[key] = self._add(None)
            self._entries[place[0]] = self._entry(value, subject)
            self._alive.append(value)
            if id(value) in self._floats:
                row, index = self._floats.pop(id(value))
                row[index] = place
        return place

    def _entry(self, value: Any, subject: Any) -> tuple[str, Any]:
        if type(value) is float:
            return "number", value
        if isinstance(value, Accessor):
            description = self._object(accessors.describe(value, subject, self._shared))
            return "accessor", (self._reference(subject), self._add(description))
        if isinstance(value, Timing):
            loop_type = LOOP_TYPES[value.loop_type]
            return "timing", (value.delay, value.duration, value.gap, value.legs, loop_type)
        if isinstance(value, Settings):
            return "options", self._options(value)
        if isinstance(value, Clock):
            return "clock", self._clock(value)
        if isinstance(value, Watch):
            _, (_, weak, seen_alive, following), watched = self._watches[id(value)]
            given = watched if value.subject() is value.as_given() else value.as_given()
            state = (value.is_owner, weak is not None, seen_alive)
            return "watch", (self._reference(given), *state, self._reference(following))
        if isinstance(value, Oscillator):
            return "oscillator", (value.frequency, value.ratio, value.length)
        if isinstance(value, Cursor):
            return "cursor", self._reference(value.route)
        if isinstance(value, Reason):
            return "reason", value.name
        if isinstance(value, Notice):
            return "holder", self._reference(value())
        if type(value) is tuple and any(map(callable, value)):
            return self._object(tuple(map(_function, value)))
        if value is NOTHING:
            return "nothing", None
        return self._object(_function(value) if callable(value) else portable(value))

    def _options(self, settings: Settings) -> Any:
        form, events, functions = (
            form_of(OPTIONS),
            settings.listeners[::2],
            settings.listeners[1::2],
        )
        listeners = [
            (EVENTS[event.bit_length() - 1], self._reference(fn))
            for event, fn in zip(events, functions, strict=True)
        ]
        row = [
            each if type(each) is float else self._reference(each) for each in form.read(settings)
        ]
        return form.names, row, listeners

    def _clock(self, clock: Clock) -> dict[str, Any]:
        is_manual = clock.stands_for is not None
        return {
            "group": None if clock.group is None else clock.group.name,
            "unscaled": clock.unscaled,
            "manual": is_manual,
            "reading": self._watches[id(clock)][1] if is_manual else clock.memento(),
        }


def _function(fn: Any) -> Any:
    return copyable(fn.bound() if isinstance(fn, LooseMethod) else fn)


def _fields_with_parts(part: Part) -> list[Any]:
    found = [getattr(part.twin, field) for field in part.kind.parts]
    for field in part.kind.lists:
        items = getattr(part.twin, field) or ()
        found += [*items, *items.values()] if type(items) is dict else items
    return found


class Unpacker:
    """Makes a record from a table, for an engine, and changes neither that nor any handle.

    The accessors are left out until `find_accessors`, since targets may still be half loaded. The
    clocks are left out until `find_clocks`, which makes the engine's groups.
    """

    def __init__(self, table: dict[str, Any], time: float, runtime: Runtime) -> None:
        self.table, self.time = table, time
        self._entries = table["entries"]
        self._runtime = runtime
        self._made: dict[int, Any] = dict(table["handles"])
        # For accessors and for clocks: each part that is still to get one, as what, and its entry.
        self._gaps: dict[str, list[tuple[Part, str, int]]] = {"accessor": [], "clock": []}
        self._watched: list[Any] = []
        # For each clock, what it read when the table was made.
        self.readings: dict[Clock, Any] = {}
        parts = self._blank_parts()
        for part, (_, names, row) in zip(parts, self._entries, strict=False):
            self._handle = part.live
            self._fill(part, dict(zip(names, row, strict=True)))
        parts[0].twin._time = time
        record = self.record = new_record(parts[0].kind, parts[0].live, parts[0].twin)
        record.next = parts[0].next
        record.is_running, record.place = table["running"], table["place"]
        record.is_steady, record.watched = table["steady"], tuple(self._watched)
        record.prepared = self.by_track(table["prepared"])
        record.claims = tuple([self._claim(*each) for each in table["claims"]])

    def by_track(self, pairs: list[Any]) -> tuple[Any, ...]:
        return tuple([(self._value(track), value) for track, value in pairs])

    def _blank_parts(self) -> list[Part]:
        """They are the first entries."""
        parts: list[Part] = []
        for place, entry in enumerate(self._entries):
            if len(entry) != 3:
                break
            kind = KINDS_BY_NAME[entry[0]]
            if place not in self._made:
                self._made[place] = kind.cls.__new__(kind.cls)
            parts.append(new_part(kind, self._made[place], kind.cls.__new__(kind.cls)))
            if place:
                parts[place - 1].next = parts[place]
        return parts

    def _fill(self, part: Part, stored: dict[str, Any]) -> None:
        for name, value in stored.items():
            if type(value) is tuple and self._entries[value[0]][0] in self._gaps:
                self._gaps[self._entries[value[0]][0]].append((part, name, value[0]))
                stored[name] = None
            else:
                stored[name] = self._value(value)
        form_of(part.kind).fill(part.twin, stored)
        if isinstance(part.live, Cell):  # It is a target, and so is needed before the rest.
            part.kind.write(part.live, part.kind.read(part.twin))

    def _claim(self, claim: Any, order: int, mixed: Any) -> tuple[Any, ...]:
        return self._value(claim), order, mixed and (mixed[0], list(self.by_track(mixed[1])))

    def _value(self, stored: Any) -> Any:
        cls = type(stored)
        if cls is tuple:
            if stored[0] not in self._made:
                name, data = self._entries[stored[0]]
                make: Callable[[Any], Any] = getattr(self, f"_make_{name}")
                self._made[stored[0]] = make(data)
            return self._made[stored[0]]
        if cls is list:
            return [self._value(each) for each in stored]
        if cls is dict:
            return {self._value(key): self._value(value) for key, value in stored["pairs"]}
        return _CONSTANTS.get(stored, stored) if cls is str else stored

    def find_clocks(self) -> None:
        for part, name, place in self._gaps["clock"]:
            form_of(part.kind).write(part.twin, name, self._value((place,)))
        self.record.watched = tuple(self._watched)

    def find_accessors(self) -> None:
        """Raises if a target no longer has a property that was animated."""
        customs: dict[Any, Any] = {}
        found: dict[int, Any] = {}
        for _, _, place in self._gaps["accessor"]:
            if place not in found:
                subject, stored = map(self._value, self._entries[place][1])
                found[place] = (
                    accessors.ORPHAN
                    if subject is None
                    else accessors.rebuild(stored, subject, customs)
                )
        for part, name, place in self._gaps["accessor"]:
            form_of(part.kind).write(part.twin, name, found[place])

    # One for each name that an entry can have. `_value` finds them by that.

    def _make_object(self, index: int) -> Any:
        return self.table["objects"][index]

    def _make_number(self, number: float) -> float:
        return number

    def _make_nothing(self, _: None) -> Any:
        return NOTHING

    def _make_reason(self, name: str) -> Reason:
        return Reason[name]

    def _make_cursor(self, route: Any) -> Cursor:
        return cursor_on(self._value(route), 0.0)

    def _make_timing(self, data: Any) -> Timing:
        delay, duration, gap, legs, loop_type = data
        return timing_of(delay, duration, gap, legs, LOOP_TYPES.index(loop_type))

    def _make_oscillator(self, data: Any) -> Oscillator:
        frequency, ratio, length = data
        oscillator = Oscillator(frequency if length else 1.0, ratio)
        oscillator.frequency, oscillator.length = frequency, length
        return oscillator

    def _make_options(self, data: Any) -> Settings:
        names, row, listeners = data
        settings = NO_OPTIONS.copy()
        form_of(OPTIONS).fill(settings, dict(zip(names, self._value(row), strict=True)))
        for event, fn in listeners:
            if self._value(fn) is not None:
                settings.listen(1 << EVENTS.index(event), self._value(fn))
        return settings

    def _make_clock(self, stored: dict[str, Any]) -> Clock:
        clock = self._runtime.clock_for(stored["group"], stored["unscaled"])
        if stored["manual"]:
            clock = Clock(clock.group, clock.unscaled, clock)
            self._watched.append((clock, stored["reading"], None))
        else:
            self.readings[clock] = stored["reading"]
        return clock

    def _make_watch(self, data: Any) -> Watch:
        given, is_owner, is_loose, seen_alive, following = data
        subject = self._value(given)
        watch = new_watch(_Gone() if subject is None else subject, is_owner)
        if is_loose:
            watch.loosen(self._runtime.bereave, self._handle)
        strong, weak, _, _ = watch.memento()
        memento = (strong, weak, seen_alive, self._value(following))
        self._watched.append((watch, memento, watch.subject()))
        return watch

    def _make_holder(self, reference: Any) -> Notice:
        animator = self._value(reference)
        notice = Notice(_Gone() if animator is None else animator, self._runtime.bereave)
        notice.concerns = self._handle
        return notice


class _Gone:
    """Stands for an object that had been collected, and is collected at once."""
