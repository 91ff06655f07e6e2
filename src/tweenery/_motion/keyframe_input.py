"""Reads the keyframes and eases of a call."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import Any

from tweenery._errors import brief
from tweenery._tween.per_property import check_names
from tweenery._tween.recipe import CURRENT, own_copy
from tweenery.ease import get as get_ease
from tweenery.ease._checks import is_row, real
from tweenery.ease._curve import Curve
from tweenery.registry._values import is_number

MOST_KEYFRAMES = 100_000


def read_keys(path: Any, given: Any) -> tuple[list[float], list[Any]]:
    """The fractions, of which the first is 0, and the value at each."""
    if not isinstance(given, Mapping) and not is_row(given):
        raise TypeError(
            f"the keyframes of {brief(path)} must be a list of values or {{fraction: value}},"
            f" not {brief(given)}"
        )
    values = list(
        islice(given.values() if isinstance(given, Mapping) else given, MOST_KEYFRAMES + 1)
    )
    if len(values) > MOST_KEYFRAMES:
        raise ValueError(f"{brief(path)} has more than {MOST_KEYFRAMES:,} keyframes; thin them out")
    if isinstance(given, Mapping):
        fractions = _fractions(path, given)
        order = sorted(range(len(values)), key=fractions.__getitem__)
        fractions, values = [fractions[at] for at in order], [values[at] for at in order]
        if fractions and fractions[0] > 0.0:
            fractions, values = [0.0, *fractions], [CURRENT, *values]
    else:
        fractions = [index / max(len(values) - 1, 1) for index in range(len(values))]
    if len(values) < 2:
        raise ValueError(
            f"{brief(path)} needs at least two keyframes, not {len(values)};"
            " tweenery.CURRENT stands for the value that it has"
        )
    try:
        return fractions, [own_copy(value) for value in values]
    except ValueError as error:
        raise ValueError(f"a keyframe of {brief(path)} is wrong: {error}") from None


def _fractions(path: Any, given: Mapping[Any, Any]) -> list[float]:
    fractions: list[float] = []
    for key in given:
        fraction = real(key, "a keyframe's fraction, from 0 to 1,")
        if not 0.0 <= fraction <= 1.0:
            raise ValueError(
                f"{brief(path)} has a keyframe at {brief(key)}; expected a fraction of the"
                " duration, from 0 to 1, and not seconds or a percentage"
            )
        fractions.append(fraction)
    if len(set(fractions)) < len(fractions):
        raise ValueError(f"{brief(path)} has two keyframes at one fraction: {brief(list(given))}")
    return fractions


def curves_for(ease: Any, counts: dict[Any, int]) -> dict[Any, list[Curve]]:
    """The curve of each segment, for properties with these numbers of segments."""
    if not isinstance(ease, Mapping):
        ease = dict.fromkeys(counts, list(islice(ease, MOST_KEYFRAMES)) if is_row(ease) else ease)
    check_names("ease", ease, counts)
    return {path: _curves(path, ease.get(path), count) for path, count in counts.items()}


def _curves(path: Any, ease: Any, count: int) -> list[Curve]:
    if not is_row(ease):
        return [get_ease("linear" if ease is None else ease)] * count
    eases = list(islice(ease, MOST_KEYFRAMES))
    if eases and _is_one_ease(eases):
        return [get_ease(eases)] * count
    if len(eases) != count:
        raise ValueError(
            f"{brief(path)} has {count} segments between its keyframes, but ease lists"
            f" {len(eases)}; give one for each, one for all, or a mapping of property to ease"
        )
    return [get_ease("linear" if each is None else each) for each in eases]


def _is_one_ease(row: list[Any]) -> bool:
    """Four Bezier numbers or a key curve, and not a list of eases.

    Rows of four numbers could be keys with slopes, but are far more likely Bezier curves.
    """
    if all(map(is_number, row)):
        return True
    first = row[0]
    return isinstance(first, (tuple, list)) and len(first) in (2, 3) and is_number(first[0])
