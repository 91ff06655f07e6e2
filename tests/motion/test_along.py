import math
from itertools import pairwise

import numpy as np
import pygame
import pytest
from scipy.spatial.transform import Rotation

import tweenery as tw
from tweenery import routes

CORNER = [(0, 0), (30, 0), (30, 10)]
CLIMB = routes.spline([(0, 0, 0), (10, 5, 2), (3, 12, 9), (-6, 2, 4)])


@pytest.mark.parametrize("route", [CORNER, "M0 0 h30 v10", routes.polyline(CORNER)])
def test_time_is_shared_out_by_length(make, route):
    body = make(pos=(9.0, 9.0))
    tw.along(body, "pos", route, 4)
    places = [tw.update(1) or body.pos for _ in range(4)]
    assert places == [(10, 0), (20, 0), (30, 0), (30, 10)]


def test_a_closed_list_of_points_leads_back_to_the_first(make):
    body = make(pos=(9.0, 9.0))
    tw.along(body, "pos", [(0, 0), (3, 0), (3, 4)], 12, closed=True, loops=-1)
    tw.update(12 * 1000 + 9.5)
    assert body.pos == pytest.approx((1.5, 2))


def test_the_speed_is_constant_whatever_the_engines_default_ease(make):
    engine = tw.Engine()
    body = make(pos=pygame.Vector3())
    tw.along(body, "pos", CLIMB, 1, engine=engine)
    places = [engine.update(1 / 500) or tuple(body.pos) for _ in range(500)]
    steps = np.array([math.dist(a, b) for a, b in pairwise(places)])
    assert steps == pytest.approx(CLIMB.length / 500, rel=0.005)
    assert type(body.pos) is pygame.Vector3
    assert places[-1] == (-6, 2, 4)


def test_an_ease_paces_it_and_may_overshoot(make):
    body = make(pos=(0.0, 0.0))
    tw.along(body, "pos", CORNER, 1, ease="back.out")
    tw.update(0.6)
    assert body.pos == pytest.approx((30, 40 * tw.ease.get("back.out")(0.6) - 30))


def test_each_axis_can_have_its_own_property(make):
    flat, walker = make(), make(pos=pygame.Vector3(0, 7, 0))
    tw.along(flat, ("x", "y"), CORNER, 4)
    tw.along(walker, ["pos.x", "pos.z"], CORNER, 4)
    tw.update(3.5)
    assert (flat.x, flat.y, tuple(walker.pos)) == (30, 5, (30, 7, 5))


def test_a_rects_centre_follows_it_in_whole_pixels(make):
    sprite = make(rect=pygame.Rect(0, 0, 10, 10))
    tw.along(sprite, "rect.center", CORNER, 4)
    tw.update(1.26)
    assert (sprite.rect.center, sprite.rect.size) == ((13, 0), (10, 10))


def test_a_colour_follows_a_route_in_3d_and_leaves_its_alpha(make):
    lamp = make(tint=pygame.Color(0, 0, 0, 200))
    tw.to(lamp, {"tint.a": 0}, 1)
    tw.along(lamp, "tint", [(0, 0, 0), (100, 0, 0), (100, 100, 0)], 1)
    tw.update(0.75)
    assert lamp.tint == (100, 50, 0, 50)


def test_a_relative_route_starts_where_the_target_is_when_its_turn_comes(make):
    body = make(pos=(0.0, 0.0))
    route = routes.polyline([(5, 5), (35, 5), (35, 15)])
    tw.sequence(*[tw.along(body, "pos", route, 4, relative=True) for _ in range(2)])
    tw.along(body, ("x", "y"), route, 4, relative=True)
    tw.update(1)
    assert (body.x, body.y) == (10, 0)
    tw.update(4)
    assert body.pos == (40, 10)
    tw.update(3)
    assert body.pos == (60, 20)


def test_a_retriggered_hop_there_and_back_rests_at_home(make):
    body = make(pos=(0.1, 0.2), x=0.3)
    for _ in range(3):
        for path in ("pos", ("x", "y")):
            tw.along(body, path, CORNER, 1, relative=True, loop_type="yoyo")
        tw.update(0.7)
    tw.update(1.3 - 1e-4)
    assert (*body.pos, body.x) == pytest.approx((0.1, 0.2, 0.3), abs=0.01)
    tw.update(1)
    assert (*body.pos, body.x) == (0.1, 0.2, 0.3)


@pytest.mark.parametrize(
    ("loop_type", "at_5", "last"),
    [
        ("restart", (10, 0), (30, 10)),
        ("yoyo", (30, 0), (0, 0)),
        ("incremental", (40, 10), (60, 20)),
    ],
)
def test_it_loops(make, loop_type, at_5, last):
    body = make(pos=(0.0, 0.0))
    for path in ("pos", ("x", "y")):
        tw.along(body, path, CORNER, 4, loops=2, loop_type=loop_type)
    tw.update(5)
    assert body.pos == (body.x, body.y) == at_5
    tw.update(5)
    assert body.pos == (body.x, body.y) == last


