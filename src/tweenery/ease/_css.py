"""Reads CSS easing functions as a browser does, and GSAP's "back.out(2)".

Imported on first use, as `re` is slow to load.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from tweenery._errors import brief, suggest
from tweenery.ease._checks import number
from tweenery.ease._curve import Curve, made_by
from tweenery.ease._keys import through
from tweenery.ease._named import back, elastic, tunable, usual_period
from tweenery.ease._web import STEP_POSITIONS, cubic_bezier, steps

_SPACE = " \t\n\r\f"
# A comment, like a parenthesis, is closed by the end of the text.
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NUMBER = re.compile(r"[+-]?(?:[0-9]*\.[0-9]+|[0-9]+)(?:e[+-]?[0-9]+)?")
# A number runs on into its unit, so that "1px" is one token, and "0+5%" is two.
_TOKEN = re.compile(rf"{_NUMBER.pattern}(?:%|-?[a-z_][\w-]*)?|[^{_SPACE}]+")

# The tokens between two commas.
_Argument = list[str]


def without_comments(text: str) -> str:
    return _COMMENT.sub(" ", text)


def parse(text: str) -> Curve:
    """The curve of a call such as `steps(4, end)`, given without comments."""
    try:
        return _call(text.strip(_SPACE).lower())
    except ValueError as error:
        raise ValueError(f"cannot read the ease {brief(text)}: {error}") from None


def _call(text: str) -> Curve:
    name, _, rest = text.partition("(")
    inside, _, after = rest.partition(")")
    tuned = tunable(name)
    if name not in _FUNCTIONS and tuned is None:
        if name.rstrip() in _FUNCTIONS:
            raise ValueError("CSS allows no space before the '('")
        raise ValueError(
            f"the CSS functions are cubic-bezier, steps and linear, not {brief(name)}"
            + (suggest(name, _FUNCTIONS) or "; only back and elastic take constants in text")
        )
    if "(" in inside:
        raise ValueError("calc(), var() and other brackets are not supported; write the number")
    if after:
        raise ValueError(f"remove the {brief(after.strip(_SPACE))} after the ')'")
    if tuned is not None and not inside.strip(_SPACE):
        return _tuned(*tuned, [])
    arguments = [_TOKEN.findall(argument) for argument in inside.split(",")]
    if not all(arguments):
        raise ValueError(f"argument {arguments.index([]) + 1} is empty")
    return _FUNCTIONS[name](arguments) if tuned is None else _tuned(*tuned, arguments)


def _tuned(family: str, mode: str, arguments: list[_Argument]) -> Curve:
    numbers = [_number(_only(argument)) for argument in arguments]
    if family == "back":
        if len(numbers) > 1:
            raise ValueError(f"back takes one overshoot, not {len(numbers)} numbers")
        return back(mode, overshoot=numbers[0]) if numbers else back(mode)
    if len(numbers) > 2:
        raise ValueError(f"elastic takes an amplitude and a period, not {len(numbers)} numbers")
    amplitude = numbers[0] if numbers else 1.0
    period = numbers[1] if len(numbers) == 2 else usual_period(mode == "in_out")
    if 0.0 < amplitude < 1.0:  # GSAP makes a weaker swing by slowing it down.
        amplitude, period = 1.0, period / amplitude
    return elastic(mode, amplitude=amplitude, period=period)


def _only(argument: _Argument) -> str:
    if len(argument) > 1:
        raise ValueError(f"expected a comma between {brief(argument[0])} and {brief(argument[1])}")
    return argument[0]


def _number(token: str) -> float:
    if not _NUMBER.fullmatch(token):
        raise ValueError(f"expected a plain number, not {brief(token)}")
    return number(float(token), "a number")


def _cubic_bezier(arguments: list[_Argument]) -> Curve:
    numbers = [_number(_only(argument)) for argument in arguments]
    if len(numbers) != 4:
        raise ValueError(f"expected the 4 numbers x1, y1, x2, y2, not {len(numbers)}")
    return cubic_bezier(*numbers)


def _steps(arguments: list[_Argument]) -> Curve:
    if len(arguments) > 2:
        raise ValueError(f"expected a count and a position, not {len(arguments)} arguments")
    count = _only(arguments[0])
    position = _only(arguments[1]) if len(arguments) == 2 else "end"
    if not re.fullmatch(r"[+-]?[0-9]+", count):
        raise ValueError(f"the number of steps must be an integer, not {brief(count)}")
    if position not in STEP_POSITIONS:
        hint = suggest(position, STEP_POSITIONS) or f"; use one of {', '.join(STEP_POSITIONS)}"
        raise ValueError(f"{brief(position)} is not a step position{hint}")
    return steps(int(_number(count)), position)


def _linear(arguments: list[_Argument]) -> Curve:
    if len(arguments) < 2:
        raise ValueError("linear() needs at least 2 stops, with commas between them")
    stops = [stop for argument in arguments for stop in _stops(argument)]
    times = _spread([time for time, _ in stops])
    points = [(time, value) for time, (_, value) in zip(times, stops, strict=True)]
    # Stops that fall short of an end are continued along the line through the outermost two.
    before = [(t, _on_line(points[0], points[1], t)) for t in (0.0, times[0]) if times[0] > 0.0]
    after = [(1.0, _on_line(points[-2], points[-1], 1.0))] if times[-1] < 1.0 else []
    curve = through(f"linear({len(arguments)} stops)", before + points + after, "linear")
    return made_by(curve, "ease", f"linear({','.join(map(' '.join, arguments))})")


def _stops(argument: _Argument) -> list[tuple[float | None, float]]:
    """A value with up to two percentages, all before it or all after it, as (t, value) pairs."""
    value, *percentages = argument
    if value.endswith("%"):
        *percentages, value = argument
    if value.endswith("%") or len(percentages) > 2 or any(p[-1] != "%" for p in percentages):
        raise ValueError(
            f"a stop is one number and up to two percentages, not {brief(' '.join(argument))}"
        )
    # Rounded, because a piece of almost no width would have an infinite slope.
    times = [round(_number(percentage[:-1]) / 100, 15) for percentage in percentages]
    return [(time, _number(value)) for time in times or (None,)]


def _spread(given: list[float | None]) -> list[float]:
    """Times that never fall, with the missing ones spaced evenly between their neighbours."""
    latest = 0.0 if given[0] is None else given[0]
    anchors = [(0, latest)]
    for index, time in enumerate(given[1:], 1):
        if time is not None or index == len(given) - 1:
            latest = max(latest, 1.0 if time is None else time)
            anchors.append((index, latest))
    times: list[float] = []
    for (first, start), (last, end) in pairwise(anchors):
        times += [start + (end - start) * i / (last - first) for i in range(last - first)]
    return [*times, latest]


def _on_line(a: tuple[float, float], b: tuple[float, float], t: float) -> float:
    """The value at `t` on the line through two stops. Of two at one time, the later counts."""
    width = b[0] - a[0]
    return a[1] + (b[1] - a[1]) * (t - a[0]) / width if width else b[1]


_FUNCTIONS: dict[str, Callable[[list[_Argument]], Curve]] = {
    "cubic-bezier": _cubic_bezier,
    "steps": _steps,
    "linear": _linear,
}
