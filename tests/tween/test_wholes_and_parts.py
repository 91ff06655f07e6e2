"""A tween of a dict, a list of points or a buffer, and one of a part of it."""

import copy
import gc
from array import array

import numpy as np
import pytest
from pytest import approx

import tweenery as tw
from tweenery import Reason

LINEAR = {"ease": "linear"}


class Ship:
    def __init__(self):
        self.stats = {"fuel": 0.0, "hp": 0.0}
        self.deep = {"fuel": 0.0, "gun": {"aim": (0.0, 0.0)}}
        self.hull = [(0.0, 0.0), (0.0, 0.0)]
        self.flat = array("d", [0, 0])
        self.short = np.zeros(2)
        self.rows = np.zeros((300, 2))


def whole_of(name, shape):
    return lambda ship, end, seconds, **o: tw.to(ship, {name: shape(end)}, seconds, **o)


def array_of(name):
    return lambda ship, end, seconds, **o: tw.array(getattr(ship, name), end, seconds, **o)


def stats(end):
    return {"fuel": end, "hp": end}


# The whole's call, the part's target and path, and the part with one other number of the whole.
CASES = {
    "path into a dict": (
        whole_of("stats", stats),
        lambda ship: (ship, "stats.hp"),
        lambda ship: (ship.stats["hp"], ship.stats["fuel"]),
    ),
    "the dict as a target": (
        whole_of("stats", stats),
        lambda ship: (ship.stats, "hp"),
        lambda ship: (ship.stats["hp"], ship.stats["fuel"]),
    ),
    "lane in an inner dict": (
        whole_of("deep", lambda end: {"fuel": end, "gun": {"aim": (end, end)}}),
        lambda ship: (ship, "deep.gun.aim.y"),
        lambda ship: ship.deep["gun"]["aim"][::-1],
    ),
    "lane of a point": (
        whole_of("hull", lambda end: [(end, end)] * 2),
        lambda ship: (ship, "hull[1].x"),
        lambda ship: ship.hull[1],
    ),
    "item of a buffer": (
        array_of("flat"),
        lambda ship: (ship.flat, 1),
        lambda ship: (ship.flat[1], ship.flat[0]),
    ),
    "item of a short array": (
        array_of("short"),
        lambda ship: (ship, "short[0]"),
        lambda ship: tuple(ship.short),
    ),
    "lane of a row": (
        array_of("rows"),
        lambda ship: (ship, "rows[7][1]"),
        lambda ship: tuple(ship.rows[7][::-1]),
    ),
    "pair of indices": (
        array_of("rows"),
        lambda ship: (ship.rows, (7, 0)),
        lambda ship: tuple(ship.rows[7]),
    ),
}
WRAPS = {"bare": lambda step: step, "step": lambda step: tw.sequence(step)}


class Scene:
    def __init__(self, case, wrap):
        self.ship, self.case, self.wrap = Ship(), case, wrap

    def whole(self, end, seconds, **options):
        handle = self.case[0](self.ship, end, seconds, **LINEAR, **options)
        self.wrap(handle)
        return handle

    def part(self, call, end, seconds, **options):
        target, path = self.case[1](self.ship)
        handle = call(target, {path: end}, seconds, **options)
        self.wrap(handle)
        return handle

    def after(self, seconds):
        for _ in range(round(seconds * 8)):
            tw.update(1 / 8)
        return self.case[2](self.ship)


@pytest.fixture(params=[(case, wrap) for case in CASES for wrap in WRAPS], ids=", ".join)
def scene(request, engine):
    yield Scene(CASES[request.param[0]], WRAPS[request.param[1]])
    engine.kill_all()
    gc.collect()
    assert engine._runtime.channels.is_empty()


def test_a_newer_part_takes_its_lane_from_the_whole(scene):
    whole = scene.whole(80, 2)
    scene.after(0.5)
    scene.part(tw.to, 0, 0.5, **LINEAR)
    assert scene.after(0.25) == approx((10, 30))
    assert scene.after(2) == approx((0, 80))
    assert whole.reason is Reason.COMPLETED


def test_a_newer_whole_replaces_the_part(scene):
    part = scene.part(tw.to, 80, 2, **LINEAR)
    scene.after(0.5)
    scene.whole(10, 0.5)
    assert scene.after(0.25) == approx((15, 5))
    assert (scene.after(2), part.reason) == (approx((10, 10)), Reason.REPLACED)


