cimport cython
from libc cimport math

from tweenery.mix._base cimport Mix, lerp
from tweenery.registry._values cimport ValueType


cdef set _simple


cdef class Integer(Mix):
    pass


cdef class Angle(Mix):
    cdef readonly double turn

    cdef double blend_lane(self, double a, double b, double weight) except? -1


cdef class Stairs(Mix):
    cdef readonly double jumps

    cdef double blend_lane(self, double a, double b, double weight) except? -1


@cython.locals(done=double, rise=double)
cpdef double stair(double a, double b, double weight, double jumps) except? -1


cdef class Color(Mix):
    cpdef object between(self, ValueType kind, object a, object b, double weight)
    @cython.locals(x=double, y=double, low=double, high=double, share=double)
    cpdef object blend(self, ValueType kind, object a, object b, double weight)


cdef bint _has_no_hue(double alpha) noexcept
@cython.locals(alpha=double)
cdef double _hue_weight(ValueType kind, double low, double high, double weight) except? -1


cdef class Oklab(Color):
    @cython.locals(top=double, share=double)
    cpdef object blend(self, ValueType kind, object a, object b, double weight)


cdef (double, double, double) _cone_roots(double red, double green, double blue) noexcept
cdef double _to_linear(double channel) noexcept
cdef double _to_srgb(double light) noexcept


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


cdef class Unchosen(Mix):
    pass


cdef class Typewriter(Mix):
    cdef object _planner

    cdef object _plan(self, ValueType kind, object a, object b)
    @cython.locals(
        shared=Py_ssize_t, most=Py_ssize_t, deletions=Py_ssize_t, strokes=Py_ssize_t, total=Py_ssize_t
    )
    cpdef object blend(self, ValueType kind, object a, object b, double weight)


cdef bint _is_simple(object text) except -1
