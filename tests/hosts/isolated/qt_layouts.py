"""Opacity, sizes and nudges of widgets in layouts, and widgets that paint themselves."""

import gc
import weakref

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from shared_qt import (  # noqa: F401
    Property,
    block,
    column,
    core,
    delete,
    gui,
    no_warning_from_qt,
    picture,
    pixel,
    play,
    settle,
    widgets,
)

import tweenery as tw

LARGEST = 16_777_215


def text(lines=4):
    return widgets.QLabel("\n".join(["line"] * lines))


def limits(widget):
    return widget.minimumHeight(), widget.maximumHeight()


def test_all_four_go_together_while_a_sibling_grows():
    above, panel, below = block("black"), text(), block("blue")
    panel.setStyleSheet("background: red; color: transparent")
    window = column(above, panel, below)
    natural = panel.height()
    tw.to(panel, {"opacity": 0, "height": 0, "nudge.x": 40}, 0).complete()
    tw.to(panel, {"opacity": 1, "height": tw.AUTO, "style.background": "#00f", "nudge.x": 0}, 1)
    tw.to(above, {"height": 50}, 1)
    play(0.5)
    assert panel.geometry().getRect() == (20, 40, 200, round(natural / 2 + 0.01))
    assert below.y() == 40 + panel.height()
    assert pixel(window, 100, 45) == pytest.approx((191, 127, 191), abs=1)
    assert pixel(window, 10, 45) == (255, 255, 255)
    play(0.5)
    assert panel.geometry().getRect() == (0, 50, 200, natural)
    assert (limits(panel), panel.graphicsEffect()) == ((0, LARGEST), None)
    assert pixel(window, 10, 55) == (0, 0, 255)


# Sizes.


@pytest.mark.parametrize("collapse", ["setFixedHeight", "setMaximumHeight"])
def test_auto_follows_the_content_and_then_lets_go(collapse):
    panel = text(2)
    getattr(panel, collapse)(0)
    window = column(panel)
    tw.to(panel, {"height": tw.AUTO}, 1)
    play(0.5)
    panel.setText(text(6).text())
    play(0.49)
    assert panel.height() == pytest.approx(panel.sizeHint().height(), abs=1)
    play(0.01)
    panel.setText("one")
    settle()
    assert panel.height() == panel.sizeHint().height() < 30
    window.close()


@pytest.mark.parametrize("name", ["height", "maximumHeight", "fixedHeight"])
def test_a_size_starts_from_the_screen_and_auto_is_what_the_layout_gives(name):
    panel = text()
    window = column(block("red", 100), panel, stretch=False)
    tw.to(panel, {name: 0}, 1)
    play(0.25)
    assert panel.height() == 150
    tw.to(panel, {name: tw.AUTO}, 1)
    play(0.5)
    assert panel.height() == 175
    play(0.5)
    window.resize(200, 400)
    settle()
    assert (panel.height(), limits(panel)) == (300, (0, LARGEST))


@pytest.mark.parametrize(
    "start",
    [
        lambda panel: tw.from_(panel, {"height": 0}, 1),
        lambda panel: tw.from_(panel, {"maximumHeight": 0}, 1),
        lambda panel: tw.from_(panel, {"maximumSize": core.QSize(9, 0)}, 1),
        lambda panel: tw.to(panel, {"height": 5}, 0.5, loop_type="yoyo"),
        lambda panel: tw.to(panel, {"height": 5}, 1, fill="none"),
        lambda panel: tw.to(panel, {"height": 5}, 1).seek(0.9).reverse(),
        lambda panel: tw.punch(panel, {"height": 20}, 1),
        lambda panel: tw.keyframes(panel, {"height": [0, 90, tw.CURRENT]}, 1),
        lambda panel: (panel.setFixedHeight(0), tw.spring(panel, {"height": tw.AUTO})),
    ],
)
def test_what_comes_back_to_a_free_size_lets_go(start):
    panel = text()
    window, seen = column(panel), set()
    natural = panel.height()
    start(panel)
    for _ in range(60):
        play(0.05)
        seen.add(panel.height())
    assert len(seen) > 3
    assert (panel.height(), limits(panel)) == (natural, (0, LARGEST))
    window.close()


def test_two_that_open_together_share_the_room_without_a_jump():
    panels = text(), text()
    window = column(block("red", 100), *panels, stretch=False)
    for panel in panels:
        panel.setFixedHeight(0)
        tw.to(panel, {"height": tw.AUTO}, 1)
    seen = [play(0.1) or [panel.height() for panel in panels] for _ in range(10)]
    assert seen[1:] == [[10 * step] * 2 for step in range(2, 11)]
    window.close()


