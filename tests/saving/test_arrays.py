"""Array tweens replay exactly from a snapshot, a copy or a pickle."""

import copy
import os
import pickle
import random
from array import array

import numpy as np
import pygame
import pytest

import tweenery as tw

SEEDS = range(int(os.environ.get("TWEENERY_SEEDS", 20)))


def pickled(value):
    blob = pickle.dumps(value, 4)
    assert b"tweenery._" not in blob
    return pickle.loads(blob)


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])


class Swarm:
    def __init__(self, engine):
        self.engine, self.handles, self.heard = engine, [], []
        self.points, self.bytes = np.zeros((4, 3)), np.zeros((4, 2), np.uint8, order="F")
        self.singles = array("f", [0] * 6)

    def buffer(self, rng):
        points, singles = self.points, memoryview(self.singles)
        views = [points[:, 1], points[1:3], points[::-1, :2], self.bytes[2:], singles[1::2]]
        return rng.choice([points, points, self.bytes, self.singles, self.singles, *views])

    def motion(self, rng, **options):
        buffer = self.buffer(rng)

        def by_row(low, high):
            rows = [rng.uniform(low, high) for _ in range(len(buffer))]
            return rng.choice([rows, rows[0]])

        options |= rng.choice(
            [{}, {}, {"loop_type": "yoyo"}, {"loops": 2}, {"fill": "none"}, {"start": by_row(0, 9)}]
        )
        options |= {"engine": self.engine, "delay": by_row(0, 0.3), "on_end": self.hear}
        return tw.array(buffer, by_row(0, 200), by_row(0.1, 0.7), ease="sine.in", **options)

    def hear(self, reason):
        self.heard.append(reason.name)

    def act(self, seed, frame):
        rng = random.Random(f"{seed} {frame}")
        roll, handle = rng.random(), self.handles and rng.choice(self.handles[-4:])
        if roll < 0.25:
            self.handles.append(self.motion(rng, keep=rng.random() < 0.3))
        elif roll < 0.32:
            steps = [self.motion(rng), self.motion(rng)]
            self.handles.append(rng.choice([tw.sequence, tw.parallel])(*steps, engine=self.engine))
        elif roll < 0.47 and self.handles:
            controls = ["pause", "resume", "kill", "complete", "reverse", "restart"]
            getattr(handle, rng.choice(controls))()
        self.engine.update(rng.choice([1 / 60, 0.07]))
        states = [each.state is tw.State.KILLED or each.time for each in self.handles]
        return [each.tolist() for each in self.buffers()], states, self.heard[:]

    def buffers(self):
        return self.points, self.bytes, self.singles

    def play(self, seed, frames):
        return [self.act(seed, frame) for frame in frames]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rollback_replays_exactly(engine, seed):
    rng, swarm, saves, readings = random.Random(seed), Swarm(engine), [], []
    for frame in range(50):
        own = copy.deepcopy(swarm.buffers()), swarm.handles[:], swarm.heard[:]
        saves.append((own, engine.snapshot()))
        readings.append(swarm.act(seed, frame))
    for start in rng.sample(range(40), 4):
        (buffers, swarm.handles[:], swarm.heard[:]), snapshot = saves[start]
        for buffer, saved in zip(swarm.buffers(), buffers, strict=True):
            np.asarray(buffer)[:] = saved
        engine.restore(snapshot)
        assert swarm.play(seed, range(start, start + 10)) == readings[start : start + 10]
        swarm.play(-seed - 1, range(rng.randrange(9)))


