"""PySide6 and PyQt6: their objects and their loop.

Classes go by name, because QtGui and QtWidgets may be imported later, or never.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import lanes_of
from tweenery.hosts._qt_binding import binding, is_own
from tweenery.hosts._qt_items import register_items
from tweenery.hosts._qt_paints import register_paints
from tweenery.hosts._qt_properties import typed_field
from tweenery.hosts._qt_repainting import repainter
from tweenery.hosts._qt_values import register_qt_values
from tweenery.hosts._qt_widgets import NAMES, widget_field
from tweenery.hosts._timer import Cancel, milliseconds
from tweenery.registry import register_target


def _follow_motion_setting(core: Any, app: Any, attachment: Attachment) -> None:
    style: Any = app.styleHints() if hasattr(app, "styleHints") else None
    hints = style.accessibility() if hasattr(style, "accessibility") else None

    def follow(preference: Any) -> None:
        attachment.reduce_motion(preference.name == "ReducedMotion")

    if hints is not None and hasattr(hints, "motionPreference"):  # An older Qt has none.
        follow(hints.motionPreference())
        _listen(core, hints.motionPreferenceChanged, follow, attachment)
        attachment.on_detach(lambda: style)  # PySide drops the hints with their parent's wrapper.


def _listen(core: Any, signal: Any, slot: Callable[..., None], attachment: Attachment) -> None:
    """The slot is held in a list, since PyQt does not let go of one that is disconnected."""
    slots = [slot]
    connection = signal.connect(lambda *arguments: slots and slots[0](*arguments))
    attachment.on_detach(slots.clear)
    attachment.on_detach(lambda: core.QObject.disconnect(connection))


def _connect(core: Any, is_deleted: Any, host: Any, attachment: Attachment) -> None:
    app = core.QCoreApplication.instance()
    if app is None:
        raise RuntimeError("there is no Qt application yet; make the QApplication, then attach")
    timer = core.QTimer()
    timer.setSingleShot(True)
    timer.setTimerType(core.Qt.TimerType.PreciseTimer)
    due: list[Callable[[], None]] = []
    _listen(core, timer.timeout, lambda: due.pop()(), attachment)

    def start(seconds: float, fn: Callable[[], None]) -> Cancel:
        due[:] = [fn]
        timer.start(milliseconds(seconds))
        return lambda: is_deleted(timer) or timer.stop()

    for signal in (app.aboutToQuit, host.destroyed):
        _listen(core, signal, lambda *_: attachment.detach(), attachment)
    _follow_motion_setting(core, app, attachment)
    attachment.use_timer(start)


def register(package: str) -> None:
    if f"{package}.QtCore" not in sys.modules:
        return
    qt = binding(package)
    wrapper = qt.core.QPoint.__mro__[-2]  # The base of all of Qt's classes.
    register_qt_values(package, wrapper)
    register_target(wrapper, find_field=typed_field, skip_unchanged=True)
    register_paints(qt)
    register_target(qt.core.QObject, destroyed=qt.is_deleted)
    register_target(
        f"{package}.QtWidgets.QWidget",
        find_field=lambda widget, name: widget_field(qt, widget, name) or typed_field(widget, name),
        names=lambda widget: NAMES,
        prelude=lambda widget, name: (
            None if name in NAMES and not is_own(widget, name) else repainter(qt, widget, name)
        ),
    )
    register_target(f"{package}.QtWidgets.QGraphicsItem", fields=lanes_of("pos", "x y"))
    register_items(qt)
    register_loop(qt.core.QObject, partial(_connect, qt.core, qt.is_deleted))
