"""Reads Qt's style sheets, to learn what a style starts from. Qt itself does not tell."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

from tweenery.hosts._qt_binding import Binding

SIDES = ("top", "right", "bottom", "left")
LENGTH = r"-?(?:\d+\.?\d*|\.\d+)"

_STRING = r""""[^"]*+"|'[^']*+'"""
COMMENT = r"/\*.*?(?:\*/|\Z)"
_NOISE = re.compile(rf"({_STRING})|{COMMENT}", re.DOTALL)
_BLOCK = re.compile(rf"\{{((?:{_STRING}|[^{{}}])*+)\}}")
_DECLARATION = re.compile(rf"(?:^|;)\s*+([\w-]++)\s*+:((?:{_STRING}|\([^()]*+\)|[^;])*+)")
_WORD = re.compile(r"(?:\((?:[^()]|\([^()]*+\))*+\)|\S)++")
_COMPOUND = re.compile(r">|(?:\[[^\]]*+\]|[^\s>])++")
_TEST = re.compile(r"\[[^\]]*+\]|(?:::|:!|[:.#])?[\w-]++")
_ATTRIBUTE = re.compile(r"\[\s*([\w-]+)\s*(?:([~|^$*]?)=\s*[\"']?(.*?)[\"']?\s*)?\]")
_LINE_STYLES = "none solid dashed dotted double groove ridge inset outset dot-dash dot-dot-dash"
_STATES = {
    "enabled": "isEnabled",
    "hover": "underMouse",
    "focus": "hasFocus",
    "checked": "isChecked",
    "on": "isChecked",
    "pressed": "isDown",
    "flat": "isFlat",
    "default": "isDefault",
    "read-only": "isReadOnly",
}
_OPPOSITES = {"disabled": "enabled", "unchecked": "checked", "off": "on"}


class Rule(NamedTuple):
    # Each compound selector as its tests, with () for a ">" between two.
    selector: tuple[tuple[str, ...], ...]
    # As Qt counts it: 0x100 for a name, 0x10 for an attribute or a state, and 1 for a class.
    weight: int
    declarations: dict[str, str]


def without_comments(sheet: str) -> str:
    return _NOISE.sub(lambda match: match[1] or " ", sheet)


def is_bare(sheet: str) -> bool:
    """Whether it begins with declarations and no selector. Qt reads it inside `* {` and `}`."""
    text = _NOISE.sub(" ", sheet)
    return "{" not in text.partition("}")[0] and bool(text.strip())


@lru_cache(maxsize=64)
def rules_of(sheet: str) -> list[Rule]:
    """The weakest first."""
    text, rules = without_comments(sheet), []
    parts = _BLOCK.split(f"* {{{text}}}" if is_bare(sheet) else text)
    for selectors, body in zip(parts[::2], parts[1::2], strict=False):
        declarations: dict[str, str] = {}
        for name, value in _DECLARATION.findall(body):
            declarations |= _longhands(name.lower(), value.replace("!important", "").strip())
        for selector in selectors.split(","):
            compounds = tuple(
                [
                    () if each == ">" else ("*", *_TEST.findall(each))
                    for each in _COMPOUND.findall(selector)
                ]
            )
            weight = sum([_weight(test) for tests in compounds for test in tests[1:]])
            rules.append(Rule(compounds, weight, declarations))
    return sorted(rules, key=lambda rule: rule.weight)


def _weight(test: str) -> int:
    return {"#": 0x100, "[": 0x10, ":": 0x10, ".": 0x10}.get(test[0], 1)


def around(values: list[Any]) -> list[Any]:
    """The top, right, bottom and left that one to four values stand for."""
    if not 1 <= len(values) <= 4:
        raise ValueError(f"expected one to four lengths, not {len(values)}")
    top, right, bottom = (values * 3)[:3]
    return [top, right, bottom, values[3] if len(values) == 4 else right]


