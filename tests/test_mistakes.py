"""The likeliest mistakes say what to do."""

import pytest

import tweenery as tw

CALLS = ["to", "from_", "by", "spring", "inertia", "shake", "punch", "keyframes", "assign"]


@pytest.mark.parametrize("name", CALLS)
def test_properties_as_keywords(thing, name):
    with pytest.raises(TypeError, match=r"a property goes in the mapping, as in \{'x': \.\.\.\}"):
        getattr(tw, name)(thing, x=100)
    with pytest.raises(ValueError, match="name at least one property"):
        getattr(tw, name)(thing)


def test_a_group_given_to_kill(engine):
    timer = tw.after(1, group="level")
    with pytest.raises(TypeError, match=r"engine\.group\('level'\)\.kill\(\)"):
        tw.kill("level")
    with pytest.raises(TypeError, match=r"group\.kill\(\)"):
        tw.kill(timer.group)
    owned, slowing = tw.after(1, owner="level"), tw.to(timer.group, {"time_scale": 0})
    tw.kill("level")
    tw.kill(timer.group)
    assert (timer.done, owned.done, slowing.done) == (False, True, True)


@pytest.mark.parametrize(
    ("name", "advice"),
    [("timescale", "did you mean 'time_scale'"), ("max_dt", r"Engine\(...\)"), ("zzz", "'zzz'")],
)
def test_an_attribute_that_an_engine_lacks(engine, name, advice):
    with pytest.raises(AttributeError, match=advice):
        setattr(engine, name, 1)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("on_complete", r"use on\("),
        ("paused", r"pause\(\)"),
        ("timescale", "time_scale"),
        ("zzz", "zzz"),
    ],
)
def test_an_attribute_that_a_handle_lacks(thing, name, advice):
    for handle in (tw.to(thing, {"x": 1}), tw.wait(1), tw.sequence(1), tw.follow(thing, "y", int)):
        with pytest.raises(AttributeError, match=advice):
            setattr(handle, name, 1)
        assert not hasattr(handle, name)


@pytest.mark.parametrize("name", ["timescale", "speed"])
def test_an_attribute_that_a_group_lacks(engine, name):
    with pytest.raises(AttributeError, match="use time_scale"):
        setattr(engine.group("world"), name, 1)


def test_the_report_doubts_a_missing_update_and_milliseconds(engine):
    assert "never" not in engine.report()
    tw.every(1)
    assert "never been updated" in engine.report()
    tw.update(16)
    assert "16, which looks like milliseconds" in engine.report()
    tw.update(0.016)
    assert engine.report().startswith(f"{engine!r}\n")