def test_seeking_and_reversing_find_the_same_places(make):
    body = make(pos=(1.0, 1.0, 1.0))
    handle = tw.along(body, "pos", CLIMB, 1, delay=1)
    for fraction in (0.9, 0.1, 0.5):
        handle.seek(1 + fraction)
        assert body.pos == pytest.approx(CLIMB.point(fraction))
    handle.reverse()
    tw.update(0.25)
    assert body.pos == pytest.approx(CLIMB.point(0.25))
    handle.seek(0.5)
    assert body.pos == (1, 1, 1)


def test_fill_shows_the_start_early_and_restores_at_the_end(make):
    body = make(pos=(7.0, 7.0), angle=45.0)
    tw.along(body, "pos", CORNER, 1, delay=1, fill="backwards", face="angle")
    assert (body.pos, body.angle) == ((0, 0), 0)
    tw.update(3)
    assert (body.pos, body.angle) == ((7, 7), 45)


def test_it_replaces_and_is_replaced_and_carries_offsets(make):
    body = make(pos=(0.0, 0.0))
    older = tw.to(body, {"pos": (9, 9)}, 9)
    handle = tw.along(body, "pos", CORNER, 4)
    tw.by(body, {"pos.y": 100}, 0.5)
    tw.update(1)
    tw.update(1)
    assert (older.reason, body.pos) == (tw.Reason.REPLACED, (20, 100))
    tw.to(body, {"pos": (0, 0)}, 1)
    tw.update(0.5)
    assert (handle.reason, body.pos) == (tw.Reason.REPLACED, (10, 50))


@pytest.mark.parametrize(
    ("options", "first", "second"),
    [
        ({}, 0, 90),
        ({"angles": "-degrees"}, 0, -90),
        ({"angles": "radians"}, 0, math.pi / 2),
        ({"forward": (0, -1)}, 90, 180),
    ],
)
def test_an_angle_faces_the_way_on(make, options, first, second):
    car = make(pos=(0.0, 0.0), angle=33.0)
    tw.along(car, "pos", CORNER, 4, face="angle", **options)
    angles = [tw.update(step) or car.angle for step in (1, 2.5, 1)]
    assert angles == pytest.approx([first, second, second])


def test_a_direction_is_the_unit_tangent(make):
    car = make(pos=(0.0, 0.0), heading=pygame.Vector2(1, 0))
    tw.along(car, "pos", routes.circle((0, 0), 5), 1, face="heading")
    tw.update(0.3)
    assert tuple(car.heading) == pytest.approx((-car.pos[1] / 5, car.pos[0] / 5), abs=1e-5)


@pytest.mark.parametrize(("forward", "up"), [((1, 0, 0), (0, 0, 1)), ((0, 0, -1), (0, 1, 0))])
def test_a_quaternion_points_along_the_route_without_rolling(make, forward, up):
    plane = make(pos=(0.0, 0.0, 0.0), turn=(1.0, 0.0, 0.0, 0.0))
    mix = {"turn": tw.mix.quaternion}
    tw.along(plane, "pos", CLIMB, 1, face="turn", forward=forward, up=up, mix=mix)
    for frame in range(1, 11):
        tw.update(0.1)
        turn = Rotation.from_quat(plane.turn, scalar_first=True)
        assert turn.apply(forward) == pytest.approx(CLIMB.direction(frame / 10))
        assert turn.apply(np.cross(up, forward)) @ up == pytest.approx(0, abs=1e-9)
        assert turn.apply(up) @ up >= 0


def test_its_velocity_is_the_tangent_and_it_has_no_goal_to_change(make):
    body = make(pos=(0.0, 0.0, 0.0))
    handle = tw.along(body, "pos", CLIMB, 2)
    tw.update(0.6)
    expected = np.multiply(CLIMB.direction(0.3), CLIMB.length / 2)
    assert handle.velocity["pos"] == pytest.approx(expected, rel=1e-3)
    with pytest.raises(TypeError, match="no single goal"):
        handle.retarget({"pos": (0, 0, 0)})


def test_travellers_share_a_route_and_a_coroutine_awaits_one(make):
    ants = [make(pos=(0.0, 0.0, 0.0)) for _ in range(3)]

    async def walk(ant, seconds):
        await tw.along(ant, "pos", CLIMB, seconds)
        ant.x = "home"

    for index, ant in enumerate(ants):
        tw.spawn(walk(ant, 2**index))
    tw.update(1)
    tw.update(0)
    assert [ant.pos for ant in ants] == [CLIMB.point(at) for at in (1, 0.5, 0.25)]
    assert [ant.x for ant in ants] == ["home", 0, 0]


