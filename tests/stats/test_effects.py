import pygame
import pytest

import tweenery as tw
from tweenery.stats import UNTIL_REMOVED, Actor, Add, CycleError, Pack, Remove, Set


def test_a_modifier_expires_on_the_engines_time(hero, engine):
    (haste,) = hero.apply(Add("speed", 5, lasts=2)).modifiers
    engine.time_scale = 0.5
    engine.update(3)
    assert (hero["speed"].value, haste.remaining, haste.value) == (15, 0.5, 5)
    engine.update(1)
    assert (hero["speed"].value, haste.remaining, haste.active) == (10, 0, False)


def test_removing_a_modifier_ends_its_timer(hero, engine):
    receipt = hero.apply(Add("speed", 5, lasts=2))
    receipt.remove()
    receipt.remove()
    assert (hero["speed"].value, len(engine)) == (10, 0)


def test_killing_an_actors_work_takes_its_timed_modifiers_off(hero):
    hero.apply(Add("speed", 5, lasts=2), Add("speed", 1, lasts=UNTIL_REMOVED))
    tw.kill(hero)
    assert hero["speed"].value == 11


def test_a_modifier_runs_on_its_actors_clock_wherever_it_is_applied(engine):
    with engine.group("world"):
        actor = Actor()
    speed = actor.stat("speed", 1)
    with engine.group("menu"):
        actor.apply(Add("speed", 1, lasts=1))
    engine.group("menu").kill()
    engine.group("world").pause()
    engine.update(5)
    assert speed.value == 2
    engine.group("world").resume()
    engine.update(1)
    assert speed.value == 1


def test_remove_picks_modifiers_by_attribute(hero):
    hero.apply(
        Add("speed", -3, lasts=5, attributes="poison"),
        Add("speed", -2, lasts=5, attributes={"poison": 2}),
        Add("speed", 4, lasts=5, attributes=["magic"]),
        Remove("speed", having="poison"),
    )
    assert hero["speed"].value == 14


def test_a_value_is_computed_from_the_source_when_it_is_applied(hero, enemy):
    bite = Add("hp", lambda source: -2 * source["attack"].value)
    hero.apply(bite, source=enemy)
    enemy["attack"].raw = 1
    hero.apply(bite, Set("x", "attack"), Set("pos", enemy["pos"]), source=enemy)
    assert [hero[name].value for name in ("hp", "x", "pos")] == [84, 1, (100, 0)]


def test_the_source_is_the_effects_then_the_calls_then_the_actor(hero, enemy):
    sources = []
    hero.process(lambda change: sources.append(change.source))
    hero.apply(Add("x", 1), Add("x", 1, source=enemy))
    hero.apply(Add("x", 1), Add("x", 1, source=hero), source=enemy)
    assert sources == [hero, enemy, enemy, hero]


def test_a_pack_applies_in_order_also_to_other_actors(hero, enemy):
    hero.apply(Pack(Set("x", 3), [Add("x", "x"), Pack(Set(enemy["x"], "x"))]))
    assert enemy["x"].value == 6


@pytest.mark.parametrize(
    ("effect", "error", "message"),
    [
        (Add("sped", 1), KeyError, "did you mean 'speed'"),
        (Add("pos", 1), TypeError, r"hero\['pos'\] cannot take 1: expected 2 numbers"),
        (Add("pos", (1, 2, 3)), ValueError, "expected 2 numbers, not 3"),
        (Set("hp", (1, 2)), TypeError, "expected a number"),
        (Set("hp", "pos"), TypeError, "is a vector of 2, so it cannot be a value for"),
        (Set("hp", float("inf")), ValueError, "finite"),
        (Set("hp"), TypeError, "has no value"),
        ("hp", TypeError, "expected an effect"),
    ],
)
def test_a_bad_effect_stops_its_whole_pack(hero, effect, error, message):
    with pytest.raises(error, match=message):
        hero.apply(Set("x", 1), effect)
    assert hero["x"].value == 0


@pytest.mark.parametrize(
    "options", [{"lasts": "2"}, {"processor": 1}, {"source": "enemy"}, {"attributes": 3}]
)
def test_a_bad_option_is_refused_when_the_effect_is_made(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        Add("hp", 1, **options)


def test_processors_change_and_block_in_order(hero):
    def armour(change):
        change.value += 2

    def ward(change):
        if "fire" in change.attributes:
            change.block()
        change.value /= 2

    hero.process(armour, id="damage")
    warded = hero.process(ward, stat="hp", id="damage")
    burn = Add("hp", -10, processor="damage", attributes="fire")
    receipt = hero.apply(burn, Add("hp", -10, processor="damage"), Add("hp", -1))
    assert (hero["hp"].value, bool(receipt), receipt.blocked) == (95, False, (burn,))
    warded.remove()
    assert hero.apply(burn)
    assert hero["hp"].value == 87


def test_a_processor_covers_stats_that_are_added_later(hero):
    hero.process(lambda change: change.block())
    late = hero.stat("late", 1)
    late.raw = 5
    assert late.value == 1


@pytest.mark.parametrize("effect", [Add("x", 50), Set("x", 50), Add("x", 50, lasts=1)])
def test_result_serves_any_kind_of_effect(hero, effect):
    def wall(change):
        change.result = min(change.result, 20)

    hero["x"].raw = 5
    hero.process(wall)
    hero.apply(effect)
    assert hero["x"].value == 20


def test_a_vector_can_be_changed_in_place():
    def flatten(change):
        change.value.y = 0
        change.result.x = min(change.result.x, 4)

    actor = Actor()
    pos = actor.stat("pos", pygame.Vector2(1, 1))
    actor.process(flatten)
    actor.apply(Add("pos", (5, 5)))
    assert pos.value == (4, 1)


def test_a_processor_can_block_a_remove(hero):
    hero.apply(Add("speed", -5, lasts=9))
    hero.process(lambda change: change.block(), id="cleanse")
    assert not hero.apply(Remove("speed", processor="cleanse"))
    assert hero["speed"].value == 5


def test_a_processor_that_returns_a_value_is_told(hero):
    hero.process(lambda change: change.value * 2)
    with pytest.raises(TypeError, match=r"assign change\.value"):
        hero.apply(Add("x", 1))


def test_processors_that_answer_each_other_for_ever_raise(hero, enemy):
    def thorns(change):
        change.source.apply(Add("x", -1), source=change.actor)

    hero.process(thorns)
    removable = enemy.process(thorns)
    with pytest.raises(CycleError, match="inside each other"):
        hero.apply(Add("x", -1), source=enemy)
    removable.remove()
    hero.apply(Add("x", -1), source=enemy)
    assert (hero["x"].value, enemy["x"].value) == (-1, 99)


def test_a_source_that_is_false_is_still_the_source(hero):
    class Mortal(Actor):
        def __bool__(self):
            return False

    ghost, sources = Mortal("ghost"), []
    hero.process(lambda change: sources.append(change.source.name))
    hero.apply(Add("hp", -1), source=ghost)
    hero.apply(Add("hp", -1, source=ghost))
    assert sources == ["ghost", "ghost"]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda actor: actor.process(lambda: None),
        lambda actor: actor.when(lambda actor: False, Add("hp", 1)),
        lambda actor: actor.when(lambda: False, lambda actor: None),
        lambda actor: actor.tweener("slide", "x", 1, adapter=lambda: 0),
        lambda actor: Add("hp", lambda: 1),
    ],
)
def test_a_function_with_the_wrong_parameters_is_refused_at_once(hero, mistake):
    with pytest.raises(TypeError, match="is called with"):
        mistake(hero)
