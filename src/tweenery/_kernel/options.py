"""Checks a call's options, and keeps them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from tweenery._checks import callback, finite, flag, how_many, one_of, positive, seconds
from tweenery._errors import suggest
from tweenery._kernel.states import (
    EVENTS,
    LOOP_TYPES,
    ON_END,
    ON_EVENT,
    ON_FIRE,
    ON_LOOP,
    RESTART,
    YOYO,
)
from tweenery.ease import get as get_ease
from tweenery.ease._curve import Curve
from tweenery.registry._loading import remember

# They say where a handle runs, and are not kept with the others: an owner is held weakly.
PLACES: frozenset[str] = frozenset({"engine", "group", "owner"})
# The names that each kind of call takes. `typed_options` has their types.
TASK = PLACES | {"unscaled", "on_pause", "on_resume", "on_complete", "on_end", "on_finally"}
TIMED = TASK | {"delay", "time_scale", "autoplay", "managed", "keep", "on_start", "on_update"}
TIMER = TIMED | {"on_fire"}
LOOPING = TIMED | {"loops", "loop_type", "loop_delay", "on_loop", "essential"}
WRITING = frozenset({"capture", "fill", "mix", "replace"})
TWEEN = LOOPING | WRITING | {"ease", "outside", "start", "factor", "delta", "speed", "bounds"}

_FILLS: tuple[str, ...] = ("forwards", "none", "backwards", "both")
_CHOICES: dict[str, tuple[str, ...]] = {
    "loop_type": LOOP_TYPES,
    "fill": _FILLS,
    "capture": ("start", "play"),
    "outside": ("move", "set"),
}

# What other engines call some options.
_HABITS = {
    "repeat": "loops=, which counts all legs",
    "yoyo": "loop_type='yoyo'",
    "paused": "autoplay=False",
    "on_done": "on_complete=",
    "on_finished": "on_complete=",
    "on_kill": "on_finally=",
}
_WITH_MAPPING = "to from_ by Definition assign keyframes spring inertia shake punch"

EVENT_OF: dict[str, int] = {f"on_{name}": 1 << index for index, name in enumerate(EVENTS)}
_event_of: dict[str, int] = EVENT_OF  # What no other module imports is quicker to reach.
_places: frozenset[str] = PLACES
_eases: dict[str, Curve] = {}


def choice(name: str, value: object) -> str:
    return one_of(name, value, _CHOICES[name])


def _ease_named(text: str) -> Curve:
    curve = _eases.get(text)
    return remember(_eases, text, get_ease(text)) if curve is None else curve


def _index_of(name: str, value: object, known: tuple[str, ...]) -> int:
    for index in range(len(known)):
        if known[index] is value:
            return index
    return known.index(choice(name, value))


def listener(name: str, event: int, value: Any) -> Callable[..., Any]:
    return callback(name, value, 1 if event & (ON_LOOP | ON_END | ON_FIRE | ON_EVENT) else 0)


class Settings:
    """Checked options. Handles share them, so only a fresh copy may be changed."""

    __slots__ = (
        "autoplay",
        "captures_early",
        "delay",
        "duration",
        "ease",
        "essential",
        "heard",
        "keep",
        "listeners",
        "loop_delay",
        "loop_type",
        "loops",
        "managed",
        "others",
        "replace",
        "restores",
        "shows_start",
        "speed",
        "time_scale",
        "unscaled",
    )

    # -1 if it is not given.
    duration: float
    delay: float
    loop_delay: float
    time_scale: float
    # 0 if they are not given.
    speed: float
    loops: int
    loop_type: int
    autoplay: bool
    managed: bool
    replace: bool
    essential: bool
    # What the fill asks for.
    restores: bool
    shows_start: bool
    captures_early: bool
    # None if they are not given.
    keep: Any
    unscaled: Any
    ease: Curve | None
    # Each event followed by a function, and the bits of those events.
    listeners: tuple[Any, ...]
    heard: int
    # The options that only some kinds of handle know.
    others: dict[str, Any] | None

    def copy(self) -> Settings:
        copy = Settings.__new__(Settings)
        copy.duration = self.duration
        copy.delay = self.delay
        copy.loop_delay = self.loop_delay
        copy.time_scale = self.time_scale
        copy.speed = self.speed
        copy.loops = self.loops
        copy.loop_type = self.loop_type
        copy.autoplay = self.autoplay
        copy.managed = self.managed
        copy.replace = self.replace
        copy.essential = self.essential
        copy.restores = self.restores
        copy.shows_start = self.shows_start
        copy.captures_early = self.captures_early
        copy.keep = self.keep
        copy.unscaled = self.unscaled
        copy.ease = self.ease
        copy.listeners = self.listeners
        copy.heard = self.heard
        copy.others = self.others
        return copy

    def take(self, name: str, value: Any) -> None:
        event = _event_of.get(name)
        if event is not None:
            if self.heard & event:
                self.unlisten(event, None)
            self.listen(event, listener(name, event, value))
        elif name == "ease":
            self.ease = _ease_named(value) if type(value) is str else get_ease(value)
            if self.others is not None and "eases" in self.others:
                self.keep_other("eases", {})
        elif name == "delay":
            self.delay = seconds(name, value)
        elif name == "fill":
            fill = _index_of(name, value, _FILLS)
            self.restores, self.shows_start = fill == 1 or fill == 2, fill >= 2
        elif name == "capture":
            self.captures_early = choice(name, value) == "play"
        elif name == "loops":
            self.loops = how_many(name, value)
        elif name == "loop_type":
            self.loop_type = _index_of(name, value, LOOP_TYPES)
        elif name == "autoplay":
            self.autoplay = flag(name, value)
        elif name == "keep":
            self.keep = flag(name, value)
        elif name == "duration":
            self.duration = seconds(name, value)
        elif name == "loop_delay":
            self.loop_delay = seconds(name, value)
        elif name == "time_scale":
            self.time_scale = finite(name, value)
        elif name == "unscaled":
            self.unscaled = flag(name, value)
        elif name == "managed":
            self.managed = flag(name, value)
        elif name == "replace":
            self.replace = flag(name, value)
        elif name == "speed":
            self.speed = positive(name, value, "; it is in units a second")
        elif name == "essential":
            self.essential = flag(name, value)
        else:
            self.keep_other(name, choice(name, value) if name in _CHOICES else value)

    def keep_other(self, name: str, value: Any) -> None:
        self.others = {name: value} if self.others is None else {**self.others, name: value}

    def other(self, name: str, default: Any) -> Any:
        return default if self.others is None else self.others.get(name, default)

    def legs(self) -> int:
        return self.loops or (2 if self.loop_type == YOYO else 1)

    def listen(self, event: int, fn: Any) -> None:
        self.listeners = (*self.listeners, event, fn) if self.heard else (event, fn)
        self.heard |= event

    def unlisten(self, event: int, fn: Any) -> None:
        """Removes `fn` from an event, or with None, all its listeners."""
        listeners = self.listeners
        self.listeners, self.heard = (), 0
        for index in range(0, len(listeners), 2):
            if listeners[index] != event or (fn is not None and listeners[index + 1] != fn):
                self.listen(listeners[index], listeners[index + 1])

    def has_listener(self, event: int, fn: Any) -> bool:
        listeners = self.listeners
        for index in range(0, len(listeners), 2):
            if listeners[index] == event and listeners[index + 1] == fn:
                return True
        return False

    def bare(self) -> Settings:
        """Without the user's functions and values, which may hold a target."""
        if not self.heard and self.others is None:
            if self.ease is None or self.ease._kinks is not None:
                return self
        bare = self.copy()
        bare.listeners, bare.heard = (), 0
        if self.ease is not None and self.ease._kinks is None:
            bare.ease = None
        if self.others is not None:
            for value in self.others.values():
                if type(value) is not str:
                    bare.others = {
                        name: self.others[name] for name in self.others.keys() & _CHOICES
                    }
                    break
        return bare


