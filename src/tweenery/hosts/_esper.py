"""esper, whose entities are numbers in whichever world is current."""

import sys
from collections.abc import Hashable
from typing import Any

from tweenery.registry import register_target


class Entity:
    """An entity of the world that was current when it was named."""

    def __init__(self, number: int) -> None:
        self._esper = sys.modules["esper"]
        self._world = self._esper.current_world
        self._number = number
        self._components = self._esper._entities[number]

    def __repr__(self) -> str:
        return f"entity {self._number} of world {self._world!r}"

    def _exists(self) -> bool:
        esper, current = self._esper, self._esper.current_world
        if current == self._world:
            # After `clear_database()`, another entity gets the same number.
            is_same = esper._entities.get(self._number) is self._components
            return is_same and bool(esper.entity_exists(self._number))
        if self._world not in esper.list_worlds():
            return False
        esper.switch_world(self._world)
        try:
            return self._exists()
        finally:
            esper.switch_world(current)


def entity_or_number(number: int) -> Entity | int:
    try:  # Unlike `entity_exists`, this knows one whose deletion is still pending.
        sys.modules["esper"].components_for_entity(number)
    except KeyError:
        return number
    return Entity(number)


def _identity(entity: Entity) -> Hashable:
    # The plain number's key, so that a kill finds its work before and after it names an entity.
    number, world = entity._number, entity._world
    return (number,) if world == "default" else (Entity, world, number)


def _components(entity: Entity) -> Any:
    return tuple(entity._components.values()) if entity._exists() else ()


register_target(
    Entity,
    components=_components,
    destroyed=lambda entity: not entity._exists(),
    identity=_identity,
)
