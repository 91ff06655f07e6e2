"""Qt's eases are pickled, and motion on widgets is rolled back."""

import copy
import pickle

import pytest
from shared_qt import column, core, delete, no_warning_from_qt, picture, play, settle, widgets  # noqa: F401

import tweenery as tw

Type = core.QEasingCurve.Type
TIMES = [index / 97 for index in range(98)]


def qt_curves():
    for each in Type:
        if each.name not in ("Custom", "NCurveTypes", "BezierSpline", "TCBSpline"):
            yield each
            tuned = core.QEasingCurve(each)
            tuned.setAmplitude(1.7)
            tuned.setPeriod(1 / 7)
            tuned.setOvershoot(3.1)
            yield tuned
    point = core.QPointF
    bezier, tcb = core.QEasingCurve(Type.BezierSpline), core.QEasingCurve(Type.TCBSpline)
    bezier.addCubicBezierSegment(point(0.1, 0.4), point(0.2, 0.9), point(0.5, 1 / 3))
    bezier.addCubicBezierSegment(point(0.6, 0), point(0.9, 1.2), point(1, 1))
    for place in (point(0, 0), point(0.4, 0.7), point(1, 1)):
        tcb.addTCBSegment(place, 0.1, 0.2, 0.3)
    yield from (bezier, tcb)


def test_every_curve_of_qt_is_copied_and_pickled():
    for given in qt_curves():
        curve = tw.ease.get(given)
        for twin in (copy.deepcopy(curve), pickle.loads(pickle.dumps(curve))):
            assert list(map(twin, TIMES)) == list(map(curve, TIMES)), curve


@pytest.mark.parametrize(
    "values",
    [
        {"opacity": 0.2},
        {"height": 90},
        {"height": tw.AUTO},
        {"style.background": "#c7c9ff", "style.padding": 9},
        {"nudge.x": 12},
        {"opacity": 0.2, "height": 90, "style.background": "#c7c9ff", "nudge.x": 12},
    ],
)
@pytest.mark.parametrize("options", [{}, {"loop_type": "yoyo"}, {"delay": 0.3}])
def test_a_widget_in_a_layout_rolls_back(values, options):
    label, engine = widgets.QLabel("Text"), tw.default_engine()
    window = column(label, widgets.QLabel("Below"))
    tw.to(label, {"height": 40}).complete()
    settle()

    def look():
        return label.geometry(), picture(window)

    tw.to(label, values, 0.5, **options)
    play(0.2)
    snapshot, shown = engine.snapshot(), look()
    expected = [play(0.15) or look() for _ in range(7)]
    assert expected[-1] != shown
    engine.restore(snapshot)
    settle()
    assert look() == shown
    assert [play(0.15) or look() for _ in range(7)] == expected


def test_a_widget_that_was_deleted_since_is_left_alone():
    label, engine = widgets.QLabel("Text"), tw.default_engine()
    tween = tw.to(label, {"pos": (30, 9), "style.color": "red"}, 1, loop_type="yoyo")
    play(0.2)
    snapshot = engine.snapshot()
    delete(label)
    engine.restore(snapshot)
    play(0.1)
    assert tween.state is tw.State.KILLED
