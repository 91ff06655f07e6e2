"""Each row of an array tween against a single tween with the same delay and duration."""

import math
import random
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tweenery as tw

# Enough rows for the ease to be read from a table, and for more than one block.
MANY = 300

ODD_EASES = [
    "steps(7, jump-both)",
    "steps(5000)",
    "cubic-bezier(1, 0, 0, 1)",
    "cubic-bezier(0, 3, 1, -2)",
    "linear(0, 1 30%, 1 60%, 0.2 60%, 1)",
    tw.ease.elastic("out", amplitude=3, period=0.02),
    tw.ease.keys([(0, 0.2), (0.5001, 0.3), (0.5002, 5), (0.5003, 0.3), (1, 0.7)]),
    math.sqrt,
]


class Twins:
    """An array tween, and one single tween for each of its rows."""

    def __init__(self, first, end, duration, delay, start=None, **options):
        self.engine = tw.Engine(on_error="raise")
        self.buffer = np.array(first, float)
        self.handle = tw.array(
            self.buffer, end, duration, delay=delay, start=start, engine=self.engine, **options
        )
        self.rows = [SimpleNamespace(x=float(x)) for x in first]
        end, duration, delay = (np.broadcast_to(x, len(first)) for x in (end, duration, delay))
        self.distance = np.abs(end - (self.buffer if start is None else start))
        self.singles = [
            tw.to(
                row,
                {"x": float(end[i])},
                float(duration[i]),
                delay=float(delay[i]),
                start=None if start is None else {"x": start},
                engine=self.engine,
                **options,
            )
            for i, row in enumerate(self.rows)
        ]

    def each(self, control):
        for handle in (self.handle, *self.singles):
            control(handle)

    def expected(self):
        return np.array([row.x for row in self.rows])

    def check(self):
        assert np.all(np.abs(self.buffer - self.expected()) <= 1e-9 * self.distance)

    def play(self, *steps):
        for dt in steps:
            self.engine.update(dt)
            self.check()


def random_rows(count=MANY):
    random = np.random.default_rng(count)
    return random.uniform(-9, 9, count), random.uniform(-900, 900, count), random.random(count)


@pytest.mark.parametrize("ease", [*tw.ease.names(), *ODD_EASES], ids=str)
def test_every_ease_agrees_with_single_tweens_and_ends_exactly(ease):
    first, end, delay = random_rows()
    twins = Twins(first, end, 0.7, delay, ease=ease)
    twins.play(0.3, 0.4, 0.2)
    arrived = delay + 0.7 < 0.9
    assert np.array_equal(twins.buffer[arrived], end[arrived])
    assert np.array_equal(twins.buffer[delay > 0.9], first[delay > 0.9])
    twins.play(1)
    assert np.array_equal(twins.buffer, end)


@pytest.mark.parametrize("ease", [*tw.ease.names(), *ODD_EASES], ids=str)
def test_the_table_follows_the_curve_in_every_cell(ease):
    curve = tw.ease.get(ease)
    count = 60_000 if tw.COMPILED else 3000
    delay = np.append(np.random.default_rng(1).random(count), np.arange(1, 89) / 88)
    buffer = np.zeros(len(delay))
    tw.array(buffer, 1, 1, delay=delay, ease=ease)
    tw.update(1)
    expected = np.array([curve(1 - each) for each in delay.tolist()])
    assert np.abs(buffer - expected).max() < 5e-10
    if expected.min() >= 0 and expected.max() <= 1:
        assert buffer.min() >= 0
        assert buffer.max() <= 1


@pytest.mark.parametrize(
    "ease", ["steps(6, jump-start)", "back.in", "expo.in", "elastic.in_out", "flash"]
)
@pytest.mark.parametrize("loops", [1, 2])
def test_frames_that_land_on_boundaries_and_jumps(ease, loops):
    first, end, _ = random_rows()
    twins = Twins(first, end, 0.1, np.arange(MANY) % 7 / 60, ease=ease, loops=loops)
    twins.play(*[1 / 60] * (6 + 6 * loops))
    assert twins.handle.done


times = st.one_of(st.integers(0, 8).map(lambda n: n / 4), st.floats(0.01, 2))


