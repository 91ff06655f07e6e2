"""PySide6 and PyQt6: their objects and their loop.

Classes go by name, because QtGui and QtWidgets may be imported later, or never.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from tweenery._access.links import Methods
from tweenery._access.members import find_member
from tweenery.hosts._attach import Attachment, register_loop
from tweenery.hosts._common import INT32, lanes_of, text_kind
from tweenery.hosts._glue import negated
from tweenery.hosts._qt_items import Wrappers, register_items
from tweenery.hosts._qt_values import register_qt_values
from tweenery.hosts._qt_widgets import widget_field
from tweenery.hosts._timer import Cancel, milliseconds
from tweenery.registry import Field, register_target

_LARGEST = 2**24 - 1
_MARKUP = {"AutoText": "qt", "RichText": "html"}
_RANGES = {
    **dict.fromkeys(("opacity", "windowOpacity", "strength"), (0, 1)),
    **dict.fromkeys(("minimumWidth", "minimumHeight", "minimumSize"), (0, _LARGEST)),
    **dict.fromkeys(("maximumWidth", "maximumHeight", "maximumSize"), (0, _LARGEST)),
    **dict.fromkeys(("pointSize", "pointSizeF", "pixelSize"), (1, _LARGEST)),
    "widthF": (0, 2**15 - 1),
    **dict.fromkeys(("red", "green", "blue", "alpha"), (0, 255)),
    **dict.fromkeys(("redF", "greenF", "blueF", "alphaF"), (0, 1)),
}


def _typed_field(target: Any, name: Any) -> Field | None:
    """The rules that follow from a property's type in C++."""
    if not isinstance(name, str):
        return None
    if name in getattr(target, "__dict__", ()):
        return Field()  # The program's own attribute, which this one object has.
    link = find_member(target, name)
    native = isinstance(link, Methods) and not hasattr(getattr(target, link.getter), "__code__")
    meta = _meta_property(target, name)
    if link is None or (isinstance(link, Methods) and not link.settable):
        return _property_field(target, name, meta)
    if not native and meta is None:
        return None
    is_int = _is_whole(link.get(target)) if meta is None else meta.typeName() == "int"
    low, high = _RANGES.get(name, (INT32["low"], INT32["high"]) if is_int else (None, None))
    # Looking a method up on a Qt object costs as much as calling it.
    setter = getattr(type(target), link.setter, None) if isinstance(link, Methods) else None
    if name == "text" and (text_format := _ask(target, "textFormat")) is not None:
        return Field(set=setter, value=text_kind(_MARKUP.get(text_format.name, "plain")))
    return Field(set=setter, integer=is_int or None, low=low, high=high, per_class=True)


def _is_whole(value: Any) -> bool:
    """A splitter's `sizes` is a list of them, which is empty until it has widgets."""
    return all([type(each) is int for each in (value if type(value) is list else [value])])


def _meta_property(target: Any, name: str) -> Any:
    if not hasattr(target, "metaObject"):
        return None
    meta = target.metaObject()
    index = meta.indexOfProperty(name)
    return None if index < 0 else meta.property(index)


def _property_field(target: Any, name: str, meta: Any) -> Field | None:
    """For a property with no methods of its own: a dynamic one, or one declared in QML."""
    if not hasattr(target, "metaObject") or target.property(name) is None:
        return None
    if meta is not None and not meta.isWritable():
        return Field(refuse="Qt declares it read-only")
    return Field(
        lambda target: target.property(name),
        lambda target, value: target.setProperty(name, value),
        integer=(meta is not None and meta.typeName() == "int") or None,
    )


def _ask(owner: Any, name: str) -> Any:
    """None where this Qt is too old to have it. Under `true_property` it is no method."""
    answer = getattr(owner, name, None)
    return answer() if callable(answer) else answer


def _follow_motion_setting(app: Any, attachment: Attachment) -> None:
    style = _ask(app, "styleHints")
    hints = _ask(style, "accessibility")
    preference = _ask(hints, "motionPreference")

    def follow(preference: Any) -> None:
        attachment.reduce_motion(preference.name == "ReducedMotion")

    if preference is not None:
        follow(preference)
        _listen(hints.motionPreferenceChanged, follow, attachment)
        attachment.on_detach(lambda: style)  # PySide drops the hints with their parent's wrapper.


def _listen(signal: Any, slot: Callable[..., None], attachment: Attachment) -> None:
    def relay(*arguments: Any) -> None:
        if attachment.attached:
            slot(*arguments)

    signal.connect(relay)


def _connect(core: Any, is_deleted: Any, host: Any, attachment: Attachment) -> None:
    app = core.QCoreApplication.instance()
    if app is None:
        raise RuntimeError("there is no Qt application yet; make the QApplication, then attach")
    timer = core.QTimer()
    # Under `true_property` the setters are gone, and keywords crash PySide.
    timer.setProperty("singleShot", True)
    timer.setProperty("timerType", core.Qt.TimerType.PreciseTimer.value)
    due: list[Callable[[], None]] = []
    timer.timeout.connect(lambda: due.pop()())

    def start(seconds: float, fn: Callable[[], None]) -> Cancel:
        due[:] = [fn]
        timer.start(milliseconds(seconds))
        return lambda: is_deleted(timer) or timer.stop()

    for signal in (app.aboutToQuit, host.destroyed):
        _listen(signal, lambda *_: attachment.detach(), attachment)
    _follow_motion_setting(app, attachment)
    attachment.use_timer(start)


def register(package: str) -> None:
    core = sys.modules.get(f"{package}.QtCore")
    if core is None:
        return
    if package == "PySide6":
        shiboken = sys.modules["shiboken6"]
        wrappers = Wrappers(
            negated(shiboken.isValid), shiboken.createdByPython, shiboken.invalidate, None
        )
    else:
        sip = sys.modules["PyQt6.sip"]
        wrappers = Wrappers(sip.isdeleted, sip.ispycreated, sip.setdeleted, sip.transferto)
    is_deleted = wrappers.is_deleted

    wrapper = core.QPoint.__mro__[-2]  # The base of all of Qt's classes.
    register_qt_values(package, wrapper)
    register_target(wrapper, find_field=_typed_field, skip_unchanged=True)
    register_target(core.QObject, destroyed=is_deleted)
    register_target(
        f"{package}.QtWidgets.QWidget",
        find_field=lambda widget, name: (
            widget_field(package, widget, name) or _typed_field(widget, name)
        ),
        names=lambda widget: ["pos", "x", "y", "size", "width", "height", "nudge"],
    )
    register_target(f"{package}.QtWidgets.QGraphicsItem", fields=lanes_of("pos", "x y"))
    register_items(package, wrappers)
    register_loop(core.QObject, partial(_connect, core, is_deleted))
