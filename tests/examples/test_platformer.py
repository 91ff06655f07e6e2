import asyncio
import importlib.util
import math
import pickle
import runpy
import shutil
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import tweenery as tw

pygame = pytest.importorskip("pygame", exc_type=ImportError)
pytest.importorskip("pymunk", exc_type=ImportError)
SOURCE = Path(__file__).parents[2] / "examples" / "platformer.py"
EXAMPLE = runpy.run_path(str(SOURCE))
KNOCK, LINES = EXAMPLE["KNOCK"], [line for _, line in EXAMPLE["STORY"]]


@pytest.fixture
def new(caplog):
    pygame.init()
    yield EXAMPLE["Game"]()
    pygame.quit()
    assert not caplog.get_records("call")  # The game's own engine logs its errors.


@pytest.fixture
def game(new):
    press(new, pygame.K_ESCAPE)
    run(new, 1.5)
    return new


def run(game, seconds, watch=lambda: None, fps=60):
    seen = []
    for _ in range(round(seconds * fps)):
        game.engine.update(1 / fps)
        seen.append(watch())
    return seen


def press(game, key, kind=pygame.KEYDOWN):
    game.handle(pygame.Event(kind, key=key))


def put(game, x, y, falling=0):
    game.body.position, game.body.velocity = (x, y), (0, falling)


def stomp(game, enemy):
    """Lands on the enemy, and then steps well aside."""
    put(game, enemy.rect.centerx - 5, enemy.rect.top - 20, falling=400)
    run(game, 1 / 60)
    put(game, 160, 418)


def drawn(blob):
    picture = pygame.Surface(EXAMPLE["SIZE"], pygame.SRCALPHA)
    blob.draw(picture, (0, 0))
    return picture.get_bounding_rect()


def scene(game):
    return game.opening, game.view.topleft, game.bars, game.line, game.prompt, len(game.level)


def read_the_opening(game, frames):
    """Presses space at each prompt."""
    for _ in range(frames):
        if game.prompt:
            press(game, pygame.K_SPACE)
        run(game, 1 / 30, fps=30)


def test_a_line_is_typed_at_a_speed_and_waits_for_a_key(new):
    press(new, pygame.K_RIGHT)
    run(new, 0.6 + 11 / 30 + 0.01, fps=300)
    assert (new.bars, new.line) == (1, "Seven coins")
    press(new, pygame.K_SPACE)
    assert set(run(new, 3, lambda: (new.line, new.prompt))) == {(LINES[0], True), (LINES[0], False)}
    assert new.hero.rect.midbottom == (160, 440)
    press(new, pygame.K_SPACE)
    run(new, 0.1)
    assert (new.line, new.prompt) == ("", False)


def test_the_camera_pans_stays_for_a_line_and_comes_back_with_no_jump(new):
    places, lines = [], {}
    for frame in range(1, 16 * 30):
        if frame % 150 == 0:
            press(new, pygame.K_SPACE)
        run(new, 1 / 30, fps=30)
        places.append(new.view.centerx)
        lines.setdefault(new.line, set()).add(new.view.centerx)
    assert [lines[line] for line in LINES] == [{460}, {1740}, {460}]
    assert max(abs(b - a) for a, b in pairwise(places)) <= 40  # The top speed of its ease.
    assert new.opening is None


@pytest.mark.parametrize("frames", [0, 30, 62, 80, 130, 200, 268, 400])
def test_a_skip_at_any_moment_begins_the_same_game(new, frames):
    read_the_opening(new, frames)
    assert (new.opening is None) == (frames == 400)
    press(new, pygame.K_ESCAPE)
    assert scene(new)[:-1] == (None, (-20, 20), 0, "", False)
    run(new, 1.5)
    assert scene(new) == (None, (-20, 20), 0, "", False, 13)  # 12 endless tweens and the camera.
    put(new, 1220, 418)
    run(new, 2)
    assert new.view.centerx == 1180


def test_starting_again_leaves_the_opening(new):
    read_the_opening(new, 130)
    press(new, pygame.K_r)
    run(new, 1.5)
    assert scene(new) == (None, (-20, 20), 0, "", False, 13)


