import gc
import random
import weakref

import pytest
from scipy.spatial.transform import Rotation

import tweenery as tw
from tweenery._kernel.runtime import runtime_of

POSES = {"rest": {}, "a": {"x": 10}, "b": {"x": 30, "y": 8}}
RAMP = tw.Clip({"x": {0: 0, 1: 10}})
SHEET = {
    "idle": tw.Clip.frames("image", "ij", fps=5, loops=-1),
    "attack": tw.Clip.frames("image", "abc", fps=10, events={0: "begin", 2: "hit"}),
    "run": tw.Clip.frames("image", "rst", fps=10, loops=-1, events={1: "step"}),
    "sway": tw.Clip.frames("image", "uvw", durations=[0.1, 0.2, 0.3], loops=-1, loop_type="yoyo"),
}
near = pytest.approx


@pytest.fixture
def sprite(make):
    return make(image="-")


def run(seconds, dt=1 / 60):
    for _ in range(round(seconds / dt)):
        tw.update(dt)


def is_asleep(engine):
    tw.update(0.01)
    tw.update(0.01)
    return runtime_of(engine).idle_time() == float("inf")


# Weights


def test_a_state_without_a_track_gives_what_was_found(make):
    thing = make(x=2.0, y=4.0)
    animator = tw.Animator(thing, POSES, fade=1)
    animator.play("b")
    tw.update(0.5)
    assert (thing.x, thing.y) == (16, 6)
    tw.update(0.5)
    animator.play("a")
    tw.update(1)
    assert (thing.x, thing.y) == (10, 4)
    animator.stop()
    tw.update(0.25)
    assert (thing.x, animator.current) == (8, None)
    tw.update(1)
    assert thing.x == 2


@pytest.mark.parametrize("seed", range(40))
def test_interrupted_fades_follow_the_formula(make, seed):
    rng = random.Random(seed)
    values = {name: rng.uniform(-9, 9) for name in "abcd"}
    thing = make(x=1.5)
    animator = tw.Animator(thing, {name: {"x": value} for name, value in values.items()})
    weights = dict.fromkeys(values, 0.0)
    for _ in range(12):
        name = rng.choice([each for each in values if each != animator.current])
        fade, goal, before = rng.uniform(0.1, 1), rng.choice([1, 1, 0.5, 2]), thing.x
        animator.play(name, fade=fade, weight=goal)
        assert thing.x == near(before)
        time = rng.uniform(0, 0.7)
        tw.update(time)
        share = min(time / fade, 1)
        weights = {each: weight * (1 - share) for each, weight in weights.items()}
        weights[name] += share * goal
        total = sum(weights.values())
        mixed = sum(weights[each] * values[each] for each in values)
        assert thing.x == near(mixed / total if total > 1 else mixed + (1 - total) * 1.5)


def test_a_fade_takes_an_ease(thing):
    tw.Animator(thing, POSES, fade=1, ease="quad.in").play("a")
    tw.update(0.5)
    assert thing.x == 2.5


def test_layers_lie_over_each_other_and_additive_ones_add(thing):
    breathe = tw.Clip({"x": {0: 100, 1: 104}})
    animator = tw.Animator(thing, POSES | {"breathe": breathe})
    animator.play("breathe", layer=5, additive=True, weight=0.5)
    animator.play("b", layer=1, weight=0.25)
    animator.play("a")
    tw.update(0.5)
    assert (thing.x, thing.y, animator.current) == (16, 2, "a")
    animator.play("b", layer=1, weight=0.5)
    animator.stop(layer=5)
    assert (thing.x, thing.y) == (20, 4)