def _defaults() -> Settings:
    settings = Settings.__new__(Settings)
    settings.duration, settings.delay, settings.loop_delay = -1.0, 0.0, 0.0
    settings.time_scale, settings.loops, settings.loop_type = 1.0, 0, RESTART
    settings.autoplay = settings.managed = settings.replace = True
    settings.restores = settings.shows_start = settings.captures_early = False
    settings.essential, settings.speed = False, 0.0
    settings.keep = settings.unscaled = settings.ease = settings.others = None
    settings.listeners, settings.heard = (), 0
    return settings


NO_OPTIONS: Settings = _defaults()


def parse(options: dict[str, Any], known: frozenset[str], caller: str, base: Settings) -> Settings:
    """`base`, or a copy that `options` override. One that is None is left as it is."""
    settings = base
    for name, value in options.items():
        if name in _places:
            continue
        if name not in known:
            raise TypeError(_unknown_option(name, known, caller))
        if value is not None:
            if settings is base:
                settings = base.copy()
            if type(value) is not str and name == "ease" and _is_by_path(value, known):
                settings.keep_other(
                    "eases",
                    {
                        path: None if value[path] is None else get_ease(value[path])
                        for path in value
                    },
                )
            else:
                settings.take(name, value)
    return settings


def _is_by_path(ease: Any, known: frozenset[str]) -> bool:
    """Calls that take `bounds` for each property also take an ease for each."""
    return "bounds" in known and isinstance(ease, Mapping)


def _unknown_option(name: str, known: frozenset[str], caller: str) -> str:
    if name in _HABITS and "loops" in known:
        return f"{caller} has no option {name!r}; use {_HABITS[name]}"
    if name in ("loops", "repeat") and "on_fire" in known:
        return f"{caller} has no option {name!r}; use every(s, fn, times=...)"
    hint = (
        "" if name in TWEEN else suggest(name, {*known, "duration"} if "ease" in known else known)
    )
    if name not in TWEEN and caller.removesuffix("()") in _WITH_MAPPING.split():
        hint += " If not, a" if hint else "; a"
        hint += f" property goes in the mapping, as in {{{name!r}: ...}}"
    return f"{caller} has no option {name!r}{hint}"
