"""A juicy platformer: an opening scene, a camera, squash and stretch, hit-stop, lifts and coins.

Needs pygame-ce and pymunk. In the opening, space goes on and Esc skips. Then arrows run, space
jumps, shift slows the world, Z rewinds, F5 saves, F9 loads and R starts again. The effects are in
platformer.toml, which you can edit while you play.
"""

import asyncio
import math
import pickle
from collections import deque
from copy import copy
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pymunk

import tweenery as tw
from tweenery.files import load_motions

SIZE, WORLD = (960, 540), pygame.Rect(-20, -400, 2240, 960)
RUN, JUMP, GRAVITY, KNOCK = 300, 760, 2000, 70
GROUND = [(-60, 440, 760, 200), (1180, 440, 1080, 200), (330, 320, 150, 26), (1700, 230, 200, 26)]
LIFTS = [((780, 420), (1100, 420)), ((1600, 366), (1600, 243))]
COINS = [(365, 270), (405, 250), (445, 270), (850, 300), (940, 270), (1030, 300), (1800, 170)]
PATROLS = [(500, 610), (1280, 1450), (1850, 2050)]
# Where the middle of the view can be, and how far the hero may stray from it.
REACH, SLACK = WORLD.inflate(-SIZE[0], -SIZE[1]), (40, 70)
STORY = [
    ((160, 418), "Seven coins fell out of the sky last night."),
    ((1800, 290), "The last one landed a long way off, and it is guarded."),
    ((160, 418), "Somebody small and brave should fetch them."),
]
GOLD, INK = "#ffd45e", "#241b45"
EFFECTS = load_motions(Path(__file__).with_suffix(".toml"), watch=True)
REWIND_FRAMES = 600


@cache
def slab(size, radius, colour):
    """A rounded rectangle with smooth edges."""
    large = pygame.Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=radius * 2)
    return pygame.transform.smoothscale(large, size)


@cache
def sky():
    strip = pygame.Surface((1, 3))
    for y, colour in enumerate(["#2b2466", "#b0548f", "#ffb27d"]):
        strip.set_at((0, y), colour)
    return pygame.transform.smoothscale(strip, SIZE)


@lru_cache
def text(words, size=26, colour="#cfc4ff"):
    return pygame.font.Font(None, size).render(words, True, colour)


def save_file():
    return Path(pygame.system.get_pref_path("tweenery", "platformer"), "quick.save")


class Coin(pygame.sprite.Sprite):
    CHANGING = ("pos", "caught")

    def __init__(self, group, pos):
        super().__init__(group)
        self.pos, self.caught = pygame.Vector2(pos), False


class Blob(pygame.sprite.Sprite):
    CHANGING = ("rect", "colour", "stretch", "facing", "lives")

    def __init__(self, group, colour, size, feet):
        super().__init__(group)
        self.rect = pygame.Rect((0, 0), size).move_to(midbottom=feet)
        self.colour, self.stretch, self.facing, self.lives = pygame.Color(colour), (1, 1), 1, 3

    def draw(self, screen, shift):
        size = [max(n * scale, 1) for n, scale in zip(self.rect.size, self.stretch, strict=True)]
        image = pygame.transform.smoothscale(slab(self.rect.size, 14, "white"), size)
        image.fill(self.colour, special_flags=pygame.BLEND_RGB_MULT)
        box = image.get_rect(midbottom=self.rect.move(shift).midbottom)
        screen.blit(image, box)
        for side in (-0.18, 0.18):
            eye = box.centerx + box.w * (side + 0.1 * self.facing), box.top + box.h * 0.38
            pygame.draw.aacircle(screen, INK, eye, box.w / 11)


