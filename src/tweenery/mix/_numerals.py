"""Numbers that are written in text. Imported on first use."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from string import Formatter
from typing import Any

from tweenery._errors import brief
from tweenery.mix._base import Mix
from tweenery.mix._colors import Color
from tweenery.registry._values import Form, ValueType, is_number, nearest_integer

# Longer text is prose, and a longer number is a serial number.
_LONGEST_TEXT = 10_000
_SIGN = r"(?:(?<![^\W_])-)?"
_DIGITS = r"\d{1,30}(?:\.\d{1,30})?|(?<![\w.])\.\d{1,30}"
_HEX = r"(?<!&)#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})\b"
_THOUSANDS = r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3}){1,9}(?!,?\d)(?:\.\d{1,30})?"
_PLAIN = re.compile(rf"({_HEX}|{_SIGN}(?:{_DIGITS}))")
_GROUPED = re.compile(rf"({_HEX}|{_SIGN}(?:{_THOUSANDS}|{_DIGITS}))")
# In brackets, or beside a comma that parts no thousands, commas part the items of a list.
_LISTING = re.compile(r"\([^()]*\d,\d|\d,(?:\d{1,2}|\d{4,})(?!\d)")
_WRITTEN = re.compile(r"(?:- *)?(?:\d(?:[,_]?\d)*(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?")
_COLOR = Color("color")

Piece = str | Callable[[float], str]


@lru_cache(maxsize=4096)
def plan(a: str, b: str) -> tuple[Piece, ...] | None:
    """The text between two ends, as fixed pieces and functions of the weight.

    None unless they hold numbers, and differ in nothing else.
    """
    if max(len(a), len(b)) > _LONGEST_TEXT:
        return None
    is_listing = _LISTING.search(a) or _LISTING.search(b)
    for pattern in (_PLAIN, _GROUPED) if is_listing else (_GROUPED, _PLAIN):
        old, new = pattern.split(a), pattern.split(b)
        if old[::2] != new[::2] or _colors_in(old) != _colors_in(new):
            # "#9" and "#100" are places in a list, so no hex digits are looked for.
            old, new = (pattern.split(text.replace("#", "#\0")) for text in (a, b))
        if len(old) > 1 and old[::2] == new[::2]:
            pieces: list[Piece] = [piece.replace("#\0", "#") for piece in old]
            for at in range(1, len(old), 2):
                if old[at] != new[at]:
                    pieces[at] = _blend_of(old[at], new[at])
            return tuple(pieces)
    return None


def _colors_in(pieces: list[str]) -> list[bool]:
    return [piece.startswith("#") for piece in pieces[1::2]]


def _blend_of(a: str, b: str) -> Piece:
    if a.startswith("#"):
        if max(len(a), len(b)) > 5 or not (a[1:] + b[1:]).isdecimal():
            return partial(_COLOR, a, b)
        return partial(_prefixed, "#", _blend_of(a[1:], b[1:]))
    places = max(len(each.partition(".")[2]) for each in (a, b))
    wholes = [each.lstrip("-").partition(".")[0] for each in (a, b)]
    width = max([len(each) for each in wholes if each.startswith("0")], default=1)
    start, end = (int(Fraction(each.replace(",", "")) * 10**places) for each in (a, b))
    spec = f"0{width}{',' if ',' in a + b else ''}d"
    return partial(_numeral, start, end - start, places, spec)


def _prefixed(prefix: str, piece: Any, weight: float) -> str:
    return f"{prefix}{piece(weight)}"


def _numeral(start: int, span: int, places: int, spec: str, weight: float) -> str:
    """`start` and `span` are in units of the last decimal place."""
    number = start + nearest_integer(span * weight)
    whole, fraction = divmod(abs(number), 10**places)
    text = f"{'-' if number < 0 else ''}{whole:{spec}}"
    return f"{text}.{fraction:0{places}d}" if places else text


def between(a: Any, b: Any, weight: float) -> Any:
    pieces = plan(a, b) if isinstance(a, str) and isinstance(b, str) else None
    if pieces is None:  # The game has written other text under a motion that returns.
        return a if weight < 0.5 else b
    return "".join([piece if isinstance(piece, str) else piece(weight) for piece in pieces])


def numbered_kind(text: str) -> ValueType:
    """The type of texts with this one's pattern."""
    return _numbered_kind(re.sub(r"\d", "1", text))