def test_the_opening_is_drawn_over_the_game(new):
    screen, inked = pygame.Surface(EXAMPLE["SIZE"]), []
    for _ in range(2):
        run(new, 0.9)
        new.draw(screen)
        bar = screen.subsurface(0, 460, 960, 80)
        inked.append(pygame.mask.from_threshold(bar, "white", (9, 9, 9)).count())
    assert 0 < 2 * inked[0] < inked[1]
    assert screen.get_at((36, 36)) != pygame.Color(EXAMPLE["GOLD"])


def test_squash_and_stretch_keep_the_feet_and_retrigger_without_a_jump_or_drift(game):
    hero = game.hero
    run(game, 0.5)
    press(game, pygame.K_SPACE)
    run(game, 0.07)
    assert drawn(hero).h > hero.rect.h + 8
    assert drawn(hero).midbottom == pytest.approx(hero.rect.midbottom, abs=1)
    before = hero.stretch
    EXAMPLE["EFFECTS"]["land_hard"].play(hero, group=game.level)
    game.engine.update(1e-5)
    assert hero.stretch == pytest.approx(before, abs=1e-3)
    assert min(run(game, 2, lambda: drawn(hero).h)) < hero.rect.h - 8
    assert hero.stretch == (1, 1)


def test_knockback_adds_to_running(game):
    enemy = game.blobs.sprites()[1]
    start = enemy.rect.left - 10
    put(game, start, 418)
    press(game, pygame.K_LEFT)
    ran = []
    game.engine.each_frame(ran.append, priority=-10)
    run(game, 0.5)
    assert game.body.position.x == pytest.approx(start - EXAMPLE["RUN"] * sum(ran) - KNOCK, abs=0.1)


