# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, finite, flag, how_many, one_of, positive, seconds
from tweenery.ease._curve cimport Curve

cdef extern from *:
    ctypedef bint bit "unsigned char"

@cython.final
cdef class Settings:
    cdef public bit autoplay
    cdef public bit managed
    cdef public bit replace
    cdef public bit essential
    cdef public bit restores
    cdef public bit shows_start
    cdef public bit captures_early
    cdef public double duration
    cdef public double delay
    cdef public double loop_delay
    cdef public double time_scale
    cdef public double speed
    cdef public long long loops
    cdef public long long loop_type
    cdef public object keep
    cdef public object unscaled
    cdef public Curve ease
    cdef public tuple listeners
    cdef public long long heard
    cdef public dict others
    @cython.locals(copy=Settings)
    cpdef Settings copy(self)
    @cython.locals(fill=cython.longlong)
    cpdef void take(self, object name, object value) except *
    cpdef void keep_other(self, object name, object value) except *
    cpdef object other(self, object name, object default)
    cpdef long long legs(self) except *
    cpdef void listen(self, long long event, object fn) except *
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
cdef tuple _FILLS
cdef dict _CHOICES
cdef dict _HABITS
cdef object _WITH_MAPPING
cdef dict _event_of
cdef frozenset _places
cdef dict _eases

cpdef object choice(object name, object value)
@cython.locals(curve=Curve)
cdef Curve _ease_named(object text)
@cython.locals(index=cython.longlong)
cdef long long _index_of(object name, object value, tuple known) except *
cpdef object listener(object name, long long event, object value)
@cython.locals(settings=Settings)
cdef Settings _defaults()
@cython.locals(settings=Settings)
cpdef Settings parse(dict options, frozenset known, object caller, Settings base)
cdef bint _is_by_path(object ease, frozenset known) except -1
cdef object _unknown_option(object name, frozenset known, object caller)
