"""The named curves, their spellings, and those whose constants can be changed."""

from collections.abc import Callable
from functools import cache

from tweenery._errors import brief
from tweenery.ease._checks import choice, number, squash, whole
from tweenery.ease._curve import Curve, made_by
from tweenery.ease._formulas import (
    Bounce,
    Circ,
    Elastic,
    Expo,
    Linear,
    Polynomial,
    QuadOut,
    Sine,
    Spring,
)
from tweenery.ease._keys import MOST_KEYS, through
from tweenery.ease._shapes import Bezier, Steps

_TURNS = {"in": 1.0, "out": 0.0, "in_out": 0.5}
_OVERSHOOT = 1.70158
_STROKES = 3


def back(mode: str = "out", *, overshoot: float = _OVERSHOOT) -> Curve:
    """`back` with another overshoot. The default passes the goal by a tenth, and 0 is `cubic`."""
    mode = _mode(mode, "back", "overshoot")
    overshoot = number(overshoot, "the overshoot of back", 0)
    curve = _back(f"back.{mode}(overshoot={overshoot:g})", _TURNS[mode], overshoot)
    return made_by(curve, "back", mode, overshoot)


def elastic(mode: str = "out", *, amplitude: float = 1.0, period: float | None = None) -> Curve:
    """`elastic` with other constants. The period is 0.3 by default, and 0.45 for "in_out"."""
    mode = _mode(mode, "elastic", "amplitude")
    amplitude = number(amplitude, "the amplitude of elastic", 1)
    if period is None:
        period = usual_period(mode == "in_out")
    period = number(period, "the period of elastic", 0.001)
    label = f"elastic.{mode}(amplitude={amplitude:g}, period={period:g})"
    curve = Elastic(label, _TURNS[mode], amplitude, period)
    return made_by(curve, "elastic", mode, amplitude, period)


def flash(strokes: int = _STROKES) -> Curve:
    """A triangle wave between 0 and 1. The number of strokes is odd, so that it ends at 1."""
    strokes = whole(strokes, "the number of strokes", MOST_KEYS)
    if strokes % 2 == 0:
        raise ValueError(
            f"flash needs an odd number of strokes to end at 1, not {strokes};"
            " to come back to the start, use loop_type='yoyo'"
        )
    return made_by(_flash(f"flash({strokes})", strokes), "flash", strokes)


def _mode(mode: object, family: str, constant: str) -> str:
    if isinstance(mode, (int, float)):
        raise ValueError(f"the mode comes first; write ease.{family}({constant}={mode!r})")
    return choice(mode, f"the mode of {family}", _TURNS)


def _back(label: str, turn: float, overshoot: float = _OVERSHOOT) -> Curve:
    cubed = 1.0 + (overshoot * 1.525 if turn == 0.5 else overshoot)
    return Polynomial(label, turn, c2=1.0 - cubed, c3=cubed)


def usual_period(in_out: bool) -> float:
    return 0.45 if in_out else 0.3


def _flash(label: str, strokes: int = _STROKES) -> Curve:
    return through(label, [(i / strokes, i % 2.0) for i in range(strokes + 1)], "linear")


_FAMILIES: dict[str, Callable[[str, float], Curve]] = {
    "quad": lambda name, turn: Polynomial(name, turn, c2=1.0) if turn else QuadOut(name),
    "cubic": lambda name, turn: Polynomial(name, turn, c3=1.0),
    "quart": lambda name, turn: Polynomial(name, turn, c4=1.0),
    "quint": lambda name, turn: Polynomial(name, turn, c5=1.0),
    "sine": Sine,
    "expo": lambda name, turn: Expo(name, turn, kinks=(0.0,)),
    "circ": lambda name, turn: Circ(name, turn, kinks=(1.0,)),
    "back": _back,
    "elastic": lambda name, turn: Elastic(name, turn, 1.0, usual_period(turn == 0.5)),
    "bounce": Bounce,
}

