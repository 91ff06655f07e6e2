"""The interpolators, alone and in tweens."""

import math
import re

import numpy as np
import pygame
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

import tweenery as tw
from tweenery import mix

UNIT = st.floats(-1, 1).map(lambda number: round(number, 3))
QUATERNIONS = st.tuples(UNIT, UNIT, UNIT, UNIT).filter(lambda q: math.hypot(*q) > 0.1)
RGB = st.tuples(*[st.integers(0, 255)] * 3)


def rotation(quaternion):
    return Rotation.from_quat(quaternion, scalar_first=True)


def shown(start, end, weight, **options):
    """The value that a tween writes at that weight."""
    return tw.value(start, end, 1, ease=lambda t: weight, **options).seek(0.5).value


@pytest.mark.parametrize("through", ["call", "tween"])
@pytest.mark.parametrize(
    ("name", "a", "b", "weight", "expected"),
    [
        ("number", 0, 10, 1.5, 15.0),
        ("integer", 0, 5, 0.5, 3),
        ("integer", 0, -5, 0.5, -3),
        ("integer", 0, 1, 0.49999999999999994, 0),
        ("integer", (0, 0), (5, -5), 0.5, (3, -3)),
        ("vector", (0.0, 0.0), (2, 4), -0.5, (-1.0, -2.0)),
        ("rect", (0.0, 0.0, 2.0, 2.0), (2, 4, 4, 8), 0.5, (1.0, 2.0, 3.0, 5.0)),
        ("color", (0, 0, 0), (255, 1, 0), 0.5, (128, 1, 0)),
        ("color", (0, 255, 0), (255, 0, 0), 1.5, (255, 0, 0)),
        ("color", (0, 0, 0), (1, 1, 0), 0.5, (0.5, 0.5, 0.0)),
        ("color", (0.0, 1.0, 0.0), (1, 0, 0), 1.5, (1.0, 0.0, 0.0)),
        ("color", 1.0, 0.0, 1.5, 0.0),
        ("color", (0, 0, 0), "#ff0000", 0.5, (128, 0, 0)),
        ("color", (0.0, 0.0, 1.0), "#ff0000", 0.5, (0.5, 0.0, 0.5)),
        ("color", "#000", "#FF0000", 0.5, "#800000"),
        ("color", "#000000", "#ffffff00", 0.5, "#00000080"),
        ("degrees", 350, 10, 0.25, 355.0),
        ("degrees", 10, -710 + 340, 0.5, 0.0),
        ("degrees", (350.0, 10.0), (10, 350), 0.25, (355.0, 5.0)),
        ("radians", 0.0, 1.5 * math.pi, 0.5, -math.pi / 4),
        ("text", "", "Hello!", 0.5, "Hel"),
        ("text", "Hello", "Help", 2 / 3, "Hel"),
        ("text", "", "Hi", 1.5, "Hi"),
    ],
    ids=str,
)
def test_known_blends(through, name, a, b, weight, expected):
    blend = getattr(mix, name)
    got = blend(a, b, weight) if through == "call" else shown(a, b, weight, mix=blend)
    assert (got, type(got)) == (expected, type(expected))


def test_a_plain_tuple_is_a_vector_and_overshoots():
    assert shown((0, 255, 0), (255, 0, 0), 2) == (510, -255, 0)


def test_an_angle_ends_on_the_end_value_itself():
    assert tw.value(350, 10, mix=mix.degrees).complete().value == 10


def test_mix_is_any_function_or_one_for_each_property(make):
    thing = make(angle=350.0, state="idle")
    mixes = {"angle": mix.degrees, "state": lambda a, b, weight: b if weight > 0.2 else a}
    tw.to(thing, {"angle": 10, "state": "run", "x": 8}, 1, mix=mixes)
    tw.update(0.25)
    assert (thing.angle, thing.state, thing.x) == (355, "run", 2)


def test_a_mix_given_by_name_says_what_to_pass(thing):
    with pytest.raises(TypeError, match=r"tweenery\.mix\."):
        tw.to(thing, {"x": 10}, mix="degrees")


@pytest.mark.parametrize(
    ("name", "a", "b"),
    [
        ("color", (0, 0), (1, 1)),
        ("quaternion", (1, 0, 0), (0, 1, 0)),
        ("quaternion", (0, 0, 0, 0), (1, 0, 0, 0)),
        ("quaternion", (1, 0, 0, 0), (0, 0, 0, 0)),
        ("text", "a", 1),
        ("degrees", "a", "b"),
    ],
    ids=str,
)
def test_values_that_do_not_suit_the_mix_are_refused(make, name, a, b):
    with pytest.raises((TypeError, ValueError), match="field"):
        tw.to(make(field=a), {"field": b}, mix=getattr(mix, name))
    with pytest.raises((TypeError, ValueError)):
        getattr(mix, name)(a, b, 0.5)


