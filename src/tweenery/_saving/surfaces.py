"""A pygame surface that is not from a sheet is stored as its pixels."""

from __future__ import annotations

import weakref
from functools import partial
from importlib import import_module
from typing import Any

from tweenery._saving.format import call, loads
from tweenery.files._cutting import ORIGINS


class Pixels:
    """Stands for a surface in `ORIGINS`. A deep copy shows the very same picture."""

    def __init__(self, picture: Any) -> None:
        self._picture: Any = weakref.ref(picture, partial(ORIGINS.pop, id(picture)))

    def __deepcopy__(self, memo: object) -> Any:
        return self._picture()

    def __reduce__(self) -> Any:
        surface = self._picture().copy()  # The rows of a subsurface lie apart.
        has_palette = surface.get_bitsize() == 8
        stored = {
            "size": surface.get_size(),
            "depth": surface.get_bitsize(),
            "masks": None if has_palette else [mask % 2**32 for mask in surface.get_masks()],
            "palette": list(map(tuple, surface.get_palette())) if has_palette else None,
            "pixels": surface.get_buffer().raw if all(surface.get_size()) else b"",
            "colorkey": self._picture().get_colorkey(),
            "alpha": self._picture().get_alpha(),
        }
        return call("surface", stored)


@loads("surface")
def _surface(stored: dict[str, Any]) -> Any:
    pygame, masks = import_module("pygame"), stored["masks"]
    if masks is None:
        surface = pygame.Surface(stored["size"], 0, stored["depth"])
        surface.set_palette(stored["palette"])
    else:
        flags = pygame.SRCALPHA if masks[3] else 0
        surface = pygame.Surface(stored["size"], flags, stored["depth"], masks)
    if stored["pixels"]:
        surface.get_buffer().write(stored["pixels"])
    surface.set_colorkey(stored["colorkey"])
    if surface.get_alpha() != stored["alpha"]:
        surface.set_alpha(stored["alpha"])
    return surface
