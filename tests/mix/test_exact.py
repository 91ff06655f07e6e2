"""Numbers that a float would blur."""

from decimal import Decimal
from fractions import Fraction

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

HUGE = st.integers(-200, 200).map(lambda near: 10**18 + near)


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (Decimal("0.10"), Decimal("9.99"), Decimal("9.99")),
        (Decimal(0), Decimal("10.00"), Decimal("10.00")),
        (Decimal(0), Decimal("1.2345678901234567890123"), Decimal("1.2345678901234567890123")),
        (Decimal(0), 9.99, Decimal("9.99")),
        (Decimal(0), 10**30 + 1, Decimal(10**30 + 1)),
        (Decimal(0), Fraction(1, 8), Decimal("0.125")),
        (Fraction(1, 7), Fraction(1, 3), Fraction(1, 3)),
        (Fraction(0), 0.1, Fraction(1, 10)),
        (0.0, Decimal("9.99"), 9.99),
    ],
)
def test_both_ends_are_exact(make, start, end, expected):
    till = make(sum=start)
    tw.to(till, {"sum": end}, 1, loop_type="yoyo")
    tw.update(1)
    assert repr(till.sum) == repr(expected)
    tw.update(1)
    assert repr(till.sum) == repr(start)
    tw.keyframes(till, {"sum": [start, 5, end]}, 1).complete()
    assert repr(till.sum) == repr(expected)


def test_a_decimal_has_no_noise_on_the_way(make):
    till = make(sum=Decimal("0.1"))
    tw.by(till, {"sum": Decimal("0.2")}, 1)
    assert [tw.update(0.5) or till.sum for _ in range(2)] == [Decimal("0.2"), Decimal("0.3")]


@pytest.mark.parametrize("end", [Decimal("nan"), Decimal("inf"), "9.99", True])
def test_a_decimal_refuses_what_is_no_number(make, end):
    with pytest.raises((TypeError, ValueError), match=r"expected a (finite )?number"):
        tw.to(make(sum=Decimal(0)), {"sum": end})


@given(HUGE, HUGE, st.floats(0, 1), st.sampled_from([1, -1]), st.integers(1, 5))
def test_huge_integers_blend_to_the_nearest(a, b, weight, sign, lanes):
    a, b = sign * a, sign * b
    got = tw.mix.integer(a, b, weight)
    assert abs(got - (a + (b - a) * Fraction(weight))) <= Fraction(1, 2)
    assert tw.mix.number(a, b, weight) == tw.mix.number(numpy.int64(a), b, weight) == got
    assert tw.mix.vector((0,) * (lanes - 1) + (a,), (0,) * (lanes - 1) + (b,), weight)[-1] == got


class Bank:
    gold: int = 0


def count_up(bank):
    bank.gold = 10**18 + 1
    tw.to(bank, {"gold": 10**18 + 9}, 1)
    return [tw.update(0.25) or bank.gold - 10**18 for _ in range(4)]


def test_a_huge_integer_field_counts_up():
    assert count_up(Bank()) == [3, 5, 7, 9]


def test_a_huge_plain_integer_counts_up(make):
    assert count_up(make()) == [3, 5, 7, 9]


@given(st.integers(1, 60), st.integers(-9, 9), st.integers(-5, 5))
def test_the_blend_for_steps_lands_on_each(count, start, stride):
    curve = tw.ease.steps(count)
    mix = tw.mix._on_steps(tw.mix.number, curve._jumps)
    for step in range(count + 1):
        assert mix(start, start + count * stride, curve(step / count)) == start + step * stride


@pytest.mark.parametrize("end", [22, (22, 44)])
def test_a_tween_in_steps_shows_whole_numbers(make, end):
    sprite = make(frame=0 if end == 22 else (0, 0))
    tw.to(sprite, {"frame": end}, 22, ease="steps(22)")
    for step in range(1, 23):
        tw.update(1)
        assert sprite.frame == (step if end == 22 else (step, 2 * step))
