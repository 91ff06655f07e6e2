"""Random programs whose whole state is one picklable `World`."""

import gzip
import os
import pickle
import random
import re
import sys
from functools import partial
from pathlib import Path

import pytest

import tweenery as tw
from tweenery import saves

# Pickles find the classes by this name, also in another process.
__name__ = "saved_world"
sys.modules[__name__] = sys.modules[__spec__.name] if __spec__ else sys.modules[__name__]

PATHS = ["x", "x", "y", "pos", "pos.x", "count", "tint"]
STATES = {
    "rest": {},
    "far": {"x": 40, "tint": "#00ff00"},
    "bob": tw.Clip({"y": {0: 0, 0.2: 9, 0.5: 0}}, loops=-1, events={0.2: "peak"}),
    "dash": tw.Clip({"x": {0: 5, 0.4: 20}, "pos": {0: (1, 1), 0.3: (7, 2)}}, ease="sine.in"),
    "walk": tw.Clip.frames("image", "abc", fps=9, loops=-1, loop_type="yoyo", events={1: "step"}),
}


class Body:
    def __init__(self):
        self.x, self.y, self.pos, self.count = 0.0, 1.0, (0.0, 2.0), 0
        self.tint, self.image, self.text = "#102030", None, ""


class World:
    def __init__(self, engine):
        self.engine = engine
        self.bodies = [Body(), Body(), Body()]
        self.handles, self.heard = [], []
        self.cooldown = tw.cooldown(0.4, engine=engine, on_complete=partial(self.hear, "ready"))
        self.animator = tw.Animator(
            self.bodies[2], STATES, fade=0.3, engine=engine, on_event=self.hear
        )

    def hear(self, *what):
        self.heard.append(what)

    def goal(self):
        return self.bodies[0].y * 3

    def reading(self):
        handles = [
            each.state is tw.State.KILLED or (each.state.name, each.reason, each.time)
            for each in self.handles
        ]
        bodies = [dict(vars(body)) for body in self.bodies]
        readings = [*bodies, self.cooldown.remaining, self.animator.current, *handles, *self.heard]
        return [repr(each) for each in readings]

    def value_for(self, rng, path):
        if path == "tint":
            return rng.choice(["#ff0000", "#0000ff80", "#ffffff"])
        return (rng.uniform(-9, 9), rng.uniform(-9, 9)) if path == "pos" else rng.uniform(-9, 9)

    def motion(self, rng, depth, **places):
        body, path = rng.choice(self.bodies), rng.choice(PATHS)
        values, seconds = {path: self.value_for(rng, path)}, rng.uniform(0.05, 0.9)
        options = {"on_end": partial(self.hear, rng.random()), **places}
        if rng.random() < 0.3:
            options["delay"] = rng.uniform(0, 0.4)
        looping = dict(options)
        if rng.random() < 0.35:
            looping |= {"loops": rng.choice([2, 3]), "loop_type": rng.choice(["restart", "yoyo"])}
        if depth and rng.random() < 0.6:
            steps = [
                self.motion(rng, depth - 1, engine=self.engine) for _ in range(rng.randint(1, 3))
            ]
            steps.insert(rng.randrange(len(steps)), rng.choice([0.1, partial(self.hear, "call")]))
            return rng.choice([tw.sequence, tw.parallel])(*steps, **looping)
        if path == "count":
            looping["mix"] = options["mix"] = tw.mix.integer
        keys = [self.value_for(rng, path) for _ in range(2)]
        plain = {name: looping[name] for name in looping if name != "mix"}
        calls = [
            lambda: tw.to(
                body, values, seconds, ease=rng.choice(["back.out", "linear"]), **looping
            ),
            lambda: tw.to(body, {"x": 3, "y": rng.random()}, seconds, **plain),
            lambda: tw.to(body, values, seconds, fill=rng.choice(["none", "both"]), **looping),
            lambda: tw.from_(body, values, seconds, **looping),
            lambda: tw.keyframes(body, {path: [*keys, tw.CURRENT]}, seconds, **looping),
            lambda: tw.spring(body, values, seconds, **looping),
            lambda: tw.Clip({path: {0: keys[0], 0.3: keys[1]}}, events={0.1: "e"}).play(
                body, self.hear, **plain
            ),
            lambda: tw.along(body, "pos", [(0, 0), (5, 1), (2, 8)], seconds, face="y", **plain),
            lambda: tw.to(body, {"text": "hello"}, speed=9, mix=tw.mix.text, **plain),
            lambda: tw.to(body, {"x": self.goal}, seconds, bounds=(-5, 5), **plain),
            lambda: tw.value(0, 1, seconds, partial(setattr, body, f"at {seconds}"), **plain),
            lambda: tw.every(seconds / 3, partial(self.hear, "tick"), 4, **places),
        ]
        if path != "tint":
            calls += [
                lambda: tw.by(body, values, seconds, **looping),
                lambda: tw.by(body, values, seconds, **looping),
                lambda: tw.shake(body, values, seconds, **looping),
                lambda: tw.punch(body, values, seconds, **looping),
                lambda: tw.inertia(body, values, 9, bounds=(-20, 20), **options),
            ]
        return rng.choice(calls)()

    def act(self, seed, frame):
        """The inputs of one frame, and its update."""
        rng, engine = random.Random(f"{seed} {frame}"), self.engine
        handle, roll = rng.choice(self.handles) if self.handles else None, rng.random()
        is_standing = isinstance(handle, tw.Follower)
        if roll < 0.4:
            places = {"engine": engine, "group": rng.choice([None, None, "a"])}
            places |= rng.choice([{}, {}, {"keep": True}, {"owner": self.bodies[1]}])
            self.handles.append(self.motion(rng, rng.choice([0, 0, 2]), **places))
        elif roll < 0.43:
            path = rng.choice(["x", "pos.x"])
            self.handles.append(
                tw.follow(self.bodies[1], path, self.goal, max_speed=30, engine=engine)
            )
        elif roll < 0.5:
            self.animator.play(
                rng.choice(list(STATES)),
                layer=rng.choice([0, 0, 1]),
                then=rng.choice([None, "bob"]),
            )
        elif roll < 0.52:
            self.animator.blend({"bob": rng.random(), "walk": rng.random()})
        elif roll < 0.56:
            self.cooldown.use()
        elif roll < 0.6:
            group = engine.group("a")
            rng.choice([partial(engine.freeze, 0.1), group.pause, group.resume, group.kill])()
        elif roll < 0.62:
            rng.choice(self.bodies).x += 1
        elif roll < 0.75 and handle is not None:
            controls = ["pause", "resume", "kill", "complete"]
            getattr(handle, rng.choice(controls + ["reverse", "restart"] * (not is_standing)))()
        elif roll < 0.8 and type(handle) in (tw.Tween, tw.Spring) and "x" in handle.velocity:
            if handle.bounds is None:
                handle.retarget({"x": rng.uniform(-9, 9)})
        engine.update(rng.choice([1 / 60, 1 / 60, 0.07]))
        return self.reading()

    def play(self, seed, frames):
        return [self.act(seed, frame) for frame in frames]


