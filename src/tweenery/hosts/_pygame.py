"""pygame and pygame-ce."""

import sys
from typing import Any

from tweenery.hosts._common import BYTE
from tweenery.hosts._glue import is_false, negated
from tweenery.hosts._hues import Hues
from tweenery.hosts._pygame_fades import ALPHA, IMAGE
from tweenery.hosts._surfaces import FAR
from tweenery.registry import Field, register_target, register_value
from tweenery.registry._kinds import ORIGINS
from tweenery.registry._targets import register_inner

# Not imported, so that a frozen program bundles only the frameworks that it uses.
pygame = sys.modules["pygame"]

_RECT: dict[str, Any] = {
    "role": "rect",
    "mutable": True,
    "views": {
        **dict.fromkeys(("left", "right", "centerx"), 0),
        **dict.fromkeys(("top", "bottom", "centery"), 1),
        **dict.fromkeys(("topleft", "topright", "bottomleft", "bottomright", "center"), (0, 1)),
        **dict.fromkeys(("midtop", "midbottom", "midleft", "midright"), (0, 1)),
        "width": 2,
        "height": 3,
        "size": (2, 3),
    },
}
_SPRITE_RECT = Field()
_SPRITE_RECT.stored_as = (pygame.sprite.Sprite, "_Sprite__rect")
# A negative volume is ignored, and not taken for silence.
VOLUME = Field(low=0, high=1)


def _named_color(given: Any) -> Any:
    """pygame's names are X11's, whose "green" is not that of CSS."""
    if isinstance(given, str):
        color = pygame.colordict.THECOLORS.get("".join(given.lower().split()))
        return color[:3] if color else given
    return given


def _paint(color: Any, rgb: Any) -> None:
    color.r, color.g, color.b = rgb


def _hue_field(name: str) -> Field:
    hues = Hues(
        lambda color: (color.r, color.g, color.b),
        _paint,
        lambda color: getattr(color, name)[:3],
        lambda color, lanes: setattr(color, name, (*lanes, 100)),
    )

    def write(color: Any, lanes: Any) -> None:
        hues.write(color, lanes[:3])
        color.a = int(lanes[3] * 255 / 100 + 1e-6)  # Cut off as pygame does, but for its noise.

    return Field(
        lambda color: (*hues.read(color), color.a * 100 / 255),
        write,
        low=0,
        high=(360, 100, 100, 100),
    )


def _music_volume(music: Any, *volume: float) -> Any:
    if not pygame.mixer.get_init():
        raise ReferenceError("pygame's mixer is not initialized")
    return music.set_volume(*volume) if volume else music.get_volume()


MUSIC_VOLUME = Field(_music_volume, _music_volume, low=0, high=1)


def _has_quit(surface: Any) -> bool:
    try:
        pygame.Surface.get_width(surface)
    except pygame.error:
        return True
    return False


# `alive()` is a Python call, which costs as much as the rest of a write.
_GROUPS = "_Sprite__g"
_is_in_no_group = (
    is_false(_GROUPS)
    if hasattr(pygame.sprite.Sprite(), _GROUPS)
    else negated(pygame.sprite.Sprite.alive)
)


def _is_gone_or_else_dirty(sprite: Any) -> bool:
    """It is asked before each write, and a `LayeredDirty` draws only the sprites that say so."""
    sprite.dirty = sprite.dirty or 1
    return _is_in_no_group(sprite)


def _set_layer(sprite: Any, layer: int) -> None:
    """The setter refuses a sprite that is in a group."""
    for group in pygame.sprite.Sprite.groups(sprite):
        if isinstance(group, pygame.sprite.LayeredUpdates):
            group.change_layer(sprite, layer)
    sprite._layer = layer


# Adding to -0.0 changes no number, not even a zero's sign.
ORIGINS.update({cls: cls(-0.0) for cls in (pygame.Vector2, pygame.Vector3)})
register_value(pygame.Vector2, "x y", mutable=True, views={"xy": (0, 1)})
register_value(
    pygame.Vector3, "x y z", mutable=True, views={"xy": (0, 1), "xz": (0, 2), "yz": (1, 2)}
)
register_value(pygame.Color, "r g b a", role="color", mutable=True, parse=_named_color, **BYTE)
# Sizes stop at 0, because `transform.scale` and `Surface` refuse less.
register_value(pygame.Rect, "x y w h", integer=True, low=(-FAR, -FAR, 0, 0), high=FAR, **_RECT)
if hasattr(pygame, "FRect"):
    register_value(pygame.FRect, "x y w h", low=(None, None, 0, 0), **_RECT)

register_target(pygame.Color, fields={name: _hue_field(name) for name in ("hsva", "hsla")})
register_target(
    pygame.sprite.Sprite,
    fields={"layer": Field(set=_set_layer), "rect": _SPRITE_RECT, "image": IMAGE},
    destroyed=_is_in_no_group,
    starts_dead=True,
)
register_target(pygame.sprite.DirtySprite, destroyed=_is_gone_or_else_dirty, starts_dead=True)
register_target("pygame.font.Font", fields={"point_size": Field(integer=True, low=1)})
register_target(
    "pygame.window.Window",
    fields={
        "opacity": Field(low=0, high=1),
        "position": Field(integer=True),
        "size": Field(integer=True, low=1),
    },
)
for _name in ("Texture", "Image"):
    register_target(f"pygame._sdl2.video.{_name}", fields={"alpha": Field(**BYTE)})
register_target(pygame.Surface, fields={"alpha": ALPHA}, destroyed=_has_quit)
register_inner(pygame.BufferProxy, lends_memory=True)  # A locked surface cannot be drawn.

if "pygame.mixer" in sys.modules:  # pygame can be built without it.
    for _audible in (pygame.mixer.Sound, pygame.mixer.ChannelType):
        register_target(
            _audible, fields={"volume": VOLUME}, destroyed=lambda _: not pygame.mixer.get_init()
        )
    if hasattr(pygame.mixer.ChannelType, "id"):  # Each `play()` gives a new wrapper.
        register_target(pygame.mixer.ChannelType, identity=lambda channel: ("channel", channel.id))
