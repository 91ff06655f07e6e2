"""A knight from an Aseprite sheet, who idles, runs, strikes on a frame event and takes hits.

Needs pygame-ce. Arrows run, and space attacks. art/draw_knight.py draws the sheet.
"""

import random
from pathlib import Path

import pygame

import tweenery as tw
from tweenery.hosts.pygame import Sprite

SHEET = Path(__file__).parent / "art" / "knight.json"
SIZE, ZOOM, GROUND = (240, 135), 4, 112
SPEED, REACH, TOUCH = 75, 38, 13
HOP = tw.Clip(
    {
        "y": {0.25: GROUND, 0.5: GROUND - 12, 0.75: GROUND},
        "scale": {0: (1, 1), 0.2: (1.3, 0.7), 0.3: (0.8, 1.3), 0.7: (1, 1), 0.8: (1.4, 0.6), 1: 1},
    },
    ease={"y": ["quad.out", "quad.in"], "scale": "sine.in_out"},
    events={0.25: "leap"},
    loops=-1,
)


def flash(sprite, color):
    sprite.flash_color = color
    tw.from_(sprite, {"flash": 1}, 0.3, ease="quad.in")


class Knight(Sprite):
    def __init__(self, world):
        super().__init__(None, world.sprites, pos=(SIZE[0] / 2, GROUND), anchor="midbottom")
        self.world, self.guard = world, tw.cooldown(1, owner=self)
        events = {"attack": {3: "strike"}, "run": {0: "step", 4: "step"}}
        self.animator = tw.Animator.from_sheet(self, SHEET, events=events)
        self.animator.on("strike", self.strike)
        self.animator.on("step", lambda: world.puff(self.pos, "#8a7fb5", 2, 6))
        self.animator.play("idle")

    @property
    def facing(self):
        return -1 if self.flip_x else 1

    @property
    def is_busy(self):
        return self.animator.current in ("attack", "hurt")

    def steer(self, way, dt):
        if not self.is_busy:
            self.animator.play("run" if way else "idle")  # The current state plays on.
            if way and way != self.facing:
                self.flip_x = way < 0
                tw.punch(self, {"scale": (0.25, -0.2)}, 0.3)
            self.x += way * SPEED * dt
        self.x = pygame.math.clamp(self.x, 10, SIZE[0] - 10)

    def attack(self):
        if not self.is_busy:
            self.animator.play("attack", then="idle")

    def strike(self):
        """The frame in which the blade comes down. A hit before it cancels the blow."""
        tw.by(self, {"x": 4 * self.facing}, 0.15, ease="expo.out")
        for slime in self.world.slimes:
            if 0 < (slime.x - self.x) * self.facing < REACH:
                slime.take_hit(self.facing)

    def take_hit(self, way):
        if self.guard.use():
            self.flip_x = way > 0
            self.animator.play("hurt", then="idle")
            flash(self, "#ff5a7a")
            tw.by(self, {"x": 20 * way}, 0.35, ease="expo.out")
            tw.punch(self, {"scale": (0.3, -0.3)}, 0.4)
            tw.shake(self.world, {"camera": (3, 2)}, 0.3)


class Slime(Sprite):
    def __init__(self, world, x):
        groups = world.sprites, world.slimes
        super().__init__(world.jelly, *groups, pos=(x, GROUND), anchor="midbottom")
        self.world, self.health = world, 2
        self.tint = world.random.choice(["#7dffb0", "#ffe27a", "#8fd6ff"])  # Of one shared picture.
        self.hop = HOP.play(
            self, lambda event: self.leap(), time_scale=world.random.uniform(1, 1.3)
        )

    def leap(self):
        self.flip_x = self.world.knight.x < self.x
        tw.by(self, {"x": -18 if self.flip_x else 18}, 0.4, ease="linear")

    def take_hit(self, way):
        self.health -= 1
        flash(self, "white")
        tw.by(self, {"x": 28 * way}, 0.4, ease="expo.out")
        self.world.puff(self.rect.center, self.tint, 10, 24)
        if not self.health:
            self.world.slimes.remove(self)
            self.hop.kill()
            tw.to(self, {"scale": (2.2, 0), "y": GROUND, "alpha": 0}, 0.35, on_complete=self.kill)


