"""Actors in snapshots, pickles and copies. The same inputs give the same values and events."""

import copy
import gc
import os
import pickle
import pickletools
import random
import subprocess
import sys
import weakref
from dataclasses import dataclass
from functools import partial

import pytest

import tweenery as tw
from tweenery._saving.members import MEMBERS
from tweenery.stats import (
    UNTIL_REMOVED,
    Actor,
    Add,
    Dash,
    Hook,
    Knockback,
    Launch,
    Pack,
    Remove,
    Set,
)

# Pickles find the classes by this name.
__name__ = "saved_actors"
sys.modules[__name__] = sys.modules[__spec__.name]

SEEDS = range(int(os.environ.get("TWEENERY_SEEDS", 8)))


def pickled(each):
    return pickle.loads(pickle.dumps(each))


COPIES = pytest.mark.parametrize("how", [copy.deepcopy, pickled])


@dataclass
class Cell:
    x: int
    y: int


class Fighter:
    def __init__(self, arena, number):
        self.arena, self.pos, self.cell = arena, (number * 20.0, 3.0), Cell(number, 0)
        group = "a" if number == 1 else None
        actor = self.actor = Actor(self, name=f"f{number}", engine=arena.engine, group=group)
        actor.bind("pos", low=-90, high=(90, None))
        actor.bind("cell")
        actor.stat("max_hp", 100)
        actor.stat("hp", 80, integer=True, low=0, high="max_hp")
        actor.stat("speed", 10)
        actor.stat("time", 0.3)
        actor.stat("on", integer=True, low=0, high=1)
        actor.tweener("regen", Add("hp", processor="heal"), "time", end=17, toggle="on")
        actor.tweener("haste", Set("speed", lasts=0.1), 0.25, ease="sine.in", adapter=abs)
        actor.tweener("lift", "pos.y", "time", end="speed", toggle="on", runs_on="zero")
        self.moves = [
            Dash(actor, "pos", "speed", 0.2, on_complete=partial(self.hear, "dashed")),
            Knockback(actor, "pos", 25, "time"),
            Hook(actor, "pos", 0.4),
            Dash(actor, "cell", 7, 0.3, name="hop"),
        ]
        actor.process(self.halve, id="heal")
        actor.when(self.is_hurt, Add("speed", 3, lasts=0.2))
        actor.when(self.is_hurt, partial(self.hear, "hurt"))

    def hear(self, *what):
        self.arena.heard.append((self.actor.name, *what))

    def halve(self, change):
        change.value /= 2

    def note(self, change):
        self.hear(change.stat.name, change.value, change.source.name)

    def is_hurt(self):
        return self.actor["hp"].value < 60

    def is_left_of(self, other):
        return self.actor["pos"].value[0] < other.actor["pos"].value[0]

    def reading(self):
        found = [self.pos, self.cell, [move.running for move in self.moves]]
        for name in self.actor:
            stat = self.actor[name]
            modifiers = [(each.value, each.remaining, each.source.name) for each in stat.modifiers]
            found.append((name, stat.value, stat.raw, modifiers))
        return found


