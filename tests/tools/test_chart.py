from types import SimpleNamespace

import pytest

import tweenery as tw
from tweenery._tools.forecast import Forecast

KEPT = {"autoplay": False}


def plain(t):
    return tw.sequence(
        tw.to(t, {"x": 10, "pos": (4, 8)}, 1, ease="back.out"),
        0.5,
        tw.to(t, {"x": -5}, 1, delay=0.25),
        tw.to(t, {"pos.y": 0}, 0.5, start={"pos.y": 20}),
        **KEPT,
    )


def offsets(t):
    return tw.sequence(
        tw.by(t, {"x": 3}, 0.5),
        tw.parallel(tw.to(t, {"x": 10}, 1), tw.shake(t, {"x": 2, "pos": 1}, 0.75, seed=1)),
        tw.by(t, {"x": 1}, 0.25, loops=3, loop_type="incremental"),
        tw.punch(t, {"pos.x": 5}, 0.5),
        **KEPT,
    )


def nested(t):
    there = tw.sequence(tw.by(t, {"x": 4}, 0.5), tw.to(t, {"x": 0}, 0.25), loop_type="yoyo")
    again = tw.sequence(tw.to(t, {"pos": (9, 9)}, 0.5), loops=2, loop_delay=0.25, time_scale=2)
    return tw.sequence(there, again, tw.to(t, {"x": 7}, 0.5, fill="none"), 0.25, **KEPT)


def shaped(t):
    return tw.sequence(
        tw.from_(t, {"x": 6}, 0.5),
        tw.keyframes(t, {"x": {0.5: 9, 1: 2}}, 1, ease="quad.in"),
        tw.along(t, "pos", [(0, 0), (3, 0), (3, 4)], 1, relative=True),
        tw.spring(t, {"x": 20}),
        **KEPT,
    )


def overlapping(t):
    line = tw.timeline(**KEPT).add(tw.to(t, {"x": 10}, 2))
    return line.add(tw.to(t, {"x": 350}, 0.5, start={"x": 5}, mix=tw.mix.degrees), at=0.5)


BUILDS = [plain, offsets, nested, shaped, overlapping]


def played(line, target, times):
    line.play()
    seen = []
    for time in times:
        tw.update(times[1] if time else 0)
        seen.append((target.x, *target.pos))
    return seen


@pytest.mark.parametrize("head_start", [0, 0.3, 0.9, 100])
@pytest.mark.parametrize("build", BUILDS)
def test_the_forecast_is_what_playing_gives(build, head_start, make):
    target, twin = make(x=1.0, pos=(1.0, 2.0)), make(x=1.0, pos=(1.0, 2.0))
    line = build(target)
    if head_start:
        line.play()
        tw.update(head_start)
    forecast = Forecast(line, line.duration, samples=97)
    line.kill()
    x, pos_x, pos_y = zip(*played(build(twin), twin, forecast.times), strict=True)
    expected = {("x", 0): x, ("pos", 0): pos_x, ("pos", 1): pos_y}
    assert forecast.series
    for series in forecast.series:
        for lane, values in series.lanes.items():
            assert values == pytest.approx(expected[series.name, lane], abs=1e-6)


@pytest.mark.parametrize("build", BUILDS)
def test_a_forecast_changes_nothing_that_follows(build, make):
    runs = []
    for looks in (False, True):
        target = make(x=1.0, pos=(1.0, 2.0))
        line, seen = build(target).play(), []
        while not line.done:
            if looks:
                Forecast(line, line.duration, samples=9)
            tw.update(0.3)
            target.x += 0.5
            seen.append((target.x, target.pos, line.time))
        runs.append(seen)
    assert runs[0] == runs[1]


def test_a_chart_writes_nothing_and_fires_nothing(engine):
    pytest.importorskip("matplotlib")
    heard = []
    spy = tw.Property(lambda _: 0.0, lambda _, value: heard.append(value))
    line = tw.sequence(
        tw.to(SimpleNamespace(), {spy: 1}, 1, on_start=lambda: heard.append("start")),
        lambda: heard.append("call"),
        tw.value(0, lambda: 1, 1, heard.append),
        on_update=lambda: heard.append("update"),
    )
    before = (len(engine), line.state, line.time)
    line.chart()
    assert not heard
    assert (len(engine), line.state, line.time) == before


def test_bars_lie_where_steps_play(thing):
    pytest.importorskip("matplotlib")
    inner = tw.sequence(1, tw.to(thing, {"y": 1}, 2, delay=1), time_scale=2)
    line = tw.sequence(tw.to(thing, {"x": 1}, 1), inner).label("end")
    steps, *values = line.chart().axes
    bars = [(bar.get_x(), bar.get_width()) for bar in steps.patches]
    assert bars == [(0, 1), (1, 2), (1, 0.5), (2, 1)]
    assert [(text.get_text(), text.get_position()[0]) for text in steps.texts] == [("end", 3)]
    assert [axes.get_ylabel() for axes in values] == ["x", "y"]


def test_an_endless_step_shows_three_legs(thing):
    pytest.importorskip("matplotlib")
    line = tw.sequence(tw.to(thing, {"x": 1}, 2, loops=-1), tw.to(thing, {"y": 1}))
    _, panel = line.chart().axes
    assert max(panel.lines[0].get_xdata()) == 6


@pytest.mark.parametrize("head_start", [None, 0.1])
def test_a_fling_has_a_curve_to_where_it_lands(thing, head_start):
    line = tw.sequence(tw.inertia(thing, {"x": 100}, snap=[30]))
    if head_start:
        tw.update(head_start)
    (x,) = Forecast(line, line.duration).series
    assert (x.lanes[0][0], x.lanes[0][-1]) == (0, 30)


def test_a_colour_is_clamped_and_shares_its_lanes(make):
    pygame = pytest.importorskip("pygame")
    sprite = make(tint=pygame.Color(0, 0, 0, 255))
    fade = tw.to(sprite, {"tint.a": 55}, 1)
    line = tw.parallel(fade, tw.to(sprite, {"tint": (255, 0, 0)}, 1, ease="back.out"))
    (tint,) = Forecast(line, 1, samples=4).series
    assert max(tint.lanes[0]) == 255
    assert tint.lanes[3] == [255, 205, 155, 105, 55]


@pytest.mark.parametrize("steps", [(), (0,), (print,), (1, print)])
def test_jupyter_gets_a_picture_until_it_is_killed(steps):
    pytest.importorskip("matplotlib")
    line = tw.sequence(*steps)
    assert line._repr_png_().startswith(b"\x89PNG")
    assert line.kill()._repr_png_() is None
    with pytest.raises(ValueError, match="keep=True"):
        line.chart()


def test_too_many_steps_are_refused():
    pytest.importorskip("matplotlib")
    with pytest.raises(ValueError, match="1,000 steps"):
        tw.sequence(*[0.1] * 1001).chart()