_SINGLES: dict[str, Callable[[str], Curve]] = {
    "linear": Linear,
    # 3t^2 - 2t^3 and 10t^3 - 15t^4 + 6t^5, given as halves so that they never pass 1.
    "smoothstep": lambda name: Polynomial(name, 0.5, c2=1.5, c3=-0.5),
    "smootherstep": lambda name: Polynomial(name, 0.5, c3=2.5, c4=-1.875, c5=0.375),
    "spring": Spring,
    "flash": _flash,
    "ease": lambda name: Bezier(name, 0.25, 0.1, 0.25, 1.0),
    "ease-in": lambda name: Bezier(name, 0.42, 0.0, 1.0, 1.0),
    "ease-out": lambda name: Bezier(name, 0.0, 0.0, 0.58, 1.0),
    "ease-in-out": lambda name: Bezier(name, 0.42, 0.0, 0.58, 1.0),
    "step-start": lambda name: Steps(name, 1, at_start=True, at_end=False),
    "step-end": lambda name: Steps(name, 1, at_start=False, at_end=True),
}

_LONG_FORMS = {
    "quad": "quadratic",
    "quart": "quartic",
    "quint": "quintic",
    "sine": "sinusoidal",
    "expo": "exponential",
    "circ": "circular",
}

# GSAP's own names for the families. With no mode they are "out", as they are there.
_POWERS = {
    "power1": "quad",
    "power2": "cubic",
    "power3": "quart",
    "power4": "quint",
    "strong": "quint",
}


def names() -> tuple[str, ...]:
    """The name of every named curve, in its usual spelling."""
    return (*(f"{family}.{mode}" for family in _FAMILIES for mode in _TURNS), *_SINGLES)


def named(text: str) -> Curve:
    """The curve that `text` is a spelling of."""
    spellings = _spellings()
    squashed = squash(text)
    if squashed in spellings:
        return _build(spellings[squashed])
    if squashed in _FAMILIES:
        raise ValueError(
            f"the ease {brief(text)} needs .in, .out or .in_out; did you mean '{squashed}.out'?"
        )
    from difflib import get_close_matches

    # The nearest of all spellings, so that 'easeOutQaud' finds 'quad.out'.
    nearest = get_close_matches(squashed[:40], spellings, n=1, cutoff=0.7)
    hint = f"did you mean {spellings[nearest[0]]!r}?" if nearest else "ease.names() lists them"
    raise ValueError(f"unknown ease {brief(text)}; {hint}")


def tunable(text: str) -> tuple[str, str] | None:
    """The family and mode of a name that takes constants, as in "back.out(2)" or "elastic(1)"."""
    squashed = squash(text)
    family, _, mode = _spellings().get(squashed, squashed).partition(".")
    return (family, mode or "out") if family in ("back", "elastic") else None


@cache
def _build(name: str) -> Curve:
    family, _, mode = name.partition(".")
    return _FAMILIES[family](name, _TURNS[mode]) if mode else _SINGLES[name](name)


@cache
def _spellings() -> dict[str, str]:
    """The usual name for each squashed spelling."""
    parts = [(family, mode, f"{family}.{mode}") for family in _FAMILIES for mode in _TURNS]
    parts += [(_LONG_FORMS[word], mode, name) for word, mode, name in parts if word in _LONG_FORMS]
    for word, family in _POWERS.items():
        parts += [(word, mode, f"{family}.{mode or 'out'}") for mode in ("", *_TURNS)]
    # These are their own mirror images, and some engines file them under a mode.
    parts += [
        (word, mode, "linear") for word in ("linear", "power0") for mode in ("", "none", *_TURNS)
    ]
    parts += [(name, "in_out", name) for name in ("smoothstep", "smootherstep")]
    spellings = {"none": "linear", **{squash(name): name for name in _SINGLES}}
    for word, mode, name in parts:
        mode = mode.replace("_", "")
        for spelling in (word + mode, mode + word, f"ease{mode}{word}", f"{word}ease{mode}"):
            spellings[spelling] = name
    return spellings
