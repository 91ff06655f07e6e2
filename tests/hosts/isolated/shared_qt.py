"""What the Qt cases share. QT_BINDING chooses the binding."""

import gc
import importlib
import os

import pytest

import tweenery as tw
from tweenery.hosts._qt_binding import binding

BINDING = os.environ.get("QT_BINDING", "PySide6")
core, gui, widgets = (
    importlib.import_module(f"{BINDING}.{name}") for name in ("QtCore", "QtGui", "QtWidgets")
)
Property = getattr(core, "Property", None) or core.pyqtProperty
app = widgets.QApplication([])
ITEMS = (
    gui.QStandardItem,
    widgets.QGraphicsItem,
    widgets.QListWidgetItem,
    widgets.QSpacerItem,
    widgets.QTableWidgetItem,
    widgets.QTreeWidgetItem,
)


@pytest.fixture(autouse=True)
def no_warning_from_qt():
    warnings = []
    core.qInstallMessageHandler(lambda kind, context, text: warnings.append(text))
    yield
    core.qInstallMessageHandler(None)
    assert [text for text in warnings if "plugin does not support" not in text] == []


@pytest.fixture(autouse=True)
def no_stale_wrapper():
    """PySide hands out the wrapper of a deleted item for whatever next has its address."""
    gc.freeze()  # So that only this test's objects are searched.
    yield
    gc.collect()
    qt = binding(BINDING)
    for item in [each for each in gc.get_objects() if issubclass(type(each), ITEMS)]:
        if not (qt.is_deleted(item) or qt.python_made(item) or isinstance(item, core.QObject)):
            qt.set_deleted(item)
    gc.unfreeze()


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