class Game:
    """All of the state. It holds no surface or font, and its callbacks are methods."""

    def __init__(self):
        self.engine = tw.Engine(max_dt=1 / 20)  # A stall must not drop the hero through the floor.
        self.level = self.engine.group("level")
        self.engine.each_frame(self.step, priority=0)  # It gets the world's time, after the tweens.
        self.held = set()
        self.start()
        self.opening = tw.spawn(self.tell_story(), group=self.level)

    def start(self):
        self.level.kill()
        self.space = pymunk.Space()
        self.space.gravity = 0, GRAVITY
        self.blobs, self.coins = pygame.sprite.Group(), pygame.sprite.Group()
        self.hero, self.floor = Blob(self.blobs, "#5ee6d0", (40, 44), (160, 300)), None
        self.body = self.box(pymunk.Body(1, math.inf), self.hero.rect)
        self.view, self.score, self.badge = pygame.Rect((0, 0), SIZE), 0, 1.0
        self.view.bottomleft = WORLD.bottomleft
        self.opening, self.typing, self.line, self.bars, self.prompt = None, None, "", 0.0, False
        for rect in GROUND:
            self.box(pymunk.Body(body_type=pymunk.Body.STATIC), pygame.Rect(rect))
        self.lifts = []
        yoyo = {"loops": -1, "loop_type": "yoyo", "ease": "sine.in_out"}
        with self.level:
            for here, there in LIFTS:
                rect = pygame.Rect(0, 0, 120, 26).move_to(center=here)
                self.lifts.append(self.box(pymunk.Body(body_type=pymunk.Body.KINEMATIC), rect))
                tw.to(self.lifts[-1], {"position": there}, 2, **yoyo)  # It sets the velocity.
            for here, there in PATROLS:
                enemy = Blob(self.blobs, "#ff5d7d", (52, 38), (here, 440))
                tw.to(enemy, {"rect.centerx": there}, 1.5, **yoyo)
            for index, (x, y) in enumerate(COINS):
                coin = Coin(self.coins, (x, y))
                tw.to(coin, {"pos.y": y - 12}, 0.6, delay=index / 6, **yoyo)
            limits = {"dead_zone": SLACK, "bounds": (REACH.topleft, REACH.bottomright)}
            tw.follow(self, "view.center", self.focus, smooth=0.25, **limits)
            self.mercy = tw.cooldown(0.6)

    def box(self, body, rect):
        body.position = rect.center
        self.space.add(body, pymunk.Poly.create_box(body, rect.inflate(-8, -8).size, radius=4))
        return body

    def focus(self):
        """With nothing to follow, the camera stays where each pan leaves it."""
        return None if self.opening else self.hero.rect.center

    async def tell_story(self):
        """A skip runs all of this at once, so the game begins the same either way."""
        await tw.to(self, {"bars": 1}, 0.6)
        for place, line in STORY:
            shot = self.view.move_to(center=place).clamp(WORLD)
            await tw.to(self, {"view.center": shot.center}, speed=750, ease="sine.in_out")
            await self.say(line)
        await tw.to(self, {"bars": 0}, 0.4)
        self.opening = None

    async def say(self, line):
        self.typing = tw.to(self, {"line": line}, speed=30, mix=tw.mix.text)
        await self.typing
        blink = tw.frames(self, "prompt", [True, False], fps=3, loops=-1)
        await tw.until(lambda: not self.typing or self.engine.skipping)
        blink.kill(restore=True)
        self.typing, self.line = None, ""

    def read_on(self):
        """One press shows the rest of the line, and the next dismisses it."""
        if self.typing and not self.typing.done:
            self.typing.complete()
        else:
            self.typing = None

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.held.add(event.key)
            if event.key == pygame.K_ESCAPE and self.opening:
                self.opening.skip()
            elif event.key == pygame.K_SPACE and self.opening:
                self.read_on()
            elif event.key == pygame.K_SPACE and self.floor is not None:
                self.body.velocity = self.body.velocity.x, -JUMP
                EFFECTS["jump"].play(self.hero, group=self.level)
            elif event.key == pygame.K_r:
                self.start()
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_LSHIFT:
            self.obey_shift()

    def obey_shift(self):
        speed = 0.25 if pygame.K_LSHIFT in self.held else 1
        tw.to(self.engine, {"time_scale": speed}, 0.2, unscaled=True, engine=self.engine)

    def step(self, dt):
        run = 0 if self.opening else (pygame.K_RIGHT in self.held) - (pygame.K_LEFT in self.held)
        falling, self.hero.facing = self.body.velocity.y, run or self.hero.facing
        for _ in range(3):
            carried = 0 if self.floor is None else self.floor.velocity.x
            self.body.velocity = RUN * run + carried, self.body.velocity.y
            self.space.step(dt / 3)
            self.floor = None
            self.body.each_arbiter(self.touch)
        self.hero.rect.center = [round(n) for n in self.body.position]
        with self.level:
            if self.floor is not None and falling > 300:
                EFFECTS["land_hard" if falling > 700 else "land"].play(self.hero)
            for enemy in pygame.sprite.spritecollide(self.hero, self.blobs, False):
                if enemy is not self.hero and enemy.lives:
                    self.meet(enemy, falling > 100 and self.hero.rect.centery < enemy.rect.top)
            for coin in self.coins:
                if not coin.caught and coin.pos.distance_to(self.hero.rect.center) < 80:
                    coin.caught = True
                    chase = tw.to(coin, {"pos": self.focus}, 0.4, ease="back.in")
                    chase.on("complete", coin.kill).on("complete", self.collect)
        if self.hero.rect.top > WORLD.bottom + 200:
            self.start()

    def touch(self, contact):
        if contact.normal.y > 0.7:
            self.floor = contact.shapes[1].body

    def meet(self, enemy, from_above):
        away = 1 if enemy.rect.centerx > self.hero.rect.centerx else -1
        if from_above:
            self.body.velocity = 0, -JUMP * 0.8
            self.hit(enemy)
            tw.by(enemy, {"rect.x": away * KNOCK / 2}, 0.3)  # On top of its patrol.
            enemy.lives -= 1
            if not enemy.lives:  # Its endless patrol ends with it.
                EFFECTS["defeat"].play(enemy, on_complete=enemy.kill)
        elif self.mercy.use():
            self.hit(self.hero)
            tw.by(self.body, {"position.x": -away * KNOCK}, 0.3)  # On top of running and falling.

    def hit(self, blob):
        EFFECTS["hit"].play(blob)
        EFFECTS["quake"].play(self)
        self.engine.freeze(0.08)  # Hit-stop. Slow motion and a pause both outlast it.

    def collect(self):
        self.score += 1
        EFFECTS["score"].play(self, group=self.level)

    def draw(self, screen):
        screen.blit(sky())
        pygame.draw.aacircle(screen, "#ffe3b3", (690, 240), 74)
        for depth, colour in [(0.15, "#9a5596"), (0.3, "#71448b"), (0.5, "#4d3575")]:
            ridge = []
            for x in range(0, SIZE[0] + 1, 8):
                far = (x + self.view.x * depth) / 130 + 40 * depth
                height = 34 * math.sin(far) + 14 * math.sin(2.3 * far)
                ridge.append((x, 250 + (280 - self.view.y) * depth + height))
            pygame.draw.polygon(screen, colour, [*ridge, SIZE, (0, SIZE[1])])
            pygame.draw.aalines(screen, colour, False, ridge)
        shift = -pygame.Vector2(self.view.topleft)
        lifts = [(*(lift.position - (60, 13)), 120, 26) for lift in self.lifts]
        for rects, edge in [(GROUND, "#8be08b"), (lifts, GOLD)]:
            for x, y, width, height in rects:
                corner = x + shift.x, y + shift.y
                screen.blit(slab((width, height), 10, INK), corner)
                screen.blit(slab((width, 10), 5, edge), corner)
        for coin in self.coins:
            pygame.draw.aacircle(screen, "#e89b3c", coin.pos + shift, 12)
            pygame.draw.aacircle(screen, GOLD, coin.pos + shift, 9)
        for blob in self.blobs:
            blob.draw(screen, shift)
        pygame.draw.aacircle(screen, GOLD, (36, 36), 13 * self.badge)
        screen.blit(text(f"{self.score} / {len(COINS)}", colour="white"), (62, 28))
        keys = text(
            "Arrows run    Space jumps    Shift slows time    Z rewinds    F5 saves    F9 loads"
        )
        screen.blit(keys, keys.get_rect(topright=(SIZE[0] - 24, 28)))
        if self.bars:
            self.draw_opening(screen)

    def draw_opening(self, screen):
        top = pygame.Rect(0, 64 * (self.bars - 1), SIZE[0], 64)
        bottom = pygame.Rect(0, SIZE[1] - 84 * self.bars, SIZE[0], 84)
        for bar in (top, bottom):
            screen.fill("#0d0a1f", bar.clip(screen.get_rect()))
        keys, line = text("Space goes on    Esc skips"), text(self.line, 34, "white")
        screen.blit(keys, keys.get_rect(topright=(SIZE[0] - 24, top.y + 28)))
        end = screen.blit(line, line.get_rect(midleft=(160, bottom.centery))).midright
        if self.prompt:
            arrow = [pygame.Vector2(end) + corner for corner in [(14, -5), (30, -5), (22, 6)]]
            pygame.draw.polygon(screen, GOLD, arrow)


