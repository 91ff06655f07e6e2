"""Who holds each storage, and the rule that the newest wins.

Every claim is filed when it is made. One that is alone stands in the index itself. When a second
comes, the two get a channel.
"""

from __future__ import annotations

import weakref
from functools import partial
from typing import Any

from tweenery._access.accessor import Address
from tweenery._access.lent import LENT, own_value
from tweenery._mixing.mixer import Layer, Mixer, new_mixer
from tweenery.mix._spaces import Mask
from tweenery.registry._values import Form


class Claim(Layer):
    """What one free tween, or one container, has of one storage."""

    __slots__ = ("aliases", "channel", "key")

    channel: Channel | None
    # The key of its target while it is filed, and its further addresses while it is alone.
    key: Any
    aliases: list[Address] | None

    def root(self) -> Any:
        """The handle that it belongs to. The claims of one never replace each other."""
        raise NotImplementedError

    def address_key(self) -> Any:
        raise NotImplementedError

    def age(self) -> int:
        raise NotImplementedError

    def contest(self) -> None:
        """It shares its storage with another root, so the order of their instants matters."""

    def enter_channel(self, channel: Channel) -> None:
        """It is no longer alone."""
        self.channel = channel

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
        """Whether it shows its start ahead of its turn, and so has been shifted meanwhile."""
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


def _seniority(claim: Claim) -> tuple[int, int]:
    return claim.age(), claim.root().id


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


def file_by_page(
    on_page: dict[Any, dict[Claim, None]], claim: Claim, pages: Any
) -> dict[Claim, None]:
    """Lists a claim on these pages of memory. Gives those that were on any of them."""
    neighbours: dict[Claim, None] = {}
    for page in pages:
        claims = on_page.setdefault(page, {})
        neighbours.update(claims)
        claims[claim] = None
    return neighbours