def test_rotations_fold_in_the_order_of_the_states(make):
    turns = {"a": [1, 0, 0], "b": [0, 1, 0], "c": [0, 0, 1]}
    states = {
        name: {"q": tuple(Rotation.from_rotvec(turn).as_quat(scalar_first=True).tolist())}
        for name, turn in turns.items()
    }
    a, b, c = map(Rotation.from_rotvec, turns.values())
    half = a * (a.inv() * b) ** 0.5
    expected = half * (half.inv() * c) ** 0.5
    for order in ("abc", "cba", "bca"):
        thing = make(q=(1.0, 0.0, 0.0, 0.0))
        animator = tw.Animator(thing, states, mix=tw.mix.quaternion)
        animator.blend({name: 0.5 if name == "c" else 0.25 for name in order})
        assert Rotation.from_quat(thing.q, scalar_first=True).approx_equal(expected, atol=1e-9)


def test_a_lane_and_its_whole_value_fade_into_each_other(make):
    thing = make(pos=(0.0, 2.0))
    animator = tw.Animator(thing, {"whole": {"pos": (10, 10)}, "lane": {"pos.x": 20}}, fade=1)
    animator.play("whole", fade=0)
    animator.play("lane")
    tw.update(0.5)
    assert thing.pos == (15, 6)


def test_colours_with_and_without_alpha_fade_into_each_other(make):
    thing = make(tint=(0, 0, 0, 100))
    states = {"red": {"tint": (200, 0, 0)}, "ghost": {"tint": (0, 0, 0, 0)}}
    animator = tw.Animator(thing, states, mix=tw.mix.color)
    animator.play("red")
    assert thing.tint == (200, 0, 0, 100)
    animator.play("ghost", fade=1)
    tw.update(0.5)
    assert thing.tint == (100, 0, 0, 50)


def test_what_cannot_blend_follows_the_incoming_state_at_once(make):
    thing = make(frame=0, on=False)
    states = {"a": tw.Clip.frames("frame", [4, 5], fps=1), "b": {"frame": 9, "on": True}}
    animator = tw.Animator(thing, states, fade=1)
    animator.play("a")
    assert thing.frame == 4
    animator.play("b")
    assert (thing.frame, thing.on) == (9, True)
    animator.stop()
    assert (thing.frame, thing.on) == (0, False)


def test_switching_in_every_frame_piles_nothing_up(thing):
    animator = tw.Animator(thing, POSES | {"ramp": RAMP.replace(loops=-1)}, fade=100)
    counts = []
    for frame in range(900):
        animator.play(("a", "b", "ramp")[frame % 3])
        tw.update(1 / 60)
        if frame % 300 == 299:
            gc.collect()
            counts.append(len(gc.get_objects()))
    assert counts[2] - counts[1] < 20


# States in time


def test_playing_the_current_state_changes_nothing(sprite):
    animator = tw.Animator(sprite, SHEET)
    handle = animator.play("attack")
    seen = ""
    for _ in range(5):
        assert animator.play("attack") is handle
        seen += sprite.image
        tw.update(0.1)
    assert (seen, handle.reason, animator.current) == ("abccc", tw.Reason.COMPLETED, "attack")
    assert animator.play("attack", restart=True) is not handle
    assert sprite.image == "a"


@pytest.mark.parametrize("dt", [1 / 60, 0.05, 0.55])
def test_then_follows_with_the_leftover_time(sprite, dt):
    animator = tw.Animator(sprite, SHEET)
    handle = animator.play("attack", then="idle")
    run(0.55, dt)
    assert (sprite.image, animator.current, handle.reason) == ("j", "idle", tw.Reason.COMPLETED)


@pytest.mark.parametrize(("name", "expected"), [("run", "rstii"), ("sway", "uvvwwwvvuii")])
def test_an_endless_state_makes_one_pass_before_then(sprite, name, expected):
    tw.Animator(sprite, SHEET).play(name, then="idle")
    tw.update(0.05)
    assert "".join([(sprite.image, tw.update(0.1))[0] for _ in expected]) == expected


@pytest.mark.parametrize("name", SHEET)
@pytest.mark.parametrize("options", [{}, {"loop_delay": 0.15}, {"time_scale": 1.7, "delay": 0.1}])
def test_a_state_shows_what_its_clip_does(make, name, options):
    clip = SHEET[name].replace(**options)
    played, animated = make(image="-"), make(image="-")
    handle = clip.play(played, fill="both")
    state = tw.Animator(animated, {name: clip}).play(name)
    for _ in range(300):
        tw.update(1 / 60)
        assert animated.image == played.image
    assert (state.completed_loops, state.progress) == (
        handle.completed_loops,
        near(handle.progress),
    )


