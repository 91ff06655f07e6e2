"""A match-3. One coroutine plays a turn: swap, swap back, bursts, falls and cascades.

Needs pygame-ce. Drag a gem onto its neighbour, or click the two. Space skips a turn's motion.
"""

import itertools
import random
from functools import cache, lru_cache

import pygame
from pygame import Vector2

import tweenery as tw
from tweenery.hosts.pygame import Sprite

SIZE, SIDE, CELL, FALL = (960, 540), 8, 60, 900
BOARD = pygame.Rect(400, 30, SIDE * CELL, SIDE * CELL)
CELLS = list(itertools.product(range(SIDE), repeat=2))
# Each colour has a cut of its own: how many corners, and where the first one is.
CUTS = {
    "#ff4d6d": (4, 45),
    "#ffc93c": (4, 0),
    "#3ddc84": (6, 0),
    "#3aa9ff": (10, 18),
    "#b56bff": (5, -90),
    "#ff8c42": (3, 90),
}


def matches(kinds):
    """The cells that are in a line of three or more."""
    found = set()
    for (x, y), (dx, dy) in itertools.product(CELLS, [(1, 0), (0, 1)]):
        line = [(x + n * dx, y + n * dy) for n in range(3)]
        if kinds[x, y] == kinds.get(line[1]) == kinds.get(line[2]):
            found.update(line)
    return found


def moves(kinds):
    """The swaps that make a line."""
    for a in CELLS:
        for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)):
            if b in kinds and matches(kinds | {a: kinds[b], b: kinds[a]}):
                yield a, b


def centre(cell):
    return Vector2(cell[0] + 0.5, cell[1] + 0.5) * CELL + BOARD.topleft


def cell_at(point):
    return (point[0] - BOARD.x) // CELL, (point[1] - BOARD.y) // CELL


