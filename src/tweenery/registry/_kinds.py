"""Finds the ValueType of a value: a registered one, or one of Python's own shapes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from tweenery.registry._loading import forget, load_rules_for, new_cache, remember
from tweenery.registry._lookalikes import lookalike_kind, may_be_a_vector
from tweenery.registry._values import (
    NUMBER,
    Bounds,
    Exact,
    Role,
    ValueType,
    is_number,
    plain_number,
)

# Anything longer is a collection of separate properties, or a job for `array`.
MOST_LANES = 256

Chooser = Callable[[Any], ValueType | None]

# See `ValueType.origin`. The built-in hosts fill it in.
ORIGINS: dict[type, Any] = {}

_registered: dict[type, Callable[[type], ValueType | Chooser]] = {}
_by_class: dict[type, ValueType | Chooser | None] = new_cache()
# The commonest, by their length alone.
_tuples: dict[int, ValueType] = {}
_by_length: dict[tuple[type, Any], ValueType] = new_cache()


def register_value(
    cls: type,
    lanes: int | str | Sequence[str],
    *,
    split: Callable[[Any], Any] | None = None,
    build: Callable[..., Any] | None = None,
    role: Role = "vector",
    integer: bool | Sequence[bool] = False,
    low: Bounds = None,
    high: Bounds = None,
    mutable: bool = False,
    views: Mapping[str, int | tuple[int, ...]] | None = None,
    parse: Callable[[Any], Any] | None = None,
    css: bool = False,
) -> None:
    """Makes values of `cls` and its subclasses animatable.

    Args:
        lanes: The names of its numbers in order, such as `"x y"`, or how many there are.
        split: Gives a value's numbers. By default the value is iterated, or else its
            lanes are read as attributes.
        build: Makes a value from its numbers, as separate arguments. By default the class.
        role: `"vector"`, `"color"`, `"rect"` or `"quaternion"` (w first): picks the interpolator.
        integer: Whether lanes are rounded; one bool, or one for each lane.
        low: The least value of all lanes, or of each.
        high: The greatest value of all lanes, or of each.
        mutable: Whether a lane can be assigned in place, by index if the class has
            `__setitem__` and otherwise by name.
        views: Other attributes that move lanes, each with the index or indexes that it moves.
        parse: Turns an end that is written the framework's own way, such as a colour's name,
            into numbers, and gives any other end back as it is.
        css: For a colour: blend it premultiplied, and take text with no alpha as opaque.
    """
    if not isinstance(cls, type):
        raise TypeError(f"register_value takes a class, not {cls!r}")
    names = lanes.split() if isinstance(lanes, str) else lanes
    if split is None and not hasattr(cls, "__getitem__") and not hasattr(cls, "__iter__"):
        if isinstance(names, int):
            raise TypeError(f"{cls.__name__} cannot be iterated; name its lanes, or give split=")
        split = partial(_attributes, tuple(names))
    keys: Sequence[Any] | None = None
    if mutable and isinstance(names, int):
        keys = range(names)
    elif mutable and not isinstance(names, int):
        keys = range(len(names)) if hasattr(cls, "__setitem__") else names

    def describe(subclass: type) -> ValueType:
        kind = ValueType(
            subclass.__name__,
            names,
            split=split,
            build=build or subclass,
            role=role,
            integer=integer,
            low=low,
            high=high,
            keys=keys,
            views=views,
            parse=parse,
            css=css,
        )
        kind.origin = None if build else ORIGINS.get(subclass)
        return kind

    describe(cls)  # Mistakes raise here, not at the first tween.
    _registered[cls] = describe
    forget()


def register_values(cls: type, choose: Chooser) -> None:
    """For a class whose values differ in shape: `choose(value)` gives a ValueType or None."""
    if not isinstance(cls, type):
        raise TypeError(f"register_values takes a class, not {cls!r}")
    if not callable(choose):
        raise TypeError(f"choose must be a function, not {choose!r}")
    _registered[cls] = lambda subclass: choose
    forget()


def kind_of(value: Any) -> ValueType | None:
    """None if the value is not made of numbers."""
    cls = type(value)
    if cls is float or cls is int:
        return NUMBER
    try:
        found = _by_class[cls]
    except KeyError:
        found = remember(_by_class, cls, _describe(cls, value))
    if found is None or isinstance(found, ValueType):
        return found
    return _sequence_kind(value) if found is _BY_LANES else found(value)


def is_function(given: Any) -> bool:
    """Whether a start or an end is live. A struct of cffi claims to be callable."""
    return callable(given) and kind_of(given) is None


def annotation_of(cls: type, name: str) -> object:
    for base in cls.__mro__:
        try:
            annotations = getattr(base, "__annotations__", {})
        except NameError:  # Evaluated lazily, and naming something imported only for typing.
            continue
        if name in annotations:
            return annotations[name]
    return None


def annotated_numbers(annotation: object) -> set[str]:
    """The type names that an annotation is made of: {"int"} for `int` or `tuple[int, int]`."""
    text = annotation.__name__ if annotation in (int, float) else str(annotation)
    if "Annotated[" in text:
        text = text.partition(",")[0]
    for mark in "[],|'\"":
        text = text.replace(mark, " ")
    wrappers = {"", "tuple", "list", "none", "optional", "annotated", "classvar"}
    return {word.rpartition(".")[2].lower() for word in text.split()} - wrappers


def _describe(cls: type, value: Any) -> ValueType | Chooser | None:
    load_rules_for(cls)
    for base in cls.__mro__:
        if base in _registered:
            return _registered[base](cls)
    if is_number(value):
        integer = hasattr(cls, "__index__")
        if _is_exact(cls):
            exact, build = partial(_exact_form, cls), partial(_exact_value, cls)
            return ValueType(cls.__name__, 1, split=exact, parse=exact, build=build, role="number")
        return ValueType(cls.__name__, 1, build=cls, role="number", integer=integer)
    if issubclass(cls, (tuple, list)):
        return _BY_LANES
    kind = _dataclass_kind(cls) if hasattr(cls, "__dataclass_fields__") else None
    return lookalike_kind if kind is None and may_be_a_vector(cls, value) else kind


def _exact_form(cls: type, given: Any) -> Exact:
    """For a property that holds a Decimal or a Fraction."""
    if type(given) is Exact:
        return given
    number = plain_number(given)
    form = Exact(number)
    if isinstance(given, cls):
        form.source = given
    elif type(number) is not int and hasattr(given, "denominator"):
        form.source = cls(given.numerator) / given.denominator
    else:
        form.source = cls(str(given))  # 9.99 as it was written, not as it is stored.
    return form


def _exact_value(cls: type, form: Any) -> Any:
    if type(form) is Exact:
        return form.source
    if isinstance(form, cls):
        return form
    # A float's digits past the fifteenth are noise, as in 0.1 + 0.2.
    return cls(form if type(form) is int else f"{form:.15g}")


def _sequence_kind(value: Any) -> ValueType | None:
    size = len(value)
    if not 0 < size <= MOST_LANES:
        return None
    is_exact = False
    for lane in value:
        if type(lane) is not float and type(lane) is not int:
            if not is_number(lane):
                return None
            is_exact = is_exact or _is_exact(type(lane))
    cls = type(value)
    if is_exact:
        key = (cls, tuple([kind_of(lane) if _is_exact(type(lane)) else NUMBER for lane in value]))
        return _by_length.get(key) or remember(_by_length, key, _describe_exact(*key))
    if cls is tuple:
        return _tuples.get(size) or remember(_tuples, size, _describe_sequence(cls, size))
    kind = _by_length.get((cls, size))
    return kind or remember(_by_length, (cls, size), _describe_sequence(cls, size))


# Compiled, a call by name is quicker than one of the function as an object.
_BY_LANES: Chooser = _sequence_kind


def _is_exact(cls: type) -> bool:
    return any([base.__module__ in ("decimal", "fractions") for base in cls.__mro__])


def _describe_exact(cls: type, lane_kinds: tuple[Any, ...]) -> ValueType:
    """A sequence whose Decimals and Fractions stay what they are."""
    plain = _describe_sequence(cls, len(lane_kinds))

    def split(value: Any) -> Any:
        if not isinstance(value, (tuple, list)) or len(value) != plain.size:
            return value
        return [each.unpack(lane) for each, lane in zip(lane_kinds, value, strict=True)]

    def build(*lanes: Any) -> Any:
        pairs = zip(lane_kinds, lanes, strict=True)
        return plain.build_from(tuple([each.build_from(lane) for each, lane in pairs]))

    kind = ValueType(
        plain.name,
        plain.names or plain.size,
        split=split,
        parse=split,
        build=build,
        integer=plain.integer,
        keys=plain.keys,
    )
    kind.lane_kinds = lane_kinds
    return kind


def _describe_sequence(cls: type, size: int) -> ValueType:
    if cls is tuple:
        return ValueType("tuple", size)
    names = getattr(cls, "_fields", None)
    if names:
        return ValueType(cls.__name__, names, build=cls, integer=_integer_fields(cls, names))
    keys = range(size) if issubclass(cls, list) else None
    return ValueType(cls.__name__, size, build=partial(_collect, cls), keys=keys)


def _dataclass_kind(cls: Any) -> ValueType | None:
    from dataclasses import fields

    names = tuple([field.name for field in fields(cls)])
    numeric = (int, float, int | float, "int", "float", "int | float", "float | int")
    if not names or any([field.type not in numeric for field in fields(cls)]):
        return None
    by_position = getattr(cls, "__match_args__", None) == names and cls.__dataclass_params__.init
    return ValueType(
        cls.__name__,
        names,
        split=partial(_attributes, names),
        build=cls if by_position else partial(_fill_in, cls, names),
        integer=_integer_fields(cls, names),
        keys=None if cls.__dataclass_params__.frozen else names,
    )


def _integer_fields(cls: type, names: Sequence[str]) -> list[bool]:
    return [annotated_numbers(annotation_of(cls, name)) == {"int"} for name in names]


def _attributes(names: tuple[str, ...], value: object) -> list[Any]:
    return [getattr(value, name) for name in names]


def _collect(cls: type, *lanes: float) -> Any:
    return cls(lanes)


def _fill_in(cls: type, names: tuple[str, ...], *lanes: float) -> Any:
    value: object = object.__new__(cls)
    for name, lane in zip(names, lanes, strict=True):
        object.__setattr__(value, name, lane)
    return value


register_value(complex, "real imag")
