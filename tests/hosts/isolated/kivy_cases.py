"""Run by test_isolated.py."""

import gc

import numpy
import pytest
from kivy.app import App
from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.properties import BoundedNumericProperty, ListProperty, ObjectProperty
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.label import Label
from kivy.uix.scatter import Scatter
from kivy.uix.widget import Widget
from kivy.vector import Vector

import tweenery as tw


class Gauge(Widget):
    level = BoundedNumericProperty(0, min=0, max=10)
    bar_color = ListProperty([0, 0, 0, 1])


def test_the_start_is_copied_out_of_the_live_pos():
    widget, seen = Widget(), []
    widget.bind(pos=lambda widget, pos: seen.append(tuple(pos)))
    tw.to(widget, {"pos": (8, 4)}, 1, loop_type="yoyo")
    for _ in range(4):
        tw.update(0.5)
    assert seen == [(4, 2), (8, 4), (4, 2), (0, 0)]


def test_another_widgets_pos_is_copied_as_an_end():
    widget, goal = Widget(), Widget(pos=(8, 4))
    tween = tw.to(widget, {"pos": goal.pos})
    goal.x = 100
    tween.complete()
    assert widget.pos == [8, 4]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("x", "pos"),
        ("pos[0]", "center"),
        ("top", "pos"),
        ("width", "size"),
        ("size_hint_x", "size_hint"),
    ],
)
def test_names_for_one_storage_replace_each_other(older, newer):
    widget = Widget()
    first = tw.to(widget, {older: 5}, 1)
    tw.to(widget, {newer: (1, 2)}, 1)
    tw.update(0.1)
    assert first.reason is tw.Reason.REPLACED


def test_a_size_hint_beside_none():
    widget = Widget(size_hint=(None, 1))
    tw.by(widget, {"size_hint_y": -0.5}).complete()
    assert widget.size_hint == [None, 0.5]


def test_a_widget_grows_about_its_centre_in_either_order():
    widget = Widget()
    tw.to(widget, {"center": (50, 50), "width": 200, "height": 10}).complete()
    assert (widget.center, widget.size) == ([50, 50], [200, 10])


def test_an_offset_layers_over_a_move():
    widget = Widget()
    tw.to(widget, {"center_x": 150}, 1)
    tw.by(widget, {"pos": (8, 8)}, 0.25, loop_type="yoyo")
    tw.update(0.25)
    assert widget.pos == [33, 8]


def test_overshoot_stops_at_each_bound():
    gauge, label = Gauge(), Label()
    gauge.property("level").set_max(gauge, 20)
    tw.to(gauge, {"level": 20, "opacity": 0, "bar_color": "#ff0000"}, 1, ease="back.out")
    tw.to(label, {"color": "blue"}, 1, ease="back.out")
    tw.update(0.6)
    assert (gauge.level, gauge.opacity, gauge.bar_color) == (20, 0, [1, 0, 0, 1])
    assert label.color == [0, 0, 1, 1]


def test_a_lane_of_a_colour_is_heard_by_its_listeners():
    label, seen = Label(), []
    label.bind(color=lambda label, color: seen.append(list(color)))
    tw.to(label, {"color.a": 0}, 1)
    tw.update(0.5)
    assert seen == [[1, 1, 1, 0.5]]


def test_a_numpy_end_is_made_plain():
    widget = Widget()
    tw.to(
        widget,
        {"x": numpy.float64(3), "opacity": numpy.float32(0), "size": numpy.array([1.0, 2.0])},
    ).complete()
    assert (widget.x, widget.opacity, widget.size) == (3, 0, [1, 2])


def test_graphics_instructions_and_vectors(make):
    color, rectangle, thing = Color(0, 0, 0, 1), Rectangle(), make(at=Vector(0, 0))
    tw.to(color, {"rgb": (1, 0, 0)}, 1)
    tw.to(color, {"a": 0}, 1)
    tw.to(rectangle, {"pos": (3, 5)}, 1)
    tw.to(thing, {"at": (3, 5)}, 1)
    tw.update(0.5)
    assert (color.rgba, rectangle.pos) == ([0.5, 0, 0, 0.5], (1.5, 2.5))
    assert (thing.at, type(thing.at)) == (Vector(1.5, 2.5), Vector)


def test_a_proxy_is_its_widget_and_does_not_keep_it_alive(make):
    widget = Widget()
    first = tw.to(widget, {"x": 5}, 1)
    second = tw.to(make(ids={"box": widget.proxy_ref}), {"ids.box.pos": (5, 5)}, 1)
    tw.update(0.1)
    third = tw.to(widget.proxy_ref, {"center": (9, 9)}, 1)
    tw.update(0.1)
    assert first.reason is second.reason is tw.Reason.REPLACED
    del widget
    gc.collect()
    tw.update(0.1)
    assert third.reason is tw.Reason.OWNER_GONE


