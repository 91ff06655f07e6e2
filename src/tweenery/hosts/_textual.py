"""Textual. Its classes go by name, because a program imports only some of its modules."""

import sys
from collections.abc import Callable
from typing import Any

from tweenery._errors import brief
from tweenery.hosts import _textual_styles  # noqa: F401
from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import text_kind
from tweenery.hosts._glue import is_false
from tweenery.hosts._timer import Cancel
from tweenery.registry import Field, register_target, register_value
from tweenery.registry._kinds import annotated_numbers, annotation_of
from tweenery.registry._targets import register_inner

geometry = sys.modules["textual.geometry"]

# Before Textual 6, a Static's content is `renderable`, whose setter shows nothing.
_CONTENTS = {"content": None, "renderable": lambda static, text: static.update(text)}
_TEXTS = (*_CONTENTS, "label", "border_title", "border_subtitle", "tooltip")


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
    write = _CONTENTS.get(name) if hasattr(node, "update") else None
    if name in _CONTENTS and not getattr(node, "_render_markup", True):
        return Field(set=write, value=text_kind("plain")) if isinstance(value, str) else None

    def read(node: Any) -> Any:
        text = getattr(node, name)  # A button turns the text that it is given into Content.
        return getattr(text, "markup", text)

    return Field(read, write, value=text_kind("textual", _check_markup))


def _find_field(node: Any, name: Any) -> Field | None:
    if not isinstance(name, str):
        return None
    if name in _TEXTS and (field := _text_field(node, name)) is not None:
        return field
    words = annotated_numbers(annotation_of(type(node), name))
    is_whole = words - {"reactive", "var"} == {"int"}
    # A reactive does not notice a change to the list or the vector that it holds already.
    is_reactive = isinstance(
        getattr(type(node), name, None), sys.modules["textual.reactive"].Reactive
    )
    if is_whole or is_reactive:
        return Field(integer=is_whole or None, fresh=is_reactive, per_class=True)
    return None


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


register_value(geometry.Offset, "x y", integer=True)
register_value(geometry.Size, "width height", integer=True, low=0)
register_value(geometry.Region, "x y width height", role="rect", integer=True)
register_value(geometry.Spacing, "top right bottom left", integer=True, low=0)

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
register_inner("textual.widget.Widget", lives_once=True)
register_inner("textual.css.styles.StylesBase", lives_once=True)
