"""The demo's picture: a title over a grid of cards."""

from types import SimpleNamespace

import pygame

import tweenery as tw
from tweenery._tools import cards
from tweenery._tools.brush import BLUE, PALE, PINK, WHITE, Brush

SIZE = (656, 564)

_GROUND, _CARD = "#12142b", "#1e2145"
_GAP, _TOP = 14, 72
# Drawing larger and shrinking smooths every edge.
_ZOOM = 2


class Showcase:
    """Making one starts its animations, on the default engine."""

    def __init__(self) -> None:
        self._canvas = pygame.Surface((SIZE[0] * _ZOOM, SIZE[1] * _ZOOM))
        self._cards = [make() for make in cards.ALL]
        self._letters = [SimpleNamespace(text=text, y=0.0, color=WHITE) for text in "tweenery"]
        tw.stagger(self._hop, self._letters, 0.07).add(0, at=cards.PERIOD).set(loops=-1)

    @staticmethod
    def _hop(letter: SimpleNamespace) -> tw.Handle:
        keys = {"y": {0.3: -14, 1: 0}, "color": [WHITE, PINK, BLUE, WHITE]}
        return tw.keyframes(letter, keys, 0.9, ease={"y": ["quad.out", "bounce.out"]})

    def draw(self) -> pygame.Surface:
        self._canvas.fill(_GROUND)
        page = Brush(self._canvas, _ZOOM, (0, 0))
        x = _GAP + 4.0
        for letter in self._letters:
            x += page.text(letter.text, (x, 36 + letter.y), 54, letter.color)
        page.text("animation for Python games and UIs", (x + 16, 43), 21, PALE)
        for index, card in enumerate(self._cards):
            row, column = divmod(index, 3)
            corner = (_GAP + column * (cards.WIDTH + _GAP), _TOP + row * (cards.HEIGHT + _GAP))
            brush = Brush(self._canvas, _ZOOM, corner)
            # The last card takes the rest of its row.
            width = SIZE[0] - _GAP - corner[0] if card is self._cards[-1] else cards.WIDTH
            brush.box((width / 2, cards.HEIGHT / 2), (width, cards.HEIGHT), _CARD, 12)
            brush.text(card.caption, (12, cards.HEIGHT - 15), 19, PALE)
            card.draw(brush)
        return pygame.transform.smoothscale(self._canvas, SIZE)
