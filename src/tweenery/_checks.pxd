# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery.registry._values cimport is_number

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
cpdef long long how_many(object name, object value) except *
cpdef bint flag(object name, object value) except -1
@cython.locals(bound=cython.longlong)
cpdef object callback(object name, object value, long long arguments=*)
cdef void _check_arity(object name, object function, long long passed, long long arguments) except *