class Arena:
    def __init__(self, engine):
        self.engine, self.heard, self.removable, self.handles = engine, [], [], []
        self.fighters = [Fighter(self, number) for number in range(3)]
        self.bite = Pack(
            Add("hp", -25), Add("speed", -1.1, lasts=0.3, attributes="poison"), Launch("knockback")
        )

    def own_state(self):
        return self.heard[:], self.removable[:], self.handles[:], self.fighters[:]

    def put_back(self, state):
        self.heard, self.removable, self.handles, self.fighters = map(list, state)

    def choices(self, rng):
        one, other = rng.sample(self.fighters, 2)
        actor, amount, seconds = one.actor, rng.uniform(-9, 9), rng.choice([0, 0.1, rng.random()])
        way, on = (amount, rng.uniform(-9, 9)), {"engine": self.engine}
        keep, run, group = self.removable.append, self.handles.append, self.engine.group("a")
        lasts = rng.choice([seconds, UNTIL_REMOVED])
        handle = rng.choice(self.handles) if self.handles else tw.wait(0, **on)
        return [
            lambda: keep(actor.apply(self.bite, source=other.actor)),
            lambda: keep(actor.apply(Add("pos", way, lasts=lasts))),
            lambda: keep(actor.apply(Set("pos.y", amount, lasts=lasts))),
            lambda: keep(actor.apply(Add("max_hp", 7 * amount, lasts=lasts))),
            lambda: keep(actor.apply(Add("on", 1, lasts=lasts))),
            lambda: keep(actor.process(one.note, stat=rng.choice(["hp", "pos"]))),
            lambda: keep(actor.when(partial(one.is_left_of, other), partial(one.hear, amount))),
            lambda: self.removable and rng.choice(self.removable).remove(),
            lambda: actor.apply(Remove("speed", having="poison"), Set("time", seconds)),
            lambda: actor.apply(Launch("regen", toggle=True), source=other.actor),
            lambda: actor.apply(Launch("haste", end=amount), Launch("lift")),
            lambda: run(one.moves[0].play(way, on_complete=partial(one.hear, amount))),
            lambda: run(one.moves[1].play(other.actor, duration=0.15)),
            lambda: run(one.moves[2].play(other.actor)),
            lambda: run(one.moves[3].play(way)),
            lambda: rng.choice(one.moves).stop(),
            lambda: one is self.fighters[0] or actor.link("speed", self.fighters[0].actor["speed"]),
            lambda: actor.unlink("speed"),
            lambda: f"s{seconds}"[:2] in actor or actor.stat(f"s{seconds}"[:2], 50, high="hp"),
            lambda: len(self.fighters) < 5 and self.fighters.append(Fighter(self, 9)),
            lambda: run(tw.to(actor, {"hp": 90, "pos.x": amount}, seconds, **on)),
            lambda: run(tw.by(one, {"pos": way}, seconds, **on)),
            lambda: run(tw.shake(rng.choice([one, actor]), {"pos": 4}, 0.4, **on)),
            lambda: setattr(one, "pos", way),
            lambda: self.engine.kill(actor, *rng.choice([(), ("pos",), ("pos.x",)])),
            lambda: getattr(handle, rng.choice(["pause", "resume", "kill", "complete"]))(),
            lambda: rng.choice([partial(self.engine.freeze, 0.1), group.pause, group.resume])(),
        ]

    def reading(self):
        return [each.reading() for each in self.fighters], self.heard[:]

    def act(self, seed, frame):
        """One frame. Inputs also come after its update, so a snapshot finds them unnoticed."""
        rng = random.Random(f"{seed} {frame}")
        self.engine.update(rng.choice([1 / 60, 1 / 60, 0.07]))
        handles = [each.done or (each.state.name, each.time) for each in self.handles]
        reading = repr([*[each.reading() for each in self.fighters], handles, self.heard])
        for _ in range(2):
            rng.choice(self.choices(rng))()
        return reading.split("), (")

    def play(self, seed, frames):
        return [self.act(seed, frame) for frame in frames]


def agree(frames, expected):
    for number, (readings, others) in enumerate(zip(frames, expected, strict=True)):
        differing = [each for each in zip(readings, others, strict=False) if each[0] != each[1]]
        assert (number, differing[:3], len(readings)) == (number, [], len(others))


@pytest.mark.parametrize("seed", {*SEEDS, 1092})
def test_a_rollback_of_any_length_replays_exactly(engine, seed):
    rng, arena, saves, readings = random.Random(seed), Arena(engine), [], []
    for frame in range(40):
        saves.append((arena.own_state(), engine.snapshot()))
        readings.append(arena.act(seed, frame))
    agree(readings, Arena(tw.Engine(defaults=engine.defaults)).play(seed, range(40)))
    for _ in range(4):
        start, heard = rng.randrange(30), arena.heard[:]
        engine.restore(saves[start][1])
        assert arena.heard == heard
        arena.put_back(saves[start][0])
        agree(arena.play(seed, range(start, start + 10)), readings[start : start + 10])
        arena.play(-seed - 1, range(rng.randrange(9)))


@COPIES
@pytest.mark.parametrize("seed", SEEDS)
def test_a_saved_game_replays_exactly_and_more_than_once(engine, seed, how):
    arena = Arena(engine if seed % 2 else tw.Engine(on_error="raise"))
    arena.play(seed, range(start := 5 + seed % 30))
    blob = pickle.dumps((arena, arena.engine.snapshot()))
    expected = arena.play(seed, range(start, start + 15))
    loaded, snapshot = how(pickle.loads(blob))
    state = loaded.own_state()
    for _ in range(2):
        loaded.engine.restore(snapshot)
        loaded.put_back(state)
        agree(loaded.play(seed, range(start, start + 15)), expected)


