# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._flow.drives cimport Drive, Driven, catch_up, catch_up_tweens, finish_drive, is_driving, is_mid_frame, new_drive, places_of, start_drive, stop_drive
from tweenery._kernel.handle cimport Handle
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport Mix
from tweenery.registry._values cimport ValueType
from tweenery.stats._roll cimport Roll
from tweenery.stats._stat cimport Observed, Stat

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Tweener(Stat)
cdef class Run(Driven)

cdef class Tweener(Stat):
    cdef public dict _clock
    cdef public bit _runs_on_zero
    cdef public bit _adds
    cdef public bit _lasts
    cdef public bit _flat
    cdef public bit _is_indirect
    cdef public bit _is_tied
    cdef public bit _finds_start
    cdef public bit _starts_at_target
    cdef public bit _is_launching
    cdef public bit _finished
    cdef public bit _halted
    cdef public bit _was_on
    cdef public object effect
    cdef public Stat target
    cdef public Stat start
    cdef public Stat end
    cdef public Stat duration
    cdef public Stat toggle
    cdef public Curve _curve
    cdef public object _adapter
    cdef public long long _only
    cdef public Stat _moved
    cdef public ValueType _unrounded
    cdef public object _lost
    cdef public object _move
    cdef public tuple _listeners
    cdef public double _own_length
    cdef public object _stated
    cdef public double _length
    cdef public Drive _run
    cdef public long long _runs
    cdef public object _source
    cdef public object _modifier
    cdef public Observed _status
    cdef public object _covered
    cdef public object _adapted
    cdef public double _covered_x
    cdef public double _covered_y
    cdef public object _tally
    cdef object __weakref__
    @cython.locals(pairs=bint)
    cpdef void _init_tweener(self, object effect, Stat target, Stat start, Stat end, Stat duration, Curve curve, object adapter, dict clock) except *
    @cython.locals(stat=Stat)
    cpdef void _arm(self, Stat toggle, bint runs_on_zero, bint waits) except *
    cpdef bint _is_running(self) except -1
    cpdef tuple _inputs(self)
    @cython.final
    cdef bint _is_on(self) except -1
    @cython.final
    @cython.locals(length=double)
    cdef void _measure(self) except *
    @cython.locals(time=double, last=bint)
    cpdef void _keep_time(self) except *
    @cython.locals(on=bint)
    cpdef void _react(self) except *
    @cython.final
    cdef void _apply_end(self) except *
    @cython.final
    cdef void _resize(self, double duration) except *
    cpdef void _write(self, object form, bint adds) except *
    cpdef object _origin(self)
    cpdef bint _is_unused(self) except -1
    cpdef void _find_start(self) except *
    @cython.locals(stat=Stat)
    cpdef void _launch(self, object source, list writes, double own_length, bint switches) except *
    @cython.final
    @cython.locals(owners=tuple)
    cdef void _begin(self) except *
    @cython.locals(run=Drive)
    cpdef void _stop(self, object reason) except *
    cpdef void _run_changed(self) except *
    @cython.final
    @cython.locals(target=Stat, lanes=list, places=list)
    cdef list _places(self)
    @cython.locals(covered=tuple)
    cpdef void _give_up(self, object lanes, bint complete) except *
    @cython.final
    @cython.locals(lane=cython.longlong)
    cdef object _without(self, object form, object lost)
    @cython.final
    cdef void _settle_at(self, double time) except *
    cdef object _modified(self)
    @cython.final
    @cython.locals(time=double)
    cdef double _fraction(self) except? -1
    @cython.final
    cdef double _weight(self) except? -1
    @cython.final
    @cython.locals(kind=ValueType)
    cdef void _forget_distance(self) except *
    @cython.final
    @cython.locals(run=Drive)
    cdef void _advance(self, double time, bint last) except *
    @cython.final
    @cython.locals(waits=bint, is_taken=bint)
    cdef bint _await_others(self, Drive run, double time, bint last) except -1
    @cython.final
    @cython.locals(fellow=Tweener)
    cdef void _await_fellows(self, Drive run) except *
    @cython.final
    @cython.locals(mover=Tweener)
    cdef void _await_movers(self, Drive run, Stat stat) except *
    @cython.final
    cdef void _tick(self, double time, bint last) except *
    @cython.final
    @cython.locals(kind=ValueType)
    cdef object _point(self, double weight)
    @cython.final
    @cython.locals(kind=ValueType, start=Stat, end=Stat, x=double, y=double)
    cdef object _step(self, double weight)
    @cython.final
    cdef object _adapt(self, object form)
    @cython.final
    @cython.locals(made=list)
    cdef void _deliver(self, object form) except *

cdef class Run(Driven):
    cdef public Tweener _tweener
    cdef public long long _number
    @cython.final
    cdef bint _is_latest(self) except -1
    cdef void advance(self, double time, bint is_last) except *
    cpdef void resize(self, double duration) except *
    cdef list places(self)
    cdef object lanes(self)
    cdef void give_up(self, object lanes, bint complete) except *
    cpdef object describe(self)

cdef object Callable
cdef bint TYPE_CHECKING
cdef object KILLED
cdef object REPLACED
cdef Mix number
cdef object CASCADE
cdef double _LONGEST
cdef dict _WAITING

@cython.locals(rounder=double)
cdef double _part_of(double way, double weight) except? -1
