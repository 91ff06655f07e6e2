"""Every kind of handle, with snapshots, restores and copies among the operations.

TWEENERY_SOAK sets how many there are, and TWEENERY_SOAK_SEED the first round.
"""

import copy
import gc
import os
import random
import sys
import weakref
from array import array
from functools import partial

import pytest

import tweenery as tw
from tests.saving.test_actors import Arena

OPERATIONS = int(os.environ.get("TWEENERY_SOAK", "3000"))
FIRST = int(os.environ.get("TWEENERY_SOAK_SEED", "0"))
ROUND = 200


def script(world, rng):
    for _ in range(3):
        yield world.motion(rng, 0, engine=world.engine)


def other_kinds(world, rng):
    """The calls for the handles that a world does not make by itself."""
    body, seconds, on = rng.choice(world.bodies), rng.uniform(0, 0.6), {"engine": world.engine}
    looping = {**on, "loops": rng.choice([1, 2, -1]), "loop_type": rng.choice(["restart", "yoyo"])}
    slide = tw.Definition({"y": 5}, seconds, **on)
    return [
        lambda: tw.array(world.items, rng.uniform(-9, 9), seconds + 0.01, **looping),
        lambda: tw.frames(body, "image", "xyz", fps=12, **looping),
        lambda: tw.assign(body, {"image": "a", "x": 2}, **on),
        lambda: tw.stagger(slide, world.bodies, 0.05, **on),
        lambda: tw.timeline(**on).add(slide.play(body), 0.1).add(tw.wait(seconds, **on), "<"),
        lambda: tw.until(partial(bool, rng.random() < 0.5), **on),
        lambda: tw.spawn(script(world, rng), **on),
    ]


def has_script(handles):
    return any(type(each) is tw.Task and each.state is not tw.State.KILLED for each in handles)


class Soak:
    def __init__(self, engine, seed):
        self.engine, self.rng, self.saves = engine, random.Random(seed), []

    def save_or_restore(self, world, roll, is_refused=False):
        is_arena = isinstance(world, Arena)
        if roll < 0.1:
            group = None if is_arena else self.rng.choice([None, None, "a"])
            if group is None and is_refused:
                with pytest.raises(TypeError, match="coroutine"):
                    self.engine.snapshot()
            else:
                self.saves.append((self.engine.snapshot(group), is_arena and world.own_state()))
        elif self.saves:
            snapshot, own = self.rng.choice(self.saves)
            self.engine.restore(snapshot)
            if is_arena:
                world.put_back(own)

    def with_motion(self, world):
        rng, others = self.rng, []
        world.items, world.reading = array("d", [1, 2, 3]), list
        for _ in range(ROUND):
            roll = rng.random()
            if roll < 0.15:
                self.save_or_restore(world, roll, has_script(others))
            elif roll < 0.152 and world.handles and not has_script(others):
                copy.deepcopy(rng.choice(world.handles))
            elif roll < 0.22:
                others.append(rng.choice(other_kinds(world, rng))())
            elif roll < 0.25 and others:
                getattr(rng.choice(others), rng.choice(["pause", "resume", "kill", "kill"]))()
            else:
                world.act(rng.random(), 0)
            del world.handles[:-12], world.heard[:]
        return [world, world.items, *world.bodies, *world.handles, *others]

    def with_actors(self, arena):
        for _ in range(ROUND):
            roll = self.rng.random()
            if roll < 0.15:
                self.save_or_restore(arena, roll)
            elif roll < 0.6:
                self.rng.choice(arena.choices(self.rng))()
            else:
                self.engine.update(self.rng.choice([1 / 60, 0.07]))
            del arena.handles[:-12], arena.heard[:]
        return [arena, *arena.fighters, *arena.handles]


def test_a_soak_with_restores_leaves_nothing_behind(new_world):
    engine, blocks = tw.Engine(on_error="raise"), []
    for seed in range(FIRST, FIRST + OPERATIONS // ROUND):
        soak = Soak(engine, seed)
        try:
            made = (
                soak.with_motion(new_world(engine)) if seed % 5 else soak.with_actors(Arena(engine))
            )
            engine.reset()
        except Exception as error:
            error.add_note(f"TWEENERY_SOAK_SEED={seed}")
            raise
        watched = [weakref.ref(each) for each in made]
        del soak, made
        assert engine._runtime.channels.is_empty(), seed
        if (seed - FIRST) % 500 < 10:
            gc.collect()
            engine.update(0)
            gc.collect()
            assert not any(reference() for reference in watched), seed
            blocks.append(sys.getallocatedblocks())
    assert blocks[-1] - blocks[len(blocks) // 2] < 5000


@pytest.mark.parametrize("seed", [2143])
def test_rounds_with_rare_turns(new_world, seed):
    engine = tw.Engine(on_error="raise")
    Soak(engine, seed).with_motion(new_world(engine))
    engine.reset()
    assert engine._runtime.channels.is_empty()