def test_a_picture_is_written_only_when_it_changes():
    writes = []

    class Sprite:
        image = property(lambda self: None, lambda self, value: writes.append(value))

    sprite = Sprite()
    tw.Animator(sprite, SHEET).play("run")
    run(0.55)
    assert writes == list("rstrst")


def test_a_pose_is_done_when_its_fade_is(thing):
    animator = tw.Animator(thing, POSES, fade=1)
    handle = animator.play("a", then="rest")
    tw.update(0.9)
    assert not handle.done
    tw.update(0.6)
    assert (handle.done, thing.x) == (True, near(5))


def test_an_outgoing_state_goes_on_moving_and_its_handle_is_replaced(thing):
    animator = tw.Animator(thing, POSES | {"ramp": RAMP})
    handle = animator.play("ramp")
    animator.play("rest", fade=1)
    tw.update(0.5)
    assert (thing.x, handle.reason) == (2.5, tw.Reason.REPLACED)


def test_a_script_of_states_keeps_time(sprite):
    animator = tw.Animator(sprite, SHEET)

    async def combo():
        for _ in range(10):
            await animator.play("attack", restart=True)

    task = tw.spawn(combo())
    run(2.94, 0.07)
    assert not task.done
    run(0.14, 0.07)
    assert task.done


def test_the_handle_of_a_state_can_be_sped_up_completed_and_killed(thing):
    animator = tw.Animator(thing, {"ramp": RAMP, "a": {"x": -1}})
    handle = animator.play("ramp", then="a")
    tw.update(0.2)
    handle.time_scale = 2
    tw.update(0.1)
    assert thing.x == near(4)
    handle.complete()
    assert (thing.x, animator.current) == (-1, "a")
    handle = animator.play("ramp", then="a")
    tw.update(0.5)
    handle.kill()
    tw.update(1)
    assert (thing.x, animator.current) == (near(5), None)


def test_a_listener_added_to_a_loop_hears_only_later_legs(sprite):
    handle, heard = tw.Animator(sprite, SHEET).play("idle"), []
    run(1)
    handle.on("loop", heard.append)
    run(0.7)
    assert heard == [3, 4]


# Blends


def test_a_blend_shares_one_phase_and_the_heaviest_is_heard(thing):
    walk = tw.Clip({"x": {0: 0, 2: 10}}, loops=-1, events={1: "walk"})
    dash = tw.Clip({"x": {0: 0, 1: 30}}, loops=-1, events={0.5: "run"})
    heard = []
    animator = tw.Animator(thing, {"walk": walk, "run": dash}, on_event=heard.append)
    animator.play("walk")
    tw.update(0.5)
    animator.blend({"walk": 0.5, "run": 0.5})
    assert thing.x == near(5)
    for _ in range(6):
        animator.blend({"walk": 0.5, "run": 0.5})
        tw.update(0.125)
    assert (thing.x, heard, animator.current) == (near(15), ["walk"], "walk")
    animator.blend({"walk": 0.25, "run": 0.75})
    tw.update(1.25)
    assert (thing.x, heard, animator.current) == (near(18.75), ["walk", "run"], "run")
    animator.play("run")
    tw.update(0.125)
    assert thing.x == near(26.25)


# Events


@pytest.mark.parametrize("dt", [1 / 140, 0.05, 0.95])
def test_events_fire_once_each_after_the_writes(sprite, dt):
    heard, hits = [], []
    animator = tw.Animator(sprite, SHEET).on("event", heard.append)
    animator.on("hit", lambda: hits.append(sprite.image))
    animator.play("attack", then="run")
    run(0.95, dt)
    assert (heard, hits) == (["begin", "hit", "step", "step"], ["c"])


