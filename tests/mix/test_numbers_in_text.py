import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw


def shown(start, end, time=0.5, **options):
    return tw.value(start, end, 1, **options).seek(time).value


@pytest.mark.parametrize(
    ("start", "end", "middle"),
    [
        ("10px", "100px", "55px"),
        ("0px", "5px", "3px"),
        ("0em", "1.50em", "0.75em"),
        (".5s", "1.5s", "1.0s"),
        ("x: -10", "x: 4", "x: -3"),
        ("x: -0.1", "x: 0.1", "x: 0.0"),
        ("level-1", "level-5", "level-3"),
        ("300x200+0+0", "400x300+10+20", "350x250+5+10"),
        ("Score: 0", "Score: 12,000", "Score: 6,000"),
        ("$1,000.00", "$2,500.00", "$1,750.00"),
        ("move(100,900)", "move(102,100)", "move(101,500)"),
        ("0,0 100,200", "10,10 50,60", "5,5 75,130"),
        ("run_001.png", "run_011.png", "run_006.png"),
        ("<h1>0 of 10</h1>", "<h1>8 of 10</h1>", "<h1>4 of 10</h1>"),
        ("1px solid #000", "3px solid #ff0000", "2px solid #800000"),
        ("Place #100", "Place #200", "Place #150"),
        ("Place #10", "Place #200", "Place #105"),
        ("{0}%s 0", "{0}%s 2", "{0}%s 1"),
        ("#000", "#222", "#111111"),
    ],
)
def test_numbers_blend_where_the_rest_is_the_same(start, end, middle):
    assert shown(start, end) == middle
    if not start.startswith("#"):
        assert (shown(start, end, 0), shown(start, end, 1)) == (start, end)


@given(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6), st.floats(0.01, 0.99))
def test_a_number_in_text_agrees_with_the_bare_number(a, b, time):
    text = shown(f"at {a / 100:,.2f} m", f"at {b / 100:,.2f} m", time)
    assert float(text[3:-2].replace(",", "")) == pytest.approx(shown(a, b, time) / 100, abs=0.0051)


@given(*[st.lists(st.sampled_from([*"1,.-#a( ", "000", "٣"]), max_size=8).map("".join)] * 2)
def test_any_two_texts_blend_or_are_refused_at_the_call(start, end):
    try:
        tween = tw.value(start, end, 1)
    except (TypeError, ValueError):
        return
    assert isinstance(tween.seek(0.3).value, str)


@pytest.mark.parametrize(("start", "end"), [("10px", "2em"), ("a", "a"), ("1", 2), ("1 2", "3")])
def test_another_pattern_is_refused(start, end):
    with pytest.raises(TypeError, match=r"mix\.text.*mix\.format"):
        shown(start, end)


def test_a_typewriter_still_types_numbers():
    assert shown("10px", "1000px", mix=tw.mix.text) == "100"


def test_text_takes_keyframes_a_yoyo_and_a_new_goal(make):
    box = make(a="0px", b="0px", c="0px")
    tw.keyframes(box, {"a": [tw.CURRENT, "100px", "0px"]}, 2)
    tw.to(box, {"b": "100px"}, 1, loop_type="yoyo")
    tween = tw.to(box, {"c": "100px"}, 1)
    tw.update(0.5)
    assert (box.a, box.b, box.c) == ("50px",) * 3
    with pytest.raises(TypeError, match="expected text like"):
        tween.retarget({"c": "2em"})
    tween.retarget({"c": "-8px"})
    tw.update(2)
    assert (box.a, box.b, box.c) == ("0px", "0px", "-8px")


@pytest.mark.parametrize(
    ("template", "start", "end", "middle"),
    [
        ("{:,.0f}", "0", 1_000_000, "500,000"),
        ("{:,.0f}", 0, "1,000,000", "500,000"),
        ("{:,.0f}", "", 10, "5"),
        ("{}", "0", 5, "3"),
        ("P1: {:05d} of 9", "P1: 00010 of 9", 20, "P1: 00015 of 9"),
        ("{{${:_.2f}}}", "{$1_000.50}", 0, "{$500.25}"),
        ("{:.0%}", "50%", 1, "75%"),
        ("{:+.1f}", "-1.0", 0.98, "+0.0"),
        ("{:->6d}", "----10", 20, "----15"),
        ("{:.>8}", "......10", 15, "......13"),
        ("{:*=+6}", "-***10", -20, "-***15"),
        ("{:-<6}", "-10---", -20, "-15---"),
        ("{:.1e}", "1.0e+03", 3000, "2.0e+03"),
        ("{:,}", "0", 2 * 10**20 + 2, "100,000,000,000,000,000,001"),
    ],
)
def test_a_format_counts(template, start, end, middle):
    assert shown(start, end, mix=tw.mix.format(template)) == middle


def test_a_counter_goes_on_from_what_the_label_shows(make):
    label, score = make(text="Score: 0"), tw.mix.format("Score: {:,.0f}")
    tw.to(label, {"text": 4000}, 1, mix=score)
    tw.update(0.5)
    tw.to(label, {"text": 10_000}, 1, mix=score)
    tw.by(label, {"text": 500}, 1, mix=score)
    tw.update(0.5)
    assert label.text == "Score: 6,250"
    tw.update(0.5)
    assert label.text == "Score: 10,500"


@pytest.mark.parametrize(
    "template", ["score", "{} {}", "{x}", "{0.real}", "{!r}", "{:{}}", "{", "{:s}", "{:x}", "{:n}"]
)
def test_a_format_needs_one_field_for_a_decimal_number(template):
    with pytest.raises(ValueError, match=r"expected one field|decimal number|locale"):
        tw.mix.format(template)


@pytest.mark.parametrize(("start", "end"), [("0", "many"), ((0, 0), (1, 1)), ("0", None)])
def test_a_format_counts_only_numbers(start, end):
    with pytest.raises((TypeError, ValueError), match="number"):
        shown(start, end, mix=tw.mix.format("{}"))
