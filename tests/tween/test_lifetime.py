"""Owners, destroyed targets, and what keeps what alive."""

import copy
import gc
import pickle
import weakref

import numpy as np
import pygame
import pytest

import tweenery as tw
from tweenery import Reason, State


class Node:
    x = 0.0
    freed = False


tw.registry.register_target(Node, destroyed=lambda node: node.freed)


class Sprite(pygame.sprite.Sprite):
    x = 0.0


def collected(reference):
    if reference() is not None:
        gc.collect()
    return reference() is None


async def ticking(log):
    while True:
        log.append(await tw.next_frame())


KINDS = {
    "tween": lambda log, **options: tw.value(0, 1, 9, log.append, **options),
    "delayed": lambda log, **options: tw.value(0, 1, 9, log.append, delay=1, **options),
    "timer": lambda log, **options: tw.every(1, lambda: log.append(1), **options),
    "container": lambda log, **options: tw.sequence(1, lambda: log.append(1), **options),
    "step": lambda log, **options: tw.sequence(1, tw.value(0, 1, 9, log.append, **options)).steps[
        1
    ],
    "coroutine": lambda log, **options: tw.spawn(ticking(log), **options),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("fate", ["collected", "destroyed", "left its groups"])
def test_a_handle_ends_quietly_with_its_owner(kind, fate):
    log, group = [], pygame.sprite.Group()
    owner = Sprite(group) if fate == "left its groups" else Node()
    handle = KINDS[kind](log, owner=owner, on_complete=lambda: log.append("complete"))
    tw.update(0.25)
    log.clear()
    owner.freed = True
    group.empty()
    if fate == "collected":
        del owner
    tw.update(1)
    assert (handle.reason, handle.state, log) == (Reason.OWNER_GONE, State.KILLED, [])


def test_a_collected_owner_frees_a_long_timer_and_a_paused_tween(make, engine):
    owner = make()
    tw.after(1e6, owner=owner)
    tw.value(0, 1, owner=owner).pause()
    tw.update(1)
    del owner
    tw.update(1)
    assert len(engine) == 0


@pytest.mark.parametrize("owner", [{"hp": 1}, [1], "menu", 7], ids=repr)
def test_an_owner_that_cannot_be_weakly_referenced_still_names_its_handles(owner):
    timer = tw.after(1, owner=owner)
    tw.kill(owner)
    assert timer.reason is Reason.KILLED


@pytest.mark.parametrize("call", [tw.to, tw.by, tw.from_])
@pytest.mark.parametrize("control", [None, "complete", "rewind", "restart"])
def test_a_destroyed_target_is_never_written_again(call, control):
    node = Node()
    tween = call(node, {"x": 8}, 1, fill="none")
    tw.update(0.5)
    node.freed = True
    if control:
        getattr(tween, control)()
    tw.update(1)
    assert (node.x, tween.reason) == (4, Reason.OWNER_GONE)


def test_a_reference_error_ends_it_quietly(thing):
    def gone(target, value):
        raise ReferenceError

    tween = tw.to(thing, {tw.Property(lambda target: 0.0, gone): 1})
    tw.update(0.1)
    assert tween.reason is Reason.OWNER_GONE


def test_a_proxy_and_its_object_are_one_target(thing):
    older = tw.to(weakref.proxy(thing), {"x": 8}, 1)
    newer = tw.to(thing, {"x": 8}, 1)
    tw.update(0.5)
    tw.kill(weakref.proxy(thing))
    assert (older.reason, newer.reason) == (Reason.REPLACED, Reason.KILLED)


@pytest.mark.parametrize("order", ["never added", "kill first", "tween first"])
def test_a_sprite_in_no_group_can_fade(order):
    sprite = Sprite() if order == "never added" else Sprite(pygame.sprite.Group())
    if order == "kill first":
        sprite.kill()
    tween = tw.to(sprite, {"x": 8}, 1)
    sprite.kill()
    tw.update(0.5)
    tw.update(0.5)
    assert (sprite.x, tween.reason) == (8, Reason.COMPLETED)


@pytest.mark.parametrize("delay", [0, 1])
def test_a_sprite_that_joins_a_group_and_leaves_it_is_gone(delay):
    sprite, group = Sprite(), pygame.sprite.Group()
    sprite.add(*[group] * delay)
    tween = tw.to(sprite, {"x": 8}, 1, delay=delay)
    tw.update(0.25)
    sprite.add(group)
    tw.update(0.25)
    sprite.kill()
    tw.update(1)
    assert (sprite.x, tween.reason) == (4 * (1 - delay), Reason.OWNER_GONE)


def test_a_finite_tween_keeps_its_target_until_it_ends(make):
    reference = weakref.ref(tw.to(make(), {"x": 8}, 1).target)
    tw.update(0.5)
    assert not collected(reference)
    tw.update(0.5)
    assert collected(reference)


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize("how", ["endless", "step", "nested step", "made endless"])
@pytest.mark.parametrize("path", ["x", "pos.x", "child.x"])
def test_an_endless_tween_does_not_keep_its_target(make, engine, call, how, path):
    thing = make(pos=pygame.Vector2(), child=make())
    thing.child.parent = thing
    tween = call(thing, {path: 8}, 1, loops=-1 if how == "endless" else 1)
    if "step" in how:
        tw.sequence(tw.parallel(tween) if how == "nested step" else tween, loops=-1)
    tw.update(0.5)
    if how == "made endless":
        tween.set(loops=-1)
    reference = weakref.ref(thing)
    del thing
    assert collected(reference)
    tw.update(1)
    tw.update(1)
    assert (tween.reason, len(engine)) == (Reason.OWNER_GONE, 0)


def test_an_endless_tween_keeps_a_view_and_what_has_no_weak_references():
    table, written = np.zeros((2, 2)), []
    tw.to(table[1], {0: 8}, 1, loops=-1)
    tw.to({"x": 0.0}, {"x": 8}, 1, loops=-1, on_update=lambda: written.append(1))
    tw.update(0.5)
    assert (table[1, 0], written) == (4, [1])


@pytest.mark.parametrize("how", ["created", "sought", "ended", "replaced", "container", "offset"])
def test_the_engine_does_not_keep_a_handle_that_is_at_rest(make, how):
    thing = make()
    handle = (tw.by if how == "offset" else tw.to)(thing, {"x": 8}, 1, autoplay=False, group="ui")
    if how == "container":
        handle = tw.sequence(handle, keep=True)
    if how == "sought":
        handle.seek(0.5)
    elif how != "created":
        handle.play()
    if how == "replaced":
        tw.to(thing, {"x": 1}, 1)
    tw.update(2)
    references = [weakref.ref(thing), weakref.ref(handle)]
    del thing, handle
    assert all(map(collected, references))


def test_a_failed_tween_does_not_keep_its_target(make):
    engine, thing = tw.Engine(on_error=lambda error: None), make()
    tween = tw.to(thing, {"x": 8}, 1, ease=lambda t: 1 / (t - 0.5), engine=engine)
    engine.update(0.5)
    reference = weakref.ref(thing)
    del thing
    assert (tween.reason, collected(reference)) == (Reason.FAILED, True)


def test_a_new_object_at_an_old_address_inherits_nothing(make, engine):
    for _ in range(20):
        thing = make()
        assert not engine.is_tweening(thing)
        tw.by(thing, {"x": 8}, 1, loops=-1)
        tw.update(0.5)
        assert thing.x == 4
        del thing


def test_a_child_along_the_path_is_watched_as_an_owner(make):
    thing = make(child=Node())
    tween = tw.to(thing, {"child.x": 8}, 1, owner=thing.child)
    tw.update(0.5)
    thing.child.freed = True
    tw.update(0.25)
    assert (thing.child.x, tween.reason) == (4, Reason.OWNER_GONE)


@pytest.mark.parametrize("control", ["play", "reverse", "restart", "rewind", "complete"])
@pytest.mark.parametrize("fate", ["collected", "destroyed"])
def test_a_kept_handle_cannot_be_revived_once_its_owner_is_gone(thing, engine, control, fate):
    owner = Node()
    tween = tw.to(thing, {"x": 8}, 1, owner=owner, keep=True)
    tw.update(0.5)
    owner.freed = True
    if fate == "collected":
        del owner
    tw.update(0.25)
    getattr(tween, control)()
    tw.update(0.25)
    assert (thing.x, tween.reason, len(engine)) == (4, Reason.OWNER_GONE, 0)


def test_an_equal_tuple_is_the_same_owner():
    number = 3
    timer = tw.after(1, owner=("enemy", number))
    tw.kill(("enemy", number))
    assert timer.done


def test_a_target_that_a_rivals_listener_drops_is_gone_and_no_error(make, errors):
    held = [make()]
    tw.to(held[0], {"x": 1}, 0.5, on_complete=held.clear)
    endless = tw.to(held[0], {"x": 2}, 1, delay=0.75, loops=-1)
    tw.update(1)
    assert (endless.reason, errors) == (tw.Reason.OWNER_GONE, [])


def test_an_object_destroyed_in_the_middle_of_a_path_is_gone_and_no_error(make, errors):
    class Window:
        def __init__(self):
            self.style = make()

    tw.registry.register_target(Window, destroyed=lambda window: "style" not in vars(window))
    scene = make(window=Window())
    tween = tw.to(scene, {"window.style.x": 8}, 1)
    tw.update(0.5)
    del scene.window.style
    tw.update(0.25)
    assert (tween.reason, errors) == (tw.Reason.OWNER_GONE, [])


class Enemy:
    x = y = 0.0

    def act(self, *_):
        return 0.0


def endless(call, *given, **options):
    return call(*given, loops=-1, **options)


HOLDERS = {
    "value": lambda it: endless(tw.value, 0, 1, 1, it.act, owner=it),
    "value step": lambda it: endless(tw.sequence, tw.value(0, 1, 1, it.act), owner=it),
    "live end": lambda it: endless(tw.to, it, {"x": it.act}, 1),
    "live start": lambda it: endless(tw.to, it, {"x": 3}, 1, start={"x": it.act}),
    "retarget": lambda it: endless(tw.to, it, {"x": 3}, 1).retarget({"x": it.act}),
    "ease": lambda it: endless(tw.to, it, {"x": 3}, 1, ease=it.act),
    "ease by path": lambda it: endless(tw.to, it, {"x": 3}, 1, ease={"x": it.act}),
    "changed ease": lambda it: endless(tw.to, it, {"x": 3}, 1).set(ease=it.act),
    "array": lambda it: endless(
        tw.array, bytearray(2), 9, 1, delay=[0, 0.1], ease=it.act, on_loop=it.act, owner=it
    ),
    "until": lambda it: tw.until(it.act, owner=it),
    "function step": lambda it: endless(tw.sequence, 1, it.act, owner=it),
    "timer step": lambda it: endless(tw.sequence, tw.after(1, it.act), owner=it),
    "intro": lambda it: tw.sequence(tw.to(it, {"x": 3}, 0.1), endless(tw.to, it, {"y": 3}, 1)),
    "listener": lambda it: tw.parallel(endless(tw.to, it, {"x": 3}), owner=it, on_end=it.act),
}


@pytest.mark.parametrize("copied", [False, True])
@pytest.mark.parametrize("start", HOLDERS.values(), ids=HOLDERS)
def test_what_never_ends_keeps_nobody_alive_through_a_method(engine, start, copied):
    enemy = Enemy()
    handle = start(enemy)
    tw.update(0.5)
    if copied:
        enemy, handle = pickle.loads(pickle.dumps((enemy, handle)))
        gc.collect()
        tw.update(0.5)
        assert not handle.done
    reference = weakref.ref(enemy)
    del enemy, handle
    gc.collect()
    tw.update(2)
    assert (reference(), len(engine)) == (None, 0)


def test_a_tween_whose_ease_has_gone_with_its_owner_can_still_be_read_and_copied(thing):
    owner = Enemy()
    tween = tw.to(thing, {"x": 3}, 1, loops=-1, ease=owner.act, owner=owner)
    tw.update(0.5)
    del owner
    assert tween.velocity == {"x": pytest.approx(3)}
    twin = copy.deepcopy(tween)
    tw.update(0.1)
    assert (tween.reason, twin.reason) == (tw.Reason.OWNER_GONE,) * 2
