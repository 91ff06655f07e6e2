import copy
import gc
import json
import pickle
import re
import weakref
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tweenery as tw

HIT = """# Effects, café style.
[hit]
steps = [
  { to = { tint = "#ffffff" }, duration = 0.05, loop_type = "yoyo" },
  { shake = { pos = 6 }, duration = 0.3, at = "<" },
  { event = "recovered" },
]

[fade_in]
from = { alpha = 0 }
duration = 0.2
ease = "quad.in"
"""


def test_the_steps_of_a_motion_play_and_its_events_are_told(load, make):
    motions, events = load(HIT), []
    hero = make(tint="#000000", pos=(0.0, 0.0))
    handle = motions["hit"].play(hero, on_event=events.append)
    tw.update(0.05)
    assert (hero.tint, events, list(motions)) == ("#ffffff", [], ["hit", "fade_in"])
    assert hero.pos != (0, 0)
    tw.update(0.25)
    assert (hero.tint, hero.pos, events) == ("#000000", (0, 0), ["recovered"])
    assert handle.reason is tw.Reason.COMPLETED


@pytest.mark.parametrize(
    "content",
    [
        HIT.replace("\n", "\r\n").encode("utf-8-sig"),
        HIT.replace("\n", "\r\n").encode("utf-16"),
        HIT.replace("quad.in", "Quad.In"),
        HIT.replace("quad.in", "EASE_IN_QUAD").rstrip(),
        "version = 1\n" + HIT,
    ],
    ids=["notepad", "powershell", "capitals", "other spelling", "version"],
)
def test_a_file_as_people_save_it(content, load, make):
    hero = make(alpha=1.0)
    load(content)["fade_in"].play(hero)
    tw.update(0.1)
    assert hero.alpha == 0.25


def toml(data):
    if isinstance(data, dict):
        return "{" + ", ".join(f'"{key}" = {toml(each)}' for key, each in data.items()) + "}"
    return f"[{', '.join(map(toml, data))}]" if isinstance(data, list) else json.dumps(data)


def in_code(step, target, heard):
    (kind, first), *rest = step.items()
    options = {name: each for name, each in rest if name != "at"}
    if kind == "event":
        return lambda: heard(first)
    if kind == "wait":
        return first
    if kind == "clip":
        return tw.Clip(first, **options).play(target)
    if kind not in ("steps", "parallel"):
        return getattr(tw, kind.replace("from", "from_"))(target, first, **options)
    steps = [in_code(each, target, heard) for each in first]
    line = tw.timeline(**options)
    for made, each in zip(steps, first, strict=True):
        line.add(made, each.get("at", 0 if kind == "parallel" else None))
    return line


def step_of(kinds, first, needed=(), **optional):
    options = st.fixed_dictionaries(dict(needed), optional=optional)
    return st.builds(lambda k, f, o: {k: f, **o}, st.sampled_from(kinds.split()), first, options)


def paths_to(values):
    return st.dictionaries(st.sampled_from("xy"), values, min_size=1)


NUMBERS, SECONDS = st.integers(-9, 9), st.sampled_from([0, 0.25, 0.4, 1])
AT = {"at": st.sampled_from([0.1, "<", ">", "-=0.1", "<+=0.2"])}
LOOPS = {**AT, "delay": SECONDS, "loops": st.integers(1, 3), "loop_type": st.just("yoyo")}
TIMED = {**LOOPS, "duration": SECONDS}
STEPS = st.recursive(
    step_of("to from by punch", paths_to(NUMBERS), **TIMED, ease=st.just("back.out"))
    | step_of("shake", paths_to(NUMBERS), {"seed": NUMBERS}, **TIMED)
    | step_of("spring", paths_to(NUMBERS), **TIMED)
    | step_of("assign inertia", paths_to(NUMBERS), **AT, delay=SECONDS)
    | step_of("keyframes", paths_to(st.lists(NUMBERS, min_size=2, max_size=4)), **TIMED)
    | step_of("clip", paths_to(st.dictionaries(SECONDS, NUMBERS, min_size=1)), **LOOPS)
    | step_of("wait", SECONDS, **AT)
    | step_of("event", st.sampled_from("ab"), **AT),
    lambda inner: step_of("steps parallel", st.lists(inner, min_size=1, max_size=3), **LOOPS),
    max_leaves=6,
)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, min_size=1, max_size=3))
def test_any_motion_gives_what_the_same_calls_give(motion, make, engine, steps):
    ours, theirs = make(heard=[]), make(heard=[])
    motion(f"steps = {toml(steps)}").play(ours, ours.heard.append)
    in_code({"steps": steps}, theirs, theirs.heard.append)
    for dt in [0, *[0.13] * 20, 100]:
        assert vars(ours) == vars(theirs)
        tw.update(dt)
    assert vars(ours) == vars(theirs)
    engine.reset()


