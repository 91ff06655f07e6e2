"""After a tween, the picture has changed, and is the one that the host's own setter gives."""

import pytest

import tweenery as tw

SIDE = 96
TINT = (200, 100, 50, 255)


@pytest.fixture(scope="module")
def arcade(opengl):
    return pytest.importorskip("arcade", exc_type=ImportError)


@pytest.fixture(scope="module")
def window(arcade):
    window = arcade.Window(SIDE, SIDE, antialiasing=False)
    yield window
    window.close()


@pytest.fixture(scope="module")
def makers(opengl, arcade, window):
    """Each gives a target, and the function that draws it."""
    from PIL import Image

    shapes, text = opengl.shapes, opengl.text
    pixels = bytes(lane for at in range(256) for lane in (at, at % 16 * 16, 200, 255))
    image = opengl.image.ImageData(16, 16, "RGBA", pixels)
    textures = [arcade.Texture(Image.frombytes("RGBA", (16, 16), pixels[::by])) for by in (1, -1)]

    def drawn(cls, *arguments, **options):
        return lambda: (each := cls(*arguments, **options), each.draw)

    def sprite():
        listed = arcade.SpriteList()
        listed.append(arcade.Sprite(textures[0], center_x=40, center_y=40))
        listed[0].append_texture(textures[1])
        return listed[0], listed.draw

    def camera():
        camera, (_, draw_sprite) = arcade.Camera2D(), sprite()

        def draw():
            with camera.activate():
                draw_sprite()

        return camera, draw

    def layout():
        document = text.document.UnformattedDocument("ab cd ef\n" * 12)
        document.set_style(0, 0, {"color": TINT})
        options = {"width": 30, "height": 40, "multiline": True, "wrap_lines": False}
        return drawn(text.layout.IncrementalTextLayout, document, 10, 10, **options)()

    return {
        "pyglet sprite": drawn(opengl.sprite.Sprite, image, 30, 30),
        "arc": drawn(shapes.Arc, 40, 40, 20, angle=100, color=TINT),
        "line": drawn(shapes.Line, 10, 10, 60, 40, 3, color=TINT),
        "box": drawn(shapes.BorderedRectangle, 20, 20, 30, 20, 3, color=TINT),
        "star": drawn(shapes.Star, 40, 40, 25, 10, 5, color=TINT),
        "label": drawn(text.Label, "Hi", 20, 50, color=TINT),
        "layout": layout,
        "arcade sprite": sprite,
        "list": lambda: (listed := sprite()[0].sprite_lists[0], listed.draw),
        "text": drawn(arcade.Text, "Hi", 20, 50),
        "camera": camera,
    }


PLACE = {"x": 9, "y": 9, "rotation": 30, "color": (9, 200, 9, 100)}
SHAPE = {**PLACE, "opacity": 99, "position": (9, 9), "anchor_x": 9}
ENDS = {
    "pyglet sprite": {**PLACE, "opacity": 99, "scale": 2, "scale_x": 2, "width": 40, "height": 9},
    "arc": {**SHAPE, "radius": 9, "angle": 200, "start_angle": 30, "thickness": 5},
    "line": {**SHAPE, "x2": 9, "thickness": 9},
    "box": {**SHAPE, "width": 9, "border": 7, "border_color": (0, 255, 0)},
    "star": {**SHAPE, "inner_radius": 20},
    "label": {**PLACE, "opacity": 99, "font_size": 20, "dpi": 150},
    "layout": {"x": 30, "view_x": 9, "view_y": -30, "selection_end": 4},
    "arcade sprite": {
        **dict.fromkeys(("center_x", "left", "top", "angle", "width", "alpha"), 30),
        **dict.fromkeys(("position", "size"), (30, 30)),
        **dict.fromkeys(("scale", "scale_y", "radians"), 2),
        **dict.fromkeys(("color", "rgb"), (9, 200, 9)),
    },
    "list": {"alpha": 99, "alpha_normalized": 0.5, "color": (9, 200, 9, 255)},
    "text": {**PLACE, "font_size": 20},
    "camera": {"position": (30, 30), "zoom": 2, "angle": 30},
}


@pytest.fixture
def picture(arcade, window):
    window.switch_to()
    arcade.set_window(window)

    def take(draw):
        window.clear()
        draw()
        return arcade.get_image().tobytes()

    return take


def play(target, values):
    tween = tw.to(target, values, 1, ease="back.out")
    for _ in range(4):
        tw.update(0.3)
    assert tween.reason is tw.Reason.COMPLETED


@pytest.mark.parametrize("name", ENDS)
def test_pyglet_and_arcade(makers, picture, name):
    for path, end in ENDS[name].items():
        (ours, draw_ours), (theirs, draw_theirs) = makers[name](), makers[name]()
        before = picture(draw_ours)
        play(ours, {path: end})
        setattr(theirs, path, end)
        assert before != picture(draw_ours) == picture(draw_theirs), path


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("layout", {"width": 60}),
        ("layout", {"height": 9}),
        ("arcade sprite", {"cur_texture_index": 1}),
    ],
)
def test_what_the_hosts_setter_leaves_undrawn(makers, picture, name, values):
    target, draw = makers[name]()
    before = picture(draw)
    play(target, values)
    assert picture(draw) != before


@pytest.mark.parametrize(("name", "path"), [("layout", "rotation"), ("star", "num_spikes")])
def test_what_pyglet_cannot_change_is_refused(makers, picture, name, path):
    with pytest.raises(TypeError, match="pyglet cannot"):
        tw.to(makers[name]()[0], {path: 7})


@pytest.mark.parametrize("name", ["label", "layout", "star"])
@pytest.mark.parametrize("path", ["x", "part.x"])
def test_deleting_ends_a_tween_also_along_a_path(make, makers, picture, name, path):
    part = makers[name]()[0]
    target = part if path == "x" else make(part=part)
    tween = tw.to(target, {path: 90}, 1, loops=-1)
    tw.update(0.1)
    part.delete()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE
