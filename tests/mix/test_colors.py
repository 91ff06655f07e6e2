"""CSS colours, and what each kind of colour does with alpha."""

import colorsys
import pickle

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

BYTE = st.integers(0, 255)
RGBA = st.tuples(BYTE, BYTE, BYTE, BYTE)
MIXES = pytest.mark.parametrize("mix", [tw.mix.color, tw.mix.oklab])


def hex_of(channels):
    return "#" + bytes(channels).hex()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hsl(120 100% 25%)", "#008000"),
        ("HSL(0.5turn, 100%, 50%)", "#00ffff"),
        (" rgb(255 128 0) ", "#ff8000"),
        ("rgb(100%, 50%, 0%)", "#ff8000"),
        ("rgba(255, 0, 0, 0.5)", "#ff000080"),
        ("rgb(300 -5 none / 25%)", "#ff000040"),
        ("hwb(120 0% 49.8%)", "#008000"),
        # Green in each of the other spaces.
        ("lab(46.2775% -47.5621 48.5837)", "#008000"),
        ("lch(46.2775% 67.9892 134.3912)", "#008000"),
        ("oklab(51.975% -0.1403 0.10768)", "#008000"),
        ("oklch(51.975% 0.17686 142.495)", "#008000"),
        ("color(display-p3 0.21604 0.49418 0.13151)", "#008000"),
        ("color(srgb-linear 0 0.21586 0)", "#008000"),
        ("color(display-p3 1 0 0)", "#ff0000"),
        ("rebeccapurple", "#663399"),
    ],
)
def test_css_colours_are_read(text, expected):
    assert tw.mix.color("#ffffff", text, 1) == expected


@given(st.integers(0, 359), st.integers(0, 100), st.integers(0, 100))
def test_hsl_agrees_with_colorsys(hue, saturation, light):
    got = tw.mix.color((0.0, 0.0, 0.0), f"hsl({hue} {saturation}% {light}%)", 1)
    expected = colorsys.hls_to_rgb(hue / 360, light / 100, saturation / 100)
    assert got == pytest.approx(expected, abs=1e-9)


@given(
    st.sampled_from(["rgb(", "hsl(", "oklch(", "lab(", "color(rec2020 "]),
    st.lists(st.sampled_from(["1", "-5", "1e308", "1e999", "50%", "none", ",", "/"]), max_size=5),
)
def test_any_function_is_a_colour_or_a_value_error(start, words):
    try:
        got = tw.mix.color("#000", f"{start}{' '.join(words)})", 1)
    except ValueError as error:
        got = str(error)
    assert got.startswith("#") or "is not a CSS colour" in got


@pytest.mark.parametrize(
    ("start", "end", "words"),
    [
        ("#000", "rgb(1 2)", "three channels"),
        ("#000", "okclh(1 0 0)", "did you mean 'oklch'"),
        ("#000", "rgb(calc(1 + 1) 0 0)", "no calc"),
        ("#000", "currentcolor", "not a CSS colour name"),
        ((0, 0, 0), "transparent", "has no alpha"),
        ((0, 0, 0), "rgb(0 0 0 / 50%)", "has no alpha"),
    ],
)
def test_what_cannot_be_shown_is_refused_at_the_call(make, start, end, words):
    with pytest.raises(ValueError, match=words):
        tw.to(make(tint=start), {"tint": end}, mix=tw.mix.color)


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("#ffffff", "hsl(120 100% 25%)", "#008000"),
        ("rgb(0 0 0)", "red", "#ff0000"),
        ("transparent", "#fff", "#ffffffff"),
    ],
)
def test_text_that_is_plainly_a_colour_needs_no_interpolator(start, end, expected):
    lamp = {"tint": start}
    tw.to(lamp, {"tint": end}).complete()
    assert lamp["tint"] == expected


@given(RGBA, RGBA, st.floats(0.01, 0.99))
def test_text_blends_premultiplied(a, b, weight):
    got = bytes.fromhex(tw.mix.color(hex_of(a), hex_of(b), weight)[1:])
    alpha = a[3] * (1 - weight) + b[3] * weight
    assert abs(got[3] - alpha) <= 0.5001
    for index in range(3 if alpha else 0):
        lit = a[index] * a[3] * (1 - weight) + b[index] * b[3] * weight
        assert abs(got[index] - lit / alpha) <= 0.5001


@given(RGBA, RGBA, st.integers(0, 8))
def test_a_tint_blends_each_channel_by_itself(a, b, eighths):
    expected = [(x * (8 - eighths) + y * eighths + 4) // 8 for x, y in zip(a, b, strict=True)]
    assert list(tw.mix.color(pygame.Color(a), b, eighths / 8)) == expected


def test_only_text_makes_text_opaque():
    assert tw.mix.color("#ff000040", "blue", 1) == "#0000ffff"
    assert tw.mix.color("#ff000040", (0, 0, 255), 1) == "#0000ff40"
    assert tw.mix.color(pygame.Color(255, 0, 0, 64), "hsl(240 100% 50%)", 1) == (0, 0, 255, 64)


def test_text_takes_the_alpha_of_a_hosts_colour():
    assert tw.mix.color("#000", pygame.Color(1, 2, 3, 4), 1) == "#01020304"
    assert tw.mix.color("#000", pygame.Color(1, 2, 3), 1) == "#010203"


def test_an_offset_that_states_no_alpha_adds_none():
    lamp = {"tint": "#10101040"}
    tw.by(lamp, {"tint": "#101010"}, mix=tw.mix.color).complete()
    assert lamp["tint"] == "#20202040"


@MIXES
@pytest.mark.parametrize("call", [tw.to, tw.from_])
@pytest.mark.parametrize("ease", ["linear", "back.in_out"])
@pytest.mark.parametrize("held", [pygame.Color(255, 128, 0), (255, 128, 0, 255), "#ff8000"])
def test_transparent_has_the_other_ends_hue(make, mix, call, ease, held):
    lamp, alphas = make(tint=held), set()
    call(lamp, {"tint": "transparent"}, 1, mix=mix, ease=ease, loop_type="yoyo")
    for _ in range(32):
        tw.update(1 / 16)
        color = pygame.Color(lamp.tint)
        assert color[:3] == (255, 128, 0) or lamp.tint == "#00000000"
        alphas.add(color.a)
    assert {0, 128, 255} <= alphas


def test_a_transparent_keyframe_has_each_neighbours_hue(make):
    lamp = make(tint=pygame.Color("white"))
    tw.keyframes(lamp, {"tint": ["#ff0000ff", "transparent", "#0000ffff"]}, 1, ease="linear")
    seen = [tw.update(0.25) or tuple(lamp.tint) for _ in range(3)]
    assert (seen[0], seen[1][3], seen[2]) == ((255, 0, 0, 128), 0, (0, 0, 255, 128))


def test_a_faded_tint_is_an_ordinary_value():
    faded = tw.mix.color((1.0, 0.5, 0.0, 1.0), "transparent", 1)
    assert pickle.dumps(faded) == pickle.dumps((1.0, 0.5, 0.0, 0.0))


class Annotated:
    tint: int = 0


@pytest.mark.parametrize(("start", "end"), [(0xFF0000, 0x00FF00), (0, 0xFF00), (0xFF00, 0)])
def test_a_packed_colour_is_refused(make, start, end):
    for lamp in (make(), Annotated()):
        lamp.tint = start
        with pytest.raises(ValueError, match="packed colour"):
            tw.to(lamp, {"tint": end}, mix=tw.mix.color)
