# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._checks cimport callback, seconds
from tweenery._flow.layout cimport Entry, Layout, new_entry
from tweenery._flow.timers cimport plain_step
from tweenery._kernel.handle cimport Handle, Slot, check_length, takes_time
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Runtime
from tweenery._kernel.schedule cimport Clock
from tweenery._kernel.timing cimport Timing
from tweenery._tween.chain cimport Chains
from tweenery.registry._values cimport is_number

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Timeline(Handle):
    cdef public Handle _lone_leaf
    cdef public bit _is_checked
    cdef public bit _is_resetting
    cdef public bit _lost_a_step
    cdef public Layout _layout
    cdef public Chains _chains
    cdef public dict _under_way
    cdef public dict _involved
    cdef public list _leaves
    cdef public Entry _crossing
    cdef public long long _height
    @cython.final
    cdef void _init_timeline(self) except *
    @cython.final
    cdef void _check_open(self) except *
    @cython.final
    @cython.locals(step=Handle)
    cdef Handle _as_step(self, object given)
    @cython.final
    @cython.locals(depth=cython.longlong, slot=Slot)
    cdef void _check_step(self, Handle step) except *
    @cython.final
    @cython.locals(root=Timeline, was_endless=bint, entry=Entry)
    cdef void _adopt(self, Handle step, tuple position) except *
    @cython.final
    cdef void _grow(self, long long height) except *
    @cython.final
    @cython.locals(steps=list, entry=Entry)
    cdef list _steps(self)
    @cython.final
    @cython.locals(steps=list, entry=Entry)
    cdef list _involved_steps(self)
    @cython.locals(steps=list, step=Handle)
    cdef list _listed_steps(self)
    @cython.locals(sought=double)
    cdef void _seek_named(self, object time) except *
    @cython.final
    @cython.locals(entry=Entry, offset=double)
    cdef double _time_named(self, object time) except? -1
    @cython.locals(count=cython.longlong)
    cpdef object _describe(self)
    @cython.locals(is_reduced=bint)
    cdef void _refresh(self) except *
    @cython.final
    @cython.locals(timing=Timing, length=double, is_spent=bint)
    cdef void _take_length(self) except *
    @cython.locals(layout=Layout, is_same=bint)
    cdef Timing _full_timing(self)
    @cython.final
    cdef void _tell_parent(self) except *
    @cython.locals(entry=Entry, container=Timeline)
    cdef void _step_changed(self, Slot slot) except *
    @cython.final
    cdef double _position(self) except? -1
    cdef bint _is_motion(self) except -1
    cdef bint _does_work(self) except -1
    @cython.locals(position=double, spans=dict, entry=Entry)
    cpdef void _motion_changed(self) except *
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    cdef void _take_settings(self, dict options) except *
    @cython.locals(step=Handle)
    cdef void _read_options(self) except *
    @cython.final
    cdef Entry _next_entry(self, bint forward)
    @cython.final
    cdef double _time_of(self, double position) except? -1
    @cython.locals(entry=Entry)
    cdef double _next_stop(self, bint forward) except? -1
    @cython.locals(entry=Entry)
    cdef void _cross(self, bint forward, long long how) except *
    @cython.final
    @cython.locals(outer=Entry)
    cdef void _cross_step(self, Entry entry, bint forward, long long how) except *
    @cython.final
    @cython.locals(step=Handle)
    cdef void _note(self, Entry entry) except *
    cdef void _arrive(self, bint forward, long long how) except *
    cdef void _change_leg(self, bint forward) except *
    @cython.final
    @cython.locals(entry=Entry)
    cdef void _reset_steps(self, bint forward) except *
    cdef bint _may_skip(self, bint forward) except -1
    @cython.locals(step=Handle, reach=double, position=double, period=double, entry=Entry, timing=Timing, other=Entry, sibling=Handle, loops=bint)
    cdef double _reach_of(self, Slot slot, bint forward, long long how) except? -1
    @cython.locals(step=Handle)
    cdef bint _is_unheard(self) except -1
    @cython.locals(entry=Entry)
    cdef bint _is_idle(self) except -1
    @cython.locals(position=double, root=Handle, epoch=cython.longlong, entry=Entry)
    cpdef void _glide(self, double time, bint loud) except *
    @cython.locals(is_plain=bint)
    cdef void _calm_down(self) except *
    @cython.final
    @cython.locals(timing=Timing, entry=Entry, step=Handle, is_plain=bint)
    cdef void _gather(self, list leaves, double pace, double base) except *
    @cython.locals(lone=Handle, epoch=cython.longlong, leaf=Handle)
    cdef void _coast(self, double time) except *
    cdef void _open(self) except *
    @cython.final
    @cython.locals(step=Handle)
    cdef void _reopen_steps(self) except *
    @cython.locals(timing=Timing, step=Handle)
    cdef void _first_update(self) except *
    @cython.locals(step=Handle)
    cdef void _hold(self) except *
    @cython.locals(steps=list, step=Handle)
    cdef void _let_go(self, bint parking) except *
    @cython.locals(step=Handle)
    cdef void _link(self, object chains) except *
    @cython.locals(entry=Entry)
    cdef void _regain(self, bint restarting) except *
    @cython.locals(step=Handle)
    cdef void _restore(self) except *
    @cython.locals(entry=Entry)
    cdef void _release(self) except *
    @cython.locals(step=Handle)
    cdef void _review_grip(self, bint within_endless) except *
    @cython.locals(step=Handle)
    cdef void _rehouse(self, Runtime runtime, Clock clock) except *
    @cython.locals(step=Handle)
    cdef void _wind_up(self) except *
    @cython.locals(entry=Entry, step=Handle)
    cdef void _unwind(self) except *
    @cython.locals(step=Handle, is_heard=bint)
    cdef void _end_steps(self, object reason, bint fatal, bint loud) except *
    @cython.locals(step=Handle)
    cdef void _kill_steps(self) except *
    cpdef void _forget(self) except *

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Self
cdef object Unpack
cdef object END
cdef object START
cdef long long FEW_LEGS
cdef frozenset LOOPING
cdef Settings NO_OPTIONS
cdef object SCOPE
cdef long long AFTER
cdef long long BEFORE
cdef long long DEAD
cdef object FAILED
cdef long long INCREMENTAL
cdef object KILLED
cdef long long LEG
cdef long long ON_UPDATE
cdef long long OPEN
cdef long long PAUSED
cdef long long RESET
cdef long long RESUME
cdef long long SEEK
cdef long long YOYO
cdef double INFINITY
cdef double NEVER
cdef tuple _AT_THE_END
cdef tuple _AT_THE_START

@cython.locals(container=Timeline)
cdef Timeline _container(object handle)
@cython.locals(entry=Entry)
cdef Entry _entry(object slot)
cdef long long _height_of(Handle step) except *
cdef void _refuse_incremental(Settings settings) except *
@cython.locals(found=Runtime, step=Handle)
cdef object _engine_of(object steps)
@cython.locals(latest=cython.longlong, step=Handle)
cdef bint _has_repeats(list steps) except -1
@cython.locals(line=Timeline, steps=list, length=double, index=cython.longlong, step=Handle)
cpdef Timeline assemble(object given, list positions, dict places, Settings settings)
