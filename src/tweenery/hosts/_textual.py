"""Textual. Its classes go by name, because a program imports only some of its modules."""

import sys
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from tweenery._errors import brief
from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import text_kind
from tweenery.hosts._glue import is_false
from tweenery.hosts._timer import Cancel
from tweenery.registry import Field, ValueType, register_target, register_value, register_values
from tweenery.registry._colors import is_css_only
from tweenery.registry._kinds import annotated_numbers, annotation_of

Color = sys.modules["textual.color"].Color
geometry = sys.modules["textual.geometry"]

_LENGTHS = [f"{bound}{side}" for bound in ("", "min_", "max_") for side in ("width", "height")]
_COUNTS = (
    "scrollbar_size_vertical scrollbar_size_horizontal grid_gutter_horizontal"
    " grid_gutter_vertical line_pad"
)
_TEXTS = ("content", "label", "border_title", "border_subtitle", "tooltip")
_SPANS = "grid_size_columns grid_size_rows row_span column_span"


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
        length = getattr(styles, name)
        if length is not None and length.is_cells:
            return length.value
        return 0 if length is None and name.startswith("min") else _measured(styles, name, False)

    def percent(styles: Any) -> Any:
        length = getattr(styles, name)
        if length is not None and length.symbol in ("%", name.rpartition("_")[2][0]):
            return length.value
        return 100 * cells(styles) / max(_measured(styles, name, True), 1)

    def set_percent(styles: Any, value: float) -> None:
        setattr(styles, name, f"{value:f}%")

    in_cells = _parse_length("", f"{name} is in cells, and {name}_percent in percent")
    in_percent = _parse_length("%", f"{name}_percent is in percent, and {name} in cells")
    return {
        name: Field(
            cells, value=ValueType("int", 1, role="number", integer=True, low=0, parse=in_cells)
        ),
        f"{name}_percent": Field(
            percent,
            set_percent,
            value=ValueType("float", 1, role="number", low=0, parse=in_percent),
            shares=(name, None),
        ),
    }


def _offset_in_cells(styles: Any) -> Any:
    offset = styles.offset
    if offset.x.is_cells and offset.y.is_cells:
        return geometry.Offset(round(offset.x.value), round(offset.y.value))
    return styles.node.offset


def _has_no_live_node(styles: Any) -> bool:
    node = styles.node
    return node is None or not node.is_attached


def _scroll_field(axis: str) -> Field:
    def scroll(widget: Any, value: float) -> None:
        # The next key or turn of the wheel counts from the target.
        setattr(widget, f"scroll_target_{axis}", value)
        setattr(widget, f"scroll_{axis}", value)

    return Field(set=scroll)


def _check_markup(text: str) -> None:
    markup = sys.modules.get("textual.markup")
    if markup is not None and "[" in text:
        try:
            markup.to_content(text)
        except markup.MarkupError as error:
            raise ValueError(f"Textual cannot read the markup {brief(text)}: {error}") from None


def _text_field(node: Any, name: str) -> Field | None:
    value = getattr(node, name, None)
    if not isinstance(value, str) and not hasattr(value, "markup"):
        return None
    if name == "content" and not getattr(node, "_render_markup", True):
        return Field(value=text_kind("plain")) if isinstance(value, str) else None

    def read(node: Any) -> Any:
        text = getattr(node, name)  # A button turns the text that it is given into Content.
        return getattr(text, "markup", text)

    return Field(read, value=text_kind("textual", _check_markup))


def _find_field(node: Any, name: Any) -> Field | None:
    if name in _TEXTS and (field := _text_field(node, name)) is not None:
        return field
    words = annotated_numbers(annotation_of(type(node), name))
    is_whole = words - {"reactive", "var"} == {"int"}
    return Field(integer=True, per_class=True) if is_whole else None


def _connect(app: Any, attachment: Attachment) -> None:
    # The app's own timers wait for its handlers, so one that awaited a tween would hang.
    asyncio = sys.modules["asyncio"]
    sentinel: list[Any] = []

    def follow_setting() -> None:
        attachment.reduce_motion(app.animation_level != "full")

    def run(fn: Callable[[], None]) -> None:
        if attachment.attached:
            with app._context():
                if not sentinel:  # An app announces its end only by stopping its timers.
                    sentinel.append(app.set_interval(1, pause=True))
                    sentinel[0]._task.add_done_callback(lambda task: attachment.detach())
                    attachment.on_detach(sentinel[0].stop)
                follow_setting()
                fn()

    def start(seconds: float, fn: Callable[[], None]) -> Cancel:
        try:
            cancel: Cancel = asyncio.get_running_loop().call_later(seconds, run, fn).cancel
        except RuntimeError:  # The app has yet to run, and its queue keeps the first call.
            app.call_later(run, fn)
            return bool
        return cancel

    follow_setting()
    attachment.use_timer(start)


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
register_value(geometry.Offset, "x y", integer=True)
register_value(geometry.Size, "width height", integer=True, low=0)
register_value(geometry.Region, "x y width height", role="rect", integer=True)
register_value(geometry.Spacing, "top right bottom left", integer=True, low=0)

register_target(
    "textual.css.styles.StylesBase",
    fields={
        **{name: field for length in _LENGTHS for name, field in _length_fields(length).items()},
        **dict.fromkeys(("opacity", "text_opacity"), Field(low=0, high=1)),
        **dict.fromkeys(_COUNTS.split(), Field(integer=True, low=0)),
        **dict.fromkeys(_SPANS.split(), Field(integer=True, low=1)),
        "offset": Field(_offset_in_cells),
    },
    destroyed=_has_no_live_node,
    starts_dead=True,
    skip_unchanged=True,
)
register_target(
    "textual.widget.Widget",
    fields={
        "opacity": Field(alias="styles.opacity"),
        "offset": Field(alias="styles.offset"),
        "scroll_x": _scroll_field("x"),
        "scroll_y": _scroll_field("y"),
    },
    destroyed=is_false("is_attached"),
    starts_dead=True,
)
register_target("textual.dom.DOMNode", find_field=_find_field)
register_loop("textual.app.App", _connect)
