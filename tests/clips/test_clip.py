import math
import random

import numpy as np
import pytest
from scipy.spatial.transform import Rotation, Slerp

import tweenery as tw

BOB = tw.Clip({"y": {0: 0, 0.25: -4, 0.5: 0}}, events={0: "off", 0.25: "peak", 0.5: "down"})


@pytest.mark.parametrize("seed", range(20))
def test_numbers_agree_with_numpy(thing, seed):
    rng = random.Random(seed)
    keys = {rng.uniform(0, 3): rng.uniform(-9, 9) for _ in range(rng.randint(1, 12))}
    times = sorted(keys)
    handle = tw.Clip({"x": keys}, 3).play(thing, autoplay=False)
    for _ in range(20):
        time = rng.uniform(0, 3)
        handle.seek(time)
        assert thing.x == pytest.approx(np.interp(time, times, [keys[each] for each in times]))


def test_rotations_agree_with_scipy(make):
    turns = Rotation.random(4, rng=np.random.default_rng(1))
    keys = dict(enumerate(map(tuple, turns.as_quat(scalar_first=True).tolist())))
    thing = make(q=(1.0, 0.0, 0.0, 0.0))
    tw.Clip({"q": keys}, mix=tw.mix.quaternion).play(thing)
    for frame in range(1, 30):
        tw.update(0.1)
        expected = Slerp(range(4), turns)(frame / 10)
        assert Rotation.from_quat(thing.q, scalar_first=True).approx_equal(expected, atol=1e-9)


def test_what_cannot_blend_steps(make):
    thing = make(on=False, name="walk1", tint="#000000", image=None)
    tracks = {
        "on": {0: False, 1: True},
        "name": {0: "walk1", 1: "walk3"},
        "tint": {0: "#000000", 1: "#0000fe"},
        "image": {0: len, 1: min},
    }
    tw.Clip(tracks).play(thing)
    tw.update(0.5)
    assert (thing.on, thing.name, thing.tint, thing.image) == (False, "walk1", "#00007f", len)
    tw.update(0.5)
    assert (thing.on, thing.name, thing.image) == (True, "walk3", min)


def test_eases_durations_and_loops(thing):
    clip = tw.Clip({"x": {0: 0, 1: 8}, "y": {0: 0, 1: 8}}, ease={"x": "quad.in"})
    clip.play(thing, duration=2, loops=2, loop_type="incremental")
    tw.update(3)
    assert (thing.x, thing.y, clip.duration) == (10, 12, 1)


def test_one_clip_plays_on_many_and_is_not_changed_by_its_maker(make):
    end = [4.0, 4.0]
    clip = tw.Clip({"pos": {0: (0, 0), 1: end}})
    end[0] = 99
    first, second = make(pos=[9.0, 9.0]), make(pos=(0.0, 0.0))
    clip.play(first)
    clip.play(second, time_scale=2)
    tw.update(0.25)
    assert (first.pos, second.pos) == ([1, 1], (2, 2))
    with pytest.raises(AttributeError):
        clip.duration = 3


def test_three_numbers_leave_an_alpha_alone(make):
    thing = make(tint=(0, 0, 0, 100))
    tw.Clip({"tint": {0: (0, 0, 0), 1: (200, 200, 200)}}, mix=tw.mix.color).play(thing)
    tw.to(thing, {"tint.a": 200}, 1)
    tw.update(0.5)
    assert thing.tint == (100, 100, 100, 150)


@pytest.mark.parametrize("dt", [1 / 144, 1 / 60, 0.25, 0.7, 5])
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "off peak down"),
        ({"loops": 2}, "off peak down off peak down"),
        ({"loops": 3, "loop_type": "yoyo"}, "off peak down peak off peak down"),
        ({"time_scale": -1}, "down peak off"),
    ],
)
def test_an_event_fires_once_for_each_crossing(thing, dt, options, expected):
    heard = []
    BOB.play(thing, heard.append, on_end=lambda reason: heard.append("end"), **options)
    for _ in range(math.ceil(2 / dt)):
        tw.update(dt)
    assert " ".join(heard) == expected + " end"


def test_an_event_comes_after_the_writes_of_its_frame(thing):
    heard = []
    BOB.play(thing, lambda name: heard.append((name, thing.y)))
    tw.update(0.375)
    assert heard == [("off", -2), ("peak", -2)]


