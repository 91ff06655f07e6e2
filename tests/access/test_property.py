"""Storage reached through the user's own code."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter

import pytest

import tweenery as tw
from tweenery import Reason


class Override(tw.Property):
    """Logs its life cycle in the target's `log`."""

    refuses = False

    def prepare(self, target):
        self.log = target.log
        self.log.append("prepare")
        if self.refuses:
            raise OSError("no such material")

    def read(self, target):
        self.log.append("read")
        return target.x

    def write(self, target, value):
        self.log.append("write")
        target.x = value

    def restore(self, target, initial):
        self.log.append(("restore", initial))

    def release(self):
        self.log.append("release")


def uniform_zoom():
    return tw.Property(lambda c: c.zoom[0], lambda c, value: setattr(c, "zoom", (value, value)))


def named(name):
    return tw.Property(lambda c: getattr(c, name), lambda c, value: setattr(c, name, value))


def test_two_functions_make_a_property(make):
    camera = make(zoom=(1.0, 1.0))
    tw.to(camera, {uniform_zoom(): 3, "x": 8}, 1)
    tw.update(0.5)
    assert (camera.zoom, camera.x) == ((2, 2), 4)


@pytest.mark.parametrize("arguments", [(), (len,), (len, 3)])
def test_both_functions_are_needed(arguments):
    with pytest.raises(TypeError, match="function"):
        tw.Property(*arguments)


def test_each_playback_prepares_its_own_copy(make):
    key, first, second = Override(), make(log=[]), make(log=[])
    tw.to(first, {key: 8}, 1)
    tw.to(second, {key: 8}, 2)
    tw.update(1)
    assert vars(key) == {}
    assert first.log == ["prepare", "read", "write", "release"]
    assert second.log == ["prepare", "read", "write"]


@pytest.mark.parametrize("call", [tw.to, tw.by, tw.from_])
@pytest.mark.parametrize("ending", ["complete", "kill", "replace", "reverse", "restart", "reset"])
@pytest.mark.parametrize("frames", [0, 1])
@pytest.mark.parametrize("in_container", [False, True])
def test_every_prepare_is_released_and_nothing_happens_unprepared(
    make, engine, call, ending, frames, in_container
):
    key, thing = Override(), make(log=[])
    handle = call(thing, {key: 8}, 1, keep=True)
    if in_container:
        handle = tw.sequence(handle, keep=True, loops=2)
    for _ in range(frames):
        tw.update(0.5)
    others = {"replace": lambda: tw.to(thing, {key: 1}, 1), "reset": engine.reset}
    (others.get(ending) or getattr(handle, ending))()
    tw.update(9)
    prepared = 0
    for entry in thing.log:
        assert prepared or entry == "prepare"
        prepared += (entry == "prepare") - (entry == "release")
    assert prepared == 0


def test_a_replay_prepares_again(make):
    thing = make(log=[])
    tw.to(thing, {Override(): 8}, 1, keep=True).complete().restart().complete()
    assert [each for each in thing.log if each in ("prepare", "release")] == [
        "prepare",
        "release",
    ] * 2


def test_a_failed_prepare_is_released(make, errors):
    key, thing = Override(), make(log=[])
    key.refuses = True
    tween = tw.to(thing, {key: 8}, 1)
    tw.update(0.5)
    assert (thing.log, tween.reason, len(errors)) == (["prepare", "release"], Reason.FAILED, 1)


@pytest.mark.parametrize(
    ("fill", "control", "restored"),
    [("none", "complete", True), ("none", "kill", False), ("forwards", "complete", False)],
)
def test_restore_runs_at_a_natural_end_that_keeps_nothing(make, fill, control, restored):
    thing = make(log=[], x=3.0)
    tween = tw.to(thing, {Override(): 8}, 1, fill=fill)
    tw.update(0.5)
    getattr(tween, control)()
    assert (("restore", 3) in thing.log) == restored