def draw_jelly():
    jelly = pygame.Surface((20, 15), pygame.SRCALPHA)
    for color, box in (("#14122b", (0, 0, 20, 15)), ("#a9b3c9", (1, 1, 18, 13))):
        pygame.draw.rect(jelly, color, box, 0, 3, 9, 9)
    pygame.draw.ellipse(jelly, "#e6ebf5", (3, 2, 14, 9))
    for color, box in (
        ("white", (5, 3, 3, 2)),
        ("#14122b", (11, 6, 2, 3)),
        ("#14122b", (15, 6, 2, 3)),
    ):
        jelly.fill(color, box)
    return jelly


def draw_scenery(dice):
    scenery, (width, _) = pygame.Surface(SIZE), SIZE
    for y in range(0, GROUND, 8):
        scenery.fill(pygame.Color("#1b1b45").lerp("#8a4a8c", (y / GROUND) ** 2), (0, y, width, 8))
    for _ in range(45):
        scenery.set_at((dice.randrange(width), dice.randrange(60)), "#b9bdf0")
    pygame.draw.circle(scenery, "#ffeccb", (192, 30), 13)
    for color, height, gap in (("#4a3677", 46, 17), ("#2f285c", 27, 13)):
        for x in range(0, width + gap, gap):
            top = GROUND - height * dice.uniform(0.6, 1)
            for tier in range(4):
                y, half = top + tier * height / 5, 5 + 3 * tier
                corners = [(x, y), (x - half, y + height / 2.4), (x + half, y + height / 2.4)]
                pygame.draw.polygon(scenery, color, corners)
    scenery.fill("#1c1838", (0, GROUND, *SIZE))
    scenery.fill("#6f67a8", (0, GROUND, width, 1))
    for row in range(3):
        for x in range(-8 * row, width, 16):
            scenery.fill(("#453e78", "#332d5e", "#27224b")[row], (x, GROUND + 1 + 7 * row, 15, 6))
    return scenery


class World:
    def __init__(self, seed=None):
        self.random, self.camera = random.Random(seed), (0.0, 0.0)
        self.scenery, self.jelly = draw_scenery(random.Random(3)), draw_jelly()
        self.speck = pygame.Surface((2, 2))
        self.speck.fill("white")
        self.sprites, self.slimes = pygame.sprite.Group(), pygame.sprite.Group()
        self.knight = Knight(self)
        self.spawner = tw.every(2.5, self.spawn)

    def spawn(self):
        if len(self.slimes) < 4:
            Slime(self, self.random.choice((-12, SIZE[0] + 12)))

    def puff(self, pos, color, count, reach):
        for _ in range(count):
            speck = Sprite(self.speck, self.sprites, pos=pos, tint=color)
            way = pygame.Vector2(reach * self.random.uniform(0.4, 1), 0)
            end = speck.pos + way.rotate(self.random.uniform(180, 360))
            tw.to(speck, {"pos": end, "alpha": 0}, 0.45, ease="quad.out", on_complete=speck.kill)

    def update(self, way, dt):
        self.knight.steer(way, dt)
        for slime in self.slimes:
            if abs(slime.x - self.knight.x) < TOUCH and not slime.flash:
                self.knight.take_hit(1 if slime.x < self.knight.x else -1)
        tw.update(dt)

    def draw(self, screen):
        picture = self.scenery.copy()
        self.sprites.draw(picture)
        picture.scroll(*map(round, self.camera))
        pygame.transform.scale(picture, screen.get_size(), screen)


def main():
    pygame.init()
    screen = pygame.display.set_mode((SIZE[0] * ZOOM, SIZE[1] * ZOOM))
    pygame.display.set_caption("Knight: arrows run, space attacks")
    world, clock, running = World(), pygame.Clock(), True
    while running:
        for event in pygame.event.get():
            running = running and event.type != pygame.QUIT
            if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
                world.knight.attack()
        keys = pygame.key.get_pressed()
        world.update(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], min(clock.tick(60) / 1000, 0.1))
        world.draw(screen)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