@given(QUATERNIONS, QUATERNIONS, st.floats(-0.5, 1.5))
def test_slerp_agrees_with_scipy(a, b, weight):
    assume(abs(np.dot(a, b)) > 1e-6)  # A half turn has two shortest arcs.
    arc = (rotation(a).inv() * rotation(b)).as_rotvec()
    expected = rotation(a) * Rotation.from_rotvec(arc * weight)
    for got in (mix.quaternion(a, b, weight), shown(a, b, weight, mix=mix.quaternion)):
        assert rotation(got).approx_equal(expected, atol=1e-7)


def test_offsets_of_a_quaternion_are_rotations(make):
    start, turn = Rotation.from_euler("x", 70, degrees=True), Rotation.from_euler("x", 0.8)
    thing = make(q=tuple(start.as_quat(scalar_first=True).tolist()))
    for _ in range(2):
        tw.by(thing, {"q": turn.as_quat(scalar_first=True)}, 1, mix=mix.quaternion)
    for turns in (turn, turn * turn):
        for _ in range(5):
            tw.update(0.1)
        assert rotation(thing.q).approx_equal(start * turns, atol=1e-9)


def oklab_of(rgb):
    """By way of XYZ, as CSS Color 4 defines it, and not by the engine's direct matrices."""
    rgb = np.array(rgb)
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    primaries = np.array([[0.64, 0.30, 0.15], [0.33, 0.60, 0.06], [0.03, 0.10, 0.79]])
    white = np.array([0.3127, 0.3290, 0.3583]) / 0.3290
    xyz = primaries @ (np.linalg.solve(primaries, white) * linear)
    to_cones = [
        [0.81902, 0.36191, -0.12887],
        [0.03298, 0.92929, 0.03614],
        [0.04818, 0.26424, 0.63355],
    ]
    to_lab = [
        [0.21045, 0.79362, -0.00407],
        [1.97800, -2.42859, 0.45059],
        [0.02590, 0.78277, -0.80868],
    ]
    return to_lab @ np.cbrt(to_cones @ xyz)


def test_the_oklab_oracle_gives_the_published_coordinates():
    assert oklab_of((1, 0, 0)) == pytest.approx((0.628, 0.225, 0.126), abs=1e-3)
    assert oklab_of((0, 0, 1)) == pytest.approx((0.452, -0.032, -0.312), abs=1e-3)


@given(RGB, RGB, st.floats(0, 1))
def test_oklab_is_a_straight_line_in_oklab(a, b, weight):
    a, b = (tuple(channel / 255 for channel in end) for end in (a, b))
    got = mix.oklab(a, b, weight)
    assert all(0 <= channel <= 1 for channel in got)
    if all(0 < channel < 1 for channel in got):
        expected = oklab_of(a) * (1 - weight) + oklab_of(b) * weight
        assert oklab_of(got) == pytest.approx(expected, abs=1e-4)


def test_oklab_on_bytes_text_and_alpha():
    assert mix.oklab("#000", "#fff", 0.5) == "#636363"
    assert mix.oklab((255, 0, 0), (0, 0, 255), 0.5) == (140, 83, 162)
    got = shown(pygame.Color(255, 0, 0, 0), (0, 0, 255, 200), 0.5, mix=mix.oklab)
    assert got == pygame.Color(140, 83, 162, 100)


@given(RGB, st.sampled_from(["{}", " {} ", "{}\n"]), st.booleans())
def test_hex_colours_are_read_as_people_type_them(rgb, form, upper):
    text = "#" + bytes(rgb).hex()
    assert mix.color(pygame.Color(0), form.format(text.upper() if upper else text), 1)[:3] == rgb


@pytest.mark.parametrize("name", ["red", "Dark Orange", "CORNFLOWERBLUE"])
def test_colour_names_agree_with_css(name):
    known = {"red": "#ff0000", "Dark Orange": "#ff8c00", "CORNFLOWERBLUE": "#6495ed"}
    assert mix.color(pygame.Color("black"), name, 1) == pygame.Color(known[name])


@pytest.mark.parametrize(
    ("text", "hint"), [("ff0000", "#ff0000"), ("#ff000", "#rrggbb"), ("gren", "green")]
)
def test_a_mistyped_colour_says_what_to_write(make, text, hint):
    with pytest.raises(ValueError, match=hint):
        tw.to(make(tint=pygame.Color(0)), {"tint": text})


@given(st.text("0aF9" * 3 + " x_-٣", max_size=9).map("#".__add__) | st.text(max_size=8))
def test_any_text_is_a_colour_or_a_value_error(text):
    digits = re.fullmatch(r"\s*#([0-9a-fA-F]*)\s*", text)
    if digits and len(digits[1]) in (3, 4, 6, 8):
        doubled = re.sub("(.)", r"\1\1", digits[1]) if len(digits[1]) < 5 else digits[1]
        assert mix.color(pygame.Color(0, 0, 0), text, 1) == pygame.Color("#" + doubled)
    else:
        assume("".join(text.lower().split()) not in pygame.colordict.THECOLORS)
        with pytest.raises(ValueError, match="colour"):
            mix.color(pygame.Color(0, 0, 0), text, 1)


def test_an_interpolator_with_the_wrong_parameters_is_refused_at_the_call(thing):
    with pytest.raises(TypeError, match="mix is called with three arguments"):
        tw.to(thing, {"x": 1}, mix=lambda a, b: a)
