# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._motion.keys cimport Keys, blended
from tweenery.mix._base cimport Mix
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Moment
cdef class Sampler

cdef class Moment:
    cdef public double time
    cdef public double nudge
    cdef public long long laps
    @cython.final
    cdef void _init_moment(self) except *

cdef class Sampler:
    cdef public bit blends
    cdef public bit steps
    cdef public Keys keys
    cdef public Accessor accessor
    cdef public list forms
    @cython.final
    cdef void _init_sampler(self, Keys keys, Accessor accessor, list forms, bint blends) except *
    @cython.locals(keys=Keys, accessor=Accessor, forms=list, index=cython.longlong, part=double)
    cdef object at(self, Moment moment, object below)
    cpdef object first(self, object below)
    cdef bint is_frames(self) except -1
    @cython.locals(accessor=Accessor)
    cdef bint has_objects(self) except -1
    cpdef void write(self, object target, Moment moment, object form) except *
    @cython.final
    @cython.locals(gap=double, rest=double, kind=ValueType, times=list)
    cdef object _on_spline(self, list slopes, long long index, double part)

cdef Mix number
cdef ValueType OPAQUE

@cython.locals(forms=list, sampler=Sampler)
cpdef Sampler new_sampler(Keys keys, long long how, Accessor accessor, object current)
cpdef bint is_verbatim(Accessor accessor) except -1
@cython.locals(is_text=bint, blends=bint)
cpdef Accessor accessor_taking(Keys keys, long long how, Accessor accessor, Mix mix, object held)
cdef bint _are_forms(Accessor accessor, Keys keys) except -1
@cython.locals(kind=ValueType, own=ValueType, is_row=bint)
cdef bint _are_like(Accessor accessor, Keys keys, object held) except -1
@cython.locals(is_sure=bint)
cpdef bint are_colors(list values) except -1
cdef bint _could_end_on(Accessor accessor, object held, Keys keys) except -1