def _longhands(name: str, value: str) -> dict[str, str]:
    words = _WORD.findall(value)
    if not words:
        return {}
    if name in ("padding", "margin"):
        return {f"{name}-{side}": it for side, it in zip(SIDES, around(words[:4]), strict=True)}
    if name == "background":
        return {"background-color": words[0]}
    if name == "font":
        sizes = [word for word in words if re.match(LENGTH, word)]
        return {"font-size": sizes[-1]} if sizes else {}
    if name == "border" or (name.startswith("border-") and name[7:] in SIDES):
        parts = {"border-style": "none"}
        for word in words:
            is_style = word in _LINE_STYLES.split()
            part = "style" if is_style else "width" if re.match(LENGTH, word) else "color"
            parts[f"border-{part}"] = word
        return parts if name == "border" or parts["border-style"] != "none" else {}
    return {name: words[0]}


def declared(qt: Binding, widget: Any, own_sheet: str) -> dict[str, str]:
    """What the sheets of the application, its ancestors and itself say of a widget now."""
    holders = [qt.core.QCoreApplication.instance(), *_lineage(qt, widget)[:0:-1]]
    above = [qt.core.QObject.property(it, "styleSheet") for it in holders]
    return _said_by(qt, widget, [rule for it in (*above, own_sheet) for rule in rules_of(it)])


def always_declared(qt: Binding, widget: Any, sheet: str) -> dict[str, str]:
    """What one sheet says of a widget, whatever its state and its properties."""
    rules = [
        rule
        for rule in rules_of(sheet)
        if not any([test[0] in ":[" for tests in rule.selector for test in tests])
    ]
    return _said_by(qt, widget, rules)


def _lineage(qt: Binding, widget: Any) -> list[Any]:
    lineage = [widget]
    while (parent := qt.widgets.QWidget.parentWidget(lineage[-1])) is not None:
        lineage.append(parent)
    return lineage


def _said_by(qt: Binding, widget: Any, rules: list[Rule]) -> dict[str, str]:
    lineage = _lineage(qt, widget)
    found: dict[str, str] = {}
    for rule in rules:
        if rule.selector and _matches(qt, rule.selector, lineage):
            found |= rule.declarations
    return found


def _matches(qt: Binding, selector: tuple[tuple[str, ...], ...], lineage: list[Any]) -> bool:
    if not lineage or not all([_passes(qt, lineage[0], test) for test in selector[-1][1:]]):
        return False
    rest = selector[:-1]
    if rest and not rest[-1]:
        return len(rest) > 1 and _matches(qt, rest[:-1], lineage[1:])
    return not rest or any(_matches(qt, rest, lineage[up:]) for up in range(1, len(lineage)))


def _passes(qt: Binding, widget: Any, test: str) -> bool:
    sign, name = test[0], test.lstrip(":!.#")
    if sign == "#":
        return bool(qt.core.QObject.property(widget, "objectName") == name)
    if sign == ".":
        classes = str(qt.core.QObject.property(widget, "class") or "").split()
        return widget.metaObject().className() == name or name in classes
    if sign == "[":
        return _has_attribute(qt, widget, test)
    if sign != ":":
        return bool(widget.inherits(name))
    if test[1] == ":":  # A part of the widget, and not the widget.
        return False
    ask = getattr(widget, _STATES.get(_OPPOSITES.get(name, name), ""), None)
    holds = ask is not None and ask() != (name in _OPPOSITES)
    return bool(holds != (test[1] == "!"))


def _has_attribute(qt: Binding, widget: Any, test: str) -> bool:
    match = _ATTRIBUTE.fullmatch(test)
    value = None if match is None else qt.core.QObject.property(widget, match[1])
    if match is None or value is None:
        return False
    text = str(value).lower() if type(value) is bool else str(value)
    if match[3] is None or match[2] == "*":
        return (match[3] or "") in text
    if match[2] == "~":
        return match[3] in (value if type(value) is list else text.split())
    if match[2] == "$":
        return text.endswith(match[3])
    return text.startswith(match[3]) if match[2] else text == match[3]
