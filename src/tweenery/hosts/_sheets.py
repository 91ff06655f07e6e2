"""Turns a sheet into the states of an animator, once for all the sprites that play it."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from tweenery._checks import finite, positive
from tweenery._clips.clip import Clip
from tweenery._errors import brief, suggest
from tweenery.files._cutting import ORIGINS, Cut, Cutting, Origin
from tweenery.files._reading import AnyPath
from tweenery.files._sheet import Animation, Sheet
from tweenery.hosts._cutters import CUTTERS, Cutter, Point, cutter_for
from tweenery.hosts._recent import Recent, sheet_at

_USUAL_SECONDS = 0.1


class _Choices(NamedTuple):
    """A call's checked options, which can be a key."""

    events: tuple[tuple[str, int, str], ...]
    once: frozenset[str]
    fps: float | None
    fps_of: tuple[tuple[str, float], ...]
    pivot: Point | None
    usual_pivot: Point | None


class _States(NamedTuple):
    clips: dict[str, Clip]
    first_picture: Any
    pivot: Point | None
    size: int  # The bytes of its pictures.


_recent: Recent[_States] = Recent()
# Whatever still plays is shared, however long ago it was cut.
_pictures: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()


def sheet_states(
    sprite: Any,
    sheet_or_path: Sheet | AnyPath,
    *,
    events: Mapping[str, Mapping[int, str]] | None = None,
    once: str | Iterable[str] = (),
    fps: float | Mapping[str, float] | None = None,
    pivot: Point | None = None,
) -> dict[str, Clip]:
    """A clip for each animation of a sheet. A sprite with no picture is given the first.

    `events` names frames by their place in an animation. `once` lists the states that do not
    loop. `fps`, for all states or by state, and `pivot` replace what the sheet says.
    """
    cutter = cutter_for(sprite)
    if isinstance(sheet_or_path, Sheet):
        sheet = sheet_or_path
    elif isinstance(sheet_or_path, str | os.PathLike):
        sheet = sheet_at(sheet_or_path)
    else:
        raise TypeError(f"expected a Sheet, or the path of one, not {brief(sheet_or_path)}")
    choices = _Choices(
        () if events is None else _events(events, sheet),
        _once(once, sheet),
        *_rates(fps, sheet),
        None if pivot is None else _point(pivot),
        cutter.usual_pivot(sprite),
    )
    source = sheet._digest, cutter, cutter.setting()
    states = _recent.get((source, choices))
    if states is None:
        states = _cut_states(sheet, cutter, choices)
        _recent.put((source, choices), states, states.size)
    cutter.dress(sprite, states.first_picture, states.pivot, chosen=pivot is not None)
    return dict(states.clips)


def _cut_states(sheet: Sheet, cutter: Cutter, choices: _Choices) -> _States:
    frames = [
        frame._replace(pivot=choices.pivot or frame.pivot or choices.usual_pivot)
        for frame in sheet.frames
    ]
    one_pivot = len({frame.pivot for frame in frames}) == 1
    runs = {
        name: cutter.arrange([frames[place] for place in animation.frames], one_pivot=one_pivot)
        for name, animation in sheet.animations.items()
    }
    cuts = list(dict.fromkeys(cut for run in runs.values() for cut in run))
    pictures, path = pictures_of(cuts, sheet, cutter), cutter.path(cuts)
    clips = {
        name: _clip(name, sheet, path, [pictures[cut] for cut in run], choices)
        for name, run in runs.items()
    }
    size = sum(4 * cut.size[0] * cut.size[1] for cut in cuts)
    return _States(clips, pictures[cuts[0]], frames[0].pivot if one_pivot else None, size)


def pictures_of(cuts: Iterable[Cut], sheet: Sheet, cutter: Cutter) -> dict[Cut, Any]:
    source = sheet._digest, cutter, cutter.setting()
    pictures = {cut: _pictures.get((source, cut)) for cut in cuts}
    missing = [cut for cut, picture in pictures.items() if picture is None]
    host = next(name for name, each in CUTTERS.items() if each is cutter)
    cutting = Cutting(sheet, host, missing)
    for cut, picture in cutter.pictures(sheet, missing) if missing else ():
        pictures[cut] = _pictures[source, cut] = picture
        ORIGINS[id(picture)] = Origin(picture, cutting, cut)
    return pictures


