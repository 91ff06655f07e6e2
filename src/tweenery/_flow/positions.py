"""Where on a timeline something goes."""

from __future__ import annotations

from collections.abc import Collection

from tweenery._checks import finite
from tweenery._errors import brief, suggest

START = "start of the timeline"
END = "end of the timeline"
PREVIOUS_START = "<"
PREVIOUS_END = ">"

# An anchor, the label that is meant if the anchor is None, and seconds from there.
Position = tuple[str | None, str, float]


def parse_position(at: object, labels: Collection[str]) -> Position:
    if at is None:
        return (END, "", 0.0)
    if not isinstance(at, str):
        return (START, "", finite("at", at))
    name, offset = at.strip(), 0.0
    cut = max(name.rfind("+="), name.rfind("-="))
    if cut >= 0:
        name, offset = name[:cut].strip(), _offset(at, name[cut:])
        if not name:
            return (END, "", offset)
    if name in (PREVIOUS_START, PREVIOUS_END):
        return (name, "", offset)
    if name in labels:
        return (None, name, offset)
    hint = suggest(name, labels) or (
        "; a position is seconds, a label, '<' or '>', with '+=0.2' or '-=0.2' after it or alone"
    )
    raise ValueError(f"the timeline has no label {brief(name)}{hint}")


def _offset(at: str, text: str) -> float:
    try:
        number = float(text[2:].strip().removesuffix("s"))
    except ValueError:
        raise ValueError(f"{brief(at)} needs seconds after {text[:2]!r}, such as 0.25") from None
    return finite(f"the seconds in {brief(at)}", number if text[0] == "+" else -number)


def check_label(name: object, labels: Collection[str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a label must be a string, not {brief(name)}")
    label = name.strip()
    if label in ("", PREVIOUS_START, PREVIOUS_END) or "+=" in label or "-=" in label:
        raise ValueError(f"{brief(name)} would read as a position; name the label otherwise")
    if label in labels:
        raise ValueError(f"the timeline has a label {label!r} already; use another name")
    return label
