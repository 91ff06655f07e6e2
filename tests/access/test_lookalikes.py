"""Vectors and structs of classes that have no rules."""

import ctypes

import pytest

import tweenery as tw


class Sums:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __add__(self, other):
        return Sums(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Sums(self.x * factor, self.y * factor)


class Angles:
    """Read-only, and built from a sequence and an order."""

    x, y, z = (property(lambda self, at=at: self.angles[at]) for at in range(3))

    def __init__(self, angles, order="XYZ"):
        self.angles, self.order = tuple(angles), order

    def __len__(self):
        return 3

    def __getitem__(self, at):
        return self.angles[at]


class Quat(Sums):
    def __init__(self, x, y, z, w):
        self.x, self.y, self.z, self.w = x, y, z, w


def test_a_class_that_adds_and_scales_is_a_vector(make):
    thing = make(a=Sums(0, 0), b=Sums(0, 0))
    held = thing.b
    tw.to(thing, {"a": Sums(1, 3), "b.y": 8}, 1)
    tw.update(0.5)
    assert (type(thing.a), vars(thing.a), held.y) == (Sums, {"x": 0.5, "y": 1.5}, 4)


def test_a_sequence_with_named_lanes_is_a_vector_and_keeps_its_order(make):
    thing = make(a=Angles((0, 0, 0), "ZYX"), b=Angles((0, 0, 0)))
    tw.to(thing, {"a": (1, 2, 3), "b.z": 8}, 1)
    tw.update(0.5)
    assert vars(thing.a) == {"angles": (0.5, 1, 1.5), "order": "ZYX"}
    assert vars(thing.b) == {"angles": (0, 0, 4), "order": "XYZ"}


def test_a_quaternion_turns_whichever_way_its_class_takes_w():
    turn = tw.value(Quat(0, 0, 0, 1), Quat(0, 0, 1, 0), 1).seek(0.5).value
    assert (turn.w, turn.x, turn.y, abs(turn.z)) == pytest.approx((0.5**0.5, 0, 0, 0.5**0.5))


def test_what_a_new_one_would_lose_or_what_only_has_a_place_is_refused(make):
    class Length(Sums):
        def __init__(self, x, y, unit="m"):
            self.x, self.y, self.unit = x, y, unit

    for value in (Length(0, 0, "ft"), make()):
        with pytest.raises(TypeError, match="register"):
            tw.to(make(value=value), {"value": (1, 1)})


class Point(ctypes.Structure):
    _fields_ = (("x", ctypes.c_float), ("y", ctypes.c_int8))


class Body(ctypes.Structure):
    _fields_ = (("at", Point), ("to", Point), ("hp", ctypes.c_uint8))


def test_a_ctypes_struct_is_a_value_whose_integers_saturate():
    body = Body()
    older = tw.to(body.to, {"x": -8}, 1)
    tw.to(body, {"at": (1, 1000), "to.x": 8, "hp": 5}, 1)
    tw.update(0.5)
    assert (body.at.x, body.at.y, body.to.x, body.hp) == (0.5, 127, 4, 3)
    assert older.reason is tw.Reason.REPLACED


@pytest.fixture
def ray():
    return pytest.importorskip("pyray", exc_type=ImportError)


def test_raylibs_structs_are_values_starts_and_ends(make, ray):
    thing = make(a=ray.Vector2(0, 0), b=ray.Vector3(0, 0, 0), tint=ray.Color(0, 0, 0, 40))
    tw.to(thing, {"a": ray.Vector2(1, 3), "b.x": 8}, 1, start={"a": ray.Vector2(1, 1)})
    tw.to(thing, {"tint": "#ff0000"}, 1, ease="back.out")
    tw.update(0.5)
    assert (thing.a.x, thing.a.y, thing.b.x, thing.tint.r, thing.tint.a) == (1, 2, 4, 255, 40)
    assert ray.vector2_distance(thing.a, (1, 0)) == 2


def test_a_struct_inside_a_struct_is_reached_through_its_owner(ray):
    camera = ray.Camera2D((0, 0), (0, 0), 0, 1)
    tw.to(camera, {"target": (8, 4), "offset.y": 2, "zoom": 3}, 1)
    tw.update(0.5)
    assert (camera.target.x, camera.target.y, camera.offset.y, camera.zoom) == (4, 2, 1, 2)
    with pytest.raises(TypeError, match="does not keep alive"):
        tw.to(camera.target, {"x": 8})


def test_a_struct_that_a_class_holds_as_a_default_is_copied(ray):
    class Ship:
        pos = ray.Vector2(0, 0)

    ship = Ship()
    tw.to(ship, {"pos.x": 8}).complete()
    assert (ship.pos.x, Ship.pos.x) == (8, 0)
