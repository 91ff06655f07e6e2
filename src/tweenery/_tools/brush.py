"""Draws the demo's shapes, in a card's own coordinates."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame.typing import ColorLike

from tweenery.hosts.pygame import Sprite

BLUE, PINK, GOLD, GREEN = "#4cc9f0", "#f72585", "#ffd166", "#06d6a0"
WHITE, PALE, DIM = "#f4f5ff", "#a3a9d6", "#383d73"

Point = Sequence[float] | pygame.Vector2


@lru_cache(maxsize=256)
def _rendered(words: str, size: int, color: str) -> pygame.Surface:
    return pygame.font.Font(None, size).render(words, True, color)


class Brush:
    def __init__(self, canvas: pygame.Surface, zoom: int, origin: tuple[float, float]) -> None:
        self._canvas, self._zoom, self._origin = canvas, zoom, pygame.Vector2(origin)

    def _at(self, point: Point) -> pygame.Vector2:
        return (self._origin + point) * self._zoom

    def _rect(self, center: Point, size: Point) -> pygame.FRect:
        return pygame.FRect((0, 0), pygame.Vector2(size) * self._zoom).move_to(
            center=self._at(center)
        )

    def dot(self, center: Point, radius: float, color: ColorLike, line: int = 0) -> None:
        zoom = self._zoom
        pygame.draw.circle(self._canvas, color, self._at(center), radius * zoom, line * zoom)

    def oval(self, center: Point, size: Point, color: ColorLike) -> None:
        pygame.draw.ellipse(self._canvas, color, self._rect(center, size))

    def box(self, center: Point, size: Point, color: ColorLike, rounding: int) -> None:
        pygame.draw.rect(self._canvas, color, self._rect(center, size), 0, rounding * self._zoom)

    def polygon(self, points: Iterable[Point], color: ColorLike, line: int = 0) -> None:
        corners = [self._at(point) for point in points]
        pygame.draw.polygon(self._canvas, color, corners, line * self._zoom)

    def sprite(self, sprite: Sprite) -> None:
        image = pygame.transform.scale_by(sprite.image, self._zoom)
        self._canvas.blit(image, self._at(sprite.rect.topleft))

    def text(self, words: str, left: Point, size: int, color: str) -> float:
        """Gives its width."""
        image = _rendered(words, size * self._zoom, color)
        self._canvas.blit(image, image.get_rect(midleft=self._at(left)))
        return image.get_width() / self._zoom
