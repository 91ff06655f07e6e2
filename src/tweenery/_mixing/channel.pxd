# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.lent cimport own_value
from tweenery._mixing.mixer cimport Layer, Mixer, new_mixer

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Claim(Layer)
cdef class Taking
cdef class Channel
cdef class Channels

cdef class Claim(Layer):
    cdef public Channel channel
    cdef public object key
    cdef public list aliases
    cpdef object root(self)
    cdef object address_key(self)
    cpdef long long age(self) except *
    cdef void contest(self) except *
    cdef void enter_channel(self, Channel channel) except *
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

@cython.final
cdef class Channels:
    cdef dict _tables
    cdef dict _swapping
    cdef dict _swapped
    cdef dict _remainders
    cdef dict _on_page
    cdef dict _pages
    cdef dict _sharers
    cpdef bint is_empty(self) except -1
    @cython.locals(accessor=Accessor, table=dict)
    cdef void file(self, Claim claim, object target, object key) except *
    @cython.locals(neighbours=dict, sharers=dict, other=Claim, is_same_view=bint)
    cdef void _file_region(self, Claim claim, object region) except *
    @cython.locals(other=Claim)
    cdef void _unfile_region(self, Claim claim) except *
    @cython.locals(accessor=Accessor, held=list, aliases=list, channel=Channel, vacant=list, address=tuple)
    cdef void _file_everywhere(self, Claim claim, object target, object key) except *
    @cython.locals(address=tuple, taken=tuple)
    cdef bint _occupy(self, Claim claim, list aliases) except -1
    @cython.locals(table=dict)
    cdef dict _table_of(self, object field)
    @cython.locals(channel=Channel, address=tuple)
    cdef void unfile(self, Claim claim) except *
    cdef list sharers_of(self, Claim claim)
    cdef bint has_rivals(self, Claim claim) except -1
    @cython.locals(age=cython.longlong, rival=Claim, is_buffer=bint)
    cpdef void take(self, Claim winner, object mask, bint from_newer, Taking taking) except *
    @cython.locals(claim=Claim, channel=Channel, address=tuple)
    cdef Channel channel_of(self, object found)
    @cython.locals(table=dict)
    cdef void _pass_on(self, tuple address, Claim claim, Channel channel) except *
    @cython.locals(claims=dict, claim=Claim)
    cpdef list claims_at(self, list addresses)
    @cython.locals(table=dict)
    cdef object _at(self, object field, object key)
    cdef void _put(self, tuple address, object entry) except *
    @cython.locals(table=dict)
    cdef void _vacate(self, object field, object key, object entry) except *
    @cython.locals(claim=Claim, channel=Channel)
    cdef bint _is_there(self, object found, object field, object key) except -1
    @cython.locals(kept=list, address=tuple)
    cdef void _prune(self, Channel channel) except *
    @cython.locals(other=Claim, swaps=bint, channel=Channel)
    cdef bint _stays_shared(self, object found, Claim claim) except -1
    cdef void note_writes(self) except *
    @cython.locals(found=Claim, claim=Claim, address=tuple)
    cdef Channel _channel_that_wrote(self, object key)
    cdef void keep_remainder(self, Claim claim, object key, object target, object remainder) except *
    cdef void _keep_at(self, tuple address, object target, object remainder) except *
    cdef object take_remainder(self, Claim claim, object key)
    @cython.locals(found=list, each=tuple)
    cpdef list remainders(self)
    cpdef void recall_remainders(self, object remainders) except *

cdef dict LENT

cpdef tuple _seniority(Claim claim)
@cython.locals(neighbours=dict, claims=dict)
cpdef dict file_by_page(dict on_page, Claim claim, object pages)
