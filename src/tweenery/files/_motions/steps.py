"""The steps of a motion file: calls that lack only their target. A step never changes."""

from __future__ import annotations

from types import MethodType
from typing import Any

from tweenery._clips.clip import Clip, assign
from tweenery._clips.playing import BOUNDED_CLIP, CLIP, play_tracks
from tweenery._clips.reel import Reel
from tweenery._flow.timeline import assemble
from tweenery._flow.timers import wait
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import LOOPING, NO_OPTIONS, PLACES, TWEEN, Settings, parse
from tweenery._kernel.watch import LooseMethod
from tweenery._lazy import saving
from tweenery._motion.along import along
from tweenery._motion.arrays.call import array
from tweenery._motion.inertia import inertia
from tweenery._motion.keyframes import keyframes
from tweenery._motion.spring import make_spring, new_oscillator
from tweenery._motion.spring_input import SpringOptions, frequency_and_ratio
from tweenery._motion.stagger import _take_back
from tweenery._motion.wobble import punch, shake
from tweenery._tween.calls import make_by, make_from, make_to

NO_OVERRIDES: dict[str, Any] = {}
_WITHOUT_START = TWEEN - {"start"}
_FEEL = ("duration", "bounce", "stiffness", "damping", "mass")
_OF_SPRINGS: frozenset[str] = frozenset({*SpringOptions.__annotations__, *_FEEL, "velocity"})
_CALLS: dict[str, Any] = {
    "along": along,
    "array": array,
    "inertia": inertia,
    "keyframes": keyframes,
    "punch": punch,
    "shake": shake,
}


class Step:
    """One call.

    Args:
        place: Its file, motion and number, for messages.
        kind: The key that names the call.
        first: That key's value: the call's first argument after the target.
        options: The call's other arguments.
    """

    def __init__(self, place: str, kind: str, first: Any, options: dict[str, Any]) -> None:
        self.place = place
        self.kind = kind
        self.first = first
        self.options = options
        self._places: dict[str, Any] = {name: options[name] for name in options if name in PLACES}
        self._call: Any = _CALLS.get(kind)
        self._set_up()

    def _set_up(self) -> None:
        """Does once what every play would."""

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        """`overrides` are options that every handle has. Others need a `changed` step."""
        options = {**self.options, **overrides} if overrides else self.options
        handle: Handle = self._call(target, self.first, **options)
        return handle

    def as_step(self, target: Any, on_event: Any, places: dict[str, Any]) -> Any:
        """What a container takes for it: a handle, seconds or a function."""
        return self.play(target, on_event, places)

    def changed(self, overrides: dict[str, Any], place: str) -> Step:
        """A copy with other arguments. None takes one away."""
        options = dict(self.options)
        for name, other in (("speed", "duration"), ("duration", "speed")):
            if overrides.get(name) is not None:
                options.pop(other, None)
        options.update(overrides)
        first = options.pop(self.kind, None)
        options = {name: each for name, each in options.items() if each is not None}
        return type(self)(place, self.kind, self.first if first is None else first, options)

    def paths(self) -> list[Any]:
        """Those that it moves itself."""
        if self.kind == "array":
            return []
        if self.kind not in ("along", "frames"):
            return list(self.first)
        paths = list(self.first) if isinstance(self.first, (tuple, list)) else [self.first]
        return [*paths, self.options["face"]] if "face" in self.options else paths

    def note_paths(self, steps_by_path: dict[Any, Step]) -> None:
        """Notes the first step for each path, at any depth."""
        for path in self.paths():
            if isinstance(path, str):  # An override may bring a Property, which no file can.
                steps_by_path.setdefault(path, self)

    def _places_with(self, overrides: dict[str, Any]) -> dict[str, Any]:
        return {**self._places, **overrides} if self._places else overrides


class TweenStep(Step):
    """`to`, `from` or `by`."""

    def _set_up(self) -> None:
        options = dict(self.options)
        self._duration: Any = options.pop("duration", None)
        self._is_to: bool = self.kind == "to"
        self._is_from: bool = self.kind == "from"
        known = _WITHOUT_START if self._is_from else TWEEN
        self._settings: Settings = parse(options, known, f"{self.kind!r}", NO_OPTIONS)

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        settings, places = self._settings, self._places
        if overrides:
            settings, places = parse(overrides, TWEEN, "", settings), self._places_with(overrides)
        if self._is_to:
            return make_to(target, self.first, self._duration, places, settings)
        if self._is_from:
            return make_from(target, self.first, self._duration, places, settings)
        return make_by(target, self.first, None, self._duration, places, settings)


class SpringStep(Step):
    def _set_up(self) -> None:
        options = dict(self.options)
        feel = [options.pop(name, None) for name in _FEEL]
        self._velocity: Any = options.pop("velocity", None)
        self._settings: Settings = parse(options, _OF_SPRINGS, "spring()", NO_OPTIONS)
        frequency, ratio = frequency_and_ratio(feel[0], feel[1], feel[2], feel[3], feel[4])
        self._frequency: float = frequency
        self._ratio: float = ratio

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        settings, places = self._settings, self._places
        if overrides:
            settings = parse(overrides, _OF_SPRINGS, "spring()", settings)
            places = self._places_with(overrides)
        oscillator = new_oscillator(self._frequency, self._ratio)
        return make_spring(target, self.first, oscillator, self._velocity, places, settings)