class Moment:
    """One frame of the past. The snapshot has all that is in motion, and the rest is the game's."""

    def __init__(self, game):
        self.snapshot = game.engine.snapshot()
        self.attributes = {**vars(game), "view": game.view.copy()}
        self.groups = [(group, group.sprites()) for group in (game.blobs, game.coins)]
        self.values = [
            (sprite, name, copy(getattr(sprite, name)))
            for sprite in [*game.blobs, *game.coins]
            for name in sprite.CHANGING
        ]
        self.bodies = [(body, body.position, body.velocity) for body in (game.body, *game.lifts)]

    def return_to(self, game):
        vars(game).update(self.attributes)
        for group, sprites in self.groups:
            group.empty()
            group.add(sprites)
        for sprite, name, value in self.values:
            setattr(sprite, name, value)
        for body, position, velocity in self.bodies:
            body.position, body.velocity = position, velocity
        game.engine.restore(self.snapshot)


class Console:
    """Plays, rewinds, saves and loads a game. Its notice fades on the default engine."""

    def __init__(self):
        self.game, self.past = Game(), deque(maxlen=REWIND_FRAMES)
        self.notice, self.alpha = "", 0

    def handle(self, event):
        self.game.handle(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F5:
            self.save()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F9:
            self.load()
        elif event.type == pygame.KEYUP and event.key == pygame.K_z:
            self.game.obey_shift()  # The speed has gone back too, and the key has not.

    def update(self, dt):
        tw.update(dt)
        if self.game.opening:  # A coroutine cannot be saved.
            self.game.engine.update(dt)
        elif pygame.K_z in self.game.held:
            self.announce("<< Rewinding" if self.past else "No further back")
            if self.past:
                self.past.pop().return_to(self.game)
        else:
            self.past.append(Moment(self.game))
            self.game.engine.update(dt)

    def save(self):
        if self.game.opening:
            self.announce("Save after the opening")
            return
        draft = save_file().with_suffix(".draft")  # A crash must not cost the last save.
        draft.write_bytes(pickle.dumps((self.game, self.game.engine.snapshot())))
        draft.replace(save_file())
        self.announce("Saved")

    def load(self):
        try:
            game, snapshot = pickle.loads(save_file().read_bytes())
            game.engine.restore(snapshot)
        except Exception as error:  # A damaged pickle can raise anything.
            self.announce(f"Cannot load: {error}" if save_file().exists() else "Nothing is saved")
            return
        game.held, self.game = self.game.held, game
        game.obey_shift()
        self.past.clear()
        self.announce("Loaded")

    def announce(self, notice):
        self.notice, self.alpha = notice, 255
        tw.to(self, {"alpha": 0}, 1.2, ease="quart.in")

    def draw(self, screen):
        self.game.draw(screen)
        notice = text(self.notice, 34, "white").copy()
        notice.set_alpha(round(self.alpha))
        screen.blit(notice, notice.get_rect(center=(SIZE[0] / 2, 100)))


async def main():
    pygame.init()
    screen = pygame.display.set_mode(SIZE)
    pygame.display.set_caption("Platformer")
    console, clock, running = Console(), pygame.Clock(), True
    while running:
        for event in pygame.event.get():
            console.handle(event)
            running = running and event.type != pygame.QUIT
        console.update(clock.tick(60) / 1000)
        console.draw(screen)
        pygame.display.flip()
        await asyncio.sleep(0)  # In a browser, a loop must yield in each frame.
    pygame.quit()


if __name__ == "__main__":
    asyncio.run(main())
