"""Runs against pygame-ce or the original pygame, whichever is installed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tweenery as tw

pygame = pytest.importorskip("pygame")


@pytest.fixture
def sprite():
    sprite = pygame.sprite.Sprite()
    sprite.image = pygame.Surface((10, 10))
    sprite.rect = pygame.Rect(0, 0, 10, 10)
    sprite.pos = pygame.Vector2()
    sprite.tint = pygame.Color(0, 0, 0)
    return sprite


@pytest.fixture
def mixer():
    pygame.mixer.init()
    yield pygame.mixer
    pygame.mixer.quit()


def test_values_keep_their_types_and_overshoot(sprite):
    sprite.place = pygame.Vector3()
    tw.to(sprite, {"pos": (10, 20), "place": pygame.Vector3(10, 0, -10)}, 1, ease=lambda t: 2.2 * t)
    tw.update(0.5)
    assert (type(sprite.pos), type(sprite.place)) == (pygame.Vector2, pygame.Vector3)
    assert (*sprite.pos, *sprite.place) == pytest.approx((11, 22, 11, 0, -11))


def test_values_that_are_false_serve_as_ends_starts_and_targets(sprite):
    empty, zero = pygame.Rect(0, 0, 0, 0), pygame.Vector2()
    sprite.pos = pygame.Vector2(8, 8)
    tw.to(sprite, {"pos": zero}, 1)
    tw.to(sprite, {"rect": (4, 4, 4, 4)}, 1, start={"rect": empty})
    tw.to(empty, {"x": 8}, 1)
    tw.update(0.5)
    assert (tuple(sprite.pos), sprite.rect, empty.x) == ((4, 4), (2, 2, 2, 2), 4)


def test_a_shared_constant_is_not_changed(sprite):
    origin = sprite.pos
    tw.to(sprite, {"pos": (8, 8)}, 1)
    tw.update(1)
    assert (tuple(origin), tuple(sprite.pos)) == ((0, 0), (8, 8))


def test_an_end_within_the_fuzz_of_equality_is_still_written(sprite):
    tw.to(sprite.pos, {"x": 1e-8}, 1)
    tw.update(1)
    assert sprite.pos.x == 1e-8


@pytest.mark.parametrize(("end", "halfway"), [(21.8, 11), (-21.8, -11), (21, 11), (-21, -11)])
def test_a_rect_rounds_half_away_from_zero(sprite, end, halfway):
    tw.to(sprite, {"rect.x": end}, 1)
    tw.update(0.5)
    assert sprite.rect.x == halfway


@pytest.mark.parametrize("step", [0.4, -0.4])
def test_small_moves_of_a_rect_add_up(sprite, step):
    for _ in range(60):
        tw.by(sprite, {"rect.x": step}, 0)
        tw.update(1 / 60)
    assert sprite.rect.x == round(60 * step)


def test_a_rect_saturates_and_refuses_nan(sprite):
    tw.to(sprite, {"rect.x": 1e12}, 1)
    tw.update(1)
    assert sprite.rect.right > sprite.rect.x > 10**9
    with pytest.raises(ValueError, match="finite"):
        tw.to(sprite, {"rect.x": float("nan")})


@pytest.mark.parametrize("order", [("rect.size", "rect.center"), ("rect.center", "rect.size")])
def test_a_rect_reaches_its_centre_and_its_size_in_either_order(sprite, order):
    ends = {"rect.size": (20, 20), "rect.center": (50, 50)}
    tw.to(sprite, {path: ends[path] for path in order}, 1)
    tw.update(1)
    assert sprite.rect == (40, 40, 20, 20)


def test_a_rect_that_is_rebound_each_frame_is_followed(sprite):
    tw.to(sprite, {"rect.center": (105, 5)}, 1)
    for _ in range(4):
        sprite.rect = sprite.rect.copy()
        tw.update(0.25)
    assert sprite.rect.center == (105, 5)


def test_a_shrinking_rect_can_always_scale_an_image(sprite):
    tw.to(sprite, {"rect.size": (0, 0)}, 1, ease="back.out")
    tw.update(0.6)
    assert pygame.transform.scale(sprite.image, sprite.rect.size).get_size() == (0, 0)


def test_a_float_rect_keeps_fractions(sprite):
    sprite.rect = getattr(pygame, "FRect", pygame.Rect)(0, 0, 10, 10)
    tw.to(sprite, {"rect.topleft": (1, 3)}, 1)
    tw.update(0.5)
    assert sprite.rect.topleft == ((0.5, 1.5) if hasattr(pygame, "IS_CE") else (1, 2))


def test_a_shake_of_a_float32_rect_leaves_nothing_behind(sprite):
    sprite.rect = getattr(pygame, "FRect", pygame.Rect)(1000.1, 0.3, 10, 10)
    home = tuple(sprite.rect)
    tw.shake(sprite, {"rect.center": 7}, 1)
    for _ in range(61):
        tw.update(1 / 60)
    assert tuple(sprite.rect) == home


@given(st.tuples(*[st.integers(0, 255)] * 4), st.floats(-1, 2))
def test_a_colour_is_rounded_and_clamped(end, weight):
    blended = tw.mix.color(pygame.Color(9, 200, 0, 255), end, weight)
    for lane, a, b in zip(blended, (9, 200, 0, 255), end, strict=True):
        assert abs(lane - min(max(a + (b - a) * weight, 0), 255)) <= 0.5


def test_channels_survive_an_overshoot(sprite):
    tw.to(sprite, {"tint.r": 255, "tint.a": 0, "image.alpha": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert (tuple(sprite.tint), sprite.image.get_alpha()) == ((255, 0, 0, 0), 0)


def test_other_colour_models_survive_an_overshoot(sprite):
    tw.to(sprite, {"tint.hsva": (0, 100, 100, 100)}, 1, ease="back.out")
    tw.update(0.6)
    assert tuple(sprite.tint) == (255, 0, 0, 255)


@pytest.mark.parametrize("name", ["green", "gray50", "Dark Sea Green", "#12345678"])
def test_a_colour_name_means_what_it_does_to_pygame(sprite, name):
    tw.to(sprite, {"tint": name}, 1)
    tw.update(1)
    assert sprite.tint == pygame.Color(name)


def test_a_surface_with_no_alpha_fades_from_opaque(sprite):
    sprite.image.set_alpha(None)
    tw.to(sprite.image, {"alpha": 0}, 1)
    tw.update(0.5)
    assert sprite.image.get_alpha() == 128


@pytest.mark.parametrize("source", ["sound", "channel", "music"])
def test_a_volume_that_overshoots_is_silent(mixer, source):
    sources = {"sound": mixer.Sound(buffer=bytes(64)), "channel": mixer.Channel(0)}
    audible = sources.get(source, mixer.music)
    audible.set_volume(1)
    tw.to(audible, {"volume": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert audible.get_volume() == 0


def test_a_dip_in_volume_does_not_drift_for_its_coarse_steps(mixer):
    sound = mixer.Sound(buffer=bytes(64))
    sound.set_volume(0.75)
    tw.by(sound, {"volume": -0.3}, 1, loop_type="yoyo")
    for _ in range(120):
        tw.update(1 / 60)
    assert sound.get_volume() == 0.75


def test_quitting_ends_tweens_of_the_display_and_of_sounds(mixer):
    pygame.display.init()
    fades = [
        tw.to(pygame.display.set_mode((8, 8)), {"alpha": 0}, 1),
        tw.to(mixer.Sound(buffer=bytes(64)), {"volume": 0}, 1),
    ]
    tw.update(0.1)
    pygame.quit()
    tw.update(0.1)
    assert [fade.reason for fade in fades] == [tw.Reason.OWNER_GONE] * 2


def test_a_killed_sprite_ends_its_tweens_but_one_in_no_group_moves(sprite):
    move = tw.to(sprite, {"rect.x": 100}, 1)
    tw.update(0.25)
    group = pygame.sprite.Group(sprite)
    tw.update(0.25)
    sprite.kill()
    tw.update(0.25)
    assert (sprite.rect.x, move.reason, len(group)) == (50, tw.Reason.OWNER_GONE, 0)


def test_an_empty_group_is_an_owner_like_any_other():
    group = pygame.sprite.Group()
    timer = tw.after(1, owner=group)
    tw.kill(group)
    assert timer.reason is tw.Reason.KILLED


def test_attach_says_to_call_update():
    with pytest.raises(TypeError, match=r"call tweenery.update\(dt\)"):
        tw.attach(pygame)


def test_a_fade_of_the_music_ends_quietly_with_the_mixer(mixer):
    fade = tw.to(mixer.music, {"volume": 0}, 1)
    tw.update(0.1)
    mixer.quit()
    tw.update(0.1)
    assert fade.reason is tw.Reason.OWNER_GONE


def test_two_wrappers_of_a_channel_are_one_target(mixer):
    if not hasattr(mixer.Channel(0), "id"):
        pytest.skip("only pygame-ce tells which channel a wrapper is for")
    fades = [tw.to(mixer.Channel(number), {"volume": 0}, 1) for number in (0, 0, 1)]
    tw.update(0.1)
    assert [fade.reason for fade in fades] == [tw.Reason.REPLACED, None, None]


@pytest.mark.parametrize("rgba", [(0, 0, 255, 255), (30, 144, 251, 77)])
@pytest.mark.parametrize(
    "ends",
    [{"hsva[2]": 0}, {"hsva[1]": 0}, {"hsla[2]": 100}, {"hsva[1]": 0, "hsva[2]": 0}],
    ids=str,
)
def test_a_colour_keeps_its_hue_through_black_white_or_grey(rgba, ends):
    colors = [pygame.Color(*rgba) for _ in range(100)]
    for color in colors:
        tw.to(color, ends, 1, loop_type="yoyo")
    for _ in range(16):
        tw.update(0.125)
    assert {tuple(color) for color in colors} == {rgba}


def test_a_colour_that_the_game_changes_has_its_new_hue(sprite):
    sprite.tint.b = 255
    tw.to(sprite, {"tint.hsva[2]": 0}).complete()
    sprite.tint.r = 9
    tw.to(sprite, {"tint.hsva[2]": 100}).complete()
    assert sprite.tint == pygame.Color(255, 0, 0)


def test_a_sprite_may_have_its_own_alive(sprite):
    sprite.alive = True
    group = pygame.sprite.Group(sprite)
    move = tw.to(sprite, {"rect.x": 100}, 1)
    tw.update(0.5)
    group.empty()
    tw.update(0.25)
    assert (sprite.rect.x, move.reason) == (50, tw.Reason.OWNER_GONE)


def test_a_sprite_along_a_path_ends_the_tweens_that_have_seen_it_in_a_group(make, sprite):
    group = pygame.sprite.Group(sprite)
    hero = make(sprite=sprite)
    endless = tw.to(hero, {"sprite.rect.y": 100}, 1, loops=-1)
    tw.update(0.25)
    group.empty()
    newer = tw.to(hero, {"sprite.pos.x": 100}, 1)
    tw.update(1)
    assert (sprite.rect.y, endless.reason) == (25, tw.Reason.OWNER_GONE)
    assert (sprite.pos.x, newer.reason) == (100, tw.Reason.COMPLETED)


def white(flags=0):
    surface = pygame.Surface((2, 2), flags, 32)
    surface.fill("white")
    return surface


def brightness(image):
    screen = pygame.Surface((2, 2), 0, 32)
    screen.blit(image, (0, 0))
    return pytest.approx(screen.get_at((0, 0)).r, abs=2)


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_fade_leaves_others_that_share_the_surface_alone(make, flags):
    shared = white(flags)
    sprites = [make(image=shared) for _ in range(3)]
    tw.to(sprites[0], {"image.alpha": 0}, 1)
    tw.update(0.25)
    sprites[1].image = sprites[0].image
    tw.to(sprites[1], {"image.alpha": 255}, 0.5)
    tw.update(0.25)
    assert [brightness(each.image) for each in sprites] == [128, 191, 255]
    sprites[0].image.fill("black")
    assert brightness(shared) == 0


@pytest.mark.parametrize("call", [tw.to, tw.by])
@pytest.mark.parametrize("every", [1, 3])
def test_a_flash_follows_the_frames_and_leaves_no_trace(sprite, call, every):
    frames, seen = [white() for _ in range(3)], []
    sprite.image = frames[0]
    call(sprite, {"image.alpha": 55 if call is tw.to else -200}, 1, loop_type="yoyo")
    for count in range(8):
        if count % every == 0:
            sprite.image = frames[count // every % 3]
        tw.update(0.25)
        seen.append(brightness(sprite.image))
    assert seen == [205, 155, 105, 55, 105, 155, 205, 255]
    assert [brightness(each) for each in frames] == [255] * 3
    assert sprite.image in frames


@pytest.mark.parametrize("order", [1, -1])
def test_a_fade_shows_on_each_of_a_tweens_frames(sprite, order):
    frames = [white() for _ in range(4)]
    calls = [
        lambda: tw.to(sprite, {"image.alpha": 55}, 0.5),
        lambda: tw.frames(sprite, "image", frames, fps=4),
    ]
    sprite.image = frames[0]
    for call in calls[::order]:
        call()
    assert [tw.update(0.25) or brightness(sprite.image) for _ in range(4)] == [155, 55, 55, 55]
    assert [brightness(each) for each in frames] == [255] * 4


def test_the_image_of_tweenerys_own_sprite_fades_by_the_sprites_alpha():
    from tweenery.hosts.pygame import Sprite

    shared = white()
    sprite = Sprite(shared)
    tw.to(sprite, {"image.alpha": 55, "rect.x": 8}).complete()
    assert (sprite.alpha, sprite.rect.x, brightness(sprite.image)) == (55, 8, 55)
    assert brightness(shared) == 255


def test_a_fade_goes_on_across_a_new_frame_but_a_later_one_starts_afresh(sprite):
    tw.to(sprite, {"image.alpha": 55}, 1)
    tw.update(0.5)
    sprite.image = white()
    tw.to(sprite, {"image.alpha": 55}, 1)
    tw.update(0.5)
    assert sprite.image.get_alpha() == 105
    tw.update(0.5)
    sprite.image = white()
    tw.to(sprite, {"image.alpha": 55}, 1)
    tw.update(0.5)
    assert sprite.image.get_alpha() == 155


@pytest.mark.parametrize("flags", [0, pygame.RLEACCEL])
def test_a_faded_sprite_keeps_its_colour_key(sprite, flags):
    sprite.image = white()
    sprite.image.set_colorkey("white", flags)
    sprite.image.set_at((0, 0), (200, 0, 0))
    brightness(sprite.image)
    tw.to(sprite, {"image.alpha": 128}).complete()
    screen = pygame.Surface((2, 2), 0, 32)
    screen.blit(sprite.image, (0, 0))
    assert (screen.get_at((0, 0)).r, screen.get_at((1, 1)).r) == (pytest.approx(100, abs=2), 0)


def test_a_surface_can_be_drawn_while_its_pixels_move():
    surface = white()
    tw.array(surface.get_view("3"), 55, 1)
    for expected in (205, 155, 105, 55):
        tw.update(0.25)
        assert brightness(surface) == expected


def test_a_dirty_sprite_is_drawn_again_and_can_change_its_layer():
    screen, group = pygame.Surface((4, 2), 0, 32), pygame.sprite.LayeredDirty(_use_update=True)
    group.clear(screen, screen.copy())
    low, high = (pygame.sprite.DirtySprite(group) for _ in range(2))
    for sprite, color in ((low, "red"), (high, "blue")):
        sprite.image, sprite.rect = white(), pygame.Rect(0, 0, 2, 2)
        sprite.image.fill(color)
    shown = []
    for values in ({"rect.x": 0}, {"layer": 3}, {"rect.x": 2}):
        tw.to(low, values, 1)
        tw.update(1)
        group.draw(screen)
        shown.append([screen.get_at((x, 0)).r for x in (0, 2)])
    assert shown == [[0, 0], [255, 0], [0, 255]]


@pytest.mark.parametrize("call", [tw.to, tw.by, tw.punch])
def test_a_sprite_that_has_left_its_groups_can_be_put_back_as_it_was(sprite, call):
    sprite.add(_group := pygame.sprite.Group())
    call(sprite, {"pos.x": 8}, 1)
    tw.update(0.3)
    assert sprite.pos.x
    sprite.kill()
    tw.kill(sprite, restore=True)
    assert sprite.pos == (0, 0)
