"""Hostile use. TWEENERY_SOAK sets how many random operations the soak makes."""

import contextlib
import copy
import gc
import os
import random
import sys
import threading
import weakref
from collections import Counter

import pytest

import tweenery as tw
from tweenery import Reason

OPERATIONS = int(os.environ.get("TWEENERY_SOAK", "12000"))
ROUND = 1000
PATHS = {"x": 1.5, "count": 7, "pos": (3, 4), "pos.x": 5, "pos[1]": -2, "inner.x": 2}
CONTROLS = ["play", "pause", "resume", "kill", "complete", "restart", "rewind", "reverse"]


class Deliberate(Exception):
    pass


class Target:
    count: int

    def __init__(self, inner=None):
        self.x, self.count, self.pos, self.inner = 0.0, 0, (0.0, 0.0), inner
        self.dead = False


tw.registry.register_target(Target, destroyed=lambda target: target.dead)


class Soak:
    def __init__(self, seed, engine):
        self.random = random.Random(seed)
        self.engine = engine
        self.targets = [self.target() for _ in range(5)]
        self.handles = []
        self.finals, self.endings = Counter(), Counter()
        self.plays, self.root_of = Counter(), {}
        self.made = self.waiting = self.depth = self.budget = 0

    def target(self):
        return Target(Target())

    def operate(self):
        self.budget -= 1
        choice = self.random.choice
        choice([self.make, self.make, self.control, self.control, self.frame, self.disturb])()

    def callback(self, *_):
        roll = self.random.random()
        if roll < 0.05:
            raise Deliberate
        if roll < 0.4 and self.depth < 4 and self.budget > 0:
            self.depth += 1
            try:
                self.operate()
            finally:
                self.depth -= 1

    def options(self, *offered):
        self.made += 1
        name, rng = self.made, self.random
        choices = {
            "delay": rng.choice([0.1, 0.5]),
            "keep": True,
            "autoplay": False,
            "unscaled": True,
            "group": rng.choice("ab"),
            "owner": rng.choice(self.targets),
            "time_scale": rng.choice([0.5, 2]),
            "loops": rng.choice([2, 3, -1]),
            "loop_type": "yoyo",
            "fill": rng.choice(["none", "both"]),
            "replace": False,
            **dict.fromkeys(["on_start", "on_update", "on_complete", "on_loop"], self.callback),
        }
        offered += ("delay", "keep", "autoplay", "unscaled", "group", "owner", "time_scale")
        offered += ("on_start", "on_update", "on_complete")
        options = {key: choices[key] for key in offered if rng.random() < 0.2}
        options["on_finally"] = lambda: self.finals.update([name])
        options["on_end"] = lambda reason: self.ended(name, reason)
        return name, {**options, "engine": self.engine}

    def ended(self, name, reason):
        assert reason is not Reason.FAILED
        self.endings[name] += 1
        self.callback()

    def make(self, depth=0):
        rng = self.random
        kind = rng.choice(["to", "to", "by", "from_", "every", "sequence", "parallel"])
        looping = ("loops", "loop_type", "on_loop")
        if kind in ("sequence", "parallel") and depth < 2:
            first = self.made + 1
            steps = [self.make(depth + 1) for _ in range(rng.randint(1, 3))]
            name, options = self.options(*looping)
            handle = getattr(tw, kind)(*steps, 0.1, self.callback, **options)
            self.root_of.update(dict.fromkeys(range(first, name), name))
        elif kind in ("to", "by", "from_"):
            name, options = self.options(*looping, "fill", "replace")
            values = dict(rng.sample(list(PATHS.items()), rng.randint(1, 2)))
            duration = rng.choice([0.2, 1] if options.get("loops") == -1 else [0, 0.2, 1])
            handle = getattr(tw, kind)(rng.choice(self.targets), values, duration, **options)
        else:
            name, options = self.options()
            handle = tw.every(0.3, self.callback, rng.choice([1, 3, -1]), **options)
        self.handles.append((name, handle))
        self.plays[name] = float("inf") if depth else 1  # A step plays once in each leg.
        if rng.random() < 0.1:
            tw.spawn(self.await_(handle), engine=self.engine, unscaled=True, group="waiters")
        return handle

    async def await_(self, handle):
        self.waiting += 1
        await handle
        self.waiting -= 1

    def control(self):
        if not self.handles:
            return
        rng = self.random
        name, handle = rng.choice(self.handles[-30:])
        control = rng.choice([*CONTROLS, "seek", "set", "read"])
        if handle.done and control in ("play", "restart", "rewind", "reverse", "seek"):
            self.plays[name] += 1
        if control == "play":  # On a step, it plays the container.
            self.plays[self.root_of.get(name)] += 1
        try:
            if control == "seek":
                handle.seek(rng.random() * 2)
            elif control == "set":
                handle.set(**rng.choice([{"time_scale": 3}, {"delay": 0.2}, {"keep": False}]))
            elif control == "read":
                assert 0 <= handle.progress <= 1
                assert 0 <= handle.time <= handle.total_duration + 1e-6 or handle.done
                assert repr(handle)
            else:
                getattr(handle, control)()
        except RuntimeError as error:
            if "a step follows its container" not in str(error):
                raise

    def frame(self):
        if not self.depth:
            self.engine.update(self.random.choice([0, 0.016, 0.1, 0.1, 1.3]))

    def disturb(self):
        rng, engine = self.random, self.engine
        index = rng.randrange(len(self.targets))
        target, group = self.targets[index], engine.group(rng.choice("ab"))
        action = rng.randrange(12)
        if action < 2:
            target.dead = bool(action)
            self.targets[index] = self.target()
        elif action == 2:
            target.inner = Target()
        elif action == 3:
            engine.kill(target, rng.choice([None, *PATHS]), rng.random() < 0.3)
        elif action == 4:
            engine.time_scale = rng.choice([0, 1, 1, 2])
        elif action == 5:
            engine.reduced_motion = rng.random() < 0.1
        elif action < 8:
            rng.choice([group.pause, group.resume, group.resume, group.kill])()
        elif action < 10:
            rng.choice([engine.pause, engine.resume, engine.is_tweening])(target)
        else:
            target.x += 1

    def run(self):
        self.budget = ROUND
        while self.budget > 0:
            self.operate()
        for _, handle in self.handles:
            handle.kill()
        self.engine.update(0)
        assert (self.waiting, len(self.engine)) == (0, 0)
        assert self.finals == dict.fromkeys(range(1, self.made + 1), 1)
        assert [name for name in self.endings if self.endings[name] > self.plays[name]] == []
        self.engine.reset()


