import asyncio
import copy
import gc
import pickle
import pickletools
import sys
import weakref
from functools import partial

import pytest

import tweenery as tw

COPIES = [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))]


__name__ = "saved_players"
sys.modules[__name__] = sys.modules[__spec__.name]


class Player:
    def __init__(self, **places):
        self.x, self.heard = 0.0, []
        self.dash = tw.cooldown(1, owner=self, **places)
        self.slide = tw.to(self, {"x": 10}, 1, on_complete=self.arrive, **places)

    def arrive(self):
        self.heard.append(self.x)


def test_a_restore_revives_the_same_handles_and_ends_newer_ones_silently(thing, engine):
    heard = []
    older = tw.to(thing, {"x": 10}, 1, on_end=heard.append)
    tw.update(0.25)
    snapshot = engine.snapshot()
    for _ in range(2):
        tw.update(1)
        newer = tw.sequence(tw.by(thing, {"y": 1}, 1, on_end=heard.append), on_end=heard.append)
        heard.clear()
        engine.restore(snapshot)
        assert (thing.x, heard, older.state) == (2.5, [], tw.State.PLAYING)
        assert (newer.state, engine.get(older.id), len(engine)) == (tw.State.KILLED, older, 1)


def test_it_writes_each_property_once_and_leaves_the_rest(engine):
    writes = []

    class Watched:
        def __setattr__(self, name, value):
            writes.append(name)
            object.__setattr__(self, name, value)

    thing = Watched()
    thing.x = thing.y = thing.z = 0.0
    tw.to(thing, {"x": 10}, 1)
    tw.sequence(tw.to(thing, {"y": 1}, 1), tw.to(thing, {"y": 2}, 1))
    tw.update(0.5)
    snapshot = engine.snapshot()
    tw.update(1)
    thing.z = 5
    writes.clear()
    engine.restore(snapshot)
    assert (sorted(writes), thing.x, thing.y, thing.z) == (["x", "y"], 5, 0.5, 5)


def test_a_snapshot_keeps_what_it_needs_and_then_lets_go(make, engine):
    thing = make()
    reference = weakref.ref(thing)
    tw.to(thing, {"x": 10}, 1, loops=-1)
    snapshot = engine.snapshot()
    del thing
    tw.update(0.5)
    engine.restore(snapshot)
    tw.update(0.25)
    assert reference().x == 2.5
    del snapshot
    gc.collect()
    tw.update(0)
    assert (reference(), len(engine)) == (None, 0)


def test_a_coroutine_is_named_and_a_group_leaves_it_out(make, engine):
    async def menu():
        await tw.wait(9)

    task, inside, outside = tw.spawn(menu()), make(), make()
    tw.to(inside, {"x": 10}, 1, group="level")
    tw.to(outside, {"x": 10}, 1)
    with pytest.raises(TypeError, match=r"Task #\d+ .*menu.* snapshot\(group=...\)"):
        engine.snapshot()
    tw.update(0.25)
    snapshot = engine.snapshot(group="level")
    tw.update(0.25)
    tw.shake(inside, {"x": 0}, 9)
    newer = tw.after(9, group="level")
    engine.restore(snapshot)
    tw.update(0.25)
    assert (inside.x, outside.x, task.done, newer.done) == (5, 7.5, False, True)


def test_a_coroutine_made_since_is_closed_and_asyncio_is_let_go(thing, engine):
    closed = []

    async def script():
        try:
            await tw.to(thing, {"x": 1}, 1)
        finally:
            closed.append(tw.after(1))

    async def main():
        snapshot = engine.snapshot()
        tw.spawn(script(), on_end=closed.append)
        waiter = asyncio.ensure_future(tw.wait(9))
        await asyncio.sleep(0)
        engine.restore(snapshot)
        return await waiter

    assert (asyncio.run(main()), len(closed), len(engine)) == (tw.Reason.KILLED, 1, 0)


