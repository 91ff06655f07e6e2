cimport cython
from libc cimport math


cdef double INFINITY, HUGE_SQUARED

@cython.locals(low=double, high=double, first=long, last=long)
cdef double _lerp(object a, object b, double weight) except? -1
@cython.locals(whole=cython.longlong, rest=double)
cpdef object nearest_integer(double number)
cpdef object plain_number(object value)
cpdef bint is_number(object value) except -1


@cython.final
cdef class ValueType:
    cdef readonly str name, role
    cdef readonly tuple names, keys, integer, low, high
    cdef readonly dict views
    cdef readonly object split, build, parse, markup
    cdef readonly Py_ssize_t size, required
    cdef readonly bint scalar, opaque, limited, css
    cdef public object reader, shape, lane_kinds, origin
    cdef double _floor, _ceiling
    cdef bint _all_integer, _any_integer, _is_indexed
    cdef dict _variants

    @cython.locals(lanes=tuple)
    cpdef object unpack(self, object value)
    cpdef object pack(self, object form)
    cpdef object build_from(self, object form)
    @cython.locals(index=Py_ssize_t, lanes=list)
    cpdef object limit(self, object form)
    @cython.locals(amount=double)
    cdef inline object limit_lane(self, object number, Py_ssize_t index)
    @cython.locals(start=tuple, end=tuple, lanes=tuple, x=double, y=double, z=double, w=double)
    cdef object value_between(self, object a, object b, double weight)
    cdef inline object _lane_of(self, double number, Py_ssize_t index)
    cpdef assign(self, object value, Py_ssize_t index, object number)
    cpdef tuple lanes_of(self, object form)
    cpdef object form_of(self, object lanes)
    @cython.locals(index=Py_ssize_t, lanes=list)
    cpdef object add(self, object form, object other, object times)