def only_deliberate(error):
    if not isinstance(error, Deliberate):
        raise error


# Rounds that reach a playhead outside its leg, or a target collected in mid-write.
@pytest.mark.parametrize("seed", [103, 319, 757, 1613, 2396, 2637, 4950, 6959])
def test_rounds_with_rare_turns(seed):
    Soak(seed, tw.Engine(on_error=only_deliberate)).run()


def test_a_soak_of_random_operations_leaves_nothing_behind():
    engine = tw.Engine(on_error=only_deliberate)
    first = int(os.environ.get("TWEENERY_SOAK_SEED", "0"))
    blocks, references = [], []
    for seed in range(first, first + OPERATIONS // ROUND):
        soak = Soak(seed, engine)
        try:
            soak.run()
        except Exception as error:
            error.add_note(f"TWEENERY_SOAK_SEED={seed}")
            raise
        watched = [weakref.ref(each) for each in (*soak.targets, *dict(soak.handles).values())]
        del soak
        if seed % 100 < 12:
            engine.update(0)
            gc.collect()
            assert not any(reference() for reference in watched)
            del watched
            blocks.append(sys.getallocatedblocks())
            references.append(sys.getrefcount(engine) + sys.getrefcount(Reason.KILLED))
    assert engine._runtime.channels.is_empty()
    assert references[-1] == references[2]
    assert blocks[-1] - blocks[2] < 1000 + 2 * len(blocks)


WRONG = [None, "x", b"x", -1, 1e308, float("nan"), 10**400, [], {}, {None: None}, object(), int]


def fresh_objects():
    engine = tw.Engine()
    target = Target(Target())

    def idle():
        yield from range(0)
        yield None

    return [
        engine,
        engine.group("g"),
        tw.to(target, {"x": 1}, 1, engine=engine),
        tw.value(0, 1, 1, engine=engine),
        tw.sequence(tw.by(target, {"pos": (1, 1)}), 1, engine=engine),
        tw.every(1, engine=engine),
        tw.cooldown(1, engine=engine),
        tw.spawn(idle(), engine=engine),
        tw.Definition({"x": 1}, engine=engine),
        tw.mix.color,
    ]


def poke(thing):
    """Calls, reads and assigns each public member with nonsense. Returns how many refused."""
    refusals = 0
    for name in dir(thing):
        if name.startswith("_") or name == "attach":
            continue
        for wrong in WRONG:
            for arguments in ((), (wrong,), (wrong, wrong), (wrong, wrong, wrong, wrong)):
                try:
                    getattr(thing, name)(*arguments)
                except Exception:
                    refusals += 1
    return refusals


@pytest.mark.parametrize("index", range(10))
def test_wrong_arguments_raise_and_leave_the_engine_usable(index, thing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A chart takes any text for a file's name.
    objects = fresh_objects()
    assert poke(objects[index])
    tw.to(thing, {"x": 1}, 1, engine=objects[0])
    objects[0].resume_all()
    objects[0].update(1)
    assert thing.x == 1


def test_wrong_arguments_to_the_module_s_calls_raise(errors):
    assert poke(tw)
    for name in sorted(tw.Options.__annotations__):
        for wrong in WRONG:
            with contextlib.suppress(TypeError, ValueError):
                tw.to(Target(), {"x": 1}, 1, **{name: wrong})
    tw.update(1)


@pytest.mark.parametrize("index", range(10))
def test_an_object_that_was_never_set_up_raises(index):
    cls = type(fresh_objects()[index])
    for kind in (cls, type("Subclass", (cls,), {})):
        hollow = kind.__new__(kind)
        assert poke(hollow)
        with contextlib.suppress(Exception):
            repr(hollow)
        with contextlib.suppress(Exception):
            tw.sequence(hollow).kill()


def test_a_handle_refuses_a_shallow_copy(thing):
    with pytest.raises(TypeError, match="deepcopy, or a Definition"):
        copy.copy(tw.to(thing, {"x": 1}))


def test_finalisers_may_call_the_engine(thing, engine):
    class Meddler:
        x = 0.0

        def __del__(self):
            engine.kill_all()
            tw.to(thing, {"x": 5}, 1)

    for _ in range(20):
        tw.sequence(tw.to(Meddler(), {"x": 1}, 0.5), tw.by(Meddler(), {"x": 1}, 0.5))
        tw.to(Meddler(), {"x": 1}, 0.25)
    for _ in range(4):
        tw.update(1)
    assert (thing.x, len(engine)) == (5, 0)


def test_a_second_thread_cannot_crash_the_process():
    engine = tw.Engine(on_error=lambda error: None)
    frames = []

    def meddle(seed):
        soak = Soak(seed, engine)
        soak.budget = 500
        while soak.budget > 0:
            with contextlib.suppress(Exception):
                soak.operate()
        frames.append(seed)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        other = threading.Thread(target=meddle, args=(1,))
        other.start()
        meddle(2)
        other.join()
    finally:
        sys.setswitchinterval(interval)
    assert sorted(frames) == [1, 2]


YEAR = 365 * 86400


@pytest.fixture
def aging():
    """The errors of an engine of the test's own, so that the default one's clock stays young."""
    errors = []
    with tw.Engine(on_error=errors.append, defaults={"ease": "linear"}).group("year"):
        yield errors


def test_a_year_passes_at_once_over_loops_that_nobody_hears(make, aging):
    alone, first, second, looped = make(), make(), make(), make()
    tw.to(alone, {"x": 1}, 0.001, loops=-1)
    tw.parallel(tw.to(first, {"x": 1}, 0.001, loops=-1), tw.to(second, {"x": 1}, 0.002, loops=-1))
    tw.sequence(tw.to(looped, {"x": 1}, 0.001), tw.to(looped, {"x": 0}, 0.001), loops=-1)
    timer = tw.every(0.001)
    timer.engine.update(YEAR + 0.0005)
    values = [alone.x, first.x, second.x, looped.x]
    assert values == pytest.approx([0.5, 0.5, 0.25, 0.5], abs=1e-4)
    assert timer.count == YEAR * 1000


def test_a_year_fails_only_the_loops_that_are_heard(thing, aging):
    heard = [
        tw.every(0.001, lambda: None),
        tw.to(thing, {"y": 1}, 0.001, loops=-1, on_loop=lambda count: None),
        tw.sequence(0.001, lambda: None, loops=-1),
    ]
    tw.to(thing, {"x": 1}, 1)
    heard[0].engine.update(YEAR)
    assert [handle.reason for handle in heard] == [Reason.FAILED] * 3
    assert ["max_dt" in str(error) for error in aging] == [True] * 3
    assert thing.x == 1


def test_containers_nest_up_to_a_stated_limit(thing):
    line = tw.to(thing, {"x": 1}, 1)
    for _ in range(64):
        line = tw.sequence(line)
    with pytest.raises(ValueError, match="at most 64 deep"):
        tw.sequence(line)
    tw.update(0.5)
    assert thing.x == 0.5
