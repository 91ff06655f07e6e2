"""What holds for every program, tried on seeded random ones.

A program is plain data, so that it can be played twice and a failure can print it. Its times are
arbitrary floats, so that no two things happen at the same instant by chance.
"""

import gc
import random
import weakref
from array import array
from collections import defaultdict
from itertools import pairwise

import pytest
from pytest import approx

import tweenery as tw
from tweenery import CURRENT

seeded = pytest.mark.parametrize("seed", range(50))


def seeded_with(*rare):
    """Also with these, whose programs reach corners that few others do."""
    return pytest.mark.parametrize("seed", [*range(50), *rare])


BEAT = 0.25
ABSOLUTE = ("to", "to", "spring", "keyframes", "along", "array")
# The yoyo of a route goes back to where the route begins, and not home.
UNPINNED = ("to", "spring", "keyframes", "array")
EVERY_KIND = (*ABSOLUTE, "to", "by", "by", "from_", "inertia", "shake", "punch", "every")
CONTAINERS = ("sequence", "parallel", "timeline")
CONTROLS = ("pause", "resume", "reverse", "restart", "seek", "complete", "kill")
GROUP_CONTROLS = ("group.pause", "group.resume", "group.freeze", "group.time_scale", "group.kill")
CHANGES = ("retarget", "duration", "time_scale", "kill path", "restore", "freeze")
EASES = ("linear", "quad.in", "sine.in_out", "back.out")
YOYO = {"loop_type": "yoyo"}
# Options with which motion rests on its own end, and all options.
STAYING = ({}, {}, {}, {"loops": 2}, {"loops": 3, **YOYO})
ANY = (*STAYING, {}, YOYO, {**YOYO, "loop_delay": 0.0731}, {"fill": "none"}, {"time_scale": 1.7})


class Actor:
    def __init__(self):
        self.x, self.y, self.pos, self.items = 1.0, 2.0, (3.0, 4.0), array("d", [1, 1])
        self.destroyed = False

    def values(self):
        return [self.x, self.y, *self.pos, *self.items]


tw.registry.register_target(Actor, destroyed=lambda actor: actor.destroyed)


class Author(random.Random):
    """Writes programs. A program is a list of beats, each a list of trees and controls."""

    paths = ("x", "x", "x", "pos", "pos.y")

    def options(self, choices):
        delay = {"delay": self.uniform(0.01, 0.4)} if self.random() < 0.3 else {}
        return {**self.choice(choices), **delay}

    def leaf(self, kinds, choices=ANY):
        kind, path, options = self.choice(kinds), self.choice(self.paths), self.options(choices)
        if kind in ("inertia", "every", "assign"):
            options = self.options([{}])
        if kind in ("shake", "punch"):
            options.pop("fill", None)
        if kind in ("to", "by", "from_", "array"):
            options["ease"] = self.choice(EASES)
        return kind, (path, self.uniform(-99, 99), self.uniform(0.05, 0.7)), options

    def container(self, steps, choices=ANY):
        options = self.options(choices)
        options.pop("fill", None)
        return self.choice(CONTAINERS), [(each, self.uniform(0, 0.6)) for each in steps], options

    def tree(self, kinds=EVERY_KIND, choices=ANY, depth=2, leafy=0.6):
        if not depth or self.random() < leafy:
            return self.leaf(kinds, choices)
        steps = [self.tree(kinds, choices, depth - 1) for _ in range(self.randint(1, 3))]
        return self.container(steps, choices)

    def flash(self):
        """Something that returns home, wrapped or not."""
        tree = self.choice(
            [
                self.leaf(UNPINNED, [YOYO, {"loops": 4, **YOYO}]),
                self.leaf(ABSOLUTE, [{"fill": "none"}]),
                self.leaf(["there and back", "shake", "punch"], [{}, {"loops": 2}]),
                self.container([self.leaf(UNPINNED, [{}]) for _ in range(2)], [YOYO]),
                self.container([self.leaf(["by", "by", "to"], [{}]) for _ in range(3)], [YOYO]),
                self.leaf(["by"], [YOYO, {"fill": "none"}]),
            ]
        )
        while self.random() < 0.35:
            tree = self.container([tree], STAYING)
        return tree

    def program(self, tree, controls=(), beats=6):
        program = [[tree()], *([] for _ in range(beats - 1))]
        for _ in range(self.randint(1, 4)):
            self.choice(program).append(tree())
        for _ in range(self.randint(0, 3) if controls else 0):
            control = self.choice(controls), self.randrange(60), self.uniform(0, 1)
            self.choice(program[1:]).append(control)
        return program