def test_an_outgoing_state_is_silent(sprite):
    heard = []
    animator = tw.Animator(sprite, SHEET, fade=5)
    animator.on("event", lambda name: heard.append(name) or animator.play("idle"))
    animator.play("attack", then="run")
    tw.update(1)
    assert (heard, animator.current) == (["begin"], "idle")


# As standing motion


@pytest.mark.parametrize("dt", [0.05, 0.25])
def test_a_tween_covers_it_and_it_shows_again(thing, engine, dt):
    animator = tw.Animator(thing, POSES)
    animator.play("b")
    assert is_asleep(engine)
    tween = tw.to(thing, {"x": 0}, 0.6)
    run(0.5, dt)
    assert (thing.x, thing.y) == (near(5), 8)
    run(0.25, dt)
    assert (thing.x, tween.reason, animator.current) == (30, tw.Reason.COMPLETED, "b")
    assert is_asleep(engine)


def test_a_container_covers_it_through_its_waits_and_a_paused_tween_does(thing):
    tw.Animator(thing, {"ramp": RAMP.replace(loops=-1)}).play("ramp")
    line = tw.sequence(tw.to(thing, {"x": 50}, 0.2), 1, tw.to(thing, {"x": 70}, 0.2))
    run(0.7)
    assert thing.x == 50
    run(0.6)
    line.pause()
    run(0.2)
    assert thing.x == near(60)
    line.kill()
    run(0.1)
    assert thing.x == near(6)


def test_a_flash_comes_home_to_it_and_offsets_add_on_top(thing):
    tw.Animator(thing, {"ramp": RAMP}).play("ramp")
    tw.to(thing, {"x": 100}, 0.1, loop_type="yoyo")
    run(0.1)
    assert thing.x == near(100)
    run(0.1)
    assert thing.x == near(2)
    tw.by(thing, {"x": 100}, 0.2, loop_type="yoyo")
    run(0.2)
    assert thing.x == near(104)
    run(1)
    assert thing.x == near(10)


def test_it_rests_where_a_tween_that_was_under_way_ended(thing):
    tw.to(thing, {"x": 4}, 1)
    tw.update(0.5)
    animator = tw.Animator(thing, POSES)
    animator.play("a")
    run(1)
    assert thing.x == 10
    animator.play("rest")
    assert thing.x == 4


def test_a_property_that_no_state_shows_is_the_games(thing):
    animator = tw.Animator(thing, POSES)
    animator.play("b")
    animator.play("a")
    thing.y = 3
    run(0.1)
    assert (thing.y, tw.default_engine().is_tweening(thing, "y")) == (3, False)
    animator.play("b")
    animator.stop()
    assert thing.y == 3


def test_groups_pauses_and_time_scales_apply(thing, engine):
    animator = tw.Animator(thing, {"ramp": RAMP}, group="level")
    animator.play("ramp")
    holds = [
        (engine.group("level").pause, engine.group("level").resume),
        (lambda: engine.pause(thing), lambda: engine.resume(thing)),
        (animator.pause, animator.resume),
    ]
    animator.time_scale = 2
    for count, (hold, lift) in enumerate(holds):
        hold()
        tw.update(5)
        assert thing.x == near(2 * count)
        lift()
        tw.update(0.1)


@pytest.mark.parametrize("how", ["group", "target", "path", "all"])
def test_a_kill_of_many_stops_it_and_leaves_it_usable(thing, engine, how):
    animator = tw.Animator(thing, POSES, fade=1, group="level")
    handle = animator.play("a")
    tw.update(0.5)
    {
        "group": engine.group("level").kill,
        "target": lambda: tw.kill(thing),
        "path": lambda: tw.kill(thing, "x"),
        "all": engine.kill_all,
    }[how]()
    tw.update(1)
    assert (thing.x, handle.reason, animator.current, len(engine)) == (5, tw.Reason.KILLED, None, 0)
    animator.play("a", fade=0)
    assert thing.x == 10
    animator.stop(fade=0)
    assert thing.x == 0


def test_a_killed_animator_ignores_everything(thing):
    animator = tw.Animator(thing, POSES).kill()
    assert animator.play("a").state is tw.State.KILLED
    animator.blend({"a": 1})
    animator.stop()
    assert thing.x == 0


