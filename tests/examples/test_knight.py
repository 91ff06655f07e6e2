import json
import runpy
from pathlib import Path

import pytest

import tweenery as tw

pygame = pytest.importorskip("pygame", exc_type=ImportError)
EXAMPLES = Path(__file__).parents[2] / "examples"
EXAMPLE = runpy.run_path(str(EXAMPLES / "knight.py"))


@pytest.fixture
def world():
    world = EXAMPLE["World"](seed=1)
    world.spawner.kill()
    return world


def run(world, seconds, way=0):
    for _ in range(round(seconds * 50)):
        world.update(way, 0.02)


def slime_at(world, distance):
    slime = EXAMPLE["Slime"](world, world.knight.x + distance)
    slime.hop.pause()
    return slime


def test_he_runs_through_every_frame_and_idles_again(world):
    knight, pictures = world.knight, set()
    start = knight.x
    for _ in range(30):
        run(world, 0.02, way=-1)
        pictures.add(knight.picture)
    assert (knight.animator.current, knight.flip_x, len(pictures)) == ("run", True, 8)
    assert knight.x == pytest.approx(start - 0.6 * EXAMPLE["SPEED"])
    run(world, 0.5)
    assert (knight.animator.current, knight.scale) == ("idle", (1, 1))


def test_the_blow_lands_in_its_frame_on_what_is_ahead(world):
    ahead, behind = slime_at(world, 30), slime_at(world, -30)
    world.knight.attack()
    run(world, 0.24)
    assert ahead.health == 2
    run(world, 0.02)
    assert (ahead.health, behind.health) == (1, 2)
    assert ahead.flash > 0.9
    assert not behind.flash
    run(world, 0.3)
    assert (world.knight.animator.current, ahead.health) == ("idle", 1)


def test_a_hit_cancels_the_blow_and_keeps_his_feet_on_the_ground(world):
    knight, target = world.knight, slime_at(world, 30)
    knight.attack()
    run(world, 0.2)
    slime_at(world, 5)
    run(world, 0.04)
    assert knight.animator.current == "hurt"
    assert knight.scale != (1, 1)
    assert knight.rect.bottom == EXAMPLE["GROUND"]
    red, green, _, _ = pygame.transform.average_color(knight.image, consider_alpha=True)
    assert red > 240 > 110 > green
    run(world, 0.6)
    assert (knight.animator.current, knight.flash, target.health) == ("idle", 0, 2)


def test_a_long_fight_leaves_nothing_behind(world, engine):
    at_rest, screen = len(engine), pygame.Surface((480, 270))
    for _ in range(4):
        world.spawn()
    for _ in range(100):
        if not world.slimes:
            break
        nearest = min(world.slimes, key=lambda slime: abs(slime.x - world.knight.x))
        run(world, 0.1, way=1 if nearest.x > world.knight.x else -1)
        world.knight.attack()
        run(world, 0.56)
        world.draw(screen)
    run(world, 1.5)
    assert (world.sprites.sprites(), len(engine)) == ([world.knight], at_rest)


def test_the_window_opens_and_closes(engine):
    engine.each_frame(lambda dt: pygame.event.post(pygame.Event(pygame.QUIT)))
    EXAMPLE["main"]()
    assert not pygame.get_init()


def test_both_copies_of_the_sheet_are_what_the_script_draws(tmp_path):
    pytest.importorskip("PIL")
    runpy.run_path(str(EXAMPLES / "art" / "draw_knight.py"))["export"](tmp_path)
    kept, in_demo = EXAMPLES / "art", Path(tw.__file__).parent / "_tools"
    sheets = [json.loads((each / "knight.json").read_text()) for each in (tmp_path, kept, in_demo)]
    assert sheets[0] == sheets[1] == sheets[2]
    assert (kept / "knight.png").read_bytes() == (in_demo / "knight.png").read_bytes()
    # Versions of Pillow differ by a few pixels at the edges of shapes.
    new, old = (
        pygame.mask.from_surface(pygame.image.load(each / "knight.png"))
        for each in (tmp_path, kept)
    )
    assert new.overlap_area(old, (0, 0)) > 0.97 * max(new.count(), old.count())
