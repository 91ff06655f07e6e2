import gc
import math
import random
import weakref

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.spatial.transform import Rotation

import tweenery as tw

near = pytest.approx


def run(seconds, dt=1 / 60):
    for _ in range(round(seconds / dt)):
        tw.update(dt)


def damped(time, smooth=0.15):
    """The share of the way that is left."""
    return (1 + 2 * time / smooth) * math.exp(-2 * time / smooth)


@pytest.mark.parametrize("dt", [1 / 240, 1 / 30, 0.2])
def test_it_is_critically_damped_and_arrives(thing, dt):
    handle = tw.follow(thing, "x", lambda: 100)
    run(0.2, dt)
    assert thing.x == near(100 - 100 * damped(0.2))
    run(4, dt)
    assert (thing.x, handle.done) == (100, False)


@pytest.mark.parametrize("dt", [1 / 100, 0.25])
def test_a_top_speed_agrees_with_an_integrator(make, dt):
    thing, goal, speed, frequency = make(pos=(0.0, 0.0)), np.array([30, 40]), 80, 2 / 0.2
    tw.follow(thing, "pos", lambda: (30, 40), smooth=0.2, max_speed=speed)

    def slopes(time, state):
        lead = goal * min(time * speed / 50, 1)
        return [*state[2:], *(frequency**2 * (lead - state[:2]) - 2 * frequency * state[2:])]

    solved = solve_ivp(slopes, (0, 1), [0] * 4, dense_output=True, rtol=1e-10, atol=1e-10).sol
    for time in (0.25, 0.5, 0.75, 1):
        run(0.25, dt)
        assert thing.pos == near(tuple(solved(time)[:2]), abs=1e-6)


def test_with_no_smoothing_it_pursues_at_a_constant_speed(thing):
    handle = tw.follow(thing, ("x", "y"), lambda: (30, 40), smooth=0, max_speed=10)
    run(1)
    assert (thing.x, thing.y) == near((6, 8))
    assert handle.velocity == near({"x": 6, "y": 8})
    tw.update(9)
    assert (thing.x, thing.y) == (30, 40)


@pytest.mark.parametrize("seed", range(25))
def test_any_frame_rate_gives_the_same_for_a_goal_at_rest(make, seed):
    rng = random.Random(seed)
    goal = (rng.uniform(-90, 90), rng.uniform(-90, 90))
    options = {
        "smooth": rng.choice([0, 0.1, 0.6]),
        "max_speed": rng.choice([None, 40, 300]),
        "dead_zone": rng.choice([0, 12, (5, 30)]),
        "bounds": rng.choice([None, (-40, 50), ((0, None), (None, 10))]),
    }
    pan = (rng.uniform(0, 0.5), rng.uniform(0.01, 0.4), rng.choice(["pos", "pos.x", None]))
    seen = []
    for dt in (1 / 120, 1 / 15, 1):
        engine, thing = tw.Engine(on_error="raise"), make(pos=(0.0, 0.0))
        tw.follow(thing, "pos", lambda: goal, engine=engine, **options)
        if pan[2] and (pan[2] == "pos" or not isinstance(options["dead_zone"], int)):
            end = (5, 5) if pan[2] == "pos" else 5
            tw.to(thing, {pan[2]: end}, pan[1], delay=pan[0], engine=engine)
        for _ in range(round(1 / dt)):
            engine.update(dt)
        seen.append(thing.pos)
    assert seen[1:] == [near(seen[0], abs=1e-6)] * 2


def test_an_angle_takes_the_shorter_way_and_a_rotation_its_arc(make):
    thing = make(angle=350.0, q=(1.0, 0.0, 0.0, 0.0))
    goal = Rotation.from_rotvec([1, 2, 0.5])
    tw.follow(thing, "angle", lambda: 10, mix=tw.mix.degrees)
    tw.follow(thing, "q", lambda: goal.as_quat(scalar_first=True).tolist(), mix=tw.mix.quaternion)
    run(0.1)
    assert thing.angle == near(370 - 20 * damped(0.1))
    turned = Rotation.from_quat(thing.q, scalar_first=True)
    assert turned.approx_equal(goal ** (1 - damped(0.1)), atol=1e-9)
    run(5)
    assert thing.angle == 10


