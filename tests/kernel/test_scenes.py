"""What ends with a group or an owner, what survives, and what threads and runaways may do."""

import asyncio
import gc
import re
import subprocess
import sys
from array import array
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import tweenery as tw
from tweenery import Reason, State


def run(seconds):
    for _ in range(round(seconds * 10)):
        tw.update(0.1)


def each_of(name, table):
    return pytest.mark.parametrize(name, table.values(), ids=table)


async def script(it):
    await tw.wait(0.2)
    it.x = 1


# Each changes x or the items of a target within a second.
KINDS = {
    "to": lambda it, **o: tw.to(it, {"x": 9}, 1, **o),
    "delayed": lambda it, **o: tw.to(it, {"x": 9}, 0.5, delay=0.5, **o),
    "by": lambda it, **o: tw.by(it, {"x": 9}, 1, **o),
    "spring": lambda it, **o: tw.spring(it, {"x": 9}, **o),
    "shake": lambda it, **o: tw.shake(it, {"x": 9}, 1, **o),
    "punch": lambda it, **o: tw.punch(it, {"x": 9}, 1, **o),
    "keyframes": lambda it, **o: tw.keyframes(it, {"x": [0, 3, 9]}, 1, **o),
    "along": lambda it, **o: tw.along(it, ("x", "y"), [(0, 0), (9, 9)], 1, **o),
    "sequence": lambda it, engine=None, **o: tw.sequence(
        tw.to(it, {"x": 9}, 1, engine=engine), engine=engine, **o
    ),
}
OTHER_KINDS = {
    "inertia": lambda it, **o: tw.inertia(it, {"x": 9}, friction=14, **o),
    "array": lambda it, **o: tw.array(it.items, 9, 1, **o),
    "after": lambda it, **o: tw.after(0.5, lambda: setattr(it, "x", 1), **o),
    "every": lambda it, **o: tw.every(0.5, lambda: setattr(it, "x", 1), times=2, **o),
    "coroutine": lambda it, **o: tw.spawn(script(it), **o),
}
ALL_KINDS = {**KINDS, **OTHER_KINDS}


@pytest.fixture
def it(make):
    return make(items=array("d", [0]))


# Groups.

CALLERS = {
    "after": lambda fn, **o: tw.after(0.2, fn, **o),
    "every": lambda fn, **o: tw.every(0.2, fn, **o),
    "on_start": lambda fn, **o: tw.value(0, 1, 0.2, on_start=fn, **o),
    "on_update": lambda fn, **o: tw.value(0, 1, 0.2, on_update=fn, **o),
    "on_value": lambda fn, **o: tw.value(0, 1, 0.2, lambda _: fn(), **o),
    "on_loop": lambda fn, **o: tw.value(0, 1, 0.2, loops=2, on_loop=lambda _: fn(), **o),
    "on_complete": lambda fn, **o: tw.value(0, 1, 0.2, on_complete=fn, **o),
    "on_finally": lambda fn, **o: tw.value(0, 1, 0.2, on_finally=fn, **o),
    "array": lambda fn, **o: tw.array(array("d", [0]), 1, 0.2, on_complete=fn, **o),
    "function step": lambda fn, **o: tw.sequence(0.2, tw.sequence(fn), **o),
    "listener of a step": lambda fn, **o: tw.sequence(tw.wait(0.2, on_complete=fn), **o),
    "complete()": lambda fn, **o: tw.after(9, fn, **o).complete(),
}


@each_of("caller", CALLERS)
def test_what_a_callback_makes_ends_with_its_handles_group(engine, caller):
    made = []
    caller(lambda: made.append(tw.after(9)), group="level")
    run(1)
    outsider = tw.after(9)
    engine.group("level").kill()
    assert {each.reason for each in made} == {Reason.KILLED}
    assert (outsider.done, len(engine)) == (False, 1)


@each_of("kind", ALL_KINDS)
def test_every_kind_joins_the_group_through_a_chain_of_callbacks(engine, it, kind):
    made = []
    tw.after(0.05, lambda: tw.after(0.05, lambda: made.append(kind(it))), group="level")
    run(0.2)
    engine.group("level").pause()
    run(2)
    assert not made[0].done
    engine.group("level").kill()
    assert (made[0].reason, len(engine)) == (Reason.KILLED, 0)


@pytest.mark.parametrize("how", ["option", "block"])
def test_a_callback_can_name_another_group(engine, how):
    def make():
        if how == "option":
            return tw.after(9, group="menu")
        with engine.group("menu"):
            return tw.after(9)

    tw.after(0.1, make, group="level")
    run(1)
    engine.group("level").kill()
    assert len(engine.group("menu")) == 1


@pytest.mark.parametrize("complete", [False, True])
def test_what_a_callback_makes_while_its_group_is_being_killed_goes_on_outside(
    engine, thing, complete
):
    level = engine.group("level")
    tw.wait(9, group=level, on_end=lambda _: tw.to(thing, {"x": 9}, 1))
    level.kill(complete=complete)
    assert len(level) == 0
    run(1.5)
    assert thing.x == 9