@pytest.mark.parametrize(
    ("text", "overrides", "x"),
    [
        ("to = {x = 8}\nduration = 1", {"duration": 4}, 2),
        ("to = {x = 8}\nduration = 1", {"speed": 3}, 3),
        ("to = {x = 8}\nspeed = 1", {"duration": 2, "ease": "quad.in"}, 2),
        ("to = {x = 8}\nduration = 2\ndelay = 5", {"delay": None}, 4),
        ("to = {x = 8}\nduration = 2\ndelay = 5", {"delay": 0.5}, 2),
        ("to = {x = 8}\nduration = 2", {"to": {"x": 20}}, 10),
        ("keyframes = {x = [0, 8, 0]}\nduration = 1", {"duration": 4}, 4),
        ("clip = {x = {0 = 0, 1 = 8}}", {"duration": 4}, 2),
        ("frames = 'x'\nvalues = [1, 2, 3, 4]\nfps = 1", {"fps": 2.5}, 3),
        ("steps = [{to = {x = 8}, duration = 1}]", {"time_scale": 0.25}, 2),
    ],
)
def test_overrides_hold_for_one_play(text, overrides, x, motion, make):
    loaded, before, during, after = motion(text), make(), make(), make()
    loaded.play(before)
    loaded.play(during, **overrides)
    loaded.play(after)
    tw.update(1)
    assert during.x == x
    assert before.x == after.x != x


@pytest.mark.parametrize("text", ["to = {x = 8}", "punch = {x = 8}", "steps = [{by = {x = 1}}]"])
def test_it_runs_where_the_program_says(text, motion, thing, engine):
    other, ended = tw.Engine(), []
    handle = motion(text).play(thing, group=other.group("ui"), on_end=ended.append)
    assert "0 running" in engine.report()
    other.group("ui").kill()
    assert ended == [handle.reason] == [tw.Reason.KILLED]


def test_a_misspelt_override_or_name_gets_the_nearest(load, thing):
    motions = load(HIT)
    with pytest.raises(TypeError, match=r"motion 'fade_in'.*did you mean 'duration'"):
        motions["fade_in"].play(thing, duraton=1)
    with pytest.raises(KeyError, match="has no motion 'fadein'; did you mean 'fade_in'"):
        motions["fadein"]
    assert motions.get("fadein") is None


def test_dotted_keys_are_paths_also_around_times(motion, make):
    thing = make(rows=[SimpleNamespace(x=0.0)], pos=(0.0, 0.0))
    motion("clip = { rows.0.x = { 0.5 = 2, 1.5 = 4 }, pos.y = { 0 = 0, 2 = 8 } }").play(thing)
    tw.update(1)
    assert (thing.rows[0].x, thing.pos) == (3, (0, 4))


def test_targets_never_share_an_assigned_list(motion, make):
    loaded, first, second = motion("assign = {bag = [['key']]}"), make(bag=[]), make(bag=[])
    loaded.play(first).complete()
    first.bag[0].append("coin")
    loaded.play(second).complete()
    assert second.bag == [["key"]]


@pytest.mark.parametrize(
    ("last", "error", "words"),
    [
        ("{to = {alhpa = 1}}", AttributeError, "did you mean 'alpha'"),
        ("{to = {alpha = 'far'}}", TypeError, "'far'"),
        ("{along = 'alpha', route = [[0, 0], [1, 1]]}", TypeError, "2 axes"),
    ],
)
def test_a_refused_play_changes_nothing(last, error, words, load, make, engine):
    motions = load(f"""
        [m]
        steps = [
          {{from = {{x = 50, y = 9}}}},
          {{steps = [{{from = {{z = 7}}}}, {{to = {{alpha = 0}}, start = {{alpha = 3}}, fill = "both"}}]}},
          {{parallel = [{{event = "a"}}, {{from = {{x = 20}}}}, {last}]}},
        ]""")  # noqa: E501
    thing, heard = make(alpha=1.0), []
    older = tw.to(thing, {"x": 10}, 2)
    tw.update(1)
    before = dict(vars(thing))
    with pytest.raises(error, match=rf"effects.toml: motion 'm', step 3\.3: .*{words}"):
        motions["m"].play(thing, heard.append, on_end=heard.append)
    assert vars(thing) == before
    assert "1 running" in engine.report()
    tw.update(1)
    assert (vars(thing), heard, older.reason) == (before | {"x": 10}, [], tw.Reason.COMPLETED)


