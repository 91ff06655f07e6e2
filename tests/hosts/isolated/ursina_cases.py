"""Run by games/test_ursina.py."""

import warnings

import pytest
from panda3d import core

import tweenery as tw

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import ursina

    app = ursina.Ursina(window_type="none", development_mode=False)


@pytest.fixture
def box():
    return ursina.Entity(model="quad")


def test_a_colour_reaches_the_model_and_is_clamped(box):
    box.color = ursina.color.black
    tw.to(box, {"color": "#ff0000", "alpha": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert (type(box.color), tuple(box.model.get_color_scale())) == (ursina.Color, (1, 0, 0, 0))
    assert tuple(ursina.color.black) == (0, 0, 0, 1)


def test_a_fade_keeps_the_hue_and_survives_an_overshoot(box):
    box.color = ursina.Color(0.3, 0.61, 0.2, 0)
    home = tuple(box.color)[:3]
    tw.to(box, {"alpha": 1}, 1, ease="back.out")
    for _ in range(36):
        tw.update(1 / 60)
    assert tuple(box.color) == (*home, 1)


@pytest.mark.parametrize(
    ("path", "name", "end"),
    [
        *[(name, name, (2, 4)) for name in ("position", "scale", "origin", "world_position")],
        *[(name, name, 3) for name in ("scale", "x", "rotation_z", "scale_y", "world_z")],
        ("rotation", "rotation", (10, 20, 30)),
        ("origin.x", "origin_x", 1),
        ("position.y", "y", 2),
    ],
)
def test_an_end_means_what_it_does_to_ursinas_own_setter(path, name, end):
    ours, theirs = (ursina.Entity(model="quad", z=5) for _ in range(2))
    tw.to(ours, {path: end}).complete()
    setattr(theirs, name, end)
    assert ours.model.get_net_transform().get_mat() == theirs.model.get_net_transform().get_mat()
    assert tuple(ursina.Entity().origin) == (0, 0, 0)


@pytest.fixture(scope="module")
def picture():
    """Draws an entity in software, with no window."""
    pipe = core.GraphicsPipeSelection.get_global_ptr().make_pipe(
        "TinyOffscreenGraphicsPipe", "p3tinydisplay"
    )
    engine = core.GraphicsEngine(pipe)
    buffer = engine.make_output(
        *(pipe, "buffer", 0, core.FrameBufferProperties.get_default()),
        *(core.WindowProperties.size(64, 64), core.GraphicsPipe.BF_refuse_window),
    )
    region, camera = buffer.make_display_region(), core.NodePath(core.Camera("camera"))
    region.camera = camera
    camera.set_z(-8)

    def take(entity):
        camera.reparent_to(stage := core.NodePath("stage"))
        entity.copy_to(stage).set_shader_off(1)
        engine.render_frame()
        return bytes(buffer.get_screenshot().get_ram_image())

    yield take
    engine.remove_all_windows()


@pytest.mark.parametrize(
    ("name", "end"),
    [
        *[(name, 0.5) for name in ("x", "y", "z", "world_x", "origin_y", "scale", "scale_x")],
        *[(name, (0.5, 2)) for name in ("position", "world_position", "origin", "world_scale")],
        *[(name, 40) for name in ("rotation_x", "rotation_y", "rotation_z")],
        ("rotation", (10, 20, 30)),
        ("color", ursina.color.azure),
        ("alpha", 0.5),
    ],
)
def test_the_picture_is_that_of_ursinas_own_setter(draws_like_its_setter, picture, name, end):
    draws_like_its_setter(
        lambda: ursina.Entity(model="quad", color=ursina.color.red),
        picture,
        {name: end},
        lambda entity: setattr(entity, name, end),
    )


def test_a_lane_takes_its_part_of_a_whole(box):
    tw.to(box, {"position": (8, 8, 8)}, 1)
    tw.to(box, {"x": 2}, 0.25)
    for _ in range(4):
        tw.update(0.25)
    assert tuple(box.position) == (2, 8, 8)


def test_a_texts_colour_reaches_its_glyphs():
    text = ursina.Text("Score: 0")
    tw.to(text, {"text": "Score: 8", "color": (1, 0, 0)}).complete()
    node = text.text_nodes[-1].node()
    assert (node.text, tuple(node.get_text_color())) == ("Score: 8", (1, 0, 0, 1))


def test_a_typewriter_tears_no_tag():
    text, shown = ursina.Text(""), []
    tw.to(text, {"text": "a<red>b<default>c"}, 3, mix=tw.mix.text)
    for _ in range(3):
        tw.update(1)
        shown.append(text.text)
    assert shown == ["a", "ab", "abc"]


def test_destroying_an_entity_ends_its_tweens_and_its_childrens(box):
    child = ursina.Entity(parent=box)
    spins = [tw.to(each, {"rotation_y": 360}, 1, loops=-1) for each in (box, child)]
    tw.update(0.1)
    ursina.destroy(box)
    tw.update(0.1)
    assert [spin.reason for spin in spins] == [tw.Reason.OWNER_GONE] * 2


def test_attached_tweens_follow_the_applications_speed_and_pause(box, monkeypatch):
    clock = core.ClockObject.get_global_clock()
    clock.mode, clock.dt = core.ClockObject.M_non_real_time, 0.25
    with tw.attach(app, clock=lambda: 0.0):
        app.step()
        tw.to(box, {"x": 8}, 1)
        places = []
        for name, value in [("time_scale", 1), ("time_scale", 0.5), ("paused", True)]:
            monkeypatch.setattr(ursina.application, name, value)
            app.step()
            places.append(box.x)
    assert places == [2, 3, 3]
