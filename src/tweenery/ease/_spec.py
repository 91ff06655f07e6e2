"""From whatever the `ease` option holds to a Curve."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum
from functools import lru_cache
from itertools import islice
from types import FunctionType
from typing import TYPE_CHECKING, Any, Literal, Protocol

from tweenery._errors import brief
from tweenery.ease._checks import is_row
from tweenery.ease._curve import Curve, Function, made_by
from tweenery.ease._keys import MOST_KEYS, keys
from tweenery.ease._named import back, elastic, flash, named
from tweenery.ease._web import cubic_bezier, steps

if TYPE_CHECKING:

    class QtCurve(Protocol):
        def valueForProgress(self, progress: float, /) -> float: ...

    # For editors to offer. Other spellings are taken too.
    Name = Literal[
        "quad.in", "quad.out", "quad.in_out", "cubic.in", "cubic.out", "cubic.in_out",
        "quart.in", "quart.out", "quart.in_out", "quint.in", "quint.out", "quint.in_out",
        "sine.in", "sine.out", "sine.in_out", "expo.in", "expo.out", "expo.in_out",
        "circ.in", "circ.out", "circ.in_out", "back.in", "back.out", "back.in_out",
        "elastic.in", "elastic.out", "elastic.in_out", "bounce.in", "bounce.out", "bounce.in_out",
        "linear", "smoothstep", "smootherstep", "spring", "flash",
        "ease", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end",
    ]  # fmt: skip

else:
    QtCurve, Name = Enum, str  # Making them would slow the import.

Spec = (
    Curve
    | Name
    | str
    | Sequence[float]
    | Sequence[Sequence[float]]
    | Callable[[float], float]
    | QtCurve
    | Enum
)

_LONGEST_TEXT = 20_000
_MAKERS = (back, cubic_bezier, elastic, flash, keys, steps)


def get(spec: Spec) -> Curve:
    """The curve for a name, a CSS string, Bezier numbers, keys, a function or a QEasingCurve."""
    if isinstance(spec, str):
        return from_text(spec)
    if isinstance(spec, Curve):
        # The compiled frame loop would never see a Python override of `at`.
        if not type(spec).__module__.startswith("tweenery."):
            raise TypeError("a subclass of Curve cannot be an ease; use any function of t")
        return spec
    if callable(spec):
        _check_function(spec)
        return Function(spec)
    if is_row(spec):
        return _from_row(spec)  # type: ignore[arg-type]
    if hasattr(spec, "valueForProgress") or type(spec).__qualname__ == "QEasingCurve.Type":
        return _from_qt(spec)
    raise TypeError(
        "an ease is a name such as 'quad.out', a CSS easing string, four Bezier numbers,"
        f" a list of (t, value) keys, a function or a QEasingCurve, not {brief(spec)}"
    )


@lru_cache(maxsize=256)
def from_text(text: str) -> Curve:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(
            f"an ease may have {_LONGEST_TEXT} characters, not {len(text)}; use ease.keys()"
        )
    if "(" in text or "/*" in text:
        from tweenery.ease import _css

        text = _css.without_comments(text)
        if "(" in text:
            return _css.parse(text)
    return named(text)


def _from_qt(spec: Any) -> Curve:
    """Qt works out the values, since its constants and formulas are not quite Penner's."""
    if isinstance(spec, Enum):
        if spec.name in ("Custom", "NCurveTypes"):
            raise ValueError(f"QEasingCurve.Type.{spec.name} is not a curve by itself")
        curve = sys.modules[type(spec).__module__].QEasingCurve(spec)
    else:  # A copy, which the caller's later changes do not reach.
        qt_class = [cls for cls in type(spec).__mro__ if cls.__name__ == "QEasingCurve"]
        if not qt_class:
            raise TypeError(f"{brief(spec)} is no QEasingCurve; pass its valueForProgress")
        curve = qt_class[-1](spec)
    name = curve.type().name
    points = [(point.x(), point.y()) for point in curve.toCubicSpline()]
    if name.endswith("Spline"):
        if not points or abs(points[-1][0] - 1) + abs(points[-1][1] - 1) > 1e-9:
            raise ValueError(f"a QEasingCurve's {name} must have segments that end at (1, 1)")
    ease = Function(curve.valueForProgress, f"QEasingCurve({name})")
    if name == "Custom":
        return made_by(ease, "ease", curve.customType())
    constants = curve.amplitude(), curve.period(), curve.overshoot()
    return made_by(ease, "qt ease", type(curve).__module__, name, constants, points)


def _from_row(row: Sequence[float] | Sequence[Sequence[float]]) -> Curve:
    items = list(islice(row, MOST_KEYS + 1))
    if any(map(is_row, items)):
        return keys(items)  # type: ignore[arg-type]
    if len(items) != 4:
        raise ValueError(
            f"expected a Bezier's four numbers or a list of (t, value) keys, not {brief(row)}"
        )
    return cubic_bezier(*items)  # type: ignore[arg-type]


def _check_function(function: Callable[[float], float]) -> None:
    """Refuses what cannot take one float. It makes no trial call, which could have effects."""
    if type(function) is FunctionType:
        if function in _MAKERS:
            raise TypeError(f"ease.{function.__name__} makes a curve; call it and pass the result")
        if function.__code__.co_argcount == 1 and not function.__code__.co_kwonlyargcount:
            return
    from inspect import signature

    try:
        parameters = signature(function, follow_wrapped=False)
    except ValueError:  # Many built-in functions publish no signature.
        return
    try:
        parameters.bind(0.5)
    except TypeError as error:
        name = getattr(function, "__name__", brief(function))
        raise TypeError(
            f"an ease function takes one number, t, but {name}{parameters} does not: {error}"
        ) from None
