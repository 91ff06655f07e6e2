"""A whole style sheet as a value, whose lanes are its colours and lengths."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from tweenery._errors import brief
from tweenery.hosts._qt_binding import Binding
from tweenery.hosts._qt_cascade import LENGTH, is_bare, without_comments
from tweenery.registry import ValueType
from tweenery.registry._values import nearest_integer

# Selectors, names of properties, strings and files are passed over.
_TOKEN = re.compile(
    r"""(?:^|\})[^{}]*+\{|"[^"]*+"|'[^']*+'|url\([^)]*+\)|palette\([^)]*+\)|[\w-]++\s*+:"""
    r"|(?P<color>(?:rgb|hsv|hsl)a?\([^()]*+\)|#\w++|[a-zA-Z][\w-]*+)"
    rf"|(?P<length>{LENGTH})(?P<unit>px|pt)"
)
_MOST_REMEMBERED = 16

# The text between the numbers, where a colour is "color" and a length is its unit.
Pattern = tuple[tuple[str, str], ...]


def sheet_color(qt: Binding, text: str) -> tuple[int, ...] | None:
    """A colour as a style sheet means it, or None if the text is something else."""
    colors = qt.gui.QColor
    name, _, inside = text.lower().partition("(")
    if not inside:
        return colors(text).getRgb() if colors(text).isValid() else None
    parts = re.findall(rf"({LENGTH})\s*(%?)", inside)
    if name.rstrip("a") not in ("rgb", "hsv", "hsl") or len(parts) not in (3, 4):
        return None
    numbers: list[int] = []
    for (digits, percent), top in zip(
        parts, (255 if name[0] == "r" else 359, 255, 255, 255), strict=False
    ):
        number = float(digits) * (top / 100 if percent else 1)
        is_fraction = len(numbers) == 3 and number <= 1
        numbers.append(int(min(max(number * 255 if is_fraction else number, 0), top)))
    rgba: tuple[int, ...] = getattr(colors, f"from{name[:3].capitalize()}")(*numbers).getRgb()
    return rgba


def _take_apart(qt: Binding, sheet: str) -> tuple[Pattern, tuple[float, ...]]:
    """Colours are premultiplied, so that a straight blend of the lanes is a fair one."""
    text = " ".join(without_comments(sheet).split())
    text = f"* {{ {text} }}" if is_bare(sheet) else text
    pattern: list[tuple[str, str]] = []
    lanes: list[float] = []
    done = 0
    for match in _TOKEN.finditer(text):
        if match["length"]:
            lanes.append(float(match["length"]))
        elif match["color"] and (rgba := sheet_color(qt, match["color"])) is not None:
            lanes += [channel * rgba[3] / 255 for channel in rgba[:3]] + [rgba[3]]
        else:
            continue
        pattern.append((text[done : match.start()], match["unit"] or "color"))
        done = match.end()
    return (*pattern, (text[done:], "")), tuple(lanes)


def _put_together(pattern: Pattern, lanes: tuple[float, ...]) -> str:
    parts, rest = [], iter(lanes)
    for text, kind in pattern:
        parts.append(text)
        if kind == "color":
            *channels, alpha = next(rest), next(rest), next(rest), next(rest)
            argb = [alpha, *(255 * each / alpha if alpha > 0 else 0 for each in channels)]
            parts.append("#" + bytes([min(max(nearest_integer(it), 0), 255) for it in argb]).hex())
        elif kind:
            length = next(rest)
            parts.append(f"{nearest_integer(length)}px" if kind == "px" else f"{length:.1f}pt")
    return "".join(parts)


def sheet_kind(qt: Binding, sheet: str) -> ValueType | None:
    """None if it has nothing that can blend."""
    pattern, lanes = _take_apart(qt, sheet)
    return _kind_for(qt, pattern, len(lanes)) if lanes else None


def _outline(pattern: Pattern) -> list[str]:
    return [re.sub(r"\s|;(?=\s*})", "", text) + kind for text, kind in pattern]


@lru_cache(maxsize=16)
def _kind_for(qt: Binding, pattern: Pattern, size: int) -> ValueType:
    outline = _outline(pattern)
    # The program's own texts, so that a tween ends on the very sheet that it was given.
    given: dict[tuple[float, ...], str] = {}
    built = [""]

    def split(sheet: Any) -> Any:
        if type(sheet) is tuple:
            return sheet
        if not isinstance(sheet, str):
            raise TypeError(f"expected a style sheet, not {type(sheet).__name__} {brief(sheet)}")
        other, lanes = _take_apart(qt, sheet)
        if _outline(other) != outline:
            pairs = zip(other, _outline(other), outline, strict=False)
            text = next((it[0] for it, theirs, ours in pairs if theirs != ours), other[-1][0])
            raise ValueError(
                "two sheets blend if they differ only in their colours and lengths, but these"
                f" also differ in or after {brief(text.strip())}; make both from one template"
            )
        if sheet != built[0]:
            given.pop(lanes, None)
            given[lanes] = sheet
            if len(given) > _MOST_REMEMBERED:
                del given[next(iter(given))]
        return lanes

    def build(*lanes: float) -> str:
        if lanes in given:
            return given[lanes]
        built[0] = _put_together(pattern, lanes)
        return built[0]

    return ValueType("style sheet", size, split=split, build=build, parse=split)