@cache
def jewel(kind):
    """Facets that are lit from the top left. Drawn large and shrunk, for smooth edges."""
    (count, first), colour = CUTS[kind], pygame.Color(kind)
    large = pygame.Surface((256, 256), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    middle = Vector2(128, 104 if count == 3 else 128)
    radius = 120 if count == 3 or first == 45 else 104
    rim = [Vector2(radius, 0).rotate(first + 360 * n / count) for n in range(count)]
    for a, b in itertools.pairwise([*rim, rim[0]]):
        light = (a + b).normalize().dot((-0.5, -0.85))
        shade = colour.lerp("white" if light > 0 else "#1a0f3c", abs(light) * 0.55)
        pygame.draw.polygon(large, shade, [middle, middle + a, middle + b])
    pygame.draw.polygon(large, colour.lerp("white", 0.12), [middle + a * 0.56 for a in rim])
    pygame.draw.circle(large, "white", middle - (24, 30), 9)
    return pygame.transform.smoothscale(large, (64, 64))


@cache
def scenery():
    corners = pygame.Surface((2, 2))
    for index, colour in enumerate(["#3b2477", "#1c1a4e", "#8a3a86", "#2b1d5e"]):
        corners.set_at((index % 2, index // 2), colour)
    picture = pygame.transform.smoothscale(corners, SIZE)
    pygame.draw.rect(picture, "#120e2e", BOARD.inflate(20, 20), border_radius=18)
    for x, y in CELLS:
        tile = pygame.Rect(0, 0, CELL - 2, CELL - 2).move_to(center=centre((x, y)))
        pygame.draw.rect(picture, "#262052" if (x + y) % 2 else "#1d1842", tile, border_radius=9)
    for words, size, y in [("SCORE", 30, 175), ("Drag a gem  ·  Space skips", 24, 496)]:
        image = text(words, size, "#d9c8ff")
        picture.blit(image, image.get_rect(center=(195, y)))
    return picture


@lru_cache
def text(words, size, colour="white"):
    """With a dark edge, so that it can be read over the gems."""
    font = pygame.font.Font(None, size)
    image = pygame.Surface(Vector2(4) + font.size(words), pygame.SRCALPHA)
    for corner in itertools.product((0, 2, 4), repeat=2):
        image.blit(font.render(words, True, "#120e2e"), corner)
    image.blit(font.render(words, True, colour), (2, 2))
    return image


class Gem(Sprite):
    def __init__(self, kind, cell, group):
        super().__init__(jewel(kind), group, pos=centre(cell), smooth=True)
        self.kind = kind

    def fall_to(self, cell, delay=0):
        """All fall at one speed, so a column stays a column however far it has to go."""
        tw.to(self, {"y": centre(cell).y}, speed=FALL, delay=delay, on_complete=self.land)

    def land(self):
        tw.punch(self, {"scale": (0.2, -0.25), "y": 7}, 0.22, swings=1)

    def burst(self):
        swell = tw.to(self, {"scale": 1.25, "flash": 0.8}, 0.12)
        tw.sequence(swell, tw.to(self, {"scale": 0, "angle": 90}, 0.16, ease="quad.in"), self.kill)


class Game:
    score: int = 0  # The annotation makes it count in whole numbers.

    def __init__(self, seed=None):
        self.random, self.board = random.Random(seed), tw.default_engine().group("board")
        self.gems, self.sparks = pygame.sprite.Group(), pygame.sprite.Group()
        self.grid, self.chosen, self.wobble = {}, None, None
        self.turn = tw.spawn(self.deal())

    def kinds(self):
        return {cell: gem.kind for cell, gem in self.grid.items()}

    async def deal(self):
        """A fresh board, with no line yet and a move to make."""
        kinds = dict.fromkeys(CELLS)
        while (again := matches(kinds)) or not any(moves(kinds)):
            kinds |= {cell: self.random.choice(list(CUTS)) for cell in sorted(again) or CELLS}
        with self.board:
            for gem in self.gems:
                gem.burst()
            for x, y in CELLS:
                self.grid[x, y] = Gem(kinds[x, y], (x, y - SIDE - 1), self.gems)
                self.grid[x, y].fall_to((x, y), delay=0.05 * x + 0.03 * (SIDE - y))
        await self.board

    async def play(self, a, b):
        await self.swap(a, b)
        if not matches(self.kinds()):
            await self.swap(a, b)
        chain = 0
        while cells := matches(self.kinds()):
            chain += 1
            self.clear(sorted(cells), chain)
            await self.board
            self.refill()
            await self.board  # The falls, and the landings that they set off.
        if not any(moves(self.kinds())):
            await self.deal()

    def swap(self, a, b):
        grid = self.grid
        grid[a], grid[b] = grid[b], grid[a]
        return tw.parallel(
            *(tw.to(grid[c], {"pos": centre(c)}, 0.2, ease="sine.in_out") for c in (a, b)),
            tw.to(grid[b], {"scale": 1.25}, 0.1, loop_type="yoyo"),
        )

    def clear(self, cells, chain):
        """Only the bursts are in the board's group, so nothing waits for sparks or the score."""
        points = 10 * len(cells) * chain
        tw.by(self, {"score": points}, 0.6)
        if not tw.default_engine().skipping:
            self.celebrate(cells, f"+{points}", 40 + 10 * min(chain, 5))
        with self.board:
            for cell in cells:
                self.grid.pop(cell).burst()

    def celebrate(self, cells, words, size):
        for cell in cells * 7:
            spark = Sprite(self.grid[cell].picture, self.sparks, pos=centre(cell), scale=0.45)
            way = Vector2(random.uniform(40, 110), 0).rotate(random.uniform(0, 360))
            end = {"pos": spark.pos + way, "scale": 0, "angle": 3 * way.x}
            tw.to(spark, end, 0.7, ease={"pos": "expo.out"}, on_complete=spark.kill)
        label = Sprite(text(words, size), self.sparks, pos=centre(cells[len(cells) // 2]))
        eases = {"y": "cubic.out", "alpha": "expo.in"}
        tw.to(label, {"y": label.y - 40, "alpha": 0}, 1, ease=eases, on_complete=label.kill)

    def refill(self):
        with self.board:
            for x in range(SIDE):
                left = [self.grid[x, y] for y in range(SIDE) if (x, y) in self.grid]
                kinds = self.random.choices(list(CUTS), k=SIDE - len(left))
                new = [Gem(k, (x, n - len(kinds)), self.gems) for n, k in enumerate(kinds)]
                for y, gem in enumerate(new + left):
                    if self.grid.get((x, y)) is not gem:
                        self.grid[x, y] = gem
                        gem.fall_to((x, y))

    def touch(self, cell):
        """Swaps it with a chosen neighbour, or else chooses it."""
        if not self.turn.done:
            return
        chosen, self.chosen = self.chosen, None
        if chosen:
            self.wobble.kill(restore=True)
        if cell in self.grid and chosen and Vector2(cell).distance_to(chosen) == 1:
            self.turn = tw.spawn(self.play(chosen, cell))
        elif cell in self.grid:
            self.chosen, pulse = cell, {"scale": 1.15, "flash": 0.35}
            self.wobble = tw.to(self.grid[cell], pulse, 0.3, loops=-1, loop_type="yoyo")

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.touch(cell_at(event.pos))
        elif event.type == pygame.MOUSEMOTION and event.buttons[0] and self.chosen:
            if cell_at(event.pos) != self.chosen:
                self.touch(cell_at(event.pos))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.turn.skip()

    def draw(self, screen):
        screen.blit(scenery())
        if self.chosen:
            ring = pygame.Rect(0, 0, CELL, CELL).move_to(center=centre(self.chosen))
            pygame.draw.rect(screen, "#d9c8ff", ring, 2, border_radius=10)
        screen.set_clip(BOARD)
        for gem in sorted(self.gems, key=lambda gem: gem.scale_x):
            screen.blit(gem.image, gem.rect)
        screen.set_clip(None)
        self.sparks.draw(screen)
        score = text(f"{self.score:,}", 110)
        screen.blit(score, score.get_rect(center=(195, 240)))


def main():
    pygame.init()
    screen = pygame.display.set_mode(SIZE)
    pygame.display.set_caption("Match three")
    game, clock, running = Game(), pygame.Clock(), True
    while running:
        for event in pygame.event.get():
            game.handle(event)
            running = running and event.type != pygame.QUIT
        tw.update(clock.tick(60) / 1000)
        game.draw(screen)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
