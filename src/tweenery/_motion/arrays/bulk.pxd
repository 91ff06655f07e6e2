cimport cython


ctypedef fused Number:
    float
    signed char
    unsigned char
    short
    unsigned short
    int
    unsigned int
    long long
    unsigned long long


@cython.locals(least=double, greatest=double, value=double, index=Py_ssize_t)
cpdef tuple extremes(const double[::1] values)
@cython.locals(index=Py_ssize_t, low_step=Py_ssize_t, high_step=Py_ssize_t)
cpdef bint crosses(const double[::1] low, const double[::1] high) except -1
@cython.locals(index=Py_ssize_t)
cpdef raise_to_zero(double[::1] values)
@cython.locals(
    singles="float[::1]", int8="signed char[::1]", uint8="unsigned char[::1]",
    int16="short[::1]", uint16="unsigned short[::1]", int32="int[::1]", uint32="unsigned int[::1]",
    int64="long long[::1]", uint64="unsigned long long[::1]",
)
cpdef object widened(object numbers)
@cython.locals(doubles="double[::1]", index=Py_ssize_t)
cdef object _as_doubles(Number[::1] numbers)
@cython.locals(
    copies="double[::1]", filled=Py_ssize_t, group=Py_ssize_t, index=Py_ssize_t, _=Py_ssize_t
)
cpdef object repeated(const double[::1] values, Py_ssize_t run, Py_ssize_t times)
