# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._motion.keys cimport Keys
from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Moment
cdef class Sampler

cdef class Moment:
    cdef readonly double time
    cdef double nudge
    cdef public long long laps
    @cython.final
    cdef void _init_moment(self) except *

cdef class Sampler:
    cdef bit steps
    cdef Keys keys
    cdef public Accessor accessor
    cdef list forms
    @cython.final
    cdef void _init_sampler(self, Keys keys, Accessor accessor, list forms, bint steps) except *
    @cython.locals(keys=Keys, accessor=Accessor, forms=list, index=cython.longlong, part=double)
    cdef object at(self, Moment moment, object below)
    cpdef object first(self, object below)
    @cython.final
    @cython.locals(gap=double, rest=double, kind=ValueType, times=list)
    cdef object _on_spline(self, list slopes, long long index, double part)

cdef Mix number
cdef ValueType OPAQUE

@cython.locals(steps=bint, sampler=Sampler, forms=list)
cpdef Sampler new_sampler(Keys keys, Accessor accessor, object current)
cpdef bint is_verbatim(Accessor accessor) except -1
@cython.locals(is_text=bint)
cpdef Accessor accessor_taking(Keys keys, long long how, Accessor accessor, Mix mix, object held)
cdef bint _are_colors(object held, list values) except -1
cdef bint _stands_for(Accessor accessor, object held, object value) except -1
