"""Slides or fades from one page of a stack to another.

The new page is current at once. What leaves is a picture.
"""

from __future__ import annotations

from typing import Any

from tweenery._errors import brief
from tweenery.hosts._qt_binding import Binding, Companion, binding_of, qt_base
from tweenery.hosts._qt_moves import (
    Exit,
    Glide,
    discard,
    photograph,
    picture_class,
    portrait,
    stop_glide,
)
from tweenery.hosts._qt_offsets import DISPLACED
from tweenery.hosts._rearrange import Move


class Strip(Companion):
    """The pictures of the pages that are sliding out of a stack, by the id of each page."""

    def __init__(self, stack: Any) -> None:
        super().__init__(stack)
        self.pictures: dict[int, Any] = {}
        self.slider: object = None

    def clear(self) -> None:
        while self.pictures:
            discard(self.qt, self.pictures.popitem()[1])


class Slide:
    """Moves a strip's pictures by a step, in time with the page that comes in."""

    def __init__(self, strip: Strip, step: Any) -> None:
        self._strip, self._step = strip, step
        self._ends = [(picture, picture.pos() - step) for picture in strip.pictures.values()]
        strip.slider = self

    def display(self, left: float) -> None:
        if self._strip.slider is self and self._strip.widget() is not None:
            for picture, end in self._ends:
                picture.move(end + self._step * left)

    def finish(self) -> None:
        if self._strip.slider is self:
            self._strip.slider = None
            self._strip.clear()


def page_of(stack: Any, page: Any) -> Any:
    widgets = None if qt_base(stack) is None else binding_of(stack).widgets
    if widgets is None or not isinstance(stack, (widgets.QStackedWidget, widgets.QTabWidget)):
        raise TypeError(f"show_page() takes a QStackedWidget or a QTabWidget, not {brief(stack)}")
    if binding_of(stack).is_deleted(stack):
        raise ReferenceError(f"this {type(stack).__name__} has been destroyed")
    if isinstance(page, widgets.QWidget):
        if stack.indexOf(page) < 0:
            raise ValueError(f"this {type(page).__name__} is not a page of it; add it first")
        return page
    if type(page) is not int:
        raise TypeError(f"a page is a widget or its index, not {brief(page)}")
    if not 0 <= page < stack.count():
        raise IndexError(f"there is no page {page}; it has {stack.count()}, counted from 0")
    return stack.widget(page)


def turn(stack: Any, page: Any, transition: str) -> list[Move]:
    qt, old = binding_of(stack), stack.currentWidget()
    if page is old or not old.isVisible():
        stack.setCurrentWidget(page)
        return []
    frame = old.parentWidget()  # A tab widget has a stack inside.
    if transition == "fade":
        return _fade(qt, stack, frame, page)
    return _slide(qt, stack, frame, page, is_vertical=transition == "slide_vertical")


def _switch(stack: Any, frame: Any, page: Any) -> None:
    stop_glide(stack.currentWidget())
    stack.setCurrentWidget(page)
    frame.layout().activate()


def _pictures_in(qt: Binding, frame: Any) -> list[Any]:
    return [child for child in frame.children() if type(child) is picture_class(qt)]


def _fade(qt: Binding, stack: Any, frame: Any, page: Any) -> list[Move]:
    pixmap = photograph(qt, frame, frame.rect())
    strip = Strip.of(frame)
    strip.slider = None
    strip.clear()
    for picture in _pictures_in(qt, frame):  # They are in the photograph.
        picture.hide()
    _switch(stack, frame, page)
    return [Exit(qt, picture_class(qt)(frame, pixmap, frame.rect()))]


def _slide(qt: Binding, stack: Any, frame: Any, page: Any, is_vertical: bool) -> list[Move]:
    api, strip, old = qt.widgets.QWidget, Strip.of(frame), stack.currentWidget()
    fading = [each for each in _pictures_in(qt, frame) if each not in strip.pictures.values()]
    strip.pictures[id(old)] = picture_class(qt)(frame, portrait(qt, old), api.geometry(old))
    is_forward = stack.indexOf(page) > stack.currentIndex()
    _switch(stack, frame, page)
    home = api.geometry(page)
    if id(page) in DISPLACED:
        home.translate(-qt.core.QPoint(*DISPLACED[id(page)].nudge))
    if id(page) in strip.pictures:  # It has yet to leave, and turns round.
        leaving = strip.pictures.pop(id(page))
        step = leaving.pos() - home.topLeft()
        discard(qt, leaving)
    else:
        sign = 1 if is_forward != (frame.isRightToLeft() and not is_vertical) else -1
        ahead = qt.core.QPoint(*((0, home.height()) if is_vertical else (home.width(), 0))) * sign
        places = [picture.pos() for picture in strip.pictures.values()]
        last = max(places, key=lambda place: qt.core.QPoint.dotProduct(place, ahead))
        step = last + ahead - home.topLeft()
    for picture in fading:
        picture.raise_()
    return [Glide(page, (step.x(), step.y(), 0, 0)), Slide(strip, step)]
