"""Items that Qt made, and deletes without telling Python."""

import gc
from contextlib import suppress

import pytest
from shared_qt import core, delete, gui, no_warning_from_qt, settle, widgets  # noqa: F401

import tweenery as tw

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
