"""How the frames of a sheet become the pictures of pygame, pyglet and arcade."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from math import ceil, isqrt
from typing import Any
from weakref import WeakKeyDictionary

from tweenery._access.property import Property
from tweenery._lazy import saving
from tweenery.files._cutting import Cut, cut_out
from tweenery.files._pages import Page, in_rgba, open_image
from tweenery.files._sheet import Frame, Sheet

Point = tuple[float, float]

_MIDDLE = (0.5, 0.5)


class Cutter:
    """One host's way with pictures. Hosts are not imported, since the sprite's own is loaded."""

    def setting(self) -> Hashable:
        """What else a picture depends on."""
        return None

    def usual_pivot(self, sprite: Any) -> Point | None:
        """For frames that have none."""
        return None

    def arrange(self, frames: Sequence[Frame], *, one_pivot: bool) -> list[Cut]:
        """The cuts of one animation, such that its pivots fall on one point when drawn.

        `one_pivot` tells that all frames of the sheet have the same, or none.
        """
        raise NotImplementedError

    def pictures(self, sheet: Sheet, cuts: Sequence[Cut]) -> Iterator[tuple[Cut, Any]]:
        raise NotImplementedError

    def path(self, cuts: Iterable[Cut]) -> str | Property:
        """What a clip of these pictures writes."""
        return "image"

    def dress(self, sprite: Any, picture: Any, pivot: Point | None, *, chosen: bool) -> None:
        """Gives a first picture to a sprite that has none.

        `pivot` is that of all frames, if they agree, and `chosen` tells that the caller gave it.
        """


def _cut(frame: Frame) -> Cut:
    return Cut(frame.image, frame.rect, frame.rotated, frame.size, frame.offset)


def _padded(frame: Frame, left: int, top: int, size: tuple[int, int]) -> Cut:
    return _cut(frame)._replace(size=size, offset=(frame.offset[0] + left, frame.offset[1] + top))


def _centered(frame: Frame) -> Cut:
    """With clear margins that put its pivot in the middle."""
    (width, height), (x, y) = frame.size, frame.pivot or _MIDDLE
    left, top = round(width * (1 - 2 * x)), round(height * (1 - 2 * y))
    return _padded(frame, max(left, 0), max(top, 0), (width + abs(left), height + abs(top)))


def _in_pixels(pivot: Point, size: tuple[int, int]) -> tuple[int, int]:
    """A half rounds down, as in `Rect.center`."""
    return ceil(pivot[0] * size[0] - 0.5 - 1e-6), ceil(pivot[1] * size[1] - 0.5 - 1e-6)


def _decode_with_pillow(page: Page) -> bytes:
    return bytes(in_rgba(open_image(page.data, page.path)).tobytes())


_pivots: WeakKeyDictionary[Any, tuple[int, int]] = WeakKeyDictionary()


@cache
def _fades() -> Any:
    return import_module("tweenery.hosts._pygame_fades")  # It needs pygame.


class PinnedImage(Property):
    """A pygame sprite's `image`, which moves its `rect` so that the pivot stays where it is."""

    def read(self, target: Any) -> Any:
        return _fades().bare_image(target)

    def write(self, target: Any, value: Any) -> None:
        old, rect = self.read(target), getattr(target, "rect", None)
        _fades().show_image(target, value)
        if rect is None or old is None or (old not in _pivots and value not in _pivots):
            return
        before, after = self._pivot(old, value), self._pivot(value, old)
        fits = rect.size == old.get_size()  # One that does not is the game's own hit box.
        rect = rect.move(before[0] - after[0], before[1] - after[1])
        if fits:
            rect.size = value.get_size()
        if rect != target.rect:
            target.rect.update(rect)

    def __reduce__(self) -> Any:
        return saving("format").call("pinned image")

    def __copy__(self) -> PinnedImage:
        return self

    @staticmethod
    def _pivot(surface: Any, other: Any) -> tuple[int, int]:
        """A surface that is not from a sheet has its pivot at the same fractions as the other."""
        if surface in _pivots:
            return _pivots[surface]
        (x, y), (width, height) = _pivots[other], other.get_size()
        return _in_pixels((x / width, y / height), surface.get_size())


