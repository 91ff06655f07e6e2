"""Turns the data of one step into the arguments of its call.

The names here are the format. An option that a call gains is in no file until it is listed.
"""

from __future__ import annotations

import math
import re
from importlib import import_module
from typing import Any

from tweenery import mix, routes
from tweenery._errors import brief, suggest
from tweenery._kernel.options import NO_OPTIONS, parse
from tweenery._tween.recipe import CURRENT
from tweenery.ease._checks import choice
from tweenery.files._motions.reach import check_spelling

_TIMED = {"delay", "time_scale", "group", "unscaled", "autoplay", "keep", "managed"}
_LOOPING = _TIMED | {"loops", "loop_type", "loop_delay", "essential"}
_SHAPED = _LOOPING | {"duration", "mix", "bounds"}
_SETTING = _SHAPED | {"capture", "fill", "replace"}
_FROM = _SETTING | {"ease", "speed", "outside", "factor", "delta"}
_WOBBLE = _SHAPED | {"ease", "outside", "decay"}
_CLIP = _LOOPING | {"fill", "replace", "events"}
_TURNING = {"face", "angles", "forward", "up"}

CONTAINERS = ("steps", "sequence", "parallel")
OPTIONS: dict[str, set[str]] = {
    "to": _FROM | {"start"},
    "from": _FROM,
    "by": _FROM | {"start"},
    "assign": _TIMED | {"replace"},
    "keyframes": _SETTING | {"ease"},
    "clip": _CLIP | {"duration", "ease", "mix", "bounds"},
    "frames": _CLIP | {"values", "fps", "durations"},
    "spring": _SETTING | {"start", "bounce", "stiffness", "damping", "mass", "velocity"},
    "inertia": _TIMED | {"essential", "replace", "mix", "friction", "bounds", "snap"},
    "shake": _WOBBLE | {"frequency", "seed"},
    "punch": _WOBBLE | {"swings"},
    "along": _SETTING | _TURNING | {"route", "closed", "relative", "ease", "speed"},
    "array": (_SETTING - {"mix"}) | {"ease", "start"},
    "wait": _TIMED,
    "event": set(),
    **dict.fromkeys(CONTAINERS, _LOOPING),
}
_NEEDS = {
    "frames": ("values", 'frames = "image", values = [0, 1, 2], fps = 12'),
    "along": ("route", 'along = "pos", route = [[0, 0], [40, 30]]'),
}
_LONGEST_PATH = 1000
_WIDE_FIELD = re.compile(r"\{[^{}:]*:[^}]*\d{4}")
_OF_THE_PROGRAM = ("engine", "owner")
_MIXES = (
    "color",
    "degrees",
    "integer",
    "number",
    "oklab",
    "quaternion",
    "radians",
    "rect",
    "text",
    "vector",
)
# For each kind of route, the options that it needs and those that it may have.
_ROUTES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "spline": ((), ("alpha",)),
    "bezier": ((), ()),
    "circle": (("radius",), ("start", "normal")),
    "arc": (("radius", "start", "end"), ("normal",)),
}


def first_of(kind: str, given: Any) -> Any:
    """The value of the key that names the call."""
    if kind == "event":
        if not isinstance(given, str):
            raise TypeError(f"an event is a name in quotes, not {brief(given)}")
        return given
    if kind == "wait":
        return _plain(given)
    if kind == "array":
        if given != "CURRENT":
            _check_numbers("the end of an array", given)
        return _value("to", given)
    if kind in _NEEDS:
        if isinstance(given, dict):
            raise TypeError(f"{kind} takes a path, as in: {_NEEDS[kind][1]}")
        for path in given if kind == "along" and isinstance(given, list) else [given]:
            check_spelling(path)
        return _plain(given)
    if not isinstance(given, dict):
        raise TypeError(f"{kind} takes a table of paths, such as {{ x = 10 }}, not {brief(given)}")
    found = _by_path(given, has_times=kind in ("keyframes", "clip"))
    for path, value in found.items():
        check_spelling(path)
        if isinstance(value, dict):
            timed = _by_time(value)
            found[path] = {time: _value(kind, each) for time, each in timed.items()}
        elif kind == "keyframes" and isinstance(value, list):
            found[path] = [_value(kind, each) for each in value]
        else:
            found[path] = _value(kind, value)
    return found


