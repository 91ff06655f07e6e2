"""What a copy or a pickle takes along, in what order, and where that ends up."""

import copy
import gc
import pickle
import sys
from array import array
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

import tweenery as tw
from tweenery.stats import Actor, Add

__name__ = "loaded_things"
sys.modules[__name__] = sys.modules[__spec__.name]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def pickled_in_python(value):
    return pickle._loads(pickle._dumps(value, 2))


both_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])
all_ways = pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled, pickled_in_python])


class Body:
    def __init__(self, **attributes):
        self.x = self.y = 0.0
        vars(self).update(attributes)

    def goal(self):
        return self.x


# The order.


class Reader(Body):
    """It builds what it has left out of its state from its handles."""

    def __init__(self, engine):
        super().__init__(heard=[])
        self.dash = tw.cooldown(2, engine=engine, owner=self)
        self.dash.use()
        self.step = tw.to(self, {"x": 8}, 1, ease="linear", engine=engine)
        self.steps = tw.sequence(self.step, 3, engine=engine)
        self.animator = tw.Animator(self, {"up": {"y": 1}}, engine=engine)
        self.animator.play("up")
        self.actor = Actor(self, engine=engine)
        self.actor.stat("speed", 10)
        self.actor.apply(Add("speed", 5, lasts=2))

    def reading(self):
        times = self.dash.remaining, self.step.progress, self.steps.duration
        return *times, self.step.target is self, self.animator.current, self.actor["speed"].value

    def __setstate__(self, state):
        vars(self).update(state)
        self.found = self.reading()
        self.step.on("complete", partial(self.heard.append, "there"))


@all_ways
@pytest.mark.parametrize("first", ["snapshot", "engine", "dash", "step", "animator", "actor"])
def test_setstate_finds_its_handles_whatever_is_loaded_first(twin_of, first):
    engine = tw.Engine(on_error="raise")
    reader = Reader(engine)
    engine.update(0.5)
    others = {"snapshot": engine.snapshot(), "engine": engine}
    _, twin = twin_of((others.get(first) or getattr(reader, first), reader))
    assert twin.found == reader.reading() == (1.5, 0.5, 4, True, "up", 15)
    twin.step.engine.update(0.5)
    assert (twin.x, twin.heard, reader.heard) == (8, ["there"], [])


class Built(Body):
    def __reduce__(self):
        return Built.around, (self.slide,), {"x": self.x}

    @staticmethod
    def around(slide):
        return Built(slide=slide)


@pytest.mark.parametrize("is_first", [True, False])
def test_a_target_may_be_built_from_its_own_handle(is_first):
    body = Built()
    body.slide = tw.to(body, {"x": 8}, 1)
    twin = pickled((body, body.slide))[0] if is_first else pickled((body.slide, body))[1]
    tw.update(1)
    assert (twin.x, twin.slide.done) == (8, True)


@both_ways
@pytest.mark.parametrize("is_ring", [True, False])
def test_a_long_chain_of_handles_that_start_each_other(twin_of, is_ring):
    body = Body()
    links = [tw.by(body, {"x": 1}, 0.5, autoplay=False) for _ in range(150)]
    for link, following in pairwise(links + links[:1] * is_ring):
        link.on("complete", following.restart)
    twin = twin_of(links[0]).play().target
    for _ in links:
        tw.update(1)
    assert (body.x, twin.x) == (0, pytest.approx(150, abs=1))


@both_ways
def test_a_long_snake_whose_parts_each_follow_the_next(twin_of):
    engine, snake = tw.Engine(), [Body(x=float(number)) for number in range(120)]
    for part, ahead in pairwise(snake):
        part.trail = tw.follow(part, "x", ahead.goal, engine=engine)
    engine.update(0.1)
    twins, snapshot = twin_of((snake, engine.snapshot()))
    (other := tw.Engine()).restore(snapshot)
    for each in (engine, other):
        each.update(0.1)
    assert [each.x for each in twins] == [each.x for each in snake]


@both_ways
def test_many_targets_that_each_hold_their_step_and_their_container(twin_of):
    bodies = [Body() for _ in range(40)]
    for body in bodies:
        body.step = tw.to(body, {"x": 8}, 1)
    together = tw.parallel(*[body.step for body in bodies])
    for body in bodies:
        body.together = together
    twins = twin_of(bodies)
    assert twins[0].together.steps == tuple([each.step for each in twins])
    tw.update(1)
    assert {each.x for each in twins} == {8}


