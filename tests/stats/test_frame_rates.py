"""However time is cut, stats end on the same values."""

import random

import pytest

import tweenery as tw
from tweenery.stats import Actor, Add, Dash, Hook, Knockback, Launch, Pack, Remove, Set

rates = pytest.mark.parametrize("fps", [1, 7, 30, 60, 144])


def halve(change):
    change.value /= 2


@rates
@pytest.mark.parametrize(("lasts", "x"), [(0.5, 100), (0.31, 62)])
@pytest.mark.parametrize("linked", [False, True])
def test_a_timed_toggle_lets_it_run_for_just_that_long(hero, enemy, play, fps, lasts, x, linked):
    holder = hero
    if linked:
        holder = enemy
        hero.link("on", enemy.stat("on"))
    hero.tweener("glide", Add("x"), 0.5, end=100, toggle="on")
    holder.apply(Add("on", 1, lasts=lasts))
    play(1, fps)
    assert hero["x"].value == pytest.approx(x)


@rates
def test_a_timed_modifier_of_the_duration_counts_up_to_its_instant(hero, play, fps):
    dash = Dash(hero, "x", 100, 0.2, ease="linear")
    hero.apply(Add("dash_duration", 5, lasts=0.45))
    dash.play(1, on_complete=lambda: hero.tweener("after", Add("speed"), 1, end=100))
    play(1, fps)
    assert (hero["x"].value, hero["speed"].value) == pytest.approx((100, 65))


@rates
def test_a_processor_obeys_a_timed_modifier_up_to_its_instant(hero, play, fps):
    hero.process(lambda change: halve(change) if hero["on"].value else None, stat="x")
    Dash(hero, "x", 100, 1, ease="linear").play(1)
    hero.apply(Add("on", 1, lasts=0.31))
    play(1, fps)
    assert hero["x"].value == pytest.approx(84.5)


@rates
def test_what_an_end_sets_off_is_dated_from_it(hero, play, fps):
    tweener = hero.tweener("glide", Add("x"), 0.13, end=13)
    hero.when(lambda: tweener.finished, [Launch("glide"), Add("speed", 1, lasts=0.2)])
    play(1, fps)
    assert (hero["x"].value, hero["speed"].value) == pytest.approx((100, 11))


@pytest.mark.parametrize("fps", [7, 30, 60, 144])
def test_a_script_of_moves_keeps_time(hero, play, fps):
    dash = Dash(hero, "x", 31, 0.31, ease="linear")

    async def run():
        while True:
            await dash.play(1)

    tw.spawn(run())
    play(3, fps)
    assert hero["x"].value == pytest.approx(300)


def halve_result(change):
    change.result = (change.result + change.stat.raw) / 2


def wall(change):
    assert type(change.result) is int
    change.result = min(change.result, 13)


@rates
@pytest.mark.parametrize(
    ("processors", "distance"),
    [([halve], 20), ([halve, halve], 10), ([halve_result], 20), ([halve, wall], 13), ([wall], 13)],
)
def test_processors_lose_no_fractions_of_an_integer_move(hero, play, fps, processors, distance):
    for processor in processors:
        hero.process(processor, id="dash")
    Dash(hero, "on", 40, 0.5).play(1)
    play(1, fps)
    assert (hero["on"].value, type(hero["on"].value)) == (distance, int)


@rates
@pytest.mark.parametrize("mover", ["dash", "tween", "sequence", "attribute"])
def test_a_hook_ends_where_a_later_mover_has_its_goal_then(hero, make, play, fps, mover):
    prey = Actor(make(x=100.0))
    prey.bind("x")
    Hook(hero, "x", 0.51).play(prey)
    if mover == "dash":
        Dash(prey, "x", 100, 1, ease="linear").play(1)
    elif mover == "sequence":
        tw.sequence(tw.to(prey, {"x": 150}, 0.5), tw.to(prey, {"x": 200}, 0.5))
    else:
        tw.to(prey if mover == "tween" else prey.subject, {"x": 200}, 1)
    play(1, fps)
    assert (hero["x"].value, prey["x"].value) == pytest.approx((151, 200))


def test_a_hook_is_no_frame_behind_on_its_way(hero, enemy, engine):
    Hook(hero, "x", 1, ease="linear").play(enemy)
    Dash(enemy, "x", 100, 1, ease="linear").play(1)
    engine.update(0.5)
    assert hero["x"].value == 75


