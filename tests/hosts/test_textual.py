import asyncio
import functools
from types import SimpleNamespace

import pytest

import tweenery as tw

pytest.importorskip("textual", exc_type=ImportError)

from textual.app import App
from textual.color import Color
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.css.scalar import Scalar
from textual.geometry import Offset, Region
from textual.reactive import reactive
from textual.widgets import Button, Sparkline, Static

CONTENT = "content" if hasattr(Static, "content") else "renderable"  # Before Textual 6.


class Box(Static):
    score: reactive[int] = reactive(0)


class Boxes(App):
    CSS = "Box { width: 50%; height: 60; }"

    def compose(self):
        yield VerticalScroll(Box("box"))


def in_app(test):
    """Runs an async test of `(pilot, box)` in an app of 100 by 20 cells."""

    async def main():
        async with Boxes().run_test(size=(100, 20)) as pilot:
            await test(pilot, pilot.app.query_one(Box))

    @functools.wraps(test, updated=())
    def run():
        asyncio.run(main())

    del run.__wrapped__
    return run


@pytest.mark.parametrize(
    "end", ["red", "#ff0000", "rgb(255,0,0)", "hwb(0 0% 0%)", (255, 0, 0), Color(255, 0, 0)]
)
def test_a_colour_fades_in_from_the_clear_default(end):
    box = Box()
    tw.to(box, {"styles.background": end}, 1)
    tw.update(0.5)
    assert box.styles.background == Color(255, 0, 0, 0.5)


def test_a_colour_that_overshoots_can_be_rendered():
    box = Box()
    tw.to(box.styles, {"color": "blue 50%"}, 1, ease="back.out")
    tw.update(0.6)
    assert box.styles.color.hex6 == "#0000FF"
    assert box.styles.color.a < 0.5


def test_a_misspelt_colour_fails_at_the_call():
    with pytest.raises(ValueError, match="rde"):
        tw.to(Box().styles, {"color": "rde"})


def test_geometry_keeps_whole_cells(make):
    thing = make(at=Offset(0, 0), area=Region(0, 0, 2, 2))
    tw.to(thing, {"at": (3, 5), "area.width": 5}, 1)
    tw.update(0.5)
    assert (thing.at, thing.area) == (Offset(2, 3), Region(0, 0, 4, 2))
    assert {type(lane) for lane in (*thing.at, *thing.area)} == {int}


def test_a_scalar_outside_styles_is_refused(make):
    with pytest.raises(TypeError, match=r"'length'.*Scalar"):
        tw.to(make(length=Scalar.parse("5")), {"length": Scalar.parse("50%")})


def test_an_opacity_that_was_clamped_to_an_int_moves_by_fractions():
    box = Box()
    box.styles.opacity = 1.1
    tw.to(box.styles, {"opacity": 0}, 1)
    tw.update(0.25)
    assert box.styles.opacity == 0.75


def test_styles_that_are_equal_are_still_two_targets():
    first, second = Box(), Box()
    assert first.styles == second.styles
    tw.to(first.styles, {"opacity": 0}, 1)
    tw.to(second.styles, {"opacity": 0.5}, 1)
    tw.update(0.5)
    assert (first.styles.opacity, second.styles.opacity) == (0.5, 0.75)


def test_a_length_with_no_value_is_refused_before_the_mount():
    with pytest.raises(ValueError, match="width is None; mount the widget"):
        tw.to(Box().styles, {"width": 5})


@in_app
async def test_a_length_starts_from_the_cells_on_screen(pilot, box):
    shown = box.outer_size.width
    tw.to(box.styles, {"width": shown + 3, "padding": (0, 3, 0, 3)}, 1)
    tw.update(0.5)
    assert (str(box.styles.width), box.styles.padding) == (str(shown + 2), (0, 2, 0, 2))


@in_app
async def test_percent_has_a_property_of_its_own(pilot, box):
    for end in ("80%", Scalar.parse("80%"), "auto"):
        with pytest.raises(ValueError, match="width_percent"):
            tw.to(box.styles, {"width": end})
    cells = tw.to(box.styles, {"width": 5}, 1, delay=1)
    tw.to(box.styles, {"width_percent": "80%"}, 1)
    tw.update(0.5)
    assert (str(box.styles.width), cells.reason) == ("65w", tw.Reason.REPLACED)


