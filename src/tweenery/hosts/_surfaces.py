"""Transforms of pygame surfaces, none of which alters the surface that it is given."""

import sys
from typing import Any, NamedTuple

# Not imported, so that a frozen program bundles only the frameworks that it uses.
pygame = sys.modules["pygame"]

# Along one side. A square of them is a gigabyte.
MOST_PIXELS = 16384
# For a rect: half of what a C int holds, so that x + w fits too.
FAR = 2**30 - 1
_WHITE = (255, 255, 255)
_BLACK = (0, 0, 0)


class Look(NamedTuple):
    """All that decides the pixels, rounded so that a change too small to see is no change."""

    picture: Any
    picture_alpha: int | None
    size: tuple[int, int]
    flip: tuple[bool, bool]
    angle: float
    multiply: tuple[int, ...]
    add: tuple[int, ...]
    smooth: bool


def rendered(look: Look) -> Any:
    """The picture itself, if the look changes nothing."""
    surface = look.picture
    resized = look.size != surface.get_size()
    coloured = look.multiply != _WHITE or look.add != _BLACK
    if not (resized or coloured or look.angle or any(look.flip)):
        return surface
    if 0 in look.size:
        return pygame.Surface((0, 0))
    surface = _with_pixel_alpha(surface)
    if look.smooth and (resized or _is_filtered_turn(look)):
        surface = _bled(surface)
    if look.multiply != _WHITE:
        surface.fill(look.multiply, special_flags=pygame.BLEND_RGB_MULT)
    if look.add != _BLACK:
        surface.fill(look.add, special_flags=pygame.BLEND_RGB_ADD)
    if any(look.flip):
        surface = pygame.transform.flip(surface, *look.flip)
    if resized:
        scale = pygame.transform.smoothscale if look.smooth else pygame.transform.scale
        surface = scale(surface, look.size)
    if _is_filtered_turn(look):
        return pygame.transform.rotozoom(surface, look.angle, 1)
    return pygame.transform.rotate(surface, look.angle) if look.angle else surface


def _is_filtered_turn(look: Look) -> bool:
    return look.smooth and look.angle % 90 != 0


def _with_pixel_alpha(surface: Any) -> Any:
    """A copy that can be tinted and turned, whatever its palette, colour key or alpha.

    `convert_alpha` would need a display.
    """
    copy = pygame.Surface(surface.get_size(), pygame.SRCALPHA, 32)
    own = surface.get_alpha()
    if own in (None, 255):
        copy.blit(surface, (0, 0))
    else:  # Blitting it as it is would also darken it.
        copy.blit(with_alpha(surface, 255), (0, 0))
        copy.fill((*_WHITE, own), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def _bled(copy: Any) -> Any:
    """Gives clear pixels their neighbours' colours, or a filter would draw a dark outline."""
    bled = copy.copy()
    bled.fill(pygame.transform.average_color(copy, copy.get_rect(), True)[:3])
    for corner in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 0)):
        bled.blit(copy, corner)
    bled.fill((*_WHITE, 0), special_flags=pygame.BLEND_RGBA_MULT)
    copy.fill(_BLACK, special_flags=pygame.BLEND_RGB_MULT)
    bled.blit(copy, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return bled


def faded(surface: Any, opacity: int) -> Any:
    own = surface.get_alpha()
    return with_alpha(surface, opacity if own is None else round(opacity * own / 255))


def with_alpha(surface: Any, alpha: int) -> Any:
    """A subsurface has an alpha of its own, so this copies no pixels."""
    # But the pixels of a run-length encoded surface are freed whenever it is drawn.
    is_packed = surface.get_abs_parent().get_flags() & (pygame.RLEACCEL | pygame.RLEACCELOK)
    view = surface.copy() if is_packed else surface.subsurface(surface.get_rect())
    view.set_alpha(alpha)
    return view


def place_of(surface: Any, look: Look, anchor: tuple[float, float]) -> tuple[float, float]:
    """The way from the anchor to the top left corner of the rendered surface."""
    x, y = (
        (fraction - 0.5 if flipped else 0.5 - fraction) * length
        for fraction, flipped, length in zip(anchor, look.flip, look.size, strict=True)
    )
    if look.angle:
        # rotozoom turns about the middle of a pixel, and not about its corner.
        half = pygame.Vector2(0.5 if _is_filtered_turn(look) else 0)
        x, y = (pygame.Vector2(x, y) + half).rotate(-look.angle) - half  # The screen's y runs down.
    return x - surface.get_width() / 2, y - surface.get_height() / 2