def _clip(name: str, sheet: Sheet, path: Any, pictures: list[Any], choices: _Choices) -> Clip:
    animation = sheet.animations[name]
    order, loops = _order(animation, once=name in choices.once)
    fps = dict(choices.fps_of).get(name, choices.fps)
    seconds = [
        1 / fps if fps else sheet.frames[place].duration or _USUAL_SECONDS
        for place in animation.frames
    ]
    named = {frame: event for state, frame, event in choices.events if state == name}
    return Clip.frames(
        path,
        [pictures[frame] for frame in order],
        durations=[seconds[frame] for frame in order],
        events={step: named[frame] for step, frame in enumerate(order) if frame in named},
        loops=loops,
    )


def _order(animation: Animation, *, once: bool) -> tuple[list[int], int]:
    """Which of its frames each step of a pass shows, and the number of passes."""
    there = list(range(len(animation.frames)))
    if not animation.pingpong or len(there) == 1:
        return there, 1 if once else animation.loops
    cycle = there + there[-2:0:-1]
    if animation.loops == -1 and not once:
        return cycle, -1
    ways = 2 if once and animation.loops != 1 else animation.loops
    return [cycle[step % len(cycle)] for step in range(ways * (len(there) - 1) + 1)], 1


def _state(name: Any, option: str, sheet: Sheet) -> str:
    known = sheet._animations
    if not isinstance(name, str) or name not in known:
        hint = suggest(name, known) or f"; it has {brief(list(known))}"
        raise ValueError(f"{sheet.path}: {option} names {brief(name)}, which it lacks{hint}")
    return name


def _events(events: Any, sheet: Sheet) -> tuple[tuple[str, int, str], ...]:
    form = "events must be as in {'attack': {2: 'hit'}}, not "
    if not isinstance(events, Mapping):
        raise TypeError(form + brief(events))
    found = []
    for state, by_frame in events.items():
        if not isinstance(by_frame, Mapping):
            raise TypeError(form + brief(events))
        count = len(sheet._animations[_state(state, "events", sheet)].frames)
        for frame, name in by_frame.items():
            if not hasattr(frame, "__index__") or not isinstance(name, str):
                raise TypeError(form + brief(events))
            if not 0 <= frame < count:
                raise ValueError(
                    f"{sheet.path}: the event {brief(name)} is on frame {frame}, but the frames"
                    f" of {brief(state)} count from 0 to {count - 1}"
                )
            found.append((state, int(frame), name))
    return tuple(found)


def _once(once: Any, sheet: Sheet) -> frozenset[str]:
    if not isinstance(once, Iterable):
        raise TypeError(f"once must name a state, or list several, not {brief(once)}")
    names = [once] if isinstance(once, str) else once
    return frozenset([_state(name, "once", sheet) for name in names])


def _rates(fps: Any, sheet: Sheet) -> tuple[float | None, tuple[tuple[str, float], ...]]:
    """The rate of all states, and those of single ones."""
    if fps is None:
        return None, ()
    if isinstance(fps, Mapping):
        rates = [(_state(name, "fps", sheet), positive("fps", each)) for name, each in fps.items()]
        return None, tuple(rates)
    return positive("fps", fps), ()


def _point(pivot: Any) -> Point:
    try:
        x, y = pivot
    except (TypeError, ValueError):
        raise TypeError(f"pivot must be two fractions, as (0.5, 1), not {brief(pivot)}") from None
    point = finite("pivot", x), finite("pivot", y)
    if not -2 <= min(point) <= max(point) <= 3:
        raise ValueError(
            f"pivot is in fractions of a frame, as (0.5, 1) is for the feet, not {brief(pivot)}"
        )
    return point
