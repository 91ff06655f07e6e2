import random

import numpy as np
import pytest

import tweenery as tw

CALLS = [
    lambda thing, path: tw.to(thing, {path: 50}, 1),
    lambda thing, path: tw.to(thing, {path: 50}, 0.3, loops=-1, loop_type="yoyo"),
    lambda thing, path: tw.to(thing, {path: 50}, 0.5, loop_type="yoyo"),
    lambda thing, path: tw.to(thing, {path: 50}, 1, start={path: -5}, delay=0.3, fill="both"),
    lambda thing, path: tw.from_(thing, {path: 50}, 1, delay=0.3),
    lambda thing, path: tw.by(thing, {path: 50}, 0.3, loops=4, loop_type="incremental"),
    lambda thing, path: tw.spring(thing, {path: 50}, velocity=90),
    lambda thing, path: tw.inertia(thing, {path: 50}),
    lambda thing, path: tw.shake(thing, {path: 50}, 1),
    lambda thing, path: tw.keyframes(thing, {path: [9, 1, 7]}, 1),
    lambda thing, path: tw.frames(thing, path, [9, 1, 7], 3),
]


@pytest.mark.parametrize("how", ["handle", "group", "target", "path", "all"])
@pytest.mark.parametrize("time", [0, 0.1, 0.7])
@pytest.mark.parametrize("call", CALLS)
def test_it_puts_back_what_it_found(make, engine, call, time, how):
    thing = make(x=3.0)
    with engine.group("scene") as group:
        handle = call(thing, "x")
    tw.update(time)
    {
        "handle": handle.kill,
        "group": group.kill,
        "target": lambda **more: tw.kill(thing, **more),
        "path": lambda **more: tw.kill(thing, "x", **more),
        "all": engine.kill_all,
    }[how](restore=True)
    assert (thing.x, handle.reason) == (3, tw.Reason.KILLED)


@pytest.mark.parametrize("by_path", [False, True])
@pytest.mark.parametrize("seed", range(60))
def test_a_container_puts_back_what_all_its_steps_found(make, seed, by_path):
    rng = random.Random(seed)
    thing, heard = make(x=3.0, y=4.0), []

    def tree(depth):
        if not depth:
            return rng.choice(CALLS[:1] + CALLS[2:])(thing, rng.choice("xy"))
        steps = [tree(rng.randrange(depth)) for _ in range(rng.randint(1, 3))]
        return rng.choice([tw.sequence, tw.parallel])(*steps, 0.1, loops=rng.choice([1, 2]))

    line = tw.sequence(lambda: heard.append(1), tree(2), 1)
    tw.update(rng.uniform(0, line.duration))
    if by_path:
        tw.kill(thing, "x", restore=True)
        tw.kill(thing, "y", restore=True)
    else:
        line.kill(restore=True)
    tw.update(99)
    assert (thing.x, thing.y, heard) == (pytest.approx(3), pytest.approx(4), [1])


def test_what_a_newer_tween_took_is_left_alone(thing):
    tween = tw.to(thing, {"x": 10, "y": 10}, 1)
    line = tw.sequence(tw.to(thing, {"z": 10}, 0.1), 5)
    tw.update(0.5)
    tw.to(thing, {"y": 7, "z": 7}, 0)
    tw.update(0.1)
    tween.kill(restore=True)
    line.kill(restore=True)
    assert (thing.x, thing.y, thing.z) == (0, 7, 7)


def test_others_offsets_stay_and_what_was_covered_shows(thing):
    tween = tw.to(thing, {"x": 10}, 1)
    tw.to(thing, {"y": 10}, 1)
    tw.update(0.2)
    tw.by(thing, {"x": 100}, 1)
    flash = tw.to(thing, {"y": 99}, 1, loop_type="yoyo")
    tw.update(0.3)
    tween.kill(restore=True)
    flash.kill(restore=True)
    assert (thing.x, thing.y) == pytest.approx((30, 5))


def test_one_lane_an_array_an_animator_and_a_script(make):
    thing, numbers = make(pos=(1.0, 1.0)), np.ones(3)

    async def blink():
        await tw.to(thing, {"y": 9}, 1, loops=-1)

    tw.to(thing, {"pos": (9, 9)}, 1)
    animator = tw.Animator(thing, {"far": {"x": 9}})
    animator.play("far")
    others = [tw.array(numbers, 9, 1), tw.spawn(blink()), animator]
    tw.update(0.5)
    tw.kill(thing, "pos.y", restore=True)
    for each in others:
        each.kill(restore=True)
    tw.update(1)
    assert (thing.pos, thing.x, thing.y, numbers.tolist()) == ((9, 1), 0, 0, [1, 1, 1])


def test_one_that_has_ended_owns_nothing_and_both_ways_are_refused(thing):
    handle = tw.to(thing, {"x": 10}, 1, keep=True)
    with pytest.raises(ValueError, match="not both"):
        handle.kill(True, restore=True)
    tw.update(1)
    handle.kill(restore=True)
    assert thing.x == 10


def test_a_restored_value_is_passed_on():
    seen = []
    handle = tw.value(0, 10, 1, seen.append)
    tw.update(0.5)
    handle.kill(restore=True)
    assert seen == [5, 0]


@pytest.mark.parametrize("path", [None, "x"])
def test_a_kill_by_target_puts_back_what_the_first_of_them_found(thing, path):
    older = tw.to(thing, {"x": 10}, 1, replace=False)
    tw.update(0.2)
    tw.to(thing, {"x": 20}, 1, replace=False)
    tw.update(0.2)
    older.restart()
    tw.update(0.2)
    tw.kill(thing, path, restore=True)
    assert thing.x == 0
