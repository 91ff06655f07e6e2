"""Makes a tween from a call's arguments. All is checked before anything changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Unpack

from tweenery._access.accessor import Accessor
from tweenery._access.paths import MISFIT
from tweenery._access.resolve import Known, accessor_for, known_about
from tweenery._checks import callback, seconds
from tweenery._kernel.handle import Handle, check_length, takes_time
from tweenery._kernel.options import NO_OPTIONS, TWEEN, Settings, parse
from tweenery._kernel.watch import new_watch
from tweenery._tween.per_property import PER_PROPERTY, PerProperty, mapping_of
from tweenery._tween.recipe import CURRENT, Recipe, own_copy, reading
from tweenery._tween.roles import ADDS, SETS
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween, ValueTween
from tweenery.ease import get as get_ease
from tweenery.ease._curve import Curve
from tweenery.mix import _on_steps
from tweenery.registry._kinds import is_function

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import Options, ValueOptions

_WITHOUT_START: frozenset[str] = TWEEN - {"start"}
_LINEAR: Curve = get_ease("linear")
# Holds the value of a `value` tween. Messages call it by this name.
Cell = type("value()", (SimpleNamespace,), {})


def to(
    target: Any,
    values: Mapping[Any, Any] = {},
    duration: float | None = None,
    **options: Unpack[Options],
) -> Tween:
    """Moves properties from their current values to `values`.

    Args:
        target: Any object, mapping or list.
        values: The end value of each property, by path, index or `Property`.
        duration: The seconds of one leg; 0.3 unless the engine has another default.
    """
    given: Any = options
    return make_to(target, values, duration, given, parse(given, TWEEN, "to()", NO_OPTIONS))


def from_(
    target: Any,
    values: Mapping[Any, Any] = {},
    duration: float | None = None,
    **options: Unpack[ValueOptions],
) -> Tween:
    """Moves properties from `values` back to their current ones. `values` show at once."""
    given: Any = options
    settings = parse(given, _WITHOUT_START, "from_()", NO_OPTIONS)
    return make_from(target, values, duration, given, settings)


def by(
    target: Any,
    offsets: Mapping[Any, Any] = {},
    duration: float | None = None,
    **options: Unpack[Options],
) -> Tween:
    """Adds `offsets` to properties, on top of whatever else moves them."""
    given: Any = options
    return make_by(target, offsets, None, duration, given, parse(given, TWEEN, "by()", NO_OPTIONS))


def value(
    start: Any,
    end: Any,
    duration: float | None = None,
    on_value: Callable[[Any], object] | None = None,
    **options: Unpack[ValueOptions],
) -> ValueTween:
    """Passes each value from `start` to `end` to `on_value`. It is also `handle.value`."""
    given: Any = options
    return _make_value(start, end, duration, on_value, given)


def _make_value(
    start: Any, end: Any, duration: Any, on_value: Any, given: dict[str, Any]
) -> ValueTween:
    settings = parse(given, _WITHOUT_START, "value()", NO_OPTIONS)
    tween = ValueTween.__new__(ValueTween)
    tween._on_value = None if on_value is None else callback("on_value", on_value, 1)
    tween._is_passing = False
    cell = tween._cell = Cell(
        value=reading("value", start) if is_function(start) else own_copy(start)
    )
    prepare(tween, cell, duration, given, settings)
    add_ends(tween, cell, {"value": end})
    if is_function(start):
        tween._take_starts({"value": start})
    launch(tween)
    if settings.shows_start and settings.autoplay:
        tween._pass_on()
    return tween


def make_to(
    target: Any, values: Any, duration: Any, places: dict[str, Any], settings: Settings
) -> Tween:
    """`places` may name the engine, the group and the owner."""
    ends = properties("values", values)
    tween = Tween.__new__(Tween)
    add_ends(tween, prepare(tween, target, duration, places, settings), ends)
    return launch(tween)


def make_from(
    target: Any, values: Any, duration: Any, places: dict[str, Any], settings: Settings
) -> Tween:
    starts = properties("values", values)
    tween = Tween.__new__(Tween)
    subject = prepare(tween, target, duration, places, settings)
    each = per_property(tween, starts, ())
    for path, start in starts.items():
        recipe = (
            Recipe(start, CURRENT, None)
            if each is None
            else each.recipe(path, start, CURRENT, "to")
        )
        track = _add_line(tween, subject, accessor_for(subject, path), SETS, recipe)
        track.ends_home = track.shows_early = True
    _check(tween)
    _show_start(tween)
    tween._launch()
    return tween


def make_by(
    target: Any, values: Any, ends: Any, duration: Any, places: dict[str, Any], settings: Settings
) -> Tween:
    """`ends` are absolute ends for other properties, which only a Definition has."""
    offsets = properties("offsets", values)
    tween = Tween.__new__(Tween)
    subject = prepare(tween, target, duration, places, settings)
    each = per_property(tween, ends or (), offsets)
    for path in ends or ():
        _add_end(tween, subject, known_about(type(subject)), path, ends[path], each)
    for path, offset in offsets.items():
        recipe = (
            Recipe(CURRENT, offset, None)
            if each is None
            else each.recipe(path, CURRENT, offset, "by")
        )
        recipe.adds = each is not None and each.is_pinned(path)
        _add_line(
            tween, subject, accessor_for(subject, path), SETS if recipe.adds else ADDS, recipe
        )
    return launch(tween)


def make_shaped(
    tween: Tween,
    target: Any,
    shapes: dict[Any, tuple[Shape, Any, Any]],
    role: int,
    duration: Any,
    places: dict[str, Any],
    settings: Settings,
) -> Tween:
    """Starts a new tween whose tracks have shapes. It is linear unless it is given an ease.

    Args:
        shapes: For each path a shape, and the start and the end that the call has for it.
    """
    subject = prepare(tween, target, duration, places, settings)
    if settings.ease is None:
        tween._ease = _LINEAR
    each = per_property(tween, shapes, ())
    for path, (shape, start, end) in shapes.items():
        track = new_track(tween, Track.__new__(Track), accessor_for(subject, path), role)
        track.shape = shape
        recipe = Recipe(start, end, None) if each is None else each.recipe(path, start, end, "to")
        track.follow(subject, recipe)
    return launch(tween)


# The parts, for the calls of other kinds of motion too.


def properties(name: str, values: Any) -> dict[Any, Any]:
    """Calls default to an empty mapping, so that `to(ball, x=100)` gets our message."""
    mapping: dict[Any, Any] = values if type(values) is dict else mapping_of(name, values)
    if not mapping:
        raise ValueError(f"{name} is empty; name at least one property, as in {{'x': 10}}")
    return mapping


def prepare(
    tween: Tween, target: Any, duration: Any, places: dict[str, Any], settings: Settings
) -> Any:
    """Sets a new tween up for its target. Returns the object that its paths start from."""
    tween._prepare(places, settings, -1.0 if duration is None else seconds("duration", duration))
    tween._ease = tween._runtime.default_ease if settings.ease is None else settings.ease
    if settings.speed:
        if duration is not None:
            raise TypeError("speed stands in for a duration; give one of them")
        tween._ease = settings.ease or _LINEAR
    tween._track = tween._keeper = None
    return aim(tween, target)


def aim(handle: Handle, target: Any) -> Any:
    """Gives a new handle its target. Returns the object that its paths start from."""
    if target is None:
        raise TypeError("the target is None; pass the object to animate, or use value() for none")
    known = known_about(type(target))
    if not known.needs_watch:
        handle._target = target
        return target
    watch = new_watch(target, False)
    handle._add_watch(watch)
    return watch.subject()


def per_property(tween: Tween, ends: Any, offsets: Any) -> Any:
    """None if no option says anything about single properties."""
    settings = tween._settings
    if settings.others is None or PER_PROPERTY.isdisjoint(settings.others):
        return None
    each = PerProperty(settings.others, dict.fromkeys([*ends, *offsets]))
    if each.adjusts:
        each.check_adjusted(ends, offsets)
        if settings.speed and "duration" in {**each.factor, **each.delta}:
            raise TypeError("speed stands in for a duration, which leaves none to adjust")
        tween._settings = settings = settings.copy()
        settings.delay = each.time("delay", settings.delay)
        duration = each.time("duration", tween._timing.duration)
        tween._timing = tween._timing.delayed(settings.delay).lasting(duration)
    return each


def new_track(tween: Tween, track: Track, accessor: Accessor, role: int) -> Track:
    """Until the launch, `_keeper` is the last track."""
    track._init_track(tween, accessor, role)
    if tween._keeper is None:
        tween._track = track
    else:
        tween._keeper.next = track
    tween._keeper = track
    return track


def add_ends(tween: Tween, target: Any, ends: dict[Any, Any]) -> None:
    each = None if tween._settings.others is None else per_property(tween, ends, ())
    known = known_about(type(target))
    for path, end in ends.items():
        _add_end(tween, target, known, path, end, each)


def _add_end(tween: Tween, target: Any, known: Known, path: Any, end: Any, each: Any) -> None:
    accessor = known.accessors.get(path) if type(path) is str else None
    found = MISFIT if accessor is None else accessor.peek(target)
    if accessor is None or found is MISFIT:
        accessor, found = accessor_for(target, path), MISFIT
    if each is not None:
        _add_line(tween, target, accessor, SETS, each.recipe(path, CURRENT, end, "to"))
    elif accessor.needs_fitting or tween._ease._jumps or end is CURRENT or is_function(end):
        _add_line(tween, target, accessor, SETS, Recipe(CURRENT, end, None))
    else:
        track = new_track(tween, Track.__new__(Track), accessor, SETS)
        track.aim_at(target, accessor.get(target) if found is MISFIT else found, end)


def _add_line(tween: Tween, target: Any, accessor: Accessor, role: int, recipe: Recipe) -> Track:
    """A live start or end is read once now, so that a mistake in it raises at the call."""
    track = new_track(tween, Track.__new__(Track), accessor, role)
    start, end = recipe.start, recipe.end
    if is_function(start):
        recipe.start = reading(accessor.path, start)
        tween._course_for(track).read_start = start
    if is_function(end):
        recipe.end = reading(accessor.path, end)
        tween._course_for(track).read_end = end
    ease: Curve = recipe.ease or tween._ease
    if ease._jumps and accessor.kind is not None and not accessor.kind.opaque:
        recipe.mix = _on_steps(recipe.mix or accessor.mix, ease._jumps)
    track.follow(target, recipe)
    return track


def launch(tween: Tween) -> Tween:
    """Starts a tween whose tracks have all been added."""
    _check(tween)
    settings = tween._settings
    if settings.autoplay and (settings.shows_start or settings.captures_early):
        _show_start(tween)
    tween._launch()
    return tween


def _check(tween: Tween) -> None:
    timing = tween._timing
    if tween._keeper is not tween._track:
        _put_anchors_last(tween)
    track = tween._keeper = tween._track
    may_borrow = tween._settings is not NO_OPTIONS
    while track is not None:
        if may_borrow or track.shape is not None:
            track.read_options()
        track = track.next
    if tween._settings.speed:
        duration = tween._time_at_speed()
        if timing.legs > 0 or takes_time(duration):  # An endless one may yet find a way to go.
            timing = tween._timing = timing.lasting(duration)
    if timing.legs < 0 or tween._runtime.limit >= 0:
        check_length(timing.legs, timing.duration + timing.gap)
        tween._check_launch()


def _put_anchors_last(tween: Tween) -> None:
    """A widget's centre or a sprite's edge moves with its size, which is another storage."""
    track = tween._track
    while track is not None and not track.accessor.is_anchor:
        track = track.next
    if track is not None:
        tracks = tween._tracks()
        anchors = [each for each in tracks if each.accessor.is_anchor]
        tween._track = None
        for track in reversed([each for each in tracks if not each.accessor.is_anchor] + anchors):
            track.next, tween._track = tween._track, track


def _show_start(tween: Tween) -> None:
    """Reads and writes at the call, where a getter's or a setter's error belongs."""
    try:
        tween._take_place()
    except Exception:
        take_back_start(tween)
        tween._release()
        raise
    if not tween._settings.autoplay:
        tween._let_go(parking=True)


def take_back_start(tween: Tween) -> None:
    """Undoes the start that a tween has shown early, and leaves its properties."""
    for track in reversed(tween._tracks()):
        if track.shows_early and track.captured:
            with suppress(Exception):  # The error on its way up is the one to report.
                track.retract(tween._subject())
    tween._let_go(parking=True)
