"""The alpha of a sprite's `image`, a surface that other sprites and other frames may share.

The sprite gets a *veil*: a subsurface, which has the same pixels and an alpha of its own.
"""

import sys
import weakref
from functools import partial
from typing import Any, NamedTuple

from tweenery.hosts._common import BYTE
from tweenery.hosts._pictures import pygame_setter
from tweenery.hosts._surfaces import with_alpha
from tweenery.registry import Field

pygame = sys.modules["pygame"]
Surface = pygame.Surface


class Veil(NamedTuple):
    sprite_id: int
    bare: Any
    # Its callback forgets the veil.
    reference: object


class Fade:
    """The image that a sprite's tweens last wrote, for as long as one of them lives."""

    def __init__(self, sprite: Any) -> None:
        self.sprite = weakref.ref(sprite) if type(sprite).__weakrefoffset__ else lambda: sprite
        self.image: Any = sprite.image if _is_veiled(sprite) else None


# By the id of a veil's surface, and by that of a sprite.
_veils: dict[int, Veil] = {}
_fades: weakref.WeakValueDictionary[int, Fade] = weakref.WeakValueDictionary()


def alpha_of(surface: Any) -> Any:
    alpha = Surface.get_alpha(surface)
    return 255 if alpha is None else alpha


def _is_veiled(sprite: Any) -> bool:
    veil = _veils.get(id(sprite.image))
    return veil is not None and veil.sprite_id == id(sprite)


def bare_image(sprite: Any) -> Any:
    veil = _veils.get(id(sprite.image))
    return sprite.image if veil is None else veil.bare


def _fade_of(sprite: Any) -> Fade | None:
    fade = _fades.get(id(sprite))
    return fade if fade is not None and fade.sprite() is sprite else None


def _keep_fade(sprite: Any) -> Fade:
    fade = _fade_of(sprite)
    if fade is None:
        fade = _fades[id(sprite)] = Fade(sprite)
    return fade


def _read(sprite: Any) -> Any:
    image, fade = sprite.image, _fade_of(sprite)
    if type(image) is not Surface:
        raise AttributeError(f"its image is now a {type(image).__name__}, and no plain Surface")
    return alpha_of(image if fade is None or fade.image is None else fade.image)


def _write(sprite: Any, alpha: int) -> None:
    image = sprite.image
    veil = _veils.get(id(image))
    bare = image if veil is None else veil.bare
    if alpha == alpha_of(bare):
        _show(sprite, bare)
        return
    if veil is None or veil.sprite_id != id(sprite):
        image = _new_veil(sprite, bare)
        _show(sprite, image)
    image.set_alpha(alpha)


def _new_veil(sprite: Any, bare: Any) -> Any:
    image = with_alpha(bare, alpha_of(bare))
    _veils[id(image)] = Veil(id(sprite), bare, weakref.ref(image, partial(_veils.pop, id(image))))
    return image


def _show(sprite: Any, image: Any) -> None:
    sprite.image = image
    fade = _fade_of(sprite)
    if fade is not None:
        fade.image = image


def _show_veiled(sprite: Any, image: Any) -> None:
    """Gives a sprite another frame, which is as faded as its last one."""
    alpha = alpha_of(sprite.image) if _is_veiled(sprite) else None
    sprite.image = image
    if alpha is not None and type(image) is Surface:
        _write(sprite, alpha)


show_image = pygame_setter(pygame.sprite.Sprite, _veils, _show_veiled)


def _own_sprite_class() -> Any:
    """tweenery's sprite has an alpha of its own, and its `image` stands for its `picture`."""
    return getattr(sys.modules.get("tweenery.hosts.pygame"), "Sprite", ())


def _through_image(link: Any, holder: Any) -> Field | None:
    if link.key == "picture" and isinstance(holder, _own_sprite_class()):
        return _OWN_ALPHA
    is_image = link.key == "image" and link.settable and hasattr(holder, "image")
    return _IMAGE_ALPHA if is_image and type(holder.image) is Surface else None


_OWN_ALPHA = Field(alias="alpha")
IMAGE = Field(bare_image, show_image)
IMAGE.is_convention = True
_IMAGE_ALPHA = Field(_read, _write, **BYTE)
_IMAGE_ALPHA.keep = _keep_fade
ALPHA = Field(alpha_of, Surface.set_alpha, **BYTE)
ALPHA.through = _through_image
