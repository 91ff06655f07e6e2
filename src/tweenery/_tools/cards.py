"""The demo's cards. Each shows one call, and repeats a whole number of times in PERIOD."""

from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace
from typing import Protocol

from pygame import Vector2

import tweenery as tw
from tweenery._tools.brush import BLUE, DIM, GOLD, GREEN, PALE, PINK, WHITE, Brush
from tweenery.hosts.pygame import Sprite

WIDTH, HEIGHT = 200, 150
PERIOD = 4.0


class Card(Protocol):
    caption: str

    def draw(self, brush: Brush) -> None: ...


class Eases:
    caption = "tw.to"

    def __init__(self) -> None:
        self.balls = []
        eases = {"expo.in_out": BLUE, "elastic.out": GOLD, "bounce.out": PINK}
        for row, (ease, color) in enumerate(eases.items()):
            ball = SimpleNamespace(x=52.0, y=33 + 37 * row, ease=ease, color=color)
            legs = [tw.to(ball, {"x": x}, 1.6, ease=ease, delay=0.4) for x in (148, 52)]
            tw.sequence(*legs, loops=-1)
            self.balls.append(ball)

    def draw(self, brush: Brush) -> None:
        for ball in self.balls:
            brush.text(ball.ease, (70, ball.y - 15), 16, PALE)
            brush.box((100, ball.y), (96, 3), DIM, 1)
            brush.dot((ball.x, ball.y), 8, ball.color)


class Springs:
    caption = "tw.spring"

    def __init__(self) -> None:
        self.goals = cycle([(152, 40), (62, 94), (146, 94), (48, 42), (100, 68)])
        self.goal = (100, 68)
        self.balls = [
            SimpleNamespace(position=self.goal, color=color) for color in (PINK, GOLD, GREEN, BLUE)
        ]
        tw.every(PERIOD / 5, self.jump)

    def jump(self) -> None:
        self.goal = next(self.goals)
        for rank, ball in enumerate(self.balls):
            tw.spring(ball, {"position": self.goal}, 0.85 - 0.15 * rank, bounce=0.45)

    def draw(self, brush: Brush) -> None:
        brush.dot(self.goal, 18, DIM, line=2)
        for rank, ball in enumerate(self.balls):
            brush.dot(ball.position, 6 + 2 * rank, ball.color)


class Routes:
    caption = "tw.along"

    def __init__(self) -> None:
        eight = [
            (100, 66),
            (148, 30),
            (178, 66),
            (148, 102),
            (100, 66),
            (52, 30),
            (22, 66),
            (52, 102),
        ]
        route = tw.routes.spline(eight, closed=True)
        self.track = [route.point(step / 80) for step in range(80)]
        self.darts = []
        for rank, color in enumerate((GREEN, GOLD, PINK)):
            dart = SimpleNamespace(position=(0, 0), angle=0.0, color=color)
            tw.along(dart, "position", route, PERIOD, face="angle", loops=-1).seek(0.3 * rank)
            self.darts.append(dart)

    def draw(self, brush: Brush) -> None:
        for point in self.track[::2]:
            brush.dot(point, 1.5, DIM)
        for dart in self.darts:
            outline = [Vector2(corner) for corner in ((12, 0), (-9, 9), (-4, 0), (-9, -9))]
            brush.polygon([each.rotate(dart.angle) + dart.position for each in outline], dart.color)


class Ripple:
    caption = "tw.stagger"

    def __init__(self) -> None:
        self.dots = [
            SimpleNamespace(position=(28 + 18 * x, 30 + 18 * y), radius=3.0, color=DIM)
            for y in range(5)
            for x in range(9)
        ]
        swell = tw.Definition(
            {"radius": 8, "color": BLUE}, 0.4, ease="sine.in_out", loop_type="yoyo"
        )
        wave = tw.stagger(swell, self.dots, 0.16, origin="center", columns=9, loops=-1)
        wave.set(loop_delay=PERIOD / 2 - wave.duration)

    def draw(self, brush: Brush) -> None:
        for dot in self.dots:
            brush.dot(dot.position, dot.radius, dot.color)


class Hops:
    caption = "tw.keyframes"

    def __init__(self) -> None:
        self.x, self.height, self.size = 45.0, 0.0, (30, 30)
        keys = {
            "height": {0.12: 0, 0.56: 62, 1: 0},
            "size": {0: (26, 35), 0.06: (42, 19), 0.2: (24, 38), 0.56: (31, 29), 1: (26, 35)},
        }
        eases = {"height": ["linear", "quad.out", "quad.in"], "size": "sine.in_out"}
        tw.keyframes(self, keys, PERIOD / 4, ease=eases, loops=-1)
        hops = [
            tw.by(self, {"x": way}, 0.88, delay=0.12, ease="linear") for way in (55, 55, -55, -55)
        ]
        tw.sequence(*hops, loops=-1)

    def draw(self, brush: Brush) -> None:
        brush.box((100, 111), (160, 3), DIM, 1)
        brush.oval((self.x, 110 - self.height - self.size[1] / 2), self.size, GOLD)


