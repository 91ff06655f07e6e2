"""What one handle has of one storage, and the channel in which several such claims meet."""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Address
from tweenery._mixing.mixer import Layer, Mixer, new_mixer
from tweenery.mix._spaces import Mask
from tweenery.registry._values import Form


class Claim(Layer):
    """What one free tween, or one container, has of one storage."""

    __slots__ = ("aliases", "channel", "has_sharers", "key")

    channel: Channel | None
    # The key of its target while it is filed, and its further addresses while it is alone.
    key: Any
    aliases: list[Address] | None
    # Whether claims outside its channel have some of its storage.
    has_sharers: bool

    def root(self) -> Any:
        """The handle that it belongs to. The claims of one never replace each other."""
        raise NotImplementedError

    def address_key(self) -> Any:
        raise NotImplementedError

    def age(self) -> int:
        raise NotImplementedError

    def contest(self) -> None:
        """It shares its storage with another root, so the order of their instants matters."""

    def begin(self) -> None:
        """Its container has reached the first step on its storage."""

    def enter_channel(self, channel: Channel) -> None:
        """It is no longer alone."""
        self.channel = channel

    def note_sharer(self) -> None:
        """From now on, its writes concern claims outside its channel."""
        self.has_sharers = True
        self.stop_writing_directly()

    def stop_writing_directly(self) -> None:
        self.go_direct(False)

    def keep_object(self) -> None:
        """Another tween has the property's value as its target, so that must not be swapped."""

    def give_way(self, taking: Taking, mask: Mask, is_older: bool) -> None:
        """Loses these lanes, as far as the rules for its kind of motion say so."""

    def refile(self, target: Any, needs_channel: bool) -> None:
        """Files one that has been restored. It does not yet come on show in any mixer."""

    def held_lanes(self) -> Mask:
        """Those in which it covers standing motion."""
        return 0

    def waits_on_show(self) -> bool:
        """Whether it shows its start ahead of its turn, so that no step comes before it."""
        return False

    def loan(self) -> Form:
        """What it has left in the base and will take back, as an offset of the storage, or None."""
        return None

    def leave_chain(self) -> None:
        """The container's claim, which went on writing through this dead one, is done."""

    def tracks(self) -> list[Any]:
        """Those that it stands for."""
        return [self]

    def tracks_on_show(self) -> list[Any]:
        raise NotImplementedError

    def reaches(self, field: Any, key: Any) -> bool:
        """False if its path has been rebound, or the key has passed to another object."""
        target = self.subject()
        if target is None:
            return False
        if key == self.key and field == self.accessor.field:
            return True
        return (field, key) in self.present_aliases(target)

    def present_aliases(self, target: Any) -> list[Address]:
        try:
            return self.accessor.storage.aliases(target, [])
        except Exception:  # Its path is broken, which it will find at its next write.
            return []


class Taking:
    """A start that takes lanes from others."""

    __slots__ = ("borrows", "losers", "made_by")

    def _init_taking(self, made_by: int) -> None:
        # A motion that returns takes only from others that do.
        self.borrows = False
        # The id of the handle whose callback made it.
        self.made_by = made_by
        # The handles that have lost something, to be told once all is in place.
        self.losers: list[Any] = []


class Channel:
    """The claims on one storage, oldest first, and its mixer."""

    def _init_channel(self) -> None:
        self.claims: dict[Claim, None] = {}
        self.mixer: Mixer = new_mixer()
        self.addresses: list[Address] = []
        self.is_contested = False
        self.value_is_a_target = False
        # Whether a claim may have a `loan`.
        self.has_loans = False
        # While a tween starts: the accessor and the form of a rival that its property rounds.
        self.unrounded: tuple[Any, Form] | None = None

    def up_to(self, last: Claim | None) -> list[Claim]:
        claims = []
        for claim in self.claims:
            if claim is last:
                break
            claims.append(claim)
        return claims

    def renew(self, claim: Claim) -> None:
        del self.claims[claim]
        self.claims[claim] = None

    def admit(self, claim: Claim) -> None:
        if self.value_is_a_target:
            claim.keep_object()
        elif claim.accessor.field is None:
            self.value_is_a_target = True
            for other in self.claims:
                other.keep_object()
        if not self.is_contested:
            for other in self.claims:
                self.is_contested = other.root() is not claim.root()
                break
            if self.is_contested:
                for other in self.claims:
                    other.contest()
        if self.is_contested:
            claim.contest()
        self.claims[claim] = None
        claim.enter_channel(self)

    def reaches(self, field: Any, key: Any) -> bool:
        for claim in self.claims:
            if claim.reaches(field, key):
                return True
        return False

    def swaps_object(self) -> bool:
        for claim in self.claims:
            if claim.accessor.swaps_object:
                return True
        return False
