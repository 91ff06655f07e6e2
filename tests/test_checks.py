"""Arguments that are wrong in ways that are easy to miss."""

from decimal import Decimal
from functools import partial

import numpy as np
import pytest

import tweenery as tw


def greet(name, *, loudly):
    return name, loudly


@pytest.mark.parametrize("option", ["duration", "delay", "loops"])
def test_a_decimal_that_is_not_a_number(option):
    with pytest.raises(ValueError, match=option):
        tw.value(0, 1, **{option: Decimal("NaN")})


def test_the_least_of_a_small_integer_type():
    assert tw.value(0, 1, 1, time_scale=np.int8(-128)).time_scale == -128


@pytest.mark.parametrize(
    "listener", [partial(greet, "Ada"), partial(lambda: None, 1), lambda *, loudly: None]
)
def test_a_listener_that_could_never_be_called(listener):
    with pytest.raises(TypeError, match="called with no argument"):
        tw.after(1, listener)


def test_a_partial_is_called_with_what_it_lacks(engine):
    heard = []

    def hear(word, reason, *, times=1):
        heard.append((word, reason, times))

    tw.value(0, 1, 1, on_end=partial(hear, "a"))
    tw.value(0, 1, 1, on_end=partial(hear, "b", times=2))
    engine.update(1)
    assert heard == [("a", tw.Reason.COMPLETED, 1), ("b", tw.Reason.COMPLETED, 2)]


def test_a_number_too_long_to_write_is_refused_in_our_own_words():
    # The newer reprlib has a description of its own.
    with pytest.raises(ValueError, match=r"finite number .* (a huge int|roughly 5001 digits)"):
        tw.wait(10**5000)


@pytest.mark.parametrize("route", ["polyline", "spline"])
def test_a_word_does_not_close_a_route(route):
    with pytest.raises(TypeError, match="closed must be True or False"):
        getattr(tw.routes, route)([(0, 0), (1, 1), (2, 0)], closed="no")
