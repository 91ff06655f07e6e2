# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.runtime cimport Runtime
from tweenery._mixing.channel cimport Channel, Channels, Claim, Taking, file_by_page
from tweenery._mixing.mixer cimport Layer, Mixer
from tweenery.mix._spaces cimport Space

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Cue
cdef class Chain(Claim)
cdef class Chains

@cython.final
cdef class Cue:
    cdef bit leads_home
    cdef bit was_displaced
    cdef bit is_dead
    cdef readonly Chain chain
    cdef Claim track
    cdef Handle step
    cdef double position
    cdef tuple begun
    cdef tuple ended
    cdef object bias
    cdef object left_after
    cdef object opened
    cdef object found
    cdef void _init_cue(self, Chain chain, Claim track, Handle step) except *

cdef class Chain(Claim):
    cdef bit _has_begun
    cdef bit _is_layer
    cdef readonly Handle _root
    cdef dict _joined
    cdef object _target_key
    cdef readonly long long _age
    cdef dict _cues
    cdef dict _on_show
    cdef long long _unfinished
    cdef list _ended
    cdef list _lent
    cdef object _lent_lanes
    cdef list _openers
    cdef object _opened
    cdef dict _firsts
    cdef Cue _latest
    cdef object _beneath
    cdef object _lost_setting
    cdef object _lost_covering
    cdef object left
    @cython.final
    cdef void _init_chain(self, dict joined, Handle root, Accessor accessor, object key) except *
    @cython.final
    @cython.locals(cue=Cue)
    cdef Cue link(self, Claim track, Handle step)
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
    @cython.locals(channel=Channel, channels=Channels)
    cdef Channel join(self, object target)
    @cython.final
    @cython.locals(channel=Channel)
    cdef void leave(self, object target, bint parking) except *
    @cython.final
    cdef void begin(self) except *
    @cython.final
    @cython.locals(runtime=Runtime)
    cdef void _grow_new(self) except *
    @cython.final
    cdef void regain(self) except *
    @cython.final
    cdef void unwind(self) except *
    @cython.final
    cdef object lost_for(self, Claim track)
    @cython.locals(track=Claim)
    cdef void give_way(self, Taking taking, object mask, bint is_older) except *
    @cython.locals(track=Claim)
    cdef object held_lanes(self)
    @cython.final
    cdef bint _has_more(self) except -1
    cdef object root(self)
    cpdef long long age(self) except *
    cdef tuple rank(self)
    cdef void contest(self) except *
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
    @cython.final
    @cython.locals(index=cython.longlong, cue=Cue, writer=Claim)
    cdef void settle(self, Claim track, object target) except *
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
    @cython.locals(space=Space)
    cdef void take_offset_back(self, Cue cue, object moved) except *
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
    cdef readonly Handle _root
    cdef dict _by_address
    cdef dict _joined
    cdef dict _on_page
    @cython.locals(pairs=list, chain=Chain, other=Chain)
    cdef list precede(self, Cue cue)
    @cython.locals(address=tuple, chain=Chain)
    cdef Chain chain_for(self, Accessor accessor, object key)
    @cython.locals(chain=Chain)
    cdef void leave(self, bint parking) except *
    @cython.locals(chain=Chain)
    cdef void regain(self) except *
    @cython.locals(chain=Chain)
    cdef void unwind(self) except *
    @cython.locals(chain=Chain)
    cpdef void clear(self) except *

cdef bint _reach_alike(Claim track, Claim other) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _insert(list cues, Cue cue) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _remove(list cues, Cue cue) except -1
