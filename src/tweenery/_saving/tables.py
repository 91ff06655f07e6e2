"""A record as plain data: a table of entries that refer to each other by their places in it.

A reference is `(place,)`. Numbers and other values have entries too, since the kernel tells some
apart by identity, which pickle does not keep for a float. Only handles are pickled as themselves,
because the game may hold them.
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
from tweenery._mixing.channel import Claim
from tweenery._motion.spring import Oscillator
from tweenery._saving import accessors
from tweenery._saving.kinds import KINDS_BY_NAME
from tweenery._saving.methods import copyable
from tweenery._saving.portable import portable
from tweenery._saving.records import Record, parts_of_fixed
from tweenery._saving.views import portable_target
from tweenery._tween.calls import Cell
from tweenery._tween.roles import NOTHING
from tweenery.routes._route import Cursor, cursor_on

_OPTIONS = [
    "duration",
    "delay",
    "loop_delay",
    "time_scale",
    "speed",
    "loops",
    "autoplay",
    "managed",
    "replace",
    "essential",
    "restores",
    "shows_start",
    "captures_early",
    "keep",
    "unscaled",
    "ease",
    "others",
]
# Strings that are compared by identity.
_CONSTANTS = {each: each for each in (positions.START, positions.END)}


class Packer:
    """Makes the table of one record."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._entries: list[Any] = []
        self._places: dict[int, tuple[int]] = {}
        self._watches = {id(each): (memento, subject) for each, memento, subject in record.watched}

    def table(self, time: float, *, with_held: bool) -> dict[str, Any]:
        record = self._record
        parts = record.parts + parts_of_fixed(record.parts)
        for part, _, _ in parts:
            self._places[id(part)] = (len(self._entries),)
            self._entries.append(None)
        subjects = self._subjects(parts)
        for target in {id(each): each for each in subjects.values()}.values():
            if (view := portable_target(target)) is not target:
                self._places[id(target)] = (len(self._entries),)
                self._entries.append(("value", view))
        for place, (part, kind, state) in enumerate(parts):
            fields = {
                field.lstrip("_"): self._list(value) if index >= kind.first_list else
                self._reference(value, subjects.get(id(part)))
                for index, (field, value) in enumerate(zip(kind.fields, state, strict=True))
            }  # fmt: skip
            if part is record.root:
                fields["time"] = self._reference(time, None)
            self._entries[place] = (kind.name, part if isinstance(part, Handle) else None, fields)
        claims = [
            (self._reference(claim, None), order, mixed and self._mixed(*mixed))
            for claim, order, mixed in record.claims
        ]
        held = [(self._reference(track, None), portable(value)) for track, value in record.held]
        return {
            "entries": self._entries,
            "running": record.is_running,
            "place": record.place,
            "steady": record.is_steady,
            "claims": claims,
            "held": held if with_held else [],
        }

    def _mixed(self, memento: Any, layers: list[Any]) -> Any:
        return memento, [(self._reference(layer, None), order) for layer, order in layers]

    def _subjects(self, parts: list[Any]) -> dict[int, Any]:
        """For each part, the object from which its accessor starts, as it was when recorded."""
        states = {
            id(part): dict(zip(kind.fields, state, strict=True)) for part, kind, state in parts
        }

        def of_handle(handle: Any) -> Any:
            subject, watch = states[id(handle)]["_target"], states[id(handle)]["_watch"]
            while watch is not None and subject is None:
                memento, watched = self._watches[id(watch)]
                subject, watch = None if watch.is_owner else watched, memento[3]
            return subject

        def of_claim(claim: Any) -> Any:
            state = states[id(claim)]
            if "handle" in state:
                subject, cue = of_handle(state["handle"]), state["cue"]
                return of_claim(states[id(cue)]["chain"]) if subject is None and cue else subject
            cues = state["_cues"]
            return next((of_handle(states[id(cue)]["step"]) for cue in cues), None)

        subjects: dict[int, Any] = {}
        for part, kind, state in parts:  # A part comes after the one that leads to it.
            if isinstance(part, Claim | Rig):
                subjects[id(part)] = of_claim(part) if isinstance(part, Claim) else of_handle(part)
            for other in kind.parts_in(state) if id(part) in subjects else ():
                if not isinstance(other, Handle):
                    subjects.setdefault(id(other), subjects[id(part)])
        return subjects

    def _list(self, items: Any) -> Any:
        if type(items) is dict:
            pairs = [
                (self._reference(key, None), self._reference(items[key], None)) for key in items
            ]
            return {"pairs": pairs}
        return None if items is None else [self._reference(each, None) for each in items]

    def _reference(self, value: Any, subject: Any) -> Any:
        if value is None or type(value) in (bool, int, str):
            return value
        if id(value) not in self._places:
            place = self._places[id(value)] = (len(self._entries),)
            self._entries.append(None)
            self._entries[place[0]] = self._entry(value, subject)
            self._watches[-id(value)] = (value, None)  # Its id must stay its own.
        return self._places[id(value)]

    def _function(self, fn: Any) -> Any:
        fn = fn.bound() if isinstance(fn, LooseMethod) else fn
        return copyable(fn)

    def _entry(self, value: Any, subject: Any) -> tuple[str, Any]:
        if isinstance(value, Accessor):
            return "accessor", (self._reference(subject, None), accessors.describe(value, subject))
        if isinstance(value, Timing):
            loop_type = LOOP_TYPES[value.loop_type]
            return "timing", (value.delay, value.duration, value.gap, value.legs, loop_type)
        if isinstance(value, Settings):
            return "options", self._options(value)
        if isinstance(value, Clock):
            return "clock", self._clock(value)
        if isinstance(value, Watch):
            (_, weak, seen_alive, following), watched = self._watches[id(value)]
            given = watched if value.subject() is value.as_given() else value.as_given()
            state = (value.is_owner, weak is not None, seen_alive)
            return "watch", (self._reference(given, None), *state, self._reference(following, None))
        if isinstance(value, Oscillator):
            return "oscillator", (value.frequency, value.ratio, value.length)
        if isinstance(value, Cursor):
            return "cursor", value.route
        if isinstance(value, Reason):
            return "reason", value.name
        if isinstance(value, Notice):
            return "holder", value()
        if type(value) is tuple and any(map(callable, value)):
            return "value", tuple(map(self._function, value))
        if value is NOTHING:
            return "nothing", None
        return "value", self._function(value) if callable(value) else portable(value)

    def _options(self, settings: Settings) -> dict[str, Any]:
        stored = {name: getattr(settings, name) for name in _OPTIONS}
        events, functions = settings.listeners[::2], settings.listeners[1::2]
        stored["loop_type"] = LOOP_TYPES[settings.loop_type]
        stored["listeners"] = [
            (EVENTS[event.bit_length() - 1], self._function(fn))
            for event, fn in zip(events, functions, strict=True)
        ]
        return stored

    def _clock(self, clock: Clock) -> dict[str, Any]:
        is_manual = clock.stands_for is not None
        return {
            "group": None if clock.group is None else clock.group.name,
            "unscaled": clock.unscaled,
            "manual": is_manual,
            "reading": self._watches[id(clock)][0] if is_manual else clock.memento(),
        }