def options_of(kind: str, given: dict[str, Any], is_whole: bool) -> dict[str, Any]:
    """`is_whole` is False for the options that a step gives to another motion."""
    known = OPTIONS[kind] if is_whole or kind != "frames" else OPTIONS[kind] | {"duration"}
    for name in given:
        if name in _OF_THE_PROGRAM or name.startswith("on_"):
            raise TypeError(f"{name!r} is for the program to give to play(), and not for a file")
        if name not in known:
            caller = repr(kind) if kind in (*CONTAINERS, "event", "wait") else f"{kind}()"
            parse({name: None}, frozenset(known | {"at"}), caller, NO_OPTIONS)
            raise TypeError(f"{name!r} places a step in a list, and this is in none")
    if is_whole and kind in _NEEDS and _NEEDS[kind][0] not in given:
        raise TypeError(f"{kind} needs {_NEEDS[kind][0]!r}, as in: {_NEEDS[kind][1]}")
    for name in ("start", "delay", "duration") if kind == "array" else ():
        if name in given and (name, given[name]) != ("start", "CURRENT"):
            _check_numbers(f"the {name} of an array", given[name])
    options = {name: _option(name, each) for name, each in given.items() if name != "route"}
    if "route" in given:
        options["route"] = _route(given["route"], options.get("closed", False))
    return options


def _option(name: str, given: Any) -> Any:
    if name == "face":
        check_spelling(given)
    if name == "closed" and not isinstance(given, bool):
        raise TypeError(f"closed must be true or false, not {brief(given)}")
    if name == "values" and not isinstance(given, list):
        raise TypeError(f"values must be a list of what to show, in order, not {brief(given)}")
    if not isinstance(given, dict):
        return _for_a_path(name, given)
    if name == "events":
        return {time: _plain(names) for time, names in _by_time(given).items()}
    if name in ("factor", "delta"):
        return {part: _option("a share", each) for part, each in given.items()}
    return {path: _for_a_path(name, each) for path, each in _by_path(given).items()}


def _for_a_path(name: str, given: Any) -> Any:
    """An option's value, for one property or for all."""
    if name == "mix":
        return _mix_named(given)
    if name in ("bounds", "snap", "velocity"):
        _check_numbers(name, given)
    if name == "bounds" and not (isinstance(given, list) and len(given) == 2):
        raise TypeError(f"bounds must be a pair [low, high], not {brief(given)}")
    return _value("to", given) if name == "start" else _plain(given, is_open=name == "bounds")


def _mix_named(given: Any) -> Any:
    if not (isinstance(given, str) and "{" in given):
        return getattr(mix, choice(given, "mix", _MIXES))
    if _WIDE_FIELD.search(given):
        raise ValueError(f"a format's width and precision have up to 3 digits: {brief(given)}")
    return mix.format(given)


def _value(kind: str, given: Any) -> Any:
    if kind == "assign":
        _plain(given)
        return given  # A list stays one.
    if given == "CURRENT" and kind in ("to", "from", "spring", "keyframes", "inertia", "clip"):
        return CURRENT
    if given == "AUTO" and kind in ("to", "spring"):
        return import_module("tweenery").AUTO  # It is the hosts', which lie above this layer.
    if kind == "inertia":
        _check_numbers("a velocity", given)
    return _plain(given)


def _check_numbers(what: str, given: Any) -> None:
    if isinstance(given, list):
        for each in given:
            _check_numbers(what, each)
    elif type(given) not in (int, float):
        raise TypeError(f"{what} must be made of numbers, not {brief(given)}")


