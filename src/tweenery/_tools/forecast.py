"""The values that a timeline will give. A double of it plays on stand-ins for its properties."""

from __future__ import annotations

import math
from typing import Any

import tweenery as tw
from tweenery._access.accessor import Accessor


class Series:
    """One property of one target, over time."""

    def __init__(self, accessor: Accessor, subject: Any) -> None:
        self.subject = subject
        # A view, such as a rect's centre, stands alone. Other lanes share their storage.
        self.kind = accessor.kind if accessor.is_view else accessor.storage_kind
        self.name = str(accessor.path)
        if accessor.lanes is not None and not accessor.is_view:
            self.name = ".".join(map(str, accessor.storage.trail))
        # Only the lanes that some step moves.
        self.lanes: dict[int, list[float]] = {}


class StandIns:
    """The target of all doubles. It has an attribute for each series."""

    def __init__(self) -> None:
        self.series: dict[str, Series] = {}
        self._names: dict[object, str] = {}

    def accessor_for(self, track: Any) -> Accessor | None:
        """None for text and the like, and for a Property that is not prepared."""
        accessor: Accessor = track.accessor
        subject = track.handle._writable_subject()
        if subject is None or track.end is None or accessor.kind.opaque:
            return None
        key = (id(subject), accessor.path if accessor.is_view else accessor.storage.trail)
        name = self._names.setdefault(key, f"property {len(self._names)}")
        if name not in self.series:
            series = self.series[name] = Series(accessor, subject)
            stored = accessor.get(subject) if accessor.is_view else accessor.get_storage(subject)
            setattr(self, name, series.kind.pack(series.kind.unpack(stored)))
        stand_in = accessor.on_attribute(name)
        stand_in.write(self, track.cue.chain.origin(track, subject))
        for lane in range(self.series[name].kind.size):
            if stand_in.mask >> lane & 1:
                self.series[name].lanes.setdefault(lane, [])
        return stand_in

    def note(self) -> None:
        for name, series in self.series.items():
            shown = series.kind.lanes_of(series.kind.unpack(getattr(self, name)))
            for lane, values in series.lanes.items():
                values.append(shown[lane])


class Forecast:
    """The first `length` seconds of one leg of a timeline, in even samples."""

    def __init__(self, timeline: tw.Timeline, length: float, samples: int = 500) -> None:
        self._engine = tw.Engine(on_error="raise")
        self._stand_ins = StandIns()
        self._fill(tw.timeline(engine=self._engine), timeline)
        self.series = list(self._stand_ins.series.values())
        self.times = [length * index / samples for index in range(samples + 1)]
        for time in self.times:
            self._engine.update(length / samples if time else 0.0)
            self._stand_ins.note()
        self._engine.reset()

    def _fill(self, double: tw.Timeline, timeline: tw.Timeline) -> tw.Timeline:
        for step in timeline.steps:
            start, end = timeline.span(step)
            if math.isfinite(start):
                double.add(self._double_of(step) or min(end - start, 1e15), start)
        return double

    def _double_of(self, step: tw.Handle) -> tw.Handle | None:
        if step.state is tw.State.KILLED:
            return None
        if isinstance(step, tw.Tween):
            return step._double({"engine": self._engine}, self._stand_ins)
        if not isinstance(step, tw.Timeline):
            return None
        options = ("delay", "loops", "loop_delay", "loop_type", "time_scale")
        timing = {name: getattr(step, name) for name in options}
        return self._fill(tw.timeline(engine=self._engine, **timing), step)
