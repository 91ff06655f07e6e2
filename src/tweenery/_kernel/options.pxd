# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, finite, flag, how_many, seconds
from tweenery.ease._curve cimport Curve

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Settings:
    cdef readonly bit autoplay
    cdef readonly bit managed
    cdef readonly bit replace
    cdef bit essential
    cdef bit restores
    cdef bit shows_start
    cdef bit captures_early
    cdef readonly double duration
    cdef double delay
    cdef readonly double loop_delay
    cdef readonly double time_scale
    cdef readonly double speed
    cdef readonly long long loops
    cdef readonly long long loop_type
    cdef readonly object keep
    cdef readonly object unscaled
    cdef readonly Curve ease
    cdef tuple listeners
    cdef long long heard
    cdef public dict others
    @cython.locals(copy=Settings)
    cpdef Settings copy(self)
    @cython.locals(fill=cython.longlong)
    cdef void take(self, object name, object value) except *
    cpdef void keep_other(self, object name, object value) except *
    cpdef object other(self, object name, object default)
    cpdef long long legs(self) except *
    cdef void listen(self, long long event, object fn) except *
    @cython.locals(listeners=tuple, index=cython.longlong)
    cdef void unlisten(self, long long event, object fn) except *
    @cython.locals(listeners=tuple, index=cython.longlong)
    cdef bint has_listener(self, long long event, object fn) except -1
    @cython.locals(bare=Settings)
    cdef Settings bare(self)

cdef object Callable
cdef tuple EVENTS
cdef tuple LOOP_TYPES
cdef long long ON_END
cdef long long ON_EVENT
cdef long long ON_FIRE
cdef long long ON_LOOP
cdef long long RESTART
cdef long long YOYO
cdef dict _CHOICES
cdef dict _HABITS
cdef tuple _WITH_MAPPING
cdef dict _event_of
cdef frozenset _PLACES

@cython.locals(known=tuple)
cpdef object choice(object name, object value)
@cython.locals(known=tuple, index=cython.longlong)
cdef long long _index_of(object name, object value) except *
cpdef object listener(object name, long long event, object value)
@cython.locals(settings=Settings)
cdef Settings _defaults()
@cython.locals(settings=Settings)
cpdef Settings parse(dict options, frozenset known, object caller, Settings base)
cdef bint _is_by_path(object ease, frozenset known) except -1
cdef object _unknown_option(object name, frozenset known, object caller)