def random_game(seed, cut):
    """Both actors' stats after each second, and the completions in order."""
    rng = random.Random(seed)
    engine = tw.Engine(on_error="raise")
    integer = rng.random() < 0.5
    actors = [Actor(name, engine=engine) for name in "ab"]
    events, readings, effects = [], [], {}

    def seconds():
        return rng.uniform(0.05, 0.9)

    for actor in actors:
        actor.stat("pos", (rng.randint(-50, 50), rng.randint(-50, 50)), integer=integer)
        slow, _ = actor.stat("slow"), actor.stat("on")
        actor.stat("bar", integer=integer)

        def drag(change, slow=slow):
            if slow.value:
                change.value = tuple(lane * 0.37 for lane in change.value)

        def options(name, actor=actor):
            return {
                "ease": rng.choice(["linear", "quad.out", "back.in", "sine.in_out"]),
                "on_complete": lambda: events.append((actor.name, name)),
            }

        actor.process(drag, id="dash")
        dash = Dash(actor, "pos", rng.randint(10, 99), seconds(), **options("dash"))
        knockback = Knockback(actor, "pos", rng.randint(10, 99), seconds(), **options("knockback"))
        fill = actor.tweener("fill", "bar", seconds(), toggle="on")
        effects[actor] = [
            dash.aimed((rng.uniform(-1, 1), 1)),
            Pack(Add("pos.y", 3), knockback),
            Add("slow", 1, lasts=seconds()),
            Add("dash_duration", rng.uniform(-0.04, 0.5), lasts=seconds()),
            Set("dash_on", 0, lasts=seconds()),
            Pack(Launch("fill", end=rng.randint(-99, 99)), Add("on", 1, lasts=seconds())),
            Remove("knockback_on"),
        ]
        if actor is actors[0]:
            effects[actor].append(Hook(actor, "pos", seconds(), **options("hook")))
        other = actors[actor is actors[0]]
        for condition in (
            lambda dash=dash: dash.tweener.finished,
            lambda fill=fill: fill.finished,
            lambda slow=slow: not slow.value,
        ):
            effect = rng.choice(effects[actor])
            actor.when(condition, lambda a=actor, e=effect, o=other: a.apply(e, source=o))
    for _ in range(3):
        for actor, other in (actors, actors[::-1]):
            actor.apply(rng.sample(effects[actor], 3), source=other)
        for dt in cut():
            engine.update(dt)
        for actor in actors:
            readings += [*actor["pos"].value, *[actor[n].value for n in ("bar", "slow", "dash")]]
    return readings, events


@pytest.mark.parametrize("seed", range(40))
def test_random_games_do_not_depend_on_the_frame_rate(seed):
    def ragged(rng=random.Random(seed)):  # noqa: B008
        marks = [0, *sorted(rng.random() for _ in range(9)), 1]
        return [marks[index + 1] - marks[index] for index in range(10)]

    readings, events = random_game(seed, lambda: [1])
    for cut in (ragged, lambda: [1 / 30] * 30, lambda: [1 / 144] * 144):
        other_readings, other_events = random_game(seed, cut)
        assert other_readings == pytest.approx(readings, abs=1e-5)
        assert other_events == events


@rates
@pytest.mark.parametrize("ease", ["linear", "quad.out", "back.out", "sine.in_out"])
def test_steps_add_up_to_exactly_the_way(hero, play, fps, ease):
    hero.stat("place", (3, 0, 1))
    hero.tweener("slide", Add("x"), 0.77, end=15, ease=ease)
    hero.tweener("lift", Add("place"), 0.77, end=(7, 33, -5), ease=ease)
    Dash(hero, "pos", 15, 0.77, ease=ease).play((1, 0))
    play(1, fps)
    assert [hero[name].value for name in ("x", "pos", "place")] == [15, (15, 0), (10, 33, -4)]


@rates
def test_an_end_finds_other_actors_as_they_are_at_its_instant(hero, enemy, play, fps):
    seen = []
    Dash(hero, "pos", 10, 0.31).play((1, 0), on_complete=lambda: seen.append(enemy["x"].value))
    enemy.tweener("walk", Add("x"), 1, end=100, ease="linear")
    play(1, fps)
    assert seen == [pytest.approx(131)]


@rates
@pytest.mark.parametrize("dash_is_older", [False, True])
def test_a_move_that_ends_with_another_loses_no_way(hero, play, fps, dash_is_older):
    ended = []
    dash = Dash(hero, "pos", 100, 0.3, ease="linear", on_complete=lambda: ended.append("dash"))
    knockback = Knockback(hero, "pos", 60, 0.3, on_complete=lambda: ended.append("knockback"))
    hero.when(lambda: knockback.tweener.finished, dash.aimed((1, 0)))
    moves = [knockback.aimed((0, -1)), dash.aimed((1, 0))]
    hero.apply(moves[::-1] if dash_is_older else moves)
    play(1, fps)
    assert hero["pos"].value == (200, 60)
    assert sorted(ended) == ["dash", "dash", "knockback"]


@rates
def test_a_hook_has_arrived_when_its_goal_stops_at_the_same_instant(hero, enemy, play, fps):
    seen = []
    Hook(hero, "pos", 0.7).play(enemy)
    Dash(enemy, "pos", 40, 0.7).play((0, 1), on_complete=lambda: seen.append(hero["pos"].value))
    play(1, fps)
    assert seen == [(100, 40)]
