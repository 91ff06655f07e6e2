# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._kernel.handle cimport Handle, Slot, tick_of

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Entry(Slot)
cdef class Layout

cdef class Entry(Slot):
    cdef public bit moves
    cdef public bit waits
    cdef public bit works
    cdef public Handle step
    cdef public object anchor
    cdef public object label
    cdef public double offset
    cdef public double full_end
    cdef public double cut
    cdef public double stop
    cdef public object item
    @cython.final
    cdef void _init_entry(self, Handle parent, object step, tuple position) except *
    @cython.final
    cdef double time_at(self, double position) except? -1
    @cython.final
    cdef double length(self) except? -1

@cython.final
cdef class Layout:
    cdef public bit _is_stale
    cdef public bit _is_reduced
    cdef public bit _has_cuts
    cdef public bit _forward
    cdef public list entries
    cdef public dict labels
    cdef public double length
    cdef public double full_length
    cdef public long long moving
    cdef public long long waiting
    cdef public long long working
    cdef public Entry _previous
    cdef public long long _last_relative
    cdef public dict _changed
    cdef public list _heap
    cdef void _init_layout(self) except *
    @cython.locals(collapsed=bint)
    cpdef void append(self, Entry entry) except *
    cdef void note_change(self, Entry entry) except *
    cdef void note_changes(self) except *
    cdef bint is_current(self, bint reduced) except -1
    @cython.locals(is_stale=bint, collapsed=bint, entry=Entry, changed=dict)
    cpdef void refresh(self, bint reduced) except *
    @cython.locals(has_shrunk=bint, entry=Entry, end=double, full_end=double)
    cdef bint _measure_each(self, dict changed) except -1
    @cython.locals(length=double, full_length=double, index=cython.longlong, entry=Entry)
    cdef void _find_length(self) except *
    @cython.locals(step=Handle)
    cdef void _count(self, Entry entry) except *
    @cython.locals(origin=double, full_origin=double, other=Entry)
    cdef void _place(self, Entry entry) except *
    @cython.locals(step=Handle, length=double, full_length=double)
    cdef void _measure(self, Entry entry) except *
    cdef bint _collapses(self) except -1
    cdef bint collapses(self, Entry entry) except -1
    cdef void cut_short(self, Entry entry, double position) except *
    cdef void keep_until(self, Entry entry, double length) except *
    @cython.locals(had_cuts=bint, entry=Entry)
    cdef bint forget_cuts(self) except -1
    @cython.locals(heap=list, entry=Entry, item=tuple, first=Entry)
    cpdef Entry first(self, bint forward)
    @cython.locals(heap=list)
    cdef void queue(self, Entry entry) except *
    @cython.locals(step=Handle, stop=double, played=double, tick=double, full_tick=double)
    cdef bint _find_stop(self, Entry entry) except -1
    @cython.locals(found=list, entry=Entry)
    cdef list queued(self)
    @cython.locals(entry=Entry)
    cpdef void clear(self) except *

cdef object END
cdef object PREVIOUS_END
cdef object PREVIOUS_START
cdef object START
cdef long long AFTER
cdef long long DEAD
cdef double INFINITY

@cython.locals(entry=Entry)
cpdef Entry new_entry(Handle parent, object step, tuple position)