class Assign(Step):
    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        values = {path: _own_copy(value) for path, value in self.first.items()}
        return assign(target, values, **{**self.options, **overrides})


def _own_copy(value: Any) -> Any:
    """Two targets must not come to share a list."""
    return [_own_copy(each) for each in value] if type(value) is list else value


class ClipStep(Step):
    """`clip` or `frames`."""

    def _set_up(self) -> None:
        options = dict(self.options)
        # As in `Clip.play`, a duration that is given later stretches it.
        stretch = options.pop("stretch", None)
        limits = {"bounds": options.pop("bounds")} if "bounds" in options else {}
        make: Any = Clip.frames if self.kind == "frames" else Clip
        clip: Clip = make(self.first, **options)
        clip = clip if stretch is None else clip.replace(duration=stretch)
        self._reel: Reel = clip._reel
        self._bind: Any = clip._bind
        self._settings: Settings = parse(limits, BOUNDED_CLIP, "", clip._settings)

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        given = overrides if on_event is None else {**overrides, "on_event": on_event}
        settings = parse(given, CLIP, "", self._settings)
        return play_tracks(self._reel, self._bind, target, self._places_with(given), settings)

    def changed(self, overrides: dict[str, Any], place: str) -> Step:
        if "duration" in overrides:
            overrides = dict(overrides)
            overrides["stretch"] = overrides.pop("duration")
        return Step.changed(self, overrides, place)


class Wait(Step):
    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        return wait(self.first, **{**self.options, **overrides})

    def as_step(self, target: Any, on_event: Any, places: dict[str, Any]) -> Any:
        return self.play(target, on_event, places) if self.options else self.first

    def paths(self) -> list[Any]:
        return []


class Event(Step):
    def as_step(self, target: Any, on_event: Any, places: dict[str, Any]) -> Any:
        return 0.0 if on_event is None else Announcement(on_event, self.first)

    def paths(self) -> list[Any]:
        return []


class Announcement:
    """An event as a function step."""

    def __init__(self, on_event: Any, name: Any) -> None:
        self._on_event = on_event
        self._name = name

    def __call__(self) -> None:
        self._on_event(self._name)

    def __reduce__(self) -> Any:
        on_event = self._on_event
        is_loose = isinstance(on_event, LooseMethod)
        on_event = on_event.bound() if is_loose else on_event
        return saving("format").call("announcement", on_event, self._name, is_loose)

    def __getattr__(self, name: str) -> Any:
        """It has a `__name__`, for reports and charts. A compiled class cannot declare that."""
        if name != "__name__":
            raise AttributeError(name)
        return f"on_event({self._name!r})"


class Container(Step):
    """`first` pairs each of its steps with a position."""

    def _set_up(self) -> None:
        self._steps: list[Step] = [step for step, _ in self.first]
        self._positions: list[Any] = [position for _, position in self.first]
        self._settings: Settings = parse(self.options, LOOPING, "a list of steps", NO_OPTIONS)
        self._has_endless_step: bool = False
        for step in self._steps:
            is_endless = step.options.get("loops") == -1
            if is_endless or (isinstance(step, Container) and _container(step)._has_endless_step):
                self._has_endless_step = True

    def play(self, target: Any, on_event: Any, overrides: dict[str, Any]) -> Handle:
        settings = parse(overrides, LOOPING, "", self._settings)
        places = {**self._places, **overrides}
        if settings.loops < 0 or self._has_endless_step:
            # Its waits and events would outlast the target, and `on_event` might keep that alive.
            if places.get("owner") is None:
                places["owner"] = target
            if type(on_event) is MethodType and type(on_event.__self__).__weakrefoffset__:
                if on_event.__self__ is target or on_event.__self__ is places["owner"]:
                    on_event = LooseMethod(on_event)
        return self._assemble(target, on_event, places, settings)

    def as_step(self, target: Any, on_event: Any, places: dict[str, Any]) -> Any:
        return self._assemble(target, on_event, {**self._places, **places}, self._settings)

    def _assemble(
        self, target: Any, on_event: Any, places: dict[str, Any], settings: Settings
    ) -> Handle:
        engine = places.get("engine")
        if engine is None and "group" in places:
            engine = getattr(places["group"], "engine", None)
        of_steps = NO_OVERRIDES if engine is None else {"engine": engine}
        made: list[Any] = []
        try:
            for step in self._steps:
                made.append(step.as_step(target, on_event, of_steps))
            return assemble(made, self._positions, places, settings)
        except BaseException as error:
            if len(made) < len(self._steps):
                locate(error, self._steps[len(made)].place)
            for each in reversed(made):
                if isinstance(each, Handle):
                    _take_back(each)
                    each.kill()
            raise

    def paths(self) -> list[Any]:
        return []

    def note_paths(self, steps_by_path: dict[Any, Step]) -> None:
        for step in self._steps:
            step.note_paths(steps_by_path)


def _container(step: Any) -> Container:
    container: Container = step
    return container


def locate(error: Any, place: str) -> None:
    """Makes an error name the innermost step that it came from. It keeps its type."""
    if isinstance(error, Exception) and not hasattr(error, "_step"):
        vars(error)["_step"] = place
        if error.args == (str(error),):
            error.args = (f"{place}: {error}",)
        else:
            error.add_note(place)