def test_a_dead_zone_is_round_or_a_box(make):
    goal = [3, 4]
    round_, box = make(pos=(0.0, 0.0)), make(pos=(0.0, 0.0))
    tw.follow(round_, "pos", lambda: goal, smooth=0, dead_zone=5)
    tw.follow(box, "pos", lambda: goal, smooth=0, dead_zone=(5, 1))
    tw.update(1)
    assert (round_.pos, box.pos) == ((0, 0), (0, 3))
    goal[:] = 6, 8
    tw.update(1)
    assert (round_.pos, box.pos) == ((3, 4), (1, 7))


def test_it_never_leaves_its_bounds(thing):
    goal = [1000]
    tw.follow(thing, "x", lambda: goal[0], bounds=(0, 50))
    seen = []
    for frame in range(400):
        goal[0] = 1000 if frame % 7 or frame > 100 else -1000
        tw.update(1 / 60)
        seen.append(thing.x)
    assert (min(seen), max(seen), seen[-1]) == (0, 50, 50)


def test_whole_numbers_and_setters_that_round_do_not_stall_it():
    pygame = pytest.importorskip("pygame")

    class Rounding:
        held = 0
        x = property(lambda self: self.held, lambda self, x: setattr(self, "held", round(x)))

    rect, rounding = pygame.Rect(0, 0, 10, 10), Rounding()
    tw.follow(rect, "center", lambda: (9, 25), smooth=1)
    tw.follow(rounding, "x", lambda: 3, smooth=1)
    run(6)
    assert (rect.center, rounding.x) == ((9, 25), 3)


def test_it_goes_on_from_what_the_game_writes(thing):
    tw.follow(thing, "x", lambda: 100)
    run(3)
    thing.x = 0
    run(0.1)
    assert thing.x == near(100 - 100 * damped(0.1))


def test_a_shake_adds_on_top_and_leaves_no_trace(make):
    shaken, calm, shaker = make(), make(), make()
    for thing in (shaken, calm):
        tw.follow(thing, "x", lambda: 100, smooth=0.5)
    for thing in (shaken, shaker):
        tw.shake(thing, {"x": 9}, 0.5, seed=1)
    for _ in range(60):
        tw.update(1 / 60)
        assert shaken.x == near(calm.x + shaker.x)


def test_it_yields_to_a_pan_through_its_waits_and_then_goes_on(thing):
    handle = tw.follow(thing, "x", lambda: 100)
    run(3)
    tw.sequence(tw.to(thing, {"x": 0}, 1), 1, tw.to(thing, {"x": 20}, 1))
    run(0.5)
    assert thing.x == near(50)
    run(1.4)
    assert thing.x == 0
    run(1.2)
    assert (thing.x, handle.done) == (near(100 - 80 * damped(0.1)), False)


def test_a_newer_follower_and_a_spring_take_over_its_velocity(make):
    things = [make(), make()]
    older = [tw.follow(thing, "x", lambda: 100, smooth=0.5) for thing in things]
    run(0.2)
    velocity = older[0].velocity["x"]
    newer = [tw.follow(things[0], "x", lambda: 0), tw.spring(things[1], {"x": 0})]
    tw.update(1e-7)
    assert [each.velocity["x"] for each in newer] == near([velocity] * 2, rel=1e-3)
    assert [each.reason for each in older] == [tw.Reason.REPLACED, None]


def test_options_and_the_goal_can_change_and_none_keeps_the_last_goal(thing):
    handle = tw.follow(thing, "x", lambda: 100, smooth=0, max_speed=1)
    tw.update(1)
    handle.set(goal=lambda: None, max_speed=2)
    tw.update(1)
    assert thing.x == 3
    handle.set(max_speed=None)
    tw.update(0)
    assert thing.x == 100


def test_reduced_motion_keeps_it_on_its_goal_unless_it_is_essential(make, engine):
    engine.reduced_motion = True
    reduced, essential = make(), make()
    tw.follow(reduced, "x", lambda: 100)
    tw.follow(essential, "x", lambda: 100, essential=True)
    run(0.1)
    assert (reduced.x, essential.x) == (100, near(100 - 100 * damped(0.1)))


