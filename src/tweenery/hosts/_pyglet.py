"""pyglet. Its classes are named by text, because importing them may need a display."""

import sys
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import ALPHA, BYTE, HEIGHT, PAIR, RGBA, WIDTH, deciding, lanes_of
from tweenery.hosts._glue import is_none
from tweenery.hosts._pictures import show_pyglet_image
from tweenery.hosts._stalls import FRAME
from tweenery.registry import Field, ValueType, register_target, register_value

pyglet = sys.modules["pyglet"]

# Always a plain tuple, since sprites refuse a Vec3. An end of two numbers leaves z alone.
_POSITION = Field(value=ValueType("tuple", "x y z", required=2))
FONT_SIZE = Field(lambda label: label.font_size or 12, low=1)  # None is drawn as 12.
# A border has the alpha of its whole shape.
_BORDER = ValueType("tuple", "r g b", split=lambda rgba: rgba[:3], role="color", **BYTE)
_COLORED = {"color": RGBA, "opacity": ALPHA}
# Before 2.1, a sprite's opacity is no lane of its colour.
_APART = {"color": Field(role="color", **BYTE), "opacity": Field(**BYTE)}
_TINTED = _APART if pyglet.version.startswith("2.0.") else _COLORED
_IN_SPACE = {"position": _POSITION, **lanes_of("position", "x y z")}
_COUNT = Field(integer=True, low=0)
_FIXED = Field(refuse="pyglet cannot change its number of vertices; make another shape")
_is_deleted = is_none("_vertex_list")


def is_deleted_label(label: Any) -> bool:
    # A deleted label takes writes, and some of them would put it back on the screen.
    return not label._boxes and bool(label.document.text.strip())


def _is_deleted_layout(layout: Any) -> bool:
    return layout._document is None


def _size(name: str) -> Field:
    def write(sprite: Any, size: float) -> None:
        if sprite.scale:  # The setter divides by it.
            setattr(sprite, name, size)

    return Field(set=write)


def _clipping_size(name: str) -> Field:
    def write(layout: Any, size: int) -> None:
        setattr(layout, name, size)
        layout.position = layout.position  # Only a move updates the box that it is clipped to.

    return Field(set=write, integer=True, low=0)


def _connect_clock(clock: Any, attachment: Attachment) -> None:
    clock.schedule_interval(attachment.frame, FRAME)
    attachment.on_detach(lambda: clock.unschedule(attachment.frame))


def _connect_window(window: Any, attachment: Attachment) -> None:
    _connect_clock(pyglet.clock, attachment)
    detach_on_close(window, attachment)


def detach_on_close(window: Any, attachment: Attachment) -> None:
    """A window's `on_close` is only a request, and `close()` does not send it."""

    def on_window_close(closed: Any) -> None:
        if closed is window:
            attachment.detach()

    listen(pyglet.app.event_loop, "on_window_close", on_window_close, attachment)


def listen(dispatcher: Any, event: str, handler: Any, attachment: Attachment) -> None:
    def relay(*arguments: Any) -> None:  # pyglet holds a bound method only weakly.
        handler(*arguments)

    dispatcher.push_handlers(**{event: relay})
    # `@window.event` overwrites the handler in the top frame, which must not be ours.
    dispatcher.push_handlers()
    attachment.on_detach(lambda: dispatcher.remove_handler(event, relay))


register_value(pyglet.math.Quaternion, "w x y z", role="quaternion")

register_target(
    "pyglet.sprite.Sprite",
    fields={
        **_TINTED,
        **_IN_SPACE,
        "width": deciding(_size("width"), WIDTH),
        "height": deciding(_size("height"), HEIGHT),
        "scale_x": deciding(Field(), WIDTH),
        "scale_y": deciding(Field(), HEIGHT),
        "frame_index": _COUNT,
        "image": Field(set=show_pyglet_image),
    },
    destroyed=_is_deleted,
)
register_target(
    "pyglet.shapes.ShapeBase",
    fields={
        **_COLORED,
        "position": PAIR,
        **lanes_of("position", "x y"),
        **lanes_of("anchor_position", "anchor_x anchor_y"),
    },
    destroyed=_is_deleted,
)
register_target("pyglet.shapes.BorderedRectangle", fields={"border_color": Field(value=_BORDER)})
register_target(
    "pyglet.text.layout.base.TextLayout",
    fields={**_IN_SPACE, "dpi": Field(integer=True, low=1)},
    destroyed=is_deleted_label,
)
register_target("pyglet.shapes.Star", fields={"num_spikes": _FIXED})
register_target(
    "pyglet.text.layout.incremental.IncrementalTextLayout",
    fields={
        **{name: _clipping_size(name) for name in ("width", "height")},
        **dict.fromkeys(("selection_start", "selection_end"), _COUNT),
        "rotation": Field(refuse="pyglet cannot turn a layout that is clipped to its box"),
    },
    destroyed=_is_deleted_layout,
)
register_target(
    "pyglet.text.DocumentLabel",
    fields={**_COLORED, "font_size": FONT_SIZE},
    skip_unchanged=True,
)
register_target(
    "pyglet.window.BaseWindow",
    fields={"location": Field(set=lambda window, at: window.set_location(*at), integer=True)},
)

register_loop("pyglet.window.BaseWindow", _connect_window)
register_loop("pyglet", lambda module, attachment: _connect_clock(module.clock, attachment))
register_loop(pyglet.clock.Clock, _connect_clock)
