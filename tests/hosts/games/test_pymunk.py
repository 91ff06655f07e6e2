import math

import pytest

import tweenery as tw

pymunk = pytest.importorskip("pymunk", exc_type=ImportError)

FRAME = 1 / 60


@pytest.fixture
def space():
    return pymunk.Space()


def add_box(space, body, size):
    shape = pymunk.Poly.create_box(body, size)
    shape.friction = 1
    space.add(body, shape)
    return body


@pytest.fixture
def platform(space):
    return add_box(space, pymunk.Body(body_type=pymunk.Body.KINEMATIC), (200, 10))


@pytest.fixture
def rider(space, platform):
    space.gravity = (0, -900)
    rider = add_box(space, pymunk.Body(1, float("inf")), (10, 10))
    rider.position = (0, 10)
    run(space, 30)
    return rider


def run(space, frames, steps=1):
    for _ in range(frames):
        tw.update(FRAME)
        for _ in range(steps):
            space.step(FRAME / steps)


def test_values_keep_their_types(make):
    thing = make(v=pymunk.Vec2d(0, 0), box=pymunk.BB(0, 0, 1, 1))
    tw.to(thing, {"v": (1, 3), "box.right": 2}, 1)
    tw.update(0.5)
    assert (thing.v, thing.box) == ((0.5, 1.5), (0, 0, 1.5, 1))
    assert (type(thing.v), type(thing.box)) == (pymunk.Vec2d, pymunk.BB)


@pytest.mark.parametrize("steps", [1, 3, 10])
@pytest.mark.parametrize("call", [tw.to, tw.by])
def test_a_platform_carries_its_rider_and_stops_at_its_end(space, platform, rider, steps, call):
    call(platform, {"position": (100, 0)}, 2, ease="sine.in_out")
    run(space, 150, steps)
    assert (platform.position, platform.velocity) == ((100, 0), (0, 0))
    assert rider.position.x == pytest.approx(100, abs=0.5)


@pytest.mark.parametrize("fps", [24, 60, 144])
def test_a_fixed_step_loop_gives_a_steady_velocity_at_any_frame_rate(space, platform, fps):
    tw.to(platform, {"position.x": 120}, 2)
    owed, speeds = 0, []
    for _ in range(fps):
        tw.update(1 / fps)
        owed += 1 / fps
        while owed >= 0.01:
            space.step(0.01)
            owed -= 0.01
            speeds.append(platform.velocity.x)
    assert speeds == pytest.approx([60] * len(speeds))


def test_a_space_that_runs_slow_does_not_fall_ever_further_behind(space, platform):
    tw.to(platform, {"position.x": 600}, 10)
    for _ in range(150):
        tw.update(2 * FRAME)
        space.step(FRAME)
    assert platform.position.x == pytest.approx(300, abs=5)


@pytest.mark.parametrize("stop", ["pause", "kill"])
def test_a_platform_stops_with_its_tween(space, platform, stop):
    move = tw.to(platform, {"position.x": 60, "position.y": 120, "angle": 1}, 1)
    run(space, 30, 2)
    assert (*platform.velocity, platform.angular_velocity) == pytest.approx((60, 120, 1))
    getattr(move, stop)()
    run(space, 30, 2)
    assert (*platform.position, platform.angle) == pytest.approx((30, 60, 0.5))
    assert (*platform.velocity, platform.angular_velocity) == (0, 0, 0)
    move.resume()
    run(space, 30, 2)
    assert platform.position.x == pytest.approx(60 if stop == "pause" else 30)


@pytest.mark.parametrize("steps", [1, 3])
@pytest.mark.parametrize("faces", [False, True])
def test_an_angle_that_wraps_does_not_spin_the_body(space, platform, faces, steps):
    if faces:
        platform.angle, route = math.pi / 2, tw.routes.circle((-10, 0), 10)
        tw.along(platform, "position", route, 1, face="angle", angles="radians", loops=-1)
    else:
        tw.to(platform, {"angle": math.tau}, 1, loops=-1)
    for _ in range(90):
        run(space, 1, steps)
        assert platform.angular_velocity == pytest.approx(math.tau, rel=0.01)


def test_a_manual_tween_moves_by_velocity_too(space, platform):
    tw.to(platform, {"position.x": 60}, 1, managed=False).update(FRAME)
    space.step(FRAME)
    assert platform.velocity.x == pytest.approx(60)


def test_a_seek_jumps_without_flinging_anything(space, platform):
    move = tw.to(platform, {"position.x": 6000}, 10)
    tw.update(FRAME)
    move.pause().seek(5)
    assert platform.position.x == 3000
    space.step(FRAME)
    assert (platform.position.x, platform.velocity.x) == (3000, 0)


def test_the_game_can_put_a_body_elsewhere_after_a_kill(space, platform):
    tw.to(platform, {"position.x": 60}, 1)
    tw.update(FRAME)
    tw.kill(platform)
    platform.position = (-5, -5)
    run(space, 2)
    assert (platform.position, platform.velocity) == ((-5, -5), (0, 0))