class Nosy(Body):
    def __setstate__(self, state):
        vars(self).update(state)
        self.slide.pause()


def test_a_handle_that_is_put_off_says_so_if_it_is_used_too_soon():
    bodies = [Nosy() for _ in range(30)]
    for body, following in pairwise([*bodies, Body()]):
        body.slide = tw.to(body, {"x": following.goal}, 1)
    with pytest.raises(RuntimeError, match=r"still being loaded.*not in __setstate__"):
        pickled(bodies[0])


class Packed(Body):
    def __getstate__(self):
        return {**vars(self), "packed": pickle.dumps(tw.after(9))}


@both_ways
def test_a_pickle_inside_a_pickle_is_whole_and_doubles_nothing(twin_of, engine):
    body = Packed()
    body.slide = tw.by(body, {"x": 8}, 1)
    _, twin = twin_of((body.slide, body))
    tw.update(1)
    assert (twin.x, pickle.loads(twin.packed).duration) == (8, 9)


def test_a_pickle_that_has_failed_leaves_the_next_alone():
    body = Body(spoiler=lambda: None)
    body.slide = tw.to(body, {"x": 8}, 1)
    with pytest.raises((AttributeError, pickle.PicklingError)) as kept:
        pickle._dumps(body.slide)
    del body.spoiler
    twin = pickled(body)
    tw.update(1)
    assert (twin.x, "lambda" in str(kept.value)) == (8, True)


# Engines and groups.


class Game(tw.Engine):
    def __init__(self, level):
        super().__init__(max_dt=0.5)
        self.level, self.hero = level, Body(game=self)
        self.hero.slide = tw.to(self.hero, {"x": 8}, 1, ease="linear", engine=self)


class Slotted(tw.Engine):
    __slots__ = ("level",)


class Tidy(Game):
    def __getstate__(self):
        return {"hero": self.hero, "number": self.level}

    def __setstate__(self, state):
        self.hero, self.level = state["hero"], state["number"]


@all_ways
@pytest.mark.parametrize("cls", [Game, Tidy])
@pytest.mark.parametrize("first", ["game", "hero", "slide"])
def test_an_engine_keeps_its_class_and_attributes(twin_of, cls, first):
    game = cls(3)
    game.update(0.25)
    _, twin = twin_of(({"game": game, "hero": game.hero, "slide": game.hero.slide}[first], game))
    twin.update(9)
    assert (type(twin), twin.level, twin.hero.game, len(twin)) == (cls, 3, twin, 1)
    assert (twin.hero.x, game.hero.x) == (6, 2)


@both_ways
def test_a_lone_handle_takes_along_its_engines_class_and_slots(twin_of):
    engine = Slotted()
    engine.level = 3
    twin = twin_of(tw.after(1, engine=engine)).engine
    assert (type(twin), twin.level, len(twin), len(engine)) == (Slotted, 3, 1, 1)


@both_ways
@pytest.mark.parametrize("is_taken", [True, False])
@pytest.mark.parametrize("name", [None, "level"])
def test_a_held_group_goes_to_the_engine_that_restores(twin_of, is_taken, name):
    saved, engine = tw.Engine(), tw.Engine(defaults={"ease": "linear"})
    body = Body(group=saved.group("level"))
    body.slide = tw.to(body, {"x": 8}, 1, ease="linear", group=body.group)
    body.group.time_scale = 0.5
    namesake = is_taken and engine.group("level")
    twin, snapshot = twin_of((body, saved.snapshot(group=name)))
    engine.restore(snapshot)
    group = twin.group
    assert (group.engine, len(group), group.time_scale) == (engine, 1, 0.5)
    assert twin.slide.group is (namesake or group)
    with group:
        rise = tw.to(twin, {"y": 8}, 1)
    engine.update(0.5)
    group.pause()
    engine.update(0.5)
    assert (twin.x, twin.y, engine.group("level").paused) == (2, 2, True)
    group.kill()
    assert (rise.done, len(engine)) == (True, 0)


# Views.

