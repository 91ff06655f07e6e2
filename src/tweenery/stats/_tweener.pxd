# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._flow.timers cimport Drive, Driven, is_driving, new_drive, start_drive, stop_drive
from tweenery._kernel.handle cimport Handle
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType
from tweenery.stats._stat cimport Observed, Stat

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Tweener(Stat)
cdef class Run(Driven)

cdef class Tweener(Stat):
    cdef readonly object effect
    cdef readonly Stat target
    cdef public Stat start
    cdef public Stat end
    cdef readonly Stat duration
    cdef readonly Stat toggle
    cdef Curve _curve
    cdef object _adapter
    cdef dict _clock
    cdef ValueType _unrounded
    cdef readonly Drive _run
    cdef readonly long long _runs
    cdef object _source
    cdef object _modifier
    cdef Observed _status
    cdef object _length
    cdef object _covered
    cdef object _adapted
    cdef double _covered_x
    cdef double _covered_y
    cdef readonly bit _runs_on_zero
    cdef bit _adds
    cdef bit _lasts
    cdef bit _flat
    cdef bit _finished
    cdef bit _halted
    cdef bit _was_on
    @cython.locals(pairs=bint)
    cpdef object _init_tweener(self, object effect, Stat target, Stat start, Stat end, Stat duration, Curve curve, object adapter, dict clock)
    cpdef object _arm(self, Stat toggle, bint runs_on_zero, bint waits)
    cpdef bint _is_running(self) except -1
    cdef tuple _inputs(self)
    @cython.final
    cdef bint _is_on(self) except -1
    @cython.final
    cdef object _measure(self)
    @cython.locals(on=bint)
    cpdef object _react(self)
    cpdef object _write(self, object form, bint adds)
    cpdef object _relaunch(self, object source)
    @cython.final
    @cython.locals(owners=tuple)
    cdef object _begin(self)
    @cython.locals(run=Drive)
    cpdef object _stop(self, object reason)
    @cython.final
    cdef object _run_changed(self)
    @cython.final
    cdef object _settle_at(self, double time)
    cdef object _modified(self)
    @cython.final
    @cython.locals(time=double)
    cdef double _fraction(self) except? -1
    @cython.final
    cdef double _weight(self) except? -1
    @cython.final
    cdef object _forget_distance(self)
    @cython.final
    cdef object _advance(self, double time, bint last)
    @cython.final
    cdef object _tick(self, double time, bint last)
    @cython.final
    cdef object _point(self, double weight)
    @cython.final
    @cython.locals(kind=ValueType, start=Stat, end=Stat, x=double, y=double)
    cdef object _step(self, double weight)
    @cython.final
    cdef object _adapt(self, object form)
    @cython.final
    @cython.locals(made=list)
    cdef object _deliver(self, object form)

cdef class Run(Driven):
    cdef object _reference
    cdef readonly long long _number
    @cython.final
    @cython.locals(tweener=Tweener)
    cdef Tweener _tweener(self)
    @cython.locals(tweener=Tweener)
    cdef object advance(self, double time, bint is_last)
    @cython.locals(tweener=Tweener)
    cdef object describe(self)

cdef object Callable
cdef bint TYPE_CHECKING
cdef object KILLED
cdef object REPLACED
cdef Mix number
cdef object CASCADE
cdef double _LONGEST
