"""Snapshots, copies and pickles of motion on real sprites."""

import copy
import json
import pickle

import pygame
import pytest
from PIL import Image

import tweenery as tw
from tweenery.hosts.pygame import Sprite

COLORS = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)]


def pickled(value):
    blob = pickle.dumps(value)
    assert b"._" not in blob
    return pickle.loads(blob)


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])


@pytest.fixture
def sheet(tmp_path):
    """Three frames of different sizes and pivots."""
    image, frames = Image.new("RGBA", (24, 8)), []
    for index, color in enumerate(COLORS):
        image.paste(color, (8 * index, 0, 8 * index + 8, 8))
        rect = {"x": 8 * index, "y": 0, "w": 4 + index, "h": 8}
        frames.append({"filename": str(index), "frame": rect, "pivot": {"x": index / 2, "y": 1}})
    tags = [{"name": "run", "from": 0, "to": 2}, {"name": "duck", "from": 1, "to": 1}]
    image.save(tmp_path / "hero.png")
    meta = {"image": "hero.png", "frameTags": tags}
    (tmp_path / "hero.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    return tmp_path / "hero.json"


def drawn(sprite):
    screen = pygame.Surface((32, 32))
    screen.blit(sprite.image, sprite.rect)
    return pygame.image.tobytes(screen, "RGB")


def run(engine, look):
    seen = [engine.update(0.07) or look() for _ in range(16)]
    assert len(set(seen)) > 2
    return seen


class Hero(Sprite):
    def __init__(self, sheet, engine):
        super().__init__(pos=(9, 12))
        self.animator = tw.Animator.from_sheet(self, sheet, engine=engine)
        self.animator.play("run")
        tw.to(self, {"x": 20, "scale": 2, "tint": "#80ffff", "alpha": 99}, 1, engine=engine)
        tw.shake(self, {"pos": 2, "angle": 9}, 0.8, engine=engine)


class Plain(pygame.sprite.Sprite):
    """As for any pygame sprite, the game says what becomes of its surface."""

    def __init__(self, sheet, engine):
        super().__init__()
        self.animator = tw.Animator.from_sheet(self, sheet, engine=engine)
        self.animator.play("run")
        self.rect.topleft = 9, 9
        tw.by(self, {"rect.y": 9}, 1, engine=engine)

    def __getstate__(self):
        return {**vars(self), "_Sprite__image": None}


@both_ways
@pytest.mark.parametrize("cls", [Hero, Plain])
def test_a_sprite_with_a_sheet_is_saved_and_drawn_alike(twin_of, cls, sheet):
    engine = tw.Engine(on_error="raise")
    group = pygame.sprite.Group(sprite := cls(sheet, engine))
    engine.update(0.25)
    snapshot = engine.snapshot()
    twin_engine, twin, twin_group, twin_snapshot = twin_of((engine, sprite, group, snapshot))
    twin_engine.restore(twin_snapshot)
    assert (twin_group.sprites(), twin.groups()) == ([twin], [twin_group])
    expected = run(engine, lambda: drawn(sprite))
    assert run(twin_engine, lambda: drawn(twin)) == expected
    for each in (sprite, twin):
        each.animator.play("duck")
    assert drawn(twin) == drawn(sprite)


def test_another_process_cuts_the_pictures_again_with_no_file(python, sheet, engine):
    sprite = Sprite(pos=(9, 12))
    animator = tw.Animator.from_sheet(sprite, sheet)
    animator.play("run")
    tw.update(0.15)
    save = sheet.with_name("save")
    save.write_bytes(pickle.dumps((sprite, animator, engine.snapshot())))
    sheet.with_suffix(".png").unlink()
    script = """
import pickle, sys, tweenery as tw
sprite, animator, snapshot = pickle.load(open(sys.argv[1], "rb"))
tw.default_engine().restore(snapshot)
print([tw.update(0.1) or tuple(sprite.image.get_bounding_rect().size) +
       tuple(sprite.image.get_at(sprite.image.get_bounding_rect().topleft)) for _ in range(3)])
"""
    expected = [(4 + index, 8, *COLORS[index]) for index in (2, 0, 1)]
    assert str(expected) in python("-c", script, save)


def test_a_fade_of_a_shared_image_rolls_back(engine, make):
    picture = pygame.Surface((4, 4))
    picture.fill("white")
    sprite = make(image=picture, rect=picture.get_rect())
    tw.to(sprite, {"image.alpha": 0, "rect.center": (20, 9)}, 1)
    tw.update(0.2)
    snapshot, shown = engine.snapshot(), drawn(sprite)
    expected = run(engine, lambda: drawn(sprite))
    engine.restore(snapshot)
    assert (drawn(sprite), picture.get_alpha()) == (shown, None)
    assert run(engine, lambda: drawn(sprite)) == expected


@pytest.fixture(params=["pyglet", "arcade"])
def gl_sprite(request, opengl):
    """A sprite, and the names of its picture and its opacity."""
    if request.param == "pyglet":
        window = opengl.window.Window(8, 8)
        yield opengl.sprite.Sprite(opengl.image.create(2, 2)), "image", "opacity"
        window.close()
    else:
        yield pytest.importorskip("arcade", exc_type=ImportError).Sprite(), "texture", "alpha"


def test_a_sprite_of_pyglet_or_arcade_rolls_back(engine, gl_sprite, sheet):
    sprite, picture, opacity = gl_sprite
    animator = tw.Animator.from_sheet(sprite, sheet)
    animator.play("run")
    tw.to(sprite, {"position": (20, 9), "color": "#ff8000", "scale": 2}, 1)
    tw.to(sprite, {opacity: 0}, 0.4, loop_type="yoyo")
    tw.shake(sprite, {"position": (2, 2)}, 0.6)

    def look():
        names = ("position", "color", "scale", opacity)
        return repr([getattr(sprite, name) for name in names]), id(getattr(sprite, picture))

    tw.update(0.15)
    snapshot, shown = engine.snapshot(), look()
    expected = run(engine, look)
    animator.play("duck")
    engine.restore(snapshot)
    assert (look(), run(engine, look)) == (shown, expected)


@both_ways
def test_a_sheet_is_saved_with_its_pixels(twin_of, sheet):
    original = tw.files.load_sheet(sheet)
    twin = twin_of(original)
    assert (twin._digest, twin.images, twin.path) == (original._digest, original.images, sheet)
    assert twin_of(original.frames) == original.frames
