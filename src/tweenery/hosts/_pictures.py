"""The cheapest way to give each host's sprite its next picture.

A host's own setter measures and places the sprite anew. Between pictures of one size that changes
nothing, and it is most of the cost.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Setter = Callable[[Any, Any], None]


def pygame_setter(base: Any, veils: dict[int, Any], show_veiled: Setter) -> Setter:
    """`show_veiled` serves while any sprite is faded, and so has one of the `veils`."""
    # In pygame-ce it is a property that does nothing but hold an attribute.
    holder = vars(base).get("image") if hasattr(base(), "_Sprite__image") else None

    def show(sprite: Any, image: Any) -> None:
        if veils and id(sprite.image) in veils:
            show_veiled(sprite, image)
        elif holder is not None and getattr(type(sprite), "image", None) is holder:
            sprite._Sprite__image = image
        else:
            sprite.image = image

    return show


def show_pyglet_image(sprite: Any, image: Any) -> None:
    """The pictures of a sheet have a `sheet_layout`: their size and anchor, as interned text."""
    layout = getattr(image, "sheet_layout", None)
    is_alike = layout is not None and layout is getattr(sprite._texture, "sheet_layout", None)
    if is_alike and sprite._animation is None:
        sprite._set_texture(image)  # As pyglet's own animations do.
    else:
        sprite.image = image


def arcade_setter(texture_class: Any, placeholder: Any) -> Setter:
    """A sprite that loses the `placeholder` texture also gets another hit box."""

    def show(sprite: Any, texture: Any) -> None:
        old = sprite._texture
        if type(texture) is not texture_class or old is placeholder or texture._size != old._size:
            sprite.texture = texture
        elif texture is not old:
            sprite._texture = texture
            for sprite_list in sprite.sprite_lists:
                sprite_list._update_texture(sprite)

    return show
