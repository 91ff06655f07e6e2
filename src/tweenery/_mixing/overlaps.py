"""Claims that have some of one storage under different addresses, and so share no channel.

Two *regions* overlap, as two views of a buffer do, or a size and a scale. Or one claim is a
*whole*, such as a dict or a buffer, and the other a *part*, whose path leads to one of its items.
"""

from __future__ import annotations

from typing import Any

from tweenery._access.identity import identity_of
from tweenery._mixing.claim import Channel, Claim
from tweenery._mixing.mixer import Layer
from tweenery.mix._spaces import Mask
from tweenery.registry._nested import containers_in
from tweenery.registry._values import Form


class Place:
    """Where a part's lanes lie among those of a whole, which has `width` bits for each."""

    def __init__(self, whole: Claim, first: int, count: int, width: int) -> None:
        self.whole = whole
        self._first = first
        self._count = count
        self._width = width

    def in_whole(self, mask: Mask) -> Mask:
        lanes: Mask = sum([(mask >> at & 1) << at * self._width for at in range(self._count)])
        return lanes << self._first * self._width

    def in_part(self, mask: Mask) -> Mask:
        one: Mask = 1
        mask = mask >> self._first * self._width & (one << self._count * self._width) - 1
        return sum([(mask >> at * self._width & 1) << at for at in range(self._count)])

    def offset_for(self, sharer: Claim, lanes: tuple[Any, ...]) -> Form:
        """An offset of the sharer's storage, given the lanes of one of the other's. None for none.

        That of a buffer is pairs of an item and an amount.
        """
        kind, first, count = sharer.accessor.storage_kind, self._first, self._count
        if sharer is not self.whole:
            lanes = lanes[first : first + count]
        elif self._width > 1:
            return tuple([pair for pair in enumerate(lanes, first) if pair[1]]) or None
        else:
            lanes = (0,) * first + lanes + (0,) * (kind.size - first - count)
        return kind.form_of(list(lanes)) if any(lanes) and _has_lanes(kind, len(lanes)) else None


def _has_lanes(kind: Any, count: int) -> bool:
    return kind is not None and not kind.opaque and kind.size == count


def _stored(claim: Claim) -> Form:
    accessor = claim.accessor
    return accessor.storage_kind.unpack(accessor.get_storage(claim.subject()))


class Holder:
    """An object that has parts of a whole: a buffer, or a dict or a list at any depth."""

    def __init__(self, whole: Claim, container: Any, places: dict[Any, Any] | None) -> None:
        """`places` has each item's first lane and count. A buffer's region knows them instead."""
        self.whole = whole
        self.key: Any = identity_of(container)
        # So that its key cannot pass to another. A buffer may have to be held weakly.
        self._container: Any = None if places is None else container
        self._places = places

    def fields(self, filed: Any) -> list[Any]:
        return list(filed if self._places is None else self._places)

    def place_of(self, field: Any) -> Place | None:
        if self._places is None:
            found = self.whole.accessor.region.items_at(field)
            return None if found is None else Place(self.whole, found[0], found[1], 8)
        found = self._places.get(field)
        return None if found is None else Place(self.whole, found[0], found[1], 1)


def _holders_of(whole: Claim) -> list[Holder]:
    accessor, target = whole.accessor, whole.subject()
    if target is None:
        return []
    if accessor.nested is None:
        return [Holder(whole, target, None)]
    try:
        found = containers_in(accessor.nested.shape, accessor.get(target), 0)
    except Exception:  # Its path or its shape is broken, which it will find at its next write.
        return []
    return [Holder(whole, container, places) for container, places in found]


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


def _seniority(claim: Claim) -> tuple[int, int]:
    return claim.age(), claim.root().id