@COPIES
@pytest.mark.parametrize("seed", {*SEEDS, 526, 824})
def test_a_copy_with_its_engine_goes_on_as_the_original_does(seed, how):
    arena = Arena(tw.Engine(on_error="raise"))
    arena.play(seed, range(20))
    agree(how(arena).play(seed, range(20, 35)), arena.play(seed, range(20, 35)))


def test_the_arenas_of_each_format_version_go_on(check_kept_games):
    check_kept_games(Arena, 4)


def test_a_pickle_names_nothing_private(engine):
    arena = Arena(tw.Engine())
    arena.play(1, range(60))
    texts = {str(text) for _, text, _ in pickletools.genops(pickle.dumps(arena))}
    assert {text for text in texts if text.startswith("tweenery")} <= {"tweenery", "tweenery.saves"}
    assert not {text for text in texts if text.startswith("_")} - {"_"}


LOAD_AND_PLAY = """
import importlib, pickle, sys
sys.path.insert(0, sys.argv[1])
importlib.import_module("test_actors")
arena, snapshot = pickle.load(sys.stdin.buffer)
arena.engine.restore(snapshot)
pickle.dump(arena.play(5, range(30, 50)), sys.stdout.buffer)
"""


def test_a_saved_game_replays_in_a_fresh_process(engine):
    arena = Arena(tw.Engine(on_error="raise"))
    arena.play(5, range(30))
    blob = pickle.dumps((arena, arena.engine.snapshot()))
    command = [sys.executable, "-c", LOAD_AND_PLAY, os.path.dirname(__file__)]
    output = subprocess.run(command, input=blob, stdout=subprocess.PIPE, check=True).stdout
    agree(pickle.loads(output), arena.play(5, range(30, 50)))


def test_no_attribute_of_a_member_is_forgotten():
    arena, memo = Arena(tw.Engine()), {}
    arena.play(1, range(60))
    copy.deepcopy(arena, memo)
    originals = [each for each in memo[id(memo)] if type(each) in MEMBERS]
    derived = {"name", "_kind", "_zero", "_is_pair", "_unrounded", "_mementos"}
    apart = {"_watchers", "_movers", "_tweeners", "_stack", "_tally", "_mirror"}
    assert len(originals) > 200
    for member in originals:
        kind = MEMBERS[type(member)]
        assert {*getattr(member, "__dict__", ())} <= {*kind.fields, *kind.caches, *derived, *apart}


def runner(**clock):
    actor = Actor("runner", **clock)
    actor.stat("pos", (0, 0))
    actor.stat("speed", 10)
    return actor, Dash(actor, "pos", 100, 1, ease="linear")


def readings(actor):
    return actor["pos"].value[0], actor["speed"].value


@COPIES
def test_a_copy_on_the_default_engine_goes_on_and_can_be_stopped_at_once(how):
    actor, dash = runner()
    dash.play((1, 0))
    slow = actor.apply(Add("speed", -4, lasts=0.75))
    tw.update(0.5)
    (twin, _, _), (stopped, its_dash, its_slow) = [how((actor, dash, slow)) for _ in range(2)]
    its_dash.stop()
    its_slow.remove()
    assert twin["speed"].modifiers[0].remaining == 0.25
    tw.update(0.125)
    assert [readings(each) for each in (actor, twin, stopped)] == [(62.5, 6), (62.5, 6), (50, 10)]
    tw.update(1)
    assert [readings(each) for each in (actor, twin, stopped)] == [(100, 10), (100, 10), (50, 10)]


def test_a_saved_game_is_restored_on_any_engine():
    (actor, dash), idle, fresh = runner(group="level"), runner(), tw.Engine()
    dash.play((1, 0))
    tw.update(0.5)
    actor, (idle, idle_dash), snapshot = pickled((actor, idle, tw.default_engine().snapshot()))
    fresh.restore(snapshot)
    idle_dash.play((1, 0))
    tw.update(9)
    fresh.update(0.25)
    assert (actor.engine, readings(actor), readings(idle)) == (fresh, (75, 10), (25, 10))


def test_an_older_snapshot_is_pickled_with_its_running_actors_as_they_were(engine):
    actor, dash = runner()
    dash.play((1, 0))
    tw.update(0.25)
    snapshot = engine.snapshot()
    actor.apply(Add("speed", 5, lasts=9))
    tw.update(2)
    actor, snapshot = pickled((actor, snapshot))
    engine.restore(snapshot)
    tw.update(0.25)
    assert readings(actor) == (50, 10)


