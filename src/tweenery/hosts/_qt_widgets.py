"""The fields of QWidget that do not follow the `name()` and `setName()` rule."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from tweenery.hosts._glue import takes_pair
from tweenery.hosts._qt_binding import LARGEST, Binding, is_own
from tweenery.hosts._qt_glue import pair_writer
from tweenery.hosts._qt_offsets import DISPLACED, read_nudge, write_nudge
from tweenery.hosts._qt_opacity import Opacity, own_effect
from tweenery.hosts._qt_sizes import Extent, Height, Width
from tweenery.hosts._qt_style import Style
from tweenery.hosts._qt_style_fields import STYLE
from tweenery.registry import Field, ValueType

_IN_LAYOUT = (
    "a layout places it, and would undo the change; animate 'nudge' to move it from its place,"
    " or 'width' and 'height' to resize it"
)
_GEOMETRY_LANES: dict[str, Any] = {"x": 0, "y": 1, "pos": (0, 1), "size": (2, 3), "geometry": None}
# Building a QPoint or a QSize costs more than the write, so these are written as two numbers.
_PAIRS = {
    "pos": ValueType("QPoint", "x y", split=lambda pos: _numbers(pos, "x", "y")),
    "size": ValueType(
        "QSize", "width height", split=lambda size: _numbers(size, "width", "height")
    ),
}
_NUDGE = Field(read_nudge, write_nudge, integer=True, low=-LARGEST, high=LARGEST)
# A progress bar ignores a value out of range, and starts out one below its range.
_PROGRESS = Field(
    lambda bar: max(bar.value(), bar.minimum()),
    lambda bar, value: bar.setValue(min(max(value, bar.minimum()), bar.maximum())),
    integer=True,
)


def _numbers(pair: Any, *names: str) -> Any:
    return pair if type(pair) is tuple else [getattr(pair, name)() for name in names]


def _at_home(write: Callable[[Any, Any], object]) -> Callable[[Any, Any], object]:
    """A nudged widget has its home placed, and keeps its distance from that."""

    def write_home(widget: Any, value: Any) -> None:
        if id(widget) in DISPLACED:
            DISPLACED[id(widget)].at_home(widget, write, value)
        else:
            write(widget, value)

    return write_home


@cache
def _placement_field(qt: Binding, name: str, is_window: bool) -> Field:
    api = qt.widgets.QWidget
    move, resize, pos = api.move, api.resize, api.pos

    def away(widget: Any) -> Any:
        offset = DISPLACED.get(id(widget))
        return qt.core.QPoint(*(() if offset is None else offset.distance(widget)))

    def home(widget: Any) -> Any:
        return pos(widget) - away(widget) if DISPLACED else pos(widget)

    if name == "geometry":
        return Field(
            lambda widget: api.geometry(widget).translated(-away(widget)),
            _at_home(api.setGeometry),
            low=(-(2**30), -(2**30), 0, 0),
        )
    pairs: dict[str, Any] = {
        "pos": (home, pair_writer(move, DISPLACED, _at_home(takes_pair(move)))),
        "x": (lambda it: home(it).x(), _at_home(lambda it, x: move(it, x, pos(it).y()))),
        "y": (lambda it: home(it).y(), _at_home(lambda it, y: move(it, pos(it).x(), y))),
        "size": (api.size, takes_pair(resize)),
    }
    field = Field(
        *pairs[name],
        integer=True,
        low=0 if name == "size" else -(2**30),
        high=LARGEST if name == "size" else 2**30,
        value=_PAIRS.get(name),
        shares=("geometry", _GEOMETRY_LANES[name]),
        exact=name == "size",  # A window's position includes its frame, and its geometry does not.
    )
    field.is_cheap = not is_window  # Qt itself skips a child that stays where it is.
    return field


def _placement(qt: Binding, widget: Any, name: str) -> Field:
    if qt.is_in_layout(widget):
        return Field(refuse=_IN_LAYOUT)
    if name in ("size", "geometry") and qt.is_stretched(widget):
        return Field(refuse="its scroll area would undo a new size; animate 'width' and 'height'")
    if name == "size" and Width.of(widget).is_fixed(widget) and Height.of(widget).is_fixed(widget):
        return Field(refuse="its size is fixed; animate 'fixedSize', or 'width' and 'height'")
    return _placement_field(qt, name, widget.isWindow())


def _extent_of(widget: Any, name: str) -> Extent:
    return Height.of(widget) if name.endswith("eight") else Width.of(widget)


def _extent(qt: Binding, widget: Any, name: str) -> Field:
    extent = _extent_of(widget, name)
    has_geometry = not extent.is_bound(widget) and not is_own(widget, "geometry")
    return extent.field(("geometry", 3 if name == "height" else 2) if has_geometry else None)


def _fixed(qt: Binding, widget: Any, name: str) -> Field:
    api, part = qt.widgets.QWidget, name.removeprefix("fixed")
    if part != "Size" and qt.is_in_layout(widget) and not is_own(widget, part.lower()):
        return Field(alias=part.lower())
    get, fix = getattr(api, part.lower()), getattr(type(widget), f"setFixed{part}")
    return Field(get, fix, integer=True, low=0, high=LARGEST)


def _maximum_size(qt: Binding, widget: Any, name: str) -> Field:
    both = Width.of(widget), Height.of(widget)

    def parse(given: Any) -> Any:
        pair = _numbers(given, "width", "height") if isinstance(given, qt.core.QSize) else given
        if type(pair) not in (tuple, list) or len(pair) != 2:
            return given
        return [extent.parse_most(each) for extent, each in zip(both, pair, strict=True)]

    def write(widget: Any, pair: Any) -> None:
        for extent, each in zip(both, pair, strict=True):
            extent.write_most(widget, each)

    kind = ValueType("QSize", "width height", low=0, high=LARGEST, parse=parse)
    return Field(lambda it: tuple([extent.read_most(it) for extent in both]), write, value=kind)


def _opacity(qt: Binding, widget: Any, name: str) -> Field:
    if name == "windowOpacity" and not widget.isWindow():
        return Field(refuse="only a window has one, and this is a child; animate 'opacity'")
    if name == "opacity" and widget.isWindow() and not is_own(widget, "windowOpacity"):
        return Field(alias="windowOpacity")
    opacity = Opacity.of(widget)
    return Field(opacity.read, opacity.write, low=0, high=1)


def _font(qt: Binding, widget: Any, name: str) -> Field | None:
    if "font-size" in Style.of(widget).declared():
        return Field(refuse="a style sheet sets its size, and wins; animate 'style.font-size'")
    return None


_FINDERS: dict[str, Callable[[Binding, Any, str], Field | None]] = {
    **dict.fromkeys(_GEOMETRY_LANES, _placement),
    **dict.fromkeys(("width", "height"), _extent),
    **dict.fromkeys(("fixedWidth", "fixedHeight", "fixedSize"), _fixed),
    **dict.fromkeys(
        ("maximumWidth", "maximumHeight"),
        lambda qt, widget, name: _extent_of(widget, name).maximum_field(),
    ),
    **dict.fromkeys(("opacity", "windowOpacity"), _opacity),
    "maximumSize": _maximum_size,
    "font": _font,
    "graphicsEffect": lambda qt, widget, name: Field(partial(own_effect, qt)),
    "nudge": lambda qt, widget, name: _NUDGE,
    "style": lambda qt, widget, name: STYLE,
    "value": lambda qt, widget, name: _PROGRESS if widget.inherits("QProgressBar") else None,
}
NAMES = [name for name in _FINDERS if name != "value"]


def widget_field(qt: Binding, widget: Any, name: Any) -> Field | None:
    if name not in _FINDERS or is_own(widget, name):
        return None
    if not hasattr(widget, name):
        if is_own(widget, f"get_{name}") or qt.core.QObject.property(widget, name) is not None:
            return None
    return _FINDERS[name](qt, widget, name)