class Stage:
    """Plays programs on an engine and an actor of its own."""

    def __init__(self, arrays=False, **root_options):
        self.engine = tw.Engine(on_error="raise", defaults={"ease": "linear"})
        self.actor, self.arrays, self.root_options = Actor(), arrays, root_options
        self.groups = [None]
        self.roots, self.made, self.events = [], 0, defaultdict(list)

    def motion(self, kind, path, number, seconds, **options):
        actor = self.actor
        end = (number, number / 2) if path == "pos" else number
        peak = (7, 8) if path == "pos" else 7
        if kind == "array" or self.arrays:
            return tw.array(actor.items, number, seconds, **options)
        match kind:
            case "every":
                return tw.every(seconds / 2, times=2, **options)
            case "spring":
                return tw.spring(actor, {path: end}, seconds / 2, **options)
            case "inertia":
                return tw.inertia(actor, {path: end}, friction=10 / seconds, **options)
            case "shake":
                return tw.shake(actor, {path: abs(number)}, seconds, seed=1, **options)
            case "keyframes":
                return tw.keyframes(actor, {path: [CURRENT, peak, end]}, seconds, **options)
            case "there and back":
                return tw.keyframes(actor, {path: [CURRENT, end, CURRENT]}, seconds, **options)
            case "assign":
                return tw.assign(actor, {path: end}, **options)
            case "frames":
                return tw.frames(actor, path, [end, peak], 2 / seconds, **options)
            case "clip":
                return tw.Clip({path: {0: peak, seconds: end}}).play(actor, **options)
            case "along":
                where = ("x", "y") if path == "x" else "pos"
                return tw.along(
                    actor, where, [(0, 0), (number, 5), (9, number)], seconds, **options
                )
        return getattr(tw, kind)(actor, {path: end}, seconds, **options)

    def build(self, tree, **more):
        kind, parts, options = tree
        options = {**options, **more, "engine": self.engine}
        if kind not in CONTAINERS:
            handle = self.motion(kind, *parts, **options)
        elif kind == "timeline":
            handle = tw.timeline(**options)
            for step, at in parts:
                handle.add(self.build(step), at)
        else:
            steps = []
            for step, wait in parts:
                steps += [wait, self.build(step)] if wait < 0.2 else [self.build(step)]
            handle = getattr(tw, kind)(*steps, **options)
        # Handles take turns within a frame, so only the order of each one's own events is fixed.
        self.made += 1
        log = self.events[self.made]
        repeats = {"every": ["fire"], "inertia": [], "assign": []}.get(kind, ["loop"])
        for event in ("start", *repeats, "complete", "end"):
            handle.on(event, lambda *given, event=event: log.append((event, *given)))
        return handle

    def act(self, action):
        if action[0] in CHANGES:
            return self.change(*action)
        if action[0] not in CONTROLS + GROUP_CONTROLS:
            options = {
                "group": self.groups[len(self.roots) % len(self.groups)],
                **self.root_options,
            }
            return self.roots.append(self.build(action, **options))
        control, which, time = action
        if control in GROUP_CONTROLS:
            group, name = self.engine.group("ab"[which % 2]), control.removeprefix("group.")
            if name == "time_scale":
                return setattr(group, name, 2 * time)
            return group.freeze(time) if name == "freeze" else getattr(group, name)()
        handle = self.roots[which % len(self.roots)]
        return handle.seek(time) if control == "seek" else getattr(handle, control)()

    def change(self, change, which, amount):
        handle = self.roots[which % len(self.roots)]
        has_goal = type(handle) in (tw.Tween, tw.Spring) and "x" in handle.velocity
        match change:
            case "retarget" if has_goal:
                handle.retarget({"x": 90 * amount})
            case "duration" if type(handle) is tw.Tween:
                handle.set(duration=amount)
            case "time_scale":
                handle.set(time_scale=2 * amount)
            case "kill path":
                self.engine.kill(self.actor, ("x", "pos", "pos.y")[which % 3])
            case "restore":
                handle.kill(restore=True)
            case "freeze":
                self.engine.freeze(amount)

    def play(self, program, frames=(BEAT,)):
        """The values after each beat."""
        seen = []
        for beat in program:
            for action in beat:
                self.act(action)
            for dt in frames:
                self.engine.update(dt)
            seen += self.actor.values()
        return seen

    def rest(self):
        for dt in [BEAT] * 8 + [100] * 3:
            self.engine.update(dt)
        assert len(self.engine) == 0
        return self.actor.values()


