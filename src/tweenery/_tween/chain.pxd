# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.timing cimport earliest
from tweenery._mixing.channels cimport Channels
from tweenery._mixing.claim cimport Channel, Claim, Taking
from tweenery._mixing.mixer cimport Layer, Mixer
from tweenery._mixing.overlaps cimport file_by_page
from tweenery.mix._spaces cimport Space

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Cue
cdef class Chain(Claim)
cdef class Chains

@cython.final
cdef class Cue:
    cdef public bit leads_home
    cdef public bit was_displaced
    cdef public bit is_dead
    cdef public Chain chain
    cdef public Claim track
    cdef public Handle step
    cdef public double position
    cdef public tuple begun
    cdef public tuple ended
    cdef public object bias
    cdef public object left_after
    cdef public object opened
    cdef public object found
    cdef void _init_cue(self, Chain chain, Claim track, Handle step) except *

cdef class Chain(Claim):
    cdef public bit _has_begun
    cdef public bit _is_layer
    cdef public Handle _root
    cdef public dict _joined
    cdef public object _target_key
    cdef public long long _age
    cdef public dict _cues
    cdef public dict _on_show
    cdef public long long _unfinished
    cdef public list _ended
    cdef public list _lent
    cdef public object _lent_lanes
    cdef public list _openers
    cdef public object _opened
    cdef public dict _firsts
    cdef public Cue _latest
    cdef public double _furthest
    cdef public object _beneath
    cdef public object _lost_setting
    cdef public object _lost_covering
    cdef public list _found
    cdef public object _found_lanes
    cdef public object _overwritten
    cdef public object left
    cdef public list _lenders
    @cython.final
    cdef void _init_chain(self, dict joined, Handle root, Accessor accessor, object key) except *
    @cython.final
    @cython.locals(cue=Cue)
    cdef Cue link(self, Claim track, Handle step)
    @cython.locals(is_next=bint, other=Cue)
    cpdef Claim linked_before(self, Cue cue)
    @cython.final
    @cython.locals(first=Cue)
    cdef void note_first(self, Cue cue) except *
    @cython.final
    @cython.locals(other=Cue)
    cdef void unlink(self, Cue cue) except *
    @cython.final
    @cython.locals(pairs=list, other=Cue)
    cdef list precede(self, Cue cue)
    @cython.locals(cue=Cue)
    cpdef list tracks(self)
    cdef list tracks_on_show(self)
    @cython.final
    cdef void note_show(self, Claim track, bint is_on_show) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef Channel join(self, object target)
    cdef void refile(self, object target, bint needs_channel) except *
    @cython.final
    @cython.locals(channels=Channels, channel=Channel)
    cdef Channel _file(self, object target)
    @cython.final
    @cython.locals(channel=Channel)
    cdef void leave(self, object target, bint parking) except *
    @cython.locals(other=Claim)
    cdef void begin(self) except *
    @cython.final
    @cython.locals(runtime=Runtime)
    cdef void _grow_new(self) except *
    @cython.final
    cdef void regain(self) except *
    @cython.final
    cdef bint has_yet_to_find(self, Claim track) except -1
    @cython.final
    cdef void note_found(self, Claim track, object form) except *
    @cython.final
    cdef bint is_untouched(self) except -1
    @cython.locals(track=Claim, index=cython.longlong)
    cpdef void put_back(self, object target, object mask) except *
    @cython.final
    cdef void unwind(self) except *
    @cython.final
    cdef object lost_for(self, Claim track)
    @cython.locals(track=Claim)
    cdef void give_way(self, Taking taking, object mask, bint is_older) except *
    @cython.final
    @cython.locals(space=Space, layer=Layer)
    cdef void _call_in_loans(self, object mask) except *
    @cython.locals(track=Claim)
    cdef object held_lanes(self)
    @cython.final
    cdef bint _has_more(self) except -1
    cpdef object root(self)
    cpdef long long age(self) except *
    cdef tuple rank(self)
    cdef void contest(self) except *
    @cython.locals(track=Claim)
    cdef void note_sharer(self) except *
    @cython.locals(cue=Cue)
    cdef void keep_object(self) except *
    @cython.locals(cue=Cue)
    cpdef object subject(self)
    @cython.final
    @cython.locals(track=Claim, is_first_time=bint, mixer=Mixer)
    cdef void note_begun(self, Cue cue, object target, bint is_absolute, bint may_set) except *
    @cython.final
    @cython.locals(layer=Layer)
    cdef bint _has_cover_in(self, Mixer mixer, Claim track) except -1
    @cython.final
    cdef void note_end(self, Cue cue, double when) except *
    @cython.final
    cdef void add_setter(self, Cue cue, object target) except *
    @cython.final
    @cython.locals(is_latest=bint)
    cdef bint add_lent(self, Cue cue, object target) except -1
    cdef void show_again(self) except *
    @cython.final
    cdef void undo_end(self, Cue cue, object target) except *
    @cython.final
    @cython.locals(index=cython.longlong, cue=Cue, mixer=Mixer)
    cdef void _review_lent(self, object target) except *
    @cython.locals(index=cython.longlong, cue=Cue, writer=Claim)
    cpdef void settle(self, Claim track, object target) except *
    cpdef object owned(self)
    @cython.locals(index=cython.longlong, cue=Cue)
    cdef object over(self, Mixer mixer, object below)
    @cython.final
    @cython.locals(lanes=cython.longlong, index=cython.longlong, other=Cue)
    cdef object _set_since(self, Cue cue)
    @cython.locals(cue=Cue)
    cdef void shift_by(self, object offset, Layer source) except *
    @cython.final
    @cython.locals(space=Space)
    cdef void leave_offset(self, Cue cue, object moved) except *
    @cython.final
    cdef void lend_offset(self, Cue cue) except *
    @cython.locals(cue=Cue, space=Space)
    cdef object loan(self)
    @cython.final
    @cython.locals(space=Space)
    cdef void take_offset_back(self, Cue cue, object moved) except *
    @cython.final
    @cython.locals(is_in_order=bint, lanes=cython.longlong, index=cython.longlong, setter=Cue)
    cdef void restore_order(self, Cue cue, object target) except *
    @cython.final
    cdef object _form_in_order(self, Cue setter)
    @cython.final
    @cython.locals(space=Space, instant=double, cue=Cue, step=Handle, is_loan=bint, had_ended=bint)
    cdef object _left_at(self, double tick, Cue setter)
    @cython.final
    @cython.locals(accessor=Accessor, space=Space)
    cdef object shift_for(self, Cue cue)
    @cython.final
    cdef object shifted(self, Cue cue, object form)
    @cython.locals(accessor=Accessor, space=Space, mixer=Mixer, cue=Cue)
    cpdef object origin(self, Claim track, object target)
    @cython.locals(cue=Cue)
    cpdef void clear(self) except *

@cython.final
cdef class Chains:
    cdef public Handle _root
    cdef public list _all
    cdef public dict _by_address
    cdef public dict _joined
    cdef public dict _on_page
    cdef void _init_chains(self, Handle root) except *
    @cython.locals(pairs=list, chain=Chain, other=Chain)
    cdef list precede(self, Cue cue)
    @cython.locals(address=tuple, chain=Chain, each=Chain)
    cdef Chain chain_for(self, Accessor accessor, object key)
    @cython.locals(chain=Chain, cue=Cue)
    cdef void refile(self) except *
    @cython.locals(chain=Chain)
    cdef void leave(self, bint parking) except *
    @cython.locals(chain=Chain)
    cdef void regain(self) except *
    @cython.locals(chain=Chain)
    cdef void unwind(self) except *
    @cython.locals(chain=Chain)
    cpdef void clear(self) except *

cdef long long BEFORE
cdef list _NO_CUES
cdef double _ROUNDING

cdef bint _reach_alike(Claim track, Claim other) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _insert(list cues, Cue cue) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _remove(list cues, Cue cue) except -1
