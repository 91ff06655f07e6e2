"""Actors whose stats change through effects, and tweeners that move them by the same rules."""

from tweenery.stats._actor import Actor, Change
from tweenery.stats._cascade import CycleError
from tweenery.stats._effect import Effect
from tweenery.stats._effects import Add, Launch, Pack, Remove, Set
from tweenery.stats._moves import Dash, Hook, Knockback
from tweenery.stats._processors import Processor
from tweenery.stats._stat import UNTIL_REMOVED, Modifier, Receipt, Stat
from tweenery.stats._triggers import Trigger
from tweenery.stats._tweener import Tweener

__all__ = [
    "UNTIL_REMOVED",
    "Actor",
    "Add",
    "Change",
    "CycleError",
    "Dash",
    "Effect",
    "Hook",
    "Knockback",
    "Launch",
    "Modifier",
    "Pack",
    "Processor",
    "Receipt",
    "Remove",
    "Set",
    "Stat",
    "Trigger",
    "Tweener",
]