@both_ways
@pytest.mark.parametrize("has_snapshot", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_saved_game_replays_exactly(seed, has_snapshot, twin_of):
    swarm = Swarm(tw.Engine(on_error="raise"))
    swarm.play(seed, range(25))
    twin, snapshot = twin_of((swarm, has_snapshot and swarm.engine.snapshot()))
    if has_snapshot:
        twin.engine.restore(snapshot)
    assert twin.play(seed, range(25, 45)) == swarm.play(seed, range(25, 45))


def test_a_restore_writes_only_the_items_that_were_moving(engine):
    points = np.zeros(4)
    tw.array(points, 8, 1, ease="linear", delay=[0, 0, 0.25, 0])
    tw.array(points[:1], 1, 0)
    tw.update(0.5)
    snapshot = engine.snapshot()
    tw.update(1)
    points[0] = 99
    engine.restore(snapshot)
    assert points.tolist() == [99, 4, 2, 4]


def test_a_restore_takes_back_a_change_of_duration(engine):
    points = np.zeros(2)
    tween = tw.array(points, 8, [1, 2], ease="linear")
    snapshot = engine.snapshot()
    tween.set(duration=8)
    engine.restore(snapshot)
    tw.update(0.5)
    assert points.tolist() == [4, 2]


def test_a_buffer_is_locked_only_while_its_tween_runs(engine):
    numbers, before = array("d", [0, 0]), engine.snapshot()
    tw.array(numbers, 8, 1, ease="linear")
    during = engine.snapshot()
    engine.restore(before)
    numbers.extend(range(100_000))  # It moves in memory.
    del numbers[2:]
    engine.restore(during)
    with pytest.raises(BufferError):
        numbers.append(0)
    tw.array(memoryview(numbers)[:1], 1, 0)
    tw.update(0.5)
    assert numbers.tolist() == [1, 4]


def test_a_buffer_that_was_resized_since_is_left_alone(engine, errors):
    numbers = array("d", [0, 0])
    tw.array(numbers, 8, 1)
    snapshot = engine.snapshot()
    tw.update(1)
    numbers.pop()
    engine.restore(snapshot)
    tw.update(0.5)
    assert (numbers.tolist(), {type(each) for each in errors}) == ([8], {BufferError})
    errors.clear()


RECORDS = np.dtype([("flag", "u1"), ("x", "f8")])
VIEWS = {
    "reshaped": (lambda: np.zeros(6).reshape(3, 2), lambda held: held),
    "spaced": (lambda: np.linspace(0, 0, 5), lambda held: held),
    "cut": (lambda: np.zeros((4, 2))[1:], lambda held: held),
    "flattened": (lambda: np.zeros((3, 2)), np.ravel),
    "turned": (lambda: np.zeros((3, 2)), np.transpose),
    "field": (lambda: np.zeros(3, RECORDS), lambda held: held["x"]),
    "wrapped": (lambda: array("i", [0] * 4), lambda held: np.frombuffer(held, "i")),
    "backward": (lambda: array("i", [0] * 5), lambda held: memoryview(held)[3::-2]),
    "cast": (lambda: bytearray(9), lambda held: memoryview(held)[1:].cast("h", (2, 2))),
    "bytes": (lambda: bytearray(3), lambda held: held),
    "huge": (lambda: np.full(2, 2**62 + 1), lambda held: held),
}


@both_ways
@pytest.mark.parametrize("name", VIEWS)
def test_a_view_goes_on_in_the_copy_of_what_the_game_holds(twin_of, name):
    make, view_of = VIEWS[name]
    held = make()
    tween = tw.array(view_of(held), 100, 1, loop_type="yoyo")
    tw.update(0.1)
    twin, _ = twin_of((held, tween))
    before = bytes(twin)
    for _ in range(3):
        tw.update(0.7)
        assert before != bytes(twin) == bytes(held)


@both_ways
def test_a_plain_tween_of_a_row_or_a_record_goes_on_in_the_copy(twin_of):
    points, records = np.zeros((2, 2)), np.rec.array([(0, 0), (0, 0)], RECORDS)
    tweens = tw.to(points[1], {0: 9}, 1), tw.to(records[1], {"x": 9}, 1)
    points, records, _ = twin_of((points, records, tweens))
    tw.update(1)
    assert (points.tolist(), records.tolist()) == ([[0, 0], [9, 0]], [(0, 0), (0, 9)])


def test_the_pixels_of_a_surface_roll_back_but_are_not_copied(engine):
    surface = pygame.Surface((2, 2), depth=32)
    tween = tw.array(pygame.surfarray.pixels3d(surface), 200, 1, ease="linear")
    tw.update(0.5)
    snapshot = engine.snapshot()
    with pytest.raises(TypeError, match=r"ndarray\[2, 2, 3\].*view of a"):
        copy.deepcopy(tween)
    tw.update(1)
    engine.restore(snapshot)
    assert surface.get_at((1, 1))[:3] == (100, 100, 100)