def test_a_pane_of_a_splitter_closes_and_opens_to_where_its_handle_was():
    splitter, pane = widgets.QSplitter(), text()
    for each in (pane, text()):
        splitter.addWidget(each)
    window = column(splitter)
    splitter.setSizes([60, 200 - 60 - splitter.handleWidth()])
    tw.to(pane, {"width": 0}).complete()
    settle()
    tw.to(pane, {"width": tw.AUTO}, 1)
    assert [play(0.25) or pane.width() for _ in range(5)] == [15, 30, 45, 60, 60]
    window.close()


def test_an_offset_that_stays_holds_the_size():
    panel = text()
    window = column(panel)
    natural = panel.height()
    tw.by(panel, {"height": 50}, 1)
    play(1)
    assert limits(panel) == (natural + 50,) * 2
    window.close()


def test_the_programs_limits_bound_auto_and_come_back():
    panel = text(10)
    panel.setMinimumHeight(20)
    panel.setMaximumHeight(70)
    window = column(panel)
    tw.to(panel, {"height": 0}).complete()
    assert panel.height() == 0
    tw.to(panel, {"height": tw.AUTO}).complete()
    assert (panel.height(), limits(panel)) == (70, (20, 70))
    window.close()


def test_auto_knows_wrapped_text_widths_and_widgets_outside_layouts():
    wrapped, side = widgets.QLabel("word " * 40, wordWrap=True), widgets.QPushButton("Side")
    window = column(wrapped)
    side.setParent(window)
    side.setGeometry(0, 250, 5, 5)
    natural = wrapped.height()
    wrapped.setFixedHeight(0)
    tw.to(wrapped, {"height": tw.AUTO}, 1)
    tw.to(side, {"width": tw.AUTO, "height": tw.AUTO}, 1)
    play(0.5)
    assert wrapped.height() == pytest.approx(natural / 2, abs=0.5)
    play(0.5)
    assert (side.size(), limits(side)) == (side.sizeHint(), (0, LARGEST))


def test_a_new_row_grows_to_its_own_size_and_not_to_qts_default():
    window, row = column(), text()
    window.layout().insertWidget(0, row)
    tw.from_(row, {"height": 0}, 1)
    play(0.5)
    assert row.height() == pytest.approx(row.sizeHint().height() / 2, abs=0.5)


def test_auto_is_refused_where_it_means_nothing(thing):
    with pytest.raises(TypeError, match="AUTO"):
        tw.to(thing, {"x": tw.AUTO})


def test_a_style_does_not_undo_a_held_height():
    panel = text()
    panel.setStyleSheet("min-height: 40px")
    window = column(panel)
    tw.to(panel, {"height": 10, "style.background": "red"}, 1)
    play(1)
    assert panel.height() == 10
    window.close()


# Nudges.


def test_a_shake_shows_while_a_sibling_changes_and_ends_at_home():
    above, field = text(1), block("red")
    window, loose, seen = column(above, field), {"x": 0.0, "y": 0.0}, set()
    tw.shake(field, {"nudge.x": 8}, 1, seed=1)
    tw.shake(loose, {"x": 8}, 1, seed=1)
    for frame in range(61):
        tw.update(1 / 60)
        above.setText("\n" * (frame % 5))
        settle()
        assert field.x() == pytest.approx(loose["x"], abs=0.5)
        assert field.y() == above.height()
        seen.add(field.x())
    assert (field.x(), len(seen) > 5) == (0, True)
    window.close()


STEPS = st.one_of(
    st.tuples(st.just("nudge"), st.sampled_from([-10, 0, 10, 20])),
    st.tuples(st.just("grow"), st.sampled_from([10, 20, 30, 40])),
    st.tuples(st.just("widen"), st.sampled_from([150, 200])),
)


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.lists(STEPS, max_size=8))
def test_a_widget_is_always_its_nudge_away_from_a_twin_that_is_left_alone(steps):
    pairs = [(block("red", 20), block("blue")) for _ in range(2)]
    windows, nudge = [column(*pair) for pair in pairs], 0
    for kind, amount in steps:
        if kind == "nudge":
            nudge = amount
            tw.to(pairs[0][1], {"nudge.y": nudge}).complete()
        for window, (above, _) in zip(windows, pairs, strict=True):
            if kind == "grow":
                above.setFixedHeight(amount)
            elif kind == "widen":
                window.resize(amount, 300)
        settle()
        assert pairs[0][1].geometry() == pairs[1][1].geometry().translated(0, nudge)


@pytest.mark.parametrize("path", ["x", "pos.x", "geometry.x"])
def test_a_nudge_adds_to_a_move_outside_a_layout(path):
    window = column()
    label = widgets.QLabel(window)
    label.show()
    tw.to(label, {"nudge": (5, 7)}).complete()
    tw.to(label, {path: 20}, 1)
    assert [play(0.25) or (label.x(), label.y()) for _ in range(4)] == [
        (x, 7) for x in (10, 15, 20, 25)
    ]
    tw.to(label, {"nudge": (0, 0)}).complete()
    assert (label.x(), label.y()) == (20, 0)


