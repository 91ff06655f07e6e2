"""Saves and restores at awkward moments, and of awkward things."""

import asyncio
import contextlib
import copy
import pickle
import sys
import threading

import pytest

import tweenery as tw

pygame = pytest.importorskip("pygame")

__name__ = "saved_things"
sys.modules[__name__] = sys.modules[__spec__.name]


class Body:
    def __init__(self, **attributes):
        self.x, self.y, self.heard = 0.0, 0.0, []
        vars(self).update(attributes)

    def hear(self, *what):
        self.heard.append(what)

    def goal(self):
        return self.x


class Renamed:
    pass


def reloaded(value):
    return pickle.loads(pickle.dumps(value))


def test_a_copy_made_with_a_snapshot_stands_still(engine):
    body, saves = Body(), []
    body.slide = tw.to(body, {"x": 10}, 1)
    for _ in range(8):
        saves.append(copy.deepcopy((body, engine.snapshot())))
        engine.update(0.05)
    assert (len(engine), saves[0][0].x) == (1, 0)


def test_a_saved_game_fires_nothing_until_it_is_restored(engine):
    body = Body()
    body.timer = tw.after(0.5, body.hear)
    loaded, snapshot = reloaded((body, engine.snapshot()))
    engine.update(1)
    engine.restore(snapshot)
    engine.update(1)
    assert loaded.heard == [()]


def test_a_load_that_fails_leaves_nothing_running(engine):
    body = Body()
    body.timer = tw.every(1, body.hear)
    blob = pickle.dumps((body, engine.snapshot(), Renamed()))
    engine.kill_all()
    with pytest.raises(AttributeError):
        pickle.loads(blob.replace(b"Renamed", b"Missing"))
    assert len(engine) == 0


def test_a_refused_restore_leaves_the_game_as_it_was(engine):
    body = Body()
    body.slide, body.timer = tw.to(body, {"x": 10}, 1), tw.after(9, body.hear)
    loaded, snapshot = reloaded((body, engine.snapshot()))
    del loaded.x
    with pytest.raises(AttributeError):
        engine.restore(snapshot)
    engine.update(0.5)
    assert (body.x, len(engine)) == (5, 2)


@pytest.mark.parametrize(
    ("start", "end"),
    [({"a": 0.0}, {"a": 4.0}), ([(0, 0), (1, 1)], [(4, 4), (5, 6)]), ("0px", "100px")],
)
def test_every_type_of_value_loads(engine, start, end):
    path = f"a_{type(start).__name__}"
    body = Body(**{path: start})
    body.slide = tw.to(body, {path: end}, 1)
    engine.update(0.25)
    twin = reloaded(body)
    engine.update(0.25)
    assert getattr(twin, path) == getattr(body, path)


@pytest.mark.parametrize(
    "make",
    [
        lambda body: tw.sequence(tw.assign(body, {"x": None}), 1),
        lambda body: tw.frames(body, "x", [None, "a"], 1),
    ],
)
def test_a_property_that_now_holds_another_type_loads(engine, make):
    body = Body()
    body.motion = make(body)
    engine.update(0.5)
    loaded, snapshot = reloaded((body, engine.snapshot()))
    engine.restore(snapshot)
    assert (loaded.x, loaded.motion.time) == (None, 0.5)


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_finished_tween_of_a_part_that_is_gone_does_not_spoil_the_save(engine, is_kept):
    body = Body(weapon=Body())
    swing = tw.to(body, {"weapon.x": 5}, 0.1, keep=is_kept)
    body.motion = swing if is_kept else tw.sequence(swing, 9)
    tw.to(body, {"x": 10}, 2)
    engine.update(1)
    body.weapon = None
    loaded, snapshot = reloaded((body, engine.snapshot()))
    engine.restore(snapshot)
    engine.update(0.5)
    assert loaded.x == 7.5


def test_an_object_that_holds_a_finished_task_is_saved(engine):
    async def intro():
        await tw.wait(0.1)

    body = Body(intro=tw.spawn(intro()))
    engine.update(1)
    engine.update(1)
    assert reloaded(body).intro.reason is tw.Reason.COMPLETED


def test_a_snapshot_from_a_hook_keeps_the_end_of_a_freeze(engine):
    body, saves, seen = Body(), [], []
    tw.to(body, {"x": 10}, 1)
    engine.freeze(0.15)

    def hook(dt):
        if len(seen) == 1:
            saves.append(engine.snapshot())
        elif len(seen) == 4:
            engine.restore(saves[0])

    engine.each_frame(hook, unscaled=True)
    for _ in range(5):
        engine.update(0.1)
        seen.append(body.x)
    assert seen[4] == seen[1]


@pytest.mark.parametrize(
    "pause", [lambda handle: handle.pause(), lambda handle: handle.engine.pause_all()]
)
def test_restoring_at_once_changes_no_value(engine, pause):
    body = Body()
    handle = tw.to(body, {"x": 10}, 1)
    engine.update(0.2)
    pause(handle)
    body.x = 99
    engine.restore(engine.snapshot())
    assert body.x == 99


