cimport cython

from tweenery.registry._values cimport ValueType, is_number


cdef dict _by_class, _by_length, _tuples
cdef object _BY_LANES

cpdef ValueType kind_of(object value)
cpdef bint is_function(object given) except -1
@cython.locals(size=Py_ssize_t, is_exact=bint)
cpdef ValueType _sequence_kind(object value)
cpdef list _attributes(tuple names, object value)
