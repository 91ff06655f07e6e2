# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.identity cimport identity_of
from tweenery._mixing.claim cimport Channel, Claim
from tweenery._mixing.mixer cimport Layer
from tweenery.mix._spaces cimport Space
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Place
cdef class Holder
cdef class Overlaps

@cython.final
cdef class Place:
    cdef Claim whole
    cdef long long _first
    cdef long long _count
    cdef long long _width
    @cython.locals(at=cython.longlong)
    cdef object in_whole(self, object mask)
    @cython.locals(at=cython.longlong)
    cdef object in_part(self, object mask)
    @cython.locals(kind=ValueType, first=cython.longlong, count=cython.longlong, pair=tuple)
    cdef object offset_for(self, Claim sharer, tuple lanes)

@cython.final
cdef class Holder:
    cdef Claim whole
    cdef readonly object key
    cdef object _container
    cdef dict _places
    cpdef list fields(self, object filed)
    cdef Place place_of(self, object field)

@cython.final
cdef class Overlaps:
    cdef bit is_any
    cdef dict _on_page
    cdef dict _pages
    cdef dict _wholes
    cdef dict _holders
    cdef dict _sharers
    @cython.locals(accessor=Accessor, is_buffer=bint, holders=list)
    cdef list file(self, Claim claim, object target)
    @cython.locals(other=Claim, is_same_view=bint)
    cdef void _file_region(self, Claim claim, object region) except *
    @cython.locals(by_key=dict, whole=Claim, holder=Holder)
    cdef void _file_part(self, Claim part, object target) except *
    @cython.locals(holder=Holder)
    cdef void _index(self, list holders) except *
    cdef void note_writes(self) except *
    @cython.locals(place=Place)
    cdef void relate(self, Holder holder, Claim part, object field) except *
    cdef void _share(self, Claim claim, Claim other, Place place) except *
    @cython.locals(other=Claim)
    cdef void unfile(self, Claim claim) except *
    cdef list sharers_of(self, Claim claim)
    @cython.locals(place=Place)
    cpdef object lanes_of(self, Claim sharer, Claim claim, object mask)
    @cython.locals(sharer=Claim)
    cdef void set_offsets_aside(self, Claim claim) except *
    @cython.locals(lanes=tuple, shifted=dict, sharer=Claim, setters=list, place=Place)
    cdef void shift_sharers(self, Claim claim, Channel channel, object moved, Layer source) except *
    @cython.locals(space=Space)
    cdef object _measured(self, Claim sharer, Channel channel, object moved)
    @cython.locals(written=dict, sharer=Claim, channel=Channel)
    cdef void put_offsets_back(self, Claim claim, object mask) except *

cdef bint _has_lanes(object kind, long long count) except -1
@cython.locals(accessor=Accessor)
cdef object _stored(Claim claim)
@cython.locals(accessor=Accessor, found=list, places=dict)
cdef list _holders_of(Claim whole)
@cython.locals(neighbours=dict, claims=dict)
cpdef dict file_by_page(dict on_page, Claim claim, object pages)
cpdef tuple _seniority(Claim claim)