def test_a_restore_that_cannot_be_done_changes_nothing(engine, errors):
    player = Player()
    snapshot = engine.snapshot()
    loaded, stale = pickle.loads(pickle.dumps((player, snapshot)))
    tw.kill(loaded)
    del loaded.x
    tw.after(0.1, lambda: engine.restore(snapshot))
    tw.update(0.5)
    assert "after_frame" in str(errors[0])
    with pytest.raises(AttributeError, match="no property 'x'"):
        engine.restore(stale)
    with pytest.raises(ValueError, match="another engine"):
        tw.Engine().restore(snapshot)
    with pytest.raises(TypeError, match="what snapshot"):
        engine.restore(b"")
    tw.update(0.25)
    assert (player.x, len(engine)) == (7.5, 1)


@pytest.mark.parametrize("how", COPIES)
def test_a_copied_object_goes_on_from_where_it_was_on_the_default_engine(engine, how):
    tw.after(9, lambda: None)  # Nothing that the player does not hold is copied.
    player = Player(group="level")
    player.dash.use()
    tw.shake(player, {"x": 3}, 0.6)
    tw.update(0.5)
    twins = [how(player), how(player)]
    assert (twins[0].dash.remaining, twins[0].slide.target) == (0.5, twins[0])
    tw.update(0.25)
    assert [each.x for each in [player, *twins]] == pytest.approx([7.5] * 3)
    assert len({each.slide.id for each in [player, *twins]}) == 3
    tw.update(0.25)
    assert [(each.heard, each.dash.ready) for each in twins] == [([10], True)] * 2


def test_a_handle_that_is_loaded_later_loses_no_time():
    player = Player()
    player.dash.use()
    tw.update(0.5)
    blob = pickle.dumps(player)
    tw.update(100)
    loaded = pickle.loads(blob)
    tw.update(0.25)
    assert (loaded.x, loaded.dash.remaining) == pytest.approx((7.5, 0.25))


@pytest.mark.parametrize("how", COPIES)
def test_a_handle_of_another_engine_goes_on_in_a_copy_of_that(how):
    own = tw.Engine(defaults={"ease": "linear"})
    player = Player(engine=own)
    own.update(0.5)
    twin = how(player)
    assert twin.slide.engine is twin.dash.engine is not own
    twin.slide.engine.update(0.25)
    assert (player.x, twin.x) == (5, 7.5)


def test_a_saved_game_is_restored_on_any_engine():
    player, fresh = Player(), tw.Engine()
    tw.update(0.5)
    loaded, snapshot = pickle.loads(pickle.dumps((player, tw.default_engine().snapshot())))
    fresh.restore(snapshot)
    tw.update(9)
    fresh.update(0.25)
    assert (loaded.x, loaded.slide.engine) == (7.5, fresh)


def test_a_lambda_is_copied_but_not_pickled(thing):
    handle = tw.to(thing, {"x": 1}, 1, on_complete=lambda: None)
    assert copy.deepcopy(handle).target is not thing
    with pytest.raises(pickle.PicklingError, match=r"Tween #\d+ Thing\(x\).*<lambda>"):
        pickle.dumps(handle)


def test_a_pickle_names_nothing_private_and_a_newer_one_is_refused(new_world, engine, monkeypatch):
    world = new_world(engine)
    world.play(3, range(80))
    blob = pickle.dumps((world, engine.snapshot()))
    names = {text for _, text, _ in pickletools.genops(blob) if str(text).startswith("tweenery")}
    assert names == {"tweenery", "tweenery.saves"}
    monkeypatch.setattr("tweenery._saving.format.VERSION", 2)
    blob = pickle.dumps(world.cooldown)
    monkeypatch.undo()
    with pytest.raises(ValueError, match=r"saved in format 2.* newer tweenery"):
        pickle.loads(blob)


class Autosaver(Player):
    def __init__(self, engine):
        self.engine, self.saves = engine, []
        tw.every(0.25, partial(engine.after_frame, self.save), engine=engine)
        super().__init__(engine=engine)

    def save(self):
        self.saves = [pickle.dumps((self, self.engine.snapshot()))]


def test_an_autosave_from_a_timer_is_the_end_of_its_frame(engine):
    player = Autosaver(engine)
    engine.update(0.3)
    loaded, snapshot = pickle.loads(player.saves[0])
    engine.restore(snapshot)
    assert (loaded.x, loaded.saves) == (3, [])
    engine.update(0.2)
    assert (loaded.x, len(loaded.saves)) == (5, 1)