@in_app
async def test_a_widgets_opacity_and_offset_are_its_styles(pilot, box):
    older = tw.to(box.styles, {"opacity": 0.9}, 1)
    tw.to(box, {"opacity": 0, "offset.x": 5, "score": 3}, 1)
    tw.update(0.5)
    assert (box.styles.opacity, box.offset, box.score) == (0.5, Offset(3, 0), 2)
    assert older.reason is tw.Reason.REPLACED


@in_app
async def test_the_next_scroll_counts_from_where_the_tween_ended(pilot, box):
    tw.to(box.parent, {"scroll_y": 10}).complete()
    box.parent.scroll_down(animate=False, immediate=True)
    assert box.parent.scroll_y == 11


@in_app
async def test_removal_ends_the_tweens_of_a_widget_and_of_its_styles(pilot, box):
    tweens = [tw.to(box, {"score": 9}, 1), tw.to(box.styles, {"width": 9}, 1)]
    tw.update(0.1)
    await box.remove()
    tw.update(0.1)
    assert [tween.reason for tween in tweens] == [tw.Reason.OWNER_GONE] * 2


@in_app
async def test_the_animation_level_is_honoured(pilot, box):
    with tw.attach(pilot.app):
        pilot.app.animation_level = "none"
        assert await tw.to(box, {"score": 9}, 1000) is tw.Reason.COMPLETED
    assert not tw.default_engine().reduced_motion


@pytest.mark.parametrize("early", [False, True])
def test_a_handler_may_await_a_tween_and_exiting_detaches(early, thing):
    class Intro(App):
        async def on_mount(self):
            self.attachment = tw.attach(self)
            self.endless = tw.every(1000)
            self.exit(await tw.to(thing, {"x": 1}, 0))

    app = Intro()
    if early:
        tw.attach(app)
    assert asyncio.run(app.run_async(headless=True)) is tw.Reason.COMPLETED
    assert (app.attachment.attached, app.endless.done) == (False, True)


@in_app
async def test_markup_is_whole_in_every_frame(pilot, box):
    texts = [
        "See [link='https://example.org/?a=[1]']this[/link] \\[ok]",
        "[b]it's [@click=app.go(1, 2)]on[/][/bold] [red]it's open",
    ]
    for text in texts:
        shown = Content.from_markup(text).plain
        tw.to(box, {CONTENT: text}, len(shown), start={CONTENT: ""}, mix=tw.mix.text)
        for count in range(1, len(shown) + 1):
            tw.update(1)
            assert box.visual.plain == shown[:count]
        assert getattr(box, CONTENT) == text


@in_app
async def test_a_buttons_label_is_typed_and_a_plain_widget_has_no_markup(pilot, box):
    button, plain = Button("G"), Static("", markup=False)
    await box.mount(button, plain)
    tw.to(button, {"label": "G[b]oo[/b]"}, 2, mix=tw.mix.text)
    tw.to(plain, {CONTENT: "[/b]"}, 4, mix=tw.mix.text)
    tw.update(1)
    assert (button.label.plain, getattr(plain, CONTENT)) == ("Go", "[")


@in_app
async def test_brackets_that_textual_shows_can_be_typed(pilot, box):
    for text in ('a[x="b c"', "[\\[link='x]y']z", "[1, 2] [ 3"):
        tw.to(box, {CONTENT: text}, 1, mix=tw.mix.text)
        for _ in range(32):
            tw.update(1 / 32)
        assert getattr(box, CONTENT) == text


def test_broken_markup_is_refused_at_the_call():
    with pytest.raises(ValueError, match="cannot read the markup"):
        tw.to(Box(), {CONTENT: "a[/b]"}, mix=tw.mix.text)


class Gallery(App):
    CSS = """
    Vertical { color: #2080f0; background: #101010; }
    Static { width: 50%; height: auto; padding: 0 1; border: round green; opacity: 0.9; }
    .auto { color: auto 80%; offset: 10% 0; }
    """

    def compose(self):
        texts = [Static("[@click=app.bell]a[/] b", classes=kind) for kind in ("plain", "auto")]
        for text in texts:
            text.border_title = "title"
        yield Vertical(*texts)


def cells(app):
    """Every cell's character and colours, as the terminal gets them."""
    strips = app.screen._compositor.render_strips()
    return [
        (letter, part.style and (part.style.color, part.style.bgcolor))
        for strip in strips
        for part in strip
        for letter in part.text
    ]


