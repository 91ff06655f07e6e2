# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.runtime cimport Runtime
from tweenery._mixing.channel cimport Channel, Channels, Claim, Taking
from tweenery._mixing.mixer cimport Layer, Mixer
from tweenery.mix._spaces cimport Space

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Cue
cdef class Chain(Claim)
cdef class Chains

@cython.final
cdef class Cue:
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
    cdef bit leads_home
    cdef bit was_displaced
    cdef bit is_dead
    cdef object _init_cue(self, Chain chain, Claim track, Handle step)

cdef class Chain(Claim):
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
    cdef bit _has_begun
    cdef bit _is_layer
    @cython.final
    cdef object _init_chain(self, dict joined, Handle root, Accessor accessor, object key)
    @cython.final
    @cython.locals(cue=Cue)
    cdef Cue link(self, Claim track, Handle step)
    @cython.final
    @cython.locals(other=Cue)
    cdef object unlink(self, Cue cue)
    @cython.final
    @cython.locals(pairs=list, other=Cue, first=Cue)
    cdef list precede(self, Cue cue)
    @cython.locals(cue=Cue)
    cpdef list tracks(self)
    cdef list tracks_on_show(self)
    @cython.final
    cdef object note_show(self, Claim track, bint is_on_show)
    @cython.final
    @cython.locals(channel=Channel, channels=Channels)
    cdef Channel join(self, object target)
    @cython.final
    @cython.locals(channel=Channel)
    cdef object leave(self, object target, bint parking)
    @cython.final
    cdef object begin(self)
    @cython.final
    @cython.locals(runtime=Runtime)
    cdef object _grow_new(self)
    @cython.final
    cdef object regain(self)
    @cython.final
    cdef object unwind(self)
    @cython.final
    cdef object lost_for(self, Claim track)
    @cython.locals(track=Claim)
    cdef object give_way(self, Taking taking, object mask, bint is_older)
    @cython.final
    cdef bint _has_more(self) except -1
    cdef object root(self)
    cpdef long long age(self) except *
    cdef tuple rank(self)
    cdef object contest(self)
    @cython.locals(cue=Cue)
    cdef object keep_object(self)
    @cython.locals(cue=Cue)
    cpdef object subject(self)
    @cython.final
    @cython.locals(track=Claim, is_first_time=bint, mixer=Mixer)
    cdef object note_begun(self, Cue cue, object target, bint is_absolute, bint may_set)
    @cython.final
    @cython.locals(layer=Layer)
    cdef bint _has_cover_in(self, Mixer mixer, Claim track) except -1
    @cython.final
    cdef object note_end(self, Cue cue, double when)
    @cython.final
    cdef object add_setter(self, Cue cue, object target)
    @cython.final
    @cython.locals(is_latest=bint)
    cdef bint add_lent(self, Cue cue, object target) except -1
    cdef object show_again(self)
    @cython.final
    cdef object undo_end(self, Cue cue, object target)
    @cython.final
    @cython.locals(index=cython.longlong, cue=Cue, mixer=Mixer)
    cdef object _review_lent(self, object target)
    @cython.final
    @cython.locals(index=cython.longlong, cue=Cue, writer=Claim)
    cdef object settle(self, Claim track, object target)
    cpdef object owned(self)
    @cython.locals(index=cython.longlong, cue=Cue)
    cdef object over(self, Mixer mixer, object below)
    @cython.final
    @cython.locals(lanes=cython.longlong, index=cython.longlong, other=Cue)
    cdef object _set_since(self, Cue cue)
    @cython.locals(cue=Cue)
    cdef object shift_by(self, object offset, Layer source)
    @cython.final
    @cython.locals(space=Space)
    cdef object leave_offset(self, Cue cue, object moved)
    @cython.final
    @cython.locals(space=Space)
    cdef object take_offset_back(self, Cue cue, object moved)
    @cython.final
    @cython.locals(accessor=Accessor, space=Space)
    cdef object shift_for(self, Cue cue)
    @cython.final
    cdef object shifted(self, Cue cue, object form)
    @cython.locals(accessor=Accessor, space=Space, mixer=Mixer, cue=Cue)
    cpdef object origin(self, Claim track, object target)
    cpdef object clear(self)

@cython.final
cdef class Chains:
    cdef readonly Handle _root
    cdef dict _by_address
    cdef dict _joined
    @cython.locals(address=tuple, chain=Chain)
    cdef Chain chain_for(self, Accessor accessor, object key)
    @cython.locals(chain=Chain)
    cdef object leave(self, bint parking)
    @cython.locals(chain=Chain)
    cdef object regain(self)
    @cython.locals(chain=Chain)
    cdef object unwind(self)
    @cython.locals(chain=Chain)
    cpdef object clear(self)

cdef bint _reach_alike(Claim track, Claim other) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _insert(list cues, Cue cue) except -1
@cython.locals(place=cython.longlong, other=Cue)
cdef bint _remove(list cues, Cue cue) except -1
