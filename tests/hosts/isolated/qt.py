"""Run by test_isolated.py, once for each binding."""

import gc
import threading
import weakref

import pytest
from shared_qt import (  # noqa: F401
    Property,
    app,
    core,
    delete,
    flush_deletions,
    gui,
    no_stale_wrapper,
    no_warning_from_qt,
    widgets,
)

import tweenery as tw


@pytest.fixture
def window():
    return widgets.QWidget()


@pytest.fixture
def label(window):
    label = widgets.QLabel("hello", window)
    label.setGeometry(10, 20, 100, 50)
    return label


@pytest.mark.parametrize(
    ("cls", "start", "end", "middle"),
    [
        (core.QPoint, (0, 0), (3, -3), (2, -2)),
        (core.QPointF, (0, 0), (3, -3), (1.5, -1.5)),
        (core.QSize, (0, 0), (3, 4), (2, 2)),
        (core.QSizeF, (0, 0), (3, 4), (1.5, 2)),
        (core.QRect, (0, 0, 2, 2), (3, 4, 4, 4), (2, 2, 3, 3)),
        (core.QRectF, (0, 0, 2, 2), (3, 4, 4, 4), (1.5, 2, 3, 3)),
        (core.QMargins, (0, 0, 0, 0), (1, 2, 3, 4), (1, 1, 2, 2)),
        (gui.QVector2D, (0, 0), (1, 2), (0.5, 1)),
        (gui.QVector3D, (0, 0, 0), (1, 2, 3), (0.5, 1, 1.5)),
        (gui.QVector4D, (0, 0, 0, 0), (1, 2, 3, 4), (0.5, 1, 1.5, 2)),
        (gui.QColor, (0, 0, 0, 255), (255, 0, 0, 0), (0, 0, 0, 128)),
    ],
)
def test_a_value_keeps_its_type(make, cls, start, end, middle):
    thing = make(a=cls(*start), b=cls(*start))
    tw.to(thing, {"a": cls(*end), "b": end}, 1)
    tw.update(0.5)
    assert thing.a == thing.b == cls(*middle)
    assert type(thing.a) is cls


def test_a_null_point_is_an_end_and_a_fuzzy_equal_one_is_written(make):
    thing = make(a=core.QPoint(8, 8), b=core.QPointF(1, 1))
    tw.to(thing, {"a": core.QPoint(), "b": (1 + 1e-13, 1)}).complete()
    assert (thing.a.x(), thing.b.x()) == (0, 1 + 1e-13)


def test_a_quaternion_turns_as_qts_slerp_does(make):
    start, end = gui.QQuaternion(), gui.QQuaternion.fromEulerAngles(30, 100, 20)
    thing = make(turn=start)
    tw.to(thing, {"turn": end}, 1)
    tw.update(0.3)
    assert (thing.turn - gui.QQuaternion.slerp(start, end, 0.3)).length() < 1e-5


def test_lanes_and_views_of_values(make):
    thing = make(a=core.QRect(0, 0, 10, 10), b=core.QRectF(0, 0, 10, 10), tint=gui.QColor("red"))
    tw.to(thing, {"a.x": 5, "b.center": (20, 20), "tint.alpha": 0, "tint.g": 9}).complete()
    assert (thing.a, thing.b) == (core.QRect(5, 0, 10, 10), core.QRectF(15, 15, 10, 10))
    assert thing.tint.getRgb() == (255, 9, 0, 0)


def test_a_value_may_be_the_target():
    rect, color, point = core.QRect(0, 0, 10, 10), gui.QColor("black"), core.QPoint()
    tw.to(rect, {"x": 5}, 1)
    tw.to(color, {"r": 600, "alphaF": -2}, 1)
    tw.to(point, {"y": 5}, 1)
    tw.update(0.5)
    assert (rect, color.getRgb(), point.y()) == (core.QRect(3, 0, 10, 10), (255, 0, 0, 0), 3)


