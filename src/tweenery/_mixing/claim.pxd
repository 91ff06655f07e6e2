# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._mixing.mixer cimport Layer, Mixer, new_mixer

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Claim(Layer)
cdef class Taking
cdef class Channel

cdef class Claim(Layer):
    cdef public bit has_sharers
    cdef public Channel channel
    cdef public object key
    cdef public list aliases
    cpdef object root(self)
    cdef object address_key(self)
    cpdef long long age(self) except *
    cdef void contest(self) except *
    cdef void begin(self) except *
    cdef void enter_channel(self, Channel channel) except *
    cdef void note_sharer(self) except *
    cdef void stop_writing_directly(self) except *
    cdef void keep_object(self) except *
    cdef void give_way(self, Taking taking, object mask, bint is_older) except *
    cdef void refile(self, object target, bint needs_channel) except *
    cdef object held_lanes(self)
    cdef bint waits_on_show(self) except -1
    cdef object loan(self)
    cdef void leave_chain(self) except *
    cpdef list tracks(self)
    cdef list tracks_on_show(self)
    @cython.final
    cdef bint reaches(self, object field, object key) except -1
    @cython.final
    cdef list present_aliases(self, object target)

@cython.final
cdef class Taking:
    cdef bit borrows
    cdef long long made_by
    cdef list losers
    cdef void _init_taking(self, long long made_by) except *

@cython.final
cdef class Channel:
    cdef bit is_contested
    cdef bit value_is_a_target
    cdef bit has_loans
    cdef readonly dict claims
    cdef readonly Mixer mixer
    cdef list addresses
    cdef tuple unrounded
    cdef void _init_channel(self) except *
    @cython.locals(claims=list, claim=Claim)
    cdef list up_to(self, Claim last)
    cdef void renew(self, Claim claim) except *
    @cython.locals(other=Claim)
    cpdef void admit(self, Claim claim) except *
    @cython.locals(claim=Claim)
    cdef bint reaches(self, object field, object key) except -1
    @cython.locals(claim=Claim)
    cdef bint swaps_object(self) except -1
