"""Makes up a target for a motion from a file, which names properties but not their values."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import tweenery as tw
from tweenery.files._motions.steps import Container, Step

# What is seldom at rest at 0.
_AT_REST_AT_ONE = ("alpha", "opacity", "scale", "zoom", "volume")
_GREY = "#808080"


class Target(dict[str, Any]):
    """Its keys are whole paths."""


def guessed_target(step: Step, starts: dict[str, Any]) -> Target:
    """Each property starts as `starts` says, or else at rest, unless that is where it is sent."""
    uses: dict[str, list[tuple[Step, Any]]] = {}
    for each in calls_in(step):
        for path, value in _values(each):
            uses.setdefault(path, []).append((each, value))
    target = Target({path: _start(path, uses[path]) for path in uses} | starts)
    for path in list(target):
        # `pos.x` is a part of `pos`, where that is a vector.
        whole, _, lane = path.rpartition(".")
        vector = target.get(whole)
        if path not in starts and isinstance(vector, tuple) and lane in tuple("xyz"[: len(vector)]):
            del target[path]
    return target


def calls_in(step: Step) -> Iterator[Step]:
    """The steps that move something, in the file's order."""
    if isinstance(step, Container):
        for inner, _ in step.first:
            yield from calls_in(inner)
    elif step.paths():
        yield step


def _values(step: Step) -> Iterator[tuple[str, Any]]:
    """Its paths, with the values that show of what kind they are."""
    if step.kind == "frames":
        yield step.first, step.options["values"][0]
    elif step.kind == "along":
        point = (0.0,) * step.options["route"].dimensions
        for path in step.paths():
            yield path, point if path == step.first else 0.0
    else:
        for path, given in step.first.items():
            if isinstance(given, dict):
                given = list(given.values())
            for value in given if step.kind in ("keyframes", "clip") else [given]:
                yield path, tuple(value) if isinstance(value, list) else value


def _start(path: str, uses: list[tuple[Step, Any]]) -> Any:
    rest = 1.0 if any(word in path.lower() for word in _AT_REST_AT_ONE) else 0.0
    first_step, first_value = uses[0]
    for step, value in uses:
        if isinstance(value, str):
            mix = step.options.get("mix")
            is_typed = (mix.get(path) if isinstance(mix, dict) else mix) is tw.mix.text
            is_verbatim = step.kind in ("assign", "frames", "clip") and not value.startswith("#")
            return "" if is_typed or is_verbatim else _GREY
        if isinstance(value, bool):
            return not value
    if first_step.kind in ("to", "from", "spring") and first_value == rest:
        rest = 1.0 - rest
    vectors = [value for _, value in uses if isinstance(value, tuple)]
    if vectors:
        return _filled(max(vectors, key=len), rest)
    return (rest, rest) if path in ("pos", "position") else rest


def _filled(like: Any, number: float) -> Any:
    return tuple(_filled(each, number) for each in like) if isinstance(like, tuple) else number
