# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._access.accessor cimport Accessor
from tweenery._flow.drives cimport countdown
from tweenery._flow.timers cimport Timer
from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType
from tweenery.stats._mirror cimport Mirror

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Observed
cdef class Stat(Observed)
cdef class Modifier
cdef class Receipt

cdef class Observed:
    cdef object _watchers
    @cython.final
    cdef void _init_observed(self) except *
    cpdef void _watch(self, object watcher) except *
    cpdef void _unwatch(self, object watcher) except *
    @cython.final
    @cython.locals(reads=dict)
    cdef void _note_read(self) except *
    @cython.final
    cdef void _announce(self) except *

cdef class Stat(Observed):
    cdef public bit _is_switch
    cdef bit _raw_exceeds
    cdef bit _modifiers_exceed
    cdef bit _is_modified
    cdef bit _is_pair
    cdef readonly object actor
    cdef readonly object name
    cdef readonly ValueType _kind
    cdef readonly object _zero
    cdef readonly object _raw
    cdef readonly object _value
    cdef readonly dict _modifiers
    cdef object _stack
    cdef dict _movers
    cdef public tuple _processors
    cdef Stat _low
    cdef Stat _high
    cdef readonly Stat _leader
    cdef Mirror _mirror
    cdef double _x
    cdef double _y
    cdef object __weakref__
    @cython.locals(whole=bint)
    cpdef void _init_stat(self, object actor, object name, ValueType kind, object given) except *
    cpdef object _exact_form(self, object given)
    cpdef object _form_of(self, object given)
    cpdef object _adopt(self, object form)
    @cython.final
    cdef object _raw_plus(self, object form)
    cpdef object _shape(self)
    cpdef void _check_shape(self, Stat other, object role) except *
    cpdef long long _lane_named(self, object key) except *
    @cython.locals(part=Stat)
    cpdef Stat _part(self, long long lane)
    cpdef object _current(self)
    @cython.locals(stat=Stat)
    cpdef void _catch_up(self) except *
    @cython.locals(found=list, stat=Stat, other=Stat)
    cpdef list _upstream(self)
    cdef tuple _inputs(self)
    @cython.final
    cdef void _notice(self) except *
    @cython.final
    cdef bint _absorb(self) except -1
    cpdef void _watch(self, object watcher) except *
    @cython.locals(kept_in_line=bint)
    cpdef bint _poll(self) except -1
    cpdef void _check_free(self) except *
    cpdef void _write(self, object form, bint adds) except *
    cpdef void _put_on(self, Modifier modifier) except *
    @cython.final
    cdef void _take_off(self, Modifier modifier) except *
    @cython.locals(modifier=Modifier)
    cpdef void _switch_off(self) except *
    cpdef void _react(self) except *
    @cython.final
    @cython.locals(limited=bint, mirror=Mirror)
    cdef void _refresh(self) except *
    cdef object _modified(self)
    @cython.final
    cdef double _lane(self, long long index) except? -1
    cpdef void _bind(self, Accessor accessor, object subject) except *
    @cython.locals(limit=Stat)
    cpdef void _limit(self, Stat low, Stat high, object allow_exceed) except *
    @cython.locals(old=Stat)
    cpdef void _follow(self, Stat leader) except *
    @cython.final
    cdef void _keep_in_line(self) except *

cdef class Modifier:
    cdef bit _adds
    cdef readonly Stat stat
    cdef readonly object effect
    cdef object _form
    cdef long long _lane
    cdef object _source
    cdef Timer _timer

cdef class Receipt:
    cdef readonly tuple blocked
    cdef readonly tuple modifiers

cdef bint TYPE_CHECKING
cdef object NoReturn
cdef object Protocol
cdef object CASCADE
cdef double INFINITY
