"""Every kind of handle, with snapshots, restores and copies among the operations.

TWEENERY_SOAK sets how many there are.
"""

import copy
import gc
import os
import random
import weakref

import tweenery as tw

OPERATIONS = int(os.environ.get("TWEENERY_SOAK", "2000"))
ROUND = 200


def soak(new_world, engine, seed):
    rng, world, saves = random.Random(seed), new_world(engine), []
    for operation in range(ROUND):
        roll = rng.random()
        if roll < 0.1:
            saves.append(engine.snapshot(group=rng.choice([None, None, "a"])))
        elif roll < 0.15 and saves:
            engine.restore(rng.choice(saves))
        elif roll < 0.16 and world.handles:
            copy.deepcopy(rng.choice(world.handles))
        else:
            world.act(seed, operation)
        del world.handles[:-12], world.heard[:]
    return [weakref.ref(each) for each in (world, *world.bodies, *world.handles)]


def test_a_soak_with_restores_leaves_nothing_behind(new_world):
    engine = tw.Engine(on_error="raise")
    for seed in range(OPERATIONS // ROUND):
        try:
            watched = soak(new_world, engine, seed)
            engine.reset()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        assert engine._runtime.channels.is_empty(), seed
        if seed % 50 < 10:
            gc.collect()
            engine.update(0)
            gc.collect()
            assert not any(reference() for reference in watched), seed
