"""What one container has of one storage: the steps that move it, in order of time.

The base is that of the step that ended last, plus the `by` steps since. That depends on nothing
but where each step is, so going backward gives what going forward gave.
"""

from __future__ import annotations

from typing import Any

from tweenery._access.accessor import Accessor
from tweenery._kernel.handle import Handle
from tweenery._kernel.states import BEFORE
from tweenery._kernel.timing import earliest
from tweenery._mixing.claim import Channel, Claim, Taking
from tweenery._mixing.mixer import Layer, Mixer
from tweenery._mixing.overlaps import file_by_page
from tweenery.mix._spaces import Mask
from tweenery.registry._values import Form

# Most chains never need their own. Nothing is added to it.
_NO_CUES: list[Any] = []
# The ticks by which a sum of positions can miss.
_ROUNDING = 4.0


class Cue:
    """One track's place in a chain."""

    def _init_cue(self, chain: Chain, track: Claim, step: Handle) -> None:
        self.chain = chain
        self.track = track
        self.step = step
        # When it begins in the first leg, and when it last began and ended, as sort keys.
        self.position: float = step._tick_at(step._timing.delay)
        self.begun: tuple[Any, ...] = ()
        self.ended: tuple[Any, ...] | None = None
        # What `by` steps had left when it first began. For an offset, before and after its own.
        self.bias: Form = None
        self.left_after: Form = None
        # The lanes that no step had set before it, and what it found there.
        self.opened: Mask = 0
        self.found: Form = None
        # In a container that returns: whether it started from what lies below the container.
        self.leads_home = False
        # It read its start while a newer tween had some of its lanes.
        self.was_displaced = False
        self.is_dead = False


