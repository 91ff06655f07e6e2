"""What Kivy draws after a tween, and in the course of a `rearrange`."""

import pytest
from kivy import graphics
from kivy.clock import Clock
from kivy.core.window import Window  # noqa: F401
from kivy.factory import Factory
from kivy.lang import Builder
from kivy.properties import ListProperty
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.button import Button
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.widget import Widget

import tweenery as tw

SIDE = 120


def settle():
    for _ in range(2):
        Builder.sync()
        Clock.tick_draw()
    Builder.sync()


def play(seconds):
    tw.update(seconds)
    settle()


def picture(widget):
    settle()
    return widget.export_as_image().texture.pixels


def pixel(widget, x, y):
    start = 4 * ((SIDE - 1 - y) * SIDE + x)
    return tuple(picture(widget)[start : start + 3])


def compare(build, path, end, setter=None):
    (ours, our_root), (theirs, their_root) = build(), build()
    before = picture(our_root)
    tween = tw.to(ours, {path: end}, 1, ease="back.out")
    for _ in range(5):
        play(0.2)
    setter(theirs) if setter else setattr(theirs, path, end)
    assert tween.reason is tw.Reason.COMPLETED
    assert picture(our_root) == picture(their_root) != before


@pytest.mark.parametrize(
    ("name", "path", "end"),
    [
        ("Button", "pos", (9, 9)),
        ("Button", "center_x", 70),
        ("Button", "size", (60, 40)),
        ("Button", "opacity", 0.5),
        ("Button", "background_color", (1, 0, 0, 1)),
        ("Label", "color", (1, 0, 0, 1)),
        ("Label", "font_size", 30),
        ("Slider", "value", 100),
        ("Slider", "value_normalized", 0.5),
        ("ProgressBar", "value", 100),
    ],
)
def test_a_property_of_a_widget(name, path, end):
    def build():
        root, widget = Widget(size=(SIDE, SIDE)), Factory.get(name)()
        widget.text = "Text"
        root.add_widget(widget)
        return widget, root

    compare(build, path, end)


@pytest.mark.parametrize(
    ("name", "given", "path", "end", "whole"),
    [
        ("Line", {"points": [0, 0, 50, 50], "width": 30}, "width", 1.5, None),
        ("Line", {"points": [0, 0, 50, 50]}, "points[2]", 90, [0, 0, 90, 50]),
        ("Line", {"circle": (50, 50, 20)}, "circle", (40, 40, 30), None),
        ("Point", {"points": [9, 9]}, "points[0]", 60, [60, 9]),
        ("Ellipse", {}, "angle_end", 90, None),
        ("Rectangle", {}, "size", (60, 60), None),
        ("Rotate", {"angle": 30}, "origin", (30, 30), None),
        ("Scale", {}, "x", 0.5, None),
        ("Translate", {}, "xy", (9, 9), None),
    ],
)
def test_an_instruction(name, given, path, end, whole):
    def build():
        root, instruction = Widget(size=(SIDE, SIDE)), getattr(graphics, name)(**given)
        root.canvas.add(instruction)
        root.canvas.add(graphics.Rectangle(pos=(20, 70), size=(20, 20)))
        return instruction, root

    compare(build, path, end, whole and (lambda it: setattr(it, "points", whole)))


def test_a_slider_stops_at_its_ends():
    slider = Factory.Slider()
    tw.to(slider, {"value": 100}, 1, ease="back.out")
    tw.update(0.6)
    assert slider.value == 100


@pytest.mark.parametrize(
    ("default", "start", "end", "half_way"),
    [
        ([200, 0, 0], [200, 0, 0], (0, 100, 250), [100, 50, 125]),
        ([200, 0, 0, 255], [0, 0, 0, 255], "#0064fa", [0, 50, 125, 255]),
        ([0, 0, 0], [0, 0, 0], (0, 100, 250), [0, 50, 125]),
        ([0, 0, 0], [0, 0, 0], "blue", [0, 0, 0.5]),
        ([], [1, 2], (3, 4), [2, 3]),
    ],
)
def test_a_programs_list_of_channels_keeps_its_own_range(default, start, end, half_way):
    player = type("Player", (Widget,), {"team_color": ListProperty(default)})(team_color=start)
    tw.to(player, {"team_color": end}, 1)
    tw.update(0.5)
    assert player.team_color == half_way