def test_snapshots_keep_no_idle_actor_alive_and_pickle_none(engine):
    actor, _ = runner()
    actor.process(lambda change: None)
    reference, snapshot = weakref.ref(actor), engine.snapshot()
    pickle.dumps(snapshot)
    del actor, _
    gc.collect()
    assert reference() is None
    engine.restore(snapshot)


def test_an_actor_made_since_is_left_at_rest_and_no_longer_hears_the_others(engine):
    older, heard = runner()[0], []
    snapshot = engine.snapshot()
    newer, dash = runner()
    newer.when(lambda: older["speed"].value > 10, lambda: heard.append("fast"))
    dash.play((1, 0))
    newer.apply(Add("speed", 5, lasts=9))
    newer.when(lambda: newer["speed"].value == 10, lambda: heard.append("slow"))
    tw.update(0.25)
    engine.restore(snapshot)
    older["speed"].raw = 20
    assert (readings(newer), newer["dash_on"].value, heard, len(engine)) == ((25, 10), 0, [], 0)
    dash.play((1, 0))
    tw.update(1)
    assert readings(newer) == (125, 10)


def test_a_group_takes_its_own_actors_and_those_that_its_tweens_move(engine):
    (inside, dash), (moved, _), (outside, other_dash) = runner(group="level"), runner(), runner()
    outside.link("speed", inside["speed"])
    tw.to(moved, {"pos.x": 100}, 1, group="level")
    for each in (dash, other_dash):
        each.play((1, 0))
    moved.apply(Add("speed", 1, lasts=0.4))
    tw.update(0.25)
    snapshot = engine.snapshot(group="level")
    inside.apply(Add("speed", 5))
    tw.update(0.25)
    engine.restore(snapshot)
    assert [readings(each) for each in (inside, moved, outside)] == [(25, 10), (25, 10), (50, 10)]
    tw.update(0.25)
    assert [readings(each) for each in (inside, moved, outside)] == [(50, 10), (50, 10), (75, 10)]


def test_a_save_whose_bound_path_is_gone_changes_nothing(engine):
    arena = Arena(engine)
    loaded, snapshot = pickled((arena, engine.snapshot()))
    del loaded.fighters[2].cell
    timer = tw.after(1)
    with pytest.raises(AttributeError, match="no property 'cell'"):
        engine.restore(snapshot)
    assert not timer.done


class Hero(Actor):
    __slots__ = ("title",)
    __hash__ = None


@COPIES
def test_a_subclass_keeps_its_own_attributes(how):
    hero = Hero()
    hero.title, hero.bag = "Sir", [hero.stat("hp", 3)]
    twin = how(hero)
    assert (type(twin), twin.title, twin.bag) == (Hero, "Sir", [twin["hp"]])


@COPIES
def test_a_copy_of_a_leader_leaves_its_followers_behind(how):
    leader, follower = runner()[0], runner()[0]
    follower.link("speed", leader["speed"])
    follower.process(lambda change: None)
    how(leader)["speed"].raw = 1
    assert follower["speed"].value == 10


@pytest.mark.parametrize(
    ("add", "named"),
    [
        (lambda actor: actor.process(lambda change: None), "Processor of runner"),
        (lambda actor: actor.when(lambda: actor["speed"].value, print), "Trigger of runner"),
        (lambda actor: actor.apply(Add("speed", lambda source: 1, lasts=1)), r"Add\('speed'"),
    ],
)
def test_a_lambda_is_copied_but_not_pickled(add, named):
    actor, _ = runner()
    add(actor)
    assert readings(copy.deepcopy(actor)) == readings(actor)
    with pytest.raises(pickle.PicklingError, match=f"{named}.*<lambda>"):
        pickle.dumps(actor)


def test_a_copy_calls_the_methods_of_the_copied_parts():
    actor, _ = runner()
    boots = actor.apply(Add("speed", 5, lasts=UNTIL_REMOVED))
    actor.when(partial(is_far, actor), boots.remove)
    twin = copy.deepcopy(actor)
    twin["pos"].raw = (9, 0)
    assert (readings(actor), readings(twin)) == ((0, 15), (9, 10))


def is_far(actor):
    return actor["pos"].value[0] > 5


def test_the_write_that_a_newer_actor_had_yet_to_notice_sets_nothing_off(engine, thing):
    snapshot, heard = engine.snapshot(), []
    thing.pos = (0, 0)
    newer = Actor(thing)
    newer.bind("pos")
    newer.when(partial(is_far, newer), partial(heard.append, "far"))
    thing.pos = (9, 0)
    engine.restore(snapshot)
    tw.update(0)
    assert not heard
