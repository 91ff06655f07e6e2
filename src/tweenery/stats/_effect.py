"""The base of all effects, below the stats that they change."""

from __future__ import annotations

from typing import Any

from tweenery.stats._saved import Saved


class Effect(Saved):
    """Anything that `actor.apply` takes. An effect can be applied any number of times."""

    def _parts(self) -> tuple[Any, ...]:
        """The effects on single stats that it consists of."""
        raise TypeError("Effect is only the type of Set, Add, Remove, Launch, Pack and the moves")
