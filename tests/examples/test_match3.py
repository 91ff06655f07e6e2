import random
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import tweenery as tw

pygame = pytest.importorskip("pygame", exc_type=ImportError)
EXAMPLE = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "examples/match3.py")))
KINDS, centre = list(EXAMPLE.CUTS), EXAMPLE.centre
# Swapping these makes a column of 0s, and the fall then makes a row of 1s.
MOVE = (0, 7), (1, 7)
CASCADE = {(0, 4): 1, (0, 5): 0, (0, 6): 0, (0, 7): 1, (1, 7): 0, (2, 7): 1}


@pytest.fixture(autouse=True)
def display():
    pygame.init()
    yield
    pygame.quit()


def dealt():
    game = EXAMPLE.Game(0)
    game.turn.skip()
    return game


def arranged(changes):
    """A board of diagonal stripes, on which no swap makes a line, with changes."""
    game = dealt()
    for (x, y), gem in game.grid.items():
        gem.kind = KINDS[changes.get((x, y), 2 + (x + y) % 4)]
    return game


def point(cell):
    return tuple(map(int, centre(cell)))


def click(game, *cells):
    for cell in cells:
        game.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=point(cell)))


def finish(game, dt=1 / 30, watch=lambda: None):
    seen = []
    while not game.turn.done:
        tw.update(dt)
        seen.append(watch())
        assert len(seen) * dt < 30
    return seen


def assert_at_rest(game):
    assert set(game.gems) == set(game.grid.values())
    for cell in EXAMPLE.CELLS:
        gem = game.grid[cell]
        assert (gem.pos, gem.scale, gem.angle, gem.flash) == (centre(cell), (1, 1), 0, 0)
    rows = [[str(KINDS.index(game.grid[x, y].kind)) for x in range(8)] for y in range(8)]
    assert not re.search(r"(\d)\1\1", " ".join(map("".join, [*rows, *zip(*rows, strict=True)])))


def test_the_deal_takes_no_click_until_it_has_landed(engine):
    game = EXAMPLE.Game(1)
    click(game, (0, 0))
    finish(game)
    assert_at_rest(game)
    assert (game.chosen, len(engine)) == (None, 0)


def test_a_drag_that_makes_no_line_swaps_and_swaps_back():
    game = arranged(CASCADE)
    before, gem = dict(game.grid), game.grid[5, 2]
    click(game, (5, 2))
    game.handle(pygame.Event(pygame.MOUSEMOTION, buttons=(1, 0, 0), pos=point((6, 2))))
    assert max(finish(game, 0.05, lambda: gem.x)) == pytest.approx(centre((6, 2)).x)
    assert (game.grid, game.score) == (before, 0)
    assert_at_rest(game)


def test_a_gem_that_is_no_longer_chosen_stops_pulsing():
    game = dealt()
    for cell in [(0, 0), (0, 0), (1, 1), (5, 5), (-3, 2)]:
        click(game, cell)
        tw.update(0.2)
        assert [at for at, gem in game.grid.items() if gem.flash] == [cell] * (cell in game.grid)
    assert_at_rest(game)


def test_long_and_short_falls_have_one_speed():
    game = dealt()
    far, near = game.grid[0, 3], game.grid[1, 3]
    for cell in [(0, 4), (0, 5), (0, 6), (1, 4)]:
        game.grid.pop(cell).kill()
    game.refill()
    tw.update(0.05)
    assert far.y == near.y == pytest.approx(centre((0, 3)).y + 0.05 * EXAMPLE.FALL)
    tw.update(0.1)
    assert far.y == pytest.approx(centre((0, 3)).y + 0.15 * EXAMPLE.FALL)


def test_a_cascade_waits_for_the_last_landing_and_scores_double():
    game, cleared = arranged(CASCADE), []
    clear = game.clear

    def record(cells, chain):
        assert all((gem.pos, gem.scale) == (centre(at), (1, 1)) for at, gem in game.grid.items())
        cleared.append(cells)
        clear(cells, chain)

    game.clear = record
    click(game, *MOVE)
    finish(game)
    tw.update(1)
    assert cleared == [[(0, 5), (0, 6), (0, 7)], [(0, 7), (1, 7), (2, 7)]]
    assert (game.score, type(game.score)) == (30 + 60, int)


def test_a_board_with_no_move_is_dealt_again():
    game = arranged({})
    old = set(game.gems)
    click(game, *MOVE)
    finish(game)
    assert_at_rest(game)
    assert old.isdisjoint(game.gems)
    assert any(EXAMPLE.moves(game.kinds()))


def test_frame_rates_skips_and_reduced_motion_all_give_the_same_game(engine):
    results, dice = [], random.Random(0)
    for way in ("smooth", "jerky", "skipped", "reduced"):
        engine.reduced_motion = way == "reduced"
        game = dealt()
        for _ in range(4):
            click(game, *next(EXAMPLE.moves(game.kinds())))
            if way == "skipped":
                for _ in range(dice.randrange(20)):
                    tw.update(0.05)
                game.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
                assert game.turn.done
            finish(game, 0.7 if way == "jerky" else 1 / 30)
            assert_at_rest(game)
        tw.update(1)
        assert (len(game.sparks), len(engine)) == (0, 0)
        results.append((game.score, game.kinds()))
    assert results[1:] == results[:1] * 3


def test_each_gem_is_drawn_in_its_cell_and_none_above_the_board():
    game, screen = EXAMPLE.Game(0), pygame.Surface(EXAMPLE.SIZE)
    tw.update(0.3)
    game.draw(screen)
    above = (0, 0, EXAMPLE.SIZE[0], EXAMPLE.BOARD.top)
    drawn, bare = (each.subsurface(above) for each in (screen, EXAMPLE.scenery()))
    assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(bare, "RGB")
    game.turn.skip()
    game.draw(screen)
    for cell, gem in game.grid.items():
        assert screen.get_at(point(cell)) == pytest.approx(gem.picture.get_at((32, 32)), abs=4)


def test_the_window_opens_and_closes(engine):
    engine.each_frame(lambda dt: pygame.event.post(pygame.Event(pygame.QUIT)))
    EXAMPLE.main()
    assert not pygame.get_init()