def close(values):
    return approx(values, abs=1e-6)


def cuts(author):
    """Ways to cut a beat into frames."""
    marks = sorted([0, BEAT, *(author.uniform(0, BEAT) for _ in range(4))])
    return [BEAT / 15] * 15, [b - a for a, b in pairwise(marks)]


@seeded_with(530, 579, 689, 852, 1129, 1584, 2440, 2891)
@pytest.mark.parametrize("controls", [(), CONTROLS], ids=["rivals", "controls"])
def test_values_and_events_are_the_same_however_time_is_cut(controls, seed):
    author = Author(seed)
    program = author.program(author.tree, controls) + [[]] * 6
    whole = Stage(keep=True)
    expected = whole.play(program)
    for frames in cuts(author):
        stage = Stage(keep=True)
        assert stage.play(program, frames) == close(expected), program
        assert stage.events == whole.events, program


@seeded_with(413, 1605, 1609, 2702, 3811, 7918)
def test_values_and_events_in_groups_are_the_same_however_time_is_cut(seed):
    author = Author(seed)
    program = author.program(author.tree, CONTROLS + GROUP_CONTROLS * 3) + [[]] * 6

    def play(frames):
        stage = Stage(keep=True)
        stage.groups = ["a", "b", None]
        return stage.play(program, frames), stage.events

    values, events = play([BEAT])
    for frames in cuts(author):
        assert play(frames) == (close(values), events), program


@seeded
def test_clips_and_changes_give_the_same_however_time_is_cut(seed):
    author = Author(seed)
    kinds = (*EVERY_KIND, "assign", "frames", "clip")
    program = author.program(lambda: author.tree(kinds, leafy=0.8), CONTROLS + CHANGES * 3)
    whole = Stage(keep=True)
    expected = whole.play(program + [[]] * 6)
    for frames in cuts(author):
        stage = Stage(keep=True)
        assert stage.play(program + [[]] * 6, frames) == close(expected), program
        assert stage.events == whole.events, program


@seeded
def test_a_script_gives_the_same_values_and_events_however_time_is_cut(seed):
    author = Author(seed)
    # A repeating timer would wake the script at its first fire.
    trees = [author.tree(EVERY_KIND[:-1], depth=1) for _ in range(4)]

    def play(frames):
        stage = Stage()
        tw.spawn((stage.build(tree) for tree in trees), engine=stage.engine)
        # A script resumes a frame late, so frames of no length let it catch up before each reading.
        return stage.play([[]] * 12, [*frames, 0, 0]), stage.events

    values, events = play([BEAT])
    for frames in cuts(author):
        assert play(frames) == (close(values), events), trees


@seeded_with(142, 376, 478, 1029, 1128, 1492, 3872, 8453, 9702)
def test_what_returns_home_rests_where_the_property_would_have_been_without_it(seed):
    author = Author(seed)
    program = author.program(lambda: author.tree((*ABSOLUTE, "by"), STAYING, depth=1))
    if seed % 5 == 0:
        program = [[] for _ in program]
    flashed = [list(beat) for beat in program]
    for flash in (author.flash(), author.flash()):
        for _ in range(author.randint(1, 3)):
            author.choice(flashed).append(flash)
    with_it, without = Stage(), Stage()
    with_it.play(flashed)
    without.play(program)
    assert with_it.rest() == close(without.rest()), flashed


