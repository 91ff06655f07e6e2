"""A frame on each game framework's own objects, against a plain loop and the host's own tool."""

import os

import tweenery as tw
from benchmarks.harness import cost, frames, speedup

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(ARCADE_HEADLESS="True", ARCADE_SOUND_BACKENDS="silent")

OBJECTS, FRAMES, ROUNDS = 300, 20, 7
SECONDS = 1


def tweened(make, path, end, count=OBJECTS):
    def set_up():
        engine = tw.Engine(on_error="raise")
        for target in make(count):
            tw.to(target, {path: end}, SECONDS, ease="linear", engine=engine)
        return frames(engine.update, FRAMES)

    return set_up


def against_a_loop(name, make, path, end, statement, value_at, count=OBJECTS, at_most=1.6):
    """`statement` writes `value` to `target`. `value_at(t)` makes the values beforehand."""
    namespace = {}
    exec(f"def frame(targets, value):\n for target in targets: {statement}", namespace)
    frame = namespace["frame"]

    def plain_loop():
        targets = make(count)
        values = iter([value_at((step + 1) / 60 / SECONDS) for step in range(FRAMES + 1)])
        return frames(lambda dt: frame(targets, next(values)), FRAMES)

    ours = tweened(make, path, end, count)
    return cost(f"{name}, against a plain loop", ours, plain_loop, count * FRAMES, at_most, ROUNDS)


def many(make_one):
    return lambda count: [make_one() for _ in range(count)]


def pair(t):
    return (300 * t, 200 * t)


def pygame_figures():
    import pygame

    def sprites(count):
        group = pygame.sprite.Group()
        for _ in range(count):
            sprite = pygame.sprite.Sprite(group)
            sprite.rect, sprite.pos = pygame.Rect(0, 0, 8, 8), pygame.Vector2()
        return group.sprites()

    yield against_a_loop(
        "pygame rect.center",
        *(sprites, "rect.center", (300, 200), "target.rect.center = value"),
        lambda t: (round(300 * t), round(200 * t)),
        at_most=2.5,
    )
    # A Vector2 is mutable, so each sprite needs one of its own.
    yield against_a_loop(
        "pygame Vector2",
        *(sprites, "pos", (300, 200), "target.pos = value.copy()"),
        lambda t: pygame.Vector2(pair(t)),
        at_most=2.5,
    )

    from pgzero import animation, clock
    from pgzero.actor import Actor

    class Blank(Actor):
        image = None  # An Actor would load one from a file.

        def __init__(self):
            self._surf = self._orig_surf = pygame.Surface((8, 8))
            super().__init__(None)

    rects = many(lambda: pygame.Rect(0, 0, 8, 8))
    for name, make, path in (("Actor.pos", many(Blank), "pos"), ("Rect", rects, "center")):

        def animated(make=make, path=path):
            for running in list(animation.Animation.animations):
                running.stop()
            for target in make(OBJECTS):
                animation.animate(target, duration=SECONDS, **{path: (300, 200)})
            return frames(clock.tick, FRAMES)

        ours, peers = tweened(make, path, (300, 200)), {"pgzero": animated}
        yield speedup(f"{name}, against pgzero's animate", ours, peers, OBJECTS * FRAMES, 2, ROUNDS)


def opengl_figures():
    import arcade
    import pyglet

    window = arcade.Window(8, 8)
    image, batch = pyglet.image.SolidColorImagePattern().create_image(8, 8), pyglet.graphics.Batch()
    sprites = many(lambda: pyglet.sprite.Sprite(image, batch=batch))
    yield against_a_loop(
        "pyglet Sprite.position",
        *(sprites, "position", (300, 200, 0), "target.position = value"),
        lambda t: (*pair(t), 0),
    )
    yield against_a_loop(
        "pyglet Sprite.opacity",
        *(sprites, "opacity", 0, "target.opacity = value"),
        lambda t: round(255 * (1 - t)),
    )

    def cards(count):
        listed = arcade.SpriteList()
        listed.extend([arcade.SpriteSolidColor(8, 8) for _ in range(count)])
        return list(listed)

    statement = "target.position = value"
    yield against_a_loop("arcade Sprite.position", cards, "position", (300, 200), statement, pair)
    window.close()


def panda3d_figures():
    from direct.interval.IntervalManager import ivalMgr
    from direct.interval.LerpInterval import LerpPosInterval
    from panda3d.core import ClockObject, NodePath, Point3

    nodes = many(lambda: NodePath("node"))
    yield against_a_loop(
        "Panda3D pos",
        *(nodes, "pos", (300, 200, 0), "target.set_pos(value)"),
        lambda t: Point3(*pair(t), 0),
    )

    clock = ClockObject.get_global_clock()
    clock.mode = ClockObject.M_slave

    def step(dt):
        clock.frame_time += dt
        ivalMgr.step()

    def intervals():
        ivalMgr.finishIntervalsMatching("*")
        for node in nodes(OBJECTS):
            LerpPosInterval(node, SECONDS, Point3(300, 200, 0)).start()
        return frames(step, FRAMES)

    ours = tweened(nodes, "pos", (300, 200, 0))
    name = "Panda3D pos, against its intervals, which are C++"
    yield speedup(name, ours, {"intervals": intervals}, OBJECTS * FRAMES, None, ROUNDS)


def pymunk_figures():
    import pymunk

    spaces = []

    def bodies(count):
        spaces[:] = [pymunk.Space()]
        made = [pymunk.Body(1, 1) for _ in range(count)]
        spaces[0].add(*made, *[pymunk.Circle(body, 1) for body in made])
        for index, body in enumerate(made):
            body.position = (0, 9 * index)
        return made

    statement = "target.angle = value; target.space.reindex_shapes_for_body(target)"
    yield against_a_loop("pymunk angle", bodies, "angle", 1, statement, lambda t: t)


def matplotlib_figures():
    from matplotlib.figure import Figure

    def lines(count):
        return Figure().subplots().plot([[0] * count] * 2)

    statement = "target.set_alpha(value)"
    yield against_a_loop("matplotlib alpha", lines, "alpha", 0, statement, lambda t: 1 - t, 100)


def run():
    yield from pygame_figures()
    yield from opengl_figures()
    yield from panda3d_figures()
    yield from pymunk_figures()
    yield from matplotlib_figures()
