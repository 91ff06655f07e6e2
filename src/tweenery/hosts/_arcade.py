"""arcade."""

import sys
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import (
    ALPHA,
    ANGLE,
    BOX,
    BYTE,
    HEIGHT,
    PAIR,
    RGBA,
    WIDTH,
    box_field,
    deciding,
    lanes_of,
    uniform,
)
from tweenery.hosts._glue import is_false
from tweenery.hosts._pictures import arcade_setter
from tweenery.hosts._pyglet import FONT_SIZE, detach_on_close, is_deleted_label, listen
from tweenery.registry import Field, ValueType, register_target, register_value

arcade = sys.modules["arcade"]

# A camera divides by its zoom, and a widget refuses a size of 0.
_POSITIVE = Field(low=1e-6)


def _write_rgb(sprite: Any, rgb: Any) -> None:
    # The setter of `rgb` takes (r, g, b) for unchanged when the sprite has (r, b, g).
    sprite.color = rgb


def _show_texture(sprite: Any, index: int) -> None:
    if len(sprite.textures) > 1:  # Or else the game keeps its frames elsewhere.
        index = min(index, len(sprite.textures) - 1)
        arcade.Sprite.set_texture(sprite, index)
    sprite.cur_texture_index = index


def _is_deleted_text(text: Any) -> bool:
    label = getattr(text, "_label", None)  # A text that was made before the window has none yet.
    return label is not None and is_deleted_label(label)


def _connect(window: Any, attachment: Attachment) -> None:
    listen(window, "on_update", attachment.frame, attachment)
    detach_on_close(window, attachment)


register_value(arcade.types.Color, "r g b a", role="color", **BYTE)
# Four of its eight numbers follow from the others.
register_value(
    arcade.types.Rect,
    "left bottom width height",
    role="rect",
    split=lambda rect: rect.lbwh,
    build=arcade.types.LBWH,
    low=(None, None, 0, 0),
    views={"x": 0, "right": 0, "y": 1, "top": 1, "center": (0, 1), "size": (2, 3)},
)

register_target(
    arcade.BasicSprite,
    fields={
        BOX: deciding(box_field("position", arcade.BasicSprite.size), 0, 0, WIDTH, HEIGHT),
        "position": Field(value=PAIR.value, shares=(BOX, (0, 1)), exact=True),
        "size": Field(value=PAIR.value, shares=(BOX, (2, 3)), exact=True),
        **lanes_of(BOX, "center_x center_y width height"),
        **lanes_of(BOX, "left bottom", exact=False),
        **lanes_of(BOX, "right top", exact=False),
        "scale": deciding(Field(value=ValueType("tuple", "x y", parse=uniform(2))), WIDTH, HEIGHT),
        **lanes_of("scale", "scale_x scale_y"),
        "color": RGBA,
        "rgb": Field(set=_write_rgb, role="color", shares=("color", (0, 1, 2)), **BYTE),
        "alpha": ALPHA,
        "texture": Field(set=arcade_setter(arcade.Texture, arcade.get_default_texture())),
    },
    destroyed=is_false("sprite_lists"),
    starts_dead=True,
)
register_target(
    arcade.Sprite,
    fields={
        **dict.fromkeys(("angle", "radians"), deciding(Field(), ANGLE)),
        "velocity": PAIR,
        **lanes_of("velocity", "change_x change_y"),
        "cur_texture_index": Field(set=_show_texture, integer=True, low=0),
    },
)
register_target(
    arcade.SpriteList,
    fields={
        "alpha": ALPHA,
        "alpha_normalized": Field(low=0, high=1, shares=("color_normalized", 3)),
        "color_normalized": Field(role="color", low=0, high=1),
    },
)
register_target(
    arcade.Text,
    fields={"position": PAIR, **lanes_of("position", "x y"), "font_size": FONT_SIZE},
    destroyed=_is_deleted_text,
    skip_unchanged=True,
)
register_target(
    "arcade.gui.widgets.UIWidget", fields=dict.fromkeys(("width", "height", "size"), _POSITIVE)
)
register_target(arcade.camera.Camera2D, fields={"zoom": _POSITIVE})
register_target(arcade.camera.CameraData, fields={"zoom": _POSITIVE})

register_loop(arcade.Window, _connect)
