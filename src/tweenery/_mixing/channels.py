"""Who holds each storage, and the rule that the newest wins.

Every claim is filed when it is made. One that is alone stands in the index itself. When a second
comes, the two get a channel.
"""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Address
from tweenery._access.lent import LENT, own_value
from tweenery._mixing.claim import Channel, Claim, Taking
from tweenery._mixing.overlaps import Overlaps
from tweenery._mixing.remainders import Remainders
from tweenery.mix._spaces import Mask


class Channels:
    """An engine's claims and channels by address."""

    def __init__(self) -> None:
        # By field first, so that a new target needs no table of its own.
        self._tables: dict[Any, dict[Any, Any]] = {}
        # The claims that write a fresh object in each frame, and the same by those objects.
        self._swapping: dict[Claim, None] = {}
        self._swapped: dict[Any, Claim] | None = None
        self.remainders = Remainders()
        self.overlaps = Overlaps()

    def is_empty(self) -> bool:
        return not (self._tables or self._swapping or self.overlaps.is_any)

    def file(self, claim: Claim, target: Any, key: Any) -> None:
        accessor = claim.accessor
        if accessor.has_aliases or accessor.field is None:
            self._file_everywhere(claim, target, key)
        else:
            claim.key = key
            table = self._table_of(accessor.field)
            found = table.setdefault(key, claim)
            if found is not claim:
                if self._is_there(found, accessor.field, key):
                    self.channel_of(found).admit(claim)
                else:
                    table[key] = claim
        if self.overlaps.is_any or accessor.region is not None or accessor.nested is not None:
            self._file_overlaps(claim, target)

    def _file_overlaps(self, claim: Claim, target: Any) -> None:
        for holder in self.overlaps.file(claim, target):
            for field in holder.fields(self._tables):
                for part in self.claims_at([(field, holder.key)]):
                    self.overlaps.relate(holder, part, field)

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
        if self.overlaps.is_any:
            self.overlaps.unfile(claim)

    def has_rivals(self, claim: Claim) -> bool:
        return claim.has_sharers or (claim.channel is not None and claim.channel.is_contested)

    def take(self, winner: Claim, mask: Mask, from_newer: bool, taking: Taking) -> None:
        """The newest wins: has each rival give way in the lanes that it shares with `mask`."""
        root, age = winner.root(), winner.age()
        if winner.channel is not None:
            for rival in winner.channel.up_to(None if from_newer else winner):
                if rival.root() is not root:
                    rival.give_way(taking, mask, rival.age() < age)
        if winner.has_sharers:
            for rival in self.overlaps.sharers_of(winner):
                if rival.root() is not root and (from_newer or rival.age() < age):
                    lanes = self.overlaps.lanes_of(rival, winner, mask)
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
        self.overlaps.note_writes()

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