def test_it_ends_with_its_target_also_when_the_goal_is_a_method_of_that(engine):
    class Camera:
        x = 0.0

        def goal(self):
            return 5

    camera = Camera()
    handle = tw.follow(camera, "x", camera.goal)
    run(3)
    assert camera.x == 5
    reference = weakref.ref(camera)
    del camera
    gc.collect()
    tw.update(0)
    assert (reference(), handle.reason, len(engine)) == (None, tw.Reason.OWNER_GONE, 0)


def test_kills_by_path_and_with_restore(make):
    thing = make(pos=(1.0, 1.0))
    handle = tw.follow(thing, "pos", lambda: (9, 9))
    tw.kill(thing, "pos.y")
    run(3)
    assert thing.pos == (9, 1)
    handle.kill(restore=True)
    assert thing.pos == (1, 1)


def test_a_goal_that_goes_wrong_fails_it(thing, errors):
    goal = [1.0]
    handle = tw.follow(thing, "x", lambda: goal[0])
    goal[0] = math.nan
    tw.update(1)
    assert (thing.x, handle.reason) == (0, tw.Reason.FAILED)
    assert "finite" in str(errors[0])


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"goal": 5}, TypeError, "as in lambda: hero.pos"),
        ({"goal": lambda: (1, 2)}, TypeError, "expected a number"),
        ({"goal": lambda hero: 1}, TypeError, "no argument"),
        ({"path": "name", "goal": lambda: "b"}, TypeError, "holds 'a'"),
        ({"path": ("x", "y"), "goal": lambda: (1, 2, 3)}, ValueError, "2 numbers"),
        ({"max_speed": 0}, ValueError, "above 0"),
        ({"dead_zone": -1}, ValueError, "negative"),
        ({"bounds": (5, 1)}, ValueError, "no room"),
        ({"bounds": (0, 1), "mix": tw.mix.degrees}, TypeError, "no bounds"),
        ({"smoothing": 1}, TypeError, "did you mean 'smooth'"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(make, engine, arguments, error, message):
    thing = make(name="a")
    older = tw.follow(thing, "x", lambda: 1)
    with pytest.raises(error, match=message):
        tw.follow(thing, **{"path": "x", "goal": lambda: 2} | arguments)
    assert (len(engine), older.done) == (1, False)


def test_it_has_no_playhead_and_is_no_step(thing):
    handle = tw.follow(thing, "x", lambda: 1)
    with pytest.raises(RuntimeError, match="cannot seek"):
        handle.seek(1)
    with pytest.raises(TypeError, match="cannot be a step"):
        tw.sequence(handle)


@pytest.mark.parametrize("ending", ["runs out", "skip", "kill"])
def test_with_no_goal_it_stays_where_a_script_has_panned_to(thing, ending):
    async def point_out():
        await tw.to(thing, {"x": 20}, 1)
        await tw.wait(3)

    camera = tw.follow(thing, "x", lambda: 100)
    run(0.2)
    scene = tw.spawn(point_out())
    camera.set(goal=lambda: 100 if scene.done else None)
    run(3)
    assert thing.x == 20
    if ending != "runs out":
        getattr(scene, ending)()
    run(5)
    assert thing.x == 100


def test_the_call_reads_its_goal_once(thing):
    goals = [3, 2, 1]
    tw.follow(thing, "x", goals.pop, smooth=0)
    tw.update(0.1)
    assert thing.x == 2


@pytest.mark.parametrize("path", [("x", "y"), "pos"])
def test_play_after_a_pause_resumes_it_in_its_place(make, path):
    camera = make(pos=(0.0, 0.0))
    follower = tw.follow(camera, path, lambda: (100, 50)).pause().play()
    run(3)
    assert (camera.pos if path == "pos" else (camera.x, camera.y)) == near((100, 50))
    tw.follow(camera, path, lambda: (0, 0))
    assert follower.reason is tw.Reason.REPLACED


def test_a_killed_axis_uses_none_of_the_top_speed(thing):
    follower = tw.follow(thing, ("x", "y"), lambda: (1000, 100), smooth=0, max_speed=10)
    tw.kill(thing, "x")
    tw.update(1)
    assert (thing.x, thing.y, follower.velocity["x"]) == near((0, 10, 0))
