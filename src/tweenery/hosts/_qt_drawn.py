"""The lengths and colours that a widget is drawn with, by its style sheets or else its palette."""

from __future__ import annotations

import re
from typing import Any

from tweenery.hosts._qt_binding import Binding
from tweenery.hosts._qt_cascade import LENGTH
from tweenery.hosts._qt_themes import sheet_color

# The palette's role that shows where no sheet has a say.
COLORS = {
    "background-color": None,
    "color": None,
    "border-color": None,
    "selection-color": "HighlightedText",
    "selection-background-color": "Highlight",
    "alternate-background-color": "AlternateBase",
}
_CLEAR = (0, 0, 0, 0)


def length_of(widget: Any, text: str) -> int:
    match = re.match(rf"({LENGTH})(\w*)", text)
    if match is None:
        return 0
    metrics = widget.fontMetrics()
    units: dict[str, float] = {"em": metrics.height(), "ex": metrics.xHeight(), "pt": 4 / 3}
    return round(float(match[1]) * units.get(match[2], 1))


def color_of(qt: Binding, widget: Any, text: str) -> Any:
    """A gradient counts as its first stop."""
    if text == "none":
        return _CLEAR
    if stop := re.search(r"stop\s*:\s*[\d.]+\s+(#?\w+(?:\([^()]*\))?)", text):
        text = stop[1]
    if role := re.fullmatch(r"palette\(\s*([\w-]+)\s*\)", text):
        return _role(qt, widget, role[1].title().replace("-", ""))
    return sheet_color(qt, text) if text else None


def _role(qt: Binding, widget: Any, name: str) -> Any:
    role = getattr(qt.gui.QPalette.ColorRole, name, None)
    return None if role is None else qt.widgets.QWidget.palette(widget).color(role).getRgb()


def unstyled_color(qt: Binding, widget: Any, name: str, said: dict[str, str]) -> Any:
    is_field = any(map(widget.inherits, ("QLineEdit", "QAbstractScrollArea", "QAbstractSpinBox")))
    if name in ("color", "border-color"):
        return _role(qt, widget, "Text" if is_field else widget.foregroundRole().name)
    if name != "background-color":
        return _role(qt, widget, str(COLORS[name]))
    if is_field and not widget.inherits("QScrollArea"):
        return _role(qt, widget, "Base")
    is_button = any(map(widget.inherits, ("QPushButton", "QToolButton", "QComboBox")))
    if is_button and "border-style" not in said and not widget.property("flat"):
        return _role(qt, widget, "Button")
    is_filled = widget.isWindow() or widget.autoFillBackground()
    return _role(qt, widget, widget.backgroundRole().name) if is_filled else _CLEAR
