"""A pygame sprite with the properties that pygame's own lacks."""

from __future__ import annotations

from math import floor
from typing import Any, Self
from weakref import WeakKeyDictionary

import pygame

from tweenery._checks import finite, flag
from tweenery._errors import brief, suggest
from tweenery._lazy import saving
from tweenery.hosts._common import lanes_of, uniform
from tweenery.hosts._surfaces import FAR, MOST_PIXELS, Look, faded, place_of, rendered
from tweenery.registry import Field, ValueType, register_target
from tweenery.registry._colors import parse_color
from tweenery.registry._values import is_number

__all__ = ["Sprite"]

_ANCHORS = {
    "topleft": (0.0, 0.0),
    "midtop": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "midleft": (0.0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "midbottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}

_SAVED = (
    *("picture", "pos", "anchor", "scale", "angle", "flip_x", "flip_y"),
    *("alpha", "tint", "flash", "flash_color", "smooth"),
)


class Sprite(pygame.sprite.Sprite):
    """A sprite that is placed, scaled, turned and coloured by its properties.

    Ordinary groups draw it. Its `image` and `rect` are worked out when they are read, and the
    surface that it was given is never altered.

    Args:
        picture: The surface to show. With none, it shows nothing until one is assigned.
        groups: The groups to join.
        pos: Where the anchor is.
        anchor: The point that it scales, flips and turns about: a name that a rect has, such as
            `"midbottom"`, or two fractions of the picture's size.
        scale: One number or two.
        angle: Degrees, anticlockwise.
        flip_x: Whether left and right are swapped.
        flip_y: Whether top and bottom are swapped.
        alpha: From 0 to 255.
        tint: A colour that multiplies the picture.
        flash: From 0 to 1, how far the picture is covered by `flash_color`.
        flash_color: The colour of a full flash.
        smooth: Whether to filter when scaling and turning. Pixel art looks better without.
    """

    def __init__(
        self,
        picture: pygame.Surface | None = None,
        *groups: Any,
        pos: Any = (0, 0),
        anchor: Any = "center",
        scale: Any = 1,
        angle: float = 0,
        flip_x: bool = False,
        flip_y: bool = False,
        alpha: float = 255,
        tint: Any = "white",
        flash: float = 0,
        flash_color: Any = "white",
        smooth: bool = False,
    ) -> None:
        super().__init__()
        self._view = _View()
        self._pos = pygame.Vector2()
        self._scale = (1.0, 1.0)
        self.picture = pygame.Surface((0, 0)) if picture is None else picture
        self.pos, self.anchor, self.scale, self.angle = pos, anchor, scale, angle
        self.flip_x, self.flip_y, self.smooth = flip_x, flip_y, smooth
        self.alpha, self.tint, self.flash, self.flash_color = alpha, tint, flash, flash_color
        self.add(*groups)  # Last, so that a refused sprite is in no group.

    @property
    def picture(self) -> pygame.Surface:
        """The untransformed surface."""
        return self._picture

    @picture.setter
    def picture(self, surface: pygame.Surface) -> None:
        if not isinstance(surface, pygame.Surface):
            raise TypeError(
                f"a sprite's picture must be a pygame.Surface, not {brief(surface)};"
                " call Sprite(picture, *groups), with pygame.image.load for a file"
            )
        surface = self._view.source_of(surface)
        _check_size(surface, self._scale)
        self._picture = surface

    @property
    def image(self) -> pygame.Surface:
        """What is drawn. Assigning it, or animating it, sets `picture`."""
        view, picture = self._render(), self._picture
        opacity = round(self._alpha * self._tint.a / 255)
        return view.surface if opacity == 255 else view.with_opacity(opacity, picture)

    @image.setter
    def image(self, surface: Any) -> None:
        self.picture = surface

    @property
    def rect(self) -> pygame.Rect:
        """Where `image` is drawn. Moving it moves the sprite."""
        pos, view = self.pos, self._render()
        if view.placed_for is not self._anchor:
            view.place(self._anchor)
        left, top = floor(pos.x + view.left + 0.5), floor(pos.y + view.top + 0.5)
        if not (-FAR < left < FAR and -FAR < top < FAR):
            left, top = max(-FAR, min(left, FAR)), max(-FAR, min(top, FAR))
        view.rect.update((left, top), view.surface.get_size())
        view.center = view.rect.center
        return view.rect

    @rect.setter
    def rect(self, rect: Any) -> None:
        center = pygame.Rect(rect).center
        self.rect.center = center

    @property
    def pos(self) -> pygame.Vector2:
        """Where the anchor is."""
        view = self._view
        center = view.rect.center
        if center != view.center:  # The game has moved the rect.
            self._pos = self._pos + center - view.center
            view.center = center
        return self._pos

    @pos.setter
    def pos(self, pos: Any) -> None:
        self._pos = pygame.Vector2(_pair("pos", pos))
        self._view.center = self._view.rect.center

    @property
    def x(self) -> float:
        return self.pos.x

    @x.setter
    def x(self, x: float) -> None:
        self.pos.x = finite("x", x)

    @property
    def y(self) -> float:
        return self.pos.y

    @y.setter
    def y(self, y: float) -> None:
        self.pos.y = finite("y", y)

    @property
    def anchor(self) -> tuple[float, float]:
        """The point of the picture that is at `pos`, in fractions of its size."""
        return self._anchor

    @anchor.setter
    def anchor(self, anchor: Any) -> None:
        self._anchor = _pair("anchor", _named_anchor(anchor))

    @property
    def scale(self) -> tuple[float, float]:
        """Along the picture's own axes. One number sets both, and a negative one mirrors."""
        return self._scale

    @scale.setter
    def scale(self, scale: Any) -> None:
        scale = _pair("scale", (scale, scale) if is_number(scale) else scale)
        _check_size(self._picture, scale)
        self._scale = scale

    @property
    def scale_x(self) -> float:
        return self._scale[0]

    @scale_x.setter
    def scale_x(self, scale: float) -> None:
        self.scale = (scale, self._scale[1])

    @property
    def scale_y(self) -> float:
        return self._scale[1]

    @scale_y.setter
    def scale_y(self, scale: float) -> None:
        self.scale = (self._scale[0], scale)

    @property
    def angle(self) -> float:
        """Degrees, anticlockwise as in `pygame.transform.rotate`."""
        return self._angle

    @angle.setter
    def angle(self, angle: float) -> None:
        self._angle = finite("angle", angle)

    @property
    def flip_x(self) -> bool:
        return self._flip_x

    @flip_x.setter
    def flip_x(self, flip: bool) -> None:
        self._flip_x = flag("flip_x", flip)

    @property
    def flip_y(self) -> bool:
        return self._flip_y

    @flip_y.setter
    def flip_y(self, flip: bool) -> None:
        self._flip_y = flag("flip_y", flip)

    @property
    def alpha(self) -> float:
        """From 0, unseen, to 255."""
        return self._alpha

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self._alpha = max(0.0, min(finite("alpha", alpha), 255.0))

    @property
    def tint(self) -> pygame.Color:
        """Multiplies the picture's colours and alpha."""
        return self._tint

    @tint.setter
    def tint(self, color: Any) -> None:
        self._tint = _color("tint", color)

    @property
    def flash(self) -> float:
        """From 0 to 1, at which the sprite is a silhouette in `flash_color`."""
        return self._flash

    @flash.setter
    def flash(self, flash: float) -> None:
        self._flash = max(0.0, min(finite("flash", flash), 1.0))

    @property
    def flash_color(self) -> pygame.Color:
        return self._flash_color

    @flash_color.setter
    def flash_color(self, color: Any) -> None:
        self._flash_color = _color("flash_color", color)

    def refresh(self) -> None:
        """Call it after drawing on `picture`, which the sprite cannot notice."""
        self._view.settings = None
        self._view.look = None

    def __copy__(self) -> Self:
        """It has the same picture and properties, and is in no group."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self))
        Sprite.__init__(twin, **{name: getattr(self, name) for name in _SAVED})
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """Its properties by their public names, and what a subclass and its groups have added."""
        state = {name: getattr(self, name) for name in _SAVED}
        picture = self._picture
        state["picture"] = saving("portable").portable(picture) if picture.get_width() else None
        own = {"_view", *[f"_{name}" for name in state]}
        return {name: each for name, each in vars(self).items() if name not in own} | state

    def __setstate__(self, state: dict[str, Any]) -> None:
        Sprite.__init__(self, **{name: state[name] for name in _SAVED})
        vars(self).update({name: each for name, each in state.items() if name not in _SAVED})

    def _render(self) -> _View:
        view, picture = self._view, self._picture
        # Colours can change in place, and so can the picture's own alpha.
        settings = (
            picture,
            picture.get_alpha(),
            self._scale,
            self._angle,
            self._flip_x,
            self._flip_y,
            int(self._tint),
            self._flash,
            int(self._flash_color),
            self.smooth,
        )
        if settings != view.settings:
            view.show(self._look())
            view.settings = settings
        return view

    def _look(self) -> Look:
        picture, (scale_x, scale_y) = self._picture, self._scale
        flash = self._flash * self._flash_color.a / 255
        return Look(
            picture,
            picture.get_alpha(),
            (round(picture.get_width() * abs(scale_x)), round(picture.get_height() * abs(scale_y))),
            (self._flip_x != (scale_x < 0), self._flip_y != (scale_y < 0)),
            self._angle % 360,
            tuple([round(channel * (1 - flash)) for channel in self._tint[:3]]),
            tuple([round(channel * flash) for channel in self._flash_color[:3]]),
            bool(self.smooth),
        )


class _View:
    """What a sprite last worked out."""

    def __init__(self) -> None:
        self.settings: tuple[Any, ...] | None = None
        self.look: Look | None = None
        self.surface = pygame.Surface((0, 0))
        self._faded: tuple[int, pygame.Surface] | None = None
        self._sources: WeakKeyDictionary[pygame.Surface, pygame.Surface] = WeakKeyDictionary()
        # The surface's corner, from this anchor.
        self.placed_for: tuple[float, float] | None = None
        self.left = self.top = 0.0
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.center = self.rect.center

    def show(self, look: Look) -> None:
        if look != self.look:
            self.surface = self._made_from(look.picture, rendered(look))
            self.look, self._faded, self.placed_for = look, None, None

    def with_opacity(self, opacity: int, picture: pygame.Surface) -> pygame.Surface:
        if self._faded is None or self._faded[0] != opacity:
            self._faded = (opacity, self._made_from(picture, faded(self.surface, opacity)))
        return self._faded[1]

    def place(self, anchor: tuple[float, float]) -> None:
        assert self.look is not None
        self.left, self.top = place_of(self.surface, self.look, anchor)
        self.placed_for = anchor

    def source_of(self, surface: pygame.Surface) -> pygame.Surface:
        """An `image` that was kept and is put back must not be transformed twice."""
        return self._sources.get(surface, surface)

    def _made_from(self, picture: pygame.Surface, surface: pygame.Surface) -> pygame.Surface:
        if surface is not picture:
            self._sources[surface] = picture
        return surface


def _pair(name: str, value: Any) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be two numbers, not {brief(value)}") from None
    return finite(name, x), finite(name, y)


def _named_anchor(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    if given not in _ANCHORS:
        hint = suggest(given, _ANCHORS) or f"; the names are {', '.join(_ANCHORS)}"
        raise ValueError(f"{brief(given)} is not an anchor{hint}")
    return _ANCHORS[given]


def _color(name: str, given: Any) -> pygame.Color:
    """Takes what the end of a tween takes: pygame's names, CSS, and three or four numbers."""
    if isinstance(given, pygame.Color):
        return pygame.Color(given)
    channels = given
    if isinstance(given, str):
        named = pygame.colordict.THECOLORS.get("".join(given.lower().split()))
        channels = named or parse_color(given)
    if not isinstance(channels, (tuple, list)) or len(channels) not in (3, 4):
        raise TypeError(f"{name} must be a colour, as text or 3 or 4 numbers, not {brief(given)}")
    return pygame.Color(*[round(max(0, min(finite(name, each), 255))) for each in channels])


def _check_size(picture: pygame.Surface, scale: tuple[float, float]) -> None:
    for length, factor in zip(picture.get_size(), scale, strict=True):
        if length * abs(factor) > max(length, MOST_PIXELS):
            raise ValueError(
                f"a scale of {factor:g} would stretch {length} pixels past the limit of"
                f" {MOST_PIXELS:,}; 1 is the picture's own size"
            )


register_target(
    Sprite,
    fields={
        "image": Field(alias="picture"),
        **lanes_of("pos", "x y"),
        "anchor": Field(value=ValueType("tuple", "x y", parse=_named_anchor)),
        "scale": Field(value=ValueType("tuple", "x y", parse=uniform(2))),
        **lanes_of("scale", "scale_x scale_y"),
        "alpha": Field(low=0, high=255),
        "flash": Field(low=0, high=1),
    },
)