class Overlaps:
    def __init__(self) -> None:
        self.is_any = False
        # The claims with a region on each page of memory, and the pages of each.
        self._on_page: dict[Any, dict[Claim, None]] = {}
        self._pages: dict[Claim, Any] = {}
        self._wholes: dict[Claim, None] = {}
        # Their holders by key. Made when asked, since each write may give a whole new ones.
        self._holders: dict[Any, list[Holder]] | None = None
        # For each claim, the others that have some of it: a whole or a part with its place.
        self._sharers: dict[Claim, dict[Claim, Place | None]] = {}

    # Filing.

    def file(self, claim: Claim, target: Any) -> list[Holder]:
        """Gives the holders of a whole, so that the parts that are filed can be related to it."""
        accessor = claim.accessor
        if accessor.region is not None:
            self._file_region(claim, accessor.region)
        if self._wholes and accessor.has_items:
            self._file_part(claim, target)
        is_buffer = accessor.region is not None and accessor.facts is None
        if not (is_buffer or (accessor.nested is not None and accessor.kind is accessor.nested)):
            return []
        self._wholes[claim] = None
        self.is_any = True
        holders = _holders_of(claim)
        self._index(holders)
        return holders

    def _file_region(self, claim: Claim, region: Any) -> None:
        self.is_any = True
        pages = self._pages[claim] = region.pages()
        for other in file_by_page(self._on_page, claim, pages):
            is_same_view = other.channel is not None and other.channel is claim.channel
            if not is_same_view and region.touches(other.accessor.region):
                self._share(claim, other, None)

    def _file_part(self, part: Claim, target: Any) -> None:
        by_key = self._holders
        if by_key is None:
            by_key = self._holders = {}
            for whole in self._wholes:
                self._index(_holders_of(whole))
        for field, key in [(part.accessor.field, part.key), *part.present_aliases(target)]:
            for holder in by_key.get(key, ()):
                if holder.whole in self._wholes:
                    self.relate(holder, part, field)

    def _index(self, holders: list[Holder]) -> None:
        if self._holders is not None:
            for holder in holders:
                self._holders.setdefault(holder.key, []).append(holder)

    def note_writes(self) -> None:
        self._holders = None

    def relate(self, holder: Holder, part: Claim, field: Any) -> None:
        """`part` is filed at this field of the holder."""
        place = holder.place_of(field)
        if place is not None and part.accessor.has_items:
            holder.whole.keep_object()
            self._share(holder.whole, part, place)

    def _share(self, claim: Claim, other: Claim, place: Place | None) -> None:
        self._sharers.setdefault(claim, {})[other] = place
        self._sharers.setdefault(other, {})[claim] = place
        claim.note_sharer()
        other.note_sharer()
        if other.root() is not claim.root():
            other.contest()
            claim.contest()

    def unfile(self, claim: Claim) -> None:
        for page in self._pages.pop(claim, ()):
            del self._on_page[page][claim]
            if not self._on_page[page]:
                del self._on_page[page]
        self._wholes.pop(claim, None)
        if claim.has_sharers:
            claim.has_sharers = False
            for other in self._sharers.pop(claim):
                del self._sharers[other][claim]
                if not self._sharers[other]:
                    del self._sharers[other]
                    other.has_sharers = False
        self.is_any = bool(self._pages or self._wholes)

    # Sharing.

    def sharers_of(self, claim: Claim) -> list[Claim]:
        """Oldest first."""
        return sorted(self._sharers.get(claim, ()), key=_seniority)

    def lanes_of(self, sharer: Claim, claim: Claim, mask: Mask) -> Mask:
        """The sharer's lanes that these of the claim decide."""
        place = self._sharers[claim][sharer]
        if place is not None:
            return place.in_whole(mask) if place.whole is sharer else place.in_part(mask)
        region, theirs = claim.accessor.region, sharer.accessor.region
        if claim.accessor.facts is None:
            return region.items_in(theirs)
        return region.lanes_in(theirs, mask)

    def set_offsets_aside(self, claim: Claim) -> None:
        """Comes before a claim reads its start, which its sharers' offsets are no part of."""
        for sharer in self._sharers[claim]:
            if sharer.channel is not None and sharer.channel.mixer.offsets:
                sharer.channel.mixer.show_base(None)

    def shift_sharers(self, claim: Claim, channel: Channel, moved: Form, source: Layer) -> None:
        """An offset has been left in a claim's base, which shifts what sets that as another."""
        lanes = claim.accessor.storage_kind.lanes_of(moved)
        shifted: dict[Any, None] = {}
        for sharer in self.sharers_of(claim):
            setters = [each for each in sharer.tracks_on_show() if not each.is_offset()]
            if (sharer.channel or sharer) in shifted or not setters or sharer.subject() is None:
                continue
            shifted[sharer.channel or sharer] = None
            place = self._sharers[claim][sharer]
            if place is None:
                offset = self._measured(sharer, channel, moved)
            else:
                offset = place.offset_for(sharer, tuple(lanes))
            if offset is not None and sharer.channel is not None:
                sharer.channel.mixer.take_shift(offset, source)
                sharer.channel.mixer.review()
            elif offset is not None:
                sharer.shift_by(offset, source)

    def _measured(self, sharer: Claim, channel: Channel, moved: Form) -> Form:
        """Only the host knows what an offset of a size is of a scale."""
        try:
            channel.mixer.show_base(moved)
            before = _stored(sharer)
            channel.mixer.show_base(None)
            after = _stored(sharer)
        finally:
            channel.mixer.rebase(0)
        space = sharer.accessor.storage_space
        return (
            None
            if before == after
            else space.moved(space.zero, space.difference(before, after), 1.0)
        )

    def put_offsets_back(self, claim: Claim, mask: Mask) -> None:
        """A claim has set these lanes, which is no move of the game's but a new base."""
        written: dict[Channel, Mask] = {}
        for sharer in self._sharers.get(claim, ()):
            channel = sharer.channel
            if channel is not None and channel.mixer.offsets:
                written[channel] = written.get(channel, 0) | self.lanes_of(sharer, claim, mask)
        for channel in written:
            channel.mixer.rebase(written[channel])
