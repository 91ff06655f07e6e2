"""A widget's opacity, which Qt has only for windows and through a graphics effect."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any

from tweenery.hosts._qt_binding import Binding, Companion


class Opacity(Companion):
    """An effect slows painting and greys text, so ours is there only while it is needed."""

    def __init__(self, widget: Any) -> None:
        super().__init__(widget)
        # It shows at the product of the two. The veil belongs to a `rearrange`.
        self._level = self.veil = 1.0
        self.veiler: object = None
        self._effect: Any = None
        self._is_listening = False

    def _effect_of(self, widget: Any) -> Any:
        """The effect that has its opacity, ours or the program's, or None."""
        if self._effect is not None and not self.qt.is_deleted(self._effect):
            return self._effect
        self._effect, effect = None, self.api.graphicsEffect(widget)
        is_usable = isinstance(effect, self.qt.widgets.QGraphicsOpacityEffect)
        return effect if is_usable and effect.isEnabled() else None

    def read(self, widget: Any) -> float:
        effect = self._effect_of(widget)
        # A child that has become a window still has our effect.
        if self.veil == 1 and (self._effect is not None or not widget.isWindow()):
            self._level = 1.0 if effect is None else effect.opacity()
        elif self.veil == 1 and abs(widget.windowOpacity() - self._level) > 1 / 255:
            self._level = widget.windowOpacity()
        return self._level

    def write(self, widget: Any, level: float) -> None:
        self._level = level
        shown, effect = level * self.veil, self._effect_of(widget)
        if widget.isWindow():
            widget.setWindowOpacity(shown)
            if self._effect is not None:
                self._uninstall(widget)
            if not self._is_listening:  # A new widget is a window until it is given a parent.
                self._is_listening = True
                widget.installEventFilter(self._listener)
        elif shown < 1:
            (effect or self._install(widget)).setOpacity(shown)
        elif self._effect is not None:
            self._uninstall(widget)
        elif effect is not None:
            effect.setOpacity(1.0)

    def draw_veil(self, widget: Any, veil: float) -> None:
        level, self.veil = self.read(widget), veil
        self.write(widget, level)

    @cached_property
    def _listener(self) -> Any:
        return self.qt.listener("ParentChange", self._adopted)

    def _adopted(self, widget: Any) -> None:
        if widget.isWindow():
            return
        widget.removeEventFilter(self._listener)
        self._is_listening = False
        # It would be faded again as a window, and only a window takes an opacity.
        flags = widget.windowFlags()
        widget.overrideWindowFlags(flags | self.qt.core.Qt.WindowType.Window)
        widget.setWindowOpacity(1.0)
        widget.overrideWindowFlags(flags)
        self.write(widget, self._level)

    def _install(self, widget: Any) -> Any:
        theirs = self.api.graphicsEffect(widget)
        if theirs is None:
            self._effect = self.qt.widgets.QGraphicsOpacityEffect(widget)
        else:
            self._effect = _layered_effect(self.qt)(theirs, widget)
        self.api.setGraphicsEffect(widget, self._effect)
        return self._effect

    def _uninstall(self, widget: Any) -> None:
        theirs, self._effect = getattr(self._effect, "inner", None), None
        if theirs is not None:
            shelter = self.api()  # Ours is deleted first, with all that it holds.
            shelter.setGraphicsEffect(theirs)
        self.api.setGraphicsEffect(widget, theirs)


def own_effect(qt: Binding, widget: Any) -> Any:
    """The program's effect, also while a stand-in fades it."""
    effect = qt.widgets.QWidget.graphicsEffect(widget)
    return effect.inner if type(effect) is _layered_effect(qt) else effect


@cache
def _layered_effect(qt: Binding) -> Any:
    core, widgets = qt.core, qt.widgets

    class LayeredEffect(widgets.QGraphicsEffect):  # type: ignore[name-defined, misc]
        """Fades what the program's own effect draws.

        A widget has room for one effect, and deletes the one that it loses. So that one is first
        moved to an item of a private scene, where it is applied to a picture of the widget.
        """

        def __init__(self, inner: Any, widget: Any) -> None:
            super().__init__(widget)
            self.inner = inner
            self._opacity = 1.0
            self._scene = widgets.QGraphicsScene(self)
            self._item = widgets.QGraphicsPixmapItem()
            self._scene.addItem(self._item)
            self._item.setGraphicsEffect(inner)
            for name in ("enabled", "blurRadius", "color", "offset", "strength"):
                if hasattr(inner, f"{name}Changed"):
                    getattr(inner, f"{name}Changed").connect(self._redraw)

        def _redraw(self, *_: object) -> None:
            self.updateBoundingRect()
            self.update()

        def __getattr__(self, name: str) -> Any:
            """So that `widget.graphicsEffect().setBlurRadius(8)` goes on working."""
            return getattr(self.__dict__.get("inner"), name)

        def opacity(self) -> float:
            return self._opacity

        def setOpacity(self, opacity: float) -> None:
            self._opacity = opacity
            self.update()

        def boundingRectFor(self, rect: Any) -> Any:
            return self.inner.boundingRectFor(rect) if self.inner.isEnabled() else rect

        def draw(self, painter: Any) -> None:
            logical = core.Qt.CoordinateSystem.LogicalCoordinates
            source = self.sourcePixmap(logical, mode=self.PixmapPadMode.NoPad)
            picture = source[0] if type(source) is tuple else source  # PyQt adds the offset.
            self._item.setPixmap(picture)
            area, scale = self.boundingRect().toAlignedRect(), picture.devicePixelRatio()
            layer = qt.gui.QPixmap(area.size() * scale)
            layer.setDevicePixelRatio(scale)
            layer.fill(core.Qt.GlobalColor.transparent)
            brush = qt.gui.QPainter(layer)
            self._scene.render(brush, core.QRectF(area.translated(-area.topLeft())), area.toRectF())
            brush.end()
            painter.save()
            painter.setOpacity(self._opacity)
            painter.drawPixmap(area.topLeft(), layer)
            painter.restore()

    return LayeredEffect
