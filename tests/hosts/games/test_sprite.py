"""The ready pygame sprite, judged by the pixels that a group draws."""

import copy
import gc
import math
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tweenery as tw

pygame = pytest.importorskip("pygame", exc_type=ImportError)

from tweenery.hosts.pygame import Sprite  # noqa: E402

RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)
BACK = (10, 20, 30)


def quarters(width=16, height=24):
    """Red and green above blue and yellow."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for index, color in enumerate((RED, GREEN, BLUE, YELLOW)):
        corner = (index % 2 * width // 2, index // 2 * height // 2)
        surface.fill(color, (corner, (width // 2, height // 2)))
    return surface


def drawn(sprite, group=pygame.sprite.Group):
    screen = pygame.Surface((200, 200))
    screen.fill(BACK)
    sprites = group(sprite)
    sprites.draw(screen)
    sprites.empty()
    return screen


def at(screen, x, y):
    return tuple(screen.get_at((math.floor(x), math.floor(y))))[:3]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def covered(screen):
    screen = screen.copy()
    screen.set_colorkey(BACK)
    return screen.get_bounding_rect()


@pytest.mark.parametrize(
    "group", [pygame.sprite.Group, pygame.sprite.LayeredUpdates, pygame.sprite.RenderUpdates]
)
def test_ordinary_groups_draw_it(group):
    screen = drawn(Sprite(quarters(), pos=(100, 100), scale=2), group)
    assert covered(screen) == (84, 76, 32, 48)
    assert [at(screen, x, y) for y in (99, 100) for x in (99, 100)] == [RED, GREEN, BLUE, YELLOW]


@pytest.mark.parametrize(
    "name",
    "topleft midtop topright midleft center midright bottomleft midbottom bottomright".split(),  # noqa: SIM905
)
def test_a_named_anchor_is_that_point_of_the_rect(name):
    sprite = Sprite(quarters(), pos=(90, 70), anchor=name, scale=(2, 0.5))
    assert getattr(covered(drawn(sprite)), name) == getattr(sprite.rect, name) == (90, 70)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    anchor=st.tuples(st.floats(0, 1), st.floats(0, 1)),
    scale=st.tuples(*[st.floats(1, 3) | st.floats(-3, -1)] * 2),
    flip=st.tuples(st.booleans(), st.booleans()),
    angle=st.floats(-720, 720) | st.sampled_from([0, 90, 180, 270]),
    smooth=st.booleans(),
)
def test_each_part_lands_where_the_geometry_says(anchor, scale, flip, angle, smooth):
    sprite = Sprite(quarters(), pos=(100, 100), anchor=anchor, scale=scale, angle=angle)
    sprite.flip_x, sprite.flip_y, sprite.smooth = *flip, smooth
    screen = drawn(sprite)
    for color, (x, y) in {RED: (4, 6), GREEN: (12, 6), BLUE: (4, 18), YELLOW: (12, 18)}.items():
        x = (x - 16 * anchor[0]) * scale[0] * (-1 if flip[0] else 1)
        y = (y - 24 * anchor[1]) * scale[1] * (-1 if flip[1] else 1)
        turned = complex(x, -y) * 1j ** (angle / 90)
        found = pygame.mask.from_threshold(screen, color, (70, 70, 70, 255))
        centre = complex(*found.connected_component().centroid()) + 1 + 1j
        assert abs(centre - (100 + 100j + turned.conjugate())) < 2.5


def test_a_squash_keeps_the_feet_still(engine):
    sprite = Sprite(quarters(), pos=(100, 150.3), anchor="midbottom", scale=3)
    tw.to(sprite, {"scale": (4.5, 1.5)}, 1, ease="elastic.out")
    boxes = []
    for _ in range(40):
        engine.update(1 / 40)
        boxes.append(covered(drawn(sprite)))
    assert {box.bottom for box in boxes} == {150}
    assert all(abs(box.left + box.right - 200) <= 1 for box in boxes)
    assert boxes[-1].size == (72, 36)


def with_hole(kind):
    """A picture of (200, 100, 40) whose left half is see-through, stored in one of many ways."""
    if kind == "subsurface":
        sheet = pygame.Surface((30, 30), pygame.SRCALPHA)
        sheet.fill((200, 100, 40), (14, 0, 16, 30))
        return sheet.subsurface((10, 10, 8, 8))
    if kind == "pixel alpha":
        surface = pygame.Surface((8, 8), pygame.SRCALPHA)
    else:
        surface = pygame.Surface((8, 8), 0, {"palette": 8, "24 bits": 24}.get(kind, 32))
        if kind == "palette":
            surface.set_palette([(255, 0, 255), (200, 100, 40)])
        surface.fill((255, 0, 255))
    surface.fill((200, 100, 40), (4, 0, 4, 8))
    if kind != "pixel alpha":
        surface.set_colorkey((255, 0, 255), pygame.RLEACCEL if kind == "run-length" else 0)
    return surface


@pytest.mark.parametrize(
    "kind", ["pixel alpha", "subsurface", "colour key", "run-length", "24 bits", "palette"]
)
@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"tint": (255, 128, 0)}, (200, 50, 0)),
        ({"flash": 1}, (255, 255, 255)),
        ({"flash": 0.5, "flash_color": "red"}, (228, 50, 20)),
        ({"flash": 0.5, "tint": "black"}, (128, 128, 128)),
        ({"alpha": 127.5}, (105, 60, 35)),
        ({"alpha": 127.5, "tint": "#ffffff80", "scale": 2}, (58, 40, 32)),
        ({"alpha": 0}, BACK),
        ({"angle": 5, "scale": 2, "smooth": True}, (200, 100, 40)),
    ],
)
def test_colours_reach_only_what_shows_and_leave_the_picture_alone(kind, values, expected):
    picture = with_hole(kind)
    plain = Sprite(picture, pos=(100, 100))
    before = pixels(drawn(plain))
    sprite = Sprite(picture, pos=(100, 100), **values)
    for _ in range(2):
        screen = drawn(sprite)
        assert at(screen, 102, 100) == pytest.approx(expected, abs=3)
        assert at(screen, 97, 100) == BACK
        assert pixels(drawn(plain)) == before


@pytest.mark.parametrize("values", [{}, {"scale": 2}, {"flip_x": True}])
@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_the_alpha_of_the_picture_counts_too(values, flags):
    picture = pygame.Surface((8, 8), flags)
    picture.fill((210, 220, 230))
    sprite = Sprite(picture, pos=(100, 100), alpha=127.5, **values)
    assert at(drawn(sprite), 100, 100) == pytest.approx((110, 120, 130), abs=2)
    picture.set_alpha(128)
    assert at(drawn(sprite), 100, 100) == pytest.approx((60, 70, 80), abs=2)


def test_soft_edges_keep_their_colour():
    picture = pygame.Surface((8, 8), pygame.SRCALPHA)
    picture.fill((210, 220, 230, 128))
    screen = drawn(Sprite(picture, pos=(100, 100), flip_x=True))
    assert at(screen, 100, 100) == pytest.approx((110, 120, 130), abs=2)


@pytest.mark.parametrize("values", [{"scale": 3}, {"scale": 0.3}, {"angle": 30}])
def test_a_filter_draws_no_dark_outline(values):
    picture = pygame.Surface((40, 40), pygame.SRCALPHA)
    pygame.draw.circle(picture, "white", (20, 20), 15)
    screen = pygame.Surface((200, 200))
    screen.fill("white")
    pygame.sprite.Group(Sprite(picture, pos=(100, 100), smooth=True, **values)).draw(screen)
    assert min(pygame.image.tobytes(screen, "RGB")) >= 250


def test_an_opaque_picture_turns_with_clear_corners():
    picture = pygame.Surface((20, 20))
    picture.fill(RED)
    sprite = Sprite(picture, pos=(100, 100), angle=45)
    assert at(drawn(sprite), *sprite.rect.topleft) == BACK


def test_an_image_that_was_handed_out_never_changes():
    sprite = Sprite(quarters(), scale=2, alpha=200)
    ghost = Sprite(sprite.image, pos=(100, 100))
    before = pixels(drawn(ghost))
    for name, value in {"alpha": 50, "flash": 1, "tint": "red"}.items():
        setattr(sprite, name, value)
        drawn(sprite)
    assert pixels(drawn(ghost)) == before
    assert ghost.rect.size == (32, 48)


def test_it_transforms_only_when_the_pixels_would_change():
    picture = quarters()
    sprite = Sprite(picture)
    assert sprite.image is picture
    sprite.scale, sprite.angle, sprite.flash = 2, 30, 0.5
    image = sprite.image
    sprite.pos, sprite.anchor, sprite.image = (5, 6), "topleft", picture
    sprite.scale, sprite.angle, sprite.flash, sprite.tint = 2.001, 390, 0.5, "white"
    assert sprite.image is image
    sprite.alpha = 100
    assert sprite.image.get_parent() is image
    assert sprite.image is sprite.image


def test_changes_in_place_show():
    sprite = Sprite(quarters(), pos=(100, 100), scale=2)
    drawn(sprite)
    sprite.pos.x += 50
    sprite.tint.g = 0
    assert at(drawn(sprite), 155, 105) == RED
    sprite.picture.fill(BLUE)
    sprite.refresh()
    assert at(drawn(sprite), 155, 105) == BLUE


def test_an_image_that_is_put_back_is_not_transformed_twice():
    picture = quarters()
    sprite = Sprite(picture, scale=2, alpha=100)
    kept = sprite.image
    sprite.image = quarters(4, 4)
    assert sprite.rect.size == (8, 8)
    sprite.image = kept
    assert sprite.picture is picture


def test_frames_a_squash_and_a_flash_work_together(engine):
    rest, frames = quarters(), [pygame.Surface((16, 24)), pygame.Surface((20, 32))]
    frames[0].fill(RED)
    frames[1].fill(BLUE)
    sprite = Sprite(rest, pos=(100, 150), anchor="midbottom", scale=2)
    animator = tw.Animator(sprite, {"run": tw.Clip.frames("image", frames, fps=4, loops=-1)})
    animator.play("run")
    tw.to(sprite, {"scale": (3, 1)}, 0.25, loop_type="yoyo")
    tw.from_(sprite, {"flash": 1}, 0.5)
    engine.update(0.25)
    screen = drawn(sprite)
    assert covered(screen) == (70, 118, 60, 32)
    assert at(screen, 100, 140) == pytest.approx((128, 128, 228), abs=1)
    engine.update(0.25)
    screen = drawn(sprite)
    assert (covered(screen), at(screen, 100, 140)) == ((84, 102, 32, 48), RED)
    animator.stop()
    assert sprite.picture is rest


def test_a_tween_of_the_image_puts_back_the_picture_that_it_found(engine):
    picture = quarters()
    sprite = Sprite(picture, scale=2, alpha=100)
    tw.frames(sprite, "image", [quarters(4, 4)], fps=1, fill="none")
    engine.update(0.5)
    assert sprite.rect.size == (8, 8)
    engine.update(0.5)
    assert sprite.picture is picture


def test_old_images_are_freed():
    sprite = Sprite(quarters(), scale=2, alpha=100)
    old = weakref.ref(sprite.image)
    sprite.scale = 3
    drawn(sprite)
    gc.collect()
    assert old() is None


def test_moving_the_rect_moves_the_sprite(engine):
    sprite = Sprite(quarters(), pos=(100.25, 100), anchor="midbottom")
    sprite.rect.x += 5
    sprite.rect.move_ip(0, -10)
    assert (sprite.x, sprite.y) == (105.25, 90)
    sprite.rect = sprite.image.get_rect(topleft=(0, 0))
    assert covered(drawn(sprite)) == (0, 0, 16, 24)
    sprite.rect.x = 77
    sprite.pos = (50, 50)
    assert sprite.rect.midbottom == (50, 50)
    tw.to(sprite, {"rect.center": (20, 30)}, 1)
    engine.update(1)
    assert covered(drawn(sprite)).center == (20, 30)


def test_slow_motion_adds_up_in_both_directions():
    sprite = Sprite(quarters(), anchor="topleft")
    for _ in range(60):
        sprite.pos += (0.4, -0.4)
        assert sprite.rect.x == -sprite.rect.y
    assert sprite.rect.topleft == (24, -24)


def test_collisions_see_the_transformed_shape():
    bar = Sprite(quarters(40, 4), pos=(100, 100), alpha=20)
    dot = Sprite(quarters(2, 2), pos=(110, 90))
    assert not pygame.sprite.collide_mask(bar, dot)
    bar.angle = 45
    assert pygame.sprite.collide_mask(bar, dot)
    bar.angle = -45
    assert pygame.sprite.collide_rect(bar, dot)
    assert not pygame.sprite.collide_mask(bar, dot)


@pytest.mark.parametrize("values", [{"scale": 0}, {"scale": (0, 1), "angle": 30, "alpha": 9}])
@pytest.mark.parametrize("smooth", [False, True])
def test_nothing_shows_at_no_size(values, smooth):
    assert not covered(drawn(Sprite(quarters(), pos=(100, 100), smooth=smooth, **values)))
    assert not covered(drawn(Sprite(pos=(100, 100), angle=10, flash=1, smooth=smooth)))


def test_a_sprite_far_away_is_not_drawn():
    assert not covered(drawn(Sprite(quarters(), pos=(2**32 + 100, 100))))


def test_every_property_tweens(engine):
    sprite = Sprite(quarters())
    ends = {"pos": (10, 20), "scale": 3, "angle": 90, "alpha": 0, "flash": 1, "tint": "green"}
    tw.to(sprite, {**ends, "anchor": "topleft", "flash_color": "#0000ff"}, 1, ease="linear")
    engine.update(0.5)
    assert (sprite.pos, sprite.scale, sprite.anchor) == ((5, 10), (2, 2), (0.25, 0.25))
    assert (sprite.angle, sprite.alpha, sprite.flash) == (45, 127.5, 0.5)
    assert (sprite.tint, sprite.flash_color) == ((128, 255, 128, 255), (128, 128, 255, 255))


def test_a_lane_is_taken_from_a_tween_of_the_whole(engine):
    sprite = Sprite(quarters())
    tw.to(sprite, {"pos": (10, 10), "scale": 3}, 2)
    tw.to(sprite, {"x": -4, "scale_y": 0.5}, 1)
    engine.update(1)
    engine.update(1)
    assert (sprite.pos, sprite.scale) == ((-4, 10), (3, 0.5))


def test_killing_it_ends_its_tweens(engine):
    sprite = Sprite(quarters(), pygame.sprite.Group())
    spin = tw.by(sprite, {"angle": 360}, 1, loops=-1)
    engine.update(0.1)
    sprite.kill()
    engine.update(0.1)
    assert spin.reason is tw.Reason.OWNER_GONE


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("image", "hero.png", TypeError, "pygame.image.load"),
        ("pos", 3, TypeError, "two numbers"),
        ("pos", (1, math.nan), ValueError, "finite"),
        ("anchor", "midbotom", ValueError, "did you mean 'midbottom'"),
        ("scale", (1, 2, 3), TypeError, "two numbers"),
        ("scale_y", 1e4, ValueError, "16,384"),
        ("angle", "90", TypeError, "must be a number"),
        ("flip_x", "no", TypeError, "True or False"),
        ("tint", "rde", ValueError, "did you mean 'red'"),
        ("tint", 0xFF0000, TypeError, "must be a colour"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, error, message):
    sprite = Sprite(quarters(), pos=(100, 100))
    before = pixels(drawn(sprite))
    with pytest.raises(error, match=message):
        setattr(sprite, name, value)
    assert pixels(drawn(sprite)) == before


def test_a_refused_sprite_joins_no_group():
    group = pygame.sprite.Group()
    with pytest.raises(ValueError, match="not an anchor"):
        Sprite(quarters(), group, anchor="feet")
    assert not group


def test_a_shallow_copy_shares_the_picture_and_moves_by_itself():
    group = pygame.sprite.Group()
    sprite = Sprite(quarters(), group, pos=(5, 6), tint="red")
    sprite.health = 3
    twin = copy.copy(sprite)
    twin.x, twin.tint.g = 50, 255
    twin.kill()
    assert (twin.picture, twin.health, twin.rect.center) == (sprite.picture, 3, (50, 6))
    assert (sprite.rect.center, sprite.tint.g, sprite.groups()) == ((5, 6), 0, [group])
