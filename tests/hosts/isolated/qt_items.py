"""Items that Qt made, and deletes without telling Python."""

import gc
from contextlib import suppress

import pytest
from shared_qt import (  # noqa: F401
    BINDING,
    core,
    delete,
    gui,
    no_stale_wrapper,
    no_warning_from_qt,
    settle,
    widgets,
)

import tweenery as tw
from tweenery.hosts import _qt_holders
from tweenery.hosts._qt_binding import binding

RED = {"background.color": "red"}


def rows(count=3):
    view = widgets.QListWidget()
    view.addItems([f"row {n}" for n in range(count)])
    return view, view.item(1), view.model()


def cells():
    view = widgets.QTableWidget(3, 1)
    view.model().setData(view.model().index(1, 0), "cell")
    return view, view.item(1, 0), view.model()


def records():
    model = gui.QStandardItemModel(3, 1)
    model.setData(model.index(1, 0), "cell")
    return model, model.item(1, 0), model


@pytest.mark.parametrize("build", [rows, cells, records])
def test_nothing_is_stored_in_an_item_and_nobody_hears_of_a_watch(build):
    holder, item, model = build()
    heard, before = [], model.itemData(model.index(1, 0))
    holder.itemChanged.connect(heard.append)
    handles = [tw.after(1, owner=item), tw.to(item, RED, 1, delay=5)]
    tw.update(0.5)
    assert (heard, model.itemData(model.index(1, 0))) == ([], before)
    assert not any(handle.done for handle in handles)


@pytest.mark.parametrize(
    "remove",
    [
        lambda holder, model: model.removeRow(1),
        lambda holder, model: model.removeRows(0, 3),
        lambda holder, model: holder.clear(),
        lambda holder, model: delete(holder),
    ],
)
@pytest.mark.parametrize("build", [rows, cells, records])
def test_copies_of_an_item_do_not_hide_its_deletion(build, remove):
    holder, item, model = build()
    tween, endless = tw.to(item, RED, 1), tw.every(0.1, owner=item)
    tw.update(0.5)
    data = core.QByteArray()
    item.write(core.QDataStream(data, core.QIODevice.OpenModeFlag.WriteOnly))
    kept = model.itemData(model.index(1, 0)), item.clone()
    remove(holder, model)
    with suppress(ReferenceError):
        tween.retarget({"background.color": tw.CURRENT})
    tween.seek(0.75)
    tw.update(0.1)
    assert (tween.reason, endless.reason) == (tw.Reason.OWNER_GONE,) * 2
    with pytest.raises(ReferenceError, match="destroyed"):
        tw.to(item, RED)
    tw.kill(item)
    assert kept[1].text() in ("row 1", "cell")
    del item, kept
    gc.collect()


def test_a_tween_follows_its_row_through_sorting_and_insertion():
    view, item, _ = rows()
    tween = tw.to(item, RED, 1)
    tw.update(0.5)
    view.insertItem(0, "new")
    view.sortItems(core.Qt.SortOrder.DescendingOrder)
    view.model().removeRow(0)
    tw.update(0.5)
    assert tween.reason is tw.Reason.COMPLETED
    painted = [view.item(n).text() for n in range(3) if view.item(n).background().style().value]
    assert painted == ["row 1"]


def test_rows_that_take_the_addresses_of_deleted_ones_get_only_their_own_tweens():
    view, _, model = rows(40)
    old = [tw.to(view.item(n), RED, 1) for n in range(40)]
    tw.update(0.1)
    model.removeRows(0, 40)
    view.addItems(["new"] * 40)
    new = [tw.to(view.item(n), {"foreground.color": "blue"}, 1) for n in range(40)]
    tw.update(1)
    assert {tween.reason for tween in old} == {tw.Reason.OWNER_GONE}
    assert {tween.reason for tween in new} == {tw.Reason.COMPLETED}
    assert {view.item(n).background().style() for n in range(40)} == {core.Qt.BrushStyle.NoBrush}


def test_an_item_that_was_moved_to_another_view_can_be_animated_there():
    (first, item, _), (second, _, _) = rows(), rows()
    tw.to(item, RED, 1)
    tw.update(0.5)
    second.addItem(first.takeItem(1))
    tw.update(0.1)
    tw.to(item, RED).complete()
    assert second.item(3).background().color().name() == "#ff0000"


def test_a_header_item_is_watched_too():
    view = widgets.QTableWidget(1, 2)
    view.setHorizontalHeaderLabels(["a", "b"])
    kept, lost = [tw.to(view.horizontalHeaderItem(n), RED, 1) for n in range(2)]
    tw.update(0.5)
    view.removeColumn(1)
    tw.update(0.5)
    assert (kept.reason, lost.reason) == (tw.Reason.COMPLETED, tw.Reason.OWNER_GONE)


def test_watching_an_item_leaves_no_trace_in_its_scene():
    scene, heard = widgets.QGraphicsScene(), []
    item = scene.addRect(50, 50, 10, 10)
    bounds = scene.sceneRect()
    scene.changed.connect(heard.append)
    settle()
    heard.clear()
    tw.after(1, owner=item)
    settle()
    assert (scene.items(), item.childItems(), scene.sceneRect(), heard) == ([item], [], bounds, [])


def test_an_item_goes_with_its_parent():
    scene = widgets.QGraphicsScene()
    parent, item = scene.addRect(0, 0, 9, 9), scene.addEllipse(0, 0, 9, 9)
    item.setParentItem(parent)
    tween = tw.to(item, {"x": 9}, 1)
    tw.update(0.1)
    scene.removeItem(parent)
    del parent
    gc.collect()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE
    with pytest.raises(ReferenceError, match="destroyed"):
        tw.to(item, {"x": 9})


