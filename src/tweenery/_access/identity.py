"""Which object a target stands for, and the key by which it is known."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from tweenery.registry._loading import new_cache, remember
from tweenery.registry._targets import referent, rules_for, rules_of

_identities: dict[type, Any] = new_cache()
_UNKNOWN: Any = object()


def stand_in_for(subject: Any) -> Any:
    """The object that is animated and watched when the caller names `subject`."""
    rules = rules_of(subject)
    return referent(subject) if rules.stand_in is None else rules.stand_in(subject)


def identity_of(subject: Any) -> Hashable:
    identity = _identities.get(type(subject), _UNKNOWN)
    if identity is _UNKNOWN:
        identity = remember(_identities, type(subject), rules_for(type(subject)).identity)
    return id(subject) if identity is None else identity(subject)
