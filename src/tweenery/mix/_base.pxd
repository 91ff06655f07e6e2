cimport cython

from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType


cdef double _HUGE_SQUARED

cpdef double lerp(double a, double b, double weight) noexcept
cpdef bint needs_integers(object a, object b) except -1
cdef object _huge_lane(bint integer, object a, object b, object weight, double blurred)
cpdef object whole_form(ValueType kind, object given, object like)


cdef class Mix:
    cdef readonly str name
    cdef readonly bint is_builtin

    @cython.locals(index=Py_ssize_t, lanes=list, x=double, y=double, z=double, w=double)
    cpdef object blend(self, ValueType kind, object a, object b, double weight)
    cdef double blend_lane(self, double a, double b, double weight) except? -1
    cpdef object between(self, ValueType kind, object a, object b, double weight)


cdef class Custom(Mix):
    cdef readonly object function

    cpdef object blend(self, ValueType kind, object a, object b, double weight)
