"""The parts of a change of layout in Qt: a glide, a fade in, and the picture of what has gone."""

from __future__ import annotations

from functools import cache
from typing import Any

from tweenery.hosts._qt_binding import Binding
from tweenery.hosts._qt_offsets import STILL, Offset, Rect
from tweenery.hosts._qt_opacity import Opacity
from tweenery.registry._values import nearest_integer


class Glide:
    """From this far off its home."""

    def __init__(self, widget: Any, distance: Rect) -> None:
        self._offset = Offset.of(widget)
        self._distance = distance
        self._offset.glider = self
        self.display(1.0)

    def display(self, left: float) -> None:
        offset = self._offset
        if offset.glider is self and (widget := offset.widget()) is not None:
            glide: Any = tuple([nearest_integer(each * left) for each in self._distance])
            offset.shift(widget, offset.nudge, glide)

    def finish(self) -> None:
        if self._offset.glider is self:
            self.display(0.0)
            self._offset.glider = None


def stop_glide(widget: Any) -> None:
    offset = Offset.find(widget)
    if offset is not None:
        offset.glider = None
        offset.shift(widget, offset.nudge, STILL)


class Entrance:
    def __init__(self, widget: Any) -> None:
        self._opacity = Opacity.of(widget)
        self._opacity.veiler = self
        self.display(1.0)

    def display(self, left: float) -> None:
        opacity = self._opacity
        if opacity.veiler is self and (widget := opacity.widget()) is not None:
            opacity.draw_veil(widget, min(max(1.0 - left, 0.0), 1.0))

    def finish(self) -> None:
        self.display(0.0)


class Exit:
    """Fades a picture out."""

    def __init__(self, qt: Binding, picture: Any) -> None:
        self._qt = qt
        self._picture = picture

    def display(self, left: float) -> None:
        if not self._qt.is_deleted(self._picture):
            self._picture.opacity = min(max(left, 0.0), 1.0)
            self._picture.update()

    def finish(self) -> None:
        discard(self._qt, self._picture)


def discard(qt: Binding, picture: Any) -> None:
    if not qt.is_deleted(picture):
        picture.hide()
        picture.setParent(None)
        picture.deleteLater()


@cache
def picture_class(qt: Binding) -> Any:
    class Picture(qt.widgets.QWidget):  # type: ignore[name-defined, misc]
        """No label, because the program's style sheets would dress that."""

        def __init__(self, parent: Any, pixmap: Any, geometry: Any) -> None:
            super().__init__(parent)
            self.pixmap, self.opacity = pixmap, 1.0
            self.setAttribute(qt.core.Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.setGeometry(geometry)
            self.setVisible(True)

        def paintEvent(self, event: Any) -> None:
            painter = qt.gui.QPainter(self)
            painter.setOpacity(self.opacity)
            painter.drawPixmap(0, 0, self.pixmap)
            painter.end()

    return Picture


def photograph(qt: Binding, widget: Any, rect: Any) -> Any:
    """What shows in a part of the widget, with whatever is behind it."""
    api = qt.widgets.QWidget
    window = api.window(widget)
    corner = api.mapTo(widget, window, rect.topLeft())
    return window.grab(qt.core.QRect(corner, rect.size()))


def portrait(qt: Binding, widget: Any) -> Any:
    """A widget that is showing, without a background that it does not paint itself."""
    api, scale = qt.widgets.QWidget, widget.devicePixelRatioF()
    pixmap = qt.gui.QPixmap(api.size(widget) * scale)
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(qt.core.Qt.GlobalColor.transparent)
    api.render(widget, pixmap, qt.core.QPoint(), qt.gui.QRegion(), api.RenderFlag.DrawChildren)
    return pixmap
