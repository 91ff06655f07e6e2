"""The colours and the alpha of matplotlib's artists."""

import sys
from collections.abc import Callable
from typing import Any

from tweenery.hosts._common import FRACTION, refuse_bytes
from tweenery.hosts._glue import artist_painter
from tweenery.hosts._matplotlib_arrays import array_field
from tweenery.hosts._restoring import found, restoring
from tweenery.registry import Field, ValueType
from tweenery.registry._colors import is_css_only, is_transparent, parse_color
from tweenery.registry._given import NO_HUE

colors = sys.modules["matplotlib.colors"]
numpy = sys.modules["numpy"]

# What `set_color` sets on a patch or a collection.
_PARTS = ("facecolor", "edgecolor", "hatchcolor")


def _parse(given: Any) -> Any:
    """As to its setters, text that states no alpha is opaque."""
    if not isinstance(given, str):
        return refuse_bytes(given)
    text = given.strip()
    if text.lower() == "none" or is_transparent(text):
        return (0.0, 0.0, 0.0, NO_HUE)
    if is_css_only(text):
        return tuple([channel / 255 for channel in (*parse_color(text), 255)[:4]])
    return colors.to_rgba(text)


def _parse_opaque(given: Any) -> Any:
    is_rgb = isinstance(given, (tuple, list)) and len(given) == 3
    return _parse((*given, 1.0) if is_rgb else given)


_COLOR = ValueType("tuple", "r g b a", role="color", parse=_parse, **FRACTION)
# Where nothing shows yet there is no hue to start from, and no alpha to leave alone.
_FROM_CLEAR = ValueType("tuple", "r g b a", role="color", parse=_parse_opaque, css=True, **FRACTION)


def _given(artist: Any, name: str) -> Any:
    """The colour as it was set, such as None, "auto" or "face". Its getter resolves those."""
    own = vars(artist)
    for attribute in (f"_original_{name}", f"_{name}"):
        if attribute in own:
            return own[attribute]
    return getattr(type(artist), f"get_{name}")(artist)


def _has_parts(artist: Any) -> bool:
    return "_original_facecolor" in vars(artist)


def _main_part(artist: Any) -> str:
    """The colour that shows most of a patch or a collection."""
    is_hollow = getattr(artist, "_fill", True) is False or _is_none(artist._original_facecolor)
    return "edgecolor" if is_hollow else "facecolor"


def _is_none(given: Any) -> bool:
    return isinstance(given, str) and given.lower() == "none"


def _is_mapped(artist: Any, name: str) -> bool:
    if not _has_parts(artist) or getattr(artist, "_A", None) is None:
        return False
    return name == "facecolor" and not _is_none(artist._original_facecolor)


def _rows(artist: Any, name: str) -> Any:
    rows = colors.to_rgba_array(getattr(type(artist), f"get_{name}")(artist))
    if not len(rows):  # "none"
        return numpy.zeros((1, 4))
    if _has_parts(artist) and artist._alpha is not None and rows.any():
        # A getter gives the artist's alpha in place of the colour's own.
        given, rows = _given(artist, name), rows.copy()
        is_word = given is None or (isinstance(given, str) and not colors.is_color_like(given))
        own = numpy.ones((1, 4)) if is_word else colors.to_rgba_array(given)
        rows[:, 3] = own[:, 3] if len(own) in (1, len(rows)) else 1.0
    return rows


def _restore(artist: Any, stored: dict[str, Any]) -> None:
    for name, given in stored.items():
        getattr(type(artist), f"set_{name}")(artist, given)


def color_field(artist: Any, name: str, setter: Callable[[Any, Any], object]) -> Field | None:
    cls, shown, parts = type(artist), name, [name]
    if name == "color" and _has_parts(artist):
        shown, parts = _main_part(artist), [part for part in _PARTS if hasattr(cls, f"set_{part}")]
    if not hasattr(cls, f"get_{shown}"):
        return None
    if _is_mapped(artist, shown):
        return Field(refuse="its colour map decides; animate its array or clim, or set_array(None)")
    if name == "facecolor" and getattr(artist, "_fill", True) is False:
        return Field(refuse="it is not filled; animate its edgecolor, or call set_fill(True)")
    if getattr(cls, f"get_{shown}")(artist) is None:
        return Field(refuse="it has no colour to start from; give it one first")
    rows = _rows(artist, shown)
    if len(rows) > 1:
        return array_field(
            artist, lambda artist: _rows(artist, shown), setter, spread=_row_for_all, **FRACTION
        )

    def read(artist: Any) -> Any:
        lanes = tuple(_rows(artist, shown)[0].tolist())
        return found(lanes, {part: _given(artist, part) for part in parts})

    write = restoring(artist_painter(setter), _restore)
    return Field(read, write, value=_COLOR if rows[0, 3] else _FROM_CLEAR)


def _row_for_all(given: Any) -> Any:
    if isinstance(given, (tuple, list)) and given and all([isinstance(one, str) for one in given]):
        return [_parse(one) for one in given]
    return _parse_opaque(given) if isinstance(given, str) or numpy.ndim(given) == 1 else given


def _alpha(artist: Any) -> Any:
    alpha = type(artist).get_alpha(artist)
    if alpha is not None:
        return alpha
    # Until it is set, each colour has an alpha of its own.
    name = _main_part(artist) if _has_parts(artist) else "color"
    rows = _rows(artist, name) if hasattr(type(artist), f"get_{name}") else numpy.ones((1, 4))
    return found(float(rows[:, 3].max()) or 1.0, None)


def alpha_field(artist: Any, setter: Callable[[Any, Any], object]) -> Field:
    get = type(artist).get_alpha
    if numpy.ndim(get(artist)):
        return array_field(artist, get, setter, spread=lambda given: given, **FRACTION)
    kind = ValueType("float", 1, role="number", **FRACTION)
    return Field(_alpha, restoring(setter), value=kind)
