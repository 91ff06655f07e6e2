"""`rearrange` for Kivy."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from tweenery.hosts._rearrange import Move

Rect = tuple[float, ...]
_STILL = (0.0, 0.0, 0.0, 0.0)
# A layout that sizes itself from its children needs a few passes, and one that never ends is cut.
_MOST_PASSES = 8

# The move that each widget is in.
_glides: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
_entrances: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


def _rect(widget: Any) -> Rect:
    return (*widget.pos, *widget.size)


def _inside(container: Any) -> Iterator[Any]:
    """Parents before their children."""
    parents = [container]
    for parent in parents:
        for child in list(parent.children):
            parents.append(child)
            yield child


def _lay_out(layout: Any) -> bool:
    """Runs a layout that is waiting for the next frame. Gives whether it was."""
    trigger, passes = getattr(layout, "_trigger_layout", None), 0
    while trigger is not None and trigger.is_triggered and passes < _MOST_PASSES:
        trigger.cancel()
        layout.do_layout()
        passes += 1
    return passes > 0


class Glide:
    """Holds a widget off its home, which is wherever anything else last put it."""

    def __init__(self, widget: Any) -> None:
        self.widget, self.holder = widget, widget.parent
        self.home = self.left_at = _rect(widget)
        self.distance: Rect = _STILL
        self.to_go = 1.0
        self.driver: Glides | None = None

    def find_home(self) -> None:
        now = _rect(self.widget)
        lanes = zip(now, self.left_at, self.home, strict=True)
        self.home = tuple([home if lane == left else lane for lane, left, home in lanes])
        self.left_at = now

    def place(self) -> None:
        """Its parent must not hear of this, or it would put it home again before it is drawn."""
        widget = self.widget
        _lay_out(widget.parent)
        self.find_home()
        lanes = zip(self.home, self.distance, strict=True)
        x, y, width, height = [home + distance * self.to_go for home, distance in lanes]
        widget.size, widget.pos = (max(width, 0), max(height, 0)), (x, y)
        self.left_at = _rect(widget)
        if hasattr(widget.parent, "_trigger_layout"):
            widget.parent._trigger_layout.cancel()


class Glides:
    """Those of one change. Layouts run after the engine's frame, so they are placed again then."""

    def __init__(self) -> None:
        self._glides: list[tuple[Glide, list[tuple[str, int]]]] = []
        self._again = sys.modules["kivy.clock"].Clock.create_trigger(self._place, -1)

    def add(self, widget: Any, before: Rect) -> None:
        glide = _glides[widget] = _glides.get(widget) or Glide(widget)
        glide.find_home()
        # A size that no hint sets is an input of the layout.
        follows = True, True, widget.size_hint_x is not None, widget.size_hint_y is not None
        lanes = zip(before, glide.home, follows, strict=True)
        glide.distance = tuple([(old - home) * does for old, home, does in lanes])
        glide.to_go, glide.driver, glide.holder = 1.0, self, widget.parent
        glide.place()
        names = ("pos", "size")
        self._glides.append((glide, [(name, widget.fbind(name, self._again)) for name in names]))

    def _own(self) -> list[Glide]:
        return [glide for glide, _ in self._glides if glide.driver is self]

    def _place(self, dt: float = 0.0) -> None:
        for glide in self._own():
            if glide.widget.parent is not glide.holder:
                glide.to_go = 0.0
            glide.place()
        self._again.cancel()

    def display(self, left: float) -> None:
        for glide in self._own():
            glide.to_go = left
        self._place()

    def finish(self) -> None:
        self.display(0.0)
        for glide in self._own():
            del _glides[glide.widget]
            if hasattr(glide.widget.parent, "_trigger_layout"):
                glide.widget.parent._trigger_layout()
        for glide, bindings in self._glides:
            for name, uid in bindings:
                glide.widget.unbind_uid(name, uid)


class Entrance:
    """It fades the canvas, so the widget's own `opacity` stays the program's."""

    def __init__(self, widget: Any) -> None:
        self._widget = widget
        _entrances[widget] = self
        self.display(1.0)

    def display(self, left: float) -> None:
        widget = self._widget
        if _entrances.get(widget) is self:
            widget.canvas.opacity = widget.opacity * min(max(1.0 - left, 0.0), 1.0)

    def finish(self) -> None:
        self.display(0.0)
        if _entrances.get(self._widget) is self:
            del _entrances[self._widget]


class Exit:
    """Fades a picture of the widget out, beneath those that were beside it."""

    def __init__(self, widget: Any, parent: Any, rect: Rect) -> None:
        graphics = sys.modules["kivy.graphics"]
        sys.modules["kivy.lang"].Builder.sync()  # Its canvas follows it only once a frame.
        texture = widget.export_as_image().texture
        texture.flip_vertical()
        self._canvas, self._group = parent.canvas, graphics.InstructionGroup()
        self._tint = graphics.Color(1, 1, 1, 1)
        self._group.add(self._tint)
        self._group.add(graphics.Rectangle(texture=texture, pos=rect[:2], size=rect[2:]))
        drawn = self._canvas.children
        above = {id(child.canvas) for child in parent.children}
        above |= {id(self._canvas.after)} if self._canvas.has_after else set()
        first = next((n for n, each in enumerate(drawn) if id(each) in above), len(drawn))
        self._canvas.insert(first, self._group)

    def display(self, left: float) -> None:
        self._tint.a = min(max(left, 0.0), 1.0)

    def finish(self) -> None:
        if self._group in self._canvas.children:
            self._canvas.remove(self._group)


def _lay_out_all(container: Any) -> None:
    layouts = [container, *_inside(container)]
    above = container.parent
    while above is not None and above not in layouts:  # The window is its own parent.
        layouts.insert(0, above)
        above = above.parent
    for _ in range(_MOST_PASSES):
        if not any([_lay_out(layout) for layout in layouts]):
            return


def note_places(container: Any) -> Callable[[], list[Move]]:
    places = {it: (it.parent, _rect(it), it.to_window(*it.pos)) for it in _inside(container)}

    def compare() -> list[Move]:
        _lay_out_all(container)
        glides, left = Glides(), dict(places)
        moves: list[Move] = [glides]
        for widget in _inside(container):
            _lay_out(widget.parent)  # Its parent may just have been put back.
            if left.pop(widget, None) is not None:
                parent, rect, corner = places[widget]
                if widget.parent is not parent:
                    rect = (*widget.parent.to_widget(*corner), *rect[2:])
                if rect != _rect(widget):
                    glides.add(widget, rect)
            elif widget.parent is container or widget.parent in places:
                moves.append(Entrance(widget))
        for widget, (parent, rect, _) in left.items():
            if parent not in left and min(widget.size) >= 1:
                moves.append(Exit(widget, parent, rect))
        return moves

    return compare
