import math
from operator import attrgetter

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


@pytest.fixture(scope="module")
def picture():
    """Draws the scene that an object is in. With no GPU, Mesa's lavapipe serves."""
    from rendercanvas.offscreen import RenderCanvas

    try:
        renderer = gfx.WgpuRenderer(RenderCanvas(size=(48, 48)), pixel_ratio=1, ppaa="none")
    except RuntimeError as error:
        pytest.skip(f"pygfx has no device to draw with: {error}")
    camera = gfx.OrthographicCamera(4, 4, depth_range=(-9, 9))

    def take(thing):
        renderer.render(thing, camera)
        return renderer.snapshot().tobytes()

    return take


def lit_box():
    scene = gfx.Scene()
    scene.box = gfx.Mesh(gfx.box_geometry(2, 1, 1), gfx.MeshPhongMaterial(color="#4080c0"))
    scene.lamp = gfx.AmbientLight("white", 1)
    return scene.add(scene.box, scene.lamp)


@pytest.mark.parametrize(
    ("path", "end"),
    [
        *[(f"box.local.{name}", 0.5) for name in ("x", "scale", "scale_y", "euler_z")],
        *[(f"box.{space}.rotation", about_z(150)) for space in ("local", "world")],
        *[(f"box.{space}.position", (1, 0.5, 0)) for space in ("local", "world")],
        ("box.local.euler", (0, 0, 1)),
        ("box.material.color", "#ff8000"),
        ("box.material.opacity", 0.25),
        ("lamp.color", "#ff0000"),
        ("lamp.intensity", 0.25),
    ],
)
def test_the_picture_is_that_of_the_setter(draws_like_its_setter, picture, path, end):
    holder, _, name = path.rpartition(".")

    def setter(scene):
        setattr(attrgetter(holder)(scene), name, end)

    draws_like_its_setter(lit_box, picture, {path: end}, setter, ease="back.out")


def test_the_newer_of_a_rotation_and_an_angle_wins():
    thing = gfx.WorldObject()
    older = tw.to(thing, {"local.euler_z": 2}, 2)
    tw.to(thing.local, {"rotation": about_z(30)}, 1)
    tw.update(2)
    assert (older.reason, thing.local.rotation) == (tw.Reason.REPLACED, pytest.approx(about_z(30)))
