"""Walk, dash and hook in pygame-ce. Every move is an effect, so one rule makes walls solid.

Arrows or WASD walk, Space dashes, E hooks the enemy, Escape quits.
The enemy knocks you back when it touches you, unless you are dashing or hooking.
"""

import math

import pygame
from pygame import Rect, Vector2

import tweenery as tw
from tweenery.stats import Actor, Add, Dash, Hook, Knockback, Launch, Set

SIZE = (800, 480)
FLOOR = Rect(24, 64, 752, 392)
PILLARS = [Rect(300, 64, 32, 130), Rect(300, 330, 32, 126), Rect(690, 200, 32, 120)]
DIRECTIONS = {
    (pygame.K_LEFT, pygame.K_a): (-1, 0),
    (pygame.K_RIGHT, pygame.K_d): (1, 0),
    (pygame.K_UP, pygame.K_w): (0, -1),
    (pygame.K_DOWN, pygame.K_s): (0, 1),
}
BLUE, RED, GOLD, WHITE = "#4cc2ff", "#ff5d6c", "#ffd166", "#eef1f8"
FLOOR_COLOR, WALL_COLOR, DIM = "#171b28", "#39415c", "#9aa4c4"


class Body(pygame.sprite.Sprite):
    def __init__(self, center, size):
        super().__init__()
        self.rect = Rect(0, 0, size, size)
        self.rect.center = center
        self.actor = Actor(self)
        self.pos = self.actor.bind("pos", "rect.center")

    def fits_at(self, x, y):
        box = self.rect.move(round(x) - self.rect.centerx, round(y) - self.rect.centery)
        return FLOOR.contains(box) and box.collidelist(PILLARS) < 0

    def stop_at_walls(self, change):
        """Takes a move a pixel at a time, so that it slides along walls and never skips one."""
        x, y = change.stat.raw
        way = Vector2(change.result) - (x, y)
        steps = math.ceil(way.length())
        for _ in range(steps):
            if self.fits_at(x + way.x / steps, y):
                x += way.x / steps
            if self.fits_at(x, y + way.y / steps):
                y += way.y / steps
        change.result = (x, y)


class Game:
    def __init__(self):
        self.player = Body((140, 260), 28)
        self.enemy = Body((560, 110), 36)
        self.held = set()
        self.facing = Vector2(1, 0)
        self.trail = []
        self.font = pygame.font.Font(None, 24)

        self.hero = hero = self.player.actor
        hero.stat("speed", 180)
        hero.stat("stunned", integer=True)
        hp = hero.stat("hp", 100, low=0, high=100)
        hero.stat("bar", 100)
        hero.process(self.player.stop_at_walls, stat="pos")
        hero.process(self.shrug_off, id="knockback")
        hero.when(lambda: hp.value == 0, [Set("hp", 100), Add("speed", -90, lasts=3)])
        hero.tweener("bar_glide", "bar", 0.4, end="hp")

        self.dash = Dash(hero, "pos", distance=130, duration=0.2)
        self.knockback = Knockback(hero, "pos", distance=170, duration=0.4)
        self.hook = Hook(hero, "pos", duration=0.45, on_complete=self.hop_off)
        self.dash_cooldown = tw.cooldown(0.4)

        self.enemy.actor.stat("attack", 20)
        self.hit = [
            Add("hp", lambda source: -source["attack"].value),
            Add("stunned", 1, lasts=0.5),
            Launch("bar_glide", start=hero["bar"]),
        ]
        patrol = {"pos": (560, 410)}
        tw.to(self.enemy.actor, patrol, 2, ease="sine.in_out", loops=-1, loop_type="yoyo")

    def shrug_off(self, change):
        if self.dash.running or self.hook.running:
            change.block()

    def press(self, key):
        self.held.add(key)
        if self.hero["stunned"].value:
            return
        if key == pygame.K_SPACE and self.dash_cooldown.use():
            self.dash.play(self.heading() or self.facing)
        elif key == pygame.K_e and not self.hook.running:
            self.hook.play(self.enemy.actor)

    def hop_off(self):
        """Lands clear of the enemy. No knockback takes hold during a dash."""
        self.dash.play((-1, 0), distance=80)

    def heading(self):
        pressed = [way for keys, way in DIRECTIONS.items() if self.held.intersection(keys)]
        return sum(map(Vector2, pressed), Vector2())

    def update(self, dt):
        hero, heading = self.hero, self.heading()
        if not hero["stunned"].value:
            if heading:
                self.facing = heading.normalize()
                hero.apply(Add("pos", self.facing * hero["speed"].value * dt))
            touched = self.player.rect.colliderect(self.enemy.rect)
            if touched and self.knockback.play(self.enemy.actor):
                hero.apply(self.hit, source=self.enemy.actor)
        tw.update(dt)
        self.trail = [*self.trail[-9:], self.player.rect.copy()]

    def draw(self, screen):
        screen.fill(WALL_COLOR)
        screen.fill(FLOOR_COLOR, FLOOR)
        for pillar in PILLARS:
            screen.fill(WALL_COLOR, pillar)
        color = WHITE if self.hero["stunned"].value else BLUE
        for age, ghost in enumerate(self.trail):
            faded = pygame.Color(FLOOR_COLOR).lerp(color, age / 28)
            pygame.draw.rect(screen, faded, ghost, border_radius=8)
        if self.hook.running:
            pygame.draw.line(screen, GOLD, self.player.rect.center, self.enemy.rect.center, 3)
        pygame.draw.rect(screen, RED, self.enemy.rect, border_radius=6)
        pygame.draw.rect(screen, color, self.player.rect, border_radius=8)
        pygame.draw.rect(screen, FLOOR_COLOR, (24, 24, 200, 16), border_radius=8)
        pygame.draw.rect(screen, BLUE, (24, 24, 2 * self.hero["bar"].value, 16), border_radius=8)
        keys = self.font.render("Arrows: walk     Space: dash     E: hook", True, DIM)
        screen.blit(keys, keys.get_rect(midright=(FLOOR.right, 32)))

    def handle(self, event):
        """False when it is time to quit."""
        if event.type == pygame.KEYDOWN:
            self.press(event.key)
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
        return event.type != pygame.QUIT and pygame.K_ESCAPE not in self.held


def main():
    pygame.init()
    pygame.display.set_caption("tweenery: dash and hook")
    screen = pygame.display.set_mode(SIZE)
    game, clock = Game(), pygame.time.Clock()
    while all([game.handle(event) for event in pygame.event.get()]):
        game.update(min(clock.tick(60) / 1000, 0.1))
        game.draw(screen)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