CUTS = {
    "reshaped": (lambda: np.zeros(6).reshape(3, 2), lambda held: held[:, 0]),
    "cut": (lambda: np.zeros((5, 2))[2:], lambda held: held[::-1, 1]),
    "turned": (lambda: np.zeros((2, 3)).T, lambda held: held[1]),
    "spaced": (lambda: np.linspace(0, 0, 5), lambda held: held[1:]),
    "wrapped": (lambda: np.frombuffer(array("d", [0] * 4)), lambda held: held[::2]),
    "loaded": (lambda: pickle.loads(pickle.dumps(np.zeros((3, 2)), 5)), lambda held: held[:, 0]),
    "memory": (lambda: np.zeros(6)[2:], lambda held: memoryview(held)[1:]),
    "column": (lambda: np.zeros((3, 2))[:, 0], lambda held: held),
}


@both_ways
def test_a_view_of_a_view_goes_on_in_the_copy_of_what_the_game_holds(twin_of, engine):
    bodies = {name: Body(held=make()) for name, (make, _) in CUTS.items()}
    for name, body in bodies.items():
        body.slide = tw.array(CUTS[name][1](body.held), 8, 1, ease="linear", loops=-1)
    tw.update(0.25)
    twins = twin_of(bodies)
    twins, snapshot = twin_of((twins, engine.snapshot()))
    (other := tw.Engine()).restore(snapshot)
    for each in (engine, other):
        each.update(0.25)
    for name, body in bodies.items():
        assert twins[name].held.tolist() == body.held.tolist(), name
        assert body.held.max() == 4


@both_ways
def test_a_view_that_could_follow_either_of_two_arrays_is_refused(twin_of):
    places = np.zeros((3, 2))
    body = Body(places=places, pos=places[1])
    body.slide = tw.to(body.pos, {0: 8}, 1)
    with pytest.raises((TypeError, pickle.PicklingError), match=r"\(2,\) and \(3, 2\).*keep one"):
        twin_of(body)
    del body.places
    twin = twin_of(body)
    tw.update(1)
    assert twin.pos.tolist() == [8, 0]


def test_a_view_of_an_array_with_gaps_or_of_one_that_is_hidden_is_refused():
    gappy, whole = Body(held=np.zeros((4, 2))[:, 0]), Body(held=np.zeros(4).reshape(2, 2))
    gappy.slide, whole.slide = tw.array(gappy.held[1:], 8, 1), tw.array(whole.held[0], 8, 1)
    with pytest.raises(TypeError, match="ascontiguousarray"):
        copy.deepcopy(gappy)
    gc.freeze()
    try:
        with pytest.raises(TypeError, match=r"gc\.unfreeze"):
            copy.deepcopy(whole.slide)
    finally:
        gc.unfreeze()


@both_ways
def test_a_start_and_bounds_that_are_memoryviews_are_saved(twin_of):
    given = array("d", [2, 4])
    body = Body(held=np.zeros(2))
    body.slide = tw.array(body.held, 8, 1, start=memoryview(given), ease="linear")
    body.slide.set(bounds=(None, memoryview(array("i", [4, 9]))))
    given.append(0)  # Nothing locks it.
    twin = twin_of(body)
    tw.update(0.5)
    assert (twin.held.tolist(), twin.slide.start) == ([4, 6], [2, 4])


# What targets and clips share.


@both_ways
@pytest.mark.parametrize("lost", [0, 1])
def test_a_step_goes_on_beside_a_killed_one_on_a_target_of_its_class(twin_of, lost):
    bodies = [Body(), Body()]
    both = tw.parallel(*[tw.to(body, {"x": 8}, 1, ease="linear") for body in bodies])
    tw.update(0.25)
    tw.kill(bodies[lost])
    twins, _ = twin_of((bodies, both))
    tw.update(0.25)
    assert (twins[lost].x, twins[1 - lost].x) == (2, 4)


@both_ways
def test_no_tween_changes_a_copied_frame_that_still_shows(twin_of):
    body = Body(pos=[0.0, 0.0], hop=tw.Clip.frames("pos", [[1.0, 1.0], [2.0, 2.0]], fps=2))
    body.hop.play(body).complete()
    twin = twin_of(body)
    tw.to(twin, {"pos[0]": 9}).complete()
    assert twin.pos == [9, 2]
    twin.hop.play(twin).complete()
    assert twin.pos == [2, 2]
