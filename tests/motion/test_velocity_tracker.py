from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

SPEEDS = st.floats(-5000, 5000)


@given(SPEEDS, SPEEDS, st.lists(st.floats(0.002, 0.04), min_size=2, max_size=30))
def test_a_steady_drag_gives_its_velocity_however_it_is_reported(across, down, gaps):
    tracker, time = tw.VelocityTracker(), 86_400.0
    for gap in gaps:
        time += gap
        tracker.add((across * (time - 86_400), down * (time - 86_400)), time)
    assert tracker.velocity(time + 0.01) == pytest.approx((across, down), abs=1e-3)


def test_whole_pixels_and_late_reports_do_not_throw_it():
    tracker, random = tw.VelocityTracker(), Random(1)
    for step in range(200):
        tracker.add(round(0.3 * step), step / 1000 + random.uniform(0, 0.0009))
    assert tracker.velocity(0.2) == pytest.approx(300, rel=0.02)


def test_only_the_end_of_a_drag_counts():
    tracker = tw.VelocityTracker()
    for step in range(100):
        tracker.add(-abs(step - 80), step / 100)
    assert tracker.velocity(1) == pytest.approx(-100)


def test_a_pointer_that_has_stopped_has_no_velocity():
    now = [0.0]
    tracker = tw.VelocityTracker(clock=lambda: now[0])
    assert tracker.velocity() == 0
    for position in ((0, 0), (9, 9)):  # In one instant.
        tracker.add(position)
    assert tracker.velocity() == (0, 0)
    now[0] = 0.01
    tracker.add((20, 20))
    assert tracker.velocity()[0] > 0
    now[0] = 0.2
    assert tracker.velocity() == (0, 0)
    tracker.add((20, 20))  # The release, in the same place.
    assert tracker.velocity() == (0, 0)


def test_a_fling_goes_on_at_the_drags_speed(make):
    vector = pytest.importorskip("pygame", exc_type=ImportError).Vector2
    tracker, card = tw.VelocityTracker(), make(pos=vector())
    for step in range(9):
        card.pos.x = 5 * step
        tracker.add(card.pos, step / 100)
    tw.inertia(card, {"pos": tracker.velocity(0.08)})
    tw.update(0.001)
    assert card.pos.x == pytest.approx(40.5, abs=0.01)


def test_bad_input_is_refused_and_changes_nothing():
    tracker = tw.VelocityTracker()
    tracker.add(0, 0)
    tracker.add(1, 0.01)
    for position, time, error in (
        ("left", 0.02, "number or a vector"),
        ((1, 2), 0.02, "reset"),
        (float("nan"), 0.02, "finite"),
        (2, float("inf"), "time"),
    ):
        with pytest.raises((TypeError, ValueError), match=error):
            tracker.add(position, time)
    assert tracker.velocity(0.01) == pytest.approx(100)
    tracker.reset()
    tracker.add((1, 2), 0.02)
    assert tracker.velocity(0.02) == (0, 0)
