import gc
import weakref

import tweenery as tw
from tweenery.stats import UNTIL_REMOVED, Actor, Add, Dash, Hook


def busy_actor(subject, other, **clock):
    actor = subject.actor = Actor(subject, **clock)
    actor.bind("x", low=0, high=other["x"])
    actor.stat("copy")
    actor.link("copy", other["x"])
    actor.when(lambda: other["x"].value < actor["x"].value, Add("x", 1))
    actor.process(lambda change: actor and None)
    actor.apply(Add("x", 1, lasts=1000))
    Dash(actor, "x", 10, 1000).play(1)
    Hook(actor, "x", 1000).play(other)
    return actor


def test_a_dropped_actor_is_collected_once_its_finite_work_has_ended(make, enemy, engine):
    actor = busy_actor(make(), enemy)
    tw.to(actor, {"x": 5}, 1, loops=-1)
    enemy.apply(Add("attack", 1, lasts=UNTIL_REMOVED), source=actor)
    engine.update(0.1)
    assert len(engine) == 4
    references = [weakref.ref(actor), weakref.ref(actor.subject)]
    del actor
    engine.update(1000)
    gc.collect()
    engine.update(0.1)
    assert [reference() for reference in references] == [None, None]
    assert (len(engine), engine._runtime.hooks) == (0, ())
    assert enemy["attack"].modifiers[0].source is None


def test_a_subject_that_takes_no_weak_reference_is_not_held_either(engine):
    body = {"x": 0.0}
    actor = body["actor"] = Actor(body)
    actor.bind("x")
    Dash(actor, "x", 10, 1000).play(1)
    reference = weakref.ref(actor)
    del actor, body
    engine.update(1000)
    gc.collect()
    engine.update(0.1)
    assert (reference(), len(engine)) == (None, 0)


def test_a_dropped_actor_finishes_its_dash_and_takes_its_modifiers_off(thing, engine):
    actor = Actor(thing)
    actor.bind("x")
    actor.bind("y")
    handle = Dash(actor, "x", 10, 1).play(1)
    actor.apply(Add("y", 5, lasts=2))
    reference = weakref.ref(actor)
    del actor
    for _ in range(2):
        gc.collect()
        engine.update(1)
    gc.collect()
    assert (thing.x, thing.y, handle.reason, reference()) == (10, 0, tw.Reason.COMPLETED, None)


def test_a_dropped_engine_goes_with_its_actors(make, enemy):
    turns = tw.Engine()
    busy_actor(make(), enemy, engine=turns)
    reference = weakref.ref(turns)
    del turns
    gc.collect()
    assert reference() is None


def test_a_finished_hook_does_not_hold_its_prey(hero, engine):
    prey = Actor()
    prey.stat("x", 5)
    Hook(hero, "x", 1).play(prey)
    engine.update(1)
    reference = weakref.ref(prey)
    del prey
    gc.collect()
    assert reference() is None


def test_tweeners_that_are_off_or_finished_leave_the_engine_idle(hero, engine):
    Dash(hero, "pos", 10, 1).play((1, 0))
    hero.tweener("glide", "x", 1, end=5, toggle="on")
    engine.update(1)
    assert engine._runtime.idle_time() == float("inf")
