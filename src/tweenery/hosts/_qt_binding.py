"""What differs between PySide6 and PyQt6, and how to keep notes on a widget outside it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Container
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Self
from weakref import ref

from tweenery.hosts._glue import Check, negated

PACKAGES = ("PySide6", "PyQt6")
LARGEST = 2**24 - 1
_MODULES = """
    _binding _cascade _drawn _glue _holders _items _moves _offsets _opacity _pages _paints
    _properties _rearrange _repainting _sizes _style _style_fields _themes _values _widgets
"""


def _keep_usual_methods() -> None:
    """Under `true_property`, PySide gives each module the methods that it is listed for.

    One that is not listed gets those of whichever module came before it.
    """
    listed = getattr(sys.modules.get("shibokensupport.feature"), "pyside_feature_dict", {})
    listed.update({f"tweenery.hosts._qt{name}": 0 for name in ("", *_MODULES.split())})


class Binding:
    """Its modules are looked up when needed, because a program may import them late, or never."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.core: Any = sys.modules[f"{package}.QtCore"]
        is_pyside = package == "PySide6"
        glue = sys.modules["shiboken6" if is_pyside else "PyQt6.sip"]
        self.is_deleted: Check = negated(glue.isValid) if is_pyside else glue.isdeleted
        self.set_deleted: Check = glue.invalidate if is_pyside else glue.setdeleted
        self.python_made: Check = glue.createdByPython if is_pyside else glue.ispycreated
        self.python_owns: Check = glue.ownedByPython if is_pyside else glue.ispyowned
        # Neither reads the object.
        self.address: Callable[[Any], int] = (
            (lambda it: glue.getCppPointer(it)[0]) if is_pyside else glue.unwrapinstance
        )
        if is_pyside:
            _keep_usual_methods()

    @cached_property
    def gui(self) -> Any:
        return sys.modules[f"{self.package}.QtGui"]

    @cached_property
    def widgets(self) -> Any:
        return sys.modules[f"{self.package}.QtWidgets"]

    def invalidate_layouts(self, widget: Any) -> Any:
        """Gives its layout, whose next pass places everything anew, or None."""
        layouts = self.layouts_of(widget)
        for layout in layouts:
            layout.invalidate()
        return layouts[0] if layouts else None

    def layouts_of(self, widget: Any) -> list[Any]:
        """Its layout, if that is at work, and then those inside it."""
        layout = self.widgets.QWidget.layout(widget)
        if layout is None or not layout.isEnabled():
            return []
        return [layout, *layout.findChildren(self.widgets.QLayout)]

    def is_in_layout(self, widget: Any) -> bool:
        parent = self.widgets.QWidget.parentWidget(widget)
        if parent is None or widget.isWindow():
            return False
        return any(layout.indexOf(widget) >= 0 for layout in self.layouts_of(parent))

    def is_stretched(self, widget: Any) -> bool:
        """Whether a scroll area keeps it as large as its view."""
        view = self.widgets.QWidget.parentWidget(widget)
        area = None if view is None else self.widgets.QWidget.parentWidget(view)
        areas = self.widgets.QScrollArea
        is_content = isinstance(area, areas) and areas.widget(area) is widget
        return bool(is_content and areas.widgetResizable(area))

    def listener(self, kinds: str, hear: Callable[[Any], None]) -> Any:
        """An event filter that passes `hear` each object that gets an event of these kinds."""
        types = {getattr(self.core.QEvent.Type, kind) for kind in kinds.split()}
        return self._listener_class(types, hear)

    @cached_property
    def _listener_class(self) -> Any:
        class Listener(self.core.QObject):  # type: ignore[name-defined, misc]
            # Qt may call it after the garbage collector has emptied it.
            types: Container[Any] = ()

            def __init__(self, types: Container[Any], hear: Callable[[Any], None]) -> None:
                super().__init__()
                self.types, self.hear = types, hear

            def eventFilter(self, watched: Any, event: Any) -> bool:
                if event.type() in self.types:
                    self.hear(watched)
                return False

        return Listener


binding = cache(Binding)


def is_qts(cls: type) -> bool:
    return cls.__module__.partition(".")[0] in PACKAGES


def qt_base(subject: Any) -> Any:
    """The nearest of its classes that Qt defines, or None."""
    return next(filter(is_qts, type(subject).__mro__), None)


def binding_of(subject: Any) -> Binding:
    return binding(qt_base(subject).__module__.partition(".")[0])


def is_own(subject: Any, name: str) -> bool:
    """Whether the program's class or instance defines the name."""
    holders = [subject, *(cls for cls in type(subject).__mro__ if not is_qts(cls))]
    return any([name in getattr(holder, "__dict__", ()) for holder in holders])


class Companion:
    """Notes on one widget, which last as long as it does and do not keep it alive."""

    _all: ClassVar[dict[int, Any]]

    def __init_subclass__(cls) -> None:
        cls._all = {}

    def __init__(self, widget: Any) -> None:
        self.qt = qt = binding_of(widget)
        # Methods are called on the class, since programs often hide `layout` or `width`.
        self.api: Any = qt.widgets.QWidget
        self._widget = ref(widget, partial(self._widget_gone, id(widget)))
        if not qt.python_made(widget) and not qt.python_owns(widget):
            held = [widget]  # The wrapper of a widget that Qt made could go before the widget.
            widget.destroyed.connect(lambda *_: held.clear())

    @classmethod
    def of(cls, widget: Any) -> Self:
        found: Self | None = cls._all.get(id(widget))
        if found is None:
            found = cls._all[id(widget)] = cls(widget)
        return found

    @classmethod
    def find(cls, widget: Any) -> Self | None:
        return cls._all.get(id(widget))

    def _widget_gone(self, key: int, _: object) -> None:
        del self._all[key]

    def widget(self) -> Any:
        """None once it is deleted."""
        widget = self._widget()
        return None if widget is None or self.qt.is_deleted(widget) else widget
