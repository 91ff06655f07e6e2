# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.identity cimport stand_in_for
from tweenery._access.links cimport Link
from tweenery._access.resolve cimport Known, accessor_for, known_about
from tweenery.files._motions.steps cimport Step, locate

@cython.final
cdef class Guard:
    cdef dict _steps_by_path
    cdef Known _known
    cdef list _accessors
    @cython.locals(known=Known)
    cdef void check(self, object target) except *
    @cython.locals(accessor=Accessor)
    cdef bint _fit(self, object target) except -1
    @cython.locals(settled=list, step=Step, accessor=Accessor)
    cdef void _check_each(self, Known known, object target) except *

cdef object MISFIT
cdef dict _PASSED

@cython.locals(accessor=Accessor, link=Link)
cdef Accessor _check_path(Known known, object target, object path)
@cython.locals(is_open=bint)
cdef void _walk(object target, object path) except *
