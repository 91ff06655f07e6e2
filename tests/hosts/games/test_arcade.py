import pytest

import tweenery as tw


@pytest.fixture(scope="module")
def arcade(opengl):
    return pytest.importorskip("arcade", exc_type=ImportError)


@pytest.fixture(scope="module")
def window(arcade):
    window = arcade.Window(16, 16)
    yield window
    window.close()


@pytest.fixture
def sprite(arcade, window):
    window.switch_to()
    arcade.set_window(window)
    return arcade.SpriteSolidColor(10, 10)


def test_a_colour_keeps_its_type_through_an_overshoot(arcade, make):
    thing = make(tint=arcade.color.BLACK)
    tw.to(thing, {"tint": arcade.color.RED}, 1, ease="back.out")
    tw.update(0.6)
    assert (thing.tint, type(thing.tint)) == ((255, 0, 0, 255), arcade.types.Color)


@pytest.mark.parametrize(
    ("path", "end", "lbwh"),
    [
        ("box.x", 99, (94, 0, 10, 20)),
        ("box.top", 0, (0, -20, 10, 20)),
        ("box.width", 4, (0, 0, 4, 20)),
        ("box.center", (0, 0), (-5, -10, 10, 20)),
        ("box", (1, 2, 3, 4), (1, 2, 3, 4)),
    ],
)
def test_all_eight_numbers_of_a_rect_stay_consistent(arcade, make, path, end, lbwh):
    thing = make(box=arcade.LBWH(0, 0, 10, 20))
    tw.to(thing, {path: end}, 1)
    tw.update(1)
    assert thing.box == arcade.LBWH(*lbwh)


def test_a_rect_blends_to_another(arcade, make):
    thing = make(box=arcade.XYWH(0, 0, 10, 10))
    tw.to(thing, {"box": arcade.XYWH(10, 20, 30, 50)}, 1)
    tw.update(0.5)
    assert thing.box == arcade.XYWH(5, 10, 20, 30)


def test_one_number_scales_both_ways(sprite):
    tw.to(sprite, {"scale": 2}, 1)
    tw.update(0.5)
    assert (sprite.scale, sprite.width) == ((1.5, 1.5), 15)


def test_a_position_given_as_a_list_reaches_the_screen(arcade, window, sprite):
    sprite.position = [-100, 8]
    sprites = arcade.SpriteList()
    sprites.append(sprite)
    sprites.draw()
    tw.to(sprite, {"position.x": 8}, 1)
    tw.update(1)
    window.clear()
    sprites.draw()
    assert arcade.get_pixel(8, 8)[:3] == (255, 255, 255)


def test_a_sprite_tinted_outside_any_list_can_be_drawn_later(arcade, window, sprite):
    sprite.position = (8, 8)
    tw.to(sprite, {"color": (0, 0, 0)}, 1)
    tw.update(0.3)
    sprites = arcade.SpriteList()
    sprites.append(sprite)
    window.clear()
    sprites.draw()
    assert arcade.get_pixel(8, 8)[:3] == (179, 179, 179)


@pytest.mark.parametrize("tint", ["color", "rgb"])
def test_a_tint_and_a_fade_run_together(sprite, tint):
    tw.to(sprite, {"alpha": 0}, 1)
    tw.to(sprite, {tint: (255, 0, 0)}, 2)
    tw.update(0.5)
    assert sprite.color == (255, 191, 191, 128)


def test_rgb_can_swap_green_and_blue(sprite):
    sprite.color = (0, 255, 0)
    tw.to(sprite, {"rgb": (0, 0, 255)}, 0)
    tw.update(0.1)
    assert sprite.rgb == (0, 0, 255)


@pytest.mark.parametrize("path", ["center_x", "left", "right"])
def test_a_lane_takes_over_from_position(sprite, path):
    tw.to(sprite, {"position": (100, 100)}, 1)
    tw.to(sprite, {path: -10}, 0.5)
    tw.update(0.5)
    tw.update(0.5)
    assert (getattr(sprite, path), sprite.center_y) == (-10, 100)


