# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.identity cimport stand_in_for
from tweenery._access.links cimport Link
from tweenery._access.resolve cimport Known, accessor_for, known_about

cdef object MISFIT
cdef dict _PASSED

@cython.locals(known=Known, accessor=Accessor, link=Link)
cpdef void check_path(object target, object path) except *
@cython.locals(is_open=bint)
cdef void _walk(object target, object path) except *