class Hits:
    caption = "tw.shake"

    def __init__(self) -> None:
        self.position, self.size, self.color, self.health = (136, 74), (48, 48), PINK, 1.0
        self.shot = SimpleNamespace(x=24.0, radius=0.0)
        attacks = [self.attack(health) for health in (0.7, 0.4, 0.1)]
        tw.sequence(*attacks, tw.to(self, {"health": 1}, 1, ease="expo.in_out"), loops=-1)

    def attack(self, health: float) -> tw.Handle:
        return tw.sequence(
            tw.to(self.shot, {"x": 34}, 0),
            tw.to(self.shot, {"radius": 7}, 0.2, ease="back.out"),
            tw.to(self.shot, {"x": 108}, 0.3, ease="back.in"),
            tw.parallel(
                tw.to(self.shot, {"radius": 0}, 0.08),
                tw.shake(self, {"position": (13, 9)}, 0.5, frequency=9, seed=1),
                tw.to(self, {"color": WHITE}, 0.1, loop_type="yoyo"),
                tw.to(self, {"health": health}, 0.3),
            ),
        )

    def draw(self, brush: Brush) -> None:
        brush.dot((self.shot.x, 74), self.shot.radius, BLUE)
        brush.box(self.position, self.size, self.color, 10)
        for side in (-14, 2):
            brush.dot(Vector2(side, -6) + self.position, 4, "#12142b")
        brush.box((136, 28), (60, 6), DIM, 3)
        brush.box((106 + 30 * self.health, 28), (60 * self.health, 6), GREEN, 3)


class Duel:
    """As wide as three cards."""

    caption = "tw.Animator"

    def __init__(self) -> None:
        self.knight = Sprite(pos=(150, 116), anchor="midbottom", scale=2, flash_color=PINK)
        self.foe = SimpleNamespace(x=470.0, size=(46, 46), color=GREEN)
        sheet = Path(__file__).with_name("knight.json")
        self.animator = tw.Animator.from_sheet(self.knight, sheet, events={"attack": {3: "strike"}})
        self.animator.on("strike", self.strike)
        self.animator.play("idle")
        script = tw.timeline(loops=-1)
        script.add(lambda: self.run_to(400), at=0.3)
        script.add(lambda: self.animator.play("attack", then="idle"), at=1.3)
        script.add(self.take_hit, at=2.25)
        script.add(lambda: self.run_to(150), at=2.7)
        script.add(self.rest, at=3.6)
        script.add(0, at=PERIOD)

    def run_to(self, x: float) -> None:
        self.knight.flip_x = x < self.knight.x
        self.animator.play("run")
        tw.to(self.knight, {"x": x}, abs(x - self.knight.x) / 250, ease="linear")

    def strike(self) -> None:
        foe = self.foe
        tw.from_(foe, {"color": WHITE, "size": (28, 60)}, 0.3)
        tw.sequence(
            tw.to(foe, {"x": 560}, 0.4, ease="expo.out"),
            tw.to(foe, {"x": 444}, 0.3, ease="quad.in"),
            tw.to(foe, {"x": 470}, 0.5, ease="back.out"),
        )

    def take_hit(self) -> None:
        self.animator.play("hurt", then="idle")
        tw.from_(self.knight, {"flash": 1, "scale": (2.5, 1.5)}, 0.3, ease="quad.in")
        tw.to(self.knight, {"x": 370}, 0.35, ease="expo.out")

    def rest(self) -> None:
        self.knight.flip_x = False
        self.animator.play("idle")

    def draw(self, brush: Brush) -> None:
        brush.box((314, 117), (588, 3), DIM, 1)
        for index, state in enumerate(self.animator.states):
            color = GOLD if state == self.animator.current else DIM
            brush.text(state, (384 + 60 * index, HEIGHT - 15), 19, color)
        foe = self.foe
        center = Vector2(foe.x, 116 - foe.size[1] / 2)
        brush.box(center, foe.size, foe.color, 12)
        for side in (-13, 1):
            brush.dot(center + Vector2(side, -5), 4, "#12142b")
        brush.sprite(self.knight)


ALL: tuple[Callable[[], Card], ...] = (Eases, Springs, Routes, Ripple, Hops, Hits, Duel)
