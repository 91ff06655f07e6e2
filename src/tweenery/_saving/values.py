"""Pickling of the values that handles hold and that never change."""

from __future__ import annotations

from typing import Any

from tweenery import ease, mix
from tweenery._clips.reel import Reel
from tweenery._motion.keys import Keys
from tweenery._saving.format import call, loads
from tweenery._tween.recipe import CURRENT
from tweenery.ease._curve import Curve
from tweenery.mix._base import Mix


def reduce(value: Any) -> Any:
    if isinstance(value, Curve):
        return call("ease", value._label)
    if isinstance(value, Mix):
        return call("mix", value.name)
    if isinstance(value, Keys):
        return call("keys", value.times, value.values, value.curves, value.slopes)
    if isinstance(value, Reel):
        return call("reel", *value.arguments())
    return call("current")


loads("ease")(ease.get)
loads("mix")(lambda name: getattr(mix, name))
loads("keys")(Keys)
loads("reel")(Reel)
loads("current")(lambda: CURRENT)
