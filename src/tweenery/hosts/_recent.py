"""Remembers sheets, so that many sprites can be made from one path."""

from __future__ import annotations

import os
import time
from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from tweenery.files._reading import MEGABYTE, AnyPath
from tweenery.files._sheet import Sheet
from tweenery.files._sheet_formats import read_sheet

T = TypeVar("T")

_FEWEST, _MOST, _MOST_BYTES = 4, 256, 64 * MEGABYTE
# A file's times move in ticks, so one this fresh could change again and keep them.
_TICK_NS = 20_000_000


class Recent(Generic[T]):
    """The values that were used last, up to a count and a weight."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._bytes = 0

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: T, size: int) -> None:
        entries = self._entries
        self._bytes += size - (entries.pop(key)[1] if key in entries else 0)
        entries[key] = value, size
        while len(entries) > (_FEWEST if self._bytes > _MOST_BYTES else _MOST):
            self._bytes -= entries.popitem(last=False)[1][1]


_Stamp = tuple[int, ...] | None
_sheets: Recent[tuple[Sheet, dict[str, _Stamp]]] = Recent()


def sheet_at(path: AnyPath) -> Sheet:
    """As `load_sheet`, but it reads again only when one of the sheet's files has changed."""
    key = os.fspath(path)
    known = _sheets.get(key)
    if known and all(stamp and _stamp(source) == stamp for source, stamp in known[1].items()):
        return known[0]
    stamps: dict[str, _Stamp] = {}

    def note(source: Path) -> None:
        stamp = _stamp(str(source))
        is_fresh = stamp and 0 <= time.time_ns() - max(stamp[:2]) < _TICK_NS
        stamps[str(source)] = None if is_fresh else stamp

    sheet = read_sheet(Path(path), note)
    _sheets.put(key, (sheet, stamps), sum(len(page.data) for page in sheet._pages))
    return sheet


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, status.st_dev
