"""Holds a widget at an offset from wherever its layout, or the program, puts it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tweenery.hosts._qt_binding import Companion

Rect = tuple[int, int, int, int]
STILL = (0, 0, 0, 0)

# The widgets that are away from home, by id.
DISPLACED: dict[int, Offset] = {}


class Offset(Companion):
    """A widget's geometry is its home, plus its `nudge`, plus its glide to a new place."""

    def __init__(self, widget: Any) -> None:
        super().__init__(widget)
        self.nudge = (0, 0)
        self.glide: Rect = STILL
        # Whose glide it is.
        self.glider: object = None
        self.home: Rect = self._geometry(widget)
        # Whether something else has moved it since its parent's last layout.
        self.was_moved = False
        self._left_at = self.home
        self._is_placing = False
        self._watch: LayoutWatch | None = None
        self._listener = self.qt.listener("Move Resize", self._hear)

    def _geometry(self, widget: Any) -> Rect:
        rect: Rect = self.api.geometry(widget).getRect()
        return rect

    def find_home(self, widget: Any) -> Rect:
        """Gives its home, which is wherever anything else last put it."""
        now, left, home = self._geometry(widget), self._left_at, self.home
        if now != left:
            # A window manager reports each of our moves late, which would look like a new home.
            is_moved = now[:2] != left[:2] and not (any(self.nudge) and widget.isWindow())
            x, y = now[:2] if is_moved else home[:2]
            width, height = home[2:] if now[2:] == left[2:] else now[2:]
            self.home, self._left_at = (x, y, width, height), now
            self.was_moved |= is_moved
        return self.home

    def distance(self, widget: Any) -> tuple[int, int]:
        home = self.find_home(widget)
        return self._left_at[0] - home[0], self._left_at[1] - home[1]

    def shift(self, widget: Any, nudge: tuple[int, int], glide: Rect) -> None:
        self.find_home(widget)
        self.nudge, self.glide = nudge, glide
        self._place(widget)
        is_away, key = any(nudge) or any(glide), id(widget)
        if is_away and key not in DISPLACED:
            DISPLACED[key] = self
            widget.installEventFilter(self._listener)
            if not widget.isWindow():
                self._watch = LayoutWatch.of(self.api.parentWidget(widget))
                self._watch.add(self)
        elif not is_away and key in DISPLACED:
            widget.removeEventFilter(self._listener)
            self._come_home(key)

    def at_home(self, widget: Any, write: Callable[[Any, Any], object], value: Any) -> None:
        """Makes a write that places its home."""
        nudge, glide = self.nudge, self.glide
        self.shift(widget, (0, 0), STILL)
        write(widget, value)
        self.shift(widget, nudge, glide)

    def adopt_position(self, widget: Any) -> None:
        """Where it is being held has become its home."""
        self.home = self._left_at[:2] + self.home[2:]
        self.was_moved = True
        self._place(widget)

    def _place(self, widget: Any) -> None:
        (x, y, width, height), (right, down), glide = self.home, self.nudge, self.glide
        size = max(width + glide[2], 0), max(height + glide[3], 0)
        was_placing, self._is_placing = self._is_placing, True
        try:
            self.api.setGeometry(widget, x + right + glide[0], y + down + glide[1], *size)
        finally:
            self._is_placing = was_placing
        self._left_at = self._geometry(widget)

    def _hear(self, widget: Any) -> None:
        if not self._is_placing and not widget.isWindow():
            self.find_home(widget)
            self._place(widget)

    def _come_home(self, key: int) -> None:
        DISPLACED.pop(key, None)
        watch, self._watch = self._watch, None
        if watch is not None:
            watch.remove(self)

    def _widget_gone(self, key: int, _: object) -> None:
        super()._widget_gone(key, _)
        self._come_home(key)


class LayoutWatch(Companion):
    """Hears each layout of a parent of displaced widgets.

    If its layout happens to put one just where it is being held, that one gets no event.
    """

    def __init__(self, widget: Any) -> None:
        super().__init__(widget)
        self._offsets: dict[Offset, None] = {}
        self._listener = self.qt.listener("LayoutRequest Resize", self._after_layout)

    def add(self, offset: Offset) -> None:
        if not self._offsets:
            self.widget().installEventFilter(self._listener)
        self._offsets[offset] = None
        offset.was_moved = False

    def remove(self, offset: Offset) -> None:
        del self._offsets[offset]
        parent = self.widget()
        if parent is not None and not self._offsets:
            parent.removeEventFilter(self._listener)

    def _after_layout(self, parent: Any) -> None:
        unsure = []
        for offset in list(self._offsets):
            widget = offset.widget()
            if not offset.was_moved and widget is not None and widget.isVisible():
                unsure += [offset] * self.qt.is_in_layout(widget)
            offset.was_moved = False
        if unsure:
            # This asks for one more layout, which finds that all have been moved.
            self.qt.invalidate_layouts(parent).activate()
            for offset in unsure:
                if not offset.was_moved:
                    offset.adopt_position(offset.widget())


def read_nudge(widget: Any) -> tuple[int, int]:
    offset = Offset.find(widget)
    return (0, 0) if offset is None else offset.nudge


def write_nudge(widget: Any, nudge: tuple[int, int]) -> None:
    offset = Offset.of(widget)
    offset.shift(widget, nudge, offset.glide)
