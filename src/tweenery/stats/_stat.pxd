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
    cdef object _init_observed(self)
    cpdef object _watch(self, object watcher)
    cpdef object _unwatch(self, object watcher)
    @cython.final
    @cython.locals(reads=dict)
    cdef object _note_read(self)
    @cython.final
    cdef object _announce(self)

cdef class Stat(Observed):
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
    cdef public bit _is_switch
    cdef bit _raw_exceeds
    cdef bit _modifiers_exceed
    cdef bit _is_modified
    cdef bit _is_pair
    cdef object __weakref__
    @cython.locals(whole=bint)
    cpdef object _init_stat(self, object actor, object name, ValueType kind, object given)
    cpdef object _exact_form(self, object given)
    cpdef object _form_of(self, object given)
    cpdef object _adopt(self, object form)
    @cython.final
    cdef object _raw_plus(self, object form)
    cpdef object _shape(self)
    cpdef object _check_shape(self, Stat other, object role)
    cpdef long long _lane_named(self, object key) except *
    @cython.locals(part=Stat)
    cpdef Stat _part(self, long long lane)
    cpdef object _current(self)
    @cython.locals(stat=Stat)
    cpdef object _catch_up(self)
    @cython.locals(found=list, stat=Stat, other=Stat)
    cpdef list _upstream(self)
    cdef tuple _inputs(self)
    @cython.final
    cdef object _notice(self)
    @cython.final
    cdef bint _absorb(self) except -1
    cpdef object _watch(self, object watcher)
    @cython.locals(kept_in_line=bint)
    cpdef bint _poll(self) except -1
    cpdef object _check_free(self)
    cpdef object _write(self, object form, bint adds)
    cpdef object _put_on(self, Modifier modifier)
    @cython.final
    cdef object _take_off(self, Modifier modifier)
    @cython.locals(modifier=Modifier)
    cpdef object _switch_off(self)
    cpdef object _react(self)
    @cython.final
    @cython.locals(limited=bint, mirror=Mirror)
    cdef object _refresh(self)
    cdef object _modified(self)
    @cython.final
    cdef double _lane(self, long long index) except? -1
    cpdef object _bind(self, Accessor accessor, object subject)
    @cython.locals(limit=Stat)
    cpdef object _limit(self, Stat low, Stat high, object allow_exceed)
    @cython.locals(old=Stat)
    cpdef object _follow(self, Stat leader)
    @cython.final
    cdef object _keep_in_line(self)

@cython.final
cdef class Modifier:
    cdef Stat stat
    cdef readonly object effect
    cdef object _form
    cdef long long _lane
    cdef object _source
    cdef Timer _timer
    cdef bit _adds
    cpdef object remove(self)

@cython.final
cdef class Receipt:
    cdef tuple blocked
    cdef tuple modifiers
    @cython.locals(modifier=Modifier)
    cpdef object remove(self)

cdef bint TYPE_CHECKING
cdef object NoReturn
cdef object Protocol
cdef object CASCADE
cdef double INFINITY
