"""The spellings that the manual offers for two eases that GSAP means differently."""

import pytest

from tweenery import ease

TIMES = [index / 101 for index in range(1, 101)]


@pytest.mark.parametrize("overshoot", [1.70158, 3])
def test_back_in_out_is_two_halves_of_back(overshoot):
    whole = ease.back("in_out", overshoot=overshoot / 1.525)
    first, second = (ease.back(mode, overshoot=overshoot) for mode in ("in", "out"))
    halves = [first(2 * t) / 2 if t < 0.5 else (1 + second(2 * t - 1)) / 2 for t in TIMES]
    assert [whole(t) for t in TIMES] == pytest.approx(halves)


@pytest.mark.parametrize("jumps", [1, 4])
def test_steps_rest_equally_long_on_both_ends(jumps):
    curve = ease.steps(jumps + 1, "jump-none")
    assert [curve(t) for t in TIMES] == [int((jumps + 1) * t) / jumps for t in TIMES]
