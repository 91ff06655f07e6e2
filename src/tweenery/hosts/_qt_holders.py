"""Asks scenes, lists, tables, trees and models whether they have an item, without touching it."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import Any
from weakref import WeakKeyDictionary, getweakrefcount, ref

from tweenery.hosts._qt_binding import Binding, Companion

# Given the holder and the item, whether the item is still there. It never touches the item.
Anchor = Callable[[Any, Any], bool]

# An anchor costs as much as listing this many items of a scene.
_MANY_SEARCHES = 100


class Holders:
    """What is known about one class of holders. Only `anchor_for` touches an item."""

    name = ""
    # The method of an item that gives its holder.
    getter = ""

    def __init__(self, qt: Binding) -> None:
        self.qt = qt
        # For each that has been searched, a hint about each item by a number. Hints go stale, but
        # they spare a search of all items for each of many.
        self.hints: WeakKeyDictionary[Any, dict[int, Any]] = WeakKeyDictionary()
        self._latest: Callable[[], Any] = lambda: None

    def search(self, item: Any, likeliest: Any) -> Any:
        """The holder that has the item, or None."""
        is_deleted = self.qt.is_deleted
        for has, holders in (
            (self.has_nearby, chain([likeliest, self._latest()], self.hints)),
            (self.has, chain([likeliest, self._latest()], self._all())),
        ):
            for holder in holders:
                if holder is not None and not is_deleted(holder) and has(holder, item):
                    self._latest = ref(holder)
                    return holder
        return None

    def _all(self) -> Iterator[Any]:
        """Qt keeps a list of widgets, but none of the scenes and models that no view shows."""
        qt = self.qt
        cls = getattr(qt.gui if self.name == Models.name else qt.widgets, self.name)
        if f"{qt.package}.QtWidgets" in sys.modules:
            shown = [self.shown_by(widget) for widget in qt.widgets.QApplication.allWidgets()]
            yield from [each for each in shown if isinstance(each, cls)]
        if not issubclass(cls, qt.gui.QPaintDevice):
            yield from [each for each in gc.get_objects() if issubclass(type(each), cls)]

    def shown_by(self, widget: Any) -> Any:
        return widget

    def has_nearby(self, holder: Any, item: Any) -> bool:
        """As `has`, but it looks only where the item is likely to be."""
        raise NotImplementedError

    def has(self, holder: Any, item: Any) -> bool:
        raise NotImplementedError

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        raise NotImplementedError


class Grids(Holders):
    """Those with rows and columns. An item's hint is its cell, after those of its ancestors.

    A search must leave no new wrappers: PySide would hand them out for other objects later.
    """

    def model_of(self, holder: Any) -> Any:
        model = self.qt.widgets.QAbstractItemView.model(holder)
        if isinstance(model, self.qt.core.QObject):
            return model
        self.qt.set_deleted(model)  # It is the stale wrapper of an item that had this address.
        return self.qt.widgets.QAbstractItemView.model(holder)

    def columns(self, model: Any, parent: Any) -> int:
        return 1

    def address_at(self, holder: Any, index: Any) -> int:
        address: int = index.internalId()
        return address

    def unindexed(self, holder: Any) -> list[Any]:
        """Its header items and its root."""
        return []

    def has_nearby(self, holder: Any, item: Any) -> bool:
        qt, model = self.qt, self.model_of(holder)
        if qt.is_deleted(item):  # The binding has just learnt that.
            return False
        # The address first: PyQt drops the item as soon as another wrapper is made there.
        address, top = qt.address(item), qt.core.QModelIndex()
        # A new row is most often the last or the first.
        ends = product((model.rowCount(top) - 1, 0), range(self.columns(model, top)))
        for place in (self.hints.get(holder, {}).get(address, ()), *zip(ends)):
            index = top
            for row, column in place:
                index = model.index(row, column, index)
            if index.isValid() and self.address_at(holder, index) == address:
                return self.item_at(holder, index) is item
        return False

    def has(self, holder: Any, item: Any) -> bool:
        if self.has_unindexed(holder, item):
            return True
        model, hints = self.model_of(holder), self.hints.setdefault(holder, {})
        hints.clear()
        parents: list[tuple[Any, tuple[Any, ...]]] = [(self.qt.core.QModelIndex(), ())]
        for parent, place in parents:
            for cell in product(range(model.rowCount(parent)), range(self.columns(model, parent))):
                index = model.index(*cell, parent)
                hints[self.address_at(holder, index)] = (*place, cell)
                if model.rowCount(index):
                    parents.append((index, (*place, cell)))
        return self.has_nearby(holder, item)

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


class Lists(Grids):
    name, getter = "QListWidget", "listWidget"


class Tables(Grids):
    name, getter = "QTableWidget", "tableWidget"

    def columns(self, model: Any, parent: Any) -> int:
        count: int = model.columnCount(parent)
        return count

    def address_at(self, holder: Any, index: Any) -> int:
        """Only the item tells, so its wrapper is dropped again unless something else has it."""
        qt, held = self.qt, [self.item_at(holder, index)]
        if held[0] is None:
            return 0
        address = qt.address(held[0])
        # The list, the call and PySide's holder.
        is_ours = qt.package == "PySide6" and sys.getrefcount(held[0]) <= 3
        if is_ours and not (qt.python_made(held[0]) or vars(held[0]) or getweakrefcount(held[0])):
            if not self.model_of(holder).rowCount(index):  # Its children's wrappers would go too.
                qt.set_deleted(held[0])
        return address

    def unindexed(self, holder: Any) -> list[Any]:
        return [
            *map(holder.horizontalHeaderItem, range(holder.columnCount())),
            *map(holder.verticalHeaderItem, range(holder.rowCount())),
        ]


class Trees(Grids):
    name, getter = "QTreeWidget", "treeWidget"

    def unindexed(self, holder: Any) -> list[Any]:
        return [holder.headerItem(), holder.invisibleRootItem()]

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        anchor = super().anchor_for(holder, item)
        if anchor != self.has_unindexed:
            TreeGuard.of(holder).anchors[id(item)] = ref(item), anchor
        return anchor


class TreeGuard(Companion):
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

    def shown_by(self, widget: Any) -> Any:
        views = self.qt.widgets.QAbstractItemView
        return views.model(widget) if isinstance(widget, views) else None

    def model_of(self, holder: Any) -> Any:
        return holder

    def unindexed(self, holder: Any) -> list[Any]:
        return [holder.invisibleRootItem(), *super().unindexed(holder)]

    def item_at(self, holder: Any, index: Any) -> Any:
        # Asked for an empty cell, `itemFromIndex` would fill it.
        parent = holder.itemFromIndex(index.parent()) or holder.invisibleRootItem()
        return parent.child(index.row(), index.column())


class Scenes(Holders):
    name, getter = "QGraphicsScene", "scene"
    # How many searches in a row have found this many items.
    _searches = _count = 0

    def shown_by(self, widget: Any) -> Any:
        views = self.qt.widgets.QGraphicsView
        return views.scene(widget) if isinstance(widget, views) else None

    def has_nearby(self, holder: Any, item: Any) -> bool:
        """A hint is a wrapper, and an anchor that was made beforehand."""
        hint = self.hints.get(holder, {}).get(id(item))
        return hint is not None and hint[0]() is item and hint[1](holder, item)

    def has(self, holder: Any, item: Any) -> bool:
        """Listing all items is the only way to ask. After many, all get anchors beforehand."""
        qt, items = self.qt, self.qt.widgets.QGraphicsScene.items(holder)
        if id(item) not in map(id, items):
            return False
        self._searches = self._searches + 1 if len(items) == self._count else 0
        self._count = len(items)
        if self._searches == _MANY_SEARCHES:
            self.hints[holder] = {
                id(each): (ref(each), self.anchor_for(holder, each))
                for each in items
                if not qt.python_made(each)
            }
            self._searches = 0
        return True

    def anchor_for(self, holder: Any, item: Any) -> Anchor:
        """Qt clears a focus proxy that leaves its scene. Only setting it needs the same scene."""
        scenes, pointer = self.qt.widgets.QGraphicsScene, self.qt.widgets.QGraphicsRectItem()
        pointer.hide()
        scenes.addItem(holder, pointer)
        pointer.setFocusProxy(item)
        scenes.removeItem(holder, pointer)
        return lambda holder, item: pointer.focusProxy() is not None
