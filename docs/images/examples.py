"""Draws examples.jpg, by playing each example for a moment with no window."""

import os
import random
import runpy
from pathlib import Path
from types import SimpleNamespace

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", QT_QPA_PLATFORM="offscreen")
os.environ.update(ARCADE_HEADLESS="True", ARCADE_SOUND_BACKENDS="silent")

import arcade
import pygame
from PIL import Image, ImageOps
from PySide6.QtWidgets import QApplication

import tweenery as tw

HERE = Path(__file__).parent
TILE, GAP, COLUMNS = (480, 270), 6, 3


def run(seconds, update=tw.update):
    for _ in range(round(seconds * 60)):
        update(1 / 60)


def key(code):
    return pygame.Event(pygame.KEYDOWN, key=code)


def drawn(game, size=(960, 540)):
    screen = pygame.Surface(size, depth=32)
    game.draw(screen)
    return Image.frombytes("RGB", size, pygame.image.tobytes(screen, "RGB"))


def platformer(example):
    game = example.Game()
    run(2.1, game.engine.update)
    return drawn(game)


def match3(example):
    game = example.Game(seed=2)
    for _ in range(7):
        game.turn.skip()
        run(1)
        for cell in list(example.moves(game.kinds()))[-1]:
            game.touch(cell)
    run(0.38)
    return drawn(game)


def knight(example):
    world = example.World(seed=1)
    for x in (60, 150, 205):
        example.Slime(world, x)
    world.knight.attack()
    run(0.32, lambda dt: world.update(0, dt))
    return drawn(world)


def card_game(example):
    table = example.Table(seed=1)
    for seconds in (2, 3.5):
        run(seconds)
        table.played.wake(max(table.hand, key=lambda card: card.rank))
    run(1.9)
    table.on_draw()
    picture = arcade.get_image()
    table.close()
    return picture


def pause_menu(example):
    game = example.Game()
    game.handle(key(pygame.K_ESCAPE))
    run(1)
    game.handle(pygame.Event(pygame.MOUSEMOTION, pos=(480, 200)))
    run(0.5)
    return drawn(game)


def damage_numbers(example):
    arena = example.Arena(seed=1)
    while arena.health[1]:
        run(0.2)
        arena.strike(1)
    run(0.55)
    return drawn(arena)


def desktop_ui(example):
    app = QApplication([])
    window = example.Window()
    window.show()
    window.menu.setChecked(True)
    window.sections[1].header.toggle()
    window.announce("Saved 13 bytes")
    for _ in range(60):
        app.processEvents()
        tw.update(1 / 60)
    shot = window.grab().toImage()
    window.close()
    return Image.frombytes("RGB", shot.size().toTuple(), bytes(shot.bits()), "raw", "BGRX")


def particles(example):
    swarm = example.Swarm()
    tw.update(4)
    return [drawn(swarm, example.SIZE) for _ in range(8)][-1]  # The light builds up.


def dash_and_hook(example):
    game = example.Game()
    run(0.8, game.update)
    game.handle(key(pygame.K_e))
    run(0.3, game.update)
    return drawn(game, example.SIZE)


scenes = [platformer, match3, knight, card_game, pause_menu, damage_numbers]
scenes += [desktop_ui, particles, dash_and_hook]
width, height = TILE[0] + GAP, TILE[1] + GAP
sheet = Image.new("RGB", (COLUMNS * width - GAP, -(-len(scenes) // COLUMNS) * height - GAP), "gray")
pygame.init()
for index, scene in enumerate(scenes):
    random.seed(1)
    names = runpy.run_path(str(HERE.parent.parent / "examples" / f"{scene.__name__}.py"))
    tile = ImageOps.fit(scene(SimpleNamespace(**names)), TILE, Image.Resampling.LANCZOS)
    sheet.paste(tile, (index % COLUMNS * width, index // COLUMNS * height))
    tw.default_engine().reset()
sheet.save(HERE / "examples.jpg", quality=88, subsampling=0, optimize=True)
