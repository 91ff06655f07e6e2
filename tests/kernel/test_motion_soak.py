"""The soak again, over every kind of motion. Whatever is done to them, values stay in bounds."""

import runpy
from array import array
from pathlib import Path

import pytest

import tweenery as tw

ABUSE = runpy.run_path(str(Path(__file__).with_name("test_abuse.py")))
PATHS = ABUSE["PATHS"]
ROUTE = tw.routes.spline([(0, 0), (5, 1), (3, 8)])
EASES = ["linear", "back.out", "elastic.in_out", "steps(3)", "circ.out", "bounce.out"]
KINDS = ["spring", "inertia", "to", "by", "shake", "punch", "along", "keyframes", "value", "array"]


def check_tame(value):
    assert all(abs(lane) < 1e7 for lane in (value if isinstance(value, tuple) else [value]))


class Checked(ABUSE["Target"]):
    def __init__(self, inner=None):
        super().__init__(inner)
        self.angle, self.buffer = 0.0, array("d", [0] * 4)

    def __setattr__(self, name, value):
        if name in ("x", "count", "pos", "angle"):
            check_tame(value)
        super().__setattr__(name, value)


class MotionSoak(ABUSE["Soak"]):
    def target(self):
        return Checked(Checked())

    def vary(self, value):
        if isinstance(value, tuple):
            return tuple(map(self.vary, value))
        return value * self.random.choice([1, -1, 2, 0])

    def goals(self, paths):
        return {
            path: self.random.choice([self.vary(PATHS[path]), lambda p=path: self.vary(PATHS[p])])
            for path in paths
        }

    def make(self, depth=0):
        if self.random.random() < 0.3:
            return super().make(depth)
        kind = self.random.choice(KINDS)
        name, options = self.options(*(() if kind == "inertia" else ("loops", "loop_type")))
        handle = self.motion(kind, options)
        self.handles.append((name, handle))
        self.plays[name] = float("inf") if depth else 1
        return handle

    def motion(self, kind, options):
        rng, call = self.random, getattr(tw, kind)
        target, paths = rng.choice(self.targets), rng.sample(list(PATHS), rng.randint(1, 2))
        values = {path: PATHS[path] for path in paths}
        duration = rng.choice([0.2, 1] if options.get("loops") == -1 else [0, 0.2, 1])
        if kind == "inertia":
            return call(target, values, 8, bounds=(-5, 5), snap=rng.choice([None, 2]), **options)
        if kind in ("shake", "punch"):
            return call(
                target, values, duration, **options, **({"seed": 1} if kind == "shake" else {})
            )
        if kind != "spring":
            options["ease"] = rng.choice(EASES)
        if kind == "along":
            return call(target, "pos", ROUTE, duration, relative=True, face="angle", **options)
        if kind == "keyframes":
            keys = {path: [tw.CURRENT, value, tw.CURRENT] for path, value in values.items()}
            return call(target, keys, duration, **options)
        if kind == "value":
            return call(0, rng.random, duration, check_tame, **options)
        if kind == "array":
            return call(target.buffer, 5, [duration, 0.3, 1, 1], **options)
        return call(target, self.goals(paths), duration, **options)

    def control(self):
        rng = self.random
        if rng.random() < 0.5 or not self.handles:
            super().control()
            return
        name, handle = rng.choice(self.handles[-15:])
        for target in self.targets:
            check_tame(tuple(target.buffer))
        velocity = getattr(handle, "velocity", None)
        if not velocity or not isinstance(velocity, dict) or "angle" in velocity:
            return
        for each in velocity.values():
            check_tame(each)
        self.plays[name] += handle.done
        try:
            handle.retarget(self.goals(velocity), rng.choice([None, None, 0, 0.3, 1]))
        except (TypeError, ValueError) as error:
            if "no single goal" not in str(error) and "must take time" not in str(error):
                raise


@pytest.mark.parametrize("seed", range(10))
def test_a_soak_of_every_kind_of_motion(seed):
    MotionSoak(seed, tw.Engine(on_error=ABUSE["only_deliberate"])).run()