@pytest.mark.parametrize(
    ("end", "rgba"),
    [
        ("red", (255, 0, 0, 255)),
        (core.Qt.GlobalColor.red, (255, 0, 0, 255)),
        ("#80ff0000", (255, 0, 0, 128)),
        ("transparent", (0, 0, 0, 0)),
        ((300, -3, 0), (255, 0, 0, 100)),
    ],
)
def test_a_colour_means_what_it_means_to_qt(end, rgba):
    effect = widgets.QGraphicsColorizeEffect()
    effect.setColor(gui.QColor(0, 0, 0, 100))
    tw.to(effect, {"color": end}).complete()
    assert effect.color().getRgb() == rgba


def test_a_widget_moves_and_resizes_and_keeps_its_methods(label):
    tw.to(label, {"pos": (21, 20), "height": 61}, 1)
    tw.update(0.5)
    assert label.geometry() == core.QRect(16, 20, 100, 56)
    assert (label.pos().x(), label.height()) == (16, 56)


@pytest.mark.parametrize(
    ("older", "newer"), [("x", "pos"), ("pos.x", "geometry"), ("width", "size")]
)
def test_names_for_one_storage_replace_each_other(label, older, newer):
    first = tw.to(label, {older: 5}, 1)
    tw.to(label, {newer: (1, 2, 3, 4) if newer == "geometry" else (1, 2)}, 1)
    tw.update(0.1)
    assert first.reason is tw.Reason.REPLACED


def test_lanes_of_a_widgets_position_and_size(label):
    tw.to(label, {"pos.y": 7, "size.width": 9, "font.pointSize": -5}).complete()
    assert (label.geometry(), label.font().pointSize()) == (core.QRect(10, 7, 9, 50), 1)
    tw.from_(label, {"pos": core.QPoint(1, 2), "size": core.QSize(3, 4)})
    assert label.geometry() == core.QRect(1, 2, 3, 4)


def test_an_offset_layers_over_a_move(label):
    tw.to(label, {"x": 110, "width": 20}, 1)
    tw.by(label, {"pos": (8, 8)}, 0.25, loop_type="yoyo")
    tw.update(0.25)
    assert label.geometry() == core.QRect(43, 28, 80, 50)
    tw.update(1)
    assert label.geometry() == core.QRect(110, 20, 20, 50)


@pytest.mark.parametrize("name", ["maximumHeight", "minimumWidth", "fixedWidth", "height"])
def test_a_size_that_overshoots_stops_at_zero(label, name):
    label.setMaximumHeight(50)
    label.setMinimumWidth(50)
    tween = tw.to(label, {name: 0}, 1, ease="back.out")
    tw.update(0.6)
    assert getattr(label, "width" if name == "fixedWidth" else name)() == 0
    assert not tween.done


@pytest.mark.parametrize("name", ["fixedHeight", "maximumHeight"])
def test_a_subclass_hears_of_a_limit_that_it_overrides(name):
    heard = []

    def set_limit(self, height):
        heard.append(height)

    label = type("Label", (widgets.QLabel,), {f"set{name[0].upper()}{name[1:]}": set_limit})()
    tw.to(label, {name: 50}).complete()
    assert heard[-1] == 50


def test_a_progress_bar_reaches_its_ends():
    bar = widgets.QProgressBar()
    tw.to(bar, {"value": 100}, 1, ease="back.out")
    tw.update(0.6)
    assert bar.value() == 100


def test_an_overshoot_keeps_a_colour_valid_and_a_slider_in_range(make):
    thing, slider = make(tint=gui.QColor(0, 255, 0)), widgets.QSlider()
    color = gui.QColor(0, 0, 0)
    tw.to(thing, {"tint": (255, 0, 0)}, 1, ease="back.out")
    tw.to(color, {"redF": 1, "alpha": 0}, 1, ease="back.out")
    tw.to(slider, {"value": 99}, 1, ease="back.out")
    tw.update(0.6)
    assert (thing.tint, color) == (gui.QColor(255, 0, 0), gui.QColor(255, 0, 0, 0))
    assert slider.value() == 99