def test_a_callback_that_raises_leaves_no_group_behind(engine, errors):
    tw.after(0.1, lambda: 1 / 0, group="level")
    tw.after(0.1, lambda: tw.after(9))
    run(0.5)
    tw.after(9)
    assert (len(errors), len(engine.group("level")), len(engine)) == (1, 0, 2)


@pytest.mark.parametrize("ending", ["killed", "run out"])
def test_an_empty_group_that_nobody_holds_is_freed(engine, ending):
    def groups():
        gc.collect()
        return sum(type(each) is tw.Group for each in gc.get_objects())

    before = groups()
    for number in range(50):
        tw.after(0.5, group=f"enemy {number}")
        if ending == "killed":
            engine.group(f"enemy {number}").kill()
    run(1)
    assert groups() <= before


def test_an_empty_group_stays_if_it_is_held_paused_or_scaled(engine):
    held = engine.group("held")
    engine.group("paused").pause()
    engine.group("slow").time_scale = 0.5
    run(0.1)
    gc.collect()
    timers = [tw.after(9, group=name) for name in ("held", "paused", "slow")]
    run(1)
    assert ([each.elapsed for each in timers], len(held)) == (approx([1, 0, 0.5]), 1)


# Owners.


@pytest.fixture
def sprite():
    pygame = pytest.importorskip("pygame", exc_type=ImportError)
    sprite = pygame.sprite.Sprite(pygame.sprite.Group())
    sprite.x = sprite.y = 0.0
    return sprite


@each_of("kind", ALL_KINDS)
def test_an_owner_that_is_destroyed_before_the_first_update_ends_the_handle(sprite, it, kind):
    handle = kind(it, owner=sprite)
    sprite.kill()
    run(2)
    assert (handle.reason, it.x, it.items[0]) == (Reason.OWNER_GONE, 0, 0)


def test_the_owner_of_a_step_ends_it_before_its_turn(sprite, thing):
    tw.sequence(0.5, tw.to(thing, {"x": 9}, 1, owner=sprite), tw.to(thing, {"y": 9}, 1))
    sprite.kill()
    run(3)
    assert (thing.x, thing.y) == (0, 9)


@each_of("kind", KINDS)
def test_a_target_that_is_destroyed_before_the_first_update_ends_endless_motion(
    engine, sprite, kind
):
    kind(sprite, loops=-1)
    sprite.kill()
    run(2)
    assert (len(engine), sprite.x) == (0, 0)


@pytest.mark.parametrize("killed", ["before the call", "after the call"])
@pytest.mark.parametrize("kind", ["to", "delayed", "by", "spring", "sequence"])
def test_a_finite_tween_fades_out_a_sprite_that_is_killed_in_the_same_frame(sprite, kind, killed):
    if killed == "before the call":
        sprite.kill()
    handle = KINDS[kind](sprite)
    sprite.kill()
    run(2)
    assert (handle.reason, sprite.x) == (Reason.COMPLETED, 9)


def test_an_int_is_an_ordinary_owner_unless_it_is_an_entity(engine):
    esper = pytest.importorskip("esper", exc_type=ImportError)
    entity = esper.create_entity()
    plain, owned = tw.every(0.5, owner=entity + 42), tw.every(0.5, owner=entity)
    esper.delete_entity(entity, immediate=True)
    run(1.2)
    assert (plain.count, owned.count, owned.reason) == (2, 0, Reason.OWNER_GONE)
    tw.kill(entity + 42)
    assert plain.reason is Reason.KILLED


# Cooldowns.


@pytest.mark.parametrize("used", [False, True])
@pytest.mark.parametrize("complete", [False, True])
@pytest.mark.parametrize("how", ["all", "group", "owner", "reset"])
def test_a_sweeping_kill_leaves_a_cooldown_ready_and_usable(engine, thing, how, complete, used):
    attack = tw.cooldown(1, group="level", owner=thing)
    if used:
        attack.use()
        run(0.3)
    kills = {"all": engine.kill_all, "group": engine.group("level").kill}
    kills["reset"] = lambda complete: engine.reset()
    kills.get(how, lambda complete: tw.kill(thing, complete=complete))(complete=complete)
    assert (attack.ready, len(engine)) == (True, 0)
    assert [attack.use(), attack.use()] == [True, False]
    run(0.8)
    assert not attack.ready
    run(0.3)
    assert attack.use()


def test_a_cooldown_stays_in_its_group_after_that_is_killed(engine):
    attack = tw.cooldown(1, group="level")
    engine.group("level").kill()
    assert attack.use()
    engine.group("level").pause()
    run(2)
    assert not attack.ready


def test_a_cooldown_can_still_be_killed_on_purpose():
    attack = tw.cooldown(1).kill()
    assert (attack.state, attack.use()) == (State.KILLED, False)


# Threads.


