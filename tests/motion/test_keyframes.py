import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation, Slerp

import tweenery as tw
from tweenery import CURRENT


def at(handle, read, *times):
    return [handle.seek(time) and read() for time in times]


@given(
    st.dictionaries(st.integers(0, 100), st.floats(-1e3, 1e3), min_size=2, max_size=8),
    st.lists(st.floats(0.001, 0.999), min_size=1, max_size=8),
)
def test_straight_segments_agree_with_numpy(percents, times):
    keys = {percent / 100: percents[percent] for percent in sorted(percents)}
    target = {"x": 5.0, "pair": (5.0, 5.0)}
    pairs = {fraction: (value, value) for fraction, value in keys.items()}
    handle = tw.keyframes(target, {"x": keys, "pair": pairs}, 1, engine=tw.Engine())
    known = keys if 0 in keys else {0: 5.0, **keys}
    for time in times:
        handle.seek(time)
        expected = np.interp(time, list(known), list(known.values()))
        assert (target["x"], *target["pair"]) == pytest.approx((expected,) * 3, abs=1e-8)


def test_a_list_is_evenly_spaced_and_each_value_is_met_exactly(thing):
    tw.keyframes(thing, {"x": [0.1, 0.7, -0.3, 1e-9, 5]}, 4)
    assert [tw.update(1) or thing.x for _ in range(4)] == [0.7, -0.3, 1e-9, 5]
    assert type(thing.x) is float


@pytest.mark.parametrize(
    ("ease", "expected"),
    [
        ("quad.in", [2.5, 12.5]),
        (["quad.in", "quad.out"], [2.5, 17.5]),
        ([None, lambda t: t**3], [5, 11.25]),
        ({"x": ["linear", "steps(1)"]}, [5, 10]),
        ((1 / 3, 0, 2 / 3, 0), [1.25, 11.25]),
        ([(1 / 3, 0, 2 / 3, 0), (1 / 3, 1, 2 / 3, 1)], [1.25, 18.75]),
        ([(0, 0), (0.5, 0.2), (1, 1)], [2, 12]),
    ],
)
def test_each_segment_has_an_ease(thing, ease, expected):
    handle = tw.keyframes(thing, {"x": [0, 10, 20]}, 2, ease=ease)
    assert at(handle, lambda: thing.x, 0.5, 1.5) == pytest.approx(expected)


def test_set_changes_the_segments_eases_or_nothing(thing):
    handle = tw.keyframes(thing, {"x": [0, 10, 20]}, 2).set(ease=["quad.in", "quad.out"])
    with pytest.raises(ValueError, match="2 segments"):
        handle.set(ease=["linear"] * 3, duration=9)
    assert at(handle, lambda: thing.x, 0.5, 1.5) == [2.5, 17.5]
    assert handle.ease == ["quad.in", "quad.out"]


def test_a_colour_ramp_mixes_text_tuples_and_colours(make):
    lamp = make(tint=pygame.Color(9, 9, 9, 200))
    tw.to(lamp, {"tint.a": 0}, 2)
    tw.keyframes(lamp, {"tint": ["#000", (200, 0, 0), "blue"]}, 2)
    assert [tw.update(step) or tuple(lamp.tint) for step in (0.5, 1)] == [
        (100, 0, 0, 150),
        (100, 0, 128, 50),
    ]


def test_a_keyframe_without_alpha_keeps_that_of_the_one_before(make):
    lamp = make(tint=pygame.Color(0, 0, 0, 255))
    handle = tw.keyframes(lamp, {"tint": [(0, 0, 0), (0, 0, 0, 55), (90, 0, 0)]}, 2)
    assert at(handle, lambda: tuple(lamp.tint), 0.5, 1.5) == [(0, 0, 0, 155), (45, 0, 0, 55)]


def test_a_middle_keyframe_can_decide_a_colours_range_and_alpha(make):
    lamp = make(rgb=(0, 0, 0), text="#000000")
    keys = {"rgb": [(0, 0, 0), (200, 100, 0), (0, 0, 0)], "text": ["#000", "#ff000000", "#000"]}
    tw.keyframes(lamp, keys, 2, mix=tw.mix.color)
    tw.update(0.5)
    assert (lamp.rgb, lamp.text) == ((100, 50, 0), "#00000080")


def test_mix_applies_to_every_segment(make):
    it = make(angle=0.0, text="", rgb=(0, 0, 0))
    keys = {"angle": [350, 10, 300], "text": ["", "ab", "abcd"], "rgb": ["red", "blue", "lime"]}
    mix = {"angle": tw.mix.degrees, "text": tw.mix.text, "rgb": tw.mix.oklab}
    handle = tw.keyframes(it, keys, 2, mix=mix)
    assert at(handle, lambda: (it.angle % 360, it.text), 0.5, 1.5) == [(0, "a"), (335, "abc")]
    assert it.rgb == tw.mix.oklab((0, 0, 255), (0, 255, 0), 0.5)


