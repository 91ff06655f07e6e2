"""Random controls, also from inside callbacks, against a small model in exact arithmetic."""

import gc
import weakref
from fractions import Fraction

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from pytest import approx

import tweenery as tw
from tweenery import Reason, State

CONTROLS = ["play", "pause", "resume", "kill", "complete", "restart", "rewind", "reverse"]
quarters = st.integers(0, 8).map(lambda n: Fraction(n, 4))


class Model:
    """A tween from 0 to 100 on a target of its own."""

    def __init__(self, duration, delay, loops, yoyo, keep, autoplay):
        self.duration, self.delay, self.loops = duration, delay, loops
        self.yoyo, self.keep = yoyo, keep
        self.total = delay + duration * loops
        self.time = self.value = Fraction(0)
        self.open, self.new = autoplay, True
        self.paused = self.killed = self.backward = self.at_end = self.begun = False
        self.reason = None
        self.started = False
        self.endings = []
        self.reaction = None

    @property
    def state(self):
        if not self.open:
            ended = State.COMPLETE if self.reason else State.CREATED
            return State.KILLED if self.killed else ended
        if self.paused:
            return State.PAUSED
        waiting = self.delay and not (self.begun or self.backward or self.started)
        return State.DELAYED if waiting else State.PLAYING

    def show(self, time):
        self.time = min(max(time, 0), self.total)
        self.begun, self.at_end = self.time >= self.delay, self.time == self.total
        played = max(self.time - self.delay, 0) / self.duration
        leg = min(int(played), self.loops - 1)
        self.value = 100 * (leg + 1 - played if self.yoyo and leg % 2 else played - leg)

    def end(self, reason):
        self.open = self.paused = False
        self.reason = reason
        self.killed = reason is Reason.KILLED
        self.endings.append(reason)
        reaction, self.reaction = self.reaction, None
        if reaction:
            getattr(reaction[0], reaction[1])()
        self.killed = self.killed or not (self.open or self.keep)

    def advance(self, dt):
        self.started = (
            self.started or self.begun or (not self.backward and self.time + dt >= self.delay)
        )
        if self.backward and self.time - dt <= self.delay:
            self.show(0)
            self.begun = False
            self.end(Reason.REVERSED)
        else:
            self.show(self.time + (-dt if self.backward else dt))
            if self.at_end and not self.backward:
                self.end(Reason.COMPLETED)

    def reopen(self):
        self.started = self.started and (self.open or self.time > self.delay)
        self.new = self.new or not self.open or self.paused
        self.open, self.paused, self.reason = True, False, None

    def head(self, backward):
        nowhere_to_go = not self.begun if backward else self.at_end
        if not self.killed and not (self.reason and nowhere_to_go):
            self.backward = backward
            self.reopen()

    def play(self):
        self.head(False)

    def reverse(self):
        self.head(True)

    def pause(self):
        self.paused = self.open

    def resume(self):
        self.new = self.new or self.paused
        self.paused = False

    def kill(self):
        if self.open:
            self.end(Reason.KILLED)
        self.killed, self.reason = True, self.reason or Reason.KILLED

    def complete(self):
        if not self.reason:
            self.reopen()
            self.advance(self.total)

    def restart(self):
        if not self.killed:
            was_begun = self.begun
            self.reopen()
            self.show(0)
            self.started = False
            self.backward, self.new, self.begun = False, True, was_begun and self.begun

    def seek(self, time):
        if not self.killed:
            if self.reason:
                self.reopen()
                self.paused = True
            self.show(time)

    def rewind(self):
        self.seek(0)


class Target:
    def __init__(self):
        self.writes = 0
        self._x = 0.0

    @property
    def x(self):
        return self._x

    @x.setter
    def x(self, value):
        self.writes += 1
        self._x = value


class Pair:
    def __init__(self, engine, model):
        self.model, self.target = model, Target()
        self.endings, self.finals, self.reaction, self.writes_at_end = [], 0, None, None
        self.handle = tw.to(
            self.target,
            {"x": 100},
            float(model.duration),
            engine=engine,
            ease="linear",
            delay=float(model.delay),
            loops=model.loops,
            loop_type="yoyo" if model.yoyo else "restart",
            keep=model.keep,
            autoplay=model.open,
            on_end=self.ended,
            on_finally=self.finalised,
        )

    def ended(self, reason):
        self.endings.append(reason)
        reaction, self.reaction = self.reaction, None
        if reaction:
            reaction()

    def finalised(self):
        self.finals += 1
        self.writes_at_end = self.target.writes


class Controls(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.engine = tw.Engine(on_error="raise")
        self.pairs = []

    def pick(self, index):
        return self.pairs[index % len(self.pairs)]

    @precondition(lambda self: len(self.pairs) < 4)
    @rule(
        duration=quarters.filter(bool),
        delay=quarters,
        loops=st.integers(1, 3),
        flags=st.tuples(st.booleans(), st.booleans(), st.booleans()),
    )
    def make(self, duration, delay, loops, flags):
        self.pairs.append(Pair(self.engine, Model(duration, delay, loops, *flags)))

    @rule(dt=quarters)
    def update(self, dt):
        self.engine.update(float(dt))
        for pair in self.pairs:
            pair.model.new = False
        for pair in self.pairs:
            if pair.model.open and not pair.model.paused and not pair.model.new:
                pair.model.advance(dt)

    @precondition(lambda self: self.pairs)
    @rule(index=st.integers(0, 3), control=st.sampled_from(CONTROLS))
    def control(self, index, control):
        pair = self.pick(index)
        assert getattr(pair.handle, control)() is pair.handle
        getattr(pair.model, control)()

    @precondition(lambda self: self.pairs)
    @rule(index=st.integers(0, 3), time=quarters)
    def seek(self, index, time):
        self.pick(index).handle.seek(float(time))
        self.pick(index).model.seek(time)

    @precondition(lambda self: self.pairs)
    @rule(
        index=st.integers(0, 3),
        other=st.integers(0, 3),
        control=st.sampled_from(["pause", "resume", "kill", "complete", "restart"]),
    )
    def control_at_the_next_end(self, index, other, control):
        self.pick(index).reaction = getattr(self.pick(other).handle, control)
        self.pick(index).model.reaction = (self.pick(other).model, control)

    @invariant()
    def agrees_with_the_model(self):
        for pair in self.pairs:
            handle, model = pair.handle, pair.model
            assert (handle.state, handle.reason) == (model.state, model.reason)
            assert (pair.endings, pair.finals) == (model.endings, model.killed)
            assert pair.target.x == approx(float(model.value))
            assert model.killed or handle.time == approx(float(model.time))
            assert pair.writes_at_end in (None, pair.target.writes)
        assert len(self.engine) == sum(pair.model.open for pair in self.pairs)

    def teardown(self):
        for pair in self.pairs:
            pair.reaction = None
            pair.handle.resume()
        self.engine.update(100)
        assert len(self.engine) == 0
        references = [weakref.ref(each) for p in self.pairs for each in (p.target, p.handle)]
        pair = self.pairs = None
        gc.collect(1)
        if any(reference() for reference in references):
            gc.collect()
        assert not any(reference() for reference in references)


TestControls = Controls.TestCase
TestControls.settings = settings(max_examples=60, stateful_step_count=40)
