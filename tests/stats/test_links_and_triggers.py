from itertools import pairwise

import pytest

import tweenery as tw
from tweenery.stats import Actor, Add, CycleError, Set


def test_a_link_keeps_a_stat_equal_until_it_is_unlinked(hero, enemy):
    hero.link("x", enemy["x"])
    enemy.apply(Add("x", 5, lasts=1))
    assert hero["x"].value == 105
    hero.unlink("x")
    enemy.apply(Set("x", 0))
    assert hero["x"].value == 105


def test_a_new_link_takes_the_place_of_the_old(hero, enemy):
    hero.link("x", enemy["x"])
    hero.link("x", "speed")
    enemy["x"].raw = 3
    assert hero["x"].value == 10


def test_unlinking_from_a_limit_keeps_the_limit(hero):
    hero.link("hp", "max_hp")
    hero.unlink("hp")
    hero["max_hp"].raw = 40
    assert hero["hp"].value == 40


def test_a_linked_stat_takes_only_modifiers(hero):
    hero.link("x", "speed")
    hero.apply(Add("x", 1, lasts=1))
    assert hero["x"].value == 11
    with pytest.raises(RuntimeError, match="unlink it first"):
        hero.apply(Add("x", 1))
    with pytest.raises(RuntimeError, match="unlink it first"):
        tw.to(hero, {"x": 1})


def test_a_long_chain_of_links_does_not_recurse():
    actor = Actor()
    chain = [actor.stat(f"s{number}") for number in range(400)]
    for leader, follower in pairwise(chain):
        actor.link(follower, leader)
    chain[0].raw = 7
    assert chain[-1].value == 7


def test_cycles_of_links_are_refused(hero, enemy):
    hero.link("x", enemy["x"])
    enemy.link("x", "attack")
    hero.tweener("glide", "pos", "speed", toggle="on")
    for actor, stat, to in [
        (hero, "speed", "speed"),
        (enemy, "attack", hero["x"]),
        (hero, "max_hp", "hp"),
        (hero, "speed", "glide"),
        (hero, "on", "glide"),
    ]:
        with pytest.raises(CycleError, match="already depends on it"):
            actor.link(stat, to)
    enemy["attack"].raw = 1
    assert hero["x"].value == 1


def test_a_link_needs_the_same_shape_and_the_actors_own_stat(hero, enemy):
    with pytest.raises(TypeError, match="is a vector of 2"):
        hero.link("x", "pos")
    with pytest.raises(ValueError, match="another actor's stat"):
        hero.link(enemy["x"], "x")


def test_a_trigger_acts_each_time_its_condition_turns_true(hero):
    trigger = hero.when(lambda: hero["hp"].value < 50, [Add("x", 1), Add("speed", 2)])
    for hp in (60, 40, 30, 80, 10, 90):
        hero["hp"].raw = hp
    trigger.remove()
    hero["hp"].raw = 0
    assert (hero["x"].value, hero["speed"].value) == (2, 14)


def test_a_condition_that_starts_true_has_not_turned(hero):
    hero.when(lambda: hero["hp"].value > 0, Add("x", 1))
    hero["hp"].raw = 50
    assert hero["x"].value == 0


def test_a_condition_is_asked_only_about_what_it_last_read(hero, enemy, play):
    asked, fired = [], []

    def condition():
        asked.append(1)
        return hero["on"].value and enemy["x"].value < 0

    hero.when(condition, lambda: fired.append(1))
    enemy["x"].raw = 50
    play(1)
    assert len(asked) == 1
    hero["on"].raw = 1
    enemy["x"].raw = -1
    assert (len(asked), fired) == (3, [1])


def test_a_trigger_never_sees_a_link_behind_its_leader(hero):
    hero.link("x", "speed")
    hero.when(lambda: hero["x"].value != hero["speed"].value, Add("on", 1))
    hero["speed"].raw = 3
    assert hero["on"].value == 0


def test_triggers_set_each_other_off(hero):
    hero.when(lambda: hero["hp"].value == 0, Set("on", 1))
    hero.when(lambda: hero["on"].value, [Set("hp", 50), Set("on", 0)])
    for _ in range(2):
        hero.apply(Add("hp", -500))
        assert (hero["hp"].value, hero["on"].value) == (50, 0)


def test_a_trigger_whose_condition_an_earlier_one_has_undone_does_not_act(hero):
    hero.when(lambda: hero["hp"].value == 0, Set("hp", 1))
    hero.when(lambda: hero["hp"].value == 0, Set("on", 1))
    hero["hp"].raw = 0
    assert (hero["hp"].value, hero["on"].value) == (1, 0)


def test_a_condition_that_changes_what_it_reads_raises(hero):
    def restless():
        if hero["x"].value:
            hero["x"].raw += 1

    hero.when(restless, Set("on", 1))
    with pytest.raises(CycleError):
        hero["x"].raw = 1


def seesaw(actor):
    actor.when(lambda: actor["x"].value == 1, Set("x", 2))
    return actor.when(lambda: actor["x"].value == 2, Set("x", 1))


def test_a_cycle_of_triggers_raises_and_names_them(hero):
    second = seesaw(hero)
    with pytest.raises(CycleError, match=r"Set\('x', 2\)"):
        hero["x"].raw = 1
    second.remove()
    hero["x"].raw = 0
    hero["x"].raw = 1
    assert hero["x"].value == 2


def test_a_cycle_inside_a_frame_is_reported(hero, errors, engine):
    seesaw(hero)
    handle = tw.to(hero, {"x": 1}, 1)
    engine.update(1)
    assert [type(error) for error in errors] == [CycleError]
    assert handle.reason is tw.Reason.COMPLETED


def test_a_failing_trigger_does_not_stop_the_others(hero):
    hero.when(lambda: hero["x"].value, lambda: 1 / 0)
    hero.when(lambda: hero["x"].value, Set("on", 1))
    with pytest.raises(ZeroDivisionError):
        hero["x"].raw = 1
    assert hero["on"].value == 1


def test_a_bad_trigger_is_refused(hero):
    with pytest.raises(ValueError, match="read no stat"):
        hero.when(lambda: hero["hp"] == 0, Set("x", 1))
    with pytest.raises(KeyError, match="no stat 'y'"):
        hero.when(lambda: hero["hp"].value, Set("y", 1))
    with pytest.raises(TypeError, match="condition must be a function"):
        hero.when(hero["hp"].value < 0, Set("x", 1))


def test_a_trigger_that_restores_a_snapshot_calls_off_those_that_were_due(hero, engine):
    lives, acted = hero.stat("lives", 1), []
    hero.when(lambda: lives.value <= 0, lambda: engine.restore(checkpoint))
    hero.when(lambda: lives.value <= 0, lambda: acted.append(lives.value))
    checkpoint = engine.snapshot()
    for _ in range(2):
        hero.apply(Add("lives", -1))
        assert (lives.value, acted) == (1, [])
