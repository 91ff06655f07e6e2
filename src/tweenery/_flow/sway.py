"""Lets a stat read and write a path as if nothing were shaking it."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._flow.drives import addresses_of
from tweenery._kernel.runtime import DEFAULT, runtime_of
from tweenery._mixing.mixer import Layer, Mixer


class Sway:
    """The shakes and punches of a path, as of now. It reads and writes what lies under them."""

    def __init__(self, mixer: Mixer, wobble: Layer, target: Any, accessor: Accessor) -> None:
        self._mixer = mixer
        self._wobble = wobble
        self._target = target
        self._accessor = accessor

    def read(self) -> tuple[Any, Any]:
        """The path's form without them, and what they add to it."""
        accessor = self._accessor
        steady, swing = self._mixer.split_off_wobbles(self._wobble)
        form = accessor.narrow(steady)
        if accessor.is_view:
            form = accessor.kind.add(form, accessor.distance(self._target), 1)
        return form, accessor.narrow(swing)

    def write(self, steady: Any, shown: Any) -> None:
        """Puts `steady` under them, and shows `shown` until they next write."""
        accessor = self._accessor
        before, swing = self._mixer.split_off_wobbles(self._wobble)
        if accessor.is_view:
            steady = accessor.kind.add(steady, accessor.distance(self._target), -1)
        self._mixer.move_base(before, accessor.widen(steady, before), swing)
        accessor.write(self._target, shown)
        self._mixer.accept_as_shown(self._wobble)


def sway_of(engine: Any, target: Any, accessor: Accessor) -> Sway | None:
    """None unless that engine or the default one is shaking or punching the path."""
    for runtime in (runtime_of(engine), DEFAULT[0]):
        if not runtime.channels.is_empty():
            for claim in runtime.channels.claims_at(addresses_of(target, accessor)):
                wobble = None if claim.channel is None else claim.channel.mixer.first_wobble()
                if claim.channel is not None and wobble is not None:
                    return Sway(claim.channel.mixer, wobble, target, accessor)
    return None
