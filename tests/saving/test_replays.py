"""After a restore, the same inputs give the same values and events, to the last bit."""

import copy
import os
import pickle
import random

import pytest

import tweenery as tw

SEEDS = range(int(os.environ.get("TWEENERY_SEEDS", 40)))


def agree(frames, expected):
    for number, (readings, others) in enumerate(zip(frames, expected, strict=True)):
        for place, (reading, other) in enumerate(zip(readings, others, strict=False)):
            assert reading == other, f"frame {number}, reading {place}: {reading} is not {other}"
        assert len(readings) == len(others)


def own_state(world):
    return [dict(vars(body)) for body in world.bodies], world.handles[:], world.heard[:]


def put_back(world, state):
    """The game's own part of a restore."""
    for body, attributes in zip(world.bodies, state[0], strict=True):
        vars(body).clear()
        vars(body).update(attributes)
    world.handles[:], world.heard[:] = state[1], state[2]


@pytest.mark.parametrize("seed", {*SEEDS, 195, 553, 618, 770})
def test_a_rollback_of_any_length_replays_exactly(new_world, engine, seed):
    rng, world = random.Random(seed), new_world(engine)
    saves, readings = [], []
    for frame in range(70):
        saves.append((own_state(world), engine.snapshot()))
        readings.append(world.act(seed, frame))
    for _ in range(5):
        start = rng.randrange(60)
        put_back(world, saves[start][0])
        engine.restore(saves[start][1])
        agree(world.play(seed, range(start, start + 10)), readings[start : start + 10])
        world.play(-seed - 1, range(rng.randrange(9)))


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
def test_handles_that_only_move_share_records_and_replay_exactly(new_world, seed):
    rng, world = random.Random(seed), new_world(tw.Engine(on_error="raise"))
    world.bodies += [copy.copy(world.bodies[0]) for _ in range(rng.choice([1, 4, 15]))]
    saves, readings = [], []
    world.play(-seed - 1, range(15))

    def act(frame):
        rng = random.Random(f"{seed} {frame}")
        for body in rng.sample(world.bodies, 3):  # Under whatever moves it.
            body.x, body.count = body.x + 0.3, body.count + 1
        if frame % 10 < 4:
            return world.act(seed, frame)
        world.engine.update(0.011)
        return world.reading()

    for frame in range(50):
        snapshot = world.engine.snapshot()
        saves.append(
            (own_state(world), snapshot, frame % 20 == 19 and pickle.dumps((world, snapshot)))
        )
        readings.append(act(frame))
    start = 50
    while (start := start - rng.randint(1, 9)) >= 0:
        put_back(world, saves[start][0])
        world.engine.restore(saves[start][1])
        frames = range(start, min(start + rng.randint(1, 5), 50))
        agree(list(map(act, frames)), readings[start : frames.stop])
    for start in (19, 39):
        world, snapshot = pickle.loads(saves[start][2])
        world.engine.restore(snapshot)
        agree(list(map(act, range(start, start + 10))), readings[start : start + 10])


@pytest.mark.parametrize("seed", SEEDS)
def test_taking_snapshots_changes_nothing(new_world, seed):
    watched, alone = new_world(tw.Engine(on_error="raise")), new_world(tw.Engine(on_error="raise"))
    for frame in range(40):
        watched.engine.snapshot()
        assert watched.act(seed, frame) == alone.act(seed, frame)


@pytest.mark.parametrize("how", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
@pytest.mark.parametrize("is_default", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_saved_game_replays_exactly(new_world, engine, seed, is_default, how):
    world = new_world(engine if is_default else tw.Engine(on_error="raise"))
    world.play(seed, range(start := 10 + seed % 40))
    saved = (world, world.engine.snapshot())
    blob = pickle.dumps(saved) if is_default else None
    loaded, snapshot = (None, None) if is_default else how(saved)
    expected = world.play(seed, range(start, start + 25))
    if is_default:
        loaded, snapshot = how(pickle.loads(blob))
    loaded.engine.restore(snapshot)
    agree(loaded.play(seed, range(start, start + 25)), expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_of_an_engine_goes_on_as_it_does(new_world, seed):
    world = new_world(tw.Engine(on_error="raise"))
    world.play(seed, range(30))
    copied = copy.deepcopy(world)
    agree(copied.play(seed, range(30, 50)), world.play(seed, range(30, 50)))


def test_the_worlds_of_each_format_version_go_on(check_kept_games, new_world):
    check_kept_games(new_world, 12)
