# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.runtime cimport runtime_of
from tweenery.files._motions.guard cimport Guard
from tweenery.files._motions.steps cimport Step, locate
from tweenery.files._motions.watching cimport Watcher

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Motion
cdef class MotionLookup
cdef class Version

@cython.final
cdef class Motion:
    cdef object _file
    cdef readonly object _name
    cdef Watcher _watcher
    cdef Version _version
    cdef Version _proven
    @cython.locals(version=Version, handle=Handle)
    cdef Handle _play_latest(self, Watcher watcher, object target, object on_event, dict overrides)
    cpdef void _take(self, Step step) except *

cdef class MotionLookup:
    cdef public dict _motions
    cpdef Motion _missing(self, object name)

@cython.final
cdef class Version:
    cdef bit is_reported
    cdef Step _step
    cdef Guard _guard
    @cython.locals(step=Step, guard=Guard)
    cpdef Handle play(self, object target, object on_event, dict overrides)

cdef object Callable
cdef frozenset LOOPING
cdef frozenset _OF_ANY_HANDLE

cdef bint _suit_any_handle(dict overrides) except -1
cdef object _engine_in(dict overrides)
