import json
import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tweenery import ease

CHROMIUM = json.loads(Path(__file__).with_name("chromium.json").read_text())
ACCEPTED = {text: values for text, values in CHROMIUM["eases"].items() if values}
REJECTED = [text for text, values in CHROMIUM["eases"].items() if not values]
quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("text", ACCEPTED)
def test_values_agree_with_a_browser(text):
    values = [ease.get(text)(t) for t in CHROMIUM["times"]]
    assert values == pytest.approx(ACCEPTED[text], abs=3e-6)


@pytest.mark.parametrize("text", REJECTED)
def test_what_a_browser_rejects_is_rejected(text):
    with pytest.raises(ValueError, match="cannot read the ease"):
        ease.get(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cubic-bezier(1.1, 0, 0, 1)", "x1 must be from 0 to 1, not 1.1"),
        ("cubic-bezier(0, 0, 1)", "4 numbers"),
        ("cubic-bezier(0 0 1 1)", "expected a comma"),
        ("cubic-bezier(0, 1e999, 1, 1)", "not inf"),
        ("cubic_bezier(0, 0, 1, 1)", "did you mean 'cubic-bezier'"),
        ("steps (2)", "no space before"),
        ("steps(2);", "remove the ';'"),
        ("steps(2.5)", "must be an integer"),
        ("steps(2, jump-strat)", "did you mean 'jump-start'"),
        ("steps(1, jump-none)", "at least 2 steps"),
        ("steps(calc(1 + 2))", "not supported"),
        ("linear(0,, 1)", "argument 2 is empty"),
        ("linear(0, 50%, 1)", "one number and up to two percentages"),
        ("quad.out(2)", "only back and elastic"),
    ],
)
def test_the_message_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        ease.get(text)


PIECES = [*"0159.,,%+-e ()\n", "/*", "*/", "50%", "1e-320%", "1e9", "-1e9%", "end", "jump-none"]
CALLS = st.builds(
    lambda name, pieces: f"{name}({''.join(pieces)}",
    st.sampled_from(["linear", "steps", "cubic-bezier"]),
    st.lists(st.sampled_from(PIECES)),
)
NUMBERS = st.floats(-1e9, 1e9)
STOPS = st.builds(
    lambda value, times: " ".join([repr(value), *(f"{t!r}%" for t in times)]),
    NUMBERS,
    st.lists(NUMBERS, max_size=2),
)


@quick
@given(st.text() | CALLS, st.floats(0, 1))
def test_any_text_gives_a_curve_or_a_value_error(text, t):
    try:
        curve = ease.get(text)
    except ValueError as error:
        message = str(error)
    else:
        assert math.isfinite(curve(t))
        return
    assert "ease" in message


@quick
@given(st.lists(STOPS, min_size=2, max_size=5), st.floats(0, 1))
def test_any_well_formed_linear_is_finite(stops, t):
    assert math.isfinite(ease.get(f"linear({', '.join(stops)})")(t))


@pytest.mark.parametrize("filler", ["9", "/*", "/* ", "(", ",", "1e", ".", "0 ", "a", "-"])
@pytest.mark.parametrize("opening", ["", "steps(", "linear(0, 1 "])
def test_long_nonsense_gets_a_short_message(opening, filler):
    with pytest.raises(ValueError, match=r"^.{,400}$"):
        ease.get(opening + filler * 6000 + "*/?")


def test_text_has_a_length_limit():
    longest = f"linear({'0,' * 9990}1)".ljust(20_000)
    assert ease.get(longest)(1) == 1
    with pytest.raises(ValueError, match="20000 characters, not 20001"):
        ease.get(longest + " ")


@quick
@given(st.floats(0, 1), st.floats(-2, 3), st.floats(0, 1), st.floats(-2, 3), st.floats(0, 1))
def test_bezier_agrees_with_scipy(x1, y1, x2, y2, t):
    brentq = pytest.importorskip("scipy.optimize").brentq

    def bernstein(s, first, second):
        return 3 * (1 - s) ** 2 * s * first + 3 * (1 - s) * s**2 * second + s**3

    def exact(t):
        t = min(max(t, 0), 1)
        s = brentq(lambda s: bernstein(s, x1, x2) - t, 0, 1, xtol=1e-15, maxiter=500)
        return bernstein(s, y1, y2)

    # Where the curve stands upright, the last bit of t decides much of y.
    slack = abs(exact(t + 2e-15) - exact(t - 2e-15))
    assert ease.cubic_bezier(x1, y1, x2, y2)(t) == pytest.approx(exact(t), abs=1e-6 + slack)


@pytest.mark.parametrize("count", [1, 3, 49, 100, 1001])
def test_a_frame_that_lands_on_a_step_takes_it(count):
    curve = ease.steps(count)
    assert all(curve(i / count) == i / count for i in range(count + 1))
    assert all(curve((i + 1) / count - 1e-9) == i / count for i in range(count))


def test_steps_takes_python_spellings():
    assert ease.steps(4.0, "JUMP_BOTH")(0) == 0.2


def test_too_many_steps_to_list_have_unknown_kinks():
    assert ease.steps(10**9).kinks is None