@pytest.mark.parametrize(
    ("path", "route", "options", "error", "words"),
    [
        ("pos", [(1, 2)], {}, ValueError, "at least two points"),
        ("pos", None, {}, TypeError, "a list of points"),
        ("pos", CLIMB, {}, TypeError, "the route has 3 axes"),
        ("x", CORNER, {}, TypeError, r"as in \('x', 'y'\)"),
        ("rect", CORNER, {}, TypeError, r"rect\.center"),
        (("x", "y", "z"), CORNER, {}, ValueError, "the route has 2 axes"),
        (("x", "pos"), CORNER, {}, TypeError, "one number"),
        (("x", "x"), CORNER, {}, ValueError, "different properties"),
        (None, CORNER, {}, TypeError, "path must name"),
        ({"pos": 1}, CORNER, {}, TypeError, "path must name"),
        ("pso", CORNER, {}, AttributeError, "did you mean 'pos'"),
        ("pos", CORNER, {"face": True}, TypeError, "face must name"),
        ("pos", CORNER, {"face": "rect"}, TypeError, "an angle, a direction or a quaternion"),
        ("pos", CORNER, {"face": "x", "angles": "degree"}, ValueError, "did you mean 'degrees'"),
        ("pos", CORNER, {"face": "x", "forward": (0, 0)}, ValueError, "must point somewhere"),
        ("pos", CORNER, {"face": "x", "forward": (0, 0, 1)}, ValueError, "lie on one line"),
        ("pos", CORNER, {"forward": (0, 1)}, TypeError, "face="),
        ("pos", routes.spline(CORNER), {"closed": True}, ValueError, "is open"),
    ],
)
def test_bad_input_is_refused_at_the_call(make, engine, path, route, options, error, words):
    body = make(pos=(1.0, 2.0), rect=pygame.Rect(0, 0, 1, 1))
    with pytest.raises(error, match=words):
        tw.along(body, path, route, 1, **options)
    assert (len(engine), body.pos) == (0, (1, 2))


def turns_along(make, route, fractions, **options):
    plane = make(pos=(0.0, 0.0, 0.0), turn=(1.0, 0.0, 0.0, 0.0))
    mix = {"turn": tw.mix.quaternion}
    handle = tw.along(plane, "pos", route, 1, face="turn", mix=mix, keep=True, **options).pause()
    return Rotation.from_quat(
        [handle.seek(at) and plane.turn for at in fractions], scalar_first=True
    )


def coaster(drift, start=0.0, sweep=360):
    angles = np.radians(np.linspace(start, start + sweep, 25))
    return [(5 * math.sin(each), drift * each, 5 - 5 * math.cos(each)) for each in angles]


STEEP = {
    "circle": routes.circle((0, 0, 0), 5, normal=(0, 1, 0)),
    "leaning circle": routes.circle((0, 0, 0), 5, normal=(0, 1, 0.1)),
    "from the top": routes.spline(coaster(0, 180)[:-1], closed=True),
    "corkscrew": routes.spline([(-5, 0, 0), *coaster(0.3), (5, 1.9, 0)]),
    "half loop": routes.spline(coaster(0, 0, 180)),
    "take-off": routes.spline(coaster(0, 90, 90)),
    "straight up": routes.polyline([(0, 0, 0), (0, 0, 5)]),
}


@pytest.mark.parametrize("name", STEEP)
@pytest.mark.parametrize("forward", [(1, 0, 0), (0, 1, 0)])
def test_a_quaternion_turns_smoothly_where_a_route_is_steep(make, name, forward):
    route, fractions = STEEP[name], np.linspace(0, 1, 201)
    turns = turns_along(make, route, fractions, forward=forward)
    assert turns.apply(forward) == pytest.approx(
        np.array([route.direction(at) for at in fractions]), abs=1e-6
    )
    assert np.degrees((turns[:-1].inv() * turns[1:]).magnitude()).max() < 5
    if route.closed:
        assert np.degrees((turns[0].inv() * turns[-1]).magnitude()) < 3
    backward = turns_along(make, route, fractions[::-1], forward=forward)
    assert (backward[::-1].inv() * turns).magnitude().max() < 1e-9


def test_a_quaternion_is_on_its_back_only_at_the_top_of_a_loop(make):
    turns = turns_along(make, STEEP["corkscrew"], [0, 0.5, 1])
    assert turns.apply((0, 0, 1))[:, 2] == pytest.approx([1, -1, 1], abs=0.02)


def test_a_quaternion_is_upright_on_each_floor_between_ladders(make):
    route = [(0, 0, 0), (4, 0, 0), (4, 0, 4), (0, 0, 4), (0, 0, 8), (4, 0, 8)]
    assert turns_along(make, route, [0.1, 0.5, 0.9]).apply((0, 0, 1))[:, 2] == pytest.approx(1)


def test_its_speed_reads_back(thing):
    handle = tw.along(thing, ("x", "y"), [(0, 0), (3, 4), (3, 9)], speed=5, face="z")
    assert (handle.speed, handle.duration) == (5, 2)
