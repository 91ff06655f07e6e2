"""matplotlib's artists."""

import sys
from operator import methodcaller
from typing import Any

from tweenery.hosts._common import refuse_bytes, text_kind
from tweenery.hosts._glue import is_none
from tweenery.hosts._numpy import array_kind
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._colors import is_css_only
from tweenery.registry._given import NO_HUE
from tweenery.registry._kinds import MOST_LANES
from tweenery.registry._values import NUMBER

matplotlib = sys.modules["matplotlib"]
numpy = sys.modules["numpy"]

_MOST_NUMBERS = 10_000
_DATA = ("xdata", "ydata", "offsets", "sizes", "array")
_FRACTION: dict[str, Any] = {"low": 0, "high": 1}
_NOT_NEGATIVE = Field(low=0, value=NUMBER)


def _named_color(given: Any) -> Any:
    if not isinstance(given, str):
        return refuse_bytes(given)
    text = given.strip()
    if is_css_only(text):
        return text
    if text.lower() == "none":  # Its word for "transparent".
        return (0.0, 0.0, 0.0, NO_HUE)
    rgba = matplotlib.colors.to_rgba(text)
    has_alpha = rgba[3] < 1 or (text.startswith("#") and len(text) in (5, 9))
    return rgba if has_alpha else rgba[:3]


_COLOR = ValueType("tuple", "r g b a", role="color", parse=_named_color, **_FRACTION)


def _alpha_of(artist: Any) -> Any:
    alpha = artist.get_alpha()
    return 1.0 if alpha is None else alpha


def _color_field(artist: Any, name: str) -> Field | None:
    # A patch's `color` sets its face and its edge, and has no getter.
    getter = f"get_{name}" if hasattr(artist, f"get_{name}") else "get_facecolor"
    if not hasattr(artist, getter) or not hasattr(artist, f"set_{name}"):
        return None

    def read_rows(artist: Any) -> Any:
        rows = matplotlib.colors.to_rgba_array(getattr(artist, getter)())
        return rows if len(rows) else numpy.zeros((1, 4))  # "none" has no rows.

    rows = read_rows(artist)
    if len(rows) > 1:
        return _array_field(name, read_rows, rows, **_FRACTION)
    return Field(lambda artist: tuple(read_rows(artist)[0].tolist()), _setter(name), value=_COLOR)


def _setter(name: str) -> Any:
    return lambda artist, value: getattr(artist, f"set_{name}")(value)


def _array_field(name: str, read: Any, sample: Any, **limits: Any) -> Field:
    if not 0 < sample.size <= _MOST_NUMBERS:
        return Field(
            refuse=f"it has {sample.size} numbers, and the limit is 1 to {_MOST_NUMBERS};"
            f" animate an array of your own with tweenery.array, and set_{name} it in on_update"
        )
    # Never changed in place, which an artist would not notice.
    return Field(read, _setter(name), value=array_kind(sample.dtype, sample.shape, False), **limits)


def _data_field(artist: Any, name: str) -> Field | None:
    if not hasattr(artist, f"get_{name}"):
        return None
    get = methodcaller(f"get_{name}")

    def read(artist: Any) -> Any:
        return numpy.array(get(artist), float)  # Plotting integers does not make a line integral.

    if numpy.asarray(get(artist)).dtype.kind not in "fiu":
        return Field(refuse="it does not hold plain numbers")
    return _array_field(name, read, read(artist), low=0 if name == "sizes" else None)


def _float_field(artist: Any, name: str) -> Field | None:
    """A bar or a circle keeps the NumPy integers that it was made from, but takes any number."""
    getter = getattr(artist, f"get_{name}", None)
    value = getattr(artist, name, None) if getter is None else getter()
    if isinstance(value, numpy.integer):
        return Field(value=NUMBER)
    if isinstance(value, numpy.ndarray) and 0 < value.size <= MOST_LANES and value.ndim:
        return Field(value=array_kind(numpy.dtype(float), value.shape, False))
    return None


def _find_field(artist: Any, name: Any) -> Field | None:
    if name in _DATA:
        return _data_field(artist, name)
    if not isinstance(name, str):
        return None
    (full_name,) = matplotlib.cbook.normalize_kwargs({name: None}, artist)
    if full_name != name:
        return Field(alias=full_name)
    return _color_field(artist, name) if name.endswith("color") else _float_field(artist, name)


def _text_coordinate(lane: int, name: str) -> Field:
    def read(text: Any) -> float:
        return float(text.get_position()[lane])

    return Field(read, _setter(name), shares=("position", lane))


register_target(
    matplotlib.artist.Artist,
    fields={
        "alpha": Field(_alpha_of, **_FRACTION),
        **dict.fromkeys(("linewidth", "markersize", "markeredgewidth"), _NOT_NEGATIVE),
    },
    find_field=_find_field,
    destroyed=is_none("figure"),
    starts_dead=True,
)
register_target(
    "matplotlib.text.Text",
    fields={
        "x": _text_coordinate(0, "x"),
        "y": _text_coordinate(1, "y"),
        "fontsize": Field(low=1),
        "text": Field(value=text_kind("mathtext")),
    },
)
register_target(
    "matplotlib.patches.Rectangle",
    fields={name: Field(value=NUMBER, shares=("xy", lane)) for lane, name in enumerate("xy")},
)
register_target(
    "matplotlib.collections.Collection",
    fields={"linewidth": Field(lambda items: float(items.get_linewidth()[0]), low=0)},
)