class Chain(Claim):
    """As a layer, it shows the steps that have ended inside a container that has yet to return."""

    def _init_chain(
        self, joined: dict[Chain, None], root: Handle, accessor: Accessor, key: Any
    ) -> None:
        self.accessor = accessor
        self.lost = 0
        self.covers = True
        self.is_moving = self.has_sharers = False
        self.channel = self.key = self.aliases = None
        self._root = root
        # Those of its root that are filed.
        self._joined = joined
        self._target_key = key
        self._age = 0
        self._cues: dict[Cue, None] = {}
        self._on_show: dict[Claim, None] = {}
        self._unfinished = 0
        # Setters that have ended, and covers that have and are still lent. Both by when.
        self._ended: list[Cue] = _NO_CUES
        self._lent: list[Cue] = _NO_CUES
        self._lent_lanes: Mask = 0
        self._openers: list[Cue] = _NO_CUES
        self._opened: Mask = 0
        # The earliest step for each set of lanes.
        self._firsts: dict[Any, Cue] = {}
        self._latest: Cue | None = None
        # Under reduced motion, the latest end so far.
        self._furthest = 0.0
        self._has_begun = False
        self._is_layer = False
        # The base under it in all lanes, while it is parked.
        self._beneath: Form = None
        # The lanes that it has lost, for steps that set and for those that cover.
        self._lost_setting: Mask = 0
        self._lost_covering: Mask = 0
        # What the storage held before it: each track followed by a form, and its lanes of that.
        self._found: list[Any] = _NO_CUES
        self._found_lanes: Mask = 0
        # The lanes that others have set since it began, also after its last step.
        self._overwritten: Mask = 0
        # What `by` steps have left in the base, or None.
        self.left: Form = None
        # Those of them that lie in a container that has yet to return.
        self._lenders: list[Cue] = _NO_CUES

    # Its steps.

    def link(self, track: Claim, step: Handle) -> Cue:
        cue = Cue.__new__(Cue)
        cue._init_cue(self, track, step)
        self._cues[cue] = None
        self._unfinished += 1
        return cue

    def linked_before(self, cue: Cue) -> Claim | None:
        """The track of the step before the one that was linked last."""
        is_next = False
        other: Cue
        for other in reversed(self._cues):
            if is_next or other is not cue:
                return other.track if is_next else None
            is_next = True
        return None

    def note_first(self, cue: Cue) -> None:
        mask = cue.track.accessor.mask
        first = self._firsts.get(mask)
        if first is None or first.is_dead or cue.position < first.position:
            self._firsts[mask] = cue

    def unlink(self, cue: Cue) -> None:
        cue.is_dead = True
        del self._cues[cue]
        if cue.ended is None:
            self._unfinished -= 1
        elif cue.track.covers and self._lent:
            self._review_lent(self.subject())
        for other in self._cues:
            if self.accessor is cue.track.accessor:
                self.accessor = other.track.accessor
            return
        self.leave(None, parking=False)
        self.clear()

    def precede(self, cue: Cue) -> list[tuple[Cue, Cue]]:
        """Pairs a new step with each first step that shares lanes with it, the later first."""
        mask = cue.track.accessor.mask
        pairs = []
        for other in self._firsts.values():
            if not other.is_dead and other.track.accessor.mask & mask:
                if other.position < cue.position:
                    pairs.append((cue, other))
                elif cue.position < other.position:
                    pairs.append((other, cue))
        return pairs

    def tracks(self) -> list[Any]:
        return [cue.track for cue in self._cues]

    def tracks_on_show(self) -> list[Any]:
        return list(self._on_show)

    def note_show(self, track: Claim, is_on_show: bool) -> None:
        if is_on_show:
            self._on_show[track] = None
        else:
            del self._on_show[track]

    # Its place among the claims.

    def join(self, target: Any) -> Channel:
        channel = self.channel
        if channel is None:
            if self._has_begun:
                self._grow_new()
            channel = self._file(target)
            if self._lent_lanes and self._beneath is not None:
                self._is_layer = True
                channel.mixer.adopt_over(self, target, self._beneath)
            self._beneath = None
        return channel

    def refile(self, target: Any, needs_channel: bool) -> None:
        self._file(target)

    def _file(self, target: Any) -> Channel:
        channels = self._root._runtime.channels
        channels.file(self, target, self._target_key)
        self._joined[self] = None
        channel = channels.channel_of(self)
        channel.has_loans = channel.has_loans or bool(self._lenders)
        return channel

    def leave(self, target: Any, parking: bool) -> None:
        channel = self.channel
        if channel is None:
            return
        try:
            if self._is_layer:
                self._is_layer = False
                try:
                    if target is not None:
                        self._beneath = channel.mixer.whole_base(self, target) if parking else None
                        channel.mixer.commit(self, target, self.owned())
                finally:
                    channel.mixer.remove(self, None, uncover=False)
        finally:
            del self._joined[self]
            self._root._runtime.channels.unfile(self)

    def begin(self) -> None:
        """It holds the storage from its first step on, and is as new as that."""
        if not self._has_begun:
            self._has_begun = True
            self._grow_new()
            if self.channel is not None:
                self.channel.renew(self)
            if self.has_sharers:  # Its container's steps under other names count as its own.
                for other in self._root._runtime.channels.overlaps.sharers_of(self):
                    if other.root() is self._root:
                        other.begin()

    def _grow_new(self) -> None:
        runtime = self._root._runtime
        runtime.serial += 1
        self._age = runtime.serial

    def regain(self) -> None:
        self.lost = self._lost_setting = self._lost_covering = self._overwritten = 0

    def has_yet_to_find(self, track: Claim) -> bool:
        return bool(track.accessor.mask & ~self._found_lanes)

    def note_found(self, track: Claim, form: Form) -> None:
        """What a step found, where no other has been before it."""
        if self.has_yet_to_find(track):
            self._found = self._found or []
            self._found += (track, form, track.accessor.mask & ~self._found_lanes)
            self._found_lanes |= track.accessor.mask

    def is_untouched(self) -> bool:
        """Whether it is filed, and no other has set its storage since it began."""
        return self.channel is not None and not self._overwritten

    def put_back(self, target: Any, mask: Mask) -> None:
        self.lost |= mask
        if self.channel is not None:
            self.channel.mixer.review()
        track: Claim
        for index in range(0, len(self._found), 3):
            track, form, lanes = self._found[index], self._found[index + 1], self._found[index + 2]
            if lanes & mask and not (self._overwritten and lanes == -1):
                lost, track.lost = track.lost, 0  # It may have given them up a moment ago.
                track.write_base(target, form, lanes & mask & ~self._overwritten)
                track.lost = lost

    def unwind(self) -> None:
        self._has_begun, self._furthest = bool(self._on_show), 0.0

    def lost_for(self, track: Claim) -> Mask:
        return self._lost_covering if track.covers else self._lost_setting

    def give_way(self, taking: Taking, mask: Mask, is_older: bool) -> None:
        if not self._has_begun:
            return
        for track in list(self._on_show):
            track.give_way(taking, mask, is_older)
        if not taking.borrows:
            self._overwritten |= mask
        if taking.made_by == self._root.id or not self._has_more():
            return
        if not taking.borrows:
            self._call_in_loans(mask)
            self._lost_setting |= mask
        if is_older:
            self._lost_covering |= mask
            target = self.subject()
            if self._is_layer and self.channel is not None and target is not None:
                if not taking.borrows:
                    self.channel.mixer.commit(self, target, self.owned() & mask)
                self.lost |= mask
                self._review_lent(None)

    def _call_in_loans(self, mask: Mask) -> None:
        """It will never take these lanes back, so what rides on them must not keep them."""
        loan = self.loan()
        if loan is not None and self.channel is not None:
            space = self.accessor.storage_space
            back = space.negate(space.merge(space.zero, loan, mask))
            for layer in self.channel.mixer.layers:
                if layer is not self and layer not in self._on_show:
                    layer.shift_by(back, self)

    def held_lanes(self) -> Mask:
        """Also through the waits between its steps."""
        lanes = 0
        for track in self._on_show:
            lanes |= track.held_lanes()
        if self._ended and self._has_more():
            lanes |= self._opened & ~self._lost_setting
        return lanes

    def _has_more(self) -> bool:
        if self._unfinished or self._root._backward or self._lent:
            return True
        return self._latest is not None and self._latest.step._comes_again()

    def root(self) -> Any:
        return self._root

    def age(self) -> int:
        return self._age

    def rank(self) -> tuple[Any, ...]:
        return (self._age, ())

    def contest(self) -> None:
        self._root._runtime.scheduler.contest(self._root)

    def note_sharer(self) -> None:
        self.has_sharers = True
        for track in self._on_show:
            track.stop_writing_directly()

    def keep_object(self) -> None:
        for cue in self._cues:
            cue.track.keep_object()
        self.accessor = self.accessor.in_place()

    def subject(self) -> Any:
        for cue in self._cues:
            return cue.track.subject()
        return None

    # Going forward and backward.

    def note_begun(self, cue: Cue, target: Any, is_absolute: bool, may_set: bool) -> None:
        """A step's playhead has come in, from either end. Its layer is not yet on show."""
        track = cue.track
        is_first_time = not cue.begun
        cue.begun = cue.step._order_at(cue.step._timing.delay)
        if is_first_time and is_absolute and self.channel is not None:
            mixer = self.channel.mixer
            loan = None if track.covers or not self._lenders else self.loan()
            cue.bias = None if track.waits_on_show() else self.left
            if loan is not None:
                cue.bias = track.accessor.storage_space.subtract(self.left, loan)
            if track.covers:
                cue.leads_home = not self._has_cover_in(mixer, track)
            if may_set and track.owned() & ~self._opened:
                cue.opened = track.owned() & ~self._opened
                cue.found = mixer.base_of(track, target)
                shift = self.shift_for(cue)
                if shift is not None:
                    cue.found = track.accessor.space.subtract(cue.found, shift)
                self._opened |= cue.opened
                self._openers = [*self._openers, cue]

    def _has_cover_in(self, mixer: Mixer, track: Claim) -> bool:
        for layer in mixer.layers:
            if layer.covers and layer is not track and layer.owned() & track.owned():
                if layer is self or layer in self._on_show:
                    return True
        return False

    def note_end(self, cue: Cue, when: float) -> None:
        self._latest = cue
        self._unfinished -= 1
        cue.ended = (when, *cue.begun)

    def add_setter(self, cue: Cue, target: Any) -> None:
        """A setter has ended."""
        self._ended = self._ended or []
        if not _insert(self._ended, cue):
            self.settle(cue.track, target)
        self.show_again()

    def add_lent(self, cue: Cue, target: Any) -> bool:
        """A cover has ended, and stays on show until its container returns.

        False if another step ended later, whose value must then show again.
        """
        self._lent = self._lent or []
        is_latest = _insert(self._lent, cue) and not self._set_since(cue)
        self.accessor = cue.track.accessor
        self._lent_lanes |= cue.track.owned()
        if not self._is_layer and self.owned() and self.channel is not None:
            self._is_layer = True
            self.channel.mixer.add(self, target)
        return is_latest

    def show_again(self) -> None:
        target = self.subject()
        if self._is_layer and self.channel is not None and target is not None:
            self.channel.mixer.show(self, target)
            if self.has_sharers:
                self._root._runtime.channels.overlaps.put_offsets_back(self, self.owned())

    def undo_end(self, cue: Cue, target: Any) -> None:
        if cue.ended is not None:
            _remove(self._lenders, cue)
            if _remove(self._lent, cue):
                self._review_lent(None)
            elif _remove(self._ended, cue) and cue.track.covers:
                self.settle(cue.track, target)
            cue.ended = None
            self._unfinished += 1

    def _review_lent(self, target: Any) -> None:
        lanes = 0
        for index in range(len(self._lent) - 1, -1, -1):
            cue = self._lent[index]
            if not cue.is_dead:
                lanes |= cue.track.owned()
            if lanes == self._lent_lanes:
                break
        if self._is_layer and self.channel is not None:
            mixer = self.channel.mixer
            if target is not None and lanes != self._lent_lanes:
                mixer.commit(self, target, self.owned() & ~lanes)
            self._lent_lanes = lanes
            if self.owned():
                mixer.review()
            else:
                self._is_layer = False
                mixer.remove(self, None, uncover=False)
        self._lent_lanes = lanes

    def settle(self, track: Claim, target: Any) -> None:
        """Sets the base, in the lanes of `track`, from the steps that have ended."""
        wanted = track.owned()
        for index in range(len(self._ended) - 1, -1, -1):
            if not wanted:
                return
            cue = self._ended[index]
            mask = 0 if cue.is_dead else cue.track.owned() & wanted
            if mask:
                cue.track.write_base(target, cue.track.form(), mask)
                wanted &= ~mask
        for cue in self._openers:
            if cue.opened & wanted:
                writer = track if cue.is_dead and _reach_alike(cue.track, track) else cue.track
                writer.write_base(target, self.shifted(cue, cue.found), cue.opened & wanted)

    # As a layer.

    def owned(self) -> Mask:
        return self._lent_lanes & ~self.lost

    def over(self, mixer: Mixer, below: Form) -> Form:
        wanted = self.owned()
        for index in range(len(self._lent) - 1, -1, -1):
            if not wanted:
                break
            cue = self._lent[index]
            wanted &= ~self._set_since(cue)
            mask = 0 if cue.is_dead else cue.track.owned() & wanted
            if mask:
                below = mixer.merged(below, cue.track, cue.track.form(), mask)
                wanted &= ~mask
        return below

    def _set_since(self, cue: Cue) -> Mask:
        """The lanes of the setters that ended after a step did."""
        lanes = 0
        ended: Any = cue.ended
        for index in range(len(self._ended) - 1, -1, -1):
            other = self._ended[index]
            if other.ended is None or other.ended < ended:
                break
            lanes |= 0 if other.is_dead else other.track.owned()
        return lanes

    def shift_by(self, offset: Form, source: Layer) -> None:
        if source not in self._on_show:
            for cue in self._lent:
                if not cue.is_dead:
                    cue.track.shift_by(offset, source)

    # What `by` steps leave.

    def leave_offset(self, cue: Cue, moved: Form) -> None:
        space = cue.track.accessor.storage_space
        cue.bias = self.left
        cue.left_after = self.left = moved if self.left is None else space.add(self.left, moved)

    def lend_offset(self, cue: Cue) -> None:
        if self.channel is not None and cue.track.accessor.storage_space.has_lanes:
            self.channel.has_loans = True
            self._lenders = self._lenders or []
            _insert(self._lenders, cue)

    def loan(self) -> Form:
        total = None
        for cue in self._lenders:
            if not cue.is_dead:
                space = self.accessor.storage_space
                amount = space.fitted(cue.track.loan())
                amount = space.merge(amount, space.zero, self._lost_setting | cue.track.lost)
                total = amount if total is None else space.add(total, amount)
        return total

    def take_offset_back(self, cue: Cue, moved: Form) -> None:
        space = cue.track.accessor.storage_space
        if self.left is cue.left_after:
            self.left = cue.bias
        else:
            self.left = space.subtract(space.zero if self.left is None else self.left, moved)

    def restore_order(self, cue: Cue, target: Any) -> None:
        """A step has ended under reduced motion, which can end it sooner than one before it.

        A setter is shifted by the `by` steps that would have ended after it began.
        """
        is_in_order = cue.position + _ROUNDING >= self._furthest
        self._furthest = max(self._furthest, cue.ended[0] if cue.ended else 0.0)
        if is_in_order or self.left is None or not cue.track.accessor.storage_space.has_lanes:
            return
        lanes = 0
        for index in range(len(self._ended) - 1, -1, -1):
            setter = self._ended[index]
            mask = 0 if setter.is_dead else setter.track.owned() & ~lanes
            if mask and not setter.track.accessor.kind.opaque:
                lanes |= mask
                setter.track.write_base(target, self._form_in_order(setter), mask)

    def _form_in_order(self, setter: Cue) -> Form:
        if setter.step._phase != BEFORE or setter.ended is None:
            setter.bias = self._left_at(setter.position, setter)
            return setter.track.form()
        # A yoyo has left it on its start, which only later `by` steps shift.
        bias, setter.bias = setter.bias, self._left_at(setter.ended[0], setter)
        form, setter.bias = setter.track.form(), bias
        return form

    def _left_at(self, tick: float, setter: Cue) -> Form:
        """What `by` steps would have left under a setter by then, in full motion."""
        space = setter.track.accessor.storage_space
        left = space.fitted(self.left)
        instant = (tick + _ROUNDING) * 1e-9
        for cue in self._cues:
            if cue.left_after is not None:
                step = cue.step
                is_loan = step._container_returns() and not setter.track.covers
                had_ended = not is_loan and step._full_time_at(instant) >= earliest(
                    step._timing.total
                )
                change = space.fitted(cue.left_after)
                if cue.bias is not None:
                    change = space.subtract(change, space.fitted(cue.bias))
                if had_ended != (cue.ended is not None):
                    left = space.add(left, change) if had_ended else space.subtract(left, change)
        return left

    def shift_for(self, cue: Cue) -> Form:
        """What `by` steps have left since a step first began, in its lanes. None for nothing."""
        accessor = cue.track.accessor
        if self.left is cue.bias or accessor.kind.opaque:
            return None
        space = accessor.storage_space
        since = space.zero if self.left is None else space.fitted(self.left)
        if cue.bias is not None:
            since = space.add(space.negate(space.fitted(cue.bias)), since)
        return accessor.narrow(since)

    def shifted(self, cue: Cue, form: Form) -> Form:
        shift = self.shift_for(cue)
        return form if shift is None else cue.track.accessor.space.add(form, shift)

    def origin(self, track: Claim, target: Any) -> Form:
        """What the lanes of `track` held before any step had moved them."""
        accessor = track.accessor
        space = accessor.storage_space
        mixer = None if self.channel is None else self.channel.mixer
        form = accessor.read(target) if mixer is None else mixer.base_of(track, target)
        stored = accessor.widen(form, space.zero)
        if self.left is not None:
            stored = space.subtract(stored, space.fitted(self.left))
        for cue in self._openers:
            found = cue.track.accessor.widen(cue.found, stored)
            if cue.bias is not None:
                found = space.subtract(found, space.fitted(cue.bias))
            stored = space.merge(stored, found, cue.opened)
        return accessor.narrow(stored)

    def clear(self) -> None:
        for cue in self._openers:
            if cue.is_dead:
                cue.track.leave_chain()
        self._cues, self._firsts = {}, {}
        self._ended = self._lent = self._lenders = self._openers = _NO_CUES
        self._latest, self._found = None, _NO_CUES