@pytest.mark.parametrize("ends", [{"width": 40, "left": 0}, {"left": 0, "scale_x": 4}])
def test_an_edge_and_a_size_are_reached_in_either_order(sprite, ends):
    tw.to(sprite, ends, 1)
    tw.update(1)
    assert (sprite.left, sprite.right) == (0, 40)


def test_lists_and_text_survive_an_overshoot(arcade, sprite):
    sprites, text = arcade.SpriteList(), arcade.Text("text", 0, 0)
    tw.to(sprites, {"alpha": 0}, 1, ease="back.out")
    tw.to(text, {"color": (255, 0, 0, 0), "position": (3, 3), "font_size": 1}, 1, ease="back.out")
    tw.update(0.6)
    assert (sprites.alpha_normalized, text.color, text.font_size) == (0, (255, 0, 0, 0), 1)


def test_a_sprite_that_takes_no_new_attribute_in_a_list_that_is_empty(arcade, sprite):
    basic, sprites = arcade.BasicSprite(sprite.texture), arcade.SpriteList()
    move = tw.to(basic, {"center_x": 1, "alpha": 0, "scale_x": 2}, 1, owner=sprites)
    tw.update(0.5)
    tw.kill(sprites)
    assert (basic.center_x, basic.alpha, basic.scale_x) == (0.5, 128, 1.5)
    assert move.reason is tw.Reason.KILLED


def test_a_camera_zoomed_to_nothing_can_be_used(arcade, sprite):
    camera = arcade.Camera2D()
    tw.to(camera, {"zoom": 0, "position": (3, 4)}, 1)
    tw.update(1)
    with camera.activate():
        assert (camera.zoom, camera.position) == (pytest.approx(0, abs=1e-5), (3, 4))


def test_a_camera_angle_that_wraps_does_not_drift_under_an_offset(arcade, sprite):
    camera = arcade.Camera2D()
    tw.by(camera, {"angle": 370}, 1)
    for _ in range(10):
        tw.update(0.1)
    assert camera.angle == pytest.approx(10)


def test_a_removed_sprite_ends_its_tweens_but_one_in_no_list_moves(arcade, sprite):
    move = tw.to(sprite, {"center_x": 100}, 1)
    tw.update(0.25)
    sprites = arcade.SpriteList()
    sprites.append(sprite)
    tw.update(0.25)
    sprite.kill()
    tw.update(0.25)
    assert (sprite.center_x, move.reason) == (50, tw.Reason.OWNER_GONE)


def test_attach_follows_the_tick_speed_across_views_until_the_window_closes(arcade, window, thing):
    own = arcade.Window(8, 8)
    own._enable_event_queue = False  # As when it runs.
    own.show_view(arcade.View())
    attachment = tw.attach(own)
    own.set_handler("on_update", lambda dt: None)
    move = tw.to(thing, {"x": 100}, 1)
    own._dispatch_updates(5)
    own._dispatch_updates(0.25)
    own.show_view(arcade.View())
    arcade.clock.GLOBAL_CLOCK.set_tick_speed(0.5)
    own._dispatch_updates(0.5)
    arcade.clock.GLOBAL_CLOCK.set_tick_speed(1)
    own.close()
    assert (thing.x, move.reason, attachment.attached) == (50, tw.Reason.KILLED, False)


def test_a_text_whose_label_is_deleted_stays_off_the_screen(arcade, sprite):
    text = arcade.Text("hit", 0, 0)
    tween = tw.to(text, {"font_size": 40}, 1)
    tw.update(0.1)
    text.label.delete()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE


SHRINK = """
import arcade.gui, tweenery as tw
for ends in ({"width": 0}, {"height": 0}, {"size": (0, 0)}):
    widget = arcade.gui.UIWidget()
    tw.to(widget, ends, 1)
    tw.update(1)
    assert 0 < min(widget.size) < 0.01
"""


def test_a_widget_shrinks_to_almost_nothing(python):
    # Its GUI cannot be imported in headless mode.
    python("-c", SHRINK, needs="import arcade.gui", ARCADE_HEADLESS="")