@settings(max_examples=150)
@given(
    rows=st.lists(st.tuples(times, times), min_size=1, max_size=5),
    same_duration=st.booleans(),
    loops=st.sampled_from([1, 2, 3, 4, -1]),
    loop_type=st.sampled_from(["restart", "yoyo", "incremental"]),
    loop_delay=st.sampled_from([0, 0.25]),
    fill=st.sampled_from(["forwards", "none", "backwards", "both"]),
    start=st.sampled_from([None, -5.0]),
    ease=st.sampled_from(["linear", "back.out", "steps(3, start)"]),
    steps=st.lists(times, min_size=1, max_size=8),
)
def test_loops_and_fills_are_those_of_single_tweens(rows, same_duration, steps, **options):
    delay, duration = np.array(rows).T
    duration = duration + (0.25 if options["loops"] < 0 else 0)
    first = np.arange(len(rows)) + 0.1
    twins = Twins(first, 100.3, duration[0] if same_duration else duration, delay, **options)
    twins.check()
    longest = max(single.total_duration for single in twins.singles)
    assert twins.handle.total_duration == pytest.approx(longest)
    for dt in steps:
        twins.play(dt)
        assert twins.handle.done == all(single.done for single in twins.singles)
    if options["loops"] > 0:
        twins.engine.update(100)
        assert np.array_equal(twins.buffer, twins.expected())


@pytest.mark.parametrize("loop_type", ["restart", "yoyo", "incremental"])
def test_many_rows_loop_with_durations_of_their_own(loop_type):
    first, end, delay = random_rows()
    options = {"loops": -1, "loop_type": loop_type, "loop_delay": 0.1, "ease": "bounce.out"}
    Twins(first, end, delay[::-1] + 0.1, delay, **options).play(0.3, 0.9, 2.2, 604_800, 0.01)


@pytest.mark.parametrize("start", [None, 3.0])
def test_seeking_shows_what_single_tweens_show(start):
    twins = Twins([0, 1, 2], 10, [1, 2, 0.5], [0.2, 0.5, 1], start, loops=3, loop_type="yoyo")
    for time in (1.3, 4.1, 0.3, 0.1, 2.2, 0):
        twins.each(lambda handle, time=time: handle.seek(time))
        twins.check()


@pytest.mark.parametrize(
    "control",
    [
        lambda handle: handle.pause(),
        lambda handle: handle.reverse(),
        lambda handle: handle.restart(),
        lambda handle: handle.complete(),
        lambda handle: handle.kill(),
        lambda handle: handle.set(time_scale=2),
        lambda handle: handle.set(ease="sine.in"),
        lambda handle: handle.set(duration=3),
        lambda handle: handle.set(loops=5),
        lambda handle: handle.set(loop_delay=0.4),
        lambda handle: handle.set(fill="none"),
    ],
)
@pytest.mark.parametrize("delay", [0.1, [0.1, 0.2, 0.4]])
@pytest.mark.parametrize("start", [None, 3.0])
def test_controls_act_on_every_row(control, delay, start):
    twins = Twins([0, 1, 2], 10, 1, delay, start, loops=2)
    twins.play(1.65)
    twins.each(control)
    twins.check()
    twins.play(*[0.37] * 20)


def test_set_changes_the_start():
    buffer = np.zeros(2)
    handle = tw.array(buffer, 10, 1)
    tw.update(0.25)
    handle.set(start=[2, 4])
    with pytest.raises(ValueError, match="start has the shape"):
        handle.set(start=[1, 2, 3], time_scale=5)
    tw.update(0.25)
    assert buffer.tolist() == [6, 7]


def test_set_delay_moves_all_rows_together_from_the_next_start():
    buffer = np.zeros(2)
    handle = tw.array(buffer, 1, 1, delay=[1, 1.5], autoplay=False)
    handle.set(delay=0.25).play()
    tw.update(1)
    assert buffer.tolist() == [0.75, 0.25]


def test_events_belong_to_the_whole_handle():
    heard = []
    handle = tw.array(
        np.zeros(2),
        1,
        1,
        delay=[1, 2],
        loops=2,
        on_start=lambda: heard.append(("start", handle.time)),
        on_loop=lambda count: heard.append((count, handle.time)),
        on_complete=lambda: heard.append(("complete", handle.time)),
    )
    assert (handle.delay, handle.duration, handle.total_duration) == (1, 1.5, 4)
    tw.update(10)
    assert heard == [("start", 1), (1, 2.5), ("complete", 4)]


def test_completing_an_endless_wave_lands_all_rows_together():
    buffer = np.zeros(3)
    handle = tw.array(buffer, 1, 1, delay=[0, 0.7, 5], loops=-1, loop_type="yoyo")
    tw.update(2.5)
    handle.complete()
    assert buffer.tolist() == [1, 1, 1]


def test_a_negative_time_scale_begins_at_the_end():
    buffer = np.zeros(2)
    handle = tw.array(buffer, 1, 1, delay=[0, 0.5], time_scale=-1)
    tw.update(0.75)
    assert buffer.tolist() == [0.75, 0.25]
    tw.update(0.75)
    assert (buffer.tolist(), handle.reason) == ([0, 0], tw.Reason.REVERSED)


