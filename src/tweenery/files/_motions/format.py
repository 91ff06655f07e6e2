"""Reads the text of a motion file as steps. What this accepts, every later release must."""

from __future__ import annotations

import json
import re
import tomllib
from collections import Counter
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from tweenery._errors import brief, suggest
from tweenery._flow.positions import parse_position
from tweenery.files._motions.arguments import (
    CONTAINERS,
    OPTIONS,
    curves_in,
    first_of,
    kind_in,
    options_of,
)
from tweenery.files._motions.steps import (
    Assign,
    ClipStep,
    Container,
    Event,
    SpringStep,
    Step,
    TweenStep,
    Wait,
    locate,
)
from tweenery.files._motions.trial import Trial, check_height
from tweenery.files._reading import MEGABYTE

VERSION = 1
MOST_BYTES = MEGABYTE
# What takes time to load, and how much of it a whole file may have.
_STEPS, _CURVES = "steps", "curves in its routes"
_VALUES_AGAIN = "values in the motions that it includes with other options"
_MOST = {_STEPS: 20_000, _CURVES: 2_000, _VALUES_AGAIN: 50_000}
_KINDS = (*OPTIONS, "motion")
_CLASSES: dict[str, type[Step]] = {
    **dict.fromkeys(("to", "from", "by"), TweenStep),
    **dict.fromkeys(("clip", "frames"), ClipStep),
    "spring": SpringStep,
    **dict.fromkeys(CONTAINERS, Container),
    **{"assign": Assign, "wait": Wait, "event": Event},
}
# tomllib's time and memory grow with the square of the dots in one key.
_MOST_DOTS = 100
_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED = re.compile(rf"(?:{_PART}){{1,{_MOST_DOTS}}}+({_PART})?")
_LINE = re.compile(r"at line (\d+)")
# What a line that is not TOML may have in it, and what to do. The first that fits is told.
_SLIPS = {
    r"(?:^|[{,])\s*\d+\.\d+\s*=": 'put times in quotes, as in { "0" = 0, "0.25" = 4 }',
    r"=\s*(?:True|False)\b": "write true and false in small letters",
    r"[=\[, ]-?\.\d|=\s*-?\d+,\d": "write a fraction as 0.5",
    r"\{[^{}\[]*$": "a table in braces must end on the line on which it starts",
    r"=\s*(?!true|false|inf)[^\s\d\"'\[{+-]": 'put text in straight quotes, as in "quad.in"',
}


def read_motions(content: bytes, path: Path) -> dict[str, Step]:
    """Raises ValueError for anything that is wrong with it."""
    try:
        tables = _parse(content, path)
        _check_version(tables, path)
        if not tables:
            raise ValueError(f"{path}: it has no motions; each starts with a line such as [hit]")
        reader = _Reader(tables, path)
        return {name: _playable(reader.motion(name, 0)) for name in tables}
    except RecursionError:
        raise ValueError(f"{path}: its lists and tables are nested too deeply") from None


def _parse(content: bytes, path: Path) -> dict[str, Any]:
    try:
        text = TextIOWrapper(BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}: line {line} is not UTF-8; save the file as that") from None
    if any(found[1] for found in _DOTTED.finditer(text)):
        raise ValueError(f"{path}: a key may have {_MOST_DOTS} dots, and one has more")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        found = _LINE.search(str(error))
        written = text.split("\n")[int(found[1]) - 1].strip() if found else ""
        hint = f": {brief(written)}" if written else ""
        hint += next((f"; {_SLIPS[slip]}" for slip in _SLIPS if re.search(slip, written[:500])), "")
        raise ValueError(f"{path}: it is not TOML, or is cut short ({error}){hint}") from None


def _check_version(tables: dict[str, Any], path: Path) -> None:
    """Takes it out, which leaves the motions."""
    version = tables.pop("version", 1)
    if type(version) not in (int, float) or not 1 <= version < 2**63 or version % 1:
        raise ValueError(
            f"{path}: 'version' is the format's, and must be a whole number such as 1,"
            f" not {brief(version)}"
        )
    if version > VERSION:
        raise ValueError(
            f"{path}: it is in version {version:g} of the format, and this release reads up to"
            f" version {VERSION}; upgrade tweenery"
        )


def _playable(step: Step) -> Step:
    """An event needs a container to fire it."""
    if not isinstance(step, Event):
        return step
    return Container(step.place, "steps", [(step, parse_position(None, ()))], {})