def test_what_can_have_no_effect_is_refused():
    placed, loose = Widget(pos_hint={"right": 1}, size_hint_y=None), Widget()
    parents = FloatLayout(), Widget()
    for parent, child in zip(parents, (placed, loose), strict=True):
        parent.add_widget(child)
    tw.to(placed, {"y": 9, "height": 9}).complete()
    settle()
    assert (placed.y, placed.height) == (9, 9)
    for target, path, reason in (
        (placed, "width", "size_hint"),
        (placed, "center_x", "pos_hint"),
        (loose, "size_hint_x", "only a layout"),
    ):
        with pytest.raises(TypeError, match=reason):
            tw.to(target, {path: 0.5})
    with pytest.raises(ValueError, match="divide them by 255"):
        tw.to(Button(), {"color": (255, 128, 0)})


def block(*color):
    return Button(background_normal="", background_color=(*color, 1))


@pytest.fixture
def row():
    row = BoxLayout(size=(SIDE, SIDE))
    for color in ((1, 0, 0), (0, 1, 0), (0, 0, 1)):
        row.add_widget(block(*color))
    settle()
    return row


def test_a_reorder_glides_and_turns_round_without_a_jump(row):
    blue, green, red = row.children
    before = picture(row)
    for index, seconds, places in ((2, 0.25, (10, 50, 60)), (0, 0.5, (5, 45, 70))):
        shown = picture(row)
        with tw.hosts.rearrange(row, 1):
            row.remove_widget(blue)
            row.add_widget(blue, index)
        settle()
        assert (index == 0 or picture(row) == shown) and pixel(row, 15, 9) == (255, 0, 0)  # noqa: PT018
        play(seconds)
        assert (red.x, green.x, blue.x) == places
    play(0.5)
    assert picture(row) == before


def test_what_is_added_fades_in_and_sizes_glide(row):
    white = block(1, 1, 1)
    with tw.hosts.rearrange(row.proxy_ref, 1):
        row.add_widget(white)
    play(0.5)
    assert [(each.x, each.width) for each in row.children] == [
        (90, 30),
        (70, 35),
        (35, 35),
        (0, 35),
    ]
    assert (white.opacity, pixel(row, 115, 9)) == (1, pytest.approx((128,) * 3, abs=1))
    play(0.5)
    assert pixel(row, 115, 9) == (255, 255, 255)


def test_what_is_removed_fades_out_the_right_way_up(row):
    green = row.children[1]
    with green.canvas:
        graphics.Color(1, 1, 1)
        graphics.Rectangle(pos=(40, 0), size=(40, 10))
    before, drawn = picture(row), len(row.canvas.children)
    with tw.hosts.rearrange(row, 1):
        row.remove_widget(green)
    assert picture(row) == before
    play(0.5)
    assert pixel(row, 60, 60) == pytest.approx((0, 128, 0), abs=1)
    play(0.5)
    assert (len(row.canvas.children), row.children[0].width) == (drawn - 1, 60)


def test_a_glide_follows_a_layout_that_changes_and_carries_what_is_inside(row, engine, caplog):
    blue, _, red = row.children
    inner, box = block(1, 1, 1), BoxLayout()
    box.add_widget(inner)
    row.remove_widget(blue)
    row.add_widget(box)
    settle()
    with tw.hosts.rearrange(row, 1):
        row.remove_widget(box)
        row.add_widget(box, 2)
    play(0.5)
    assert (box.x, inner.x, red.x) == (40, 40, 20)
    row.width = 240
    settle()
    assert (box.x, inner.x, inner.width, red.x) == (40, 40, 80, 60)
    engine.kill_all()
    settle()
    assert (box.x, inner.x, red.x) == (0, 0, 80)
    assert "too much iteration" not in caplog.text
