import math

import pytest

import tweenery as tw
from tweenery import ease

TIMES = [n / 20 for n in range(1, 20)]


@pytest.mark.parametrize("power", range(5))
def test_power_n_raises_to_n_plus_one(power):
    for t in TIMES:
        out = 1 - (1 - t) ** (power + 1)
        both = (2 * t) ** (power + 1) / 2 if t < 0.5 else 1 - (2 - 2 * t) ** (power + 1) / 2
        expected = {"": out, ".out": out, ".easeOut": out, ".in": t ** (power + 1), ".inOut": both}
        for mode, weight in expected.items():
            assert ease.get(f"power{power}{mode}")(t) == pytest.approx(weight)


def test_the_other_names():
    assert ease.get("none") is ease.get("Power0.easeNone") is ease.get("linear")
    assert ease.get("Strong.easeInOut") is ease.get("quint.in_out")


@pytest.mark.parametrize("text", ["back.out(2)", "back(2)", " Back.easeOut( 2.0 ) ", "OutBack(2)"])
def test_back_takes_its_overshoot(text, thing):
    tween = tw.to(thing, {"x": 1}, 1, ease=text)
    for t in TIMES:
        tween.seek(t)
        assert thing.x == pytest.approx((t - 1) ** 2 * (3 * (t - 1) + 2) + 1)


@pytest.mark.parametrize(
    ("constants", "amplitude", "period"),
    [("", 1, 0.3), ("2", 2, 0.3), ("1.5, .4", 1.5, 0.4), ("0.5,0.3", 1, 0.6)],
)
def test_elastic_takes_its_amplitude_and_period(constants, amplitude, period):
    for t in TIMES:
        swing = math.sin(t * math.tau / period - math.asin(1 / amplitude))
        expected = amplitude * 2 ** (-10 * t) * swing + 1
        assert ease.get(f"elastic.out({constants})")(t) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("back.out(1, 2)", "one overshoot"),
        ("back.out(-1)", "overshoot of back"),
        ("back.out(big)", "plain number"),
        ("elastic.out(0)", "amplitude"),
        ("elastic.out(1, 2, 3)", "amplitude and a period"),
        ("power2.out(2)", "only back and elastic"),
        ("power5.out", "did you mean"),
    ],
)
def test_wrong_constants_are_refused(text, words):
    with pytest.raises(ValueError, match=words):
        ease.get(text)
