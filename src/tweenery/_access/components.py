"""Segments that name a component or a script of an entity."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Mapping
from typing import Any

from tweenery._access.links import Link
from tweenery._errors import brief, suggest
from tweenery.registry._targets import rules_of

_SCRIPT = "script/"
_TRANSFORMS = ("Transform", "Transform2D", "Transform3D")


def _parts(entity: Any, collection: str) -> Iterable[Any]:
    lookup = rules_of(entity).components if collection == "components" else None
    parts = getattr(entity, collection, ()) if lookup is None else lookup(entity)
    if isinstance(parts, Mapping):
        return parts.values()
    return parts if isinstance(parts, Iterable) and not isinstance(parts, str) else ()


class Component(Link):
    """One component, for as long as its entity has it."""

    def __init__(self, collection: str, component: Any) -> None:
        Link.__init__(self, (Component, id(component)), False)
        self.collection = collection
        self.destroyed = rules_of(component).destroyed
        self.seen_alive = not rules_of(component).starts_dead
        # A component often points at its entity, which an endless tween must not keep alive.
        weak = type(component).__weakrefoffset__
        self.component = weakref.ref(component) if weak else lambda: component

    def get(self, holder: Any) -> Any:
        component = self.component()
        if component is not None:
            for part in _parts(holder, self.collection):
                if part is component and not self._is_destroyed(component):
                    return component
        raise ReferenceError("the component was removed from its entity")

    def _is_destroyed(self, component: Any) -> bool:
        if self.destroyed is not None and self.destroyed(component):
            return self.seen_alive
        self.seen_alive = True
        return False


def component_names(entity: Any) -> list[str]:
    return [type(part).__name__ for part in _parts(entity, "components")]


def find_component(entity: Any, segments: list[Any]) -> tuple[Link, int] | None:
    """The link for the class that the leading segments name, and how many it takes."""
    first = segments[0]
    is_script = first.startswith(_SCRIPT)
    collection = "scripts" if is_script else "components"
    words = [first.removeprefix(_SCRIPT), *segments[1:]]
    parts = list(_parts(entity, collection))
    # A class's own name wins over the name of a base class.
    matches = _matches(parts, words, 1) or _matches(parts, words, None)
    if len(matches) > 1:
        names = ", ".join(sorted(".".join(_full_name(type(part))) for part, _ in matches))
        written = ".".join(segments[: matches[0][1]])
        raise ValueError(f"{brief(written)} is ambiguous: it may be {names}; add the module's name")
    if matches:
        return Component(collection, matches[0][0]), matches[0][1]
    if is_script:
        names = ", ".join(type(part).__name__ for part in parts) or "none"
        hint = suggest(words[0], [type(part).__name__ for part in parts]) or f"; it has {names}"
        raise AttributeError(f"{type(entity).__name__} has no script {brief(words[0])}{hint}")
    return None


def _full_name(cls: type) -> list[str]:
    return [*cls.__module__.split("."), cls.__name__]


def _matches(parts: list[Any], words: list[Any], depth: int | None) -> list[tuple[Any, int]]:
    matches = []
    for part in parts:
        lengths = [_length_of_match(cls, words) for cls in type(part).__mro__[:-1][:depth]]
        if any(lengths):
            matches.append((part, max(lengths)))
    return matches


def _length_of_match(cls: type, words: list[Any]) -> int:
    if words[0] == "transform" and cls.__name__ in _TRANSFORMS:
        return 1
    name = _full_name(cls)
    return next((n for n in range(1, len(name) + 1) if words[:n] == name[-n:]), 0)