class Unpacker:
    """Makes a record from a table, for an engine, and changes neither that nor any handle.

    The accessors are left out until `find_accessors`, since targets may still be half loaded.
    """

    def __init__(self, table: dict[str, Any], runtime: Runtime) -> None:
        self.table = table
        self._entries = table["entries"]
        self._runtime = runtime
        self._made: dict[int, Any] = {}
        # The places in the record's states that are still to get an accessor, and its entry.
        self._gaps: list[tuple[list[Any], int, int]] = []
        # For each clock, what it read when the table was made.
        self.readings: dict[Clock, Any] = {}
        parts: list[Any] = [
            (place, KINDS_BY_NAME[entry[0]], *entry[1:])
            for place, entry in enumerate(self._entries)
            if len(entry) == 3
        ]
        for place, kind, handle, _ in parts:
            self._made[place] = kind.cls.__new__(kind.cls) if handle is None else handle
        record = self.record = Record(self._made[0])
        for place, kind, _, fields in parts:
            self._handle = self._made[place]
            record.parts.append((self._made[place], kind, self._state(kind, fields)))
        for part, kind, state in record.parts:
            if isinstance(part, Cell):  # It is a target, and so is needed before the rest.
                kind.write(part, state)
        record.is_running, record.place = table["running"], table["place"]
        record.is_steady = table["steady"]
        record.held = [(self._value(track), value) for track, value in table["held"]]
        for claim, order, mixed in table["claims"]:
            mixed = mixed and (mixed[0], [(self._value(each), at) for each, at in mixed[1]])
            record.claims.append((self._value(claim), order, mixed))

    def _state(self, kind: Any, fields: dict[str, Any]) -> list[Any]:
        state: list[Any] = []
        for index, field in enumerate(kind.fields):
            stored = fields[field.lstrip("_")]
            if index >= kind.first_list:
                state.append(self._list(stored))
            elif type(stored) is tuple and self._entries[stored[0]][0] == "accessor":
                self._gaps.append((state, index, stored[0]))
                state.append(None)
            else:
                state.append(self._value(stored))
        return state

    def _list(self, stored: Any) -> Any:
        if type(stored) is dict:
            return {self._value(key): self._value(value) for key, value in stored["pairs"]}
        return None if stored is None else [self._value(each) for each in stored]

    def _value(self, stored: Any) -> Any:
        if type(stored) is not tuple:
            return _CONSTANTS.get(stored, stored) if type(stored) is str else stored
        if stored[0] not in self._made:
            name, data = self._entries[stored[0]]
            make: Callable[[Any], Any] = getattr(self, f"_make_{name}")
            self._made[stored[0]] = make(data)
        return self._made[stored[0]]

    def find_accessors(self) -> None:
        """Raises if a target no longer has a property that was animated."""
        customs: dict[Any, Any] = {}
        found: dict[int, Any] = {}
        for _, _, place in self._gaps:
            if place not in found:
                given, stored = self._entries[place][1]
                subject = self._value(given)
                found[place] = (
                    accessors.ORPHAN
                    if subject is None
                    else accessors.rebuild(stored, subject, customs)
                )
        for state, index, place in self._gaps:
            state[index] = found[place]

    def _make_value(self, value: Any) -> Any:
        return value

    def _make_nothing(self, _: None) -> Any:
        return NOTHING

    def _make_reason(self, name: str) -> Reason:
        return Reason[name]

    def _make_cursor(self, route: Any) -> Cursor:
        return cursor_on(route, 0.0)

    def _make_timing(self, data: Any) -> Timing:
        delay, duration, gap, legs, loop_type = data
        return timing_of(delay, duration, gap, legs, LOOP_TYPES.index(loop_type))

    def _make_oscillator(self, data: Any) -> Oscillator:
        frequency, ratio, length = data
        oscillator = Oscillator(frequency if length else 1.0, ratio)
        oscillator.frequency, oscillator.length = frequency, length
        return oscillator

    def _make_options(self, stored: dict[str, Any]) -> Settings:
        settings = NO_OPTIONS.copy()
        for name in _OPTIONS:
            setattr(settings, name, stored[name])
        settings.loop_type = LOOP_TYPES.index(stored["loop_type"])
        for event, fn in stored["listeners"]:
            if fn is not None:
                settings.listen(1 << EVENTS.index(event), fn)
        return settings

    def _make_clock(self, stored: dict[str, Any]) -> Clock:
        clock = self._runtime.clock_for(stored["group"], stored["unscaled"])
        if stored["manual"]:
            clock = Clock(clock.group, clock.unscaled, clock)
            self.record.watched.append((clock, stored["reading"], None))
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
        self.record.watched.append((watch, memento, watch.subject()))
        return watch

    def _make_holder(self, animator: Any) -> Notice:
        notice = Notice(_Gone() if animator is None else animator, self._runtime.bereave)
        notice.concerns = self._handle
        return notice


class _Gone:
    """Stands for an object that had been collected, and is collected at once."""