class _Reader:
    def __init__(self, tables: dict[str, Any], path: Path) -> None:
        self._tables = tables
        self._path = path
        self._motions: dict[str, Step] = {}
        # The motions that are being read, each for a step of the one before.
        self._open: list[str] = []
        self._trial = Trial()
        # A step that gives a motion other options has that motion's own values checked again.
        self._values: dict[Step, int] = {}
        self._spent: Counter[str] = Counter()

    def motion(self, name: str, depth: int) -> Step:
        if name not in self._motions:
            table = self._tables[name]
            if not isinstance(table, dict):
                hint = (
                    suggest(name, ["version"]) or "; each motion starts with a line such as [hit]"
                )
                raise ValueError(f"{self._path}: {brief(name)} is outside any motion{hint}")
            self._open.append(name)
            self._motions[name] = self._step(table, (), depth)
            self._open.pop()
        return self._motions[name]

    def _step(self, table: Any, numbers: tuple[int, ...], depth: int) -> Step:
        place = self._place(numbers)
        try:
            if type(table) in (int, float):
                table = {"wait": table}
            if not isinstance(table, dict):
                raise TypeError(
                    f"a step is a table such as {{ to = {{ x = 10 }} }}, or seconds to wait,"
                    f" not {brief(table)}"
                )
            return self._read(dict(table), place, numbers, depth)
        except (TypeError, ValueError, ArithmeticError, ImportError) as error:
            raise _located(error, place) from None

    def _place(self, numbers: tuple[int, ...]) -> str:
        place = f"{self._path}: motion {brief(self._open[-1])}"
        return f"{place}, step {'.'.join(map(str, numbers))}" if numbers else place

    def _read(
        self, table: dict[str, Any], place: str, numbers: tuple[int, ...], depth: int
    ) -> Step:
        self._spend(_STEPS, 1)
        if numbers:
            table.pop("at", None)
        kind = kind_in(table, _KINDS, "step")
        given = table.pop(kind)
        self._spend(_CURVES, curves_in(table.get("route")))
        if kind == "motion":
            return self._included(given, table, place, depth)
        options = options_of(kind, table, is_whole=True)
        if kind in CONTAINERS:
            first = self._placed_steps(kind, given, numbers, depth + 1)
            values = len(first)
        else:
            first, values = first_of(kind, given), _count(given)
        step = _CLASSES.get(kind, Step)(place, kind, first, options)
        return self._checked(step, values + _count(table))

    def _spend(self, what: str, count: int) -> None:
        self._spent[what] += count
        if self._spent[what] > _MOST[what]:
            raise ValueError(f"a file may have {_MOST[what]:,} {what}; split it, or simplify it")

    def _checked(self, step: Step, values: int) -> Step:
        self._values[step] = values
        self._trial.check(step, values)
        return step

    def _placed_steps(self, kind: str, given: Any, numbers: tuple[int, ...], depth: int) -> Any:
        if not isinstance(given, list) or not given:
            raise TypeError(f"{kind} takes a list of one step or more, not {brief(given)}")
        check_height(depth)
        placed = []
        for number, table in enumerate(given, 1):
            step = self._step(table, (*numbers, number), depth)
            at = 0 if kind == "parallel" else None
            try:
                position = _position(table.get("at", at) if isinstance(table, dict) else at)
                if step.options.get("time_scale", 1) <= 0:
                    raise ValueError("a step needs a time_scale above 0; give it to the motion")
            except (TypeError, ValueError) as error:
                raise _located(error, self._place((*numbers, number))) from None
            placed.append((step, position))
        return placed

    def _included(self, name: Any, table: dict[str, Any], place: str, depth: int) -> Step:
        if not isinstance(name, str) or name not in self._tables:
            raise ValueError(f"the file has no motion {brief(name)}{suggest(name, self._tables)}")
        if name in self._open:
            cycle = " -> ".join(map(brief, [*self._open[self._open.index(name) :], name]))
            raise ValueError(f"motions include each other in a cycle: {cycle}; repeat with loops")
        check_height(len(self._open))
        step = self.motion(name, depth)
        if not table:
            return step
        self._spend(_VALUES_AGAIN, self._values[step])
        changed = step.changed(options_of(step.kind, table, is_whole=False), place)
        return self._checked(changed, self._values[step] + _count(table))


def _position(at: Any) -> Any:
    if isinstance(at, str) and not at.strip().startswith(("<", ">", "+=", "-=")):
        raise ValueError(
            f'at is seconds without quotes, "<", ">", "+=0.2" or "<+=0.2", not {brief(at)}'
        )
    return parse_position(at, ())


def _count(data: Any) -> int:
    """The values in it. Text, such as a route, counts by its length."""
    if isinstance(data, (dict, list)):
        return 1 + sum(map(_count, data.values() if isinstance(data, dict) else data))
    return 1 + len(data) // 100 if isinstance(data, str) else 1


def _located(error: Exception, place: str) -> ValueError:
    refusal = ValueError(str(error))
    vars(refusal).update(vars(error))
    locate(refusal, place)
    return refusal
