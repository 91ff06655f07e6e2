"""What a sprite sheet holds, whatever its format."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import islice
from operator import index
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from tweenery._errors import brief
from tweenery._lazy import saving
from tweenery.files._pages import MOST_FRAMES, MOST_IMAGE_BYTES, Budget, Page, page_of
from tweenery.files._reading import AnyPath, as_path, read_bytes

UNNAMED = "default"
MOST_STEPS = 100_000


class Frame(NamedTuple):
    """One picture of a sheet. Lengths are in pixels, right and down from the top left."""

    name: str
    image: int
    """The place of its image in `Sheet.images`."""
    rect: tuple[int, int, int, int]
    """The x, y, width and height of its pixels, as they lie in that image."""
    size: tuple[int, int]
    """Its size as it was drawn, before any trimming."""
    offset: tuple[int, int] = (0, 0)
    """Where its pixels go within that size."""
    rotated: bool = False
    """Whether the image holds it a quarter turn clockwise."""
    pivot: tuple[float, float] | None = None
    """The point that sits at the sprite's position, in fractions of its size."""
    duration: float | None = None
    """Its seconds, if the file has times."""


class Animation(NamedTuple):
    """A named run of a sheet's frames."""

    frames: tuple[int, ...]
    """Places in `Sheet.frames`, in playing order."""
    loops: int = -1
    """How many times it plays, or -1 for endless. Each way of a ping-pong counts as one."""
    pingpong: bool = False
    """Whether every second pass goes backward."""


@dataclass(frozen=True, eq=False, repr=False)
class Sheet:
    """Frames and named animations, with their images. Made by `load_sheet` or `from_grid`."""

    path: Path
    frames: tuple[Frame, ...]
    _animations: dict[str, Animation]
    _pages: tuple[Page, ...]
    scale: float = 1.0
    """The scale at which it was exported, such as 2 for a screen of double density."""

    def __post_init__(self) -> None:
        steps = 0
        for animation in self._animations.values():
            steps += len(animation.frames) * (abs(animation.loops) if animation.pingpong else 1)
        check_steps(steps, self.path)

    @property
    def animations(self) -> Mapping[str, Animation]:
        return MappingProxyType(self._animations)

    @property
    def images(self) -> tuple[Path, ...]:
        """Where each image was read. An animated file counts once for each frame."""
        return tuple(page.path for page in self._pages)

    @classmethod
    def from_grid(
        cls,
        image: AnyPath,
        frame_size: int | tuple[int, int],
        animations: Mapping[str, Iterable[int]] | None = None,
        *,
        margin: int | tuple[int, int] = 0,
        spacing: int | tuple[int, int] = 0,
    ) -> Sheet:
        """Cuts an image into equal cells, which are numbered from 0, row by row from the top.

        `animations` maps names to cell numbers; without it, all cells play as "default".
        `margin` is the pixels before the first cell, and `spacing` those between cells.
        """
        path = as_path(image)
        width, height = size = _pixels("frame_size", frame_size, least=1)
        left, top = _pixels("margin", margin, least=0)
        across, down = _pixels("spacing", spacing, least=0)
        page = page_of(read_bytes(path, MOST_IMAGE_BYTES), path, Budget(path))
        columns = range(left, page.size[0] - width + 1, width + across)
        rows = range(top, page.size[1] - height + 1, height + down)
        count = len(columns) * len(rows)
        if not 0 < count <= MOST_FRAMES:
            raise ValueError(
                f"{path}: the image is {page.size[0]} by {page.size[1]} pixels, which holds"
                f" {count:,} frames of {width} by {height}; expected 1 to {MOST_FRAMES:,}"
            )
        cells = enumerate((x, y, width, height) for y in rows for x in columns)
        frames = tuple(Frame(str(number), 0, rect, size) for number, rect in cells)
        if animations is None:
            animations = {UNNAMED: range(count)}
        if not isinstance(animations, Mapping) or not animations:
            raise TypeError(
                f"animations must map names to cells, as {{'run': range(4)}} does,"
                f" not {brief(animations)}"
            )
        named = {name: _cells(name, given, count, path) for name, given in animations.items()}
        return cls(path, frames, named, (page,))

    @cached_property
    def _digest(self) -> bytes:
        """The same for sheets that play alike, so that they can share their pictures."""
        sizes = [(page.size, len(page.data)) for page in self._pages]
        digest = sha256(ascii((self.frames, self._animations, sizes)).encode())
        for page in self._pages:
            digest.update(page.data)
        return digest.digest()

    def __reduce__(self) -> Any:
        return saving("assets").reduce_sheet(self)

    def __deepcopy__(self, memo: object) -> Sheet:
        return self

    def __repr__(self) -> str:
        names = brief(list(self._animations))
        return f"<Sheet {str(self.path)!r}: {len(self.frames)} frames, animations {names}>"


def check_steps(steps: int, path: Path) -> None:
    if steps > MOST_STEPS:
        raise ValueError(
            f"{path}: its animations show more than {MOST_STEPS:,} frames in all, which is the"
            " limit; each way of a ping-pong counts"
        )


def _pixels(name: str, given: Any, least: int) -> tuple[int, int]:
    try:
        x, y = map(index, given if isinstance(given, Iterable) else (given, given))
    except (TypeError, ValueError):
        raise TypeError(
            f"{name} must be a whole number of pixels, or two, not {brief(given)}"
        ) from None
    if min(x, y) < least:
        raise ValueError(f"{name} must be at least {least}, not {brief(given)}")
    return x, y


def _cells(name: object, given: Any, count: int, path: Path) -> Animation:
    if not isinstance(name, str):
        raise TypeError(f"the name of an animation must be text, not {brief(name)}")
    try:
        numbers = given if isinstance(given, Iterable) else [given]
        cells = tuple(map(index, islice(numbers, MOST_STEPS + 1)))
    except TypeError:
        raise TypeError(f"{name!r} must be a list of cell numbers, not {brief(given)}") from None
    if not cells or not 0 <= min(cells) <= max(cells) < count:
        raise ValueError(
            f"{path}: {name!r} must list some of the cells 0 to {count - 1}, not {brief(given)}"
        )
    return Animation(cells)