class PygameCutter(Cutter):
    def arrange(self, frames: Sequence[Frame], *, one_pivot: bool) -> list[Cut]:
        if not any(frame.pivot for frame in frames):
            return [_cut(frame) for frame in frames]
        points = [_in_pixels(frame.pivot or _MIDDLE, frame.size) for frame in frames]
        placed = list(zip(frames, points, strict=True))
        left, top = max(x for x, _ in points), max(y for _, y in points)
        width = left + max(frame.size[0] - x for frame, (x, _) in placed)
        height = top + max(frame.size[1] - y for frame, (_, y) in placed)
        return [
            _padded(frame, left - x, top - y, (width, height))._replace(pivot=(left, top))
            for frame, (x, y) in placed
        ]

    def pictures(self, sheet: Sheet, cuts: Sequence[Cut]) -> Iterator[tuple[Cut, Any]]:
        pygame = sys.modules["pygame"]
        for cut, rgba in cut_out(sheet, cuts, self._decode):
            # The format of `convert_alpha`, which is quick to draw, with no need of a display.
            surface = pygame.Surface(cut.size, pygame.SRCALPHA, 32)
            pixels = pygame.image.frombuffer(rgba, cut.size, "RGBA")
            surface.blit(pixels, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
            if cut.pivot:
                _pivots[surface] = cut.pivot
            yield cut, surface

    @staticmethod
    def _decode(page: Page) -> bytes:
        pygame = sys.modules["pygame"]
        surface = pygame.image.load(BytesIO(page.data), "sheet.png")
        return bytes(pygame.image.tobytes(surface, "RGBA"))

    def path(self, cuts: Iterable[Cut]) -> str | Property:
        layouts = {(cut.size, cut.pivot) for cut in cuts if cut.pivot}
        return _PINNED_IMAGE if len(layouts) > 1 else "image"

    def dress(self, sprite: Any, picture: Any, pivot: Point | None, *, chosen: bool) -> None:
        if getattr(sprite, "image", None) is None:
            sprite.image = picture
            if getattr(sprite, "rect", None) is None:
                sprite.rect = picture.get_rect()


class ReadySpriteCutter(PygameCutter):
    """For `tweenery.hosts.pygame.Sprite`, whose anchor is the pivot if the sheet has only one."""

    def arrange(self, frames: Sequence[Frame], *, one_pivot: bool) -> list[Cut]:
        return list(map(_cut if one_pivot else _centered, frames))

    def dress(self, sprite: Any, picture: Any, pivot: Point | None, *, chosen: bool) -> None:
        if not sprite.picture.get_width():
            sprite.picture = picture
        if pivot and (chosen or sprite.anchor == _MIDDLE):
            sprite.anchor = pivot


class PygletCutter(Cutter):
    def setting(self) -> Hashable:
        pyglet = sys.modules["pyglet"]
        texture = pyglet.image.Texture
        filters = texture.default_min_filter, texture.default_mag_filter
        return pyglet.gl.current_context.object_space, filters

    def usual_pivot(self, sprite: Any) -> Point | None:
        image = sprite.image
        if image is None:
            raise ValueError("this sprite has been deleted, so it cannot play a sheet")
        if hasattr(image, "frames"):
            image = image.frames[0].image
        return image.anchor_x / (image.width or 1), 1 - image.anchor_y / (image.height or 1)

    def arrange(self, frames: Sequence[Frame], *, one_pivot: bool) -> list[Cut]:
        # Whole pixels, since a sprite cuts its corners to those, and would lose a row to a half.
        return [
            _cut(frame)._replace(pivot=_in_pixels(frame.pivot or (0, 1), frame.size))
            for frame in frames
        ]

    def pictures(self, sheet: Sheet, cuts: Sequence[Cut]) -> Iterator[tuple[Cut, Any]]:
        """Regions of one texture, between which a sprite changes without leaving its batch."""
        image = sys.modules["pyglet"].image
        longest, most = max(max(cut.size) for cut in cuts) + 2, image.get_max_texture_size()
        if longest > most:
            raise ValueError(
                f"{sheet.path}: a frame is {longest - 2:,} pixels long, and this graphics card"
                f" takes {most - 2:,}"
            )
        area = sum((cut.size[0] + 2) * (cut.size[1] + 2) for cut in cuts)
        side = max(longest, min(isqrt(area) + longest, 4096))
        atlas = image.atlas.TextureBin(side, side)
        for cut, rgba in cut_out(sheet, cuts, self._decode):
            width, height = cut.size
            bordered = image.ImageData(width + 2, height + 2, "RGBA", self._bordered(rgba, width))
            region = atlas.add(bordered).get_region(1, 1, width, height)
            x, y = cut.pivot or (0, height)
            region.anchor_x, region.anchor_y = x, height - y
            region.sheet_layout = sys.intern(f"{cut.size} {cut.pivot}")
            yield cut, region

    @staticmethod
    def _bordered(rgba: bytearray, width: int) -> bytes:
        """Rows from the bottom, with each edge doubled, so that smoothing sees no neighbour."""
        rows = [rgba[at : at + 4 * width] for at in range(0, len(rgba), 4 * width)]
        return b"".join(row[:4] + row + row[-4:] for row in (rows[-1], *reversed(rows), rows[0]))

    @staticmethod
    def _decode(page: Page) -> bytes:
        # Not `pyglet.image.load`, whose decoders lose a colour key or garble 16 bits.
        if find_spec("PIL"):
            return _decode_with_pillow(page)
        rows = import_module("pyglet.extlibs.png").Reader(bytes=page.data).asRGBA8()[2]
        return b"".join(map(bytes, rows))


class ArcadeCutter(Cutter):
    def setting(self) -> Hashable:
        return (sys.modules["arcade"].hitbox.algo_default,)

    def arrange(self, frames: Sequence[Frame], *, one_pivot: bool) -> list[Cut]:
        return [_centered(frame) for frame in frames]  # A sprite's position is its middle.

    def pictures(self, sheet: Sheet, cuts: Sequence[Cut]) -> Iterator[tuple[Cut, Any]]:
        for cut, rgba in cut_out(sheet, cuts, _decode_with_pillow):
            image = sys.modules["PIL.Image"].frombytes("RGBA", cut.size, bytes(rgba))
            yield cut, sys.modules["arcade"].Texture(image)

    def path(self, cuts: Iterable[Cut]) -> str | Property:
        return "texture"

    def dress(self, sprite: Any, picture: Any, pivot: Point | None, *, chosen: bool) -> None:
        if sprite.texture is sys.modules["arcade"].get_default_texture():
            sprite.texture = picture


_PINNED_IMAGE = PinnedImage()
_PYGAME = PygameCutter()
_BY_CLASS = (
    ("tweenery.hosts.pygame", "Sprite", ReadySpriteCutter()),
    ("pygame.sprite", "Sprite", _PYGAME),
    ("arcade", "BasicSprite", ArcadeCutter()),
    ("pyglet.sprite", "Sprite", PygletCutter()),
)
# By the module of each host's sprite, which is how a saved game names them.
CUTTERS = {module: cutter for module, _, cutter in _BY_CLASS}


def cutter_for(sprite: Any) -> Cutter:
    for module, name, cutter in _BY_CLASS:
        if module in sys.modules and isinstance(sprite, getattr(sys.modules[module], name)):
            return cutter
    pygame = sys.modules.get("pygame")
    if pygame and isinstance(getattr(sprite, "image", None), pygame.Surface):
        return _PYGAME
    raise TypeError(
        "a sheet plays on a sprite of pygame, pyglet or arcade, or on an object whose `image` is a"
        f" pygame Surface, not on {type(sprite).__name__}"
    )
