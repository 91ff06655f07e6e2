cimport cython
from libc cimport math

from tweenery.mix._base cimport Mix, lerp
from tweenery.registry._values cimport ValueType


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
