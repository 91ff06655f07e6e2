from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw


def test_it_types_at_an_even_pace(make):
    label = make(text="")
    tw.to(label, {"text": "héllo"}, 5, mix=tw.mix.text)
    assert [tw.update(1) or label.text for _ in range(5)] == ["h", "hé", "hél", "héll", "héllo"]


@given(st.text("ab\n😀", max_size=8), st.text("ab\n😀", max_size=8))
def test_it_takes_the_fewest_keystrokes_one_at_a_time(start, end):
    shown = [text for text, _ in groupby(tw.mix.text(start, end, n / 64) for n in range(65))]
    assert (shown[0], shown[-1]) == (start, end)
    shared = max(n for n in range(len(start) + 1) if end.startswith(start[:n]))
    assert len(shown) - 1 == len(start) + len(end) - 2 * shared
    assert all(a[:-1] == b or b[:-1] == a for a, b in pairwise(shown))


def test_an_overshoot_stays_on_the_ends():
    assert [tw.mix.text("ab", "cd", weight) for weight in (-0.5, 1.5)] == ["ab", "cd"]


def test_a_yoyo_and_a_seek_restore_the_text(make):
    label = make(text="Load")
    handle = tw.to(label, {"text": "Loading"}, 3, mix=tw.mix.text, loop_type="yoyo")
    assert [handle.seek(time) and label.text for time in (4, 1, 6)] == ["Loadin", "Loadi", "Load"]


def test_from_types_out_what_is_there_and_value_passes_it_on(make):
    label, seen = make(text="abcd"), []
    tw.from_(label, {"text": ""}, 1, mix=tw.mix.text)
    tw.value("", "abcd", 1, seen.append, mix=tw.mix.text)
    assert label.text == ""
    tw.update(0.5)
    assert (label.text, seen) == ("ab", ["ab"])


@pytest.mark.parametrize(
    ("call", "end", "options", "words"),
    [
        (tw.to, "b", {}, r"pass mix=tweenery\.mix\.text"),
        (tw.to, 5, {"mix": tw.mix.text}, "blends strings, not int"),
        (tw.by, "b", {"mix": tw.mix.text}, "made of numbers"),
    ],
)
def test_what_is_not_a_change_of_text_is_refused(make, call, end, options, words):
    with pytest.raises(TypeError, match=words):
        call(make(text="a"), {"text": end}, 1, **options)


def frames(start, end):
    return [text for text, _ in groupby(tw.mix.text(start, end, n / 256) for n in range(257))]


# Each is one grapheme, whichever of them stands beside it.
GRAPHEMES = [
    "a",
    "e",
    "e\u0301",
    "🇫🇷",
    "🇫🇮",
    "👍",
    "👍🏽",
    "👨\u200d👩\u200d👧",
    "\r\n",
    "\u1112\u1161\u11ab",
]


@given(*[st.lists(st.sampled_from(GRAPHEMES), max_size=5)] * 2)
def test_a_keystroke_is_a_grapheme(start, end):
    shared = max(n for n in range(len(start) + 1) if start[:n] == end[:n])
    expected = [start[:n] for n in range(len(start), shared, -1)]
    expected += [end[:n] for n in range(shared, len(end) + 1)]
    assert frames("".join(start), "".join(end)) == ["".join(each) for each in expected]


@pytest.mark.parametrize(
    "shown",
    [
        ["", "[b]a", "[b]ab", "[b]ab[/b]c"],
        ["", "[link='x[1]']a", "[link='x[1]']a\\[", "[link='x[1]']a\\[b"],
        ["", "<a href='>'>a", "<a href='>'>a&amp;", "<a href='>'>a&amp;b</a>"],
        ["", "\x1b[31ma", "\x1b[31mab\x1b[0m"],
    ],
)
def test_markup_is_recognised_where_the_host_is_not_known(shown):
    assert frames("", shown[-1]) == shown
    assert frames(shown[-1], "") == shown[::-1]


@pytest.mark.parametrize("text", ["Press [A] or [1]", "a < b > c", "R&D; $1 or $2", "\ud800é"])
def test_brackets_alone_are_no_markup(text):
    assert frames("", text) == [text[:n] for n in range(len(text) + 1)]


@given(*[st.lists(st.sampled_from([*"[]<>/=b'&;\\", "[/b]", "<b>", "</b>"])).map("".join)] * 2)
def test_any_text_is_typed_as_starts_of_its_ends(start, end):
    shown = frames(start, end)
    assert (shown[0], shown[-1]) == (start, end)
    assert all(start.startswith(text) or end.startswith(text) for text in shown)
