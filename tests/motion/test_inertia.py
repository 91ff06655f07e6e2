"""A fling slows to rest, inside its bounds and on its snap points."""

import math

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import tweenery as tw


def test_a_free_fling_loses_its_velocity_exponentially(thing):
    fling = tw.inertia(thing, {"x": 600}, 3)
    for frame in range(1, 20):
        tw.update(0.1)
        left = math.exp(-0.3 * frame)
        assert (thing.x, fling.velocity["x"]) == approx((200 * (1 - left), 600 * left))
    tw.update(9)
    assert (thing.x, fling.reason) == (200, tw.Reason.COMPLETED)


@pytest.mark.parametrize(
    ("options", "rest"),
    [
        ({"snap": 100}, 200),
        ({"snap": [0, 250, 900]}, 250),
        ({"snap": range(0, 999, 70)}, 210),
        ({"snap": {"x": lambda free: free + 1}}, 231),
        ({"bounds": (0, 120)}, 120),
        ({"bounds": (None, 120), "snap": 70}, 70),
        ({"bounds": (-math.inf, 240), "snap": [0, 250]}, 0),
        ({"bounds": {"x": (300, None)}}, 300),
        ({"bounds": (110, 120), "snap": 100}, 120),
    ],
)
def test_it_rests_exactly_on_its_landing(options, rest, thing):
    fling = tw.inertia(thing, {"x": 920}, **options)
    tw.update(0)
    assert fling.velocity["x"] == approx(920)
    tw.update(fling.duration - 1e-6)
    assert thing.x == approx(rest, abs=0.1)
    tw.update(1e-6)
    assert thing.x == rest


@settings(max_examples=60)
@given(st.floats(-50, 150), st.floats(-1e5, 1e5), st.sampled_from([None, 30, [0, 100]]))
def test_it_never_goes_further_out_than_it_began(start, velocity, snap):
    engine, thing = tw.Engine(on_error="raise"), {"x": start}
    tw.inertia(thing, {"x": velocity}, bounds=(0, 100), snap=snap, engine=engine)
    for _ in range(40):
        engine.update(0.08)
        assert min(start, 0) <= thing["x"] <= max(start, 100)
    assert 0 <= thing["x"] <= 100


@pytest.mark.parametrize(
    ("options", "rest"),
    [
        ({}, (110, -60)),
        ({"snap": 25}, (100, -50)),
        ({"snap": (100, 0)}, (100, -60)),
        ({"snap": [(0, 0), pygame.Vector2(90, -90), (110, 60)]}, (90, -90)),
        ({"snap": lambda free: free.yx}, (-60, 110)),
        ({"bounds": ((0, None), pygame.Vector2(50, 50))}, (50, -60)),
        ({"bounds": (-20, 20)}, (20, -20)),
    ],
)
def test_vectors(options, rest, make):
    thing = make(pos=pygame.Vector2())
    tw.inertia(thing, {"pos": pygame.Vector2(440, -240)}, **options)
    tw.update(9)
    assert (type(thing.pos), thing.pos) == (pygame.Vector2, rest)


def test_rects_colours_angles_and_quaternions(make):
    thing = make(rect=pygame.Rect(0, 0, 2, 2), tint=pygame.Color(9, 9, 9), q=(1.0, 0.0, 0.0, 0.0))
    flung = {"rect.center": (40, 0), "tint": (4000, -400, 4), "x": 4000, "q": (0, 0, 40)}
    tw.inertia(thing, flung, mix={"x": tw.mix.degrees, "q": tw.mix.quaternion})
    tw.update(math.log(2) / 4)
    assert (thing.rect.center, thing.x) == ((6, 1), approx(500))
    assert thing.q == approx((math.cos(2.5), 0, 0, math.sin(2.5)))
    tw.update(9)
    assert (thing.rect.center, thing.tint, thing.x) == ((11, 1), (255, 0, 10, 255), 1000)


def test_current_takes_over_a_running_motion(thing):
    tw.to(thing, {"x": 100}, 1)
    tw.update(0.5)
    tw.inertia(thing, {"x": tw.CURRENT, "y": tw.CURRENT})
    tw.update(9)
    assert (thing.x, thing.y) == approx((75, 0))


@pytest.mark.parametrize("wait", [None, 0.2, 9])
def test_retarget_gives_it_another_landing(wait, thing):
    fling = tw.inertia(thing, {"x": 400}, snap=30, keep=True)
    if wait:
        tw.update(wait)
    before = fling.velocity
    assert fling.retarget({"x": 7}).velocity == approx(before)
    tw.update(9)
    assert thing.x == 7


def test_as_a_step_it_starts_from_where_the_last_one_ended(thing):
    whole = tw.sequence(tw.to(thing, {"x": 10}, 1), tw.inertia(thing, {"x": 40}), keep=True)
    tw.update(9)
    assert thing.x == 20
    whole.seek(1 + math.log(2) / 4)
    assert thing.x == approx(15)


def test_reduced_motion_goes_straight_to_the_landing(thing, engine):
    engine.reduced_motion = True
    tw.inertia(thing, {"x": 920}, snap=100)
    tw.update(0)
    assert thing.x == 200


def test_a_snap_function_that_fails_fails_the_fling(thing, errors):
    fling = tw.inertia(thing, {"x": 9}, snap=lambda free: None)
    tw.update(1)
    assert (fling.reason, thing.x, len(errors)) == (tw.Reason.FAILED, 0, 1)


@pytest.mark.parametrize(
    ("velocity", "options", "error", "words"),
    [
        ("fast", {}, TypeError, "velocity of 'x'"),
        (None, {}, TypeError, "velocity of 'x'"),
        (1, {"friction": 0}, ValueError, "never settles"),
        (1, {"friction": 1e-6}, ValueError, "an hour"),
        (1, {"bounds": (5, 1)}, ValueError, "lower one first"),
        (1, {"bounds": 5}, TypeError, "pair"),
        (1, {"bounds": (0, math.nan)}, ValueError, "finite"),
        (1, {"bounds": {"y": (0, 1)}}, ValueError, "'y'"),
        (1, {"snap": []}, ValueError, "no point"),
        (1, {"snap": [9], "bounds": (0, 1)}, ValueError, "no point"),
        (1, {"snap": -5}, ValueError, "grid"),
        (1, {"snap": "grid"}, TypeError, "snap of 'x'"),
        (1, {"snap": range(10**12)}, ValueError, "grid"),
        (1, {"snaps": 5}, TypeError, "did you mean 'snap'"),
    ],
)
def test_bad_input_raises_at_the_call(velocity, options, error, words, thing, engine):
    with pytest.raises(error, match=words):
        tw.inertia(thing, {"x": velocity}, **options)
    assert len(engine) == 0


def test_a_snap_function_that_returns_nothing_is_named(thing, errors):
    fling = tw.inertia(thing, {"x": 100}, snap=lambda rest: None)
    tw.update(0.1)
    assert fling.reason is tw.Reason.FAILED
    assert "snap function of 'x'" in errors[0].__notes__[0]


def test_an_essential_fling_goes_on_under_reduced_motion(thing, engine):
    engine.reduced_motion = True
    tw.inertia(thing, {"x": 40}, essential=True)
    tw.update(0.25)
    assert thing.x == pytest.approx(10 * (1 - math.exp(-1)))
