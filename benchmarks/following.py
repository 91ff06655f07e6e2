"""A frame of `follow` against the one line of smoothing that a game would write by hand."""

from copy import copy
from math import exp

import pygame

import tweenery as tw
from benchmarks.harness import frames, speedup

SMOOTH = 0.15
# Each run moves this many followers by a frame.
WORK = 100_000
# The start, the goal's velocity, and the target.
TYPES = {
    "floats": (0.0, 300.0, 1),
    "Vector2": (pygame.Vector2(), pygame.Vector2(300, 120), None),
}


class Chaser:
    def __init__(self, pos, hero=None):
        self.pos, self.hero = copy(pos), hero

    def goal(self):
        return self.hero.pos

    def update(self, dt):
        self.pos += (self.hero.pos - self.pos) * (1 - exp(-dt / SMOOTH))


def by_follow(chasers):
    engine = tw.Engine(on_error="raise")
    for chaser in chasers:
        tw.follow(chaser, "pos", chaser.goal, smooth=SMOOTH, engine=engine)
    return engine.update


def by_hand(chasers):
    def update(dt):
        for chaser in chasers:
            chaser.update(dt)

    return update


def chasing(method, count, start, velocity):
    """All chase one hero, so that moving the goal adds next to nothing to either side."""

    def set_up():
        hero = Chaser(start)
        hero.chasers = [Chaser(start, hero) for _ in range(count)]  # A follower holds them weakly.
        update = method(hero.chasers)

        def frame(dt):
            hero.pos += velocity * dt
            update(dt)

        return frames(frame, WORK // count)

    return set_up


def run():
    for name, (start, velocity, at_least) in TYPES.items():
        for count in (100, 10_000):
            ours, theirs = (chasing(each, count, start, velocity) for each in (by_follow, by_hand))
            title = f"A frame of following a moving goal, {name}, {count:,}"
            yield speedup(title, ours, {"by hand": theirs}, WORK, at_least, rounds=5)