def test_a_dip_in_a_windows_opacity_does_not_drift_for_its_coarse_steps(window):
    window.setWindowOpacity(0.8)
    home = window.windowOpacity()
    tw.by(window, {"windowOpacity": -0.3}, 1, loop_type="yoyo")
    for _ in range(120):
        tw.update(1 / 60)
    assert window.windowOpacity() == home


def test_a_widget_in_a_layout_is_nudged_and_not_moved(window, label):
    tw.to(label, {"pos": (0, 0)}).kill()
    window.layout = widgets.QVBoxLayout(window)
    row = widgets.QHBoxLayout()
    window.layout.addLayout(row)
    row.addWidget(label)
    window.show()
    home = label.pos()
    with pytest.raises(TypeError, match=r"layout.*'nudge'"):
        tw.to(label, {"pos": (0, 0)})
    tw.from_(label, {"nudge": (-20, 0)}, 1)
    tw.update(0.5)
    assert label.pos() == home - core.QPoint(10, 0)
    tw.update(0.5)
    assert label.pos() == home


def test_the_programs_own_attribute_wins(window, label):
    label.x = 0.0
    tw.to(label, {"x": 0.5}).complete()
    other = widgets.QLabel(window)
    tw.to(other, {"x": 7}).complete()
    assert (label.x, label.pos().x(), other.x()) == (0.5, 10, 7)


def test_declared_and_dynamic_properties():
    class Dial(core.QObject):
        stored = 0
        ticks = Property(int, lambda self: self.stored, lambda self, n: setattr(self, "stored", n))

    dial = Dial()
    dial.setProperty("glow", 0.0)
    tw.to(dial, {"ticks": 5, "glow": 1}, 1)
    tw.update(0.5)
    assert (dial.stored, dial.property("glow")) == (3, 0.5)


def test_mistakes_fail_at_the_call(label):
    with pytest.raises(AttributeError, match="did you mean 'windowOpacity'"):
        tw.to(label, {"windowOpacty": 0})
    with pytest.raises(TypeError, match="read-only"):
        tw.to(label, {"childrenRect": (0, 0, 1, 1)})
    with pytest.raises(ValueError, match="finite"):
        tw.to(label, {"x": float("nan")})
    with pytest.raises(ValueError, match="not a Qt colour"):
        tw.to(widgets.QGraphicsColorizeEffect(), {"color": "blurple"})


def test_a_graphics_item_which_is_no_qobject():
    scene = widgets.QGraphicsScene()
    item = scene.addRect(0, 0, 10, 10, gui.QPen(), gui.QBrush(gui.QColor("black")))
    older = tw.to(item, {"x": 9}, 1)
    tween = tw.to(item, {"pos": (1, 3), "rotation": 45, "opacity": 0, "brush.color": "red"}, 1)
    tw.update(0.5)
    assert (item.pos(), item.rotation(), item.opacity()) == (core.QPointF(0.5, 1.5), 22.5, 0.5)
    assert (item.brush().color().red(), older.reason) == (128, tw.Reason.REPLACED)
    scene.clear()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE


def scene_item():
    scene = widgets.QGraphicsScene()
    return scene, scene.addEllipse(0, 0, 9, 9), {"x": 9}


def list_item():
    rows = widgets.QListWidget()
    rows.addItem("row")
    return rows, rows.item(0), {"background.color": "red"}


def table_item():
    table = widgets.QTableWidget(1, 1)
    table.model().setData(table.model().index(0, 0), "cell")
    return table, table.item(0, 0), {"background.color": "red"}


def tree_item():
    tree = widgets.QTreeWidget()
    tree.model().insertRow(0)
    return tree, tree.topLevelItem(0), None


def model_item():
    model = gui.QStandardItemModel(1, 1)
    model.setData(model.index(0, 0), "cell")
    return model, model.item(0, 0), {"background.color": "red"}