def test_nothing_is_stored_in_a_widget_and_nothing_keeps_it_alive():
    panel = text()
    window = column(panel)
    before = dict(vars(panel)), panel.dynamicPropertyNames(), panel.children()
    tw.to(panel, {"nudge.x": 3, "height": 5, "opacity": 0.5}, 1, loop_type="yoyo")
    play(0.5)
    assert (vars(panel), panel.dynamicPropertyNames()) == before[:2]
    play(2)
    assert panel.children() == before[2]
    tw.to(panel, {"nudge.x": 3, "height": 5, "opacity": 0.5, "style.color": "red"}).complete()
    gone = weakref.ref(panel), weakref.ref(window)
    del panel, window
    for _ in range(2):
        gc.collect()
        settle()
    assert [each() for each in gone] == [None, None]


@pytest.mark.parametrize("path", ["nudge.x", "height", "opacity", "style.border-radius"])
def test_deleting_a_widget_half_way_is_quiet(path):
    panel = text()
    window = column(panel, block("red"))
    tween = tw.to(panel, {path: 0.5 if path == "opacity" else 20}, 1)
    play(0.5)
    delete(panel)
    play(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE
    window.close()


# Opacity.


def test_a_faded_child_of_a_faded_parent_shows_at_their_product():
    child = block("black")
    parent = column(child)
    window = column(parent)
    tw.to(parent, {"opacity": 0.5}).complete()
    tw.to(child, {"opacity": 0.5}).complete()
    assert pixel(window, 5, 5) == pytest.approx((191,) * 3, abs=1)


def test_a_faded_child_that_becomes_a_window_fades_on_from_there():
    panel = block("black")
    window = column(panel)
    tw.to(panel, {"opacity": 0.5}).complete()
    panel.setParent(None)
    tw.to(panel, {"opacity": 1}, 1)
    play(0.5)
    assert (panel.windowOpacity(), panel.graphicsEffect()) == (pytest.approx(0.75, abs=0.01), None)
    assert window.children() == [window.layout()]


def test_a_window_that_fades_in_as_a_child_is_opaque_when_it_is_a_window_again():
    panel = block("black")
    tw.to(panel, {"opacity": 0}).complete()
    window = column(panel)
    assert pixel(window, 5, 5) == (255, 255, 255)
    tw.to(panel, {"opacity": 1}).complete()
    panel.setParent(None)
    assert panel.windowOpacity() == 1


def test_a_faded_window_stays_so_under_another_parent():
    dialog, parent = widgets.QDialog(), widgets.QWidget()
    tw.to(dialog, {"opacity": 0.2}).complete()
    dialog.setWindowOpacity(0.6)
    dialog.setParent(parent, dialog.windowFlags())
    assert dialog.windowOpacity() == pytest.approx(0.6, abs=0.01)


def test_the_programs_opacity_effect_is_used_and_kept():
    panel = block("black")
    window, effect = column(panel), widgets.QGraphicsOpacityEffect(opacity=0.5)
    panel.setGraphicsEffect(effect)
    tw.to(panel, {"opacity": 1}, 1)
    play(0.5)
    assert effect.opacity() == 0.75
    play(0.5)
    assert (panel.graphicsEffect(), pixel(window, 5, 5)) == (effect, (0, 0, 0))


def test_a_shadow_fades_with_its_widget_and_survives():
    panel = block("black")
    window = column(panel)
    panel.setGraphicsEffect(widgets.QGraphicsDropShadowEffect(panel, color=gui.QColor("red")))
    panel.graphicsEffect().setOffset(0, 10)
    shadow, before = weakref.ref(panel.graphicsEffect()), picture(window)
    for _ in range(2):
        tw.to(panel, {"opacity": 0}, 1, loop_type="yoyo")
        play(0.5)
        gc.collect()
        assert pixel(window, 50, 15) == pytest.approx((127,) * 3, abs=1)
        assert pixel(window, 50, 35) == pytest.approx((255, 127, 127), abs=1)
        assert panel.graphicsEffect().yOffset() == 10
        play(1.5)
        gc.collect()
        assert (panel.graphicsEffect(), picture(window)) == (shadow(), before)
    tw.to(panel, {"opacity": 0.5}).complete()
    delete(panel)


def test_a_window_fades_as_a_window_until_it_is_given_a_parent():
    panel, window = block("black"), column()
    tw.from_(panel, {"opacity": 0}, 1, delay=1)
    assert panel.windowOpacity() == 0
    window.layout().insertWidget(0, panel)
    assert pixel(window, 5, 5) == (255, 255, 255)
    play(1.5)
    assert pixel(window, 5, 5) == pytest.approx((127,) * 3, abs=1)
    with pytest.raises(TypeError, match="child; animate 'opacity'"):
        tw.to(panel, {"windowOpacity": 0})


# The program's own names.


@pytest.mark.parametrize("name", ["opacity", "strength", "alpha"])
@pytest.mark.parametrize("kind", [int, float])
def test_the_programs_own_qt_property_has_no_range_of_qts(name, kind):
    held = {"value": kind(0)}
    declared = Property(kind, lambda self: held["value"], lambda self, it: held.update(value=it))
    widget = type("Mine", (widgets.QWidget,), {name: declared})()
    tw.to(widget, {name: 255}, 1)
    tw.update(0.5)
    assert held["value"] == (128 if kind is int else 127.5)


def test_the_programs_own_methods_attributes_and_dynamic_properties_win():
    class Mine(widgets.QWidget):
        level, nudge = 0.0, 0.0

        def opacity(self):
            return self.level

        def setOpacity(self, level):
            self.level = level

    mine, other = Mine(), widgets.QWidget()
    mine.height, mine.style = 0.0, {"background": 0.0}
    other.setProperty("opacity", 0.0)
    tw.to(mine, {"opacity": 255, "nudge": 3, "height": 0.5, "style.background": 2}).complete()
    tw.to(other, {"opacity": 255}).complete()
    assert (mine.level, mine.nudge, mine.height, mine.style) == (255, 3, 0.5, {"background": 2})
    assert other.property("opacity") == 255


class Dial(widgets.QWidget):
    turn = 0.0

    def __init__(self):
        super().__init__()
        self.setFixedHeight(30)
        self.hand, self.tips, self.painted = {"length": 0.0}, [0.0], None
        self.setProperty("glow", 0.0)

    def paintEvent(self, event):
        self.painted = self.turn + self.hand["length"] + self.tips[0] + self.property("glow")


@pytest.mark.parametrize("path", ["turn", "hand.length", "tips[0]", "glow"])
@pytest.mark.parametrize("through_a_path", [False, True])
def test_a_widget_that_paints_itself_is_repainted(path, through_a_path):
    dial = Dial()
    window = column(dial)
    tween = (
        tw.to({"it": dial}, {f"it.{path}": 8}, 1) if through_a_path else tw.to(dial, {path: 8}, 1)
    )
    play(0.25)
    assert dial.painted == 2
    tween.pause().seek(0.75)
    settle()
    assert dial.painted == 6
    tween.kill()
    tw.by(dial, {path: 4}, 1)
    play(0.5)
    assert dial.painted == 8
    window.close()


def test_an_item_that_paints_itself_is_repainted_and_found_at_its_new_size():
    class Disc(widgets.QGraphicsItem):
        radius, painted = 1.0, None

        def boundingRect(self):
            return core.QRectF(-self.radius, -self.radius, 2 * self.radius, 2 * self.radius)

        def paint(self, painter, option, widget):
            self.painted = self.radius

    scene, disc = widgets.QGraphicsScene(-500, -500, 1000, 1000), Disc()
    scene.addItem(disc)
    window = column(widgets.QGraphicsView(scene))
    tw.to(disc, {"radius": 401}, 1)
    play(1)
    assert (disc.painted, scene.items(core.QPointF(400, 400))) == (401, [disc])
    window.close()


@pytest.fixture
def scrolled():
    """A widget that a scroll area stretches to its own 200 by 200."""
    area = widgets.QScrollArea(widgetResizable=True, frameShape=widgets.QFrame.Shape.NoFrame)
    area.setWidget(widgets.QLabel("Text"))
    area.resize(200, 200)
    area.show()
    settle()
    yield area.widget()
    delete(area)


@pytest.mark.parametrize("end", [100, 500])
def test_what_a_scroll_area_stretches_takes_a_height_and_is_freed_again(scrolled, end):
    heights = []
    for goal in (end, tw.AUTO):
        tw.to(scrolled, {"height": goal}, 1)
        heights += [play(0.5) or scrolled.height() for _ in range(2)]
    assert heights == [(200 + end) / 2, end, (200 + end) / 2, 200]
    scrolled.window().resize(200, 250)
    settle()
    assert scrolled.height() == 250


@pytest.mark.parametrize("values", [{"size": (50, 50)}, {"geometry": (0, 0, 50, 50)}])
def test_a_size_that_a_scroll_area_would_undo_is_refused(scrolled, values):
    with pytest.raises(TypeError, match="'width' and 'height'"):
        tw.to(scrolled, values)