@seeded_with(
    *(107, 110, 243, 404, 489, 603, 1381, 1480, 1839, 2499, 2910, 3792, 4234, 5145, 8567),
    *(9488, 11167, 12907, 13822, 14783, 16288, 21691, 21923),
)
@pytest.mark.parametrize("shape", ["tree", "rivals"])
def test_reduced_motion_rests_on_the_same_values_as_full_motion(shape, seed):
    """A fling rests by where it found its rival, and so does a `from_` that is no step."""
    author = Author(seed)
    if shape == "tree":
        program = [[author.tree([kind for kind in EVERY_KIND if kind != "inertia"], leafy=0)]]
    else:
        program = author.program(
            lambda: author.choice([author.leaf(ABSOLUTE, STAYING), author.flash()])
        )
    full, reduced = Stage(), Stage()
    reduced.engine.reduced_motion = True
    full.play(program)
    reduced.play(program)
    assert reduced.rest() == close(full.rest()), program


@seeded_with(1258, 3845)
@pytest.mark.parametrize("controls", [(), CONTROLS], ids=["rivals", "controls"])
def test_an_array_and_a_property_agree(controls, seed):
    author = Author(seed)
    author.paths = ("x",)
    program = author.program(lambda: author.tree(["to"]), controls) + [[]] * 6
    attribute, buffer = Stage(keep=True), Stage(arrays=True, keep=True)
    frames = [BEAT / 3] * 3
    assert buffer.play(program, frames)[5::6] == close(attribute.play(program, frames)[::6]), (
        program
    )
    assert buffer.events == attribute.events, program


@seeded
@pytest.mark.parametrize("tie", ["group", "owner"])
def test_nothing_that_a_scene_made_runs_or_is_held_once_it_is_over(tie, seed):
    author = Author(seed)
    choices = (*ANY, {"loops": -1}, {"loops": -1, **YOYO})
    # An owner is asked before a write, which a paused handle never comes to. A seek can pause.
    controls = CONTROLS if tie == "group" else ("reverse", "restart", "complete", "kill")
    program = author.program(lambda: author.tree(choices=choices), controls, author.randint(2, 6))
    owner = Actor()
    tied = {"group": "level"} if tie == "group" else {"owner": owner}
    # What callbacks make inherits a group, and has to be given an owner.
    passed_on = {} if tie == "group" else tied

    def set_scene():
        stage = Stage(keep=seed % 2 == 0, **tied)

        def script():
            while True:
                yield stage.build(author.leaf(EVERY_KIND), **passed_on)

        def spawn():
            stage.build(author.tree(choices=choices), **passed_on)

        tw.spawn(script(), engine=stage.engine, **tied)
        tw.every(0.4, spawn, engine=stage.engine, **tied)
        stage.play(program)
        return stage.engine, stage.actor, weakref.ref(stage)

    engine, actor, stage = set_scene()
    if tie == "group":
        engine.group("level").kill()
    else:
        owner.destroyed = True
        engine.update(BEAT)
    left = actor.values()
    for dt in (BEAT, BEAT, 5, 5):
        engine.update(dt)
    assert (len(engine), actor.values()) == (0, left), program
    held = [stage, weakref.ref(actor), weakref.ref(actor.items)]
    del actor
    if any(each() is not None for each in held):
        engine.update(0)  # It learns that the actor was collected.
        gc.collect()
    assert [each() for each in held] == [None] * 3, program


@seeded_with(*range(50, 100), 1816, 4835, 7428)
def test_backward_play_seeking_and_forward_play_agree_in_every_tree(seed):
    author = Author(seed)
    tree = author.tree(depth=3, leafy=0)
    # Backward play skips the outermost delay.
    plain = {"delay": 0, "time_scale": 1, "keep": True}
    played, sought = Stage(), Stage()
    line, twin = played.build(tree, **plain), sought.build(tree, **plain)
    dt = line.total_duration / 13

    def readings():
        for _ in range(12):
            played.engine.update(dt)
            yield played.actor.values()

    forward = list(readings())
    for frame in author.sample(range(12), 12):
        twin.seek((frame + 1) * dt)
        assert sought.actor.values() == close(forward[frame]), (frame, tree)
    played.engine.update(2 * dt)
    line.reverse()
    for values, expected in zip(readings(), reversed(forward), strict=True):
        assert values == close(expected), tree
