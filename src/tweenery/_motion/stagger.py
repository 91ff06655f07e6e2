"""One animation on many targets, each a little later than its neighbour."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal, Protocol, Unpack

from tweenery._checks import not_negative
from tweenery._errors import brief
from tweenery._flow.positions import START
from tweenery._flow.timeline import Timeline, assemble
from tweenery._kernel.handle import Handle
from tweenery._kernel.options import NO_OPTIONS, Settings, parse
from tweenery._kernel.typed_options import LoopOptions
from tweenery._motion.shape_options import STAGGER_NAMES
from tweenery._motion.stagger_order import Origin, cells_of, turns_of
from tweenery._tween.calls import take_back_start
from tweenery._tween.definition import Definition
from tweenery._tween.tween import Tween
from tweenery.ease import Spec


class Playable(Protocol):
    def play(self, target: Any, /) -> Handle: ...


def stagger(
    definition: Playable | Callable[[Any], Handle],
    targets: Iterable[Any],
    each: float,
    *,
    origin: Origin = "first",
    columns: int | None = None,
    axis: Literal["x", "y"] | None = None,
    spread: Spec | None = None,
    seed: int | None = None,
    **options: Unpack[LoopOptions],
) -> Timeline:
    """Plays a definition on every target. If one target is refused, none is touched.

    Args:
        definition: A Definition, a Clip, or a function that takes a target and returns a handle.
        targets: Any iterable of them, or a grid as a list of rows.
        each: The seconds between neighbours.
        origin: Where it begins: "first", "last", "center", "edges", "random", an index,
            or a grid's `(column, row)`.
        columns: Makes a grid of a flat list, row by row.
        axis: Counts a grid's distances along one axis only, so whole columns or rows go at once.
        spread: An ease that bunches the starts, between the same first and last.
        seed: Makes a random order repeatable.
    """
    if isinstance(definition, Definition) and options.get("engine") is None:
        options["engine"] = getattr(options.get("group"), "engine", definition.engine)
    given: Any = options
    settings = parse(given, STAGGER_NAMES, "stagger()", NO_OPTIONS)
    gap = not_negative("each", each)
    play = _player(definition, options.get("engine"), settings)
    members, cells = cells_of(targets, columns)
    times = [gap * turn for turn in turns_of(cells, origin, axis, spread, seed)]
    return _play_all(play, members, times, given, settings)


def _player(definition: Any, engine: Any, settings: Settings) -> Any:
    if not isinstance(definition, Definition):
        if callable(definition):
            return definition
        if hasattr(definition, "play") and not isinstance(definition, Handle):
            return definition.play
        raise TypeError(
            "stagger() takes a Definition, such as Definition({'y': 0}, 0.3), or a function"
            f" that makes a handle for a target, not {brief(definition)}"
        )
    places = {} if engine is None else {"engine": engine}
    return definition.replace(autoplay=settings.autoplay, **places).play


def _play_all(
    play: Any, members: list[Any], times: list[float], places: dict[str, Any], settings: Settings
) -> Timeline:
    steps: list[Handle] = []
    try:
        for index, member in enumerate(members):
            steps.append(_step_for(play, member, index))
        return assemble(steps, [(START, "", time) for time in times], places, settings)
    except BaseException:
        for step in reversed(steps):
            if step._is_new():
                _take_back(step)
                step.kill()
        raise


def _step_for(play: Any, member: Any, index: int) -> Any:
    try:
        step = play(member)
    except Exception as error:
        error.add_note(f"This is target {index} of stagger(). No target was changed.")
        raise
    if not isinstance(step, Handle):
        raise TypeError(f"stagger()'s function must return a handle, not {brief(step)}")
    return step


def _take_back(step: Handle) -> None:
    """Undoes the start that a `from_` shows at the call, and sees that nobody hears of it."""
    step._silence()
    for inner in reversed(getattr(step, "steps", ())):
        _take_back(inner)
    if isinstance(step, Tween):
        take_back_start(step)
