"""HSV and HSL of colours that store only RGB."""

import sys
from collections.abc import Callable
from typing import Any

Lanes = tuple[Any, ...]
_FEWEST_TO_PRUNE = 64


class _Memory:
    def __init__(self, color: Any, rgb: Lanes, lanes: Lanes) -> None:
        # Held so that its id stays its own: pygame's colours take no weak reference.
        self.color = color
        self.rgb = self.first_rgb = rgb
        self.lanes = self.first_lanes = lanes

    def holders(self) -> int:
        return sys.getrefcount(self.color)


class Hues:
    """Reads back the three lanes that were written, for as long as the RGB is what they gave.

    Black and grey have no hue, and near them rounding bends it, so RGB alone would lose it.
    """

    def __init__(
        self,
        get_rgb: Callable[[Any], Lanes],
        set_rgb: Callable[[Any, Lanes], object],
        get_lanes: Callable[[Any], Lanes],
        set_lanes: Callable[[Any, Lanes], object],
    ) -> None:
        self._get_rgb, self._set_rgb = get_rgb, set_rgb
        self._get_lanes, self._set_lanes = get_lanes, set_lanes
        self._memories: dict[int, _Memory] = {}
        self._prune_at = _FEWEST_TO_PRUNE

    def read(self, color: Any) -> Lanes:
        memory = self._memories.get(id(color))
        if memory is None or memory.rgb != self._get_rgb(color):
            return self._get_lanes(color)
        return memory.lanes

    def write(self, color: Any, lanes: Lanes) -> None:
        memory, rgb = self._memories.get(id(color)), self._get_rgb(color)
        if memory is None or memory.rgb != rgb:
            if len(self._memories) >= self._prune_at:
                self._prune()
            memory = self._memories[id(color)] = _Memory(color, rgb, self._get_lanes(color))
        if lanes == memory.first_lanes:  # The way there and back is not exact.
            self._set_rgb(color, memory.first_rgb)
        else:
            self._set_lanes(color, lanes)
        memory.rgb, memory.lanes = self._get_rgb(color), lanes

    def _prune(self) -> None:
        unheld = _Memory(object(), (), ()).holders()
        for key, memory in list(self._memories.items()):
            if memory.holders() <= unheld:
                self._memories.pop(key, None)
        self._prune_at = max(2 * len(self._memories), _FEWEST_TO_PRUNE)
