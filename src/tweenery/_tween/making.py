"""Makes a tween from a call's arguments. All is checked before anything changes."""

from __future__ import annotations

from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from tweenery._binding.binding import Binding
from tweenery._binding.offset import Offset, PinnedOffset
from tweenery._binding.recipe import CURRENT, Recipe, snapshot
from tweenery._binding.resolve import Known, binding_for, known_about
from tweenery._binding.track import Track
from tweenery._core.options import Settings, seconds
from tweenery._core.watch import Watch
from tweenery._tween.per_property import PerProperty, has_per_property, mapping_of
from tweenery._tween.steerable import reading
from tweenery._tween.tween import Tween
from tweenery._tween.value import ValueTween

# Holds the value of a `value` tween. Messages call it by this name.
_Cell = type("value()", (SimpleNamespace,), {})


def prepare(tween: Tween, target: Any, duration: Any, settings: Settings) -> Any:
    """Sets a new tween up for its target. Returns the object that its paths start from."""
    return _prepare(tween, target, known_about(type(target)), duration, settings)


def _prepare(tween: Tween, target: Any, known: Known, duration: Any, settings: Settings) -> Any:
    if target is None and not isinstance(tween, ValueTween):
        raise TypeError("the target is None; pass the object to animate, or use value() for none")
    tween._init_tween(settings)
    tween._duration = (
        tween._engine._default_duration if duration is None else seconds("duration", duration)
    )
    if not known.needs_watch:
        tween._target = target
        return target
    watch = Watch(target, False)
    tween._add_watch(watch)
    return watch.subject()


def properties(name: str, values: Any) -> dict[Any, Any]:
    mapping: dict[Any, Any] = values if type(values) is dict else mapping_of(name, values)
    if not mapping:
        raise ValueError(f"{name} is empty; name at least one property, as in {{'x': 10}}")
    return mapping


def _adjusting(tween: Tween, settings: Settings, ends: Any) -> Any:
    """As `per_property`, for a tween that has no offsets."""
    options = per_property(tween, settings, ends)
    if options is not None:
        options.check_adjusted(ends, ())
    return options


def per_property(tween: Tween, settings: Settings, paths: Any) -> Any:
    """None if no option says anything about single properties."""
    if settings.others is None or not has_per_property(settings):
        return None
    options = PerProperty(settings, paths)
    tween._duration = options.time("duration", tween._duration)
    tween._delay = tween._next_delay = tween._leg_start = options.time("delay", tween._delay)
    return options


from tweenery.mix import _on_steps


def new_track(tween: Tween, track: Track, binding: Binding) -> Track:
    track._init_track(tween, binding)
    tween._add(track)
    tween._brief(track)
    return track


def _follow(tween: Tween, track: Track, target: Any, recipe: Recipe) -> None:
    """A live start or end is read once now, so that a mistake in it raises at the call."""
    start, end = recipe.start, recipe.end
    if callable(start):
        recipe.start = reading(track.binding.path, start)
        tween._course_of(track).read_start = start
    if callable(end):
        recipe.end = reading(track.binding.path, end)
        tween._course_of(track).read_end = end
    track.follow(target, recipe)


def add_end(tween: Tween, target: Any, path: Any, end: Any, options: Any) -> None:
    binding = binding_for(target, path)
    track = new_track(tween, Track.__new__(Track), binding)
    if options is not None:
        _follow(tween, track, target, options.recipe(path, CURRENT, end, "to"))
    elif binding.needs_fitting or end is CURRENT or callable(end):
        _follow(tween, track, target, Recipe(CURRENT, end, None))
    elif tween._curve._jumps:
        _follow(tween, track, target, Recipe(CURRENT, end, _on_steps(binding.mix, tween._curve._jumps)))
    else:
        track.aim_at(target, end)


def _goes_solo(tween: Tween, known: Known, target: Any, path: Any, end: Any) -> bool:
    binding = known.plain_binding(target, path)
    return binding is not None and not tween._curve._jumps and tween._go_solo(binding, target, end)


def add_start(tween: Tween, target: Any, path: Any, start: Any, options: Any) -> None:
    track = new_track(tween, Track.__new__(Track), binding_for(target, path))
    track.ends_home = tween._shows_start = True
    if options is None:
        _follow(tween, track, target, Recipe(start, CURRENT, None))
    else:
        _follow(tween, track, target, options.recipe(path, start, CURRENT, "to"))


