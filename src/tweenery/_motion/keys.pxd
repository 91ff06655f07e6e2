# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.lent cimport lend
from tweenery._tween.recipe cimport Current, model_for
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport Mix, whole_form
from tweenery.mix._colors cimport Color
from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Keys:
    cdef bit has_flags
    cdef readonly list times
    cdef public list values
    cdef readonly list curves
    cdef readonly list slopes
    cdef readonly double first
    cdef readonly double last
    cdef double _keys_a_second
    cdef dict _forms
    cdef object _has_vectors
    @cython.locals(times=list, index=cython.longlong, begin=double, finish=double)
    cdef long long index_at(self, double time) except *
    @cython.locals(edge=double)
    cdef double time_to_next(self, long long index, double time, bint backward) except? -1
    @cython.locals(begin=double, finish=double, curve=Curve)
    cdef double part_at(self, long long index, double time) except? -1
    cpdef bint lend(self) except -1
    cpdef bint is_lent(self) except -1
    @cython.locals(widest=Accessor, other=Accessor)
    cdef Accessor fitted(self, Accessor accessor, Mix mix, object held)
    @cython.locals(kind=ValueType, key=tuple, forms=list, used=cython.longlong, is_shared=bint, named=cython.longlong)
    cdef tuple forms_for(self, Accessor accessor, object current)

cdef Current CURRENT
cdef double INFINITY

@cython.locals(low=double, high=double)
cpdef object blended(Accessor accessor, object start, object end, double part)
cdef long long _lanes_named(ValueType kind, object given, object current) except *
