"""A field that puts back what it found, under any motion."""

from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw
from tweenery.hosts._restoring import found, restoring
from tweenery.registry import Field, register_target


class Panel:
    stored = "auto"


register_target(
    Panel,
    fields={
        "size": Field(
            lambda panel: found((20, 10), "auto") if panel.stored == "auto" else panel.stored,
            restoring(lambda panel, size: setattr(panel, "stored", size)),
            integer=True,
            low=0,
        )
    },
    skip_unchanged=True,
)

RETURNING = [
    lambda panel, **options: tw.to(panel, {"size": (25, 0)}, 0.3, loop_type="yoyo", **options),
    lambda panel, **options: tw.to(panel, {"size[1]": 12}, 0.2, loop_type="yoyo", **options),
    lambda panel, **options: tw.by(panel, {"size": (3, 3)}, 0.2, loop_type="yoyo", **options),
    lambda panel, **options: tw.shake(panel, {"size": 4}, 0.4, **options),
    lambda panel, **options: tw.punch(panel, {"size[0]": 4}, 0.4, **options),
    lambda panel, **options: tw.from_(panel, {"size": (0, 0)}, 0.3, **options),
    lambda panel, **options: tw.sequence(
        tw.to(panel, {"size": (9, 9)}, 0.2, **options), loop_type="yoyo", **options
    ),
]


@given(st.lists(st.tuples(st.sampled_from(RETURNING), st.integers(0, 12)), min_size=1, max_size=3))
def test_any_mix_of_motion_that_returns_leaves_what_was_stored(script):
    engine, panel = tw.Engine(on_error="raise"), Panel()
    for start, frames in script:
        start(panel, engine=engine)
        for _ in range(frames):
            engine.update(1 / 30)
    for _ in range(30):
        engine.update(1 / 30)
    assert panel.stored == "auto"


def test_an_end_that_equals_what_was_found_is_stored_as_given():
    panel = Panel()
    tw.to(panel, {"size": (20, 10)}).complete()
    assert [type(lane) for lane in panel.stored] == [int, int]