@pytest.mark.parametrize("frames", [0, 1])
@pytest.mark.parametrize("make", [scene_item, list_item, table_item, tree_item, model_item])
def test_an_item_that_qt_made_ends_its_work_when_qt_deletes_it(make, frames):
    holder, item, ends = make()
    handles = [tw.after(1, owner=item), *([tw.to(item, ends, 1)] if ends else [])]
    for _ in range(frames):
        tw.update(0.1)
    assert not any(handle.reason for handle in handles)
    holder.clear()
    tw.update(0.95)
    tw.update(0.1)
    assert {handle.reason for handle in handles} == {tw.Reason.OWNER_GONE}


def test_an_unchanged_rounded_value_is_not_written_again():
    class Counted(widgets.QSlider):
        def setValue(self, value):
            writes.append(value)
            super().setValue(value)

    writes = []
    tw.to(Counted(), {"value": 3}, 1)
    for _ in range(61):
        tw.update(1 / 60)
    assert writes == [1, 2, 3]


def test_deletion_is_quiet(window, label, make):
    handles = [
        tw.to(label, {"x": 99}, 1),
        tw.to(make(label=label), {"label.maximumWidth": 99}, 1),
        tw.every(0.1, owner=label),
    ]
    tw.update(0.1)
    delete(window)
    tw.update(0.1)
    assert [handle.reason for handle in handles] == [tw.Reason.OWNER_GONE] * 3
    with pytest.raises(ReferenceError, match=r"QLabel.* has been destroyed"):
        tw.to(label, {"y": 1})


def test_a_closed_widget_goes_on_moving(window, label):
    window.show()
    tw.to(label, {"x": 110}, 1)
    tw.update(0.25)
    window.close()
    tw.update(0.25)
    assert label.x() == 60


def test_the_loop_drives_the_engine_and_quitting_detaches(label, clock):
    attachment = tw.attach(app, clock=clock)
    endless = tw.every(5)
    tw.to(label, {"x": 99}, 1, on_update=lambda: setattr(clock, "now", 101), on_complete=app.quit)
    app.exec()
    assert (label.x(), attachment.attached, endless.done) == (99, False, True)


def test_a_slow_slot_does_not_eat_its_tween_while_a_spinner_runs(engine, thing, clock):
    def slot():
        clock.now += 0.3
        tw.to(thing, {"x": 1}, 0.3, on_update=lambda: seen.append(thing.x), on_complete=loop.quit)

    seen, loop = [], core.QEventLoop()
    with tw.attach(app, clock=clock):
        tw.to(thing, {"y": 1}, 1, loops=-1, on_start=lambda: core.QTimer.singleShot(0, slot))
        engine.each_frame(lambda dt: setattr(clock, "now", clock.now + 1 / 60), priority=0)
        loop.exec()
    assert seen == pytest.approx([frame / 18 for frame in range(19)][-len(seen) :])
    assert len(seen) >= 18


def test_frames_go_on_under_a_dialog_that_a_callback_opens_from_a_timer(label, clock):
    def ask():
        clock.now += 1
        answers.append(dialog.exec())
        loop.quit()

    answers, dialog, loop = [], widgets.QDialog(), core.QEventLoop()
    with tw.attach(app, clock=clock):
        tw.to(label, {"x": 99}, 1, on_complete=lambda: dialog.done(label.x()))
        tw.after(0, lambda: core.QTimer.singleShot(0, ask))
        loop.exec()
    assert answers == [99]


def test_a_worker_thread_is_refused_and_the_loop_goes_on(engine, label, clock):
    def worker():
        for call in (lambda: tw.to(label, {"y": 0}), tween.kill, tween.pause, engine.kill_all):
            with pytest.raises(RuntimeError, match="thread"):
                call()
            refused.append(tween.progress)

    refused, loop = [], core.QEventLoop()
    with tw.attach(app, clock=clock):
        tween = tw.to(label, {"x": 99}, 1, on_start=lambda: setattr(clock, "now", 102))
        thread = threading.Thread(target=worker)
        thread.start()
        thread.join()
        assert (refused, len(engine)) == ([0] * 4, 1)
        tween.on("complete", loop.quit)
        loop.exec()
    assert (label.x(), label.y()) == (99, 20)