def test_a_sprite_may_be_revived_after_the_restore(engine):
    group = pygame.sprite.Group()
    sprite = pygame.sprite.Sprite(group)
    sprite.x = 0.0
    tw.by(sprite, {"x": 10}, 1)
    engine.update(0.2)
    snapshot = engine.snapshot()
    engine.update(0.2)
    sprite.kill()
    engine.update(0.1)
    engine.restore(snapshot)
    group.add(sprite)
    engine.update(1)
    assert sprite.x == 10


def test_a_step_added_since_is_ended(engine):
    body = Body()
    queue = tw.sequence(tw.to(body, {"x": 1}, 1))
    snapshot = engine.snapshot()
    queue.add(step := tw.to(body, {"y": 1}, 1))
    engine.restore(snapshot)
    assert step.state is tw.State.KILLED


def test_a_state_played_since_is_ended_and_its_waiter_let_go(engine):
    async def main():
        body = Body()
        hero = tw.Animator(body, {"rest": {}, "attack": tw.Clip({"x": {0: 0, 1: 1}})})
        hero.play("rest")
        snapshot = engine.snapshot()
        waiter = asyncio.ensure_future(attack := hero.play("attack"))
        await asyncio.sleep(0)
        engine.restore(snapshot)
        for _ in range(3):
            await asyncio.sleep(0)
        return attack.state, waiter.done()

    assert asyncio.run(main()) == (tw.State.KILLED, True)


def test_a_loaded_animator_that_holds_a_pose_does_not_write_it_again(engine):
    body = Body()
    body.animator = tw.Animator(body, {"far": {"x": 40.0}})
    body.animator.play("far")
    engine.update(0.1)
    body.x += 1
    twin = reloaded(body)
    engine.update(0.1)
    assert twin.x == body.x


def test_a_copied_hook_can_be_killed():
    body = Body(engine=tw.Engine())
    body.hook = body.engine.each_frame(body.hear)
    twin = copy.deepcopy(body)
    twin.hook.kill()
    twin.engine.update(0.1)
    assert twin.heard == []


def test_a_load_on_another_thread_changes_nothing(engine):
    body = Body()
    body.slide = tw.to(body, {"x": 1}, 1)
    engine.update(0.1)
    blob = pickle.dumps(body)

    def load():
        with contextlib.suppress(RuntimeError):
            pickle.loads(blob)

    thread = threading.Thread(target=load)
    thread.start()
    thread.join()
    assert len(engine) == 1


def test_a_snapshot_from_a_callback_and_a_copy_of_the_default_engines_hook_are_refused(engine):
    tw.after(0, engine.snapshot)
    with pytest.raises(RuntimeError, match=r"engine.after_frame\(save\)"):
        tw.update(0)
    with pytest.raises(TypeError, match="call each_frame"):
        copy.deepcopy(engine.each_frame(print))


class Counter:
    def __init__(self):
        self.counts = [0, 10]

    def at(self, index):
        """A new Property each time, of lambdas that pickle would refuse."""
        return tw.Property(
            lambda it: it.counts[index], lambda it, count: it.counts.__setitem__(index, count)
        )


def creep(engine, target, path, group=None, amount=0.4):
    options = {"mix": tw.mix.integer} if isinstance(target, Counter) else {}
    tw.by(target, {path: amount}, 0.1, engine=engine, group=group, **options)
    engine.update(0.1)


@pytest.mark.parametrize("first", ["level", "menu"])
@pytest.mark.parametrize("since", [0.4, 0.6])
def test_a_groups_rollback_puts_back_the_fraction_that_its_offsets_took(engine, first, since):
    rect = pygame.Rect(0, 0, 8, 8)
    creep(engine, rect, "x", first)
    snapshot = engine.snapshot(group="level")
    for _ in range(2):
        creep(engine, rect, "x", "level", since)
        assert rect.x == 1
        engine.restore(snapshot)
        rect.x = 0


def test_a_groups_rollback_forgets_its_own_new_fractions_and_no_others(engine):
    ours, theirs = pygame.Rect(0, 0, 8, 8), pygame.Rect(0, 0, 8, 8)
    snapshot = engine.snapshot(group="level")
    for _ in range(2):
        engine.restore(snapshot)
        creep(engine, ours, "x", "level")
        creep(engine, theirs, "x", "menu")
    assert (ours.x, theirs.x) == (0, 1)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("saved", ["engine", "snapshot", "group"])
def test_a_save_has_the_fractions_on_fields_and_on_properties(duplicate, saved):
    engine, rect, counter = tw.Engine(), pygame.Rect(0, 0, 8, 8), Counter()
    creep(engine, rect, "x", "level")
    creep(engine, counter, counter.at(0), "level")
    creep(engine, counter, counter.at(1), "level", -0.4)
    work = engine if saved == "engine" else engine.snapshot("level" if saved == "group" else None)
    rect, counter, engine = duplicate(duplicate((rect, counter, work)))
    if saved != "engine":
        snapshot, engine = engine, tw.Engine()
        engine.restore(snapshot)
    creep(engine, rect, "x")
    creep(engine, counter, counter.at(1), amount=-0.4)
    creep(engine, counter, counter.at(0))
    assert (rect.x, counter.counts) == (1, [1, 9])
