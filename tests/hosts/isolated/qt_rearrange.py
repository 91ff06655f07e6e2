"""`rearrange` and `show_page`."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from shared_qt import (  # noqa: F401
    block,
    column,
    core,
    delete,
    flush_deletions,
    no_warning_from_qt,
    picture,
    pixel,
    play,
    settle,
    widgets,
)

import tweenery as tw

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def rows():
    return [block(color, 40) for color in ("red", "lime", "blue")]


def tops(rows):
    return [row.y() for row in rows]


def test_a_reorder_glides_and_turns_round_without_a_jump(rows):
    window = column(*rows)
    before = picture(window)
    with tw.hosts.rearrange(window, 1) as first:
        window.layout().insertWidget(0, rows[2])
    assert picture(window) == before
    play(0.25)
    assert tops(rows) == [10, 50, 60]
    with tw.hosts.rearrange(window.layout(), 1):
        window.layout().insertWidget(2, rows[2])
    settle()
    assert tops(rows) == [10, 50, 60]
    play(0.5)
    assert tops(rows) == [5, 45, 70]
    play(0.5)
    assert (picture(window), first.reason) == (before, tw.Reason.COMPLETED)


def test_what_is_added_fades_in_at_its_own_opacity(rows):
    window = column(*rows[1:])
    with tw.hosts.rearrange(window, 1):
        window.layout().insertWidget(0, rows[0])
        tw.to(rows[0], {"opacity": 0.8}, 0).complete()
    assert (tops(rows), pixel(window, 5, 5)) == ([0, 0, 40], GREEN)
    play(0.5)
    assert pixel(window, 5, 5) == pytest.approx((255, 153, 153), abs=1)
    play(0.5)
    assert (tops(rows), rows[0].graphicsEffect().opacity()) == ([0, 40, 80], 0.8)


@pytest.mark.parametrize(
    "remove",
    [
        lambda row: row.hide(),
        lambda row: row.setParent(None),
        lambda row: row.deleteLater(),
        lambda row: (row.parent().layout().removeWidget(row), row.deleteLater()),
        delete,
    ],
)
def test_what_is_removed_fades_out_as_the_gap_closes(rows, remove):
    window = column(*rows)
    before = picture(window)
    with tw.hosts.rearrange(window, 1):
        remove(rows[1])
    flush_deletions()
    assert picture(window) == before
    play(0.5)
    assert rows[2].y() == 60
    assert pixel(window, 5, 45) == pytest.approx((127, 255, 127), abs=1)
    play(0.5)
    assert picture(window) == picture(column(block("red", 40), block("blue", 40)))
    assert {type(it) for it in window.findChildren(widgets.QWidget)} == {widgets.QLabel}


def test_sizes_glide_too_and_nested_widgets_are_not_moved_twice():
    inner = block("red")
    left, right = column(inner), column()
    window = widgets.QWidget()
    layout = widgets.QHBoxLayout(window, spacing=0)
    layout.setContentsMargins(0, 0, 0, 0)
    for each in (right, left):
        layout.addWidget(each)
    window.resize(200, 100)
    window.show()
    before = picture(window)
    with tw.hosts.rearrange(window, 1):
        right.hide()
    assert picture(window) == before
    play(0.5)
    assert (left.x(), left.width(), inner.x(), inner.width()) == (50, 150, 0, 150)


def test_a_widget_glides_from_one_parent_to_another(rows):
    upper, lower = column(*rows[:2]), column(rows[2])
    for each in (upper, lower):
        each.setFixedHeight(100)
    window = column(upper, lower)
    with tw.hosts.rearrange(window, 1):
        lower.layout().insertWidget(1, rows[1])
    assert [play(step) or rows[1].mapTo(window, core.QPoint()).y() for step in (0, 0.5, 0.5)] == [
        40,
        90,
        140,
    ]


def test_a_glide_follows_a_layout_that_goes_on_changing_and_keeps_a_nudge(rows):
    window = column(*rows)
    tw.to(rows[2], {"nudge.x": 7}).complete()
    with tw.hosts.rearrange(window, 1):
        window.layout().insertWidget(1, rows[2])
    tw.to(rows[0], {"height": 80}, 1)
    play(0.5)
    assert (rows[2].x(), tops(rows)) == (7, [0, 80, 80])
    play(0.5)
    assert (rows[2].x(), tops(rows)) == (7, [0, 120, 80])


@pytest.mark.parametrize("end", ["kill", "reduce", "raise"])
def test_nothing_is_left_half_way(rows, engine, end):
    window = column(*rows)
    engine.reduced_motion = end == "reduce"
    with pytest.raises(KeyError), tw.hosts.rearrange(window, 1):  # noqa: PT012
        rows[0].hide()
        window.layout().insertWidget(0, block("black", 10))
        raise KeyError
    play(1 if end == "raise" else 0.1)
    if end == "kill":
        engine.kill_all()
    assert picture(window) == picture(
        column(block("black", 10), block("lime", 40), block("blue", 40))
    )


def test_bad_input_is_refused_before_the_block(rows, engine):
    window = column(*rows)
    for container, options, error in (
        ([], {}, "widget of Qt or Kivy"),
        (core.QTimer(), {}, "widget or a layout"),
        (widgets.QVBoxLayout(), {}, "setLayout"),
        (window, {"ease": "bouncy"}, "bounc"),
        (window, {"loops": 2}, "once"),
    ):
        with pytest.raises((TypeError, ValueError), match=error):  # noqa: SIM117
            with tw.hosts.rearrange(container, **options):
                rows[0].hide()
    assert (rows[0].isVisible(), len(engine)) == (True, 0)


def test_closing_the_window_half_way_is_quiet(rows, engine):
    window = column(*rows)
    with tw.hosts.rearrange(window, 1):
        rows[0].hide()
        window.layout().insertWidget(0, block("black"))
    play(0.5)
    delete(window)
    play(1)
    assert len(engine) == 0


CHANGES = st.tuples(st.integers(0, 3), st.integers(-1, 3), st.sampled_from([0, 0.25, 0.5, 1]))


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(CHANGES, max_size=6))
def test_any_changes_never_jump_and_end_as_qt_lays_them_out(changes):
    ours, theirs = ([block(it, 20) for it in ("red", "lime", "blue", "black")] for _ in range(2))
    windows = column(*ours), column(*theirs)

    def change(window, row, place):
        if place < 0:
            row.setVisible(not row.isVisible())
        else:
            window.layout().insertWidget(place, row)

    for index, place, seconds in changes:
        before = {row: row.y() for row in ours if row.isVisible()}
        with tw.hosts.rearrange(windows[0], 1):
            change(windows[0], ours[index], place)
        change(windows[1], theirs[index], place)
        settle()
        assert all(row.y() == top for row, top in before.items() if row.isVisible())
        play(seconds)
    play(1)
    assert picture(windows[0]) == picture(windows[1])


@pytest.fixture(params=[widgets.QStackedWidget, widgets.QTabWidget])
def stack(request):
    stack = request.param()
    for color in ("red", "lime", "blue"):
        page = widgets.QLabel(styleSheet=f"background: {color}")
        stack.addWidget(page) if hasattr(stack, "addWidget") else stack.addTab(page, color)
    stack.widget(0).parent().setFixedSize(200, 100)
    stack.show()
    settle()
    return stack


def stripes(stack):
    frame = stack.currentWidget().parent()
    return [pixel(frame, x, 50) for x in (25, 75, 125, 175)]


def test_pages_slide_turn_round_and_go_on_past_each_other(stack):
    tw.hosts.show_page(stack, 1, 1)
    assert (stack.currentIndex(), stripes(stack)) == (1, [RED] * 4)
    play(0.5)
    assert stripes(stack) == [RED, RED, GREEN, GREEN]
    tw.hosts.show_page(stack, stack.widget(0), 1)
    assert stripes(stack) == [RED, RED, GREEN, GREEN]
    play(0.5)
    assert stripes(stack) == [RED, RED, RED, GREEN]
    tw.hosts.show_page(stack, 2, 1)
    assert stripes(stack) == [RED, RED, RED, GREEN]
    play(5 / 7)
    assert stripes(stack) == [GREEN, GREEN, BLUE, BLUE]
    play(1)
    assert (stripes(stack), len(stack.widget(0).parent().children())) == ([BLUE] * 4, 4)
    tw.hosts.show_page(stack, 0, 1)
    play(0.25)
    assert stripes(stack) == [RED, BLUE, BLUE, BLUE]


def test_pages_fade_from_whatever_shows(stack):
    tw.hosts.show_page(stack, 1, 1, transition="fade")
    play(0.5)
    half = stripes(stack)
    assert half[0] == pytest.approx((127, 127, 0), abs=1)
    tw.hosts.show_page(stack, 2, 1, transition="fade")
    assert stripes(stack) == half
    play(0.25)
    before = stripes(stack)
    tw.hosts.show_page(stack, 0, 1, transition="slide_vertical")
    assert stripes(stack) == before
    play(0.75)
    assert (stack.currentWidget().y(), stripes(stack)) == (-25, [RED] * 4)


def test_a_page_that_is_not_there_is_refused(stack, engine):
    for page, options, error in (
        (3, {}, "no page 3"),
        (widgets.QLabel(), {}, "not a page"),
        ("a", {}, "widget or its index"),
        (1, {"transition": "fdae"}, "did you mean 'fade'"),
        (1, {"ease": "bouncy"}, "bounc"),
    ):
        with pytest.raises((TypeError, ValueError, IndexError), match=error):
            tw.hosts.show_page(stack, page, **options)
    with pytest.raises(TypeError, match="QStackedWidget"):
        tw.hosts.show_page([], 0)
    assert (stack.currentIndex(), len(engine)) == (0, 0)


def test_a_deleted_stack_is_refused():
    stack = widgets.QStackedWidget()
    delete(stack)
    with pytest.raises(ReferenceError, match="destroyed"):
        tw.hosts.show_page(stack, 0)