def test_a_callback_goes_back_to_a_checkpoint_after_its_frame(thing, engine):
    tw.to(thing, {"x": 10}, 1)
    engine.update(0.25)
    checkpoint = engine.snapshot()
    tw.after(0.1, lambda: engine.after_frame(lambda: engine.restore(checkpoint)))
    engine.update(0.5)
    assert (thing.x, len(engine)) == (2.5, 1)


def test_after_frame_calls_once_and_keeps_a_host_awake(engine):
    calls = []

    def again():
        calls.append(len(calls))
        engine.after_frame(again)

    engine.after_frame(again)
    assert (calls, engine._runtime.idle_time()) == ([], 0)
    engine.update(0)
    engine.update(0)
    engine.reset()
    engine.update(0)
    assert calls == [0, 1]
    with pytest.raises(TypeError, match="fn"):
        engine.after_frame(3)


def test_shakes_after_a_groups_restore_are_as_before_whatever_runs_outside(make, engine):
    def play(outsiders):
        inside, stepped = make(), make()
        for _ in range(outsiders):
            tw.shake(make(), {"x": 5}, 9)
        tw.sequence(tw.parallel(tw.shake(stepped, {"x": 5}, 1)), group="level")
        tw.shake(inside, {"x": 5}, 1, group="level")
        return [engine.update(0.1) or (inside.x, stepped.x) for _ in range(3)]

    snapshot = engine.snapshot(group="level")
    first, second = play(2), play(0)
    engine.restore(snapshot)
    assert play(5) == first != second


def test_a_step_shakes_by_the_seeds_of_the_engine_that_it_joins(make):
    def play():
        thing = make()
        tw.sequence(tw.shake(thing, {"x": 5}, 1), engine=own)
        own.update(0.1)
        return thing.x

    own = tw.Engine()
    snapshot = own.snapshot()
    first = play()
    own.restore(snapshot)
    assert play() == first != play()


def test_a_rival_that_a_restore_has_ended_leaves_the_order_of_a_frame_as_it_was(make, engine):
    hero, camera = make(), make()
    tw.follow(camera, "x", lambda: hero.x, smooth=0)
    tw.sequence(tw.by(hero, {"x": 8}, 0.5), tw.by(hero, {"x": 8}, 9))
    engine.update(0.25)
    snapshot = engine.snapshot()
    engine.update(0.5)
    seen = camera.x
    tw.to(hero, {"x": 1}, 9)
    engine.update(0.1)
    engine.restore(snapshot)
    engine.update(0.5)
    assert camera.x == seen


@pytest.mark.parametrize(
    "start",
    [
        lambda thing: tw.to(thing, {"x": 9}, 9),
        lambda thing: tw.to(thing, {"x": 9}, 9, delay=9),
        lambda thing: tw.by(thing, {"x": 9}, 9),
        lambda thing: tw.shake(thing, {"x": 9}, 9),
        lambda thing: (tw.to(thing, {"x": 9}, 9), tw.shake(thing, {"x": 9}, 9)),
        lambda thing: tw.keyframes(thing, {"x": [1, 9, 2]}, 9),
        lambda thing: tw.sequence(tw.to(thing, {"x": 9}, 9), tw.by(thing, {"y": 9}, 9)),
    ],
)
def test_snapshots_in_every_frame_keep_no_second_copy_of_what_only_moves(make, engine, start):
    def handles():
        return sum(issubclass(type(each), tw.Handle) for each in gc.get_objects())

    start(make())
    engine.update(0.1)
    kept = [engine.snapshot()]
    gc.disable()
    try:
        before = handles()
        for _ in range(5):
            engine.update(0.1)
            kept.append(engine.snapshot())
        assert handles() == before
    finally:
        gc.enable()


def test_a_restore_passes_a_value_on_as_its_write(engine):
    seen = []
    handle = tw.value(0, 10, 1, seen.append, ease="linear")
    tw.value(0, 10, 1, seen.append, delay=9)
    tw.update(0.25)
    handle.pause()
    snapshot = engine.snapshot()
    handle.complete()
    engine.restore(snapshot)
    assert seen == [2.5, 10, 2.5]


@pytest.mark.parametrize("version", [0, "1", None])
def test_a_save_with_no_real_version_is_called_damaged(version):
    with pytest.raises(ValueError, match="damaged"):
        tw.saves.load(version, "current")
