"""Textual's colours and styles. Motion that comes home leaves no inline rule behind."""

import sys
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from tweenery.hosts._restoring import found, home_of, restoring
from tweenery.registry import Field, ValueType, register_target, register_values
from tweenery.registry._colors import is_css_only

Color = sys.modules["textual.color"].Color
geometry = sys.modules["textual.geometry"]

_LENGTHS = [f"{bound}{side}" for bound in ("", "min_", "max_") for side in ("width", "height")]
_EDGES = [
    f"{line}_{side}"
    for line in ("border", "outline")
    for side in ("top", "right", "bottom", "left")
]
_COUNTS = (
    "scrollbar_size_vertical scrollbar_size_horizontal grid_gutter_horizontal"
    " grid_gutter_vertical line_pad"
)
_SPANS = "grid_size_columns grid_size_rows row_span column_span"
# While its rule `auto_<name>` is on, such a colour is black or white, whichever shows better.
_INKS = "color link_color link_color_hover border_title_color border_subtitle_color"
_PAINTS = (
    "background background_tint tint link_background link_background_hover"
    " border_title_background border_subtitle_background scrollbar_corner_color"
    " scrollbar_color scrollbar_color_hover scrollbar_color_active"
    " scrollbar_background scrollbar_background_hover scrollbar_background_active"
)


def _inline(styles: Any, name: str) -> Any:
    """The rule that the program has set itself, or None."""
    return getattr(styles, "inline", styles).get_rule(name)


def _rule_field(name: str, read: Callable[[Any], Any], **rules: Any) -> Field:
    return Field(read, restoring(lambda styles, value: setattr(styles, name, value)), **rules)


def _number_field(name: str, cast: type, **rules: Any) -> Field:
    def read(styles: Any) -> Any:
        number = cast(getattr(styles, name))
        return found(number, None) if _inline(styles, name) is None else number

    return _rule_field(name, read, integer=cast is int, **rules)


def _spacing_field(name: str) -> Field:
    def read(styles: Any) -> Any:
        spacing = getattr(styles, name)
        return geometry.Spacing(*found(spacing, None)) if _inline(styles, name) is None else spacing

    return _rule_field(name, read)


def _offset_in_cells(styles: Any) -> Any:
    offset = styles.offset
    if not (offset.x.is_cells and offset.y.is_cells):
        return geometry.Offset(*found(styles.node.offset, _inline(styles, "offset")))
    cells = (round(offset.x.value), round(offset.y.value))
    return geometry.Offset(*(found(cells, None) if _inline(styles, "offset") is None else cells))


def _parse_length(unit: str, advice: str) -> Callable[[Any], Any]:
    def parse(given: Any) -> Any:
        if not isinstance(given, str) and not hasattr(given, "percent_unit"):
            return given
        try:
            return float(str(given).strip().removesuffix(unit))
        except ValueError:
            raise ValueError(f"{str(given)!r} is in another unit; {advice}") from None

    return parse


def _measured(styles: Any, name: str, of_parent: bool) -> Any:
    """What the layout has made of a width or a height, in cells."""
    widget, side = styles.node, name.rpartition("_")[2]
    if not getattr(widget, "is_mounted", False):
        raise ValueError(f"{name} is {getattr(styles, name)}; mount the widget, or set it first")
    if of_parent:
        return getattr(widget.parent.size, side)
    return getattr(widget.outer_size if styles.box_sizing == "border-box" else widget.size, side)


def _length_fields(name: str) -> dict[str, Field]:
    def cells(styles: Any) -> Any:
        length, inline = getattr(styles, name), _inline(styles, name)
        if length is not None and length.is_cells:
            return length.value if inline is not None else found(int(length.value), None)
        is_free = length is None and name.startswith("min")
        return found(0 if is_free else _measured(styles, name, False), inline)

    def percent(styles: Any) -> Any:
        length, inline = getattr(styles, name), _inline(styles, name)
        if length is not None and length.symbol in ("%", name.rpartition("_")[2][0]):
            return length.value if inline is not None else found(length.value, None)
        return found(100 * cells(styles) / max(_measured(styles, name, True), 1), inline)

    set_percent = restoring(
        lambda styles, value: setattr(styles, name, f"{value:f}%"),
        lambda styles, stored: setattr(styles, name, stored),
    )
    in_cells = _parse_length("", f"{name} is in cells, and {name}_percent in percent")
    in_percent = _parse_length("%", f"{name}_percent is in percent, and {name} in cells")
    return {
        name: _rule_field(
            name,
            cells,
            value=ValueType("int", 1, role="number", integer=True, low=0, parse=in_cells),
        ),
        f"{name}_percent": Field(
            percent,
            set_percent,
            value=ValueType("float", 1, role="number", low=0, parse=in_percent),
            shares=(name, None),
        ),
    }


