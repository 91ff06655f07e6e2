"""Cuts the frames of a sheet out of its images, as rows of RGBA from the top."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from operator import getitem
from typing import Any, NamedTuple

from tweenery._lazy import saving
from tweenery.files._pages import Budget, Page, decoding
from tweenery.files._sheet import Sheet


class Cut(NamedTuple):
    """All that decides a picture. Frames with equal cuts share one."""

    image: int
    rect: tuple[int, int, int, int]
    rotated: bool
    size: tuple[int, int]
    offset: tuple[int, int]
    pivot: tuple[int, int] | None = None
    """In pixels from the top left, for a host that keeps it with the picture."""


class Cutting:
    """Pictures that a host cut at one time. It is pickled as the way to cut them again."""

    def __init__(self, sheet: Sheet, host: str, cuts: list[Cut]) -> None:
        self._sheet, self._host, self._cuts = sheet, host, cuts

    def __reduce__(self) -> Any:
        cuts = list(map(tuple, self._cuts))
        return saving("format").call("pictures", self._sheet, self._host, cuts)


class Origin:
    """Stands for a picture, which no host can pickle. It is loaded, or copied, as that picture."""

    def __init__(self, picture: Any, cutting: Cutting, cut: Cut) -> None:
        self._picture = weakref.ref(picture, partial(ORIGINS.pop, id(picture)))
        self._cutting, self._cut = cutting, cut

    def __reduce__(self) -> Any:
        return getitem, (self._cutting, tuple(self._cut))

    def __deepcopy__(self, memo: object) -> Any:
        return self._picture()


# By the id of each picture that is alive.
ORIGINS: dict[int, Origin] = {}


def cut_out(
    sheet: Sheet, cuts: Iterable[Cut], decode: Callable[[Page], bytes]
) -> Iterator[tuple[Cut, bytearray]]:
    """The pixels of each cut. `decode` gives those of a PNG, and is called once for each."""
    cuts = sorted(cuts, key=lambda cut: cut.image)
    budget = Budget(sheet.path)
    for cut in cuts:
        budget.spend(cut.size, "a frame, with its margins,")
    for image, group in groupby(cuts, key=lambda cut: cut.image):
        page = sheet._pages[image]
        with decoding(page.path):
            rgba = decode(page) if page.is_png else page.data
            if len(rgba) != 4 * page.size[0] * page.size[1]:
                raise ValueError("its pixels do not fill its size")
        for cut in group:
            yield cut, _pixels(memoryview(rgba).cast("I"), page.size[0], cut)


def _pixels(source: memoryview, stride: int, cut: Cut) -> bytearray:
    x, y, width, height = cut.rect
    corner, right, down = y * stride + x, 1, stride
    if cut.rotated:  # Its first row runs down the right edge.
        corner, right, down = corner + width - 1, stride, -1
        width, height = height, width
    (left, top), (full_width, full_height) = cut.offset, cut.size
    first, end = max(0, -left), min(width, full_width - left)
    rgba = bytearray(4 * full_width * full_height)
    if first < end:
        target = memoryview(rgba).cast("I")
        for row in range(max(0, -top), min(height, full_height - top)):
            at, to = corner + row * down, (top + row) * full_width + left
            target[to + first : to + end] = source[at + first * right : at + end * right : right]
    return rgba
