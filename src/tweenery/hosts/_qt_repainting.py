"""Has a widget or an item that paints itself repainted when the program's own values move."""

from collections.abc import Callable
from typing import Any

from tweenery.hosts._qt_binding import Binding, is_own, qt_base

_PAINTERS = ("paintEvent", "paintGL", "paint", "drawBackground", "drawForeground")


def repainter(qt: Binding, subject: Any, name: Any) -> Callable[[Any], Any] | None:
    """What to do before a write to the name. Qt paints later, so it sees the new value."""
    if not isinstance(name, str) or not any([is_own(subject, each) for each in _PAINTERS]):
        return None
    if hasattr(qt_base(subject), name) and not is_own(subject, name):
        return None
    widgets = qt.widgets
    if isinstance(getattr(subject, "__dict__", {}).get(name), widgets.QWidget):
        return None  # A child looks after itself.
    if isinstance(subject, widgets.QGraphicsItem):
        return _reshape
    update = widgets.QWidget.update

    def repaint(widget: Any) -> Any:
        update(widget)
        return widget

    def repaint_viewport(area: Any) -> Any:
        widgets.QAbstractScrollArea.viewport(area).update()
        if isinstance(area, widgets.QGraphicsView):
            area.resetCachedContent()
        return area

    return repaint_viewport if isinstance(subject, widgets.QAbstractScrollArea) else repaint


def _reshape(item: Any) -> Any:
    """Its bounds may follow the value, and a scene that is not told so first can crash."""
    item.prepareGeometryChange()
    item.update()
    return item
