"""Blender's values, for which there are no rules."""

import math

import pytest

import tweenery as tw

mathutils = pytest.importorskip("mathutils", exc_type=ImportError)
Vector = mathutils.Vector


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("spell", [tuple, Vector])
def test_a_vector_blends_as_by_its_own_lerp(make, size, spell):
    start, end = Vector([1.0] * size), Vector(range(3, 3 + size))
    thing = make(at=start.copy())
    tw.to(thing, {"at": spell(end)}, 1)
    tw.update(0.25)
    assert (type(thing.at), thing.at) == (Vector, start.lerp(end, 0.25))


def test_a_lane_changes_in_place_unless_the_vector_is_frozen(make):
    loose, frozen = Vector((0, 1, 2)), Vector((0, 1, 2)).freeze()
    thing = make(loose=loose, frozen=frozen)
    tw.to(thing, {"loose.x": 8, "frozen.x": 8}, 1)
    tw.update(0.5)
    assert (loose, thing.frozen, frozen) == (Vector((4, 1, 2)),) * 2 + (Vector((0, 1, 2)),)


def test_a_quaternion_turns_as_by_its_own_slerp(make):
    start, end = mathutils.Quaternion((1, 0, 0), 0.5), mathutils.Quaternion((0, 0, 1), math.pi / 2)
    thing = make(turn=start.copy())
    tw.to(thing, {"turn": end}, 1)
    tw.update(0.25)
    assert tuple(thing.turn) == pytest.approx(tuple(start.slerp(end, 0.25)), abs=1e-6)


def test_a_colour_an_angle_and_a_matrixs_translation(make):
    thing = make(tint=mathutils.Color(), angles=mathutils.Euler(), matrix=mathutils.Matrix())
    tw.to(thing, {"angles.z": 2, "matrix.translation": (2, 4, 6)}, 1)
    tw.to(thing, {"tint": "red"}, 1, mix=tw.mix.color)
    tw.update(0.5)
    assert (tuple(thing.tint), tuple(thing.angles)) == ((0.5, 0, 0), (0, 0, 1))
    assert thing.matrix == mathutils.Matrix.Translation((1, 2, 3))
