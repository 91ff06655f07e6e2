"""Ursina. An entity is a NodePath whose properties have meanings of their own."""

import sys
import time
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import deciding, lanes_of, refuse_bytes, text_kind, uniform
from tweenery.hosts._panda3d import connect_tasks
from tweenery.registry import Field, ValueType, register_target, register_value

ursina = sys.modules["ursina"]

_COLOR: dict[str, Any] = {"role": "color", "low": 0, "high": 1, "parse": refuse_bytes}
_TINT = Field(value=ValueType("Color", "r g b a", build=ursina.Color, **_COLOR))
# As in Ursina's setters, two numbers leave z alone.
_VECTOR: dict[str, Any] = {"build": ursina.Vec3, "required": 2}
_PLACE = Field(value=ValueType("Vec3", "x y z", **_VECTOR))
_SCALE = Field(value=ValueType("Vec3", "x y z", parse=uniform(3), **_VECTOR))


def _set_alpha(entity: Any, alpha: float) -> None:
    # Ursina's own setter goes through a hue in whole degrees, which drifts.
    red, green, blue, _ = entity.color
    entity.color = ursina.Color(red, green, blue, alpha)


def _connect(app: Any, attachment: Attachment) -> None:
    application, game_time = ursina.application, vars(time)  # Ursina keeps its `dt` there.
    connect_tasks(
        app.taskMgr, attachment, lambda: 0.0 if application.paused else game_time.get("dt", 0.0)
    )


register_value(ursina.Color, "r g b a", **_COLOR)
register_target(
    ursina.Entity,
    fields={
        **dict.fromkeys(("position", "origin"), _PLACE),
        "rotation": deciding(Field(value=_PLACE.value), 2, 1, 4),  # Pitch, heading and roll.
        "quaternion": Field(alias="quat"),
        **dict.fromkeys(("world_position", "world_rotation"), _PLACE),
        **dict.fromkeys(("scale", "world_scale"), _SCALE),
        **lanes_of("position", "x y z"),
        **lanes_of("world_position", "world_x world_y world_z"),
        **{
            name: field
            for whole in ("rotation", "origin", "scale", "world_rotation", "world_scale")
            for name, field in lanes_of(whole, f"{whole}_x {whole}_y {whole}_z").items()
        },
        "pos": Field(alias="position"),
        "color": _TINT,
        "alpha": Field(set=_set_alpha, low=0, high=1, shares=("color", 3), exact=True),
    },
)
# Its `text` gives no tags back, so an interrupted typewriter would lose them.
register_target(
    ursina.Text,
    fields={"text": Field(lambda text: getattr(text, "raw_text", ""), value=text_kind("html"))},
)
register_loop("ursina.main.Ursina", _connect)