@pytest.mark.parametrize("order", [1, -1])
def test_an_edge_and_a_size_in_separate_tweens_are_both_exact(arcade, order):
    sprite = arcade.SpriteSolidColor(20, 20)
    for values in [{"left": 90}, {"width": 100}][::order]:
        tw.to(sprite, values, 1)
    tw.update(0.5)
    assert sprite.left == 40
    tw.update(0.75)
    assert (sprite.left, sprite.width) == (90, 100)


def test_a_size_and_a_scale_may_change_under_a_shake(arcade):
    sprite = arcade.SpriteSolidColor(20, 20)
    tw.shake(sprite, {"position": 5}, 3)
    for values, size in (({"scale": 2}, (40, 40)), ({"height": 10}, (40, 10))):
        tw.to(sprite, values, 1)
        for _ in range(4):
            tw.update(0.25)
        assert sprite.size == size
    tw.update(2)
    assert (sprite.position, sprite.size, sprite.scale) == ((0, 0), (40, 10), (2, 0.5))


@pytest.mark.parametrize("prefix", ["", "sprite."])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "rivals",
    [
        [("size", (60, 60)), ("scale", (2, 2))],
        [("width", 60), ("scale_x", 2)],
        [("angle", 90), ("radians", 3)],
    ],
)
def test_the_newer_of_two_names_for_one_thing_wins(arcade, make, rivals, order, prefix):
    sprite = arcade.SpriteSolidColor(20, 20)
    (old, old_end), (new, new_end) = rivals[::order]
    older = tw.to(make(sprite=sprite) if prefix else sprite, {prefix + old: old_end}, 2)
    tw.update(0.5)
    tw.to(sprite, {new: new_end}, 1)
    tw.update(2)
    assert (older.reason, getattr(sprite, new)) == (tw.Reason.REPLACED, pytest.approx(new_end))


def test_a_size_takes_only_its_own_half_of_a_scale(arcade):
    sprite = arcade.SpriteSolidColor(20, 20)
    tw.to(sprite, {"scale": 3, "position": (8, 8)}, 2)
    tw.to(sprite, {"height": 10}, 1)
    for _ in range(4):
        tw.update(0.5)
    assert (sprite.size, sprite.position) == ((60, 10), (8, 8))


def test_steps_of_a_size_and_a_scale_follow_each_other_both_ways(arcade):
    sprite = arcade.SpriteSolidColor(20, 20)
    steps = tw.sequence(tw.to(sprite, {"width": 60}, 1), tw.to(sprite, {"scale_x": 1}, 1))
    assert [steps.seek(time) and sprite.width for time in (1.5, 0.5, 1.75)] == [40, 40, 30]


def test_a_sprite_with_a_size_of_its_own_can_be_moved_and_stretched(arcade):
    class Rock(arcade.SpriteSolidColor):
        size = 3

    rock = Rock(8, 8)
    tw.shake(rock, {"center_x": 3}, 1)
    tw.to(rock, {"position": (4, 4), "width": 20, "size": 5}, 1)
    for _ in range(4):
        tw.update(0.25)
    assert (rock.position, rock.width, rock.size) == ((4, 4), 20, 5)


@pytest.mark.parametrize("options", [{}, {"loop_type": "yoyo"}], ids=str)
@pytest.mark.parametrize(("name", "other"), [("angle", "radians"), ("width", "scale_x")])
def test_a_shake_under_a_second_name_leaves_no_trace(arcade, name, other, options):
    sprite = arcade.SpriteSolidColor(20, 20)
    rest = getattr(sprite, name) if options else 90
    tw.shake(sprite, {other: 0.3}, 1.7)
    tw.update(0.1)
    tw.to(sprite, {name: 90}, 0.5, **options)
    for _ in range(20):
        tw.update(0.1)
    assert getattr(sprite, name) == pytest.approx(rest)


def test_a_by_of_a_size_shifts_a_tween_of_the_scale(arcade):
    sprite = arcade.SpriteSolidColor(20, 20)
    tw.to(sprite, {"scale": 3}, 2)
    tw.by(sprite, {"width": 10}, 0.5)
    for size in [(40, 30), (50, 40), (60, 50), (70, 60)]:
        tw.update(0.5)
        assert sprite.size == pytest.approx(size)