def test_deleting_the_host_detaches(window):
    attachment = tw.attach(window)
    delete(window)
    assert not attachment.attached


@pytest.mark.parametrize("is_deleted", [False, True])
def test_nothing_keeps_a_detached_window_or_its_engine(is_deleted):
    window = widgets.QWidget()
    attachment = tw.attach(window, tw.Engine())
    left = [weakref.ref(each) for each in (window, attachment, attachment.engine)]
    delete(window) if is_deleted else attachment.detach()
    del window, attachment
    for _ in range(2):
        flush_deletions()
        gc.collect()
    assert [each() for each in left] == [None] * 3


def test_the_systems_motion_preference_is_followed(engine):
    style = app.styleHints()
    with tw.attach(app):
        assert not engine.reduced_motion
        changed = style.accessibility().motionPreferenceChanged
        changed.emit(core.Qt.MotionPreference.ReducedMotion)
        assert engine.reduced_motion
    changed.emit(core.Qt.MotionPreference.ReducedMotion)
    assert not engine.reduced_motion


def test_copies_from_the_getters_of_different_widgets_are_different_properties():
    labels = [widgets.QLabel() for _ in range(200)]
    for label in labels:
        tw.to(label, {"font.pointSize": 40}, 1)
    tw.update(1)
    assert {label.font().pointSize() for label in labels} == {40}


def remove_first(holder):
    if isinstance(holder, widgets.QGraphicsScene):
        delete(holder)
    else:
        (holder if isinstance(holder, gui.QStandardItemModel) else holder.model()).removeRow(0)


@pytest.mark.parametrize("frames", [0, 1])
@pytest.mark.parametrize("build", [scene_item, list_item, table_item, model_item])
def test_a_deleted_item_is_safe_on_a_path_and_in_a_later_call(build, frames, make):
    for _ in range(2):  # The second finds whatever the first has cached.
        holder, item, ends = build()
        tween = tw.to(make(item=item), {f"item.{path}": end for path, end in ends.items()}, 1)
        for _ in range(frames):
            tw.update(0.1)
        remove_first(holder)
        tw.update(0.1)
        assert tween.reason is tw.Reason.OWNER_GONE
        with pytest.raises(ReferenceError, match="destroyed"):
            tw.to(item, ends, 1)


def test_a_new_item_at_the_address_of_a_deleted_one_is_animated():
    scene, old = widgets.QGraphicsScene(), []
    for _ in range(3):
        items = [scene.addRect(0, 0, 1, 1) for _ in range(50)]
        tweens = [tw.to(item, {"x": 9}, 1) for item in items]
        tw.update(1)
        assert {tween.reason for tween in tweens} == {tw.Reason.COMPLETED}
        old += items
        scene.clear()


@pytest.mark.parametrize("taken", [False, True])
def test_an_endless_tween_lasts_while_the_scene_has_its_item(taken):
    scene = widgets.QGraphicsScene()
    tween = tw.to(scene.addRect(0, 0, 1, 1), {"x": 9}, 1, loops=-1)
    tw.update(0.1)
    gc.collect()
    tw.update(0.1)
    assert not tween.done
    wrapper = weakref.ref(scene.items()[0])
    scene.removeItem(wrapper()) if taken else scene.clear()
    tw.update(0.1)
    gc.collect()
    tw.update(0.1)
    assert (tween.reason, wrapper()) == (tw.Reason.OWNER_GONE, None)


def test_the_members_of_a_destroyed_group_live_on():
    scene, item, ends = scene_item()
    group = scene.createItemGroup([item])
    tweens = [tw.to(each, ends, 1) for each in (group, item)]
    scene.destroyItemGroup(group)
    tw.update(1)
    assert [tween.reason for tween in tweens] == [tw.Reason.OWNER_GONE, tw.Reason.COMPLETED]


def test_a_splitters_sizes_are_whole():
    splitter = widgets.QSplitter()
    for _ in range(2):
        splitter.addWidget(widgets.QWidget())
    splitter.show()
    tw.to(splitter, {"sizes": [0, 101]}, 1)
    tw.update(0.3)
    tw.update(0.7)
    assert splitter.sizes()[0] == 0