class Channels:
    """An engine's claims and channels by address."""

    def __init__(self) -> None:
        # By field first, so that a new target needs no table of its own.
        self._tables: dict[Any, dict[Any, Any]] = {}
        # The claims that write a fresh object in each frame, and the same by those objects.
        self._swapping: dict[Claim, None] = {}
        self._swapped: dict[Any, Claim] | None = None
        self._remainders: dict[Any, Any] = {}
        # For buffers: the claims on each page of memory, and for each claim its pages and those
        # that share memory with it through another view.
        self._on_page: dict[Any, dict[Claim, None]] = {}
        self._pages: dict[Claim, Any] = {}
        self._sharers: dict[Claim, dict[Claim, None]] = {}

    def is_empty(self) -> bool:
        return not (self._tables or self._swapping or self._on_page)

    def file(self, claim: Claim, target: Any, key: Any) -> None:
        accessor = claim.accessor
        if accessor.has_aliases or accessor.field is None:
            self._file_everywhere(claim, target, key)
            if accessor.facts is not None:
                self._file_region(claim, accessor.region)
            return
        claim.key = key
        table = self._table_of(accessor.field)
        found = table.setdefault(key, claim)
        if found is not claim:
            if self._is_there(found, accessor.field, key):
                self.channel_of(found).admit(claim)
            else:
                table[key] = claim
        if accessor.region is not None:
            self._file_region(claim, accessor.region)

    def _file_region(self, claim: Claim, region: Any) -> None:
        pages = self._pages[claim] = region.pages()
        neighbours = file_by_page(self._on_page, claim, pages)
        sharers = self._sharers[claim] = {}
        for other in neighbours:
            is_same_view = other.channel is not None and other.channel is claim.channel
            if not is_same_view and region.touches(other.accessor.region):
                sharers[other] = self._sharers[other][claim] = None
                if other.root() is not claim.root():
                    other.contest()
                    claim.contest()

    def _unfile_region(self, claim: Claim) -> None:
        for page in self._pages.pop(claim):
            del self._on_page[page][claim]
            if not self._on_page[page]:
                del self._on_page[page]
        for other in self._sharers.pop(claim):
            del self._sharers[other][claim]

    def _file_everywhere(self, claim: Claim, target: Any, key: Any) -> None:
        accessor = claim.accessor
        if LENT:
            own_value(accessor, target)
        held: list[Any] = []
        aliases = accessor.storage.aliases(target, held)
        claim.key = key
        if self._occupy(claim, aliases):
            return
        channel: Channel | None = None
        vacant = []
        for address in [(accessor.field, key), *aliases]:
            found = self._at(address[0], address[1])
            if found is None or not self._is_there(found, address[0], address[1]):
                vacant.append(address)
            elif channel is None and (address[0] is not None or self._stays_shared(found, claim)):
                channel = self.channel_of(found)
        if channel is None and accessor.field is None and self._swapping:
            channel = self._channel_that_wrote(key)
        if channel is None:
            claim.aliases = aliases
        else:
            if vacant:  # An object on the path may have been rebound, as often as every frame.
                self._prune(channel)
            channel.addresses += vacant
            channel.admit(claim)
        for address in vacant:
            self._put(address, claim if channel is None else channel)
        if claim.accessor.swaps_object:
            self._swapping[claim] = None

    def _occupy(self, claim: Claim, aliases: list[Address]) -> bool:
        """Files a claim at all of its addresses if nothing is at any, as is usual."""
        field = claim.accessor.field
        if field is None or self._table_of(field).setdefault(claim.key, claim) is not claim:
            return False
        for address in aliases:
            if self._table_of(address[0]).setdefault(address[1], claim) is not claim:
                self._vacate(field, claim.key, claim)
                for taken in aliases:
                    self._vacate(taken[0], taken[1], claim)
                return False
        claim.aliases = aliases
        if claim.accessor.swaps_object:
            self._swapping[claim] = None
        return True

    def _table_of(self, field: Any) -> dict[Any, Any]:
        table = self._tables.get(field)
        if table is None:
            table = self._tables[field] = {}
        return table

    def unfile(self, claim: Claim) -> None:
        channel = claim.channel
        if channel is None:
            self._vacate(claim.accessor.field, claim.key, claim)
            if claim.aliases is not None:
                for address in claim.aliases:
                    self._vacate(address[0], address[1], claim)
                claim.aliases = None
        else:
            claim.channel = None
            del channel.claims[claim]
            if len(channel.claims) < 2:
                channel.is_contested = False
                if not channel.claims:
                    for address in channel.addresses:
                        self._vacate(address[0], address[1], channel)
        claim.key = None
        if self._swapping:
            self._swapping.pop(claim, None)
        if claim.accessor.region is not None:
            self._unfile_region(claim)

    def sharers_of(self, claim: Claim) -> list[Claim]:
        """The claims outside its channel that have some of its memory, oldest first."""
        return sorted(self._sharers.get(claim, ()), key=_seniority)

    def has_rivals(self, claim: Claim) -> bool:
        if claim.channel is not None and claim.channel.is_contested:
            return True
        return claim.accessor.region is not None and bool(self._sharers.get(claim))

    def take(self, winner: Claim, mask: Mask, from_newer: bool, taking: Taking) -> None:
        """The newest wins: has each rival give way in the lanes that it shares with `mask`."""
        root, age = winner.root(), winner.age()
        if winner.channel is not None:
            for rival in winner.channel.up_to(None if from_newer else winner):
                if rival.root() is not root:
                    rival.give_way(taking, mask, rival.age() < age)
        region = winner.accessor.region
        if region is not None:
            for rival in self.sharers_of(winner):
                if rival.root() is not root and (from_newer or rival.age() < age):
                    theirs = rival.accessor.region
                    is_buffer = winner.accessor.facts is None
                    lanes = region.items_in(theirs) if is_buffer else region.lanes_in(theirs, mask)
                    rival.give_way(taking, lanes, rival.age() < age)

    def channel_of(self, found: Any) -> Channel:
        """A channel itself, or that of a filed claim, which gets one if it was alone."""
        if type(found) is Channel:
            return found
        claim: Claim = found
        if claim.channel is not None:
            return claim.channel
        channel = Channel.__new__(Channel)
        channel._init_channel()
        self._pass_on((claim.accessor.field, claim.key), claim, channel)
        if claim.aliases is not None:
            for address in claim.aliases:
                self._pass_on(address, claim, channel)
            claim.aliases = None
        channel.admit(claim)
        return channel

    def _pass_on(self, address: Address, claim: Claim, channel: Channel) -> None:
        table = self._tables.get(address[0])
        if table is not None and table.get(address[1]) is claim:
            table[address[1]] = channel
            channel.addresses.append(address)

    def claims_at(self, addresses: list[Address]) -> list[Claim]:
        claims: dict[Claim, None] = {}
        for field, key in addresses:
            found = self._at(field, key)
            if found is not None:
                claim: Claim
                for claim in found.claims if type(found) is Channel else (found,):
                    if claim.reaches(field, key):
                        claims[claim] = None
        return list(claims)

    def _at(self, field: Any, key: Any) -> Any:
        table = self._tables.get(field)
        return None if table is None else table.get(key)

    def _put(self, address: Address, entry: Any) -> None:
        self._table_of(address[0])[address[1]] = entry

    def _vacate(self, field: Any, key: Any, entry: Any) -> None:
        table = self._tables.get(field)
        if table is not None:
            found = table.pop(key, entry)  # It seldom has to go back.
            if found is not entry:
                table[key] = found
            elif not table:
                del self._tables[field]

    def _is_there(self, found: Any, field: Any, key: Any) -> bool:
        if type(found) is Channel:
            channel: Channel = found
            return channel.reaches(field, key)
        claim: Claim = found
        return claim.reaches(field, key)

    def _prune(self, channel: Channel) -> None:
        kept = []
        for address in channel.addresses:
            if channel.reaches(address[0], address[1]):
                kept.append(address)
            else:
                self._vacate(address[0], address[1], channel)
        channel.addresses = kept

    def _stays_shared(self, found: Any, claim: Claim) -> bool:
        """Whether two properties that hold one object will still do so after a write."""
        if claim.accessor.field is None:
            return True
        if type(found) is Channel:
            channel: Channel = found
            swaps = claim.accessor.swaps_object or channel.swaps_object()
            return channel.value_is_a_target or not swaps
        other: Claim = found
        swaps = claim.accessor.swaps_object or other.accessor.swaps_object
        return other.accessor.field is None or not swaps

    # A whole value is a fresh object after each write, and may then become a target itself.

    def note_writes(self) -> None:
        self._swapped = None

    def _channel_that_wrote(self, key: Any) -> Channel | None:
        if self._swapped is None:  # Made when asked, which costs less than filing each object.
            self._swapped = {}
            for claim in list(self._swapping):
                target = claim.subject()
                if target is not None:
                    for address in claim.present_aliases(target):
                        self._swapped[address] = claim
        found = self._swapped.get((None, key))
        if found is None or found.key is None:
            return None
        return self.channel_of(found) if self._is_there(found, None, key) else None

    # What integer fields could not hold.

    def keep_remainder(self, claim: Claim, key: Any, target: Any, remainder: Any) -> None:
        if remainder is not None and type(target).__weakrefoffset__:
            self._keep_at((claim.accessor.field, key), target, remainder)

    def _keep_at(self, address: Address, target: Any, remainder: Any) -> None:
        reference = weakref.ref(target, partial(self._remainders.pop, address))
        self._remainders[address] = (reference, remainder)

    def take_remainder(self, claim: Claim, key: Any) -> Any:
        if not self._remainders:
            return None
        return self._remainders.pop((claim.accessor.field, key), (None, None))[1]

    def remainders(self) -> list[Any]:
        """Each with its field and key, and its target."""
        found = [(address, kept[0](), kept[1]) for address, kept in list(self._remainders.items())]
        return [each for each in found if each[1] is not None]

    def recall_remainders(self, remainders: Any) -> None:
        self._remainders.clear()
        for address, target, remainder in remainders:
            self._keep_at(address, target, remainder)
