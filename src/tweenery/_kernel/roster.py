"""Keeps running handles alive, and finds any handle by its id, target, owner or group.

Most handles are never looked for, so one is indexed only when somebody asks, or when it comes to
rest. The index holds nothing alive.
"""

from __future__ import annotations

from itertools import islice
from typing import Any

from tweenery._kernel.schedule import Playback
from tweenery._kernel.watch import Notice

# Enough for the entrances of one object, and no cost that grows with a long timeline.
_FEW = 64


class Roster:
    def __init__(self) -> None:
        self._running: list[Playback | None] = []
        self.count = 0
        # Those before this place in the list are indexed.
        self._filed_up_to = 0
        # By id, a Notice that concerns the handle's id and keys. By key, those by id.
        self._by_id: dict[Any, Any] = {}
        self._by_key: dict[Any, dict[Any, Any]] = {}
        self._collected: list[Any] = []

    def add(self, playback: Playback) -> None:
        if len(self._running) > 2 * self.count + 16:
            self._close_holes()
        playback._seat = len(self._running)
        self._running.append(playback)
        self.count += 1

    def remove(self, playback: Playback) -> None:
        self._running[playback._seat] = None
        playback._seat = -1
        self.count -= 1

    def _close_holes(self) -> None:
        running: list[Playback | None] = []
        filed = 0
        for playback in self._running:
            if playback is not None:
                if playback._seat < self._filed_up_to:
                    filed += 1
                playback._seat = len(running)
                running.append(playback)
        self._running, self._filed_up_to = running, filed

    def file(self, playback: Playback) -> None:
        """Indexes it and its steps, until each is killed or collected."""
        while self._collected:
            self._drop(self._collected.pop().concerns[0])
        if not playback._filed:
            playback._filed = True
            serial: Any = playback.id
            keys = playback._index_keys()
            notice = self._by_id[serial] = Notice(playback, self._collected.append)
            notice.concerns = (serial, keys)
            for key in keys:
                notices = self._by_key.get(key)
                if notices is None:
                    notices = self._by_key[key] = {}
                notices[serial] = notice
            for step in playback._listed_steps():
                self.file(step)

    def unfile(self, playback: Playback) -> None:
        if playback._filed:
            playback._filed = False
            self._drop(playback.id)

    def _drop(self, serial: Any) -> None:
        for key in self._by_id.pop(serial).concerns[1]:
            notices = self._by_key.get(key)
            if notices is not None:
                notices.pop(serial, None)
                if not notices:
                    del self._by_key[key]

    def _catch_up(self) -> None:
        while self._filed_up_to < len(self._running):
            playback = self._running[self._filed_up_to]
            self._filed_up_to += 1
            if playback is not None:
                self.file(playback)

    def get(self, serial: Any) -> Any:
        self._catch_up()
        notice = self._by_id.get(serial)
        return None if notice is None else notice()

    def under(self, key: Any) -> Any:
        """Weak references to the handles under a key. Copy them before changing any handle."""
        self._catch_up()
        notices = self._by_key.get(key)
        return () if notices is None else notices.values()

    def latest_filed(self, key: Any) -> list[Any]:
        """The last few handles under a key. Those that are not running are always filed."""
        notices = self._by_key.get(key)
        if notices is None:
            return []
        found = [notice() for notice in islice(reversed(notices.values()), _FEW)]
        return [each for each in found if each is not None]

    def running(self) -> list[Any]:
        return [each for each in self._running if each is not None]

    def resting(self) -> list[Any]:
        """The roots that are kept or unplayed."""
        found = []
        for notice in list(self._by_id.values()):
            playback: Playback | None = notice()
            if playback is not None and playback._seat < 0 and playback._is_root():
                found.append(playback)
        return found