def test_it_keeps_neither_its_target_nor_its_listening_method_alive(engine):
    class Hero:
        image = None

        def __init__(self):
            self.animator = tw.Animator(self, SHEET, on_event=self.hear).on("step", self.hear)
            self.animator.play("run")

        def hear(self, name="step"):
            heard.append(name)

    heard = []
    hero = Hero()
    tw.update(0.1)
    reference = weakref.ref(hero)
    del hero
    gc.collect()
    tw.update(1)
    assert (reference(), len(engine), heard) == (None, 0, ["step", "step"])


def test_a_destroyed_sprite_ends_it(engine):
    pygame = pytest.importorskip("pygame")
    sprite = pygame.sprite.Sprite(group := pygame.sprite.Group())
    sprite.image = "-"
    handle = tw.Animator(sprite, SHEET).play("idle")
    group.empty()
    run(0.3)
    assert (handle.reason, len(engine), sprite.image) == (tw.Reason.OWNER_GONE, 0, "i")


def test_reduced_motion_skips_fades_and_passes_and_rests_loops(sprite, engine):
    engine.reduced_motion, heard = True, []
    animator = tw.Animator(sprite, SHEET | POSES, fade=1, on_event=heard.append)
    animator.play("a", layer=1)
    animator.play("attack", then="run")
    assert is_asleep(engine)
    assert (sprite.x, sprite.image, heard) == (10, "r", ["begin", "hit"])


def test_a_manual_animator_moves_only_when_told(thing):
    animator = tw.Animator(thing, {"ramp": RAMP}, managed=False)
    animator.play("ramp")
    tw.update(0.5)
    animator.update(0.2)
    assert thing.x == near(2)


def test_a_setter_that_raises_fails_it(errors):
    class Fragile:
        x = property(lambda self: 0.0, lambda self, value: 1 / (value < 5))

    fragile = Fragile()
    handle = tw.Animator(fragile, {"ramp": RAMP}).play("ramp")
    run(1)
    assert (handle.reason, [type(each) for each in errors]) == (
        tw.Reason.FAILED,
        [ZeroDivisionError],
    )


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda a: a.play("rets"), ValueError, "no state 'rets'; did you mean 'rest'"),
        (lambda a: a.play("b", then="zzz"), ValueError, r"it has \['rest', 'a', 'b'\]"),
        (lambda a: a.play(["a"]), ValueError, "no state"),
        (lambda a: a.play("b", weight=-1), ValueError, "weight must not be negative"),
        (lambda a: a.play("b", layer="top"), TypeError, "whole number"),
        (lambda a: a.play("b", layer=10**7), ValueError, "to 1,000,000"),
        (lambda a: a.play("b", fade="1"), TypeError, "fade must be a number"),
        (lambda a: a.blend({"b": 1, "c": 1}), ValueError, "no state 'c'"),
        (lambda a: a.blend(["a"]), TypeError, "mapping of state to weight"),
        (lambda a: a.on("hit", print), ValueError, "no event 'hit'"),
        (lambda a: setattr(a, "time_scale", -1), ValueError, "negative"),
        (lambda a: setattr(a, "speed", 2), AttributeError, "speed"),
        (lambda a: tw.Animator(a.target, {}), TypeError, "at least one"),
        (lambda a: tw.Animator(a.target, {"a": 1}), TypeError, "Clip or a mapping"),
        (lambda a: tw.Animator(a.target, {"a": {"x": "far"}}), TypeError, "state 'a' cannot"),
        (lambda a: tw.Animator(a.target, {"a": {"xx": 1}}), AttributeError, "no property 'xx'"),
        (lambda a: tw.sequence(a.play("a")), TypeError, "from a function step"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(thing, call, error, message):
    animator = tw.Animator(thing, POSES)
    animator.play("a")
    with pytest.raises(error, match=message):
        call(animator)
    tw.update(1)
    assert (animator.current, thing.x, thing.y) == ("a", 10, 0)