def test_a_seek_is_silent_and_complete_is_not(thing):
    heard = []
    handle = BOB.play(thing, heard.append)
    handle.seek(0.3)
    tw.update(0.1)
    assert heard == []
    handle.seek(0.1).complete()
    assert heard == ["peak", "down"]


def test_events_in_a_yoyo_container_and_for_a_late_listener(thing):
    heard = []
    step = BOB.play(thing)
    tw.sequence(1, step, 1, loop_type="yoyo")
    tw.update(1.1)
    step.on("event", heard.append)
    tw.update(9)
    assert heard == ["peak", "down", "down", "peak", "off"]


def test_a_listener_that_kills_it_hears_no_more(thing):
    heard = []
    handle = BOB.play(thing, lambda name: heard.append(name) or handle.kill())
    tw.update(1)
    assert heard == ["off"]


def test_a_clip_of_events_alone_is_a_step(thing):
    heard = []
    tw.sequence(
        tw.Clip({}, events={1: ["a", "b"]}).play(thing, heard.append), lambda: heard.append(0)
    )
    tw.update(1)
    assert heard == ["a", "b", 0]


def test_it_is_awaited_replaced_and_charted(thing):
    async def script():
        return await BOB.play(thing)

    task = tw.spawn(script())
    tw.update(0.1)
    tw.to(thing, {"y": 1}, 1)
    tw.update(0.1)
    tw.update(0.1)
    assert task.result is tw.Reason.REPLACED
    thing.image = "a"
    line = tw.sequence(BOB.play(thing), tw.frames(thing, "image", "bc", 1), autoplay=False)
    lowest = [min(curve.get_ydata()) for axes in line.chart().axes[1:] for curve in axes.lines]
    assert min(lowest) == pytest.approx(-4, abs=0.2)


def test_replace_gives_a_copy(thing):
    endless = BOB.replace(loops=-1, events={0.1: "new"})
    assert (endless.loops, endless.events) == (-1, ((0.1, "new"),))
    assert (BOB.loops, len(BOB.events)) == (1, 3)


@pytest.mark.parametrize(
    ("make_clip", "error", "message"),
    [
        (lambda: tw.Clip({"x": [1, 2]}), TypeError, "must be {seconds: value}"),
        (lambda: tw.Clip({"x": {}}), ValueError, "1 to 100,000 keys"),
        (lambda: tw.Clip({"x": {-1: 0}}), ValueError, "must not be negative"),
        (lambda: tw.Clip({"x": {"a": 0}}), TypeError, "time of a key of 'x'"),
        (lambda: tw.Clip({"x": {0: tw.CURRENT}}), ValueError, "keyframes"),
        (lambda: tw.Clip({"x": {0: 1}}, loops=-1), ValueError, "must take time"),
        (lambda: tw.Clip({"x": {0: 1}}, 1, events={2: "a"}), ValueError, "past the end"),
        (lambda: tw.Clip({"x": {0: 1}}, lops=2), TypeError, "did you mean 'loops'"),
        (lambda: tw.Clip({"x": {0: 1}}, mix={"y": tw.mix.number}), ValueError, "mix names 'y'"),
        (lambda: tw.Clip({"x": {0: 1, 1: "2"}}), TypeError, "expected a number"),
        (lambda: tw.Clip({"x": {0: 1, 1: math.nan}}), ValueError, "finite"),
        (lambda: tw.Clip({"xx": {0: 1}}), AttributeError, "no property 'xx'"),
    ],
)
def test_bad_clips_are_refused_at_the_call(thing, engine, make_clip, error, message):
    with pytest.raises(error, match=message):
        make_clip().play(thing)
    assert not len(engine)


@pytest.mark.parametrize(("bounds", "y"), [((0, 1), 1), ({"x": (None, 1)}, 1.0877)])
def test_bounds_limit_an_overshoot(thing, bounds, y):
    tw.Clip({"x": {0: 0, 1: 1}, "y": {0: 0, 1: 1}}, ease="back.out").play(thing, bounds=bounds)
    tw.update(0.5)
    assert (thing.x, thing.y) == (1, pytest.approx(y, abs=1e-4))
