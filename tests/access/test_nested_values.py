"""Dicts of numbers, lists of points, and exact numbers in sequences."""

from collections import Counter, defaultdict, namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

Line = namedtuple("Line", "start end")
Price = namedtuple("Price", "net count")


@pytest.mark.parametrize("call", ["to", "by", "value", "keyframes", "property"])
@pytest.mark.parametrize(
    ("start", "end", "middle"),
    [
        ({"a": 0.0, "b": 0.0}, {"b": 4, "a": 8}, {"a": 4.0, "b": 2.0}),
        ({"a": 0.0, "b": 7}, {"a": 8}, {"a": 4.0, "b": 7}),
        ({1: {"at": (0.0, 0.0)}}, {1: {"at": [8, 4]}}, {1: {"at": (4.0, 2.0)}}),
        ([(0.0, 0.0), (0.0, 0.0)], [(8, 4), (2, 2)], [(4.0, 2.0), (1.0, 1.0)]),
        ([[0.0, 0.0], [0.0, 0.0]], np.eye(2), [[0.5, 0.0], [0.0, 0.5]]),
        ([pygame.Vector2()], [(8, 4)], [pygame.Vector2(4, 2)]),
        ([pygame.Color(0, 0, 0, 9)], ["#ff0000"], [pygame.Color(128, 0, 0, 9)]),
        (Line((0.0,), (0.0,)), [(2,), (4,)], Line((1.0,), (2.0,))),
        ([0.0] * 300, [2] * 300, [1.0] * 300),
    ],
    ids=lambda each: type(each).__name__,
)
def test_a_collection_keeps_its_shape_and_its_types(make, call, start, end, middle):
    before, thing = repr(start), make(value=start)
    if call == "value":
        thing = tw.value(start, end, 1)
    elif call == "keyframes":
        tw.keyframes(thing, {"value": [tw.CURRENT, end]}, 1)
    elif call == "property":
        key = tw.Property(lambda t: t.value, lambda t, value: setattr(t, "value", value))
        tw.to(thing, {key: end}, 1)
    else:
        getattr(tw, call)(thing, {"value": end}, 1)
    tw.update(0.5)
    assert (thing.value, type(thing.value), repr(start)) == (middle, type(middle), before)
    assert [type(each) for each in thing.value] == [type(each) for each in middle]


NUMBERS = st.floats(-1e6, 1e6)


@given(st.lists(st.tuples(NUMBERS, NUMBERS, NUMBERS, NUMBERS), min_size=1), st.floats(0, 1))
def test_a_list_of_points_agrees_with_numpy(rows, time):
    start, end = [row[:2] for row in rows], [row[2:] for row in rows]
    shown = tw.value(start, end, 1).seek(time).value
    expected = np.array(start) * (1 - time) + np.array(end) * time
    assert np.array(shown) == pytest.approx(expected, abs=1e-2)


@pytest.mark.parametrize("cls", [dict, Counter, lambda **items: defaultdict(int, items)])
def test_the_keys_that_an_end_leaves_out_belong_to_others(make, cls):
    hero = make(stats=cls(hp=0, mp=0, xp=0))
    tweens = [tw.to(hero, {"stats": {key: 8}}, 1) for key in ("hp", "hp", "mp")]
    tw.update(0.25)
    hero.stats["xp"], hero.stats["gold"] = 5, 9
    tw.update(0.25)
    assert (hero.stats, type(hero.stats)) == ({"hp": 4, "mp": 4, "xp": 5, "gold": 9}, type(cls()))
    assert [each.reason for each in tweens] == [tw.Reason.REPLACED, None, None]


def test_a_collection_springs_shakes_and_comes_home(make):
    thing = make(stats={"hp": 2.0, "mp": 1.0}, line=[(0.0, 0.0), (1.0, 1.0)])
    tw.from_(thing, {"stats": {"hp": 10}}, 1)
    tw.spring(thing, {"line": [(4, 4), (8, 8)]})
    tw.shake(thing, {"line": 3}, 1)
    assert thing.stats == {"hp": 10, "mp": 1}
    for _ in range(40):
        tw.update(0.25)
    assert (thing.stats, thing.line) == ({"hp": 2, "mp": 1}, [(4, 4), (8, 8)])


def test_an_end_is_copied(make):
    thing, end = make(stats={"hp": 0.0}), {"hp": 8}
    tw.to(thing, {"stats": end}, 1, delay=1)
    end["hp"] = 100
    tw.update(2)
    assert thing.stats == {"hp": 8}


def test_a_users_interpolator_still_gets_the_ends_as_they_are():
    tween = tw.value([(0, 0)], [(1, 1), (2, 2)], 1, mix=lambda a, b, weight: a + b)
    assert tween.seek(0.5).value == [(0, 0), (1, 1), (2, 2)]
    assert tw.mix.integer({"a": 0}, {"a": 5}, 0.5) == {"a": 3}


def test_a_misspelt_key_a_circle_and_too_many_numbers_are_refused(make):
    with pytest.raises(ValueError, match="no key 'helth'; did you mean 'health'"):
        tw.to(make(stats={"health": 0}), {"stats": {"helth": 1}})
    circle = []
    circle += [circle] * 9
    for value in (circle, [(0, 0)] * 5001):
        with pytest.raises(TypeError, match="10,000 numbers"):
            tw.to(make(value=value), {"value": 1})


@pytest.mark.parametrize("cls", [tuple, list, Price._make])
@pytest.mark.parametrize("path", ["value", "value[0]"])
def test_decimals_in_a_sequence_stay_decimals(make, cls, path):
    thing, end = make(value=cls([Decimal("0.10"), 2])), Decimal("9.99000000000000000001")
    tw.to(thing, {path: (end, 2) if path == "value" else end}, 1)
    tw.update(0.5)
    assert thing.value == cls([Decimal("5.045"), 2])
    tw.update(0.5)
    assert (thing.value, type(thing.value[0])) == (cls([end, 2]), Decimal)


def test_the_other_lanes_of_an_exact_sequence_are_untouched(make):
    thing = make(value=(Fraction(1, 3), 0.0), table={"a": Decimal(0)})
    tw.to(thing, {"value[1]": 1, "table": {"a": 0.1}}).complete()
    assert (thing.value, thing.table) == ((Fraction(1, 3), 1), {"a": Decimal("0.1")})


def test_a_list_of_points_leaves_text_in_the_same_attribute_as_text(make):
    tw.to(make(size=[(0, 0), (1, 1)]), {"size": [(2, 2), (3, 3)]}).complete()
    thing = make(size="10px")
    tw.to(thing, {"size": "20px"}, 1).seek(0.5)
    assert thing.size == "15px"