@lru_cache(maxsize=256)
def _numbered_kind(sample: str) -> ValueType:
    kind = ValueType("str", 1, role="opaque")
    kind.reader = partial(_checked_like, sample)
    return kind


def _checked_like(sample: str, given: Any, like: Form) -> Any:
    if not isinstance(given, str) or plan(sample, given) is None:
        raise TypeError(f"expected text like {brief(sample)}, not {brief(given)}")
    return given


class Format(Mix):
    """Blends a number, which its property holds as text."""

    def __init__(self, template: str) -> None:
        Mix.__init__(self, f"format({template!r})")
        self.template = template
        self.before, spec, self.after = _parts_of(template)
        self.scale = 100 if spec.endswith("%") else 1
        self.padding = _padding_of(spec)
        # With no precision, it would show all the digits of a float.
        is_whole = not re.search(r"\.\d", spec) and not spec.endswith(tuple("eEfFgG%bcoxX"))
        self.kind = ValueType(
            "str", 1, role="number", split=self.read, parse=self.given, build=self.write
        ).variant(integer=is_whole)
        try:
            template.format(1 if is_whole else 1.0)
        except ValueError as error:
            raise ValueError(f"{brief(template)} cannot show a decimal number: {error}") from None
        if spec.endswith("n"):
            raise ValueError(f"{brief(template)} depends on the locale; group with ',' or '_'")

    def fit(self, kind: ValueType | None, a: Any, b: Any) -> ValueType:
        if not isinstance(a, str) and not is_number(a):
            raise TypeError(f"mix.format counts one number, not {type(a).__name__} {brief(a)}")
        return self.kind

    def write(self, number: Any) -> str:
        text = self.template.format(number)
        is_minus_zero = -1 < number <= 0 and self.read(text) == 0
        return self.template.format(0 * abs(number)) if is_minus_zero else text

    def read(self, value: Any) -> Any:
        """Text with no number in it, such as an empty label, is 0."""
        if not isinstance(value, str):
            return value
        inner = value.removeprefix(self.before).removesuffix(self.after)
        found = _WRITTEN.search(self.padding.sub("", inner))
        if found is None:
            return 0
        digits = re.sub(r"[,_ ]", "", found[0])
        if digits.lstrip("-").isdecimal() and self.scale == 1:
            return int(digits)
        return float(digits) / self.scale

    def given(self, end: Any) -> Any:
        if isinstance(end, str) and end.strip() and not _WRITTEN.search(end):
            raise ValueError(f"expected a number, or text with one in it, not {brief(end)}")
        return self.read(end)


def _padding_of(spec: str) -> re.Pattern[str]:
    """Matches what the format pads a number with. Digits cannot be told from the number."""
    if spec[1:2] not in tuple("<>^=") or spec[0].isdigit():
        return re.compile("(?!)")
    fill = re.escape(spec[0])
    before, after = rf"^{fill}+", rf"{fill}+$"
    places = {"<": after, ">": before, "^": f"{before}|{after}", "=": rf"{before}|(?<=^-){fill}+"}
    return re.compile(places[spec[1]])


def _parts_of(template: str) -> tuple[str, str, str]:
    """The text before its one field, that field's format, and the text after it."""
    expected = "expected one field for the number, as in 'Score: {:,.0f}'"
    try:
        parts = list(Formatter().parse(template))
    except ValueError as error:
        raise ValueError(f"{brief(template)} is no format: {error}; {expected}") from None
    fields = [at for at, part in enumerate(parts) if part[1] is not None]
    if len(fields) != 1:
        raise ValueError(f"{brief(template)} has {len(fields)} fields; {expected}")
    _, name, spec, conversion = parts[fields[0]]
    if name not in ("", "0") or conversion or "{" in (spec or ""):
        raise ValueError(f"{brief(template)} has more than a format in its field; {expected}")
    texts = [part[0] for part in parts]
    return "".join(texts[: fields[0] + 1]), spec or "", "".join(texts[fields[0] + 1 :])
