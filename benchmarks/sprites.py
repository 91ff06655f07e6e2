"""Looping sprites from a sheet, against the method by hand and each host's own player."""

import json
import os
import tempfile
from pathlib import Path

from PIL import Image

import tweenery as tw
from benchmarks.harness import Figure, cost, frames, per_item, race, ratio

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(ARCADE_HEADLESS="True", ARCADE_SOUND_BACKENDS="silent")

COUNTS = (100, 10_000)
# Eight pictures at Aseprite's usual 100 ms, so one frame in six changes a sprite's picture.
PICTURES, MILLISECONDS, SIDE = 8, 100, 16
ROUNDS = 5


def drawings():
    return [Image.new("RGBA", (SIDE, SIDE), (30 * n, 0, 0, 255)) for n in range(PICTURES)]


def export(folder):
    page = Image.new("RGBA", (SIDE * PICTURES, SIDE))
    for number, drawing in enumerate(drawings()):
        page.paste(drawing, (SIDE * number, 0))
    page.save(folder / "hero.png")
    cells = [{"x": SIDE * n, "y": 0, "w": SIDE, "h": SIDE} for n in range(PICTURES)]
    listed = [{"frame": cell, "duration": MILLISECONDS} for cell in cells]
    (folder / "hero.json").write_text(json.dumps({"frames": listed}))
    return folder / "hero.json"


def staggered(count, start, update):
    """Starts the sprites over six frames, as a game would, and gives the frames to time."""
    sprites = []
    for part in range(6):
        sprites += [start() for _ in range(part, count, 6)]
        update(sprites, 1 / 60)
    return frames(lambda dt: update(sprites, dt), frames_for(count))


def frames_for(count):
    return 48 if count > 1000 else 480


def writes(sprites, attribute, path):
    """What the host's public setter alone costs in those frames."""
    hero = tw.Animator.from_sheet(sprites[0], path, managed=False)
    hero.play("default")
    hero.update(MILLISECONDS / 2000)
    pictures = []
    for _ in range(frames_for(len(sprites)) // 6):
        hero.update(MILLISECONDS / 1000)
        pictures.append(getattr(sprites[0], attribute))

    def work():
        for picture in pictures:
            for sprite in sprites:
                setattr(sprite, attribute, picture)

    work()
    return work


def looping(name, path, make, attribute, start_peer, update_peer, reset=lambda: None):
    for count in COUNTS:

        def ours(count=count):
            engine = tw.Engine(on_error="raise")

            def start():
                sprite = make()
                animator = tw.Animator.from_sheet(sprite, path, engine=engine)
                animator.play("default")
                return sprite, animator

            reset()
            return staggered(count, start, lambda sprites, dt: engine.update(dt))

        def peer(count=count):
            reset()
            return staggered(count, start_peer, update_peer)

        def writes_alone(count=count):
            reset()
            return writes([make() for _ in range(count)], attribute, path)

        title, items = f"{count:,} looping sprites, against {name}", count * frames_for(count)
        times = race({"tweenery": ours, name: peer, "the setter alone": writes_alone}, ROUNDS)
        value = ratio(times[name], times["tweenery"])
        yield Figure(title, value, "x faster", at_least=5, detail=per_item(times, items))


def pygame_figures(path):
    import pygame

    class ByHand(pygame.sprite.Sprite):
        def __init__(self):
            super().__init__()
            self.frames, self.index, self.speed = surfaces, 0.0, 1000 / MILLISECONDS

        def update(self, dt):
            self.index += self.speed * dt
            self.image = self.frames[int(self.index) % len(self.frames)]

    def update(sprites, dt):
        for sprite in sprites:
            sprite.update(dt)

    surfaces = [pygame.Surface((SIDE, SIDE)) for _ in range(PICTURES)]
    yield from looping("pygame by hand", path, pygame.sprite.Sprite, "image", ByHand, update)

    class Empty:
        def play(self, name):
            pass

    def calls(player):
        def work():
            for _ in range(100_000):
                player.play("default")

        return work

    sprite, engine = pygame.sprite.Sprite(), tw.Engine()
    hero = tw.Animator.from_sheet(sprite, path, engine=engine)
    hero.play("default")
    title = "play of the current state, against an empty method"
    yield cost(title, lambda: calls(hero), lambda: calls(Empty()), 100_000, at_most=2)

    def making():
        sprites, engine = [pygame.sprite.Sprite() for _ in range(COUNTS[-1])], tw.Engine()
        return lambda: [tw.Animator.from_sheet(sprite, path, engine=engine) for sprite in sprites]

    seconds = sorted(race({"making": making}, ROUNDS)["making"])[ROUNDS // 2]
    yield Figure(f"{COUNTS[-1]:,} animators from one path", seconds * 1000, "ms")


def arcade_figures(path):
    import arcade

    lists = []

    def listed(sprite):
        lists[0].append(sprite)
        return sprite

    def reset():
        lists[:] = [arcade.SpriteList()]

    keys = [arcade.TextureKeyframe(arcade.Texture(image), MILLISECONDS) for image in drawings()]
    animation = arcade.TextureAnimation(keys)
    yield from looping(
        "arcade's TextureAnimationSprite",
        path,
        lambda: listed(arcade.Sprite()),
        "texture",
        lambda: listed(arcade.TextureAnimationSprite(animation=animation)),
        lambda sprites, dt: lists[0].update_animation(dt),
        reset,
    )


def pyglet_figures(path):
    import pyglet

    now, batches = [0.0], []

    def reset():
        pyglet.clock.set_default(pyglet.clock.Clock(lambda: now[0]))
        batches[:] = [pyglet.graphics.Batch()]

    def tick(sprites, dt):
        now[0] += dt
        pyglet.clock.tick()

    images = [pyglet.image.ImageData(SIDE, SIDE, "RGBA", each.tobytes()) for each in drawings()]
    animation = pyglet.image.Animation.from_image_sequence(images, MILLISECONDS / 1000)
    # In one texture, as ours are. Otherwise each change of picture moves a sprite in its batch.
    animation.add_to_texture_bin(pyglet.image.atlas.TextureBin())
    yield from looping(
        "pyglet's Animation",
        path,
        lambda: pyglet.sprite.Sprite(animation.frames[0].image, batch=batches[0]),
        "image",
        lambda: pyglet.sprite.Sprite(animation, batch=batches[0]),
        tick,
        reset,
    )


def run():
    import arcade

    with tempfile.TemporaryDirectory() as folder:
        path = export(Path(folder))
        yield from pygame_figures(path)
        window = arcade.Window(8, 8)
        yield from arcade_figures(path)
        yield from pyglet_figures(path)
        window.close()