def _parse_color(given: Any) -> Any:
    """As in Textual, a colour that states no alpha is opaque. A style's default is clear."""
    if isinstance(given, str):
        styles = sys.modules["textual.css.styles"].Styles()
        try:
            styles.color = given.strip()
        except ValueError as error:
            if is_css_only(given):
                return given
            raise ValueError(str(error)) from None
        return styles.color
    return (*given, 1.0) if type(given) in (tuple, list) and len(given) == 3 else given


def _found_color(color: Any, stored: Any) -> Any:
    return Color(*found((*color[:3], float(color.a)), stored))


def _is_plain(rule: Any) -> bool:
    """An ANSI colour is the terminal's own, which its numbers only resemble."""
    return rule is not None and rule.ansi is None


def _paint_field(name: str) -> Field:
    def read(styles: Any) -> Any:
        inline = _inline(styles, name)
        return inline if _is_plain(inline) else _found_color(getattr(styles, name), inline)

    return _rule_field(name, read)


def _shown_ink(styles: Any, name: str) -> Any:
    color, node = getattr(styles, name), styles.node
    is_auto = getattr(styles, f"auto_{name}")
    if node is None or (styles.has_rule(name) and not is_auto):
        return color
    if name == "color":
        for each in reversed(node.ancestors_with_self):
            if each.styles.has_rule(name):
                color = each.styles.color
            if each.styles.auto_color:
                color = each.background_colors[1].get_contrast_text(color.a)
        return color
    if is_auto:
        behind = node.background_colors[1] + getattr(styles, name.replace("color", "background"))
        return behind.get_contrast_text(color.a)
    edges = {"border_title_color": styles.border_top, "border_subtitle_color": styles.border_bottom}
    return edges[name][1] if name in edges else color


def _ink_field(name: str) -> Field:
    auto = f"auto_{name}"

    def read(styles: Any) -> Any:
        inline = _inline(styles, name)
        if _is_plain(inline) and not getattr(styles, auto):
            return inline
        return _found_color(_shown_ink(styles, name), (inline, _inline(styles, auto)))

    def write(styles: Any, color: Any) -> None:
        if styles.get_rule(auto):
            restore(styles, (color, False))
        else:
            setattr(styles, name, color)

    def restore(styles: Any, stored: Any) -> None:
        setattr(styles, auto, stored[1])
        setattr(styles, name, stored[0])

    return Field(read, restoring(write, restore))


def _edge_field(name: str) -> Field:
    """A kind of line and its colour."""

    def read(styles: Any) -> Any:
        (line, color), inline = getattr(styles, name), _inline(styles, name)
        return (line, color if inline and _is_plain(color) else _found_color(color, inline))

    def write(styles: Any, edge: Any) -> None:
        home = home_of(edge[1]) if edge else None
        setattr(styles, name, edge if home is None else home.stored)

    return Field(read, write)


def _has_no_live_node(styles: Any) -> bool:
    node = styles.node
    return node is None or not node.is_attached


_COLOR = ValueType(
    "Color",
    "r g b a",
    split=itemgetter(slice(4)),
    build=Color,
    role="color",
    integer=(True, True, True, False),
    low=0,
    high=(255, 255, 255, 1),
    parse=_parse_color,
    css=True,
)
register_values(Color, lambda color: _COLOR)
register_target(
    "textual.css.styles.StylesBase",
    fields={
        **{name: field for length in _LENGTHS for name, field in _length_fields(length).items()},
        **{name: _number_field(name, float, low=0, high=1) for name in ("opacity", "text_opacity")},
        **{name: _number_field(name, int, low=0) for name in _COUNTS.split()},
        **{name: _number_field(name, int, low=1) for name in _SPANS.split()},
        **{name: _spacing_field(name) for name in ("padding", "margin")},
        **{name: _paint_field(name) for name in _PAINTS.split()},
        **{name: _ink_field(name) for name in _INKS.split()},
        **{name: _edge_field(name) for name in _EDGES},
        "offset": _rule_field("offset", _offset_in_cells),
    },
    destroyed=_has_no_live_node,
    starts_dead=True,
    skip_unchanged=True,
)
