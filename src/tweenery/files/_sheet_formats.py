"""Tells the formats of sheets apart, and reads those that are only still images."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from tweenery.files._animated import read_animated
from tweenery.files._atlas import NO_SHEET_BUT_GLTF, Read, read_atlas
from tweenery.files._numbering import animations_in, name_and_number
from tweenery.files._pages import (
    MOST_FRAMES,
    MOST_IMAGE_BYTES,
    SUFFIXES,
    Budget,
    is_image,
    is_still_png,
    page_of,
)
from tweenery.files._reading import AnyPath, as_path, read_bytes
from tweenery.files._sheet import UNNAMED, Animation, Frame, Sheet

_ASEPRITE_MAGIC = b"\xe0\xa5"
_MOST_ENTRIES = 5 * MOST_FRAMES


def load_sheet(path: AnyPath) -> Sheet:
    """Reads Aseprite's or TexturePacker's JSON, a GIF, APNG or WebP, or a folder of images.

    A missing file raises FileNotFoundError, and a bad one ValueError, which names the cause.
    """
    return read_sheet(as_path(path), lambda source: None)


def read_sheet(path: Path, note: Callable[[Path], object]) -> Sheet:
    """`note` hears of each file and folder just before it is read."""

    def read(source: Path, most: int) -> bytes:
        note(source)
        return read_bytes(source, most)

    if path.is_dir():
        return _read_folder(path, read, note)
    data = read(path, MOST_IMAGE_BYTES)
    if is_still_png(data):
        page = page_of(data, path, Budget(path))
        frame = Frame(path.name, 0, (0, 0, *page.size), page.size)
        return Sheet(path, (frame,), {UNNAMED: Animation((0,))}, (page,))
    if is_image(data):
        return read_animated(data, path)
    if data[4:6] == _ASEPRITE_MAGIC:
        raise ValueError(
            f"{path}: this is Aseprite's own file; use File > Export > Export Sprite Sheet with"
            " 'Output File', 'JSON Data' and 'Tags' ticked, and load the JSON"
        )
    if data.startswith(b"glTF"):
        raise ValueError(f"{path}: the file {NO_SHEET_BUT_GLTF}")
    if path.suffix.lower() in SUFFIXES:
        raise ValueError(f"{path}: it is named as an image, but is empty, damaged or not one")
    return read_atlas(data, path, read)


def _read_folder(folder: Path, read: Read, note: Callable[[Path], object]) -> Sheet:
    paths = _images_in(folder, note)
    if not 0 < len(paths) <= MOST_FRAMES:
        raise ValueError(
            f"{folder}: the folder has {len(paths):,} images, and a sheet needs 1 to"
            f" {MOST_FRAMES:,}, named as run_1.png or run/1.png are"
        )
    # macOS stores the accents of a file's name apart from their letters.
    names = {
        path: unicodedata.normalize("NFC", path.relative_to(folder).as_posix()) for path in paths
    }
    paths.sort(key=lambda path: (name_and_number(names[path]), path))
    budget = Budget(folder)
    pages = tuple(page_of(read(path, MOST_IMAGE_BYTES), path, budget) for path in paths)
    frames = tuple(
        Frame(names[page.path], place, (0, 0, *page.size), page.size)
        for place, page in enumerate(pages)
    )
    return Sheet(folder, frames, animations_in(frame.name for frame in frames), pages)


def _images_in(top: Path, note: Callable[[Path], object]) -> list[Path]:
    """Those of a folder, and of the folders directly in it."""
    folders, images, room = [top], [], _MOST_ENTRIES
    for folder in folders:
        note(folder)
        with os.scandir(folder) as listing:
            entries = list(islice(listing, room + 1))
        room -= len(entries)
        if room < 0:
            raise ValueError(f"{top}: the folder has over {_MOST_ENTRIES:,} files, the limit")
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                if folder is top:
                    folders.append(folder / entry.name)
            elif entry.name.lower().endswith(SUFFIXES):
                images.append(folder / entry.name)
    return images
