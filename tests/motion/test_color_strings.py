import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageColor

import tweenery as tw


def ends_on(start, end, **options):
    lamp = {"tint": start}
    tw.to(lamp, {"tint": end}, 1, **options).complete()
    return lamp["tint"]


@given(st.sampled_from([3, 4, 6, 8]).flatmap(lambda n: st.text("0189aFcE", min_size=n, max_size=n)))
def test_hex_digits_agree_with_pillow(digits):
    assert ends_on(pygame.Color("black"), f"#{digits}") == ImageColor.getcolor(f"#{digits}", "RGBA")


def test_every_css_name_agrees_with_pillow():
    for name in list(ImageColor.colormap):
        assert ends_on((0, 0, 0), name, mix=tw.mix.color) == ImageColor.getrgb(name), name


@pytest.mark.parametrize("text", ["SteelBlue", " steel blue\n", "#4682B4 "])
def test_case_and_spaces_do_not_matter(text):
    assert ends_on(pygame.Color("black"), text) == (70, 130, 180, 255)


def test_a_property_that_holds_hex_text_gets_hex_text(make):
    lamp = make(fill="#000", edge="#00000000", named="black")
    tw.to(lamp, {"fill": "#ff8000", "edge": "#ffff"}, 1)
    tw.to(lamp, {"named": "white"}, 1, mix=tw.mix.color)
    tw.update(0.5)
    assert (lamp.fill, lamp.edge, lamp.named) == ("#804000", "#ffffff80", "#808080")


def test_a_tuple_keeps_its_own_range():
    assert ends_on((0, 0, 0), "#ff8000", mix=tw.mix.color) == (255, 128, 0)
    assert ends_on((0.0, 0.5, 0.0), "#ff3300", mix=tw.mix.color) == (1, 0.2, 0)


def test_only_text_with_an_alpha_changes_the_alpha():
    assert ends_on(pygame.Color(1, 2, 3, 40), "red") == (255, 0, 0, 40)
    assert ends_on(pygame.Color(1, 2, 3, 40), "transparent").a == 0


@pytest.mark.parametrize(
    ("start", "end", "error", "words"),
    [
        (pygame.Color("black"), "#12345", ValueError, "#rrggbb"),
        (pygame.Color("black"), "#12345g", ValueError, "#rrggbb"),
        (pygame.Color("black"), "ff8000", ValueError, "did you mean '#ff8000'"),
        (pygame.Color("black"), "organge", ValueError, "did you mean 'orange'"),
        ((0, 0, 0), "red", TypeError, r"mix=tweenery\.mix\.color"),
        ("black", "red", TypeError, r"tweenery\.mix\.color"),
    ],
)
def test_text_that_is_no_colour_is_refused(start, end, error, words):
    with pytest.raises(error, match=words):
        ends_on(start, end)