def test_a_pens_width_stops_at_zero():
    _scene, item, _ = scene_item()
    tw.to(item, {"pen.widthF": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert item.pen().widthF() == 0


@pytest.mark.parametrize("white", ["white", "#fff", "hsl(0 0% 100%)", core.Qt.GlobalColor.white])
def test_a_colour_fades_from_transparent_and_back_in_its_own_hue(white):
    theme, seen = {"ink": gui.QColor("transparent")}, []
    for end in (white, "transparent"):
        tw.to(theme, {"ink": end}, 1)
        seen += [tw.update(0.25) or theme["ink"].getRgb() for _ in range(4)]
    assert seen[:7] == [(255, 255, 255, alpha) for alpha in (64, 128, 191, 255, 191, 128, 64)]
    assert theme["ink"] == gui.QColor("transparent")


def test_three_numbers_leave_a_colours_alpha_alone():
    theme = {"ink": gui.QColor(0, 0, 0, 40)}
    tw.to(theme, {"ink": (255, 0, 0)}).complete()
    assert theme["ink"].getRgb() == (255, 0, 0, 40)


def shown_by(label):
    if label.textFormat().name == "PlainText" or "<" not in label.text():
        return label.text()
    return gui.QTextDocumentFragment.fromHtml(label.text()).toPlainText()


@pytest.mark.parametrize(
    ("text_format", "text", "shown"),
    [
        ("AutoText", "a&amp;<a href='x>y'>b<b>c</b></a>d", "a&bcd"),
        ("RichText", "<style>b {color: red}</style><b>a&lt;c</b>", "a<c"),
        ("PlainText", "<b>a</b>", "<b>a</b>"),
        ("AutoText", "[b]a[/b]", "[b]a[/b]"),
    ],
)
def test_a_label_shows_one_more_letter_in_each_frame(label, text_format, text, shown):
    label.setTextFormat(core.Qt.TextFormat[text_format])
    tw.to(label, {"text": text}, len(shown), start={"text": ""}, mix=tw.mix.text)
    for count in range(1, len(shown) + 1):
        tw.update(1)
        assert shown_by(label) == shown[:count]
        assert text_format == "PlainText" or label.text().count("<b>") == label.text().count("</b>")
    assert label.text() == text


def test_a_labels_text_needs_an_interpolator(label):
    with pytest.raises(TypeError, match=r"pass mix=tweenery\.mix\.text"):
        tw.to(label, {"text": "bye"})


def test_an_easing_curve_is_copied_with_its_constants(thing):
    curve = core.QEasingCurve(core.QEasingCurve.Type.OutBack)
    curve.setOvershoot(4)
    tw.to(thing, {"x": 8}, 1, ease=curve)
    tw.to(thing, {"y": 8}, 1, ease=core.QEasingCurve.Type.InQuad)
    curve.setType(core.QEasingCurve.Type.Linear)
    tw.update(0.5)
    assert (thing.x, thing.y) == (11, 2)


def test_an_easing_spline_must_be_finished():
    curve = core.QEasingCurve(core.QEasingCurve.Type.BezierSpline)
    for broken in (curve, core.QEasingCurve.Type.Custom):
        with pytest.raises(ValueError, match="QEasingCurve"):
            tw.ease.get(broken)
    curve.addCubicBezierSegment(core.QPointF(0.25, 0.1), core.QPointF(0.25, 1), core.QPointF(1, 1))
    assert tw.ease.get(curve)(0.3) == pytest.approx(tw.ease.get("ease")(0.3), abs=0.005)


def test_an_applications_static_properties():
    before = app.font()
    tween = tw.to(app, {"font.pointSize": before.pointSize() + 8}, 1)
    tw.update(0.5)
    size = app.font().pointSize()
    tween.kill(restore=True)
    assert (size, app.font().pointSize()) == (before.pointSize() + 4, before.pointSize())
