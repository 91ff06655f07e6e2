"""The items of scenes, lists, tables and trees, which are no QObjects.

Python is not always told when an item that Qt itself made is deleted. Touching it would crash, and
its stale wrapper is handed out for the next item at that address. So such an item is touched only
while its holder vouches for it, through a pointer that Qt itself clears.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any
from weakref import ref

from tweenery._access.links import Destroyed
from tweenery.hosts._glue import Check
from tweenery.hosts._qt_binding import Binding, Companion, is_qts
from tweenery.hosts._qt_painting import repainter
from tweenery.registry import register_target

# Given the holder and the item, whether the item is still there. It never touches the item.
Anchor = Callable[[Any, Any], bool]


class Holders:
    """What is known about one class of holders."""

    name = ""
    # The method of an item that gives its holder.
    getter = ""

    def __init__(self, qt: Binding) -> None:
        self.qt = qt
        self.latest: Callable[[], Any] = lambda: None

    def candidates(self) -> Iterator[Any]:
        """All of them, the likeliest first. Qt keeps no list of scenes or models."""
        yield self.latest()
        cls = getattr(self.qt.gui if self.name == Models.name else self.qt.widgets, self.name)
        yield from [each for each in gc.get_objects() if issubclass(type(each), cls)]

    def indexed(self, holder: Any) -> Iterator[Any]:
        raise NotImplementedError

    def unindexed(self, holder: Any) -> list[Any]:
        """Its header items and its root."""
        return []

    def has(self, holder: Any, item: Any) -> bool:
        return self.has_unindexed(holder, item) or any(it is item for it in self.indexed(holder))

    def has_unindexed(self, holder: Any, item: Any) -> bool:
        return any([each is item for each in self.unindexed(holder)])

    def item_at(self, holder: Any, index: Any) -> Any:
        return holder.itemFromIndex(index)

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        core = self.qt.core
        kept = core.QPersistentModelIndex(holder.indexFromItem(item))
        if not kept.isValid():
            return self.has_unindexed
        return lambda holder, item: (
            kept.isValid() and self.item_at(holder, kept.sibling(kept.row(), kept.column())) is item
        )


class Lists(Holders):
    name, getter = "QListWidget", "listWidget"

    def indexed(self, holder: Any) -> Iterator[Any]:
        return map(holder.item, range(holder.count()))


class Tables(Holders):
    name, getter = "QTableWidget", "tableWidget"

    def indexed(self, holder: Any) -> Iterator[Any]:
        for row in range(holder.rowCount()):
            yield from [holder.item(row, column) for column in range(holder.columnCount())]

    def unindexed(self, holder: Any) -> list[Any]:
        return [
            *map(holder.horizontalHeaderItem, range(holder.columnCount())),
            *map(holder.verticalHeaderItem, range(holder.rowCount())),
        ]


class Trees(Holders):
    name, getter = "QTreeWidget", "treeWidget"

    def indexed(self, holder: Any) -> Iterator[Any]:
        items = [holder.invisibleRootItem()]
        for item in items:
            items += map(item.child, range(item.childCount()))
        return iter(items)

    def unindexed(self, holder: Any) -> list[Any]:
        return [holder.headerItem(), holder.invisibleRootItem()]

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        anchor = super().anchor_for(holder, item)
        if anchor != self.has_unindexed:
            Clearing.of(holder).anchors[id(item)] = ref(item), anchor
        return anchor


class Clearing(Companion):
    """When a tree is cleared, PySide takes its items for its own, and would delete them twice."""

    def __init__(self, tree: Any) -> None:
        super().__init__(tree)
        self.anchors: dict[int, tuple[ref[Any], Anchor]] = {}
        tree.model().modelAboutToBeReset.connect(self._disown)

    def _disown(self) -> None:
        anchors, self.anchors = self.anchors, {}
        for wrapper, anchor in anchors.values():
            item = wrapper()
            if item is not None and not self.qt.is_deleted(item) and anchor(self.widget(), item):
                self.qt.set_deleted(item)


class Models(Tables):
    name, getter = "QStandardItemModel", "model"

    def indexed(self, holder: Any) -> Iterator[Any]:
        items = [holder.invisibleRootItem()]
        for item in items:
            for row in range(0 if item is None else item.rowCount()):
                items += [item.child(row, column) for column in range(item.columnCount())]
        return iter(items)

    def unindexed(self, holder: Any) -> list[Any]:
        return [holder.invisibleRootItem(), *super().unindexed(holder)]

    def item_at(self, holder: Any, index: Any) -> Any:
        # Asked for an empty cell, `itemFromIndex` would fill it.
        parent = holder.itemFromIndex(index.parent()) or holder.invisibleRootItem()
        return parent.child(index.row(), index.column())


class Scenes(Holders):
    name, getter = "QGraphicsScene", "scene"

    def indexed(self, holder: Any) -> Iterator[Any]:
        yield from self.qt.widgets.QGraphicsScene.items(holder)

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        """Qt clears a focus proxy that leaves its scene. Only setting it needs the same scene."""
        scenes, pointer = self.qt.widgets.QGraphicsScene, self.qt.widgets.QGraphicsRectItem()
        pointer.hide()
        scenes.addItem(holder, pointer)
        pointer.setFocusProxy(item)
        scenes.removeItem(holder, pointer)
        return lambda holder, item: pointer.focusProxy() is not None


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
            holder = self.search(item)
            self.is_over = holder is None
            if holder is not None:
                self._tie(holder, item)
        return self.is_over

    def search(self, item: Any) -> Any:
        """The holder that has the item, or None."""
        holders = self.holders
        for holder in chain([self.holder()], holders.candidates()):
            if holder is not None and not self.qt.is_deleted(holder) and holders.has(holder, item):
                holders.latest = ref(holder)
                return holder
        return None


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
        if life is None:
            holder = getattr(item, self.holders.getter)()
        elif not life.has_ended(item):
            return life
        else:
            holder = life.search(item)
            if holder is None and not qt.python_owns(item):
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
