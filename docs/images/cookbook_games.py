"""Draws the pictures of the cookbook for games, with the page's own recipes."""

import os

os.environ.update(SDL_VIDEODRIVER="dummy")

import pygame
from film import FRAME, blocks, recipes, save
from PIL import Image
from pygame import Rect, Vector2

import tweenery as tw
from tweenery.hosts.pygame import Sprite

SIZE, GROUND = (320, 100), 86
NIGHT, ROCK = "#1d2044", "#444a86"
page = recipes("cookbook-games.md")
screen, stage = pygame.Surface(SIZE), pygame.sprite.Group()


def picture_of(surface):
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def slime(x, y=GROUND, size=36, anchor="midbottom"):
    body = pygame.Surface((36, 32), pygame.SRCALPHA)
    pygame.draw.rect(body, "#4fd6a0", body.get_rect(), 0, 6, 17, 17)
    for eye in (15, 25):
        pygame.draw.ellipse(body, NIGHT, (eye, 11, 5, 8))
    return Sprite(pygame.transform.scale_by(body, size / 36), stage, pos=(x, y), anchor=anchor)


def disc(x, y, colour="gold", radius=9):
    face = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(face, colour, (radius, radius), radius)
    return Sprite(face, stage, pos=(x, y))


def block(*rect, colour=ROCK):
    face = pygame.Surface(rect[2:])
    face.fill(colour)
    return Sprite(face, stage, pos=rect[:2], anchor="topleft")


def ground(width=SIZE[0]):
    block(0, GROUND, width, SIZE[1] - GROUND)


def film(seconds, view=None, overlay=None):
    for _ in range(round(seconds / FRAME)):
        tw.update(FRAME)
        screen.fill(NIGHT)
        for sprite in [*stage, *page.numbers]:
            screen.blit(sprite.image, sprite.rect.move(-view.x, -view.y) if view else sprite.rect)
        if overlay:
            overlay()
        yield picture_of(screen)


def hit_flash():
    ground()
    enemy = slime(160, size=54)
    for seconds in (0.8, 0.2, 0.8):
        yield from film(seconds)
        page.hit(enemy)
    yield from film(0.4)


def blink():
    ground()
    hero = slime(160, size=54)
    hero.lives, hero.safety = 3, tw.cooldown(1)
    yield from film(0.8)
    page.hurt(hero)
    yield from film(1.2)


def bob():
    ground()
    for index in range(5):
        page.bob(disc(80 + 40 * index, 56), 0.15 * index)
    yield from film(1.2)


def squash():
    ground()
    hero = slime(160, size=54)
    yield from film(0.6)
    page.squash(hero)
    yield from film(0.6)


def damage_numbers():
    ground()
    enemy = slime(160)
    for amount, x, seconds in ((12, 135, 0.32), (7, 185, 0.32), (48, 160, 1.2)):
        page.hit(enemy)
        page.show_damage(amount, (x, 52))
        yield from film(seconds)


def jump_arc():
    ground()
    block(190, 70, 90, 16)
    frog = slime(70, size=27)
    for landing in ((230, 70), (70, GROUND)):
        frog.flip_x = landing[0] < frog.x
        page.jump(frog, landing)
        yield from film(1.3)


def homing():
    hero = slime(190, 50, 27, "center")
    tw.along(hero, "pos", tw.routes.circle((220, 50), (75, 32), start=180), 3)
    page.collect(disc(50, 24), hero)
    page.chase(disc(10, 85, "tomato", 6), hero)
    yield from film(3)


def tile_walking():
    walls = {(4, 1), (4, 2), (8, 0), (8, 1)}
    for column in range(10):
        for row in range(3):
            colour = "#7c84d8" if (column, row) in walls else "#2a2e5c"
            block(32 * column + 1, 32 * row + 3, 30, 30, colour=colour)
    hero = slime(16, 50, 24, "center")
    hero.heading = Vector2()
    tw.spawn(page.walk(hero, walls))
    keys = [(1, 0, 1), (0, -1, 0.2), (1, 0, 1.2), (0, 1, 0.4), (1, 0, 0.4), (0, 0, 0.6)]
    for x, y, seconds in keys:
        hero.heading = Vector2(x, y)
        yield from film(seconds)


def camera():
    world, view = Rect(0, 0, 640, 100), Rect((0, 0), SIZE)
    block(-20, GROUND, 680, 40)
    for index in range(8):
        height = 24 + index * 17 % 40
        block(30 + 80 * index, GROUND - height, 22, height, colour="#2a2e5c")
    hero = slime(60, size=27)
    page.track(view, hero, world)
    tw.to(hero, {"x": 600}, 2.4, ease="sine.in_out", on_complete=lambda: page.quake(view))
    yield from film(3.4, view)


def dialogue():
    slime(40, 68)
    block(74, 28, 232, 44)
    box, font = page.Dialogue(), pygame.font.Font(None, 22)

    def write():
        screen.blit(font.render(box.text, True, "white"), (86, 43))

    for line, waits in (("Halt! Who goes there?", [1.8]), ("Oh, it is only you again.", [0.5, 1])):
        tw.spawn(box.say(line))
        for seconds in waits:
            yield from film(seconds, overlay=write)
            box.press()
        yield from film(0.12, overlay=write)


def scene_change():
    def build(sky, soil, x):
        stage.empty()
        block(0, 0, *SIZE, colour=sky)
        block(0, GROUND, 320, 14, colour=soil)
        slime(x)
        page.bob(disc(320 - x, 60))

    for scene in (("skyblue", "seagreen", 80), (NIGHT, ROCK, 240)):
        if stage:
            page.change_scene(lambda scene=scene: build(*scene))
        else:
            with page.level:
                build(*scene)
        yield from film(1.4, overlay=lambda: screen.blit(page.curtain, (0, 0)))


def readme_pygame():
    """The README's program in its own loop, with a clock that clicks and takes the pictures."""
    clicks = {5: (240, 90), 35: (90, 240), 43: (250, 240), 75: (60, 60)}
    frames = []

    class Clock:
        def tick(self, fps):
            window, now = pygame.display.get_surface(), len(frames)
            for frame, place in clicks.items():
                if frame == now:
                    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place))
                if 0 <= now - frame < 7:
                    pygame.draw.circle(window, "white", place, 4 + 2 * (now - frame), 2)
            frames.append(picture_of(window))
            if now == 110:
                pygame.event.post(pygame.Event(pygame.QUIT))
            return 1000 * FRAME

    pygame.time.Clock = Clock
    try:
        exec(blocks("../README.md")[0], {})
    except SystemExit:
        return frames[1:]  # Nothing is drawn before the first tick.


scenes = [hit_flash, blink, bob, squash, damage_numbers, jump_arc, homing, tile_walking, camera]
for scene in [*scenes, dialogue, scene_change, readme_pygame]:
    tw.default_engine().kill_all()
    stage.empty()
    save(scene.__name__, scene())
