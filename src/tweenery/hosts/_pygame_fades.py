"""The alpha of a sprite's `image`, a surface that other sprites and other frames may share.

The sprite gets a *veil*: a subsurface, which has the same pixels and an alpha of its own.
"""

import sys
import weakref
from typing import Any

from tweenery.hosts._common import BYTE
from tweenery.registry import Field

pygame = sys.modules["pygame"]
Surface = pygame.Surface


class Fade:
    """What a sprite's tweens have written, for as long as one of them lives."""

    def __init__(self, sprite: Any) -> None:
        self.sprite = weakref.ref(sprite) if type(sprite).__weakrefoffset__ else lambda: sprite
        self.alpha: int | None = None
        self.image: Any = None


# For each veil, the id of its sprite and the bare image. For each sprite's id, its fade.
_veils: weakref.WeakKeyDictionary[Any, tuple[int, Any]] = weakref.WeakKeyDictionary()
_fades: weakref.WeakValueDictionary[int, Fade] = weakref.WeakValueDictionary()


def alpha_of(surface: Any) -> Any:
    alpha = Surface.get_alpha(surface)
    return 255 if alpha is None else alpha


def _fade_of(sprite: Any) -> Fade | None:
    fade = _fades.get(id(sprite))
    return fade if fade is not None and fade.sprite() is sprite else None


def _keep_fade(sprite: Any) -> Fade:
    fade = _fades[id(sprite)] = _fade_of(sprite) or Fade(sprite)
    return fade


def _read(sprite: Any) -> Any:
    image, fade = sprite.image, _fade_of(sprite)
    if type(image) is not Surface:
        raise AttributeError(f"its image is now a {type(image).__name__}, and no plain Surface")
    is_new_frame = fade is not None and fade.alpha is not None and image is not fade.image
    return fade.alpha if fade is not None and is_new_frame else alpha_of(image)


def _write(sprite: Any, alpha: int) -> None:
    image = sprite.image
    owner, bare = _veils.get(image, (None, image))
    if alpha == alpha_of(bare):
        sprite.image = image = bare
    else:
        if owner != id(sprite):
            sprite.image = image = _veil(sprite, bare)
        Surface.set_alpha(image, alpha)
    fade = _fade_of(sprite)
    if fade is not None:
        fade.alpha, fade.image = alpha, image


def _veil(sprite: Any, bare: Any) -> Any:
    # The pixels of a surface that is packed by RLEACCEL come and go, and cannot be shared.
    is_packed = bare.get_abs_parent().get_flags() & (pygame.RLEACCEL | pygame.RLEACCELOK)
    veil = bare.copy() if is_packed else bare.subsurface(bare.get_rect())
    _veils[veil] = (id(sprite), bare)
    return veil


def show_image(sprite: Any, image: Any) -> None:
    """Gives a sprite another frame, which is as faded as its last one."""
    old = sprite.image
    sprite.image = image
    if type(old) is type(image) is Surface and _veils.get(old, (None,))[0] == id(sprite):
        _write(sprite, alpha_of(old))


def _through_image(link: Any, holder: Any) -> Field | None:
    is_image = link.key == "image" and link.settable and hasattr(holder, "image")
    return _IMAGE_ALPHA if is_image and type(holder.image) is Surface else None


_IMAGE_ALPHA = Field(_read, _write, **BYTE)
_IMAGE_ALPHA.keep = _keep_fade
ALPHA = Field(alpha_of, Surface.set_alpha, **BYTE)
ALPHA.through = _through_image
