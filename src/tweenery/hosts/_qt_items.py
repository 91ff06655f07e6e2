"""The items of scenes, lists, tables and trees, which are no QObjects.

Python is not always told when an item that Qt itself made is deleted. Touching it would crash, and
its stale wrapper is handed out for the next item at that address. So such an item is touched only
while its holder vouches for it, through a pointer that Qt itself clears. Even at the first meeting
it is not asked for its holder: the holders are asked for it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import ref

from tweenery._access.links import Destroyed
from tweenery.hosts._glue import Check
from tweenery.hosts._qt_binding import Binding, is_qts
from tweenery.hosts._qt_holders import Anchor, Holders, Lists, Models, Scenes, Tables, Trees
from tweenery.hosts._qt_repainting import repainter
from tweenery.registry import Field, register_target

_LAID_OUT = Field(refuse="its layout places it, and would undo the change; animate a widget")


class Life:
    """The time for which a wrapper is known to stand for one item. Once over, it stays over."""

    def __init__(self, holders: Holders, item: Any, holder: Any) -> None:
        self.holders = holders
        self.qt = holders.qt
        self.holder: Callable[[], Any] = lambda: None
        self.vouch: Anchor | None = None
        self.is_over = holder is None and not self.qt.python_owns(item)
        if holder is not None:
            self._tie(holder, item)

    def _tie(self, holder: Any, item: Any) -> None:
        self.holder, self.vouch = ref(holder), self.holders.anchor_for(holder, item)

    def has_ended(self, item: Any) -> bool:
        qt = self.qt
        if self.is_over or qt.is_deleted(item):
            return True
        if self.vouch is not None:
            holder = self.holder()
            if holder is not None and not qt.is_deleted(holder) and self.vouch(holder, item):
                return False
            self.vouch = None
            self.is_over = not qt.python_owns(item)
        elif not qt.python_owns(item):  # It was Python's, and has been put somewhere.
            holder = self.holders.search(item, self.holder())
            self.is_over = holder is None
            if holder is not None:
                self._tie(holder, item)
        return self.is_over


class Items:
    """The lives of the items that Qt made, of one class."""

    def __init__(self, holders: Holders) -> None:
        self.holders = holders
        self.qt = holders.qt
        # By id, because items compare by their text and so have no hash.
        self._lives: dict[int, tuple[ref[Any], Life]] = {}

    def _life_of(self, item: Any) -> Life | None:
        """Its present life, which may be a new one. None if the binding looks after it."""
        qt = self.qt
        if qt.is_deleted(item) or qt.python_made(item) or isinstance(item, qt.core.QObject):
            return None
        _, life = self._lives.get(id(item), (None, None))
        if life is not None and not life.has_ended(item):
            return life
        if qt.python_owns(item):  # Then Qt has not deleted it.
            holder = getattr(item, self.holders.getter)()
        else:
            holder = self.holders.search(item, life and life.holder())
            if holder is None and life is not None:
                return life
        life = Life(self.holders, item, holder)
        self._lives[id(item)] = ref(item, partial(self._lives.pop, id(item))), life
        return life

    def lifeline(self, item: Any) -> Check:
        life = self._life_of(item)
        if life is None:
            return self.qt.is_deleted
        held = [item]  # Or an endless tween would end with a wrapper that nobody has kept.

        def has_ended(item: Any) -> bool:
            nonlocal held
            ended = life.has_ended(item)
            if life.vouch is not None:
                held = [item]
            elif held:  # Left to the garbage collector, so that it outlasts this frame's write.
                held.append(held)
                held = []
            return ended

        return has_ended

    def prelude(self, item: Any, name: Any) -> Callable[[Any], Any] | None:
        return self._checked if is_qts(type(item)) else repainter(self.qt, item, name)

    def _checked(self, item: Any) -> Any:
        life = self._life_of(item)
        if life is not None and life.is_over:
            raise Destroyed(
                f"this {type(item).__name__} has been destroyed, or is in no {self.holders.name};"
                " an item that Qt made can be animated only while it is in one"
            )
        return item


_HOLDERS = {
    "QtWidgets.QGraphicsItem": Scenes,
    "QtWidgets.QListWidgetItem": Lists,
    "QtWidgets.QTableWidgetItem": Tables,
    "QtWidgets.QTreeWidgetItem": Trees,
    "QtGui.QStandardItem": Models,
}


def register_items(qt: Binding) -> None:
    for name, holders in _HOLDERS.items():
        items = Items(holders(qt))
        register_target(
            f"{qt.package}.{name}",
            destroyed=qt.is_deleted,
            lifeline=items.lifeline,
            prelude=items.prelude,
        )
    for name in ("QSpacerItem", "QWidgetItem"):  # A layout deletes these as silently.
        register_target(f"{qt.package}.QtWidgets.{name}", find_field=lambda item, name: _LAID_OUT)