def add_offset(tween: Tween, target: Any, path: Any, offset: Any, options: Any) -> None:
    if options is not None and options.is_pinned(path):
        track: Track = PinnedOffset.__new__(PinnedOffset)
    else:
        track = Offset.__new__(Offset)
    new_track(tween, track, binding_for(target, path))
    if options is None:
        _follow(tween, track, target, Recipe(CURRENT, offset, None))
    else:
        _follow(tween, track, target, options.recipe(path, CURRENT, offset, "by"))


def launch(tween: Tween, shows_at_once: bool) -> Tween:
    """Starts a tween whose tracks have all been added."""
    if tween._track is not None and tween._track.next is not None:
        _put_in_order(tween)
        if tween._courses is not None:
            tween._chart_courses()
    tween._check_length(tween._legs, tween._duration + tween._loop_delay)
    tween._check_launch()
    if shows_at_once or (tween._autoplay and (tween._shows_start or tween._captures_on_play)):
        _show_start(tween)
    tween._launch()
    return tween


def _write_order(track: Track) -> int:
    """A rect's centre depends on its size, so views come last, and views of the size first."""
    lanes = track.binding.lanes
    return 0 if lanes is None or not track.binding.is_view else 1 if max(lanes) >= 2 else 2


def _put_in_order(tween: Tween) -> None:
    tracks = tween._tracks()
    tracks.reverse()
    tracks.sort(key=_write_order)
    tween._track = None
    for track in reversed(tracks):
        tween._add(track)


def _show_start(tween: Tween) -> None:
    try:
        tween._take_place()
    except Exception:
        for track in tween._tracks():
            if track.captured and track.is_pinned():
                with suppress(Exception):  # One of these setters has just refused.
                    track.put(tween._subject(), track.home)
        tween._let_go(True)
        tween._release()
        raise
    tween._let_go(True)


def make_to(target: Any, values: Any, duration: Any, settings: Settings) -> Tween:
    ends = properties("values", values)
    tween = Tween.__new__(Tween)
    known = known_about(type(target))
    subject = _prepare(tween, target, known, duration, settings)
    may_go_solo = settings.others is None and len(ends) == 1 and subject is target
    options = _adjusting(tween, settings, ends)
    for path, end in ends.items():
        if not (may_go_solo and _goes_solo(tween, known, subject, path, end)):
            add_end(tween, subject, path, end, options)
    return launch(tween, False)


def make_from(target: Any, values: Any, duration: Any, settings: Settings) -> Tween:
    starts = properties("values", values)
    tween = Tween.__new__(Tween)
    target = prepare(tween, target, duration, settings)
    options = _adjusting(tween, settings, starts)
    for path, start in starts.items():
        add_start(tween, target, path, start, options)
    return launch(tween, True)


def make_by(target: Any, values: Any, ends: Any, duration: Any, settings: Settings) -> Tween:
    """`ends` are absolute ends for other properties, which only a Definition has."""
    offsets = properties("offsets", values)
    tween = Tween.__new__(Tween)
    target = prepare(tween, target, duration, settings)
    options = per_property(tween, settings, {**ends, **offsets} if ends else offsets)
    if options is not None:
        options.check_adjusted(ends or (), offsets)
    for path in ends or ():
        add_end(tween, target, path, ends[path], options)
    for path, offset in offsets.items():
        add_offset(tween, target, path, offset, options)
    return launch(tween, False)


def make_value(
    start: Any, end: Any, duration: Any, on_value: Any, settings: Settings
) -> ValueTween:
    cell = _Cell(value=reading("value", start) if callable(start) else snapshot(start))
    tween = ValueTween.__new__(ValueTween)
    tween._init_value(cell, on_value)
    prepare(tween, None, duration, settings)
    options = _adjusting(tween, settings, ("value",))
    if settings.others is not None or not _goes_solo(tween, known_about(_Cell), cell, "value", end):
        add_end(tween, cell, "value", end, options)
    if callable(start):
        tween._pin(tween._tracks()[0], start)
    launch(tween, False)
    if tween._shows_start and tween._autoplay:
        tween._pass_on()
    return tween
