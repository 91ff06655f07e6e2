"""The names after `style.`, and the values that each takes."""

from __future__ import annotations

import re
from functools import cache, partial
from typing import Any

from tweenery._errors import brief, suggest
from tweenery.hosts._common import BYTE
from tweenery.hosts._qt_binding import Binding
from tweenery.hosts._qt_cascade import LENGTH, SIDES, around
from tweenery.hosts._qt_drawn import COLORS
from tweenery.hosts._qt_style import BOXES, LENGTHS, Style, note_writer
from tweenery.hosts._qt_themes import sheet_kind
from tweenery.hosts._qt_values import parse_qt_color
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._values import is_number

_ALIASES = {
    "background": "background-color",
    **{f"{box}-{side}": f"{box}[{lane}]" for box in BOXES for lane, side in enumerate(SIDES)},
}
_NAMES = [*COLORS, *LENGTHS, *BOXES, *_ALIASES, "sheet"]


def _pixels(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    match = re.fullmatch(rf"\s*({LENGTH})\s*(px|pt|)\s*", given, re.IGNORECASE)
    if match is None:
        raise ValueError(
            f"{brief(given)} is not a length; expected the like of 12, '12px' or '9pt'"
        )
    return float(match[1]) * (4 / 3 if match[2].lower() == "pt" else 1)


def _sides(given: Any) -> Any:
    if is_number(given):
        given = [given]
    elif isinstance(given, str):
        given = given.split()
    return around([_pixels(each) for each in given]) if isinstance(given, (tuple, list)) else given


@cache
def _kind(qt: Binding, name: str) -> ValueType:
    if name in COLORS:
        parse = partial(parse_qt_color, qt.package)
        return ValueType("tuple", "r g b a", role="color", css=True, parse=parse, **BYTE)
    limits: dict[str, Any] = {"integer": True, "low": (BOXES | LENGTHS)[name], "high": 2**15 - 1}
    if name in BOXES:
        return ValueType("tuple", SIDES, parse=_sides, **limits)
    return ValueType("int", 1, role="number", parse=_pixels, **limits)


def _find_field(style: Style, name: Any) -> Field | None:
    spelled = re.sub(r"_|(?<=[a-z])(?=[A-Z])", "-", str(name)).lower()
    if spelled not in _NAMES:
        return Field(refuse=_not_a_style(name))
    if spelled != name or name in _ALIASES:
        return Field(alias=_ALIASES.get(spelled, spelled))
    if name == "sheet":
        kind = sheet_kind(style.qt, style.read_sheet())
        if kind is None:
            return Field(refuse="it has no colour or length yet; call setStyleSheet() first")
        return Field(Style.read_sheet, Style.write_sheet, value=kind)
    if name == "border-color" and not style.has_border():
        return Field(
            refuse="it has no border to colour; give it one in a style sheet, or name"
            " 'style.border-width' first"
        )
    field = Field(
        lambda style: style.read(name),
        lambda style, value: style.write(name, value),
        value=_kind(style.qt, name),
    )
    field.notice, field.is_cheap = note_writer, True
    return field


def _not_a_style(name: Any) -> str:
    return f"there is no such style{suggest(name, _NAMES) or '; there are ' + ', '.join(_NAMES)}"


STYLE = Field(Style.of)
register_target(Style, find_field=_find_field, skip_unchanged=True)
