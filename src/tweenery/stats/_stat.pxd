# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._flow.drives cimport countdown, is_mid_frame
from tweenery._flow.timers cimport Timer
from tweenery.registry._given cimport given_form
from tweenery.registry._values cimport ValueType
from tweenery.stats._mirror cimport Mirror
from tweenery.stats._roll cimport Roll

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Observed
cdef class Stat(Observed)
cdef class Modifier
cdef class Receipt

cdef class Observed:
    cdef public Roll _watchers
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
    cdef public bit _raw_exceeds
    cdef public bit _modifiers_exceed
    cdef public bit _is_modified
    cdef public bit _is_pair
    cdef public object actor
    cdef public object name
    cdef public ValueType _kind
    cdef public object _zero
    cdef public object _raw
    cdef public object _value
    cdef public dict _modifiers
    cdef public object _stack
    cdef public Roll _movers
    cdef public tuple _processors
    cdef public Stat _low
    cdef public Stat _high
    cdef public Stat _leader
    cdef public Mirror _mirror
    cdef public double _x
    cdef public double _y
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
    @cython.final
    @cython.locals(stat=Stat)
    cdef void _begin_read(self) except *
    cpdef object _current(self)
    @cython.locals(stat=Stat)
    cpdef void _catch_up(self) except *
    @cython.locals(found=list, stat=Stat, other=Stat)
    cpdef list _upstream(self)
    cpdef tuple _inputs(self)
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
    @cython.locals(limit=Stat)
    cpdef void _limit(self, Stat low, Stat high, object allow_exceed) except *
    @cython.locals(old=Stat)
    cpdef void _follow(self, Stat leader) except *
    @cython.final
    cdef void _keep_in_line(self) except *

cdef class Modifier:
    cdef public bit _adds
    cdef public Stat stat
    cdef public object effect
    cdef public object _form
    cdef public long long _lane
    cdef public object _source
    cdef public Timer _timer

cdef class Receipt:
    cdef readonly tuple blocked
    cdef readonly tuple modifiers

cdef bint TYPE_CHECKING
cdef object NoReturn
cdef object Protocol
cdef object CASCADE
cdef double INFINITY
