import math

import pytest

import tweenery as tw

gfx = pytest.importorskip("pygfx", exc_type=ImportError)
np = pytest.importorskip("numpy")
la = pytest.importorskip("pylinalg")


def about_z(degrees):
    return la.quat_from_axis_angle((0, 0, 1), math.radians(degrees))


@pytest.mark.parametrize("space", ["local", "world"])
@pytest.mark.parametrize("spell", [np.array, tuple])
def test_a_rotation_turns_evenly_and_keeps_the_size(space, spell):
    thing = gfx.WorldObject()
    tw.to(thing, {f"{space}.rotation": spell(about_z(160))}, 1)
    for degrees in (40, 80, 120, 160):
        tw.update(0.25)
        assert thing.world.matrix == pytest.approx(la.mat_from_quat(about_z(degrees)), abs=1e-6)


def test_an_offset_turns_on_from_where_it_is():
    thing = gfx.WorldObject()
    thing.local.rotation = about_z(30)
    tw.by(thing.local, {"rotation": about_z(60)}).complete()
    assert thing.local.rotation == pytest.approx(about_z(90))


def test_lanes_are_one_property_with_their_vector_and_one_number_scales_evenly():
    thing = gfx.WorldObject()
    older = tw.to(thing.local, {"x": -9}, 1)
    tw.to(thing.local, {"position": (2, 4, 6), "scale": 3}, 1)
    tw.update(0.5)
    assert older.reason is tw.Reason.REPLACED
    assert thing.world.matrix[:3].tolist() == [[2, 0, 0, 1], [0, 2, 0, 2], [0, 0, 2, 3]]


def test_a_materials_colour_takes_css():
    material = gfx.MeshBasicMaterial(color="#000000")
    tw.to(material, {"color": "red"}, 1)
    tw.update(0.5)
    assert material.color.rgba == (0.5, 0, 0, 1)
