"""The images of a sheet. PNG files are left for a host to decode, and Pillow reads the others."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from tweenery.files._reading import MEGABYTE

MOST_IMAGE_BYTES = 128 * MEGABYTE
MOST_FRAMES = 10_000
LONGEST_SIDE = 16_384
MOST_PIXELS = 8192 * 8192
MOST_PIXELS_IN_ALL = 2 * MOST_PIXELS

SUFFIXES = (".png", ".apng", ".gif", ".webp", ".jpg", ".jpeg", ".bmp")
# Pillow knows many more, and runs other programs for some of them.
_FORMATS = ("PNG", "GIF", "WEBP", "JPEG", "BMP")
_PNG = b"\x89PNG\r\n\x1a\n"
_SIGNATURES = (_PNG, b"GIF87a", b"GIF89a", b"RIFF", b"\xff\xd8\xff", b"BM")


class Page(NamedTuple):
    """One image: the bytes of a PNG file, or else rows of RGBA from the top."""

    path: Path
    size: tuple[int, int]
    data: bytes
    is_png: bool


class Budget:
    """Counts a sheet's pixels before they are decoded, and the bytes that it keeps."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._pixels = self._bytes = 0

    def spend(self, size: tuple[int, int], what: object, file_bytes: int = 0) -> None:
        width, height = size
        if not 0 < min(size) <= max(size) <= LONGEST_SIDE or width * height > MOST_PIXELS:
            raise ValueError(
                f"{self._path}: {what} is {width:,} by {height:,} pixels; the limits are 1 to"
                f" {LONGEST_SIDE:,} on a side, and {MOST_PIXELS:,} in an image"
            )
        self._pixels += width * height
        self._bytes += file_bytes
        if self._pixels > MOST_PIXELS_IN_ALL or self._bytes > 4 * MOST_IMAGE_BYTES:
            raise ValueError(
                f"{self._path}: its pictures pass the limit of {MOST_PIXELS_IN_ALL:,} pixels, or"
                f" {4 * MOST_IMAGE_BYTES // MEGABYTE} MB, in all; split it into several sheets"
            )


def is_image(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def is_still_png(data: bytes) -> bool:
    """An APNG says what it is in a chunk before its first pixels."""
    at = len(_PNG)
    while data.startswith(_PNG) and at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind in (b"acTL", b"IDAT") or not kind.isalpha():
            return bool(kind != b"acTL")
        at += length + 12
    return data.startswith(_PNG)


def page_of(data: bytes, path: Path, budget: Budget) -> Page:
    """An image file as a still picture."""
    if not is_image(data):
        raise ValueError(f"{path}: it is not a PNG, GIF, WebP, JPEG or BMP image")
    if not data.startswith(_PNG):
        image = open_image(data, path)
        budget.spend(image.size, path.name)
        with decoding(path):
            return Page(path, image.size, in_rgba(image).tobytes(), is_png=False)
    if data[12:16] != b"IHDR" or data.rfind(b"\0\0\0\0IEND") < 33:
        raise ValueError(f"{path}: the image is damaged or cut short")
    size = struct.unpack_from(">II", data, 16)
    budget.spend(size, path.name, len(data))
    return Page(path, size, data, is_png=True)


def open_image(data: bytes, path: Path) -> Any:
    """Pillow's image, with no pixels decoded yet."""
    try:
        # By name, or PyInstaller would bundle Pillow with every game.
        pillow = import_module("PIL.Image")
    except ModuleNotFoundError:
        raise ModuleNotFoundError(
            f"{path}: any image but a still PNG needs Pillow, from tweenery's 'images' extra;"
            " run: pip install pillow"
        ) from None
    with decoding(path):
        return pillow.open(BytesIO(data), formats=_FORMATS)


def in_rgba(image: Any) -> Any:
    if image.mode in ("I", "I;16"):  # Pillow clips 16 bits of grey, where it should scale them.
        image = image.point(lambda grey: grey / 256)
    return image.convert("RGBA")


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Around a decoder, whose errors are of every type and do not name the file."""
    try:
        yield
    except Exception as error:
        cause = "" if "BytesIO" in str(error) else f" ({error})"
        raise ValueError(f"{path}: the image is damaged, cut short or too large{cause}") from error
