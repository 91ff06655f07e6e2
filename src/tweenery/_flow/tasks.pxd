# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._flow.timers cimport Timer
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.runtime cimport Group, Runtime
from tweenery._kernel.schedule cimport Clock, by_id
from tweenery._kernel.timing cimport earliest

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Task(Handle):
    cdef public bit _running
    cdef public bit _is_held
    cdef public bit _is_urgent
    cdef public bit _inherited
    cdef public object _coroutine
    cdef public object _name
    cdef public object _context
    cdef public object _made
    cdef public object _played
    cdef public object _awaiting
    cdef public object _value
    cdef public object _thrown
    cdef public Handle _awaited
    cdef public double _late
    cdef public list _started
    @cython.final
    cdef void _init_task(self, dict options, object coroutine) except *
    cdef object _outcome(self)
    cpdef bint _is_running(self) except -1
    cpdef void _note_made(self, Handle handle) except *
    cpdef void _note_start(self, Handle handle) except *
    @cython.final
    cdef void _take_along(self, Handle handle) except *
    @cython.final
    cdef void _enter_scope(self) except *
    cdef void _rehouse(self, Runtime runtime, Clock clock) except *
    @cython.locals(clock=Clock, awaited=Handle)
    cpdef void _resume(self) except *
    cdef void _advance(self) except *
    cdef void _backdate(self, double lag) except *
    cpdef void _make_up_time(self) except *
    cdef bint _takes_time(self) except -1
    @cython.final
    @cython.locals(runtime=Runtime, caller=cython.longlong, lag=double)
    cdef void _step(self) except *
    @cython.final
    @cython.locals(waits=cython.longlong, passed=dict, may_go_on=bint, serial=cython.longlong)
    cdef void _run(self, object coroutine) except *
    @cython.final
    @cython.locals(handle=Handle)
    cdef void _date_its_starts(self) except *
    @cython.final
    @cython.locals(late=double)
    cdef bint _goes_through(self, object wanted, dict passed) except -1
    @cython.final
    @cython.locals(has_ended=bint)
    cdef bint _wait_for(self, object wanted, bint may_go_on) except -1
    @cython.final
    @cython.locals(late=double)
    cdef bint _is_over(self, Handle wanted, bint has_ended, bint may_go_on) except -1
    @cython.final
    @cython.locals(other=Task)
    cdef object _refusal(self, object wanted)
    @cython.locals(tasks=list, steps=cython.longlong, task=Task)
    cpdef bint _skip_wait(self) except -1
    @cython.final
    cdef bint _go_on(self) except -1
    cpdef double _time_left(self) except? -1
    cpdef bint _keeps_busy(self, object group) except -1
    @cython.final
    @cython.locals(task=Task)
    cdef object _last_awaited(self)
    cdef void _restore(self) except *
    cpdef void _disown(self) except *
    @cython.final
    cdef bint _made_what_it_awaits(self) except -1
    @cython.final
    @cython.locals(chain=list, task=Task)
    cdef list _dependants(self)
    @cython.locals(dependants=list)
    cdef void _stand_down(self) except *
    cpdef void _forget(self) except *
    cpdef void _stop(self, bint complete) except *
    cpdef void _complete(self) except *
    cpdef bint _accepts(self, object steering) except -1
    cpdef void _check_as_step(self) except *
    cdef void _head(self, bint backward) except *
    cpdef frozenset _known_options(self)
    cpdef object _describe(self)

cdef bint TYPE_CHECKING
cdef object Self
cdef object Unpack
cdef Settings NO_OPTIONS
cdef frozenset TASK
cdef object SCOPE
cdef object COMPLETED
cdef long long DEAD
cdef long long PAUSED
cdef long long RUNNING
cdef long long _MOST_WAITS_AT_ONCE
cdef double _SHORTEST_STEP
cdef double INFINITY

@cython.locals(handle=Handle)
cdef bint _is_stillborn(object wanted, long long serial) except -1
@cython.locals(script=Task, runtime=Runtime, waits=list, left=double, handles=list, stops=list, step=double, serial=cython.longlong, child=Task, number=cython.longlong, others=list, children=list, handle=Handle, seconds=double)
cdef long long _hurry(list tasks, object awaited, long long steps) except *
@cython.locals(handles=list)
cdef list _finite(object candidates)
@cython.locals(found=dict, scripts=list, task=Task)
cdef tuple _background_of(list tasks)
@cython.locals(task=Task)
cdef Task _start(object coroutine, object options)