@pytest.mark.parametrize("shakes_first", [False, True])
@pytest.mark.parametrize(("options", "rest"), [({}, 40), ({"loop_type": "yoyo"}, 0)])
def test_a_punch_of_a_part_shows_on_the_whole_and_leaves_no_trace(
    scene, options, rest, shakes_first
):
    alone = {"x": 0.0}
    if not shakes_first:
        scene.whole(40, 0.5, **options)
    scene.part(tw.punch, 9, 1.7)
    tw.punch(alone, {"x": 9}, 1.7)
    if shakes_first:
        scene.after(0.125)
        scene.whole(40, 0.5, **options)
    assert scene.after(0.25) == approx((20 + alone["x"], 20))
    assert abs(alone["x"]) > 0.1
    assert scene.after(2) == approx((rest, rest))


def test_they_go_on_the_same_after_a_restore(scene, engine):
    scene.whole(80, 2)
    scene.part(tw.punch, 9, 1.7)
    scene.after(0.25)
    scene.part(tw.to, 0, 0.5, delay=0.5)
    snapshot, before = engine.snapshot(), copy.deepcopy(scene.case[2](scene.ship))
    first = [scene.after(0.25) for _ in range(9)]
    engine.restore(snapshot)
    assert scene.case[2](scene.ship) == before
    assert [scene.after(0.25) for _ in range(9)] == first


@pytest.mark.parametrize("by_options", [{}, {"loop_type": "yoyo"}, {"fill": "none"}], ids=str)
@pytest.mark.parametrize("options", [{}, {"loop_type": "yoyo"}, {"loops": 2}], ids=str)
@pytest.mark.parametrize("ending", ["complete", "kill", "restart"])
def test_a_by_of_a_part_shifts_the_whole_as_it_would_a_property(scene, options, by_options, ending):
    alone = {"x": 0.0}
    scene.whole(80, 1, **options)
    scene.wrap(tw.to(alone, {"x": 80}, 1, **options))
    scene.after(0.125)
    target, path = scene.case[1](scene.ship)
    offsets = [tw.by(it, {at: 8}, 0.25, **by_options) for it, at in [(target, path), (alone, "x")]]
    for each in offsets:
        each.set(keep=True)
    for frame in range(20):
        assert scene.after(0.125)[0] == approx(alone["x"]), frame
        if (ending, frame) in (("kill", 0), ("restart", 4)):
            for each in offsets:
                getattr(each, ending)()


def test_a_by_of_the_whole_shifts_a_tween_of_a_part():
    ship = Ship()
    tw.to(ship, {"stats.hp": 80}, 2)
    tw.by(ship, {"stats": {"hp": 8, "fuel": 4}}, 0.5)
    for expected in (28, 48, 68, 88):
        tw.update(0.5)
        assert ship.stats == approx({"hp": expected, "fuel": 4})


def test_a_shifted_whole_goes_on_the_same_in_a_copy_and_after_a_restore(scene, engine):
    scene.ship.tween = scene.whole(80, 2)
    scene.part(tw.by, 8, 0.25)
    scene.after(0.5)
    snapshot, twin = engine.snapshot(), copy.deepcopy(scene.ship)
    assert scene.after(2) == scene.case[2](twin) == (88, 80)
    engine.restore(snapshot)
    assert scene.after(0.5) == (48, 40)


def test_two_offsets_of_a_part_each_count_once(scene):
    scene.whole(40, 0.5)
    scene.part(tw.by, 8, 0.5, **LINEAR)
    scene.after(0.25)
    scene.part(tw.by, 4, 0.5, **LINEAR)
    assert [scene.after(seconds)[0] for seconds in (0.125, 1)] == approx([37, 52])


@pytest.mark.parametrize("case", CASES)
def test_steps_of_a_whole_and_a_part_come_home_together_and_give_way_together(case):
    scene = Scene(CASES[case], WRAPS["bare"])
    tw.sequence(scene.whole(80, 1), scene.part(tw.by, 3, 0.5), loop_type="yoyo")
    assert [scene.after(seconds)[0] for seconds in (1.5, 1, 1)] == approx([83, 40, 0])
    tw.sequence(scene.whole(10, 1), scene.part(tw.by, 3, 0.5))
    scene.after(0.5)
    scene.whole(80, 2)
    assert scene.after(3) == approx((80, 80))


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize(("options", "rest"), [({}, 40), ({"loop_type": "yoyo"}, 0)])
def test_offset_steps_that_are_put_back_no_longer_shift_a_tween(case, options, rest):
    scene, alone = Scene(CASES[case], WRAPS["bare"]), {"x": 0.0}
    scene.whole(40, 1, **options)
    tw.to(alone, {"x": 40}, 1, **options)
    dashes = [
        tw.sequence(scene.part(tw.by, 8, 0.25), scene.part(tw.by, 3, 0.5)),
        tw.sequence(tw.by(alone, {"x": 8}, 0.25), tw.by(alone, {"x": 3}, 0.5)),
    ]
    scene.after(0.375)
    for dash in dashes:
        dash.kill(restore=True)
    assert (scene.after(2)[0], alone["x"]) == approx((rest, rest))
