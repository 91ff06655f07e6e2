"""pygame_gui's elements, which show a change only if it goes through a setter or a rebuild."""

import sys
from operator import itemgetter
from typing import Any

from tweenery.hosts._common import FRACTION, text_kind, uniform
from tweenery.hosts._glue import listed
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._targets import register_inner

pygame = sys.modules["pygame"]

_ELEMENTS = "pygame_gui.elements"
# What a theme gives, besides colours.
_THEMED = ("border_width", "shadow_width", "shape_corner_radius", "text_shadow_size")


def _call(element: Any, name: str, *arguments: object) -> None:
    getattr(type(element), name)(element, *arguments)


def _rect_field(name: str, move: str, **rules: Any) -> Field:
    def write(element: Any, rect: Any) -> None:
        old = getattr(element, name)
        if rect.size != old.size:
            # A side that fits its text is given as -1, and goes on fitting unless it is animated.
            width = -1 if element.dynamic_width and rect.w == old.w else rect.w
            height = -1 if element.dynamic_height and rect.h == old.h else rect.h
            if element.drawable_shape is not None:
                # Back at its first size, it would leave its text where the last size had it.
                element.drawable_shape.initial_text_layout_size = None
            _call(element, "set_dimensions", (width, height))
        _call(element, move, rect.topleft)

    return Field(lambda element: getattr(element, name).copy(), write, fresh=True, **rules)


def _themed_field(name: str, **rules: Any) -> Field:
    def read(element: Any) -> Any:
        value = getattr(element, name)
        if not isinstance(value, dict):
            return value
        # Copies, since the theme and all its other elements hold the same colours.
        return {
            key: pygame.Color(color) if isinstance(color, pygame.Color) else color
            for key, color in value.items()
        }

    def write(element: Any, value: Any) -> None:
        if value != getattr(element, name):
            setattr(element, name, value)
            _call(element, "rebuild")

    return Field(read, write, fresh=True, **rules)


def _widths_kind(widths: Any) -> ValueType | None:
    """For a number on each side or corner. One number serves for all."""
    if isinstance(widths, list):
        return ValueType("list", len(widths), build=listed, parse=uniform(len(widths)))
    if not isinstance(widths, dict):
        return None
    sides, spread = tuple(widths), uniform(len(widths))
    split = itemgetter(*sides)
    return ValueType(
        "dict",
        sides,
        split=split,
        build=lambda *lanes: dict(zip(sides, lanes, strict=True)),
        parse=lambda given: split(given) if isinstance(given, dict) else spread(given),
    )


def _text_field(attribute: str, markup: str) -> Field:
    def write(element: Any, text: str) -> None:
        if text != getattr(element, attribute):
            _call(element, "set_text", text)

    return Field(lambda element: getattr(element, attribute), write, value=text_kind(markup))


def _slider_field(slider: Any) -> Field:
    # `get_current_value` would clear the flag that tells the program of the user's drag.
    if hasattr(slider, "value_range"):
        ranges = [slider.value_range]

        def read(slider: Any) -> Any:
            return slider.current_value

        def write(slider: Any, value: Any) -> None:
            _call(slider, "set_current_value", value)

    else:
        ranges = [slider.value_range_x, slider.value_range_y]

        def read(slider: Any) -> Any:
            return (slider.current_x_value, slider.current_y_value)

        def write(slider: Any, value: Any) -> None:
            _call(slider, "set_current_value", *value)

    low, high = tuple(map(min, ranges)), tuple(map(max, ranges))
    return Field(read, write, integer=slider.use_integers_for_value, low=low, high=high)


def _set_progress(bar: Any, progress: float) -> None:
    _call(bar, "set_current_progress", progress)
    # The setter takes up to 1 for a fraction of the bar, and more for a percentage.
    bar.percent_full = min(progress / bar.maximum_progress, 1.0)
    bar.status_changed = True


def _find_field(element: Any, name: Any) -> Field | None:
    if name == "current_value" and hasattr(element, "use_integers_for_value"):
        return _slider_field(element)
    if name == "text" and hasattr(element, "html_text"):
        return Field(alias="html_text")
    if name == "text" and hasattr(element, "set_text"):
        return _text_field("text", "plain")
    if name not in vars(element):
        return None
    if name in _THEMED:
        return _themed_field(name, value=_widths_kind(getattr(element, name)), integer=True, low=0)
    return _themed_field(name) if name.endswith(("_colour", "colours")) else None


register_target(
    "pygame_gui.core.ui_element.UIElement",
    fields={
        "relative_rect": _rect_field("relative_rect", "set_relative_position"),
        "rect": _rect_field("rect", "set_position", shares=("relative_rect", None)),
        "relative_position": Field(alias="relative_rect.topleft"),
        "position": Field(alias="rect.topleft"),
        "dimensions": Field(alias="relative_rect.size"),
    },
    find_field=_find_field,
    destroyed=lambda element: not type(element).groups(element),
    starts_dead=True,
)
register_target(
    f"{_ELEMENTS}.ui_text_box.UITextBox", fields={"html_text": _text_field("html_text", "html")}
)
register_target(
    f"{_ELEMENTS}.ui_text_entry_box.UITextEntryBox",
    fields={"html_text": _text_field("html_text", "plain")},
)
register_target(
    f"{_ELEMENTS}.ui_status_bar.UIStatusBar", fields={"percent_full": Field(**FRACTION)}
)
register_target(
    f"{_ELEMENTS}.ui_progress_bar.UIProgressBar",
    fields={"current_progress": Field(set=_set_progress, low=0)},
)
for _bar in ("vertical_scroll_bar.UIVertical", "horizontal_scroll_bar.UIHorizontal"):
    register_target(
        f"{_ELEMENTS}.ui_{_bar}ScrollBar",
        fields={
            "start_percentage": Field(
                set=lambda bar, start: _call(bar, "set_scroll_from_start_percentage", start),
                **FRACTION,
            )
        },
    )
register_inner("pygame_gui.core.ui_element.UIElement", lives_once=True)
