"""The saved form of the values that never change: eases, interpolators, routes and clips."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from copy import deepcopy
from importlib import import_module
from typing import Any

from tweenery import ease, mix
from tweenery._clips.clip import Clip
from tweenery._clips.reel import Reel
from tweenery._clips.sampler import BLENDED, VERBATIM
from tweenery._motion.keys import Keys
from tweenery._saving.format import LOADERS, call, loads
from tweenery._saving.portable import portable
from tweenery._tween.definition import Definition
from tweenery._tween.recipe import CURRENT
from tweenery.files._gltf.load import NodeClip
from tweenery.hosts._auto import AUTO
from tweenery.mix._base import Custom, Mix
from tweenery.mix._lanes import Stairs
from tweenery.mix._numerals import Format
from tweenery.registry._found import Found, FoundFloat, FoundInt
from tweenery.registry._values import Exact
from tweenery.routes._route import Route, piece_from


def reduce(value: Any) -> Any:
    if isinstance(value, Mix):
        return _reduce_mix(value)
    if isinstance(value, Keys):
        # A list of its own: a value may lead back here while the list is still being loaded.
        values = list(portable(value.values))
        curves = value.curves and value.curves[:]
        return call("keys", value.times, values, curves, value.slopes, value.is_lent())
    if isinstance(value, Reel):
        return call("reel", *value.arguments())
    if isinstance(value, Found):
        number: Any = value
        return call("found", number.real, value.stored, value.numbers)
    return call("current")


def deep_copy(value: Any, memo: dict[int, Any]) -> Any:
    """The value itself, unless it holds something that is copied, such as a method's object."""
    load, arguments = value.__reduce__()
    copies = [deepcopy(each, memo) for each in arguments]
    return value if all(map(operator.is_, copies, arguments)) else load(*copies)


# Eases. Each knows its own kind and arguments.

LOADERS.update({"ease": ease.get, "key curve": ease.keys, "flash": ease.flash})


@loads("back")
def _back(mode: str, overshoot: float) -> ease.Curve:
    return ease.back(mode, overshoot=overshoot)


@loads("elastic")
def _elastic(mode: str, amplitude: float, period: float) -> ease.Curve:
    return ease.elastic(mode, amplitude=amplitude, period=period)


@loads("qt ease")
def _qt_ease(module: str, name: str, constants: Any, points: Any) -> ease.Curve:
    qt = import_module(module)
    is_spline = name.endswith("Spline")
    curve = qt.QEasingCurve(qt.QEasingCurve.Type["BezierSpline" if is_spline else name])
    for first in range(0, len(points) if is_spline else 0, 3):
        curve.addCubicBezierSegment(*[qt.QPointF(*each) for each in points[first : first + 3]])
    if constants != (curve.amplitude(), curve.period(), curve.overshoot()):
        curve.setAmplitude(constants[0])
        curve.setPeriod(constants[1])
        curve.setOvershoot(constants[2])
    return ease.get(curve)


# Interpolators.


def _reduce_mix(value: Mix) -> Any:
    if isinstance(value, Custom):
        return call("custom mix", value.function)
    if isinstance(value, Format):
        return call("format mix", value.template)
    if isinstance(value, Stairs):
        return call("stairs mix", value.jumps)
    return call("numbered mix") if value is mix._numbered else call("mix", value.name)


LOADERS.update({"custom mix": Custom, "format mix": mix.format, "stairs mix": mix._stairs})
loads("mix")(lambda name: getattr(mix, name))


@loads("numbered mix")
def _numbered() -> Mix:
    mix._numbered.fit(None, "0", "1")  # It imports what it needs when it is first fitted.
    return mix._numbered


# Ends, and numbers that remember more than they say.

loads("current")(lambda: CURRENT)
loads("auto")(lambda: AUTO)


@loads("exact")
def _exact(number: float, source: Any) -> Exact:
    exact = Exact(number)
    exact.source = source
    return exact


@loads("found")
def _found(number: float, stored: Any, numbers: tuple[Any, ...]) -> Found:
    found = FoundInt(number) if isinstance(number, int) else FoundFloat(number)
    found.stored, found.numbers = stored, numbers
    return found


@loads("route")
def _route(rows: list[Any], end: tuple[float, ...]) -> Route:
    return Route([piece_from(row) for row in rows], end)


# Definitions and clips. A user's subclass is named, and keeps its own attributes.


def reduce_definition(definition: Definition) -> Any:
    arguments = {name: _thawed(each) for name, each in definition._arguments.items()}
    if not isinstance(arguments.get("ease", ""), str):  # What was given may have changed since.
        settings = definition._settings
        arguments["ease"] = _thawed(settings.other("eases", None) or settings.ease)
    own = {name: each for name, each in vars(definition).items() if name not in _OF_DEFINITION}
    return *call("definition", _subclass_of(definition, Definition), arguments), own or None


_OF_DEFINITION = frozenset(vars(Definition({"x": 0})))


def _thawed(given: Any) -> Any:
    if isinstance(given, Mapping):
        return {key: _thawed(each) for key, each in given.items()}
    return given


def _subclass_of(value: Any, *ours: type) -> type | None:
    return None if type(value) in ours else type(value)


@loads("definition")
def _definition(cls: Any, arguments: dict[str, Any]) -> Definition:
    definition: Definition = object.__new__(cls or Definition)
    Definition.__init__(definition, **arguments)
    return definition


def reduce_clip(clip: Clip) -> Any:
    stored = {
        "tracks": dict(clip._tracks),
        "is_frames": clip._how == VERBATIM,
        "mix": dict(clip._mixes),
        "reel": clip._reel,
        "options": dict(clip._options),
        "nodes": clip._binder if isinstance(clip, NodeClip) else None,
    }
    state: Any = object.__getstate__(clip)
    slots = {name: each for name, each in state[1].items() if not hasattr(NodeClip, name)}
    own = (state[0], slots) if state[0] or slots else None
    return *call("clip", _subclass_of(clip, Clip, NodeClip), stored), own


@loads("clip")
def _clip(cls: Any, stored: dict[str, Any]) -> Clip:
    clip: Any = object.__new__(cls or (NodeClip if stored["nodes"] else Clip))
    how = VERBATIM if stored["is_frames"] else BLENDED
    clip._set_up(stored["tracks"], how, stored["reel"], stored["options"])
    clip._mixes = stored["mix"]
    if stored["nodes"]:
        clip._binder = stored["nodes"]
    loaded: Clip = clip
    return loaded


@loads("keys")
def _keys(times: Any, values: Any, curves: Any, slopes: Any, is_lent: bool = False) -> Keys:
    keys = Keys(times, values, curves, slopes)
    if is_lent:  # A property may still show one of them.
        keys.lend()
    return keys


loads("reel")(Reel)