def test_an_item_out_of_its_scene_goes_on_and_is_watched_when_it_is_back():
    scene = widgets.QGraphicsScene()
    item = scene.addRect(0, 0, 9, 9)
    tween = tw.to(item, {"x": 8}, 1)
    for change in (scene.removeItem, scene.addItem):
        change(item)
        tw.update(0.25)
    assert item.x() == 4
    scene.clear()
    tw.update(0.25)
    assert tween.reason is tw.Reason.OWNER_GONE


def test_an_endless_tween_keeps_the_wrapper_of_a_row():
    view = rows()[0]
    tween = tw.to(view.item(2), RED, 1, loops=-1)
    for _ in range(2):
        tw.update(0.1)
        gc.collect()
    assert not tween.done


def branches():
    view = widgets.QTreeWidget()
    view.model().insertRows(0, 3)
    view.model().insertRows(0, 3, view.model().index(1, 0))
    view.branch = view.topLevelItem(1)  # PySide drops a child's wrapper with its parent's.
    return view, view.branch.child(1), view.model()


def shapes():
    scene = widgets.QGraphicsScene()
    parent, item = scene.addText("parent"), scene.addRect(0, 0, 9, 9)
    item.setParentItem(parent)
    return scene, item, parent


def spacers():
    layout = widgets.QVBoxLayout(holder := widgets.QWidget())
    layout.addStretch()
    return holder, layout.itemAt(0), layout


def remove_row(holder, model):
    model.removeRow(1)


def clear(holder, _):
    holder.clear()


@pytest.mark.parametrize(
    ("build", "remove"),
    [
        *[(build, remove_row) for build in (rows, cells, records, branches)],
        *[(build, clear) for build in (rows, cells, records, branches, shapes)],
        *[(build, lambda holder, _: delete(holder)) for build in (rows, cells, records, shapes)],
        (shapes, lambda scene, parent: delete(parent)),
    ],
)
def test_an_item_that_was_deleted_before_it_is_first_met_is_never_touched(build, remove, make):
    values = {"x": 9} if build is shapes else RED
    ((path, end),) = values.items()
    holder, item, other = build()
    remove(holder, other)
    for meet in (
        lambda: tw.to(item, values),
        lambda: tw.shake(item, {path: 3}),
        lambda: tw.to(make(item=item), {f"item.{path}": end}),
        lambda: tw.stagger(lambda each: tw.to(each, values), [item], 0.1),
        lambda: tw.follow(item, path, lambda: end),
    ):
        with pytest.raises(ReferenceError, match="destroyed"):
            meet()
    timer = tw.after(1, owner=item)
    tw.update(1)
    assert timer.reason is tw.Reason.OWNER_GONE
    with suppress(RuntimeError):
        delete(holder)  # Or PySide would hand the stale wrapper out in a later test.


if BINDING == "PyQt6":

    def test_an_item_that_the_binding_drops_during_the_search_is_destroyed_too():
        """That happens when a new index gets the item's address, about once in a hundred."""
        for count in range(1000):
            holder, item, model = (rows, cells, records)[count % 3]()
            model.removeRows(0, 3)
            _indexes = [core.QModelIndex() for _ in range(count % 10)]
            with pytest.raises(ReferenceError, match="destroyed"):
                tw.to(item, RED)
            delete(holder)


def test_an_item_of_a_layout_is_refused_unread():
    _holder, item, layout = spacers()
    delete(layout)
    with pytest.raises((TypeError, ReferenceError), match=r"its layout places it|destroyed"):
        tw.to(item, {"geometry": (0, 0, 9, 9)})


def test_a_tree_that_was_searched_can_be_cleared():
    view, item, _ = branches()
    timer = tw.after(1, owner=item)
    tw.update(0.1)
    assert not timer.done
    view.clear()
    gc.collect()
    tw.update(1)
    assert timer.reason is tw.Reason.OWNER_GONE
    delete(view)


def test_many_rows_are_met_in_any_order_with_one_search(monkeypatch):
    searches, has = [], _qt_holders.Lists.has
    monkeypatch.setattr(_qt_holders.Lists, "has", lambda *given: searches.append(1) or has(*given))
    view = rows(200)[0]
    tw.to(view.item(1), RED, 1)
    searches.clear()
    for n in range(200):
        tw.to(view.item(n * 37 % 200), RED, 1)
    for row in (200, 0, 202):
        view.insertItem(row, "new")
        tw.to(view.item(row), RED, 1)
    assert searches == []


@pytest.mark.parametrize("build", [rows, cells, records, branches])
def test_a_search_leaves_no_wrapper_of_another_item(build):
    def count():
        qt = binding(BINDING)
        return sum(
            type(each) is type(item) and not qt.is_deleted(each) for each in gc.get_objects()
        )

    _holder, item, model = build()
    model.insertRows(3, 20)
    for row in range(3, 23):
        model.setData(model.index(row, 0), "more")
    gc.collect()
    before = count()
    timer = tw.after(1, owner=item)
    assert count() - before < 5  # Its root and its headers.
    tw.update(1)
    assert timer.reason is tw.Reason.COMPLETED


def test_items_that_were_anchored_beforehand_may_be_deleted_too():
    scene = widgets.QGraphicsScene()
    items = [scene.addRect(0, 0, 9, 9) for _ in range(150)]
    items[-1].setParentItem(parent := scene.addText("parent"))
    tweens = [tw.to(item, {"x": 9}, 1) for item in items[:-1]]
    delete(parent)
    with pytest.raises(ReferenceError, match="destroyed"):
        tw.to(items[-1], {"x": 9})
    tw.update(1)
    assert {tween.reason for tween in tweens} == {tw.Reason.COMPLETED}
    assert {item.x() for item in scene.items()} == {9}
    delete(scene)
