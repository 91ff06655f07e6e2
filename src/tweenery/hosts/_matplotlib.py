"""matplotlib's artists."""

import sys
from typing import Any

from tweenery.hosts._common import text_kind
from tweenery.hosts._matplotlib_arrays import array_field, image_field
from tweenery.hosts._matplotlib_colors import alpha_field, color_field
from tweenery.hosts._matplotlib_removal import is_removed
from tweenery.hosts._numpy import array_kind
from tweenery.hosts._restoring import Setter, found, restoring
from tweenery.registry import Field, register_target
from tweenery.registry._kinds import MOST_LANES
from tweenery.registry._targets import lineage
from tweenery.registry._values import NUMBER

matplotlib = sys.modules["matplotlib"]
numpy = sys.modules["numpy"]

_DATA = ("xdata", "ydata", "offsets", "data", "data_3d", "sizes", "array")
_WIDTHS = ("linewidth", "markersize", "markeredgewidth")
# These draw only other artists.
_CONTAINERS = {
    "matplotlib.axes._base._AxesBase",
    "matplotlib.axis.Axis",
    "matplotlib.figure.FigureBase",
    "matplotlib.legend.Legend",
    "matplotlib.offsetbox.OffsetBox",
    "matplotlib.table.Table",
}
_PROJECTED = ("xdata", "ydata", "data", "offsets")


def _method(artist: Any, name: str) -> Any:
    return getattr(type(artist), name, None)


def _data_field(artist: Any, name: str, setter: Setter) -> Field:
    if name in _PROJECTED and type(artist).__module__ == "mpl_toolkits.mplot3d.art3d":
        return Field(
            refuse="each drawing projects it anew from three dimensions; a line has data_3d"
        )
    if name == "array" and "matplotlib.image._ImageBase" in lineage(type(artist)):
        return image_field(artist, setter)
    get = _method(artist, f"get_{name}")
    if name == "sizes":
        return array_field(artist, get, setter, spread=lambda given: given, low=0)
    return array_field(artist, get, setter)


def _width_field(artist: Any, name: str, setter: Setter) -> Field:
    get = _method(artist, f"get_{name}")
    if numpy.size(get(artist)) > 1:
        return array_field(artist, get, setter, spread=lambda given: given, low=0)
    return Field(lambda artist: float(numpy.ravel(get(artist))[0]), setter, low=0)


def _assign(name: str) -> Setter:
    def assign(artist: Any, value: Any) -> None:
        setattr(artist, name, value)
        artist.stale = True  # Or a window would not draw it again.

    return assign


def _plain_field(artist: Any, name: str, setter: Setter | None) -> Field | None:
    """Through the setter where there is one, since an artist keeps what it has worked out."""
    get = _method(artist, f"get_{name}")
    if get is None and name in vars(artist):
        if setter is None and "matplotlib.legend.Legend" in lineage(type(artist)):
            return Field(refuse="a legend is laid out only once, when it is made")
        value, setter = vars(artist)[name], setter or _assign(name)
    elif get is not None and setter is not None and not hasattr(type(artist), name):
        value = get(artist)
    else:  # The usual rules find the property.
        value, setter = getattr(artist, name, None), None
    # A bar or a circle keeps the NumPy integers that it was made from, but takes any number.
    if isinstance(value, numpy.integer):
        return Field(set=setter, value=NUMBER)
    if isinstance(value, numpy.ndarray) and 0 < value.size <= MOST_LANES and value.ndim:
        return Field(
            set=setter, value=array_kind(numpy.dtype(float), value.shape, False), fresh=True
        )
    # A list may be the one that the program made the artist from.
    return Field(set=setter, fresh=isinstance(value, list))


def _find_field(artist: Any, name: Any) -> Field | None:
    if not isinstance(name, str):
        return None
    (full_name,) = matplotlib.cbook.normalize_kwargs({name: None}, artist)
    if full_name != name:
        return Field(alias=full_name)
    setter = _method(artist, f"set_{name}")
    if setter is None:
        return _plain_field(artist, name, None)
    if name == "alpha":
        if _CONTAINERS.intersection(lineage(type(artist))):
            return Field(refuse="it draws nothing itself; fade its patch, or the artists in it")
        return alpha_field(artist, setter)
    if name == "colors":
        return Field(alias="color")
    if name.endswith("color"):
        return color_field(artist, name, setter)
    if _method(artist, f"get_{name}") is not None:
        if name in _DATA:
            return _data_field(artist, name, setter)
        if name in _WIDTHS:
            return _width_field(artist, name, setter)
    return _plain_field(artist, name, setter)


def _text_coordinate(lane: int, name: str) -> Field:
    def read(text: Any) -> float:
        if lane and text.axes is not None and text.axes.title is text and text.axes._autotitlepos:
            raise ValueError("each drawing places a title anew; give set_title() a y first")
        return float(type(text).get_position(text)[lane])

    def write(text: Any, value: float) -> None:
        _method(text, f"set_{name}")(text, value)

    return Field(read, write, shares=("position", lane))


def _limits_field(axis: str) -> Field:
    """Setting limits turns autoscaling off, so coming home turns it on again."""

    def read(axes: Any) -> Any:
        limits = tuple(map(float, _method(axes, f"get_{axis}lim")(axes)))
        return found(limits, limits) if _method(axes, f"get_autoscale{axis}_on")(axes) else limits

    return Field(
        read,
        restoring(
            lambda axes, limits: _method(axes, f"set_{axis}lim")(axes, limits),
            lambda axes, limits: _method(axes, f"set_{axis}lim")(axes, limits, auto=True),
        ),
    )


register_target(
    matplotlib.artist.Artist, find_field=_find_field, destroyed=is_removed, starts_dead=True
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
    "matplotlib.patches.Wedge",
    fields={
        "radius": Field(
            lambda wedge: float(wedge.r), lambda wedge, r: type(wedge).set_radius(wedge, r), low=0
        ),
        "r": Field(alias="radius"),
    },
)
register_target(
    "matplotlib.patches.Annulus",
    fields={name: Field(alias=f"radii[{lane}]") for lane, name in enumerate("ab")},
)
register_target("matplotlib.image._ImageBase", fields={"data": Field(alias="array")})
register_target(
    "matplotlib.axes._base._AxesBase", fields={f"{axis}lim": _limits_field(axis) for axis in "xy"}
)
