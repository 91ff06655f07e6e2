"""Aseprite's tags. They count the frames of the timeline, whichever of those were exported."""

from __future__ import annotations

import re

from tweenery._errors import brief
from tweenery.files._numbering import name_and_number
from tweenery.files._pages import MOST_FRAMES
from tweenery.files._reading import JsonValue
from tweenery.files._sheet import Animation, check_steps

_MOST_REPEATS = 65_535
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_IN_BRACKETS = re.compile(r" \(([^()]*)\)")


def check_layers(layers: JsonValue, names: list[str]) -> None:
    """With Split Layers a frame is named as "hero (hat) 0.aseprite", and is only that layer."""
    if isinstance(layers.value, list):
        known = {each["name"].text("") for each in layers.elements(len(layers.value))}
        split = sorted(known.intersection(_IN_BRACKETS.findall("".join(names))))
        if len(split) > 1:
            layers.refuse(
                f"{brief(split)} each have frames of their own; export without 'Split Layers'"
            )


def tagged(tags: JsonValue, names: list[str]) -> dict[str, Animation]:
    """An animation for each tag. `names` are those of the frames."""
    entries = tags.elements(MOST_FRAMES)
    spans = _split_spans(entries, names) or _timeline_spans(entries, names)
    check_steps(sum(map(len, spans)), tags.path)
    animations: dict[str, Animation] = {}
    uses: dict[str, int] = {}
    for tag, span in zip(entries, spans, strict=True):
        name = given = tag["name"].text()
        direction = tag["direction"].text("forward")
        if direction not in _DIRECTIONS:
            tag["direction"].expected(f"one of {', '.join(_DIRECTIONS)}")
        while name in animations:  # Aseprite lets tags share a name.
            uses[given] = uses.get(given, 1) + 1
            name = f"{given} {uses[given]}"
        animations[name] = Animation(
            tuple(reversed(span) if direction.endswith("reverse") else span),
            loops=tag["repeat"].unquoted().whole(0, most=_MOST_REPEATS) or -1,
            pingpong=direction.startswith("pingpong"),
        )
    return animations


def _split_spans(tags: list[JsonValue], names: list[str]) -> list[range]:
    """With Split Tags, each tag in turn has frames of its own, named as "hero #run 0.aseprite".

    Empty if the frames are not like that.
    """
    spans, end = [], 0
    for tag in tags:
        start, end = end, end + tag["to"].whole() - tag["from"].whole() + 1
        mark = f"#{tag['name'].text()}"
        if not start < end <= len(names) or not all([mark in name for name in names[start:end]]):
            return []
        spans.append(range(start, end))
    return spans if end == len(names) else []


def _timeline_spans(tags: list[JsonValue], names: list[str]) -> list[range]:
    spans, count = [], _count_before_gap(names)
    for tag in tags:
        first, last = tag["from"].whole(), tag["to"].whole()
        if not first <= last < count:
            cause = f"the frames are 0 to {count - 1}"
            if count < len(names):
                cause = f"a frame is missing before {brief(names[count])}"
            tag.refuse(
                f"({brief(tag['name'].text())}) runs from frame {first} to {last}, but {cause};"
                " export all frames, without 'Ignore Empty'"
            )
        spans.append(range(first, last + 1))
    return spans


def _count_before_gap(names: list[str]) -> int:
    """Ignore Empty leaves a gap in the numbers of the frames, and shifts those after it."""
    stem, first = name_and_number(names[0])
    for place, (other, number) in enumerate(map(name_and_number, names)):
        if other != stem or number < first + place or first not in (0, 1):
            break
        if number > first + place:
            return place
    return len(names)