def test_negative_times_count_as_zero():
    buffer = np.zeros(3)
    tw.array(buffer, 1, [1, -1, 1], delay=[-5, 0, 0.25])
    tw.update(0.5)
    assert buffer.tolist() == [0.5, 1, 0.25]


@pytest.mark.parametrize("duration", [0, 1e-300, 1e-7, 1e-5, 1e15])
@pytest.mark.parametrize("ease", ["sine.out", "cubic.out"])
def test_extreme_durations(duration, ease):
    first, end, delay = random_rows()
    twins = Twins(first, end, duration, delay.round(1), ease=ease)
    twins.play(0.1, 0.2, 0.3, 1, duration / 2)


@pytest.mark.parametrize("ease", ["quad.out", "back.in_out", "sine.in"])
@pytest.mark.parametrize("fill", ["forwards", "none", "backwards", "both"])
def test_many_rows_with_a_start_and_a_fill(ease, fill):
    first, end, delay = random_rows()
    Twins(first, end, 0.4, delay, 1000.0, ease=ease, fill=fill).play(0.2, 0.5, 0.4, 1)


@pytest.mark.parametrize("ease", ["quad.in", "cubic.in", "cubic.in_out", "sine.in"])
def test_a_row_is_exact_in_the_frame_that_lands_on_its_end(ease):
    first, end, _ = random_rows()
    buffer = first.copy()
    tw.array(buffer, end, 0.5, delay=np.arange(MANY) % 2 * 9 + 5e-10, ease=ease)
    for _ in range(30):
        tw.update(1 / 60)
    assert np.array_equal(buffer[::2], end[::2])


@pytest.mark.parametrize("seed", range(24))
def test_bounds_clamp_each_item_as_they_do_a_single_tween(seed):
    rng = random.Random(seed)
    shape, dtype = rng.choice([(300,), (90, 3), (7, 6)]), rng.choice(["f8", "i2", "u1"])
    numbers = np.random.default_rng(seed)
    items, end = numbers.uniform(0, 200, shape).astype(dtype), numbers.uniform(0, 200, shape)
    end = end if dtype == "f8" else end.round()
    delay = rng.choice([numbers.random(shape[0]), np.full(shape[0], 0.2)])
    low = rng.choice([None, 40, numbers.integers(0, 90, shape[-1:])])
    high = rng.choice([math.inf, 150, numbers.integers(90, 200, shape)])
    options = rng.choice([{}, {"fill": "none"}, {"loop_type": "yoyo"}, {"loops": 2}])
    options |= {"ease": "back.out"}
    singles = [{"x": each} for each in items.ravel().tolist()]
    sides = np.broadcast_arrays(end, -math.inf if low is None else low, high)
    mix = None if dtype == "f8" else tw.mix.integer
    for index, (goal, *bounds) in enumerate(zip(*[each.ravel().tolist() for each in sides])):  # noqa: B905
        wait = delay[index * shape[0] // items.size]
        tw.to(singles[index], {"x": goal}, 0.6, delay=wait, bounds=bounds, mix=mix, **options)
    tw.array(items, end, 0.6, delay=delay, bounds=(low, high), **options)
    for _ in range(12):
        tw.update(0.21)
        expected = [each["x"] for each in singles]
        expected = np.clip(expected, 0, 255) if dtype == "u1" else expected
        assert items.ravel() == pytest.approx(expected, abs=1e-6)


def test_bounds_can_be_set_and_taken_away_and_hold_huge_integers():
    items = np.zeros(2, "i8")
    tween = tw.array(items, 2**62 + 1, 1, keep=True, bounds=(None, [5, None]))
    tw.update(1)
    assert (items.tolist(), tween.bounds) == ([5, 2**62 + 1], (None, [5, None]))
    tween.set(bounds=(7, 9)).seek(0.5)
    assert items.tolist() == [9, 9]
    tween.set(bounds=None).seek(1)
    assert (items.tolist(), tween.bounds) == ([2**62 + 1] * 2, None)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bounds": 3}, r"pair \(low, high\)"),
        ({"bounds": ([0, 5], 4)}, "no room"),
        ({"bounds": (math.nan, 4)}, "a bound"),
        ({"bounds": (math.inf, None)}, "a bound"),
        ({"bounds": ([1, 2, 3], None)}, "shape"),
        ({"bounds": ("low", None)}, "number"),
        ({"ease": {"x": "linear"}}, "one ease"),
    ],
)
def test_bad_bounds_are_refused_and_change_nothing(engine, options, words):
    items = np.zeros(2)
    tween = tw.array(items, 8, 1)
    for call in (partial(tw.array, items, 1, 1), tween.set):
        with pytest.raises((TypeError, ValueError), match=words):
            call(**options)
    tw.update(1)
    assert items.tolist() == [8, 8]