@pytest.fixture
def elsewhere():
    """Makes a call on one other thread, which lives as long as the test."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda fn, *args, **options: pool.submit(fn, *args, **options).result()


@each_of("kind", {**KINDS, **OTHER_KINDS, "from_": lambda it: tw.from_(it, {"x": 9})})
def test_making_a_handle_on_another_thread_raises_and_changes_nothing(engine, elsewhere, it, kind):
    if kind is OTHER_KINDS["coroutine"]:
        # A generator, because a coroutine that never runs warns.
        kind = lambda it: tw.spawn(setattr(it, "x", 1) for _ in range(2))  # noqa: E731
    run(0.1)
    with pytest.raises(RuntimeError, match="thread"):
        elsewhere(kind, it)
    assert len(engine) == 0
    run(0.5)
    assert (it.x, it.items[0]) == (0, 0)


CONTROLS = {
    **{
        name: lambda handle, name=name: getattr(handle, name)()
        for name in ("pause", "reverse", "restart", "rewind", "complete", "kill")
    },
    "seek": lambda handle: handle.seek(0.9),
    "set": lambda handle: handle.set(duration=5),
    "time_scale": lambda handle: setattr(handle, "time_scale", 3),
    "retarget": lambda handle: handle.retarget({"x": -1}),
    "kill by target": lambda handle: tw.kill(handle.target),
    "kill by path": lambda handle: tw.kill(handle.target, "x"),
    "pause by target": lambda handle: tw.default_engine().pause(handle.target),
    "kill a group": lambda handle: tw.default_engine().group("level").kill(),
    "kill all": lambda handle: tw.default_engine().kill_all(),
}


@each_of("control", CONTROLS)
def test_controlling_a_handle_on_another_thread_raises_and_changes_nothing(
    elsewhere, thing, control
):
    tween = tw.to(thing, {"x": 10}, 1, group="level")
    run(0.2)
    with pytest.raises(RuntimeError, match="thread"):
        elsewhere(control, tween)
    run(0.3)
    assert (tween.state, thing.x) == (State.PLAYING, approx(5))


def test_an_engine_belongs_to_the_thread_that_attached_it(elsewhere):
    engine = tw.Engine()

    async def main():
        with tw.attach(asyncio, engine), pytest.raises(RuntimeError, match="thread"):
            elsewhere(tw.after, 1, engine=engine)

    asyncio.run(main())


def test_an_engine_belongs_to_the_thread_that_last_updated_it(elsewhere):
    engine = tw.Engine()
    elsewhere(tw.after, 1, engine=engine)
    engine.update(0.1)
    elsewhere(engine.update, 0.1)
    elsewhere(tw.after, 1, engine=engine)
    with pytest.raises(RuntimeError, match="thread"):
        tw.after(1, engine=engine)
    assert len(engine) == 2


def test_an_engine_is_free_once_its_thread_has_ended(thing):
    engine = tw.Engine()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(engine.update, 0.1).result()
    tw.to(thing, {"x": 9}, 1, engine=engine).complete()
    assert thing.x == 9


# Garbage and runaways.


@pytest.mark.parametrize("ending", ["run out", "killed", "doubled"])
@each_of("kind", ALL_KINDS)
def test_a_handle_that_has_ended_leaves_nothing_for_the_collector(engine, make, kind, ending):
    def play():
        it = make(items=array("d", [0]))
        for _ in range(2 if ending == "doubled" else 1):
            kind(it)
            run(0.3)
        if ending == "killed":
            engine.kill_all()
        run(1)

    play()
    gc.collect(0)
    gc.disable()
    try:
        play()
        # With the collector off, all that the play made is in the youngest generation.
        assert gc.collect(0) == 0
    finally:
        gc.enable()


RUNAWAYS = {
    "pause and resume": """
a = tw.wait(1, engine=engine)
a.on("pause", lambda: a.resume()).on("resume", lambda: a.pause()).pause()
""",
    "completions": """
a, b = (tw.value(0, 1, 1, keep=True, engine=engine) for _ in range(2))
a.on("complete", lambda: b.restart().complete())
b.on("complete", lambda: a.restart().complete())
a.complete()
""",
    "spawns": """
def nest(depth):
    if depth:
        yield tw.spawn(nest(depth - 1))
tw.spawn(nest(2000), engine=engine)
""",
}


@pytest.mark.parametrize("recursion_limit", [1000, 30_000])
@each_of("runaway", RUNAWAYS)
def test_calls_that_nest_without_end_stop_at_a_stated_limit(runaway, recursion_limit):
    """In a process of its own, because the failure is a crash."""
    program = f"""
import sys, tweenery as tw
sys.setrecursionlimit({recursion_limit})
errors = []
engine = tw.Engine(on_error=errors.append)
try:
    exec({runaway!r})
except RuntimeError as error:
    errors.append(error)
later = tw.value(0, 1, 1, engine=engine)
engine.update(1)
print(later.value == 1, *errors[:1])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-500:]
    assert re.match(r"True .*\d", done.stdout), done.stdout
    assert "maximum recursion depth" not in done.stdout