def test_quaternions_agree_with_scipy(make):
    turns = Rotation.random(4, rng=np.random.default_rng(1))
    ship = make(turn=(1.0, 0.0, 0.0, 0.0))
    keys = {"turn": turns.as_quat(scalar_first=True)}
    handle = tw.keyframes(ship, keys, 3, mix=tw.mix.quaternion)
    times = (0.3, 1.5, 2.9)
    found = Rotation.from_quat(at(handle, lambda: ship.turn, *times), scalar_first=True)
    assert found.approx_equal(Slerp(range(4), turns)(times)).all()


def test_rects_stay_integral_and_values_are_copied(make):
    sprite = make(rect=pygame.Rect(0, 0, 1, 1))
    middle = pygame.Rect(5, 5, 9, 9)
    tw.keyframes(sprite, {"rect": [CURRENT, middle, (0, 0, 1, 1)]}, 2)
    middle.x = 500
    tw.update(0.5)
    assert sprite.rect == (3, 3, 5, 5)


def test_current_is_read_when_the_delay_ends(thing):
    handle = tw.keyframes(thing, {"x": [CURRENT, 0, CURRENT, 0]}, 3, delay=1)
    thing.x = 8.0
    assert at(handle, lambda: thing.x, 1.5, 3) == [4, 8]


@pytest.mark.parametrize(
    ("keys", "options"), [([CURRENT, 9, CURRENT], {}), ({0.5: 4, 1: 9}, {"loop_type": "yoyo"})]
)
def test_a_retriggered_flash_rests_on_the_true_value(make, keys, options):
    lamp = make(x=0.3)
    for _ in range(4):
        tw.keyframes(lamp, {"x": keys}, 1, **options)
        tw.update(0.4)
    tw.update(2)
    assert lamp.x == 0.3


@pytest.mark.parametrize(
    ("loop_type", "expected"),
    [("restart", [5, 7, 4]), ("yoyo", [7, 5, 0]), ("incremental", [9, 11, 8])],
)
def test_it_loops(thing, loop_type, expected):
    handle = tw.keyframes(thing, {"x": [0, 10, 4]}, 2, loops=2, loop_type=loop_type)
    assert at(handle, lambda: thing.x, 2.5, 3.5, 4) == expected


def test_an_incremental_turn_goes_on_from_where_it_got_to(make):
    def about_z(degrees):
        return (math.cos(math.radians(degrees / 2)), 0.0, 0.0, math.sin(math.radians(degrees / 2)))

    dial = make(turn=about_z(0))
    keys = {"turn": [about_z(10), about_z(70), about_z(50)]}
    tw.keyframes(dial, keys, 2, loops=3, loop_type="incremental", mix=tw.mix.quaternion)
    tw.update(5)
    assert dial.turn == pytest.approx(about_z(150))


def test_it_plays_backward_in_a_container_under_an_offset(thing):
    line = tw.sequence(1.0, tw.keyframes(thing, {"x": [0, 10, 4]}, 2))
    tw.update(2.5)
    line.reverse()
    tw.punch(thing, {"x": 100}, 7)
    tw.update(1)
    assert thing.x == pytest.approx(105)


def test_a_failing_ease_fails_the_handle(thing, errors):
    handle = tw.keyframes(thing, {"x": [0, 1, 2]}, 2, ease=["linear", lambda t: 1 / 0])
    tw.update(1.5)
    assert (handle.reason, type(errors[0])) == (tw.Reason.FAILED, ZeroDivisionError)


@pytest.mark.parametrize(
    ("keys", "options", "error", "words"),
    [
        ({0: 1, 50: 2, 100: 3}, {}, ValueError, "not seconds or a percentage"),
        ({"50%": 1}, {}, TypeError, "fraction, from 0 to 1"),
        ({math.nan: 1}, {}, ValueError, "from 0 to 1"),
        ({0: 1}, {}, ValueError, "at least two"),
        ([1], {}, ValueError, "at least two"),
        (5, {}, TypeError, "a list of values"),
        ([0, "a", 1], {}, TypeError, "'x'.*not str 'a'"),
        ([0, math.inf, 1], {}, ValueError, "'x'.*finite"),
        ([0, 1, 2], {"ease": ["linear"]}, ValueError, "2 segments"),
        ([0, 1, 2], {"ease": ["linear", "qaud.in"]}, ValueError, "quad.in"),
        ([0, 1, 2], {"ease": {"y": "linear"}}, ValueError, "ease names 'y'"),
        ([0, 1, 2], {"eases": ["linear"] * 2}, TypeError, "did you mean 'ease'"),
    ],
)
def test_bad_input_is_refused_at_the_call(thing, engine, keys, options, error, words):
    with pytest.raises(error, match=words):
        tw.keyframes(thing, {"x": keys}, 1, **options)
    assert len(engine) == 0
