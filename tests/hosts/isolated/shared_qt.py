"""What the Qt cases share. QT_BINDING chooses the binding."""

import importlib
import os

import pytest

import tweenery as tw

BINDING = os.environ.get("QT_BINDING", "PySide6")
core, gui, widgets = (
    importlib.import_module(f"{BINDING}.{name}") for name in ("QtCore", "QtGui", "QtWidgets")
)
Property = getattr(core, "Property", None) or core.pyqtProperty
app = widgets.QApplication([])


@pytest.fixture(autouse=True)
def no_warning_from_qt():
    warnings = []
    core.qInstallMessageHandler(lambda kind, context, text: warnings.append(text))
    yield
    core.qInstallMessageHandler(None)
    assert [text for text in warnings if "plugin does not support" not in text] == []


def flush_deletions():
    app.sendPostedEvents(None, core.QEvent.Type.DeferredDelete)


def delete(target):
    target.deleteLater()
    flush_deletions()


def settle():
    for _ in range(4):  # One pass for each level of layout.
        app.processEvents()


def play(seconds):
    tw.update(seconds)
    settle()


def picture(widget):
    settle()
    return widget.grab().toImage()


def pixel(widget, x, y):
    return picture(widget).pixelColor(x, y).getRgb()[:3]


def block(color, height=30):
    label = widgets.QLabel()
    label.setStyleSheet(f"background: {color}")
    label.setFixedHeight(height)
    return label


def column(*children, stretch=True):
    """A white window of 200 by 300, with its children edge to edge from the top."""
    window = widgets.QWidget(objectName="window")
    window.setStyleSheet("#window { background: white }")
    layout = widgets.QVBoxLayout(window)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for child in children:
        layout.addWidget(child)
    if stretch:
        layout.addStretch()
    window.setGeometry(100, 100, 200, 300)  # Not under the pointer.
    window.show()
    settle()
    return window
