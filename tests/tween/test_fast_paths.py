"""The fast paths cannot be observed.

A random program is played twice. The second time, each tween spells out a default option, and
each handle's listeners change before every frame, so that no frame finds it calm.
"""

import random
from contextlib import suppress
from functools import partial

import pytest

import tweenery as tw

# Times are sums of powers of two, so that both runs agree to the last bit.
FRAMES = [0, 1 / 64, 1 / 32, 1 / 32, 1 / 16, 1 / 16, 3 / 32, 3 / 8]
NUMBERS = [0, 1, 7, -20, 0.0, 0.1, 7.0, -33.3]
TIMING = {
    "delay": [0, 0.125, 0.3125],
    "loops": [1, 2, 3, -1],
    "loop_type": ["restart", "yoyo", "yoyo", "incremental"],
    "loop_delay": [0, 0.125],
    "time_scale": [0, 0.5, 2, -1],
    "group": ["ui"],
    "unscaled": [True],
    "keep": [True],
}
EVENTS = ["start", "update", "loop", "pause", "complete", "end", "finally"]
CONTROLS = ["pause", "resume", "play", "reverse", "restart", "rewind", "complete", "kill"]


class Sprite:
    def __init__(self):
        self.x, self.y, self.jammed = 0, 0.5, False

    def __setattr__(self, name, value):
        if name == "x" and getattr(self, "jammed", False):
            raise OSError("jammed")
        vars(self)[name] = value


class Program:
    def __init__(self, seed, fast):
        self.fast = fast
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.log, self.handles = [], []
        self.engine = tw.Engine(on_error=lambda error: self.note("error", type(error)))
        self.targets = [Sprite() for _ in range(4)] + [{"x": 0, "y": 0.5} for _ in range(2)]
        self.fields = [each if type(each) is dict else vars(each) for each in self.targets]
        self.deeds_left = 0
        # Only in a quiet program does a tween have its target to itself for long.
        self.bustle = self.pick([0.05, 0.4])
        for _ in range(4):
            with suppress(ValueError):
                self.tween()

    def note(self, *what):
        self.log.append(repr(what))  # A repr tells 7 from 7.0.

    def options(self, odds):
        return {name: self.pick(TIMING[name]) for name in TIMING if self.random.random() < odds}

    def hear(self, *what):
        self.note(*what, self.fields)
        if self.deeds_left and self.random.random() < 0.1:
            self.deeds_left -= 1
            self.act()

    def tween(self):
        options = {"engine": self.engine, "ease": self.pick(["linear", "back.out", "steps(3)"])}
        options |= self.options(self.pick([0, 0.1, 0.4]))
        options |= {} if self.fast else {"fill": "forwards"}
        end, duration = self.pick(NUMBERS), self.pick([0, 0.25, 0.5, 1])
        call = self.pick([tw.to] * 6 + [tw.by, tw.from_, tw.value])
        if call is tw.value:
            on_value = partial(self.hear, len(self.handles))
            self.handles.append(call(self.pick(NUMBERS), end, duration, on_value, **options))
        else:
            values = dict.fromkeys(self.pick(["x", "x", "y", "xy"]), end)
            self.handles.append(call(self.pick(self.targets), values, duration, **options))
        return self.handles[-1]

    def container(self):
        function = partial(self.hear, "step")
        makers = [self.tween] * 5 + [self.container, lambda: 0.125, lambda: function]
        steps = [self.pick(makers)() for _ in range(self.pick([1, 2, 3]))]
        call = self.pick([tw.sequence, tw.parallel])
        # With an update listener it never sleeps, so that changing its listeners wakes nothing.
        options = {"engine": self.engine, "on_update": partial(self.note, "update")}
        self.handles.append(call(*steps, **options, **self.options(0.1)))
        return self.handles[-1]

    def steer(self):
        running = [handle for handle in self.handles if handle.state is not tw.State.KILLED]
        handle = self.pick(running) if running else self.tween()
        event, end = self.pick(EVENTS), self.pick(NUMBERS)
        deeds = [
            getattr(handle, self.pick(CONTROLS)),
            getattr(handle, self.pick(CONTROLS)),
            lambda: handle.seek(self.pick([0.0625, 0.25, 0.75])),
            lambda: handle.set(**self.options(0.2)),
            lambda: handle.on(event, partial(self.hear, self.handles.index(handle), event)),
        ]
        if hasattr(handle, "retarget"):
            deeds += [
                lambda: handle.set(duration=self.pick([0.125, 1])),
                lambda: handle.retarget(end if handle.target is None else {"x": end}),
                lambda: self.note(handle.velocity),
            ]
        self.pick(deeds)()

    def meddle(self):
        engine, fields = self.engine, self.pick(self.fields)
        deeds = [
            lambda: fields.update({self.pick("xy"): self.pick(NUMBERS)}),
            lambda: fields.update(jammed=self.pick([True, False])),
            lambda: engine.kill(self.pick(self.targets), self.pick(["x", None])),
            lambda: setattr(engine, "reduced_motion", self.pick([True, False, False])),
        ]
        self.pick(deeds)()

    def change_clocks(self):
        group = self.engine.group("ui")
        self.pick([self.engine, group]).time_scale = self.pick([0, 0.5, 1, 1, 2])
        self.pick([group.pause, group.resume, group.resume])()

    def act(self):
        try:
            self.pick([self.tween, self.container, self.steer, self.steer, self.meddle])()
        except (OSError, RuntimeError, ValueError) as error:
            self.note("refused", type(error))

    def frame(self):
        """Plays a frame, and gives all that could be seen of it."""
        self.log, self.deeds_left = [], 2
        while self.random.random() < self.bustle:
            self.act()
        if self.random.random() < 0.05:
            self.change_clocks()
        for handle in self.handles:
            if not self.fast and handle.state is tw.State.PLAYING:
                handle.on("resume", print).off("resume", print)
        self.engine.update(self.pick(FRAMES))
        self.note(self.fields, len(self.engine))
        for handle in self.handles:
            self.note(handle.state, handle.reason, handle.done or handle.time)
        return self.log


@pytest.mark.parametrize("seed", range(100))
def test_a_program_gives_the_same_with_and_without_the_fast_paths(seed):
    fast, slow = Program(seed, True), Program(seed, False)
    for frame in range(50):
        assert fast.frame() == slow.frame(), f"frame {frame}"
