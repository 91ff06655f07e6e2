cimport cython
from libc cimport math

from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType


cdef class Slerp(Mix):
    @cython.locals(
        w=double, x=double, y=double, z=double, p=double, q=double, r=double, s=double,
        length=double, along=double, across=double, angle=double, kept=double, gained=double,
    )
    cpdef object blend(self, ValueType kind, object a, object b, double weight)


@cython.locals(square=double, length=double)
cdef double _length(double w, double x, double y, double z) except -1
@cython.locals(w=double, x=double, y=double, z=double, length=double)
cpdef tuple normalized(tuple q)
cpdef tuple inverse(tuple q)
@cython.locals(a=double, b=double, c=double, d=double, w=double, x=double, y=double, z=double)
cpdef tuple multiply(tuple p, tuple q)
@cython.locals(w=double, x=double, y=double, z=double, sine=double, angle=double, scale=double)
cpdef tuple fraction_of(tuple rotation, double weight)