def _plain(given: Any, is_open: bool = False) -> Any:
    """With tuples for lists, so that all plays can share it. If `is_open`, it may be infinite."""
    if isinstance(given, list):
        return tuple([_plain(each, is_open) for each in given])
    if not isinstance(given, (str, int, float)):
        raise TypeError(f"expected a number, text, true, false or a list, not {brief(given)}")
    if isinstance(given, int) and not -(2**63) <= given < 2**63:
        raise ValueError("a whole number in TOML has at most 64 bits")
    if isinstance(given, float) and not (math.isfinite(given) or (is_open and math.isinf(given))):
        raise ValueError(f"expected a finite number, not {given}")
    return given


# TOML reads a key with a dot in it as a table in a table. That is undone for paths and for times.


def _by_path(table: dict[str, Any], has_times: bool = False, stem: str = "") -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in table.items():
        path = stem + key
        if len(path) > _LONGEST_PATH:
            raise ValueError(f"a path may have {_LONGEST_PATH} characters, not {len(path)}")
        is_stem = isinstance(value, dict) and value and not (has_times and _has_times(value))
        inner = _by_path(value, has_times, f"{path}.") if is_stem else {path: value}
        for each in inner:
            if each in found:
                raise ValueError(f"{brief(each)} is given twice; keep one of them")
            found[each] = inner[each]
    return found


def _has_times(table: dict[str, Any]) -> bool:
    """Whether any key is a time, and not an index on the way to a name as in `items.0.x`."""
    return any(
        key.lstrip("+-. ")[:1].isdecimal()
        and (not isinstance(value, dict) or all(map(str.isdecimal, value)))
        for key, value in table.items()
    )


def _by_time(table: dict[str, Any]) -> dict[float, Any]:
    found: dict[float, Any] = {}
    for key, value in _by_path(table).items():
        try:
            time = int(key) if key.isdecimal() else float(key)
        except ValueError:
            raise ValueError(f'expected a time such as "0.25" as a key, not {brief(key)}') from None
        if time in found:
            raise ValueError(f"the time {key} is given twice; keep one of them")
        found[time] = value
    return found


def curves_in(route: Any) -> int:
    """About how many curves a route has, before any is checked or measured."""
    if isinstance(route, str):
        return 1 + len(route) // 10
    if not isinstance(route, dict):
        return 0
    points = route.get("spline", route.get("bezier"))
    if isinstance(points, list):
        return len(points)
    start, end = route.get("start"), route.get("end")
    if isinstance(start, (int, float)) and isinstance(end, (int, float)):
        return 1 + int(abs(end - start) // 90) if abs(end - start) < 1e6 else 0
    return 4


def _route(given: Any, closed: bool) -> routes.Route:
    if isinstance(given, str):
        return routes.svg(given, closed=closed)
    if not isinstance(given, dict):
        return routes.polyline(_plain(given), closed=closed)
    kind = kind_in(given, _ROUTES, "route")
    needed, optional = _ROUTES[kind]
    options = {name: _plain(each) for name, each in given.items()}
    first = options.pop(kind)
    for name in options:
        if name not in needed + optional:
            hint = (
                "; it goes beside route" if name == "closed" else suggest(name, needed + optional)
            )
            raise TypeError(f"a route's {kind} has no option {brief(name)}{hint}")
    for name in needed:
        if name not in options:
            raise TypeError(f"a route's {kind} needs {name!r}")
    if kind == "spline":
        options["closed"] = closed
    route: routes.Route = getattr(routes, kind)(first, **options)
    return route


def kind_in(table: dict[str, Any], kinds: Any, what: str) -> str:
    """The one key of a table that says what it is."""
    found = [key for key in table if key in kinds]
    if len(found) == 1:
        return found[0]
    if found:
        hint = "; to go from one value to another, use 'start' with 'to'"
        raise ValueError(
            f"a {what} is one thing, and this has both {found[0]!r} and {found[1]!r}"
            + (hint if {"from", "to"} <= set(found) else "; keep one of them")
        )
    for key in list(table)[:20]:
        is_option = any(key in options for options in OPTIONS.values())
        if key != "at" and not is_option and (hint := suggest(key, kinds)):
            raise ValueError(f"there is no {what} {brief(key)}{hint}")
    raise ValueError(
        f"a {what} needs one of the keys {', '.join(kinds)}; this has {brief(list(table))}"
    )
