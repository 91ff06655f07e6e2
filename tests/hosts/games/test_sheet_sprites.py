"""Sheets on real sprites, judged by what each host draws."""

import gc
import json
import os
import random
import weakref
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

import tweenery as tw
from tweenery.files import Sheet
from tweenery.hosts import _cutters, _recent, _sheets
from tweenery.hosts._sheets import sheet_states

SIDE = 32
BLACK = (0, 0, 0, 255)


class Pygame:
    """Each host puts a sprite in the middle of a black screen."""

    usual_pivot = (0.5, 0.5)

    def __init__(self, request):
        self.group = pygame.sprite.Group()

    def sprite(self):
        return pygame.sprite.Sprite(self.group)

    def place(self, sprite, pivot):
        left, top = SIDE // 2 - pivot[0] * sprite.rect.w, SIDE // 2 - pivot[1] * sprite.rect.h
        sprite.rect.topleft = left, top

    def picture(self, sprite):
        return sprite.image

    def drawn(self):
        screen = pygame.Surface((SIDE, SIDE))
        self.group.draw(screen)
        return Image.frombytes("RGB", (SIDE, SIDE), pygame.image.tobytes(screen, "RGB"))


class Ready(Pygame):
    def sprite(self):
        from tweenery.hosts.pygame import Sprite

        return Sprite(None, self.group, pos=(SIDE // 2, SIDE // 2))

    def place(self, sprite, pivot):
        pass

    def picture(self, sprite):
        return sprite.picture


class Pyglet:
    usual_pivot = (0, 1)

    def __init__(self, request):
        self.pyglet = request.getfixturevalue("opengl")
        config = self.pyglet.gl.Config(red_size=8, green_size=8, blue_size=8)
        self.window = self.pyglet.window.Window(SIDE, SIDE, config=config)
        request.addfinalizer(self.window.close)
        self.batch = self.pyglet.graphics.Batch()

    def sprite(self):
        blank = self.pyglet.image.create(2, 2)
        return self.pyglet.sprite.Sprite(blank, SIDE // 2, SIDE // 2, batch=self.batch)

    def place(self, sprite, pivot):
        pass

    def picture(self, sprite):
        return sprite.image

    def drawn(self):
        self.window.clear()
        self.batch.draw()
        buffer = self.pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
        image = Image.frombytes("RGBA", (SIDE, SIDE), buffer.get_bytes("RGBA", SIDE * 4))
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)


class Arcade:
    usual_pivot = (0.5, 0.5)

    def __init__(self, request):
        request.getfixturevalue("opengl")
        self.arcade = pytest.importorskip("arcade", exc_type=ImportError)
        self.window = self.arcade.Window(SIDE, SIDE, antialiasing=False)
        request.addfinalizer(self.window.close)
        self.sprites = self.arcade.SpriteList()

    def sprite(self):
        self.sprites.append(self.arcade.Sprite(center_x=SIDE // 2, center_y=SIDE // 2))
        return self.sprites[-1]

    def place(self, sprite, pivot):
        pass

    def picture(self, sprite):
        return sprite.texture

    def drawn(self):
        self.window.clear(BLACK)
        self.sprites.draw(pixelated=True)
        return self.arcade.get_image().convert("RGB")


@pytest.fixture(params=[Pygame, Ready, Pyglet, Arcade], ids=lambda host: host.__name__.lower())
def host(request):
    return request.param(request)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def noise(size, seed):
    pixels = random.Random(seed).randbytes(3 * size[0] * size[1])
    return Image.frombytes("RGB", size, pixels).convert("RGBA")


def drawing(seed, size=(10, 8)):
    """Noise with clear margins, which differ from one drawing to the next."""
    image = Image.new("RGBA", size)
    image.paste(noise((size[0] - 4, size[1] - 3), seed), (seed % 4, seed % 3))
    return image


def export(drawings, tags=(), pivots=None, name="hero"):
    """Trims each drawing, turns every second one, and packs them among noise."""
    page, frames = noise((16 * len(drawings), 16), 99), []
    for number, image in enumerate(drawings):
        left, top, right, bottom = image.getbbox()
        art = image.crop(image.getbbox())
        page.paste(art.rotate(-90 * (number % 2), expand=True), (16 * number + 1, 2))
        frames.append(
            {
                "frame": {"x": 16 * number + 1, "y": 2, "w": right - left, "h": bottom - top},
                "rotated": number % 2 == 1,
                "spriteSourceSize": {"x": left, "y": top},
                "sourceSize": dict(zip("wh", image.size, strict=True)),
                "pivot": pivots and dict(zip("xy", pivots[number], strict=True)),
                "duration": 125,
            }
        )
    page.save(f"{name}.png")
    with open(f"{name}.json", "w") as file:
        json.dump({"frames": frames, "meta": {"frameTags": list(tags)}}, file)
    return f"{name}.json"


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last, **more}


def shows(host, image, pivot):
    screen = Image.new("RGBA", (SIDE, SIDE), BLACK)
    left, top = SIDE // 2 - pivot[0] * image.width, SIDE // 2 - pivot[1] * image.height
    screen.alpha_composite(image, (round(left), round(top)))
    return host.drawn().tobytes() == screen.convert("RGB").tobytes()


def test_an_attack_plays_once_and_then_idle_loops(host):
    drawings = [drawing(seed) for seed in range(5)]
    sprite = host.sprite()
    hero = tw.Animator.from_sheet(
        sprite, export(drawings, [tag("idle", 0, 1), tag("attack", 2, 4)])
    )
    host.place(sprite, host.usual_pivot)
    hero.play("attack", then="idle")
    tw.update(0.0625)
    for number in (2, 3, 4, 0, 1, 0):
        assert shows(host, drawings[number], host.usual_pivot)
        tw.update(0.125)


def test_a_subclass_that_has_its_own_setter_hears_of_every_picture(host):
    sprite, heard = host.sprite(), []
    name = {Ready: "picture", Arcade: "texture"}.get(type(host), "image")
    usual = getattr(type(sprite), name, None) or property(
        lambda self: vars(self).get(name), lambda self, image: vars(self).update(image=image)
    )

    def write(self, picture):
        heard.append(picture)
        usual.fset(self, picture)

    sprite.__class__ = type("Own", (type(sprite),), {name: usual.setter(write), "__slots__": ()})
    hero = tw.Animator.from_sheet(sprite, export([drawing(seed) for seed in range(3)]))
    hero.play("default")
    for _ in range(6):
        tw.update(0.125)
        assert heard[-1] is host.picture(sprite)
    assert len({id(picture) for picture in heard}) == 3


def test_an_arcade_sprite_keeps_its_size_and_its_place_in_a_spatial_hash(request):
    host = Arcade(request)
    host.sprites.enable_spatial_hashing()
    sprite = host.sprite()
    hero = tw.Animator.from_sheet(sprite, export([noise((6, 4), seed) for seed in range(3)]))
    sprite.scale = 2
    hero.play("default")
    tw.update(0.3)
    assert sprite.size == (12, 8)
    assert host.arcade.get_sprites_at_point((SIDE // 2 + 5, SIDE // 2), host.sprites) == [sprite]


def test_frames_of_different_sizes_stand_on_their_pivot(host):
    drawings = [drawing(n, size) for n, size in enumerate([(8, 6), (12, 9), (6, 13), (10, 5)])]
    path = export(drawings, [tag("a", 0, 1), tag("b", 2, 3)], [(0.5, 1)] * 4)
    sprite = host.sprite()
    hero = tw.Animator.from_sheet(sprite, path)
    host.place(sprite, (0.5, 1))
    hero.play("a", then="b")
    tw.update(0.0625)
    for image in drawings:
        assert shows(host, image, (0.5, 1))
        tw.update(0.125)


def test_each_frame_can_have_a_pivot_of_its_own(host):
    drawings, pivots = [drawing(n, (8, 8)) for n in range(3)], [(0, 0), (1, 1), (0.25, 0.625)]
    sprite = host.sprite()
    hero = tw.Animator.from_sheet(sprite, export(drawings, pivots=pivots))
    host.place(sprite, (0.5, 0.5))
    hero.play("default")
    tw.update(0.0625)
    for image, pivot in zip(drawings, pivots, strict=True):
        assert shows(host, image, pivot)
        tw.update(0.125)


def test_a_pivot_can_be_given(host):
    sprite = host.sprite()
    path = export([drawing(1)], pivots=[(0, 0)])
    tw.Animator.from_sheet(sprite, path, pivot=(0.5, 1)).play("default")
    host.place(sprite, (0.5, 1))
    tw.update(0.0625)
    assert shows(host, drawing(1), (0.5, 1))


def kinds_of_png():
    """Each with what it should look like."""
    grey = noise((6, 4), 1).convert("L")
    keyed = {"P": 0, "L": grey.getpixel((0, 0)), "RGB": noise((6, 4), 1).getpixel((0, 0))[:3]}
    for mode in ("1", "L", "LA", "P", "RGB"):
        image = noise((6, 4), 1).convert(mode)
        for options in [{}] + [{"transparency": keyed.get(mode)}] * (mode in keyed):
            name = f"{mode}{len(options)}.png"
            image.save(name, **options)
            with Image.open(name) as saved:
                yield name, saved.convert("RGBA")
    deep = bytes(byte for byte in grey.tobytes() for _ in range(2))
    Image.frombytes("I;16", (6, 4), deep).save("deep.png")
    yield "deep.png", grey.convert("RGBA")
    drawing(0).save("a.gif", save_all=True, append_images=[drawing(1)])
    yield "a.gif", drawing(0)
    Image.new("RGBA", (6, 4)).save("clear.png")
    yield "clear.png", Image.new("RGBA", (6, 4))


def check_every_kind_of_png(host):
    sprite = host.sprite()
    for name, image in kinds_of_png():
        playing = sheet_states(sprite, name, pivot=(0.5, 0.5))["default"].play(sprite)
        tw.update(0.01)
        if type(host) is Pygame:
            sprite.rect = sprite.image.get_rect(center=(SIDE // 2, SIDE // 2))
        assert shows(host, image, (0.5, 0.5)), name
        playing.kill()


def test_every_kind_of_png_looks_the_same(host):
    check_every_kind_of_png(host)


def test_pyglet_needs_no_pillow(request, monkeypatch):
    monkeypatch.setattr(_cutters, "find_spec", lambda name: None)
    monkeypatch.setattr(_sheets, "_recent", _recent.Recent())
    monkeypatch.setattr(_sheets, "_pictures", {})
    check_every_kind_of_png(Pyglet(request))


def test_a_damaged_png_is_named(host):
    path = export([drawing(0)])
    with open("hero.png", "r+b") as file:
        file.seek(42)
        file.write(b"\xff" * 20)
    with pytest.raises(ValueError, match=r"hero\.png: the image is damaged"):
        sheet_states(host.sprite(), path)


def test_sprites_share_their_clips_and_pictures(host):
    path, sprites = export([drawing(0), drawing(1)]), [host.sprite() for _ in range(3)]
    assert sheet_states(sprites[0], path)["default"] is sheet_states(sprites[1], path)["default"]
    tw.Animator.from_sheet(sprites[0], path).play("default")
    tw.Animator.from_sheet(sprites[2], tw.files.load_sheet(path), fps=1).play("default")
    tw.update(0.01)
    assert host.picture(sprites[0]) is host.picture(sprites[2])


def test_a_pyglet_sprite_keeps_its_anchor_and_one_texture(request):
    host = Pyglet(request)
    sprite = host.sprite()
    sprite.image.anchor_x = sprite.image.anchor_y = 1
    drawings = [drawing(0, (9, 7)), drawing(1, (9, 7))]
    tw.Animator.from_sheet(sprite, export(drawings)).play("default")
    tw.update(0.0625)
    texture = sprite.image.id
    tw.update(0.125)
    assert shows(host, drawings[1], (4 / 9, 3 / 7))
    assert sprite.image.id is texture


def test_an_anchor_that_the_game_chose_wins_over_the_pivot_of_a_file(request):
    sprite, path = Ready(request).sprite(), export([drawing(0)], pivots=[(0.5, 0.5)])
    sprite.anchor = "midbottom"
    sheet_states(sprite, path)
    assert sprite.anchor == (0.5, 1)
    sheet_states(sprite, path, pivot=(0, 0))
    assert sprite.anchor == (0, 0)


def test_a_hit_box_rect_moves_with_the_pivot_and_keeps_its_size():
    drawings = [drawing(0, (8, 6)), drawing(1, (12, 9))]
    path = export(drawings, [tag("a", 0, 0), tag("b", 1, 1)], [(0.5, 1)] * 2)
    thing = SimpleNamespace(image=pygame.Surface((8, 6)), rect=pygame.Rect(10, 10, 3, 3))
    hero = tw.Animator.from_sheet(thing, path)
    for name, rect in [("b", (8, 7, 3, 3)), ("a", (10, 10, 3, 3))] * 2:
        hero.play(name)
        tw.update(0.01)
        assert thing.rect == rect


def numbered(count=4, **more):
    """A sheet whose pictures are their number wide, plus 5."""
    drawings = [drawing(0, (5 + number, 4)) for number in range(count)]
    return export(drawings, [tag("go", 0, count - 1, **more)])


def played(sheet, steps=12, dt=0.125, **options):
    """The frame in the middle of each step, and the frames that events came on."""
    thing, seen, heard = SimpleNamespace(image=pygame.Surface((1, 1))), "", []
    hero = tw.Animator.from_sheet(thing, sheet, **options)
    if "events" in options:
        hero.on("hit", lambda: heard.append(len(seen)))
    hero.play("go")
    for step in range(steps):
        tw.update(dt if step else dt / 2)
        seen += str(thing.image.get_width() - 5)
    return seen, heard


@pytest.mark.parametrize(
    ("direction", "repeat", "usual", "once"),
    [
        ("forward", None, "012301230123", "012333333333"),
        ("forward", "2", "012301233333", "012333333333"),
        ("reverse", None, "321032103210", "321000000000"),
        ("pingpong", None, "012321012321", "012321000000"),
        ("pingpong", "1", "012333333333", "012333333333"),
        ("pingpong", "2", "012321000000", "012321000000"),
        ("pingpong", "3", "012321012333", "012321000000"),
        ("pingpong_reverse", None, "321012321012", "321012333333"),
    ],
)
def test_the_order_of_a_tag(direction, repeat, usual, once):
    path = numbered(direction=direction, repeat=repeat)
    assert (played(path)[0], played(path, once="go")[0]) == (usual, once)


@pytest.mark.parametrize(("count", "order"), [(1, "0000"), (2, "0101")])
def test_a_short_pingpong(count, order):
    assert played(numbered(count, direction="pingpong"), 4)[0] == order


@pytest.mark.parametrize(
    ("direction", "steps"),
    [("forward", [2, 6, 10]), ("reverse", [2, 6, 10]), ("pingpong", [2, 4, 8, 10])],
)
def test_an_event_comes_whenever_its_frame_does(direction, steps):
    assert played(numbered(direction=direction), events={"go": {2: "hit"}})[1] == steps


def test_fps_replaces_the_times_and_a_sheet_with_none_plays_at_ten():
    assert played(numbered(), 4, fps=4)[0] == played(numbered(), 4, fps={"go": 4})[0] == "0011"
    os.mkdir("art")
    for number in range(3):
        Image.new("RGB", (5 + number, 1)).save(f"art/go{number}.png")
    assert played("art", 4, dt=0.1)[0] == "0120"


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"once": ["goo"]}, ValueError, "hero.json: once names 'goo'.* did you mean 'go'"),
        ({"once": True}, TypeError, "once must name a state"),
        ({"events": {"run": {0: "a"}}}, ValueError, r"events names 'run'.* it has \['go'\]"),
        ({"events": {"go": {4: "a"}}}, ValueError, "on frame 4, .* count from 0 to 3"),
        ({"events": {"go": {0.5: "a"}}}, TypeError, "events must be as in"),
        ({"events": {2: "hit"}}, TypeError, "events must be as in"),
        ({"fps": 0}, ValueError, "fps must be above 0"),
        ({"fps": {"run": 1}}, ValueError, "fps names 'run'"),
        ({"pivot": "feet"}, TypeError, "pivot must be two fractions"),
        ({"pivot": (8, 16)}, ValueError, "pivot is in fractions"),
    ],
)
def test_bad_options_are_refused_and_change_nothing(options, error, message):
    sprite = pygame.sprite.Sprite()
    with pytest.raises(error, match=message):
        tw.Animator.from_sheet(sprite, numbered(), **options)
    assert getattr(sprite, "image", None) is None


def test_what_is_no_sprite_or_no_sheet_is_refused(thing):
    with pytest.raises(TypeError, match=r"pygame, pyglet or arcade.* not on Thing"):
        tw.Animator.from_sheet(thing, numbered())
    with pytest.raises(TypeError, match="expected a Sheet, or the path of one"):
        tw.Animator.from_sheet(pygame.sprite.Sprite(), {})


def first_picture(sheet):
    sprite = pygame.sprite.Sprite()
    sheet_states(sprite, sheet)
    return sprite.image


@pytest.mark.parametrize("tick", [0, _recent._TICK_NS])
def test_a_changed_file_is_read_again(tick, monkeypatch):
    monkeypatch.setattr(_recent, "_TICK_NS", tick)
    path = export([drawing(0)])
    for shade in range(5):
        Image.new("RGB", (16, 16), (shade, 0, 0)).save("hero.png", compress_level=0)
        if not tick:
            os.utime("hero.png", (shade, shade))
        assert first_picture(path).get_at((0, 0)).r == shade
    os.remove("hero.png")
    with pytest.raises(FileNotFoundError):
        first_picture(path)


def test_an_unchanged_file_is_read_once_and_a_path_follows_the_working_folder(monkeypatch):
    monkeypatch.setattr(_recent, "_TICK_NS", 0)
    path = export([drawing(0)])
    assert _recent.sheet_at(path) is _recent.sheet_at(path)
    os.mkdir("other")
    os.chdir("other")
    assert first_picture(export([drawing(0, (7, 7))])).get_size() == (7, 7)


def test_old_pictures_are_freed_unless_a_sprite_still_has_them(monkeypatch):
    monkeypatch.setattr(_recent, "_MOST", 4)
    sheets = []
    for seed in range(7):
        noise((4, 4), seed).save("grid.png")
        sheets.append(Sheet.from_grid("grid.png", 4))
    kept, dropped = first_picture(sheets[0]), weakref.ref(first_picture(sheets[1]))
    for sheet in sheets[2:]:
        first_picture(sheet)
    gc.collect()
    assert dropped() is None
    assert first_picture(sheets[0]) is kept
