import math
import random

import pytest

import tweenery as tw

near = pytest.approx


def test_a_speed_gives_the_duration_and_is_linear(make, engine):
    engine.defaults = {}
    thing = make(pos=(0.0, 0.0), text="", angle=350.0)
    handles = [
        tw.to(thing, {"x": 30, "y": 40}, speed=10),
        tw.by(thing, {"pos": (3, 4)}, speed=1),
        tw.from_(thing, {"z": 10}, speed=2),
        tw.to(thing, {"text": "hi 🇳🇴!"}, mix=tw.mix.text, speed=1),
        tw.to(thing, {"angle": 10}, mix=tw.mix.degrees, speed=4),
        tw.along(make(), ("x", "y"), [(0, 0), (3, 4), (3, 9)], speed=2),
        tw.value(0, 5, speed=1),
        tw.Definition({"x": 5}, 9).play(make(), speed=1),
    ]
    assert [each.duration for each in handles] == near([5] * 8)
    tw.update(1)
    assert (thing.x, thing.y, thing.z, thing.text, thing.angle) == (6, 8, 8, "h", 354)


@pytest.mark.parametrize("dt", [1 / 60, 0.7, 3.5])
def test_the_distance_is_the_one_found_when_a_steps_turn_comes(thing, dt):
    line = tw.sequence(
        tw.to(thing, {"x": 10}, speed=10),
        tw.to(thing, {"x": 30}, speed=10),
        lambda: setattr(thing, "y", -20),
        tw.to(thing, {"y": 0}, speed=10),
    )
    assert line.duration == near(3)
    for _ in range(round(3.5 / dt)):
        tw.update(dt)
    assert (thing.x, thing.y, line.duration) == near((30, -15, 5))


@pytest.mark.parametrize("seed", range(15))
def test_a_walk_at_a_speed_agrees_with_a_route(make, seed):
    rng = random.Random(seed)
    points = [(0, 0)] + [(rng.uniform(-9, 9), rng.uniform(-9, 9)) for _ in range(6)]
    walker, rider = make(), make()
    steps = [tw.to(walker, {"x": x, "y": y}, speed=7) for x, y in points[1:]]
    line = tw.sequence(*steps, loop_type="yoyo")
    tw.along(rider, ("x", "y"), points, speed=7, loop_type="yoyo")
    while not line.done:
        tw.update(rng.uniform(0, 1))
        assert (walker.x, walker.y) == near((rider.x, rider.y))


def test_a_delayed_or_retargeted_tween_keeps_its_speed(thing):
    handle = tw.to(thing, {"x": 10}, speed=10, delay=1)
    thing.x = -10
    tw.update(2)
    assert thing.x == near(0)
    handle.retarget({"x": 30})
    tw.update(2.9)
    assert (thing.x, handle.done) == (near(29), False)
    tw.update(0.1)
    assert handle.done


def test_with_nowhere_to_go_it_ends_at_once(thing):
    handles = [
        tw.to(thing, {name: 0}, speed=1, loops=loops) for name, loops in (("x", 1), ("y", -1))
    ]
    tw.update(0)
    assert [each.reason for each in handles] == [tw.Reason.COMPLETED] * 2


def test_each_property_takes_its_own_ease(thing):
    eases = {"x": "quad.in", "y": "steps(2)"}
    handle = tw.to(thing, {"x": 8, "y": 8, "z": 8}, 1, ease=eases, loop_type="yoyo")
    for _ in range(2):
        tw.update(0.75 if not handle.time else 0.5)
        assert (thing.x, thing.y, thing.z) == (4.5, 4, 6)
    assert handle.velocity["x"] == near(-12, rel=1e-3)
    handle.set(ease={"z": "quad.in"})
    tw.update(0.25)
    assert (thing.x, thing.z) == (4, 2)
    handle.set(ease="linear")
    tw.update(0.25)
    assert thing.z == 2


def test_retargeting_with_an_ease_for_each_does_not_jump(thing):
    handle = tw.to(thing, {"x": 8, "y": 8}, 1, ease={"x": "quad.in", "y": "quad.out"})
    tw.update(0.5)
    handle.retarget({"x": 20, "y": 20})
    tw.update(1e-6)
    assert (thing.x, thing.y) == near((2, 6), abs=1e-4)


@pytest.mark.parametrize(
    "call",
    [
        lambda thing, **more: tw.to(thing, {"x": 1}, 1, ease="elastic.out", **more),
        lambda thing, **more: tw.by(thing, {"x": 1}, 1, ease="back.inOut", **more),
        lambda thing, **more: tw.spring(thing, {"x": 1}, bounce=0.7, **more),
        lambda thing, **more: tw.shake(thing, {"x": 5}, 1, seed=1, **more),
        lambda thing, **more: tw.punch(thing, {"x": 5}, 1, **more),
        lambda thing, **more: tw.keyframes(thing, {"x": [0, 3, -3, 1]}, 1, **more),
    ],
)
def test_bounds_cut_an_overshoot_and_change_nothing_else(make, call):
    free, bounded = make(), make()
    handle = call(free)
    call(bounded, bounds=(0, 1))
    has_overshot = False
    while not handle.done:
        tw.update(1 / 60)
        has_overshot |= not 0 <= free.x <= 1
        assert bounded.x == near(min(max(free.x, 0), 1))
    assert has_overshot