@pytest.fixture
def new_world():
    return World


def future_of(game):
    """Its readings, cut so that every second piece is a number."""
    readings = []
    for _ in range(4):
        for _ in range(9):
            game.engine.update(1 / 60)
        readings.append(game.reading())
    return re.split(r"(-?\d+\.\d+(?:e-?\d+)?)", repr(readings))


@pytest.fixture(params=range(1, saves.VERSION + 1))
def check_kept_games(request):
    """Those of each format version load, and go on as they did when they were saved.

    TWEENERY_KEEP_SAVES=1 writes the files of a new version. Never write an older one again.
    """

    def check(new_game, count):
        file = Path(__file__).parent / f"versions/{new_game.__name__.lower()}s_{request.param}.gz"
        if "TWEENERY_KEEP_SAVES" in os.environ and not file.exists():
            games = []
            for seed in range(count):
                game = new_game(tw.Engine(on_error="raise"))
                game.play(seed, range(20 + 4 * seed))
                games.append((pickle.dumps((game, game.engine.snapshot())), future_of(game)))
            file.write_bytes(gzip.compress(pickle.dumps(games), mtime=0))
        for saved, expected in pickle.loads(gzip.decompress(file.read_bytes())):
            game, snapshot = pickle.loads(saved)
            game.engine.restore(snapshot)
            found = future_of(game)
            assert found[::2] == expected[::2]
            numbers = list(map(float, expected[1::2]))
            assert list(map(float, found[1::2])) == pytest.approx(numbers, abs=1e-6)

    return check
