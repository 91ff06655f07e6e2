# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery.registry._values cimport is_number

cdef extern from "Python.h":
    ctypedef class types.CodeType [object PyCodeObject, check_size ignore]:
        cdef int co_argcount, co_kwonlyargcount, co_flags

cdef object Callable
cdef long long _DEFERRED_BODY
cdef long long _STAR_ARGS
cdef object _MOST_LOOPS
cdef double _MOST_SECONDS

@cython.locals(number=double)
cpdef double finite(object name, object value) except? -1
@cython.locals(number=double)
cpdef double seconds(object name, object value) except? -1
@cython.locals(number=double)
cpdef double not_negative(object name, object value) except? -1
@cython.locals(number=double)
cpdef double positive(object name, object value, object advice=*) except? -1
cpdef long long how_many(object name, object value) except *
cpdef bint flag(object name, object value) except -1
cpdef object one_of(object name, object value, object known)
@cython.locals(code=CodeType, is_plain=bint, bound=cython.longlong)
cpdef object callback(object name, object value, long long arguments=*)
cdef void _check_not_deferred(object name, CodeType code) except *
@cython.locals(code=CodeType)
cpdef bint can_take(object function, long long count) except -1