def test_interpolate_takes_any_value_and_sees_the_overshoot(make):
    class Label(tw.Property):
        def interpolate(self, a, b, weight):
            return f"{a}>{b}@{weight}"

    thing = make(text="a")
    key = Label(lambda t: t.text, lambda t, value: setattr(t, "text", value))
    tw.to(thing, {key: "b"}, 1, ease=lambda t: 3 * t)
    tw.update(0.5)
    assert thing.text == "a>b@1.5"


def test_the_key_and_the_target_together_name_the_property(make, engine):
    key, camera = uniform_zoom(), make(zoom=(1.0, 1.0))
    oldest = tw.to(camera, {key: 3}, 1)
    survivors = [tw.to(make(zoom=(1.0, 1.0)), {key: 3}, 1), tw.to(camera, {named("x"): 3}, 1)]
    newest = tw.to(camera, {key: 5}, 1)
    tw.update(0.5)
    assert [each.reason for each in (oldest, *survivors)] == [Reason.REPLACED, None, None]
    assert engine.is_tweening(camera, key)
    tw.kill(camera, key)
    assert newest.reason is Reason.KILLED


@dataclass(frozen=True, slots=True)
class Slot(tw.Property):
    name: str

    def read(self, target):
        return getattr(target, self.name)

    def write(self, target, value):
        setattr(target, self.name, value)


def store(name, target, value):
    setattr(target, name, value)


@pytest.mark.parametrize(
    "key",
    [
        named,
        Slot,
        lambda name: tw.Property(attrgetter(name), partial(store, name)),
        lambda name: tw.Property(
            lambda t, n=name: getattr(t, n), lambda t, v, n=name: store(n, t, v)
        ),
    ],
)
def test_two_keys_that_run_the_same_code_on_the_same_things_are_one_property(thing, engine, key):
    tweens = [tw.to(thing, {key(name): 8}, 1) for name in "xyx"]
    tw.update(0.5)
    assert [each.reason for each in tweens] == [Reason.REPLACED, None, None]
    tw.kill(thing, key("x"))
    assert [each.reason for each in tweens[1:]] == [None, Reason.KILLED]


def test_keys_that_hold_equal_but_separate_objects_stay_apart(thing):
    cells = [[0.0], [0.0]]
    for cell in cells:
        key = tw.Property(lambda t, c=cell: c[0], lambda t, v, c=cell: c.__setitem__(0, v))
        tw.to(thing, {key: 8}, 1)
    tw.update(0.5)
    assert cells == [[4], [4]]


def test_a_key_keeps_its_name_when_its_state_changes(thing):
    key = named("x")
    tween = tw.to(thing, {key: 8}, 1)
    key.uses = 1
    tw.kill(thing, key)
    assert tween.reason is Reason.KILLED


def test_keys_that_prepare_a_storage_stay_apart(make):
    thing = make(log=[])
    tweens = [tw.to(thing, {Override(): 8}, 1) for _ in range(2)]
    tw.update(0.5)
    assert [each.reason for each in tweens] == [None, None]


def test_offsets_skip_reading_back_what_is_not_stored():
    written = []

    class WriteOnly(tw.Property):
        reads_written_value = False

    tw.by(written, {WriteOnly(lambda target: 100.0, list.append): 8}, 1)
    for _ in range(4):
        tw.update(0.25)
    assert written == [102, 104, 106, 108]


def test_a_subclass_may_have_its_own_constructor_and_equality(make):
    @dataclass(frozen=True)
    class Uniform(tw.Property):
        name: str

        def read(self, target):
            return target[self.name]

        def write(self, target, value):
            target[self.name] = value

    shader = {"glow": 0.0}
    tw.to(shader, {Uniform("glow"): 8}, 1)
    tw.update(0.5)
    assert shader == {"glow": 4}


def test_a_property_needs_a_target_too():
    with pytest.raises(TypeError, match=r"value\(\)"):
        tw.to(None, {uniform_zoom(): 8}, 1)
