# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Current
cdef class Recipe

@cython.final
cdef class Current:
    pass

@cython.final
cdef class Recipe:
    cdef public bit adds
    cdef public object start
    cdef public object end
    cdef public object mix
    cdef public object accessor
    cdef public object start_adjustment
    cdef public object end_adjustment
    cdef public object ease
    cdef public object bounds
    cdef public object limits
    @cython.locals(recipe=Recipe)
    cdef Recipe through(self, object accessor)

cdef object Final

@cython.locals(kind=ValueType)
cpdef object own_copy(object value)
@cython.locals(is_alike=bint)
cpdef object model_for(object held, object start)
cpdef object reading(object path, object function)