def test_the_game_can_give_a_body_a_velocity_after_its_tween(space, platform):
    tw.to(platform, {"position.x": 60}, 1)
    run(space, 60)
    platform.velocity = (0, 60)
    run(space, 60)
    assert tuple(platform.position) == pytest.approx((60, 60))


def test_a_bodys_own_position_function_is_called_and_left_in_place(space, platform):
    calls = []

    def counting(body, dt):
        calls.append(dt)
        pymunk.Body.update_position(body, dt)

    platform.position_func = counting
    tw.to(platform, {"position.x": 60}, 0.5)
    run(space, 60)
    assert (len(calls), platform.position.x) == (60, 60)


@pytest.mark.parametrize("kind", ["DYNAMIC", "STATIC"])
def test_other_bodies_teleport_and_queries_find_them(space, kind):
    body = add_box(space, pymunk.Body(1, 1, getattr(pymunk.Body, kind)), (10, 10))
    tw.to(body, {"position": (200, 0)}, 1)
    tw.update(0.5)
    hit = space.point_query_nearest((100, 0), 0, pymunk.ShapeFilter())
    assert (hit.shape.body, body.position, body.velocity) == (body, (100, 0), (0, 0))


def test_a_tween_can_be_completed_during_a_step(space):
    body = add_box(space, pymunk.Body(1, 1), (10, 10))
    move = tw.to(body, {"position": (200, 0)}, 1)
    body.velocity_func = lambda *_: move.complete() and None
    space.step(FRAME)
    assert body.position == (200, 0)


def test_an_overshoot_does_not_abort_the_process(space):
    body = add_box(space, pymunk.Body(1, 1), (10, 10))
    (shape,) = body.shapes
    tw.to(body, {"mass": 0.01}, 1, ease="back.out")
    tw.to(shape, {"friction": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert (body.mass > 0, shape.friction) == (True, 0)


def test_a_removed_body_ends_its_tweens_but_one_in_no_space_moves(space):
    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    move = tw.to(body, {"position.x": 60}, 1)
    run(space, 15)
    assert body.position.x == pytest.approx(15)
    space.add(body)
    run(space, 15)
    space.remove(body)
    run(space, 15)
    assert (body.position.x, move.reason) == (pytest.approx(30), tw.Reason.OWNER_GONE)


def test_slow_motion_keeps_a_platforms_speed_in_the_simulation(space, platform, engine):
    engine.each_frame(space.step, priority=0)
    tw.to(platform, {"position.y": 1000}, 10, ease="linear")
    for scale in (1, 0.25, 0.25, 1):
        engine.time_scale = scale
        engine.update(FRAME)
        assert platform.velocity.y == pytest.approx(100)


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize("steps", [1, 3])
def test_a_lane_that_no_tween_moves_keeps_its_own_velocity(space, platform, call, steps):
    platform.velocity, platform.angular_velocity = (10, 0), 1
    call(platform, {"position.y": 60}, 1)
    run(space, 120, steps)
    assert (*platform.position, platform.angle) == pytest.approx((20, 60, 2))
    assert platform.velocity == (10, 0)


@pytest.mark.parametrize(
    "wrap", ["bare", "by", "container", "gap", "late step", "set", "start", "restart"]
)
def test_a_loop_that_restarts_jumps(make, space, platform, wrap):
    lift, values = make(body=platform), {"body.position.x": 30}

    def again():
        tw.to(lift, values, 0.5, start={"body.position.x": 0}, on_complete=again)

    def kept():
        tween = tw.to(lift, values, 0.5, keep=True, on_complete=lambda: tween.restart())

    loops = {
        "start": again,
        "restart": kept,
        "bare": lambda: tw.to(lift, values, 0.5, loops=-1),
        "by": lambda: tw.by(lift, values, 0.5, loops=-1),
        "container": lambda: tw.sequence(tw.to(lift, values, 0.5), loops=-1),
        "gap": lambda: tw.to(lift, values, 0.5, loops=-1, loop_delay=0.11),
        "late step": lambda: tw.sequence(0.11, tw.to(lift, values, 0.5), loops=-1),
        "set": lambda: tw.sequence(tw.to(lift, values, 0.5), tw.to(platform, {"position.x": 0}, 0)),
    }
    loops[wrap]()
    places = []
    for _ in range(100):
        run(space, 1, 2)
        places.append(platform.position.x)
        assert 0 <= platform.velocity.x < 61
    assert min(places[25:]) < 2 < 28 < max(places)


@pytest.mark.parametrize("steps", [1, 4])
@pytest.mark.parametrize("slows_space", [True, False])
def test_a_groups_time_scale_is_followed(space, platform, engine, steps, slows_space):
    tw.to(platform, {"position.x": 600}, 10, group="level")
    run(space, 10, steps)
    engine.group("level").time_scale = 0.25
    for frame in range(1, 9):
        tw.update(FRAME)
        for _ in range(steps):
            space.step(FRAME / steps * (0.25 if slows_space else 1))
            if slows_space or frame > 1:
                assert platform.velocity.x == pytest.approx(60 if slows_space else 15)
        assert platform.position.x == pytest.approx(10 + frame / 4)