def test_removal_ends_a_tween_but_having_no_parent_yet_does_not():
    parent, child = Widget(), Widget()
    tween = tw.to(child, {"x": 10}, 1)
    tw.update(0.1)
    parent.add_widget(child)
    tw.update(0.1)
    parent.remove_widget(child)
    tw.update(0.1)
    assert (child.x, tween.reason) == (2, tw.Reason.OWNER_GONE)


def test_the_clock_drives_from_its_first_frame_and_then_is_left_alone(clock):
    widget = Widget()
    with tw.attach(Clock, clock=clock):
        tw.to(widget, {"x": 8}, 1)
        shown = []
        for seconds in (5, 0.5, 0.5):
            clock.now += seconds
            Clock.tick()
            shown.append(widget.x)
        assert shown == [0, 4, 8]
        assert not [event for event in Clock.get_events() if "_start_timer" in str(event.callback)]


def test_stopping_the_app_detaches():
    app = App()
    attachment = tw.attach(app)
    endless = tw.every(5)
    app.dispatch("on_stop")
    assert (attachment.attached, endless.done) == (False, True)


def test_a_position_hint_moves_its_own_widget_in_the_layout():
    layout, hint = FloatLayout(size=(100, 100)), {"x": 0, "y": 0}
    cards = [Widget(pos_hint=hint) for _ in range(3)]
    for card in cards:
        layout.add_widget(card)
    Clock.tick_draw()
    tw.to(cards[0], {"pos_hint.x": 0.5, "pos_hint.y": 1}, 1)
    tw.to(cards[1], {"pos_hint.x": 0.25}, 1)
    tw.update(1)
    Clock.tick_draw()
    assert [card.pos for card in cards] == [[50, 100], [25, 0], [0, 0]]
    assert hint == {"x": 0, "y": 0}


def test_a_lane_of_an_object_property_is_heard_and_spares_the_default():
    class Ball(Widget):
        velocity = ObjectProperty(Vector(0, 0))

    a, b, heard = Ball(), Ball(), []
    a.bind(velocity=lambda ball, velocity: heard.append(velocity.x))
    tw.to(a, {"velocity.x": 4}, 1)
    tw.to(b, {"velocity.x": 8}, 1)
    tw.update(1)
    assert (heard, b.velocity, Ball().velocity) == ([4], [8, 0], [0, 0])


def test_a_scatter_shrinks_to_almost_nothing_and_back():
    scatter = Scatter()
    tw.to(scatter, {"scale": 0}, 1, loop_type="yoyo")
    tw.update(1)
    assert 0 < scatter.scale < 0.01
    tw.update(1)
    assert scatter.scale == pytest.approx(1)


def test_colours_fade_in_from_transparent_in_their_own_hue():
    clear = (0, 0, 0, 0)
    held = {"color": Label(color=clear), "bar_color": Gauge(bar_color=clear), "rgba": Color(*clear)}
    for name, target in held.items():
        tw.to(target, {name: "hsl(30 100% 50%)"}, 1)
    for alpha in (0.5, 1):
        tw.update(0.5)
        for name, target in held.items():
            assert list(getattr(target, name)) == [1, 0.5, 0, alpha], name


def test_markup_is_typed_whole_where_it_is_on():
    text = "[b]a[color=#f00]&bl;c[/color][/b]"
    marked, plain = Label(markup=True), Label()
    tw.to(marked, {"text": text}, 3, mix=tw.mix.text)
    tw.to(plain, {"text": text}, len(text), mix=tw.mix.text)
    assert [tw.update(1) or (marked.text, plain.text) for _ in range(3)] == [
        ("[b]a[/b]", "["),
        ("[b]a[color=#f00]&bl;[/color][/b]", "[b"),
        (text, "[b]"),
    ]


@pytest.mark.parametrize("lane", ["v", "s", "hsv[2]"])
def test_a_colour_keeps_its_hue_and_alpha_through_black_or_grey(lane):
    color = Color(0, 0, 1, 0.5)
    tw.to(color, {lane: 0}, 1, loop_type="yoyo")
    for _ in range(8):
        tw.update(0.25)
    assert color.rgba == [0, 0, 1, 0.5]


def test_the_default_of_an_object_property_is_left_alone():
    import pygame

    class Ship(Widget):
        aim = ObjectProperty(pygame.Vector2())

    mine, other = Ship(), Ship()
    tw.to(mine, {"aim.x": 5}).complete()
    assert (mine.aim.x, other.aim.x) == (5, 0)


@pytest.mark.parametrize("edge", ["center", "center_x", "right"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_edge_and_a_size_in_separate_tweens_are_both_exact(edge, order):
    widget = Widget(pos=(0, 0), size=(100, 100))
    start = list(widget.center) if edge == "center" else getattr(widget, edge)
    end = [250, 50] if edge == "center" else start + 200
    for values in [{edge: end}, {"width": 300}][::order]:
        tw.to(widget, values, 1)
    tw.update(0.5)
    assert getattr(widget, edge) == ([150, 50] if edge == "center" else start + 100)
    tw.update(0.75)
    assert (getattr(widget, edge), widget.width) == (end, 300)