STYLES = {
    "color": "#ff0000",
    "background": "#0000ff",
    "tint": "#ff000080",
    "link_color": "#00ff00",
    "border_title_color": "#ffff00",
    "opacity": 0.5,
    "text_opacity": 0.5,
    "width": 9,
    "height": 5,
    "min_width": 30,
    "max_width": 8,
    "padding": (1, 2, 1, 2),
    "margin": (1, 2, 1, 2),
    "offset": (7, 1),
}


@pytest.mark.parametrize("kind", [".plain", ".auto"])
def test_styles_draw_as_assignment_does_and_a_yoyo_leaves_no_rule(kind):
    async def main():
        async with Gallery().run_test(size=(40, 12)) as pilot:

            async def picture():
                pilot.app.screen._refresh_layout()
                await pilot.pause(0)
                return cells(pilot.app)

            styles = pilot.app.query_one(kind).styles
            before = await picture()
            for name, end in STYLES.items():
                tw.to(styles, {name: end}, 1, loop_type="yoyo")
                for _ in range(4):
                    tw.update(0.5)
                assert styles.inline.get_rules() == {}
                tw.to(styles, {name: end}).complete()
                ours = await picture()
                styles.reset()
                setattr(styles, name, end)
                if hasattr(styles, f"auto_{name}"):
                    setattr(styles, f"auto_{name}", False)
                has_changed, is_the_same = ours != before, ours == await picture()
                assert (name, has_changed, is_the_same) == (name, True, True)
                setattr(styles, name, None)
                styles.reset()
                await picture()

    asyncio.run(main())


def test_a_flash_starts_from_the_colour_shown_and_goes_back_to_inheriting():
    async def main():
        async with Gallery().run_test(size=(40, 12)) as pilot:
            plain, auto = pilot.app.query(Static)
            before = cells(pilot.app)
            for is_first in (True, False):  # The second takes over half-way.
                for text in (plain, auto):
                    values = {"color": "#000000", "border_top[1]": "red"}
                    tw.to(text.styles, values, 1, loop_type="yoyo")
                tw.update(0.5)
                if is_first:
                    assert plain.styles.color == Color(16, 64, 120)
                    assert auto.styles.color == Color(113, 113, 113, 0.9)
            for _ in range(40):
                tw.update(0.05)
            await pilot.pause(0)
            assert (plain.styles.inline.get_rules(), auto.styles.inline.get_rules()) == ({}, {})
            is_back = cells(pilot.app) == before
            assert is_back

    asyncio.run(main())


@in_app
async def test_motion_that_comes_home_keeps_a_unit_and_an_ansi_colour(pilot, box):
    box.styles.width, box.styles.color, box.styles.offset = "1fr", "ansi_red", ("10%", 0)
    before = box.styles.inline.get_rules()
    tw.to(box.styles, {"width_percent": 10, "color": "blue"}, 1, loop_type="yoyo")
    tw.shake(box, {"offset": (3, 0)}, 1)
    tw.from_(box.styles, {"height": 0}, 1)
    for _ in range(41):
        tw.update(0.05)
    assert box.styles.inline.get_rules() == before


@in_app
async def test_an_item_of_a_reactive_list_is_noticed_and_the_programs_list_is_left(pilot, box):
    data, seen = [0.0, 1.0], []
    await box.mount(chart := Sparkline(data))
    box.watch(chart, "data", lambda new: seen.append(list(new)), init=False)
    tw.to(chart, {"data[0]": 4}).complete()
    await pilot.pause(0)
    assert (seen, data) == ([[4, 1]], [0, 1])


@in_app
async def test_removal_ends_an_endless_tween_along_a_path(pilot, box):
    paths = ("box.styles.color.r", "box.score")
    owner = SimpleNamespace(box=box)
    tweens = [tw.to(owner, {path: 9}, 1, loops=-1) for path in paths]
    tw.update(0.1)
    await box.remove()
    tw.update(0.1)
    assert [tween.reason for tween in tweens] == [tw.Reason.OWNER_GONE] * 2


def test_the_programs_own_name_wins():
    class Dial(Static):
        opacity = reactive(0.0)
        offset = 0.0

    dial = Dial()
    tw.to(dial, {"opacity": 255, "offset": 0.5}).complete()
    assert (dial.opacity, dial.offset, dial.styles.inline.get_rules()) == (255, 0.5, {})
