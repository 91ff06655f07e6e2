"""A widget's width or height, which is either held at a number or free.

Inside a layout, only its limits can hold a widget at a size. A free size reads as its pixels plus a
tiny mark, and so does `AUTO`. The mark survives every copy that the engine makes, so whatever
ends on such a value, or comes back to it, lets the widget go.
"""

from __future__ import annotations

from typing import Any, ClassVar

from tweenery.hosts._auto import AUTO
from tweenery.hosts._qt_binding import LARGEST, Companion
from tweenery.registry import Field, ValueType
from tweenery.registry._values import nearest_integer

Limits = tuple[int, int]

_MARK = 2.0**-20


class Extent(Companion):
    # "Width" or "Height", as in the names of Qt's methods.
    axis: ClassVar[str]

    def __init__(self, widget: Any) -> None:
        super().__init__(widget)
        api, axis = self.api, self.axis
        self._pixels = getattr(api, axis.lower())
        self._least, self._most = getattr(api, f"minimum{axis}"), getattr(api, f"maximum{axis}")
        self._set_least = getattr(api, f"setMinimum{axis}")
        self._set_most = getattr(type(widget), f"setMaximum{axis}")
        self._set_fixed = getattr(type(widget), f"setFixed{axis}")
        # The size that we hold it at, and the program's own limits meanwhile.
        self._held: int | None = None
        self._limits = (0, LARGEST)
        # The values that mean "free": as it was last read, and `AUTO`.
        self._found_free = self._auto = -1.0
        self._trial: tuple[object, int] = None, 0
        # A tween to `AUTO` measures it before each write.
        self._was_measured = self._is_opening = False
        self.kind = ValueType("int", 1, role="number", low=0, high=LARGEST, parse=self._parse)

    def _parse(self, given: Any) -> Any:
        if given is not AUTO:
            return given
        widget = self.widget()
        self._auto = self._natural(widget, self._own_limits(widget)) + _MARK
        self._was_measured = True
        return self._auto

    def _along(self, size: Any) -> int:
        pixels: int = size.height() if self.axis == "Height" else size.width()
        return pixels

    def _own_limits(self, widget: Any) -> Limits:
        """A size that the program has fixed, such as 0, is a state to leave and not a limit."""
        least, most = self.limits(widget)
        if least == most == self._held:
            return self._limits
        if self._held is not None:  # The program has changed one since, or both.
            least = self._limits[0] if least == self._held else least
            most = self._limits[1] if most == self._held else most
        return (0, LARGEST) if least >= most else (least, most)

    def _natural(self, widget: Any, free: Limits) -> int:
        """Its size under these limits."""
        api = self.api
        widget.ensurePolished()
        hint = max(self._along(widget.sizeHint()), self._along(widget.minimumSizeHint()))
        if self.axis == "Height" and widget.hasHeightForWidth():
            hint = widget.heightForWidth(api.width(widget))
        if hint < 0:  # It has no layout and no opinion.
            rect = api.childrenRect(widget)
            hint = 0 if rect.isNull() else self._along(rect.united(type(rect)(0, 0, 1, 1)))
        hint = max(min(hint, free[1]), free[0])
        return max(hint, self._stretched(widget, hint, free)) if widget.isVisible() else hint

    def _stretched(self, widget: Any, hint: int, free: Limits) -> int:
        """What its parent would give it, found by a trial whenever the room for it changes."""
        parent = self.api.parentWidget(widget)
        is_split = isinstance(parent, self.qt.widgets.QSplitter)
        if not (is_split or self.qt.is_in_layout(widget)):
            return min(self._pixels(parent), free[1]) if self.qt.is_stretched(widget) else 0
        spare = self._pixels(parent) - self._along(parent.sizeHint())
        if not is_split and self._gets_no_room(widget, parent, hint, spare):
            return 0
        # Those that are opening beside it will share the room.
        opening = {widget: free}
        for child in self.qt.core.QObject.children(parent):
            other = self.find(child)
            if other is not None and other._is_opening and other.is_held(child):
                opening.setdefault(child, other._limits)
        now = {each: self.limits(each) for each in opening}
        held = sum([least if least == most else hint for least, most in now.values()])
        key = hint, free, len(opening), spare + held
        if key != self._trial[0]:
            self._try(parent, opening)
            self._trial = key, self._pixels(widget)
            self._try(parent, now)
        return self._trial[1]

    def _gets_no_room(self, widget: Any, parent: Any, hint: int, spare: int) -> bool:
        """Whether it is in a row or a column that is full, or that ends in a stretch.

        That is the usual case, and a trial for each of many widgets would take too long.
        """
        layout = self.api.layout(parent)
        is_along = layout.inherits("QVBoxLayout" if self.axis == "Height" else "QHBoxLayout")
        index = layout.indexOf(widget) if is_along else -1
        if index < 0:
            return False
        if spare + self._pixels(widget) <= hint:
            return True
        axis = self.qt.core.Qt.Orientation(1 + (self.axis == "Height"))
        last, own = layout.itemAt(layout.count() - 1), layout.itemAt(index)
        is_greedy = layout.stretch(index) or axis in own.expandingDirections()
        return not is_greedy and last.isEmpty() and axis in last.expandingDirections()

    def _try(self, parent: Any, limits: dict[Any, Limits]) -> None:
        """Lays the parent out at its present size. Activating a layout would grow its window."""
        for widget, each in limits.items():
            self._limit(widget, each)
        if isinstance(parent, self.qt.widgets.QSplitter):
            parent.refresh()
        else:
            self.qt.invalidate_layouts(parent).setGeometry(self.api.contentsRect(parent))

    def _limit(self, widget: Any, limits: Limits) -> None:
        self._set_least(widget, limits[0])
        self._set_most(widget, limits[1])

    def _on_screen(self, widget: Any) -> float:
        """A widget that its layout has yet to place has a size that means nothing."""
        if widget.isVisible() or not self.qt.is_in_layout(widget):
            self._found_free = self._pixels(widget) + _MARK
        else:
            self._found_free = self._natural(widget, self.limits(widget)) + _MARK
        return self._found_free

    def is_fixed(self, widget: Any) -> bool:
        return bool(self._least(widget) == self._most(widget))

    def is_bound(self, widget: Any) -> bool:
        """Whether `resize` would be undone, or ignored."""
        parent = self.api.parentWidget(widget)
        is_split = isinstance(parent, self.qt.widgets.QSplitter)
        if is_split or self.is_fixed(widget):
            return True
        return self.qt.is_in_layout(widget) or self.qt.is_stretched(widget)

    def read(self, widget: Any) -> float:
        return self._most(widget) if self.is_fixed(widget) else self._on_screen(widget)

    def write(self, widget: Any, value: float) -> None:
        pixels = nearest_integer(value)
        self._is_opening, self._was_measured = self._was_measured, False
        if not self.is_bound(widget):
            self._resize(widget, pixels)
            return
        is_free = value in (self._found_free, self._auto)
        if is_free and not self.is_fixed(widget) and self._pixels(widget) == pixels:
            return
        self._limits, self._held = self._own_limits(widget), pixels
        if self.limits(widget) != (pixels, pixels):
            self._set_fixed(widget, pixels)
        if is_free:
            self._held = None
            self._limit(widget, self._limits)

    def _resize(self, widget: Any, pixels: int) -> None:
        api = self.api
        if self.axis == "Height":
            api.resize(widget, api.width(widget), pixels)
        else:
            api.resize(widget, pixels, api.height(widget))

    def is_held(self, widget: Any) -> bool:
        return self.limits(widget) == (self._held, self._held)

    def hold_again(self, widget: Any) -> None:
        self._set_fixed(widget, self._held)

    def limits(self, widget: Any) -> Limits:
        return self._least(widget), self._most(widget)

    def field(self, shares: Any) -> Field:
        return Field(self.read, self.write, value=self.kind, shares=shares, exact=True)

    # Its maximum, for which "no limit" is a number far off the screen.

    def read_most(self, widget: Any) -> float:
        most: int = self._most(widget)
        return self._on_screen(widget) if most == LARGEST else most

    def write_most(self, widget: Any, value: float) -> None:
        is_free = value in (self._found_free, self._auto)
        self._set_most(widget, LARGEST if is_free else nearest_integer(value))

    def parse_most(self, given: Any) -> Any:
        if given is not AUTO and not (type(given) is int and given == LARGEST):
            return given
        widget = self.widget()
        self._auto = self._natural(widget, (self._least(widget), LARGEST)) + _MARK
        return self._auto

    def maximum_field(self) -> Field:
        kind = ValueType("int", 1, role="number", low=0, high=LARGEST, parse=self.parse_most)
        return Field(self.read_most, self.write_most, value=kind)


class Width(Extent):
    axis = "Width"


class Height(Extent):
    axis = "Height"