def test_a_full_engine_refuses_all_of_a_motion(motion, thing):
    small = tw.Engine(limit=2)
    with pytest.raises(RuntimeError, match="the engine is full"):
        motion("steps = [{from = {x = 5}}, {from = {y = 5}}]").play(thing, engine=small)
    assert (thing.x, thing.y) == (0, 0)
    assert "0 running" in small.report()


@pytest.mark.parametrize(
    "text", ["loops = -1\nsteps = [{}]", "steps = [{{steps = [{}], loops = -1}}]"]
)
def test_an_endless_motion_ends_with_its_target(text, motion):
    class Torch:
        x = beats = 0

        def beat(self, name):
            self.beats += 1

    torch = Torch()
    loaded = motion(text.format("{by = {x = 1}}, {event = 'beat'}, 0.7"))
    handle, alive = loaded.play(torch, torch.beat), weakref.ref(torch)
    tw.update(2)
    assert torch.beats == 2
    del torch
    gc.collect()
    tw.update(1)
    assert (alive(), handle.reason) == (None, tw.Reason.OWNER_GONE)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.loads])
def test_motions_can_be_copied_and_pickled_without_their_file(duplicate, load, file, make):
    motions = load(HIT)
    file.unlink()
    given = [motions, motions["fade_in"]]
    all_of_them, one = [
        duplicate(pickle.dumps(x) if duplicate is pickle.loads else x) for x in given
    ]
    first, second = make(alpha=1.0), make(alpha=1.0)
    all_of_them["fade_in"].play(first)
    one.play(second)
    tw.update(0.1)
    assert first.alpha == second.alpha == 0.25


def test_loading_leaves_the_callers_engine_alone(load, engine):
    with engine.group("level"):
        before = tw.wait(1)
        load(HIT)
        assert tw.wait(1).id == before.id + 1


def test_an_array_step_moves_a_buffer_row_by_row(motion):
    text = 'array = [8, 4]\ndelay = [0, 0.25, 9]\nduration = 1\nease = "linear"\nbounds = [0, 3.5]'
    points = np.zeros((3, 2))
    motion(text).play(points)
    tw.update(0.5)
    assert points.tolist() == [[3.5, 2], [2, 1], [0, 0]]
    with pytest.raises(ValueError, match=r"motion 'm': end has the shape"):
        motion(text).play(np.zeros((3, 3)))
    for text in ('array = "far"', 'array = 1\ndelay = [0, "1"]', 'array = 1\nstart = "near"'):
        with pytest.raises(ValueError, match=r"motion 'm'.*made of numbers"):
            motion(text)
    with pytest.raises(ValueError, match=r"motion 'm'.*leave no room"):
        motion("array = 1\nbounds = [5, 0]")


def test_a_clip_takes_bounds_from_the_file_or_the_play(motion, thing):
    rise = motion('clip = { x = { "0" = 0, "1" = 9 } }\nbounds = [0, 2]')
    for overrides, end in [
        ({}, 2),
        ({"bounds": (0, 5)}, 5),
        ({"bounds": None}, 9),
        ({"loops": 2}, 2),
    ]:
        rise.play(thing, **overrides).complete()
        assert thing.x == end


def test_a_format_counts_a_label_up_and_can_reach_nothing(motion):
    label = {"text": "0 pts"}
    motion('to = { text = 5000 }\nmix = "{:,} pts"').play(label).complete()
    assert label == {"text": "5,000 pts"}
    motion('to = { text = 7 }\nmix = "{} of {{1000}}"').play(label).complete()
    assert label == {"text": "7 of {1000}"}
    for template, words in {"{0.real}": "more than a format", "{:9999999}": "3 digits"}.items():
        with pytest.raises(ValueError, match=words):
            motion(f'to = {{ text = 1 }}\nmix = "{template}"')


def test_auto_is_the_natural_size_as_in_code(motion):
    with pytest.raises(TypeError) as in_code:
        tw.to({"height": 0.0}, {"height": tw.AUTO})
    with pytest.raises(TypeError, match=re.escape(str(in_code.value))):
        motion('to = { height = "AUTO" }').play({"height": 0.0})
