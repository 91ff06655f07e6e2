# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.lent cimport own_value
from tweenery._mixing.claim cimport Channel, Claim, Taking
from tweenery._mixing.overlaps cimport Holder, Overlaps

@cython.final
cdef class Channels:
    cdef dict _tables
    cdef dict _swapping
    cdef dict _swapped
    cdef readonly object remainders
    cdef Overlaps overlaps
    cpdef bint is_empty(self) except -1
    @cython.locals(accessor=Accessor, table=dict)
    cdef void file(self, Claim claim, object target, object key) except *
    @cython.locals(holder=Holder, part=Claim)
    cdef void _file_overlaps(self, Claim claim, object target) except *
    @cython.locals(accessor=Accessor, held=list, aliases=list, channel=Channel, vacant=list, address=tuple)
    cdef void _file_everywhere(self, Claim claim, object target, object key) except *
    @cython.locals(address=tuple, taken=tuple)
    cdef bint _occupy(self, Claim claim, list aliases) except -1
    @cython.locals(table=dict)
    cdef dict _table_of(self, object field)
    @cython.locals(channel=Channel, address=tuple)
    cdef void unfile(self, Claim claim) except *
    cdef bint has_rivals(self, Claim claim) except -1
    @cython.locals(age=cython.longlong, rival=Claim)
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

cdef dict LENT