def _reach_alike(track: Claim, other: Claim) -> bool:
    return track.accessor.path == other.accessor.path and track.accessor.kind is other.accessor.kind


def _insert(cues: list[Cue], cue: Cue) -> bool:
    """Keeps them in order of their ends. True if it is the last."""
    place = len(cues)
    ended: Any = cue.ended
    while place:
        other = cues[place - 1]
        if other.ended is None or other.ended <= ended:
            break
        place -= 1
    cues.insert(place, cue)
    return place + 1 == len(cues)


def _remove(cues: list[Cue], cue: Cue) -> bool:
    ended: Any = cue.ended
    for place in range(len(cues) - 1, -1, -1):
        other = cues[place]
        if other is cue:
            del cues[place]
            return True
        if other.ended is not None and other.ended < ended:
            break
    return False


class Chains:
    """Those of one root, by address."""

    def _init_chains(self, root: Handle) -> None:
        self._root = root
        self._all: list[Chain] = []
        self._by_address: dict[Any, Chain] = {}
        self._joined: dict[Chain, None] = {}
        # For buffers, whose views may overlap: the chains on each page of memory.
        self._on_page: dict[Any, dict[Claim, None]] | None = None

    def precede(self, cue: Cue) -> list[tuple[Cue, Cue]]:
        """Notes a new step. Gives pairs of steps that share storage, the later one first."""
        chain, region = cue.chain, cue.track.accessor.region
        pairs = chain.precede(cue)
        chain.note_first(cue)
        if region is not None:
            if self._on_page is None:
                self._on_page = {}
            neighbours: Any = file_by_page(self._on_page, chain, region.pages())
            other: Chain
            for other in neighbours:
                if other is not chain and region.touches(other.accessor.region):
                    pairs += other.precede(cue)
        return pairs

    def chain_for(self, accessor: Accessor, key: Any) -> Chain:
        address = (accessor.field, key)
        chain = self._by_address.get(address)
        if chain is None or not chain._cues:
            chain = self._by_address[address] = Chain.__new__(Chain)
            chain._init_chain(self._joined, self._root, accessor, key)
            if len(self._all) > 2 * len(self._by_address):
                self._all = [each for each in self._all if each._cues]
            self._all.append(chain)
        return chain

    def refile(self) -> None:
        """Indexes its chains, which have been restored."""
        for chain in self._all:
            chain._joined = self._joined
            for cue in chain._cues:
                chain._target_key = cue.track.address_key()
                self._by_address[chain.accessor.field, chain._target_key] = chain
                if chain.accessor.region is not None:
                    self._on_page = self._on_page or {}
                    file_by_page(self._on_page, chain, chain.accessor.region.pages())
                break

    def leave(self, parking: bool) -> None:
        for chain in list(self._joined):
            chain.leave(chain.subject(), parking)

    def regain(self) -> None:
        for chain in self._by_address.values():
            chain.regain()

    def unwind(self) -> None:
        for chain in self._by_address.values():
            chain.unwind()

    def clear(self) -> None:
        for chain in self._by_address.values():
            chain.clear()
        self._all, self._by_address, self._on_page = [], {}, None
