"""Notices that a file has changed, by asking when it is needed. It has no thread."""

from __future__ import annotations

import os
from pathlib import Path
from time import perf_counter
from typing import Any

from tweenery.files._reading import read_bytes

# Two saves within one tick of the file system's clock can leave the same size and times.
_TICK = 0.05
_TICK_OF_WHOLE_SECONDS = 2.1
_LONGEST_BURST = 0.001


class Watcher:
    def __init__(self, path: Path, most: int) -> None:
        self._path = path.absolute()
        self._name: Any = str(self._path)
        self._most = most
        self._stamp: Any = None
        # Until a read after this time, an equal stamp proves nothing.
        self._doubt_until: float = 0.0
        self._is_sure: bool = False
        # The content, or the words of the error, that `news` gave last.
        self._told: Any = None
        self._looked_at: float = 0.0
        self._left_at: float = 0.0
        self._quickest_look: float = _LONGEST_BURST

    def news(self) -> bytes | None:
        """The content if it is new. An error is raised once, however long it lasts."""
        try:
            content = self._read_if_touched()
        except (OSError, ValueError) as error:
            told, self._told = self._told, str(error)
            if told != self._told:
                raise
            return None
        if content is None or content == self._told:
            return None
        self._told = content
        return content

    def _read_if_touched(self) -> bytes | None:
        now: float = perf_counter()
        try:
            status = os.stat(self._name)
        except OSError:
            status = None  # Reading it says why.
        self._looked_at = perf_counter()
        self._quickest_look = min(self._quickest_look, self._looked_at - now)
        stamp = status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        if stamp != self._stamp:
            is_fine = status is not None and status.st_mtime_ns % 1_000_000_000 != 0
            self._doubt_until = now + (_TICK if is_fine else _TICK_OF_WHOLE_SECONDS)
        elif self._is_sure:
            return None
        self._stamp, self._is_sure = stamp, False
        content = read_bytes(self._path, self._most)
        self._is_sure = now > self._doubt_until
        return content

    # Uses that follow each other closely share a look. To save a file takes longer than to look
    # at it, so the program cannot have saved it in a shorter gap.

    def is_due(self) -> bool:
        now: float = perf_counter()
        return now - self._left_at >= self._quickest_look or now - self._looked_at > _LONGEST_BURST

    def leave(self) -> None:
        """A use has ended."""
        self._left_at = perf_counter()
