"""The calls that animate a change of layout. A host's part loads when it is first needed."""

from __future__ import annotations

from contextlib import AbstractContextManager
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Unpack, get_args

from tweenery._checks import one_of
from tweenery._errors import brief
from tweenery._tween.tween import ValueTween
from tweenery.registry._targets import lineage, referent

if TYPE_CHECKING:
    from tweenery._kernel.typed_options import ValueOptions

Transition = Literal["slide", "slide_vertical", "fade"]


def rearrange(
    container: Any, duration: float | None = None, **options: Unpack[ValueOptions]
) -> AbstractContextManager[ValueTween]:
    """Whatever the `with` block moves inside a container glides there. For Qt and Kivy.

    What the block adds or shows fades in, and what it removes or hides fades out. The changes
    themselves take effect at once. `as` gives the handle, which starts when the block ends.

    Args:
        container: A widget, or a Qt layout.
    """
    from tweenery.hosts._rearrange import Driver, gliding

    container = referent(container)
    given: dict[str, Any] = dict(options)
    classes = lineage(type(container))
    if "kivy.uix.widget.Widget" in classes:
        from tweenery.hosts import _kivy_rearrange

        return gliding(partial(_kivy_rearrange.note_places, container), duration, given)
    if {"PySide6.QtCore.QObject", "PyQt6.QtCore.QObject"}.isdisjoint(classes):
        raise TypeError(f"rearrange() takes a widget of Qt or Kivy, not {brief(container)}")
    from tweenery.hosts import _qt_rearrange

    # A widget that is deleted later is seen off in the same way, but the listeners hear only once.
    silent = {name: each for name, each in given.items() if not name.startswith("on_")}
    again = partial(Driver, duration, silent)
    note_places = partial(_qt_rearrange.note_places, _qt_rearrange.container_of(container), again)
    return gliding(note_places, duration, given)


def show_page(
    stack: Any,
    page: Any,
    duration: float | None = None,
    *,
    transition: Transition = "slide",
    **options: Unpack[ValueOptions],
) -> ValueTween:
    """Makes a page of a `QStackedWidget` or a `QTabWidget` current, and slides or fades to it.

    Args:
        page: The page, or its index.
        transition: A slide goes forward to a later page, and back to an earlier one.
    """
    from tweenery.hosts._qt_pages import page_of, turn
    from tweenery.hosts._rearrange import Driver, Move

    one_of("transition", transition, get_args(Transition))
    page = page_of(stack, page)
    driver = Driver(duration, dict(options))
    moves: list[Move] = []
    try:
        moves = turn(stack, page, transition)
    finally:
        driver.start(moves)
    return driver.tween
