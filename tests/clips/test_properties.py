"""Seeded random programs that mix animators, followers and clips with other writers."""

import gc
import random
import weakref
from functools import partial

import pytest
from pygame import Color, Vector2

import tweenery as tw
from tweenery._kernel.runtime import runtime_of

STATES = "abcd"
SWITCHES = ["play", "play", "layer", "blend", "stop"]
HOLDS = ["freeze", "hold", "speed"]
VISITORS = ["flash", "shake"]
RIVALS = ["to", "by", "steps", "clip", "follow"]
ENDINGS = ["kill", "complete", "sweep"]
LOOPS = [
    {},
    {"loops": -1},
    {"loops": -1, "loop_type": "yoyo"},
    {"loop_type": "yoyo"},
    {"loops": 3, "loop_delay": 0.07},
    {"time_scale": 1.7},
    {"delay": 0.11},
]


class Hero:
    def __init__(self):
        self.x, self.y, self.pos, self.tint = 3.0, 4.0, Vector2(1, 2), Color(10, 20, 30)

    def lanes(self):
        return [self.x, self.y, *self.pos, *self.tint]


class Program:
    """Each method is something that a game might do. A seed decides with what."""

    def __init__(self, seed, *choices_of_paths):
        rng = self.rng = random.Random(seed)
        self.engine = tw.Engine(on_error="raise")
        self.group = self.engine.group("hero")
        self.hero, self.paths = Hero(), rng.choice(choices_of_paths)
        self.handles, self.events, self.replies, self.frames = [], [], [], []
        states = {name: self.any_clip() if rng.random() < 0.7 else self.pose() for name in STATES}
        with self.group:
            self.animator = tw.Animator(self.hero, states, fade=self.fade(), on_event=self.hear)

    def hear(self, name):
        self.events.append(name)
        if self.replies:
            getattr(self, self.replies.pop())()

    def run(self, actions, fps):
        """The hero's lanes after each action and the frames that follow it."""
        seen = []
        for _ in range(8):
            with self.group:
                self.handles.append(getattr(self, self.rng.choice(actions))())
            for _ in range(self.rng.choice([0, 1, 1, 2]) * fps // 4):
                self.engine.update(1 / fps)
            seen += self.hero.lanes()
        return seen

    # Ingredients.

    def time(self):
        return self.rng.uniform(0.05, 0.9)

    def fade(self):
        return self.rng.choice([0, self.time()])

    def state(self):
        return self.rng.choice(STATES)

    def value(self, path):
        lanes = tuple(self.rng.randrange(256) for _ in range({"pos": 2, "tint": 3}.get(path, 1)))
        return lanes if len(lanes) > 1 else float(lanes[0])

    def pose(self):
        path = self.rng.choice(self.paths)
        return {path: self.value(path)}

    def any_clip(self):
        rng, path, length = self.rng, self.rng.choice(self.paths), self.time()
        values, options = [self.value(path) for _ in range(3)], rng.choice(LOOPS)
        if rng.random() < 0.3:
            values = [{"pos": Vector2, "tint": Color}.get(path, float)(each) for each in values]
            self.frames += [(each, repr(each)) for each in values]
            events = {rng.randrange(3): "frame"}
            return tw.Clip.frames(path, values, durations=length / 3, events=events, **options)
        times = [0, length * rng.random(), length]
        keys = dict(zip(times, values, strict=True))
        return tw.Clip({path: keys}, events={rng.choice(times): "key"}, **options)

    def handle(self):
        made = [each for each in self.handles if each is not None]
        return self.rng.choice(made or [tw.wait(1)])

    # Actions.

    def play(self):
        then, restart = self.rng.choice([None, self.state()]), self.rng.random() < 0.2
        return self.animator.play(self.state(), fade=self.fade(), then=then, restart=restart)

    def switch(self):
        return self.animator.play(self.state(), fade=self.fade())

    def layer(self):
        weight, additive = self.rng.choice([1, 0.4]), self.rng.random() < 0.5
        return self.animator.play(self.state(), layer=1, weight=weight, additive=additive)

    def blend(self):
        self.animator.blend({self.state(): self.rng.random() for _ in range(2)})

    def stop(self):
        self.animator.stop(fade=self.fade())

    def freeze(self):
        self.rng.choice([self.engine, self.group]).freeze(self.time())

    def hold(self):
        held = self.rng.choice([self.group, self.animator])
        self.rng.choice([held.pause, held.resume, held.resume])()

    def halt(self):
        handle = self.handle()
        self.rng.choice([handle.pause, handle.pause, handle.resume])()

    def speed(self):
        scaled = self.rng.choice([self.engine, self.group, self.animator])
        scaled.time_scale = self.rng.uniform(0.5, 2)

    def flash(self):
        return tw.to(self.hero, self.pose(), self.time() / 2, delay=self.fade(), loop_type="yoyo")

    def shake(self):
        return tw.shake(self.hero, {self.rng.choice(self.paths): 3}, self.time(), seed=1)

    def to(self):
        return tw.to(self.hero, self.pose(), self.time(), delay=self.fade())

    def by(self):
        return tw.by(self.hero, self.pose(), self.time(), delay=self.fade())

    def steps(self):
        walk = tw.to(self.hero, self.pose(), speed=571)
        return tw.sequence(self.time(), walk, 0.13, tw.assign(self.hero, self.pose()))

    def clip(self):
        return self.any_clip().play(self.hero)

    def follow(self):
        ((path, goal),) = self.pose().items()
        top_speed = self.rng.choice([None, 60])
        return tw.follow(self.hero, path, lambda: goal, smooth=self.time(), max_speed=top_speed)

    def kill(self):
        self.handle().kill(restore=self.rng.random() < 0.5)

    def complete(self):
        self.handle().complete()

    def sweep(self):
        by_target = partial(self.engine.kill, self.hero)
        by_path = partial(by_target, self.rng.choice(self.paths))
        how = self.rng.choice([{}, {"restore": True}, {"complete": True}])
        self.rng.choice([self.group.kill, by_target, by_path])(**how)

    def reduce(self):
        self.engine.reduced_motion = self.rng.random() < 0.5

    def reply(self):
        self.replies.append(self.rng.choice(SWITCHES + VISITORS + RIVALS + ENDINGS))

    def script(self):
        async def act():
            await self.play()
            await self.to()

        task = tw.spawn(act())
        if self.rng.random() < 0.5:
            task.skip()


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize(
    "actions",
    [
        SWITCHES + HOLDS + ["kill", "complete"],
        ["switch", "layer", "stop", "to", "steps", *VISITORS],
        ["follow", "follow", "to", "steps", *VISITORS, *HOLDS],
        ["clip", "clip", "to", "by", "steps", *VISITORS],
    ],
    ids=["animator", "covered animator", "follower", "clips"],
)
def test_the_frame_rate_changes_no_value_and_no_event_of_an_animator(actions, seed):
    slow, fast = (Program(seed, ["x"], ["x", "y"], ["pos"]) for _ in range(2))
    assert slow.run(actions, 4) == pytest.approx(fast.run(actions, 28), abs=1e-6)
    assert sorted(slow.events) == sorted(fast.events)


@pytest.mark.parametrize("seed", range(100))
def test_states_flashes_and_shakes_leave_no_trace(seed):
    program = Program(seed, ["x", "y"], ["pos", "pos.x"], ["tint"])
    program.run(SWITCHES + VISITORS + ["freeze", "speed"], 12)
    program.animator.stop()
    program.engine.update(20)
    assert program.hero.lanes() == pytest.approx(Hero().lanes())


@pytest.mark.parametrize("seed", range(150))
def test_any_program_keeps_its_types_and_ends_with_a_kill_of_all(seed):
    program = Program(seed, ["x", "y"], ["pos", "pos.x"], ["tint"])
    others = ["reduce", "reply", "reply", "script"]
    program.run(SWITCHES + HOLDS + VISITORS + RIVALS + ENDINGS + others, 12)
    engine, hero = program.engine, program.hero
    program.replies.clear()
    engine.kill_all()
    left = hero.lanes()
    engine.update(1)
    assert (len(engine), hero.lanes()) == (0, left)
    assert (type(hero.x), type(hero.pos), type(hero.tint)) == (float, Vector2, Color)
    assert all(repr(frame) == before for frame, before in program.frames)


@pytest.mark.parametrize("seed", range(60))
def test_a_host_that_sleeps_whenever_it_may_misses_nothing(seed):
    awake, sleepy = (Program(seed, ["x"], ["pos", "pos.x"]) for _ in range(2))
    actions = ["switch", "layer", "stop", "to", "steps", "kill", "halt", "halt", *VISITORS]
    for _ in range(10):
        for program in (awake, sleepy):
            program.handles.append(getattr(program, program.rng.choice(actions))())
        runtime = runtime_of(sleepy.engine)
        for _ in range(6):
            awake.engine.update(0.125)
            (runtime.skip if runtime.idle_time() > 0.2 else runtime.update)(0.125)
            assert sleepy.hero.lanes() == pytest.approx(awake.hero.lanes())


def test_standing_motion_keeps_no_target_alive():
    engines, heroes = [], []
    for seed in range(40):
        program = Program(seed, ["x", "y"], ["pos"], ["tint"])
        program.run([*SWITCHES, *VISITORS, "follow", "to"], 4)
        program.animator.off("event", program.hear)
        program.engine.update(20)
        engines.append(program.engine)
        heroes.append(weakref.ref(program.hero))
    del program
    gc.collect()
    for engine in engines:
        engine.update(1)
    assert [hero() for hero in heroes] == [None] * 40
    assert [len(engine) for engine in engines] == [0] * 40