def test_bounds_by_path_and_by_lane_and_changed_later(make):
    thing = make(pos=(0.0, 0.0))
    bounds = {"pos": (None, (math.inf, 2))}
    handle = tw.to(thing, {"pos": (8, 8), "x": 8}, 1, bounds=bounds)
    tw.update(0.5)
    assert (thing.pos, thing.x) == ((4, 2), 4)
    handle.set(bounds={"x": (0, 5)})
    tw.update(0.5)
    assert (thing.pos, thing.x) == ((8, 8), 5)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"speed": 0}, ValueError, "above 0"),
        ({"speed": 1, "duration": 1}, TypeError, "give one of them"),
        ({"speed": 1e-300}, ValueError, "duration at that speed"),
        ({"ease": {"z": "quad.in"}}, ValueError, "ease names 'z'"),
        ({"ease": {"x": "qaud.out"}}, ValueError, "quad.out"),
        ({"bounds": 1}, TypeError, "a pair"),
        ({"bounds": (2, 1)}, ValueError, "no room"),
    ],
)
def test_bad_options_are_refused(thing, engine, options, error, message):
    with pytest.raises(error, match=message):
        tw.to(thing, {"x": 1}, **options)
    assert not len(engine)


@pytest.mark.parametrize("every_frame", [False, True])
def test_a_retarget_straight_on_keeps_the_speed_in_every_frame(thing, every_frame):
    walk = tw.to(thing, {"x": 100}, speed=100)
    tw.update(0.5)
    walk.retarget({"x": 250})
    for frame in range(1, 21):
        if every_frame:
            walk.retarget({"x": 250})
        tw.update(0.1)
        assert thing.x == near(50 + 10 * frame, abs=1e-4)
    assert walk.done


def test_a_retarget_on_the_way_back_keeps_the_speed_and_the_way(thing):
    walk = tw.to(thing, {"x": 100}, speed=100, loop_type="yoyo")
    tw.update(1.8)
    walk.retarget({"x": 300})
    tw.update(0.1)
    assert thing.x == near(10)
    tw.update(0.1)
    assert (thing.x, walk.done) == (0, True)


@pytest.mark.parametrize("played", [0, 0.5, 2], ids=["new", "running", "ended"])
def test_a_retarget_with_a_duration_takes_that_long(thing, played):
    walk = tw.to(thing, {"x": 100}, speed=100, keep=True)
    if played:
        tw.update(played)
    walk.retarget({"x": 200}, 5)
    tw.update(4.9)
    assert not walk.done
    tw.update(0.1)
    assert (thing.x, walk.done) == (200, True)


def test_a_flings_bounds_can_be_read(thing):
    assert tw.inertia(thing, {"x": 50}, bounds=(0, 9)).bounds == (0, 9)


def test_a_retarget_turns_at_once_and_keeps_the_speed(thing):
    walk = tw.to(thing, {"x": 1000, "y": 0}, speed=100)
    tw.update(1)
    walk.retarget({"x": 100, "y": -500})
    tw.update(0.5)
    assert (thing.x, thing.y) == near((100, -50), abs=1e-4)


def test_a_yoyo_that_is_set_off_again_does_not_rush_home(thing):
    for seconds in (1.9, 3):
        tw.to(thing, {"x": 100}, speed=50, loop_type="yoyo")
        tw.update(seconds)
    assert thing.x == near(50)


def test_an_offset_does_not_carry_a_tween_out_of_its_bounds(thing):
    tw.to(thing, {"x": 100}, 1, bounds=(0, 100))
    tw.by(thing, {"x": 50}, 0.1, bounds=(0, 100))
    tw.update(0.5)
    tw.update(0.5)
    assert thing.x == 100


def test_what_bounds_hold_back_does_not_swallow_the_games_write(make):
    hero = make(hp=90.0)
    tw.by(hero, {"hp": 50}, 1, bounds=(0, 100), ease="linear")
    tw.update(0.9)
    hero.hp -= 30
    tw.update(0.1)
    assert hero.hp == near(75)


@pytest.mark.parametrize("speed", [25, 40])
@pytest.mark.parametrize("call", ["to", "follow"])
def test_an_integer_that_is_sent_off_anew_in_each_frame_keeps_the_speed(speed, call):
    class Bat:
        x: int = 0

    bat = Bat()
    for _ in range(60):
        if call == "to":
            tw.to(bat, {"x": 100}, speed=speed)
        else:
            tw.follow(bat, "x", lambda: 100, smooth=0, max_speed=speed)
        tw.update(1 / 60)
    assert bat.x == speed