def test_knockback_of_an_int_rect_carries_its_remainder(game):
    enemy = game.blobs.sprites()[1]
    game.engine.kill(enemy)
    start = enemy.rect.x
    stomp(game, enemy)
    places = run(game, 0.4, lambda: enemy.rect.x, fps=600)  # Under half a pixel a frame.
    assert set(places) == set(range(start, start + KNOCK // 2 + 1))
    assert places[-1] == start + KNOCK // 2


def test_the_camera_follows_and_shakes_on_top(game):
    put(game, 1220, 418)
    run(game, 0.1)
    assert 460 < game.view.centerx < 1000
    run(game, 3)
    assert game.view.centerx == 1180  # The hero is at the edge of the dead zone.
    put(game, 1200, 418)
    assert set(run(game, 0.5, lambda: game.view.centerx)) == {1180}
    with game.level:
        game.hit(game.hero)
    seen = run(game, 1, lambda: game.view.centerx)
    assert min(seen) < 1180 == seen[-1] < max(seen)


def test_the_camera_stays_in_the_world(game):
    for place, corner in [((2200, 418), "bottomright"), ((0, 418), "bottomleft")]:
        put(game, *place)
        assert all(run(game, 2, lambda: EXAMPLE["WORLD"].contains(game.view)))
        assert getattr(game.view, corner) == getattr(EXAMPLE["WORLD"], corner)


def test_a_coin_lands_on_the_running_hero(game):
    coin = game.coins.sprites()[0]
    put(game, 340, 298)
    press(game, pygame.K_LEFT)
    seen = run(game, 0.6, lambda: (coin.alive(), game.hero.rect.center))
    goal = [place for alive, place in seen if alive][-1]
    assert (coin.alive(), coin.pos) == (False, goal)
    assert goal[0] < 240
    assert game.score >= 1


def test_repeated_flashes_overshoot_to_white_and_return_to_the_true_colour(game):
    enemy = game.blobs.sprites()[1]
    base, seen = pygame.Color(enemy.colour), []
    for _ in range(2):
        stomp(game, enemy)
        seen += run(game, 0.2, lambda: tuple(enemy.colour))
        assert enemy.colour != base
    assert seen.count((255, 255, 255, 255)) > 4
    run(game, 0.5)
    assert enemy.colour == base


def test_hit_stop_and_slow_motion_hold_only_the_world(game):
    (lift,) = game.engine.tweens_of(game.lifts[0])
    press(game, pygame.K_LSHIFT)
    run(game, 0.25)
    stomp(game, game.blobs.sprites()[1])
    frozen = run(game, 4 / 60, lambda: (lift.time, game.body.position, game.view.center))
    assert [len(set(column)) > 1 for column in zip(*frozen, strict=True)] == [False, False, True]
    run(game, 0.1)
    before = lift.time
    game.collect()
    assert max(run(game, 0.5, lambda: game.badge)) > 1.4
    assert (lift.time - before, game.badge) == (pytest.approx(0.5 / 4), 1)
    press(game, pygame.K_LSHIFT, pygame.KEYUP)
    run(game, 0.25)
    assert game.engine.time_scale == 1


@pytest.mark.parametrize("fps", [20, 60, 250])
def test_a_hit_stop_takes_the_same_time_at_any_frame_rate(game, fps):
    (lift,) = game.engine.tweens_of(game.lifts[0])
    before, stepped = lift.time, []
    game.engine.each_frame(stepped.append)
    with game.level:
        game.hit(game.hero)
    run(game, 0.2, fps=fps)
    assert (lift.time - before, sum(stepped)) == pytest.approx((0.12, 0.12))


def test_a_lift_keeps_up_with_its_tween_after_a_hit_stop(game):
    (lift,) = game.engine.tweens_of(game.lifts[0])
    game.engine.freeze(0.08)
    run(game, 0.5)
    way = (1 - math.cos(math.pi * lift.time / 2)) / 2
    assert game.lifts[0].position.x == pytest.approx(780 + 320 * way, abs=1e-6)


def test_a_hit_stop_lifts_no_pause(game):
    stomp(game, game.blobs.sprites()[1])
    game.engine.pause_all()
    assert len(set(run(game, 0.5, lambda: game.lifts[0].position))) == 1


def test_a_lift_keeps_leftover_time_and_carries_the_hero(game):
    lift = game.lifts[0]
    put(game, lift.position.x, 385)
    run(game, 0.5)
    aside = game.body.position.x - lift.position.x
    seen = run(game, 3, lambda: (lift.position.x, lift.velocity.x), fps=61 / 3)
    for (before, _), (after, speed) in pairwise(seen):
        assert speed == pytest.approx((after - before) * 61 / 3)
    assert lift.position.x == pytest.approx(940)  # Half of the third leg, with no frame on a turn.
    assert game.floor is lift
    assert game.body.position.x - lift.position.x == pytest.approx(aside, abs=8)


def test_tweens_end_with_their_enemy(game):
    enemy = game.blobs.sprites()[1]
    (patrol,) = game.engine.tweens_of(enemy)
    for _ in range(3):
        stomp(game, enemy)
        run(game, 0.5)
    assert (enemy.alive(), patrol.reason) == (False, tw.Reason.OWNER_GONE)
    assert not game.engine.is_tweening(enemy)


def test_one_call_clears_a_level(game):
    stomp(game, game.blobs.sprites()[1])
    game.level.kill()
    run(game, 0.1)
    assert len(game.engine) == 0
    press(game, pygame.K_r)
    assert any(run(game, 1, lambda: game.floor))


def test_a_long_frame_leaves_the_hero_on_the_ground(game):
    hero = game.hero
    put(game, 160, 380, falling=600)
    game.engine.update(30)
    run(game, 0.5)
    assert (game.hero, hero.rect.bottom) == (hero, 440)


def test_the_main_loop_yields_in_each_frame_as_a_browser_needs():
    async def browser():
        main = asyncio.create_task(EXAMPLE["main"]())
        await asyncio.sleep(0)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
        for _ in range(3):
            await asyncio.sleep(0)
        assert pygame.display.get_surface().get_at((36, 36)) == pygame.Color(EXAMPLE["GOLD"])
        pygame.event.post(pygame.Event(pygame.QUIT))
        await main

    asyncio.run(browser())
    assert not pygame.get_init()


# Rewinding, saving, and the file of effects.


@pytest.fixture
def example(tmp_path, monkeypatch, caplog):
    """A copy of the example as a module, which pickle can find, with a save file of its own."""
    for suffix in (".py", ".toml"):
        shutil.copy(SOURCE.with_suffix(suffix), tmp_path)
    spec = importlib.util.spec_from_file_location("platformer", tmp_path / SOURCE.name)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "platformer", module)
    spec.loader.exec_module(module)
    module.save_file = lambda: tmp_path / "quick.save"
    pygame.init()
    yield module
    pygame.quit()
    assert not caplog.get_records("call")


@pytest.fixture
def console(example):
    console = example.Console()
    press(console, pygame.K_ESCAPE)
    play(console, 60)
    return console


def looks(game):
    blobs = [(*each.rect, *each.colour, *each.stretch, each.lives) for each in game.blobs]
    places = [each.pos for each in game.coins] + [each.position for each in game.lifts]
    return blobs, list(map(tuple, places)), tuple(game.view), game.score, game.badge


def play(console, frames):
    """What each frame begins with."""
    seen = []
    for _ in range(frames):
        seen.append(looks(console.game))
        console.update(1 / 60)
    return seen


def have_an_adventure(console):
    """Takes coins, defeats an enemy and falls out of the world, which starts the level again."""
    game, seen = console.game, []
    enemy = game.blobs.sprites()[1]
    put(game, 400, 290)
    seen += play(console, 40)
    for _ in range(3):
        put(game, enemy.rect.centerx - 5, enemy.rect.top - 20, falling=400)
        seen += play(console, 12)
    put(game, 740, 500)
    seen += play(console, 22)
    assert (game.score, enemy.alive()) == (3, False)
    seen += play(console, 20)
    assert game.score == 0
    return seen


def test_a_rewind_shows_each_frame_again_and_the_game_goes_on_from_there(console):
    seen = have_an_adventure(console)
    press(console, pygame.K_z)
    assert play(console, len(seen))[1:] == seen[:0:-1]
    console.game.held.clear()  # A release would start a tween, and later shakes get other seeds.
    assert have_an_adventure(console) == seen


def test_a_rewind_stops_at_the_opening_and_leaves_the_speed_to_the_key(console):
    press(console, pygame.K_LSHIFT)
    play(console, 30)
    press(console, pygame.K_LSHIFT, pygame.KEYUP)
    for frames, speed in [(5, 0.25), (200, 1)]:
        press(console, pygame.K_z)
        play(console, frames)
        assert console.game.engine.time_scale == speed
        press(console, pygame.K_z, pygame.KEYUP)
        play(console, 15)
        assert console.game.engine.time_scale == 1
    assert (console.notice, len(console.past)) == ("No further back", 15)


def test_a_quick_save_in_mid_hit_goes_on_the_same_in_a_new_console(example, console):
    put(console.game, 400, 290)
    play(console, 10)
    stomp(console.game, console.game.blobs.sprites()[1])
    press(console, pygame.K_F5)
    expected, other = play(console, 90), example.Console()
    for each in (console, other):
        press(each, pygame.K_F9)
        assert (each.notice, play(each, 90)) == ("Loaded", expected)
    assert other.game.score == 3
    assert b"tweenery.hosts" not in example.save_file().read_bytes()


def test_a_save_that_is_early_missing_or_damaged_is_announced(example):
    console, screen = example.Console(), pygame.Surface(example.SIZE)
    game = console.game
    for key, notice in [(pygame.K_F5, "Save after the opening"), (pygame.K_F9, "Nothing is saved")]:
        press(console, key)
        assert console.notice == notice
    example.save_file().write_bytes(pickle.dumps(list(range(99)))[:50])
    press(console, pygame.K_F9)
    assert (console.notice[:11], console.game) == ("Cannot load", game)
    inked = []
    for _ in range(2):
        console.draw(screen)
        inked.append(pygame.mask.from_threshold(screen, "white", (9, 9, 9)).count())
        console.update(2)
    assert inked[0] > inked[1] + 500


def test_an_effect_can_be_edited_while_the_game_runs(console, tmp_path):
    def tallest_in_a_jump():
        press(console, pygame.K_SPACE)
        return max(run(console.game, 1.5, lambda: console.game.hero.stretch[1]))

    file, before = tmp_path / "platformer.toml", tallest_in_a_jump()
    file.write_text(file.read_text().replace("[-0.3, 0.3]", "[-0.75, 0.9]"))
    assert tallest_in_a_jump() - 1 == pytest.approx(3 * (before - 1))
