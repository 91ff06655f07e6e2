"""`rearrange` for Qt."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakSet

from tweenery._errors import brief
from tweenery.hosts._qt_binding import Binding, Companion, binding_of
from tweenery.hosts._qt_moves import Entrance, Exit, Glide, photograph, picture_class, portrait
from tweenery.hosts._qt_offsets import DISPLACED, STILL, Rect
from tweenery.hosts._rearrange import Driver, Move

# A request for a layout climbs one level in each pass.
_DEEPEST = 32


class Place(NamedTuple):
    widget: Any
    parent: Any
    # In its parent, without its nudge, and its corner as it shows in the container.
    rect: Rect
    corner: Any


class Arrangement:
    """Where everything in a container shows."""

    def __init__(self, qt: Binding, container: Any) -> None:
        self.qt = qt
        self.api = qt.widgets.QWidget
        self.container = container
        self.places = {id(each): self._place_of(each) for each in self._showing()}
        # Of those that are known to be going, by id. Others are cut out of the photograph.
        self.portraits: dict[int, Any] = {}
        self._area = self.api.visibleRegion(container).boundingRect()
        self._photo = None if self._area.isEmpty() else photograph(qt, container, self._area)

    def _children(self, parent: Any) -> list[Any]:
        api, pictures = self.api, picture_class(self.qt)
        return [
            child
            for child in self.qt.core.QObject.children(parent)
            if isinstance(child, api) and not child.isWindow() and type(child) is not pictures
        ]

    def _showing(self) -> Iterator[Any]:
        """Parents before their children."""
        parents = [self.container]
        for parent in parents:
            for child in self._children(parent):
                if child.isVisible():
                    parents.append(child)
                    yield child

    def _place_of(self, widget: Any) -> Place:
        x, y, width, height = self.api.geometry(widget).getRect()
        right, down = DISPLACED[id(widget)].nudge if id(widget) in DISPLACED else (0, 0)
        corner = self.api.mapTo(widget, self.container, self.qt.core.QPoint())
        return Place(widget, widget.parentWidget(), (x - right, y - down, width, height), corner)

    def compare(self) -> list[Move]:
        """Has everything show as it did, and gives the moves to how it is now."""
        if self.qt.is_deleted(self.container) or self._photo is None:
            return []
        self._lay_out()
        moves: list[Move] = []
        left = dict(self.places)
        for widget in self._showing():
            before, parent = left.pop(id(widget), None), widget.parentWidget()
            if before is not None:
                moves += self._glide(before, self._place_of(widget))
            elif parent is self.container or id(parent) in self.places:
                moves.append(Entrance(widget))
        for place in left.values():
            if id(place.parent) not in left and not self.qt.is_deleted(place.parent):
                moves += self._exit(place)
        return moves

    def _lay_out(self) -> None:
        """Does at once what Qt leaves to its loop: shows what was added, and runs the layouts."""
        core = self.qt.core
        on_purpose = core.Qt.WidgetAttribute.WA_WState_ExplicitShowHide
        parents = [self.container]
        for parent in parents:
            for child in self._children(parent):
                is_waiting = child.isHidden() and not child.testAttribute(on_purpose)
                if is_waiting and self.qt.is_in_layout(child):
                    self.api.setVisible(child, True)
                if child.isVisible():
                    parents.append(child)
        for _ in range(_DEEPEST):
            core.QCoreApplication.sendPostedEvents(None, core.QEvent.Type.LayoutRequest)

    def _glide(self, before: Place, now: Place) -> list[Move]:
        """What is on its way to the same place is left to go on."""
        old = before.rect
        if before.parent is not now.parent:
            step = before.corner - now.corner
            old = (now.rect[0] + step.x(), now.rect[1] + step.y(), *old[2:])
        if old == now.rect:
            return []
        glide = DISPLACED[id(now.widget)].glide if id(now.widget) in DISPLACED else STILL
        distance: Any = tuple([a - b + c for a, b, c in zip(old, now.rect, glide, strict=True)])
        return [Glide(now.widget, distance)]

    def _exit(self, place: Place) -> list[Move]:
        core, photo = self.qt.core, self._photo
        whole = core.QRect(place.corner, core.QSize(*place.rect[2:]))
        seen = whole.intersected(self._area)
        if seen.isEmpty() or photo is None:
            return []
        pixmap = self.portraits.get(id(place.widget))
        if pixmap is not None:
            seen = whole
        part, scale = seen.translated(-self._area.topLeft()), photo.devicePixelRatio()
        pixmap = pixmap or photo.copy(core.QRect(part.topLeft() * scale, part.size() * scale))
        geometry = seen.translated(core.QPoint(*place.rect[:2]) - place.corner)
        picture = picture_class(self.qt)(place.parent, pixmap, geometry)
        picture.lower()
        return [Exit(self.qt, picture)]


class Deletions(Companion):
    """`deleteLater` takes effect after the block, so that is a second change, played like it."""

    def __init__(self, container: Any) -> None:
        super().__init__(container)
        # How to play a change, for each `rearrange` that is under way.
        self.players: list[Callable[[], Driver]] = []
        self._watched: WeakSet[Any] = WeakSet()
        self._listener = self.qt.listener("DeferredDelete", self._before)
        self._postbox = self.qt.listener("User", self._after)
        self._postbox.installEventFilter(self._postbox)
        self._pending: tuple[Arrangement, Callable[[], Driver]] | None = None

    def watch(self, arrangement: Arrangement, play: Callable[[], Driver]) -> None:
        self.players.append(play)
        for place in arrangement.places.values():
            if not self.qt.is_deleted(place.widget) and place.widget.isVisible():
                place.widget.installEventFilter(self._listener)
                self._watched.add(place.widget)

    def release(self, play: Callable[[], Driver]) -> None:
        self.players.remove(play)
        while self._watched and not self.players:
            widget = self._watched.pop()
            if not self.qt.is_deleted(widget):
                widget.removeEventFilter(self._listener)

    def _before(self, doomed: Any) -> None:
        core, container = self.qt.core, self.widget()
        if self.players and self._pending is None and container is not None:
            self._pending = Arrangement(self.qt, container), self.players[-1]
            # Heard after all the deletions that are due, and before the next paint.
            core.QCoreApplication.postEvent(self._postbox, core.QEvent(core.QEvent.Type.User))
        if self._pending is not None and doomed.isVisible():
            self._pending[0].portraits[id(doomed)] = portrait(self.qt, doomed)

    def _after(self, postbox: Any) -> None:
        pending, self._pending = self._pending, None
        if pending is not None:
            arrangement, play = pending
            play().start(arrangement.compare())


class DeletionWatch(NamedTuple):
    """The move that has deletions watched for as long as the others last."""

    deletions: Deletions
    play: Callable[[], Driver]

    def display(self, left: float) -> None:
        """It shows nothing."""

    def finish(self) -> None:
        self.deletions.release(self.play)


def container_of(given: Any) -> Any:
    qt = binding_of(given)
    if not isinstance(given, (qt.widgets.QWidget, qt.widgets.QLayout)):
        raise TypeError(f"rearrange() takes a widget or a layout, not {type(given).__name__}")
    if qt.is_deleted(given):
        raise ReferenceError(f"{brief(given)} has been destroyed")
    container = given.parentWidget() if isinstance(given, qt.widgets.QLayout) else given
    if container is None:
        raise ValueError("this layout is on no widget yet; call setLayout() first")
    return container


def note_places(container: Any, play: Callable[[], Driver]) -> Callable[[], list[Move]]:
    return partial(_compare, Arrangement(binding_of(container), container), play)


def _compare(arrangement: Arrangement, play: Callable[[], Driver]) -> list[Move]:
    if arrangement.qt.is_deleted(arrangement.container):
        return []
    moves, deletions = arrangement.compare(), Deletions.of(arrangement.container)
    deletions.watch(arrangement, play)
    return [*moves, DeletionWatch(deletions, play)]
